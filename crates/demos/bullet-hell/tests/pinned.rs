//! A seed gives one game, natively and under wasm-pack in headless Chrome, and so does a rewind.
//! A change to the rules, the levels or the bot changes these hashes: pin the new ones.

mod support;

use bullet_hell::rules::Sortie;
use playback::Run;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const PINS: [(&str, u32, &str); 4] = [
    ("normal", 5000, "7b5d8514230d2c8e"),
    ("hard", 1500, "e13489d818509e99"),
    ("steering", 3200, "a15d3502de89c11f"),
    ("stress", 40, "9215a67278caf74b"),
];

#[wasm_bindgen_test(unsupported = test)]
fn each_scene_reaches_its_pinned_hash_before_and_after_a_rewind() {
    let reached = PINS.map(|(scene, ticks, _)| {
        let mut run = Run::<Sortie>::new(support::setup(scene, 2027, &[]));
        run.autoplay(ticks);
        let hash = run.hash();
        run.seek(ticks - 35);
        run.autoplay(35);
        assert_eq!(run.hash(), hash);
        hash.to_string()
    });
    assert_eq!(reached, PINS.map(|(.., hash)| hash));
}
