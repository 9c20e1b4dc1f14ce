//! Work in hand, such as a plan or a campaign, which is kept between visits.

use playback::{Game, Outcome, Setup};

use super::{Host, Practice};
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
        // The game in hand may be of another scene, so it cannot say whether this one keeps work.
        let work = self.saves.work(setup.scene.name, &readable);
        let current = |work: &Work| D::DAILY != Some(setup.scene.name) || work.seed == self.today;
        if let Some(Work { seed, made }) = work.filter(current) {
            (setup.seed, setup.made) = (seed, made);
        }
        self.start(setup);
        self.own_work = true;
    }

    /// Puts the visitor to work on their own draft, with no demonstration to take over from.
    pub(super) fn enter_workshop(&mut self, setup: Setup) {
        self.resume(setup);
        (self.autopilot, self.showing_off) = (false, false);
        self.capture();
    }

    /// In a lab that keeps work, goes from the tour to the visitor's saved work. If there is none,
    /// what is on show becomes theirs. Something made that came in a link stays its sender's.
    pub(super) fn leave_the_tour(&mut self) {
        if self.tour_hides_work() {
            self.resume(self.setup());
        } else if self.keeps_work() && self.setup().made.is_empty() {
            self.own_work = true;
        }
    }

    /// Whether leaving a lab's tour will bring back saved work in place of what is on show.
    pub(super) fn tour_hides_work(&self) -> bool {
        let setup = self.setup();
        let readable = |made: &str| D::Game::check_made(&setup, made).is_ok();
        (self.autopilot || self.showing_off)
            && self.keeps_work()
            && setup.made.is_empty()
            && self.saves.has_work(setup.scene.name, &readable)
    }

    /// Whether taking over from the opening demonstration leads back to saved work.
    pub(super) fn can_resume(&self) -> bool {
        let setup = self.run.setup();
        let readable = |made: &str| D::Game::check_made(setup, made).is_ok();
        self.practice != Some(Practice::Link)
            && self.keeps_work()
            && self.saves.has_work(setup.scene.name, &readable)
    }

    /// The work that a win has earned, if the game stands at one that leads on to more.
    pub(super) fn earned_work(&self) -> Option<String> {
        let game = self.run.game();
        let leads_on = || self.demo.ending(game).is_some_and(|ending| ending.next.is_some());
        self.demo.work_in_hand(game).filter(|_| self.outcome() == Outcome::Won && leads_on())
    }

    /// Goes on from the visitor's own win as a new run, which no rewind can take back past it.
    /// Says whether there was such a win. One that was rewound and ended the same is still theirs.
    pub(super) fn move_on(&mut self) -> bool {
        let earned = self.earned_work().filter(|made| self.own_work || *made == self.last_kept);
        let Some(made) = earned else { return false };
        self.start(Setup { made, ..self.setup() });
        self.own_work = true;
        true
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

    /// Tells a visitor who is playing on from a link, the autopilot or before a saved win that it
    /// is not being saved.
    pub(super) fn borrowed_cue(&self) -> Option<Vec<Node>> {
        (!self.own_work && self.keeps_work()).then(|| {
            let note = el("p", "note").text("This one is not saved.");
            let label = match D::WORKSHOP == Some(self.run.setup().scene.name) {
                true => "Open my own draft",
                false if D::LAB => "My own",
                false => "My own game",
            };
            vec![button("quiet", label, Action::Continue), note]
        })
    }
}
