//! Each soldier's step. What he wants is decided one by one, and how he moves four at a time.

use ai::flow::FlowField;
use ai::grid::Grid;
use ai::steering::{Body, Four, Lanes, Vector, Walls, drift, head, slide};
use glam::{Vec2, vec2};

use super::formation::{Formation, Shape};
use super::soldier::{Duty, Mark, Soldier, SoldierId};
use super::stance::Stance;
use super::{SECONDS, War};

/// The share of the change of velocity that he wants which he gets in a tick.
const AGILITY: f32 = 0.16;
/// He can go this much faster than his formation, to catch up or to charge.
const SPRINT: f32 = 1.35;
/// He slows over the last so many seconds of a walk.
const SLOWING: f32 = 0.3;
/// He stops this far short of what he means to strike.
const ARM: f32 = 0.4;
/// Cells a second away from a wall that he is touching.
const WALL_SHOVE: f32 = 2.2;
/// Radians a tick.
const TURN: f32 = 0.14;
/// Above this speed, one in rank looks where he is going.
const WALKING: f32 = 0.9;
/// Those who run stray this far from their slots.
const SCATTER: f32 = 1.3;

/// What one soldier wants of his next step.
#[derive(Clone, Copy, Default)]
struct Intent {
    /// From him to where he is going.
    way: Vec2,
    /// How far short of that he stops.
    short: f32,
    /// His top speed.
    speed: f32,
    /// The way that he wants to look, at any length.
    look: Vec2,
}

impl War {
    /// Moves every soldier of a formation, and notes those whose blow is due.
    pub(super) fn step(&mut self, index: usize, strikers: &mut Vec<SoldierId>) {
        let own = &self.formations[index];
        let ground = self.land.ground(own.side);
        let detouring =
            own.hemmed && own.members.iter().any(|&id| self.soldiers[id as usize].detouring);
        let field = detouring.then(|| self.field(own));
        let charge = if self.tick < own.charge { SPRINT } else { 1.0 };
        let speeds = [own.speed() * SPRINT, own.troop.traits().speed * charge];

        let (mut sum, mut farthest) = (Vec2::ZERO, Four::ZERO);
        for ids in own.members.chunks(4) {
            let id = |lane: usize| ids[lane.min(ids.len() - 1)];
            let four = [0, 1, 2, 3].map(|lane| &self.soldiers[id(lane) as usize]);
            let mut intents = [Intent::default(); 4];
            for lane in 0..4 {
                intents[lane] = self.intent(id(lane), four[lane], own, speeds, field.as_deref());
            }
            let (velocity, facing) = stride(four, &intents, own.hemmed.then_some(ground));
            let offset = Vector::gather(|lane| four[lane].at) - own.centre.into();
            farthest = farthest.at_least(offset.dot(offset));

            for (lane, &id) in ids.iter().enumerate() {
                let soldier = &mut self.soldiers[id as usize];
                soldier.walk(velocity.lane(lane), ground);
                soldier.facing = facing.lane(lane);
                soldier.stung = soldier.stung.saturating_sub(1);
                soldier.winded = soldier.winded.saturating_sub(1);
                if (soldier.winded == 0) & matches!(soldier.duty(), Duty::Fight | Duty::Batter) {
                    strikers.push(id);
                }
                sum += soldier.at;
            }
        }
        let own = &mut self.formations[index];
        (own.centre, own.radius) =
            (sum / own.strength(), farthest.to_array().into_iter().fold(0.0, f32::max).sqrt());
    }

    #[inline(always)]
    fn intent(
        &self,
        id: SoldierId,
        soldier: &Soldier,
        own: &Formation,
        [march, attack]: [f32; 2],
        field: Option<&FlowField>,
    ) -> Intent {
        let aim = self.aim(soldier, own);
        let (way, walking) =
            (aim - soldier.at, soldier.velocity.length_squared() > WALKING * WALKING);
        if let Some(field) = field.filter(|_| soldier.detouring) {
            let way = way_round(field, soldier, own, aim);
            return Intent {
                way: way * march,
                short: 0.0,
                speed: march,
                look: if walking { soldier.velocity } else { way },
            };
        }
        if !matches!(soldier.duty(), Duty::Rank | Duty::Flee) {
            // Against one who is getting away, he aims where he will be.
            let way = match soldier.mark {
                Mark::Soldier(enemy) => way + self.soldiers[enemy as usize].velocity * SLOWING,
                _ => way,
            };
            return Intent {
                way,
                short: ARM,
                speed: attack * f32::from(soldier.room) * (1.0 / 255.0),
                look: aim - soldier.at,
            };
        }
        let look = match soldier.mark {
            Mark::Soldier(enemy) => self.soldiers[enemy as usize].at - soldier.at,
            _ if walking => soldier.velocity,
            _ if own.shape == Shape::Square && own.stance() != Stance::Attack => {
                aim - own.anchor + own.facing * 0.1
            }
            _ => own.facing,
        };
        let sway = |phase: f32| drift(phase * id as f32 + self.tick as f32 * 0.002) * SCATTER;
        let astray =
            if soldier.duty() == Duty::Flee { vec2(sway(0.731), sway(0.377)) } else { Vec2::ZERO };
        // Aiming ahead by the time that he takes to stop keeps him level with a moving slot.
        Intent { way: way + astray + own.pace * SLOWING, short: 0.0, speed: march, look }
    }
}

/// The new velocity and facing of four soldiers, who steer off any `walls`.
#[inline(always)]
fn stride(
    four: [&Soldier; 4],
    intents: &[Intent; 4],
    walls: Option<&Grid>,
) -> (Vector<Four>, Vector<Four>) {
    let way = Vector::<Four>::gather(|lane| intents[lane].way);
    let to_go = (way.length() - Four::gather(|lane| intents[lane].short)).at_least(Four::ZERO);
    let body = Body {
        position: Vector::default(),
        velocity: Vector::gather(|lane| four[lane].velocity),
        speed: Four::gather(|lane| intents[lane].speed).at_most(to_go * Four::from(1.0 / SLOWING)),
    };
    let mut wish = head(&body, way);
    if let Some(ground) = walls {
        wish = wish
            + Walls::<Four>::gather(ground, |lane| four[lane].at).avoidance() * WALL_SHOVE.into();
    }
    let (facing, look) =
        (Vector::gather(|lane| four[lane].facing), Vector::gather(|lane| intents[lane].look));
    (body.velocity + wish * AGILITY.into(), turn_towards(facing, look, TURN))
}

impl Soldier {
    /// Takes a tick's step, or as much of it as does not end in an obstacle.
    #[inline(always)]
    fn walk(&mut self, velocity: Vec2, ground: &Grid) {
        let mut step = velocity * SECONDS;
        let to = self.at + step;
        if to.as_ivec2() != self.at.as_ivec2() || to.x < 0.0 || to.y < 0.0 {
            step = slide(ground, self.at, step.clamp_length_max(0.9));
        }
        (self.at, self.velocity) = (self.at + step, step * (1.0 / SECONDS));
    }
}

/// Turns a unit vector towards another of any length, by up to a small angle in radians.
#[inline(always)]
pub(super) fn turn_towards<L: Lanes>(
    facing: Vector<L>,
    wanted: Vector<L>,
    angle: f32,
) -> Vector<L> {
    let ahead = facing.dot(wanted).at_least(1e-9.into());
    // The nudge breaks the tie when it must turn right round.
    let aside =
        facing.perp().dot(wanted) + L::from(1e-6).only(facing.dot(wanted).below(0.0.into()));
    let turn = (aside / ahead).at_most(angle.into()).at_least((-angle).into());
    let turned = facing + facing.perp() * turn;
    // It is so nearly a unit already that one step of Newton's method does for a square root.
    turned * (L::from(1.5) - turned.dot(turned) * 0.5.into())
}

/// One who cannot walk straight follows the field, but waits if it takes him ahead of his ranks.
fn way_round(field: &FlowField, soldier: &Soldier, own: &Formation, aim: Vec2) -> Vec2 {
    const LEAD: f32 = 3.0;
    match field.sample(soldier.at.as_ivec2()).filter(|&(way, _)| way != Vec2::ZERO) {
        Some((_, cost))
            if own.pace != Vec2::ZERO && field.cost(aim.as_ivec2()) > Some(cost + LEAD) =>
        {
            Vec2::ZERO
        }
        Some((way, _)) => way.normalize(),
        None => aim - soldier.at,
    }
}
