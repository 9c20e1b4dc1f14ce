//! The kinds of building.

use glam::{IVec2, Vec2, ivec2};
use playback::Tick;
use serde::Serialize;

use super::town::Goods;

/// A building's place in the town's list. One that has fallen keeps it.
pub type BuildingId = u16;

/// What a building is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Work {
    /// Losing it loses the game.
    Keep,
    /// Grows food.
    Farm,
    /// Gathers wood and stone from the trees and rocks round it.
    Camp,
    /// Trains soldiers.
    Barracks,
    /// Stops everyone.
    Wall,
    /// Stops only the horde.
    Gate,
    /// Shoots, and claims land.
    Tower,
}

/// What sets one kind of building apart.
#[derive(Clone, Copy, Debug)]
pub struct Plans {
    /// Its name.
    pub name: &'static str,
    /// Its size in cells.
    pub size: IVec2,
    /// The harm that it can take.
    pub health: f32,
    /// Its price.
    pub price: Goods,
    /// The radius of the land that it claims.
    pub claim: f32,
    /// How many arrows it looses at once.
    pub bows: u8,
    /// How much the horde wants it.
    pub worth: f32,
}

const fn plans(name: &'static str, side: i32, health: f32, wood: f32, stone: f32) -> Plans {
    let (size, price) = (ivec2(side, side), Goods::new(0.0, wood, stone));
    Plans { name, size, health, price, claim: 0.0, bows: 0, worth: 0.0 }
}

const PLANS: [Plans; 7] = [
    Plans { claim: 20.0, bows: 10, worth: 8.0, ..plans("Keep", 4, 14_000.0, 0.0, 0.0) },
    Plans { worth: 2.0, ..plans("Farm", 3, 900.0, 40.0, 0.0) },
    Plans { claim: 6.0, worth: 2.0, ..plans("Camp", 2, 900.0, 30.0, 0.0) },
    Plans { worth: 3.0, ..plans("Barracks", 3, 2000.0, 70.0, 30.0) },
    plans("Wall", 1, 800.0, 0.0, 3.0),
    Plans { size: ivec2(3, 1), ..plans("Gate", 1, 1600.0, 20.0, 10.0) },
    Plans { claim: 11.0, bows: 8, worth: 1.5, ..plans("Tower", 2, 2200.0, 30.0, 60.0) },
];

impl Work {
    /// Those that the player can build.
    pub const BUILT: [Self; 6] =
        [Self::Farm, Self::Camp, Self::Barracks, Self::Wall, Self::Gate, Self::Tower];

    /// Its numbers.
    pub fn plans(self) -> &'static Plans {
        &PLANS[self as usize]
    }

    /// Whether it is part of a wall.
    pub fn is_rampart(self) -> bool {
        matches!(self, Self::Wall | Self::Gate)
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Plot {
    /// Its north-west cell.
    pub corner: IVec2,
    /// Its width and height.
    pub size: IVec2,
}

impl Plot {
    /// Its middle.
    pub fn centre(self) -> Vec2 {
        self.corner.as_vec2() + self.size.as_vec2() / 2.0
    }

    /// Its nearest point to another.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        point.max(self.corner.as_vec2()).min((self.corner + self.size).as_vec2())
    }

    /// The same with a border of so many cells.
    pub fn grown(self, cells: i32) -> Self {
        Self { corner: self.corner - cells, size: self.size + 2 * cells }
    }

    /// Its cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = IVec2> + Clone {
        let width = self.size.x;
        (0..width * self.size.y).map(move |index| self.corner + ivec2(index % width, index / width))
    }
}

/// One building, standing or fallen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Building {
    /// What it is.
    pub work: Work,
    /// Where it is.
    pub plot: Plot,
    /// The harm that it can still take.
    pub health: f32,
    /// When it was built, or when it fell.
    pub since: Tick,
    /// When it was last harmed; 0 if never.
    pub harmed: Tick,
}

impl Building {
    /// Whether it has not fallen.
    pub fn stands(&self) -> bool {
        self.health > 0.0
    }

    /// Its health, from 0 to 1.
    pub fn soundness(&self) -> f32 {
        self.health / self.work.plans().health
    }
}
