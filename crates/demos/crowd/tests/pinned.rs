//! The same seed gives the same crowd everywhere. This runs natively, and under wasm-pack in
//! headless Chrome. A change to the rules or the tour changes these hashes: pin the new ones.

mod support;

use crowd::rules::Crowd;
use playback::Run;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test(unsupported = test)]
fn each_scene_reaches_its_pinned_hash() {
    let hashes = support::SCENES.map(|scene| {
        let mut run = Run::<Crowd>::new(support::setup(scene, 400, &[]));
        run.autoplay(1_000);
        run.tune("arrival", 2.0).unwrap();
        run.autoplay(100);
        run.hash().to_string()
    });
    assert_eq!(
        hashes,
        [
            "9d754a47370fd4d4",
            "60dae2acb3748ce9",
            "5ca4b3afeef08bbb",
            "d93a12017860144f",
            "487102fd508c8567",
            "5019c6a8a30f1585"
        ]
    );
}
