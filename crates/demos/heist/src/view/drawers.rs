//! The side of the desk: the pinboard and catalogue, the crew, and the phone.

use inventory::{Inventory, Item as _};
use stage::ui::widgets::{draggable, drop_target, tinted};
use stage::ui::{Node, Text, el};

use super::controls::{Buttons, Control};
use super::planner::{Drawer, Planner};
use super::{palette, words};
use crate::rules::Command;
use crate::rules::catalogue::{Decoy, Intel, Item, Member, Ware};
use crate::rules::desk::{Card, Desk};

/// A sketch for each of [`Intel::ALL`], stroked on a 20×20 grid.
const SKETCHES: [&str; 5] = [
    "M2 3h16v14H2zM9 3v6M9 13v4M13 10h5M2 10h3",
    "M4 10a2 2 0 1 0 .01 0M7 11l11-6q2 6 0 12z",
    "M2 2h16v16H2zM10 6a4 4 0 1 0 .01 0M10 4v12M4 10h12",
    "M4 9h12v9H4zM7 9V6a3 3 0 0 1 6 0v3M10 12v3",
    "M2 5h11v7H2zM13 8l5-3v7l-5-3M6 12v5H3",
];

/// What each of [`Item::GEAR`] is for.
const USES: [&str; 4] = ["one keyed door", "steel vault, loud", "card readers", "one camera"];
/// Who sells each of [`Decoy::ALL`], and their patter.
const PATTER: [(&str, &str); 2] = [
    ("Tick", "I leave a phone and ring it for 18 seconds. A guard nearby will stand over it."),
    ("Sparrow", "One bang, where and when you say. Half the building will come to look."),
];

pub fn tabs(planner: &Planner, buttons: &Buttons) -> Node {
    let tab = |(name, drawer)| {
        let tab = buttons.button("tab", name, Control::Open(drawer)).attr("data-drawer", name);
        tab.flag("aria-pressed", planner.drawer == drawer)
            .flag("data-beside", planner.beside == drawer)
    };
    let names = [
        ("Intel", Drawer::Intel),
        ("Crew", Drawer::Crew),
        ("Phone", Drawer::Phone),
        ("Plan", Drawer::Plan),
    ];
    el("nav", "tabs").attr("aria-label", "Desk").children(names.map(tab))
}

pub fn drawer(planner: &Planner, buttons: &Buttons) -> Node {
    let desk = &planner.board.desk;
    match planner.beside {
        Drawer::Crew => {
            el("div", "drawer crew").children(Member::ALL.map(|who| member(desk, who, buttons)))
        }
        Drawer::Phone => phone(desk, buttons),
        _ => intel(planner, buttons),
    }
}

fn text(tag: &'static str, class: &'static str, text: impl Into<Text>) -> Node {
    el(tag, class).text(text.into())
}

/// A button that buys something, and glows if it is what Mags advises next.
fn offer(desk: &Desk, ware: Ware, verb: String, buttons: &Buttons) -> Node {
    let advised = desk.next_advised() == Some(ware) && !desk.cards.contains(&Card::Loose);
    buttons
        .spoken("offer", verb, Control::Give(Command::Buy(ware)))
        .flag("data-advised", advised)
        .flag("data-dear", ware.price() > desk.cash())
}

fn price(ware: Ware) -> Node {
    text("b", "price", words::money(ware.price()))
}

fn intel(planner: &Planner, buttons: &Buttons) -> Node {
    let desk = &planner.board.desk;
    let face = |holder: Node, intel: Intel| {
        let sketch = el("svg", "").attr("viewBox", "0 0 20 20").attr("aria-hidden", "true");
        holder
            .child(text("b", "", intel.name()))
            .child(sketch.child(el("path", "").attr("d", SKETCHES[intel as usize])))
            .child(text(
                "small",
                "",
                format!("Job {} · No. {}", desk.level + 1, words::number(intel)),
            ))
    };
    let placeholder = |intel: Intel| {
        let (class, state) = if desk.knows(intel) {
            ("card pinned", "Pinned: ")
        } else {
            ("placeholder", "Placeholder: ")
        };
        let place = buttons.spoken(class, state, Control::PinAt(intel));
        face(drop_target(place.flag("data-wanted", planner.held == Some(intel))), intel)
    };
    // A card lies where it was ordered, so the button under the pointer or the focus becomes it.
    let entry = |intel: Intel| match desk.cards[intel as usize] {
        Card::ForSale => offer(desk, Ware::Intel(intel), "Buy ".into(), buttons).children([
            text("b", "", intel.name()),
            price(Ware::Intel(intel)),
            text("small", "", format!("No. {}", words::number(intel))),
        ]),
        Card::Loose => {
            let card = buttons.spoken("card loose", "Card: ", Control::PickUp(intel));
            face(draggable(card.flag("aria-pressed", planner.held == Some(intel))), intel)
        }
        Card::Pinned => text("span", "sold", "Sold"),
    };
    el("div", "drawer intel").children([
        text("h2", "", "Pinboard"),
        el("div", "pinboard").children(desk.on_offer().map(placeholder)),
        text("h2", "", "Catalogue"),
        el("div", "catalogue").children(desk.on_offer().map(entry)),
        el("p", "memo")
            .children([text("b", "", "Mags says"), text("span", "", desk.bank().briefing)]),
    ])
}

fn member(desk: &Desk, who: Member, buttons: &Buttons) -> Node {
    let (hire, name) = (Ware::Hire(who), who.name());
    let pack = desk.packs[who as usize].as_ref();
    let contract = match pack {
        None => offer(desk, hire, format!("{name}: "), buttons).text("Hire ").child(price(hire)),
        Some(_) if who == Member::Wren => text("small", "", "On every job"),
        Some(_) => buttons
            .button("link", "Dismiss", Control::Give(Command::Refund(hire)))
            .attr("aria-label", format!("Dismiss {name}")),
    };
    let sell = |item: Item| {
        let ware = Ware::Gear(who, item);
        offer(desk, ware, format!("Buy {name} a "), buttons)
            .attr(
                "title",
                format!(
                    "For {}. {} kg, {} to a pocket.",
                    USES[item as usize],
                    item.weight(),
                    item.stack()
                ),
            )
            .children([text("span", "", item.name()), price(ware)])
    };
    tinted(el("section", "member"), palette::member(who))
        .children([text("h2", "", name), text("p", "", who.skill()), contract])
        .maybe(pack.map(|pack| pockets(who, pack, buttons)))
        .maybe(pack.map(|_| el("div", "gear").children(Item::GEAR.map(sell))))
}

fn pockets(who: Member, pack: &Inventory<Item>, buttons: &Buttons) -> Node {
    let pocket = |slot: u32| match pack.stacks().get(slot as usize) {
        Some(stack) => {
            let (name, refund) = (stack.item.name(), Command::Refund(Ware::Gear(who, stack.item)));
            let label =
                if stack.count > 1 { format!("{name} ×{}", stack.count) } else { name.to_owned() };
            let verb = format!("Give back {}’s ", who.name());
            buttons
                .spoken("pocket", verb, Control::Give(refund))
                .text(label)
                .attr("title", "Give one back")
        }
        None => el("span", "pocket"),
    };
    let load = text("small", "", format!("{}/{} kg", pack.weight(), pack.limits().weight));
    el("div", "pockets").children((0..pack.limits().slots).map(pocket)).child(load)
}

fn message(from: &'static str, words: &'static str) -> Node {
    el("div", "message").children([text("b", "", from), text("p", "", words)])
}

fn phone(desk: &Desk, buttons: &Buttons) -> Node {
    let contact = |decoy: Decoy| {
        let ((from, patter), ware) = (PATTER[decoy as usize], Ware::Decoy(decoy));
        let replies = if desk.has(ware) {
            vec![
                buttons.button("offer", "Choose the place", Control::Place(decoy)),
                buttons.button("link", "Call it off", Control::Give(Command::Refund(ware))),
            ]
        } else {
            vec![
                offer(desk, ware, "Buy ".into(), buttons)
                    .child(text("span", "", decoy.name()))
                    .child(price(ware)),
            ]
        };
        message(from, patter).child(el("div", "replies").children(replies))
    };
    let screen = el("div", "screen").child(message("Mags", desk.bank().briefing));
    el("div", "drawer").child(el("div", "phone").child(screen.children(Decoy::ALL.map(contact))))
}

/// Mags's call, which lies on the blank sheet until the first card is bought.
pub fn briefing(desk: &Desk) -> Option<Node> {
    desk.cards.iter().all(|&card| card == Card::ForSale).then(|| {
        let screen = el("div", "screen").child(text("h2", "", desk.bank().name));
        let call = el("div", "phone call").attr("role", "dialog").attr("aria-label", "Briefing");
        call.child(screen.child(message("Mags", desk.bank().briefing)))
    })
}
