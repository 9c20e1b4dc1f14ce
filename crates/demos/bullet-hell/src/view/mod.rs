//! How the game looks, sounds and is flown.

mod controls;
mod fleet;
mod hud;
mod inspector;
mod mesh;
mod models;
mod ordnance;
mod palette;
mod reactions;
mod rocks;
mod signs;
mod sky;
mod sounds;
mod tools;
mod trails;
mod xray;

use glam::Vec2;
use hecs::Entity;
use playback::Tick;
use stage::camera::{Camera, Rect, Viewport};
use stage::effects::Effects;
use stage::input::{Binding, Hints, Input};
use stage::paint::Painter;
use stage::ui::{Excerpt, Node};
use stage::{Demo, Ending, Frame, Layer};

use self::controls::{Control, Controls};
use self::rocks::Rocks;
use self::trails::Trails;
use crate::rules::components::{Craft, Motion};
use crate::rules::tuning::{FIELD, TICK, in_field};
use crate::rules::{Command, Event, Mode, Sortie};

/// The field, which is the same on every screen so that every score is earned in the same space.
const BOUNDS: Rect = Rect { min: Vec2::ZERO, max: FIELD };
/// A click this far outside a craft still picks it, since it is a moving target.
const PICK_REACH: f32 = 3.0;

/// The view. It holds only what the rules have no use for.
#[derive(Default)]
pub struct Ringfall {
    controls: Controls,
    trails: Trails,
    rocks: Rocks,
    /// The part of the world on the screen.
    view: Rect,
    /// The craft that the visitor chose to inspect.
    picked: Option<Entity>,
}

/// Where to draw something, between the last tick and this one.
fn shown(motion: Motion, frame: &Frame<Sortie>) -> Vec2 {
    motion.at - motion.velocity * TICK * (1.0 - frame.blend)
}

impl Ringfall {
    /// The craft in the inspector: the one that was picked while it lasts, or else the oldest.
    fn subject(&self, crafts: &[Craft]) -> Option<Craft> {
        let picked = crafts.iter().find(|craft| Some(craft.id) == self.picked);
        let visible = crafts.iter().filter(|craft| in_field(craft.motion.at, 0.0));
        picked.or(visible.max_by_key(|craft| craft.battery.clock)).copied()
    }
}

impl Demo for Ringfall {
    type Game = Sortie;
    type Control = Control;

    const OWN_LAYOUT: bool = true;
    /// As the last and busiest waves come in, shortly before the flagship.
    const OPENING: Tick = 3200;
    const BINDINGS: &'static [Binding<Control>] = controls::BINDINGS;
    const KEY_NAMES: &'static [(&'static str, &'static str)] = controls::KEY_NAMES;
    const HINTS: Hints = controls::HINTS;
    const LAYERS: &'static [Layer] = xray::LAYERS;
    const EXCERPTS: &'static [Excerpt] = inspector::EXCERPTS;

    fn input(&mut self, input: Input<Control>, game: &Sortie, commands: &mut Vec<Command>) {
        self.controls.input(input, game, commands);
    }

    fn steer(&mut self, game: &Sortie, commands: &mut Vec<Command>) {
        self.controls.steer(game, commands);
    }

    fn remember(&mut self, game: &Sortie) {
        self.trails.follow(game);
    }

    fn reset(&mut self, _: &Sortie) {
        self.trails = Trails::default();
        self.controls.forget_journey();
    }

    fn react(&mut self, event: &Event, game: &Sortie, effects: &mut Effects) {
        reactions::react(*event, game, effects);
    }

    fn is_setback(event: &Event) -> bool {
        *event == Event::Hit
    }

    fn uses(&self, game: &Sortie, name: &str) -> bool {
        tools::uses(game, name) && xray::uses(game, name)
    }

    fn camera(&mut self, _: &Sortie, viewport: Viewport) -> Option<Camera> {
        let camera = Camera::fit(BOUNDS, viewport.clear);
        self.view = camera.view(viewport.size);
        Some(camera)
    }

    fn scenery_key(&self, frame: &Frame<Sortie>) -> u32 {
        let stage = frame.game.director().map_or(0, |director| director.stage);
        stage << 1 | u32::from(frame.xray)
    }

    fn scenery(&self, frame: &Frame<Sortie>, view: Rect, painter: &mut Painter) {
        sky::paint(&palette::sky(frame), view, painter);
    }

    fn draw(&self, frame: &Frame<Sortie>, painter: &mut Painter) {
        let (game, sky, crafts) = (frame.game, palette::sky(frame), frame.game.world.crafts());
        if game.director().is_some() {
            self.rocks.draw(&sky, self.view, frame, painter);
        }
        xray::draw_under(frame, painter);
        self.trails.draw_wakes(painter);
        fleet::draw_enemies(&crafts, &sky, frame, painter);
        ordnance::draw_friendly(frame, painter);
        self.trails.draw_lasers(frame, painter);
        fleet::draw_ship(frame, painter);
        signs::draw(&crafts, frame, painter);

        // Nothing may hide what can end the game: not a glow, and not an explosion.
        painter.rise_above_effects();
        match game.mode {
            Mode::Storm => ordnance::draw_storm(&crafts, frame, painter),
            _ if frame.shows(&xray::HITBOXES) => {}
            _ => ordnance::draw_bullets(frame, painter),
        }
        fleet::draw_heart(frame, painter);
        xray::draw_over(self.subject(&crafts).map(|craft| craft.id), frame, painter);
    }

    fn hud(&self, frame: &Frame<Sortie>) -> Node {
        hud::hud(frame)
    }

    fn tools(&self, frame: &Frame<Sortie>) -> Option<Node> {
        tools::tools(frame)
    }

    fn pick(&mut self, game: &Sortie, at: Vec2) -> bool {
        let gap = |craft: &Craft| craft.motion.at.distance(at) - craft.hull.class.design().radius;
        let near = game.world.crafts().into_iter().filter(|craft| gap(craft) < PICK_REACH);
        let nearest = near.min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let nearest = nearest.filter(|_| controls::knot_at(game, at).is_none());
        nearest.map(|craft| self.picked = Some(craft.id)).is_some()
    }

    fn press(&mut self, button: u32, game: &Sortie, commands: &mut Vec<Command>) {
        if button == tools::BOMB {
            commands.push(Command::Bomb);
        } else {
            self.picked = inspector::next(game, self.subject(&game.world.crafts()));
        }
    }

    fn inspect(&self, frame: &Frame<Sortie>) -> Node {
        inspector::inspect(self.subject(&frame.game.world.crafts()), frame)
    }

    fn ending(&self, game: &Sortie) -> Option<Ending<Command>> {
        hud::ending(game)
    }

    fn records(&self, game: &Sortie) -> Vec<(&'static str, u32)> {
        hud::records(game)
    }
}
