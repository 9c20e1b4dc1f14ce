//! Small positions to test in.

use ai::utility::Chooser;
use playback::{Game, Order, Outcome, Params, Seat, Setup};
use tactics::mind::Mind;
use tactics::rules::board::Board;
use tactics::rules::campaign::{Campaign, Settings};
use tactics::rules::cell::{Cell, WIDTH};
use tactics::rules::event::Event;
use tactics::rules::mission::Mission;
use tactics::rules::missions::{MISSIONS, SKIRMISH};
use tactics::rules::plan::{Act, Plan};
use tactics::rules::turn::Doing;
use tactics::rules::unit::{Role, Side, Unit};
use tactics::rules::{Command, Job};

/// The index of the first guard.
pub const GUARD: u8 = 4;

pub fn at(name: &str) -> Cell {
    Cell::named(name).unwrap()
}

pub fn setup(seed: u64, params: &[(&str, f64)]) -> Setup {
    let mut setup = Setup::new::<Job>(seed);
    params.iter().for_each(|&(name, value)| setup.params.set(name, value).unwrap());
    setup
}

pub fn params(changes: &[(&str, f64)]) -> Params {
    setup(0, changes).params
}

/// An empty hall with some furniture and some people in it, before the alarm. Guards face east.
pub fn hall(furniture: &[(char, &str)], crew: &[(Role, &str)], guards: &[(Role, &str)]) -> Job {
    let mut plan: Vec<char> =
        SKIRMISH.plan.replace('r', ".").split_whitespace().flat_map(str::chars).collect();
    plan[usize::try_from(WIDTH).unwrap() * 11 + 17] = 'e';
    for &(letter, cells) in furniture {
        cells.split(' ').for_each(|cell| plan[at(cell).index()] = letter);
    }
    let plan = String::from_iter(plan).leak();
    let mission = Box::leak(Box::new(Mission { plan, scatter: 0, ..MISSIONS[0] }));
    let mut job =
        Job::start(mission, Campaign { mission: 1, reached: 1, settings: Settings::USUAL }, 1);
    job.board.units = Default::default();
    for (first, side, units) in [(0, Side::Crew, crew), (GUARD.into(), Side::House, guards)] {
        for (slot, &(role, cell)) in job.board.units[first..].iter_mut().zip(units) {
            *slot = Unit::new(role, side, at(cell));
        }
    }
    job.intel = Default::default();
    job.take_stock();
    job
}

/// The same, after the alarm.
pub fn fight(furniture: &[(char, &str)], crew: &[(Role, &str)], guards: &[(Role, &str)]) -> Job {
    let mut job = hall(furniture, crew, guards);
    (job.board.alarm, job.intel) = (true, Default::default());
    job.take_stock();
    job
}

/// Gives a command from the side whose turn it is, and plays on until another is wanted.
pub fn order(job: &mut Job, command: Command) -> Vec<Event> {
    let (params, mut events) = (params(&[]), Vec::new());
    job.tick(&[Order { seat: Seat(job.side as u8), command }], &params, &mut events);
    while job.doing != Doing::Deciding && job.outcome() == Outcome::Playing {
        job.tick(&[], &params, &mut events);
    }
    events
}

pub fn play(job: &mut Job, unit: u8, to: &str, act: Act) -> Vec<Event> {
    order(job, Command::Play(Plan { unit, to: at(to), act }))
}

pub fn unit(job: &Job, id: u8) -> Unit {
    job.board.units[usize::from(id)]
}

/// What a unit would choose on a board.
pub fn choice(job: &Job, board: &Board, id: u8, changes: &[(&str, f64)]) -> Plan {
    let mind = Mind::of(&board.units[usize::from(id)], &params(changes));
    mind.decide(&job.site, board, id.into(), &mut Chooser::default())
}
