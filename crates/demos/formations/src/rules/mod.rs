//! The rules. Lengths are in cells of the map, with x east and y south.

mod battle;
pub mod buildings;
pub mod commander;
mod construction;
mod deploy;
mod footwork;
pub mod formation;
pub mod land;
pub mod levels;
mod march;
pub mod matchmaker;
pub mod melee;
mod morale;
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
use playback::{Game, Order, Outcome, Param, Params, Rng, Scene, Setup, TICKS_PER_SECOND, Tick};
use serde::Serialize;

use self::buildings::{Building, BuildingId, Work};
use self::commander::Plan;
use self::formation::{Formation, FormationId};
use self::land::Land;
use self::levels::{CHAPTERS, Level, SIEGE};
use self::orders::{Command, Refusal};
use self::perception::THINKS_EVERY;
use self::press::Roll;
use self::routes::Routes;
use self::soldier::{Soldier, SoldierId};
use self::stance::Stance;
use self::town::Town;
use self::troops::Side;
use self::tuning::Tuning;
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
    PulledDown(Vec2),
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

    /// Formations decide and move, and then their soldiers do. The two dearest jobs, shoving and
    /// perceiving, take turns.
    fn fight(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        let mut rolls = std::mem::take(&mut self.rolls);
        match self.tick % THINKS_EVERY {
            1 => self.perceive(0, &mut rolls.1),
            5 => self.perceive(1, &mut rolls.1),
            3 | 7 => {}
            _ => self.press(&mut rolls.0),
        }
        self.rolls = rolls;

        let mut strikers = Vec::new();
        for index in 0..self.formations.len() {
            if !self.formations[index].is_gone() {
                if (self.tick + index as Tick).is_multiple_of(THINKS_EVERY) {
                    self.look_round(index, tuning);
                }
                self.decide(index, tuning, events);
                self.march(index);
                self.step(index, &mut strikers);
                self.volley(index, events);
            }
        }
        strikers.into_iter().for_each(|id| self.strike(id, tuning, events));
        self.man_the_towers(events);
        self.land_arrows(tuning, events);
    }
}

/// Turns a unit vector towards another of any length, by up to a small angle in radians.
#[inline]
fn turn_towards(facing: Vec2, wanted: Vec2, angle: f32) -> Vec2 {
    let (ahead, aside) = (facing.dot(wanted), facing.perp_dot(wanted));
    let turn = if aside.abs() < angle * ahead { aside / ahead } else { angle.copysign(aside) };
    let turned = facing + facing.perp() * turn;
    // It is so nearly a unit already that one step of Newton's method does for a square root.
    turned * (1.5 - 0.5 * turned.length_squared())
}

impl Game for War {
    type Command = Command;
    type Event = Event;
    type Bot = crate::bot::Castellan;

    const SCENES: &'static [Scene] = &[
        Scene {
            name: "siege",
            title: "Siege",
            goal: "Hold the keep until nightfall, against five waves.",
        },
        Scene {
            name: "campaign",
            title: "Campaign",
            goal: "Raise a town from a bare keep, and hold it through three days.",
        },
        Scene { name: "battle", title: "Battle", goal: "Break the horde in open battle." },
    ];
    const PARAMS: &'static [Param] = tuning::PARAMS;

    fn longest_replay(setup: &Setup) -> Tick {
        /// About how many steps of one soldier take 200 ms, and how many soldiers a siege has at most.
        const STEPS: f32 = 1_800_000.0;
        const IN_A_SIEGE: f32 = 1500.0;
        let soldiers =
            if setup.scene.name == "battle" { setup.params.get(&tuning::SOLDIERS) } else { 0.0 };
        (STEPS / soldiers.max(IN_A_SIEGE)) as Tick
    }

    fn new(setup: &Setup) -> Self {
        let mission = match setup.scene.name {
            "siege" => Mission::Siege,
            "campaign" => Mission::Chapter(setup.params.get(&tuning::CHAPTER) as u8),
            _ => Mission::Battle,
        };
        match mission.level() {
            Some(level) => Self::besieged(mission, level, setup.seed),
            None => Self::in_the_field(setup.params.get(&tuning::SOLDIERS) as u32, setup.seed),
        }
    }

    fn tick(&mut self, orders: &[Order<Command>], params: &Params, events: &mut Vec<Event>) {
        if self.outcome != Outcome::Playing {
            let asked = orders.iter().any(|order| order.command == Command::NextChapter);
            let next = self.mission.sequel().filter(|_| asked && self.outcome == Outcome::Won);
            if let Some((mission, level)) = next.zip(next.and_then(Mission::level)) {
                *self = Self {
                    tally: self.tally,
                    ..Self::besieged(mission, level, self.seed.wrapping_add(1))
                };
            }
            return;
        }
        let (tuning, level) = (Tuning::from(params), self.mission.level());
        for &Order { command, .. } in orders {
            let answer = self.obey(command, events);
            events.push(
                answer.map_or_else(|why| Event::Refused(command, why), |()| Event::Obeyed(command)),
            );
        }
        if self.tick.is_multiple_of(TICKS_PER_SECOND) {
            if self.keep().is_some() {
                self.run_town(events);
            }
            self.take_heart();
        }
        if self.mission != Mission::Drill {
            self.command(&tuning);
        }
        self.fight(&tuning, events);
        self.tick += 1;
        if let Some(level) = level {
            self.send_waves(level, events);
            self.outcome = self.judge_siege(level);
        } else if self.mission == Mission::Battle {
            self.outcome = self.judge_battle();
        }
        events.extend((self.outcome != Outcome::Playing).then_some(Event::Ended(self.outcome)));
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn stats(&self) -> Vec<(&'static str, f64)> {
        let [defenders, horde] = [Side::Keep, Side::Horde].map(|side| self.living(side));
        let engaged = self.formations.iter().filter(|it| it.stance() == Stance::Attack);
        let counts = [
            ("soldiers", defenders + horde),
            ("defenders", defenders),
            ("horde", horde),
            ("attacking", engaged.map(|it| it.members.len() as u32).sum()),
            ("slain", self.tally.slain),
            ("lost", self.tally.lost),
            ("orders", self.tally.orders),
            ("buildings", self.town.standing().count() as u32),
            ("recruits", self.town.recruits.len() as u32),
            ("keep", self.keep().map_or(0, |keep| keep.health as u32)),
            ("food", self.town.stock.x as u32),
            ("wood", self.town.stock.y as u32),
            ("stone", self.town.stock.z as u32),
        ];
        counts.map(|(name, count)| (name, count.into())).to_vec()
    }

    fn heap_bytes(&self) -> usize {
        let lists = |it: &Formation| {
            size_of_val(it.members.as_slice()) + it.tasks.len() * size_of::<orders::Task>()
        };
        size_of_val(self.soldiers.as_slice())
            + size_of_val(self.formations.as_slice())
            + self.formations.iter().map(lists).sum::<usize>()
            + size_of_val(self.arrows.as_slice())
            + size_of_val(self.town.buildings.as_slice())
            + self.fallen.len() * size_of::<(SoldierId, Tick)>()
            + self
                .plans
                .iter()
                .flatten()
                .map(|plan| size_of_val(plan.way.as_slice()))
                .sum::<usize>()
            + self.land.heap_bytes()
    }
}
