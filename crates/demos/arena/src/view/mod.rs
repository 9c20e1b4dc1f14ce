//! How the game looks, sounds and is played.

mod buttons;
mod cast;
mod controls;
mod figures;
mod follow;
mod history;
mod hotbar;
mod hud;
mod inspector;
mod landmarks;
mod marks;
mod palette;
mod pose;
mod ruins;
mod satchel;
mod scenery;
mod sounds;
mod sparks;
mod studio;
mod telegraph;
mod tree;
mod xray;

use glam::{Vec2, Vec3};
use playback::{Game, Outcome, Tick};
use stage::camera::{Camera, Viewport};
use stage::effects::Effects;
use stage::film::Film;
use stage::input::{Binding, Gesture, Hints, Input, Stroke};
use stage::paint::Painter;
use stage::space::Lens;
use stage::ui::{Excerpt, Node};
use stage::{Demo, Ending, Frame, Layer};

use self::buttons::Button;
use self::cast::Cast;
use self::controls::{Control, Controls};
use self::follow::Follow;
use self::history::History;
use self::scenery::Scenery;
use self::studio::Studio;
use crate::rules::enemy::{Enemy, Kind};
use crate::rules::tuning::{FIGHT, RADIUS, STAGGER, WIDEN};
use crate::rules::{Command, Crossing, Event};

/// A click within this many metres of an enemy's chest, as the screen shows it, picks it.
const PICK_REACH: f32 = 1.3;

/// The view. It holds only what the rules have no use for.
#[derive(Default)]
pub struct Cordon {
    studio: Studio,
    city: Option<Scenery>,
    follow: Follow,
    controls: Controls,
    /// The enemy that the visitor chose to inspect.
    picked: Option<u32>,
    /// The last enemy in the inspector, which stays there between waves.
    last_seen: Option<Enemy>,
}

impl Cordon {
    /// The camera, without its shake.
    pub fn lens(&self, game: &Crossing) -> Lens {
        self.follow.lens(game, Vec3::ZERO)
    }

    /// The enemy in the inspector: the one picked or locked on to, or else the most interesting.
    fn subject<'a>(&self, game: &'a Crossing) -> Option<&'a Enemy> {
        let picked = game.foes().find(|enemy| Some(enemy.id) == self.picked);
        let gunners = || game.foes().filter(|enemy| enemy.kind == Kind::Gunner);
        let followed = |enemy: &&Enemy| self.last_seen.is_some_and(|last| last.id == enemy.id);
        let gunner = || gunners().find(followed).or_else(|| gunners().next());
        picked.or(game.locked()).or_else(gunner).or(game.foes().next())
    }
}

impl Demo for Cordon {
    type Game = Crossing;
    type Control = Control;

    const GESTURES: bool = true;
    const SHADED: bool = true;
    const OWN_LAYOUT: bool = true;
    const WORKSHOP: Option<&'static str> = Some("retreat");
    /// In the second plaza, where all three kinds of enemy meet.
    const OPENING: Tick = 2100;
    const BINDINGS: &'static [Binding<Control>] = controls::BINDINGS;
    const KEY_NAMES: &'static [(&'static str, &'static str)] = controls::KEY_NAMES;
    const HINTS: Hints = controls::HINTS;
    const LAYERS: &'static [Layer] = xray::LAYERS;
    const EXCERPTS: &'static [Excerpt] = inspector::EXCERPTS;

    fn input(&mut self, input: Input<Control>, game: &Crossing, commands: &mut Vec<Command>) {
        // The host leaves fingers to the demo, so this is how a tap inspects.
        if let Input::Gesture(Gesture::Finger(Stroke::Down, at)) = input {
            self.pick(game, at);
        }
        self.controls.input(input, game, &self.lens(game), commands);
    }

    fn steer(&mut self, game: &Crossing, commands: &mut Vec<Command>) {
        self.controls.steer(game, commands);
    }

    fn remember(&mut self, _: &Crossing) {}

    fn reset(&mut self, game: &Crossing) {
        self.last_seen = None;
        if game.yard.is_none() {
            self.controls.history = History::default();
        }
    }

    fn react(&mut self, event: &Event, game: &Crossing, effects: &mut Effects) {
        sounds::play(*event, game, effects);
    }

    fn is_setback(event: &Event) -> bool {
        matches!(event, Event::Hurt { .. })
    }

    fn uses(&self, game: &Crossing, name: &str) -> bool {
        let in_yard =
            [RADIUS.name, WIDEN.name, STAGGER.name, xray::ACTIONS.name, xray::RETREAT.name];
        game.yard.is_none() || in_yard.contains(&name)
    }

    fn goal(&self, game: &Crossing) -> Option<&'static str> {
        hud::advice(game)
    }

    fn hints(&self, game: &Crossing) -> Hints {
        if game.yard.is_some() { controls::YARD_HINTS } else { controls::HINTS }
    }

    fn camera(&mut self, game: &Crossing, viewport: Viewport) -> Option<Camera> {
        self.follow.fit(viewport, game);
        self.last_seen = self.subject(game).copied().or(self.last_seen);
        if self.city.as_ref().is_none_or(|city| city.district != game.district()) {
            self.city = Some(Scenery::new(game.district()));
        }
        Some(Camera::SCREEN)
    }

    fn animate(&mut self, game: &Crossing, seconds: f32, _: bool) -> bool {
        // The ground must not move under a piece that is being dragged.
        !(game.yard.is_some() && self.controls.is_dragging()) && self.follow.animate(game, seconds)
    }

    fn shoot(&self, frame: &Frame<Crossing>, film: &mut Film) {
        let (game, Some(city)) = (frame.game, &self.city) else { return };
        let mut cast =
            Cast { lens: self.follow.lens(game, sparks::shake(frame)), ..Cast::default() };
        figures::draw(None, frame, &mut cast);
        let player = Cast { solids: std::mem::take(&mut cast.solids), ..Cast::default() };
        game.enemies.iter().for_each(|enemy| figures::draw(Some(enemy), frame, &mut cast));
        for wall in game.terrain.walls.iter().skip(game.plaza().saturating_sub(1)).take(3).flatten()
        {
            ruins::wall(wall, &mut cast);
        }
        cast.glows.extend(&city.glows);
        sparks::draw(frame, &mut cast);
        self.studio.shoot(frame, city, [&player, &cast], film);
    }

    fn draw(&self, frame: &Frame<Crossing>, painter: &mut Painter) {
        let lens = self.follow.lens(frame.game, sparks::shake(frame));
        xray::draw(frame, self.subject(frame.game), &lens, painter);
        marks::draw(frame, &lens, painter);
        self.controls.thumb.iter().for_each(|thumb| marks::thumb(thumb, painter));
    }

    fn hud(&self, frame: &Frame<Crossing>) -> Node {
        hud::hud(frame)
    }

    fn tools(&self, frame: &Frame<Crossing>) -> Option<Node> {
        Some(hud::tools(&self.controls, frame))
    }

    /// A click on the enemy that is already chosen is left to be an attack.
    fn pick(&mut self, game: &Crossing, at: Vec2) -> bool {
        let lens = self.lens(game);
        let under = game.best_foe(&|enemy| {
            let (chest, scale) = lens.project(enemy.body.at.extend(enemy.body.radius * 2.4))?;
            Some(chest.distance(at) / scale).filter(|&gap| gap < PICK_REACH + enemy.body.radius)
        });
        let fresh = under
            .map(|enemy| enemy.id)
            .filter(|&id| game.yard.is_none() && Some(id) != self.picked);
        self.picked = fresh.or(self.picked);
        fresh.is_some()
    }

    fn press(&mut self, button: u32, game: &Crossing, commands: &mut Vec<Command>) {
        match Button::from_number(button) {
            Button::Control(control) => self.controls.press(control, game, commands),
            Button::Tab(tab) => self.controls.satchel.open_tab(tab),
            Button::Slot(slot) => self.controls.satchel.cursor = slot,
            Button::Preset(index) => {
                game.yard.iter().for_each(|yard| self.controls.history.note(yard.layout));
                commands.push(Command::Preset(index));
            }
            Button::Undo => {
                game.yard
                    .iter()
                    .for_each(|yard| self.controls.history.undo(&yard.layout, commands));
            }
            Button::NextEnemy => {
                let after = self.subject(game).map(|enemy| enemy.id);
                let next = game.foes().find(|enemy| Some(enemy.id) > after);
                self.picked = next.or(game.foes().next()).map(|enemy| enemy.id);
            }
        }
    }

    fn inspect(&self, frame: &Frame<Crossing>) -> Node {
        let subject = self.subject(frame.game);
        let known = subject.or(self.last_seen.as_ref()).or(frame.game.enemies.first()).copied();
        let blank = || Enemy::new(0, Kind::Fighter, Vec2::ZERO, Vec2::Y, 1.0);
        inspector::inspect(&known.unwrap_or_else(blank), subject.is_none(), frame)
    }

    fn ending(&self, game: &Crossing) -> Option<Ending<Command>> {
        Some(hud::ending(game))
    }

    fn can_wait(&self, game: &Crossing) -> bool {
        game.browsing || game.yard.is_some()
    }

    fn work_in_hand(&self, game: &Crossing) -> Option<String> {
        game.yard.map(|yard| yard.layout.write())
    }

    fn records(&self, game: &Crossing) -> Vec<(&'static str, u32)> {
        let won = game.outcome() == Outcome::Won && game.has_next_district();
        let bests = vec![("score", game.score), (FIGHT.name, game.fight + 1 + u32::from(won))];
        if game.yard.is_some() { Vec::new() } else { bests }
    }
}
