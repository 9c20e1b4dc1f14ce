//! The tour of each scene ends the same way natively, and under wasm-pack in headless Chrome.
//! A change to the searches, the islands or the tour changes these values: pin the new ones.

mod support;

use playback::StateHash;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

/// By then the tour has painted and moved both ends.
const TICKS: u32 = 2_300;

#[wasm_bindgen_test(unsupported = test)]
fn each_tour_reaches_its_pinned_hash() {
    let toured = |scene| {
        let mut run = support::run(scene, 2027);
        run.autoplay(TICKS);
        run
    };
    let hashes = ["island", "race", "trap"].map(|scene| toured(scene).hash().to_string());
    assert_eq!(hashes, ["1b5f4b4aff7e814f", "d8b8f3616a1ae029", "29c5bcf06eba1890"]);
}

/// Which subgoals are expanded, and which of several equal paths is found, is the graph's own
/// business. The board and the costs are not.
#[wasm_bindgen_test(unsupported = test)]
fn the_subgoal_race_reaches_its_pinned_costs() {
    let mut run = support::run("subgoals", 2027);
    support::finish(&mut run);
    let lab = run.game();
    let result = (&lab.board, lab.lanes[0].tally, lab.lanes[1].tally.cost);
    assert_eq!(StateHash::of(&result).to_string(), "0cb4413a4bd571c6");
}
