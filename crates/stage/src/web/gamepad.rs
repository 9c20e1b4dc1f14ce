//! Gamepads send no events, so this polls them and reports what has changed.

use glam::vec2;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::page::window;
use crate::input::{Direction, Signal, Source};

/// How far the stick must lean, of 1, to count as a direction.
const LEAN: f32 = 0.5;

/// What is held on any connected pad. An unplugged pad holds nothing.
#[derive(Default)]
pub struct Gamepads {
    held: Vec<Source<'static>>,
}

impl Gamepads {
    pub fn poll(&mut self) -> Vec<Signal<'static>> {
        let mut held = Vec::new();
        let pads = window().navigator().get_gamepads().unwrap_or_default();
        for pad in pads.iter().filter(|pad| pad.is_object()).map(Gamepad::unchecked_from_js) {
            let buttons = (0..).zip(
                pad.buttons().iter().map(GamepadButton::unchecked_from_js).collect::<Vec<_>>(),
            );
            held.extend(
                buttons.filter(|(_, button)| button.pressed()).map(|(index, _)| source(index)),
            );
            let axis = |index| pad.axes().get(index).as_f64().unwrap_or(0.0) as f32;
            let stick = vec2(axis(0), axis(1));
            held.extend(Direction::of(stick, LEAN).map(Source::Pad));
            held.extend(Direction::all_of(stick, LEAN).map(Source::Lean));
        }
        let ups = self.held.iter().filter(|source| !held.contains(source)).map(|&s| Signal::Up(s));
        let downs =
            held.iter().filter(|source| !self.held.contains(source)).map(|&s| Signal::Down(s));
        let signals = ups.chain(downs).collect();
        self.held = held;
        signals
    }
}

fn source(button: u32) -> Source<'static> {
    match button {
        12 => Source::Pad(Direction::Up),
        13 => Source::Pad(Direction::Down),
        14 => Source::Pad(Direction::Left),
        15 => Source::Pad(Direction::Right),
        other => Source::Button(other as u8),
    }
}
