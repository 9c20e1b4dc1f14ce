//! The same seed gives the same game everywhere. This runs natively, and under wasm-pack in
//! headless Chrome. A change to the rules or the bot changes these hashes: pin the new ones.

mod support;

use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test(unsupported = test)]
fn each_scene_reaches_its_pinned_hash() {
    let hashes = ["surround", "classic", "side-by-side"].map(|scene| {
        let mut run = support::run(scene, 2027);
        run.autoplay(4_000);
        run.hash().to_string()
    });
    assert_eq!(hashes, ["526cf061bcfc59db", "8b637e7437c9ce7e", "30ca4492d3842007"]);
}
