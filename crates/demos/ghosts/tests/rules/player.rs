//! The arcade rules for the board, the player and the score.

use crate::support::{board, ghost, leave_food, player, ticks, ticks_alone, tile};
use ghosts::rules::board::{Happening, Phase};
use ghosts::rules::food::{Food, Morsel};
use ghosts::rules::geometry::Heading::{Down, Left, Right, Up};
use ghosts::rules::geometry::{BOARD, TILE, centre};
use ghosts::rules::ghost::Spirit;
use ghosts::rules::levels::Level;
use ghosts::rules::maze::{BONUS, START, Tile};
use ghosts::rules::mind::State;
use ghosts::rules::mind::Tactics::Classic;
use ghosts::rules::routes;
use glam::ivec2;
use playback::Outcome;

#[test]
fn the_board_is_28_by_31_with_240_dots_and_4_pills() {
    let count = |morsel| Tile::all().filter(|&tile| Food::full().at(tile) == Some(morsel)).count();
    assert_eq!((BOARD, count(Morsel::Dot), count(Morsel::Pill)), (ivec2(28, 31), 240, 4));
}

#[test]
fn every_tile_can_be_reached_and_none_is_a_dead_end() {
    assert_eq!(routes::nearest_first(Tile::under(START)).count(), Tile::all().len());
    assert!(Tile::all().all(|tile| tile.exits().count() >= 2));
}

#[test]
fn the_tunnel_wraps_round_and_does_not_slow_the_player() {
    let mut board = board(Classic, 1);
    board.player = player(1, 11, Left);
    ticks_alone(&mut board, 24);
    assert_eq!(board.player.position, centre(ivec2(26, 11)));
}

#[test]
fn a_hedge_stops_the_player_in_the_middle_of_its_tile() {
    let mut walker = player(6, 23, Left);
    (0..60).for_each(|_| walker.advance(95));
    assert_eq!(walker.position, centre(ivec2(4, 23)));
}

#[test]
fn a_turn_is_buffered_until_there_is_an_opening() {
    let mut walker = player(12, 23, Left);
    walker.wish = Down;
    (0..12).for_each(|_| walker.advance(80));
    assert_eq!(walker.heading, Left);
    (0..36).for_each(|_| walker.advance(80));
    assert_eq!((walker.heading, walker.tile()), (Down, tile(9, 26)));
}

#[test]
fn turning_early_cuts_the_corner() {
    let mut walker = player(10, 23, Left);
    walker.wish = Down;
    let ticks = (1..).find(|_| {
        walker.advance(80);
        walker.position == centre(ivec2(9, 25))
    });
    assert_eq!(ticks, Some(21), "three tiles take 24 ticks along the middle of the lane");
}

#[test]
fn a_dot_scores_10_and_costs_a_frame_and_a_pill_scores_50_and_costs_three() {
    for (x, y, score, lost) in [(4, 24, 10, 1), (1, 26, 50, 3)] {
        let mut board = board(Classic, 1);
        board.player = player(x, y, Up);
        ticks_alone(&mut board, 1);
        let eaten_at = board.player.position;
        ticks_alone(&mut board, lost);
        assert_eq!((board.score, board.player.position), (score, eaten_at));
        ticks_alone(&mut board, 1);
        assert_ne!(board.player.position, eaten_at);
    }
}

#[test]
fn ghosts_eaten_on_one_pill_score_200_400_800_1600_and_the_next_pill_starts_again() {
    let mut board = board(Classic, 1);
    let mut points = Vec::new();
    for (pill, spirits) in [(1, &Spirit::ALL[..]), (26, &Spirit::ALL[..1])] {
        board.player = player(pill, 26, Down);
        ticks(&mut board, 1);
        for &spirit in spirits {
            board.ghosts[spirit as usize] = ghost(spirit, State::Flee, pill, 26, Down);
            points.extend(ticks(&mut board, 21).into_iter().filter_map(
                |happening| match happening {
                    Happening::AteGhost(_, points) => Some(points),
                    _ => None,
                },
            ));
        }
    }
    assert_eq!((points, board.score), (vec![200, 400, 800, 1600, 200], 3300));
}

#[test]
fn a_bonus_appears_after_70_and_170_dots_for_9_to_10_seconds() {
    for eaten in [68, 69, 70, 169] {
        let mut board = board(Classic, 1);
        leave_food(&mut board, 244 - eaten);
        board.player = player(4, 29, Left);
        ticks_alone(&mut board, 1);
        assert_eq!((540..=600).contains(&board.bonus_ticks), eaten % 100 == 69, "after {eaten}");
        ticks_alone(&mut board, 600);
        assert_eq!(board.bonus_ticks, 0);
    }
}

#[test]
fn the_bonus_is_worth_its_levels_points() {
    let points: Vec<_> = (1..=14).map(|level| Level(level).bonus_points()).collect();
    assert_eq!(
        points,
        [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000, 5000]
    );
    let mut board = board(Classic, 2);
    (board.bonus_ticks, board.player.position) = (100, BONUS + ivec2(TILE, 0));
    ticks_alone(&mut board, 20);
    assert_eq!((board.score, board.bonus_ticks), (300, 0));
}

#[test]
fn ten_thousand_points_earn_one_more_life_once() {
    let mut board = board(Classic, 1);
    board.score = 9_990;
    ticks_alone(&mut board, 60);
    assert!(board.score > 10_020);
    assert_eq!(board.lives, 4);
}

#[test]
fn three_catches_lose_the_game_and_each_resets_the_cast_but_not_the_dots() {
    let mut board = board(Classic, 1);
    leave_food(&mut board, 200);
    for lives in [2, 1, 0] {
        assert_eq!((board.outcome(), board.player.position), (Outcome::Playing, START));
        board.ghosts[0] = ghost(Spirit::Fox, State::Scatter, 13, 23, Right);
        assert!(ticks(&mut board, 180).contains(&Happening::Caught));
        assert_eq!((board.lives, board.food.left()), (lives, 200));
        board.phase = if lives > 0 { Phase::Playing } else { board.phase };
        board.player.position = START;
    }
    assert_eq!(board.outcome(), Outcome::Lost);
}

#[test]
fn a_ghost_and_the_player_never_pass_through_each_other() {
    for offset in 0..TILE / 10 {
        let mut board = board(Classic, 5);
        board.player = player(21, 23, Left);
        board.player.position.x += offset * 10 - TILE / 2;
        board.ghosts[0] = ghost(Spirit::Fox, State::Scatter, 19, 23, Right);
        assert!(ticks(&mut board, 12).contains(&Happening::Caught), "offset {offset}");
    }
}

#[test]
fn the_last_dot_wins_and_the_next_level_keeps_score_and_lives() {
    let mut board = board(Classic, 1);
    leave_food(&mut board, 1);
    (board.player, board.lives) = (player(23, 29, Right), 2);
    board.next_level();
    assert_eq!(board.level, Level(1), "it must be won first");
    ticks_alone(&mut board, 100);
    assert_eq!(board.outcome(), Outcome::Won);
    board.next_level();
    assert_eq!((board.level, board.score, board.lives, board.food.left()), (Level(2), 10, 2, 244));
}

#[test]
fn speeds_follow_the_level_table() {
    let row = |level| {
        let s = Level(level).speeds();
        [s.player, s.player_in_fright, s.ghost, s.frightened, s.tunnel, s.rush[0], s.rush[1]]
    };
    assert_eq!(row(1), [80, 90, 75, 50, 40, 80, 85]);
    assert_eq!([row(2), row(4)], [[90, 95, 85, 55, 45, 90, 95]; 2]);
    assert_eq!([row(5), row(20)], [[100, 100, 95, 60, 50, 100, 105]; 2]);
    assert_eq!([row(21)[0], row(21)[2], row(999)[4]], [90, 95, 50]);
}
