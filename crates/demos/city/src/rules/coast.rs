//! The shape of the land, in metres. The bay opens to the south, which is +y, and z is up.

use glam::{Vec2, Vec3, vec2, vec3};

/// The height of every quay above the sea.
pub const QUAY_TOP: f32 = 3.0;
/// The opposite corners of each stone quay: the Exchange, the docks and the fair's pier.
pub const QUAYS: [[Vec2; 2]; 3] = [
    [vec2(-78.0, -172.0), vec2(98.0, -50.0)],
    [vec2(98.0, -150.0), vec2(178.0, 36.0)],
    [vec2(-104.0, 24.0), vec2(-52.0, 50.0)],
];
/// The rock that the lighthouse stands on.
pub const SKERRY: Vec2 = vec2(62.0, 98.0);

/// Natural land is everywhere within a radius of one of these lines.
const SHORES: [(Vec2, Vec2, f32); 5] = [
    (vec2(-142.0, -130.0), vec2(-140.0, -8.0), 62.0),
    (vec2(-134.0, 30.0), vec2(-112.0, 76.0), 25.0),
    (vec2(-190.0, -238.0), vec2(210.0, -238.0), 96.0),
    (SKERRY, vec2(69.0, 101.0), 12.0),
    (vec2(-205.0, -150.0), vec2(-190.0, -90.0), 48.0),
];
/// Each hill's summit, and its radius.
const HILLS: [(Vec3, f32); 6] = [
    (vec3(-150.0, -78.0, 27.0), 92.0),
    (vec3(-150.0, -245.0, 74.0), 115.0),
    (vec3(-10.0, -268.0, 58.0), 100.0),
    (vec3(105.0, -262.0, 82.0), 96.0),
    (vec3(215.0, -240.0, 46.0), 90.0),
    (vec3(65.0, 99.0, 17.0), 22.0),
];
/// The slope of a beach, and the height at which it ends.
const BEACH: [f32; 2] = [0.16, 2.6];
/// This far out, the sea bed falls away by this much more slope.
const SHELF: [f32; 2] = [13.0, 0.3];
/// Waves have their full height this far out, and this share of it at the shore.
const OPEN_WATER: f32 = 36.0;
const LEAST_SWELL: f32 = 0.22;
/// North of here, the arms of the bay shelter it.
const BAY_MOUTH: f32 = 120.0;

/// From 0 to 1 with no corner at either end. `t` is clamped.
pub fn smooth(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// The distance out from natural land, which is negative on it.
fn off_beach(at: Vec2) -> f32 {
    let gap = |&(from, to, radius): &(Vec2, Vec2, f32)| {
        let share = ((at - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
        at.distance(from.lerp(to, share)) - radius
    };
    SHORES.iter().map(gap).fold(f32::MAX, f32::min)
}

/// The distance out from the nearest quay, which is negative on one.
pub fn off_quay(at: Vec2) -> f32 {
    let gap = |&[min, max]: &[Vec2; 2]| {
        let outside = (min - at).max(at - max);
        outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0)
    };
    QUAYS.iter().map(gap).fold(f32::MAX, f32::min)
}

/// The distance out from any land.
pub fn offshore(at: Vec2) -> f32 {
    off_beach(at).min(off_quay(at))
}

/// The height of the natural ground, or of the sea bed.
pub fn terrain(at: Vec2) -> f32 {
    let inland = -off_beach(at);
    let rise = |&(summit, radius): &(Vec3, f32)| {
        let off = at - summit.truncate();
        // Spurs and gullies run down from the summit.
        let way = off.normalize_or(Vec2::X);
        let spurs = 1.0 + 0.13 * way.rotate(way).rotate(way).rotate(way).rotate(way).x;
        summit.z * smooth(1.0 - off.length() * spurs / radius)
    };
    let room = smooth(inland / 26.0) * smooth(off_quay(at) / 24.0);
    let shelf = (-inland - SHELF[0]).max(0.0) * SHELF[1];
    (inland * BEACH[0]).min(BEACH[1]) - shelf + HILLS.iter().map(rise).sum::<f32>() * room
}

/// The height of whatever there is to stand on: a quay, the ground or the sea bed.
pub fn ground(at: Vec2) -> f32 {
    if off_quay(at) <= 0.0 { QUAY_TOP } else { terrain(at) }
}

/// The share of the open sea's swell that reaches a place.
pub fn exposure(at: Vec2) -> f32 {
    let in_the_bay = smooth((BAY_MOUTH - at.y) / 70.0) * smooth((190.0 - at.x.abs()) / 60.0);
    LEAST_SWELL
        + (1.0 - LEAST_SWELL) * smooth(offshore(at) / OPEN_WATER) * (1.0 - 0.85 * in_the_bay)
}
