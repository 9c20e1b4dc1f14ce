//! How the lab looks, sounds and is handled.

mod camera;
mod cast;
mod controls;
mod daylight;
mod fireworks;
mod hand;
#[doc(hidden)]
pub mod headroom;
mod inspector;
mod lapse;
mod overlays;
mod palette;
mod panels;
#[doc(hidden)]
pub mod peek;
#[doc(hidden)]
pub mod reach;
#[doc(hidden)]
pub mod rooms;
mod sounds;
mod studio;
mod subject;
mod terms;
#[doc(hidden)]
pub mod town;

use std::rc::Rc;

use glam::Vec2;
use stage::camera::{Camera, Viewport};
use stage::effects::Effects;
use stage::film::Film;
use stage::input::{Binding, Hints, Input};
use stage::paint::Painter;
use stage::space::{Lens, Mesh, Role};
use stage::ui::{Excerpt, Node};
use stage::{Demo, Frame, Layer};

use self::camera::Rig;
use self::controls::Control;
use self::hand::Hand;
use self::headroom::Headroom;
use self::lapse::Lapse;
use self::overlays::Pen;
use self::studio::{Shot, Studio};
use self::subject::Subject;
use self::town::{Town, skyway};
use crate::rules::rockets::Shell;
use crate::rules::route::Route;
use crate::rules::track::Edit;
use crate::rules::tuning::Topic;
use crate::rules::{City, Command, Event, made};

/// The share of the screen that the flat wall has when its close-up opens.
const FIRST_SPLIT: f32 = 0.27;

/// The view. It holds only what the rules have no use for.
#[derive(Default)]
pub struct Saltlight {
    studio: Studio,
    /// The town, and the seed that it was built from.
    town: Town,
    seed: Option<u64>,
    /// The track's mesh, and what it was extruded along.
    deck: Option<(Rc<Route>, Rc<Mesh>)>,
    rig: Rig,
    hand: Hand,
    headroom: Headroom,
    lapse: Lapse,
    subject: Subject,
    /// The scene when last seen, and whether the tour was on.
    topic: Topic,
    touring: bool,
}

impl Saltlight {
    fn lens(&self, city: &City, blend: f32) -> Lens {
        self.rig.lens(city, &self.town, blend).0
    }

    /// The split view's divider, which the X-ray's strips replace.
    fn split(&self, frame: &Frame<City>) -> Option<f32> {
        self.hand.split.filter(|_| !frame.xray)
    }
}

impl Demo for Saltlight {
    type Game = City;
    type Control = Control;

    const LAB: bool = true;
    const GESTURES: bool = true;
    const SHADED: bool = true;
    const OWN_LAYOUT: bool = true;
    const BINDINGS: &'static [Binding<Control>] = controls::BINDINGS;
    const KEY_NAMES: &'static [(&'static str, &'static str)] = controls::KEY_NAMES;
    const HINTS: Hints = controls::HINTS;
    const LAYERS: &'static [Layer] = terms::LAYERS;
    const EXCERPTS: &'static [Excerpt] = inspector::EXCERPTS;

    fn input(&mut self, input: Input<Control>, city: &City, commands: &mut Vec<Command>) {
        let lens = self.lens(city, 1.0);
        commands.extend(self.hand.input(input, &mut self.rig, &lens, city));
    }

    fn steer(&mut self, city: &City, commands: &mut Vec<Command>) {
        commands.extend(self.hand.nudge(|| self.lens(city, 1.0), city));
    }

    /// Everything on screen is a function of time, so there is nothing to note.
    fn remember(&mut self, _: &City) {}

    fn reset(&mut self, city: &City) {
        self.hand.let_go();
        self.lapse = Lapse::at(city);
        if std::mem::replace(&mut self.topic, city.topic) != city.topic {
            self.rig.cut();
            self.hand.split = (city.topic == Topic::Rooms).then_some(FIRST_SPLIT);
            self.subject = Subject::default();
        }
    }

    fn react(&mut self, &event: &Event, _: &City, effects: &mut Effects) {
        sounds::play(event, effects);
    }

    fn uses(&self, city: &City, name: &str) -> bool {
        terms::in_use(city, name)
    }

    fn camera(&mut self, city: &City, viewport: Viewport) -> Option<Camera> {
        self.rig.viewport = viewport;
        if self.seed.replace(city.seed) != Some(city.seed) {
            self.town = Town::new(city.seed);
        }
        if !self.deck.as_ref().is_some_and(|(route, _)| Rc::ptr_eq(route, &city.route)) {
            let mesh = Mesh::new(Role::Solid, |mesh| skyway::deck(mesh, &city.route));
            self.deck = Some((Rc::clone(&city.route), Rc::new(mesh)));
        }
        Some(Camera::SCREEN)
    }

    fn animate(&mut self, city: &City, seconds: f32, autopilot: bool) -> bool {
        if autopilot && !self.touring {
            self.rig.follow();
        }
        self.touring = autopilot;
        self.headroom.observe(seconds, self.lapse.tick != city.tick);
        let lapsing = self.lapse.follow(city, seconds);
        lapsing | self.rig.glide(seconds) | self.hand.look(&mut self.rig, city, seconds)
    }

    fn shoot(&self, frame: &Frame<City>, film: &mut Film) {
        self.rig.pace.set(frame.game.pace(frame.params));
        let (lens, orbit) = self.rig.lens(frame.game, &self.town, frame.blend);
        let deck = self.deck.as_ref().filter(|_| !terms::removes(frame, &terms::DECK));
        let (hour, split) = (self.lapse.hour(frame.game), self.split(frame));
        let deck = deck.map(|(_, mesh)| mesh);
        let oversize = self.headroom.oversize(frame.params, film.canvas);
        self.studio.shoot(
            &Shot { frame, town: &self.town, deck, lens, orbit, hour, oversize, split },
            film,
        );
    }

    fn draw(&self, frame: &Frame<City>, painter: &mut Painter) {
        let (city, clear) = (frame.game, self.rig.viewport.clear);
        let mut pen = Pen { painter, lens: self.lens(city, frame.blend) };
        let shows = |layer| terms::overlays(frame, layer);
        pen.strips(frame, clear.max.y - 18.0);
        if let Some(split) = self.split(frame) {
            pen.split(split, clear.centre().y);
        }
        if shows(&terms::RAY) {
            self.subject.peek(&self.town, frame).inspect(|peek| pen.room(peek));
        }
        if shows(&terms::PROBES) {
            pen.probes(frame, self.subject.boat);
        }
        if shows(&terms::PATHS) {
            pen.paths(frame);
        }
        if shows(&terms::AXES) {
            pen.frames(city);
        }
        if shows(&terms::DISTANCE) {
            pen.distances(frame);
        }
        if city.topic == Topic::Spline && !self.rig.riding {
            pen.faults(city, &self.town);
            pen.handles(city, (!frame.autopilot).then(|| self.hand.point(city).0));
        }
    }

    fn hud(&self, frame: &Frame<City>) -> Node {
        panels::hud(frame)
    }

    fn tools(&self, frame: &Frame<City>) -> Option<Node> {
        Some(panels::tools(&self.hand, self.rig.riding, frame))
    }

    /// Notes what is there, but leaves the press to the hand, so that a drag still turns the camera.
    fn pick(&mut self, city: &City, at: Vec2) -> bool {
        self.hand.inspecting = self.subject.pick(city, &self.town, &self.lens(city, 1.0), at);
        false
    }

    fn press(&mut self, button: u32, city: &City, commands: &mut Vec<Command>) {
        let lens = self.lens(city, 1.0);
        commands.extend(match button {
            panels::SPLIT => {
                self.hand.split = self.hand.split.xor(Some(0.5));
                None
            }
            panels::ADD => self.hand.press(Control::Act, &lens, city),
            panels::DELETE => self.hand.press(Control::Delete, &lens, city),
            panels::ROAD | panels::RAIL => Some(Command::Edit(Edit::Rail(button == panels::RAIL))),
            panels::LOOP => Some(Command::Edit(Edit::Closed(!city.track.closed))),
            panels::RESET => Some(Command::Edit(Edit::Reset)),
            panels::RIDE => {
                self.rig.ride(city, !self.rig.riding);
                None
            }
            _ => {
                let shell = Shell::ALL.get(button.wrapping_sub(panels::SHELL) as usize);
                self.hand.shell = shell.map(|shell| shell.0);
                self.hand.press(Control::Act, &lens, city)
            }
        });
    }

    fn slide(&mut self, _: u32, height: f64, commands: &mut Vec<Command>) {
        commands.push(Command::Edit(Edit::Raise(self.hand.chosen, height as f32)));
    }

    fn inspect(&self, frame: &Frame<City>) -> Node {
        let (hour, point) = (self.lapse.hour(frame.game), self.hand.point(frame.game).0);
        inspector::inspect(&self.subject, &self.town, frame, hour, point)
    }

    fn work_in_hand(&self, city: &City) -> Option<String> {
        (city.topic == Topic::Spline).then(|| made::write(&city.track))
    }
}
