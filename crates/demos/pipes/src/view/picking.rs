//! What a ray from the eye runs into.

use glam::{Vec2, Vec3};

use super::geometry::outward;
use super::hand::Hand;
use super::rig::Rig;
use crate::rules::board::{Mount, Place};
use crate::rules::{Dive, Phase};

/// To a ray, a piece is a ball at its middle and a smaller one along each arm.
const BODY: f32 = 0.27;
const ARM: f32 = 0.17;
const ARM_OUT: f32 = 0.35;
/// A ray that hits nothing takes the nearest middle within this, so a finger need not be exact.
const NEAR_MISS: f32 = 0.55;
/// A carried piece snaps to a socket within this many cells of the pointer.
const SNAP: f32 = 0.8;

/// The place under a point of the screen, on the board or in the tray.
pub fn pick(at: Vec2, dive: &Dive, rig: &Rig, hand: &Hand) -> Option<Place> {
    cast(at, NEAR_MISS, dive, rig, hand)
}

/// The same, but only if the point is right on the piece.
pub fn strike(at: Vec2, dive: &Dive, rig: &Rig, hand: &Hand) -> Option<Place> {
    cast(at, 0.0, dive, rig, hand)
}

fn cast(at: Vec2, near_miss: f32, dive: &Dive, rig: &Rig, hand: &Hand) -> Option<Place> {
    let (board, ray) = (&dive.board, rig.lens.ray(at).normalize());
    let miss = |point: Vec3| (point - rig.lens.eye).cross(ray).length();
    let score = |place: Place| {
        let (cell, (middle, size)) = (board.cells[place], rig.locate(board, place));
        let gap = miss(middle) / size;
        let on_arm = |face| miss(middle + outward(face) * ARM_OUT * size) < ARM * size;
        // A designer can also choose open water, in the layer that is on show.
        let is_blank = || dive.phase == Phase::Drafting && hand.depth(board, place, rig) == Some(0);
        let is_solid = || !cell.is_water() && !hand.veiled.contains(&place);
        if gap > 1.0 || !hand.shows(board, place) {
            None
        } else if is_solid() && (gap < BODY || cell.piece.faces().any(on_arm)) {
            Some((0, middle.distance(rig.lens.eye)))
        } else {
            (gap < near_miss && (!cell.is_water() || is_blank())).then_some((1, gap))
        }
    };
    best((0..rig.tray(board).end).filter_map(|place| Some((score(place)?, place))))
}

/// The socket that a piece carried to a point of the screen would drop into.
pub fn socket_near(at: Vec2, dive: &Dive, rig: &Rig, hand: &Hand) -> Option<Place> {
    let board = &dive.board;
    let sockets =
        (0..rig.tray(board).end).filter(|&place| board.cells[place].mount == Mount::Socket);
    best(sockets.filter(|&place| hand.shows(board, place)).filter_map(|place| {
        let (middle, width) = rig.on_screen(board, place);
        let gap = middle.distance(at) / width;
        (gap < SNAP).then_some(((0, gap), place))
    }))
}

fn best(scored: impl Iterator<Item = ((u8, f32), Place)>) -> Option<Place> {
    scored.reduce(|best, next| if next.0 < best.0 { next } else { best }).map(|best| best.1)
}
