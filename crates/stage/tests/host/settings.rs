//! The volume, and the visitor's own keys.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stage::host::Host;
use stage::input::Keymap;
use stage::ui::Action;

use crate::support::{Shelf, Toy, host, play_frames, tap, words};

const KEYS: &str = "glass-box:toy:keys";

fn rebind(host: &mut Host<Toy>, usual: &'static str, key: &str) {
    host.act(Action::Settings, 0.0);
    host.act(Action::Rebind(usual), 0.0);
    tap(host, key);
    host.act(Action::Settings, 0.0);
}

/// Takes over, presses each key, and returns the claps.
fn claps(host: &mut Host<Toy>, keys: &[&str]) -> f64 {
    tap(host, "Enter");
    keys.iter().for_each(|key| _ = tap(host, key));
    play_frames(host, 2);
    host.status().stats["claps"]
}

#[test]
fn a_moved_key_does_the_job_on_later_visits_and_the_old_one_does_not() {
    let shelf = Shelf::default();
    rebind(&mut host(&shelf), "KeyC", "KeyJ");
    assert_eq!(shelf.items.borrow()[KEYS], r#"{"version":1,"keys":{"KeyJ":"KeyC","KeyC":"KeyJ"}}"#);
    let mut later = host(&shelf);
    assert_eq!(claps(&mut later, &["KeyJ", "KeyJ", "KeyC"]), 2.0);
    assert!(words(&later.ui()).contains("Jclap"));

    later.act(Action::UsualKeys, 0.0);
    assert_eq!(claps(&mut host(&shelf), &["KeyJ", "KeyJ", "KeyC"]), 1.0);
}

#[test]
fn keys_that_would_clash_change_places() {
    let mut host = host(&Shelf::default());
    rebind(&mut host, "KeyC", "KeyX");
    assert!(words(&host.ui()).contains("What X did is now on C."));
    assert_eq!(claps(&mut host, &["KeyX", "KeyC"]), 1.0);
    assert!(host.link().contains("xray=1"));
}

#[test]
fn the_keys_that_leave_and_confirm_cannot_be_taken() {
    for key in ["Escape", "Tab", "Enter"] {
        let shelf = Shelf::default();
        rebind(&mut host(&shelf), "KeyC", key);
        assert!(shelf.items.borrow().is_empty());
    }
}

#[test]
fn stored_keys_that_lose_a_job_are_reported_and_left_alone() {
    for stored in [
        r#"{"version":1,"keys":{"KeyC":"KeyJ"}}"#,
        r#"{"version":1,"keys":{"KeyC":"Tab","Tab":"KeyC"}}"#,
    ] {
        let shelf = Shelf::default();
        shelf.items.borrow_mut().insert(KEYS.into(), stored.into());
        let mut host = host(&shelf);
        rebind(&mut host, "KeyC", "KeyK");
        assert_eq!(claps(&mut host, &["KeyK"]), 1.0);
        assert!(words(&host.ui()).contains("could not be read"));
        assert_eq!(shelf.items.borrow()[KEYS], stored);
    }
}

#[test]
fn hints_name_the_visitors_keys() {
    let mut keys = Keymap::default();
    keys.assign("KeyW", "KeyI");
    keys.assign("ArrowUp", "Space");
    let hints =
        ["WASD, wheel, Q", "Arrows or drag", "Space", "Wheel", "LB"].map(|hint| keys.reword(hint));
    assert_eq!(hints, ["I A S D, wheel, Q", "Space ← ↓ → or drag", "↑", "Wheel", "LB"]);
}

#[test]
fn the_volume_scales_every_sound_and_survives_another_tabs_muting() {
    let shelf = Shelf::default();
    let (mut first, mut second) = (host(&shelf), host(&shelf));
    first.act(Action::Volume, 50.0);
    tap(&mut second, "Enter");
    [Action::Sound, Action::Sound].into_iter().for_each(|action| second.act(action, 0.0));
    assert_eq!(
        shelf.items.borrow()["glass-box:settings"],
        r#"{"version":1,"muted":false,"volume":50}"#
    );
    let mut later = host(&shelf);
    claps(&mut later, &["KeyC"]);
    assert_eq!(later.take_cues()[0].loudness, 0.25);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_moves_lose_a_job(moves in prop::collection::vec(("Key[A-E]", "Key[A-G]"), 1..20)) {
        let mut keys = Keymap::default();
        for (usual, key) in &moves {
            keys.assign(usual, key);
            prop_assert!(keys.is_sound() && keys.key_for(usual) == key && keys.job_of(key) == usual);
        }
    }
}
