//! The dialogs over the picture: an ending, and the pause for a visitor who has left.

use playback::Outcome;

use super::{Host, Pause, Settings};
use crate::Demo;
use crate::ui::widgets::button;
use crate::ui::{Action, Node, Text, el};

impl<D: Demo> Host<D> {
    pub(super) fn dialog(&self) -> Option<Node> {
        if self.settings != Settings::Closed {
            Some(self.settings_dialog())
        } else if self.showing_off {
            None
        } else if !self.can_tick() {
            self.ending()
        } else if self.pause == Some(Pause::Away) {
            let buttons = [
                button("primary", "Resume", Action::Confirm),
                button("quiet", "New game", Action::NewGame),
            ];
            let warning = (self.own_work && self.keeps_work())
                .then(|| el("p", "note").text("A new game replaces your saved one."));
            Some(
                dialog("Paused".into())
                    .children(warning)
                    .child(el("div", "buttons").children(buttons)),
            )
        } else {
            None
        }
    }

    fn ending(&self) -> Option<Node> {
        let ending = self.demo.ending(self.run.game())?;
        let verdict = match self.practice {
            Some(practice) => Some(el("p", "note").text(practice.explanation())),
            None => self.beat_record.then(|| el("p", "record").text("A new personal best")),
        };
        let lost = self.outcome() == Outcome::Lost;
        let next = ending.next.map_or("Play again".to_owned(), |(label, _)| label);
        let review = button("quiet", "See what happened", Action::Review);
        let buttons = el("div", "buttons")
            .child(button("primary", next, Action::Confirm))
            .children(self.continue_button().filter(|_| lost))
            .children((lost && !self.setbacks.is_empty()).then_some(review));
        let summary = el("p", "").text(ending.summary);
        Some(dialog(ending.title.into()).child(summary).maybe(verdict).child(buttons))
    }
}

pub(super) fn dialog(title: Text) -> Node {
    let frame = el("div", "dialog").attr("role", "dialog").attr("aria-label", title.clone());
    frame.child(el("h2", "").text(title))
}
