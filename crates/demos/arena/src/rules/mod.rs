//! The whole game, as a state that commands advance. The ground is flat, with y running south.

pub mod body;
pub mod combat;
mod command;
mod director;
pub mod enemy;
mod event;
pub mod hero;
pub mod items;
pub mod levels;
pub mod mind;
mod motion;
pub mod moves;
pub mod retreat;
pub mod supplies;
pub mod terrain;
pub mod trees;
pub mod tuning;
pub mod yard;

use glam::Vec2;
use inventory::{Craftable, Hotbar, Pack};
use playback::{Game, Order, Outcome, Param, Params, Rng, Scene, Setup, Tick};
use serde::Serialize;

use self::combat::Bolt;
pub use self::command::Command;
use self::enemy::Enemy;
pub use self::event::{Event, Impact};
use self::hero::Hero;
use self::items::Item;
use self::supplies::Pile;
use self::terrain::Terrain;
use self::tuning::{BUFFER, FIGHT, HIT_STOP, RADIUS, SIGHT, STAGGER, Sliders, TURNS, WIDEN};
use self::yard::{Layout, TOUR, Yard};
use crate::bot::Duellist;

/// How long an event stays in [`Crossing::recent`].
pub const REMEMBERED: Tick = 150;

const RETREAT: Scene = Scene {
    name: "retreat",
    title: "Retreat",
    goal: "Drag the player, the gunner and the walls, and see which way it runs.",
};

/// One run across the city.
#[derive(Clone, Debug, Serialize)]
pub struct Crossing {
    /// Ticks since the start, frozen or not.
    pub clock: Tick,
    /// Ticks of hit-stop left.
    pub freeze: u32,
    /// Which of the twelve fights this is, from 0.
    pub fight: u32,
    /// Which of its waves, from 0.
    pub wave: u32,
    /// The ground.
    pub terrain: Terrain,
    /// The player.
    pub hero: Hero,
    /// The enemies of this fight.
    pub enemies: Vec<Enemy>,
    /// Their shots.
    pub bolts: Vec<Bolt>,
    /// What the player carries.
    pub pack: Pack<Item>,
    /// Their quick slots.
    pub hotbar: Hotbar<Item>,
    /// What lies on the ground.
    pub piles: Vec<Pile>,
    /// Whether the inventory is open.
    pub browsing: bool,
    /// Points so far.
    pub score: u32,
    /// Hits in a row, each of which scores more.
    pub chain: u32,
    /// The latest events and their ticks. Sparks are drawn from these, so they rewind too.
    pub recent: Vec<(Tick, Event)>,
    /// The live sliders.
    pub sliders: Sliders,
    /// The `retreat` scene, if this is it.
    pub yard: Option<Yard>,
    chain_ends: Tick,
    /// When an enemy last took a turn to attack.
    turn_taken: Tick,
    spawned: u32,
    outcome: Outcome,
    rng: Rng,
}

impl Crossing {
    /// The enemies that can fight and be hit.
    pub fn foes(&self) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(|enemy| enemy.body.is_present())
    }

    fn emit(&mut self, event: Event) {
        self.recent.push((self.clock, event));
    }

    fn obey(&mut self, command: Command) {
        let tame = |way: Vec2| if way.length().is_finite() { way } else { Vec2::ZERO };
        match command {
            Command::GoOn => self.go_on(),
            Command::Place(piece, at) => self.place_piece(piece, tame(at)),
            Command::Angle(wall, angle) => {
                self.arrange(|layout| {
                    layout.angles[usize::from(wall).min(3)] = angle.rem_euclid(180)
                });
            }
            Command::Preset(index) => {
                self.arrange(|layout| *layout = TOUR[usize::from(index) % TOUR.len()].1);
            }
            _ if self.yard.is_some() || self.outcome != Outcome::Playing => {}
            Command::Steer(way) => self.hero.stick = tame(way).clamp_length_max(1.0),
            Command::Do(deed, aim) => self.hero.pressed = Some((deed, tame(aim), BUFFER)),
            Command::Lock => self.cycle_lock(),
            Command::Browse(open) => self.browsing = open,
            Command::Use(item) => self.consume(item),
            Command::Discard(item) => self.discard(item),
            Command::Craft(item) => self.craft(item),
            Command::Bind(item) if item.is_material() => self.emit(Event::Refused(item)),
            Command::Bind(item) => self.hotbar.bound = Some(item),
            Command::Select(step) => self.hotbar.turn(self.pack.personal(), step.into()),
        }
    }

    fn play(&mut self) {
        if self.yard.is_some() {
            return self.run_yard();
        }
        let from = self.hero.body.at;
        self.move_hero();
        self.move_enemies();
        self.settle_hero(from);
        self.fly_bolts();
        self.pick_up();
        self.direct();
        if self.clock > self.chain_ends {
            self.chain = 0;
        }
    }
}

impl Game for Crossing {
    type Command = Command;
    type Event = Event;
    type Bot = Duellist;

    const SCENES: &'static [Scene] = &[
        Scene {
            name: "crossing",
            title: "Crossing",
            goal: "Cut through four barriers, and bring down the Provost.",
        },
        RETREAT,
    ];
    const PARAMS: &'static [Param] = &[RADIUS, WIDEN, TURNS, SIGHT, STAGGER, HIT_STOP, FIGHT];

    fn new(setup: &Setup) -> Self {
        let mut game = Self {
            clock: 0,
            freeze: 0,
            fight: 0,
            wave: 0,
            terrain: levels::terrain(),
            hero: Hero::new(Vec2::ZERO),
            enemies: Vec::new(),
            bolts: Vec::new(),
            pack: supplies::starting_pack(),
            hotbar: Hotbar::default(),
            piles: Vec::new(),
            browsing: false,
            score: 0,
            chain: 0,
            recent: Vec::new(),
            sliders: Sliders::read(&setup.params),
            yard: None,
            chain_ends: 0,
            turn_taken: 0,
            spawned: 0,
            outcome: Outcome::Playing,
            rng: Rng::new(setup.seed),
        };
        if *setup.scene == RETREAT {
            game.yard =
                Some(Yard { layout: Layout::read(&setup.made).unwrap_or(TOUR[0].1), ticks: 0 });
            game.arrange(|_| {});
        } else {
            game.fight = setup.params.get(&FIGHT) as u32 - 1;
            // A later start has the blade that crafting would have made by then.
            game.hero.hones = game.fight / 3;
            game.hotbar.bound = Some(Item::Patch);
            game.hotbar.turn(game.pack.personal(), 1);
            game.set_out();
        }
        game
    }

    fn tick(&mut self, orders: &[Order<Command>], params: &Params, events: &mut Vec<Event>) {
        self.clock += 1;
        self.sliders = Sliders::read(params);
        self.recent.retain(|&(tick, _)| tick + REMEMBERED > self.clock);
        let known = self.recent.len();
        self.hero.body.step = Vec2::ZERO;
        self.enemies.iter_mut().for_each(|enemy| enemy.body.step = Vec2::ZERO);
        orders.iter().for_each(|order| self.obey(order.command));
        if self.freeze > 0 {
            self.freeze -= 1;
        } else if !self.browsing && self.outcome == Outcome::Playing {
            self.play();
        }
        events.extend(self.recent[known..].iter().map(|&(_, event)| event));
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn stats(&self) -> Vec<(&'static str, f64)> {
        let body = &self.hero.body;
        vec![
            ("score", self.score.into()),
            ("fight", (self.fight + 1).into()),
            ("health", body.health.into()),
            ("enemies", self.foes().count() as f64),
            ("patches", self.pack.count(Item::Patch).into()),
            ("x", body.at.x.into()),
            ("y", body.at.y.into()),
        ]
    }

    fn made(&self) -> String {
        let changed = self.yard.filter(|yard| yard.layout != TOUR[0].1);
        changed.map(|yard| yard.layout.write()).unwrap_or_default()
    }

    fn check_made(setup: &Setup, made: &str) -> Result<(), String> {
        if *setup.scene != RETREAT {
            return Err("only the retreat scene has a layout".to_owned());
        }
        Layout::read(made).map(drop)
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.enemies)
            + size_of_val(&*self.bolts)
            + size_of_val(&*self.piles)
            + size_of_val(&*self.recent)
            + size_of_val(self.pack.materials().stacks())
            + size_of_val(self.pack.personal().stacks())
    }
}
