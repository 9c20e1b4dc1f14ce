use glam::{Vec2, vec2};
use pipes::view::Brineworks;
use stage::camera::{Rect, Viewport};
use stage::host::Host;
use stage::input::{Signal, Source, Stroke, Tool};
use stage::ui::Action;

use crate::support::{Shelf, says, visit};

/// In the first room with depth: the chosen elbow, the middle of its tilt arrow, and the way that
/// the arrow runs.
const ELBOW: Vec2 = vec2(598.0, 440.0);
const ARROW: Vec2 = vec2(546.0, 398.0);
const ALONG: Vec2 = vec2(40.0, -100.0);

fn room(link: &str) -> Host<Brineworks> {
    let mut host = visit(&Shelf::default(), link, 1);
    host.act(Action::Confirm, 0.0);
    settle(&mut host);
    host
}

fn crawlway() -> Host<Brineworks> {
    room("level=5&seed=1&bot=0")
}

fn settle(host: &mut Host<Brineworks>) {
    host.elapse(0.05);
    let clear = Rect { min: vec2(8.0, 62.0), max: vec2(1272.0, 613.0) };
    host.fit(Viewport { size: vec2(1280.0, 755.0), clear });
}

/// Puts a finger down, moves it and lifts it. Gives the count of moves.
fn stroke(host: &mut Host<Brineworks>, from: Vec2, by: Vec2) -> f64 {
    for (stroke, at) in [(Stroke::Down, from), (Stroke::Move, from + by), (Stroke::Up, from + by)] {
        host.signal(Signal::Pointer { id: 1, tool: Tool::Finger, stroke, at });
        settle(host);
    }
    host.status().stats["moves"]
}

#[test]
fn an_arrow_is_easy_to_press_over_water_but_leaves_the_next_piece_its_taps() {
    let [beside_it, on_the_next_elbow] = [vec2(546.0, 365.0), vec2(593.0, 338.0)];
    assert_eq!(stroke(&mut crawlway(), beside_it, Vec2::ZERO), 1.0);
    assert_eq!(stroke(&mut crawlway(), on_the_next_elbow, Vec2::ZERO), 0.0);
}

#[test]
fn with_depth_a_tap_that_chooses_a_piece_never_turns_it_when_repeated() {
    let mut explained = 0;
    for spot in 0..400 {
        let at = vec2(500.0 + (spot % 20) as f32 * 19.0, 230.0 + (spot / 20) as f32 * 15.0);
        let mut host = crawlway();
        if stroke(&mut host, at, Vec2::ZERO) == 0.0 {
            assert_eq!(stroke(&mut host, at, Vec2::ZERO), 0.0, "at {at}");
            explained += u32::from(says(&host, "To turn it"));
        }
    }
    assert!(explained > 50);
}

#[test]
fn dragging_a_piece_turns_it_as_its_arrow_would() {
    let [pressed, dragged] = [(ARROW, Vec2::ZERO), (ELBOW, ALONG)].map(|(from, by)| {
        let mut host = crawlway();
        assert!(says(&host, "bright arrow"));
        assert_eq!(stroke(&mut host, from, by), 1.0);
        host.status().hash
    });
    assert_eq!(pressed, dragged);
    assert_eq!(stroke(&mut crawlway(), vec2(200.0, 300.0), ALONG), 0.0);
}

#[test]
fn sliding_off_an_arrow_calls_the_turn_off() {
    assert_eq!(stroke(&mut crawlway(), ARROW, ALONG), 1.0);
    assert_eq!(stroke(&mut crawlway(), ARROW, ALONG * 0.7 + ALONG.perp()), 0.0);
}

#[test]
fn on_a_flat_board_a_piece_turns_like_a_wheel() {
    // An elbow that opens up and right, between a pump under it and a lamp on its right.
    let lit = |from: Vec2, by: Vec2| {
        let mut host = room("bot=0&made=1.lamps.3x3x1.----s3l8-p1-");
        assert_eq!(stroke(&mut host, vec2(640.0, 337.0) + from, by), 1.0);
        host.status().stats["lit"]
    };
    assert_eq!(lit(vec2(0.0, -40.0), vec2(90.0, 0.0)), 1.0);
    assert_eq!(lit(vec2(0.0, 40.0), vec2(-90.0, 0.0)), 1.0);
    assert_eq!(lit(vec2(0.0, 40.0), vec2(90.0, 0.0)), 0.0);
}

#[test]
fn what_hides_the_chosen_cell_of_a_crowded_board_fades() {
    let mut host = room("level=12&seed=1&bot=0");
    let mut press = |keys: &[&'static str]| {
        for key in keys.iter().map(|key| Source::Key(key)) {
            host.signal(Signal::Down(key));
            host.signal(Signal::Up(key));
            settle(&mut host);
        }
        says(&host, "has faded")
    };
    assert!(!press(&["ArrowUp", "ArrowRight", "ArrowUp"]), "nothing hides the front layer");
    assert!(press(&["KeyF", "KeyF", "BracketLeft", "BracketLeft"]));
}
