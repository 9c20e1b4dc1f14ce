//! Which runs set records. A visitor's saves are theirs, so only their own unaided play counts.

use playback::{Effect, Game, Param};

use super::Host;
use crate::Demo;

/// Why a run sets no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Practice {
    Autopilot,
    Rewind,
    SlowMotion,
    Sliders,
    Skipped,
    Link,
    Script,
}

impl Practice {
    pub(super) fn explanation(self) -> &'static str {
        match self {
            Self::Autopilot => "The autopilot played, so this run sets no record.",
            Self::Rewind => "This run was rewound, so it sets no record.",
            Self::SlowMotion => "This run was slowed down, so it sets no record.",
            Self::Sliders => "The sliders were changed, so this run sets no record.",
            Self::Skipped => "You skipped ahead, so this run sets no record.",
            Self::Link => "This run came from a link, so it sets no record.",
            Self::Script => "A script ran this game, so it sets no record.",
        }
    }
}

impl<D: Demo> Host<D> {
    /// Makes the rest of this run practice.
    pub(super) fn forfeit(&mut self, reason: Practice) {
        self.practice.get_or_insert(reason);
        self.own_work &= !matches!(reason, Practice::Autopilot | Practice::Script);
    }

    /// The parameters that are not at their default, and that mean something in this scene.
    pub(super) fn changed_params(&self) -> impl Iterator<Item = (&'static Param, f32)> {
        self.run.params().changed().filter(|(param, _)| self.demo.uses(self.run.game(), param.name))
    }

    /// Whether a run that has just started is practice from the outset.
    pub(super) fn judge(&self) -> Option<Practice> {
        let records = self.saves.records(self.run.setup().scene.name);
        self.changed_params().find_map(|(param, value)| match param.effect {
            Effect::Progress => {
                (value > records.best(param.name) as f32).then_some(Practice::Skipped)
            }
            _ => Some(Practice::Sliders),
        })
    }

    /// Saves whatever this run has bettered. It is called at each outcome, and when the visitor
    /// gives up a game or closes the page.
    pub fn save_records(&mut self) {
        let (scene, figures) = (self.run.setup().scene.name, self.demo.records(self.run.game()));
        let records = self.saves.records(scene);
        let better = figures.iter().any(|&(name, value)| value > records.best(name));
        self.beat_record = better && self.practice.is_none() && !self.autopilot;
        if self.beat_record {
            self.saves.record(scene, &figures);
        }
    }

    /// The progress parameter and the furthest value reached in this scene, if past the start.
    pub(super) fn progress(&self) -> Option<(&'static Param, f32)> {
        let param = D::Game::PARAMS.iter().find(|param| param.effect == Effect::Progress)?;
        let reached = self.saves.records(self.run.setup().scene.name).best(param.name) as f32;
        (reached > param.default).then_some((param, reached.min(param.max)))
    }
}
