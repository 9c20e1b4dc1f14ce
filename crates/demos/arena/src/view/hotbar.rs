//! The four quick slots, and the inventory's button.

use stage::Frame;
use stage::input::{Device, Direction};
use stage::ui::widgets::instant;
use stage::ui::{Node, el};

use super::buttons::{Button, icon, item_icon};
use super::controls::Control;
use crate::rules::Crossing;
use crate::rules::items::Item;

const BAG: &str = "M5 9h14l1 12H4zM9 9V6a3 3 0 0 1 6 0v3M9 14h6";

pub fn hotbar(frame: &Frame<Crossing>) -> Node {
    let game = frame.game;
    let [before, selected, after] =
        [-1, 0, 1].map(|step| game.hotbar.slot(game.pack.personal(), step));
    let key = |key| (frame.device == Device::KeysAndMouse).then(|| el("kbd", "").text(key));
    let name = |item: Option<Item>| item.map_or("nothing", |item| item.data().name);
    let slot = |class, way, verb: &str, item| {
        instant(Button::Control(Control::Quick(way)).blank(class, format!("{verb} {}", name(item))))
    };
    let usable = |class, way, verb, press, item: Option<Item>| {
        let count = item.map(|item| game.pack.count(item));
        slot(class, way, verb, item)
            .flag("aria-disabled", count.unwrap_or(0) == 0)
            .maybe(item.map(item_icon))
            .maybe(count.map(|count| el("b", "").text(count.to_string())))
            .maybe(key(press))
    };
    // A side slot shows its item only if no other slot does.
    let side = |class, way, verb, press, item: Option<Item>, other| {
        let fresh = item.filter(|_| ![game.hotbar.bound, selected, other].contains(&item));
        slot(class, way, verb, item)
            .flag("aria-disabled", item == selected)
            .maybe(fresh.map(item_icon))
            .maybe(key(press))
    };
    let craftable = Item::PERSONAL.iter().any(|&item| game.pack.can_craft(item).is_ok());
    let bag = Button::Control(Control::Inventory).blank("slot bag", "Inventory");
    el("div", "hotbar").children([
        usable("slot bound", Direction::Up, "Use bound", "Q", game.hotbar.bound),
        side("slot before", Direction::Left, "Select previous:", "1", before, after),
        usable("slot selected", Direction::Down, "Use selected", "E", selected),
        side("slot after", Direction::Right, "Select next:", "2", after, None),
        bag.flag("data-bound", craftable).child(icon(BAG)).maybe(key("I")),
        el("span", "").text(selected.map_or("", |item| item.data().name)),
    ])
}
