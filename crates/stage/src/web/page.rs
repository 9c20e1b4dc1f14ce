//! Small doors into the page.

use wasm_bindgen::JsCast;
use web_sys::{Document, ScrollIntoViewOptions, ScrollLogicalPosition, Window};

use crate::saves::{Refused, Storage};

pub fn window() -> Window {
    web_sys::window().expect("the demo runs in a window")
}

pub fn document() -> Document {
    window().document().expect("the window has a document")
}

/// An element that the play page's template, or the host's own chrome, always has.
pub fn by_id<T: JsCast>(id: &str) -> T {
    document()
        .get_element_by_id(id)
        .unwrap_or_else(|| panic!("the page has no #{id}"))
        .unchecked_into()
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Milliseconds on a clock that only goes forwards.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// The page's address, and what follows it from the `#` on.
pub fn address() -> (String, String) {
    let mut address = window().location().href().unwrap_or_default();
    let fragment = address.split_off(address.find('#').unwrap_or(address.len()));
    (address, fragment)
}

/// Pages through the page that embeds this one, if it is of the same origin. Browsers pass the
/// arrow keys out of a frame that cannot scroll, but Chromium does not pass Space.
pub fn scroll_parent(screens: f64) -> Option<()> {
    const OVERLAP: f64 = 0.875;
    let parent = window().frame_element().ok()??.owner_document()?.default_view()?;
    parent.scroll_by_with_x_and_y(0.0, parent.inner_height().ok()?.as_f64()? * OVERLAP * screens);
    Some(())
}

/// Scrolls the page that embeds this one, if it is of the same origin, until the frame fits.
pub fn show_whole_frame() -> Option<()> {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    window().frame_element().ok()??.scroll_into_view_with_scroll_into_view_options(&options);
    Some(())
}

/// `localStorage`, which a browser may refuse at any step.
pub struct LocalStorage;

impl LocalStorage {
    fn open() -> Result<web_sys::Storage, Refused> {
        window().local_storage().ok().flatten().ok_or(Refused)
    }
}

impl Storage for LocalStorage {
    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        Self::open()?.get_item(key).map_err(|_| Refused)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        Self::open()?.set_item(key, text).map_err(|_| Refused)
    }
}

/// The visitor's date, as `YYYYMMDD`.
pub fn today() -> u64 {
    let now = js_sys::Date::new_0();
    (now.get_full_year() * 10_000 + (now.get_month() + 1) * 100 + now.get_date()).into()
}
