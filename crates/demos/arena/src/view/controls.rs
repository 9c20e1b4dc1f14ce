//! Keys, mouse, pad and thumbs, which all end up as the same commands.

use glam::{Vec2, vec2};
use stage::input::Source::{Button, Key, Lean, Pad};
use stage::input::{Binding, Direction, Gesture, Hints, Input, Source, Stroke};
use stage::space::Lens;

use super::history::History;
use super::satchel::Satchel;
use crate::rules::hero::Deed;
use crate::rules::{Command, Crossing};

/// A thumb this many CSS pixels from where it landed is at full speed.
pub const STICK_REACH: f32 = 46.0;
/// In the `retreat` scene, a press within this many CSS pixels of a piece takes hold of it.
const GRASP: f32 = 34.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Move(Direction),
    /// The d-pad. The stick reports this too, so it counts only if the stick is not leaning that way.
    Cross(Direction),
    /// One of the hotbar's slots.
    Quick(Direction),
    Act(Deed),
    Lock,
    Inventory,
}

const fn bind(control: Control, sources: &'static [Source<'static>]) -> Binding<Control> {
    Binding { control, sources }
}

pub const BINDINGS: &[Binding<Control>] = {
    use Control::{Act, Cross, Inventory, Lock, Move, Quick};
    use Direction::{Down, Left, Right, Up};
    &[
        bind(Move(Up), &[Key("KeyW"), Key("ArrowUp"), Lean(Up)]),
        bind(Move(Left), &[Key("KeyA"), Key("ArrowLeft"), Lean(Left)]),
        bind(Move(Down), &[Key("KeyS"), Key("ArrowDown"), Lean(Down)]),
        bind(Move(Right), &[Key("KeyD"), Key("ArrowRight"), Lean(Right)]),
        bind(Act(Deed::Light), &[Key("KeyJ"), Button(0), Button(5)]),
        bind(Act(Deed::Heavy), &[Key("KeyK"), Button(7)]),
        bind(Act(Deed::Dodge), &[Key("Space"), Key("ShiftLeft"), Button(1)]),
        bind(Lock, &[Key("KeyF"), Key("KeyL"), Button(4), Button(11)]),
        bind(Inventory, &[Key("KeyI"), Button(8)]),
        bind(Quick(Up), &[Key("KeyQ"), Button(6)]),
        bind(Quick(Down), &[Key("KeyE")]),
        bind(Quick(Left), &[Key("Digit1")]),
        bind(Quick(Right), &[Key("Digit2")]),
        bind(Cross(Up), &[Pad(Up)]),
        bind(Cross(Left), &[Pad(Left)]),
        bind(Cross(Down), &[Pad(Down)]),
        bind(Cross(Right), &[Pad(Right)]),
    ]
};

#[rustfmt::skip]
pub const KEY_NAMES: &[(&str, &str)] = &[
    ("ArrowUp", "Move up"), ("ArrowLeft", "Move left"), ("ArrowDown", "Move down"),
    ("ArrowRight", "Move right"), ("KeyJ", "Attack"), ("KeyK", "Heavy attack"), ("Space", "Dodge"),
    ("KeyF", "Lock on"), ("KeyI", "Inventory"), ("KeyQ", "Use bound item"),
    ("KeyE", "Use selected item"), ("Digit1", "Previous item"), ("Digit2", "Next item"),
];

pub const HINTS: Hints = Hints {
    keys: &[
        ("WASD", "run"),
        ("Click or J", "attack"),
        ("Right click or K", "heavy"),
        ("Space", "dodge"),
        ("F", "lock on"),
        ("Q", "top item"),
        ("E", "bottom item"),
        ("1 or 2", "select"),
        ("I", "inventory"),
    ],
    touch: &[("Drag", "run"), ("Buttons", "fight")],
    gamepad: &[
        ("Stick", "run"),
        ("A", "attack"),
        ("RT", "heavy"),
        ("B", "dodge"),
        ("LB", "lock on"),
        ("D-pad", "items"),
        ("Back", "inventory"),
    ],
};
const DRAGGING: &[(&str, &str)] =
    &[("Drag", "move a figure or a wall"), ("Drag a wall’s end", "turn it")];
pub const YARD_HINTS: Hints =
    Hints { keys: DRAGGING, touch: DRAGGING, gamepad: &[("A", "next layout")] };

/// A thumb stick, which appears wherever the thumb lands.
#[derive(Clone, Copy, Debug)]
pub struct Thumb {
    pub base: Vec2,
    pub at: Vec2,
}

/// What a pointer has hold of in the `retreat` scene.
#[derive(Clone, Copy, Debug)]
enum Grip {
    /// A piece, and where it is from the pointer.
    Piece(u8, Vec2),
    WallEnd(u8),
}

#[derive(Debug, Default)]
pub struct Controls {
    pub satchel: Satchel,
    pub thumb: Option<Thumb>,
    pub history: History,
    held: Vec<Direction>,
    crossed: Option<Direction>,
    grip: Option<Grip>,
    preset: u8,
}

impl Controls {
    /// Whether a piece of the `retreat` scene is being dragged.
    pub fn is_dragging(&self) -> bool {
        self.grip.is_some()
    }

    pub fn input(
        &mut self,
        input: Input<Control>,
        game: &Crossing,
        lens: &Lens,
        commands: &mut Vec<Command>,
    ) {
        let aimed = |deed, at: Vec2| {
            Command::Do(
                deed,
                lens.ground(at + Vec2::Y * 0.9 * lens.focal / lens.distance) - game.hero.body.at,
            )
        };
        match input {
            Input::Press(control) => self.press(control, game, commands),
            Input::Release(Control::Move(way)) => self.held.retain(|&held| held != way),
            Input::Drag(stroke, at) | Input::Gesture(Gesture::Finger(stroke, at))
                if game.yard.is_some() =>
            {
                commands.extend(self.drag(stroke, at, game, lens));
            }
            Input::Drag(Stroke::Down, _) if game.browsing => commands.push(Command::Browse(false)),
            Input::Drag(Stroke::Down, at) => commands.push(aimed(Deed::Light, at)),
            Input::Gesture(Gesture::Right(Stroke::Down, at)) => {
                commands.push(aimed(Deed::Heavy, at))
            }
            Input::Gesture(Gesture::Middle(Stroke::Down, _)) => commands.push(Command::Lock),
            Input::Gesture(Gesture::Finger(stroke, at)) => {
                // The base trails a thumb that goes too far, so that turning back is quick.
                let base = self
                    .thumb
                    .map_or(at, |thumb| at + (thumb.base - at).clamp_length_max(STICK_REACH));
                self.thumb =
                    matches!(stroke, Stroke::Down | Stroke::Move).then_some(Thumb { base, at });
            }
            _ => {}
        }
    }

    pub fn press(&mut self, control: Control, game: &Crossing, commands: &mut Vec<Command>) {
        let slot = |item: Option<_>| item.map(Command::Use);
        if let Control::Move(way) = control {
            self.held.retain(|&held| held != way);
            self.held.push(way);
        }
        commands.extend(match control {
            Control::Act(_) if game.yard.is_some() => {
                self.preset = self.preset.wrapping_add(1);
                Some(Command::Preset(self.preset))
            }
            Control::Cross(way) => return self.crossed = Some(way),
            Control::Inventory => Some(Command::Browse(!game.browsing)),
            _ if game.browsing => self.satchel.press(control, game),
            Control::Move(_) => Some(Command::Steer(self.stick())),
            Control::Act(deed) => Some(Command::Do(deed, Vec2::ZERO)),
            Control::Lock => Some(Command::Lock),
            Control::Quick(Direction::Up) => slot(game.hotbar.bound),
            Control::Quick(Direction::Down) => slot(game.hotbar.slot(game.pack.personal(), 0)),
            Control::Quick(way) => {
                Some(Command::Select(if way == Direction::Left { -1 } else { 1 }))
            }
        });
    }

    pub fn steer(&mut self, game: &Crossing, commands: &mut Vec<Command>) {
        match self.crossed.take().filter(|way| !self.held.contains(way)) {
            Some(way) if game.browsing => drop(self.satchel.press(Control::Move(way), game)),
            Some(way) => self.press(Control::Quick(way), game, commands),
            None => {}
        }
        let stick = self.stick();
        if stick.distance(game.hero.stick) > 1e-3 && game.yard.is_none() {
            commands.push(Command::Steer(stick));
        }
    }

    fn stick(&self) -> Vec2 {
        let held = |way| f32::from(self.held.contains(&way));
        let keys = vec2(
            held(Direction::Right) - held(Direction::Left),
            held(Direction::Down) - held(Direction::Up),
        );
        let thumb =
            self.thumb.map_or(Vec2::ZERO, |thumb| (thumb.at - thumb.base) / STICK_REACH * 1.3);
        (keys + if thumb.length() > 0.2 { thumb } else { Vec2::ZERO }).clamp_length_max(1.0)
    }

    fn drag(&mut self, stroke: Stroke, at: Vec2, game: &Crossing, lens: &Lens) -> Option<Command> {
        let (layout, ground) = (game.yard?.layout, lens.ground(at));
        match (stroke, self.grip) {
            (Stroke::Down, _) => {
                self.history.note(layout);
                let mut nearest = GRASP;
                let mut offer = |point: Vec2, grip: Grip| {
                    let gap = lens
                        .project(point.extend(0.8))
                        .map_or(GRASP, |(seen, _)| seen.distance(at));
                    if gap < nearest {
                        (nearest, self.grip) = (gap, Some(grip));
                    }
                };
                for piece in 0..6 {
                    let place = layout.place(piece.into());
                    offer(place, Grip::Piece(piece, place - ground));
                    let Some(index) = piece.checked_sub(2) else { continue };
                    let wall = &game.terrain.walls[0][usize::from(index)];
                    for side in [-1.0, 1.0] {
                        offer(
                            place + wall.along * side * wall.half.x * 0.5,
                            Grip::Piece(piece, place - ground),
                        );
                        offer(place + wall.along * side * wall.half.x, Grip::WallEnd(index));
                    }
                }
                // A gunner that has run off can be picked up where it is.
                offer(game.enemies[0].body.at, Grip::Piece(1, game.enemies[0].body.at - ground));
                None
            }
            (Stroke::Move, Some(Grip::Piece(piece, offset))) => {
                Some(Command::Place(piece, ground + offset))
            }
            (Stroke::Move, Some(Grip::WallEnd(index))) => {
                let ray = lens.ray(at);
                let level = (lens.eye + ray * (0.8 - lens.eye.z) / ray.z.min(-0.01)).truncate();
                let along = level - layout.place(usize::from(index) + 2);
                let fit = |angle: &i32| {
                    (stage::motion::turn(*angle as f32 / 360.0).dot(along).abs() * 1e4) as i32
                };
                (0..180).step_by(5).max_by_key(fit).map(|angle| Command::Angle(index, angle))
            }
            _ => {
                self.grip = None;
                None
            }
        }
    }
}
