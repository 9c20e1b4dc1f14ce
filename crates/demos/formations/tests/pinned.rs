//! The same seed gives the same war everywhere. This runs natively, and under wasm-pack in
//! headless Chrome. A change to the rules or the bot changes these hashes: pin the new ones.

mod support;

use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test(unsupported = test)]
fn each_scene_reaches_its_pinned_hash() {
    let hashes = [("siege", 3600), ("campaign", 5700), ("battle", 900)].map(|(scene, ticks)| {
        let mut run = support::run(scene, 2027, &[("soldiers", 1000.0)]);
        run.autoplay(ticks);
        assert!(run.game().tally.slain > 0, "the hash covers some fighting");
        run.hash().to_string()
    });
    assert_eq!(hashes, ["1f1ecb0ffc3e0307", "21d349da1e2eb1bd", "ccc31f317c46d722"]);
}
