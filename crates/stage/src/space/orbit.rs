//! A camera that circles a point, and the gestures that move it.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::Lens;
use crate::camera::Viewport;
use crate::motion::turn;

/// The focal length as a multiple of the mean of the clear area's sides.
const FOCAL: f32 = 1.25;
/// From just above the horizon to just short of straight down, in turns.
const PITCHES: [f32; 2] = [0.05, 0.24];
/// Dragging this many CSS pixels goes once round.
const PIXELS_A_TURN: f32 = 1400.0;

/// Where a camera looks, and from where. Each move keeps the ground under the pointer in place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    /// What it looks at.
    pub focus: Vec3,
    /// Which way it looks, in turns clockwise from north.
    pub yaw: f32,
    /// How far it looks down, in turns.
    pub pitch: f32,
    /// How far it is from the focus.
    pub distance: f32,
    /// The least and the greatest distance.
    pub range: [f32; 2],
}

impl Orbit {
    /// The camera on a canvas, with the focus in the middle of its clear part.
    pub fn lens(&self, viewport: Viewport) -> Lens {
        let (right, tilt) = (turn(self.yaw), turn(self.pitch));
        let ahead = -right.perp();
        let forward = (ahead * tilt.x).extend(-tilt.y);
        Lens {
            eye: self.focus - forward * self.distance,
            right: right.extend(0.0),
            down: (-ahead * tilt.y).extend(-tilt.x),
            forward,
            focal: FOCAL * viewport.clear.size().max(Vec2::ONE).element_sum() / 2.0,
            distance: self.distance,
            centre: viewport.clear.centre(),
            size: viewport.size.max(Vec2::ONE),
        }
    }

    /// Drags the ground from one point of the screen to another.
    pub fn pan(&mut self, viewport: Viewport, from: Vec2, to: Vec2) {
        self.hold(viewport, self.lens(viewport).ground(from), to);
    }

    /// Magnifies about a point of the screen, as far as the range allows.
    pub fn zoom(&mut self, viewport: Viewport, at: Vec2, factor: f32) {
        let ground = self.lens(viewport).ground(at);
        self.distance = (self.distance / factor).clamp(self.range[0], self.range[1]);
        self.hold(viewport, ground, at);
    }

    /// Circles the focus by a drag of some CSS pixels.
    pub fn circle(&mut self, drag: Vec2) {
        self.yaw += drag.x / PIXELS_A_TURN;
        self.pitch = (self.pitch + drag.y / PIXELS_A_TURN).clamp(PITCHES[0], PITCHES[1]);
    }

    /// Pans, zooms and turns with two fingers.
    pub fn pinch(&mut self, viewport: Viewport, from: [Vec2; 2], to: [Vec2; 2]) {
        let [(was_at, was), (at, span)] = [from, to].map(|[a, b]| (a.midpoint(b), b - a));
        let ground = self.lens(viewport).ground(was_at);
        if was.length().min(span.length()) >= 1.0 {
            // A move is a small angle, which is as good as its sine.
            self.yaw -= was.normalize().perp_dot(span.normalize()) / TAU;
            self.zoom(viewport, at, span.length() / was.length());
        }
        self.hold(viewport, ground, at);
    }

    /// Goes a `share` of the way to another orbit.
    pub fn approach(&mut self, goal: &Self, share: f32) {
        let round = goal.yaw - self.yaw;
        self.focus = self.focus.lerp(goal.focus, share);
        self.yaw += (round - round.round()) * share;
        self.pitch += (goal.pitch - self.pitch) * share;
        self.distance += (goal.distance - self.distance) * share;
    }

    fn hold(&mut self, viewport: Viewport, ground: Vec2, under: Vec2) {
        self.focus += (ground - self.lens(viewport).ground(under)).extend(0.0);
    }
}
