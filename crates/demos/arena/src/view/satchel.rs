//! The inventory's window: two tabs of sixteen slots, and the recipes.

use inventory::{Refusal, Stack};
use stage::Frame;
use stage::input::{Device, Direction};
use stage::ui::widgets::button;
use stage::ui::{Node, el};

use super::buttons::{Button, item_icon};
use super::controls::Control;
use crate::rules::hero::Deed;
use crate::rules::items::Item;
use crate::rules::supplies::SLOTS;
use crate::rules::{Command, Crossing};

const TABS: [&str; 3] = ["Backpack", "Materials", "Craft"];
const BACKPACK: u8 = 0;
const MATERIALS: u8 = 1;
const CRAFT: u8 = 2;
const COLUMNS: u8 = 4;

/// Where the visitor is in the window.
#[derive(Debug, Default)]
pub struct Satchel {
    tab: u8,
    pub cursor: u8,
}

impl Satchel {
    pub fn open_tab(&mut self, tab: u8) {
        (self.tab, self.cursor) = (tab % TABS.len() as u8, 0);
    }

    fn stacks<'a>(&self, game: &'a Crossing) -> &'a [Stack<Item>] {
        if self.tab == MATERIALS { game.pack.materials() } else { game.pack.personal() }.stacks()
    }

    fn item(&self, game: &Crossing) -> Option<Item> {
        match self.tab {
            CRAFT => Item::PERSONAL.get(usize::from(self.cursor)).copied(),
            _ => self.stacks(game).get(usize::from(self.cursor)).map(|stack| stack.item),
        }
    }

    /// What a control does while the window is open.
    pub fn press(&mut self, control: Control, game: &Crossing) -> Option<Command> {
        let (slots, row) = if self.tab == CRAFT {
            (Item::PERSONAL.len() as u8, 1)
        } else {
            (SLOTS.slots as u8, COLUMNS)
        };
        match (control, self.tab) {
            (Control::Move(way), _) => {
                let step = [slots - row, slots - 1, row, 1][way as usize];
                self.cursor = (self.cursor + step) % slots;
            }
            (Control::Lock, _) => self.open_tab(self.tab + 1),
            (Control::Act(Deed::Dodge), _) => return Some(Command::Browse(false)),
            (Control::Act(Deed::Light), CRAFT) => return self.item(game).map(Command::Craft),
            (Control::Act(Deed::Light), BACKPACK) => return self.item(game).map(Command::Use),
            (Control::Act(Deed::Heavy), BACKPACK) => return self.item(game).map(Command::Discard),
            (Control::Quick(Direction::Up), BACKPACK) => return self.item(game).map(Command::Bind),
            _ => {}
        }
        None
    }

    pub fn window(&self, frame: &Frame<Crossing>) -> Node {
        let game = frame.game;
        // A button for a control, with the key or the pad's button that does the same.
        let order = |class, label, control, keys: [&'static str; 2], possible: bool| {
            let key = (frame.device != Device::Touch)
                .then(|| keys[usize::from(frame.device == Device::Gamepad)]);
            let button =
                Button::Control(control).blank(class, label).flag("aria-disabled", !possible);
            button.maybe(key.map(|key| el("kbd", "").text(key))).text(label)
        };
        let tabs = (0..).zip(TABS).map(|(tab, name)| {
            button("chip", name, Button::Tab(tab).action()).flag("aria-pressed", tab == self.tab)
        });
        let mut orders = el("div", "orders");
        let mut about = el("p", "about");
        if let Some(item) = self.item(game) {
            let (data, light) = (item.data(), Control::Act(Deed::Light));
            let limits = format!(
                "Carrying {} of {}, in stacks of {}.",
                game.pack.count(item),
                data.most,
                data.stack
            );
            about = about
                .child(el("b", "").text(data.name))
                .text(data.about)
                .child(el("span", "").text(limits));
            let objection = game.objection_to(item);
            orders = match self.tab {
                BACKPACK => orders.children([
                    order(
                        "primary",
                        objection.unwrap_or("Use"),
                        light,
                        ["J", "A"],
                        objection.is_none(),
                    ),
                    order("quiet", "Bind", Control::Quick(Direction::Up), ["Q", "LT"], true),
                    order("quiet", "Discard", Control::Act(Deed::Heavy), ["K", "RT"], true),
                ]),
                CRAFT => {
                    let verdict = game.pack.can_craft(item);
                    let label = match verdict {
                        Ok(()) => "Craft one",
                        Err(Refusal::TooFew) => "Not enough materials",
                        Err(_) => "No room for more",
                    };
                    orders.child(order("primary", label, light, ["J", "A"], verdict.is_ok()))
                }
                _ => orders,
            };
        }
        let body = if self.tab == CRAFT { self.recipes(game) } else { self.grid(game) };
        let foot = [
            order("quiet", "Next tab", Control::Lock, ["F", "LB"], true),
            order("quiet", "Close", Control::Inventory, ["I", "B"], true),
        ];
        el("section", "satchel").attr("aria-label", "Inventory").children([
            el("p", "paused").text("Paused. What you choose here happens when you play on."),
            el("div", "chips").children(tabs),
            body,
            about.attr("aria-live", "polite"),
            orders,
            el("div", "orders foot").children(foot),
        ])
    }

    fn grid(&self, game: &Crossing) -> Node {
        let slot = |index: u8| {
            let (stack, button) = (self.stacks(game).get(usize::from(index)), Button::Slot(index));
            let slot = match stack {
                Some(&Stack { item, count }) => button
                    .blank("slot", format!("{}, {count}", item.data().name))
                    .flag("data-bound", game.hotbar.bound == Some(item))
                    .children([item_icon(item), el("b", "").text(count.to_string())]),
                None => button.blank("slot", "Empty slot"),
            };
            slot.flag("aria-pressed", index == self.cursor)
        };
        el("div", "slots").children((0..SLOTS.slots as u8).map(slot))
    }

    fn recipes(&self, game: &Crossing) -> Node {
        let recipe = |(index, item): (u8, Item)| {
            let needs = game.pack.needs(item).map(|need| {
                let amounts = format!("{}/{}", need.held, need.needed);
                let class = if need.held < need.needed { "need short" } else { "need" };
                el("span", class)
                    .children([item_icon(need.item), el("b", "").text(amounts)])
                    .text(need.item.data().name)
            });
            let row =
                el("button", "recipe").attr("type", "button").on(Button::Slot(index).action());
            row.flag("aria-pressed", index == self.cursor)
                .child(item_icon(item))
                .child(el("b", "").text(item.data().name))
                .children(needs)
        };
        el("div", "recipes").children((0..).zip(Item::PERSONAL).map(recipe))
    }
}
