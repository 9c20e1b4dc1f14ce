//! The camera. It always looks north, so the controls never change their meaning, and it backs away
//! until everyone in the fight is in view.

use glam::{Vec2, Vec3};
use playback::Tick;
use stage::camera::Viewport;
use stage::motion::turn;
use stage::space::{Lens, Orbit};

use crate::rules::Crossing;
use crate::rules::enemy::{Enemy, Kind};
use crate::rules::terrain::PLAZA;

/// How far it looks down, in turns: on the bridge, in a fight, in the `retreat` scene, and over
/// the Provost, who is tall enough to hide the rest.
const PITCHES: [f32; 4] = [0.026, 0.098, 0.16, 0.128];
/// A picture narrower than this, in CSS pixels, shows the gunner's circle and not the whole plaza.
const NARROW: f32 = 620.0;
/// The least and greatest distance, in metres.
const RANGE: [f32; 2] = [15.5, 60.0];
/// The room that is kept round each body.
const MARGIN: f32 = 1.7;
/// The share of the way to where it should be that it goes in a second, were it not easing.
const EAGERNESS: f32 = 4.0;
/// A gap of more ticks than this is a jump, which it cuts to.
const JUMP: Tick = 40;

#[derive(Default)]
pub struct Follow {
    viewport: Viewport,
    orbit: Option<Orbit>,
    seen: Tick,
}

impl Follow {
    pub fn lens(&self, game: &Crossing, shake: Vec3) -> Lens {
        let orbit = self.orbit.unwrap_or_else(|| self.ideal(game));
        Orbit { focus: orbit.focus + shake, ..orbit }.lens(self.viewport)
    }

    /// Cuts to where it should be if the canvas has changed or the game has jumped.
    pub fn fit(&mut self, viewport: Viewport, game: &Crossing) {
        let resized = std::mem::replace(&mut self.viewport, viewport) != viewport;
        let jumped = std::mem::replace(&mut self.seen, game.clock).abs_diff(game.clock) > JUMP;
        self.orbit.take_if(|_| resized || jumped);
    }

    /// Returns whether it moved.
    pub fn animate(&mut self, game: &Crossing, seconds: f32) -> bool {
        let (ideal, was) = (self.ideal(game), self.orbit);
        let near = |orbit: &Orbit| orbit.focus.distance(ideal.focus) < 2.0 * PLAZA;
        let mut orbit = was.filter(near).unwrap_or(ideal);
        let gap = orbit.focus.distance(ideal.focus) + (orbit.distance - ideal.distance).abs();
        if gap + (orbit.pitch - ideal.pitch).abs() * 50.0 > 0.03 {
            let share = 1.0 - 1.0 / (1.0 + EAGERNESS * seconds);
            let closing = (orbit.distance - ideal.distance).max(0.0);
            orbit.approach(&ideal, share);
            // It comes back in far more slowly than it backs away, so that it does not pump.
            orbit.distance += closing * share * 0.7;
        }
        self.orbit = Some(orbit);
        self.orbit != was
    }

    fn ideal(&self, game: &Crossing) -> Orbit {
        let (hero, fighting) = (game.hero.body.at, game.terrain.closed.is_some());
        let mut points = vec![hero];
        let pitch = if let Some(yard) = &game.yard {
            let ways = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y];
            if self.viewport.clear.size().x < NARROW {
                // The margin is more than the rays' numbers need, so the circle reaches into it.
                points = ways.map(|way| hero + way * (game.sliders.radius - 0.9)).into();
                points.extend((1..6).map(|piece| yard.layout.place(piece)));
            } else {
                points = ways.map(|way| way * (PLAZA - MARGIN - 0.5)).into();
            }
            PITCHES[2]
        } else if fighting {
            // A tall figure's head is seen where the ground behind it would be.
            let extent = |it: &Enemy| {
                [0.0, it.body.radius * it.body.radius * 4.5].map(|back| it.body.at - Vec2::Y * back)
            };
            points.extend(game.enemies.iter().flat_map(extent));
            PITCHES[if game.enemies.iter().any(|it| it.kind == Kind::Provost) { 3 } else { 1 }]
        } else {
            points.push(hero - Vec2::Y * 2.0);
            PITCHES[0]
        };
        let (low, high) = points
            .iter()
            .fold((points[0], points[0]), |(low, high), &at| (low.min(at), high.max(at)));
        let middle = low.midpoint(high).lerp(hero, if game.yard.is_some() { 0.0 } else { 0.2 });
        let height = if pitch == PITCHES[0] { 2.9 } else { 0.9 };
        let orbit =
            Orbit { focus: middle.extend(height), yaw: 0.0, pitch, distance: 1.0, range: RANGE };

        let half = self.viewport.clear.size().max(Vec2::ONE) / 2.0;
        let (zoom, tilt) = (orbit.lens(self.viewport).focal / half, turn(pitch));
        let needs = |point: &Vec2| {
            let offset = *point - middle;
            ((offset.abs() * Vec2::new(1.0, tilt.y) + MARGIN) * zoom).max_element()
                + offset.y * tilt.x
        };
        Orbit { distance: points.iter().map(needs).fold(RANGE[0], f32::max).min(RANGE[1]), ..orbit }
    }
}
