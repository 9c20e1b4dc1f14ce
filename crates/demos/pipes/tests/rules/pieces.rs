use glam::{IVec3, ivec3};
use pipes::rules::piece::{Axis, Face, Piece, Turn};
use pipes::rules::poses::Poses;
use pipes::view::geometry::{centre, outward, rotation};
use pipes::view::sway::Sway;

use crate::support::board;

fn every_piece_and_axis() -> impl Iterator<Item = (Piece, Axis)> {
    (0..64).flat_map(|bits| Axis::ALL.map(|axis| (Piece::new(bits), axis)))
}

#[test]
fn each_face_has_the_sources_bit() {
    use Face::{Back, Down, Forward, Left, Right, Up};
    assert_eq!([Up, Right, Down, Left, Forward, Back].map(Face::bit), [1, 2, 4, 8, 16, 32]);
}

#[test]
fn a_roll_doubles_the_plane_and_takes_15_from_anything_above_15() {
    let roll = |bits| Piece::new(bits).quarter_turn(Axis::Roll).bits();
    assert_eq!([7, 3, 6, 12, 9, 15].map(roll), [14, 6, 12, 9, 3, 15]);
    assert_eq!(roll(16 + 32 + 12), 16 + 32 + 9);
}

#[test]
fn all_64_pieces_turn_about_all_three_axes_as_rotation_matrices_do() {
    // x is right, y is up and z is forward, whatever the view uses.
    let faces = [IVec3::Y, IVec3::X, IVec3::NEG_Y, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z];
    for (piece, axis) in every_piece_and_axis() {
        let rows = match axis {
            Axis::Roll => [ivec3(0, 1, 0), ivec3(-1, 0, 0), ivec3(0, 0, 1)],
            Axis::Tilt => [ivec3(1, 0, 0), ivec3(0, 0, -1), ivec3(0, 1, 0)],
            Axis::Spin => [ivec3(0, 0, 1), ivec3(0, 1, 0), ivec3(-1, 0, 0)],
        };
        assert_eq!(rows[0].cross(rows[1]), rows[2], "a rotation, not a reflection");
        let bit_after = |face: Face| {
            let turned = IVec3::from_array(rows.map(|row| row.dot(faces[face as usize])));
            1 << faces.iter().position(|&face| face == turned).unwrap()
        };
        let expected: u8 = piece.faces().map(bit_after).sum();
        assert_eq!(piece.quarter_turn(axis).bits(), expected, "{piece:?} {axis:?}");
    }
}

#[test]
fn a_reversed_turn_undoes_it() {
    for ((piece, axis), quarters) in every_piece_and_axis().zip((0..=u8::MAX).cycle()) {
        let turn = Turn { axis, quarters };
        assert_eq!(piece.turned(turn).turned(turn.reversed()), piece);
    }
}

#[test]
fn the_animation_starts_at_the_old_bits_and_goes_the_way_that_they_did() {
    for (face, axis) in Face::ALL.into_iter().flat_map(|face| Axis::ALL.map(|axis| (face, axis))) {
        for (quarters, way) in [(1, 1.0), (3, -1.0)] {
            let turn = Turn { axis, quarters };
            let arm = outward(Piece::NONE.with(face).turned(turn).faces().next().unwrap());
            assert!((rotation(axis, way) * outward(face)).abs_diff_eq(arm, 1e-5));

            let mut sway = Sway::default();
            sway.lag(turn);
            assert!((sway.turn * arm).abs_diff_eq(outward(face), 1e-5));
            let mut gap = f32::MAX;
            while sway.ease(1.0 / 60.0, false) {
                let now = (sway.turn * arm).distance(arm);
                assert!(now <= gap + 1e-5, "it never takes the long way round");
                gap = now;
            }
            assert!(gap < 1e-5);
        }
    }
}

#[test]
fn an_arm_is_drawn_pointing_at_the_cell_that_it_joins() {
    let cube = board(&format!("1.lamps.3x3x3.{}", "-".repeat(27)));
    for face in Face::ALL {
        assert_eq!(centre(&cube, cube.beyond(13, face).unwrap()), outward(face));
    }
}

#[test]
fn poses_are_counted_as_the_cubes_symmetries_say() {
    let count =
        |flat| [1, 5, 3, 7, 19, 15, 63].map(|bits| Poses::of(Piece::new(bits), flat).count());
    assert_eq!(count(false), [6, 3, 12, 12, 8, 3, 1]);
    assert_eq!(count(true), [4, 2, 4, 4, 4, 1, 1]);
    for face in Face::ALL {
        assert!(
            Poses(u64::MAX)
                .open(face)
                .iter()
                .eq((0..64).map(Piece::new).filter(|it| it.opens(face)))
        );
    }
}
