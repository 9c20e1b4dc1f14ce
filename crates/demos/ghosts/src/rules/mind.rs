//! The ghosts' state machines.

use ai::fsm::{Chart, Transition};
use serde::Serialize;

use self::State::{Chase, Flank, Flee, Home, Leave, Return, Scatter};

/// Which way a board's ghosts hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Tactics {
    /// As a pack that covers the junctions round the player.
    Surround,
    /// Each by its own arcade personality.
    Classic,
}

/// What a ghost is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum State {
    /// Waiting in the house.
    Home,
    /// On the way out of it.
    Leave,
    /// Heading for its own corner.
    Scatter,
    /// Heading for its post: a junction near the player.
    Flank,
    /// Going for the player.
    Chase,
    /// Frightened by a pill.
    Flee,
    /// Eaten, and on the way home.
    Return,
}

/// All that a ghost's state machine may know.
#[derive(Clone, Copy, Debug, Default)]
pub struct Senses {
    /// The house has let it go.
    pub released: bool,
    /// It is in the lanes.
    pub outside: bool,
    /// It is at its own place in the house.
    pub in_bed: bool,
    /// It is a chase wave, or this ghost is in its rush.
    pub hunting: bool,
    /// It has reached its post.
    pub at_post: bool,
    /// The player is further away than the leash.
    pub outrun: bool,
    /// A pill is working on it.
    pub frightened: bool,
    /// The player has just eaten it.
    pub eaten: bool,
}

type Row = Transition<State, Senses>;

const RELEASED: Row = Row::new(&[Home], Leave, "the gate opened", |s| s.released);
const OUTSIDE: Row = Row::new(&[Leave], Scatter, "it reached the lanes", |s| s.outside);
const EATEN: Row = Row::new(&[Flee], Return, "it was eaten", |s| s.eaten);
const CALMED: Row = Row::new(&[Flee], Scatter, "the fright wore off", |s| !s.frightened);
const REVIVED: Row = Row::new(&[Return], Home, "it got home", |s| s.in_bed);

/// The pack: take a post, strike from it, and take a new one if the player gets away.
const SURROUND: Chart<State, Senses> = Chart {
    states: &[
        (Home, "Home"),
        (Leave, "Leave"),
        (Scatter, "Scatter"),
        (Flee, "Flee"),
        (Return, "Return"),
        (Chase, "Strike"),
        (Flank, "Flank"),
    ],
    transitions: &[
        Row::new(&[Scatter, Flank, Chase], Flee, "a moonflower was eaten", |s| s.frightened),
        Row::new(&[Flank, Chase], Scatter, "the wave ended", |s| !s.hunting),
        Row::new(&[Scatter], Flank, "the hunt is on", |s| s.hunting),
        Row::new(&[Flank], Chase, "it reached its post", |s| s.at_post),
        Row::new(&[Chase], Flank, "the player got away", |s| s.outrun),
        RELEASED,
        OUTSIDE,
        EATEN,
        CALMED,
        REVIVED,
    ],
};

/// The arcade's ghosts, which have no posts.
const CLASSIC: Chart<State, Senses> = Chart {
    states: &[
        (Home, "Home"),
        (Leave, "Leave"),
        (Scatter, "Scatter"),
        (Flee, "Flee"),
        (Return, "Return"),
        (Chase, "Chase"),
    ],
    transitions: &[
        Row::new(&[Scatter, Chase], Flee, "a moonflower was eaten", |s| s.frightened),
        Row::new(&[Chase], Scatter, "the wave ended", |s| !s.hunting),
        Row::new(&[Scatter], Chase, "the hunt is on", |s| s.hunting),
        RELEASED,
        OUTSIDE,
        EATEN,
        CALMED,
        REVIVED,
    ],
};

impl Tactics {
    /// The state machine that these ghosts follow.
    pub fn chart(self) -> &'static Chart<State, Senses> {
        match self {
            Self::Surround => &SURROUND,
            Self::Classic => &CLASSIC,
        }
    }
}
