use pipes::rules::board::{Goal, Role};
use pipes::rules::generator::generate;
use pipes::solver::{Method, Solver, Verdict, Wits};
use playback::Rng;

use crate::solver::count_by_force;
use crate::support::{plays_out, solve, wins};

#[test]
fn every_size_up_to_eight_cubed_starts_unsolved_and_can_be_solved() {
    let (mut rng, sides) = (Rng::new(3), [1, 2, 3, 5, 8]);
    for size in sides.iter().flat_map(|&x| sides.map(|y| sides.map(|z| [x, y, z]))).flatten() {
        for goal in [Goal::Lamps, Goal::Fill] {
            let board = generate(size, goal, &mut rng);
            assert!(!wins(&board) && plays_out(&solve(&board), &board), "{size:?} {goal:?}");
            assert!(board.size() == size || size.iter().sum::<u8>() <= 4);
        }
    }
}

#[test]
fn a_board_to_fill_has_exactly_one_solution_by_brute_force() {
    let mut rng = Rng::new(4);
    for size in [[5, 5, 1], [3, 3, 2], [2, 2, 4]].repeat(12) {
        assert_eq!(count_by_force(&mut generate(size, Goal::Fill, &mut rng), 0), 1);
    }
}

#[test]
fn the_largest_board_to_fill_uses_every_cell_and_needs_no_guess() {
    let board = generate([8; 3], Goal::Fill, &mut Rng::new(5));
    assert_eq!(
        (board.find(|cell| !cell.is_empty()).count(), board.all(Role::Pump).count()),
        (512, 1)
    );
    let mut solver = Solver::new(&board, Wits::SHARP);
    while solver.verdict.is_none() {
        solver.step();
    }
    assert!(matches!(solver.verdict, Some(Verdict::Unique(_))));
    assert!(matches!(solver.method, Method::Sieve(sieve) if sieve.guesses == 0));
}
