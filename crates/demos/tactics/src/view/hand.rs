//! The player's hand: who is chosen, what is armed, and what a click on a tile would do.

use stage::paint::Painter;
use stage::space::Space;

use super::marks;
use super::palette::{GOLD, ICE, IVORY, SCARLET};
use super::scene::{Scene, ghost};
use super::signs::HEAD;
use crate::rules::board::Board;
use crate::rules::cell::Cell;
use crate::rules::plan::{Act, Plan};
use crate::rules::reach::Reach;
use crate::rules::site::{Cover, Site};
use crate::rules::tuning::BOMB_DAMAGE;
use crate::rules::unit::{Side, Stance, Trick, UnitId};
use crate::rules::{Command, Job};

/// An act that waits for a target, or on a touch screen for a second tap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weapon {
    Gun,
    Fist,
    Trick,
    Stance(Act),
}

#[derive(Default)]
pub struct Hand {
    pub chosen: UnitId,
    pub armed: Option<Weapon>,
    /// The tile under the mouse or the arrow keys, or the one that was tapped once.
    pub cursor: Option<Cell>,
    /// The tile that was last clicked or tapped. Only that one says why it cannot be walked to.
    pub pressed: Option<Cell>,
    /// Whether the weapon had nobody to aim at when it was armed.
    pub no_target: bool,
}

/// One of the crew who is waiting for an order, and all that the player knows.
pub struct Turn<'a> {
    pub site: &'a Site,
    hand: &'a Hand,
    pub board: Board,
    pub reach: Reach,
}

impl Hand {
    /// The choice in front of the player, if it is their move.
    pub fn turn<'a>(&'a self, job: &'a Job) -> Option<Turn<'a>> {
        let board =
            (job.side == Side::Crew && job.can_act(self.chosen)).then(|| job.known(Side::Crew))?;
        Some(Turn {
            site: &job.site,
            hand: self,
            reach: Reach::new(&job.site, &board, self.chosen),
            board,
        })
    }

    /// Chooses the next of the crew who can act, starting so many places on.
    pub fn pass(&mut self, job: &Job, places: usize) {
        let mut crew = (0..4).map(|next| (self.chosen + places + next) % 4);
        if let Some(next) = crew.find(|&id| job.can_act(id)).filter(|&id| id != self.chosen) {
            (self.chosen, self.armed) = (next, None);
        }
    }

    /// Commits to whatever the cursor is on.
    pub fn commit(&mut self, job: &Job, commands: &mut Vec<Command>) {
        self.pressed = self.cursor;
        if let Some(Ok(plan)) = self.turn(job).and_then(|turn| turn.intent()) {
            commands.push(Command::Play(plan));
            (self.armed, self.cursor, self.pressed) = (None, None, None);
        } else if let Some(friend) = self.friend(job) {
            (self.chosen, self.armed) = (friend, None);
        }
    }

    /// The one of the crew who is under the cursor and can still act.
    pub fn friend(&self, job: &Job) -> Option<UnitId> {
        job.board.unit_at(self.cursor?).filter(|&id| id < 4 && job.board.units[id].actions > 0)
    }
}

impl Turn<'_> {
    /// The nearest way to do something, if the rules allow one. Only a blow or a job is worth a walk,
    /// and then by a way that keeps out of the torchlight, if there is one.
    pub fn way_to(&self, act: Act) -> Option<Plan> {
        let walks = matches!(act, Act::Strike(_) | Act::Use);
        let stops = &self.reach.stops[..if walks { self.reach.stops.len() } else { 1 }];
        let plans = stops.iter().filter_map(|&to| self.reach.plan(self.site, &self.board, to, act));
        let beside = |plan: &Plan| {
            act != Act::Use || self.job().is_none_or(|job| job.distance(plan.to) == 1)
        };
        plans.filter(beside).min_by_key(|plan| self.is_seen(plan.to))
    }

    /// The plan that the cursor stands for, or why there is none.
    pub fn intent(&self) -> Option<Result<Plan, &'static str>> {
        if let (Some(Weapon::Stance(act)), None) = (self.hand.armed, self.hand.cursor) {
            return self.way_to(act).map(Ok);
        }
        let (cell, board) = (self.hand.cursor?, &self.board);
        let Some(id) = board.unit_at(cell) else {
            return match self.job() {
                Some(_) => Some(
                    self.way_to(Act::Use).ok_or("Too far. Get next to it with an action to spare."),
                ),
                None => self
                    .reach
                    .plan(self.site, board, cell, Act::Move)
                    .map(Ok)
                    .or_else(|| self.obstacle(cell).map(Err)),
            };
        };
        let (target, id) = (&board.units[id], id as u8);
        let usual = if board.is_off_guard(target) { Weapon::Fist } else { Weapon::Gun };
        let (act, refusal) = match self.hand.armed.unwrap_or(usual) {
            Weapon::Trick => {
                (Act::Trick(id), "Not from here. It needs a target in sight and in range.")
            }
            _ if target.side == Side::Crew => {
                let spent = target.actions == 0 && self.hand.pressed == Some(cell);
                return spent.then_some(Err("No actions left. They can move again next turn."));
            }
            Weapon::Stance(_) => return None,
            Weapon::Gun => (
                Act::Shoot(id),
                "No line of fire. He is out of range, or something tall is in the way.",
            ),
            Weapon::Fist => (Act::Strike(id), "Too far to punch. Creep closer, or choose Shoot."),
        };
        Some(self.way_to(act).ok_or(refusal))
    }

    /// Why a tile that was pressed cannot be walked to.
    fn obstacle(&self, cell: Cell) -> Option<&'static str> {
        let words = match self.site.tile(cell) {
            b'e' => "Too far. More guards come in at this red square after the alarm.",
            _ if self.site.is_floor(cell, self.board.open) => {
                "Too far. Choose a tile inside the gold line."
            }
            b'=' => "Locked. An objective opens this gate.",
            b'A'..=b'C' => "Nothing to do here now. The open objectives have gold pointers.",
            _ => "No room to stand. Choose a tile inside the gold line.",
        };
        (self.hand.pressed == Some(cell)).then_some(words)
    }

    /// The move range, and the route to the cursor.
    pub fn mark(&self, space: &mut Space) {
        let (unit, ground) = (&self.board.units[self.hand.chosen], &mut space.ground);
        let within = |cell: Cell, left| self.reach.covers(cell) && self.reach.left_at(cell) >= left;
        marks::region(ground, &|cell| within(cell, 0), GOLD.faded(0.8), 0.0);
        for cell in Cell::all().filter(|&cell| within(cell, 0) && !within(cell, unit.actions - 1)) {
            marks::tile(ground, cell, GOLD.faded(0.13));
        }
        marks::region(
            ground,
            &|cell| within(cell, unit.actions - 1),
            if unit.actions > 1 { ICE } else { GOLD },
            0.14,
        );
        marks::frame(ground, unit.at, 0.09, IVORY);
        self.hand
            .cursor
            .into_iter()
            .for_each(|cell| marks::frame(ground, cell, 0.06, IVORY.faded(0.8)));
        if let Some(Ok(plan)) = self.intent() {
            let risky = self.is_seen(plan.to) || self.is_covered(plan.to);
            marks::route(
                ground,
                unit.at,
                &self.reach.path(plan.to),
                if risky { SCARLET } else { IVORY },
            );
            let target = plan.act.target().map(|id| self.board.units[id].at);
            if let (Some(at), Act::Trick(_), Some(Trick::Bomb)) =
                (target, plan.act, unit.kit().trick)
            {
                marks::region(ground, &|cell| cell.distance(at) <= 1, GOLD, 0.4);
            }
            ghost(unit, plan.to, target, space);
        }
    }

    /// The cover at the end of the route, and the chance to hit everyone in view from there.
    pub fn annotate(&self, scene: &Scene, painter: &mut Painter) {
        let (id, intent) = (self.hand.chosen, self.intent());
        let plan = intent.and_then(Result::ok);
        let pressed = self.hand.pressed.filter(|_| self.hand.pressed == self.hand.cursor);
        if let (Some(Err(refusal)), Some(cell)) = (intent, pressed) {
            let gist = refusal.split('.').next().unwrap_or(refusal);
            painter.label(scene.rig.point(cell.point(), 0.0), scene.lettering(), gist, IVORY);
        }
        let there = self.reach.arrival(
            self.site,
            &self.board,
            plan.map_or(self.board.units[id].at, |it| it.to),
        );
        let unit = &there.units[id];
        scene.shields(unit.at, painter);
        for (other, guard) in there.standing(Side::House) {
            let Some(odds) = there.odds(self.site, unit, guard) else { continue };
            let (size, flanked) = (scene.lettering(), odds.cover == Cover::None);
            let (words, at_stake) =
                match plan.map(|it| it.act).filter(|act| act.target() == Some(other)) {
                    Some(Act::Strike(_)) if there.is_off_guard(guard) => {
                        ("Knock out".to_owned(), guard.health)
                    }
                    Some(Act::Strike(_)) => ("100%".to_owned(), unit.kit().punch),
                    Some(Act::Trick(_)) => (
                        "100%".to_owned(),
                        [0, BOMB_DAMAGE, odds.damage, 0][unit.role as usize % 4],
                    ),
                    aimed => (format!("{}%", odds.chance), aimed.map_or(0, |_| odds.damage)),
                };
            scene.health(other, at_stake.into(), painter);
            let lift = if guard.alert && !there.alarm { 2.8 } else { 0.95 };
            let at = scene.above(other, HEAD) - glam::Vec2::Y * size * lift;
            painter.label(at, size * 1.1, words, if flanked { GOLD } else { IVORY });
        }
    }

    /// The open objective under the cursor.
    pub fn job(&self) -> Option<Cell> {
        self.hand.cursor.filter(|&cell| self.board.job_at(self.site, cell).is_some())
    }

    /// Whether the way to a tile passes through torchlight, with the doors on it open.
    pub fn is_seen(&self, to: Cell) -> bool {
        let mut path = self.reach.path(to).into_iter();
        path.any(|cell| self.reach.arrival(self.site, &self.board, cell).is_lit(self.site, cell))
    }

    /// Whether it passes a guard who is known to be on overwatch.
    pub fn is_covered(&self, to: Cell) -> bool {
        self.reach.path(to).into_iter().any(|cell| {
            let there = self.reach.arrival(self.site, &self.board, cell);
            let mut watchers =
                there.standing(Side::House).filter(|(_, it)| it.stance == Stance::Overwatch);
            watchers.any(|(_, guard)| self.site.in_view(guard.at, cell, there.open))
        })
    }
}
