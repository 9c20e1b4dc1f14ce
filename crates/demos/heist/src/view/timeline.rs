//! The timeline: a lane for each member, the scrubber, and what can be done to the chosen step.

use stage::ui::widgets::{range, tinted};
use stage::ui::{Action, Node, el};

use super::board::Span;
use super::controls::{Buttons, Control, DELAY, SCRUB};
use super::planner::Planner;
use super::{palette, words};
use crate::rules::catalogue::{Decoy, Member};
use crate::rules::plan::Edit;
use crate::rules::tuning::{Beat, LONGEST_WAIT};
use crate::rules::{Command, Heist, Phase};

/// `beat` is the moment on show.
pub fn timeline(planner: &Planner, game: &Heist, beat: f32, buttons: &Buttons) -> Node {
    let (desk, length) = (&planner.board.desk, planner.length());
    let at_desk = matches!(game.phase, Phase::Planning);
    let playing = planner.playing.is_some() && at_desk;
    let play = buttons.spoken("preview", "Play the preview from ", Control::Preview);
    let play = play.text(words::clock(beat as Beat)).flag("aria-pressed", playing);
    let scrubber = slider("Preview time", SCRUB, beat as Beat, length, words::clock(beat as Beat));
    let cues = Decoy::ALL.into_iter().filter(|&decoy| desk.decoys[decoy as usize]);
    let lanes = el("div", "lanes")
        .attr("style", format!("--length:{length}"))
        .child(el("div", "lane ruler").children([able(play, at_desk), able(scrubber, at_desk)]))
        .child(
            el("i", "playhead")
                .attr("style", format!("--at:{}", (beat.min(length as f32) * 10.0) as u32)),
        )
        .children(desk.crew().map(|(member, _)| lane(planner, member, buttons)))
        .children(cues.map(|decoy| cue_lane(planner, decoy, buttons)));
    el("section", "plan").attr("aria-label", "Plan").children([
        lanes,
        step_bar(planner, at_desk, buttons),
        plan_bar(game, at_desk, buttons),
    ])
}

fn able(control: Node, enabled: bool) -> Node {
    if enabled { control } else { control.attr("disabled", "") }
}

fn slider(name: &'static str, id: u32, value: Beat, most: Beat, spoken: String) -> Node {
    range(name, [0, most.max(value), 1, value].map(|beat| beat as f32), Action::Slide(id))
        .attr("aria-valuetext", spoken)
}

/// The stylesheet places and shades a block from the beats at which its parts start.
fn block(
    control: Control,
    span: Span,
    name: &'static str,
    chosen: bool,
    buttons: &Buttons,
) -> Node {
    let [start, walk, work, end] = span.marks;
    buttons
        .button(if span.trouble.is_some() { "block bad" } else { "block" }, "", control)
        .attr(
            "style",
            format!(
                "--from:{start};--wait:{};--work:{};--beats:{}",
                walk - start,
                end - work,
                (end - start).max(1)
            ),
        )
        .attr("tabindex", "-1")
        .attr("title", name)
        .attr("aria-label", name)
        .flag("aria-pressed", chosen)
}

fn lane(planner: &Planner, member: Member, buttons: &Buttons) -> Node {
    let (board, mine) = (&planner.board, planner.member == member && planner.decoy.is_none());
    let blocks = board.lane(member).iter().zip(&board.spans[member as usize]).enumerate().map(
        |(index, (&step, &span))| {
            let chosen = mine && planner.step == index;
            block(
                Control::ChooseStep(member, index),
                span,
                words::step(&board.site, step),
                chosen,
                buttons,
            )
        },
    );
    let name = buttons.button("name", member.name(), Control::ChooseStep(member, usize::MAX));
    tinted(el("div", "lane"), palette::member(member))
        .children([name.flag("aria-pressed", mine), el("div", "track").children(blocks)])
}

fn cue_lane(planner: &Planner, decoy: Decoy, buttons: &Buttons) -> Node {
    let (cue, mine) = (planner.board.desk.plan.cues[decoy as usize], planner.decoy == Some(decoy));
    let control = if cue.is_some() { Control::ChooseCue(decoy) } else { Control::Place(decoy) };
    let sounding = cue.map(|cue| {
        let marks = [cue.beat, cue.beat, cue.beat, cue.beat + decoy.beats()];
        block(control, Span { marks, trouble: None }, decoy.name(), mine, buttons)
    });
    let name = buttons.button("name", ["Ring", "Bang"][decoy as usize], control);
    tinted(el("div", "lane"), palette::CHALK)
        .children([name.flag("aria-pressed", mine), el("div", "track").maybe(sounding)])
}

fn step_bar(planner: &Planner, at_desk: bool, buttons: &Buttons) -> Node {
    let board = &planner.board;
    let step = planner.span().map(|_| board.lane(planner.member)[planner.step]);
    let (title, label, most) = match (step, planner.cue()) {
        (Some(step), _) => (words::step(&board.site, step), "Wait", LONGEST_WAIT),
        (_, Some((decoy, _))) => (decoy.name(), "Start", 3 * LONGEST_WAIT),
        _ => ("No steps yet", "Wait", LONGEST_WAIT),
    };
    let delay = planner.delay().unwrap_or(0);
    let slider = able(
        slider(label, DELAY, delay, most, words::seconds(delay)),
        at_desk && planner.delay().is_some(),
    );
    let button = |label, name: &'static str, control| {
        able(
            buttons.button("small", label, control).attr("aria-label", name).attr("title", name),
            at_desk && step.is_some(),
        )
    };
    el("div", "step").children([
        button("‹", "Previous step", Control::NextStep(-1)),
        el("b", "").text(title),
        button("›", "Next step", Control::NextStep(1)),
        el("label", "").text(label).children([slider, el("span", "").text(words::seconds(delay))]),
        button("Insert", "Insert a step before this one", Control::Insert)
            .flag("aria-pressed", planner.inserting),
        button("Delete", "Delete this step", Control::Delete),
    ])
}

fn plan_bar(game: &Heist, at_desk: bool, buttons: &Buttons) -> Node {
    let (drafts, planned) = (&game.drafts, !game.desk.plan.is_empty());
    let give = |class, label, command, enabled| {
        able(buttons.button(class, label, Control::Give(command)), at_desk && enabled)
    };
    let (class, label) = match game.end() {
        _ if at_desk => ("go", "Run the job"),
        Some(_) => ("small stop", "Plan again"),
        None => ("small stop", "Stop"),
    };
    el("div", "orders").children([
        give("small", "Undo", Command::Undo, !drafts.earlier.is_empty()),
        give("small", "Redo", Command::Redo, !drafts.later.is_empty()),
        give("small", "Clear", Command::Edit(Edit::Clear), planned),
        give("small mastermind", "Plan it for me", Command::Mastermind, true),
        able(buttons.button(class, label, Control::RunOrStop), planned || !at_desk),
    ])
}
