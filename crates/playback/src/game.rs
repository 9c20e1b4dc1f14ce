//! What a game and its bot must provide.

use serde::Serialize;

use crate::setup::{Param, Params, Scene, Setup};

/// How many ticks have been played.
pub type Tick = u32;

/// A place at the game, taken by a person or by a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat(pub u8);

/// A command and the seat that gave it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order<C> {
    /// Who gave it.
    pub seat: Seat,
    /// What they asked for.
    pub command: C,
}

/// How the game stands for the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Not decided yet.
    Playing,
    /// The level or mission is cleared.
    Won,
    /// The game is over.
    Lost,
}

/// The rules of a game, as a pure state.
///
/// Everything that affects a later tick must be in the state and be serialised, because the
/// serialised form is what is hashed. Randomness comes from an [`Rng`](crate::Rng) in the state.
pub trait Game: Clone + Serialize + 'static {
    /// What a seat can ask for. People and bots give the same commands. They are `Copy` so that
    /// the recording knows its own size.
    type Command: Copy + PartialEq;
    /// Something that happened during a tick, for the view to turn into motion and sound.
    type Event;
    /// The player that fills any seat without a person.
    type Bot: Bot<Self>;

    /// The ways to start, with the default first.
    const SCENES: &'static [Scene];
    /// The numbers that a visitor can change.
    const PARAMS: &'static [Param];

    /// The state at tick 0.
    fn new(setup: &Setup) -> Self;

    /// Advances one tick. Any orders at all must be safe, at any time.
    fn tick(
        &mut self,
        orders: &[Order<Self::Command>],
        params: &Params,
        events: &mut Vec<Self::Event>,
    );

    /// The host stops at an outcome, and goes on only to deliver an order such as "next level".
    fn outcome(&self) -> Outcome;

    /// Named figures for scripts and tests.
    fn stats(&self) -> Vec<(&'static str, f64)>;

    /// What the visitor has made of the scene, such as painted walls; empty if nothing. It goes in
    /// links, so it uses only `a`–`z`, `0`–`9`, `.` and `-`, and every later release must read it.
    fn made(&self) -> String {
        String::new()
    }

    /// Says why [`new`](Self::new) could not start this set-up from `made`, if it could not.
    fn check_made(_setup: &Setup, _made: &str) -> Result<(), String> {
        Err("this demo has nothing that can be made".to_owned())
    }

    /// The most ticks that a seek may have to replay. Choose it so that they take under 250 ms.
    fn longest_replay(_setup: &Setup) -> Tick {
        600
    }

    /// How many seats there are.
    fn seats(&self) -> u8 {
        1
    }

    /// The bytes that a clone of this state allocates, which bound the memory of a recording.
    fn heap_bytes(&self) -> usize;
}

/// Plays one seat through the commands that a person has.
///
/// A rewind keeps the same bot, so its fields may hold caches and scratch space but must not
/// change what it decides.
pub trait Bot<G: Game>: Default {
    /// Adds this tick's commands, if any.
    fn play(&mut self, game: &G, params: &Params, seat: Seat, commands: &mut Vec<G::Command>);
}
