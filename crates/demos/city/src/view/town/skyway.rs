//! Extrudes a road or a railway along the track's frames.

use ai::spline::{Frame, Frames};
use glam::{Mat3, Quat, Vec2, Vec3, vec2};
use stage::paint::Colour;
use stage::space::{Instance, Mesh};

use super::kit::Kit;
use crate::rules::route::Route;
use crate::view::palette::*;

/// A cross-section, clockwise. Each point has the colour of the face that starts at it.
type Profile = [([f32; 2], Colour)];

const ROAD: &Profile = &[
    ([-3.5, 0.6], CREAM),
    ([-3.1, 0.6], CREAM),
    ([-3.1, 0.0], SLATE),
    ([3.1, 0.0], CREAM),
    ([3.1, 0.6], CREAM),
    ([3.5, 0.6], CORAL),
    ([3.5, -0.4], STONE),
    ([1.2, -1.3], STONE),
    ([-1.2, -1.3], STONE),
    ([-3.5, -0.4], CORAL),
];
const RAILWAY: &Profile = &[
    ([-2.4, -0.3], STONE),
    ([-1.1, -0.3], NAVY),
    ([-0.95, 0.1], NAVY),
    ([-0.75, -0.3], STONE),
    ([0.75, -0.3], NAVY),
    ([0.95, 0.1], NAVY),
    ([1.1, -0.3], STONE),
    ([2.4, -0.3], TEAL),
    ([2.4, -1.1], STONE),
    ([0.0, -1.7], STONE),
    ([-2.4, -1.1], TEAL),
];
/// Metres from one dash or sleeper to the next, and the most that there may be.
const MARKS: [f32; 2] = [2.2, 1500.0];

/// How far from the middle of the deck its lamps stand.
pub fn verge(route: &Route) -> f32 {
    if route.track.rail { 2.2 } else { 3.3 }
}

pub fn deck(mesh: &mut Mesh, route: &Route) {
    let rail = route.track.rail;
    extrude(mesh, &route.path, if rail { RAILWAY } else { ROAD });
    let frames = route.path.frames();
    for end in [frames[0], frames[frames.len() - 1]].iter().filter(|_| !route.track.closed) {
        buffer(mesh, end, verge(route));
    }
    let (half, lift, colour) =
        if rail { (vec2(0.3, 1.5), -0.22, WOOD) } else { (vec2(0.9, 0.12), 0.06, GOLD) };
    let count = (route.length() / MARKS[0]).min(MARKS[1]) as usize / if rail { 1 } else { 2 };
    for mark in 0..count {
        let middle = (mark as f32 + 0.5) / count as f32 * route.length();
        mesh.surface([1, 1], |along, across| {
            let corner = (vec2(along as f32, across as f32) * 2.0 - 1.0) * half;
            let frame = route.path.at(middle + corner.x);
            (frame.across(vec2(corner.y, lift)), frame.up.extend(0.0), colour)
        });
    }
}

/// A striped barrier across the end of an open track.
fn buffer(mesh: &mut Mesh, end: &Frame, half: f32) {
    let along = |stripe: u8| end.across(vec2(half * (f32::from(stripe) / 2.5 - 1.0), 1.7));
    for stripe in 0..5 {
        mesh.strut(along(stripe), along(stripe + 1), 0.8, [RED, CREAM][usize::from(stripe % 2)]);
    }
    for side in [-half, half] {
        mesh.strut(end.across(vec2(side, -0.4)), end.across(vec2(side, 3.0)), 0.4, NAVY);
    }
}

/// Stands a copy of the profile in every frame, and joins each edge to the next copy's.
fn extrude(mesh: &mut Mesh, path: &Frames, profile: &Profile) {
    let frames = path.frames();
    for (index, &(start, colour)) in profile.iter().enumerate() {
        let edge = [start, profile[(index + 1) % profile.len()].0].map(Vec2::from);
        let out = (edge[1] - edge[0]).perp().normalize();
        mesh.surface([frames.len() - 1, 1], |along, end| {
            let frame = &frames[along];
            (frame.across(edge[end]), (frame.across(out) - frame.at).extend(0.0), colour)
        });
    }
    for end in [frames[0], frames[frames.len() - 1]] {
        let outline = profile.iter().filter(|point| point.0[1] <= 0.0);
        let cap: Vec<Vec3> = outline.map(|point| end.across(point.0.into())).collect();
        mesh.sheet(&cap, STONE);
    }
}

/// A copy of a mesh that stands in a frame.
pub fn riding(frame: &Frame) -> Instance {
    let turn = Quat::from_mat3(&Mat3::from_cols(frame.forward, frame.side(), frame.up));
    Instance { turn, ..Instance::at(frame.at) }
}
