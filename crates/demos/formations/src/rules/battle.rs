//! The open battle: two armies of any size, drawn up face to face.

use glam::{Vec2, vec2};
use playback::Outcome;

use super::land::{Land, Nature};
use super::orders::{Target, Task};
use super::troops::Side;
use super::troops::Troop::{self, Archers, HorseArchers, Riders, Spearmen, Swordsmen};
use super::{Mission, War};

/// The most soldiers in one formation, and the fewest formations in an army.
const LARGEST: u32 = 100;
const FEWEST: u32 = 4;
/// The ground that each formation gets, across the front and in depth.
const STATION: Vec2 = vec2(14.0, 10.0);
/// An army has about this many times as many formations abreast as it has lines.
const BREADTH: f32 = 4.0;
/// The space between the two front lines, and round the whole field.
const NO_MANS_LAND: f32 = 26.0;
const MARGIN: f32 = 18.0;

/// What stands in an army's lines from the front, each repeated along its line.
const LINES: [[&[Troop]; 3]; 2] = [
    [
        &[Spearmen, Swordsmen, Spearmen],
        &[Archers, Swordsmen, Archers, Spearmen],
        &[Riders, Swordsmen],
    ],
    [
        &[Riders, Swordsmen, Riders],
        &[HorseArchers, Riders, Swordsmen],
        &[Riders, HorseArchers, Swordsmen],
    ],
];

impl War {
    pub(super) fn in_the_field(soldiers: u32, seed: u64) -> Self {
        let count = soldiers.div_ceil(2).div_ceil(LARGEST).max(FEWEST);
        let lines = (count as f32 / BREADTH).sqrt().round().max(1.0) as u32;
        let abreast = count.div_ceil(lines);
        let size = vec2(abreast as f32, 2.0 * lines as f32) * STATION
            + vec2(0.0, NO_MANS_LAND)
            + 2.0 * MARGIN;
        let mut war =
            Self::on(Land::new(size.as_ivec2(), |_| Nature::Grass), Mission::Battle, seed);

        for (side, facing, men) in
            [(Side::Keep, Vec2::NEG_Y, soldiers / 2), (Side::Horde, Vec2::Y, soldiers.div_ceil(2))]
        {
            for index in 0..count {
                let (line, file) = (index / abreast, index % abreast);
                let pattern = LINES[side as usize][line as usize % 3];
                let troop = pattern[(file as usize + (seed % 12) as usize) % pattern.len()];
                let in_line = abreast.min(count - line * abreast);
                let across = (file as f32 - (in_line - 1) as f32 / 2.0) * STATION.x;
                let back = NO_MANS_LAND / 2.0 + line as f32 * STATION.y + war.rng.between(0.0, 1.5);
                let at = size / 2.0 + Vec2::X * across - facing * back;
                war.muster(side, troop, ((men + index) / count) as u16, at, facing);
            }
        }
        // The player's army starts with orders to go for whoever stands opposite.
        for index in 0..count {
            let opposite = Target::Formation((count + index) as u16);
            let front = Target::Formation((count + index % abreast) as u16);
            let own = &mut war.formations[index as usize];
            own.order(Task::Attack(front), false);
            own.order(Task::Attack(opposite), true);
        }
        war
    }

    /// The battle is over when all of one army has fallen or broken.
    pub(super) fn judge_battle(&self) -> Outcome {
        match [Side::Keep, Side::Horde].map(|side| self.steady(side).next().is_some()) {
            [false, _] => Outcome::Lost,
            [true, false] => Outcome::Won,
            [true, true] => Outcome::Playing,
        }
    }
}
