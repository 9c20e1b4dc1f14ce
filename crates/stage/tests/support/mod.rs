//! A toy demo and a storage that tests can look into.
#![allow(dead_code, reason = "each test file uses its own share")]

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec2;
use playback::{Bot, Effect, Game, Order, Outcome, Param, Params, Scene, Seat, Setup};
use serde::Serialize;
use stage::camera::Rect;
use stage::effects::Effects;
use stage::host::{Host, Venue};
use stage::input::{Binding, Device, Hints, Input, Signal, Source};
use stage::paint::Painter;
use stage::saves::{Refused, Storage};
use stage::sound::Note;
use stage::ui::{Excerpt, Kind, Node, el};
use stage::{Demo, Ending, Frame, Layer};

#[derive(Clone, Default)]
pub struct Shelf {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub blocked: bool,
    pub full: bool,
}

impl Storage for Shelf {
    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        if self.blocked { Err(Refused) } else { Ok(self.items.borrow().get(key).cloned()) }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        if self.blocked || self.full {
            return Err(Refused);
        }
        self.items.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }
}

const WIND: Param = Param { step: 0.1, ..Param::slider("wind", "Wind", "", [-2.0, 0.0, 2.0]) };
const LEVEL: Param =
    Param { effect: Effect::Progress, ..Param::slider("level", "Level", "", [1.0, 1.0, 9.0]) };

/// Each clap scores, and the game is won after 100 ticks.
#[derive(Clone, Serialize)]
pub struct Claps {
    ticks: u32,
    claps: u32,
    level: u32,
}

#[derive(Default)]
pub struct Toy;

impl Bot<Claps> for Toy {
    fn play(&mut self, _: &Claps, _: &Params, _: Seat, commands: &mut Vec<()>) {
        commands.push(());
    }
}

impl Game for Claps {
    type Command = ();
    type Event = ();
    type Bot = Toy;
    const SCENES: &'static [Scene] =
        &[Scene { name: "hall", title: "", goal: "" }, Scene { name: "yard", title: "", goal: "" }];
    const PARAMS: &'static [Param] = &[WIND, LEVEL];

    fn new(setup: &Setup) -> Self {
        Self { ticks: 0, claps: 0, level: setup.params.get(&LEVEL) as u32 }
    }
    fn tick(&mut self, orders: &[Order<()>], _: &Params, events: &mut Vec<()>) {
        self.ticks += 1;
        self.claps += orders.len() as u32;
        events.extend(orders.iter().map(drop));
    }
    fn outcome(&self) -> Outcome {
        if self.ticks < 100 { Outcome::Playing } else { Outcome::Won }
    }
    fn stats(&self) -> Vec<(&'static str, f64)> {
        vec![("claps", self.claps.into()), ("level", self.level.into())]
    }
    fn heap_bytes(&self) -> usize {
        0
    }
}

impl Demo for Toy {
    type Game = Claps;
    type Control = ();
    const BINDINGS: &'static [Binding<()>] =
        &[Binding { control: (), sources: &[Source::Key("KeyC")] }];
    const KEY_NAMES: &'static [(&'static str, &'static str)] = &[("KeyC", "Clap")];
    const HINTS: Hints = Hints { keys: &[("C", "clap")], touch: &[], gamepad: &[] };
    const LAYERS: &'static [Layer] = &[];
    const EXCERPTS: &'static [Excerpt] = &[Excerpt("src/lib.rs#clap")];

    fn input(&mut self, input: Input<()>, _: &Claps, commands: &mut Vec<()>) {
        commands.extend((input == Input::Press(())).then_some(()));
    }
    fn remember(&mut self, _: &Claps) {}
    fn reset(&mut self, _: &Claps) {}
    fn react(&mut self, (): &(), _: &Claps, effects: &mut Effects) {
        const CLAP: &[Note] = &[];
        effects.play(CLAP, 1.0, 0.0);
    }
    fn bounds(&mut self, _: &Claps, _: f32) -> Rect {
        Rect { min: Vec2::ZERO, max: Vec2::ONE }
    }
    fn scenery_key(&self, _: &Frame<Claps>) -> u32 {
        0
    }
    fn scenery(&self, _: &Frame<Claps>, _: Rect, _: &mut Painter) {}
    fn draw(&self, _: &Frame<Claps>, _: &mut Painter) {}
    fn hud(&self, _: &Frame<Claps>) -> Node {
        el("div", "")
    }
    fn pick(&mut self, _: &Claps, _: Vec2) -> bool {
        false
    }
    fn press(&mut self, _: u32, _: &Claps, _: &mut Vec<()>) {}
    fn inspect(&self, _: &Frame<Claps>) -> Node {
        el("div", "")
    }
    fn ending(&self, _: &Claps) -> Option<Ending<()>> {
        Some(Ending { title: "Done".into(), summary: String::new(), next: None })
    }
    fn records(&self, game: &Claps) -> Vec<(&'static str, u32)> {
        if game.claps == 0 {
            Vec::new()
        } else {
            vec![("claps", game.claps), ("level", game.level + 1)]
        }
    }
}

pub fn host(shelf: &Shelf) -> Host<Toy> {
    Host::new(venue(shelf))
}

pub fn venue(shelf: &Shelf) -> Venue {
    Venue {
        slug: "toy".into(),
        title: "Toy".into(),
        address: "page/".into(),
        storage: Box::new(shelf.clone()),
        entropy: 1,
        today: 20_270_101,
        device: Device::KeysAndMouse,
        calm: false,
        can_fullscreen: true,
        embedded: false,
    }
}

/// Presses and releases a key, and says whether the host kept it from the page.
pub fn tap(host: &mut Host<Toy>, code: &str) -> bool {
    let taken = host.signal(Signal::Down(Source::Key(code)));
    host.signal(Signal::Up(Source::Key(code)));
    taken
}

pub fn play_frames(host: &mut Host<impl Demo>, frames: u32) {
    for _ in 0..frames {
        host.elapse(1.0 / 59.99);
    }
}

/// All the text in a tree.
pub fn words(node: &Node) -> String {
    match &node.kind {
        Kind::Text(text) => text.to_string(),
        _ => node.children.iter().map(words).collect(),
    }
}
