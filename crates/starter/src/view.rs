//! The picture, the controls and the X-ray.

use glam::Vec2;
use playback::{Game, Outcome};
use stage::camera::Rect;
use stage::effects::{Burst, Effects};
use stage::input::Direction::{Down, Left, Right, Up};
use stage::input::Source::{Key, Lean};
use stage::input::{Binding, Hints, Input, Stroke};
use stage::paint::{Colour, Painter, Shape};
use stage::sound::{Note, Wave};
use stage::ui::widgets::{listing, pips, readings, section, stat};
use stage::ui::{Excerpt, Node, el};
use stage::{Demo, Ending, Frame, Layer};

use crate::rules::{Chase, Command, Event, GOAL, Mover, RADIUS, REACH};

const NIGHT: Colour = Colour::hex(0x0b1024);
const FLOOR: Colour = Colour::hex(0x1b2850);
const RUNNER: Colour = Colour::hex(0x8fe3ff);
const HUNTER: Colour = Colour::hex(0xff6b8a);
const SPARK: Colour = Colour::hex(0xffd873);

const SPRAY: Burst = Burst { count: 18, reach: 2.2, size: 0.16, seconds: 0.6 };
const CHIME: &[Note] = &[Note::new(Wave::Triangle, 660.0, 0.2, 0.2).gliding_to(990.0)];
const THUD: &[Note] = &[Note::new(Wave::Sawtooth, 180.0, 0.35, 0.2).gliding_to(50.0)];

const COURSES: Layer = Layer {
    name: "Courses",
    legend: "Where each hunter’s speed would take it in a second.",
    colour: HUNTER,
};
const HUNT: Excerpt = Excerpt("src/rules.rs#hunt");

/// What is held, and what the picture is moving from. None of it affects the rules.
#[derive(Default)]
pub struct View {
    held: Vec<Vec2>,
    /// Where the mouse or a finger is held down.
    pointer: Option<Vec2>,
    /// The runner and then the hunters, a tick ago.
    before: Vec<Vec2>,
    /// The hunter in the inspector.
    chosen: usize,
}

fn movers(chase: &Chase) -> impl Iterator<Item = &Mover> {
    [&chase.runner].into_iter().chain(&chase.hunters)
}

impl Demo for View {
    type Game = Chase;
    type Control = Vec2;

    const BINDINGS: &'static [Binding<Vec2>] = &[
        Binding { control: Vec2::NEG_Y, sources: &[Key("ArrowUp"), Key("KeyW"), Lean(Up)] },
        Binding { control: Vec2::NEG_X, sources: &[Key("ArrowLeft"), Key("KeyA"), Lean(Left)] },
        Binding { control: Vec2::Y, sources: &[Key("ArrowDown"), Key("KeyS"), Lean(Down)] },
        Binding { control: Vec2::X, sources: &[Key("ArrowRight"), Key("KeyD"), Lean(Right)] },
    ];
    const KEY_NAMES: &'static [(&'static str, &'static str)] = &[
        ("ArrowUp", "Run up"),
        ("ArrowLeft", "Run left"),
        ("ArrowDown", "Run down"),
        ("ArrowRight", "Run right"),
    ];
    const HINTS: Hints = Hints {
        keys: &[("Arrows", "run"), ("Hold click", "run there")],
        touch: &[("Hold", "run there")],
        gamepad: &[("Stick", "run")],
    };
    const LAYERS: &'static [Layer] = &[COURSES];
    const EXCERPTS: &'static [Excerpt] = &[HUNT];

    fn input(&mut self, input: Input<Vec2>, _: &Chase, _: &mut Vec<Command>) {
        match input {
            Input::Press(way) if !self.held.contains(&way) => self.held.push(way),
            Input::Release(way) => self.held.retain(|&held| held != way),
            Input::Drag(Stroke::Down | Stroke::Move, at) => self.pointer = Some(at),
            Input::Drag(..) => self.pointer = None,
            _ => {}
        }
    }

    fn steer(&mut self, chase: &Chase, commands: &mut Vec<Command>) {
        let way = self.pointer.map_or(self.held.iter().sum(), |at| at - chase.runner.at);
        // Standing still gives no command, which would cut a replay short.
        if way != Vec2::ZERO || chase.runner.velocity != Vec2::ZERO {
            commands.push(Command::Head(way));
        }
    }

    fn remember(&mut self, chase: &Chase) {
        self.before = movers(chase).map(|mover| mover.at).collect();
    }

    fn reset(&mut self, chase: &Chase) {
        self.remember(chase);
    }

    fn react(&mut self, event: &Event, chase: &Chase, effects: &mut Effects) {
        let (at, colour, notes) = match *event {
            Event::Gathered(at) => (at, SPARK, CHIME),
            Event::Caught(at) => (at, HUNTER, THUD),
        };
        effects.burst(at, colour, SPRAY);
        effects.ripple(at, colour, 2.0, 0.4);
        effects.play(notes, 1.0, at.x / RADIUS);
        // A hunter may have jumped or joined.
        self.remember(chase);
    }

    fn is_setback(event: &Event) -> bool {
        matches!(event, Event::Caught(_))
    }

    fn bounds(&mut self, _: &Chase, _: f32) -> Rect {
        Rect { min: Vec2::splat(-RADIUS - 1.5), max: Vec2::splat(RADIUS + 1.5) }
    }

    fn scenery(&self, _: &Frame<Chase>, view: Rect, painter: &mut Painter) {
        painter.add(Shape::rect(
            view.min.midpoint(view.max),
            (view.max - view.min) * 1.1,
            0.0,
            NIGHT,
        ));
        painter.add(Shape::glow(Vec2::ZERO, RADIUS * 2.0, RUNNER.light(0.25)));
        painter.add(Shape::circle(Vec2::ZERO, RADIUS + REACH, FLOOR).shaded(FLOOR.mix(NIGHT, 0.6)));
        for share in [0.25, 0.5, 0.75, 1.0] {
            let ring =
                Shape::circle(Vec2::ZERO, (RADIUS + REACH) * share, RUNNER.faded(0.2 * share));
            painter.add(ring.outline(0.06));
        }
    }

    fn draw(&self, frame: &Frame<Chase>, painter: &mut Painter) {
        painter.add(Shape::glow(frame.game.spark, 2.0, SPARK.light(0.6)));
        let spin = Vec2::from_angle(frame.seconds * 2.0);
        painter.add(Shape::rect(frame.game.spark, Vec2::splat(0.6), 0.1, SPARK).along(spin));
        for (index, (mover, before)) in movers(frame.game).zip(&self.before).enumerate() {
            let (at, way) =
                (before.lerp(mover.at, frame.blend), mover.velocity.normalize_or(Vec2::Y));
            let colour = if index == 0 { RUNNER } else { HUNTER };
            painter.add(Shape::glow(at, 1.8, colour.light(0.4)));
            painter.add(Shape::taper(at, at - mover.velocity * 0.25, 0.3, 0.02, colour.faded(0.3)));
            painter.add(match index {
                0 => Shape::circle(at, 0.45, colour),
                _ => Shape::taper(at - way * 0.2, at + way * 0.6, 0.4, 0.04, colour),
            });
            if index > 0 && frame.shows(&COURSES) {
                let width = if index - 1 == self.chosen { 0.14 } else { 0.06 };
                painter.add(Shape::line(at, at + mover.velocity, width, HUNTER));
            }
        }
    }

    fn hud(&self, frame: &Frame<Chase>) -> Node {
        let sparks = stat("Sparks", format!("{} of {GOAL}", frame.game.score));
        el("div", "").children([sparks, pips("Lives", frame.game.lives)])
    }

    fn pick(&mut self, chase: &Chase, at: Vec2) -> bool {
        let near = chase.hunters.iter().position(|hunter| hunter.at.distance(at) < 2.0 * REACH);
        near.inspect(|&index| self.chosen = index).is_some()
    }

    fn press(&mut self, _: u32, _: &Chase, _: &mut Vec<Command>) {}

    fn inspect(&self, frame: &Frame<Chase>) -> Node {
        let hunter = frame.game.hunters.get(self.chosen).unwrap_or(&frame.game.hunters[0]);
        let speed = ("Speed", format!("{:.1}", hunter.velocity.length()));
        let gap = ("From the runner", format!("{:.1}", hunter.at.distance(frame.game.runner.at)));
        section("Hunter").children([readings([speed, gap]), listing("How it steers", HUNT)])
    }

    fn ending(&self, chase: &Chase) -> Option<Ending<Command>> {
        let title = match chase.outcome() {
            Outcome::Playing => return None,
            Outcome::Won => "Every spark gathered",
            Outcome::Lost => "Caught",
        };
        let summary = format!("{} sparks of {GOAL}.", chase.score);
        Some(Ending { title: title.to_owned(), summary, next: None })
    }

    fn records(&self, chase: &Chase) -> Vec<(&'static str, u32)> {
        vec![("score", chase.score)]
    }
}
