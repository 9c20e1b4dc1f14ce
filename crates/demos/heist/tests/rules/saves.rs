//! The campaign and the plan are saved as they change, and only ever by their owner.

#[path = "../../../../stage/tests/support/mod.rs"]
mod venue;

use heist::view::SmallHours;
use stage::host::{Host, Restart};
use stage::ui::{Action, Node};
use venue::{Shelf, play_frames, venue, words};

const KEY: &str = "glass-box:toy:work:campaign";
/// The second bank, with one card pinned.
const SAVED: &str = r#"{"version":1,"seed":7,"made":"1.2.450.200000.20000.aaaa.x.x.x.x.x.own"}"#;

type Table = Host<SmallHours>;

fn shelf_with(text: &str) -> Shelf {
    let shelf = Shelf::default();
    shelf.items.borrow_mut().insert(KEY.into(), text.into());
    shelf
}

fn stored(shelf: &Shelf) -> String {
    shelf.items.borrow()[KEY].clone()
}

/// Presses the button whose name starts with `name`.
fn press(host: &mut Table, name: &str) {
    fn find(node: &Node, name: &str) -> Option<Action> {
        let label = node.attributes.iter().find(|(key, _)| *key == "aria-label");
        let label = label.map_or_else(|| words(node), |(_, label)| label.to_string());
        let own = node.action.filter(|_| label.starts_with(name));
        own.or_else(|| node.children.iter().find_map(|child| find(child, name)))
    }
    host.act(find(&host.ui(), name).unwrap_or_else(|| panic!("no “{name}”")), 0.0);
    play_frames(host, 2);
}

fn sit_down(shelf: &Shelf) -> Table {
    let mut host = Host::new(venue(shelf));
    host.act(Action::Confirm, 0.0);
    host
}

fn learn(host: &mut Table, card: &str) {
    ["Buy", "Card:", "Placeholder:"].iter().for_each(|verb| press(host, &format!("{verb} {card}")));
}

#[test]
fn a_plan_is_saved_as_it_changes_and_a_won_job_as_the_start_of_the_next() {
    let shelf = Shelf::default();
    let mut host = sit_down(&shelf);
    ["Floor plan", "Guard routes", "The vault"].iter().for_each(|card| learn(&mut host, card));
    press(&mut host, "Plan it for me");
    play_frames(&mut host, 60);
    let mut later = sit_down(&shelf);
    assert!(host.status().stats["steps"] > 0.0);
    assert_eq!(later.link(), host.link());

    press(&mut later, "Run the job");
    play_frames(&mut later, 5_500);
    assert!(shelf.items.borrow()["glass-box:toy:progress"].contains(r#""stars1":2,"take1":400"#));
    let stats = sit_down(&shelf).status().stats;
    assert_eq!((stats["bank"], stats["cash"]), (2.0, 1_250.0));
}

#[test]
fn the_autopilot_a_script_and_a_link_never_overwrite_it() {
    let meddlers: [fn(&mut Table); 4] = [
        |host| host.open("v=1&seed=3&made=1.2.0.000000.00000.aaaa.x.x.x.x.x.own"),
        |host| host.restart(&Restart::default()).unwrap(),
        |host| host.act(Action::Autopilot, 0.0),
        |host| host.set_autopilot(true),
    ];
    for meddle in meddlers {
        let shelf = shelf_with(SAVED);
        let mut host = sit_down(&shelf);
        meddle(&mut host);
        play_frames(&mut host, 70);
        host.act(Action::Confirm, 0.0);
        press(&mut host, "Buy The vault");
        assert_eq!(stored(&shelf), SAVED);

        press(&mut host, "My own game");
        press(&mut host, "Buy Locks");
        assert_eq!(stored(&shelf), SAVED.replace("20000.a", "20010.a"));
    }
}

#[test]
fn the_opening_demonstration_leaves_it_alone_and_an_order_given_there_resumes_it() {
    let shelf = shelf_with(SAVED);
    let mut host = Host::new(venue(&shelf));
    play_frames(&mut host, 3_000);
    while host.status().stats["pinned"] != 2.0 {
        play_frames(&mut host, 1);
    }
    press(&mut host, "Plan it for me");
    assert_eq!((host.status().stats["bank"], stored(&shelf)), (2.0, SAVED.to_owned()));
}

#[test]
fn new_game_asks_first_and_replaces_it_only_at_the_first_move() {
    let shelf = shelf_with(SAVED);
    let mut host = sit_down(&shelf);
    for bank in [2.0, 1.0] {
        press(&mut host, "New game");
        assert_eq!((host.status().stats["bank"], stored(&shelf)), (bank, SAVED.to_owned()));
    }
    press(&mut host, "Buy Floor plan");
    assert!(stored(&shelf).contains("1.1.0.000000.10000."));
}

#[test]
fn work_that_cannot_be_read_is_left_as_it_is_and_play_goes_on() {
    let newer = [SAVED.replace(":1,", ":2,"), SAVED.replace("\"1.2.", "\"2.2.")];
    for text in newer.iter().map(String::as_str).chain([&SAVED[..30]]) {
        let shelf = shelf_with(text);
        let mut host = sit_down(&shelf);
        learn(&mut host, "Floor plan");
        assert!(words(&host.ui()).contains("could not be read"));
        assert_eq!((host.status().stats["pinned"], stored(&shelf)), (1.0, text.to_owned()));
    }
}

#[test]
fn with_storage_blocked_a_plan_lasts_for_the_visit() {
    let mut host = sit_down(&Shelf { blocked: true, ..Shelf::default() });
    learn(&mut host, "Floor plan");
    [1.0, 0.0].into_iter().for_each(|scene| host.act(Action::Scene, scene));
    assert_eq!(host.status().stats["pinned"], 1.0);
}

#[test]
fn leaving_holds_a_running_job_but_not_the_desk() {
    let mut host = sit_down(&Shelf::default());
    host.act(Action::Scene, 1.0);
    host.leave();
    press(&mut host, "Plan it for me");
    play_frames(&mut host, 60);
    press(&mut host, "Run the job");
    host.leave();
    play_frames(&mut host, 60);
    assert!(words(&host.ui()).contains("Paused") && host.status().stats["beat"] == 1.0);
}

/// The first bank with every card pinned, and Wren's lane.
fn first_job(lane: &str) -> Shelf {
    let made = format!("1.1.0.000000.22200.aaaa{lane}.x.x.x.x.x.own");
    shelf_with(&format!(r#"{{"version":1,"seed":0,"made":"{made}"}}"#))
}

fn win(host: &mut Table) {
    press(host, "Plan it for me");
    play_frames(host, 60);
    press(host, "Run the job");
    play_frames(host, 5_500);
}

#[test]
fn a_rewind_from_the_next_job_stops_at_its_start() {
    let shelf = first_job("");
    let mut host = sit_down(&shelf);
    win(&mut host);
    press(&mut host, "On to");
    host.act(Action::Seek, 0.0);
    press(&mut host, "Buy Floor plan");
    assert!(stored(&shelf).contains("1.2.450.200000.10000."), "{}", stored(&shelf));
}

#[test]
fn a_rewind_from_a_win_leaves_the_win_saved() {
    let shelf = first_job("");
    let mut host = sit_down(&shelf);
    win(&mut host);
    let won = stored(&shelf);
    host.act(Action::Seek, 0.0);
    press(&mut host, "Play on");
    press(&mut host, "Plan it for me");
    play_frames(&mut host, 60);
    assert_eq!(stored(&shelf), won);
    press(&mut host, "My own game");
    assert_eq!(host.status().stats["bank"], 2.0);
}

#[test]
fn a_win_that_is_watched_again_leads_on_to_a_job_that_is_saved_and_counts() {
    let shelf = first_job("");
    let mut host = sit_down(&shelf);
    win(&mut host);
    host.act(Action::Rewind, 0.0);
    press(&mut host, "Play on");
    play_frames(&mut host, 400);
    press(&mut host, "On to");
    press(&mut host, "Buy Floor plan");
    assert!(stored(&shelf).contains("1.2.450.200000.10000."));
    assert!(!words(&host.ui()).contains("Practice run"));
}

#[test]
fn watching_a_failure_again_forfeits_no_record_but_a_rewind_does() {
    for (look, counts) in [(Action::Review, true), (Action::Rewind, false)] {
        let shelf = first_job("-aqd0-atc0-ate0-gco0");
        let mut host = sit_down(&shelf);
        press(&mut host, "Run the job");
        play_frames(&mut host, 5_500);
        host.act(look, 0.0);
        play_frames(&mut host, 400);
        press(&mut host, "Play on");
        play_frames(&mut host, 400);
        press(&mut host, "Back to the plan");
        win(&mut host);
        assert!(words(&host.ui()).contains("Clean away"));
        assert_eq!(shelf.items.borrow().contains_key("glass-box:toy:progress"), counts);
    }
}

#[test]
fn the_way_in_says_continue_only_when_it_leads_to_saved_work() {
    let continues = |host: &Table| words(&host.ui()).contains("Continue");
    assert!(!continues(&Host::new(venue(&Shelf::default()))));
    assert!(!continues(&Host::new(venue(&shelf_with(&SAVED[..30])))));
    let mut host = Host::new(venue(&shelf_with(SAVED)));
    assert!(continues(&host));
    host.open("v=1&seed=3");
    assert!(!continues(&host));
}

#[test]
fn a_stumped_mastermind_names_the_missing_tool_and_puts_the_playhead_back() {
    let shelf = shelf_with(&SAVED.replace("1.2.450.200000.20000", "1.4.450.222000.22200"));
    let mut host = sit_down(&shelf);
    host.act(Action::Slide(0), 28.0);
    press(&mut host, "Plan it for me");
    play_frames(&mut host, 70);
    let page = words(&host.ui());
    assert!(page.contains("without a drill") && page.contains("preview from 0:07"), "{page}");
}
