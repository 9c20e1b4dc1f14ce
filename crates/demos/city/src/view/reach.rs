//! How far a pointer may take a control point: over the harbour, and short of folding the deck.

use glam::{Vec2, Vec3, vec2};

use crate::rules::route::{Framing, Route};
use crate::rules::track::{Edit, Track};

/// The opposite corners of the harbour. Its north side is the waterfront.
pub const HARBOUR: [Vec2; 2] = [vec2(-110.0, -46.0), vec2(130.0, 150.0)];
/// The least metres between two control points, and the least radius of a bend.
pub const SPACING: f32 = 12.0;
pub const RADIUS: f32 = 3.0;
/// A move that goes too far is tried again this many times, each a little shorter.
const TRIES: u8 = 8;

/// Draws a place back towards the `eye` until it is over the harbour, which is stretched to take in
/// a point that is already outside it.
pub fn over_the_harbour(eye: Vec3, place: Vec3, already: Vec3) -> Vec3 {
    let (min, max) = (HARBOUR[0].min(already.truncate()), HARBOUR[1].max(already.truncate()));
    let (from, way) = (eye.truncate(), (place - eye).truncate());
    let leaves = ((min - from) / way).max((max - from) / way).min_element();
    (from + way * if leaves > 0.0 { leaves.min(1.0) } else { 1.0 }).clamp(min, max).extend(place.z)
}

/// The radius of the tightest bend.
pub fn tightest(track: &Track) -> f32 {
    let route = Route::new(track, Framing::NoRoll);
    let radii = route.path.frames().windows(2).map(|pair| {
        pair[0].at.distance(pair[1].at) / pair[0].forward.distance(pair[1].forward).max(1e-6)
    });
    radii.fold(f32::MAX, f32::min)
}

/// Moves a point as far towards a place as leaves room. A cramped track may be made no worse.
pub fn towards(track: &Track, index: u8, to: Vec3) -> Option<Edit> {
    let room = |track: &Track| {
        let mut others = track.points();
        let point = others.swap_remove(index.into());
        let gap = others.iter().map(|other| other.distance(point)).fold(SPACING, f32::min);
        vec2(gap, tightest(track).min(RADIUS))
    };
    let (from, before) = (track.points()[usize::from(index)], room(track));
    // Every move shifts the frames a little, and with them the measure of a bend elsewhere.
    let least = if before.y < RADIUS * 0.9 { before * vec2(1.0, 0.5) } else { before };
    let step = |back: u8| Edit::Move(index, to.lerp(from, f32::from(back) / f32::from(TRIES)));
    (0..TRIES).map(step).find(|&edit| {
        let mut moved = track.clone();
        moved.apply(edit);
        room(&moved).cmpge(least).all()
    })
}
