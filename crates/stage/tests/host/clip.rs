//! "Save clip".

use stage::host::{Host, Take};
use stage::ui::Action;

use crate::support::{Shelf, Toy, host, play_frames, tap, words};

/// A visitor's own game, 60 ticks in, with a clip just begun.
fn filming(shelf: &Shelf) -> (Host<Toy>, String) {
    let mut host = host(shelf);
    tap(&mut host, "Enter");
    tap(&mut host, "KeyC");
    play_frames(&mut host, 60);
    let hash = host.status().hash;
    host.act(Action::Clip, 0.0);
    (host, hash)
}

#[test]
fn a_clip_replays_the_run_and_leaves_it_as_it_was_with_its_record() {
    let shelf = Shelf::default();
    let (mut host, hash) = filming(&shelf);
    assert_eq!(host.status().tick, 0);
    let takes: Vec<_> =
        (0..80).filter_map(|_| (play_frames(&mut host, 1), host.take_for_clip()).1).collect();
    assert_eq!(takes, [vec![Take::Frame; 59], vec![Take::Save]].concat());
    assert_eq!(host.status().hash, hash);
    assert!(words(&host.ui()).contains("Paused"));

    tap(&mut host, "Enter");
    play_frames(&mut host, 60);
    assert!(shelf.items.borrow()["glass-box:toy:progress"].contains("\"claps\":1"));
}

#[test]
fn stopping_saves_and_anything_else_discards_but_neither_plays_on_from_the_past() {
    for (action, take) in [(Action::Clip, Take::Save), (Action::Confirm, Take::Discard)] {
        let (mut host, hash) = filming(&Shelf::default());
        play_frames(&mut host, 10);
        assert!(!tap(&mut host, "KeyC"));
        host.act(action, 0.0);
        assert_eq!((host.take_for_clip(), host.take_for_clip()), (Some(take), None));
        assert_eq!(host.status().hash, hash);
    }
}

#[test]
fn a_run_too_short_to_film_says_so() {
    let mut host = host(&Shelf::default());
    host.act(Action::Clip, 0.0);
    assert!(host.take_for_clip().is_none() && words(&host.ui()).contains("let it run"));
}
