//! "Save clip": replays the end of the run while the page films it, then puts everything back.

use playback::{TICKS_PER_SECOND, Tick};

use super::{Host, Pause};
use crate::Demo;

const LONGEST: Tick = 15 * TICKS_PER_SECOND;
const SHORTEST: Tick = TICKS_PER_SECOND / 2;

/// What the page's recorder is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Take {
    /// Add the picture that has just been drawn.
    Frame,
    /// Download what it has, then call [`Host::clip_saved`].
    Save,
    /// Throw it away.
    Discard,
}

/// What to go back to after a clip.
pub(super) struct Bookmark {
    tick: Tick,
    pause: Option<Pause>,
}

impl<D: Demo> Host<D> {
    /// The recorder's next step, to be asked after each frame.
    pub fn take_for_clip(&mut self) -> Option<Take> {
        self.last_take.take().or(self.clip.as_ref().map(|_| Take::Frame))
    }

    /// Reports how a [`Take::Save`] went.
    pub fn clip_saved(&mut self, success: bool) {
        self.tell(if success { "Clip saved." } else { "This browser could not record a clip." });
    }

    pub(super) fn start_clip(&mut self) {
        let tick = self.run.tick();
        let start = tick.saturating_sub(LONGEST).max(*self.run.recorded().start());
        if tick - start < SHORTEST {
            return self
                .tell("A clip shows the last 15 seconds, so let it run for a moment first.");
        }
        self.leave();
        self.clip = Some(Bookmark { tick, pause: self.pause.take() });
        // It is only watched, so it is no rewind: records, saves and undo stay as they are.
        self.run.seek(start);
        self.after_jump();
        (self.watching_until, self.notice) = (Some(tick), None);
    }

    /// Ends the clip, if one is being filmed.
    pub(super) fn end_clip(&mut self, take: Take) {
        let Some(Bookmark { tick, pause }) = self.clip.take() else { return };
        if self.run.tick() != tick {
            self.run.seek(tick);
            self.after_jump();
        }
        (self.pause, self.watching_until, self.last_take) = (pause, None, Some(take));
    }
}
