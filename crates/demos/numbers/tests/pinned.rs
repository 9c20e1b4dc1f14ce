//! The same seed gives the same ponds everywhere, which is what makes the day's puzzle everyone's.
//! This runs natively, and under wasm-pack in headless Chrome.

use numbers::rules::Pond;
use playback::{Game, Run, Setup};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test(unsupported = test)]
fn each_scene_reaches_its_pinned_hash() {
    let hashes = Pond::SCENES.iter().map(|scene| {
        let mut setup = Setup { scene, ..Setup::new::<Pond>(20_270_104) };
        setup.params.set("level", 21.0).unwrap();
        let mut run = Run::<Pond>::new(setup);
        run.autoplay(400);
        run.hash().to_string()
    });
    assert_eq!(hashes.collect::<Vec<_>>(), ["8a3f44abb43ca2d9", "3edfae1235cd2036"]);
}
