//! The people on the board.

use serde::Serialize;

use super::cell::Cell;
use super::tuning::{ACTIONS, CHARGES, KITS};

/// A unit's place in [`Board::units`](super::board::Board::units).
pub type UnitId = usize;

/// Who a unit plays for. The crew have the first seat and the first turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Side {
    #[default]
    Crew,
    House,
}

impl Side {
    /// Its enemy.
    pub fn other(self) -> Self {
        if self == Self::Crew { Self::House } else { Self::Crew }
    }
}

/// What a unit is. The first four are the crew, and the rest work for the House.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "each has its kit in `tuning`")]
pub enum Role {
    #[default]
    Magpie,
    Anvil,
    Countess,
    Doc,
    Doorman,
    Bouncer,
    Marksman,
    Boss,
}

impl Role {
    /// The crew, in the order that they act.
    pub const CREW: [Self; 4] = [Self::Magpie, Self::Anvil, Self::Countess, Self::Doc];
    /// The House's staff.
    pub const STAFF: [Self; 4] = [Self::Doorman, Self::Bouncer, Self::Marksman, Self::Boss];

    /// Its numbers.
    pub fn kit(self) -> &'static Kit {
        &KITS[self as usize]
    }
}

/// What only one of the crew can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    /// Silently puts an enemy to sleep for a turn.
    Dart,
    /// Hurts an enemy and everyone next to it, whatever their cover.
    Bomb,
    /// A shot that cannot miss.
    Deadeye,
    /// Heals a friend.
    Patch,
}

/// The numbers of one [`Role`]. Distances are in tiles, and chances in per cent.
#[derive(Debug)]
pub struct Kit {
    /// What it is called.
    pub name: &'static str,
    /// Its health at the start.
    pub health: u8,
    /// Steps for one action point.
    pub stride: u8,
    /// The chance of a hit in the open and in range.
    pub aim: i32,
    /// What a hit takes, before any bonus for flanking.
    pub damage: u8,
    /// How far it shoots without losing aim.
    pub range: i32,
    /// The aim lost for each tile beyond that.
    pub falloff: i32,
    /// What a blow takes from an enemy who is on guard.
    pub punch: u8,
    /// Whether its gun leaves the alarm alone.
    pub silenced: bool,
    /// Its ability.
    pub trick: Option<Trick>,
}

/// Whether a unit is in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum State {
    /// The slot is empty, or its unit is not known of.
    #[default]
    Absent,
    /// On its feet.
    Up,
    /// Out of the fight.
    Down,
    /// Safely away.
    Gone,
}

/// How a unit spends the enemy's turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Stance {
    /// Just standing.
    #[default]
    Easy,
    /// It shoots the first enemy to move in its sight.
    Overwatch,
    /// It is harder to hit.
    Hunkered,
    /// It sees nothing, and misses its next turn.
    Asleep,
}

/// One person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Unit {
    /// What it is.
    pub role: Role,
    /// Who it plays for.
    pub side: Side,
    /// Whether it is in play.
    pub state: State,
    /// Where it is.
    pub at: Cell,
    /// Which way its torch points.
    pub facing: Cell,
    /// What it has left.
    pub health: u8,
    /// Its action points for this turn.
    pub actions: u8,
    /// The uses left of its trick.
    pub charges: u8,
    /// How it waits.
    pub stance: Stance,
    /// Whether it has noticed the crew, and will raise the alarm on its turn.
    pub alert: bool,
    /// The end of its patrol that it is walking to, and then the other.
    pub beat: [Cell; 2],
}

impl Unit {
    /// Fresh, and ready to act.
    pub fn new(role: Role, side: Side, at: Cell) -> Self {
        Self {
            role,
            side,
            state: State::Up,
            at,
            facing: if side == Side::Crew { Cell(-1, 0) } else { Cell(1, 0) },
            health: role.kit().health,
            actions: ACTIONS,
            charges: CHARGES,
            beat: [at; 2],
            ..Self::default()
        }
    }

    /// Its role's numbers.
    pub fn kit(&self) -> &'static Kit {
        self.role.kit()
    }

    /// Whether it is on its feet.
    pub fn is_up(&self) -> bool {
        self.state == State::Up
    }

    /// Whether it is on its feet with its eyes open.
    pub fn is_awake(&self) -> bool {
        self.is_up() && self.stance != Stance::Asleep
    }
}
