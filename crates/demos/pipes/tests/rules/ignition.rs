use pipes::rules::Event;
use pipes::rules::board::{Board, Cell, Goal, Mount, Role};
use pipes::rules::flow::Flow;
use pipes::rules::piece::{Axis, Face, Piece};

use crate::support::{board, dive, give, turn, wait, wins};

#[test]
fn pieces_connect_only_where_both_face_each_other() {
    for (near, far) in (1..64).flat_map(|near| (1..64).map(move |far| (near, far))) {
        for (size, out, back) in [("2x1x1", 2, 8), ("1x2x1", 4, 1), ("1x1x2", 16, 32)] {
            let facing = near & out != 0 && far & back != 0;
            assert_eq!(wins(&board(&format!("1.lamps.{size}.p{near}l{far}"))), facing);
        }
    }
}

#[test]
fn the_flow_does_not_wrap_round_an_edge_or_into_the_tray() {
    assert!(!wins(&board("1.lamps.2x2x1.-p2l8-")));
    let last = board("1.lamps.2x1x1.l1p63.t63");
    assert_eq!(Flow::new(&last).lights.iter().filter(|light| light.steps.is_some()).count(), 1);
}

#[test]
fn a_level_is_won_when_every_end_is_lit_from_any_source() {
    assert!(wins(&board("1.lamps.2x2x1.p2l8l2p8")));
    assert!(!wins(&board("1.lamps.2x2x1.p2l8l2p1")));
    assert!(!wins(&board("1.lamps.1x1x1.p1")), "there is nothing to light");
}

#[test]
fn the_longest_pipe_ignites_on_a_tiny_stack() {
    let mut snake = Board::new([8; 3], Goal::Fill);
    let spot = |index: u8, layer: u8| {
        let index = if layer.is_multiple_of(2) { index } else { 63 - index };
        [if (index / 8).is_multiple_of(2) { index % 8 } else { 7 - index % 8 }, index / 8, layer]
    };
    let spots = (0..8).flat_map(|layer| (0..64).map(move |index| spot(index, layer)));
    let route: Vec<_> = spots.map(|spot| snake.place(spot).unwrap()).collect();
    for (index, &place) in route.iter().enumerate() {
        let beside = &route[index.saturating_sub(1)..(index + 2).min(512)];
        let leads = |&face: &Face| snake.beyond(place, face).is_some_and(|it| beside.contains(&it));
        let piece = Face::ALL.into_iter().filter(leads).fold(Piece::NONE, Piece::with);
        snake.cells[place] =
            Cell::new(piece, if index == 0 { Role::Pump } else { Role::Pipe }, Mount::Swivel);
    }
    let ignite = move || (Flow::new(&snake).lights[route[511]].steps, wins(&snake));
    let thread = std::thread::Builder::new().stack_size(16 * 1024).spawn(ignite);
    assert_eq!(thread.unwrap().join().unwrap(), (Some(511), true));
}

#[test]
fn open_ends_leak_only_where_the_flow_reaches() {
    let leaky = board("1.lamps.4x1x1.p2s11s5l8");
    assert_eq!(Flow::new(&leaky).leaks(&leaky), [(1, Face::Up), (1, Face::Right)]);
}

#[test]
fn the_light_travels_a_piece_at_a_time_and_drains_when_cut_off() {
    let mut game = dive("station", "1.lamps.5x1x1.p2s10s10s5l8");
    let lit = |events: Vec<Event>| events.iter().filter(|it| matches!(it, Event::Lit(_))).count();
    assert_eq!([8, 8, 8, 60].map(|ticks| lit(wait(&mut game, ticks))), [1, 1, 1, 0]);
    give(&mut game, turn(1, Axis::Roll));
    assert!(game.flow.lights[2].charge > 0);
    wait(&mut game, 20);
    assert_eq!(game.flow.lights[2].charge, 0);
}

#[test]
fn a_board_to_fill_allows_no_leak_no_loop_and_nothing_left_over() {
    assert!(wins(&board("1.fill.2x2x1.p6s12k1k1")));
    for spoilt in ["p7s12k1k1", "p6s12s3s9", "p6k8k1k1", "p6s12k1k1.t3"] {
        assert!(!wins(&board(&format!("1.fill.2x2x1.{spoilt}"))), "{spoilt}");
    }
}
