//! Every attack, as data.

use glam::Vec2;
use serde::Serialize;

use super::body::{Body, degrees};

/// An attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Move {
    /// The first of the player's combo.
    Cut,
    /// The second.
    Backcut,
    /// The third, which hits all round.
    Whirl,
    /// The heavy attack.
    Cleave,
    /// The same from within a combo, which is quicker.
    Crush,
    /// A pulse charge going off.
    Pulse,
    /// A fighter's swing.
    Slash,
    /// A fighter's leap.
    Thrust,
    /// A shield bearer's shove.
    Bash,
    /// A gunner's bolt.
    Shot,
    /// A cornered gunner's swing of its rifle.
    Club,
    /// The Provost's wide swing.
    Sweep,
    /// Its blow on the ground.
    Slam,
    /// Its fan of bolts.
    Barrage,
}

/// What a move does.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    /// Ticks until it lands.
    pub windup: u32,
    /// Ticks after that until the attacker is free.
    pub recovery: u32,
    /// The health that it takes.
    pub damage: f32,
    /// How far it reaches, in metres.
    pub reach: f32,
    /// Half the angle that it covers, in degrees.
    pub spread: f32,
    /// The speed at which it throws its victim, in metres a second.
    pub knock: f32,
    /// The ticks for which its victim staggers.
    pub stagger: u32,
    /// The ticks for which the world freezes when it hits.
    pub stop: u32,
    /// What it takes off a guard that blocks it.
    pub breach: f32,
    /// The speed at which it carries the attacker forwards.
    pub lunge: f32,
    /// How many bolts it fires, in place of a swing.
    pub bolts: u32,
}

const LIGHT: Blow = Blow {
    windup: 8,
    recovery: 17,
    damage: 10.0,
    reach: 2.3,
    spread: 75.0,
    knock: 3.0,
    stagger: 26,
    stop: 3,
    breach: 8.0,
    lunge: 13.0,
    bolts: 0,
};
const HEAVY: Blow = Blow {
    windup: 27,
    recovery: 24,
    damage: 28.0,
    reach: 3.2,
    spread: 42.0,
    knock: 13.0,
    stagger: 38,
    stop: 8,
    breach: 50.0,
    ..LIGHT
};
const WHIRL: Blow = Blow {
    windup: 13,
    recovery: 26,
    damage: 16.0,
    reach: 2.7,
    spread: 180.0,
    knock: 13.0,
    ..LIGHT
};
const ENEMY: Blow = Blow {
    windup: 40,
    recovery: 36,
    damage: 12.0,
    knock: 8.0,
    stagger: 18,
    stop: 5,
    lunge: 3.0,
    ..LIGHT
};
const SHOT: Blow =
    Blow { windup: 54, damage: 10.0, reach: 16.0, spread: 0.0, lunge: -2.0, bolts: 1, ..ENEMY };
const GIANT: Blow = Blow { windup: 50, recovery: 50, damage: 20.0, knock: 15.0, stop: 7, ..ENEMY };

impl Move {
    /// What it does.
    pub const fn blow(self) -> &'static Blow {
        match self {
            Self::Cut | Self::Backcut => &LIGHT,
            Self::Whirl => &Blow { stagger: 30, stop: 6, ..WHIRL },
            Self::Cleave => &HEAVY,
            Self::Crush => &Blow { windup: 18, damage: 24.0, ..HEAVY },
            Self::Pulse => &Blow { reach: 6.0, spread: 180.0, stagger: 90, breach: 999.0, ..HEAVY },
            Self::Slash => &Blow { reach: 2.5, spread: 60.0, ..ENEMY },
            Self::Thrust => &Blow { windup: 46, reach: 5.2, spread: 13.0, lunge: 26.0, ..ENEMY },
            Self::Bash => &Blow {
                windup: 46,
                recovery: 56,
                damage: 16.0,
                reach: 3.2,
                spread: 34.0,
                lunge: 11.0,
                ..GIANT
            },
            Self::Shot => &SHOT,
            Self::Club => &Blow { windup: 28, recovery: 26, reach: 2.4, spread: 70.0, ..ENEMY },
            Self::Sweep => &Blow { reach: 4.8, spread: 85.0, ..GIANT },
            Self::Slam => {
                &Blow { windup: 68, damage: 26.0, reach: 5.4, spread: 180.0, lunge: 0.0, ..GIANT }
            }
            Self::Barrage => &Blow { spread: 36.0, bolts: 5, ..SHOT },
        }
    }
}

impl Blow {
    /// Whether any of `victim` is in the area that `attacker` strikes.
    pub fn covers(&self, attacker: &Body, victim: &Body) -> bool {
        let offset = victim.at - attacker.at;
        let local = Vec2::new(offset.dot(attacker.facing), offset.perp_dot(attacker.facing).abs());
        let edge = degrees(self.spread);
        let nearest = if local.normalize_or(Vec2::X).x >= edge.x {
            local.clamp_length_max(self.reach)
        } else {
            edge * local.dot(edge).clamp(0.0, self.reach)
        };
        nearest.distance(local) <= victim.radius
    }

    /// The direction of each of its bolts.
    pub fn fan(&self, facing: Vec2) -> impl Iterator<Item = Vec2> {
        let gap = 2.0 * self.spread / (self.bolts.max(2) - 1) as f32;
        (0..self.bolts).map(move |bolt| facing.rotate(degrees(bolt as f32 * gap - self.spread)))
    }
}
