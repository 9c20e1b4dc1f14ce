//! One decision, weighed again with somebody watching.

use ai::chance::each_future;
use ai::utility::{Chooser, Verdict};
use playback::Params;

use crate::mind::{Method, Mind};
use crate::rules::board::{Board, Table};
use crate::rules::cell::Cell;
use crate::rules::event::Event;
use crate::rules::plan::Plan;
use crate::rules::reach::Reach;
use crate::rules::site::Site;
use crate::rules::tuning::ACTIONS;
use crate::rules::unit::{Unit, UnitId};
use crate::rules::{Decision, Job};

/// A decision that has been made, or is about to be.
#[derive(Clone, Copy, PartialEq)]
pub struct Question {
    /// The board as the unit knows it.
    pub board: Board,
    pub id: UnitId,
    /// What it did, if it has.
    pub played: Option<Plan>,
}

impl Question {
    pub fn past(decision: &Decision) -> Self {
        Self { board: decision.board, id: decision.plan.unit.into(), played: Some(decision.plan) }
    }

    /// What a unit would do if it were its move now. A guard is asked as if the alarm had gone.
    pub fn present(job: &Job, id: UnitId) -> Self {
        let unit = &job.board.units[id];
        let mut board = job.known(unit.side);
        board.alarm |= id >= 4;
        if unit.actions == 0 {
            board.units[id].actions = ACTIONS;
        }
        Self { board, id, played: None }
    }

    pub fn unit(&self) -> &Unit {
        &self.board.units[self.id]
    }
}

/// One way that a plan could turn out.
pub struct Future {
    pub probability: f32,
    pub board: Board,
    pub events: Vec<Event>,
}

/// The AI's own report on a question.
pub struct Study {
    pub question: Question,
    pub mind: Mind,
    chooser: Chooser<Plan>,
    pub reach: Reach,
}

impl Study {
    /// The mind to study a question with. Shooting the nearest weighs nothing, so simulation stands in for it.
    pub fn mind(question: &Question, params: &Params) -> Mind {
        let mind = Mind::of(question.unit(), params);
        Mind {
            method: if mind.method == Method::Nearest { Method::Simulating } else { mind.method },
            ..mind
        }
    }

    pub fn new(site: &Site, question: Question, mind: Mind) -> Self {
        let mut chooser = Chooser::default();
        chooser.watch(true);
        mind.decide(site, &question.board, question.id, &mut chooser);
        Self { reach: Reach::new(site, &question.board, question.id), question, mind, chooser }
    }

    /// Every candidate, best first. There is always at least one.
    pub fn ranking(&self) -> &[Verdict<Plan>] {
        self.chooser.report()
    }

    /// The rank of a plan, from 0.
    pub fn rank(&self, plan: Plan) -> Option<usize> {
        self.ranking().iter().position(|verdict| verdict.candidate == plan)
    }

    /// The best candidate that ends on a tile.
    pub fn best_at(&self, cell: Cell) -> Option<&Verdict<Plan>> {
        self.ranking().iter().find(|verdict| verdict.candidate.to == cell)
    }

    pub fn futures(&self, site: &Site, plan: Plan) -> Vec<Future> {
        let mut futures = Vec::new();
        each_future(|dice| {
            let (mut board, mut events) = (self.question.board, Vec::new());
            board.play(
                plan,
                &self.reach.path(plan.to),
                &mut Table { site, dice, events: &mut events },
            );
            futures.push(Future { probability: dice.probability(), board, events });
        });
        futures
    }
}
