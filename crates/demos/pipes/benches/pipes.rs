//! The generator: how long its largest boards take, and flat ones beside Simon Tatham's Net.

use std::process::{Command, Stdio};
use std::time::Instant;

use figures::{Figure, Report, median};
use pipes::rules::board::{Board, Goal, Mount, Role, Size};
use pipes::rules::generator::generate;
use playback::Rng;

const SEEDS: u64 = 500;
/// Debian's `sgt-puzzles` installs the first, and a build from source is the second.
const NET: [&str; 2] = ["/usr/games/sgt-net", "sgt-net"];
const FLAT_BOARDS: u64 = 3000;

/// The milliseconds that each seed takes, and the share of the pipes that come welded.
fn survey(size: Size, goal: Goal) -> (Vec<f64>, f64) {
    let timed = |seed| {
        let start = Instant::now();
        let board = generate(size, goal, &mut Rng::new(seed));
        (start.elapsed().as_secs_f64() * 1000.0, board)
    };
    let (times, boards): (Vec<f64>, Vec<Board>) = (0..SEEDS).map(timed).unzip();
    let pipes = boards.iter().flat_map(|board| board.all(Role::Pipe).map(|pipe| board.cells[pipe]));
    let welded = pipes.clone().filter(|cell| cell.mount == Mount::Welded).count();
    (times, 100.0 * welded as f64 / pipes.count() as f64)
}

/// Microseconds a board over `FLAT_BOARDS` of them, less the time that `make` takes to make one.
fn each_flat(make: impl Fn(u64) -> Option<()>) -> Option<f64> {
    let seconds = |count| {
        let start = Instant::now();
        make(count).map(|()| start.elapsed().as_secs_f64())
    };
    let run = |_| Some((seconds(FLAT_BOARDS + 1)? - seconds(1)?) * 1e6 / FLAT_BOARDS as f64);
    (0..3).map(run).collect::<Option<_>>().map(median)
}

fn net(count: u64) -> Option<()> {
    NET.iter().find_map(|program| {
        let mut net = Command::new(program);
        let status =
            net.args(["--generate", &count.to_string(), "8x8"]).stdout(Stdio::null()).status();
        status.ok()?.success().then_some(())
    })
}

fn ours(count: u64) -> Option<()> {
    for seed in 0..count {
        std::hint::black_box(generate([8, 8, 1], Goal::Fill, &mut Rng::new(seed)));
    }
    Some(())
}

fn main() {
    let mut figures = Vec::new();
    for (id, what, goal) in [("lamps", "of lamps", Goal::Lamps), ("fill", "to fill", Goal::Fill)] {
        let (times, welded) = survey([8; 3], goal);
        let slowest = times.iter().copied().fold(0.0, f64::max);
        let figure = |part, label, value, unit| {
            Figure::new(
                &format!("{id}-{part}"),
                &format!("An 8×8×8 board {what}, {label}"),
                value,
                unit,
            )
        };
        figures.extend([
            figure("median", "median", median(times), "ms"),
            figure("slowest", "slowest", slowest, "ms").target("under 100 ms"),
            figure("welded", "pipes that come welded", welded, "%"),
        ]);
    }
    let mut flat = Figure::new(
        "flat",
        "A flat 8×8 board with one solution",
        each_flat(ours).unwrap_or(f64::NAN),
        "µs",
    );
    match each_flat(net) {
        Some(time) => flat = flat.peer("Simon Tatham’s Net", time),
        None => eprintln!("Install sgt-puzzles to time Simon Tatham’s Net as well."),
    }
    figures.push(flat);
    Report {
        id: "pipes".into(),
        title: "Generating pipe puzzles".into(),
        method: format!(
            "Native release build, on {SEEDS} seeds. Each time includes the solver’s proof. Net \
             is run as “sgt-net --generate”, less its start-up. Both make boards with one \
             solution, but Net reshapes an ambiguous part where this welds a piece, and Net also \
             writes each board out as text."
        ),
        figures,
        ..Report::default()
    }
    .print();
}
