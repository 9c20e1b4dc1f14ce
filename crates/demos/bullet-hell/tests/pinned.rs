//! A seed gives one game, natively and under wasm-pack in headless Chrome, and so does a rewind.
//! A change to the rules, the levels or the bot changes these hashes: pin the new ones.

mod support;

use bullet_hell::rules::Sortie;
use playback::Run;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const PINS: [(&str, u32, &str); 4] = [
    ("normal", 5000, "abadcfc6e3408c14"),
    ("hard", 1500, "67fb8e4671e767c8"),
    ("steering", 3200, "955dd3c81c4675b9"),
    ("stress", 40, "4d95b4f29af26787"),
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
