//! The ghosts that surround the player.

use crate::support::{begin_hunt, board, ghost, player, run, ticks, tile, tuning};
use ghosts::rules::aim::{Aim, aim, best_exit, forecast};
use ghosts::rules::board::{Board, Phase};
use ghosts::rules::escape::escapes;
use ghosts::rules::geometry::Heading::{Down, Left, Right, Up};
use ghosts::rules::ghost::Ghost;
use ghosts::rules::ghost::Spirit::{Fox, Hare, Owl};
use ghosts::rules::maze::Tile;
use ghosts::rules::mind::State;
use ghosts::rules::mind::Tactics::Surround;
use ghosts::rules::pack;
use ghosts::rules::routes::{self, Goal};
use ghosts::rules::tuning::Tuning;

/// Every moment of the chase in a few of the bot's games.
fn moments() -> impl Iterator<Item = Board> {
    let games = (0..3).flat_map(|seed| {
        let mut run = run("surround", seed);
        (0..3_000).map(move |_| {
            run.advance(&[], &[]);
            run.game().boards[0].clone()
        })
    });
    games.filter(|board| board.phase == Phase::Playing)
}

#[test]
fn junctions_are_the_cells_with_more_than_two_exits() {
    let [lane, corner, fork, crossing] = [tile(7, 1), tile(4, 1), tile(9, 1), tile(6, 14)];
    assert_eq!([lane, corner, fork, crossing].map(|tile| tile.exits().count()), [2, 2, 3, 4]);
    assert_eq!([lane, corner, fork, crossing].map(Tile::is_junction), [false, false, true, true]);
}

#[test]
fn posts_are_the_junctions_nearest_the_player_by_path() {
    let tuning = Tuning { lead: 0, ..tuning() };
    for here in Tile::all() {
        let posts = pack::posts(&player(here.cell().x, here.cell().y, Left), &tuning);
        let furthest = posts.iter().map(|post| routes::steps(here, post.tile)).max().unwrap();
        assert!(posts.len() == 4 && posts.iter().all(|post| post.tile.is_junction()));
        let nearer =
            Tile::all().filter(|&tile| tile.is_junction() && routes::steps(here, tile) < furthest);
        assert!(nearer.into_iter().all(|tile| posts.iter().any(|post| post.tile == tile)));
    }
    // (12, 8) is nearer in a straight line, but not along the lanes.
    assert_eq!(pack::posts(&player(12, 4, Up), &tuning)[0].tile, tile(9, 1));
}

#[test]
fn nearest_is_measured_from_up_to_four_tiles_ahead_of_the_player() {
    assert_eq!(pack::focus(&player(12, 23, Left), &tuning()), tile(8, 23));
    assert_eq!(pack::focus(&player(6, 23, Left), &tuning()), tile(4, 23), "a hedge ends the lane");
}

#[test]
fn each_ghost_takes_the_nearest_post_that_no_nearer_ghost_has() {
    let mut flanking = 0;
    for mut board in moments() {
        pack::assign_posts(&mut board.ghosts, &board.player, &tuning());
        let steps = |ghost: &Ghost, post| {
            let stride = ghost.stride().unwrap();
            routes::ghost_steps(stride.next, stride.heading, post)
        };
        for ghost in board.ghosts.iter().filter(|ghost| ghost.state() == State::Flank) {
            flanking += 1;
            let mine = steps(ghost, ghost.post.expect("there are as many posts as ghosts"));
            for post in pack::posts(&board.player, &tuning())
                .into_iter()
                .filter(|&post| steps(ghost, post) < mine)
            {
                let holder = board
                    .ghosts
                    .iter()
                    .find(|other| other.post.is_some_and(|held| held.tile == post.tile));
                let holder = holder.expect("a nearer post is never left free");
                assert!(
                    holder.state() == State::Chase || steps(holder, post) <= steps(ghost, post)
                );
            }
        }
    }
    assert!(flanking > 5_000);
}

#[test]
fn no_two_ghosts_ever_hold_the_same_post() {
    for board in moments() {
        let mut posts: Vec<_> =
            board.ghosts.iter().filter_map(|ghost| Some(ghost.post?.tile)).collect();
        posts.sort();
        assert!(posts.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn a_ghost_does_not_reach_its_post_by_following_the_player() {
    let mut board = board(Surround, 1);
    board.player = player(20, 23, Left);
    let post =
        pack::posts(&board.player, &tuning()).into_iter().find(|post| post.tile == tile(18, 23));
    assert_eq!(post, Some(Goal { tile: tile(18, 23), barred: Some(Left) }));

    let ahead = ghost(Fox, State::Flank, 15, 23, Right);
    let behind = ghost(Hare, State::Flank, 22, 23, Left);
    let length = |ghost| forecast(&board, &Ghost { post, ..ghost }, &tuning(), 99).len();
    assert_eq!(length(ahead), 4);
    assert!(length(behind) > 15, "it is four steps away, but must go round");
}

#[test]
fn on_arrival_a_ghost_goes_for_the_player_and_catches_one_who_stands_still() {
    let mut board = board(Surround, 1);
    begin_hunt(&mut board);
    board.player = player(4, 29, Left);
    board.ghosts[0] = ghost(Fox, State::Flank, 4, 24, Down);
    let mut arrived_at = None;
    while board.ghosts[0].state() == State::Flank {
        arrived_at = board.ghosts[0].post.map(|post| post.tile).zip(board.ghosts[0].tile());
        ticks(&mut board, 1);
    }
    assert_eq!(arrived_at, Some((tile(4, 26), tile(4, 26))));
    assert_eq!(aim(&board, &board.ghosts[0]), Aim::Path(tile(4, 29).into()));
    ticks(&mut board, 40);
    assert_eq!(board.phase, Phase::Caught(Fox));
}

#[test]
fn a_striking_ghost_takes_a_new_post_once_the_player_has_got_away() {
    let mut board = board(Surround, 1);
    begin_hunt(&mut board);
    board.ghosts[0] = ghost(Fox, State::Chase, 7, 1, Left);
    ticks(&mut board, 39);
    assert_eq!(board.ghosts[0].state(), State::Chase);
    ticks(&mut board, 3);
    assert!(board.ghosts[0].state() == State::Flank && board.ghosts[0].post.is_some());
}

#[test]
fn on_a_pill_they_flee_from_the_player() {
    let mut board = board(Surround, 1);
    begin_hunt(&mut board);
    board.player = player(1, 26, Down);
    board.ghosts[0] = ghost(Fox, State::Chase, 3, 26, Left);
    board.ghosts[1] = ghost(Hare, State::Chase, 1, 22, Down);
    ticks(&mut board, 300);
    for ghost in &board.ghosts[..2] {
        assert_eq!(ghost.state(), State::Flee);
        assert!(routes::steps(ghost.tile().unwrap(), board.player.tile()) > 22);
    }
}

#[test]
fn fleeing_ghosts_keep_apart_from_each_other() {
    let mut board = board(Surround, 1);
    board.player = player(9, 26, Up);
    board.ghosts[0] = ghost(Fox, State::Flee, 6, 14, Up);
    let exit = |board: &Board, spacing| {
        best_exit(board, &board.ghosts[0], (Up, tile(6, 14)), &Tuning { spacing, ..tuning() })
    };
    let (heading, next) = exit(&board, 10);
    let ahead = next.neighbour(heading).unwrap().cell();
    board.ghosts[2] = ghost(Owl, State::Flee, ahead.x, ahead.y, heading);
    assert_ne!(exit(&board, 10).0, heading);
    assert_eq!(exit(&board, 0).0, heading);
}

#[test]
fn a_player_between_two_ghosts_has_no_escape_route() {
    let mut board = board(Surround, 1);
    board.player = player(8, 29, Left);
    board.ghosts[0] = ghost(Fox, State::Chase, 12, 28, Down);
    assert!(escapes(&board, &tuning()).open > 0);
    board.ghosts[1] = ghost(Hare, State::Chase, 4, 27, Down);
    let trapped = escapes(&board, &tuning());
    assert!(trapped.open == 0 && !trapped.steps.is_empty());
}

#[test]
fn the_third_scene_plays_both_kinds_on_one_seed_exactly_as_they_play_alone() {
    let boards = |scene| {
        let mut run = run(scene, 5);
        run.autoplay(2_000);
        run.game().boards.iter().map(playback::StateHash::of).collect::<Vec<_>>()
    };
    assert_eq!(boards("side-by-side"), [boards("surround"), boards("classic")].concat());
}
