//! Brushes, dragging and the keyboard's cursor.

use glam::{IVec2, Vec2};
use stage::input::Source::{Button, Key, Pad};
use stage::input::{Binding, Direction, Hints, Input, Source, Stroke};

use super::layout::Layout;
use crate::rules::board::End;
use crate::rules::map::Terrain;
use crate::rules::{Command, Lab};

/// A held arrow moves the cursor again after this many ticks, and then every few.
const REPEAT_DELAY: u32 = 14;
const REPEAT_TICKS: u32 = 4;
/// How near to the tent or the lighthouse a drag must begin to pick it up, in its own size.
const GRIP: f32 = 1.1;

/// What a drag on the map does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Paint(Terrain),
    Inspect,
}

impl Brush {
    pub const ALL: [Self; 5] = [
        Self::Paint(Terrain::Wall),
        Self::Paint(Terrain::Grass),
        Self::Paint(Terrain::Wood),
        Self::Paint(Terrain::Water),
        Self::Inspect,
    ];
}

/// What a key or a button stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Move the cursor.
    Nudge(IVec2),
    /// Use the brush at the cursor, for as long as it is held.
    Paint,
    /// Bring an end to the cursor, for as long as it is held.
    Carry(End),
    /// Take the next brush.
    NextBrush,
    /// Give this command.
    Give(Command),
}

const fn bind(control: Control, sources: &'static [Source<'static>]) -> Binding<Control> {
    Binding { control, sources }
}

pub const BINDINGS: &[Binding<Control>] = &[
    bind(Control::Nudge(IVec2::NEG_Y), &[Key("ArrowUp"), Pad(Direction::Up)]),
    bind(Control::Nudge(IVec2::NEG_X), &[Key("ArrowLeft"), Pad(Direction::Left)]),
    bind(Control::Nudge(IVec2::Y), &[Key("ArrowDown"), Pad(Direction::Down)]),
    bind(Control::Nudge(IVec2::X), &[Key("ArrowRight"), Pad(Direction::Right)]),
    bind(Control::Paint, &[Key("KeyD"), Button(0)]),
    bind(Control::NextBrush, &[Key("KeyB"), Button(1)]),
    bind(Control::Carry(End::Start), &[Key("KeyS"), Button(4)]),
    bind(Control::Carry(End::Goal), &[Key("KeyG"), Button(5)]),
    bind(Control::Give(Command::Step), &[Key("KeyN"), Button(6)]),
    bind(Control::Give(Command::Run), &[Key("KeyE"), Button(7)]),
];

#[rustfmt::skip]
pub const KEY_NAMES: &[(&str, &str)] = &[
    ("ArrowUp", "Cursor up"), ("ArrowLeft", "Cursor left"), ("ArrowDown", "Cursor down"),
    ("ArrowRight", "Cursor right"), ("KeyD", "Paint"), ("KeyB", "Next brush"),
    ("KeyS", "Move start"), ("KeyG", "Move goal"), ("KeyN", "Step search"), ("KeyE", "Run search"),
];

pub const HINTS: Hints = Hints {
    keys: &[
        ("Drag", "paint or move"),
        ("Arrows", "aim"),
        ("D", "paint"),
        ("B", "brush"),
        ("S", "start"),
        ("G", "goal"),
        ("N", "step"),
        ("E", "run"),
    ],
    touch: &[("Drag", "paint, or move an end"), ("Inspect", "tap to read a cell")],
    gamepad: &[
        ("Stick", "aim"),
        ("A", "paint"),
        ("B", "brush"),
        ("Bumpers", "start, goal"),
        ("Triggers", "step, run"),
    ],
};

/// What a held pointer or key is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grasp {
    Brush,
    End(End),
}

#[derive(Debug)]
pub struct Controls {
    pub brush: Brush,
    /// The cell that the keyboard or the last touch is on.
    pub cursor: Option<IVec2>,
    /// The lane that was last pointed at.
    pub lane: usize,
    grasp: Option<Grasp>,
    /// The arrow that is held, and for how many ticks.
    nudge: Option<(IVec2, u32)>,
}

impl Default for Controls {
    fn default() -> Self {
        Self { brush: Brush::ALL[0], cursor: None, lane: 0, grasp: None, nudge: None }
    }
}

impl Controls {
    /// Lets go of everything but the brush.
    pub fn reset(&mut self, lab: &Lab) {
        let cursor = self.cursor.filter(|&cell| lab.board.grid().index(cell).is_some());
        let lane = self.lane.min(lab.lanes.len() - 1);
        *self = Self { brush: self.brush, cursor, lane, ..Self::default() };
    }

    /// Whether a pointer or key is painting or carrying something.
    pub fn is_editing(&self) -> bool {
        self.grasp.is_some_and(|grasp| grasp != Grasp::Brush || self.brush != Brush::Inspect)
    }

    /// Moves the cursor to a point, and says what a press there would pick up.
    pub fn point(&mut self, at: Vec2, layout: &Layout, lab: &Lab) -> Option<End> {
        self.lane = layout.lane_at(at).min(lab.lanes.len() - 1);
        self.cursor = Some(lab.board.nearest(layout.cell_at(self.lane, at)));
        let gap = |end| {
            let foot = layout.origin(self.lane) + layout.middle(lab.board.end(end));
            // The lighthouse is tall, and is picked up by its middle.
            let lift = if end == End::Goal { 0.6 } else { 0.2 };
            at.distance(foot - Vec2::Y * lift * layout.emphasis)
        };
        let nearer = if gap(End::Start) < gap(End::Goal) { End::Start } else { End::Goal };
        (gap(nearer) < GRIP * layout.emphasis * layout.lettering).then_some(nearer)
    }

    pub fn input(&mut self, input: Input<Control>, layout: &Layout, lab: &Lab) -> Option<Command> {
        match input {
            Input::Drag(Stroke::Down, at) => {
                let end = self.point(at, layout, lab);
                let on_map = lab.board.grid().index(layout.cell_at(self.lane, at)).is_some();
                self.grasp = end.map(Grasp::End).or(on_map.then_some(Grasp::Brush));
                // Picking an end up does not move it.
                self.sweep(self.cursor?, lab).filter(|_| end.is_none())
            }
            Input::Drag(Stroke::Move, at) => {
                let cell = lab.board.nearest(layout.cell_at(self.lane, at));
                (self.cursor != Some(cell)).then(|| self.sweep(cell, lab))?
            }
            Input::Press(Control::Nudge(step)) => {
                self.nudge = Some((step, 0));
                self.sweep(self.aim(lab) + step * stride(lab), lab)
            }
            Input::Press(Control::Paint) => self.take(Grasp::Brush, lab),
            Input::Press(Control::Carry(end)) => self.take(Grasp::End(end), lab),
            Input::Press(Control::NextBrush) => {
                let mut brushes = Brush::ALL.into_iter().cycle();
                brushes.find(|&brush| brush == self.brush);
                self.brush = brushes.next()?;
                None
            }
            Input::Press(Control::Give(command)) => Some(command),
            Input::Release(Control::Nudge(step)) => {
                self.nudge.take_if(|(held, _)| *held == step);
                None
            }
            Input::Release(Control::Paint | Control::Carry(_)) | Input::Drag(..) => {
                self.grasp = None;
                None
            }
            Input::Release(_) | Input::Tap(_) | Input::Gesture(_) => None,
        }
    }

    /// Repeats a held arrow.
    pub fn steer(&mut self, lab: &Lab) -> Option<Command> {
        let (step, ticks) = self.nudge.as_mut()?;
        *ticks += 1;
        let (step, due) = (*step, *ticks >= REPEAT_DELAY && *ticks % REPEAT_TICKS == 0);
        due.then(|| self.sweep(self.aim(lab) + step * stride(lab), lab))?
    }

    /// The cursor, which first appears on the start.
    fn aim(&self, lab: &Lab) -> IVec2 {
        self.cursor.unwrap_or(lab.board.start)
    }

    fn take(&mut self, grasp: Grasp, lab: &Lab) -> Option<Command> {
        self.grasp = Some(grasp);
        self.sweep(self.aim(lab), lab)
    }

    /// Moves the cursor, with whatever it holds.
    fn sweep(&mut self, to: IVec2, lab: &Lab) -> Option<Command> {
        let to = lab.board.nearest(to);
        let from = self.cursor.replace(to).unwrap_or(to);
        match (self.grasp?, self.brush) {
            (Grasp::End(end), _) => Some(Command::Move(end, to)),
            (Grasp::Brush, Brush::Paint(terrain)) => Some(Command::Paint(from, to, terrain)),
            (Grasp::Brush, Brush::Inspect) => None,
        }
    }
}

/// How many cells one press of an arrow crosses: more on a map whose cells are too small to see.
fn stride(lab: &Lab) -> i32 {
    (lab.board.grid().size().max_element() / 128).max(1)
}
