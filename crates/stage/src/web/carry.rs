//! Drags a [`draggable`](crate::ui::widgets::draggable) button with a mouse, pen or finger, and
//! presses an [`instant`](crate::ui::widgets::instant) one.

use std::cell::RefCell;

use glam::{IVec2, ivec2};
use wasm_bindgen::prelude::*;
use web_sys::{Element, PointerEvent};

use super::app::Shared;
use super::events::closest;
use super::page::document;
use crate::Demo;

/// What is being carried, by which pointer, and where it was picked up.
struct Carried(Element, i32, IVec2);

/// Installs the listeners, for the life of the page.
pub fn listen<D: Demo>(app: &Shared<D>, stage: &Element) {
    let (app, carried) = (app.clone(), RefCell::new(None));
    let listener = Closure::<dyn Fn(PointerEvent)>::new(move |event: PointerEvent| {
        let pressed = follow(&mut carried.borrow_mut(), &event);
        if let Some(button) = pressed {
            app.change(|app| app.chrome.action_of(&button).map(|action| app.host.act(action, 0.0)));
        }
    });
    let listener = listener.into_js_value();
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel", "lostpointercapture"] {
        stage
            .add_event_listener_with_callback(name, listener.unchecked_ref())
            .expect("the page accepts listeners");
    }
}

/// Moves what is carried, and returns the button that the event presses, if any.
fn follow(carried: &mut Option<Carried>, event: &PointerEvent) -> Option<Element> {
    let (id, at) = (event.pointer_id(), ivec2(event.client_x(), event.client_y()));
    if let Some(button) = closest(event, "[data-instant]") {
        return (event.type_() == "pointerdown").then_some(button);
    }
    if event.type_() == "pointerdown" && event.is_primary() && event.button() == 0 {
        let button = closest(event, "[data-drag]")?;
        button.set_pointer_capture(id).ok()?;
        *carried = Some(Carried(button.clone(), id, at));
        return Some(button);
    }
    let Carried(button, _, from) = carried.as_ref().filter(|carried| carried.1 == id)?;
    if event.type_() == "pointermove" {
        let IVec2 { x, y } = at - from;
        let _ =
            button.set_attribute("style", &format!("translate:{x}px {y}px;pointer-events:none"));
        return None;
    }
    let under = document().element_from_point(at.x as f32, at.y as f32);
    let _ = button.remove_attribute("style");
    *carried = None;
    under.filter(|_| event.type_() == "pointerup")?.closest("[data-drop]").ok()?
}
