//! The arcade's level tables.

use playback::{TICKS_PER_SECOND as SECOND, Tick};
use serde::Serialize;

/// A level's number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Level(pub u32);

/// Speeds in per cent, which are also units a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speeds {
    /// The player.
    pub player: i32,
    /// The player while ghosts are frightened.
    pub player_in_fright: i32,
    /// A ghost.
    pub ghost: i32,
    /// A frightened ghost.
    pub frightened: i32,
    /// A ghost in the tunnel.
    pub tunnel: i32,
    /// The first ghost in the two stages of its rush.
    pub rush: [i32; 2],
}

impl Level {
    /// How fast everyone moves.
    pub fn speeds(self) -> Speeds {
        let [player, player_in_fright, ghost, frightened, tunnel] = match self.0 {
            ..=1 => [80, 90, 75, 50, 40],
            2..=4 => [90, 95, 85, 55, 45],
            5..=20 => [100, 100, 95, 60, 50],
            _ => [90, 90, 95, 60, 50],
        };
        Speeds {
            player,
            player_in_fright,
            ghost,
            frightened,
            tunnel,
            rush: [ghost + 5, ghost + 10],
        }
    }

    /// The lengths of scatter, chase, scatter and so on. After the last, the chase is for good.
    pub fn waves(self) -> [Tick; 7] {
        let (opening, long_chase, last) = match self.0 {
            ..=1 => (7, 20, 5 * SECOND),
            2..=4 => (7, 1033, 1),
            _ => (5, 1037, 1),
        };
        let [opening, chase, third, long_chase] = [opening, 20, 5, long_chase].map(|s| s * SECOND);
        [opening, chase, opening, chase, third, long_chase, last]
    }

    /// How long a pill frightens the ghosts.
    pub fn fright(self) -> Tick {
        const SECONDS: [u32; 18] = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1];
        SECONDS.get(self.0 as usize - 1).map_or(0, |seconds| seconds * SECOND)
    }

    /// The dots that each ghost counts, in its turn, before it leaves the house.
    pub fn house_dots(self) -> [u32; 4] {
        match self.0 {
            ..=1 => [0, 0, 30, 60],
            2 => [0, 0, 0, 50],
            _ => [0; 4],
        }
    }

    /// How long without a dot before the next ghost leaves anyway.
    pub fn house_patience(self) -> Tick {
        if self.0 < 5 { 4 * SECOND } else { 3 * SECOND }
    }

    /// The dots left when the first ghost's rush starts. Its second stage starts at half as many.
    pub fn rush_dots(self) -> u32 {
        match self.0 {
            ..=1 => 20,
            2 => 30,
            3..=5 => 40,
            6..=8 => 50,
            9..=11 => 60,
            12..=14 => 80,
            15..=18 => 100,
            _ => 120,
        }
    }

    /// Which of the eight bonus items appears.
    pub fn bonus_item(self) -> usize {
        const ITEMS: [usize; 12] = [0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6];
        ITEMS.get(self.0 as usize - 1).copied().unwrap_or(7)
    }

    /// What the bonus is worth.
    pub fn bonus_points(self) -> u32 {
        [100, 300, 500, 700, 1_000, 2_000, 3_000, 5_000][self.bonus_item()]
    }
}
