//! The same seed gives the same game natively, and under wasm-pack in headless Chrome.
//! A change to the rules changes the hash: copy the new one from the failure.

use playback::{Run, Setup};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

use starter_demo::rules::Chase;

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test(unsupported = test)]
fn the_bots_game_reaches_its_pinned_hash() {
    let mut run = Run::<Chase>::new(Setup::new::<Chase>(7));
    run.autoplay(1000);
    assert_eq!(run.hash().to_string(), "c2a9b3e1eae6b751");
}
