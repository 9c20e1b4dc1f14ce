//! Keys, buttons, clicks and taps.

use glam::Vec2;
use stage::input::{Binding, Gesture, Hints, Input, Source, Stroke};
use stage::ui::Action;

use super::LongOdds;
use super::hand::Weapon;
use crate::rules::campaign::Settings;
use crate::rules::cell::Cell;
use crate::rules::plan::Act;
use crate::rules::unit::Side;
use crate::rules::{Command, Job};

/// A pointer that travels this many pixels is sliding the view, not pointing.
const SLOP: f32 = 10.0;
const WHEEL_PIXELS: f32 = 600.0;

/// Whatever a key or one of the demo's buttons does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Right,
    Down,
    Left,
    Up,
    Confirm,
    NextUnit,
    Shoot,
    Punch,
    Trick,
    Overwatch,
    Hunker,
    EndTurn,
    Console,
    Menu,
    Choose,
    Difficulty,
    Speed,
    Mission,
    Complete,
    Freeze,
    NextDecision,
    Rank,
    Page,
    Heat,
    Recall,
    Ask,
}

impl Control {
    /// Those that have buttons.
    const PRESSED: [Self; 21] = {
        use Control::*;
        [
            Confirm,
            Shoot,
            Punch,
            Trick,
            Overwatch,
            Hunker,
            EndTurn,
            Console,
            Menu,
            Choose,
            Difficulty,
            Speed,
            Mission,
            Complete,
            Freeze,
            NextDecision,
            Rank,
            Page,
            Heat,
            Recall,
            Ask,
        ]
    };

    /// The action of a button that works this control, with a number for it.
    pub fn button(self, number: usize) -> Action {
        Action::Demo((number as u32) << 8 | self as u32)
    }

    /// The control and number of a button.
    pub fn of(button: u32) -> Option<(Self, usize)> {
        let control = Self::PRESSED.into_iter().find(|&control| control as u32 == button & 0xff)?;
        Some((control, (button >> 8) as usize))
    }
}

const fn bind(control: Control, sources: &'static [Source<'static>]) -> Binding<Control> {
    Binding { control, sources }
}

pub const BINDINGS: &[Binding<Control>] = &[
    bind(Control::Up, &[Source::Key("ArrowUp"), Source::Key("KeyW")]),
    bind(Control::Left, &[Source::Key("ArrowLeft"), Source::Key("KeyA")]),
    bind(Control::Down, &[Source::Key("ArrowDown"), Source::Key("KeyS")]),
    bind(Control::Right, &[Source::Key("ArrowRight"), Source::Key("KeyD")]),
    bind(Control::Confirm, &[Source::Key("KeyF"), Source::Key("Enter")]),
    bind(Control::NextUnit, &[Source::Key("KeyQ")]),
    bind(Control::Shoot, &[Source::Key("Digit1")]),
    bind(Control::Punch, &[Source::Key("Digit2")]),
    bind(Control::Trick, &[Source::Key("Digit3")]),
    bind(Control::Overwatch, &[Source::Key("Digit4")]),
    bind(Control::Hunker, &[Source::Key("Digit5")]),
    bind(Control::EndTurn, &[Source::Key("KeyE")]),
    bind(Control::Console, &[Source::Key("Backquote")]),
];

#[rustfmt::skip]
pub const KEY_NAMES: &[(&str, &str)] = &[
    ("ArrowUp", "Cursor up"), ("ArrowLeft", "Cursor left"), ("ArrowDown", "Cursor down"),
    ("ArrowRight", "Cursor right"), ("KeyF", "Confirm"), ("KeyQ", "Next of the crew"),
    ("Digit1", "Shoot"), ("Digit2", "Punch"), ("Digit3", "Ability"), ("Digit4", "Overwatch"),
    ("Digit5", "Hunker down"), ("KeyE", "End turn"), ("Backquote", "Console"),
];

pub const HINTS: Hints = Hints {
    keys: &[("Click", "move or attack"), ("Q", "next thief"), ("E", "end turn"), ("`", "cheats")],
    touch: &[("Tap", "see the odds"), ("Tap again", "commit"), ("Pinch", "zoom")],
    gamepad: &[],
};

impl LongOdds {
    pub(super) fn read(&mut self, input: Input<Control>, job: &Job, commands: &mut Vec<Command>) {
        let (stroke, at, finger) = match input {
            Input::Press(control) => return self.work(control, 0, job, commands),
            Input::Gesture(Gesture::Wheel(at, pixels)) => {
                return self.rig.handle(
                    at,
                    1.0 - (pixels / WHEEL_PIXELS).clamp(-0.3, 0.3),
                    Vec2::ZERO,
                );
            }
            Input::Gesture(Gesture::Pinch { from: [a, b], to: [c, d] }) => {
                let factor = c.distance(d).max(1.0) / a.distance(b).max(1.0);
                return self.rig.handle(a.midpoint(b), factor, c.midpoint(d) - a.midpoint(b));
            }
            Input::Gesture(Gesture::Right(..)) => return self.hand.armed = None,
            Input::Gesture(Gesture::Finger(stroke, at)) => (stroke, at, true),
            Input::Drag(stroke, at) => (stroke, at, false),
            _ => return,
        };
        // The host reports a finger as a hover too, but it cannot hover.
        self.mouse = self.mouse.filter(|_| !finger);
        match (stroke, self.grip) {
            (Stroke::Down, _) => self.grip = Some((at, false)),
            (Stroke::Move, Some((from, sliding))) if sliding || from.distance(at) > SLOP => {
                self.rig.handle(at, 1.0, at - from);
                self.grip = Some((at, true));
            }
            (Stroke::Up, Some((_, false))) if self.is_studying() => _ = self.examine(job, at),
            (Stroke::Up, Some((_, false))) if !self.autopilot => {
                // A finger cannot hover, so its first tap only shows what a second would do.
                let cell = self.cell_at(job, at);
                let again = std::mem::replace(&mut self.hand.cursor, cell) == cell;
                self.hand.pressed = cell;
                self.hand.armed.take_if(|armed| matches!(armed, Weapon::Stance(_)));
                let choosing =
                    self.hand.friend(job).is_some() && self.hand.armed != Some(Weapon::Trick);
                if again || choosing || !finger {
                    self.hand.commit(job, commands);
                }
            }
            _ => {}
        }
    }

    /// The tile that a point of the screen means: that of a figure there, or else the floor.
    pub(super) fn cell_at(&self, job: &Job, at: Vec2) -> Option<Cell> {
        let (known, floor) = (job.known(Side::Crew), self.rig.cell(at));
        let board = if self.is_studying() { &job.board } else { &known };
        let standing = |cell: &Cell| {
            board.unit_at(*cell).is_some() || board.job_at(&job.site, *cell).is_some()
        };
        let hit =
            |cell: &Cell| self.rig.point(cell.point(), 0.75).distance(at) < 0.36 * self.rig.scale();
        floor.filter(standing).or_else(|| Cell::all().filter(standing).find(hit)).or(floor)
    }

    pub(super) fn work(
        &mut self,
        control: Control,
        number: usize,
        job: &Job,
        commands: &mut Vec<Command>,
    ) {
        let (hand, settings) = (&mut self.hand, job.campaign.settings);
        let unit = &job.board.units[hand.chosen];
        match control {
            Control::Right | Control::Down | Control::Left | Control::Up => {
                let next = hand.cursor.unwrap_or(unit.at) + self.rig.side(control as usize);
                hand.cursor = Some(next).filter(|cell| cell.is_on_board()).or(hand.cursor);
            }
            Control::Confirm => hand.commit(job, commands),
            Control::NextUnit => {
                hand.cursor = None;
                hand.pass(job, 1);
            }
            Control::Choose if number < 4 => {
                (hand.chosen, hand.armed, hand.cursor) = (number, None, None)
            }
            Control::Shoot => self.arm(Weapon::Gun, job),
            Control::Punch => self.arm(Weapon::Fist, job),
            Control::Trick => self.arm(Weapon::Trick, job),
            Control::Overwatch | Control::Hunker => {
                let act = if control == Control::Hunker { Act::Hunker } else { Act::Overwatch };
                // A finger's button is numbered 1, and its first tap only explains.
                let armed = Some(Weapon::Stance(act));
                let again = std::mem::replace(&mut hand.armed, armed) == armed;
                hand.cursor = None;
                if again || number == 0 {
                    hand.commit(job, commands);
                    hand.armed = None;
                }
            }
            Control::EndTurn => commands.push(Command::EndTurn),
            Control::Menu => (self.menu, self.console) = (!self.menu, None),
            Control::Console => {
                (self.menu, self.console) = (false, self.console.is_none().then(Default::default));
            }
            Control::Complete => self.console.iter_mut().for_each(|it| it.complete(number, job)),
            Control::Difficulty => {
                self.settings = Some(Settings { difficulty: number as u8, ..settings })
            }
            Control::Speed => self.settings = Some(Settings { speed: number as u8, ..settings }),
            Control::Mission => {
                self.menu = false;
                commands.push(Command::Start(number as u8));
            }
            _ => self.debugger.get_mut().work(control, number, job),
        }
        if matches!(control, Control::Difficulty | Control::Speed) {
            commands.extend(self.settings.map(Command::Set));
        }
    }

    /// Arms a weapon and aims it at the next target that it can reach. After the last, it is put away.
    fn arm(&mut self, weapon: Weapon, job: &Job) {
        let (hand, known) = (&mut self.hand, job.known(Side::Crew));
        let aimed =
            hand.cursor.filter(|_| hand.armed == Some(weapon)).and_then(|it| known.unit_at(it));
        let first = hand.armed.replace(weapon) != Some(weapon);
        hand.no_target = false;
        for target in known.units.iter().skip(aimed.map_or(0, |id| id + 1)).filter(|it| it.is_up())
        {
            hand.cursor = Some(target.at);
            if matches!(hand.turn(job).and_then(|turn| turn.intent()), Some(Ok(_))) {
                return;
            }
        }
        (hand.armed, hand.cursor, hand.no_target) = (Some(weapon).filter(|_| first), None, first);
    }
}
