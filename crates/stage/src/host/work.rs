//! Work in hand, such as a plan or a campaign, which is kept between visits.

use playback::{Game, Setup};

use super::Host;
use crate::Demo;
use crate::saves::Work;
use crate::ui::widgets::button;
use crate::ui::{Action, Node, el};

impl<D: Demo> Host<D> {
    pub(super) fn keeps_work(&self) -> bool {
        self.demo.work_in_hand(self.run.game()).is_some()
    }

    /// Starts the visitor's own game from `setup`, or from the work that they left in its scene.
    pub(super) fn resume(&mut self, mut setup: Setup) {
        let readable = |made: &str| D::Game::check_made(&setup, made).is_ok();
        let work = self.keeps_work().then(|| self.saves.work(setup.scene.name, &readable));
        if let Some(Work { seed, made }) = work.flatten() {
            (setup.seed, setup.made) = (seed, made);
        }
        self.start(setup);
        self.own_work = true;
    }

    /// Saves the work as it stands, if it is the visitor's and has changed.
    pub(super) fn keep_work(&mut self) {
        let made = self.own_work.then(|| self.demo.work_in_hand(self.run.game())).flatten();
        if let Some(made) = made.filter(|made| *made != self.last_kept) {
            let setup = self.run.setup();
            let readable = |made: &str| D::Game::check_made(setup, made).is_ok();
            self.last_kept.clone_from(&made);
            self.saves.keep(setup.scene.name, Work { seed: setup.seed, made }, &readable);
        }
    }

    /// Tells a visitor who is playing on from a link or the autopilot that it is not being saved.
    pub(super) fn borrowed_cue(&self) -> Option<Vec<Node>> {
        (!self.own_work && self.keeps_work()).then(|| {
            let note = el("p", "note").text("This one is not saved.");
            vec![button("quiet", "My own game", Action::Continue), note]
        })
    }
}
