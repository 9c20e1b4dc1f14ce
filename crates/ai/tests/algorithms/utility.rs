//! Utility decisions, and looking ahead through dice.

use ai::chance::{DEEPEST, Dice, each_future};
use ai::utility::{Chooser, Consideration, Curve, Scorer};

fn rising(weights: &[f32]) -> Scorer<usize> {
    let consider = |(input, &weight)| Consideration { input, curve: Curve::RISING, weight };
    Scorer::new(weights.iter().enumerate().map(consider))
}

fn score(scorer: &Scorer<usize>, input: f32) -> f32 {
    let mut chooser = Chooser::default();
    chooser.watch(true);
    chooser.weigh((), 1.0, scorer, |_| input);
    chooser.report()[0].score
}

/// A fixed scatter of inputs from 0 to 1.
fn scattered(candidate: usize, input: usize) -> f32 {
    ((candidate * 7919 + input * 104_729).pow(2) % 1009) as f32 / 1008.0
}

#[test]
fn every_curve_keeps_its_ends_its_midpoint_and_its_direction() {
    for midpoint in [0.05, 0.3, 0.5, 0.95] {
        for steepness in [0.0, 1.0, 20.0] {
            let up = Curve::RISING.through(midpoint).steepened(steepness);
            let down = Curve { falls: true, ..up };
            for (input, response) in [(0.0, 0.0), (midpoint, 0.5), (1.0, 1.0)] {
                assert!((up.at(input) - response).abs() < 1e-5);
                assert!((down.at(input) - (1.0 - response)).abs() < 1e-5);
            }
            assert!((0..50).all(|n| up.at(n as f32 / 50.0) < up.at((n + 1) as f32 / 50.0)));
        }
    }
}

#[test]
fn a_curve_clamps_whatever_it_is_given() {
    let inputs = [f32::NAN, -3.0, 7.0, f32::INFINITY];
    assert_eq!(inputs.map(|input| Curve::RISING.at(input)), [0.0, 0.0, 1.0, 1.0]);
    let wild = Curve::RISING.through(0.0).steepened(-1.0);
    assert!([0.0, 0.5, 1.0].iter().all(|&input| (0.0..=1.0).contains(&wild.at(input))));
}

#[test]
fn a_weight_is_the_share_that_the_worst_answer_takes_away() {
    assert_eq!([0.0, 0.25, 1.0, 9.0].map(|w| score(&rising(&[w]), 0.0)), [1.0, 0.75, 0.0, 0.0]);
}

#[test]
fn nothing_is_chosen_if_everything_is_vetoed() {
    let mut chooser = Chooser::default();
    chooser.weigh("leap", 5.0, &rising(&[0.2, 1.0]), |input| [1.0, 0.0][input]);
    assert_eq!(chooser.best(), None);
}

#[test]
fn compensation_keeps_many_good_answers_above_one_fair_one() {
    let (one, many) = (rising(&[1.0]), rising(&[1.0; 8]));
    assert!(score(&many, 0.9) > score(&one, 0.7));
    assert!(score(&many.uncompensated(), 0.9) < score(&one, 0.7));
}

#[test]
fn a_consideration_with_no_weight_changes_no_score() {
    assert_eq!(score(&rising(&[0.8, 0.0, 0.5]), 0.4), score(&rising(&[0.8, 0.5]), 0.4));
}

#[test]
fn watching_ranks_everything_and_never_changes_the_choice() {
    let scorer = rising(&[0.9, 0.0, 0.5, 1.0, 0.3]);
    let (mut plain, mut watched) = (Chooser::default(), Chooser::default());
    watched.watch(true);
    let mut questions = [0, 0];
    for round in 0..50 {
        for (chooser, asked) in [&mut plain, &mut watched].into_iter().zip(&mut questions) {
            chooser.begin();
            for candidate in round * 40..(round + 1) * 40 {
                chooser.weigh(candidate, 1.0, &scorer, |input| {
                    *asked += 1;
                    scattered(candidate, input)
                });
            }
        }
        let report = watched.report();
        assert_eq!((plain.best(), watched.best()), (Some(&report[0].candidate), plain.best()));
        assert!(report.len() == 40 && report.is_sorted_by(|a, b| a.score >= b.score));
        assert!(plain.report().is_empty());
    }
    assert!(questions[0] * 2 < questions[1], "{questions:?}");
}

#[test]
fn priority_holds_an_agent_to_its_course_and_the_first_of_equals_wins() {
    let choose = |bonus| {
        let mut chooser = Chooser::default();
        chooser.weigh("new", 1.0, &rising(&[1.0]), |_| 0.5);
        chooser.weigh("current", bonus, &rising(&[1.0]), |_| 0.5);
        chooser.best().copied()
    };
    assert_eq!([choose(1.0), choose(1.1)], [Some("new"), Some("current")]);
}

#[test]
fn every_future_is_played_once_with_its_own_probability() {
    let mut seen = Vec::new();
    each_future(|future| {
        let hits = [0.5, 1.0, 0.25, 0.0].map(|chance| u8::from(future.roll(chance)));
        seen.push((hits, future.probability()));
    });
    let expected = [
        ([1, 1, 1, 0], 0.125),
        ([1, 1, 0, 0], 0.375),
        ([0, 1, 1, 0], 0.125),
        ([0, 1, 0, 0], 0.375),
    ];
    assert_eq!(seen, expected);
}

#[test]
fn a_long_run_of_rolls_is_bounded_and_still_adds_up() {
    let (mut futures, mut total) = (0, 0.0);
    each_future(|future| {
        (0..100).for_each(|_| _ = future.roll(0.5));
        futures += 1;
        total += future.probability();
    });
    assert_eq!((futures, total), (1 << DEEPEST, 1.0));
}
