//! The same seed gives the same flight and flock everywhere. This runs natively, and under wasm-pack
//! in headless Chrome. A change to a world or the tour changes these hashes: pin the new ones.

use playback::{Game, Run, Setup};
use raymarcher::rules::Lab;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test(unsupported = test)]
fn each_scene_reaches_its_pinned_hash() {
    let hashes = Lab::SCENES.iter().map(|scene| {
        let mut run = Run::<Lab>::new(Setup { scene, ..Setup::new::<Lab>(7) });
        run.autoplay(400);
        run.hash().to_string()
    });
    assert_eq!(
        hashes.collect::<Vec<_>>(),
        [
            "8488cee786cf4411",
            "19add2f23f34aba7",
            "f4881f965187d18f",
            "17a6c448235e2384",
            "e223a221cb6a2ae0"
        ]
    );
}
