//! The designer's panel: six checkboxes make a piece, and the solver says how the level stands.

use stage::ui::widgets::row;
use stage::ui::{Action, Node, el};

use super::controls::{Control, edit};
use super::dock::key;
use super::hand::Hand;
use super::words::{FACES, verdict};
use crate::rules::board::{Cell, Goal, Mount, Role};
use crate::rules::piece::Face;
use crate::rules::workshop::Edit;
use crate::rules::{Command, Dive};

pub fn panel(dive: &Dive, hand: &Hand) -> Node {
    let (board, puzzle) = (&dive.board, &dive.puzzle);
    let solvable = puzzle.verdict.solution().is_some();
    let standing = match dive.flow.wins(board) {
        true => "It is solved already. Turn some pieces, or scramble it.",
        false => verdict(&puzzle.verdict),
    };
    let side = |(side, name): (u8, &'static str)| {
        let stretch = |label, by, verb| {
            key("chip", label, Control::Stretch(side, by))
                .attr("aria-label", format!("{verb} {name}"))
        };
        let length = format!("{} {name}", board.size()[usize::from(side)]);
        el("div", "side").children([
            stretch("−", -1, "Fewer"),
            el("span", "").text(length),
            stretch("+", 1, "More"),
        ])
    };
    let goals = [("Light the lamps", Goal::Lamps), ("Fill", Goal::Fill)];
    let edits =
        [("Scramble", Edit::Scramble), ("Generate", Edit::Generate), ("Clear", Edit::Clear)];
    let share = stage::ui::widgets::button("chip", "Copy its link", Action::CopyLink);
    let cell =
        hand.selected.map(|place| (hand.drafted(board.cells[place]), place < board.volume()));

    el("div", "editor")
        .child(el("p", "verdict").attr("role", "status").flag("data-good", solvable).text(standing))
        .child(
            el("div", "chips")
                .children([key("chip go", "Test it", Control::Order(Command::Restart)), share]),
        )
        .child(cell.map_or_else(
            || el("p", "note").text("No cell is chosen."),
            |(cell, on_board)| piece(cell, on_board),
        ))
        .child(
            el("p", "dots").children([
                el("span", "joined").text("Joined"),
                el("span", "open").text("Open end"),
            ]),
        )
        .child(row(
            "Goal",
            goals.map(|(name, goal)| option(name, edit(Edit::Aim(goal)), board.goal == goal)),
        ))
        .child(row("Size", (0..).zip(["columns", "rows", "layers"]).map(side)))
        .child(row("Board", edits.map(|(name, change)| key("chip", name, edit(change)))))
}

fn option(name: &'static str, control: Control, chosen: bool) -> Node {
    key("chip", name, control).flag("aria-pressed", chosen)
}

fn piece(cell: Cell, on_board: bool) -> Node {
    let checkbox = |face: Face| {
        key("check", FACES[face as usize], Control::Face(face))
            .attr("role", "checkbox")
            .flag("aria-checked", cell.piece.opens(face))
            .child(el("i", "").text(face.bit().to_string()))
    };
    let roles = [("Pipe", Role::Pipe), ("Pump", Role::Pump), ("Lamp", Role::Lamp)];
    let mounts = [("Swivel", Mount::Swivel), ("Welded", Mount::Welded), ("Socket", Mount::Socket)];
    let kinds = [
        row("Kind", roles.map(|(name, role)| option(name, Control::Role(role), cell.role == role))),
        row(
            "Mount",
            mounts.map(|(name, mount)| option(name, Control::Mount(mount), cell.mount == mount)),
        ),
    ];
    let bits: Vec<_> = cell.piece.faces().map(|face| face.bit().to_string()).collect();
    let sum = if bits.len() > 1 { bits.join(" + ") + " = " } else { String::new() };
    el("div", "piece")
        .child(
            el("p", "sum")
                .text("Open faces: ")
                .text(sum)
                .child(el("b", "").text(cell.piece.bits().to_string())),
        )
        .child(el("div", "checks").children(Face::ALL.map(checkbox)))
        .children(kinds.into_iter().filter(|_| on_board))
}
