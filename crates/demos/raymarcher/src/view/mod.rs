//! How the lab looks, sounds and is handled.

mod camera;
mod controls;
pub mod darkroom;
mod exposure;
mod mood;
mod panels;
mod passes;
mod programs;
mod props;
mod xray;

use std::cell::RefCell;

use glam::{Vec2, vec2};
use stage::camera::{Camera, Viewport};
use stage::effects::Effects;
use stage::film::Film;
use stage::input::{Binding, Hints, Input};
use stage::paint::{Colour, Painter, Shape};
use stage::sound::{Note, Wave};
use stage::space::{Lens, Orbit};
use stage::ui::{Excerpt, Node};
use stage::{Demo, Frame, Layer};

use self::controls::{Control, Hands};
use self::passes::Passes;
use self::props::Props;
use self::xray::March;
use crate::rules::clay::Lump;
use crate::rules::pilot::Pilot;
use crate::rules::tuning::{BLEND, FAR, ORIGIN, TWIST};
use crate::rules::{Command, Event, Lab};

const ACCENT: Colour = Colour::hex(0xb7_9bff);
/// The radius of the chosen lump's handle, in CSS pixels.
const HANDLE: f32 = 11.0;
/// The ray that the X-ray shows until another is chosen: its slope from straight ahead.
const FIRST_AIM: Vec2 = vec2(0.1, 0.13);
/// Ticks that the name of what was picked stays.
const NAMED_FOR: u32 = 150;
const CHIME: &[Note] =
    &[Note::new(Wave::Sine, 660.0, 0.7, 0.1), Note::new(Wave::Sine, 990.0, 0.9, 0.07).after(0.09)];
const PLOP: &[Note] = &[Note::new(Wave::Sine, 180.0, 0.16, 0.2).gliding_to(420.0)];

/// The view. It holds only what the rules have no use for.
pub struct LevelSet {
    viewport: Viewport,
    /// The camera at the current tick.
    lens: Lens,
    before: Pilot,
    /// The studio's camera.
    orbit: Orbit,
    hands: Hands,
    /// The lump in hand, and which of its dials the slider turns.
    chosen: Option<usize>,
    dial: usize,
    /// Where the X-ray's ray goes through the picture, as shares of it.
    aimed: Option<Vec2>,
    props: Props,
    passes: RefCell<Passes>,
}

impl Default for LevelSet {
    fn default() -> Self {
        Self {
            viewport: Viewport::default(),
            lens: camera::STUDIO.lens(Viewport::default()),
            before: Pilot::default(),
            orbit: camera::STUDIO,
            hands: Hands::default(),
            chosen: None,
            dial: 0,
            aimed: None,
            props: Props::default(),
            passes: RefCell::default(),
        }
    }
}

/// Whether the sliders for blend and twist do anything in this scene.
fn has_shaping(lab: &Lab) -> bool {
    crate::rules::tuning::SCENES[usize::from(lab.scene)].name == "orchard"
}

impl LevelSet {
    fn held<'a>(&self, lab: &'a Lab) -> Option<&'a Lump> {
        lab.lumps.get(self.chosen?)
    }

    fn aim(&self) -> Vec2 {
        self.aimed.map_or(self.lens.centre + FIRST_AIM * self.lens.focal, |at| at * self.lens.size)
    }

    /// The camera between two ticks.
    fn lens(&self, lab: &Lab, blend: f32) -> Lens {
        match lab.world() {
            Some(_) => camera::flying(&self.before, &lab.pilot, blend, self.viewport),
            None => self.orbit.lens(self.viewport),
        }
    }
}

impl Demo for LevelSet {
    type Game = Lab;
    type Control = Control;

    const LAB: bool = true;
    const SHADED: bool = true;
    const GESTURES: bool = true;
    const OWN_LAYOUT: bool = true;
    const BINDINGS: &'static [Binding<Control>] = controls::BINDINGS;
    const KEY_NAMES: &'static [(&'static str, &'static str)] = controls::KEY_NAMES;
    const HINTS: Hints = controls::HINTS;
    const LAYERS: &'static [Layer] = xray::LAYERS;
    const EXCERPTS: &'static [Excerpt] = panels::EXCERPTS;

    fn input(&mut self, input: Input<Control>, lab: &Lab, commands: &mut Vec<Command>) {
        self.handle(input, lab, commands);
    }

    fn steer(&mut self, lab: &Lab, commands: &mut Vec<Command>) {
        self.hold(lab, commands);
    }

    fn remember(&mut self, lab: &Lab) {
        self.before = lab.pilot;
    }

    fn reset(&mut self, lab: &Lab) {
        self.before = lab.pilot;
        self.chosen = self.chosen.filter(|&index| index < lab.lumps.len());
        self.hands.rest();
    }

    fn react(&mut self, event: &Event, lab: &Lab, effects: &mut Effects) {
        match event {
            Event::Called => effects.play(CHIME, 1.0, 0.0),
            Event::Rebuilt => effects.play(PLOP, 1.0 + 0.03 * lab.lumps.len() as f32, 0.0),
            Event::Moulded => {}
        }
    }

    fn uses(&self, lab: &Lab, name: &str) -> bool {
        let among = |names: [&str; 2]| names.contains(&name);
        (has_shaping(lab) || !among([BLEND.name, TWIST.name]))
            && (lab.world().is_some() || !among([FAR.name, ORIGIN.name]))
    }

    fn camera(&mut self, lab: &Lab, viewport: Viewport) -> Option<Camera> {
        self.viewport = viewport;
        self.lens = self.lens(lab, 1.0);
        Some(Camera::SCREEN)
    }

    fn animate(&mut self, _: &Lab, seconds: f32, _: bool) -> bool {
        let darkroom = &mut self.passes.get_mut().darkroom;
        darkroom.observe(seconds);
        darkroom.is_busy()
    }

    /// The canvas needs few more pixels than the draft has. It changes in halves, and so seldom.
    fn own_scale(&self) -> Option<f32> {
        let darkroom = &self.passes.borrow().darkroom;
        let scale = [0.25, 0.5].into_iter().find(|scale| darkroom.afforded() < 0.3 * scale * scale);
        darkroom.is_busy().then_some(scale.unwrap_or(1.0))
    }

    fn shoot(&self, frame: &Frame<Lab>, film: &mut Film) {
        let (lens, passes) = (self.lens(frame.game, frame.blend), &mut *self.passes.borrow_mut());
        passes.march(frame, &lens, film);
        let held = self.held(frame.game);
        passes.compose(&lens, film, |film| {
            self.props.draw(frame, lens.eye, held, &passes.programs.props, film)
        });
        if let Some(tracer) = passes.tracer.as_ref().filter(|_| frame.xray) {
            March::new(self.ray(self.aim()), frame).shoot(frame, self.viewport, tracer, film);
        }
    }

    fn draw(&self, frame: &Frame<Lab>, painter: &mut Painter) {
        let (lab, lens) = (frame.game, self.lens(frame.game, frame.blend));
        if frame.xray {
            xray::draw(frame, &lens, self.viewport, self.aim(), painter);
        }
        if let Some((at, _)) = self.held(lab).and_then(|lump| lens.project(lump.centre())) {
            painter.add(Shape::circle(at, HANDLE, Colour::BLACK.faded(0.45)));
            painter.add(Shape::circle(at, HANDLE, Colour::WHITE).outline(2.0));
            painter.add(Shape::circle(at, 3.5, ACCENT));
        }
        if let Some((mark, world)) = lab.mark.zip(lab.world())
            && let Some((at, _)) =
                lens.see(mark.at, 1.0).filter(|_| lab.tick < mark.tick + NAMED_FOR)
        {
            painter.label(
                at + Vec2::Y * 0.1 * lens.focal,
                14.0,
                world.parts[usize::from(mark.part)],
                Colour::WHITE,
            );
        }
    }

    fn hud(&self, frame: &Frame<Lab>) -> Node {
        self.gauges(frame)
    }

    fn tools(&self, frame: &Frame<Lab>) -> Option<Node> {
        // In flight, the inspector has all the same controls.
        (!frame.xray || frame.game.world().is_none()).then(|| self.panel(frame))
    }

    /// A drag must turn the camera with the X-ray on too, so a click is told from it in `input`.
    fn pick(&mut self, _: &Lab, _: Vec2) -> bool {
        false
    }

    fn press(&mut self, button: u32, lab: &Lab, commands: &mut Vec<Command>) {
        self.answer(button, lab, commands);
    }

    fn slide(&mut self, dial: u32, value: f64, commands: &mut Vec<Command>) {
        commands
            .extend(self.chosen.map(|index| Command::Turn(index as u8, dial as u8, value as u16)));
    }

    fn work_in_hand(&self, lab: &Lab) -> Option<String> {
        lab.sculpture()
    }

    fn inspect(&self, frame: &Frame<Lab>) -> Node {
        self.readout(frame)
    }
}
