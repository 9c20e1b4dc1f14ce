//! The host's modes, and which runs may set records.

use crate::support::{Shelf, Toy, host, play_frames, tap, words};
use stage::host::{Host, Restart};
use stage::ui::Action;

/// Takes over, claps, does `meddle`, and plays to the end. Returns what was saved.
fn saved_after(meddle: impl FnOnce(&mut Host<Toy>)) -> Option<String> {
    let shelf = Shelf::default();
    let mut host = host(&shelf);
    play_frames(&mut host, 20);
    tap(&mut host, "Enter");
    tap(&mut host, "KeyC");
    play_frames(&mut host, 20);
    meddle(&mut host);
    host.set_paused(false);
    play_frames(&mut host, 500);
    host.save_records();
    shelf.items.borrow().get("glass-box:toy:progress").cloned()
}

#[test]
fn a_visitors_own_run_is_saved_even_with_pauses_and_the_xray() {
    let saved = saved_after(|host| {
        [Action::Xray, Action::Pause].into_iter().for_each(|a| host.act(a, 0.0))
    });
    assert_eq!(saved.unwrap(), r#"{"version":1,"scenes":{"hall":{"claps":1,"level":2}}}"#);
}

#[test]
fn a_run_with_the_bot_a_rewind_a_slider_or_slow_motion_in_it_sets_no_record() {
    let briefly_the_bot = |host: &mut Host<Toy>| {
        host.act(Action::Autopilot, 0.0);
        play_frames(host, 2);
        host.act(Action::Autopilot, 0.0);
    };
    assert_eq!(saved_after(briefly_the_bot), None);
    assert_eq!(saved_after(|host| host.act(Action::Seek, 10.0)), None);
    assert_eq!(saved_after(|host| host.act(Action::Tune(0), 1.0)), None);
    assert_eq!(saved_after(|host| host.act(Action::Speed, 0.0)), None);
    assert_eq!(saved_after(|host| host.act(Action::StepOn, 0.0)), None);
}

#[test]
fn a_script_a_link_and_the_opening_demonstration_save_nothing() {
    assert_eq!(saved_after(|host| host.step(5.0).unwrap()), None);

    let shelf = Shelf::default();
    let mut host = host(&shelf);
    play_frames(&mut host, 400);
    host.open("#v=1&seed=4");
    play_frames(&mut host, 400);
    tap(&mut host, "Enter");
    tap(&mut host, "KeyC");
    play_frames(&mut host, 400);
    assert!(words(&host.ui()).contains("came from a link"));
    assert!(shelf.items.borrow().is_empty());
}

#[test]
fn starting_from_a_level_counts_only_if_it_was_reached() {
    let shelf = Shelf::default();
    let mut host = host(&shelf);
    let mut win = |action, value| {
        host.act(action, value);
        tap(&mut host, "KeyC");
        play_frames(&mut host, 110);
        (host.status().stats["level"], shelf.items.borrow()["glass-box:toy:progress"].clone())
    };
    win(Action::Confirm, 0.0);
    let (level, saved) = win(Action::Continue, 0.0);
    assert!(level == 2.0 && saved.contains(r#""level":3"#));
    assert_eq!(win(Action::Tune(1), 8.0), (8.0, saved));
}

#[test]
fn it_opens_playing_itself_muted_and_capturing_nothing() {
    let mut host = host(&Shelf::default());
    play_frames(&mut host, 10);
    assert!(host.status().autopilot && host.status().tick == 10 && host.take_cues().is_empty());
    assert!(!tap(&mut host, "KeyC") && !tap(&mut host, "Space"));

    assert!(tap(&mut host, "Enter") && tap(&mut host, "KeyC"));
    play_frames(&mut host, 1);
    assert!(!host.status().autopilot && host.status().tick == 1);
    assert_eq!(host.take_cues().len(), 1);
}

#[test]
fn the_demonstration_loops_but_a_scripted_run_stays_at_its_outcome() {
    let mut host = host(&Shelf::default());
    let first = host.link();
    play_frames(&mut host, 250);
    assert!(host.status().tick < 100 && host.link() != first);
    host.restart(&Restart::default()).unwrap();
    play_frames(&mut host, 500);
    assert_eq!(host.status().tick, 100);
}

#[test]
fn a_control_plays_on_from_a_rewind_but_waits_for_a_script() {
    let mut host = host(&Shelf::default());
    tap(&mut host, "Enter");
    play_frames(&mut host, 50);
    host.act(Action::Seek, 20.0);
    host.act(Action::StepOn, 0.0);
    play_frames(&mut host, 5);
    assert_eq!(host.status().tick, 21);
    tap(&mut host, "KeyC");
    play_frames(&mut host, 5);
    assert_eq!(host.status().tick, 26);

    host.set_paused(true);
    tap(&mut host, "KeyC");
    play_frames(&mut host, 5);
    host.step(1.0).unwrap();
    assert_eq!((host.status().tick, host.status().stats["claps"]), (27, 2.0));
}

#[test]
fn a_refused_restart_changes_nothing() {
    let mut host = host(&Shelf::default());
    host.step(30.0).unwrap();
    let before = host.status();
    for seed in [-1.0, 0.5, f64::NAN, 1e300] {
        assert!(host.restart(&Restart { seed: Some(seed), ..Restart::default() }).is_err());
    }
    assert!(host.restart(&Restart { scene: Some("attic".into()), ..Restart::default() }).is_err());
    assert!(host.step(1e12).is_err() && host.seek(f64::NAN).is_err());
    assert_eq!(host.status(), before);
}

#[test]
fn the_manifest_lists_scenes_and_excerpts() {
    let mut bytes = vec![0; stage::manifest::write::<Toy>(&mut [])];
    stage::manifest::write::<Toy>(&mut bytes);
    assert_eq!(bytes, b"kind game\nscene hall\nscene yard\nexcerpt src/lib.rs#clap\n");
}
