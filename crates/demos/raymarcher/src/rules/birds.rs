//! The flock, which keeps the camera company and comes when it is called.

use std::f32::consts::TAU;

use ai::flock::{Bird, Clearance, Manners, Urges};
use glam::{Vec2, Vec3, vec3};
use playback::{Params, Rng};

use super::tuning::WARINESS;
use super::{Lab, SECONDS};
use crate::field::Probe;

/// How many there are.
pub const COUNT: usize = 32;
/// How far ahead of the camera they like to be, in metres.
const LEAD: f32 = 15.0;
/// One that is left this far from both its goal and the camera is brought back, from behind the camera.
const STRAYED: f32 = 30.0;
/// Ticks for the goal to go once round what it circles.
const LAP: u32 = 420;

impl Lab {
    fn manners(&self, params: &Params) -> Manners {
        let speed = if self.world().is_some() { 10.0 } else { 4.5 };
        Manners { speed, wariness: params.get(&WARINESS) * speed / 10.0, ..Manners::default() }
    }

    /// Where the flock is making for.
    pub fn goal(&self) -> Vec3 {
        let round = Vec2::from_angle((self.tick % LAP) as f32 / LAP as f32 * TAU);
        let (centre, radius) = match (self.world(), self.mark) {
            (None, _) => (vec3(0.0, 0.0, 4.2), 4.5),
            (_, Some(mark)) => (mark.at + mark.away * 3.0, 2.5),
            _ => (self.pilot.position + self.pilot.axes()[0] * LEAD + Vec3::Z, 3.0),
        };
        centre + round.extend(0.4 * round.x * round.y) * radius
    }

    /// What a bird senses and wants. The X-ray calls this too, so its arrows are the real ones.
    pub fn mind(
        &self,
        bird: &Bird,
        params: &Params,
        probe: &mut Probe,
    ) -> (Option<Clearance>, Urges) {
        let manners = self.manners(params);
        let range = manners.wariness.max(2.0 * manners.radius);
        let near = Clearance::within(range, bird.position, &mut |at| probe.roughly(at, range));
        (near, bird.urges(&self.birds, self.goal(), near, &manners))
    }

    pub(super) fn fly_birds(&mut self, params: &Params, probe: &mut Probe) {
        let (manners, goal) = (self.manners(params), self.goal());
        for index in 0..self.birds.len() {
            let mut bird = self.birds[index];
            let (near, urges) = self.mind(&bird, params, probe);
            bird.advance(urges.total(), near, &manners, SECONDS);
            if bird.position.distance(goal).min(bird.position.distance(self.pilot.position))
                > STRAYED
            {
                let behind = self.pilot.position - self.pilot.axes()[0] * 4.0;
                bird = hatch(behind, &mut self.rng, probe).unwrap_or(bird);
            }
            self.birds[index] = bird;
        }
    }
}

/// A bird at a random place near a point, if that place is in the open.
pub(super) fn hatch(near: Vec3, rng: &mut Rng, probe: &mut Probe) -> Option<Bird> {
    let position = near + Vec3::from([(); 3].map(|()| rng.between(-3.0, 3.0)));
    (probe.distance(position) > 0.5).then_some(Bird { position, velocity: Vec3::X })
}
