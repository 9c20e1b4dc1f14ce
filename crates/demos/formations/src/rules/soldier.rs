//! One soldier, and his state machine.

use ai::fsm::{Chart, Machine, Transition};
use glam::Vec2;
use serde::Serialize;

use self::Duty::{Batter, Close, Fight, Flee, Rank};
use super::buildings::BuildingId;
use super::formation::FormationId;
use super::troops::Troop;

/// A soldier's place in the war's list.
pub type SoldierId = u32;

/// What a soldier is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Duty {
    /// Keeping to his slot.
    Rank,
    /// Walking to the nearest enemy, or to a building.
    Close,
    /// Striking an enemy.
    Fight,
    /// Striking a building.
    Batter,
    /// Running.
    Flee,
}

/// What a soldier knows when he decides.
#[derive(Default)]
pub struct Senses {
    pub(super) routed: bool,
    pub(super) recalled: bool,
    pub(super) unleashed: bool,
    pub(super) sees_enemy: bool,
    pub(super) feels_building: bool,
}

/// The first row that applies is taken.
pub const CHART: Chart<Duty, Senses> = Chart {
    states: &[
        (Rank, "In rank"),
        (Close, "Close"),
        (Fight, "Fight"),
        (Batter, "Batter"),
        (Flee, "Flee"),
    ],
    transitions: RULES,
};

#[rustfmt::skip]
const RULES: &[Transition<Duty, Senses>] = &[
    Transition::new(&[Rank, Close, Fight, Batter], Flee, "his formation broke", |s| s.routed),
    Transition::new(&[Flee], Rank, "his formation rallied", |s| !s.routed),
    Transition::new(&[Fight], Rank, "his formation moved off", |s| s.recalled),
    Transition::new(&[Rank, Close, Batter], Fight, "he saw an enemy in front", |s| s.sees_enemy),
    Transition::new(&[Fight], Close, "he lost his enemy", |s| !s.sees_enemy && s.unleashed),
    Transition::new(&[Fight], Rank, "he lost his enemy", |s| !s.sees_enemy),
    Transition::new(&[Close], Batter, "a ray met the building", |s| s.feels_building),
    Transition::new(&[Batter], Close, "his rays met nothing", |s| !s.feels_building),
    Transition::new(&[Rank], Close, "his formation attacked", |s| s.unleashed),
    Transition::new(&[Close], Rank, "his formation stopped attacking", |s| !s.unleashed),
];

/// What has a soldier's attention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Mark {
    Nothing,
    Soldier(SoldierId),
    Building(BuildingId),
}

/// One soldier, alive or dead.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Soldier {
    /// Where he is.
    pub at: Vec2,
    /// Cells a second.
    pub velocity: Vec2,
    /// The way that he looks.
    pub facing: Vec2,
    /// His slot from the anchor, drawn in if an obstacle cuts it off.
    pub slot: Vec2,
    /// His state machine.
    pub mind: Machine<Duty>,
    /// Whom or what he is going for.
    pub mark: Mark,
    /// Whom he belongs to.
    pub formation: FormationId,
    /// The harm that he can still take; 0 if he is dead or has left the field.
    pub health: u8,
    /// Ticks until he can strike again.
    pub winded: u8,
    /// Counts down the ticks after a wound.
    pub stung: u8,
    /// How freely he can press forward, from 0 to 255.
    pub room: u8,
    /// Whether his way is blocked, so that he follows his formation's flow field.
    pub detouring: bool,
}

impl Soldier {
    pub(super) fn new(
        formation: FormationId,
        troop: Troop,
        at: Vec2,
        facing: Vec2,
        slot: Vec2,
    ) -> Self {
        Self {
            at,
            velocity: Vec2::ZERO,
            facing,
            slot,
            mind: Machine::new(Rank),
            mark: Mark::Nothing,
            formation,
            health: troop.traits().health,
            winded: 0,
            stung: 0,
            room: u8::MAX,
            detouring: false,
        }
    }

    /// The state of his machine.
    pub fn duty(&self) -> Duty {
        self.mind.state()
    }

    /// Whether he is alive and on the field.
    pub fn lives(&self) -> bool {
        self.health > 0
    }
}
