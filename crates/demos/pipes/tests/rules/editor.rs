use pipes::rules::board::{Cell, Goal, Mount, Role};
use pipes::rules::moves::Refusal;
use pipes::rules::piece::{Axis, Piece};
use pipes::rules::workshop::Edit;
use pipes::rules::{Command, Dive, Event, Phase};
use pipes::solver::Verdict;
use playback::Game;

use crate::support::{dive, give, turn, wait};

fn put(game: &mut Dive, place: usize, bits: u8, role: Role) {
    give(game, Command::Edit(Edit::Put(place, Cell::new(Piece::new(bits), role, Mount::Swivel))));
}

#[test]
fn the_verdict_follows_each_edit_and_its_undoing() {
    let mut game = dive("editor", "1.lamps.3x1x1.---.draft");
    assert_eq!(game.puzzle.verdict, Verdict::NoPump);
    put(&mut game, 0, 1, Role::Pump);
    assert_eq!(game.puzzle.verdict, Verdict::NoLamp);
    put(&mut game, 2, 1, Role::Lamp);
    put(&mut game, 1, 3, Role::Pipe);
    assert_eq!(game.puzzle.verdict, Verdict::Impossible);
    put(&mut game, 1, 5, Role::Pipe);
    assert!(game.puzzle.verdict.solution().is_some());
    give(&mut game, Command::Undo);
    assert_eq!(game.puzzle.verdict, Verdict::Impossible);
    give(&mut game, Command::Redo);
    give(&mut game, Command::Edit(Edit::Aim(Goal::Fill)));
    assert!(matches!(game.puzzle.verdict, Verdict::Unique(_)));
    assert_eq!(game.made(), "1.fill.3x1x1.q1s5k1");
}

#[test]
fn a_test_leaves_the_draft_alone_and_drafting_takes_no_air() {
    let mut game = dive("editor", "");
    let (draft, air) = (game.made(), game.air);
    wait(&mut game, 100);
    assert_eq!((game.phase, game.air), (Phase::Drafting, air));
    give(&mut game, Command::Restart);
    give(&mut game, turn(1, Axis::Roll));
    assert_eq!((game.tally.moves, &game.made()), (1, &draft));
    give(&mut game, Command::Draft);
    assert_eq!((game.phase, &game.board), (Phase::Drafting, &dive("editor", "").board));
}

#[test]
fn resizing_keeps_what_fits_and_can_be_undone() {
    let mut game = dive("editor", "1.lamps.2x2x1.p2s12l2s9.t5.draft");
    give(&mut game, Command::Edit(Edit::Resize([3, 1, 0])));
    assert_eq!(game.made(), "1.lamps.3x1x1.p2s12-.t5");
    give(&mut game, Command::Undo);
    assert_eq!(game.made(), "1.lamps.2x2x1.p2s12l2s9.t5");
}

#[test]
fn a_shared_board_opens_in_play_and_only_the_editor_edits() {
    assert_eq!(dive("editor", &dive("editor", "").made()).phase, Phase::Playing);
    for command in [Command::Draft, Command::Edit(Edit::Clear)] {
        assert_eq!(give(&mut dive("station", ""), command), [Event::Refused(Refusal::Pointless)]);
    }
}
