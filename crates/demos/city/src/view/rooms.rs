//! What the interior shader is told: buildings as lattices of rooms, and the furniture in them.

use glam::{Quat, UVec3, Vec2, Vec3, Vec4, vec2, vec3, vec4};
use stage::paint::Colour;
use stage::space::Instance;

/// The height of a storey, and the width of a room at the usual size.
pub const STOREY: f32 = 3.4;
pub const BAY: f32 = 4.6;

/// A kind of building, which decides its windows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    House,
    Hotel,
    Office,
    Warehouse,
}

/// Each style's window, in shares of a room: half its width, its sill, its head, and its panes.
pub const OPENINGS: [Vec4; 4] = [
    vec4(0.24, 0.24, 0.8, 2.0),
    vec4(0.41, 0.13, 0.86, 1.0),
    vec4(0.45, 0.2, 0.95, 2.0),
    vec4(0.34, 0.36, 0.84, 4.0),
];

const WOOD: u8 = 0;
const CLOTH: u8 = 1;
const LINEN: u8 = 2;
const LEAF: u8 = 3;
const SCREEN: u8 = 4;
const BULB: u8 = 5;

/// A material, then two corners in hundredths of a room: across, back from the window, and up.
type Piece = (u8, [u8; 3], [u8; 3]);

/// Each kind of room has six boxes and then two balls.
#[rustfmt::skip]
pub const KINDS: [(&str, [Piece; 8]); 5] = [
    ("Lounge", [
        (CLOTH, [14, 70, 2], [68, 92, 14]), (CLOTH, [14, 88, 2], [68, 97, 28]),
        (WOOD, [28, 38, 7], [56, 54, 11]), (WOOD, [88, 22, 0], [98, 56, 14]),
        (SCREEN, [92, 25, 17], [94, 53, 38]), (WOOD, [80, 87, 0], [82, 89, 44]),
        (BULB, [75, 82, 40], [87, 94, 54]), (LEAF, [2, 32, 0], [18, 48, 34]),
    ]),
    ("Bedroom", [
        (CLOTH, [22, 40, 3], [66, 82, 18]), (LINEN, [23, 80, 3], [65, 96, 21]),
        (WOOD, [20, 95, 0], [68, 99, 36]), (WOOD, [5, 84, 0], [17, 97, 17]),
        (WOOD, [76, 82, 0], [98, 98, 64]), (LINEN, [21, 48, 8], [67, 56, 19]),
        (BULB, [6, 85, 17], [16, 95, 30]), (LINEN, [30, 83, 18], [58, 95, 27]),
    ]),
    ("Office", [
        (LINEN, [10, 44, 21], [66, 64, 24]), (WOOD, [11, 45, 0], [24, 63, 21]),
        (SCREEN, [30, 56, 26], [54, 58, 41]), (CLOTH, [36, 28, 9], [48, 31, 32]),
        (LINEN, [68, 84, 0], [97, 98, 42]), (WOOD, [63, 45, 0], [65, 63, 21]),
        (LEAF, [3, 78, 0], [19, 96, 48]), (CLOTH, [35, 28, 9], [49, 43, 16]),
    ]),
    ("Kitchen", [
        (CLOTH, [2, 84, 0], [74, 99, 27]), (LINEN, [77, 82, 0], [97, 99, 58]),
        (LINEN, [30, 36, 19], [70, 60, 23]), (WOOD, [47, 45, 0], [53, 51, 19]),
        (WOOD, [20, 42, 0], [24, 54, 32]), (WOOD, [76, 42, 0], [80, 54, 32]),
        (LEAF, [45, 43, 23], [55, 53, 35]), (LINEN, [12, 87, 26], [20, 95, 35]),
    ]),
    ("Library", [
        (CLOTH, [12, 48, 2], [34, 68, 14]), (CLOTH, [10, 48, 2], [16, 68, 34]),
        (WOOD, [56, 50, 20], [90, 70, 24]), (WOOD, [70, 57, 0], [76, 63, 20]),
        (LINEN, [60, 54, 24], [70, 64, 27]), (WOOD, [19, 76, 0], [21, 78, 42]),
        (BULB, [14, 71, 39], [26, 83, 52]), (LEAF, [76, 55, 24], [86, 65, 38]),
    ]),
];

/// A piece's corners in a room of side 1.
pub fn corners((_, low, high): Piece) -> [Vec3; 2] {
    [low, high].map(|corner| Vec3::from_array(corner.map(f32::from)) / 100.0)
}

/// [`KINDS`] as the shader reads it.
pub fn furniture() -> Vec<Vec4> {
    let pieces = KINDS.iter().flat_map(|kind| kind.1);
    pieces.flat_map(|piece| corners(piece).map(|corner| corner.extend(piece.0.into()))).collect()
}

/// Four flat walls.
#[derive(Clone, Copy, Debug)]
pub struct Building {
    /// The middle of its ground floor.
    pub foot: Vec3,
    pub size: Vec3,
    /// In radians.
    pub heading: f32,
    pub style: Style,
    pub paint: Colour,
    /// What its rooms are dealt from.
    pub number: u16,
}

/// One cell of a building, as the shader's `roomAt` deals it.
pub struct Room {
    pub kind: usize,
    /// Its lamp is on at night when more than this share of lamps are.
    pub thrift: f32,
    /// Its own x and y axes, among the building's.
    pub axes: [Vec2; 2],
}

impl Building {
    /// How many rooms it has along each axis, when they are `scale` times the usual size.
    pub fn rooms(&self, scale: f32) -> Vec3 {
        (self.size / vec3(BAY * scale, BAY * scale, STOREY)).round().max(Vec3::ONE)
    }

    /// As `facade.vert` reads it.
    pub fn instance(&self, scale: f32) -> Instance {
        Instance {
            at: self.foot,
            scale: self.size,
            turn: Quat::from_vec4(self.rooms(scale).extend(self.heading)),
            pose: vec2(f32::from(self.style as u8), self.number.into()),
            tint: self.paint,
        }
    }

    /// From the world to the building, in which it is a cube from 0 to 1.
    pub fn inward(&self, point: Vec3) -> Vec3 {
        Quat::from_rotation_z(-self.heading) * (point - self.foot) / self.size + vec3(0.5, 0.5, 0.0)
    }

    /// And back.
    pub fn outward(&self, point: Vec3) -> Vec3 {
        self.foot
            + Quat::from_rotation_z(self.heading) * ((point - vec3(0.5, 0.5, 0.0)) * self.size)
    }

    /// How many lengths of `ray` it is from `eye` to the wall that the ray meets, if it meets one.
    pub fn hit(&self, eye: Vec3, ray: Vec3) -> Option<f32> {
        let from = self.inward(eye);
        let way = self.inward(eye + ray) - from;
        let (low, high) = (-from / way, (1.0 - from) / way);
        let enter = low.min(high).max_element();
        (enter > 0.0 && enter < low.max(high).min_element()).then_some(enter)
    }

    /// The room in a cell of its lattice.
    pub fn room(&self, cell: Vec3, scale: f32) -> Room {
        let bits = cell.as_uvec3().dot(UVec3::new(1, 32, 1024)) + (u32::from(self.number) << 16);
        let bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
        let bits = (bits ^ bits >> 12).wrapping_mul(0x297a_2d39);
        let dice = (bits ^ bits >> 15).to_le_bytes().map(|byte| f32::from(byte) / 256.0);
        let back = match cell {
            _ if cell.y == self.rooms(scale).y - 1.0 => Vec2::NEG_Y,
            _ if cell.y == 0.0 => Vec2::Y,
            _ if cell.x == 0.0 => Vec2::X,
            _ => Vec2::NEG_X,
        };
        let hand = if (dice[2] * 2.0).fract() < 0.5 { 1.0 } else { -1.0 };
        let at_work = self.style == Style::Office && dice[0] < 0.8;
        let kind = if at_work { Style::Office as usize } else { (dice[0] * 5.0) as usize };
        Room { kind, thrift: dice[1], axes: [vec2(back.y, back.x) * hand, back] }
    }
}
