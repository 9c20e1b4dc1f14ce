//! How often each way of deciding wins an even fight, and how often the autopilot pulls off each job.

use figures::{Figure, Report};
use playback::{Game, Outcome, Run, Setup};
use tactics::mind::Method;
use tactics::rules::Job;

const FIGHT_SEEDS: u64 = 200;
const JOB_SEEDS: u64 = 40;
/// A fight that lasts longer is a draw.
const LONGEST: u32 = 36_000;

fn play(scene: usize, seed: u64, params: &[(&str, f64)]) -> Outcome {
    let mut setup = Setup { scene: &Job::SCENES[scene], ..Setup::new::<Job>(seed) };
    params.iter().for_each(|&(name, value)| setup.params.set(name, value).expect("it is in range"));
    Run::<Job>::new(setup).autoplay(LONGEST)
}

/// The percentage of fights that one method wins against another, from each side of each seed.
fn wins(method: Method, rival: Method) -> f64 {
    let [ours, theirs] = [method, rival].map(|method| f64::from(method as u8));
    let both_sides = |seed| {
        let first = play(1, seed, &[("crew", ours), ("house", theirs)]) == Outcome::Won;
        let second = play(1, seed, &[("crew", theirs), ("house", ours)]) == Outcome::Lost;
        u32::from(first) + u32::from(second)
    };
    f64::from((0..FIGHT_SEEDS).map(both_sides).sum::<u32>()) * 50.0 / FIGHT_SEEDS as f64
}

fn main() {
    use Method::{Guessing, Nearest, Simulating};
    let fight = |id, label, method, rival| Figure::new(id, label, wins(method, rival), "%");
    let mut figures = vec![
        fight("simulating", "Even fights won against a shoot-the-nearest bot", Simulating, Nearest)
            .target("at least 80%"),
        fight("guessing", "Won against that bot with simulation off", Guessing, Nearest),
        fight("head-on", "Won with simulation on against simulation off", Simulating, Guessing),
    ];
    for mission in 1..=5 {
        let won = |&seed: &u64| play(0, seed, &[("mission", mission.into())]) == Outcome::Won;
        let share = (0..JOB_SEEDS).filter(won).count() as f64 * 100.0 / JOB_SEEDS as f64;
        let label = format!("Job {mission} won by the autopilot");
        figures.push(Figure::new(&format!("job-{mission}"), &label, share, "%"));
    }
    let method = format!(
        "Each of {FIGHT_SEEDS} seeds furnishes a room that is the same from either end, and is fought \
         twice with the sides swapped. Both sides have the same four units, and a draw is not a win. \
         The simple bot moves into range and shoots the nearest enemy. With simulation off, the same \
         plans are weighed by the same curves and weights, from rules of thumb. Each job is played \
         on {JOB_SEEDS} seeds at the usual difficulty. No figure depends on the machine."
    );
    let title = "Long Odds: what simulating is worth".into();
    Report { id: "tactics".into(), title, method, figures, ..Report::default() }.print();
}
