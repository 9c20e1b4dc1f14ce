//! Who gets each key and touch: the page, the host or the game.

use glam::Vec2;
use playback::{Game, Outcome};

use super::{Host, Pause};
use crate::Demo;
use crate::input::{Device, Gesture, Input, Signal, Source, Stroke, Tool};
use crate::ui::Action;

/// The standard mapping's A, X, Y and Start.
const PAD_CONFIRM: Source = Source::Button(0);
const PAD_REWIND: Source = Source::Button(2);
const PAD_XRAY: Source = Source::Button(3);
const PAD_START: Source = Source::Button(9);

/// The host's own keys, once the visitor has taken over. A demo's bindings come first.
pub(super) const SHORTCUTS: &[(&str, &[Source], Action)] = &[
    ("Pause", &[Source::Key("Space"), Source::Key("KeyP"), PAD_START], Action::Pause),
    ("Rewind", &[Source::Key("KeyR"), PAD_REWIND], Action::Rewind),
    ("Step back", &[Source::Key("Comma")], Action::StepBack),
    ("Step forward", &[Source::Key("Period")], Action::StepOn),
    ("Undo", &[Source::Key("KeyZ")], Action::Undo),
    ("X-ray", &[Source::Key("KeyX"), PAD_XRAY], Action::Xray),
    ("Sound", &[Source::Key("KeyM")], Action::Sound),
];

pub(super) fn shortcut_for(source: Source) -> Option<Action> {
    SHORTCUTS.iter().find(|(_, sources, _)| sources.contains(&source)).map(|&(.., action)| action)
}

/// Whether an input is the start of something, and so of a new edit.
fn begins<C>(input: Input<C>) -> bool {
    use Stroke::Down;
    matches!(
        input,
        Input::Drag(Down, _) | Input::Gesture(Gesture::Finger(Down, _)) | Input::Press(_)
    )
}

impl<D: Demo> Host<D> {
    /// Whether keys, wheel and swipes go to the game instead of the page.
    pub fn is_captured(&self) -> bool {
        self.captured
    }

    /// Takes a report from a device, and says whether the page must now ignore it.
    pub fn signal(&mut self, signal: Signal) -> bool {
        let (Signal::Down(Source::Key(key)) | Signal::Up(Source::Key(key))) = signal else {
            return self.route(signal);
        };
        let job = self.saves.keys().job_of(key).to_owned();
        match signal {
            Signal::Down(_) => {
                self.settings_take(key) || self.route(Signal::Down(Source::Key(&job)))
            }
            _ => self.route(Signal::Up(Source::Key(&job))),
        }
    }

    /// The same, once the visitor's own keys have been turned into the usual ones.
    fn route(&mut self, signal: Signal) -> bool {
        match signal {
            Signal::Pointer { tool: Tool::Secondary | Tool::Middle, .. } if !D::GESTURES => {
                return false;
            }
            Signal::Pointer { tool: Tool::Finger, .. } => self.device = Device::Touch,
            Signal::Down(Source::Key(_)) | Signal::Pointer { stroke: Stroke::Down, .. } => {
                self.device = Device::KeysAndMouse;
            }
            Signal::Down(_) => self.device = Device::Gamepad,
            _ => {}
        }
        // Where it cannot mean to scroll, the first drag on a lab already paints.
        if let Signal::Pointer { tool, stroke: Stroke::Down, .. } = signal
            && D::LAB
            && !self.captured
            && !(tool == Tool::Finger && self.embedded)
        {
            self.take_the_controls();
        }
        let driving = self.captured && !self.autopilot && self.outcome() == Outcome::Playing;
        match signal {
            Signal::Down(Source::Key("Tab" | "Escape")) => {
                self.leave();
                false
            }
            Signal::Down(source) if driving && self.tracker.binds(source) => self.pass_on(signal),
            Signal::Down(Source::Key("Enter" | "NumpadEnter") | PAD_CONFIRM) => {
                self.shortcut(Action::Confirm)
            }
            Signal::Down(PAD_START) if !driving => self.shortcut(Action::Confirm),
            _ if !self.captured => false,
            Signal::Down(source) if !self.tracker.binds(source) => {
                shortcut_for(source).is_some_and(|action| self.shortcut(action))
            }
            Signal::Pointer { tool, stroke: Stroke::Down, at, .. }
                if !D::DELIBERATE && (D::LAB || tool == Tool::Primary) && self.pick(at) =>
            {
                true
            }
            _ => self.pass_on(signal),
        }
    }

    /// Whether a held key's repeats must be kept from the page. Stepping keys also repeat.
    pub fn repeat(&mut self, key: &str) -> bool {
        let job = self.saves.keys().job_of(key).to_owned();
        let source = Source::Key(&job);
        match shortcut_for(source) {
            _ if !self.captured => false,
            _ if self.tracker.binds(source) => true,
            Some(action @ (Action::StepBack | Action::StepOn)) => self.shortcut(action),
            other => other.is_some(),
        }
    }

    /// A whole click or tap on the picture, which a scroll past it is not. With the X-ray on it
    /// inspects; otherwise it takes over.
    pub fn click(&mut self, at: Vec2) {
        let waiting = self.showing_off || self.outcome() == Outcome::Playing;
        if !self.captured && !self.pick(at) && (D::LAB || !self.xray) && waiting {
            self.act(Action::Confirm, 0.0);
        }
    }

    /// The mouse is over this point of the canvas, or has left. Says whether anything changed.
    pub fn hover(&mut self, at: Option<Vec2>) -> bool {
        self.demo.hover(at.map(|at| self.camera.to_world(at)))
    }

    /// The visitor has gone elsewhere: lets go of everything, and holds a game in progress.
    pub fn leave(&mut self) {
        let camera = self.camera;
        for input in self.tracker.release_all(|at| camera.to_world(at)) {
            self.deliver(input);
        }
        for gesture in self.gestures.release_all(|at| camera.to_world(at)) {
            self.deliver(Input::Gesture(gesture));
        }
        let playing = self.captured && !self.autopilot && self.pause.is_none() && self.can_tick();
        if playing && !D::LAB && !self.demo.can_wait(self.run.game()) {
            self.pause = Some(Pause::Away);
        }
        self.captured = false;
    }

    fn shortcut(&mut self, action: Action) -> bool {
        self.act(action, 0.0);
        true
    }

    fn pick(&mut self, at: Vec2) -> bool {
        self.xray && self.demo.pick(self.run.game(), self.camera.to_world(at))
    }

    fn pass_on(&mut self, signal: Signal) -> bool {
        let camera = self.camera;
        let to_world = |at| camera.to_world(at);
        let gestures = D::GESTURES.then(|| self.gestures.read(signal, to_world)).flatten();
        let inputs = match gestures {
            Some(gestures) => gestures.into_iter().map(Input::Gesture).collect(),
            None => self.tracker.read(signal, to_world),
        };
        for input in inputs {
            if let Input::Tap(at) = input
                && self.pick(camera.to_screen(at))
            {
                continue;
            }
            let pointing = matches!(input, Input::Tap(_) | Input::Drag(Stroke::Down, _));
            // With the X-ray on, a click that misses what it meant to inspect changes no mode.
            let acting = matches!(input, Input::Press(_)) || (pointing && (D::LAB || !self.xray));
            let acting = acting || (D::LAB && begins(input));
            if acting && !D::DELIBERATE {
                self.autopilot = false;
                self.pause.take_if(|pause| *pause == Pause::Visitor && !D::LAB);
            }
            self.deliver(input);
        }
        true
    }

    fn deliver(&mut self, input: Input<D::Control>) {
        self.last_action = None;
        self.new_edit |= begins(input);
        let queued = self.commands.len();
        self.demo.input(input, self.run.game(), &mut self.commands);
        self.autopilot &= !(D::DELIBERATE && self.commands.len() > queued);
        if self.autopilot || self.run.game().outcome() != Outcome::Playing {
            self.commands.truncate(queued);
        }
    }
}
