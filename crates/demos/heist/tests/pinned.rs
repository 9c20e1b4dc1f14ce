//! The same seed gives the same game everywhere. This runs natively, and under wasm-pack in
//! headless Chrome. A change to the rules or the mastermind changes these hashes: pin the new ones.

use heist::rules::Heist;
use playback::{Game, Outcome, Run, Setup};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test(unsupported = test)]
fn each_job_is_won_with_its_pinned_hash() {
    let hashes = Heist::SCENES.iter().map(|scene| {
        let mut run = Run::<Heist>::new(Setup { scene, ..Setup::new::<Heist>(2027) });
        assert_eq!(run.autoplay(8_000), Outcome::Won);
        run.hash().to_string()
    });
    assert_eq!(
        hashes.collect::<Vec<_>>(),
        [
            "1bd4e798bc6d968e",
            "60fcf1513374444c",
            "6add83c65c591c89",
            "be6294ddb275f4b3",
            "d28ab4fc90246d8f",
            "5d66e2a8868d9592"
        ]
    );
}
