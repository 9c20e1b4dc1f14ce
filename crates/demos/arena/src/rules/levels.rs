//! The four encounters of a district, as data.

use glam::vec2;

use super::body::degrees;
use super::enemy::Kind::{self, Bearer, Fighter, Gunner, Provost};
use super::terrain::{PLAZAS, Terrain, Wall, centre};

/// The districts, each harder than the last.
pub const DISTRICTS: [&str; 3] = ["Low Ward", "Foundry Ring", "The Crown"];

/// One plaza's fight.
#[derive(Clone, Copy, Debug)]
pub struct Encounter {
    /// What the plaza is called.
    pub name: &'static str,
    /// Each wall's x and y from the middle, its angle in degrees, and its length.
    pub walls: [[f32; 4]; 4],
    /// The first is on patrol, and the rest arrive in turn.
    pub waves: &'static [&'static [Kind]],
}

/// From south to north.
pub const ENCOUNTERS: [Encounter; PLAZAS] = [
    Encounter {
        name: "Tram Halt",
        walls: [
            [-5.5, 3.5, 60.0, 3.4],
            [5.8, 2.4, 110.0, 3.0],
            [-4.0, -5.6, 150.0, 3.0],
            [4.6, -5.2, 35.0, 2.4],
        ],
        waves: &[&[Fighter, Fighter], &[Fighter, Fighter, Fighter], &[Bearer]],
    },
    Encounter {
        name: "Glass Market",
        walls: [
            [-4.6, 0.0, 90.0, 4.4],
            [4.6, 0.0, 90.0, 4.4],
            [0.0, -6.0, 0.0, 3.6],
            [5.0, 6.0, 140.0, 2.0],
        ],
        waves: &[
            &[Gunner, Fighter, Fighter],
            &[Bearer, Gunner, Fighter],
            &[Gunner, Gunner, Bearer],
        ],
    },
    Encounter {
        name: "Signal Court",
        walls: [
            [-4.2, 4.2, 45.0, 3.6],
            [4.2, 4.2, 135.0, 3.6],
            [-4.2, -4.2, 135.0, 3.6],
            [4.2, -4.2, 45.0, 3.6],
        ],
        waves: &[
            &[Bearer, Gunner, Fighter, Fighter],
            &[Bearer, Bearer, Gunner, Gunner],
            &[Fighter, Fighter, Fighter, Gunner, Bearer],
        ],
    },
    Encounter {
        name: "Provost’s Gate",
        walls: [
            [-6.2, 2.6, 70.0, 2.0],
            [6.2, 2.6, 110.0, 2.0],
            [-4.4, -5.0, 140.0, 2.0],
            [4.4, -5.0, 40.0, 2.0],
        ],
        waves: &[&[Provost, Gunner], &[Fighter, Fighter], &[Gunner, Bearer]],
    },
];

/// What each district after the first adds to every wave.
pub const EXTRAS: [Kind; 2] = [Fighter, Gunner];

/// A wall from its plaza and its numbers.
pub fn wall(plaza: usize, [x, y, angle, length]: [f32; 4]) -> Wall {
    Wall { at: centre(plaza) + vec2(x, y), along: degrees(angle), half: vec2(length / 2.0, 0.4) }
}

/// A district's ground, with no barrier up.
pub fn terrain() -> Terrain {
    let walls = |plaza: usize| ENCOUNTERS[plaza].walls.map(|numbers| wall(plaza, numbers));
    Terrain { walls: std::array::from_fn(walls), closed: None }
}
