//! A game to give commands to, and small banks made for one rule.
#![allow(dead_code, reason = "each test file uses its own share")]

use glam::{IVec2, ivec2};
use heist::rules::banks::{BANKS, Bank, Duty};
use heist::rules::catalogue::{Intel, Item, Member, Ware};
use heist::rules::desk::Desk;
use heist::rules::night::{Job, Night};
use heist::rules::plan::Step;
use heist::rules::site::{SIZE, Site};
use heist::rules::tuning::{Beat, Senses};
use heist::rules::{Command, Event, Heist, Phase, dossier};
use playback::{Game, Order, Outcome, Params, Seat, Setup};

pub fn params() -> Params {
    Setup::new::<Heist>(0).params
}

pub fn senses() -> Senses {
    Senses::from(&params())
}

/// A campaign that has got as far as `desk`.
pub fn game(desk: &Desk, seed: u64) -> Heist {
    Heist::new(&Setup { made: dossier::write(desk), ..Setup::new::<Heist>(seed) })
}

/// Plays one tick with a command, and returns the answer to it.
pub fn give(game: &mut Heist, command: Command) -> Event {
    let mut events = Vec::new();
    game.tick(&[Order { seat: Seat(0), command }], &params(), &mut events);
    events[0]
}

pub fn must(game: &mut Heist, command: Command) {
    assert_eq!(give(game, command), Event::Did(command));
}

pub fn learn(game: &mut Heist, intel: Intel) {
    must(game, Command::Buy(Ware::Intel(intel)));
    must(game, Command::Pin(intel, intel));
}

/// Gives a command, and plays on until the thinking or the night is over.
pub fn see_through(game: &mut Heist, command: Command) -> Outcome {
    must(game, command);
    while !matches!(game.phase, Phase::Planning) && game.outcome() == Outcome::Playing {
        game.tick(&[], &params(), &mut Vec::new());
    }
    game.outcome()
}

pub fn go(x: i32, y: i32) -> Step {
    Step { wait: 0, to: ivec2(x, y), act: false }
}

pub fn work(x: i32, y: i32) -> Step {
    Step { act: true, ..go(x, y) }
}

pub fn after(wait: Beat, step: Step) -> Step {
    Step { wait, ..step }
}

/// A bank of a few rows in the top left corner, with a crew and a plan to try in it.
pub struct Trial {
    pub site: Site,
    pub desk: Desk,
}

impl Trial {
    pub fn new(rows: &[&str], duty: Option<Duty>) -> Self {
        let width = SIZE.x as usize;
        let row = |y: i32| format!("{:#<width$}\n", rows.get(y as usize).unwrap_or(&""));
        let floor = (0..SIZE.y).map(row).collect::<String>().leak();
        let guards = Vec::from_iter(duty.map(|duty| ("Test", duty))).leak();
        let site = Site::new(&Bank { floor, guards, ..BANKS[0] }, 1);
        Self { site, desk: Desk { savings: 9_000, ..Desk::new(0) } }
    }

    /// Hires a member if need be, and gives them gear and a lane.
    pub fn with(mut self, member: Member, gear: &[Item], lane: &[Step]) -> Self {
        let _ = self.desk.buy(Ware::Hire(member));
        gear.iter().for_each(|&item| self.desk.buy(Ware::Gear(member, item)).unwrap());
        self.desk.plan.lanes[member as usize] = lane.to_vec();
        self
    }

    /// Every beat of the real night, until it ends.
    pub fn nights(&self) -> Vec<Night> {
        let (site, desk) = (&self.site, &self.desk);
        let job = Job { site, known: site, desk, senses: senses(), on_paper: false };
        let next = |night: &Night| {
            let mut next = night.clone();
            next.advance(&job);
            night.end.is_none().then_some(next)
        };
        std::iter::successors(Some(Night::new(&job)), next).collect()
    }

    pub fn last(&self) -> Night {
        self.nights().pop().unwrap()
    }

    /// Where the first member is on each beat.
    pub fn trail(&self) -> Vec<IVec2> {
        self.nights().iter().map(|night| night.crew[0].cell).collect()
    }
}
