//! Choosing the best of many actions by utility, beside `emergent`'s reasoner doing the same job.

use std::hint::black_box;

use ai::utility::{Chooser, Consideration, Curve, Scorer};
use emergent::prelude::{
    ClosureConsideration, DecisionMaker, EvaluatorProduct, NoTask, ReasonerBuilder, ReasonerState,
};
use figures::{Figure, Report, microseconds};

const WEIGHTS: [f32; 6] = [0.9, 0.7, 0.6, 0.5, 0.3, 0.2];
/// Decisions take turns among this many sets of inputs, so that no branch is learned.
const SITUATIONS: usize = 64;

/// Every input of every action.
type Situation = Vec<[f32; WEIGHTS.len()]>;

fn curve(input: usize) -> Curve {
    let curve = if input.is_multiple_of(2) { Curve::RISING } else { Curve::FALLING };
    curve.through(0.3 + 0.08 * input as f32).steepened(input as f32)
}

fn main() {
    let mut figures = Vec::new();
    let mut state = 1_u32;
    let mut random = move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 8) as f32 / (1 << 24) as f32
    };
    for count in [10, 200] {
        let mut situation = || (0..count).map(|_| WEIGHTS.map(|_| random())).collect();
        let mut situations: Vec<Situation> = (0..SITUATIONS).map(|_| situation()).collect();

        let consider = |input| Consideration { input, curve: curve(input), weight: WEIGHTS[input] };
        let (scorer, mut chooser) =
            (Scorer::new((0..WEIGHTS.len()).map(consider)), Chooser::default());
        let mut ours = |situation: &Situation, watched| {
            chooser.watch(watched);
            chooser.begin();
            for (action, inputs) in situation.iter().enumerate() {
                chooser.weigh(action, 1.0, black_box(&scorer), |input| inputs[input]);
            }
            chooser.best().copied()
        };

        // The peer has no weights or compensation, so each of its considerations works them out.
        let allowance = 1.0 - 1.0 / WEIGHTS.len() as f32;
        let mut builder = ReasonerBuilder::default();
        for action in 0..count {
            let mut product = EvaluatorProduct::default();
            for (input, weight) in WEIGHTS.into_iter().enumerate() {
                let curve = curve(input);
                product =
                    product.consideration(ClosureConsideration::new(move |it: &Situation| {
                        let response = curve.at(it[action][input]);
                        1.0 - weight * (1.0 - (response + (1.0 - response) * allowance * response))
                    }));
            }
            builder = builder.state(action, ReasonerState::new(product, NoTask));
        }
        let mut reasoner = builder.build();
        for situation in &mut situations {
            assert_eq!(ours(situation, false), reasoner.decide(situation));
        }

        let mut turns = (0..SITUATIONS).cycle();
        let mut next = || turns.next().unwrap_or(0);
        let plain = microseconds(|| ours(&situations[next()], false));
        let watched = microseconds(|| ours(&situations[next()], true));
        let theirs = microseconds(|| reasoner.decide(&mut situations[next()]));
        let label = format!("The best of {count} actions");
        let figure = Figure::new(&format!("choose-{count}"), &label, plain, "µs");
        figures.push(figure.target("2× faster").peer("emergent’s Reasoner", theirs));
        figures.push(Figure::new(
            &format!("report-{count}"),
            "The same with a full report",
            watched,
            "µs",
        ));
    }
    let method = "Native, one thread. Each action has six considerations with random inputs that cost \
                  nothing to measure. Both libraries use the same curves, weights and compensation, \
                  and are checked to make the same choice.";
    let (id, title) = ("utility".into(), "Utility decisions".into());
    Report { id, title, method: method.into(), figures, ..Report::default() }.print();
}
