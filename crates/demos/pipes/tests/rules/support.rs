use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use pipes::rules::board::{Board, Place};
use pipes::rules::flow::Flow;
use pipes::rules::moves::Move;
use pipes::rules::piece::{Axis, Turn};
use pipes::rules::tuning::MOST_EFFORT;
use pipes::rules::{Command, Dive, Event, blueprint};
use pipes::solver::{Solver, Verdict, Wits};
use pipes::view::Brineworks;
use playback::{Game, Order, Seat, Setup};
use stage::host::{Host, Venue};
use stage::input::Device;
use stage::saves::{Refused, Storage};

pub fn board(text: &str) -> Board {
    blueprint::read(text).unwrap().0
}

pub fn wins(board: &Board) -> bool {
    Flow::new(board).wins(board)
}

pub fn solve(board: &Board) -> Verdict {
    Solver::new(board, Wits::SHARP).finish(MOST_EFFORT)
}

/// Whether the verdict's moves are all legal, and win.
pub fn plays_out(verdict: &Verdict, board: &Board) -> bool {
    let (Some(solution), mut board) = (verdict.solution(), board.clone()) else { return false };
    for step in solution.moves(&board) {
        assert_eq!(step.check(&board), Ok(()));
        step.make(&mut board);
    }
    wins(&board)
}

pub fn setup(scene: &str, made: &str, seed: u64) -> Setup {
    let mut setup = Setup::new::<Dive>(seed);
    setup.set_scene::<Dive>(scene).unwrap();
    setup.set_made::<Dive>(made).unwrap();
    setup
}

pub fn dive(scene: &str, made: &str) -> Dive {
    Dive::new(&setup(scene, made, 1))
}

pub fn tick(dive: &mut Dive, command: Option<Command>) -> Vec<Event> {
    let (order, mut events) = (command.map(|command| Order { seat: Seat(0), command }), Vec::new());
    dive.tick(order.as_slice(), &Setup::new::<Dive>(0).params, &mut events);
    events
}

pub fn give(dive: &mut Dive, command: Command) -> Vec<Event> {
    tick(dive, Some(command))
}

pub fn wait(dive: &mut Dive, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| tick(dive, None)).collect()
}

pub fn turn(place: Place, axis: Axis) -> Command {
    Command::Move(Move::Turn(place, Turn { axis, quarters: 1 }))
}

/// A browser's storage, which outlasts a visit.
#[derive(Clone, Default)]
pub struct Shelf(Rc<RefCell<BTreeMap<String, String>>>);

impl Storage for Shelf {
    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        self.0.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }
}

/// The demo as a page opens it, at a link unless that is empty.
pub fn visit(shelf: &Shelf, link: &str, entropy: u64) -> Host<Brineworks> {
    let mut host = Host::new(Venue {
        slug: "pipes".into(),
        title: String::new(),
        address: String::new(),
        storage: Box::new(shelf.clone()),
        entropy,
        today: 0,
        device: Device::KeysAndMouse,
        calm: true,
        can_fullscreen: false,
        embedded: false,
    });
    if !link.is_empty() {
        host.open(&format!("v=1&{link}"));
    }
    host
}

pub fn says(host: &Host<Brineworks>, words: &str) -> bool {
    format!("{:?}", host.ui()).contains(words)
}
