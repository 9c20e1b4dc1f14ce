//! Fingers, the wheel and the mouse's other buttons.

use glam::{Vec2, vec2};
use stage::input::Gesture::{Finger, Pinch, Right};
use stage::input::Stroke::{Cancel, Down, Move, Up};
use stage::input::{Gesture, Gestures, Signal, Stroke, Tool};

fn read(gestures: &mut Gestures, strokes: &[(i32, Tool, Stroke, f32)]) -> Vec<Gesture> {
    let signal = |&(id, tool, stroke, x)| Signal::Pointer { id, tool, stroke, at: at(x) };
    strokes.iter().filter_map(|stroke| gestures.read(signal(stroke), |at| at)).flatten().collect()
}

fn at(x: f32) -> Vec2 {
    vec2(x, 0.0)
}

#[test]
fn a_second_finger_cancels_the_first_and_neither_acts_alone_again() {
    let strokes = [
        (1, Down, 1.0),
        (2, Down, 9.0),
        (2, Move, 12.0),
        (2, Up, 12.0),
        (1, Move, 3.0),
        (1, Up, 3.0),
    ];
    let gestures = read(
        &mut Gestures::default(),
        &strokes.map(|(id, stroke, x)| (id, Tool::Finger, stroke, x)),
    );
    let pinch = Pinch { from: [at(1.0), at(9.0)], to: [at(1.0), at(12.0)] };
    assert_eq!(gestures, [Finger(Down, at(1.0)), Finger(Cancel, at(1.0)), pinch]);
}

#[test]
fn a_mouse_keeps_the_button_that_it_pressed() {
    let strokes = [
        (1, Tool::Secondary, Down, 1.0),
        (1, Tool::Primary, Move, 2.0),
        (1, Tool::Primary, Up, 2.0),
    ];
    let expected = [Right(Down, at(1.0)), Right(Move, at(2.0)), Right(Up, at(2.0))];
    assert_eq!(read(&mut Gestures::default(), &strokes), expected);
    assert_eq!(read(&mut Gestures::default(), &[(1, Tool::Primary, Down, 1.0)]), []);
}

#[test]
fn letting_go_cancels_a_drag() {
    let mut gestures = Gestures::default();
    read(&mut gestures, &[(1, Tool::Secondary, Down, 4.0)]);
    assert_eq!(gestures.release_all(|at| at), [Right(Cancel, at(4.0))]);
    assert_eq!(read(&mut gestures, &[(1, Tool::Primary, Move, 5.0)]), []);
}
