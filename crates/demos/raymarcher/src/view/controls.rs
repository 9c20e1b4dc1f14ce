//! The visitor's hands: on the camera in a world, and on the clay in the studio.

use glam::{Vec2, Vec3, vec2, vec3};
use stage::input::Source::{Button, Key, Lean};
use stage::input::{Binding, Direction, Gesture, Hints, Input, Stroke};

use super::LevelSet;
use crate::field::Ray;
use crate::rules::clay::Lump;
use crate::rules::{Command, Lab};

/// A press that strays fewer CSS pixels than this is a click.
const SLOP: f32 = 6.0;
/// Turns that a held key looks round in a tick.
const TURN: f32 = 0.0035;
/// Metres that a held key moves a lump in a tick.
const NUDGE: f32 = 0.025;
/// The thrust of cruising.
const CRUISE: f32 = 0.5;
/// How much of a shove from the wheel or a pinch is left after a tick.
const SHOVE_LEFT: f32 = 0.96;

/// What a key or button does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    /// Moves the camera or the lump: ahead, to the right and up.
    Move(Vec3),
    /// Looks right and down, or circles the sculpture.
    Look(Vec2),
    /// Calls the birds to the middle of the view, or takes the next lump.
    Point,
    /// Takes the lump away.
    Remove,
}

macro_rules! bindings {
    ($($control:expr => $($source:expr),+;)*) => {
        &[$(Binding { control: $control, sources: &[$($source),+] }),*]
    };
}

pub const BINDINGS: &[Binding<Control>] = bindings! {
    Control::Move(Vec3::X) => Key("KeyW"), Button(7);
    Control::Move(Vec3::NEG_X) => Key("KeyS"), Button(6);
    Control::Move(Vec3::Y) => Key("KeyD"), Button(5);
    Control::Move(Vec3::NEG_Y) => Key("KeyA"), Button(4);
    Control::Move(Vec3::Z) => Key("KeyE");
    Control::Move(Vec3::NEG_Z) => Key("KeyQ");
    Control::Look(Vec2::X) => Key("ArrowRight"), Lean(Direction::Right);
    Control::Look(Vec2::NEG_X) => Key("ArrowLeft"), Lean(Direction::Left);
    Control::Look(Vec2::Y) => Key("ArrowDown"), Lean(Direction::Down);
    Control::Look(Vec2::NEG_Y) => Key("ArrowUp"), Lean(Direction::Up);
    Control::Point => Key("KeyF"), Button(0);
    Control::Remove => Key("Delete"), Key("Backspace");
};

#[rustfmt::skip]
pub const KEY_NAMES: &[(&str, &str)] = &[
    ("ArrowUp", "Look up"), ("ArrowLeft", "Look left"), ("ArrowDown", "Look down"),
    ("ArrowRight", "Look right"), ("KeyW", "Forward"), ("KeyS", "Back"), ("KeyA", "Left"),
    ("KeyD", "Right"), ("KeyE", "Rise"), ("KeyQ", "Sink"), ("KeyF", "Call or pick"),
    ("Delete", "Remove shape"),
];

pub const HINTS: Hints = Hints {
    keys: &[("Drag", "turn"), ("WASD QE", "move"), ("Click", "call the birds, or pick a shape")],
    touch: &[("Drag", "turn"), ("Pinch", "move"), ("Tap", "call or pick")],
    gamepad: &[("Stick", "turn"), ("Triggers", "move"), ("A", "call or pick")],
};

/// A pointer that is down.
#[derive(Clone, Copy, Debug)]
struct Grip {
    began: Vec2,
    last: Vec2,
    dragged: bool,
    /// If it holds the chosen lump, the point of it that it took, and that point's offset from the middle.
    clay: Option<(Vec3, Vec3)>,
}

/// What is held.
#[derive(Debug, Default)]
pub struct Hands {
    pub cruising: bool,
    moving: Vec3,
    looking: Vec2,
    shove: f32,
    grip: Option<Grip>,
}

impl Hands {
    /// Lets go of whatever does not end with a release of its own.
    pub fn rest(&mut self) {
        (self.grip, self.shove, self.cruising) = (None, 0.0, false);
    }
}

impl LevelSet {
    pub(super) fn handle(&mut self, input: Input<Control>, lab: &Lab, commands: &mut Vec<Command>) {
        match input {
            Input::Press(Control::Point) if lab.world().is_none() => {
                let next = self.chosen.map_or(0, |index| index + 1);
                self.chosen = (next < lab.lumps.len()).then_some(next);
            }
            Input::Press(Control::Point) => self.point(self.lens.centre, lab, commands),
            Input::Press(Control::Remove) => self.remove(commands),
            Input::Press(control) | Input::Release(control) => {
                let sign = if matches!(input, Input::Press(_)) { 1.0 } else { -1.0 };
                match control {
                    Control::Move(way) => self.hands.moving += way * sign,
                    Control::Look(way) => self.hands.looking += way * sign,
                    Control::Point | Control::Remove => {}
                }
            }
            Input::Drag(stroke, at) | Input::Gesture(Gesture::Finger(stroke, at)) => {
                self.drag(stroke, at, true, lab, commands);
            }
            Input::Gesture(Gesture::Right(stroke, at) | Gesture::Middle(stroke, at)) => {
                self.drag(stroke, at, false, lab, commands);
            }
            Input::Gesture(Gesture::Wheel(_, pixels)) => self.approach(-pixels / 600.0, lab),
            Input::Gesture(Gesture::Pinch { from: [a, b], to: [c, d] }) => {
                self.approach((c.distance(d) - a.distance(b)) / 250.0, lab);
            }
            Input::Tap(_) => {}
        }
    }

    /// What is held acts for one tick.
    pub(super) fn hold(&mut self, lab: &Lab, commands: &mut Vec<Command>) {
        let Hands { moving, looking, shove, cruising, .. } = self.hands;
        self.hands.shove = if shove.abs() > 0.02 { shove * SHOVE_LEFT } else { 0.0 };
        if lab.world().is_some() {
            let push = moving * 0.7 + Vec3::X * (shove + if cruising { CRUISE } else { 0.0 });
            let [ahead, right, up] = lab.pilot.axes();
            commands.extend(
                (push != Vec3::ZERO)
                    .then(|| Command::Thrust(ahead * push.x + right * push.y + up * push.z)),
            );
            commands.extend((looking != Vec2::ZERO).then(|| Command::Look(looking * TURN)));
        } else {
            self.orbit.circle(looking * vec2(-6.0, -3.0));
            let ahead = (-self.lens.right.truncate().perp()).extend(0.0);
            let by =
                (ahead * moving.x + self.lens.right * moving.y + vec3(0.0, 0.0, moving.z)) * NUDGE;
            if by != Vec3::ZERO {
                self.reshape(lab, commands, |lump| *lump = lump.moved_to(lump.centre() + by));
            }
        }
    }

    /// Changes the chosen lump, if there is one.
    pub(super) fn reshape(
        &self,
        lab: &Lab,
        commands: &mut Vec<Command>,
        change: impl FnOnce(&mut Lump),
    ) {
        let Some((index, lump)) = self.chosen.zip(self.held(lab)) else { return };
        // Orders wait for the next tick, so one that is already waiting is the lump as it will be.
        let waiting = commands.iter().rev().find_map(|command| match command {
            Command::Shape(at, lump) if usize::from(*at) == index => Some(lump),
            _ => None,
        });
        let mut lump = Lump { borrowed: false, ..*waiting.unwrap_or(lump) };
        change(&mut lump);
        commands.push(Command::Shape(index as u8, lump));
    }

    pub(super) fn remove(&mut self, commands: &mut Vec<Command>) {
        commands.extend(self.chosen.take().map(|index| Command::Remove(index as u8)));
    }

    fn approach(&mut self, by: f32, lab: &Lab) {
        if lab.world().is_some() {
            return self.hands.shove = (self.hands.shove + by * 6.0).clamp(-4.0, 4.0);
        }
        let [least, most] = self.orbit.range;
        self.orbit.distance =
            (self.orbit.distance * (1.0 - by.clamp(-0.5, 0.5))).clamp(least, most);
    }

    fn drag(
        &mut self,
        stroke: Stroke,
        at: Vec2,
        picks: bool,
        lab: &Lab,
        commands: &mut Vec<Command>,
    ) {
        match (stroke, self.hands.grip) {
            (Stroke::Down, _) => {
                let clay =
                    if picks && lab.world().is_none() { self.take_lump(at, lab) } else { None };
                self.hands.grip = Some(Grip { began: at, last: at, dragged: !picks, clay });
            }
            (Stroke::Move, Some(grip)) if grip.dragged || grip.began.distance(at) > SLOP => {
                self.hands.grip = Some(Grip { last: at, dragged: true, ..grip });
                match grip.clay {
                    // It slides in the plane that faces the camera, so it stays under the pointer.
                    Some((taken, offset)) => {
                        let depth = (taken - self.lens.eye).dot(self.lens.forward);
                        let centre = self.lens.eye + self.lens.ray(at) * depth - offset;
                        self.reshape(lab, commands, |lump| *lump = lump.moved_to(centre));
                    }
                    None if lab.world().is_none() => self.orbit.circle(at - grip.last),
                    None => commands.push(Command::Look((grip.last - at) / self.lens.focal / 5.0)),
                }
            }
            (Stroke::Up, Some(grip)) if !grip.dragged => {
                self.chosen = self.chosen.filter(|_| grip.clay.is_some());
                self.hands.grip = None;
                self.point(at, lab, commands);
            }
            (Stroke::Up | Stroke::Cancel, _) => self.hands.grip = None,
            _ => {}
        }
    }

    /// Chooses the lump under a point. The handle of the chosen one comes first, since it may be
    /// buried or be a hole.
    fn take_lump(&mut self, at: Vec2, lab: &Lab) -> Option<(Vec3, Vec3)> {
        let near = |centre: &Vec3| {
            self.lens.project(*centre).is_some_and(|(on, _)| on.distance(at) < super::HANDLE * 2.0)
        };
        if let Some(centre) = self.held(lab).map(Lump::centre).filter(near) {
            let taken =
                self.lens.eye + self.lens.ray(at) * (centre - self.lens.eye).dot(self.lens.forward);
            return Some((taken, taken - centre));
        }
        let mark = lab.pick(self.ray(at))?;
        let index = usize::from(mark.part).checked_sub(1)?;
        self.chosen = Some(index);
        Some((mark.at, mark.at - lab.lumps[index].centre()))
    }

    fn point(&mut self, at: Vec2, lab: &Lab, commands: &mut Vec<Command>) {
        self.aimed = Some(at / self.lens.size);
        commands.extend(lab.world().map(|_| Command::Call(self.ray(at).way)));
    }

    pub(super) fn ray(&self, at: Vec2) -> Ray {
        Ray { from: self.lens.eye, way: self.lens.ray(at).normalize() }
    }
}
