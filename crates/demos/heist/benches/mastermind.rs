//! The mastermind on every bank: how often its plan works, and how long it takes to find.

use std::time::Instant;

use figures::{Figure, Report, median};
use heist::rules::desk::Desk;
use heist::rules::{Command, Heist, Phase, dossier};
use playback::{Game, Order, Outcome, Seat, Setup};

const SEEDS: u64 = 100;

/// One job: the milliseconds of each tick of thought, and whether the plan worked.
fn attempt(level: u8, seed: u64) -> (Vec<f64>, bool) {
    let setup = Setup { made: dossier::write(&Desk::prepared(level)), ..Setup::new::<Heist>(seed) };
    let mut game = Heist::new(&setup);
    let tick = |game: &mut Heist, command: Option<Command>| {
        let order = command.map(|command| Order { seat: Seat(0), command });
        let start = Instant::now();
        game.tick(order.as_slice(), &setup.params, &mut Vec::new());
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times = vec![tick(&mut game, Some(Command::Mastermind))];
    while let Phase::Thinking(_) = game.phase {
        times.push(tick(&mut game, None));
    }
    tick(&mut game, Some(Command::Go));
    while game.run().is_some() && game.outcome() == Outcome::Playing {
        tick(&mut game, None);
    }
    (times, game.outcome() == Outcome::Won)
}

fn main() {
    let jobs: Vec<_> =
        (0..6).flat_map(|level| (0..SEEDS).map(move |seed| attempt(level, seed))).collect();
    let most = |values: Vec<f64>| values.into_iter().fold(0.0, f64::max);
    let each =
        |figure: fn(&[f64]) -> f64| jobs.iter().map(|job| figure(&job.0)).collect::<Vec<_>>();
    let wins = 100.0 * jobs.iter().filter(|job| job.1).count() as f64 / jobs.len() as f64;
    let frames = most(each(|times| times.len() as f64));
    let total = median(each(|times| times.iter().sum()));
    let busiest = median(each(|times| times.iter().copied().fold(0.0, f64::max)));
    Report {
        id: "heist".into(),
        title: "The mastermind on every bank".into(),
        method: format!(
            "Native release build. Each of the six banks is planned on {SEEDS} seeds, with every \
             card pinned and only what its briefing advises, and the plan is then run against the \
             real guards. Thinking time is counted in ticks of a sixtieth of a second, so it is \
             the same on every machine that keeps up."
        ),
        figures: vec![
            Figure::new("wins", "Jobs that the mastermind’s plan pulls off", wins, "%"),
            Figure::new("slowest", "Longest wait for a plan", frames * 1000.0 / 60.0, "ms")
                .target("under 1,000 ms"),
            Figure::new("cpu", "CPU time for a plan, median", total, "ms"),
            Figure::new("busiest", "A plan’s busiest tick, median", busiest, "ms"),
        ],
        ..Report::default()
    }
    .print();
}
