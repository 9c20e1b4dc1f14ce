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
            "65d01e7f765dcc7b",
            "4fb866951aa72fd7",
            "9e28c612db704192",
            "a97427972202a787",
            "8f831364fdaf696c",
            "08eccd97e543b36a"
        ]
    );
}
