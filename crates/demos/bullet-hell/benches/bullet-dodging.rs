//! How well the autopilot plays, and what its foresight is worth.

use bullet_hell::rules::tuning::FORESIGHT;
use bullet_hell::rules::{Event, Sortie};
use figures::{Figure, Report};
use playback::{Game, Outcome, Run, Setup};

const SEEDS: u64 = 30;
const LONGEST_GAME: u32 = 36_000;

/// The share of games that it wins, and its hits and bombs in all of them.
fn play(scene: &str, stage: u32, foresight: f32) -> (f64, f64) {
    let (mut wins, mut scrapes) = (0, 0);
    for seed in 0..SEEDS {
        let mut setup = Setup::new::<Sortie>(seed);
        setup.set_scene::<Sortie>(scene).expect("it is a scene");
        for (name, value) in [("stage", stage.into()), (FORESIGHT.name, foresight.into())] {
            setup.params.set(name, value).expect("it is in range");
        }
        let mut run = Run::<Sortie>::new(setup);
        while run.tick() < LONGEST_GAME && run.autoplay(1) == Outcome::Playing {
            scrapes +=
                run.events().iter().filter(|it| matches!(it, Event::Hit | Event::Bombed)).count();
        }
        scrapes += usize::from(run.game().outcome() == Outcome::Lost);
        wins += u32::from(run.game().outcome() == Outcome::Won);
    }
    (100.0 * f64::from(wins) / SEEDS as f64, scrapes as f64)
}

fn main() {
    let (first, _) = play("normal", 1, FORESIGHT.default);
    let [(last, careful), (_, hasty)] =
        [FORESIGHT.default, FORESIGHT.min].map(|ticks| play("hard", 3, ticks));
    let figures = vec![
        Figure::new("wins", "Wins of the first stage on Normal", first, "%").target("at least 70%"),
        Figure::new("hardest", "Wins of the last stage on Hard", last, "%"),
        Figure::new("scrapes", "Its hits and bombs there, in all", careful, ""),
        Figure::new("hasty", "The same with the least foresight", hasty, ""),
    ];
    Report {
        id: "bullet-dodging".into(),
        title: "Ringfall’s autopilot".into(),
        method: format!(
            "Each figure is over seeds 0 to {}, played to an outcome or for ten minutes. The bot \
             bombs only when every move that it rehearses is hit at once, so a bomb counts as a \
             failure to dodge. These figures are the same on every machine.",
            SEEDS - 1
        ),
        figures,
        ..Report::default()
    }
    .print();
}
