//! The host: one demo's run, and everything that a visitor or a script can do to it.
//!
//! It knows nothing of browsers. Signals and actions go in; a picture, a tree of DOM nodes, sounds
//! and a few [`Request`]s come out.

mod actions;
mod chrome;
mod clip;
mod controls;
mod dialogs;
mod fair_play;
mod files;
mod inspector;
mod picture;
mod running;
mod script;
mod settings;
mod toolbar;
mod work;

use playback::{Clock, Game, Outcome, Rng, Run, Setup, Tick};

use self::clip::Bookmark;
pub use self::clip::Take;
use self::fair_play::Practice;
pub use self::files::LARGEST_FILE;
pub use self::inspector::slider;
pub use self::picture::Picture;
pub use self::script::{LONGEST_STEP, Restart, Status};
use self::settings::Settings;
use crate::camera::{Camera, Viewport};
use crate::effects::Effects;
use crate::film::Film;
use crate::input::{Device, Gestures, Tracker};
use crate::paint::Painter;
use crate::saves::{Saves, Storage};
use crate::sound::Cue;
use crate::space::Space;
use crate::ui::Action;
use crate::{CommandOf, Demo};

const SPEEDS: [f32; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];
/// How long the opening demonstration lingers on an outcome before it starts again.
const LINGER_SECONDS: f32 = 2.0;
/// Seeds that the host picks stay short enough to read out.
const SEEDS: u32 = 1_000_000;

/// What the host needs to know about the place where it runs.
pub struct Venue {
    /// The demo's name in addresses and saves.
    pub slug: String,
    /// Its title.
    pub title: String,
    /// The address of its page, without a `#`.
    pub address: String,
    /// Where saves go.
    pub storage: Box<dyn Storage>,
    /// Any number, from which the seeds of new games follow.
    pub entropy: u64,
    /// The date there, as `YYYYMMDD`.
    pub today: u64,
    /// The likeliest device, until one is used.
    pub device: Device,
    /// Whether the visitor has asked for reduced motion.
    pub calm: bool,
    /// Whether fullscreen is possible.
    pub can_fullscreen: bool,
    /// Whether it is inside another page, which a finger may mean to scroll.
    pub embedded: bool,
}

/// Something that only the browser can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Send keys to the game.
    Focus,
    /// Give the focus to the first control that this selector matches.
    FocusOn(&'static str),
    /// Scroll the page that embeds the demo until all of it shows.
    ShowAll,
    /// Scroll the inspector to the part with this id.
    Reveal(&'static str),
    /// Enter or leave fullscreen.
    Fullscreen,
    /// Put this on the clipboard, then call [`Host::copied`].
    Copy(String),
}

/// Who stopped the clock, which decides what starts it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pause {
    /// The visitor, to look at something. Any control plays on.
    Visitor,
    /// The visitor left in mid-game. A dialog waits for them.
    Away,
    /// A script. Controls queue up for its next step.
    Script,
}

/// A line of text at the edge of the picture.
struct Notice {
    text: String,
    /// `None` to stay until it is dismissed.
    seconds_left: Option<f32>,
}

/// Runs one demo.
pub struct Host<D: Demo> {
    demo: D,
    run: Run<D::Game>,
    seeds: Rng,
    today: u64,
    saves: Saves,
    /// Why this run sets no record, if it does not.
    practice: Option<Practice>,
    beat_record: bool,
    /// Whether this run is the visitor's own, so that its work in hand is saved.
    own_work: bool,
    last_kept: String,
    /// Whether the visitor has given a command in this run.
    touched: bool,

    clock: Clock,
    speed: f32,
    pause: Option<Pause>,
    seconds_since_outcome: f32,
    autopilot: bool,
    /// The opening demonstration, which loops until someone takes over.
    showing_off: bool,
    /// The tick that the demonstration starts from.
    opening: Tick,
    /// The tick of each setback in the recording.
    setbacks: Vec<Tick>,
    /// While the recording is being watched again, the tick to stop at.
    watching_until: Option<Tick>,
    /// Set while a clip is being filmed.
    clip: Option<Bookmark>,
    /// How the last clip ended, until the recorder has been told.
    last_take: Option<Take>,

    /// Whether keys, wheel and swipes go to the game instead of the page.
    captured: bool,
    device: Device,
    tracker: Tracker<D::Control>,
    gestures: Gestures,
    /// The visitor's commands for the next tick.
    commands: Vec<CommandOf<D>>,
    /// Whether a live slider has moved since the last frame.
    retuned: bool,
    /// In a lab, the tick on which each of the visitor's edits began.
    edits: Vec<Tick>,
    /// Whether the next command begins a new edit.
    new_edit: bool,
    /// The last button or slider used, unless there has been other input since.
    last_action: Option<Action>,

    xray: bool,
    hidden_layers: Vec<&'static str>,
    /// Whether the visitor has done anything that makes sound welcome.
    listening: bool,
    settings: Settings,
    notice: Option<Notice>,
    requests: Vec<Request>,

    effects: Effects,
    painter: Painter,
    space: Space,
    film: Film,
    viewport: Viewport,
    camera: Camera,
    /// The empty width on each side of the world, were nothing else on the screen.
    gutter: f32,
    cpu_ms: f32,
    frames_per_second: f32,

    slug: String,
    title: String,
    address: String,
    calm: bool,
    can_fullscreen: bool,
    embedded: bool,
}

impl<D: Demo> Host<D> {
    /// A demo playing itself, muted and capturing nothing.
    pub fn new(venue: Venue) -> Self {
        let mut host = Self::cold(venue);
        host.warm_up(Tick::MAX);
        host
    }

    /// Plays up to `ticks` of the way to the demonstration's opening, and says whether it is there.
    pub fn warm_up(&mut self, ticks: Tick) -> bool {
        let left = if self.showing_off { self.opening.saturating_sub(self.run.tick()) } else { 0 };
        self.fast_forward(left.min(ticks));
        left <= ticks || !self.can_tick()
    }

    /// The same as [`new`](Self::new), but still at tick 0.
    pub fn cold(venue: Venue) -> Self {
        let mut seeds = Rng::new(venue.entropy);
        let setup = Setup::new::<D::Game>(seeds.below(SEEDS).into());
        let mut host = Self {
            demo: D::default(),
            run: Run::new(Self::on_show(setup)),
            seeds,
            today: venue.today,
            saves: Saves::open(venue.storage, &venue.slug),
            practice: None,
            beat_record: false,
            own_work: false,
            last_kept: String::new(),
            touched: false,
            clock: Clock::default(),
            speed: 1.0,
            pause: None,
            seconds_since_outcome: 0.0,
            autopilot: true,
            showing_off: true,
            opening: if venue.calm { 0 } else { D::OPENING },
            setbacks: Vec::new(),
            watching_until: None,
            clip: None,
            last_take: None,
            settings: Settings::Closed,
            captured: false,
            device: venue.device,
            tracker: Tracker::new(D::BINDINGS),
            gestures: Gestures::default(),
            commands: Vec::new(),
            retuned: false,
            edits: Vec::new(),
            new_edit: false,
            last_action: None,
            xray: false,
            hidden_layers: Vec::new(),
            listening: false,
            notice: None,
            requests: Vec::new(),
            effects: Effects::default(),
            painter: Painter::default(),
            space: Space::default(),
            film: Film::default(),
            viewport: Viewport::default(),
            camera: Camera::SCREEN,
            gutter: 0.0,
            cpu_ms: 0.0,
            frames_per_second: 0.0,
            slug: venue.slug,
            title: venue.title,
            address: venue.address,
            calm: venue.calm,
            can_fullscreen: venue.can_fullscreen,
            embedded: venue.embedded,
        };
        host.after_jump();
        host
    }

    /// Lets `seconds` of real time pass, and says whether anything on the screen has changed.
    pub fn elapse(&mut self, seconds: f64) -> bool {
        let moving = self.is_moving();
        let noticed = self.age_notice(seconds as f32);
        let worked =
            self.demo.work() | self.demo.animate(self.run.game(), seconds as f32, self.autopilot);
        let changed = std::mem::take(&mut self.retuned) || !self.commands.is_empty();
        let edited = (D::LAB || D::DELIBERATE) && self.pause == Some(Pause::Visitor) && changed;
        if edited && !self.is_held() {
            self.tick_in_view();
        }
        if self.pause.is_none() {
            self.effects.advance(seconds as f32 * self.speed);
            for _ in 0..self.clock.ticks_for(seconds, self.speed.into()) {
                if self.can_tick() && self.pause.is_none() && !self.is_held() {
                    self.tick_in_view();
                }
            }
            if self.watching_until.is_none() {
                self.end_clip(Take::Save);
            }
            if !self.can_tick() && !self.is_held() {
                self.seconds_since_outcome += seconds as f32;
            }
            if self.showing_off && self.seconds_since_outcome > LINGER_SECONDS {
                self.start_over(false);
                self.fast_forward(self.opening);
            }
        }
        moving || noticed || worked || edited || self.is_moving()
    }

    /// Whether the picture changes by itself from one frame to the next.
    pub fn is_moving(&self) -> bool {
        self.pause.is_none() && ((self.can_tick() && !self.is_held()) || !self.effects.is_idle())
    }

    fn is_held(&self) -> bool {
        self.xray && self.clip.is_none() && self.demo.at_breakpoint()
    }

    /// The sounds to play now.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        let mut cues = self.effects.take_cues();
        // Squared, so that the slider is even to the ear.
        let volume = self.saves.volume() as f32 / 100.0;
        cues.iter_mut().for_each(|cue| cue.loudness *= volume * volume);
        if self.is_audible() { cues } else { Vec::new() }
    }

    /// Whether sound is on.
    pub fn is_audible(&self) -> bool {
        self.listening && !self.saves.muted()
    }

    /// What the browser has been asked to do since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Sets the frame-time readout.
    pub fn report_timing(&mut self, cpu_ms: f64, frames_per_second: f64) {
        (self.cpu_ms, self.frames_per_second) = (cpu_ms as f32, frames_per_second as f32);
    }

    fn outcome(&self) -> Outcome {
        self.run.game().outcome()
    }

    /// Shows a notice for a few seconds.
    fn tell(&mut self, text: &str) {
        self.notice = Some(Notice { text: text.to_owned(), seconds_left: Some(4.0) });
    }

    fn warn(&mut self, text: String) {
        self.notice = Some(Notice { text, seconds_left: None });
    }

    /// Says whether a notice came or went.
    fn age_notice(&mut self, seconds: f32) -> bool {
        if self.notice.is_none()
            && let Some(trouble) = self.saves.take_trouble()
        {
            self.notice = Some(Notice { text: trouble.to_owned(), seconds_left: Some(12.0) });
            return true;
        }
        let expired = |notice: &mut Notice| {
            notice.seconds_left = notice.seconds_left.map(|left| left - seconds);
            notice.seconds_left.is_some_and(|left| left <= 0.0)
        };
        self.notice.take_if(expired).is_some()
    }
}
