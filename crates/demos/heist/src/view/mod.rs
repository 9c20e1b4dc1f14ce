//! How the game looks, sounds and is planned.

mod board;
mod coach;
mod cones;
mod controls;
mod drawers;
mod figures;
mod hud;
mod inspector;
mod palette;
mod picture;
mod planner;
mod reactions;
mod routes;
mod scene;
mod sheet;
mod timeline;
mod words;
mod xray;

use std::cell::Cell;

use glam::Vec2;
use playback::Tick;
use stage::camera::Rect;
use stage::effects::Effects;
use stage::input::{Binding, Hints, Input, Stroke};
use stage::paint::Painter;
use stage::ui::{Excerpt, Node, el};
use stage::{Demo, Ending, Frame, Layer};

use self::board::Board;
use self::controls::{Buttons, Control, cell_at};
use self::planner::{Drawer, Planner};
use crate::rules::night::End;
use crate::rules::tuning::Beat;
use crate::rules::{Command, Event, Heist, Phase, dossier};

/// A click this many cells from a guard picks them for the inspector.
const PICK_CELLS: f32 = 1.2;
/// Seconds until a held key starts to repeat, and between its repeats.
const REPEAT: [f32; 2] = [0.3, 0.06];

/// Long enough for the van to leave the widest screen.
const GETAWAY_SECONDS: f32 = 2.5;

/// The view. It holds only what the rules have no use for.
#[derive(Default)]
pub struct SmallHours {
    planner: Planner,
    buttons: Buttons,
    /// The preview in the real bank, once the visitor has asked the X-ray to reveal it.
    spoiler: Option<Board>,
    /// The guard in the inspector.
    subject: usize,
    /// A key that is held, and the seconds until it acts again.
    held: Option<(Control, f32)>,
    /// Seconds since the van left.
    getaway: f32,
    /// Whether the X-ray was on in the last picture, so that a click on a guard inspects.
    xray: Cell<bool>,
}

impl SmallHours {
    fn sync(&mut self, game: &Heist) -> bool {
        if let Some(board) = self.spoiler.as_mut().filter(|board| !board.is_of(&game.site, game)) {
            *board = Board::new(&game.site, game);
        }
        self.planner.sync(game)
    }

    fn operate(&mut self, control: Control, game: &Heist, commands: &mut Vec<Command>) {
        match control {
            Control::Inspect(guard) => self.subject = guard,
            Control::Reveal => {
                self.spoiler = self.spoiler.is_none().then(|| Board::new(&game.site, game))
            }
            _ => commands.extend(self.planner.operate(control, game)),
        }
    }
}

impl Demo for SmallHours {
    type Game = Heist;
    type Control = Control;

    const DELIBERATE: bool = true;
    const OWN_LAYOUT: bool = true;
    /// As the last card is bought.
    const OPENING: Tick = 150;
    const BINDINGS: &'static [Binding<Control>] = controls::BINDINGS;
    const KEY_NAMES: &'static [(&'static str, &'static str)] = controls::KEY_NAMES;
    const HINTS: Hints = controls::HINTS;
    const LAYERS: &'static [Layer] = xray::LAYERS;
    const EXCERPTS: &'static [Excerpt] = inspector::EXCERPTS;

    fn input(&mut self, input: Input<Control>, game: &Heist, commands: &mut Vec<Command>) {
        match input {
            Input::Press(control) => {
                let repeats = matches!(control, Control::Aim(_) | Control::Scrub(_));
                self.held = repeats.then_some((control, REPEAT[0]));
                self.operate(control, game, commands);
            }
            Input::Release(control) => drop(self.held.take_if(|held| held.0 == control)),
            Input::Drag(Stroke::Up, at) if self.xray.get() && self.pick(game, at) => {}
            Input::Drag(Stroke::Up, at) => {
                self.hover(Some(at));
                self.operate(Control::Confirm, game, commands);
                self.planner.pointer = None;
            }
            _ => {}
        }
    }

    fn hover(&mut self, at: Option<Vec2>) -> bool {
        let cell = at.and_then(|at| cell_at(&self.planner.board.site, at));
        std::mem::replace(&mut self.planner.pointer, cell) != cell
    }

    fn remember(&mut self, game: &Heist) {
        self.sync(game);
    }

    fn reset(&mut self, game: &Heist) {
        (self.planner, self.spoiler) = (Planner::of(game), None);
    }

    fn react(&mut self, event: &Event, game: &Heist, effects: &mut Effects) {
        if *event == Event::Did(Command::Next) {
            self.reset(game);
        }
        self.sync(game);
        self.planner.follow(*event, game);
        reactions::react(*event, game, effects);
    }

    fn is_setback(event: &Event) -> bool {
        matches!(event, Event::Ended(end) if *end != End::Away)
    }

    fn bounds(&mut self, _: &Heist, _: f32) -> Rect {
        sheet::SHEET.grown(0.1)
    }

    fn animate(&mut self, game: &Heist, seconds: f32, _: bool) -> bool {
        let away = matches!(game.end(), Some((End::Away, _)));
        let getaway = if away { (self.getaway + seconds).min(GETAWAY_SECONDS) } else { 0.0 };
        let (driving, held) = (std::mem::replace(&mut self.getaway, getaway) != getaway, self.held);
        if let Some((control, left)) = held {
            let due = left <= seconds;
            self.held = Some((control, if due { REPEAT[1] } else { left - seconds }));
            due.then(|| self.planner.operate(control, game));
        }
        self.sync(game) | self.planner.animate(game, seconds) | held.is_some() | driving
    }

    fn scenery_key(&self, frame: &Frame<Heist>) -> u32 {
        self.key(frame)
    }

    fn scenery(&self, frame: &Frame<Heist>, view: Rect, painter: &mut Painter) {
        self.paint_scenery(frame, view, painter);
    }

    fn draw(&self, frame: &Frame<Heist>, painter: &mut Painter) {
        self.xray.set(frame.xray);
        self.paint(frame, painter);
    }

    fn hud(&self, frame: &Frame<Heist>) -> Node {
        hud::hud(frame)
    }

    fn tools(&self, frame: &Frame<Heist>) -> Option<Node> {
        let (planner, game, buttons) = (&self.planner, frame.game, &self.buttons);
        let advice = coach::advise(planner, game);
        let culprit = planner.board.culprit().filter(|&culprit| {
            let elsewhere = (planner.member, planner.step) != culprit || planner.decoy.is_some();
            elsewhere && matches!(game.phase, Phase::Planning)
        });
        let show = culprit.map(|(member, step)| {
            buttons.button("small", "Show me", Control::ChooseStep(member, step))
        });
        let coach = el("div", "coach").attr("data-tone", advice.tone);
        let coach = coach.child(el("p", "").attr("role", "status").text(advice.text)).maybe(show);
        let beat = self.scene(game, false, frame.blend).beat();
        let desk = el("div", "desk")
            .flag("data-planning", planner.drawer == Drawer::Plan)
            .flag("data-busy", !matches!(game.phase, Phase::Planning))
            .children([coach, drawers::tabs(planner, buttons), drawers::drawer(planner, buttons)])
            .child(timeline::timeline(planner, game, beat, buttons));
        Some(
            desk.maybe(
                drawers::briefing(&game.desk).filter(|_| self.spoiled(frame.xray).is_none()),
            ),
        )
    }

    fn pick(&mut self, game: &Heist, at: Vec2) -> bool {
        let scene = self.scene(game, true, 1.0);
        let near = |&number: &usize| {
            scene.guard(number).is_some_and(|cone| cone.eye.distance(at) < PICK_CELLS)
        };
        (0..scene.site.patrols.len()).find(near).map(|number| self.subject = number).is_some()
    }

    fn press(&mut self, button: u32, game: &Heist, commands: &mut Vec<Command>) {
        if let Some(control) = self.buttons.control(button) {
            self.operate(control, game, commands);
        }
    }

    fn slide(&mut self, slider: u32, value: f64, commands: &mut Vec<Command>) {
        match slider {
            controls::SCRUB => self.planner.scrub(value as Beat),
            _ => commands.extend(self.planner.set_delay(value as Beat)),
        }
    }

    fn inspect(&self, frame: &Frame<Heist>) -> Node {
        let (game, scene) = (frame.game, self.scene(frame.game, true, frame.blend));
        el("div", "")
            .maybe(inspector::spoiler(game, self.spoiler.is_some(), &self.buttons))
            .child(inspector::guard(&scene, self.subject, &self.buttons))
            .child(inspector::search(game, self.board(true), scene.night.beat))
    }

    fn ending(&self, game: &Heist) -> Option<Ending<Command>> {
        hud::ending(game)
    }

    fn can_wait(&self, game: &Heist) -> bool {
        game.run().is_none()
    }

    /// A won job is saved as the start of the next, so closing the page loses nothing.
    fn work_in_hand(&self, game: &Heist) -> Option<String> {
        Some(dossier::write(game.next_desk().as_ref().unwrap_or(&game.desk)))
    }

    fn records(&self, game: &Heist) -> Vec<(&'static str, u32)> {
        hud::records(game)
    }
}
