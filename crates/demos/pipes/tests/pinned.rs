//! The same seed gives the same game everywhere. This runs natively, and under wasm-pack in
//! headless Chrome. A change to the rules or the solver changes these hashes: pin the new ones.

use pipes::rules::Dive;
use playback::{Game, Outcome, Run, Setup};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test(unsupported = test)]
fn each_scene_is_won_with_its_pinned_hash() {
    let hashes = Dive::SCENES.iter().map(|scene| {
        let mut setup = Setup { scene, ..Setup::new::<Dive>(2027) };
        setup.params.set("level", 12.0).unwrap();
        let mut run = Run::<Dive>::new(setup);
        assert_eq!(run.autoplay(8_000), Outcome::Won);
        run.hash().to_string()
    });
    assert_eq!(
        hashes.collect::<Vec<_>>(),
        ["e623216511894bda", "3c7cde9d8cc0e862", "106a2ee59f6a5e4a", "e1d855784072f750"]
    );
}
