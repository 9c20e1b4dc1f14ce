//! The page round the picture: how its parts fit together, and the guide to playing.

use playback::{Effect, Outcome};

use super::{Host, Pause, settings};
use crate::Demo;
use crate::input::Device;
use crate::paint::Label;
use crate::ui::widgets::button;
use crate::ui::{Action, Node, el};

/// With this many CSS pixels free on each side of the world, the guide and the HUD stand beside it
/// instead of above and below.
const ROOMY_GUTTER: f32 = 190.0;
/// From this width, a lab on a wide screen has its guide and tools down one side.
const SIDEBAR_WIDTH: f32 = 640.0;
const SMALLEST_LABEL: f32 = 10.0;

impl<D: Demo> Host<D> {
    /// Everything on the page but the canvas. It shows the labels of the last picture.
    pub fn ui(&self) -> Node {
        let labels = self.painter.labels().iter().map(|label| self.label(label));
        let layout = match self.viewport.size {
            _ if D::OWN_LAYOUT => "own",
            size if D::LAB && size.x >= SIDEBAR_WIDTH && size.x > size.y * 1.15 => "sidebar",
            _ if !D::LAB && self.gutter >= ROOMY_GUTTER => "beside",
            _ => "stacked",
        };
        let mut overlay = el("div", "overlay")
            .attr("data-layout", layout)
            .flag("data-lab", D::LAB)
            .attr("style", format!("--gutter:{}px", self.gutter as i32))
            .child(self.demo.hud(&self.frame()).attr("data-part", "hud"))
            .child(el("div", "").attr("id", "clear"))
            .child(self.guide())
            .maybe(self.demo.tools(&self.frame()).map(|tools| tools.attr("data-part", "tools")));
        if self.device == Device::KeysAndMouse && !self.saves.keys().is_usual() {
            settings::show_own_keys(&mut overlay, self.saves.keys());
        }
        let notice = self.notice.as_ref().map(|notice| {
            let words = el("span", "").text(notice.text.clone());
            el("p", "notice").children([words, button("quiet", "Close", Action::Dismiss)])
        });
        el("div", "chrome")
            .flag("data-captured", self.captured)
            .flag("data-xray", self.xray)
            .child(el("div", "labels").attr("aria-hidden", "true").children(labels))
            .child(overlay)
            .child(el("div", "dialogs").attr("aria-live", "polite").maybe(self.dialog()))
            .child(el("div", "notices").attr("role", "status").maybe(notice))
            .child(self.toolbar())
            .maybe(self.xray.then(|| self.inspector()))
    }

    fn label(&self, label: &Label) -> Node {
        let at = self.camera.to_screen(label.at).as_ivec2();
        let size = (label.size * self.camera.scale).max(SMALLEST_LABEL) as i32;
        let style =
            format!("translate:{}px {}px;font-size:{size}px;color:{}", at.x, at.y, label.colour);
        el("span", "").attr("style", style).text(label.text.clone())
    }

    /// The goal, the controls for the device in hand, and the way in.
    fn guide(&self) -> Node {
        let (game, scene) = (self.run.game(), self.run.setup().scene);
        let words = self.demo.hints(game);
        let (own, shared): (_, &[_]) = match self.device {
            Device::KeysAndMouse => (
                words.keys,
                &[("Space", "pause"), ("R", "rewind"), ("X", "X-ray"), ("Esc", "let go")],
            ),
            Device::Touch => (words.touch, &[]),
            Device::Gamepad => {
                (words.gamepad, &[("Start", "pause"), ("X", "rewind"), ("Y", "X-ray")])
            }
        };
        let hint = |class, &(press, effect): &(&'static str, &'static str)| {
            el("li", class).child(el("kbd", "").text(press)).text(effect)
        };
        let hints = own.iter().map(|pair| hint("own", pair));
        // A demo's bindings come first, so a key that it claims no longer does the host's job.
        let free = |press| own.iter().all(|&(claimed, _)| claimed != press);
        let shared = shared.iter().filter(|&&(press, _)| self.captured && free(press));
        let shared = shared.map(|pair| hint("shared", pair));
        el("div", "guide")
            .child(el("p", "title").text(self.title.clone()))
            .child(el("p", "goal").text(self.demo.goal(game).unwrap_or(scene.goal)))
            .child(el("ul", "hints").children(hints.chain(shared)))
            .child(el("div", "cue").children(self.cue()))
    }

    /// What to do next, when that is not simply to play.
    fn cue(&self) -> Vec<Node> {
        let note = |text| el("p", "note").text(text);
        let looking = self.pause == Some(Pause::Visitor);
        if self.clip.is_some() {
            vec![
                button("primary", "Stop and save", Action::Clip),
                note("Filming the last 15 seconds."),
            ]
        } else if D::LAB {
            let label = match self.autopilot {
                _ if self.tour_hides_work() => "Continue",
                true => "Take over",
                false => "Try it",
            };
            let way_in = (self.autopilot || !self.captured)
                .then(|| button("primary", label, Action::Confirm));
            let borrowed = way_in.is_none().then(|| self.borrowed_cue()).flatten();
            let undo = self.last_edit().map(|_| button("quiet", "Undo", Action::Undo));
            way_in.or(undo).into_iter().chain(borrowed.into_iter().flatten()).collect()
        } else if self.showing_off {
            let saved = self.can_resume();
            let play = button("primary", if saved { "Continue" } else { "Play" }, Action::Confirm);
            let status = note(match self.device {
                _ if !self.autopilot => "It waits for you.",
                _ if saved => "The bot is playing. Your own game is saved.",
                Device::KeysAndMouse => "The bot is playing. Click or press Enter to take over.",
                _ => "The bot is playing.",
            });
            [play]
                .into_iter()
                .chain(self.reset_button().or(self.continue_button()))
                .chain([status])
                .collect()
        } else if self.watching_until.is_some() {
            vec![note(if D::DELIBERATE {
                "Replay."
            } else {
                "Replay. Steer to take over from here."
            })]
        } else if self.outcome() != Outcome::Playing || self.pause == Some(Pause::Away) {
            Vec::new()
        } else if self.autopilot || !self.captured {
            vec![button("primary", "Take over", Action::Confirm)]
        } else if looking {
            let words = if D::DELIBERATE {
                "Paused. Orders still work."
            } else {
                "Paused. Steer to play on."
            };
            vec![button("primary", "Play on", Action::Confirm), note(words)]
        } else if let Some(cue) = self.borrowed_cue() {
            cue
        } else {
            let practice = self.practice.map(|_| note("Practice run: it sets no record."));
            self.reset_button().into_iter().chain(practice).collect()
        }
    }

    /// Changed sliders outlast the X-ray, so the guide says that they are changed.
    fn reset_button(&self) -> Option<Node> {
        let changed = self.changed_params().any(|(param, _)| param.effect == Effect::Live);
        (changed && !self.xray).then(|| button("quiet", "Modified · reset", Action::ResetSliders))
    }

    pub(super) fn continue_button(&self) -> Option<Node> {
        // Saved work already carries on from the furthest level, and has more in it.
        let resumes = self.keeps_work() && (self.own_work || self.can_resume());
        let (param, reached) = self.progress().filter(|_| !resumes)?;
        Some(button("quiet", format!("Start at {} {reached}", param.name), Action::Continue))
    }
}
