//! The kinds of enemy, and what each one knows.

use ai::behaviour::Memory;
use ai::perception::Suspicion;
use glam::Vec2;
use playback::Tick;
use serde::Serialize;

use super::body::{Act, Body};
use super::items::Item;
use super::retreat::Search;
use super::tuning::SHIELD_ARC;

/// A kind of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Kind {
    /// Closes in and swings.
    Fighter,
    /// Blocks from the front.
    Bearer,
    /// Shoots and repositions.
    Gunner,
    /// The finale, whose ward blocks from every side.
    Provost,
}

/// What a kind is like.
#[derive(Clone, Copy, Debug)]
pub struct Build {
    /// What it is called.
    pub name: &'static str,
    /// Its health in the first district.
    pub health: f32,
    /// Its guard at full, or 0 if it has none.
    pub guard: f32,
    /// How much room it takes, in metres.
    pub radius: f32,
    /// How fast it runs, in metres a second.
    pub speed: f32,
    /// How fast it turns, in radians a tick.
    pub turning: f32,
    /// How far from the player it waits for its turn.
    pub range: f32,
    /// The ticks that it leaves between one turn and its next.
    pub rest: u32,
    /// It drops one of each of two of these.
    pub loot: [Item; 3],
}

const FIGHTER: Build = Build {
    name: "Fighter",
    health: 56.0,
    guard: 0.0,
    radius: 0.45,
    speed: 4.8,
    turning: 0.16,
    range: 4.0,
    rest: 24,
    loot: [Item::Scrap, Item::Gel, Item::Wire],
};
const BEARER: Build = Build {
    name: "Shield bearer",
    health: 76.0,
    guard: 50.0,
    radius: 0.62,
    speed: 2.9,
    turning: 0.032,
    range: 2.6,
    rest: 40,
    loot: [Item::Scrap, Item::Prism, Item::Gel],
};
const GUNNER: Build = Build {
    name: "Gunner",
    health: 64.0,
    speed: 3.8,
    range: 7.0,
    rest: 90,
    loot: [Item::Cell, Item::Wire, Item::Cell],
    ..FIGHTER
};
const PROVOST: Build = Build {
    name: "Provost",
    health: 520.0,
    guard: 140.0,
    radius: 1.05,
    speed: 3.6,
    turning: 0.06,
    range: 3.4,
    rest: 20,
    loot: [Item::Prism; 3],
};

impl Kind {
    /// What it is like.
    pub const fn build(self) -> &'static Build {
        [&FIGHTER, &BEARER, &GUNNER, &PROVOST][self as usize]
    }
}

/// What an enemy's tree reads and writes.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Blackboard {
    /// How sure it is that it has seen the player.
    pub suspicion: Suspicion,
    /// Whether it has stopped patrolling.
    pub alert: bool,
    /// The length of the stagger from a hit that the tree has yet to answer.
    pub hit: Option<u32>,
    /// How many hits the stagger in hand has had.
    pub staggers: u32,
    /// Whether a stagger has ended and nothing has been done about it.
    pub shaken: bool,
    /// Whether it holds one of the turns to attack.
    pub has_turn: bool,
    /// When it last gave a turn back.
    pub last_turn: Tick,
    /// Where it is going.
    pub goal: Vec2,
    /// Its last search for a way out.
    pub search: Option<Search>,
}

/// One enemy.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Enemy {
    /// Different for each in a run.
    pub id: u32,
    /// What it is.
    pub kind: Kind,
    /// Where it is, and what it is doing.
    pub body: Body,
    /// Its health at full.
    pub vigour: f32,
    /// What is left of its guard.
    pub guard: f32,
    /// Ticks until a broken guard is back.
    pub guard_down: u32,
    /// What it knows.
    pub board: Blackboard,
    /// Its place in its tree.
    pub memory: Memory<32>,
}

impl Enemy {
    /// On patrol, with its health multiplied by `hardness`.
    pub fn new(id: u32, kind: Kind, at: Vec2, facing: Vec2, hardness: f32) -> Self {
        let Build { health, guard, radius, .. } = *kind.build();
        let (vigour, board) = (health * hardness, Blackboard { goal: at, ..Blackboard::default() });
        let body = Body::new(at, facing, radius, vigour);
        Self { id, kind, body, vigour, guard, guard_down: 0, board, memory: Memory::new() }
    }

    /// Whether it is staggering, or is about to.
    pub fn is_reeling(&self) -> bool {
        self.board.hit.is_some() || matches!(self.body.act, Act::Stagger(_))
    }

    /// Whether it would block a blow from this point. A shield covers only the front, and not
    /// while its bearer staggers.
    pub fn blocks(&self, from: Vec2) -> bool {
        let in_front = self.body.towards(from).dot(self.body.facing) > SHIELD_ARC;
        self.guard > 0.0 && (self.kind == Kind::Provost || (in_front && !self.is_reeling()))
    }
}
