//! Animation without keyframes: a pose is a function of what a body is doing and for how long.
//!
//! A figure's own x is forwards, y is to its right and z is up. Angles are in turns.

use glam::{Vec3, vec3};
use stage::motion::{ease_out, turn, wave};

use crate::rules::body::{Act, Body};
use crate::rules::enemy::Kind;
use crate::rules::moves::Move;
use crate::rules::tuning::{DODGE, RUN_SPEED};

/// The point that a swing goes round.
pub const PIVOT: Vec3 = vec3(0.1, 0.05, 1.25);
/// The ticks that a blade takes to cross its arc.
const STROKE: f32 = 8.0;

/// Where the hands and the hips are. Elbows and knees follow from these.
#[derive(Clone, Copy)]
pub struct Pose {
    /// How far the hips are below their standing height.
    pub crouch: f32,
    /// How far the chest is in front of them.
    pub lean: f32,
    /// How far the shoulders are turned to the right.
    pub twist: f32,
    /// How far the feet are apart, front to back.
    pub stance: f32,
    pub hand: Vec3,
    /// The direction of the weapon.
    pub blade: Vec3,
    pub off_hand: Vec3,
    /// How far the whole figure has turned to the right, and rolled forwards.
    pub whirl: f32,
    pub tumble: f32,
}

/// The path of a blade: in the plane of x and `side`, from one angle to another.
#[derive(Clone, Copy)]
pub struct Arc {
    pub side: Vec3,
    from: f32,
    to: f32,
    lands: f32,
}

impl Arc {
    pub fn of(attack: Move) -> Option<Self> {
        let (side, from, to) = match attack {
            Move::Cut | Move::Slash | Move::Club => (vec3(0.0, 0.95, 0.31), 0.36, -0.3),
            Move::Backcut => (vec3(0.0, 0.96, -0.28), -0.36, 0.3),
            Move::Sweep => (Vec3::Y, 0.42, -0.3),
            Move::Whirl => (Vec3::Y, 0.4, -1.1),
            Move::Cleave | Move::Crush | Move::Slam => (vec3(0.0, 0.44, 0.9), 0.42, -0.08),
            _ => return None,
        };
        Some(Self { side, from, to, lands: attack.blow().windup as f32 })
    }

    pub fn angle(&self, ticks: f32) -> f32 {
        self.from + (self.to - self.from) * ease_out((ticks - self.lands + 1.0) / STROKE)
    }
}

impl Pose {
    /// On guard, for an enemy or for the player.
    fn rest(kind: Option<Kind>) -> Self {
        let (crouch, lean, hand, blade, off_hand) = match kind {
            None => {
                (0.07, 0.06, vec3(0.15, 0.42, 0.9), vec3(0.7, 0.55, -0.3), vec3(0.2, -0.33, 1.0))
            }
            Some(Kind::Fighter) => {
                (0.2, 0.26, vec3(0.4, 0.48, 0.85), vec3(0.8, 0.4, 0.3), vec3(0.4, -0.48, 0.85))
            }
            Some(Kind::Bearer) => {
                (0.16, 0.1, vec3(0.1, 0.55, 0.9), vec3(0.3, 0.2, 0.9), vec3(0.52, -0.1, 1.0))
            }
            Some(Kind::Gunner) => {
                (0.0, 0.0, vec3(0.15, 0.2, 1.1), vec3(0.9, -0.35, -0.2), vec3(0.48, 0.05, 1.05))
            }
            Some(Kind::Provost) => {
                (0.06, 0.06, vec3(0.3, 0.5, 0.95), vec3(0.2, 0.3, 0.9), vec3(0.1, -0.5, 0.9))
            }
        };
        Self {
            crouch,
            lean,
            twist: 0.0,
            stance: 0.16,
            hand,
            blade,
            off_hand,
            whirl: 0.0,
            tumble: 0.0,
        }
    }

    pub fn of(body: &Body, kind: Option<Kind>, ticks: f32, seconds: f32) -> Self {
        let (mut pose, run) = (Self::rest(kind), body.pace.length() / RUN_SPEED);
        let swing = gait(body).x * run.min(1.0);
        pose.crouch += 0.012 * wave(seconds * 0.5) + 0.06 * swing.abs();
        pose.lean += 0.2 * run;
        pose.twist += 0.04 * swing;
        if kind.is_none() {
            pose.off_hand.x += 0.35 * swing;
            pose.hand.x -= (0.25 + 0.15 * swing) * run;
            pose.blade.x -= 1.7 * run.min(1.0);
        }
        let flung = Self {
            hand: vec3(-0.1, 0.65, 1.35),
            off_hand: vec3(0.0, -0.7, 1.3),
            blade: vec3(-0.3, 0.7, 0.6),
            ..pose
        };
        match body.act {
            Act::Attack(attack) => {
                let (windup, recovery) =
                    (attack.blow().windup as f32, attack.blow().recovery as f32);
                let settled = (ticks - windup) / recovery;
                let weight = ease_out(ticks / windup * 1.4).min(ease_out((1.0 - settled) * 1.6));
                pose.towards(&pose.attacking(attack, ticks), weight)
            }
            Act::Dodge => {
                let share = ticks / DODGE as f32;
                let (hand, off_hand) = (vec3(0.35, 0.3, 0.6), vec3(0.4, -0.2, 0.6));
                let tucked =
                    Self { crouch: 0.5, lean: 0.4, hand, off_hand, blade: Vec3::Y, ..pose };
                Self {
                    tumble: (share * 1.25).min(1.0),
                    ..pose.towards(&tucked, (wave(share / 2.0) * 2.0).min(1.0))
                }
            }
            Act::Stagger(length) => {
                let reeling = Self { crouch: 0.2, lean: -0.3, twist: 0.09, stance: -0.3, ..flung };
                pose.towards(&reeling, ease_out((1.0 - ticks / length.max(1) as f32) * 1.3))
            }
            Act::Fallen => Self { tumble: -0.24 * ease_out(ticks / 24.0), lean: -0.15, ..flung },
            Act::Free | Act::Arrive => pose,
        }
    }

    fn attacking(self, attack: Move, ticks: f32) -> Self {
        let windup = attack.blow().windup as f32;
        let struck = ease_out((ticks - windup + 1.0) / STROKE);
        // It leans back and coils, and then throws its weight after the blow.
        let drive = struck * 2.0 - 1.0;
        let pose =
            Self { crouch: 0.2 + 0.1 * struck, lean: 0.1 + 0.25 * drive, stance: 0.42, ..self };
        match (Arc::of(attack), attack) {
            (Some(_), Move::Whirl) | (None, Move::Pulse) => {
                let whirl = Arc::of(Move::Whirl).map_or(0.0, |arc| arc.angle(ticks)) + 1.0;
                let out = Self {
                    hand: PIVOT + Vec3::X * 0.6,
                    blade: Vec3::X,
                    off_hand: vec3(-0.3, -0.5, 1.2),
                    ..pose
                };
                Self { whirl: whirl - whirl.round(), ..out }
            }
            (Some(arc), _) => {
                let round = turn(arc.angle(ticks));
                let blade = Vec3::X * round.x + arc.side * round.y;
                let (hand, overhead) = (PIVOT + blade * 0.58, arc.side.z > 0.5);
                let hop =
                    if overhead { 0.5 * (ticks / windup).min(1.0) * (1.0 - struck) } else { 0.0 };
                let off_hand =
                    if overhead { hand - blade * 0.14 } else { vec3(-0.2 * drive, -0.5, 1.1) };
                let twist = arc.angle(ticks) * arc.side.y * 0.45;
                Self {
                    hand: hand + Vec3::Z * hop * 0.6,
                    blade,
                    off_hand,
                    twist,
                    crouch: pose.crouch - hop,
                    ..pose
                }
            }
            (None, Move::Thrust) => Self {
                hand: vec3(0.3 + 0.6 * drive, 0.3, 1.05),
                blade: Vec3::X,
                twist: -0.13 * drive,
                ..pose
            },
            (None, Move::Bash) => {
                Self { off_hand: vec3(0.6 + 0.35 * drive, -0.1, 1.0), twist: 0.08 * drive, ..pose }
            }
            (None, _) => {
                let kick = struck * (1.0 - ease_out((ticks - windup) / 20.0));
                let (hand, blade) =
                    (vec3(0.2 - 0.3 * kick, 0.1, 1.3), vec3(1.0, -0.04, kick * 0.6));
                Self {
                    hand,
                    blade,
                    off_hand: hand + blade * 0.4,
                    lean: 0.08 - 0.3 * kick,
                    crouch: 0.12,
                    twist: 0.08,
                    ..pose
                }
            }
        }
    }

    fn towards(self, other: &Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            crouch: mix(self.crouch, other.crouch),
            lean: mix(self.lean, other.lean),
            twist: mix(self.twist, other.twist),
            stance: mix(self.stance, other.stance),
            hand: self.hand.lerp(other.hand, share),
            blade: self.blade.lerp(other.blade, share),
            off_hand: self.off_hand.lerp(other.off_hand, share),
            whirl: mix(self.whirl, other.whirl),
            tumble: self.tumble,
        }
    }
}

/// Where the right foot is in its cycle: forwards, and up. It follows distance, so feet do not skate.
pub fn gait(body: &Body) -> glam::Vec2 {
    turn(-body.walked / (1.2 + 3.2 * body.radius))
}

/// The knee or elbow of a limb whose two bones are each `length` long, bent towards
/// `bend`.
pub fn joint(root: Vec3, end: Vec3, length: f32, bend: Vec3) -> Vec3 {
    let half = (end - root) / 2.0;
    let out = (bend - half * bend.dot(half) / half.length_squared().max(1e-6)).normalize_or_zero();
    root + half + out * (length * length - half.length_squared()).max(0.0).sqrt()
}
