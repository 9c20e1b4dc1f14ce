//! The arcade rules for ghosts: movement, personalities, waves, fright, the house and the rush.

use std::collections::BTreeSet;

use crate::support::{
    begin_hunt, board, ghost, leave_food, player, ticks, ticks_alone, tile, tuning,
};
use ghosts::rules::aim::{Aim, aim, best_exit};
use ghosts::rules::board::{Board, Phase};
use ghosts::rules::classic::chase_target;
use ghosts::rules::geometry::Heading::{self, Down, Left, Right, Up};
use ghosts::rules::ghost::Ghost;
use ghosts::rules::ghost::Spirit::{self, Fox, Hare, Owl, Stag};
use ghosts::rules::house::House;
use ghosts::rules::levels::Level;
use ghosts::rules::mind::State;
use ghosts::rules::mind::Tactics::Classic;
use ghosts::rules::waves::Waves;
use glam::{IVec2, ivec2};

/// The target of a ghost at (4, 8), with the Fox at (9, 20) and the player at (12, 23).
fn target(spirit: Spirit, facing: Heading) -> IVec2 {
    let fox = ghost(Fox, State::Chase, 9, 20, Down);
    chase_target(&ghost(spirit, State::Chase, 4, 8, Down), &fox, &player(12, 23, facing))
}

#[test]
fn the_first_ghost_aims_at_the_player() {
    assert_eq!([target(Fox, Left), target(Fox, Up)], [ivec2(12, 23); 2]);
}

#[test]
fn the_second_ghost_aims_four_tiles_ahead() {
    assert_eq!([target(Hare, Left), target(Hare, Down)], [ivec2(8, 23), ivec2(12, 27)]);
}

#[test]
fn the_third_ghost_doubles_the_vector_from_the_first_to_two_tiles_ahead() {
    assert_eq!(target(Owl, Right), ivec2(19, 26));
}

#[test]
fn ahead_also_shifts_left_when_the_player_faces_up() {
    assert_eq!([target(Hare, Up), target(Owl, Up)], [ivec2(8, 19), ivec2(11, 22)]);
}

#[test]
fn the_fourth_ghost_aims_at_the_player_from_eight_tiles_and_at_its_corner_from_nearer() {
    let target = |x| {
        let stag = ghost(Stag, State::Chase, x, 23, Right);
        chase_target(&stag, &stag, &player(12, 23, Left))
    };
    assert_eq!([target(4), target(5)], [ivec2(12, 23), Stag.corner()]);
}

#[test]
fn a_ghost_takes_the_exit_nearest_its_target_in_a_straight_line_and_ties_go_up_left_down_right() {
    let exit = |(x, y), facing, (player_x, player_y)| {
        let mut board = board(Classic, 1);
        board.player = player(player_x, player_y, Left);
        best_exit(&board, &ghost(Fox, State::Chase, x, y, facing), (facing, tile(x, y)), &tuning())
            .0
    };
    assert_eq!(exit((4, 8), Right, (4, 20)), Down);
    assert_eq!(exit((6, 14), Right, (1, 14)), Up, "up beats down, and it may not turn back");
    assert_eq!(exit((9, 23), Up, (9, 20)), Left, "left beats right");
    assert_eq!(exit((6, 14), Down, (3, 17)), Left, "left beats down");
    assert_eq!(exit((6, 14), Down, (9, 17)), Down, "down beats right");
}

#[test]
fn waves_follow_the_timetable_and_then_chase_for_good() {
    let lengths = |level| {
        let (mut waves, mut since) = (Waves::default(), 0);
        let changes = (1..100_000).filter(|_| waves.advance(Level(level)));
        let lengths: Vec<_> =
            changes.map(|tick| tick - std::mem::replace(&mut since, tick)).collect();
        assert!(waves.chasing());
        lengths
    };
    assert_eq!(lengths(1), [420, 1200, 420, 1200, 300, 1200, 300]);
    assert_eq!(lengths(4), [420, 1200, 420, 1200, 300, 61_980, 1]);
    assert_eq!(lengths(5), [300, 1200, 300, 1200, 300, 62_220, 1]);
}

#[test]
fn the_timetable_stops_during_fright_and_resets_on_death() {
    let mut board = board(Classic, 1);
    ticks_alone(&mut board, 100);
    board.waves.fright = 50;
    ticks_alone(&mut board, 60);
    assert_eq!(board.waves.remaining(board.level), Some(310));
    board.ghosts[0] = ghost(Fox, State::Scatter, 4, 23, Left);
    ticks(&mut board, 100);
    assert_eq!((board.lives, board.waves.remaining(board.level)), (2, Some(420)));
}

#[test]
fn ghosts_reverse_when_the_mode_changes_and_not_when_fright_ends() {
    let mut board = board(Classic, 1);
    let mut reversals = Vec::new();
    for tick in 1..=900 {
        board.ghosts[0] = ghost(Fox, board.ghosts[0].state(), 7, 1, Right);
        board.ghosts[1..].copy_from_slice(&Spirit::ALL.map(Ghost::new)[1..]);
        if tick == 500 {
            board.player = player(1, 26, Down);
        }
        ticks(&mut board, 1);
        reversals.extend((board.ghosts[0].stride().unwrap().heading == Left).then_some(tick));
    }
    assert_eq!((reversals, board.waves.fright), (vec![420, 500], 0));
}

#[test]
fn fright_lasts_its_levels_seconds_and_ghosts_still_reverse_when_that_is_none() {
    let seconds: Vec<_> = (1..=20).map(|level| Level(level).fright() / 60).collect();
    assert_eq!(seconds, [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0]);
    let mut board = board(Classic, 17);
    (board.player, board.ghosts[0]) =
        (player(1, 26, Down), ghost(Fox, State::Scatter, 7, 1, Right));
    ticks(&mut board, 1);
    assert_eq!(
        (board.ghosts[0].stride().unwrap().heading, board.ghosts[0].state()),
        (Left, State::Scatter)
    );
}

#[test]
fn frightened_ghosts_turn_at_random_but_never_back() {
    let turn = |seed| {
        let mut board = Board::new(Classic, Level(1), seed);
        (board.phase, board.waves.fright) = (Phase::Playing, 100);
        board.ghosts[0] = ghost(Fox, State::Flee, 6, 14, Down);
        ticks(&mut board, 1);
        board.ghosts[0].stride().unwrap().heading as usize
    };
    assert_eq!(
        (0..40).map(turn).collect::<BTreeSet<_>>(),
        [Left, Down, Right].map(|h| h as usize).into()
    );
}

#[test]
fn ghosts_slow_in_the_tunnel_and_in_fright() {
    let speed =
        |state, x, y| board(Classic, 1).ghost_speed(&ghost(Hare, state, x, y, Left), &tuning());
    assert_eq!(
        [speed(State::Chase, 7, 1), speed(State::Flee, 7, 1), speed(State::Chase, 2, 11)],
        [75, 50, 40]
    );
}

#[test]
fn an_eaten_ghost_goes_home_harmless_and_comes_out_unafraid() {
    let mut board = board(Classic, 1);
    (board.player, board.waves.fright) = (player(4, 29, Left), 5_000);
    board.ghosts[0] = ghost(Fox, State::Flee, 4, 29, Down);
    let mut states = vec![State::Flee];
    while states.last() != Some(&State::Scatter) {
        ticks(&mut board, 1);
        states.push(board.ghosts[0].state());
        assert!(states.len() < 1_000);
    }
    states.dedup();
    assert_eq!(states, [State::Flee, State::Return, State::Home, State::Leave, State::Scatter]);
    assert_eq!(board.lives, 3);
}

/// After how many dots, eaten ten ticks apart, each of the three ghosts leaves the house.
fn dots_to_leave(level: u32, after_death: bool) -> [u32; 3] {
    [1, 2, 3].map(|ghost| {
        let mut house = House::new(after_death);
        let released = |_: &u32| {
            (0..10).for_each(|_| house.advance(Level(level)));
            let released = house.has_released(ghost);
            house.count_dot();
            released
        };
        (0..).find(released).unwrap()
    })
}

#[test]
fn ghosts_leave_the_house_after_their_own_counts_of_dots() {
    assert_eq!(
        [1, 2, 3].map(|level| dots_to_leave(level, false)),
        [[0, 30, 90], [0, 0, 50], [0, 0, 0]]
    );
}

#[test]
fn after_a_death_they_leave_at_7_17_and_32_dots() {
    assert_eq!([1, 9].map(|level| dots_to_leave(level, true)), [[7, 17, 32]; 2]);
}

#[test]
fn four_seconds_without_a_dot_release_the_next_ghost_and_three_from_level_5() {
    let wait = |level, ghost| {
        let mut house = House::new(true);
        (1..).find(|_| {
            house.advance(Level(level));
            house.has_released(ghost)
        })
    };
    assert_eq!([wait(4, 1), wait(4, 2), wait(5, 1)], [Some(240), Some(480), Some(180)]);
}

#[test]
fn the_first_ghost_rushes_in_two_stages_and_then_chases_during_scatter() {
    let starts =
        [1, 2, 3, 5, 6, 8, 9, 11, 12, 14, 15, 18, 19].map(|level| Level(level).rush_dots());
    assert_eq!(starts, [20, 30, 40, 40, 50, 50, 60, 60, 80, 80, 100, 100, 120]);
    for (left, speed, state) in
        [(21, 75, State::Scatter), (20, 80, State::Chase), (10, 85, State::Chase)]
    {
        let mut board = board(Classic, 1);
        leave_food(&mut board, left);
        board.ghosts[1] = ghost(Hare, State::Scatter, 7, 1, Left);
        ticks(&mut board, 1);
        assert_eq!(
            (board.ghost_speed(&board.ghosts[0], &tuning()), board.ghosts[0].state()),
            (speed, state)
        );
        assert_eq!(aim(&board, &board.ghosts[1]), Aim::Line(Hare.corner()));
    }
}

#[test]
fn classic_ghosts_chase_as_soon_as_the_hunt_begins_and_take_no_posts() {
    let mut board = board(Classic, 1);
    begin_hunt(&mut board);
    ticks(&mut board, 1);
    assert_eq!((board.ghosts[0].state(), board.ghosts[0].post), (State::Chase, None));
}
