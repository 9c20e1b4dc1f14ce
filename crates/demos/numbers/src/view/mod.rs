//! How the game looks, sounds and is handled.

mod controls;
mod drift;
mod layout;
mod palette;
mod panels;
mod plants;
mod water;
mod xray;

use std::cell::{Cell, RefCell};

use glam::Vec2;
use stage::camera::{Camera, Rect, Viewport};
use stage::effects::{Burst, Effects};
use stage::input::{Binding, Hints, Input, Stroke};
use stage::motion::{turn, wave};
use stage::paint::{Colour, Painter, Shape};
use stage::sound::{Note, Wave};
use stage::ui::{Excerpt, Node};
use stage::{Demo, Ending, Frame, Layer};

use self::controls::{Control, Hand};
use self::drift::Drift;
use self::palette::{FOAM, GOLD, OVER, PETAL};
use self::xray::Study;
use crate::rules::board::Swap;
use crate::rules::tuning::LEVEL;
use crate::rules::{Advice, Command, Event, Pond};

const PLOP: &[Note] = &[Note::new(Wave::Sine, 240.0, 0.14, 0.22).gliding_to(520.0)];
const KNOCK: &[Note] = &[Note::new(Wave::Triangle, 130.0, 0.1, 0.2).gliding_to(90.0)];
const BELL: &[Note] = &[
    Note::new(Wave::Sine, 523.0, 0.9, 0.12).after(0.1),
    Note::new(Wave::Sine, 1046.0, 0.5, 0.04).after(0.1),
];
const PEAL: &[Note] = &[
    Note::new(Wave::Triangle, 392.0, 1.2, 0.1).after(0.3),
    Note::new(Wave::Triangle, 523.0, 1.2, 0.1).after(0.45),
    Note::new(Wave::Triangle, 659.0, 1.2, 0.1).after(0.6),
    Note::new(Wave::Sine, 1046.0, 1.6, 0.1).after(0.78),
];
/// A pentatonic scale, so that any flowers that open together agree.
const SCALE: [f32; 5] = [1.0, 1.125, 1.25, 1.5, 1.667];
/// With fewer CSS pixels than this to a pad, a tag shows a sign instead of a word.
const WORDY: f32 = 62.0;
const POLLEN: Burst = Burst { count: 10, reach: 0.8, size: 0.025, seconds: 1.0 };
const PETALS: Burst = Burst { count: 16, reach: 1.9, size: 0.11, seconds: 1.8 };

/// The view. It holds only what the rules have no use for.
#[derive(Default)]
pub struct Stillbloom {
    hand: Hand,
    drift: Drift,
    /// Why the last swap was refused.
    refused: Option<&'static str>,
    /// The swap nearest to the last press, for the inspector.
    probed: Option<Swap>,
    /// Whether the last picture showed the player the solution.
    peeked: Cell<bool>,
    /// Whether the pads are too small for words.
    cramped: bool,
    study: RefCell<Option<Study>>,
}

impl Stillbloom {
    /// The stalk that joins a line to its bud, which lights when the sum is met.
    fn draw_stalks(&self, pond: &Pond, drift: &Drift, painter: &mut Painter) {
        let board = &pond.puzzle.board;
        let lifted = self
            .hand
            .lifted
            .and_then(|at| layout::cell(board, at))
            .map(|cell| board.lines_of(cell));
        for (line, &bloom) in board.lines().zip(&drift.blooms) {
            let (start, bud) = (layout::course(board, line).0, layout::bud(board, line));
            let strength =
                if lifted.is_some_and(|lines| lines.contains(&line)) { 0.09 } else { 0.0 };
            painter.add(Shape::line(start, bud, 0.94, FOAM.light(strength)));
            painter.add(Shape::line(start, bud, 0.025, FOAM.faded(0.22)));
            painter.add(Shape::line(bud, bud.lerp(start, bloom), 0.045, PETAL.faded(0.8 * bloom)));
        }
    }

    fn draw_marks(&self, frame: &Frame<Pond>, painter: &mut Painter) {
        let board = &frame.game.puzzle.board;
        if let Some(Advice::Swap(swap, _)) = frame.game.advice {
            let ([a, b], beat) =
                (layout::ends(board, swap), if frame.calm { 0.0 } else { wave(frame.seconds) });
            painter.add(Shape::line(a, b, 1.0 + 0.04 * beat, GOLD).outline(0.045));
        }
        if let Some(at) = self.hand.cursor.filter(|&at| layout::cell(board, at).is_some()) {
            painter.add(Shape::rect(at.as_vec2(), Vec2::ONE, 0.3, Colour::WHITE).outline(0.035));
        }
        if let Some(at) = self.hand.lifted {
            let from = layout::cell(board, at);
            for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                let (to, at) = (layout::cell(board, at + way.as_ivec2()), at.as_vec2());
                if from.zip(to).and_then(|(from, to)| board.swap_of(from, to)).is_some() {
                    plants::arrow(at + way * 0.6, at + way * 0.62, 0.045, Colour::WHITE, painter);
                }
            }
        }
    }
}

impl Demo for Stillbloom {
    type Game = Pond;
    type Control = Control;

    const DELIBERATE: bool = true;
    const PUZZLE: bool = true;
    const OWN_LAYOUT: bool = true;
    const DAILY: Option<&'static str> = Some("daily");
    /// Level 11, which has stones and negative pads.
    const SHOWPIECE: &'static str = "1.11.0";
    const BINDINGS: &'static [Binding<Control>] = controls::BINDINGS;
    const KEY_NAMES: &'static [(&'static str, &'static str)] = controls::KEY_NAMES;
    const HINTS: Hints = controls::HINTS;
    const LAYERS: &'static [Layer] = xray::LAYERS;
    const EXCERPTS: &'static [Excerpt] = xray::EXCERPTS;

    fn input(&mut self, input: Input<Control>, pond: &Pond, commands: &mut Vec<Command>) {
        if let Input::Drag(Stroke::Down, at) = input {
            self.pick(pond, at);
        }
        self.hand.input(input, &pond.puzzle.board, commands);
    }

    fn steer(&mut self, pond: &Pond, commands: &mut Vec<Command>) {
        commands.extend(
            (self.peeked.take() && !pond.puzzle.hinted && !pond.solved).then_some(Command::Peek),
        );
    }

    fn remember(&mut self, _: &Pond) {}

    fn reset(&mut self, pond: &Pond) {
        self.peeked.set(false);
        (self.drift, self.refused, self.hand) = (Drift::at_rest(pond), None, Hand::default());
    }

    fn react(&mut self, &event: &Event, pond: &Pond, effects: &mut Effects) {
        let board = &pond.puzzle.board;
        self.refused = None;
        match event {
            Event::Moved(swap) if self.drift.fits(pond) => {
                self.drift.swap(pond, swap);
                effects.play(
                    PLOP,
                    0.8 + 0.05 * f32::from(board.pads[usize::from(swap.0)].value.abs()),
                    0.0,
                );
                layout::ends(board, swap)
                    .into_iter()
                    .for_each(|at| effects.ripple(at, FOAM.faded(0.6), 1.3, 1.1));
            }
            Event::Bloomed(line) => {
                effects.burst(layout::bud(board, line), GOLD, POLLEN);
                effects.play(BELL, SCALE[usize::from(line) % SCALE.len()], 0.0);
            }
            Event::Refused(a, b) => {
                effects.ripple(layout::place(board, a), OVER, 0.8, 0.5);
                effects.play(KNOCK, 1.0, 0.0);
                self.refused = match board.swap_of(a, b) {
                    None => Some("Stones count in the sums, but will not move."),
                    Some(_) => (pond.puzzle.left() > 0)
                        .then_some("Those two are equal, so swapping them would change nothing."),
                };
            }
            Event::Solved => {
                board
                    .lines()
                    .for_each(|line| effects.shatter(layout::bud(board, line), PETAL, PETALS));
                effects.ripple(layout::bounds(board, 1.0).centre(), GOLD, 6.0, 1.8);
                effects.play(PEAL, 1.0, 0.0);
            }
            Event::Hinted => effects.play(BELL, 2.0, 0.0),
            Event::Spent => effects.play(KNOCK, 0.7, 0.0),
            Event::Dealt => self.drift = Drift::arriving(pond),
            Event::Moved(_) => {}
        }
    }

    fn uses(&self, pond: &Pond, name: &str) -> bool {
        name != LEVEL.name || pond.day.is_none()
    }

    fn camera(&mut self, pond: &Pond, viewport: Viewport) -> Option<Camera> {
        let camera = Camera::fit(
            layout::bounds(&pond.puzzle.board, viewport.size.x / viewport.size.y),
            viewport.clear,
        );
        self.cramped = camera.scale < WORDY;
        Some(camera)
    }

    fn animate(&mut self, pond: &Pond, seconds: f32, _: bool) -> bool {
        self.drift.advance(pond, seconds, &|cell| self.hand.pull(&pond.puzzle.board, cell))
    }

    fn scenery_key(&self, frame: &Frame<Pond>) -> u32 {
        frame.game.level
    }

    fn scenery(&self, frame: &Frame<Pond>, view: Rect, painter: &mut Painter) {
        water::scenery(
            view,
            layout::bounds(&frame.game.puzzle.board, 1.0),
            frame.game.level,
            painter,
        );
    }

    fn draw(&self, frame: &Frame<Pond>, painter: &mut Painter) {
        let (pond, board) = (frame.game, &frame.game.puzzle.board);
        let drift = if self.drift.fits(pond) { &self.drift } else { &Drift::at_rest(pond) };
        water::fish(layout::bounds(board, 1.0), frame.seconds, painter);
        self.draw_stalks(pond, drift, painter);
        let lifted = self.hand.lifted.and_then(|at| layout::cell(board, at));
        for cell in (0..board.pads.len() as u8).filter(|&cell| Some(cell) != lifted).chain(lifted) {
            let (pad, float) = (board.pads[usize::from(cell)], drift.floats[usize::from(cell)]);
            // Two pads that pass each other each keep to one side.
            let swerve = float.offset.perp()
                * (1.0 - float.offset.length()).max(0.0)
                * 0.9
                * f32::from(lifted.is_none());
            let sway = if pad.stone {
                0.0
            } else {
                0.012 * turn(frame.seconds * 0.17 + float.twirl * 3.0).x
            };
            let lift = f32::from(Some(cell) == lifted && !pad.stone);
            plants::pad(
                pad,
                layout::place(board, cell) + float.offset + swerve,
                float.twirl + sway,
                lift,
                painter,
            );
        }
        for (line, &bloom) in board.lines().zip(&drift.blooms) {
            plants::flower(
                layout::bud(board, line),
                board.targets[usize::from(line)],
                bloom,
                painter,
            );
            plants::tag(layout::bud(board, line), board.excess(line), self.cramped, painter);
        }
        self.peeked.set(frame.shows(&xray::LINE) && !frame.autopilot);
        self.draw_marks(frame, painter);
        if frame.xray {
            Study::of(frame, &mut self.study.borrow_mut()).draw(frame, self.probed, painter);
        }
    }

    fn hud(&self, frame: &Frame<Pond>) -> Node {
        panels::hud(frame)
    }

    fn tools(&self, frame: &Frame<Pond>) -> Option<Node> {
        Some(panels::tools(frame, &self.hand, self.refused))
    }

    fn pick(&mut self, pond: &Pond, at: Vec2) -> bool {
        let board = &pond.puzzle.board;
        let near = |&swap: &Swap| {
            (layout::ends(board, swap).iter().sum::<Vec2>() / 2.0).distance(at) < 0.3
        };
        self.probed = board.swaps().into_iter().find(near);
        self.probed.is_some()
    }

    fn press(&mut self, button: u32, _: &Pond, commands: &mut Vec<Command>) {
        commands.extend(panels::BUTTONS.get(button as usize).map(|&(_, command)| command));
    }

    fn inspect(&self, frame: &Frame<Pond>) -> Node {
        Study::of(frame, &mut self.study.borrow_mut()).inspect(frame, self.probed)
    }

    fn ending(&self, pond: &Pond) -> Option<Ending<Command>> {
        panels::ending(pond)
    }

    fn can_wait(&self, _: &Pond) -> bool {
        true
    }

    fn work_in_hand(&self, pond: &Pond) -> Option<String> {
        Some(pond.work())
    }

    fn records(&self, pond: &Pond) -> Vec<(&'static str, u32)> {
        match pond.day {
            // The latest day is the greatest, and within a day the most stars.
            Some(day) => vec![(
                "day",
                if pond.solved {
                    (day as u32).saturating_mul(10).saturating_add(pond.earned())
                } else {
                    0
                },
            )],
            None => vec![
                (LEVEL.name, pond.level + u32::from(pond.solved)),
                ("stars", pond.stars + pond.earned()),
            ],
        }
    }
}
