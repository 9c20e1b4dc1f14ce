//! The scenes, and the order of a tick.

use playback::{Game, Order, Outcome, Param, Params, Scene, Setup, TICKS_PER_SECOND, Tick};

use super::formation::Formation;
use super::orders::{self, Command};
use super::perception::THINKS_EVERY;
use super::soldier::SoldierId;
use super::stance::Stance;
use super::troops::Side;
use super::tuning::{self, Tuning};
use super::{Event, Mission, War};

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
            let answer = self.obey(command);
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

impl War {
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
