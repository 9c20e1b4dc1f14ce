//! The buttons for ordering, building and training, under a line about what is in hand.

use stage::Frame;
use stage::input::Device;
use stage::space::Lens;
use stage::ui::{Action, Node, Text, el};

use super::controls::{BUTTONS, Control, Tab, Tool};
use super::hud::GOODS;
use super::staff::Staff;
use super::{icons, marks, tutor};
use crate::rules::War;
use crate::rules::town::{Goods, harvest};

const TABS: [&str; 3] = ["Army", "Build", "Train"];
const SHAPES: [(&str, &str); 4] = [
    ("Line", "Line: the widest front (F changes shape)"),
    ("Column", "Column: marches a quarter faster"),
    ("Wedge", "Wedge: riders charge harder"),
    ("Square", "Square: no flanks, but slow"),
];
const WORKS: [&str; 7] = [
    "",
    "Farm: food, which soldiers cost and eat (B changes building)",
    "Camp: wood from trees and stone from rocks beside it",
    "Barracks: trains one formation at a time",
    "Wall: drag to draw. It stops riders, but not arrows",
    "Gate: only your soldiers can pass. Put it on a wall",
    "Tower: shoots, and widens your territory",
];
const TROOPS: [&str; 5] = [
    "Spearmen beat riders (7)",
    "Swordsmen beat spearmen, and stand up to arrows (8)",
    "Archers shoot over walls, and outrange horse archers (9)",
    "Riders charge, and run down archers of both kinds (0)",
    "",
];

/// A button's part of the panel, icon, label and explanation.
fn describe(control: Control) -> (Tab, &'static str, &'static str, &'static str) {
    let army = |icon, label, about| (Tab::Army, icon, label, about);
    match control {
        Control::All => army(
            icons::FLAG,
            "All",
            "Select every formation, or none (V). C selects the next, and G orders it to mid-screen",
        ),
        Control::Take(Tool::Box) => army(icons::BOX, "Box", "Drag a box round formations"),
        Control::Take(Tool::Face) => {
            army(icons::FACE, "Face", "Draw their front, from its left end to its right")
        }
        Control::Latch => army(
            icons::PLUS,
            "Queue",
            "Orders now queue, taps add to the selection, and a number saves it",
        ),
        Control::Form(shape) => {
            army(icons::SHAPES[shape as usize], SHAPES[shape as usize].0, SHAPES[shape as usize].1)
        }
        Control::Group(number) => army(
            "",
            ["1", "2", "3"][usize::from(number)],
            "Select this group. If it is empty, or with Ctrl or Shift, save the selection to it (1 to 5)",
        ),
        Control::Take(Tool::Build(work)) => {
            (Tab::Build, icons::WORKS[work as usize], work.plans().name, WORKS[work as usize])
        }
        Control::Take(_) => {
            (Tab::Build, icons::CROSS, "Remove", "Pull down a building, for half its price")
        }
        Control::Train(troop) => {
            (Tab::Train, icons::TROOPS[troop as usize], troop.traits().name, TROOPS[troop as usize])
        }
        _ => army(icons::HALT, "Halt", "Stop, and forget queued orders (H)"),
    }
}

pub fn panel(staff: &Staff, frame: &Frame<War>, lens: &Lens) -> Node {
    let war = frame.game;
    let wanted = tutor::lesson(staff, frame).and_then(|(_, control)| control);
    let press = |class, number: usize| {
        el("button", class).attr("type", "button").on(Action::Demo(number as u32))
    };
    let (mut tabs, mut parts) = (el("div", "tabs"), el("div", "parts"));
    for (number, tab) in [Tab::Army, Tab::Build, Tab::Train].into_iter().enumerate() {
        if tab != Tab::Army && war.keep().is_none() {
            break;
        }
        let beckons = tab != staff.tab && wanted.is_some_and(|control| describe(control).0 == tab);
        tabs = tabs.child(
            press("", number)
                .flag("aria-pressed", tab == staff.tab)
                .flag("data-wanted", beckons)
                .text(TABS[number]),
        );
        let mut part = el("div", "part")
            .attr("role", "group")
            .attr("aria-label", TABS[number])
            .flag("data-shown", tab == staff.tab);
        for (number, &control) in BUTTONS.iter().enumerate().skip(TABS.len()) {
            let for_fingers =
                matches!(control, Control::Take(Tool::Box | Tool::Face) | Control::Latch);
            if describe(control).0 == tab && (!for_fingers || frame.device == Device::Touch) {
                let beckons = wanted == Some(control) && control != Control::Take(staff.tool);
                part = part.child(
                    dress(press("order", number), control, staff, war).flag("data-wanted", beckons),
                );
            }
        }
        parts = parts.child(part);
    }
    el("div", "")
        .child(el("p", "in-hand").text(in_hand(staff, frame, lens)))
        .child(tabs)
        .child(parts)
}

fn dress(button: Node, control: Control, staff: &Staff, war: &War) -> Node {
    let (_, icon, label, about) = describe(control);
    let button = button.attr("title", about).attr("aria-label", label);
    let figure = if icon.is_empty() { el("b", "").text(label) } else { icons::node(icon) };
    let caption = el("span", "").text(if icon.is_empty() { "Group" } else { label });
    let mut selected = staff.selected.iter().map(|&id| war.formation(id));
    let button = button.child(figure).child(caption);
    match control {
        Control::Take(tool @ Tool::Build(work)) => {
            button.flag("aria-pressed", staff.tool == tool).child(price(work.plans().price, war))
        }
        Control::Take(tool) => button.flag("aria-pressed", staff.tool == tool),
        Control::Latch => button.flag("aria-pressed", staff.adding[1]),
        Control::Form(shape) => {
            button.flag("aria-pressed", selected.len() > 0 && selected.all(|it| it.shape == shape))
        }
        Control::Group(number) => button.maybe(count(staff.members(number.into(), war).len())),
        Control::Train(troop) => {
            let queue = || war.town.recruits.iter().filter(|it| it.troop == troop);
            let done = queue().next().map_or(0, |it| 100 * it.trained / troop.traits().training);
            button
                .attr("style", format!("--done:{done}%"))
                .child(price(troop.traits().price, war))
                .maybe(count(queue().count()))
        }
        _ => button,
    }
}

fn count(count: usize) -> Option<Node> {
    (count > 0).then(|| el("i", "count").text(count.to_string()))
}

fn price(price: Goods, war: &War) -> Node {
    let cost = |good: usize| {
        let class = if war.town.stock[good] < price[good] { "short" } else { "" };
        el("small", class)
            .attr("title", GOODS[good])
            .child(icons::node(icons::GOODS[good]))
            .text((price[good] as u32).to_string())
    };
    el("span", "price").children((0..3).filter(|&good| price[good] > 0.0).map(cost))
}

/// What the tool in hand would do where it is, or else who is selected.
fn in_hand(staff: &Staff, frame: &Frame<War>, lens: &Lens) -> Text {
    let war = frame.game;
    if let Tool::Build(work) = staff.tool
        && let Some(&plot) = marks::sites(staff, work, frame, lens).last()
    {
        let gathered = harvest(&war.land, work, plot) * 60.0;
        let gains: Vec<_> = (0..3)
            .filter(|&good| gathered[good] > 0.0)
            .map(|good| format!("{} +{}/min", GOODS[good], gathered[good] as u32))
            .collect();
        match war.can_build(work, plot) {
            Err(refusal) => return refusal.words().into(),
            Ok(()) if !gains.is_empty() => return gains.join(", ").into(),
            Ok(()) => {}
        }
    }
    let soldiers: usize = staff.selected.iter().map(|&id| war.formation(id).members.len()).sum();
    match staff.selected[..] {
        _ if staff.tool != Tool::Hand => describe(Control::Take(staff.tool)).3.into(),
        _ if staff.adding[1] => describe(Control::Latch).3.into(),
        _ if staff.tab == Tab::Train => {
            "Spears beat riders, riders beat archers, swords beat spears".into()
        }
        [] => "".into(),
        [id] => {
            let own = war.formation(id);
            let morale = (own.morale.max(0.0) * 100.0) as u32;
            format!("{}: {soldiers} of {}, morale {morale}%", own.troop.traits().name, own.mustered)
                .into()
        }
        _ => format!("{} formations, {soldiers} soldiers", staff.selected.len()).into(),
    }
}
