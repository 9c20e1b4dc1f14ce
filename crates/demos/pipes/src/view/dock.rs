//! The buttons under the board, and the drawers that they open.

use glam::{Vec2, Vec3, vec2};
use stage::Frame;
use stage::host::slider;
use stage::ui::widgets::{button, tinted};
use stage::ui::{Action, Node, Text, el};

use super::controls::Control;
use super::darkroom::EFFECTS;
use super::geometry::outward;
use super::hand::{Drawer, Hand};
use super::handles::{Handle, is_free};
use super::hud::ROOM_RECORDS;
use super::palette;
use super::rig::Rig;
use super::words::{AXES, stars};
use crate::rules::levels::LEVELS;
use crate::rules::piece::{Piece, Turn};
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
    if !drafting {
        tools.push(open(
            "Rooms",
            "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
            Drawer::Boards,
        ));
    }
    tools.push(open("Effects", "M3 8q3-4 6 0t6 0 6 0M3 16q3-4 6 0t6 0 6 0", Drawer::Effects));

    let piece = chosen.filter(|_| free).map_or(Piece::NONE, |cell| cell.piece);
    let turns =
        board.axes().iter().flat_map(|&axis| [3, 1].map(|quarters| Turn { axis, quarters }));
    el("div", "dock")
        .child(
            el("div", "turns")
                .children(turns.map(|turn| preview(piece, turn, board.is_flat(), rig))),
        )
        .child(el("div", "keys").children(tools))
}

/// A button that shows a turn's arrow, and the piece as it would be afterwards from here.
fn preview(piece: Piece, turn: Turn, flat: bool, rig: &Rig) -> Node {
    let flatten = |way: Vec3| vec2(way.dot(rig.lens.right), way.dot(rig.lens.down));
    let point = |command: char, at: Vec2| format!("{command}{} {}", at.x as i32, at.y as i32);
    let (reversed, turned) = (turn.quarters == 3, piece.turned(turn));
    let to_eye = if flat { Vec3::ONE } else { rig.lens.eye };
    let ring = Handle::new(turn.axis, to_eye, Vec2::ZERO, |way| flatten(way) * 84.0);
    let along = |share: f32| ring.point(0.5 + if reversed { -share } else { share });

    let mut arrow = point('M', along(-0.9));
    (-2..=3).for_each(|step| arrow += &point('L', along(step as f32 * 0.3)));
    let (tip, way) = (along(0.9), (along(0.9) - along(0.55)).normalize_or_zero() * 24.0);
    for (command, at) in
        [('M', tip - way + way.perp() * 0.8), ('L', tip), ('L', tip - way - way.perp() * 0.8)]
    {
        arrow += &point(command, at);
    }
    let arms: String =
        turned.faces().map(|face| point('M', flatten(outward(face)) * 62.0) + "L0 0").collect();

    let name = format!(
        "{} {}",
        AXES[turn.axis as usize],
        if reversed { "anticlockwise" } else { "clockwise" }
    );
    let picture = el("svg", "").attr("viewBox", "-100 -100 200 200");
    let shortcut = [["A", "Q"], ["S", "W"], ["D", "E"]][turn.axis as usize][usize::from(reversed)];
    tinted(key("turn", "", Control::Turn(turn.axis, turn.quarters)), palette::axis(turn.axis))
        .attr("aria-label", name)
        .attr("data-key", shortcut)
        .flag("aria-disabled", turned == piece)
        .child(
            picture
                .child(el("path", "arms").attr("d", arms))
                .child(el("path", "").attr("d", arrow)),
        )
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
        Mode::Editor => key("quiet", "Open it in the editor", Control::Order(Command::Draft)),
        Mode::Given => {
            el("p", "note").text("This room came from a link. New game goes to the station.")
        }
    };
    panel.child(choices).child(key(
        "quiet",
        "Start this room again",
        Control::Order(Command::Restart),
    ))
}
