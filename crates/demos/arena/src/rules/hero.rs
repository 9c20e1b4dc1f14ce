//! The player: running, combos, the dodge and lock-on.

use glam::Vec2;
use serde::Serialize;

use super::body::{Act, Body};
use super::enemy::{Enemy, Kind};
use super::moves::Move;
use super::tuning::{AIM_ASSIST, DODGE, DODGE_SAFE, DODGE_SPEED, HEALTH, RUN_SPEED};
use super::{Crossing, Event};

/// How soon after a light blow lands the next may begin, in ticks.
const LINK: u32 = 6;
/// A swing starts to carry the player forwards this long before it lands.
const LUNGE_LEAD: u32 = 7;
/// How fast the player turns, in radians a tick.
const TURNING: f32 = 0.42;

/// A button that can wait its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Deed {
    Light,
    Heavy,
    Dodge,
}

/// The player.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Hero {
    /// Where they are, and what they are doing.
    pub body: Body,
    /// Which way they are being steered, up to a length of 1.
    pub stick: Vec2,
    /// The last press, the way that it was aimed if at all, and the ticks that it will still wait.
    pub pressed: Option<(Deed, Vec2, u32)>,
    /// The enemy that they are locked on to.
    pub lock: Option<u32>,
    /// Ticks for which they cannot be hurt again.
    pub mercy: u32,
    /// Damage that is absorbed before health is.
    pub plating: f32,
    /// Ticks of overdrive left.
    pub overdrive: u32,
    /// How many hones the blade has had.
    pub hones: u32,
}

impl Hero {
    /// Fresh, and facing north.
    pub const fn new(at: Vec2) -> Self {
        Self {
            body: Body::new(at, Vec2::NEG_Y, 0.42, HEALTH),
            stick: Vec2::ZERO,
            pressed: None,
            lock: None,
            mercy: 0,
            plating: 0.0,
            overdrive: 0,
            hones: 0,
        }
    }

    /// Whether they are in the part of a dodge that nothing can hit.
    pub fn is_evading(&self) -> bool {
        self.body.act == Act::Dodge && self.body.ticks < DODGE_SAFE
    }

    /// What a press would start now. A dodge cuts any attack short, and a light blow that has landed
    /// leads on to the next.
    fn follow_up(&self, deed: Deed) -> Option<Act> {
        use Move::{Backcut, Cleave, Crush, Cut, Whirl};
        let Body { act, ticks, .. } = self.body;
        let free = act == Act::Free || (act == Act::Dodge && ticks >= DODGE_SAFE);
        let linked = |after: Move| act == Act::Attack(after) && ticks >= after.blow().windup + LINK;
        Some(match deed {
            Deed::Dodge if matches!(act, Act::Free | Act::Attack(_)) => Act::Dodge,
            Deed::Light if free => Act::Attack(Cut),
            Deed::Light if linked(Cut) => Act::Attack(Backcut),
            Deed::Light if linked(Backcut) => Act::Attack(Whirl),
            Deed::Heavy if free => Act::Attack(Cleave),
            Deed::Heavy if linked(Cut) || linked(Backcut) => Act::Attack(Crush),
            _ => return None,
        })
    }
}

impl Crossing {
    /// The enemy that is locked on to.
    pub fn locked(&self) -> Option<&Enemy> {
        self.foes().find(|enemy| Some(enemy.id) == self.hero.lock)
    }

    /// The enemy with the least `cost`.
    pub fn best_foe(&self, cost: &dyn Fn(&Enemy) -> Option<f32>) -> Option<&Enemy> {
        let costs = self.foes().filter_map(|enemy| Some((cost(enemy)?, enemy)));
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, enemy)| enemy)
    }

    /// Locks on to the Provost, then to each enemy from near to far, and then lets go.
    pub(super) fn cycle_lock(&mut self) {
        let gap = |enemy: &Enemy| match enemy.kind {
            Kind::Provost => 0.0,
            _ => enemy.body.at.distance(self.hero.body.at),
        };
        let beyond = self.locked().map_or(-1.0, gap);
        let next = self.best_foe(&|enemy| Some(gap(enemy)).filter(|&gap| gap > beyond));
        self.hero.lock = next.map(|enemy| enemy.id).filter(|_| self.terrain.closed.is_some());
    }

    /// Who an attack along `aim` is meant for.
    fn mark(&self, aim: Vec2) -> Option<Vec2> {
        let body = &self.hero.body;
        let cost = |enemy: &Enemy| {
            let gap = enemy.body.at.distance(body.at) - enemy.body.radius;
            (gap < AIM_ASSIST).then(|| gap - 2.5 * body.towards(enemy.body.at).dot(aim))
        };
        self.locked().or_else(|| self.best_foe(&cost)).map(|enemy| enemy.body.at)
    }

    pub(super) fn move_hero(&mut self) {
        if self.hero.lock.is_some() && self.locked().is_none() {
            self.cycle_lock();
        }
        self.answer_press();
        let Body { act, ticks, at, facing, .. } = self.hero.body;
        let (mut wanted, mut length) = (Vec2::ZERO, u32::MAX);
        match act {
            Act::Free => {
                wanted = self.hero.stick * RUN_SPEED;
                let look = self.locked().map_or(wanted, |enemy| enemy.body.at - at);
                self.hero.body.turn(look.normalize_or(facing), TURNING);
            }
            Act::Attack(attack) => {
                self.swing(attack);
                length = attack.blow().windup + attack.blow().recovery;
            }
            Act::Dodge => {
                wanted = facing * DODGE_SPEED * (1.0 - ticks as f32 / DODGE as f32);
                length = DODGE;
            }
            Act::Stagger(stagger) => length = stagger,
            Act::Arrive | Act::Fallen => {}
        }
        let hero = &mut self.hero;
        hero.body.advance(wanted);
        if hero.body.ticks >= length && act != Act::Fallen {
            hero.body.begin(Act::Free);
        }
        (hero.mercy, hero.overdrive) =
            (hero.mercy.saturating_sub(1), hero.overdrive.saturating_sub(1));
    }

    fn answer_press(&mut self) {
        let Some((deed, aim, patience)) = self.hero.pressed.take() else { return };
        let Some(act) = self.hero.follow_up(deed) else {
            self.hero.pressed = patience.checked_sub(1).map(|left| (deed, aim, left));
            return;
        };
        let Hero { body, stick, .. } = self.hero;
        let mut facing = aim.normalize_or(stick.normalize_or(body.facing));
        if act == Act::Dodge {
            self.emit(Event::Rolled(body.at));
        } else if let Some(mark) = self.mark(facing) {
            facing = body.towards(mark);
        }
        self.hero.body.facing = facing;
        self.hero.body.begin(act);
    }

    /// Steps in by just enough to reach the mark, and lands the blow.
    fn swing(&mut self, attack: Move) {
        let (blow, body) = (attack.blow(), self.hero.body);
        if body.ticks + LUNGE_LEAD == blow.windup {
            let mark = self.mark(body.facing);
            let need = mark.map_or(0.4, |mark| (mark.distance(body.at) - 1.5) / 1.3);
            self.hero.body.facing = mark.map_or(body.facing, |mark| body.towards(mark));
            self.hero.body.momentum = self.hero.body.facing * blow.lunge * need.clamp(0.0, 1.5);
        } else if body.ticks == blow.windup {
            self.strike_enemies(attack);
        }
    }
}
