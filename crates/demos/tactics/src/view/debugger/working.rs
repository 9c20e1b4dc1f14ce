//! What each input means, and the sum that turns it into a factor.

use stage::ui::widgets::tinted;
use stage::ui::{Node, el};

use super::study::Study;
use crate::mind::INPUTS;
use crate::view::palette;

/// Each input's name, and what it measures.
pub const MEANINGS: [[&str; 2]; INPUTS] = [
    [
        "Impact",
        "Health taken or healed, out of 4. Sleep counts as 1.5, and an overwatch as part of a shot.",
    ],
    ["Knockout", "The chance of flooring an enemy for good. Sleep does not count."],
    ["Danger", "The share of its health that it expects to lose, or takes from a friend."],
    ["Angle", "The damage to expect from its best shot next turn, out of 4."],
    ["Progress", "Ground gained on its goal. Staying put is 0.45; an objective, 1."],
    ["Noise", "The chance of being seen or heard before the alarm."],
];

const METHOD: &str = "An input goes through its curve. Compensation lifts the result, so that a product of many is not \
    crushed. The weight is the most that a poor result can cost. The six factors multiply to give the score.";

/// The working for the plan of this rank.
pub fn working(study: &Study, rank: usize) -> Node {
    let line = |index: usize| {
        let ([name, meaning], reading) = (MEANINGS[index], study.ranking()[rank].readings[index]);
        let weight = study.mind.scorer.considerations()[index].weight;
        let sum = if weight > 0.0 {
            let lifted = (1.0 - (1.0 - reading.factor) / weight).max(0.0);
            format!(
                "{:.2} → curve {:.2} → lifted {lifted:.2} → 1 − {:.0}% × (1 − {lifted:.2}) = {:.2}",
                reading.input,
                reading.response,
                weight * 100.0,
                reading.factor
            )
        } else {
            "It has no weight, so its factor is 1.".to_owned()
        };
        let line = el("li", "")
            .child(el("b", "").text(name))
            .text(meaning)
            .child(el("small", "").text(sum));
        tinted(line, palette::INPUTS[index])
    };
    el("div", "working")
        .child(el("p", "").text(METHOD))
        .child(el("ul", "").children((0..INPUTS).map(line)))
}
