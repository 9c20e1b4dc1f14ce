//! The settings dialog: the volume, and which key does what.

use super::controls::{SHORTCUTS, shortcut_for};
use super::dialogs::dialog;
use super::{Host, Request};
use crate::Demo;
use crate::input::{Keymap, Source, key_label};
use crate::sound::{Note, Wave};
use crate::ui::widgets::{button, range};
use crate::ui::{Action, Kind, Node, el};

const SAMPLE: &[Note] = &[Note::new(Wave::Triangle, 520.0, 0.12, 0.2)];

/// Whether the dialog is open, and for what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Settings {
    Closed,
    Open,
    /// The next key pressed takes the job of this usual one.
    Awaiting(&'static str),
}

impl<D: Demo> Host<D> {
    /// Whether the next key is to be given a job, whatever has the focus.
    pub fn awaits_key(&self) -> bool {
        matches!(self.settings, Settings::Awaiting(_))
    }

    pub(super) fn switch_settings(&mut self) {
        self.leave();
        let (settings, focus) = match self.settings {
            Settings::Closed => (Settings::Open, ".volume input"),
            _ => (Settings::Closed, ".dialog .primary, [aria-label=Settings]"),
        };
        self.settings = settings;
        self.requests.push(Request::FocusOn(focus));
    }

    pub(super) fn set_volume(&mut self, percent: f64) {
        self.saves.set_volume(percent.clamp(0.0, 100.0) as u32);
        self.listening = true;
        self.effects.play(SAMPLE, 1.0, 0.0);
    }

    /// Offers the dialog a key that was pressed, and says whether it took it.
    pub(super) fn settings_take(&mut self, key: &str) -> bool {
        match self.settings {
            Settings::Awaiting(usual) => {
                self.settings = Settings::Open;
                let mut keys = self.saves.keys().clone();
                let (freed, displaced) = (keys.key_for(usual), Source::Key(keys.job_of(key)));
                if Keymap::can_move(key) {
                    if freed != key
                        && (self.tracker.binds(displaced) || shortcut_for(displaced).is_some())
                    {
                        self.tell(&format!(
                            "What {} did is now on {}.",
                            key_label(key),
                            key_label(freed)
                        ));
                    }
                    keys.assign(usual, key);
                    self.saves.set_keys(keys);
                } else if key != "Escape" {
                    self.tell("Enter and Tab keep their jobs.");
                }
                key != "Tab"
            }
            Settings::Open if key == "Escape" => {
                self.switch_settings();
                true
            }
            _ => false,
        }
    }

    pub(super) fn settings_dialog(&self) -> Node {
        let volume = range("Volume", [0.0, 100.0, 5.0, self.saves.volume() as f32], Action::Volume);
        let mut keys = el("ul", "key-list");
        for binding in D::BINDINGS {
            let named =
                D::KEY_NAMES.iter().find(|(key, _)| binding.sources.contains(&Source::Key(key)));
            keys = keys.children(self.key_row(
                named.map_or("", |(_, name)| name),
                binding.sources,
                false,
            ));
        }
        for (name, sources, action) in SHORTCUTS {
            keys = keys.children(
                self.key_row(name, sources, true).filter(|_| D::LAB || *action != Action::Undo),
            );
        }
        let advice = if self.awaits_key() {
            "Press the new key, or Escape to keep the old one."
        } else {
            "Choose a key to change it. Two that would clash change places."
        };
        let reset = (!self.saves.keys().is_usual())
            .then(|| button("quiet", "Reset keys", Action::UsualKeys));
        let buttons =
            el("div", "buttons").child(button("primary", "Done", Action::Settings)).maybe(reset);
        let volume = el("label", "volume").text("Volume").child(volume);
        dialog("Settings".into()).attr("data-settings", "").children([
            volume,
            el("p", "note").text(advice),
            keys,
            buttons,
        ])
    }

    /// A job and its keys, if it has any. A `shared` job loses those that the demo binds.
    fn key_row(
        &self,
        name: &'static str,
        sources: &[Source<'static>],
        shared: bool,
    ) -> Option<Node> {
        let mut row = el("li", "");
        for &source in sources {
            let Source::Key(usual) = source else { continue };
            if !Keymap::can_move(usual) || shared && self.tracker.binds(source) {
                continue;
            }
            if row.children.is_empty() {
                row = row.child(el("span", "").text(if name.is_empty() { usual } else { name }));
            }
            let key = key_label(self.saves.keys().key_for(usual)).to_owned();
            let chip = button("chip", key.clone(), Action::Rebind(usual))
                .attr("aria-label", key + ": " + name);
            row = row.child(chip.flag("aria-pressed", self.settings == Settings::Awaiting(usual)));
        }
        (!row.children.is_empty()).then_some(row)
    }
}

/// Makes every `kbd` in `node` name the visitor's own keys.
pub(super) fn show_own_keys(node: &mut Node, keys: &Keymap) {
    for child in &mut node.children {
        match &mut child.kind {
            Kind::Text(words) if node.kind == Kind::Element("kbd") => {
                *words = keys.reword(words).into()
            }
            _ => show_own_keys(child, keys),
        }
    }
}
