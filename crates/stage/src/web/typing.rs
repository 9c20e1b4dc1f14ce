//! Reads a [`text_field`](crate::ui::widgets::text_field), and gives it the focus.

use std::cell::Cell;

use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement, KeyboardEvent};

use super::app::Shared;
use super::events::closest;
use super::page::{document, window};
use crate::Demo;

const FIELD: &str = "input[type=text]";

/// Installs the listeners, for the life of the page. They must run after the host's own, which are
/// what makes a field appear.
pub fn listen<D: Demo>(app: &Shared<D>) {
    let (app, was_there) = (app.clone(), Cell::new(false));
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        let kind = event.type_();
        let entered = kind == "keydown" && event.unchecked_ref::<KeyboardEvent>().key() == "Enter";
        if let Some(field) = closest(&event, FIELD).filter(|_| entered || kind == "input") {
            let text = js_sys::Reflect::get(&field, &"value".into()).unwrap_or_default();
            app.change(|app| app.host.type_text(&text.as_string().unwrap_or_default(), entered));
        }
        let field = document().query_selector(FIELD).ok().flatten();
        let appeared = !was_there.replace(field.is_some());
        let beside = |field: &web_sys::Element| {
            let parent = field.parent_element();
            kind == "click" && parent.is_some_and(|it| event.composed_path().includes(&it, 0))
        };
        if let Some(field) = field.filter(|field| appeared || beside(field)) {
            let _ = field.unchecked_ref::<HtmlElement>().focus();
        }
    });
    let listener = listener.into_js_value();
    for name in ["input", "keydown", "click"] {
        window()
            .add_event_listener_with_callback(name, listener.unchecked_ref())
            .expect("the page accepts listeners");
    }
}
