//! How the game looks, sounds and is handled.

mod controls;
mod darkroom;
mod dock;
mod editor;
pub mod geometry;
mod hand;
mod handles;
mod hud;
mod inspector;
mod marks;
mod models;
mod palette;
mod picking;
mod pipework;
mod pointer;
mod previews;
mod reactions;
mod rig;
mod room;
mod shoal;
pub mod sway;
mod words;
mod xray;

use std::cell::RefCell;

use glam::Vec2;
use stage::camera::{Camera, Viewport};
use stage::effects::Effects;
use stage::film::Film;
use stage::input::{Binding, Gesture, Hints, Input, Stroke};
use stage::paint::Painter;
use stage::ui::{Excerpt, Node, el};
use stage::{Demo, Ending, Frame, Layer};

use self::controls::Control;
use self::darkroom::Darkroom;
use self::hand::Hand;
use self::marks::Pen;
use self::models::Cast;
use self::rig::Rig;
use self::shoal::Shoal;
use self::xray::Watch;
use crate::rules::board::Size;
use crate::rules::tuning::{EDDIES, LEVEL, SIDES};
use crate::rules::{Command, Dive, Event, Mode, Phase, blueprint};

/// This many pixels of the wheel double or halve the view.
const WHEEL_PIXELS: f32 = 900.0;

/// The view. It holds only what the rules have no use for.
#[derive(Default)]
pub struct Brineworks {
    rig: Rig,
    hand: Hand,
    darkroom: Darkroom,
    /// The board that the hand's places belong to.
    size: Size,
    autopilot: bool,
    // These follow sliders, which only a frame can read.
    shoal: RefCell<Shoal>,
    watch: RefCell<Option<Watch>>,
}

impl Brineworks {
    /// Catches up with a game that may have moved on or jumped.
    fn sync(&mut self, dive: &Dive) {
        if std::mem::replace(&mut self.size, dive.board.size()) != dive.board.size() {
            self.hand.empty(dive);
        }
        self.rig.frame(dive, self.autopilot);
    }
}

impl Demo for Brineworks {
    type Game = Dive;
    type Control = Control;

    const DELIBERATE: bool = true;
    const PUZZLE: bool = true;
    const GESTURES: bool = true;
    const SHADED: bool = true;
    const OWN_LAYOUT: bool = true;
    const WORKSHOP: Option<&'static str> = Some("editor");
    const OPENING: playback::Tick = 420;
    const SHOWPIECE: &'static str = crate::rules::levels::SHOWPIECE;
    const BINDINGS: &'static [Binding<Control>] = controls::BINDINGS;
    const KEY_NAMES: &'static [(&'static str, &'static str)] = controls::KEY_NAMES;
    const HINTS: Hints = words::HINTS;
    const LAYERS: &'static [Layer] = xray::LAYERS;
    const EXCERPTS: &'static [Excerpt] = inspector::EXCERPTS;

    fn input(&mut self, input: Input<Control>, dive: &Dive, commands: &mut Vec<Command>) {
        self.sync(dive);
        let Self { rig, hand, .. } = self;
        match input {
            Input::Press(Control::Effect(index)) => {
                self.darkroom.switches[usize::from(index)] ^= true
            }
            Input::Press(control) => commands.extend(hand.press(control, dive, rig)),
            Input::Release(Control::Circle(..)) => rig.steering = Vec2::ZERO,
            Input::Drag(stroke, at) => commands.extend(hand.point(false, stroke, at, dive, rig)),
            Input::Gesture(Gesture::Finger(stroke, at)) => {
                commands.extend(hand.point(false, stroke, at, dive, rig));
                // A finger that has lifted hovers over nothing.
                hand.mouse.take_if(|_| stroke != Stroke::Down);
            }
            Input::Gesture(Gesture::Right(stroke, at) | Gesture::Middle(stroke, at)) => {
                commands.extend(hand.point(true, stroke, at, dive, rig));
            }
            Input::Gesture(Gesture::Pinch { from, to }) => {
                let [before, after] = [from, to].map(|[one, other]| one.distance(other).max(1.0));
                rig.magnify(after / before);
            }
            Input::Gesture(Gesture::Wheel(_, pixels)) => {
                rig.magnify(1.0 - (pixels / WHEEL_PIXELS).clamp(-0.3, 0.3))
            }
            Input::Release(_) | Input::Tap(_) => {}
        }
    }

    fn hover(&mut self, at: Option<Vec2>) -> bool {
        std::mem::replace(&mut self.hand.mouse, at) != at
    }

    fn remember(&mut self, _: &Dive) {
        self.shoal.get_mut().swim(self.rig.lens.eye);
    }

    fn reset(&mut self, dive: &Dive) {
        self.hand.empty(dive);
    }

    fn react(&mut self, event: &Event, dive: &Dive, effects: &mut Effects) {
        self.sync(dive);
        reactions::react(*event, dive, &self.rig, &mut self.hand, effects);
    }

    fn is_setback(event: &Event) -> bool {
        *event == Event::Drowned
    }

    fn uses(&self, dive: &Dive, name: &str) -> bool {
        match dive.mode {
            mode if name == LEVEL.name => matches!(mode, Mode::Station(_)),
            mode if SIDES.iter().any(|side| side.name == name) => matches!(mode, Mode::Random(..)),
            _ => true,
        }
    }

    fn goal(&self, dive: &Dive) -> Option<&'static str> {
        words::goal(dive)
    }

    fn hints(&self, dive: &Dive) -> Hints {
        words::legend(dive)
    }

    fn camera(&mut self, dive: &Dive, viewport: Viewport) -> Option<Camera> {
        self.rig.viewport = viewport;
        self.sync(dive);
        self.hand.feel(dive, &self.rig);
        Some(Camera::SCREEN)
    }

    fn animate(&mut self, dive: &Dive, seconds: f32, autopilot: bool) -> bool {
        self.autopilot = autopilot;
        self.sync(dive);
        self.hand.clear_the_view(
            &dive.board,
            &self.rig,
            !autopilot && dive.phase == Phase::Playing,
        );
        self.rig.glide(seconds) | self.hand.ease(&dive.board, seconds)
    }

    fn shoot(&self, frame: &Frame<Dive>, film: &mut Film) {
        let (mut cast, mut shoal) = (Cast::default(), self.shoal.borrow_mut());
        shoal.stir(frame.params.get(&EDDIES) / 100.0);
        pipework::place(frame, &self.rig, &self.hand, &mut cast);
        shoal.place(geometry::reach(&frame.game.board), frame.blend, frame.seconds, &mut cast);
        room::place(frame, &self.rig, &mut cast);
        self.darkroom.develop(frame, &self.rig.lens, &cast, film);
    }

    fn draw(&self, frame: &Frame<Dive>, painter: &mut Painter) {
        let mut watch = self.watch.borrow_mut();
        if frame.xray {
            Watch::follow(&mut watch, frame);
        } else {
            room::silt(frame, &self.rig, painter);
        }
        let pen = &mut Pen { rig: &self.rig, board: &frame.game.board, painter };
        let solver = watch.as_ref().map(|watch| &watch.solver);
        xray::draw(frame, &self.hand, &self.shoal.borrow(), solver, pen);
        marks::draw(frame, &self.hand, pen);
    }

    fn hud(&self, frame: &Frame<Dive>) -> Node {
        hud::hud(frame, &self.hand)
    }

    fn tools(&self, frame: &Frame<Dive>) -> Option<Node> {
        let drafting = frame.game.phase == Phase::Drafting;
        let drawer =
            self.hand.drawer.map(|drawer| dock::drawer(frame, drawer, &self.darkroom.switches));
        (drafting || !frame.autopilot).then(|| {
            el("div", "")
                .child(dock::dock(frame, &self.hand, &self.rig))
                .maybe(drawer)
                .maybe(drafting.then(|| editor::panel(frame.game, &self.hand)))
        })
    }

    fn pick(&mut self, dive: &Dive, at: Vec2) -> bool {
        self.sync(dive);
        self.hand.selected = picking::pick(at, dive, &self.rig, &self.hand);
        self.hand.selected.is_some()
    }

    fn press(&mut self, button: u32, dive: &Dive, commands: &mut Vec<Command>) {
        if let Some(control) = Control::of_button(button) {
            self.input(Input::Press(control), dive, commands);
        }
    }

    fn inspect(&self, frame: &Frame<Dive>) -> Node {
        inspector::inspect(
            frame,
            &self.hand,
            self.watch.borrow().as_ref().map(|watch| &watch.solver),
        )
    }

    fn ending(&self, dive: &Dive) -> Option<Ending<Command>> {
        Some(words::ending(dive))
    }

    fn can_wait(&self, dive: &Dive) -> bool {
        dive.phase != Phase::Playing
    }

    fn work_in_hand(&self, dive: &Dive) -> Option<String> {
        (dive.mode == Mode::Editor).then(|| blueprint::write(&dive.puzzle.board, true))
    }

    fn records(&self, dive: &Dive) -> Vec<(&'static str, u32)> {
        hud::records(dive)
    }
}
