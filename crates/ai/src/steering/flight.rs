//! Behaviours for craft that fly with, at and away from each other.

use glam::Vec2;

use super::{Body, Lanes, Vector, anticipate, flee, seek};
use crate::spline::Spline;

/// Flee the place where `hunter` will be, looking at most `seconds` ahead.
#[inline(always)]
pub fn evade<L: Lanes>(body: &Body<L>, hunter: &Body<L>, seconds: f32, range: f32) -> Vector<L> {
    flee(body, anticipate(hunter, body.position, hunter.speed, seconds), range)
}

/// Keep a `station` that moves with a `leader`: match its velocity, and close the gap as
/// [`arrive`](super::arrive) would. The body must be faster than its leader to catch up.
#[inline(always)]
pub fn follow_leader<L: Lanes>(
    body: &Body<L>,
    leader: &Body<L>,
    station: Vector<L>,
    range: f32,
) -> Vector<L> {
    let closing = (station - body.position) * (body.speed / range.into());
    (leader.velocity + closing).limited(body.speed) - body.velocity
}

/// Seek the point of `path` that is `lead` beyond the body's [`progress`](Spline::progress).
pub fn follow_spline(body: &Body, path: &Spline, progress: f32, lead: f32) -> Vector {
    seek(body, path.at(progress + lead).into())
}

/// Where a shot fired from `gun` at `speed` meets a `quarry` that holds its course. There is no
/// such place if the quarry outruns the shot.
pub fn intercept(gun: Vec2, speed: f32, quarry: &Body) -> Option<Vec2> {
    let (position, velocity) = (Vec2::from(quarry.position), Vec2::from(quarry.velocity));
    let offset = position - gun;
    // The sooner root of |offset + velocity t| = speed t, in a form that holds at equal speeds.
    let (away, edge) = (offset.dot(velocity), speed * speed - velocity.length_squared());
    let closing = (away * away + edge * offset.length_squared()).sqrt() - away;
    (closing > 0.0).then(|| position + velocity * (offset.length_squared() / closing))
}
