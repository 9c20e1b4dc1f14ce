//! Starting a run, playing its ticks and jumping about in it.

use playback::{Game, Order, Outcome, Run, Seat, Setup, Tick};

use super::{Host, Pause, Practice, SEEDS, Take};
use crate::Demo;
use crate::effects::Effects;

/// The seat that a visitor takes.
const VISITOR: Seat = Seat(0);

impl<D: Demo> Host<D> {
    /// At an outcome the clock runs only to deliver a command, such as "next level", or to film a
    /// clip that goes on past it.
    pub(super) fn can_tick(&self) -> bool {
        self.outcome() == Outcome::Playing || !self.commands.is_empty() || self.clip.is_some()
    }

    /// Plays one tick, with no thought for the view.
    fn tick(&mut self) {
        let was_playing = self.outcome() == Outcome::Playing;
        if self.autopilot {
            self.forfeit(Practice::Autopilot);
        } else {
            self.demo.steer(self.run.game(), &mut self.commands);
        }
        if self.speed < 1.0 {
            self.forfeit(Practice::SlowMotion);
        }
        if D::LAB && !self.commands.is_empty() && std::mem::take(&mut self.new_edit) {
            self.edits.push(self.run.tick());
        }
        self.touched |= !self.commands.is_empty();
        let orders: Vec<_> =
            self.commands.drain(..).map(|command| Order { seat: VISITOR, command }).collect();
        self.run.advance(if self.autopilot { &[] } else { &[VISITOR] }, &orders);
        self.seconds_since_outcome = 0.0;
        if self.run.tick() == *self.run.recorded().end() {
            self.setbacks
                .retain(|&tick| tick < self.run.tick() && tick >= *self.run.recorded().start());
            self.setbacks
                .extend(self.run.events().iter().any(D::is_setback).then_some(self.run.tick()));
        }
        if !self.run.events().is_empty() {
            self.keep_work();
        }
        if was_playing && self.outcome() != Outcome::Playing {
            self.save_records();
        }
    }

    /// Plays up to `ticks` unseen, stopping early at an outcome.
    pub(super) fn fast_forward(&mut self, ticks: Tick) {
        for _ in 0..ticks {
            if !self.can_tick() {
                break;
            }
            self.tick();
        }
        (self.effects, self.watching_until) = (Effects::default(), None);
        self.demo.remember(self.run.game());
    }

    pub(super) fn tick_in_view(&mut self) {
        self.demo.remember(self.run.game());
        // Steering ends a replay, and the game goes on from there.
        self.watching_until.take_if(|_| !self.commands.is_empty());
        if self.watching_until.is_some() {
            self.run.replay();
        } else {
            self.tick();
        }
        let end = *self.run.recorded().end();
        if self.watching_until.take_if(|until| self.run.tick() >= end.min(*until)).is_some() {
            self.pause = Some(Pause::Visitor);
        }
        for event in self.run.events() {
            self.demo.react(event, self.run.game(), &mut self.effects);
        }
    }

    /// The current scene and sliders, with what the run started from.
    pub(super) fn setup(&self) -> Setup {
        Setup { params: self.run.params().clone(), ..self.run.setup().clone() }
    }

    /// The same, with what has been made since.
    pub(super) fn setup_as_made(&self) -> Setup {
        Setup { made: self.run.game().made(), ..self.setup() }
    }

    pub(super) fn setup_with_new_seed(&mut self) -> Setup {
        let seed = self.seeds.below(SEEDS).into();
        self.dated(Setup { seed, made: String::new(), ..self.setup() })
    }

    /// The same set-up, with today's seed if its scene is the daily one.
    pub(super) fn dated(&self, setup: Setup) -> Setup {
        if D::DAILY == Some(setup.scene.name) { Setup { seed: self.today, ..setup } } else { setup }
    }

    pub(super) fn start(&mut self, setup: Setup) {
        self.end_clip(Take::Discard);
        (self.beat_record, self.own_work, self.touched) = (false, false, false);
        self.last_kept.clear();
        self.setbacks.clear();
        self.edits.clear();
        self.run = Run::new(setup);
        self.practice = self.judge();
        self.after_jump();
    }

    /// Starts what is on show again: with a new seed, unless a link chose it.
    pub(super) fn start_over(&mut self, for_visitor: bool) {
        if self.practice == Some(Practice::Link) {
            self.start(self.setup());
            self.practice = Some(Practice::Link);
        } else {
            let setup = self.setup_with_new_seed();
            if for_visitor { self.resume(setup) } else { self.start(Self::on_show(setup)) }
        }
    }

    /// A set-up as the opening demonstration plays it.
    pub(super) fn on_show(mut setup: Setup) -> Setup {
        if *setup.scene == D::Game::SCENES[0] {
            D::SHOWPIECE.clone_into(&mut setup.made);
        }
        setup
    }

    pub(super) fn go_to(&mut self, tick: Tick) {
        self.forfeit(Practice::Rewind);
        self.jump_to(tick);
    }

    /// Goes to a recorded tick, without making the run practice.
    pub(super) fn jump_to(&mut self, tick: Tick) {
        // A win is already saved, and what came before it must not be saved over it.
        self.own_work &= tick >= self.run.tick() || self.earned_work().is_none();
        self.run.seek(tick);
        self.edits.retain(|&began| began < tick);
        self.after_jump();
    }

    pub(super) fn after_jump(&mut self) {
        self.commands.clear();
        self.watching_until = None;
        self.effects = Effects::default();
        self.seconds_since_outcome = 0.0;
        self.demo.reset(self.run.game());
    }
}
