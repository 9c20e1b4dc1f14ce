//! The hawk: one agent on its own, steered by the same functions as the flock.

use ai::steering::{Behaviour, Body, Forces, pursue};
use glam::Vec2;
use serde::Serialize;

use super::agent::Agent;
use super::tuning::{CHASE_TICKS, HAWK_SPEED, TICK};

/// The weight of pursuit, which sets how tightly it turns.
const AGILITY: f32 = 1.6;
const LOOKAHEAD_SECONDS: f32 = 1.0;

/// It flies over walls, and never catches anything.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Hawk {
    /// Where it is.
    pub position: Vec2,
    /// In metres a second.
    pub velocity: Vec2,
}

impl Hawk {
    /// Pursues each bird in turn.
    pub(super) fn step(&mut self, birds: &[Agent], tick: u32) {
        let id = tick / CHASE_TICKS % birds.len().max(1) as u32;
        let Some(quarry) = birds.iter().find(|bird| bird.id == id) else { return };
        let mut body = Body::new(self.position, self.velocity, HAWK_SPEED);
        let mut forces = Forces::default();
        forces.add(Behaviour::Pursue, AGILITY, pursue(&body, &quarry.body(), LOOKAHEAD_SECONDS));
        body.advance(forces.total(), TICK);
        (self.position, self.velocity) = (body.position.into(), body.velocity.into());
    }
}
