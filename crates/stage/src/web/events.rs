//! Turns the page's events into signals and actions.

use glam::{Vec2, vec2};
use wasm_bindgen::prelude::*;
use web_sys::{
    AddEventListenerOptions, Element, Event, EventTarget, IntersectionObserver,
    IntersectionObserverEntry, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent,
};

use super::app::{App, Shared, focus_surface};
use super::cover;
use super::page::{address, by_id, document, scroll_parent, window};
use crate::Demo;
use crate::input::{Signal, Source, Stroke, Tool};

/// Pixels in one line, for wheels that count in lines.
const WHEEL_LINE: f32 = 16.0;
/// A trackpad reports a pinch as a wheel that turns this many times too little.
const PINCH_GAIN: f32 = 5.0;

/// Installs every listener, for the life of the page.
pub fn listen<D: Demo>(app: &Shared<D>) {
    let (window, stage, surface) =
        (window(), by_id::<Element>("stage"), by_id::<Element>("surface"));
    let canvas = by_id::<Element>("glcanvas");

    on(app, &window, "keydown", key_down);
    on(app, &window, "keyup", |app, event| {
        app.host.signal(Signal::Up(Source::Key(&event.unchecked_ref::<KeyboardEvent>().code())));
    });
    for name in [
        "pointerdown",
        "pointermove",
        "pointerleave",
        "pointerup",
        "pointercancel",
        "lostpointercapture",
    ] {
        on(app, &surface, name, pointer);
    }
    on(app, &surface, "click", |app, event| app.host.click(locate(app, event)));
    on(app, &surface, "wheel", wheel);
    on(app, &stage, "contextmenu", |app, event| {
        if D::GESTURES && app.host.is_captured() {
            event.prevent_default();
        }
    });
    on(app, &stage, "click", |app, event| operate(app, event, "button"));
    on(app, &stage, "input", |app, event| operate(app, event, "input, select"));
    on(app, &stage, "pointerup", |app, event| {
        // After a slider has been dragged, the arrow keys should steer again, not nudge it.
        if app.host.is_captured() && closest(event, "input:not([type=text])").is_some() {
            focus_surface();
        }
    });

    on(app, &window, "blur", |app, _| app.host.leave());
    on(app, &window, "pagehide", |app, _| app.host.save_records());
    on(app, &window, "hashchange", |app, _| app.host.open(&address().1));
    on(app, &document(), "visibilitychange", |app, _| {
        if document().hidden() {
            app.host.leave();
        }
    });
    watch_visibility(app, &stage);
    super::files::listen(app, &stage);
    if D::OWN_LAYOUT {
        super::carry::listen(app, &stage);
    }
    if D::TYPING {
        super::typing::listen(app);
    }

    on(app, &canvas, "webglcontextlost", |app, event| {
        event.prevent_default();
        app.screen.lose();
        cover(Some("The graphics were reset. The demo will go on from here when they are back."));
    });
    on(app, &canvas, "webglcontextrestored", |app, _| {
        app.screen.restore();
        cover(None);
    });
}

fn on<D: Demo>(app: &Shared<D>, target: &EventTarget, name: &str, handle: fn(&mut App<D>, &Event)) {
    let app = app.clone();
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        let moved = event.type_() == "pointermove";
        if event.type_() == "pointerleave"
            || (moved && event.unchecked_ref::<MouseEvent>().buttons() == 0)
        {
            app.hover(|app| moved.then(|| locate(app, &event)));
        } else {
            app.change(|app| handle(app, &event));
        }
    });
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    target
        .add_event_listener_with_callback_and_add_event_listener_options(
            name,
            listener.into_js_value().unchecked_ref(),
            &options,
        )
        .expect("the page accepts listeners");
}

/// An observer with no root measures against the top window, even from inside a frame.
fn watch_visibility<D: Demo>(app: &Shared<D>, stage: &Element) {
    let app = app.clone();
    let callback = Closure::<dyn Fn(js_sys::Array)>::new(move |entries: js_sys::Array| {
        let on_screen =
            entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting();
        app.change(|app| {
            app.on_screen = on_screen;
            if !on_screen {
                app.host.leave();
            }
        });
    });
    let observer = IntersectionObserver::new(callback.into_js_value().unchecked_ref());
    observer.expect("the browser has IntersectionObserver").observe(stage);
}

pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn locate<D: Demo>(app: &App<D>, event: &Event) -> Vec2 {
    let event: &MouseEvent = event.unchecked_ref();
    app.screen.locate(vec2(event.client_x() as f32, event.client_y() as f32))
}

fn key_down<D: Demo>(app: &mut App<D>, event: &Event) {
    let key: &KeyboardEvent = event.unchecked_ref();
    let code = key.code();
    let owner = match code.as_str() {
        "Tab" | "Escape" => None,
        _ if app.host.awaits_key() => None,
        "Enter" | "NumpadEnter" | "Space" => closest(event, "a, button, input, select, summary"),
        _ => closest(event, "input, select, pre"),
    };
    // With Control held, only undo, redo and numbered groups can be the game's.
    let ours =
        ["KeyZ", "KeyY", "Digit", "Control", "Shift"].iter().any(|key| code.starts_with(key));
    if owner.is_some() || ((key.ctrl_key() || key.meta_key()) && !ours) || key.alt_key() {
        return;
    }
    let taken = if key.repeat() {
        app.host.repeat(&code)
    } else {
        app.host.signal(Signal::Down(Source::Key(&code)))
    };
    if taken && app.host.is_captured() && code.starts_with("Arrow") {
        // Steering takes the focus off a button, so that Enter and Space are the game's too.
        focus_surface();
    }
    let screens = if key.shift_key() { -1.0 } else { 1.0 };
    if taken || (code == "Space" && scroll_parent(screens).is_some()) {
        event.prevent_default();
    }
}

fn pointer<D: Demo>(app: &mut App<D>, event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let stroke = match event.type_().as_str() {
        "pointerdown" if pointer.button() > 2 => return,
        "pointerdown" => Stroke::Down,
        "pointermove" => Stroke::Move,
        "pointerup" => Stroke::Up,
        _ => Stroke::Cancel,
    };
    let tool = match pointer.button() {
        _ if pointer.pointer_type() == "touch" => Tool::Finger,
        1 if stroke == Stroke::Down => Tool::Middle,
        2 if stroke == Stroke::Down => Tool::Secondary,
        _ => Tool::Primary,
    };
    let (id, at) = (pointer.pointer_id(), locate(app, event));
    app.host.hover(Some(at));
    let taken = app.host.signal(Signal::Pointer { id, tool, stroke, at });
    if taken && stroke == Stroke::Down {
        // So that its release is reported even outside the frame.
        let _ = by_id::<Element>("surface").set_pointer_capture(id);
        if tool == Tool::Middle {
            // Or the browser would start to scroll.
            event.prevent_default();
        }
    }
}

fn wheel<D: Demo>(app: &mut App<D>, event: &Event) {
    let wheel: &WheelEvent = event.unchecked_ref();
    let unit = if wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { WHEEL_LINE };
    let (at, by) =
        (locate(app, event), vec2(wheel.delta_x() as f32, wheel.delta_y() as f32) * unit);
    // With Control held, a wheel or a trackpad's pinch zooms the page, unless the demo zooms.
    let by = if wheel.ctrl_key() { by * PINCH_GAIN } else { by };
    if (D::GESTURES || !wheel.ctrl_key()) && app.host.signal(Signal::Wheel { at, by }) {
        event.prevent_default();
    }
}

/// A button was pressed, or a slider or list was changed.
fn operate<D: Demo>(app: &mut App<D>, event: &Event, selector: &str) {
    let Some(control) = closest(event, selector) else { return };
    let clicked = event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 0);
    if clicked && closest(event, "[data-drag], [data-instant]").is_some() {
        // It was pressed when the pointer went down.
        return;
    }
    let Some(action) = app.chrome.action_of(&control) else { return };
    let value = js_sys::Reflect::get(&control, &"value".into()).unwrap_or_default();
    app.host.act(action, value.unchecked_into_f64());
    // A click leaves focus on its button, where Space would press it again in mid-game.
    if app.host.is_captured() && (clicked || control.tag_name() == "SELECT") {
        focus_surface();
    }
}
