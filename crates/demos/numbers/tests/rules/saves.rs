use numbers::rules::{Command, Pond};
use numbers::view::Stillbloom;
use playback::Game;
use stage::host::{Host, Venue};
use stage::ui::Action;

use crate::venue::{Shelf, play_frames, venue, words};
use crate::{POND, give, opened};

fn visit(shelf: &Shelf, today: u64) -> Host<Stillbloom> {
    Host::new(Venue { today, ..venue(shelf) })
}

fn stat(host: &Host<Stillbloom>, name: &str) -> f64 {
    *host.status().stats.get(name).unwrap()
}

fn choose_daily(host: &mut Host<Stillbloom>) {
    host.act(Action::Confirm, 0.0);
    host.act(Action::Scene, 1.0);
}

#[test]
fn version_one_opens_however_it_is_typed() {
    let mut run = opened(POND).unwrap();
    give(&mut run, &[Command::Swap(3, 4), Command::Hint]);
    let text = "1.1.0.1.213-486-75s9.106-115-124-112-115-118.3x4";
    assert_eq!(run.game().made(), text);
    assert_eq!(
        opened(&text.to_uppercase().replace('-', " - ")).unwrap().game().puzzle,
        run.game().puzzle
    );
    let later = opened("1.9.20").unwrap();
    assert_eq!((later.game().level, later.game().stars), (9, 20));
    let negative = opened("1.9.0.0.n12-sn34.101-101-99-103.").unwrap();
    assert_eq!(
        negative.game().puzzle.board.pads.iter().map(|pad| pad.value).collect::<Vec<_>>(),
        [-1, 2, -3, 4]
    );
}

#[test]
fn a_bad_pond_is_refused_with_its_cause() {
    for (text, cause) in [
        (POND.replacen('1', "2", 1), "version"),
        (POND[..20].to_owned(), "cut short"),
        (POND.replace("213", "21"), "differ in length"),
        (POND.replace("213", "2?3"), "pad is damaged"),
        (POND.replace("213-486-75s9", "1234567-1234567"), "2 to 6"),
        (POND.replace("106", "107"), "do not fit"),
        (POND.replace("106-115", "101-120"), "no way"),
        (POND.replace("213-486-75", "123-456-78"), "solved already"),
        (POND.to_owned() + "7x8", "not allowed"),
        ("1.2.7".to_owned(), "stars"),
    ] {
        let error = opened(&text).err().unwrap();
        assert!(error.contains(cause), "{text}: {error}");
    }
    assert!(Pond::check_made(&playback::Setup::new::<Pond>(1), &"1.".repeat(30_000)).is_err());
}

#[test]
fn everyone_has_the_same_daily_pond_and_tomorrow_has_another() {
    let daily = |entropy, today| {
        let mut host =
            Host::<Stillbloom>::new(Venue { entropy, today, ..venue(&Shelf::default()) });
        choose_daily(&mut host);
        host.status().hash
    };
    assert_eq!(daily(1, 20_270_104), daily(2, 20_270_104));
    assert_ne!(daily(1, 20_270_104), daily(1, 20_270_105));

    let mut host = visit(&Shelf::default(), 20_270_104);
    host.open("v=1&scene=daily");
    assert!(words(&host.ui()).contains("4 Jan"));
    host.open("v=1&scene=daily&seed=20261225");
    assert!(words(&host.ui()).contains("25 Dec"));
}

#[test]
fn a_daily_pond_is_kept_for_its_day_and_no_longer() {
    let shelf = Shelf::default();
    let mut host = visit(&shelf, 20_270_104);
    choose_daily(&mut host);
    host.act(Action::Demo(2), 0.0);
    play_frames(&mut host, 3);
    let hinted = |today| {
        let mut host = visit(&shelf, today);
        choose_daily(&mut host);
        host.act(Action::Demo(0), 0.0);
        play_frames(&mut host, 3);
        host.link().contains("made=1.1.0.1.")
    };
    assert_eq!([hinted(20_270_104), hinted(20_270_105)], [true, false]);
}

#[test]
fn the_demonstration_plays_a_later_level_and_a_visitor_starts_from_the_first() {
    let mut host = visit(&Shelf::default(), 1);
    play_frames(&mut host, 900);
    assert_eq!(stat(&host, "level"), 11.0);
    host.act(Action::Confirm, 0.0);
    assert_eq!([stat(&host, "level"), stat(&host, "stars")], [1.0, 0.0]);
    host.act(Action::Tune(2), 12.0);
    assert_eq!(stat(&host, "level"), 12.0);
}

#[test]
fn a_link_from_a_game_in_hand_does_not_play_its_answer() {
    let mut host = visit(&Shelf::default(), 1);
    host.act(Action::Confirm, 0.0);
    let mut friend = visit(&Shelf::default(), 1);
    friend.open(&host.link());
    play_frames(&mut friend, 300);
    assert_eq!([stat(&friend, "level"), stat(&friend, "swaps")], [1.0, 0.0]);
}
