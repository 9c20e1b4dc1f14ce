//! Closes each fight, sends its waves, and opens the way to the next.

use glam::Vec2;
use playback::Outcome;

use super::body::{Act, degrees};
use super::enemy::{Enemy, Kind};
use super::hero::Hero;
use super::levels::{DISTRICTS, ENCOUNTERS, EXTRAS};
use super::terrain::{PLAZA, PLAZAS, centre};
use super::tuning::{FADE, HARDENING, HEALTH, RESPITE};
use super::{Crossing, Event};

/// The player sets out this far short of a plaza's middle.
const APPROACH: f32 = PLAZA + 4.5;
/// The barrier closes once the player is this far inside it.
const THRESHOLD: f32 = 1.5;

impl Crossing {
    /// The district in hand, from 0.
    pub fn district(&self) -> u32 {
        self.fight / PLAZAS as u32
    }

    /// The plaza being fought over, or walked to.
    pub fn plaza(&self) -> usize {
        self.fight as usize % PLAZAS
    }

    /// What enemies' health and damage are multiplied by.
    pub fn hardness(&self) -> f32 {
        1.0 + HARDENING * self.district() as f32
    }

    /// Whether there is a district after this one.
    pub fn has_next_district(&self) -> bool {
        self.district() + 1 < DISTRICTS.len() as u32
    }

    /// Puts the player on the bridge before the fight in hand.
    pub(super) fn set_out(&mut self) {
        let start = centre(self.plaza()) + Vec2::Y * APPROACH;
        self.hero = Hero { hones: self.hero.hones, ..Hero::new(start) };
        (self.terrain.closed, self.outcome, self.browsing) = (None, Outcome::Playing, false);
        self.enemies.clear();
        self.bolts.clear();
        self.send_wave(0);
    }

    /// After a win, the next district. After a loss, the same fight again for half the score.
    pub(super) fn go_on(&mut self) {
        match self.outcome {
            Outcome::Won if self.has_next_district() => {
                self.fight += 1;
                self.piles.clear();
            }
            Outcome::Lost => self.score /= 2,
            _ => return,
        }
        self.set_out();
    }

    pub(super) fn direct(&mut self) {
        let (plaza, hero) = (self.plaza(), self.hero.body);
        let more_waves = self.wave as usize + 1 < ENCOUNTERS[plaza].waves.len();
        if hero.act == Act::Fallen {
            if hero.ticks > FADE {
                self.outcome = Outcome::Lost;
            }
        } else if self.terrain.closed.is_none() && self.enemies.is_empty() {
            // The last barrier is given time to fall, and the loot to arrive.
            if !self.recent.iter().any(|&(_, event)| event == Event::Cleared) {
                self.outcome = Outcome::Won;
            }
        } else if self.terrain.closed.is_none() {
            let provoked = self.enemies.iter().any(|enemy| enemy.board.alert);
            if provoked || hero.at.distance(centre(plaza)) < PLAZA - THRESHOLD {
                self.terrain.closed = Some(plaza as u8);
                self.emit(Event::Closed);
            }
        } else if more_waves && self.needs_reinforcing() {
            self.send_wave(self.wave + 1);
            self.emit(Event::Reinforced);
        } else if self.enemies.is_empty() {
            self.terrain.closed = None;
            self.hero.body.health = (hero.health + RESPITE).min(HEALTH);
            self.emit(Event::Cleared);
            if plaza + 1 < PLAZAS {
                self.fight += 1;
                self.send_wave(0);
            }
        }
    }

    /// The Provost calls for help with each third of its health. Other waves wait for a clear floor.
    fn needs_reinforcing(&self) -> bool {
        let calls_below = (2.0 - self.wave as f32) / 3.0;
        let calling = |enemy: &Enemy| {
            enemy.kind == Kind::Provost && enemy.body.health < enemy.vigour * calls_below
        };
        self.enemies.iter().any(calling) || self.enemies.iter().all(|it| it.body.act == Act::Fallen)
    }

    fn send_wave(&mut self, wave: u32) {
        let (plaza, hardness) = (self.plaza(), self.hardness());
        let kinds = ENCOUNTERS[plaza].waves[wave as usize];
        let extras = &EXTRAS[..self.district() as usize];
        let gap = 200.0 / (kinds.len() + extras.len()) as f32;
        // They stand in an arc, on the far side from the player.
        let away = (centre(plaza) - self.hero.body.at).normalize_or(Vec2::NEG_Y);
        for (place, &kind) in kinds.iter().chain(extras).enumerate() {
            let way = away.rotate(degrees((place as f32 + 0.5) * gap - 100.0));
            let at = centre(plaza) + way * self.rng.between(3.0, 7.0);
            let at = self.terrain.confine(at, kind.build().radius, false);
            self.spawned += 1;
            let mut enemy = Enemy::new(self.spawned, kind, at, -way, hardness);
            if wave > 0 {
                enemy.body.begin(Act::Arrive);
                (enemy.board.alert, enemy.board.last_turn) = (true, self.clock);
            }
            self.enemies.push(enemy);
        }
        self.wave = wave;
    }
}
