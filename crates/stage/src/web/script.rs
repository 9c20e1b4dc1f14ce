//! The object behind `window.demo`.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::CRASHED;
use super::app::Shared;
use crate::Demo;
use crate::host::{Host, Restart};
use crate::ui::Action;

/// One call from a script.
enum Call {
    Restart(Restart),
    Pause(bool),
    Autopilot(bool),
    Xray(bool),
    Step(f64),
    Seek(f64),
    Open(String),
    Play,
    Status,
    Link,
}

/// Drives a running demo. Each method is described in `docs/scripting.md`.
#[wasm_bindgen]
pub struct Script {
    /// A closure, because an exported type cannot be generic over the demo.
    answer: Box<dyn Fn(Call) -> Result<JsValue, String>>,
}

impl Script {
    pub(super) fn new<D: Demo>(app: Shared<D>) -> Self {
        let answer = move |call| {
            let answer = match call {
                Call::Status => app.read(|app| {
                    app.host
                        .status()
                        .serialize(&Serializer::json_compatible())
                        .map_err(|e| e.to_string())
                }),
                Call::Link => app.read(|app| Ok(app.host.link().into())),
                _ => app.change(|app| obey(&mut app.host, call).map(|()| JsValue::UNDEFINED)),
            };
            answer.unwrap_or_else(|| Err(CRASHED.to_owned()))
        };
        Self { answer: Box::new(answer) }
    }

    fn call(&self, call: Call) -> Answer {
        (self.answer)(call).map_err(|message| JsError::new(&message))
    }
}

fn obey<D: Demo>(host: &mut Host<D>, call: Call) -> Result<(), String> {
    match call {
        Call::Restart(changes) => host.restart(&changes)?,
        Call::Pause(paused) => host.set_paused(paused),
        Call::Autopilot(on) => host.set_autopilot(on),
        Call::Xray(on) => host.set_xray(on),
        Call::Step(ticks) => host.step(ticks)?,
        Call::Seek(tick) => host.seek(tick)?,
        Call::Open(link) => host.open(&link),
        Call::Play => host.act(Action::Confirm, 0.0),
        Call::Status | Call::Link => {}
    }
    Ok(())
}

type Answer = Result<JsValue, JsError>;

#[wasm_bindgen]
impl Script {
    pub fn restart(&self, changes: JsValue) -> Answer {
        let changes: Option<Restart> = serde_wasm_bindgen::from_value(changes)?;
        self.call(Call::Restart(changes.unwrap_or_default()))
    }

    pub fn pause(&self) -> Answer {
        self.call(Call::Pause(true))
    }

    pub fn resume(&self) -> Answer {
        self.call(Call::Pause(false))
    }

    pub fn autopilot(&self, on: Option<bool>) -> Answer {
        self.call(Call::Autopilot(on.unwrap_or(true)))
    }

    pub fn xray(&self, on: Option<bool>) -> Answer {
        self.call(Call::Xray(on.unwrap_or(true)))
    }

    pub fn step(&self, ticks: Option<f64>) -> Answer {
        self.call(Call::Step(ticks.unwrap_or(1.0)))
    }

    pub fn seek(&self, tick: f64) -> Answer {
        self.call(Call::Seek(tick))
    }

    pub fn open(&self, link: String) -> Answer {
        self.call(Call::Open(link))
    }

    /// What the poster's Play button does.
    pub fn play(&self) -> Answer {
        self.call(Call::Play)
    }

    pub fn status(&self) -> Answer {
        self.call(Call::Status)
    }

    pub fn link(&self) -> Answer {
        self.call(Call::Link)
    }
}
