//! The rules. Lengths are in cells of the map, with x east and y south.

mod battle;
pub mod buildings;
pub mod commander;
mod construction;
mod deploy;
mod footwork;
pub mod formation;
mod game;
pub mod land;
pub mod levels;
mod lookout;
mod march;
pub mod matchmaker;
pub mod melee;
mod morale;
mod muster;
pub mod orders;
pub mod perception;
mod press;
pub mod routes;
pub mod siege;
pub mod soldier;
pub mod stance;
pub mod town;
pub mod troops;
pub mod tuning;
pub mod volley;

use std::collections::VecDeque;
use std::rc::Rc;

use ai::flow::FlowField;
use glam::Vec2;
use playback::{Outcome, Rng, TICKS_PER_SECOND, Tick};
use serde::Serialize;

use self::buildings::{Building, BuildingId, Work};
use self::commander::Plan;
use self::formation::{Formation, FormationId};
use self::land::Land;
use self::levels::{CHAPTERS, Level, SIEGE};
use self::orders::{Command, Refusal};
use self::press::Roll;
use self::routes::Routes;
use self::soldier::{Soldier, SoldierId};
use self::stance::Stance;
use self::town::Town;
use self::troops::Side;
use self::volley::Arrow;

/// The length of a tick.
pub const SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// Something that the view may show or sound. A point is where it happened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    Obeyed(Command),
    Refused(Command, Refusal),
    Mustered(Vec2),
    Warning,
    Wave(Vec2),
    Charge(Vec2),
    Volley(Vec2),
    Blow(Vec2),
    Battering(Vec2),
    Broke(Side, Vec2),
    Fell(Work, Vec2),
    Ended(Outcome),
}

/// What is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Mission {
    /// The five-minute siege.
    Siege,
    /// A chapter of the campaign, counted from 1.
    Chapter(u8),
    /// Two armies in the open.
    Battle,
    /// Whatever was put on the land, with no commander and no end.
    Drill,
}

impl Mission {
    /// Its map and waves, if it has a keep.
    pub fn level(self) -> Option<&'static Level> {
        match self {
            Self::Siege => Some(&SIEGE),
            Self::Chapter(number) => CHAPTERS.get(usize::from(number) - 1),
            Self::Battle | Self::Drill => None,
        }
    }

    /// The chapter after this one, if there is one.
    pub fn sequel(self) -> Option<Self> {
        let Self::Chapter(number) = self else { return None };
        Some(Self::Chapter(number + 1)).filter(|next| next.level().is_some())
    }
}

/// What has happened so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    /// The horde's dead.
    pub slain: u32,
    /// The player's dead.
    pub lost: u32,
    /// The tasks that the player has given.
    pub orders: u32,
}

/// The whole state of a game.
#[derive(Clone, Debug, Serialize)]
pub struct War {
    /// What is being played.
    pub mission: Mission,
    /// What the map follows from.
    pub seed: u64,
    /// Ticks since this mission began.
    pub tick: Tick,
    /// The map.
    #[serde(skip)]
    pub land: Rc<Land>,
    /// The player's buildings and stores.
    pub town: Town,
    /// Every formation that there has been.
    pub formations: Vec<Formation>,
    /// The living and the lately dead.
    pub soldiers: Vec<Soldier>,
    /// The dead, each with when he fell, oldest first. Those who left the field have tick 0.
    pub fallen: VecDeque<(SoldierId, Tick)>,
    /// The arrows in the air.
    pub arrows: Vec<Arrow>,
    /// The commander's plan for the band from each side of the map.
    pub plans: [Option<Plan>; 4],
    /// What has happened so far.
    pub tally: Tally,
    outcome: Outcome,
    rng: Rng,
    #[serde(skip)]
    routes: Routes,
    #[serde(skip)]
    rolls: (Roll, [Roll; 2]),
}

impl War {
    /// Nobody and nothing on some land.
    pub fn on(land: Land, mission: Mission, seed: u64) -> Self {
        Self {
            mission,
            seed,
            tick: 0,
            land: Rc::new(land),
            town: Town::default(),
            formations: Vec::new(),
            soldiers: Vec::new(),
            fallen: VecDeque::new(),
            arrows: Vec::new(),
            plans: Default::default(),
            tally: Tally::default(),
            outcome: Outcome::Playing,
            rng: Rng::new(seed),
            routes: Routes::default(),
            rolls: Default::default(),
        }
    }

    /// One formation, which may be gone.
    pub fn formation(&self, id: FormationId) -> &Formation {
        &self.formations[usize::from(id)]
    }

    /// One building, which may have fallen.
    pub fn building(&self, id: BuildingId) -> &Building {
        &self.town.buildings[usize::from(id)]
    }

    /// The keep, unless this is an open battle.
    pub fn keep(&self) -> Option<&Building> {
        self.town.buildings.first().filter(|first| first.work == Work::Keep)
    }

    /// One side's formations that are still on the field.
    pub fn army(&self, side: Side) -> impl Iterator<Item = (FormationId, &Formation)> {
        (0..).zip(&self.formations).filter(move |(_, it)| it.side == side && !it.is_gone())
    }

    /// Those of them that are not running.
    pub fn steady(&self, side: Side) -> impl Iterator<Item = (FormationId, &Formation)> {
        self.army(side).filter(|(_, it)| it.stance() != Stance::Rout)
    }

    /// How many of one side's soldiers are on the field.
    pub fn living(&self, side: Side) -> u32 {
        self.army(side).map(|(_, it)| it.members.len() as u32).sum()
    }

    /// The flow field to where a formation is going.
    pub fn field(&self, own: &Formation) -> Rc<FlowField> {
        self.routes.field(&self.land, own.side, own.goal)
    }
}
