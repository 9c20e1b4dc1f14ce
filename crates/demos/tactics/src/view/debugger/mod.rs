//! The X-ray. It follows each decision as it is made, and stops the clock when anything is touched.

mod overlays;
mod readout;
mod study;
mod working;

use std::cell::RefCell;

use playback::Params;
use stage::ui::Node;

pub use self::overlays::LAYERS;
pub use self::readout::EXCERPTS;
use self::study::{Question, Study};
use super::controls::Control;
use crate::mind::knobs;
use crate::rules::Job;
use crate::rules::board::Board;
use crate::rules::cell::Cell;
use crate::rules::plan::Plan;
use crate::rules::turn::Doing;
use crate::rules::unit::UnitId;

#[derive(Default)]
pub struct Debugger {
    study: Option<Study>,
    /// The question that the clock is stopped on.
    frozen: Option<Question>,
    /// Whether to stop at the next decision.
    stepping: bool,
    /// Whether to stop at every decision of the crew, and of the House.
    breakpoints: [bool; 2],
    /// The candidate under examination, if it is not the winner.
    examined: Option<Plan>,
    /// Which part of the ranking shows.
    page: usize,
    /// The input that the heat map shows, if not the score.
    heat: Option<usize>,
    /// The weights and curves when it last looked.
    knobs: Vec<f32>,
    /// The panel's sections on the study, which are kept until it or the view of it changes.
    sections: RefCell<Option<[Node; 3]>>,
}

impl Debugger {
    /// The board as a unit knew it, while the clock is stopped on its decision.
    pub fn frozen_board(&self) -> Option<Board> {
        self.frozen.map(|question| question.board)
    }

    pub fn is_frozen(&self) -> bool {
        self.frozen.is_some()
    }

    /// The game is moving on, or has jumped.
    pub fn thaw(&mut self) {
        if self.frozen.is_some() {
            self.sections.take();
        }
        (self.frozen, self.examined, self.page) = (None, None, 0);
    }

    /// A unit is about to decide.
    pub fn on_ready(&mut self, job: &Job) {
        if std::mem::take(&mut self.stepping) || self.breakpoints[job.side as usize] {
            self.frozen = job.ready().map(|id| Question::present(job, id));
        }
    }

    /// Brings the study up to date. `chosen` is the unit that the player has in hand, if they are playing.
    pub fn follow(&mut self, job: &Job, params: &Params, chosen: Option<UnitId>) {
        let knobs: Vec<_> =
            params.iter().skip(knobs::GENERAL.len()).map(|(_, value)| value).collect();
        if !self.knobs.is_empty() && self.knobs != knobs {
            self.freeze();
            self.sections.take();
        }
        self.knobs = knobs;
        self.breakpoints = [2.0, 1.0].map(|least| params.get(&knobs::FREEZE) >= least);
        let deciding = chosen
            .filter(|&id| job.can_act(id))
            .or(job.ready())
            .filter(|_| job.doing == Doing::Deciding);
        let live = || match (deciding, job.log.last()) {
            (None, Some(decision)) => Question::past(decision),
            _ => Question::present(job, deciding.unwrap_or(0)),
        };
        let question = self.frozen.unwrap_or_else(live);
        let mind = Study::mind(&question, params);
        if self.study.as_ref().is_some_and(|it| (it.question, &it.mind) == (question, &mind)) {
            return;
        }
        self.sections.take();
        match &mut self.study {
            // A decision that has just been played needs no weighing again.
            Some(study)
                if (study.question.board, study.question.id, &study.mind)
                    == (question.board, question.id, &mind) =>
            {
                study.question = question;
            }
            _ => self.study = Some(Study::new(&job.site, question, mind)),
        }
    }

    /// Examines the best plan that ends on a tile, or asks whoever is standing there.
    pub fn pick(&mut self, job: &Job, cell: Cell) -> bool {
        let on_tile =
            self.study.as_ref().and_then(|study| study.rank(study.best_at(cell)?.candidate));
        match (job.board.unit_at(cell), on_tile) {
            (_, Some(rank)) => self.work(Control::Rank, rank, job),
            (Some(id), _) => self.work(Control::Ask, id, job),
            _ => return false,
        }
        true
    }

    pub fn work(&mut self, control: Control, number: usize, job: &Job) {
        self.sections.take();
        match control {
            Control::Freeze if self.is_frozen() => self.thaw(),
            Control::NextDecision => {
                self.thaw();
                self.stepping = true;
            }
            Control::Heat => self.heat = Some(number).filter(|&input| self.heat != Some(input)),
            Control::Recall | Control::Ask => {
                self.thaw();
                let standing = job.board.units.get(number).is_some_and(|unit| unit.is_up());
                self.frozen = match control {
                    Control::Recall => job.log.get(number).map(Question::past),
                    _ => standing.then(|| Question::present(job, number)),
                };
            }
            _ => {
                self.freeze();
                let verdict = self.study.as_ref().and_then(|study| study.ranking().get(number));
                if control == Control::Rank {
                    self.examined = verdict.filter(|_| number > 0).map(|it| it.candidate);
                    self.page = number / readout::PAGE;
                } else if control == Control::Page {
                    self.page = number;
                }
            }
        }
    }

    fn freeze(&mut self) {
        self.frozen = self.frozen.or(self.study.as_ref().map(|study| study.question));
    }

    /// The study, and the rank of the candidate under examination.
    fn subject(&self) -> Option<(&Study, usize)> {
        let study = self.study.as_ref()?;
        Some((study, self.examined.and_then(|plan| study.rank(plan)).unwrap_or(0)))
    }
}
