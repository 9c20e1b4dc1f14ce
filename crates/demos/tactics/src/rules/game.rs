//! A job as a [`Game`]: its scenes, its commands and its clock.

use playback::{Game, Order, Outcome, Param, Params, Scene, Setup};

use super::campaign::{Campaign, Settings};
use super::event::Event;
use super::mission::Mission;
use super::missions::{MISSIONS, SKIRMISH};
use super::tuning::PACES;
use super::turn::Doing;
use super::unit::{Role, Side, State};
use super::{Command, Job};
use crate::bot::Player;
use crate::mind::knobs;

/// Events are kept this long on the game's clock, for the view to animate.
const ECHO_MS: u32 = 1500;

impl Job {
    fn obey(&mut self, side: Side, command: Command, events: &mut Vec<Event>) {
        let (playing, visitor) = (!self.is_decided(), side == Side::Crew);
        let in_turn = playing && side == self.side && self.doing == Doing::Deciding;
        match command {
            Command::Play(plan) if in_turn && self.begin(plan).is_some() => {}
            Command::EndTurn if in_turn => {
                self.board.units.iter_mut().for_each(|unit| unit.actions = 0);
                self.doing = Doing::Settling;
            }
            Command::Set(settings) if visitor && settings.is_valid() => {
                self.campaign.settings = settings;
                events.push(Event::Changed);
            }
            Command::Start(mission)
                if visitor && (1..=self.onward().reached).contains(&mission) =>
            {
                let campaign = Campaign { mission, ..self.onward() };
                let seed = self.dice.0.below(u32::MAX).into();
                let next = Self::start(pick(self.is_skirmish(), mission), campaign, seed);
                *self = Self { cheated: self.cheated, retuned: self.retuned, ..next };
                events.push(Event::Changed);
            }
            Command::Cheat(cheat) if visitor && playing => {
                self.cheat(cheat, events);
                if self.doing == Doing::Deciding {
                    self.doing = Doing::Settling;
                }
            }
            _ => events.push(Event::Refused),
        }
    }
}

fn pick(skirmish: bool, mission: u8) -> &'static Mission {
    if skirmish { &SKIRMISH } else { &MISSIONS[usize::from(mission - 1)] }
}

impl Game for Job {
    type Command = Command;
    type Event = Event;
    type Bot = Player;

    const SCENES: &'static [Scene] = &[
        Scene {
            name: "campaign",
            title: "Five jobs",
            goal: "Sneak in, crack the safe, and fight your way back to the car.",
        },
        Scene {
            name: "skirmish",
            title: "An even fight",
            goal: "The same four on each side. Floor theirs before they floor yours.",
        },
    ];
    const PARAMS: &'static [Param] = &knobs::ALL;

    fn new(setup: &Setup) -> Self {
        let mission = setup.params.get(&knobs::MISSION) as u8;
        let fresh = Campaign { mission, reached: mission, settings: Settings::USUAL };
        let campaign = Campaign::read(&setup.made).unwrap_or(fresh);
        let mission = pick(*setup.scene == Self::SCENES[1], campaign.mission);
        let bit = |(index, (param, value)): (usize, (&Param, f32))| {
            u64::from(value != param.default) << index
        };
        let retuned = setup.params.iter().enumerate().map(bit).sum();
        Self { retuned, ..Self::start(mission, campaign, setup.seed) }
    }

    fn tick(&mut self, orders: &[Order<Command>], _: &Params, events: &mut Vec<Event>) {
        let (before, was) = (events.len(), self.outcome());
        for order in orders {
            self.obey(
                if order.seat.0 == 0 { Side::Crew } else { Side::House },
                order.command,
                events,
            );
        }
        self.clock =
            self.clock.saturating_add(PACES[usize::from(self.campaign.settings.speed - 1)]);
        if self.doing != Doing::Deciding && self.clock >= self.due && !self.is_decided() {
            self.due = self.clock.saturating_add(self.proceed(events));
        }
        // The host saves progress only after a tick in which something happened.
        events.extend((self.outcome() != was).then_some(Event::Changed));
        if events.len() > before {
            self.take_stock();
            let now = self.clock;
            self.echoes.retain(|&(time, _)| now - time < ECHO_MS);
            self.echoes.extend(events[before..].iter().map(|&event| (now, event)));
        }
    }

    fn outcome(&self) -> Outcome {
        match () {
            // The last blow is seen to land first.
            _ if !self.is_decided() || self.clock < self.due => Outcome::Playing,
            _ if self.board.crew(State::Down) < Role::CREW.len() => Outcome::Won,
            _ => Outcome::Lost,
        }
    }

    fn stats(&self) -> Vec<(&'static str, f64)> {
        let board = &self.board;
        let figures = [
            ("mission", self.campaign.mission.into()),
            ("round", self.round),
            ("crew", (4 - board.crew(State::Down)) as u32),
            ("guards", board.standing(Side::House).count() as u32),
            ("actions", board.standing(Side::Crew).map(|(_, it)| u32::from(it.actions)).sum()),
            ("objectives", board.done.count_ones()),
            ("alarm", board.alarm.into()),
            ("decisions", self.decisions),
            ("stars", self.stars()),
            ("cheated", self.cheated.into()),
        ];
        figures.iter().map(|&(name, figure)| (name, figure.into())).collect()
    }

    fn made(&self) -> String {
        self.campaign.write()
    }

    fn check_made(_: &Setup, made: &str) -> Result<(), String> {
        Campaign::read(made).map(drop)
    }

    fn seats(&self) -> u8 {
        2
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.log.as_slice()) + size_of_val(self.echoes.as_slice())
    }
}
