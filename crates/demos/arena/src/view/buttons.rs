//! The buttons on the page, and their pictures.

use stage::ui::widgets::tinted;
use stage::ui::{Action, Node, el};

use super::controls::{BINDINGS, Control};
use super::palette::of_item;
use crate::rules::items::Item;

/// What a button stands for. The host carries it as a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    /// The same as a key.
    Control(Control),
    Tab(u8),
    Slot(u8),
    Preset(u8),
    NextEnemy,
    Undo,
}

impl Button {
    pub fn action(self) -> Action {
        let (sort, index) = match self {
            Self::Control(control) => {
                (0, BINDINGS.iter().position(|it| it.control == control).unwrap_or(0) as u8)
            }
            Self::Tab(index) => (1, index),
            Self::Slot(index) => (2, index),
            Self::Preset(index) => (3, index),
            Self::NextEnemy => (4, 0),
            Self::Undo => (5, 0),
        };
        Action::Demo(sort << 8 | u32::from(index))
    }

    pub fn from_number(number: u32) -> Self {
        let index = number as u8;
        match number >> 8 {
            0 => Self::Control(BINDINGS[usize::from(index)].control),
            1 => Self::Tab(index),
            2 => Self::Slot(index),
            3 => Self::Preset(index),
            4 => Self::NextEnemy,
            _ => Self::Undo,
        }
    }

    /// A button with a name for screen readers, and nothing on it yet.
    pub fn blank(self, class: &'static str, name: impl Into<stage::ui::Text>) -> Node {
        el("button", class).attr("type", "button").attr("aria-label", name).on(self.action())
    }
}

/// A line drawing in a box of 24 by 24.
pub fn icon(path: &'static str) -> Node {
    let picture = el("svg", "icon").attr("viewBox", "0 0 24 24").attr("aria-hidden", "true");
    picture.child(el("path", "").attr("d", path))
}

pub fn item_icon(item: Item) -> Node {
    let path = match item {
        Item::Scrap => "M4 9l7-5 3 4 6 1-2 10-8-2-4 2zM10 11v.1M15 14v.1",
        Item::Wire => "M3 18c8 0 9-12 5-12s-3 12 4 12 8-12 4-12-3 12 5 12",
        Item::Gel => "M12 3c3 5 6 8 6 12a6 6 0 0 1-12 0c0-4 3-7 6-12zM9 15a3 3 0 0 0 3 3",
        Item::Cell => "M7 6h10v15H7zM10 6V3h4v3M10 12h4M10 16h4",
        Item::Prism => "M12 2l7 10-7 10-7-10zM5 12h14M12 2v20",
        Item::Patch => "M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",
        Item::Pulse => "M12 9l3 3-3 3-3-3zM6 5a9 9 0 0 0 0 14M18 5a9 9 0 0 1 0 14",
        Item::Overdrive => "M14 2L5 14h6l-1 8 9-12h-6z",
        Item::Plating => "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15zM12 3v18",
        Item::Hone => "M4 20l4-4M6 13l5 5M8 15L17 4h3v3L9 16",
    };
    tinted(icon(path), of_item(item))
}
