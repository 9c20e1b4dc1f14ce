use std::collections::BTreeSet;

use ai::deepening::{Limits, Puzzle, Verdict};
use numbers::rules::board::Board;
use numbers::rules::levels::{DAILY, LEVELS, Level};
use numbers::rules::seams::Seams;
use playback::Rng;

/// The fewest swaps, by trying everything breadth first with no estimate and no pruning.
fn fewest(start: &Board) -> usize {
    let (mut seen, mut edge) = (BTreeSet::new(), vec![start.clone()]);
    for swaps in 0.. {
        if edge.iter().any(Board::is_solved) {
            return swaps;
        }
        let after = |board: &Board| {
            let after = |swap| {
                let mut board = board.clone();
                board.swap(swap);
                board
            };
            board.swaps().into_iter().map(after).collect::<Vec<_>>()
        };
        let is_new =
            |board: &Board| seen.insert(board.pads.iter().map(|pad| pad.value).collect::<Vec<_>>());
        edge = edge.iter().flat_map(after).filter(is_new).collect();
    }
    unreachable!()
}

#[test]
fn par_is_the_fewest_swaps_that_any_search_can_find() {
    for seed in 0..12 {
        for number in [1, 2, 3, 5, 7, 9] {
            let level = Level::numbered(number);
            assert_eq!(
                fewest(&level.deal(&mut Rng::new(seed))),
                usize::from(level.par),
                "level {number}, seed {seed}"
            );
        }
    }
}

#[test]
fn every_level_deals_a_board_of_its_shape_that_its_par_solves() {
    for level in LEVELS.iter().chain([&DAILY, &Level::numbered(25), &Level::numbered(9_999)]) {
        for seed in 0..4 {
            let mut board = level.deal(&mut Rng::new(seed));
            assert_eq!([board.width, board.height()], level.size);
            assert_eq!(
                board.pads.iter().filter(|pad| pad.stone).count(),
                usize::from(level.stones)
            );
            assert_eq!(Seams::new(&board, true).estimate(), u32::from(level.par - level.detours));
            let line = Seams::new(&board, true).search(Limits::default()).1.unwrap();
            assert_eq!(line.len(), usize::from(level.par));
            line.into_iter().for_each(|swap| board.swap(swap));
            assert!(board.is_solved());
        }
    }
}

#[test]
fn the_mended_estimate_equals_a_fresh_one_and_falls_by_at_most_one_a_swap() {
    let mut rng = Rng::new(1);
    let mut board = LEVELS[23].deal(&mut rng);
    let mut seams = Seams::new(&board, true);
    for _ in 0..2_000 {
        let (which, before) = (rng.below(seams.moves().into()) as u8, seams.estimate());
        seams.play(which);
        board.swap(seams.swap(which));
        assert_eq!(seams.estimate(), Seams::new(&board, true).estimate());
        assert!(seams.estimate().abs_diff(before) <= 1);
        assert_eq!(seams.estimate() == 0, board.is_solved());
    }
}

#[test]
fn the_estimate_and_the_pruning_each_save_work_and_change_no_par() {
    let board = LEVELS[7].deal(&mut Rng::new(2));
    let [best, unpruned, blind] = [(true, 100), (false, 100), (true, 0)].map(|(pruned, trust)| {
        let (report, line) =
            Seams::new(&board, pruned).search(Limits { trust, ..Limits::default() });
        assert_eq!(line.unwrap().len(), 4);
        report.positions()
    });
    assert!(best < unpruned && best * 10 < blind, "{best}, {unpruned}, {blind}");
}

#[test]
fn a_search_says_whether_it_ran_out_of_swaps_or_of_patience() {
    let board = LEVELS[13].deal(&mut Rng::new(3));
    let verdict = |moves, positions| {
        Seams::new(&board, true).search(Limits { moves, positions, trust: 100 }).0.verdict
    };
    assert_eq!(
        [verdict(5, 1_000_000), verdict(6, 5), verdict(0, 5_000)],
        [Verdict::Impossible, Verdict::Unknown, Verdict::Impossible]
    );
}
