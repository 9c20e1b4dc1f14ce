use pipes::rules::board::{Cell, Goal, Mount, Role};
use pipes::rules::moves::{Move, Refusal};
use pipes::rules::piece::{Axis, Piece, Turn};
use pipes::rules::tuning::AIR_A_HINT;
use pipes::rules::workshop::Edit;
use pipes::rules::{Command, Dive, Event, Mode, Phase, blueprint};
use playback::{Game, Order, Outcome, Rng, Run, Seat};

use crate::support::{dive, give, setup, turn, wait};

/// A pump, a welded pipe, a straight, a socket and a lamp. Places 5 and 6 are the tray.
const LINE: &str = "1.lamps.5x1x1.p2w10s5ol8.t3t10";

fn carry(from: usize, to: usize) -> Command {
    Command::Move(Move::Carry(from, to))
}

#[test]
fn a_piece_from_the_tray_drops_into_a_socket_and_changes_places_with_what_was_there() {
    let mut game = dive("station", LINE);
    give(&mut game, carry(5, 3));
    give(&mut game, carry(6, 3));
    assert_eq!([3, 5, 6].map(|place| game.board.cells[place].piece.bits()), [10, 0, 3]);
}

#[test]
fn a_refused_move_says_why_and_costs_nothing() {
    let mut game = dive("station", LINE);
    give(&mut game, Command::Move(Move::Lock(6)));
    wait(&mut game, 60);
    let before = game.board.clone();
    for (command, why) in [
        (turn(1, Axis::Roll), Refusal::Welded),
        (turn(3, Axis::Roll), Refusal::Empty),
        (turn(99, Axis::Roll), Refusal::Empty),
        (turn(2, Axis::Tilt), Refusal::Flat),
        (turn(6, Axis::Roll), Refusal::Locked),
        (carry(5, 6), Refusal::Locked),
        (carry(2, 3), Refusal::NoSocket),
        (carry(5, 2), Refusal::NoSocket),
        (Command::Redo, Refusal::Pointless),
        (Command::Next, Refusal::Pointless),
    ] {
        assert_eq!(give(&mut game, command), [Event::Refused(why)]);
    }
    assert_eq!((game.board, game.tally.moves), (before, 0));
}

#[test]
fn undo_and_redo_retrace_turns_carries_and_locks() {
    let mut game = dive("station", LINE);
    let mut boards = vec![game.board.clone()];
    for command in [carry(5, 3), turn(3, Axis::Roll), carry(6, 3), Command::Move(Move::Lock(3))] {
        give(&mut game, command);
        boards.push(game.board.clone());
    }
    for (command, indices) in [(Command::Undo, [3, 2, 1, 0]), (Command::Redo, [1, 2, 3, 4])] {
        for index in indices {
            give(&mut game, command);
            assert_eq!(game.board, boards[index]);
        }
    }
    give(&mut game, Command::Undo);
    give(&mut game, turn(6, Axis::Roll));
    assert!(!game.moves.can_travel(false), "a new move forgets what was undone");
}

#[test]
fn a_hint_costs_air_once_and_a_star() {
    let mut game = dive("station", LINE);
    let air = game.air;
    give(&mut game, Command::Hint);
    give(&mut game, Command::Hint);
    assert_eq!((game.hint, game.tally.hints, game.air), (Some(2), 1, air - AIR_A_HINT - 2));
    give(&mut game, turn(2, Axis::Roll));
    assert_eq!(game.hint, None);
    give(&mut game, carry(6, 3));
    wait(&mut game, 200);
    assert_eq!(game.stars(), [true, false, true]);
}

fn any_command(rng: &mut Rng, places: usize) -> Command {
    let [place, other] = [(); 2].map(|()| rng.below(places as u32 + 2) as usize);
    let (small, axis) = (rng.below(256) as u8, Axis::ALL[rng.below(3) as usize]);
    let role = [Role::Pipe, Role::Pump, Role::Lamp][rng.below(3) as usize];
    let mount = [Mount::Welded, Mount::Swivel, Mount::Socket][rng.below(3) as usize];
    let edits = [Edit::Scramble, Edit::Generate, Edit::Aim(Goal::Fill), Edit::Aim(Goal::Lamps)];
    match rng.below(40) {
        0..10 => Command::Move(Move::Turn(place, Turn { axis, quarters: small })),
        10..18 => carry(place, places - 1 - other % 6),
        18..24 => carry(places - 1 - other % 6, place),
        24..27 => Command::Move(Move::Lock(place)),
        27..31 => Command::Edit(Edit::Put(place, Cell::new(Piece::new(small), role, mount))),
        31 => Command::Edit(Edit::Resize([small % 4, small / 4 % 4, small / 16 % 4])),
        32 => Command::Edit(edits[usize::from(small % 4)]),
        33..36 => [Command::Undo, Command::Undo, Command::Redo][usize::from(small % 3)],
        _ => {
            [Command::Hint, Command::Restart, Command::Next, Command::Draft][usize::from(small % 4)]
        }
    }
}

#[test]
fn hints_alone_lead_home_from_any_mess() {
    for seed in 0..24 {
        let mut start = setup("station", "", seed);
        start.params.set("level", (1 + seed % 12) as f64).unwrap();
        let (mut game, mut rng) = (Dive::new(&start), Rng::new(seed));
        for _ in 0..400 {
            let command = any_command(&mut rng, game.board.cells.len());
            if matches!(command, Command::Move(_)) {
                give(&mut game, command);
            }
        }
        for _ in 0..200 {
            give(&mut game, Command::Hint);
            game.hinted_move().map(|step| give(&mut game, Command::Move(step)));
        }
        assert!(matches!(game.phase, Phase::Filling | Phase::Blazing(_)), "seed {seed}");
    }
}

#[test]
fn random_commands_never_panic_and_every_draft_can_be_read_back() {
    for (seed, scene) in (0..).zip(Dive::SCENES.repeat(3)) {
        let (mut game, mut rng) = (Dive::new(&setup(scene.name, "", seed)), Rng::new(seed));
        for _ in 0..1500 {
            let command = any_command(&mut rng, game.board.cells.len());
            give(&mut game, command);
            if game.phase == Phase::Drafting {
                let (read, volume) =
                    (blueprint::read(&game.made()).unwrap().0, game.board.volume());
                assert_eq!(read.cells[..volume], game.board.cells[..volume]);
            }
        }
    }
}

#[test]
fn the_bot_wins_the_whole_station_room_after_room() {
    let mut run = Run::<Dive>::new(setup("station", "", 7));
    for room in 0..12 {
        assert_eq!((run.game().mode, run.autoplay(6000)), (Mode::Station(room), Outcome::Won));
        assert_eq!(run.game().rating(), 3);
        run.advance(&[Seat(0)], &[Order { seat: Seat(0), command: Command::Next }]);
    }
    assert_eq!(run.game().outcome(), Outcome::Won, "nothing follows the last room");
}

#[test]
fn a_diver_who_does_nothing_drowns_and_can_try_again() {
    let mut game = dive("station", LINE);
    let air = game.air;
    assert!(!wait(&mut game, air - 1).contains(&Event::Drowned));
    assert_eq!((wait(&mut game, 1), game.outcome()), (vec![Event::Drowned], Outcome::Lost));
    give(&mut game, Command::Restart);
    assert_eq!((game.outcome(), game.air), (Outcome::Playing, air - 1));
}
