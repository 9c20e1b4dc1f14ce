//! The X-ray's panel: the ranking, each consideration, the futures, and the log.

use std::fmt::Write;

use ai::utility::Reading;
use playback::{Game, Outcome};
use stage::Frame;
use stage::ui::widgets::{button, listing, range, row, section, tinted};
use stage::ui::{Action, Excerpt, Node, el};

use super::Debugger;
use super::study::{Future, Question, Study};
use super::working::{MEANINGS, working};
use crate::mind::{Input, Method, knobs};
use crate::rules::unit::Unit;
use crate::rules::{Decision, Job};
use crate::view::controls::Control;
use crate::view::{palette, words};

/// Candidates on one page of the ranking.
pub const PAGE: usize = 5;
const FUTURES_SHOWN: usize = 8;
/// What each input's two sliders and its graph are called.
const SLIDERS: [[&str; 3]; 6] = [
    ["Weight of impact", "Midpoint of impact", "Steepness of impact"],
    ["Weight of knockout", "Midpoint of knockout", "Steepness of knockout"],
    ["Weight of danger", "Midpoint of danger", "Steepness of danger"],
    ["Weight of angle", "Midpoint of angle", "Steepness of angle"],
    ["Weight of progress", "Midpoint of progress", "Steepness of progress"],
    ["Weight of noise", "Midpoint of noise", "Steepness of noise"],
];

const SIMULATE: Excerpt = Excerpt("src/mind/forecast.rs#simulate");
const WEIGH: Excerpt = Excerpt("crates/ai/src/utility/mod.rs#weigh");
pub const EXCERPTS: &[Excerpt] = &[SIMULATE, WEIGH];

impl Debugger {
    pub fn panel(&self, frame: &Frame<Job>) -> Node {
        let Some((study, rank)) = self.subject() else { return el("div", "") };
        let mut sections = self.sections.borrow_mut();
        let sections = sections.get_or_insert_with(|| {
            [
                self.ranking(study, rank),
                self.why(frame, study, rank),
                futures(frame.game, study, rank),
            ]
        });
        el("div", "debugger")
            .child(self.heading(frame, study))
            .children(sections.clone())
            .child(log(frame.game, study))
            .child(
                section("The code")
                    .child(listing("Trying a plan out", SIMULATE))
                    .child(listing("Weighing it", WEIGH)),
            )
    }

    fn why(&self, frame: &Frame<Job>, study: &Study, rank: usize) -> Node {
        let cards = Input::ALL.into_iter().map(|input| self.card(frame, study, rank, input));
        let hint = "Drag a weight, or the ring on a curve. Press a name to map it on the board.";
        let changed = frame
            .params
            .iter()
            .skip(knobs::GENERAL.len())
            .any(|(param, value)| value != param.default);
        let undo = changed.then(|| button("chip", "Put them back", Action::ResetSliders));
        section(format!("Why plan {} scores {:.3}", rank + 1, study.ranking()[rank].score))
            .child(el("div", "cards").children(cards))
            .child(el("p", "note").text(hint).maybe(undo))
            .child(working(study, rank))
    }

    fn heading(&self, frame: &Frame<Job>, study: &Study) -> Node {
        let (question, best) = (&study.question, study.ranking()[0].candidate);
        let (unit, changed) = (question.unit(), question.played.is_some_and(|plan| plan != best));
        let verb = match question.played {
            None => "would choose",
            Some(_) if changed => "would now choose",
            Some(_) => "chose",
        };
        let who = format!(" ({}) {verb}", knobs::personality(unit.role).1);
        let verdict = el("p", "")
            .child(el("b", "").text(words::name(&question.board, question.id)))
            .text(who)
            .child(
                el("strong", "")
                    .flag("data-changed", changed)
                    .text(words::plan(&question.board, best)),
            );
        let freeze = button(
            "chip",
            if self.is_frozen() { "Thaw" } else { "Freeze" },
            Control::Freeze.button(0),
        );
        // Only the host can end its own pause, during which a frame is a whole tick.
        let paused =
            frame.blend >= 1.0 && !self.is_frozen() && frame.game.outcome() == Outcome::Playing;
        let next = if self.stepping && paused {
            button("chip", "Unpause to step", Action::Pause)
        } else {
            button("chip", "Next", Control::NextDecision.button(0))
                .attr("aria-label", "Next decision")
        };
        let header = el("header", "")
            .child(verdict)
            .child(freeze.flag("data-frozen", self.is_frozen()))
            .child(next);
        tinted(header, palette::team(unit.side))
    }

    fn ranking(&self, study: &Study, examined: usize) -> Node {
        let (ranking, question) = (study.ranking(), &study.question);
        let (pages, played) =
            (ranking.len().div_ceil(PAGE), question.played.and_then(|plan| study.rank(plan)));
        let line = |rank: usize| {
            let verdict = &ranking[rank];
            let bar = |(reading, colour): (&Reading, _)| {
                el("i", "").attr("style", format!("--tint:{colour};--share:{:.2}", reading.factor))
            };
            button("plan", (rank + 1).to_string(), Control::Rank.button(rank))
                .flag("aria-pressed", rank == examined)
                .flag("data-played", played == Some(rank))
                .child(el("span", "").text(words::plan(&question.board, verdict.candidate)))
                .child(
                    el("span", "factors")
                        .children(verdict.readings.iter().zip(palette::INPUTS).map(bar)),
                )
                .child(el("b", "").text(format!("{:.3}", verdict.score)))
        };
        let page = self.page.min(pages - 1);
        let turn = |words, label, page: usize| {
            button("", words, Control::Page.button(page % pages)).attr("aria-label", label)
        };
        let how =
            if study.mind.method == Method::Guessing { "guessed at" } else { "each simulated" };
        let shown = page * PAGE..ranking.len().min((page + 1) * PAGE);
        // What was played stays in view, wherever it has fallen to.
        let fallen = played.filter(|rank| !shown.contains(rank));
        let lines = shown
            .clone()
            .take(PAGE - usize::from(fallen.is_some() && page == 0))
            .chain(fallen.filter(|_| page == 0));
        section(format!("{} plans, {how}", ranking.len()))
            .child(
                el("div", "pager").child(turn("‹", "Better plans", page + pages - 1)).child(turn(
                    "›",
                    "Worse plans",
                    page + 1,
                )),
            )
            .child(el("div", "plans").children(lines.map(line)))
    }

    /// One consideration: its curve, where every candidate falls along it, and its weight.
    fn card(&self, frame: &Frame<Job>, study: &Study, rank: usize, input: Input) -> Node {
        let (index, ranking) = (input as usize, study.ranking());
        let ([name, meaning], labels, reading) =
            (MEANINGS[index], SLIDERS[index], ranking[rank].readings[index]);
        let consideration = study.mind.scorer.considerations()[index];
        let knobs = knobs::of(study.question.unit().role, input);
        let slider = |knob: usize| {
            let (param, value) = frame.params.iter().nth(knobs[knob]).expect("it is declared");
            range(
                labels[knob],
                [param.min, param.max, param.step, value],
                Action::Tune(knobs[knob]),
            )
        };
        let place = |input: f32| {
            ((input * 100.0) as u32, (600.0 - consideration.curve.at(input) * 600.0) as u32)
        };
        let (mut curve, mut rug, mut seen) = (String::new(), String::new(), 0_u64);
        for step in 0..=33 {
            let (x, y) = place(step as f32 / 33.0);
            let _ = write!(curve, "{}{x}0 {y}", if step == 0 { 'M' } else { 'L' });
        }
        ranking.iter().for_each(|verdict| {
            seen |= 1 << (verdict.readings[index].input.clamp(0.0, 1.0) * 50.0) as u32
        });
        for tick in (0..=50).filter(|tick| seen >> tick & 1 == 1) {
            let _ = write!(rug, "M{} 600v-60", tick * 20);
        }
        let (x, y) = place(reading.input);
        let paths = [
            ("under", format!("{curve}V600H0")),
            ("rug", rug),
            ("curve", curve),
            ("drop", format!("M{x}0 600V{y}H0")),
            ("dot", format!("M{x}0 {y}h1")),
        ];
        let graph =
            el("svg", "").attr("viewBox", "0 0 1000 600").attr("preserveAspectRatio", "none");
        let graph = graph.children(paths.map(|(class, path)| el("path", class).attr("d", path)));
        let title = button("", name, Control::Heat.button(index))
            .flag("aria-pressed", self.heat == Some(index))
            .attr("title", meaning)
            .child(el("b", "").text(format!("×{:.2}", reading.factor)));
        let knob = |name: String, knob| {
            el("label", "").child(el("span", "").text(name)).child(slider(knob))
        };
        let card = el("div", "card")
            .flag("data-idle", consideration.weight == 0.0)
            .child(title)
            .child(el("div", "graph").child(graph).child(slider(1)))
            .child(el("small", "").text(format!("{:.2} → {:.2}", reading.input, reading.response)))
            .child(knob(format!("weight {:.0}%", consideration.weight * 100.0), 0))
            .child(knob("steep".to_owned(), 2));
        tinted(card, palette::INPUTS[index])
    }
}

fn futures(job: &Job, study: &Study, rank: usize) -> Node {
    let futures = study.futures(&job.site, study.ranking()[rank].candidate);
    let line = |future: &Future| {
        el("li", "")
            .attr("style", format!("--share:{:.2}", future.probability))
            .child(el("b", "").text(format!("{:.0}%", future.probability * 100.0)))
            .text(words::future(&study.question.board, &future.events))
    };
    let title = match futures.len() {
        1 => "Its one future".to_owned(),
        count => format!("Its {count} futures"),
    };
    section(title).child(el("ul", "futures").children(futures.iter().take(FUTURES_SHOWN).map(line)))
}

fn log(job: &Job, study: &Study) -> Node {
    let entry = |(index, decision): (usize, &Decision)| {
        let question = Question::past(decision);
        let entry = button("entry", decision.round.to_string(), Control::Recall.button(index))
            .flag("aria-pressed", question == study.question)
            .child(el("b", "").text(words::name(&question.board, question.id)))
            .child(el("span", "").text(words::plan(&decision.board, decision.plan)));
        tinted(entry, palette::team(question.unit().side))
    };
    let ask = |(id, unit): (usize, &Unit)| {
        let chip = button(
            "chip",
            format!("{} {}", words::name(&job.board, id), unit.at),
            Control::Ask.button(id),
        );
        tinted(chip, palette::team(unit.side))
    };
    let standing = job.board.units.iter().enumerate().filter(|(_, unit)| unit.is_up());
    section("Decisions, by round")
        .child(el("div", "log").children(job.log.iter().enumerate().rev().map(entry)))
        .child(row("Ask what someone would do now", standing.map(ask)))
}
