//! The behaviours that need no neighbours. Each gives the change of velocity that it wants.

use glam::Vec2;

use super::vector::TINY;
use super::{Body, Lanes, Vector};

/// Go at full speed along `heading`, which may have any length; stop if it has none. With a
/// heading from a [flow field](crate::flow), this is field following.
#[inline(always)]
pub fn head<L: Lanes>(body: &Body<L>, heading: Vector<L>) -> Vector<L> {
    heading.resized(body.speed) - body.velocity
}

/// Go at full speed towards `target`.
#[inline(always)]
pub fn seek<L: Lanes>(body: &Body<L>, target: Vector<L>) -> Vector<L> {
    head(body, target - body.position)
}

/// Run from `threat`: hardest when it is close, and not at all beyond `range`.
#[inline(always)]
pub fn flee<L: Lanes>(body: &Body<L>, threat: Vector<L>, range: f32) -> Vector<L> {
    let away = body.position - threat;
    head(body, away) * (L::from(1.0) - away.length() / range.into()).at_least(0.0.into())
}

/// Go to `target` and stop there, slowing from `range` away. It does not overshoot if its weight
/// is at least four times the speed over the range.
#[inline(always)]
pub fn arrive<L: Lanes>(body: &Body<L>, target: Vector<L>, range: f32) -> Vector<L> {
    ((target - body.position) * (body.speed / range.into())).limited(body.speed) - body.velocity
}

/// Seek the place where `quarry` will be, looking at most `seconds` ahead.
#[inline(always)]
pub fn pursue<L: Lanes>(body: &Body<L>, quarry: &Body<L>, seconds: f32) -> Vector<L> {
    seek(body, anticipate(quarry, body.position, body.speed, seconds))
}

/// Where `other` will be once its distance `from` a point has been covered at `speed`, or after
/// `seconds` if that is sooner.
#[inline(always)]
pub fn anticipate<L: Lanes>(other: &Body<L>, from: Vector<L>, speed: L, seconds: f32) -> Vector<L> {
    let covering = (other.position - from).length() / (speed + TINY.into());
    other.position + other.velocity * covering.at_most(seconds.into())
}

/// Veer to one side by `turn`, from -1 to 1. A [`drift`] makes that a meander.
#[inline(always)]
pub fn wander<L: Lanes>(body: &Body<L>, turn: L) -> Vector<L> {
    body.velocity.perp() * turn
}

/// A number that sways unevenly between -1 and 1, about once for each unit of `phase`. Give each
/// agent its own offset and wandering needs no state. The phase must stay under a million.
#[inline(always)]
pub fn drift<L: Lanes>(phase: L) -> L {
    // A float this large has no fraction, so adding it and taking it away rounds.
    let whole = L::from(12_582_912.0);
    let zigzag = |phase: L| {
        let part = phase - ((phase + whole) - whole);
        part.at_least(L::from(0.0) - part) * 2.0.into() - 0.5.into()
    };
    zigzag(phase) + zigzag(phase * 0.37.into())
}

/// Travel along `path`, aiming `lead` further on than its nearest point. Within `width` of it, keep
/// parallel instead of closing in. To make a loop, end the path where it starts.
#[inline(always)]
pub fn follow_path<L: Lanes>(body: &Body<L>, path: &[Vec2], width: f32, lead: f32) -> Vector<L> {
    // Judging from a little ahead turns it on to the next leg before it reaches a corner.
    let ahead = body.position + body.velocity.resized(lead.into());
    let (mut nearest, mut heading) = (L::from(f32::MAX), Vector::default());
    for leg in path.windows(2).filter(|leg| leg[0] != leg[1]) {
        let length = leg[0].distance(leg[1]);
        let (start, along) = (Vector::from(leg[0]), Vector::from((leg[1] - leg[0]) / length));
        let travelled = (ahead - start).dot(along);
        let back = start + along * travelled.at_least(0.0.into()).at_most(length.into()) - ahead;
        // Past a corner both legs are as near, so the one that is finished must lose.
        let gap = back.length() + (travelled - length.into()).at_least(0.0.into());
        let wanted = along * lead.into() + back - back.limited(width.into());
        heading = wanted.or(gap.below(nearest), heading);
        nearest = nearest.at_most(gap);
    }
    head(body, heading)
}
