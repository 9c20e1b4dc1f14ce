//! How the lab looks, sounds and is handled.

mod camera;
mod cast;
mod controls;
mod daylight;
mod fireworks;
mod hand;
mod headroom;
mod inspector;
mod overlays;
mod palette;
mod panels;
mod peek;
mod rooms;
mod sounds;
mod studio;
mod terms;
mod town;

use std::rc::Rc;

use glam::{Vec2, Vec3, vec3};
use playback::Tick;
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
use self::overlays::Pen;
use self::peek::Peek;
use self::studio::{Shot, Studio};
use self::town::{Town, skyway};
use crate::rules::boats::FLEET;
use crate::rules::rockets::Shell;
use crate::rules::route::Route;
use crate::rules::track::Edit;
use crate::rules::tuning::{DEPTH, Topic};
use crate::rules::{City, Command, Event, clock, hours_between, made};

/// Hours a second that the light moves towards a newly chosen time of day.
const TIME_LAPSE: f32 = 9.0;
/// A click this many CSS pixels from a boat or a burst picks it.
const PICK: f32 = 60.0;

/// Two points of the ray that the inspector follows until another is picked.
const FIRST_RAY: [Vec3; 2] = [vec3(27.5, -52.0, 21.5), vec3(24.6, -59.8, 18.9)];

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
    /// The scene, the tick and the hour when last seen.
    topic: Topic,
    tick: Tick,
    hour: f32,
    /// How many hours the light still has to go to catch up.
    behind: f32,
    touring: bool,
    /// What the inspector is on: a ray into a building, a boat, and a rocket's launch.
    ray: Option<(Vec3, Vec3)>,
    boat: usize,
    rocket: Tick,
}

impl Saltlight {
    fn lens(&self, city: &City, blend: f32) -> Lens {
        self.rig.lens(city, &self.town, blend).0
    }

    /// The hour that the light shows.
    fn light_hour(&self, city: &City) -> f32 {
        clock(city.hour - self.behind)
    }

    /// The split view's divider, which the X-ray's strips replace.
    fn split(&self, frame: &Frame<City>) -> Option<f32> {
        self.hand.split.filter(|_| !frame.xray)
    }

    /// The room that was picked, or else one on the hotel's corner.
    fn peek(&self, frame: &Frame<City>) -> Option<Peek> {
        let (eye, ray) = self.ray.unwrap_or((FIRST_RAY[0], FIRST_RAY[1] - FIRST_RAY[0]));
        Peek::new(&self.town, eye, ray, frame.params.get(&DEPTH) / 100.0)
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
        (self.tick, self.hour, self.behind) = (city.tick, city.hour, 0.0);
        if std::mem::replace(&mut self.topic, city.topic) != city.topic {
            self.rig.cut();
            (self.hand.split, self.ray) = ((city.topic == Topic::Rooms).then_some(0.27), None);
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

        // A leap of the hour within a few ticks is a choice of time, and is shown as a time-lapse.
        let leap = hours_between(std::mem::replace(&mut self.hour, city.hour), city.hour);
        let ticks = city.tick.abs_diff(std::mem::replace(&mut self.tick, city.tick));
        if ticks < 20 && leap.abs() > 0.15 * ticks as f32 {
            self.behind += leap;
        }
        self.headroom.observe(seconds, ticks > 0);
        let lapsing = self.behind != 0.0;
        self.behind -= self.behind.clamp(-TIME_LAPSE * seconds, TIME_LAPSE * seconds);
        lapsing | self.rig.glide(seconds) | self.hand.look(&mut self.rig, city, seconds)
    }

    fn shoot(&self, frame: &Frame<City>, film: &mut Film) {
        let (lens, orbit) = self.rig.lens(frame.game, &self.town, frame.blend);
        let deck = self.deck.as_ref().filter(|_| !terms::removes(frame, &terms::DECK));
        let (hour, split) = (self.light_hour(frame.game), self.split(frame));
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
            self.peek(frame).inspect(|peek| pen.room(peek));
        }
        if shows(&terms::PROBES) {
            pen.probes(frame, self.boat);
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
        if city.topic == Topic::Spline {
            pen.handles(city, (!frame.autopilot).then(|| self.hand.point(city).0));
        }
    }

    fn hud(&self, frame: &Frame<City>) -> Node {
        panels::hud(frame)
    }

    fn tools(&self, frame: &Frame<City>) -> Option<Node> {
        Some(panels::tools(&self.hand, frame))
    }

    /// Notes what is there, but leaves the press to the hand, so that a drag still turns the camera.
    fn pick(&mut self, city: &City, at: Vec2) -> bool {
        let lens = self.lens(city, 1.0);
        let near = |place: Vec3| lens.project(place).is_some_and(|seen| seen.0.distance(at) < PICK);
        let boat = FLEET.iter().position(|boat| near(boat.course(city.seconds()).0.extend(1.0)));
        let rocket = city.rockets.iter().find(|rocket| near(rocket.burst));
        let wall = Peek::new(&self.town, lens.eye, lens.ray(at), 1.0);
        self.hand.inspecting = match terms::topic(city) {
            Topic::Ocean => boat.map(|boat| self.boat = boat),
            Topic::Fireworks => rocket.map(|rocket| self.rocket = rocket.launched),
            Topic::Spline => None,
            _ => wall.map(|_| self.ray = Some((lens.eye, lens.ray(at)))),
        }
        .is_some();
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
            panels::RAIL => Some(Command::Edit(Edit::Rail(!city.track.rail))),
            panels::LOOP => Some(Command::Edit(Edit::Closed(!city.track.closed))),
            panels::RESET => Some(Command::Edit(Edit::Reset)),
            panels::SIGHT.. => {
                self.rig.hold(city);
                self.rig.follow();
                Some(Command::Visit((button - panels::SIGHT) as u8))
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
        let city = frame.game;
        match terms::topic(city) {
            Topic::Rooms => inspector::room(self.peek(frame).as_ref()),
            Topic::Ocean => inspector::boat(frame, self.boat),
            Topic::Fireworks => inspector::rocket(frame, self.rocket),
            Topic::Spline => inspector::track(frame, self.hand.point(city).0),
            Topic::Harbour | Topic::Toon => {
                let wall = self.ray.and_then(|_| self.peek(frame));
                inspector::light(frame, self.light_hour(city), wall.as_ref())
            }
        }
    }

    fn work_in_hand(&self, city: &City) -> Option<String> {
        (city.topic == Topic::Spline).then(|| made::write(&city.track))
    }
}
