//! What each button and slider does.

use playback::{Effect, Game, Outcome, Param, Setup, TICKS_PER_SECOND, Tick};

use super::{Host, Pause, Practice, Request, SPEEDS, Settings, Take};
use crate::input::{Device, Keymap};
use crate::ui::Action;
use crate::{Demo, link};

/// How far the rewind button goes back.
const REWIND_TICKS: Tick = 5 * TICKS_PER_SECOND;

impl<D: Demo> Host<D> {
    /// Carries out an action. `value` is that of the slider or list that sent it.
    pub fn act(&mut self, action: Action, value: f64) {
        let filming = self.clip.is_some();
        if !matches!(action, Action::Xray | Action::Layer(_) | Action::Sound | Action::Speed) {
            self.end_clip(if action == Action::Clip { Take::Save } else { Take::Discard });
        }
        let tick = self.run.tick();
        let repeated = self.last_action.replace(action) == Some(action);
        match action {
            Action::Confirm => self.confirm(),
            // The dialog asks again, so that one stray press cannot end a game in progress.
            Action::NewGame if self.is_in_earnest() => self.pause = Some(Pause::Away),
            Action::NewGame => self.new_game(false),
            Action::Continue => self.new_game(true),
            Action::Pause if self.pause.is_some() => self.play_on(),
            Action::Pause => self.pause = Some(Pause::Visitor),
            Action::StepBack => self.scrub(tick.saturating_sub(1)),
            Action::StepOn => self.step_on(),
            Action::Rewind => self.scrub(tick.saturating_sub(REWIND_TICKS)),
            Action::Undo => {
                self.last_edit().into_iter().for_each(|tick| self.go_to(tick));
                self.keep_work();
            }
            Action::Review => self.review(),
            Action::Reveal(part) => self.requests.push(Request::Reveal(part)),
            Action::Seek => self.scrub(value as Tick),
            Action::Speed => self.speed = SPEEDS.get(value as usize).copied().unwrap_or(1.0),
            Action::Scene => self.change_scene(value as usize),
            Action::Tune(index) => self.tune(&D::Game::PARAMS[index], value),
            Action::Choose(name, value) => {
                let params = D::Game::PARAMS.iter();
                params
                    .filter(|param| param.name == name)
                    .for_each(|param| self.tune(param, value.into()));
            }
            Action::OpenFiles => self.notice = None,
            Action::ResetSliders => {
                let changed: Vec<_> = self.run.params().changed().collect();
                changed.into_iter().for_each(|(param, _)| self.tune(param, param.default.into()));
            }
            Action::Autopilot if self.autopilot => self.take_the_controls(),
            Action::Autopilot => self.autopilot = true,
            Action::Xray => self.xray = !self.xray,
            Action::Layer(index) => {
                let name = D::LAYERS[index].name;
                if self.hidden_layers.extract_if(.., |hidden| *hidden == name).count() == 0 {
                    self.hidden_layers.push(name);
                }
            }
            Action::Sound => {
                self.saves.set_muted(self.is_audible());
                self.listening = true;
            }
            Action::Fullscreen => self.requests.push(Request::Fullscreen),
            Action::CopyLink => self.copy_link(),
            Action::Clip if filming => {}
            Action::Clip => self.start_clip(),
            Action::Settings => self.switch_settings(),
            Action::Volume => self.set_volume(value),
            Action::Rebind(usual) => self.settings = Settings::Awaiting(usual),
            Action::UsualKeys => self.saves.set_keys(Keymap::default()),
            Action::Dismiss => self.notice = None,
            Action::Demo(button) => {
                self.before_press();
                let queued = self.commands.len();
                self.demo.press(button, self.run.game(), &mut self.commands);
                self.after_press(queued);
            }
            Action::Slide(slider) => {
                self.before_press();
                let queued = self.commands.len();
                self.demo.slide(slider, value, &mut self.commands);
                // However far one slider is moved, it is one edit.
                let begun = self.new_edit || !repeated;
                self.after_press(queued);
                self.new_edit = begun;
            }
        }
    }

    /// Hands the demo what is in its text field, and says whether Enter was pressed there.
    pub fn type_text(&mut self, text: &str, entered: bool) {
        let queued = self.commands.len();
        self.demo.typed(text, entered, self.run.game(), &mut self.commands);
        self.after_press(queued);
    }

    /// A lab's controls act on the visitor's own work, so that is fetched first.
    fn before_press(&mut self) {
        if D::LAB && (self.autopilot || self.showing_off) {
            self.take_the_controls();
        }
    }

    /// One of the demo's own controls was used, with `queued` commands already waiting.
    fn after_press(&mut self, queued: usize) {
        let ordered = D::DELIBERATE && self.commands.len() > queued;
        if D::LAB {
            self.new_edit = true;
            self.take_the_controls();
        } else if ordered && self.showing_off && self.keeps_work() {
            // Playing on from the bot's game would give the visitor one that is never saved.
            self.confirm();
        } else if ordered {
            self.take_the_controls();
            // The focus stays on the control, for someone who is going through them by keyboard.
            self.requests.retain(|request| *request != Request::Focus);
        }
    }

    fn copy_link(&mut self) {
        let link = self.link();
        if link.len() > self.address.len() + link::LONGEST {
            self.warn("What you have made is too large to fit in a link.".to_owned());
        } else {
            self.requests.push(Request::Copy(link));
        }
    }

    /// Reports how a [`Request::Copy`] went.
    pub fn copied(&mut self, success: bool) {
        if success {
            self.tell("Link copied. It opens this set-up from the start.");
        } else {
            self.warn(format!("The clipboard is blocked. Copy this link: {}", self.link()));
        }
    }

    /// The obvious next step, which is also what a click on the picture or Enter does.
    fn confirm(&mut self) {
        if self.showing_off && !D::LAB {
            // From the start, so that the visitor's game can set a record.
            self.start_over(true);
        } else if self.outcome() != Outcome::Playing {
            if !self.move_on() {
                match self.demo.ending(self.run.game()).and_then(|ending| ending.next) {
                    Some((_, command)) => self.commands = vec![command],
                    None => return self.new_game(false),
                }
            }
            if self.autopilot {
                return self.pause = None;
            }
        }
        self.take_the_controls();
        self.pause = None;
    }

    /// Whether the visitor is some way into a game of their own.
    fn is_in_earnest(&self) -> bool {
        let begun = self.run.tick() > REWIND_TICKS || !self.run.setup().made.is_empty();
        !D::LAB && begun && !self.autopilot && self.can_tick() && self.pause != Some(Pause::Away)
    }

    /// When the last edit began, if the recording still reaches it.
    pub(super) fn last_edit(&self) -> Option<Tick> {
        self.edits.last().copied().filter(|tick| self.run.recorded().contains(tick))
    }

    fn review(&mut self) {
        if let Some(&setback) = self.setbacks.last() {
            // Work outlasts a setback and can be tried again freely, so going back gains nothing.
            if !self.keeps_work() {
                self.forfeit(Practice::Rewind);
            }
            self.jump_to(setback.saturating_sub(REWIND_TICKS));
            (self.watching_until, self.xray, self.pause) = (Some(setback - 1), true, None);
        }
    }

    fn new_game(&mut self, from_progress: bool) {
        let mut setup = self.setup_with_new_seed();
        self.save_records();
        if let Some((param, reached)) = self.progress() {
            let value = if from_progress { reached } else { param.default };
            setup.params.set(param.name, value.into()).expect("progress is within its range");
        }
        // Only from their own game can a visitor mean to give up their saved work.
        if self.own_work {
            self.start(setup);
            self.own_work = true;
        } else {
            self.resume(setup);
        }
        self.take_the_controls();
        self.pause = None;
    }

    /// Gives the visitor the game as it stands.
    pub(super) fn take_the_controls(&mut self) {
        self.end_clip(Take::Discard);
        if D::LAB && (self.autopilot || self.showing_off) {
            self.leave_the_tour();
        }
        (self.autopilot, self.showing_off, self.listening) = (false, false, true);
        self.capture();
    }

    pub(super) fn capture(&mut self) {
        (self.captured, self.settings) = (true, Settings::Closed);
        self.requests.push(Request::Focus);
        self.requests.extend((self.device == Device::Touch).then_some(Request::ShowAll));
    }

    fn play_on(&mut self) {
        self.pause = None;
        if !self.autopilot {
            self.capture();
        }
    }

    fn scrub(&mut self, tick: Tick) {
        self.pause = Some(Pause::Visitor);
        self.go_to(tick);
    }

    /// In the past, a step replays the recording instead of writing over it.
    fn step_on(&mut self) {
        self.pause = Some(Pause::Visitor);
        if self.run.tick() < *self.run.recorded().end() {
            self.go_to(self.run.tick() + 1);
        } else if self.can_tick() {
            self.forfeit(Practice::SlowMotion);
            self.effects.advance(1.0 / TICKS_PER_SECOND as f32);
            self.tick_in_view();
        }
    }

    fn change_scene(&mut self, index: usize) {
        if let Some(scene) = D::Game::SCENES.get(index) {
            self.save_records();
            let setup = self.dated(Setup { scene, made: String::new(), ..self.setup() });
            if D::WORKSHOP == Some(scene.name) {
                self.enter_workshop(setup)
            } else if self.autopilot {
                self.start(setup)
            } else {
                self.resume(setup)
            }
            self.play_on();
        }
    }

    fn tune(&mut self, param: &Param, value: f64) {
        let tuned = if param.effect == Effect::Live {
            self.forfeit(Practice::Sliders);
            self.retuned = true;
            self.run.tune(param.name, value)
        } else {
            self.save_records();
            // Another level is another game, which must not replace the one that is saved.
            let elsewhere = param.effect == Effect::Progress && self.keeps_work();
            let (mut setup, own_work) = (self.setup_as_made(), self.own_work && !elsewhere);
            if elsewhere {
                setup.made.clear();
            }
            let tuned = setup.params.set(param.name, value).map(|()| self.start(setup));
            self.own_work = own_work;
            tuned
        };
        if let Err(error) = tuned {
            self.warn(format!("The slider was not changed: {error}."));
        }
    }
}
