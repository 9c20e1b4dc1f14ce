use pipes::view::Brineworks;
use stage::host::Host;
use stage::input::{Signal, Source};
use stage::ui::Action;

use crate::support::{Shelf, says, visit};

const EDITOR: f64 = 3.0;

fn press(host: &mut Host<Brineworks>, key: &'static str) {
    host.signal(Signal::Down(Source::Key(key)));
    host.signal(Signal::Up(Source::Key(key)));
    host.elapse(0.05);
}

fn made(host: &Host<Brineworks>) -> String {
    host.link().split('&').find(|part| part.starts_with("made=")).unwrap().to_owned()
}

#[test]
fn the_first_edit_is_saved_however_the_editor_was_opened() {
    let by_link = |shelf: &Shelf| visit(shelf, "scene=editor&bot=0", 1);
    let by_menu = |shelf: &Shelf| {
        let mut host = visit(shelf, "", 1);
        host.act(Action::Scene, EDITOR);
        host
    };
    let after_the_bot = |shelf: &Shelf| {
        let mut host = visit(shelf, "scene=editor", 1);
        host.act(Action::Confirm, 0.0);
        host
    };
    for open in [by_link, by_menu, after_the_bot] {
        let shelf = Shelf::default();
        let mut host = open(&shelf);
        let starter = made(&host);
        press(&mut host, "Digit5");
        assert_ne!(made(&host), starter);
        assert!(!says(&host, "not saved"));
        assert_eq!(made(&open(&shelf)), made(&host));
    }
}

#[test]
fn a_shared_level_waits_to_be_played_and_leaves_the_draft_alone() {
    let [mut sender, mut owner] = [0, 1]
        .map(|_| Shelf::default())
        .map(|shelf| (visit(&shelf, "scene=editor&bot=0", 1), shelf));
    press(&mut sender.0, "Digit5");
    press(&mut owner.0, "Digit6");

    let mut host = visit(&owner.1, "", 2);
    host.open(&sender.0.link());
    (0..100).for_each(|_| _ = host.elapse(0.1));
    assert_eq!(host.status().stats["moves"], 0.0);
    assert!(says(&host, "Light every lamp") && !says(&host, "Make a level"));
    host.act(Action::Confirm, 0.0);
    press(&mut host, "KeyA");
    assert_eq!(made(&host), made(&sender.0));
    assert_eq!(made(&visit(&owner.1, "scene=editor&bot=0", 3)), made(&owner.0));
}

#[test]
fn a_room_reached_by_skipping_says_so() {
    let mut host = visit(&Shelf::default(), "", 1);
    host.act(Action::Confirm, 0.0);
    assert!(!says(&host, "Q W E") && !says(&host, "tray"), "the first room needs neither");
    host.act(Action::Choose("level", 5), 0.0);
    assert!(says(&host, "Q W E"));
    host.set_autopilot(true);
    host.step(2000.0).unwrap();
    assert!(says(&host, "You skipped ahead"));
}
