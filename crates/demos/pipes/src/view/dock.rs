//! The buttons under the board, and the drawers that they open.

use stage::Frame;
use stage::host::slider;
use stage::ui::widgets::button;
use stage::ui::{Action, Node, Text, el};

use super::controls::Control;
use super::darkroom::EFFECTS;
use super::hand::{Drawer, Hand};
use super::handles::is_free;
use super::hud::ROOM_RECORDS;
use super::previews::previews;
use super::rig::Rig;
use super::words::stars;
use crate::rules::levels::LEVELS;
use crate::rules::tuning::{LEVEL, SIDES};
use crate::rules::{Command, Dive, Mode, Phase};

/// A button that works a control.
pub fn key(class: &'static str, label: impl Into<Text>, control: Control) -> Node {
    button(class, label, Action::Demo(control.button()))
}

/// One with an icon, and the key that does the same.
fn tool(
    label: &'static str,
    shortcut: &'static str,
    icon: &'static str,
    control: Control,
    able: bool,
) -> Node {
    let icon = el("svg", "").attr("viewBox", "0 0 24 24").child(el("path", "").attr("d", icon));
    let tool = key("key", label, control).child(icon).attr("data-key", shortcut);
    tool.attr("aria-label", label).flag("aria-disabled", !able)
}

pub fn dock(frame: &Frame<Dive>, hand: &Hand, rig: &Rig) -> Node {
    let (dive, board) = (frame.game, &frame.game.board);
    let drafting = dive.phase == Phase::Drafting;
    let can_travel =
        |back| if drafting { dive.drafts.can_travel(back) } else { dive.moves.can_travel(back) };
    let chosen = hand.selected.map(|place| board.cells[place]);
    let locked = chosen.is_some_and(|cell| cell.locked);
    let free = hand.selected.is_some_and(|place| is_free(place, dive));
    let open = |label, icon, drawer| {
        tool(label, "", icon, Control::Open(drawer), true)
            .flag("aria-expanded", hand.drawer == Some(drawer))
    };
    let order = Control::Order;

    let mut tools = vec![
        tool(
            "Undo",
            "Z",
            "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
            order(Command::Undo),
            can_travel(true),
        ),
        tool(
            "Redo",
            "Y",
            "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
            order(Command::Redo),
            can_travel(false),
        ),
    ];
    if !drafting {
        tools.push(tool(
            "Hint",
            "H",
            "M9 17v-2a6 6 0 1 1 6 0v2zm1 4h4",
            order(Command::Hint),
            true,
        ));
        let label = if locked { "Unlock" } else { "Lock" };
        tools.push(tool(
            label,
            "C",
            "M6 11h12v9H6zm2 0V8a4 4 0 0 1 8 0v3",
            Control::Lock,
            free || locked,
        ));
    }
    if !board.is_flat() {
        tools.push(tool(
            "Peel",
            "]",
            "m3 16 9 5 9-5-9-5zm9-9V2M9 5l3-3 3 3",
            Control::Peel(1),
            true,
        ));
        let icon = "m3 16 9 5 9-5-9-5zm9-14v5M9 4l3 3 3-3";
        tools.push(tool("Unpeel", "[", icon, Control::Peel(-1), hand.peel.is_some()));
    }
    if dive.mode == Mode::Editor && !drafting {
        let icon = "M4 20l1-5L16 4l4 4L9 19zm10-14 4 4";
        tools.push(tool("Edit", "", icon, order(Command::Draft), true).flag("data-lead", true));
    } else if !drafting {
        tools.push(open(
            "Rooms",
            "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
            Drawer::Boards,
        ));
    }
    tools.push(open("Effects", "M3 8q3-4 6 0t6 0 6 0M3 16q3-4 6 0t6 0 6 0", Drawer::Effects));

    el("div", "dock")
        .child(previews(hand.selected.filter(|_| free), dive, rig))
        .child(el("div", "keys").children(tools))
}

pub fn drawer(frame: &Frame<Dive>, drawer: Drawer, switches: &[bool]) -> Node {
    let (dive, panel) = (frame.game, el("div", "drawer"));
    if drawer == Drawer::Effects {
        let switch = |(index, &on): (u8, &bool)| {
            key("chip", EFFECTS[usize::from(index)].0, Control::Effect(index))
                .flag("aria-pressed", on)
        };
        return panel.child(el("div", "chips").children((0..).zip(switches).map(switch)));
    }
    let choices = match dive.mode {
        Mode::Station(here) => el("div", "rooms").children((0..LEVELS.len()).map(|index| {
            let label = format!("{} {}", index + 1, LEVELS[index].name);
            button("room", label, Action::Choose(LEVEL.name, index as u8 + 1))
                .flag("aria-pressed", index == usize::from(here))
                .child(el("i", "").text(stars(frame.records.best(ROOM_RECORDS[index]))))
        })),
        Mode::Random(..) => {
            let sides = frame
                .params
                .iter()
                .enumerate()
                .filter(|(_, (param, _))| SIDES.iter().any(|side| side.name == param.name));
            el("div", "").children(sides.map(|(index, (param, value))| slider(index, param, value)))
        }
        Mode::Editor | Mode::Given => {
            el("p", "note").text("This room came from a link. New game goes to the station.")
        }
    };
    panel.child(choices).child(key(
        "quiet",
        "Start this room again",
        Control::Order(Command::Restart),
    ))
}
