//! How the game looks, sounds and is played.

mod advice;
mod controls;
mod debugger;
mod hand;
mod hud;
mod marks;
mod models;
mod outlook;
mod palette;
mod panel;
mod reactions;
mod rig;
mod scene;
mod signs;
mod terminal;
mod words;

use std::cell::{Cell as Flag, RefCell};
use std::rc::Rc;

use glam::Vec2;
use playback::{Game, Tick};
use stage::camera::{Camera, Viewport};
use stage::effects::Effects;
use stage::input::{Binding, Hints, Input};
use stage::paint::Painter;
use stage::space::{Mesh, Space};
use stage::ui::{Excerpt, Node};
use stage::{Demo, Ending, Frame, Layer};

use self::controls::Control;
use self::debugger::Debugger;
use self::hand::{Hand, Turn};
use self::outlook::Outlook;
use self::rig::Rig;
use self::scene::Scene;
use self::terminal::Terminal;
use crate::mind::knobs;
use crate::rules::board::Board;
use crate::rules::campaign::Settings;
use crate::rules::cell::Cell;
use crate::rules::event::Event;
use crate::rules::tuning::PACES;
use crate::rules::turn::Doing;
use crate::rules::unit::Side;
use crate::rules::{Command, Job};

/// The view. It holds only what the rules have no use for.
#[derive(Default)]
pub struct LongOdds {
    rig: Rig,
    hand: Hand,
    /// It works out its study when a frame asks for one, and so never while the X-ray is off.
    debugger: RefCell<Debugger>,
    console: Option<Terminal>,
    menu: bool,
    /// The settings last chosen in this visit, which a new game takes up.
    settings: Option<Settings>,
    /// Where a pointer is held, and whether it is sliding the view.
    grip: Option<(Vec2, bool)>,
    /// Where the pointer has moved to since the last frame.
    mouse: Option<Vec2>,
    autopilot: bool,
    /// Whether the last picture had the X-ray on.
    xray: Flag<bool>,
    /// The decision in the log that the HUD is offering to explain, on which the X-ray will open.
    offer: Flag<Option<usize>>,
    /// Whether such an offer has been taken up, after which there are no more.
    explained: Flag<bool>,
    outlook: RefCell<Option<Rc<Outlook>>>,
}

impl LongOdds {
    /// Whether a click is for the X-ray, and not an order.
    fn is_studying(&self) -> bool {
        self.xray.get() && (self.autopilot || self.debugger.borrow().is_frozen())
    }

    /// An order starts the clock again.
    fn make_way(&mut self, commands: &[Command]) {
        if !commands.is_empty() {
            self.debugger.get_mut().thaw();
        }
    }

    fn examine(&mut self, job: &Job, at: Vec2) -> bool {
        self.cell_at(job, at).is_some_and(|cell| self.debugger.get_mut().pick(job, cell))
    }

    /// The torches of a position, which are worked out again only when it changes.
    fn outlook(&self, job: &Job, board: &Board) -> Rc<Outlook> {
        let mut kept = self.outlook.borrow_mut();
        kept.take_if(|outlook| outlook.board != *board);
        Rc::clone(kept.get_or_insert_with(|| Rc::new(Outlook::new(&job.site, board))))
    }

    fn follow(&self, frame: &Frame<Job>) {
        self.xray.set(frame.xray);
        if frame.xray {
            if let Some(index) = self.offer.take() {
                self.explained.set(true);
                self.debugger.borrow_mut().work(Control::Recall, index, frame.game);
            }
            let chosen = (!frame.autopilot).then_some(self.hand.chosen);
            self.debugger.borrow_mut().follow(frame.game, frame.params, chosen);
        }
    }

    fn turn<'a>(&'a self, frame: &Frame<'a, Job>) -> Option<Turn<'a>> {
        self.hand.turn(frame.game).filter(|_| !frame.autopilot && !self.is_studying())
    }

    /// A player sees what the crew know. A spectator, or the X-ray, sees everything.
    fn scene<'a>(&'a self, frame: &Frame<'a, Job>) -> Scene<'a> {
        let job = frame.game;
        let pace = PACES[usize::from(job.campaign.settings.speed - 1)] as f32;
        let mut scene = Scene {
            site: &job.site,
            rig: &self.rig,
            board: job.board,
            remembered: 0,
            echoes: &job.echoes,
            now: job.clock as f32 + frame.blend * pace,
            seconds: frame.seconds,
            calm: frame.calm,
        };
        if let Some(board) = self.debugger.borrow().frozen_board().filter(|_| frame.xray) {
            // The House knows nothing of the crew's objectives, but the visitor does.
            let (done, taken) = (job.board.done, job.board.taken);
            (scene.board, scene.echoes) = (Board { done, taken, ..board }, &[]);
        } else if !frame.autopilot && !frame.xray {
            (scene.board, scene.remembered) =
                (job.known(Side::Crew), !job.intel[0].in_sight & !0b1111);
        }
        scene
    }
}

impl Demo for LongOdds {
    type Game = Job;
    type Control = Control;

    const DELIBERATE: bool = true;
    const GESTURES: bool = true;
    const SOLID: bool = true;
    const OWN_LAYOUT: bool = true;
    const TYPING: bool = true;
    /// The last job, just before stealth turns into a fight.
    const SHOWPIECE: &'static str = "1.5.5.2.2";
    const OPENING: Tick = 420;
    const BINDINGS: &'static [Binding<Control>] = controls::BINDINGS;
    const KEY_NAMES: &'static [(&'static str, &'static str)] = controls::KEY_NAMES;
    const HINTS: Hints = controls::HINTS;
    const LAYERS: &'static [Layer] = debugger::LAYERS;
    const EXCERPTS: &'static [Excerpt] = debugger::EXCERPTS;

    fn input(&mut self, input: Input<Control>, job: &Job, commands: &mut Vec<Command>) {
        self.read(input, job, commands);
        self.make_way(commands);
    }

    fn hover(&mut self, at: Option<Vec2>) -> bool {
        self.mouse = at;
        false
    }

    fn steer(&mut self, job: &Job, commands: &mut Vec<Command>) {
        let unset =
            self.settings.filter(|&settings| job.clock == 0 && settings != job.campaign.settings);
        commands.extend(unset.map(Command::Set));
    }

    fn remember(&mut self, _: &Job) {
        self.debugger.get_mut().thaw();
    }

    fn reset(&mut self, _: &Job) {
        self.hand = Hand::default();
        self.offer.set(None);
        *self.debugger.get_mut() = Debugger::default();
    }

    fn react(&mut self, &event: &Event, job: &Job, effects: &mut Effects) {
        match event {
            Event::Ready => self.debugger.get_mut().on_ready(job),
            Event::Turn(_) => self.hand = Hand::default(),
            _ => {}
        }
        reactions::react(event, &job.board, &self.rig, effects);
    }

    fn is_setback(event: &Event) -> bool {
        matches!(event, Event::Floored(_, Side::Crew))
    }

    /// The weights and curves have their sliders in the debugger. One that a run began with changed
    /// is listed too, so that the host knows the run for practice.
    fn uses(&self, job: &Job, name: &str) -> bool {
        match Job::PARAMS.iter().position(|param| param.name == name) {
            _ if name == knobs::MISSION.name => !job.is_skirmish(),
            Some(index) => index < knobs::GENERAL.len() || job.retuned >> index & 1 == 1,
            None => true,
        }
    }

    fn goal(&self, job: &Job) -> Option<&'static str> {
        let goal = "Sneak in, crack the safe, and fight back to the car. A job left unfinished starts again.";
        (!job.is_skirmish()).then_some(goal)
    }

    fn camera(&mut self, _: &Job, viewport: Viewport) -> Option<Camera> {
        self.rig.fit(viewport);
        Some(Camera::SCREEN)
    }

    fn animate(&mut self, job: &Job, seconds: f32, autopilot: bool) -> bool {
        self.autopilot = autopilot;
        self.hand.pass(job, 0);
        let directing = autopilot && !self.xray.get() && self.rig.is_wide();
        let subject = job.log.last().filter(|_| directing).map(|decision| decision.plan.to.point());
        let pointed = self.mouse.take().map(|at| self.cell_at(job, at));
        let moved =
            pointed.is_some_and(|cell| std::mem::replace(&mut self.hand.cursor, cell) != cell);
        self.rig.direct(subject, seconds) || moved
    }

    fn scenery_key(&self, frame: &Frame<Job>) -> u32 {
        let mix =
            |key: u32, cell| key.wrapping_mul(31).wrapping_add(frame.game.site.tile(cell).into());
        Cell::all().fold(0, mix)
    }

    fn meshes(&self, frame: &Frame<Job>) -> Vec<Mesh> {
        models::meshes(&frame.game.site)
    }

    fn model(&self, frame: &Frame<Job>, space: &mut Space) {
        self.follow(frame);
        let (scene, job) = (self.scene(frame), frame.game);
        let resting = !matches!(job.doing, Doing::Patrolling(_)) && !frame.xray;
        marks::paint(&scene, &self.outlook(job, &scene.board), resting, &mut space.ground);
        if frame.xray {
            self.debugger.borrow().mark(frame, &scene, space);
        }
        self.turn(frame).into_iter().for_each(|turn| turn.mark(space));
        scene.place(frame.xray, space);
    }

    fn draw(&self, frame: &Frame<Job>, painter: &mut Painter) {
        let scene = self.scene(frame);
        if !frame.xray {
            scene.atmosphere(painter);
        }
        if frame.xray || self.console.is_some() {
            scene.coordinates(painter);
        }
        scene.badges(painter);
        if frame.xray {
            self.debugger.borrow().annotate(frame, &scene, painter);
        }
        self.turn(frame).into_iter().for_each(|turn| turn.annotate(&scene, painter));
        scene.action(painter);
    }

    fn hud(&self, frame: &Frame<Job>) -> Node {
        if !frame.xray {
            let wanted = !frame.autopilot && !self.explained.get();
            self.offer.set(hud::last_attack(frame.game).filter(|_| wanted));
        }
        hud::hud(frame.game, !frame.xray && self.offer.get().is_some())
    }

    fn tools(&self, frame: &Frame<Job>) -> Option<Node> {
        (!frame.autopilot).then(|| self.panel(frame))
    }

    fn pick(&mut self, job: &Job, at: Vec2) -> bool {
        self.examine(job, at)
    }

    fn press(&mut self, button: u32, job: &Job, commands: &mut Vec<Command>) {
        if let Some((control, number)) = Control::of(button) {
            self.work(control, number, job, commands);
        }
        self.make_way(commands);
    }

    fn typed(&mut self, text: &str, entered: bool, job: &Job, commands: &mut Vec<Command>) {
        self.console.take_if(|console| !console.typed(text, entered, job, commands));
        self.make_way(commands);
    }

    fn inspect(&self, frame: &Frame<Job>) -> Node {
        self.follow(frame);
        self.debugger.borrow().panel(frame)
    }

    fn at_breakpoint(&self) -> bool {
        self.debugger.borrow().is_frozen()
    }

    fn ending(&self, job: &Job) -> Option<Ending<Command>> {
        Some(hud::ending(job))
    }

    fn can_wait(&self, _: &Job) -> bool {
        true
    }

    fn work_in_hand(&self, job: &Job) -> Option<String> {
        (!job.cheated).then(|| job.onward().write())
    }

    fn records(&self, job: &Job) -> Vec<(&'static str, u32)> {
        hud::records(job)
    }
}
