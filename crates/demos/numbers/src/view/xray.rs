//! The search, drawn on the pond and set out in the inspector.

use ai::deepening::{Puzzle as _, Report, Round, Verdict};
use glam::Vec2;
use playback::{Params, Setup};
use stage::paint::{Colour, Painter, Shape};
use stage::ui::widgets::{listing, readings, section, thousands, tinted};
use stage::ui::{Excerpt, Node, el};
use stage::{Frame, Layer};

use super::palette::{DEPTHS, GOLD, INK, LIME, SHORT};
use super::{layout, plants};
use crate::rules::board::Swap;
use crate::rules::seams::Seams;
use crate::rules::tuning::{ORDERS, TRUST};
use crate::rules::{Pond, Puzzle};

const DEBTS: Layer = Layer {
    name: "Debts",
    legend: "How much must cross each seam, and which way. Each needs a swap at least, which gives the estimate.",
    colour: SHORT,
};
const EFFORT: Layer = Layer {
    name: "Effort",
    legend: "A dot for each first swap, larger the more positions the search looked at under it.",
    colour: Colour::hex(0xc8_88ff),
};
pub const LINE: Layer = Layer {
    name: "Solution",
    legend: "The swaps that it found, in order. In a game of your own, seeing them counts as a hint.",
    colour: GOLD,
};
pub const LAYERS: &[Layer] = &[DEBTS, EFFORT, LINE];

const DEEPEN: Excerpt = Excerpt("crates/ai/src/deepening.rs#deepen");
const PLAY: Excerpt = Excerpt("src/rules/seams.rs#play");
pub const EXCERPTS: &[Excerpt] = &[DEEPEN, PLAY];

/// A search, and what it was a search of.
pub struct Study {
    puzzle: Puzzle,
    params: Params,
    seams: Seams,
    report: Report,
    line: Vec<Swap>,
    /// The same search with its sliders at rest, unless they are.
    usual: Option<Report>,
}

impl Study {
    /// The search from the current position: the one that is `kept`, unless something has changed.
    pub fn of<'a>(frame: &Frame<Pond>, kept: &'a mut Option<Self>) -> &'a Self {
        let (puzzle, params) = (&frame.game.puzzle, frame.params);
        kept.take_if(|kept| kept.puzzle != *puzzle || kept.params != *params);
        kept.get_or_insert_with(|| {
            let ((report, line), seams) = (puzzle.study(params), Seams::new(&puzzle.board, true));
            Self {
                puzzle: puzzle.clone(),
                params: params.clone(),
                seams,
                report,
                line: line.unwrap_or_default(),
                usual: (params.get(&TRUST) != TRUST.default
                    || params.get(&ORDERS) != ORDERS.default)
                    .then(|| puzzle.study(&Setup::new::<Pond>(0).params).0),
            }
        })
    }

    pub fn draw(&self, frame: &Frame<Pond>, probed: Option<Swap>, painter: &mut Painter) {
        let board = &self.puzzle.board;
        let middle = |swap| layout::ends(board, swap).iter().sum::<Vec2>() / 2.0;
        for line in board.lines().filter(|&line| frame.shows(&DEBTS) && self.seams.debt(line) != 0)
        {
            let ((start, way), debt) = (layout::course(board, line), self.seams.debt(line));
            let (across, head) = (way.perp().abs(), start + way.perp().abs() * 0.5 - way * 0.56);
            let push = across * f32::from(debt.signum());
            painter.add(Shape::line(
                head,
                layout::bud(board, line) + across * 0.5 - way * 0.6,
                0.025,
                SHORT,
            ));
            plants::arrow(head, head + push * 0.36, 0.035, SHORT, painter);
            painter.add(Shape::circle(head, 0.15, SHORT));
            painter.label(head, 0.19, debt.abs().to_string(), INK);
        }
        let most = self.report.by_opening.iter().copied().max().unwrap_or(0).max(8) as f32;
        for (which, &count) in (0..).zip(&self.report.by_opening).filter(|_| frame.shows(&EFFORT)) {
            let radius = if count == 0 { 0.0 } else { 0.03 + 0.17 * (count as f32 / most).sqrt() };
            painter.add(Shape::circle(
                middle(self.seams.swap(which)),
                radius,
                EFFORT.colour.faded(0.9),
            ));
        }
        for (index, &swap) in self.line.iter().enumerate().filter(|_| frame.shows(&LINE)) {
            let [from, to] = layout::ends(board, swap);
            let repeats = self.line[..index].iter().filter(|&&earlier| earlier == swap).count();
            // Beside the effort's dot, and pointing both ways.
            let (at, way) = (
                middle(swap) + (to - from).perp() * 0.27 * (1.0 - 2.0 * repeats as f32),
                to - from,
            );
            for side in [-0.27, 0.27] {
                plants::arrow(at, at + way * side, 0.07, DEPTHS, painter);
                plants::arrow(at, at + way * side, 0.04, GOLD, painter);
            }
            painter.add(Shape::rect(at, Vec2::splat(0.21), 0.03, GOLD));
            painter.label(at, 0.17, (index + 1).to_string(), INK);
        }
        if let Some(swap) = probed {
            painter.add(Shape::circle(middle(swap), 0.22, Colour::WHITE).outline(0.03));
        }
    }

    pub fn inspect(&self, frame: &Frame<Pond>, probed: Option<Swap>) -> Node {
        let verdict = |report: &Report| match &report.verdict {
            Verdict::Solved(line) => line.len().to_string(),
            Verdict::Impossible => "too many".to_owned(),
            Verdict::Unknown => "gave up".to_owned(),
        };
        let compared = |read: &dyn Fn(&Report) -> String| {
            let usual = self.usual.as_ref().map(|usual| format!(" (usually {})", read(usual)));
            read(&self.report) + &usual.unwrap_or_default()
        };
        let summary = readings([
            ("Swaps, by the estimate", self.seams.estimate().to_string()),
            ("By the search", compared(&verdict)),
            ("Positions", compared(&|report| thousands(report.positions()))),
        ]);
        let last = self.report.rounds.len().saturating_sub(1);
        let rounds = self
            .report
            .rounds
            .iter()
            .enumerate()
            .map(|(index, round)| self.round(round, index == last));

        tinted(el("div", ""), LIME).children([
            section("From this position")
                .children([summary, stage::host::slider(0, &TRUST, frame.params.get(&TRUST))]),
            section("Rounds, with positions at each depth").children(rounds),
            section("One first swap").child(self.opening(probed)),
            section("Source").children([
                listing("A round of the search", DEEPEN),
                listing("Mending the estimate", PLAY),
            ]),
        ])
    }

    fn round(&self, round: &Round, last: bool) -> Node {
        let ending = match self.report.verdict {
            Verdict::Solved(_) if last => "found",
            Verdict::Unknown if last => "gave up",
            _ => "none",
        };
        // Each doubling is one step taller.
        let bar =
            |count: &u32| el("i", "").attr("style", format!("height:{}px", 3 + 2 * count.ilog2()));
        let looked = thousands(round.by_depth.iter().sum());
        el("p", "round").flag("data-found", ending == "found").children([
            el("span", "").text(format!("Within {}: {ending}", round.bound)),
            el("span", "bars").children(round.by_depth.iter().map(bar)),
            el("b", "").text(looked),
        ])
    }

    fn opening(&self, probed: Option<Swap>) -> Node {
        let which = (0..self.seams.moves()).find(|&which| Some(self.seams.swap(which)) == probed);
        let Some(which) = which else {
            return el("p", "note").text(
                "Click or tap between two pads to see what the search made of swapping them.",
            );
        };
        let mut after = self.seams.clone();
        after.play(which);
        readings([
            ("Estimate after it", after.estimate().to_string()),
            ("So no solution through it is under", (1 + after.estimate()).to_string()),
            ("Positions under it", thousands(self.report.by_opening[usize::from(which)])),
        ])
    }
}
