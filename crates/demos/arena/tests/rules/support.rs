//! A fight set up by hand.

use ai::behaviour::State;
use arena::rules::enemy::{Enemy, Kind};
use arena::rules::levels::wall;
use arena::rules::{Command, Crossing, Event, trees};
use glam::Vec2;
use playback::{Game, Order, Params, Seat, Setup};

pub struct Ring {
    pub game: Crossing,
    pub params: Params,
    /// Everything that has happened.
    pub events: Vec<Event>,
}

impl Ring {
    /// The first plaza, closed and with no walls. The player is in the middle, facing north, and each
    /// enemy is alert and faces them. There is no hit-stop.
    pub fn new(enemies: &[(Kind, Vec2)]) -> Self {
        let mut setup = Setup::new::<Crossing>(1);
        setup.params.set("hitstop", 0.0).unwrap();
        let mut game = Crossing::new(&setup);
        game.terrain.walls[0] = [wall(0, [99.0, 0.0, 0.0, 1.0]); 4];
        (game.terrain.closed, game.hero.body.at) = (Some(0), Vec2::ZERO);
        game.enemies.clear();
        for (id, &(kind, at)) in (100..).zip(enemies) {
            let mut enemy = Enemy::new(id, kind, at, -at.normalize(), 1.0);
            enemy.board.alert = true;
            game.enemies.push(enemy);
        }
        Self { game, params: setup.params, events: Vec::new() }
    }

    pub fn order(&mut self, commands: &[Command]) {
        let orders: Vec<_> =
            commands.iter().map(|&command| Order { seat: Seat(0), command }).collect();
        self.game.tick(&orders, &self.params, &mut self.events);
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.order(&[]));
    }

    /// Ticks until something is so, and says how long that took.
    #[track_caller]
    pub fn until(&mut self, so: impl Fn(&Self) -> bool) -> u32 {
        for ticks in 0..1500 {
            if so(self) {
                return ticks;
            }
            self.wait(1);
        }
        panic!("it never happened");
    }

    pub fn enemy(&self) -> &Enemy {
        &self.game.enemies[0]
    }

    /// How the first enemy's node of this name last stood.
    pub fn node(&self, name: &str) -> State {
        trees::report(self.enemy()).iter().find(|entry| entry.name == name).expect(name).state
    }

    pub fn is_running(&self, name: &str) -> bool {
        self.node(name) == State::Running
    }
}
