//! Each soldier's step.

use ai::flow::FlowField;
use ai::steering::{Body, Walls, arrive, drift, head, slide};
use glam::{Vec2, vec2};

use super::formation::{Formation, Shape};
use super::soldier::{Duty, Mark, Soldier, SoldierId};
use super::stance::Stance;
use super::{SECONDS, War, turn_towards};

/// The share of the change of velocity that he wants which he gets in a tick.
const AGILITY: f32 = 0.16;
/// He can go this much faster than his formation, to catch up or to charge.
const SPRINT: f32 = 1.35;
/// He slows over the last so many seconds of a walk.
const SLOWING: f32 = 0.4;
/// He stops this far short of what he means to strike.
const ARM: f32 = 0.45;
/// Cells a second away from a wall that he is touching.
const WALL_SHOVE: f32 = 2.2;
/// Radians a tick.
const TURN: f32 = 0.14;
/// Those who run stray this far from their slots.
const SCATTER: f32 = 1.3;

impl War {
    /// Moves every soldier of a formation, and notes those whose blow is due.
    pub(super) fn step(&mut self, index: usize, strikers: &mut Vec<SoldierId>) {
        let own = &self.formations[index];
        let (ground, mut field) = (self.land.ground(own.side), None);
        let (mut sum, mut farthest) = (Vec2::ZERO, 0.0_f32);
        let (march, charge) =
            (own.speed() * SPRINT, if self.tick < own.charge { SPRINT } else { 1.0 });
        let attack = own.troop.traits().speed * charge;
        for &id in &own.members {
            let soldier = &self.soldiers[id as usize];
            let aim = self.aim(soldier, own);
            let body = |speed| Body::new(soldier.at, soldier.velocity, speed);
            let wish: Vec2 = match soldier.duty() {
                _ if soldier.detouring => {
                    let field = field.get_or_insert_with(|| self.field(own));
                    head(&body(march), way_round(field, soldier, own, aim).into())
                }
                Duty::Rank => {
                    arrive(&body(march), (aim + own.pace * SLOWING).into(), march * SLOWING)
                }
                Duty::Flee => {
                    let sway = |phase: f32| drift(phase * id as f32 + self.tick as f32 * 0.002);
                    let astray = vec2(sway(0.731), sway(0.377)) * SCATTER + own.pace * SLOWING;
                    arrive(&body(march), (aim + astray).into(), march * SLOWING)
                }
                Duty::Close | Duty::Fight | Duty::Batter => {
                    let gap = aim.distance(soldier.at) - ARM;
                    let speed = attack.min(gap.max(0.0) * 6.0) * f32::from(soldier.room) / 255.0;
                    head(&body(speed), (aim - soldier.at).into())
                }
            }
            .into();
            let look = self.look(soldier, own, aim);

            let soldier = &mut self.soldiers[id as usize];
            let mut velocity = soldier.velocity + wish * AGILITY;
            if own.hemmed {
                let walls = Walls::<f32>::gather(ground, |_| soldier.at);
                velocity += Vec2::from(walls.avoidance()) * (WALL_SHOVE * AGILITY);
            }
            let step = slide(ground, soldier.at, velocity * SECONDS);
            (soldier.at, soldier.velocity) = (soldier.at + step, step * (1.0 / SECONDS));
            soldier.facing = turn_towards(soldier.facing, look, TURN);
            soldier.stung = soldier.stung.saturating_sub(1);
            soldier.winded = soldier.winded.saturating_sub(1);
            if soldier.winded == 0 && matches!(soldier.duty(), Duty::Fight | Duty::Batter) {
                strikers.push(id);
            }
            sum += soldier.at;
            farthest = farthest.max(soldier.at.distance_squared(own.centre));
        }
        let own = &mut self.formations[index];
        (own.centre, own.radius) = (sum / own.strength(), farthest.sqrt());
    }

    /// The way that a soldier wants to look, at any length.
    #[inline]
    fn look(&self, soldier: &Soldier, own: &Formation, aim: Vec2) -> Vec2 {
        let walking = soldier.velocity.length_squared() > 0.8;
        match (soldier.duty(), soldier.mark) {
            _ if soldier.detouring && walking => soldier.velocity,
            (Duty::Close | Duty::Fight | Duty::Batter, _) => aim - soldier.at,
            (Duty::Rank, Mark::Soldier(id)) => self.soldiers[id as usize].at - soldier.at,
            _ if walking => soldier.velocity,
            _ if own.shape == Shape::Square && own.stance() != Stance::Attack => {
                aim - own.anchor + own.facing * 0.1
            }
            _ => own.facing,
        }
    }
}

/// One who cannot walk straight follows the field, but waits if it takes him ahead of his ranks.
fn way_round(field: &FlowField, soldier: &Soldier, own: &Formation, aim: Vec2) -> Vec2 {
    let Some((way, cost)) = field.sample(soldier.at.as_ivec2()) else { return aim - soldier.at };
    let ahead = field.cost(aim.as_ivec2()).is_some_and(|slot_cost| cost + 3.0 < slot_cost);
    if ahead && own.pace != Vec2::ZERO {
        Vec2::ZERO
    } else if way == Vec2::ZERO {
        aim - soldier.at
    } else {
        way
    }
}
