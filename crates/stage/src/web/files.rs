//! Reads the files that a visitor chooses.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlInputElement};

use super::app::Shared;
use crate::Demo;

pub fn listen<D: Demo>(app: &Shared<D>, stage: &Element) {
    let app = app.clone();
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        let input = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok());
        let Some((files, input)) = input.and_then(|input| Some((input.files()?, input))) else {
            return;
        };
        for file in (0..files.length()).filter_map(|index| files.get(index)) {
            let name = file.name();
            if app.change(|app| app.host.admits_file(&name, file.size())) == Some(true) {
                app.when_settled(&file.text(), move |app, text| {
                    app.host.open_file(&name, text.and_then(|text| text.as_string()).as_deref());
                });
            }
        }
        // So that choosing the same file again, once it is mended, is a change.
        input.set_value("");
    });
    let added =
        stage.add_event_listener_with_callback("change", listener.into_js_value().unchecked_ref());
    added.expect("the page accepts listeners");
}
