//! Hashes that must hold natively, and under wasm-pack in headless Chrome. A change to the rules
//! changes them: pin the new ones.

use arena::rules::Crossing;
use playback::{Outcome, Run, Setup};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn played(scene: &str, ticks: u32) -> (Outcome, String) {
    let mut setup = Setup::new::<Crossing>(2027);
    setup.set_scene::<Crossing>(scene).unwrap();
    let mut run = Run::<Crossing>::new(setup);
    (run.autoplay(ticks), run.hash().to_string())
}

#[wasm_bindgen_test(unsupported = test)]
fn a_district_is_won_with_its_pinned_hash() {
    assert_eq!(played("crossing", 20_000), (Outcome::Won, "a17cb0f922e0c932".into()));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_retreat_tour_has_its_pinned_hash() {
    assert_eq!(played("retreat", 800), (Outcome::Playing, "742f161f95deffa5".into()));
}
