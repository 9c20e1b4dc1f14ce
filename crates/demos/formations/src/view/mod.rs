//! How the game looks, sounds and is commanded.

mod alarms;
mod badges;
mod controls;
mod hud;
mod icons;
mod inspector;
mod marks;
mod minimap;
mod models;
mod palette;
mod panel;
mod pointer;
mod rig;
pub mod sounds;
mod staff;
mod town;
mod troops;
mod tutor;
mod xray;

use std::cell::Cell;

use glam::{Vec2, Vec3};
use playback::Tick;
use stage::camera::{Camera, Viewport};
use stage::effects::Effects;
use stage::input::{Binding, Gesture, Hints, Input};
use stage::paint::{Colour, Painter, Shape};
use stage::space::{Instance, Mesh, Space};
use stage::ui::{Excerpt, Node};
use stage::{Demo, Ending, Frame, Layer};

use self::controls::{BUTTONS, Control, Tool};
use self::marks::{PING_SECONDS, Ping};
use self::minimap::Minimap;
use self::models::Model;
use self::pointer::{Hand, Purpose};
use self::rig::Rig;
use self::sounds::Band;
use self::staff::Staff;
use crate::rules::buildings::Work;
use crate::rules::formation::Formation;
use crate::rules::orders::{Command, Task};
use crate::rules::troops::Side;
use crate::rules::{Event, Mission, War, tuning};

/// This many pixels of the wheel double or halve the view.
const WHEEL_PIXELS: f32 = 700.0;

/// The view. It holds only what the rules have no use for.
#[derive(Default)]
pub struct Duskhold {
    rig: Rig,
    staff: Staff,
    band: Band,
    pings: Vec<Ping>,
    /// The game that the selection and the groups belong to.
    game: Option<(Mission, u64)>,
    autopilot: bool,
    /// Whether the last picture had the X-ray on.
    xray: Cell<bool>,
}

impl Duskhold {
    /// The formation under the X-ray: the one last picked, or else one that is doing something.
    fn chosen<'a>(&self, war: &'a War) -> Option<&'a Formation> {
        let watched = [self.staff.inspected, self.rig.subject.filter(|_| self.autopilot)];
        let mut watched =
            watched.into_iter().flatten().filter_map(|id| war.formations.get(usize::from(id)));
        watched.find(|it| !it.is_gone()).or(war
            .army(Side::Keep)
            .chain(war.army(Side::Horde))
            .next()
            .map(|(_, it)| it))
    }

    /// Drops what belongs to another game or to the dead.
    fn tidy(&mut self, war: &War) {
        if self.game.replace((war.mission, war.seed)) != Some((war.mission, war.seed)) {
            self.staff = Staff { hover: self.staff.hover, ..Staff::default() };
            self.band = Band::default();
        }
        self.staff.prune(war);
    }

    /// Shows where a command landed, and why if it was refused.
    fn answer(&mut self, command: Command, refusal: Option<&'static str>, war: &War) {
        let (at, colour) = match command {
            Command::Order(_, task) | Command::Queue(_, task) => match task {
                Task::Move { to, .. } => (Some(to), palette::GOOD),
                Task::Attack(target) => (
                    refusal.is_none().then(|| war.locate(target, Vec2::ZERO)).flatten(),
                    palette::RED,
                ),
            },
            Command::Build(_, at) | Command::PullDown(at) => (Some(at), palette::DUST),
            _ => (None, palette::GOOD),
        };
        let colour = if refusal.is_some() { palette::RED } else { colour };
        self.pings.extend(at.map(|at| Ping { at, colour, age: 0.0 }));
        refusal.into_iter().for_each(|words| self.staff.say(words, true));
    }
}

impl Demo for Duskhold {
    type Game = War;
    type Control = Control;

    const DELIBERATE: bool = true;
    const GESTURES: bool = true;
    const SOLID: bool = true;
    const OWN_LAYOUT: bool = true;
    /// As the first wave rides in.
    const OPENING: Tick = 2160;
    const BINDINGS: &'static [Binding<Control>] = controls::BINDINGS;
    const KEY_NAMES: &'static [(&'static str, &'static str)] = controls::KEY_NAMES;
    const HINTS: Hints = controls::HINTS;
    const LAYERS: &'static [Layer] = xray::LAYERS;
    const EXCERPTS: &'static [Excerpt] = inspector::EXCERPTS;

    fn input(&mut self, input: Input<Control>, war: &War, commands: &mut Vec<Command>) {
        self.tidy(war);
        let Self { rig, staff, .. } = self;
        let (hand, stroke, at) = match input {
            Input::Press(control) => return staff.press(control, war, rig, commands),
            Input::Release(control) => return staff.release(control, rig),
            Input::Gesture(Gesture::Pinch { from, to }) => {
                return rig.handle(war, |orbit, view| orbit.pinch(view, from, to));
            }
            Input::Gesture(Gesture::Wheel(at, pixels)) => {
                let turned = (pixels / WHEEL_PIXELS).clamp(-0.5, 0.5);
                return rig.handle(war, |orbit, view| {
                    orbit.zoom(view, at, (2.0 - turned) / (2.0 + turned))
                });
            }
            Input::Tap(_) => return,
            Input::Drag(stroke, at) => (Hand::Left, stroke, at),
            Input::Gesture(Gesture::Right(stroke, at)) => (Hand::Right, stroke, at),
            Input::Gesture(Gesture::Middle(stroke, at)) => (Hand::Middle, stroke, at),
            Input::Gesture(Gesture::Finger(stroke, at)) => (Hand::Finger, stroke, at),
        };
        staff.point(hand, stroke, at, war, rig, commands);
    }

    fn hover(&mut self, at: Option<Vec2>) -> bool {
        std::mem::replace(&mut self.staff.hover, at) != at
    }

    fn remember(&mut self, _: &War) {}

    fn reset(&mut self, war: &War) {
        (self.band, self.staff.word) = (Band::default(), None);
        self.pings.clear();
        self.tidy(war);
    }

    fn react(&mut self, event: &Event, war: &War, effects: &mut Effects) {
        match *event {
            // The bot's orders are its own business.
            Event::Obeyed(_) | Event::Refused(..) if self.autopilot => return,
            Event::Obeyed(command) => self.answer(command, None, war),
            Event::Refused(command, refusal) => self.answer(command, Some(refusal.words()), war),
            Event::Fell(work, _) => effects.shake(if work == Work::Wall { 0.8 } else { 1.6 }),
            Event::Mustered(at) if !self.autopilot => {
                self.pings.push(Ping { at, colour: palette::BLUE, age: 0.0 })
            }
            _ => {}
        }
        if let Some(cue) = self.band.cue(event, war.tick, &self.rig.lens()) {
            effects.play_cue(cue);
        }
    }

    fn is_setback(event: &Event) -> bool {
        matches!(event, Event::Fell(work, _) if *work != Work::Wall)
    }

    fn uses(&self, war: &War, name: &str) -> bool {
        match name {
            _ if name == tuning::SOLDIERS.name => war.mission == Mission::Battle,
            _ if name == tuning::CHAPTER.name => matches!(war.mission, Mission::Chapter(_)),
            _ => war.keep().is_some() || ![tuning::BREACH.name, xray::PLANS.name].contains(&name),
        }
    }

    fn camera(&mut self, war: &War, viewport: Viewport) -> Option<Camera> {
        self.rig.viewport = viewport;
        // The game may have moved on or jumped since the camera last did.
        self.animate(war, 0.0, self.autopilot);
        Some(Camera::SCREEN)
    }

    fn animate(&mut self, war: &War, seconds: f32, autopilot: bool) -> bool {
        self.tidy(war);
        self.autopilot = autopilot;
        let fading = !self.pings.is_empty() || self.staff.word.is_some();
        self.pings.iter_mut().for_each(|ping| ping.age += seconds);
        self.pings.retain(|ping| ping.age < PING_SECONDS);
        self.staff.word = self
            .staff
            .word
            .map(|(words, kind, left)| (words, kind, left - seconds))
            .filter(|word| word.2 > 0.0);
        self.rig.animate(war, seconds, autopilot, self.xray.get(), self.staff.inspected) || fading
    }

    fn scenery_key(&self, frame: &Frame<War>) -> u32 {
        let (war, extent) = (frame.game, frame.game.land.extent().as_uvec2());
        let mission = if let Mission::Chapter(number) = war.mission { number.into() } else { 0 };
        [mission, extent.x, extent.y]
            .iter()
            .fold(war.seed as u32, |key, &part| key.wrapping_mul(1021).wrapping_add(part))
    }

    fn meshes(&self, frame: &Frame<War>) -> Vec<Mesh> {
        models::meshes(frame.game)
    }

    fn model(&self, frame: &Frame<War>, space: &mut Space) {
        let war = frame.game;
        self.xray.set(frame.xray);
        let (light, mut ground) = palette::daylight(palette::dusk(war), self.rig.orbit.distance);
        (space.lens, space.light) = (self.rig.lens(), light);
        if frame.xray {
            // The country recedes, so that the layers stand out.
            ground = ground.mix(Colour::hex(0x28_3058), 0.72);
            space.light.haze = light.haze.mix(palette::INK, 0.8);
            space.light.sun = light.sun.mix(Colour::BLACK, 0.4);
        }
        space.put(Model::Ground.index(), Instance { tint: ground, ..Instance::at(Vec3::ZERO) });
        [Model::Woods, Model::Hills]
            .into_iter()
            .for_each(|it| space.put(it.index(), Instance::at(Vec3::ZERO)));
        xray::ground(frame, self.chosen(war), &mut space.ground);
        marks::warnings(frame, &mut space.ground);
        if !frame.autopilot {
            marks::territory(war, matches!(self.staff.tool, Tool::Build(_)), &mut space.ground);
            marks::breaches(war, &mut space.ground);
            self.staff.mark(frame, space);
            marks::pings(&self.pings, &mut space.ground);
        }
        town::place(frame, space);
        troops::place(frame, space);
    }

    fn draw(&self, frame: &Frame<War>, painter: &mut Painter) {
        let (lens, clear) = (self.rig.lens(), self.rig.viewport.clear);
        if !frame.xray {
            let haze = palette::daylight(palette::dusk(frame.game), 0.0).0.haze;
            troops::dust(frame, &lens, palette::DUST.mix(haze, 0.5), painter);
        }
        town::damage(frame, &lens, painter);
        xray::overlay(frame, self.chosen(frame.game), &lens, painter);
        if frame.autopilot {
            return;
        }
        badges::draw(frame, &lens, &self.staff.selected, painter);
        Minimap::new(frame.game, clear).draw(frame, &lens, &self.staff.selected, painter);
        badges::pointers(frame, &lens, clear, painter);
        if let Some(drag) =
            self.staff.drag.filter(|drag| drag.moved && drag.purpose == Purpose::Select)
        {
            let area = Shape::rect(
                drag.from.midpoint(drag.to),
                (drag.to - drag.from).abs(),
                2.0,
                palette::GOLD.faded(0.15),
            );
            painter.add(area);
            painter.add(area.outline(1.5).shaded(palette::GOLD));
        }
    }

    fn hud(&self, frame: &Frame<War>) -> Node {
        hud::hud(&self.staff, frame)
    }

    fn tools(&self, frame: &Frame<War>) -> Option<Node> {
        (!frame.autopilot).then(|| panel::panel(&self.staff, frame, &self.rig.lens()))
    }

    fn pick(&mut self, war: &War, at: Vec2) -> bool {
        let picked = pointer::formation_at(at, None, war, &self.rig.lens());
        self.staff.inspected = picked.or(self.staff.inspected);
        picked.is_some()
    }

    fn press(&mut self, button: u32, war: &War, commands: &mut Vec<Command>) {
        let control = BUTTONS.get(button as usize).copied().unwrap_or(Control::Attend);
        self.input(Input::Press(control), war, commands);
    }

    fn inspect(&self, frame: &Frame<War>) -> Node {
        inspector::inspect(self.chosen(frame.game), frame)
    }

    fn ending(&self, war: &War) -> Option<Ending<Command>> {
        Some(hud::ending(war))
    }

    fn records(&self, war: &War) -> Vec<(&'static str, u32)> {
        hud::records(war)
    }
}
