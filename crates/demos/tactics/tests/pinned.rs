//! The same seed gives the same game everywhere. This runs natively, and under wasm-pack in
//! headless Chrome. A change to the rules or the AI changes these hashes: pin the new ones.

use playback::{Game, Outcome, Run, Setup};
use tactics::rules::Job;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test(unsupported = test)]
fn each_scene_ends_with_its_pinned_hash() {
    let hashes = Job::SCENES.iter().map(|scene| {
        let mut run = Run::<Job>::new(Setup { scene, ..Setup::new::<Job>(2027) });
        assert_ne!(run.autoplay(12_000), Outcome::Playing);
        run.hash().to_string()
    });
    assert_eq!(hashes.collect::<Vec<_>>(), ["146956313987b0ff", "ba1f67d1998e33d6"]);
}
