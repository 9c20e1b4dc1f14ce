use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use city::rules::{City, Command};
use city::view::Saltlight;
use glam::{Vec2, vec2};
use playback::{Order, Run, Seat, Setup};
use stage::camera::{Rect, Viewport};
use stage::host::{Host, Venue};
use stage::input::Device;
use stage::saves::{Refused, Storage};

pub fn setup(scene: &str, params: &[(&str, f64)]) -> Setup {
    let mut setup = Setup::new::<City>(3);
    setup.set_scene::<City>(scene).unwrap();
    params.iter().for_each(|&(name, value)| setup.params.set(name, value).unwrap());
    setup
}

pub fn run(scene: &str, params: &[(&str, f64)]) -> Run<City> {
    Run::new(setup(scene, params))
}

/// Plays one tick as the visitor.
pub fn give(run: &mut Run<City>, command: Option<Command>) {
    let order = command.map(|command| Order { seat: Seat(0), command });
    run.advance(&[Seat(0)], order.as_slice());
}

/// Storage that outlasts a visit.
#[derive(Clone, Default)]
pub struct Drawer(pub Rc<RefCell<BTreeMap<String, String>>>);

impl Storage for Drawer {
    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        self.0.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }
}

/// A visit that starts at a link.
pub fn visit(drawer: &Drawer, link: &str) -> Host<Saltlight> {
    let mut host = Host::new(Venue {
        slug: "city".into(),
        title: "Saltlight".into(),
        address: String::new(),
        storage: Box::new(drawer.clone()),
        entropy: 1,
        today: 20_270_104,
        device: Device::KeysAndMouse,
        calm: false,
        can_fullscreen: true,
        embedded: false,
    });
    host.open(link);
    frames(&mut host, 1);
    host
}

pub fn frames(host: &mut Host<Saltlight>, count: u32) {
    let size = vec2(1000.0, 600.0);
    for _ in 0..count {
        host.elapse(1.0 / 59.99);
        host.fit(Viewport { size, clear: Rect { min: Vec2::ZERO, max: size } });
    }
}
