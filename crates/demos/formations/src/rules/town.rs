//! Gathering, upkeep and training.

use glam::{Vec2, Vec3, vec2};
use playback::{TICKS_PER_SECOND, Tick};
use serde::Serialize;

use super::buildings::{Building, BuildingId, Plot, Work};
use super::land::{Land, Nature};
use super::orders::{Refusal, Task};
use super::troops::{Side, Troop};
use super::{Event, War};

/// Food, wood and stone, as x, y and z.
pub type Goods = Vec3;

/// What the keep and a farm give each second.
const FROM_KEEP: Goods = Goods::new(1.0, 0.8, 0.4);
const FROM_FARM: Goods = Goods::new(1.6, 0.0, 0.0);
/// A camp gathers from this many cells round it.
pub const CAMP_REACH: i32 = 3;
/// What it gets from them each second, when they have [`FULL_STAND`] trees or rocks or more.
const FROM_CAMP: Goods = Goods::new(0.0, 1.9, 1.4);
const FULL_STAND: f32 = 6.0;
/// A building that has been left alone this long mends by a share of its health each second.
const MENDS_AFTER: Tick = 20 * TICKS_PER_SECOND;
const MENDING: f32 = 0.005;
/// The most formations that may be in the field or in training.
pub const MOST_FORMATIONS: usize = 24;

/// A formation in training.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Recruits {
    /// What they will be.
    pub troop: Troop,
    /// The training that they have had.
    pub trained: Tick,
}

/// All that the player owns but soldiers.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Town {
    /// What is in store.
    pub stock: Goods,
    /// What is added each second, after upkeep.
    pub income: Goods,
    /// Every building that there has been, with the keep first.
    pub buildings: Vec<Building>,
    /// The queue for the barracks, each of which trains one formation at a time.
    pub recruits: Vec<Recruits>,
}

impl Town {
    /// The buildings that have not fallen.
    pub fn standing(&self) -> impl Iterator<Item = (BuildingId, &Building)> {
        (0..).zip(&self.buildings).filter(|(_, building)| building.stands())
    }

    /// How many of one kind stand.
    pub fn count(&self, work: Work) -> usize {
        self.standing().filter(|(_, building)| building.work == work).count()
    }

    /// Whether a point is in the territory.
    pub fn claims(&self, point: Vec2) -> bool {
        self.standing().any(|(_, it)| it.plot.centre().distance(point) < it.work.plans().claim)
    }

    /// Whether the soldiers are going without food.
    pub fn is_starving(&self) -> bool {
        self.stock.x <= 0.0 && self.income.x < 0.0
    }

    /// Says what is lacking for a price, if anything is.
    pub fn afford(&self, price: Goods) -> Result<(), Refusal> {
        let lacks = [Refusal::NoFood, Refusal::NoWood, Refusal::NoStone];
        (0..3).find(|&good| self.stock[good] < price[good]).map_or(Ok(()), |good| Err(lacks[good]))
    }
}

/// What a building on a plot gathers each second.
pub fn harvest(land: &Land, work: Work, plot: Plot) -> Goods {
    let stand = |wanted: Nature| {
        let cells = plot.grown(CAMP_REACH).cells();
        (cells.filter(|&cell| land.nature(cell) == Some(wanted)).count() as f32 / FULL_STAND)
            .min(1.0)
    };
    match work {
        Work::Keep => FROM_KEEP,
        Work::Farm => FROM_FARM,
        Work::Camp => FROM_CAMP * Goods::new(0.0, stand(Nature::Forest), stand(Nature::Rock)),
        _ => Goods::ZERO,
    }
}

impl War {
    /// Says why a formation cannot be trained, if it cannot.
    pub fn can_train(&self, troop: Troop) -> Result<(), Refusal> {
        if !Troop::TRAINED.contains(&troop) {
            Err(Refusal::NotYours)
        } else if self.town.count(Work::Barracks) == 0 {
            Err(Refusal::NoBarracks)
        } else if self.army(Side::Keep).count() + self.town.recruits.len() >= MOST_FORMATIONS {
            Err(Refusal::ArmyFull)
        } else {
            self.town.afford(troop.traits().price)
        }
    }

    pub(super) fn train(&mut self, troop: Troop) -> Result<(), Refusal> {
        self.can_train(troop)?;
        self.town.stock -= troop.traits().price;
        self.town.recruits.push(Recruits { troop, trained: 0 });
        Ok(())
    }

    /// One second of the town's life.
    pub(super) fn run_town(&mut self, events: &mut Vec<Event>) {
        let gathered = self.town.standing().map(|(_, it)| harvest(&self.land, it.work, it.plot));
        let eaten = self.army(Side::Keep).map(|(_, it)| it.troop.traits().upkeep * it.strength());
        self.town.income = gathered.sum::<Goods>() - Goods::X * eaten.sum::<f32>();
        self.town.stock = (self.town.stock + self.town.income).max(Goods::ZERO);
        for building in &mut self.town.buildings {
            if building.stands() && self.tick > building.harmed + MENDS_AFTER {
                let whole = building.work.plans().health;
                building.health = (building.health + MENDING * whole).min(whole);
            }
        }
        self.drill(events);
    }

    fn drill(&mut self, events: &mut Vec<Event>) {
        let barracks = self.town.standing().filter(|(_, it)| it.work == Work::Barracks);
        let yards: Vec<_> = barracks.map(|(_, building)| building.plot.centre()).collect();
        for (place, &yard) in yards.iter().enumerate().rev() {
            let Some(recruits) = self.town.recruits.get_mut(place) else { continue };
            recruits.trained += TICKS_PER_SECOND;
            if recruits.trained >= recruits.troop.traits().training {
                let troop = self.town.recruits.remove(place).troop;
                let door = yard + vec2(0.0, 2.5);
                let to = self.parade_ground(door);
                let id = self.muster(Side::Keep, troop, troop.traits().count, door, Vec2::Y);
                self.formations[usize::from(id)].order(Task::to(to), false);
                events.push(Event::Mustered(door));
            }
        }
    }

    /// The nearest place to a door that is in sight of it, with room and no other formation.
    fn parade_ground(&self, door: Vec2) -> Vec2 {
        const ROOM: f32 = 5.0;
        let around = Plot { corner: door.as_ivec2(), size: glam::IVec2::ONE }.grown(14);
        let free = around.cells().map(|cell| cell.as_vec2() + 0.5).filter(|&at| {
            let clear = |span: Vec2| self.land.cast(Side::Horde, at - span, at + span).is_none();
            self.army(Side::Keep).all(|(_, other)| other.post.distance(at) > ROOM)
                && [vec2(2.6, 1.2), vec2(2.6, -1.2)].into_iter().all(clear)
                && self.land.cast(Side::Horde, door, at).is_none()
        });
        free.min_by_key(|at| at.distance(door).to_bits()).unwrap_or(door)
    }
}
