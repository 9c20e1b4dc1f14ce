//! The lab's rules, each by name.

use std::rc::Rc;

use crate::support::{finish, give, run, run_on, setup};
use ai::search::{Cost, DIAGONAL, STRAIGHT};
use glam::{IVec2, ivec2};
use pathfinding_lab::bot::Tour;
use pathfinding_lab::rules::board::{Board, End};
use pathfinding_lab::rules::lane::Tally;
use pathfinding_lab::rules::map::Terrain;
use pathfinding_lab::rules::{Command, Event, Lab};
use playback::{Game, Rng, Run};

/// Nine cells by five of grass, with the ends in the middle of the short sides.
const FIELD: &str = "1.0.2.8.2.9-5b45";
const LARGE: &str = "1.0.0.599.400.600-600b360000";

fn tally(run: &Run<Lab>) -> Tally {
    run.game().lanes[0].tally
}

fn column(from: i32, to: i32, terrain: Terrain) -> Command {
    Command::Paint(ivec2(4, from), ivec2(4, to), terrain)
}

fn finished(scene: &str, seed: u64) -> Vec<(u32, Cost)> {
    let mut run = run(scene, seed);
    finish(&mut run);
    run.game().lanes.iter().map(|lane| (lane.tally.expanded, lane.tally.cost.unwrap())).collect()
}

#[test]
fn a_finished_path_follows_the_brush_within_the_tick() {
    let mut run = run_on("island", FIELD);
    finish(&mut run);
    assert_eq!(tally(&run).cost, Some(8 * STRAIGHT));
    for (command, cost) in [
        (column(0, 4, Terrain::Wood), Some(10 * STRAIGHT)),
        (column(0, 4, Terrain::Water), Some(15 * STRAIGHT)),
        (column(0, 4, Terrain::Wall), None),
        (column(0, 0, Terrain::Grass), Some(4 * STRAIGHT + 4 * DIAGONAL)),
        (Command::Clear, Some(8 * STRAIGHT)),
    ] {
        give(&mut run, &[command]);
        assert_eq!((tally(&run).done, tally(&run).cost), (true, cost), "{command:?}");
    }
}

#[test]
fn a_wall_never_covers_an_end_and_an_end_never_enters_a_wall() {
    let mut run = run_on("island", FIELD);
    give(&mut run, &[Command::Paint(ivec2(-9, 2), ivec2(99, 2), Terrain::Wall)]);
    give(&mut run, &[Command::Move(End::Goal, ivec2(4, 2)), Command::Move(End::Start, IVec2::MIN)]);
    assert_eq!(run.game().made(), "1.0.0.8.2.9-5b19a7b19");
}

#[test]
fn a_step_expands_one_cell_and_holds_until_run() {
    let mut run = run("race", 1);
    for steps in 1..=3 {
        give(&mut run, &[Command::Step]);
        give(&mut run, &[]);
        assert!(run.game().lanes.iter().all(|lane| lane.tally.expanded == steps));
    }
    give(&mut run, &[column(0, 0, Terrain::Water)]);
    assert_eq!(tally(&run).expanded, 3, "an edit keeps the search where it was");
    give(&mut run, &[Command::Run]);
    assert_eq!(tally(&run).expanded, 4);
    finish(&mut run);
    give(&mut run, &[Command::Step]);
    assert_eq!(tally(&run).expanded, 1);
}

#[test]
fn the_pace_is_in_cells_a_second() {
    let mut run = run("island", 1);
    run.tune("pace", 25.0).unwrap();
    (0..120).for_each(|_| give(&mut run, &[]));
    assert_eq!(tally(&run).expanded, 50);
}

#[test]
fn parameters_change_the_search_while_it_runs() {
    let mut run = run_on("island", "1.0.0.8.4.9-5b45");
    let mut tuned = |name, value| {
        run.tune(name, value).unwrap();
        finish(&mut run);
        (tally(&run).expanded, tally(&run).cost.unwrap())
    };
    let diagonally = 4 * STRAIGHT + 4 * DIAGONAL;
    assert_eq!(tuned("search", 1.0), (45, diagonally));
    assert_eq!(tuned("search", 4.0).1, diagonally);
    assert_eq!(tuned("search", 3.0), (9, diagonally));
    assert_eq!(tuned("diagonals", 0.0), (13, 12 * STRAIGHT));
}

#[test]
fn a_heavier_estimate_expands_fewer_cells() {
    let mut run = run("island", 7);
    finish(&mut run);
    let plain = tally(&run);
    run.tune("weight", 200.0).unwrap();
    give(&mut run, &[]);
    assert!(tally(&run).done && tally(&run).expanded < plain.expanded);
}

#[test]
fn in_every_race_a_star_matches_dijkstra_with_fewer_cells() {
    for seed in 0..40 {
        let [breadth, dijkstra, greedy, a_star] = finished("race", seed)[..] else { panic!() };
        assert!(a_star.1 == dijkstra.1 && a_star.0 < dijkstra.0);
        assert!(breadth.1 >= a_star.1 && greedy.1 >= a_star.1);
    }
}

#[test]
fn the_trap_makes_greedy_search_pay_half_as_much_again() {
    let [(_, greedy), (_, a_star)] = finished("trap", 0)[..] else { panic!() };
    assert!(2 * greedy > 3 * a_star);
}

#[test]
fn subgoals_match_a_star_with_far_fewer_expansions() {
    for seed in 0..40 {
        let [a_star, subgoals] = finished("subgoals", seed)[..] else { panic!() };
        assert!(subgoals.1 == a_star.1 && 2 * subgoals.0 < a_star.0, "seed {seed}");
    }
}

#[test]
fn the_tour_paints_and_moves_both_ends_and_ends_each_lap_with_a_path() {
    for (seed, scene) in (0..).zip(Lab::SCENES) {
        let mut run = run(scene.name, seed);
        let (first, mut strokes) = (run.game().board.clone(), 0);
        for _ in 0..8 {
            for _ in 0..Tour::lap(run.game()) {
                run.autoplay(1);
                strokes += run.events().iter().filter(|e| matches!(e, Event::Painted(..))).count();
            }
            assert!(run.game().lanes.iter().all(|lane| lane.tally.cost.is_some()), "{scene:?}");
        }
        let board = &run.game().board;
        assert!(strokes > 30 && board.start != first.start && board.goal != first.goal);
    }
}

#[test]
fn a_painted_board_travels_in_a_link_and_an_untouched_one_does_not() {
    let mut sender = run("island", 3);
    finish(&mut sender);
    assert_eq!(sender.game().made(), "");
    sender.autoplay(700);
    finish(&mut sender);
    let mut receiver = run_on("island", &sender.game().made());
    finish(&mut receiver);
    assert_eq!((receiver.game().made(), tally(&receiver)), (sender.game().made(), tally(&sender)));
}

#[test]
fn a_version_1_board_always_opens() {
    let board = Board::from_text("1.0.1.2.0.3-2adbi2b").unwrap();
    assert_eq!((board.start, board.goal), (ivec2(0, 1), ivec2(2, 0)));
    assert_eq!(board.grid().costs(), [0, 3, 1, 8, 8, 1]);
}

#[test]
fn a_mangled_board_is_refused_with_the_reason() {
    for (made, reason) in [
        ("2.0.0.0.0.1-1b", "format"),
        ("1.0.0.x.0.1-1b", "no goal"),
        ("1.0.0.0.0", "no map"),
        ("1.0.0.0.1.1-1b", "outside"),
        ("1.0.0.0.0.2-2b3", "cut short"),
        ("1.0.0.0.0.5000-1b5000", "4096"),
        ("1.0.0.0.0.1-1z", "not wall"),
    ] {
        let error = setup("island", 0).set_made::<Lab>(made).unwrap_err().to_string();
        assert!(error.contains(reason), "{made}: {error}");
    }
}

#[test]
fn a_large_map_has_one_lane_cannot_be_painted_and_is_shared_by_keyframes() {
    let mut run = run_on("race", LARGE);
    let map = run.game().board.map.clone();
    run.tune("search", 1.0).unwrap();
    give(&mut run, &[column(0, 9, Terrain::Wall), Command::Clear]);
    give(&mut run, &[Command::Move(End::Goal, ivec2(300, 500))]);
    (0..100).for_each(|_| give(&mut run, &[]));
    let (hash, lab) = (run.hash(), run.game());
    assert!(lab.lanes.len() == 1 && lab.board.goal == ivec2(300, 500) && !lab.is_done());
    assert!(lab.heap_bytes() < 1_000 && run.recorded_bytes() < 10_000);
    run.seek(40);
    run.seek(102);
    assert!(run.hash() == hash && Rc::ptr_eq(&map, &run.game().board.map));
}

#[test]
fn random_commands_never_panic_and_rewind_exactly() {
    let boards = ["", "", "", "", FIELD, "1.0.0.0.0.1-1a", "1.0.0.69.0.70-1b70"];
    for (seed, made) in (0..).zip(boards) {
        let mut setup = setup(Lab::SCENES[seed as usize % 4].name, seed);
        setup.set_made::<Lab>(made).unwrap();
        let (mut run, mut rng, mut hashes) = (Run::<Lab>::new(setup), Rng::new(seed), Vec::new());
        for tick in 0..600 {
            let mut cell = || match rng.below(20) {
                0 => ivec2(i32::MAX, i32::MIN),
                _ => ivec2(rng.below(44) as i32, rng.below(44) as i32) - 4,
            };
            let (from, to) = (cell(), cell());
            let paints = Terrain::ALL.map(|terrain| Command::Paint(from, to, terrain));
            let moves = [Command::Move(End::Start, to), Command::Move(End::Goal, to)];
            let all =
                [&paints[..], &moves, &[Command::Step, Command::Run, Command::Clear]].concat();
            let param = &Lab::PARAMS[rng.below(Lab::PARAMS.len() as u32) as usize];
            hashes.push(run.hash());
            match all.get(rng.below(30) as usize) {
                Some(&command) => give(&mut run, &[command]),
                None if tick % 9 == 0 => {
                    run.tune(param.name, rng.between(param.min, param.max).into()).unwrap();
                    run.autoplay(1);
                }
                None => give(&mut run, &[]),
            }
        }
        for tick in (0..600).rev().step_by(23) {
            run.seek(tick);
            assert_eq!(run.hash(), hashes[tick as usize], "seed {seed}, tick {tick}");
        }
    }
}
