//! What the X-ray has been pointed at.

use glam::{Vec2, Vec3, vec3};
use playback::Tick;
use stage::Frame;
use stage::space::Lens;

use super::peek::Peek;
use super::terms;
use super::town::Town;
use crate::rules::City;
use crate::rules::boats::FLEET;
use crate::rules::tuning::{DEPTH, Topic};

/// A click this many CSS pixels from a boat or a burst picks it.
const REACH: f32 = 60.0;
/// The ray that is followed until another is picked. It enters the hotel's corner room.
const FIRST_RAY: [Vec3; 2] = [vec3(27.5, -52.0, 21.5), vec3(-2.9, -7.8, -2.6)];

#[derive(Debug, Default)]
pub struct Subject {
    /// The start and direction of a ray into a building.
    pub ray: Option<[Vec3; 2]>,
    /// The index of a boat, and the tick of a rocket's launch.
    pub boat: usize,
    pub rocket: Tick,
}

impl Subject {
    /// Takes whatever of the technique on show is at a point of the screen. Says whether anything was.
    pub fn pick(&mut self, city: &City, town: &Town, lens: &Lens, at: Vec2) -> bool {
        let near = |place| lens.project(place).is_some_and(|seen| seen.0.distance(at) < REACH);
        let picked = match terms::topic(city) {
            Topic::Ocean => {
                let mut places = FLEET.iter().map(|boat| boat.course(city.seconds()).0.extend(1.0));
                places.position(near).map(|boat| self.boat = boat)
            }
            Topic::Fireworks => {
                let rocket = city.rockets.iter().find(|rocket| near(rocket.burst));
                rocket.map(|rocket| self.rocket = rocket.launched)
            }
            Topic::Spline => None,
            Topic::Harbour | Topic::Rooms | Topic::Toon => {
                let wall = Peek::new(town, lens.eye, lens.ray(at), 1.0);
                wall.map(|_| self.ray = Some([lens.eye, lens.ray(at)]))
            }
        };
        picked.is_some()
    }

    /// The room that the ray enters.
    pub fn peek(&self, town: &Town, frame: &Frame<City>) -> Option<Peek> {
        let [eye, ray] = self.ray.unwrap_or(FIRST_RAY);
        Peek::new(town, eye, ray, frame.params.get(&DEPTH) / 100.0)
    }
}
