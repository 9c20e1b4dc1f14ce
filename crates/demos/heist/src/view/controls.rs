//! Keys, buttons and pointers, and the commands that they come to.

use std::cell::RefCell;

use glam::{IVec2, Vec2};
use stage::input::{Binding, Hints, Source};
use stage::ui::{Action, Node, Text, el, widgets};

use super::planner::{Drawer, Planner};
use crate::rules::catalogue::{Decoy, Intel, Member, Ware};
use crate::rules::plan::Edit;
use crate::rules::site::{SIZE, Site};
use crate::rules::tuning::{BEATS_PER_SECOND, Beat, DAWN};
use crate::rules::{Command, Heist, Phase};

/// The timeline's scrubber, and the slider for a wait.
pub const SCRUB: u32 = 0;
pub const DELAY: u32 = 1;

/// A press this near a fixture or the van means it, which a fingertip needs.
const SNAP: f32 = 0.75;

/// What a key or a button stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Give(Command),
    Open(Drawer),
    PickUp(Intel),
    PinAt(Intel),
    Place(Decoy),
    ChooseCue(Decoy),
    ChooseStep(Member, usize),
    /// The step before or after the chosen one.
    NextStep(isize),
    Insert,
    Delete,
    Lengthen(i32),
    Scrub(i32),
    Preview,
    RunOrStop,
    Aim(IVec2),
    Confirm,
    Inspect(usize),
    Reveal,
}

const fn bind(control: Control, sources: &'static [Source<'static>]) -> Binding<Control> {
    Binding { control, sources }
}

pub const BINDINGS: &[Binding<Control>] = {
    use Control::{Aim, ChooseStep, Give, Lengthen, NextStep, Scrub};
    use Source::Key;
    &[
        bind(Aim(IVec2::NEG_Y), &[Key("ArrowUp")]),
        bind(Aim(IVec2::NEG_X), &[Key("ArrowLeft")]),
        bind(Aim(IVec2::Y), &[Key("ArrowDown")]),
        bind(Aim(IVec2::X), &[Key("ArrowRight")]),
        bind(Control::Confirm, &[Key("Enter"), Key("NumpadEnter")]),
        bind(ChooseStep(Member::Wren, usize::MAX), &[Key("Digit1")]),
        bind(ChooseStep(Member::Pike, usize::MAX), &[Key("Digit2")]),
        bind(ChooseStep(Member::Moss, usize::MAX), &[Key("Digit3")]),
        bind(ChooseStep(Member::Juno, usize::MAX), &[Key("Digit4")]),
        bind(NextStep(-1), &[Key("BracketLeft")]),
        bind(NextStep(1), &[Key("BracketRight")]),
        bind(Lengthen(-2), &[Key("KeyS")]),
        bind(Lengthen(2), &[Key("KeyW")]),
        bind(Scrub(-2), &[Key("KeyA")]),
        bind(Scrub(2), &[Key("KeyD")]),
        bind(Control::Delete, &[Key("Backspace"), Key("Delete")]),
        bind(Give(Command::Undo), &[Key("KeyZ")]),
        bind(Give(Command::Redo), &[Key("KeyY")]),
        bind(Control::RunOrStop, &[Key("KeyG")]),
    ]
};

#[rustfmt::skip]
pub const KEY_NAMES: &[(&str, &str)] = &[
    ("ArrowUp", "Aim up"), ("ArrowLeft", "Aim left"), ("ArrowDown", "Aim down"),
    ("ArrowRight", "Aim right"), ("Digit1", "Wren"), ("Digit2", "Pike"), ("Digit3", "Moss"),
    ("Digit4", "Juno"), ("BracketLeft", "Last step"), ("BracketRight", "Next step"),
    ("KeyS", "Wait less"), ("KeyW", "Wait more"), ("KeyA", "Earlier"), ("KeyD", "Later"),
    ("Delete", "Delete step"), ("KeyZ", "Undo"), ("KeyY", "Redo"), ("KeyG", "Run or stop"),
];

pub const HINTS: Hints = Hints {
    keys: &[
        ("Click", "waypoint"),
        ("Arrows + Enter", "by key"),
        ("W S", "wait"),
        ("A D", "scrub"),
        ("Z Y", "undo, redo"),
        ("G", "run"),
    ],
    touch: &[("Tap", "waypoint"), ("Drag", "card")],
    gamepad: &[("Mouse or touch", "plans the job")],
};

/// The host knows a button by a number, so each control gets one the first time that it is shown.
#[derive(Default)]
pub struct Buttons(RefCell<Vec<Control>>);

impl Buttons {
    #[inline(never)]
    pub fn button(&self, class: &'static str, label: impl Into<Text>, control: Control) -> Node {
        widgets::button(class, label.into(), Action::Demo(self.number(control)))
    }

    /// A button whose name starts with words that only a screen reader gets.
    pub fn spoken(&self, class: &'static str, words: impl Into<Text>, control: Control) -> Node {
        self.button(class, "", control).child(el("span", "unseen").text(words.into()))
    }

    pub fn number(&self, control: Control) -> u32 {
        let mut controls = self.0.borrow_mut();
        let known = controls.iter().position(|&other| other == control);
        controls.extend(known.is_none().then_some(control));
        known.unwrap_or(controls.len() - 1) as u32
    }

    pub fn control(&self, number: u32) -> Option<Control> {
        self.0.borrow().get(number as usize).copied()
    }
}

/// The cell that a point of the sheet means.
pub fn cell_at(site: &Site, at: Vec2) -> Option<IVec2> {
    let cell = at.round().as_ivec2();
    let mut targets = site.fixtures.iter().map(|fixture| fixture.cell).chain([site.van]);
    let on_van = ((at - site.van.as_vec2()).abs() * Vec2::new(0.4, 1.0)).max_element() < 0.6;
    let near = targets
        .find(|target| target.as_vec2().distance(at) < SNAP)
        .filter(|_| site.fixture_at(cell).is_none());
    near.or(on_van.then_some(site.van)).or(site.floor.index(cell).map(|_| cell))
}

impl Planner {
    /// Does what a control stands for, and returns the command if it comes to one.
    pub fn operate(&mut self, control: Control, game: &Heist) -> Option<Command> {
        let at_desk = matches!(game.phase, Phase::Planning);
        match control {
            Control::Open(drawer) => self.open(drawer),
            Control::RunOrStop => return Some(if at_desk { Command::Go } else { Command::Back }),
            _ if !at_desk => {}
            Control::Give(command) => return Some(command),
            Control::PickUp(card) => (self.held, self.remark) = (Some(card), None),
            Control::PinAt(place) => return self.held.map(|card| Command::Pin(card, place)),
            Control::Place(decoy) => (self.placing, self.remark) = (Some(decoy), None),
            Control::ChooseCue(decoy) => self.decoy = Some(decoy),
            Control::ChooseStep(member, _) if !game.desk.has(Ware::Hire(member)) => {}
            Control::ChooseStep(member, step) => self.choose(member, step),
            Control::NextStep(by) => self.choose(self.member, self.step.saturating_add_signed(by)),
            Control::Insert => self.inserting = !self.inserting,
            Control::Delete => {
                return self
                    .span()
                    .map(|_| Command::Edit(Edit::Remove(self.member, self.step as u8)));
            }
            Control::Lengthen(by) => {
                return self.set_delay(self.delay()?.saturating_add_signed(by));
            }
            Control::Scrub(by) => self.scrub((self.cursor as Beat).saturating_add_signed(by)),
            Control::Preview if self.playing.is_some() => self.playing = None,
            Control::Preview => {
                let end = self.length();
                self.cursor = if self.cursor >= self.board.rehearsal.end.1 as f32
                    && !game.desk.plan.is_empty()
                {
                    0.0
                } else {
                    self.cursor % end as f32
                };
                self.playing = Some((end, 1.5));
            }
            Control::Aim(way) => {
                let from = self.pointer.unwrap_or(self.board.site.van);
                self.pointer = Some((from + way).clamp(IVec2::ZERO, SIZE - 1));
            }
            Control::Confirm => return self.pointer.map(|cell| self.click(cell)),
            Control::Inspect(_) | Control::Reveal => {}
        }
        None
    }

    /// How much of the night the timeline shows: the plan and a little more, in whole tens of seconds.
    pub fn length(&self) -> Beat {
        const TEN_SECONDS: Beat = 10 * BEATS_PER_SECOND;
        let cues = self.board.desk.plan.cues.iter().flatten().map(|cue| cue.beat);
        let end = cues.fold(self.board.rehearsal.end.1, Beat::max) + TEN_SECONDS / 4;
        end.next_multiple_of(TEN_SECONDS).clamp(3 * TEN_SECONDS, DAWN)
    }
}
