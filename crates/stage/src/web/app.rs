//! The frame loop.

use std::cell::RefCell;
use std::rc::Rc;

use glam::Vec2;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use super::audio::Speaker;
use super::dom::Mounted;
use super::gamepad::Gamepads;
use super::page::{self, by_id, document, now, window};
use super::screen::{Layout, Screen};
use super::{CRASHED, cover};
use crate::Demo;
use crate::governor::Governor;
use crate::host::{Host, Request, Take};
use crate::input::Signal;

/// How often the frame-time readout changes, in milliseconds.
const READOUT_MS: f64 = 500.0;

/// A host and its connections to the page.
pub struct App<D: Demo> {
    pub host: Host<D>,
    pub screen: Screen,
    pub chrome: Mounted,
    /// Whether any of the demo is inside the window, as an observer last reported.
    pub on_screen: bool,
    speaker: Option<Speaker>,
    /// The loader's recorder of clips.
    record: js_sys::Function,
    gamepads: Gamepads,
    governor: Governor,
    /// The layout and share of full resolution on the canvas now; `None` if it is out of date.
    drawn: Option<(Layout, f32)>,
    /// The last frame's timestamp; `None` after a stop, so that the gap is not played.
    last_frame: Option<f64>,
    /// The frame that has been asked for.
    pending: Option<i32>,
    on_frame: Option<Closure<dyn Fn(f64)>>,
    /// Frames, their CPU time and their span since the readout last changed.
    tally: (u32, f64, f64),
}

/// The handle that every callback holds.
pub struct Shared<D: Demo>(Rc<RefCell<App<D>>>);

impl<D: Demo> Clone for Shared<D> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<D: Demo> Shared<D> {
    pub fn start(host: Host<D>, stage: &Element, record: js_sys::Function) -> Self {
        let shared = Self(Rc::new(RefCell::new(App {
            chrome: Mounted::append(stage, host.ui(), false).expect("the page accepts the chrome"),
            host,
            screen: Screen::new(),
            on_screen: true,
            speaker: None,
            record,
            gamepads: Gamepads::default(),
            governor: Governor::default(),
            drawn: None,
            last_frame: None,
            pending: None,
            on_frame: None,
            tally: (0, 0.0, 0.0),
        })));
        let handle = shared.clone();
        let on_frame = Closure::new(move |time| handle.frame(time));
        shared.change(|app| {
            app.on_frame = Some(on_frame);
            // The chrome's layout depends on the camera, and the camera on that layout.
            app.host.fit(app.screen.measure().viewport);
            app.show_chrome();
            app.screen.draw(&mut app.host, app.screen.measure(), 1.0);
        });
        shared
    }

    fn frame(&self, time: f64) {
        let started = now();
        let Ok(signals) = self.0.try_borrow_mut().map(|mut app| app.begin_frame()) else {
            // An exception unwound through an earlier call and left the app half changed.
            return cover(Some(CRASHED));
        };
        // The same way in as any other input, so that a pad alone can start the sound.
        for signal in signals {
            self.change(|app| app.host.signal(signal));
        }
        self.0.borrow_mut().finish_frame(time, started);
    }

    /// Lets an event or a script change the app, then brings the page up to date. It does nothing
    /// if the app has crashed, or if the event was set off by the app's own work.
    pub fn change<T>(&self, change: impl FnOnce(&mut App<D>) -> T) -> Option<T> {
        let mut app = self.0.try_borrow_mut().ok()?;
        let result = change(&mut app);
        app.drawn = None;
        app.show_chrome();
        for request in app.host.take_requests() {
            self.fulfil(request);
        }
        if app.host.is_audible() {
            app.speaker = app.speaker.take().or_else(|| Speaker::new().ok()).inspect(Speaker::wake);
        }
        app.schedule();
        Some(result)
    }

    /// Reports where the mouse is. That happens often, so it redraws only if the demo cares.
    pub fn hover(&self, locate: impl FnOnce(&App<D>) -> Option<Vec2>) {
        if let Ok(mut app) = self.0.try_borrow_mut() {
            let at = locate(&app);
            if app.host.hover(at) {
                app.drawn = None;
            }
        }
    }

    /// Reads the app, unless it has crashed.
    pub fn read<T>(&self, read: impl FnOnce(&App<D>) -> T) -> Option<T> {
        self.0.try_borrow().ok().map(|app| read(&app))
    }

    /// Changes the app when a promise settles, with its value or `None` if it was rejected.
    pub fn when_settled(
        &self,
        promise: &js_sys::Promise,
        then: impl Fn(&mut App<D>, Option<JsValue>) + Clone + 'static,
    ) {
        let [kept, broken] = [true, false].map(|kept| {
            let (handle, then) = (self.clone(), then.clone());
            Closure::<dyn FnMut(JsValue)>::new(move |value| {
                handle.change(|app| then(app, kept.then_some(value)));
            })
        });
        let _ = promise.then2(&kept, &broken);
        kept.forget();
        broken.forget();
    }

    fn fulfil(&self, request: Request) {
        match request {
            Request::Focus => focus_surface(),
            Request::FocusOn(selector) => {
                if let Ok(Some(control)) = document().query_selector(selector) {
                    let _ = control.unchecked_into::<HtmlElement>().focus();
                }
            }
            Request::ShowAll => drop(page::show_whole_frame()),
            Request::Reveal(id) => {
                let part = by_id::<HtmlElement>(id);
                if let Some(panel) = part.parent_element() {
                    let bar = panel.first_element_child().map_or(0, |bar| bar.client_height());
                    panel.set_scroll_top(part.offset_top() - bar);
                }
            }
            Request::Fullscreen if document().fullscreen_element().is_some() => {
                document().exit_fullscreen()
            }
            Request::Fullscreen => drop(by_id::<Element>("stage").request_fullscreen()),
            Request::Copy(text) => {
                // Pages that are not served securely have no clipboard at all.
                let clipboard = window().navigator().clipboard();
                let copying = if clipboard.is_undefined() {
                    js_sys::Promise::reject(&JsValue::UNDEFINED)
                } else {
                    clipboard.write_text(&text)
                };
                self.when_settled(&copying, |app, result| app.host.copied(result.is_some()));
            }
        }
    }
}

/// Sends keys to the game.
pub fn focus_surface() {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = by_id::<HtmlElement>("surface").focus_with_options(&options);
}

impl<D: Demo> App<D> {
    /// Asks for the next frame if the demo can be seen, and withdraws the request if not.
    fn schedule(&mut self) {
        let visible = self.on_screen && !document().hidden() && !self.screen.is_lost();
        match (self.pending, &self.on_frame) {
            (None, Some(on_frame)) if visible => {
                self.pending =
                    window().request_animation_frame(on_frame.as_ref().unchecked_ref()).ok();
            }
            (Some(pending), _) if !visible => {
                let _ = window().cancel_animation_frame(pending);
                self.pending = None;
            }
            _ => {}
        }
        self.last_frame = self.last_frame.filter(|_| visible);
    }

    /// Asks for the next frame before anything can fail, and returns what the gamepads have done.
    fn begin_frame(&mut self) -> Vec<Signal<'static>> {
        self.pending = None;
        self.schedule();
        self.gamepads.poll()
    }

    fn finish_frame(&mut self, time: f64, started: f64) {
        let interval = self.last_frame.replace(time).map_or(0.0, |last| time - last);
        let changed = self.host.elapse(interval / 1000.0);
        for cue in self.host.take_cues() {
            self.speaker.as_mut().map(|speaker| speaker.play(cue));
        }

        // A still picture is drawn once, at full resolution, and then costs nothing.
        let (layout, moving) = (self.screen.measure(), self.host.is_moving());
        let own = self.host.own_scale().map(|scale| scale.max(layout.lowest_scale()).min(1.0));
        if moving && interval > 0.0 && own.is_none() {
            self.governor.observe(interval / 1000.0, layout.lowest_scale());
        }
        let governed = if moving { self.governor.scale() } else { Some(1.0) };
        let Some(scale) = own.or(governed) else { return };
        if self.drawn.replace((layout, scale)) != Some((layout, scale)) || changed {
            self.screen.draw(&mut self.host, layout, scale);
            self.show_chrome();
            self.film();
            if moving {
                self.count_frame(now() - started, interval);
            }
        }
    }

    /// A canvas can be read only in the frame in which it was drawn.
    fn film(&mut self) {
        let Some(take) = self.host.take_for_clip() else { return };
        let word = match take {
            Take::Frame => "frame",
            Take::Save => "save",
            Take::Discard => "discard",
        };
        let sound = self.speaker.as_ref().map_or(JsValue::UNDEFINED, Speaker::output);
        let answer = self.record.call2(&JsValue::NULL, &word.into(), &sound);
        if take == Take::Save {
            self.host.clip_saved(answer.is_ok_and(|done| done.is_truthy()));
            self.show_chrome();
        }
    }

    fn show_chrome(&mut self) {
        self.chrome.patch(self.host.ui(), false).expect("the page accepts the chrome");
    }

    fn count_frame(&mut self, cpu_ms: f64, interval_ms: f64) {
        let (frames, cpu, span) =
            (self.tally.0 + 1, self.tally.1 + cpu_ms, self.tally.2 + interval_ms);
        self.tally = (frames, cpu, span);
        if span >= READOUT_MS {
            self.host.report_timing(cpu / f64::from(frames), f64::from(frames) * 1000.0 / span);
            self.tally = (0, 0.0, 0.0);
        }
    }
}
