//! From devices' signals to a demo's inputs.

use glam::{Vec2, vec2};
use stage::input::Input::{Drag, Press, Release, Tap};
use stage::input::Source::{Key, SecondFinger, Swipe};
use stage::input::{Binding, Direction, Input, Signal, Stroke, Tool, Tracker};

const BINDINGS: &[Binding<char>] = &[
    Binding { control: 'u', sources: &[Key("ArrowUp"), Key("KeyW"), Swipe(Direction::Up)] },
    Binding { control: 'r', sources: &[Swipe(Direction::Right)] },
];

fn read(tracker: &mut Tracker<char>, signals: &[Signal]) -> Vec<Input<char>> {
    signals.iter().flat_map(|&signal| tracker.read(signal, |at| at / 10.0)).collect()
}

fn pointer(touch: bool, stroke: Stroke, x: f32, y: f32) -> Signal<'static> {
    let tool = if touch { Tool::Finger } else { Tool::Primary };
    Signal::Pointer { id: 1, tool, stroke, at: vec2(x, y) }
}

#[test]
fn a_control_is_released_only_when_its_last_key_is() {
    let mut tracker = Tracker::new(BINDINGS);
    let (arrow, letter) = (Key("ArrowUp"), Key("KeyW"));
    let signals =
        [Signal::Down(arrow), Signal::Down(arrow), Signal::Down(letter), Signal::Up(arrow)];
    assert_eq!(read(&mut tracker, &signals), [Press('u'), Press('u')]);
    assert_eq!(read(&mut tracker, &[Signal::Up(letter), Signal::Up(letter)]), [Release('u')]);
}

#[test]
fn one_unbroken_drag_swipes_again_and_again_and_is_no_tap() {
    let strokes = [
        (Stroke::Down, 50.0, 50.0),
        (Stroke::Move, 52.0, 30.0),
        (Stroke::Move, 75.0, 28.0),
        (Stroke::Up, 76.0, 28.0),
    ];
    let inputs = read(
        &mut Tracker::new(BINDINGS),
        &strokes.map(|(stroke, x, y)| pointer(true, stroke, x, y)),
    );
    assert_eq!(inputs, [Press('u'), Release('u'), Press('r'), Release('r')]);
}

#[test]
fn a_still_finger_taps_unless_it_is_cancelled() {
    let touch = |end| {
        read(
            &mut Tracker::new(BINDINGS),
            &[pointer(true, Stroke::Down, 50.0, 50.0), pointer(true, end, 55.0, 50.0)],
        )
    };
    assert_eq!(touch(Stroke::Up), [Tap(vec2(5.5, 5.0))]);
    assert_eq!(touch(Stroke::Cancel), []);
}

#[test]
fn letting_go_of_everything_leaves_nothing_held() {
    let mut tracker = Tracker::new(BINDINGS);
    read(&mut tracker, &[Signal::Down(Key("KeyW")), pointer(false, Stroke::Down, 0.0, 0.0)]);
    assert_eq!(tracker.release_all(|at| at), [Drag(Stroke::Cancel, Vec2::ZERO), Release('u')]);
    let later = [pointer(false, Stroke::Move, 9.0, 9.0), Signal::Down(Key("KeyW"))];
    assert_eq!(read(&mut tracker, &later), [Press('u')]);
}

#[test]
fn a_bound_second_finger_presses_its_control_and_leaves_the_drag_alone() {
    let mut tracker = Tracker::new(&[Binding { control: 'b', sources: &[SecondFinger] }]);
    let other = |stroke| Signal::Pointer { id: 2, tool: Tool::Finger, stroke, at: Vec2::ZERO };
    read(&mut tracker, &[pointer(true, Stroke::Down, 10.0, 10.0)]);
    let signals = [other(Stroke::Down), other(Stroke::Up), pointer(true, Stroke::Move, 20.0, 10.0)];
    let inputs = [Press('b'), Release('b'), Drag(Stroke::Move, vec2(2.0, 1.0))];
    assert_eq!(read(&mut tracker, &signals), inputs);
}

#[test]
fn a_stick_leans_in_eight_directions() {
    let lean = |x, y| Direction::all_of(vec2(x, y), 0.5).collect::<Vec<_>>();
    assert_eq!(lean(0.3, -0.3), []);
    assert_eq!(lean(0.95, 0.3), [Direction::Right]);
    assert_eq!(lean(-0.55, -0.8), [Direction::Left, Direction::Up]);
}
