//! Small doors into the page.

use wasm_bindgen::JsCast;
use web_sys::{Document, Window};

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
