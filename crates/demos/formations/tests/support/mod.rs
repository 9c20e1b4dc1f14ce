//! A drill ground on which a test places exactly what it needs.
#![allow(dead_code, reason = "each test file uses its own share")]

use formations::rules::buildings::{BuildingId, Plot, Work};
use formations::rules::formation::{Formation, FormationId};
use formations::rules::land::{Land, Nature};
use formations::rules::orders::{Command, Refusal, Target, Task};
use formations::rules::soldier::Soldier;
use formations::rules::stance::{self, Stance};
use formations::rules::troops::{Side, Troop};
use formations::rules::tuning::Tuning;
use formations::rules::{Event, Mission, War};
use glam::{IVec2, Vec2, ivec2, vec2};
use playback::{Game, Order, Params, Run, Seat, Setup};

pub fn setup(scene: &str, seed: u64, params: &[(&str, f64)]) -> Setup {
    let mut setup = Setup::new::<War>(seed);
    setup.set_scene::<War>(scene).unwrap();
    params.iter().for_each(|&(name, value)| setup.params.set(name, value).unwrap());
    setup
}

pub fn run(scene: &str, seed: u64, params: &[(&str, f64)]) -> Run<War> {
    Run::new(setup(scene, seed, params))
}

pub fn stat(war: &War, name: &str) -> f64 {
    war.stats().into_iter().find(|stat| stat.0 == name).unwrap().1
}

pub struct Drill {
    pub war: War,
    pub params: Params,
    /// Every event so far.
    pub events: Vec<Event>,
}

impl Drill {
    /// Open grass, 80 cells a side, with no commander.
    pub fn new() -> Self {
        Self::seeded(1)
    }

    pub fn seeded(seed: u64) -> Self {
        Self::of(War::on(Land::new(IVec2::splat(80), |_| Nature::Grass), Mission::Drill, seed))
    }

    pub fn scene(scene: &str) -> Self {
        Self::of(War::new(&setup(scene, 0, &[])))
    }

    fn of(war: War) -> Self {
        Self { war, params: Setup::new::<War>(0).params, events: Vec::new() }
    }

    pub fn tuning(&self) -> Tuning {
        Tuning::from(&self.params)
    }

    /// One of the player's formations, facing east.
    pub fn ours(&mut self, troop: Troop, x: f32, y: f32) -> FormationId {
        self.war.muster(Side::Keep, troop, troop.traits().count, vec2(x, y), Vec2::X)
    }

    /// One of the horde's, facing west.
    pub fn theirs(&mut self, troop: Troop, x: f32, y: f32) -> FormationId {
        self.war.muster(Side::Horde, troop, troop.traits().count, vec2(x, y), Vec2::NEG_X)
    }

    pub fn raise(&mut self, work: Work, x: f32, y: f32) -> BuildingId {
        self.war.raise(work, self.war.plot_for(work, vec2(x, y)))
    }

    /// A wall down one column, over these rows.
    pub fn wall(&mut self, x: i32, rows: impl Iterator<Item = i32>) {
        for y in rows {
            self.war.raise(Work::Wall, Plot { corner: ivec2(x, y), size: IVec2::ONE });
        }
    }

    /// Gives a formation of either side a task.
    pub fn tell(&mut self, id: FormationId, task: Task) {
        self.war.formations[usize::from(id)].order(task, false);
    }

    pub fn attack(&mut self, id: FormationId, enemy: FormationId) {
        self.tell(id, Task::Attack(Target::Formation(enemy)));
    }

    pub fn march(&mut self, id: FormationId, x: f32, y: f32) {
        self.tell(id, Task::to(vec2(x, y)));
    }

    /// Plays a tick with the player's command, and returns why it was refused if it was.
    pub fn command(&mut self, command: Command) -> Option<Refusal> {
        let before = self.events.len();
        self.war.tick(&[Order { seat: Seat(0), command }], &self.params, &mut self.events);
        match self.events[before] {
            Event::Refused(_, why) => Some(why),
            Event::Obeyed(_) => None,
            other => panic!("a command is answered before {other:?}"),
        }
    }

    pub fn play(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.war.tick(&[], &self.params, &mut self.events));
    }

    /// Plays until something is so, which must be within two minutes.
    #[track_caller]
    pub fn until(&mut self, mut done: impl FnMut(&Self) -> bool) {
        for _ in 0..7200 {
            if done(self) {
                return;
            }
            self.play(1);
        }
        panic!("it never happened");
    }

    #[track_caller]
    pub fn until_stance(&mut self, id: FormationId, stance: Stance) {
        self.until(|drill| drill.get(id).stance() == stance);
    }

    pub fn get(&self, id: FormationId) -> &Formation {
        self.war.formation(id)
    }

    pub fn soldiers(&self, id: FormationId) -> impl Iterator<Item = &Soldier> {
        self.get(id).members.iter().map(|&id| &self.war.soldiers[id as usize])
    }

    pub fn health(&self, id: FormationId) -> u32 {
        self.soldiers(id).map(|soldier| u32::from(soldier.health)).sum()
    }

    pub fn gap(&self, one: FormationId, other: FormationId) -> f32 {
        self.get(one).centre.distance(self.get(other).centre)
    }

    /// Why a formation is in its state.
    pub fn reason(&self, id: FormationId) -> &'static str {
        self.get(id).mind.report(&stance::CHART).last.map_or("", |edge| edge.reason)
    }

    /// How far the worst-placed soldier is from his slot.
    pub fn disorder(&self, id: FormationId) -> f32 {
        let own = self.get(id);
        let gaps = self
            .soldiers(id)
            .enumerate()
            .map(|(slot, it)| it.at.distance(own.place(own.slot(slot))));
        gaps.fold(0.0, f32::max)
    }
}

/// Nobody stands in a building, a wood or a lake, though the defenders may be passing a gate.
#[track_caller]
pub fn assert_on_open_ground(war: &War) {
    for own in &war.formations {
        for &id in &own.members {
            let at = war.soldiers[id as usize].at;
            let cell = at.floor().as_ivec2();
            let passing = own.side == Side::Keep && war.work_on(cell) == Some(Work::Gate);
            assert!(
                at.is_finite() && war.land.nature(cell) == Some(Nature::Grass),
                "{at} on tick {}",
                war.tick
            );
            assert!(passing || war.work_on(cell).is_none(), "{at} on tick {}", war.tick);
        }
    }
}
