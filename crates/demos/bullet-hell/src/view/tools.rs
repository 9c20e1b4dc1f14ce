//! The buttons and sliders that each scene keeps on screen.

use playback::Param;
use stage::Frame;
use stage::host::slider;
use stage::input::Device;
use stage::ui::widgets::{button, choice};
use stage::ui::{Action, Node, el};

use crate::rules::plan::Leg;
use crate::rules::tuning::{BEHAVIOUR, BULLETS, CAUTION, FORESIGHT, MASS, PACE, PARAMS, STAGE};
use crate::rules::{Mode, Sortie};

/// The bomb button's number.
pub const BOMB: u32 = 0;

pub fn tools(frame: &Frame<Sortie>) -> Option<Node> {
    let sliders = |wanted: &dyn Fn(&Param) -> bool| -> Vec<Node> {
        let chosen = PARAMS.iter().enumerate().filter(|(_, param)| wanted(param));
        chosen.map(|(index, param)| slider(index, param, frame.params.get(param))).collect()
    };
    match &frame.game.mode {
        Mode::Campaign(_) => (frame.device == Device::Touch && !frame.autopilot)
            .then(|| el("div", "thumb").child(button("quiet", "Bomb", Action::Demo(BOMB)))),
        Mode::Range(range) => {
            let names = [&[PACE.name, MASS.name], range.lesson().sliders].concat();
            let panel = el("div", "panel").child(choice(&BEHAVIOUR, frame.params));
            Some(panel.children(sliders(&|param| names.contains(&param.name))))
        }
        Mode::Storm => {
            Some(el("div", "panel").children(sliders(&|param| param.name == BULLETS.name)))
        }
    }
}

/// Whether a parameter means anything in this game's scene.
pub fn uses(game: &Sortie, name: &str) -> bool {
    match game.mode {
        _ if [FORESIGHT.name, CAUTION.name, STAGE.name].contains(&name) => {
            game.director().is_some()
        }
        Mode::Range(_) => name != BULLETS.name,
        Mode::Storm => name != BEHAVIOUR.name,
        Mode::Campaign(_) => name != BULLETS.name && name != BEHAVIOUR.name,
    }
}

/// Whether the steering scene's path is in use, and so can be dragged.
pub fn shows_path(game: &Sortie) -> bool {
    game.range().is_some_and(|range| matches!(range.lesson().flights[0].plan, [Leg::Path(_)]))
}
