//! A ghost's body: where it is and how it moves. What it wants is decided elsewhere.

use ai::fsm::Machine;
use glam::{IVec2, ivec2};
use serde::Serialize;

use super::geometry::{Heading, TILE, centre, wrap};
use super::maze::{GATE, HOUSE, Tile};
use super::mind::State;
use super::routes::Goal;

/// The four ghosts, in the order that they leave the house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Spirit {
    /// Starts outside, and rushes when few dots are left.
    Fox,
    /// The classic ambusher.
    Hare,
    /// The classic flanker.
    Owl,
    /// The classic shy one.
    Stag,
}

impl Spirit {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Fox, Self::Hare, Self::Owl, Self::Stag];

    /// The cell beyond the hedge that it makes for when it scatters.
    pub fn corner(self) -> IVec2 {
        [ivec2(25, -1), ivec2(2, -1), ivec2(27, 31), ivec2(0, 31)][self as usize]
    }

    /// Its place in the house.
    pub fn bed(self) -> IVec2 {
        HOUSE + IVec2::X * TILE * [0, 0, -2, 2][self as usize]
    }
}

/// A ghost's way between the middles of two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Stride {
    /// The tile where it makes its next choice.
    pub next: Tile,
    /// The way that it is going.
    pub heading: Heading,
    /// Units left to the middle of `next`.
    pub remaining: i32,
}

impl Stride {
    /// Just out of the gate, heading left.
    pub fn from_gate() -> Self {
        Self { next: Tile::under(GATE - IVec2::X), heading: Heading::Left, remaining: TILE / 2 }
    }
}

/// Where a ghost is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Place {
    /// In the lanes.
    Lane(Stride),
    /// In the house or its gateway, at this position.
    Indoors(IVec2),
}

/// One of the four.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Ghost {
    /// Which one.
    pub spirit: Spirit,
    /// Where it is.
    pub place: Place,
    /// What it is doing.
    pub mind: Machine<State>,
    /// The junction that the pack has given it.
    pub post: Option<Goal>,
    /// Whether a pill is working on it, which can be so even in the house.
    pub frightened: bool,
}

impl Ghost {
    /// At the start of a life.
    pub fn new(spirit: Spirit) -> Self {
        let (place, state) = match spirit {
            Spirit::Fox => (Place::Lane(Stride::from_gate()), State::Scatter),
            _ => (Place::Indoors(spirit.bed()), State::Home),
        };
        Self { spirit, place, mind: Machine::new(state), post: None, frightened: false }
    }

    /// What it is doing.
    pub fn state(&self) -> State {
        self.mind.state()
    }

    /// Its stride, if it is in the lanes.
    pub fn stride(&self) -> Option<Stride> {
        match self.place {
            Place::Lane(stride) => Some(stride),
            Place::Indoors(_) => None,
        }
    }

    /// Where it is, in units.
    pub fn position(&self) -> IVec2 {
        match self.place {
            Place::Lane(Stride { next, heading, remaining }) => {
                wrap(centre(next.cell()) - heading.step() * remaining)
            }
            Place::Indoors(position) => position,
        }
    }

    /// The tile that it is on, if it is in the lanes.
    pub fn tile(&self) -> Option<Tile> {
        self.stride().map(|_| Tile::under(self.position()))
    }

    /// Whether it has come onto its post by a lane that counts.
    pub fn at_post(&self) -> bool {
        self.post.zip(self.stride()).is_some_and(|(post, stride)| {
            stride.remaining <= TILE / 2 && post.is_met(stride.next, stride.heading)
        })
    }

    /// Turns back along its lane, unless it has been eaten.
    pub fn reverse(&mut self) {
        if let Some(Stride { next, heading, remaining }) = self.stride()
            && let Some(behind) = next.neighbour(heading.reverse())
            && self.state() != State::Return
        {
            let (heading, remaining) = (heading.reverse(), TILE - remaining);
            self.place = Place::Lane(Stride { next: behind, heading, remaining });
        }
    }

    /// Moves `speed` units, calling `choose` for an exit if it reaches the middle of a tile.
    pub fn advance(&mut self, speed: i32, choose: impl FnOnce(Stride) -> (Heading, Tile)) {
        let returning = self.state() == State::Return;
        self.place = match self.place {
            Place::Lane(_)
                if returning && (self.position() - GATE).abs().element_sum() <= speed =>
            {
                Place::Indoors(GATE)
            }
            Place::Lane(stride) if stride.remaining > speed => {
                Place::Lane(Stride { remaining: stride.remaining - speed, ..stride })
            }
            Place::Lane(stride) => {
                let (heading, next) = choose(stride);
                Place::Lane(Stride { next, heading, remaining: TILE + stride.remaining - speed })
            }
            Place::Indoors(position) => self.glide(position, speed),
        };
    }

    /// Indoors, a ghost goes along the floor and then up to the gate, or the same way back.
    fn glide(&self, position: IVec2, speed: i32) -> Place {
        let goal = match self.state() {
            State::Leave if position == GATE => return Place::Lane(Stride::from_gate()),
            State::Leave if position.x == GATE.x => GATE,
            State::Return if position.y == HOUSE.y => self.spirit.bed(),
            State::Leave | State::Return => HOUSE,
            _ => position,
        };
        Place::Indoors(
            position + (goal - position).clamp(IVec2::splat(-speed), IVec2::splat(speed)),
        )
    }
}
