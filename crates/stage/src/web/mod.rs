//! The browser layer: the only code that touches macroquad or the DOM.

mod app;
mod audio;
mod carry;
mod dom;
mod events;
mod files;
mod gamepad;
mod page;
mod pipelines;
mod projector;
mod renderer;
mod screen;
mod script;
mod solids;
mod typing;

use std::cell::OnceCell;

use js_sys::Function;
use macroquad::miniquad::{self, EventHandler, conf};
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;
pub use {js_sys, wasm_bindgen};

use self::app::Shared;
pub use self::script::Script;
use crate::Demo;
use crate::host::{Host, Venue};
use crate::input::Device;

/// How long one step of starting may take.
const SLICE_MS: f64 = 10.0;
const CRASHED: &str = "The demo stopped because of an error.";

thread_local! {
    /// The loader's function that puts the poster and a message over the demo, or takes them off.
    static COVER: OnceCell<Function> = const { OnceCell::new() };
}

fn cover(message: Option<&str>) {
    COVER.with(|cover| cover.get().map(|cover| cover.call1(&JsValue::NULL, &message.into())));
}

/// miniquad wants a handler, but its loop is never started (see `site::wasm`): frames and input are ours.
struct Idle;

impl EventHandler for Idle {
    fn update(&mut self) {}
    fn draw(&mut self) {}
}

/// Begins to start a demo on the play page. The function that it returns does a little more at each
/// call, so that the page stays responsive, and returns a [`Script`] once the first frame is drawn.
pub fn launch<D: Demo>(on_cover: Function, record: Function) -> JsValue {
    COVER.with(|cover| drop(cover.set(on_cover)));
    let platform =
        conf::Platform { webgl_version: conf::WebGLVersion::WebGL2, ..Default::default() };
    miniquad::start(conf::Conf { platform, ..Default::default() }, || Box::new(Idle));
    // After miniquad, which installs a hook of its own.
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        cover(Some(CRASHED));
    }));

    let (address, fragment) = page::address();
    let stage: web_sys::Element = page::by_id("stage");
    let mut host = Host::<D>::cold(Venue {
        slug: stage.get_attribute("data-slug").unwrap_or_default(),
        title: stage.get_attribute("data-title").unwrap_or_default(),
        address,
        storage: Box::new(page::LocalStorage),
        entropy: js_sys::Math::random().to_bits(),
        today: if D::DAILY.is_some() { page::today() } else { 0 },
        device: if page::matches_media("(pointer: coarse)") {
            Device::Touch
        } else {
            Device::KeysAndMouse
        },
        calm: page::matches_media("(prefers-reduced-motion: reduce)"),
        can_fullscreen: page::document().fullscreen_enabled(),
        embedded: stage.closest("[data-embedded]").is_ok_and(|root| root.is_some()),
    });
    host.open(&fragment);

    let mut cold = Some(host);
    let step = move || {
        let start = page::now();
        let Some(host) = cold.take_if(|host| host.warm_up(0)) else {
            while cold.as_mut().is_some_and(|host| !host.warm_up(8))
                && page::now() - start < SLICE_MS
            {}
            return JsValue::UNDEFINED;
        };
        let app = Shared::start(host, &stage, record.clone());
        events::listen(&app);
        Script::new(app).into()
    };
    Closure::<dyn FnMut() -> JsValue>::new(step).into_js_value()
}
