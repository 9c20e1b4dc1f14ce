//! A game being played and recorded.

use std::ops::RangeInclusive;

use crate::game::{Bot, Game, Order, Outcome, Seat, Tick};
use crate::hash::StateHash;
use crate::history::{HISTORY_BYTES, History, Moment};
use crate::setup::{Params, Setup, SetupError};

/// A game, its bots, and the recording that lets it go back.
pub struct Run<G: Game> {
    setup: Setup,
    now: Moment<G>,
    history: History<G>,
    bots: Vec<G::Bot>,
    commands: Vec<G::Command>,
    orders: Vec<Order<G::Command>>,
    events: Vec<G::Event>,
}

impl<G: Game> Run<G> {
    /// Starts at tick 0, with [`HISTORY_BYTES`] to record in.
    pub fn new(setup: Setup) -> Self {
        Self::with_budget(setup, HISTORY_BYTES)
    }

    /// Starts at tick 0, with `budget` bytes to record in. One keyframe is always kept.
    pub fn with_budget(setup: Setup, budget: usize) -> Self {
        let now = Moment { tick: 0, game: G::new(&setup), params: setup.params.clone() };
        Self {
            history: History::new(&now, budget, G::longest_replay(&setup)),
            bots: (0..now.game.seats()).map(|_| G::Bot::default()).collect(),
            commands: Vec::new(),
            orders: Vec::new(),
            events: Vec::new(),
            setup,
            now,
        }
    }

    /// How the run started.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The state at the current tick.
    pub fn game(&self) -> &G {
        &self.now.game
    }

    /// The parameters at the current tick.
    pub fn params(&self) -> &Params {
        &self.now.params
    }

    /// The current tick.
    pub fn tick(&self) -> Tick {
        self.now.tick
    }

    /// The fingerprint of the current state.
    pub fn hash(&self) -> StateHash {
        StateHash::of(&self.now.game)
    }

    /// What happened in the tick that [`advance`](Self::advance) last played.
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    /// The ticks that [`seek`](Self::seek) can reach.
    pub fn recorded(&self) -> RangeInclusive<Tick> {
        self.history.start()..=self.history.end()
    }

    /// The size of the recording.
    pub fn recorded_bytes(&self) -> usize {
        self.history.bytes()
    }

    /// Plays one tick with the `given` orders, and with bots in every seat but those of `people`.
    ///
    /// After a rewind, the recorded future is kept for as long as the orders match it.
    pub fn advance(&mut self, people: &[Seat], given: &[Order<G::Command>]) {
        self.orders.clear();
        self.orders.extend_from_slice(given);
        for (bot, seat) in self.bots.iter_mut().zip((0..).map(Seat)) {
            if !people.contains(&seat) {
                bot.play(&self.now.game, &self.now.params, seat, &mut self.commands);
                self.orders.extend(self.commands.drain(..).map(|command| Order { seat, command }));
            }
        }
        let as_recorded = self.now.tick < self.history.end()
            && self.history.orders(self.now.tick).eq(self.orders.iter().copied());
        self.play_orders();
        if as_recorded {
            self.restore_tuning();
        } else {
            self.history.record(&self.orders, &self.now);
        }
    }

    /// Plays the next recorded tick again, with its events. At the end it does nothing.
    pub fn replay(&mut self) {
        if self.now.tick < self.history.end() {
            self.orders.clear();
            self.orders.extend(self.history.orders(self.now.tick));
            self.play_orders();
            self.restore_tuning();
        }
    }

    /// Lets the bots play every seat until there is an outcome or `ticks` have passed.
    pub fn autoplay(&mut self, ticks: Tick) -> Outcome {
        for _ in 0..ticks {
            if self.game().outcome() != Outcome::Playing {
                break;
            }
            self.advance(&[], &[]);
        }
        self.game().outcome()
    }

    /// Changes a parameter from this tick on. The change is recorded, so it rewinds.
    pub fn tune(&mut self, name: &str, value: f64) -> Result<(), SetupError> {
        self.now.params.set(name, value)?;
        self.history.record_tuning(&self.now);
        Ok(())
    }

    /// Goes to the [recorded](Self::recorded) tick nearest to `tick`.
    pub fn seek(&mut self, tick: Tick) {
        let tick = tick.clamp(self.history.start(), self.history.end());
        let keyframe = self.history.keyframe(tick);
        if !(keyframe.tick..=tick).contains(&self.now.tick) {
            self.now = keyframe.clone();
            self.restore_tuning();
        }
        while self.now.tick < tick {
            self.replay();
        }
        self.events.clear();
    }

    fn play_orders(&mut self) {
        self.events.clear();
        self.now.game.tick(&self.orders, &self.now.params, &mut self.events);
        self.now.tick += 1;
    }

    fn restore_tuning(&mut self) {
        if let Some(params) = self.history.tuning(self.now.tick) {
            self.now.params.clone_from(params);
        }
    }
}
