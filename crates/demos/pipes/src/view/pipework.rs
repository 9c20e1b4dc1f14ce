//! The pieces, put together from their parts, and what pours out of them.

use glam::Vec3;
use stage::Frame;
use stage::motion::{turn, wave};

use super::geometry::{aim, centre, outward};
use super::hand::Hand;
use super::models::{Cast, Look, Model};
use super::palette::{BRASS, FLOW, GOOD, HULL, IRON, LAMP, PALE, SILVER, WELD};
use super::rig::Rig;
use crate::rules::board::{Cell, Mount, Place, Role};
use crate::rules::flow::FULL;
use crate::rules::piece::Face;
use crate::rules::{Dive, Phase};

/// A board with more pieces than this has no wires but the chosen piece's.
const MOST_WIRED: usize = 24;
const DROPS_A_LEAK: usize = 14;
/// More leaks than this are not drawn.
const MOST_LEAKS: usize = 60;

pub fn place(frame: &Frame<Dive>, rig: &Rig, hand: &Hand, cast: &mut Cast) {
    let (dive, board) = (frame.game, &frame.game.board);
    for (place, (&cell, sway)) in board.cells.iter().zip(&hand.sways).enumerate() {
        if cell.is_water() || sway.peeled > 0.98 {
            continue;
        }
        let (light, (at, size)) = (dive.flow.lights[place], rig.locate(board, place));
        // It shrinks in mid-turn, to clear its neighbours.
        let tucked = 1.0 - (sway.turn.xyz().length() * 0.5).min(0.1);
        let chosen = [(hand.selected, 0.55), (hand.hovered, 0.35)]
            .map(|(it, glow)| if it == Some(place) { glow } else { 0.0 });
        let look = Look {
            at: at + sway.shift,
            turn: sway.turn,
            size: size * tucked * (1.0 + sway.swell) * (1.0 - sway.peeled),
            charge: f32::from(light.charge) / f32::from(FULL),
            highlight: chosen[0] + chosen[1] + if place < board.volume() { 0.0 } else { 0.2 },
            presence: if frame.xray && place < board.volume() { 0.6 } else { 1.0 }
                * hand.presence(board, place),
        };
        if !cell.is_empty() {
            assemble(cell, light.inlet, look, frame.seconds, cast);
        } else if place < board.volume() {
            let (tint, glow) = if hand.is_offering(board) { (GOOD, 2.5) } else { (SILVER, 0.5) };
            cast.put(
                Model::Socket,
                Look { highlight: look.highlight * 3.0 + glow, ..look },
                tint,
                [0.0; 2],
            );
        }
    }
    if board.is_flat() {
        for place in 0..board.volume() {
            let presence = if board.cells[place].is_water() || frame.xray { 0.4 } else { 0.52 };
            let charge = 4.0 * f32::from(dive.flow.lights[place].charge) / f32::from(FULL);
            let look = Look { presence, charge, ..Look::at(centre(board, place), 1.0) };
            cast.put(Model::Tile, look.turned(aim(Vec3::Y, Vec3::Z)), HULL, [0.0; 2]);
        }
    } else if matches!(dive.phase, Phase::Playing | Phase::Drafting) {
        wires(dive, hand, cast);
    }
    let leaks = dive.flow.leaks(board).into_iter();
    let pouring = leaks
        .filter(|&(place, _)| dive.flow.lights[place].charge == FULL && hand.shows(board, place));
    for (place, face) in pouring.take(MOST_LEAKS) {
        let out = hand.sways[place].turn * outward(face);
        spray(centre(board, place), out, frame.seconds + place as f32 * 0.37, cast);
    }
}

fn assemble(cell: Cell, inlet: Option<Face>, look: Look, seconds: f32, cast: &mut Cast) {
    let metal = match cell.mount {
        _ if cell.locked => IRON,
        Mount::Welded => WELD,
        Mount::Swivel => BRASS,
        Mount::Socket => SILVER,
    };
    // The light comes in at 0, passes the middle at a half, and leaves at 1.
    let mouth = |face| if Some(face) == inlet { 0.0 } else { 1.0 };
    let mut faces = cell.piece.faces();
    let bend = faces.next().zip(faces.next()).filter(|&(one, other)| {
        cell.piece.arms() == 2 && cell.role == Role::Pipe && one != other.opposite()
    });
    if let Some((one, other)) = bend {
        let ends = [1.0 - mouth(other), mouth(other)];
        cast.put(Model::Bend, look.turned(aim(outward(one), outward(other))), FLOW, ends);
    }
    for face in cell.piece.faces() {
        let out = outward(face);
        let arm = look.turned(aim(out, Vec3::new(out.y, out.z, out.x)));
        cast.put(Model::Collar, arm, metal, [0.0; 2]);
        if cell.mount == Mount::Welded {
            cast.put(Model::Bands, arm, metal, [0.0; 2]);
        }
        if bend.is_none() {
            cast.put(Model::Tube, arm, FLOW, [0.5, mouth(face)]);
        }
    }
    let sized = |radius: f32| Look { size: look.size * radius, ..look };
    let (core, tint, ring) = match cell.role {
        Role::Pump => (sized(0.295 + 0.008 * wave(seconds)), FLOW, Model::Strap),
        // An unlit lamp keeps an ember, so that it can be found in the dark.
        Role::Lamp if look.charge < 0.6 => {
            let presence = look.presence * (0.4 + 0.04 * wave(seconds * 0.5));
            (Look { presence, ..sized(0.225) }, LAMP, Model::Hoop)
        }
        Role::Lamp => (Look { highlight: 0.5, ..sized(0.235) }, LAMP, Model::Hoop),
        Role::Pipe if cell.piece.arms() == 2 => return,
        Role::Pipe => return cast.put(Model::Hub, look, metal, [0.0; 2]),
    };
    cast.put(Model::Bulb, core, tint, [0.0; 2]);
    for axis in Vec3::AXES {
        cast.put(ring, look.turned(aim(axis, Vec3::ONE - axis)), metal, [0.0; 2]);
    }
}

/// Wires between the neighbours that are not yet joined, to show what is next to what. Those of the
/// chosen piece shine, and on a crowded board they are the only ones.
fn wires(dive: &Dive, hand: &Hand, cast: &mut Cast) {
    let board = &dive.board;
    let solid = |&place: &Place| !board.cells[place].is_water() && hand.shows(board, place);
    let sparse = board.find(|cell| !cell.is_water()).count() <= MOST_WIRED;
    for place in (0..board.volume()).filter(solid) {
        for face in [Face::Right, Face::Down, Face::Forward] {
            let Some(next) = board.beyond(place, face).filter(solid) else { continue };
            let chosen = [Some(place), Some(next)].contains(&hand.selected);
            if (chosen || sparse) && board.joined(place, face).is_none() {
                let look =
                    Look::at(centre(board, place), 1.0).turned(aim(outward(face), Vec3::ONE));
                let highlight = if chosen { 1.6 } else { 0.2 };
                cast.put(Model::Wire, Look { highlight, ..look }, HULL, [0.0; 2]);
            }
        }
    }
}

/// Drops that shoot out of an open end, slow, and rise.
fn spray(middle: Vec3, out: Vec3, seconds: f32, cast: &mut Cast) {
    let (across, beside) = out.any_orthonormal_pair();
    for drop in 0..DROPS_A_LEAK {
        let life = seconds * 0.8 + drop as f32 / DROPS_A_LEAK as f32;
        let (age, stray) = (life.fract(), turn(drop as f32 * 0.382 + life.floor() * 0.23));
        let thrown = 1.0 - (1.0 - age) * (1.0 - age);
        let spread = (across * stray.x + beside * stray.y) * (0.05 + 0.2 * thrown);
        let at = middle + out * (0.46 + 0.34 * thrown) + spread + Vec3::Z * age * age * 0.55;
        let size = (0.026 + 0.01 * (drop % 3) as f32) * (1.0 - age * age);
        cast.put(Model::Drop, Look::at(at, size), FLOW.mix(PALE, age), [0.0; 2]);
    }
}
