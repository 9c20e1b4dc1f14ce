//! The camera: the tour's, which follows from the rules and so rewinds, and the visitor's own.

use std::cell::Cell;
use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2, vec3};
use stage::camera::Viewport;
use stage::motion::{turn, wave};
use stage::space::{Lens, Orbit};

use super::town::Town;
use crate::rules::coast::{self, smooth};
use crate::rules::sights::{FLIGHT, SIGHTS, opening};
use crate::rules::tuning::Topic;
use crate::rules::{City, TICK};

/// The focal length as a multiple of the mean of the clear area's sides.
const FOCAL: f32 = 0.98;
/// From a little upwards to nearly straight down, in turns.
const PITCHES: [f32; 2] = [-0.03, 0.23];
const DISTANCES: [f32; 2] = [9.0, 420.0];
/// The corners of the space that it may look at.
const FOCI: [Vec3; 2] = [vec3(-260.0, -260.0, 2.0), vec3(260.0, 260.0, 130.0)];
/// Dragging this many CSS pixels goes once round.
const PIXELS_A_TURN: f32 = 2200.0;
/// How far it stays above the ground, a roof or the sea.
const CLEARANCE: f32 = 6.0;
/// The tour sways this many turns each way, in this many seconds.
const SWAY: [f32; 2] = [0.022, 19.0];
/// In mid-flight the tour stands back by this many metres.
const STAND_BACK: f32 = 45.0;
/// The nearest and farthest depths, as `Lens::to_clip` cuts them at this distance.
const DEPTH_DISTANCE: f32 = 30.0;
pub const DEPTHS: Vec2 = vec2(1.5, 1200.0);

/// What a tall screen looks at instead, and from where: across the lighthouse to the wheel and the
/// towers, and down the length of the track.
const PORTRAITS: [(Topic, Vec3, [f32; 3]); 2] = [
    (Topic::Harbour, vec3(-22.0, 10.0, 24.0), [-0.085, 0.03, 225.0]),
    (Topic::Spline, vec3(6.0, 7.0, 10.0), [0.25, 0.165, 135.0]),
];
/// A ride looks this far above its vehicle, down by this many turns, from this many metres.
/// The first is for a car, and the second sees over a train.
const CHASE: [[f32; 3]; 2] = [[2.4, 0.02, 13.0], [5.5, 0.04, 15.0]];

#[derive(Debug)]
pub struct Rig {
    pub viewport: Viewport,
    /// Whether it is behind the first car or train.
    pub riding: bool,
    /// The share of a lap that the traffic covers in a tick, as last drawn.
    pub pace: Cell<f32>,
    own: Orbit,
    /// Whether it is making for the tour's view, and the share of the way that it has come.
    following: bool,
    share: f32,
}

impl Default for Rig {
    fn default() -> Self {
        Self {
            viewport: Viewport::default(),
            riding: false,
            pace: Cell::default(),
            own: sight(0, 0.0),
            following: true,
            share: 1.0,
        }
    }
}

/// The view of a sight, on a screen that is from wide (0) to `tall` (1).
fn sight(index: u8, tall: f32) -> Orbit {
    let sight = SIGHTS[usize::from(index)];
    let orbit = |focus, [yaw, pitch, distance]: [f32; 3]| Orbit {
        focus,
        yaw,
        pitch,
        distance,
        range: DISTANCES,
    };
    let mut wide = orbit(sight.focus, sight.view);
    if let Some(&(_, focus, view)) = PORTRAITS.iter().find(|portrait| opening(portrait.0) == index)
    {
        wide.approach(&orbit(focus, view), tall);
    }
    wide
}

/// The view from behind the first vehicle. It stays level, as the sea's reflection needs.
fn chase(city: &City, lap: f32) -> Orbit {
    let ([lift, pitch, distance], vehicle) =
        (CHASE[usize::from(city.track.rail)], city.route.traffic(lap - lap.floor())[0]);
    let level = vehicle.forward.truncate();
    let [yaw, climb] =
        [level.perp(), vec2(level.length(), vehicle.forward.z)].map(|way| way.to_angle() / TAU);
    Orbit {
        focus: vehicle.at + Vec3::Z * lift,
        yaw,
        pitch: pitch - climb,
        distance,
        range: DISTANCES,
    }
}

/// The tour's view at a tick, which may lie between two.
fn tour(city: &City, tick: f32, tall: f32) -> Orbit {
    let journey = city.journey;
    let flown = smooth((tick - journey.since as f32) / FLIGHT as f32);
    let mut orbit = sight(journey.from, tall);
    orbit.approach(&sight(journey.to, tall), flown);
    if journey.from != journey.to {
        orbit.distance += STAND_BACK * 4.0 * flown * (1.0 - flown);
    }
    // A moving camera would move the spline tool's handles from under the pointer.
    if city.topic != Topic::Spline {
        orbit.yaw += SWAY[0] * wave(tick * TICK / SWAY[1]);
    }
    orbit
}

impl Rig {
    fn orbit(&self, city: &City, blend: f32) -> Orbit {
        if self.riding {
            return chase(city, city.lap + self.pace.get() * (blend - 1.0));
        }
        let clear = self.viewport.clear.size().max(Vec2::ONE);
        let (mut orbit, tall) = (self.own, smooth((clear.y / clear.x - 0.75) / 0.35));
        orbit.approach(&tour(city, city.tick as f32 - 1.0 + blend, tall), smooth(self.share));
        orbit
    }

    /// The camera a share `blend` of the way from the last tick to this one.
    pub fn lens(&self, city: &City, town: &Town, blend: f32) -> (Lens, Orbit) {
        let (orbit, clear) = (self.orbit(city, blend), self.viewport.clear.size().max(Vec2::ONE));
        let mut lens = orbit.lens(self.viewport);
        let under = lens.eye.truncate();
        let floor = coast::ground(under).max(0.0).max(town.roof_over(under)) + CLEARANCE;
        lens.eye.z = lens.eye.z.max(floor);
        (lens.focal, lens.distance) = (FOCAL * clear.element_sum() / 2.0, DEPTH_DISTANCE);
        (lens, orbit)
    }

    /// Makes for the tour's view.
    pub fn follow(&mut self) {
        self.following = true;
    }

    /// Goes straight there.
    pub fn cut(&mut self) {
        (self.following, self.share, self.riding) = (true, 1.0, false);
    }

    /// Gets behind the first vehicle, or makes for the tour's view again.
    pub fn ride(&mut self, city: &City, riding: bool) {
        self.hold(city);
        (self.riding, self.following) = (riding, true);
    }

    /// Stays where it is, for the visitor to move.
    pub fn hold(&mut self, city: &City) -> &mut Orbit {
        (self.own, self.following, self.share) = (self.orbit(city, 1.0), false, 0.0);
        self.riding = false;
        &mut self.own
    }

    /// Lets real time pass, and says whether that moved it.
    pub fn glide(&mut self, seconds: f32) -> bool {
        let moving = self.following && self.share < 1.0;
        self.share = if moving { (self.share + seconds / 1.5).min(1.0) } else { self.share };
        moving
    }

    /// Circles the focus by a drag of some CSS pixels.
    pub fn circle(&mut self, city: &City, drag: Vec2) {
        let orbit = self.hold(city);
        orbit.yaw += drag.x / PIXELS_A_TURN;
        orbit.pitch = (orbit.pitch + drag.y / PIXELS_A_TURN).clamp(PITCHES[0], PITCHES[1]);
    }

    /// Slides across the screen by a drag.
    pub fn slide(&mut self, city: &City, drag: Vec2) {
        let focal = FOCAL * self.viewport.clear.size().max(Vec2::ONE).element_sum() / 2.0;
        let orbit = self.hold(city);
        let (right, tilt) = (turn(orbit.yaw), turn(orbit.pitch));
        let down = (right.perp() * tilt.y).extend(-tilt.x);
        let moved = (right.extend(0.0) * drag.x + down * drag.y) * orbit.distance / focal;
        orbit.focus = (orbit.focus - moved).clamp(FOCI[0], FOCI[1]);
    }

    pub fn zoom(&mut self, city: &City, factor: f32) {
        let orbit = self.hold(city);
        orbit.distance =
            (orbit.distance / factor.clamp(0.5, 2.0)).clamp(DISTANCES[0], DISTANCES[1]);
    }
}
