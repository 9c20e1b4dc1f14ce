//! How much sooner the pack catches the bot than the classic ghosts do.

use figures::{Chart, Figure, Report, median};
use ghosts::rules::board::Phase;
use ghosts::rules::escape::escapes;
use ghosts::rules::{Chase, Command};
use playback::{Game, Order, Outcome, Rng, Run, Seat, Setup, TICKS_PER_SECOND};

const SEEDS: u64 = 200;
const CHART_SECONDS: u32 = 600;
/// No run should come near this, and the benchmark fails rather than report one that does.
const LONGEST_RUN: u32 = 60 * 60 * TICKS_PER_SECOND;

/// A kind of ghost: its id, its name, and the scene and parameters that give it.
type Variant = (&'static str, &'static str, &'static str, &'static [(&'static str, f64)]);

const VARIANTS: [Variant; 5] = [
    ("pack", "The pack", "surround", &[]),
    ("classic", "Classic ghosts", "classic", &[]),
    ("plain", "The pack with neither change", "surround", &[("lead", 0.0), ("pincer", 0.0)]),
    ("lead", "Only looking ahead", "surround", &[("pincer", 0.0)]),
    ("pincer", "Only coming from the far side", "surround", &[("lead", 0.0)]),
];

fn start(scene: &str, params: &[(&str, f64)], seed: u64) -> Run<Chase> {
    let mut setup = Setup::new::<Chase>(seed);
    setup.set_scene::<Chase>(scene).expect("the scene exists");
    params.iter().for_each(|&(name, value)| setup.params.set(name, value).expect("it is in range"));
    Run::new(setup)
}

/// For each seed, the seconds of chase before the bot is first caught, going from level to level.
fn survival(scene: &str, params: &[(&str, f64)]) -> Vec<f64> {
    let next_level = [Order { seat: Seat(0), command: Command::NextLevel }];
    let seconds = |seed| {
        let mut run = start(scene, params, seed);
        while run.game().boards[0].catches == 0 {
            assert!(run.tick() < LONGEST_RUN, "seed {seed} of {scene} never ends");
            run.advance(&[], if run.game().outcome() == Outcome::Won { &next_level } else { &[] });
        }
        f64::from(run.game().boards[0].chase_ticks) / f64::from(TICKS_PER_SECOND)
    };
    (0..SEEDS).map(seconds).collect()
}

/// The per cent of hunting time on level 1 in which the bot has no escape route.
fn cornered(scene: &str, params: &[(&str, f64)]) -> f64 {
    let (mut hunted, mut cornered) = (0, 0);
    for mut run in (0..SEEDS).map(|seed| start(scene, params, seed)) {
        while run.autoplay(8) == Outcome::Playing {
            let board = &run.game().boards[0];
            if board.phase == Phase::Playing && board.waves.chasing() && board.waves.fright == 0 {
                hunted += 1;
                cornered += u32::from(escapes(board, &run.params().into()).open == 0);
            }
        }
    }
    100.0 * f64::from(cornered) / f64::from(hunted)
}

/// A 95% bootstrap interval for the ratio of two medians, resampling the seeds.
fn interval(above: &[f64], below: &[f64]) -> [f64; 2] {
    let mut rng = Rng::new(0);
    let ratio = |_| {
        let seeds = (0..SEEDS).map(|_| rng.below(SEEDS as u32) as usize);
        let (above, below) = seeds.map(|seed| (above[seed], below[seed])).unzip();
        median(above) / median(below)
    };
    let mut ratios: Vec<f64> = (0..2_000).map(ratio).collect();
    ratios.sort_by(f64::total_cmp);
    [ratios[50], ratios[1_949]]
}

fn per_cent(count: usize) -> f64 {
    100.0 * count as f64 / SEEDS as f64
}

/// The share of seeds that are won within 36,000 ticks with `people` sitting idle.
fn wins(people: &[Seat]) -> f64 {
    let won = |&seed: &u64| {
        let mut run = start("surround", &[], seed);
        while run.game().outcome() == Outcome::Playing && run.tick() < 36_000 {
            run.advance(people, &[]);
        }
        run.game().outcome() == Outcome::Won
    };
    per_cent((0..SEEDS).filter(won).count())
}

fn main() {
    let runs = VARIANTS.map(|(id, name, scene, params)| (id, name, survival(scene, params)));
    let (pack, classic) = (&runs[0].2, &runs[1].2);
    let sooner = median(classic.clone()) / median(pack.clone());
    let [low, high] = interval(classic, pack);
    let first = per_cent(pack.iter().zip(classic).filter(|(pack, classic)| pack < classic).count());
    let mut figures = vec![
        Figure::new(
            "sooner",
            "How much sooner the pack catches the bot than classic ghosts do",
            sooner,
            "×",
        ),
        Figure::new("sooner-low", "95% interval, from", low, "×"),
        Figure::new("sooner-high", "95% interval, to", high, "×"),
        Figure::new("first", "Seeds on which the pack catches it first", first, "%"),
    ];
    figures.extend(runs.iter().map(|(id, name, seconds)| {
        Figure::new(id, &format!("{name}: median time to a catch"), median(seconds.clone()), "s")
    }));
    figures.extend(VARIANTS.map(|(id, name, scene, params)| {
        let label = format!("{name}: hunting time with no escape route");
        Figure::new(&format!("{id}-cornered"), &label, cornered(scene, params), "%")
    }));
    figures.push(Figure::new("bot-wins", "Seeds on which the bot clears level 1", wins(&[]), "%"));
    figures.push(Figure::new(
        "idle-wins",
        "Seeds on which a player who does nothing clears it",
        wins(&[Seat(0)]),
        "%",
    ));

    let curve = |(_, name, seconds): &(&str, &str, Vec<f64>)| {
        let free_at =
            |time: u32| per_cent(seconds.iter().filter(|&&caught| caught > time.into()).count());
        (name.to_string(), (0..=CHART_SECONDS).step_by(10).map(free_at).collect())
    };
    Report {
        id: "ghosts".into(),
        title: "Hedgelight: the pack against the classic ghosts".into(),
        method: format!(
            "On each of seeds 0 to {}, the same bot plays from level 1, going on from level to level, \
             until it is first caught. Time counts only while the chase is on. Both kinds of ghost \
             have the same speeds, waves and house rules. The pack makes two changes to its \
             first design: it looks ahead, and comes from the far side. Escape routes are sampled every 8 ticks on level 1. \
             The results are the same on any machine.",
            SEEDS - 1
        ),
        figures,
        chart: Some(Chart {
            x: ("Seconds of chase".into(), CHART_SECONDS.into()),
            y: ("Runs in which the bot has not been caught yet, %".into(), 100.0),
            curves: runs[..3].iter().map(curve).collect(),
        }),
        ..Report::default()
    }
    .print();
}
