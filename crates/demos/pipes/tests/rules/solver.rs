use pipes::rules::board::{Board, Cell, Goal, Mount, Role};
use pipes::rules::generator::generate;
use pipes::rules::levels::{LEVELS, SHOWPIECE};
use pipes::rules::piece::{Face, Piece};
use pipes::rules::poses::Poses;
use pipes::solver::{Solver, Verdict, Wits};
use playback::Rng;

use crate::support::{board, plays_out, solve, wins};

/// Counts the winning positions by trying everything, as far as the second.
pub fn count_by_force(board: &mut Board, place: usize) -> usize {
    if place == board.volume() {
        return wins(board).into();
    }
    // Each choice is the place that a piece comes from and the pose that it takes.
    let lenders = board.tray().filter(|_| board.cells[place] == Cell::SOCKET);
    let poses = |from| board.poses(from).iter().map(move |pose| (from, pose));
    let mut choices: Vec<(usize, Piece)> = poses(place).collect();
    for (from, pose) in lenders.flat_map(poses) {
        if choices.iter().all(|choice| choice.1 != pose) {
            choices.push((from, pose));
        }
    }
    let mut count = 0;
    for (from, pose) in choices {
        let before = [place, from].map(|place| board.cells[place].piece);
        board.cells[from].piece = Piece::NONE;
        board.cells[place].piece = pose;
        let agrees = |face: Face| match board.beyond(place, face) {
            Some(next) => {
                next > place || board.cells[next].piece.opens(face.opposite()) == pose.opens(face)
            }
            None => !pose.opens(face),
        };
        if count < 2 && (board.goal == Goal::Lamps || Face::ALL.into_iter().all(agrees)) {
            count += count_by_force(board, place + 1);
        }
        [board.cells[place].piece, board.cells[from].piece] = before;
    }
    count.min(2)
}

/// Checks both the sharp solver and the dull one, and gives the count.
fn check_against_force(board: &Board) -> usize {
    let count = count_by_force(&mut board.clone(), 0);
    for wits in [Wits::SHARP, Wits(false)] {
        let verdict = Solver::new(board, wits).finish(u32::MAX);
        assert_eq!(plays_out(&verdict, board), count > 0, "{board:?}");
        assert_eq!(verdict.solution().is_some(), count > 0);
        if board.goal == Goal::Fill {
            assert_eq!(matches!(verdict, Verdict::Unique(_)), count == 1, "{board:?}");
        }
    }
    count
}

#[test]
fn the_router_agrees_with_brute_force() {
    let (mut rng, mut tally) = (Rng::new(1), [0; 2]);
    while tally[0] + tally[1] < 400 {
        let size = rng.pick([[3, 3, 1], [4, 2, 1], [2, 2, 2]].into_iter()).unwrap();
        let mut board = Board::new(size, Goal::Lamps);
        let (volume, flat) = (board.volume(), board.is_flat());
        for place in 0..volume + 2 {
            let shape = Piece::new(rng.pick([3, 3, 5, 7, 7, 15, 0].into_iter()).unwrap());
            let piece = rng.pick(Poses::of(shape, flat).iter()).unwrap();
            board.cells[place] = match rng.below(8) {
                _ if place >= volume => Cell { piece, ..Cell::SOCKET },
                0 | 1 => Cell::SOCKET,
                2 | 3 => Cell::new(piece, Role::Pipe, Mount::Welded),
                _ => Cell::new(piece, Role::Pipe, Mount::Swivel),
            };
        }
        for (role, bits) in [(Role::Lamp, 1), (Role::Lamp, 1), (Role::Pump, 3)] {
            board.cells[rng.below(volume as u32) as usize] =
                Cell::new(Piece::new(bits), role, Mount::Swivel);
        }
        let choices = |place| {
            if board.cells[place] == Cell::SOCKET { 9 } else { board.poses(place).count().into() }
        };
        if (0..volume).map(choices).product::<u64>() <= 8000 {
            tally[check_against_force(&board).min(1)] += 1;
        }
    }
    assert!(tally.iter().all(|&count| count > 50), "both answers come up: {tally:?}");
}

#[test]
fn the_sieve_agrees_with_brute_force_on_how_many_solutions_there_are() {
    let (mut rng, mut tally) = (Rng::new(2), [0; 3]);
    for round in 0..300 {
        let mut board =
            generate([[3, 2, 2], [2, 2, 2], [4, 3, 1]][round % 3], Goal::Fill, &mut rng);
        let (volume, place) = (board.volume(), rng.below(board.volume() as u32) as usize);
        board.cells[..volume].iter_mut().for_each(|cell| cell.mount = Mount::Swivel);
        let cell = board.cells[place];
        match round % 4 {
            0 => board.cells[place].piece = Piece::new(1 + rng.below(15) as u8),
            1 if cell.role == Role::Pipe => {
                (board.cells[volume].piece, board.cells[place]) = (cell.piece, Cell::SOCKET);
            }
            _ => {}
        }
        tally[check_against_force(&board)] += 1;
    }
    assert!(tally.iter().all(|&count| count > 20), "every answer comes up: {tally:?}");
}

#[test]
fn one_tee_cannot_be_in_two_sockets() {
    let with = |tray| solve(&board(&format!("1.lamps.4x2x1.p2ool8-l1l1-.{tray}")));
    assert_eq!(with("t7t3t5"), Verdict::Impossible);
    assert!(with("t15t7").solution().is_some());
}

#[test]
fn it_says_what_is_missing_and_when_it_does_not_know() {
    assert_eq!(solve(&board("1.lamps.2x1x1.s3l8")), Verdict::NoPump);
    assert_eq!(solve(&board("1.lamps.2x1x1.p2s3")), Verdict::NoLamp);
    // Elbows cannot branch, but only trying every route shows that one arm cannot light two lamps.
    let maze = board(&format!("1.lamps.8x8x8.p2{}k1k1", "s3".repeat(509)));
    assert!(matches!(solve(&maze), Verdict::Unknown | Verdict::Impossible));
    assert_eq!(Solver::new(&board(SHOWPIECE), Wits::SHARP).finish(10), Verdict::Unknown);
}

#[test]
fn foresight_saves_steps() {
    let steps = |wits| {
        let mut solver = Solver::new(&LEVELS[11].board(&mut Rng::new(0)), wits);
        while solver.verdict.is_none() && solver.steps < 100_000 {
            solver.step();
        }
        solver.steps
    };
    assert!(steps(Wits::SHARP) * 2 < steps(Wits(false)));
}

#[test]
fn twelve_levels_go_from_flat_to_four_cubed_and_each_is_proved_solvable() {
    assert_eq!((LEVELS.len(), LEVELS[0].size[2], LEVELS[11].size), (12, 1, [4; 3]));
    for (level, seed) in LEVELS.iter().flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        let board = level.board(&mut Rng::new(seed));
        let verdict = solve(&board);
        assert!(!wins(&board) && plays_out(&verdict, &board), "{}", level.name);
        assert_eq!(matches!(verdict, Verdict::Unique(_)), board.goal == Goal::Fill);
    }
    assert!(plays_out(&solve(&board(SHOWPIECE)), &board(SHOWPIECE)));
}
