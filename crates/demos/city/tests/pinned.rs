//! The same seed gives the same city everywhere. This runs natively, and under wasm-pack in
//! headless Chrome. A change to the rules or the tour changes these hashes: pin the new ones.

use city::rules::City;
use playback::{Game, Run, Setup};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test(unsupported = test)]
fn each_scene_reaches_its_pinned_hash() {
    let hash = |scene| {
        let mut run = Run::<City>::new(Setup { scene, ..Setup::new::<City>(7) });
        run.autoplay(2_000);
        run.tune("frames", 1.0).unwrap();
        run.autoplay(200);
        run.hash().to_string()
    };
    let hashes: Vec<_> = City::SCENES.iter().map(hash).collect();
    assert_eq!(
        hashes,
        [
            "fad4780ae326bea1",
            "ec479a8964dbe097",
            "124daf396949d0f6",
            "1b085c8e0468c4b3",
            "de8912240ef1e662",
            "ff28f8b1cc8030ec"
        ]
    );
}
