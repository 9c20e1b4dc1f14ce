//! Where cells, faces and turns are in space. A cell is one unit across, x runs right, y runs back
//! towards a viewer at the front, and z runs up.

use glam::{Mat3, Quat, Vec3, vec3};
use stage::motion::turn;

use crate::rules::board::{Board, Place};
use crate::rules::piece::{Axis, Face};

/// The unit vector out through a face.
pub fn outward(face: Face) -> Vec3 {
    [Vec3::Z, Vec3::X, Vec3::NEG_Z, Vec3::NEG_X, Vec3::NEG_Y, Vec3::Y][face as usize]
}

/// The face that looks most nearly along a direction.
pub fn facing(direction: Vec3) -> Face {
    let along = |face| outward(face).dot(direction);
    Face::ALL
        .into_iter()
        .fold(Face::Up, |best, face| if along(face) > along(best) { face } else { best })
}

/// The unit vector towards someone who sees turns about an axis as clockwise.
pub fn axle(axis: Axis) -> Vec3 {
    outward([Face::Back, Face::Right, Face::Up][axis as usize])
}

/// So many quarter turns clockwise about an axis.
pub fn rotation(axis: Axis, quarters: f32) -> Quat {
    let half = turn(quarters / 8.0);
    Quat::from_vec4((axle(axis) * half.y).extend(half.x))
}

/// The rotation that takes x to the unit vector `along`, and y as near as it can to `beside`.
pub fn aim(along: Vec3, beside: Vec3) -> Quat {
    let up = along.cross(beside).normalize_or(along.any_orthonormal_vector());
    Quat::from_mat3(&Mat3::from_cols(along, up.cross(along), up))
}

/// The corners of the box from -1 to 1.
pub fn box_corners() -> [Vec3; 8] {
    let sign = |bit: usize| if bit == 0 { 1.0 } else { -1.0 };
    std::array::from_fn(|corner| vec3(sign(corner & 1), sign(corner & 2), sign(corner & 4)))
}

/// The board's width, depth and height. Its middle is the origin.
pub fn extent(board: &Board) -> Vec3 {
    let [columns, rows, layers] = board.size().map(f32::from);
    vec3(columns, layers, rows)
}

/// The radius of a ball that would hold the board, which is what the room is measured in.
pub fn reach(board: &Board) -> f32 {
    (extent(board).length() / 2.0).max(2.0)
}

/// The middle of a cell.
pub fn centre(board: &Board, place: Place) -> Vec3 {
    let [column, row, layer] = board.spot(place).map(f32::from);
    (vec3(column, layer, row) - (extent(board) - 1.0) / 2.0) * vec3(1.0, -1.0, -1.0)
}

/// How many layers lie between a cell and one side of the board.
pub fn layers_under(board: &Board, place: Place, side: Face) -> u8 {
    let out = outward(side);
    ((extent(board).dot(out.abs()) - 1.0) / 2.0 - centre(board, place).dot(out) + 0.5) as u8
}
