//! Raising buildings, and losing them.

use std::rc::Rc;

use glam::{IVec2, Vec2, Vec2Swizzles};

use super::buildings::{Building, BuildingId, Plot, Work};
use super::land::Nature;
use super::orders::Refusal;
use super::routes::Routes;
use super::town::{Goods, harvest};
use super::troops::Side;
use super::{Event, War};

/// Nothing can be built this near to a formation of the horde.
const SAFE_DISTANCE: f32 = 7.0;
/// Nor this near to the edge, where the horde comes in.
const BORDER: i32 = 12;
/// The share of its price that pulling down a sound building gives back.
const SALVAGE: f32 = 0.5;
/// The most buildings that a game can have had, fallen ones included.
const MOST_BUILDINGS: usize = 4000;

impl War {
    /// The plot that a building would take, centred on a point. A gate turns to fit its wall.
    pub fn plot_for(&self, work: Work, at: Vec2) -> Plot {
        let at = at.clamp(Vec2::ZERO, self.land.extent());
        let walled = |along: IVec2| {
            let beside = [-2, -1, 1, 2].map(|step| at.as_ivec2() + along * step);
            beside.iter().filter(|&&cell| self.work_on(cell) == Some(Work::Wall)).count()
        };
        let size = work.plans().size;
        let size = if walled(IVec2::Y) > walled(IVec2::X) { size.yx() } else { size };
        Plot { corner: (at - size.as_vec2() / 2.0 + 0.5).floor().as_ivec2(), size }
    }

    /// Says why a building cannot go on a plot, if it cannot. Gates and towers replace walls.
    pub fn can_build(&self, work: Work, plot: Plot) -> Result<(), Refusal> {
        let replaces = |old| old == Work::Wall && matches!(work, Work::Gate | Work::Tower);
        let inland = |cell: IVec2| {
            cell.min_element() >= BORDER && cell.cmplt(self.land.extent().as_ivec2() - BORDER).all()
        };
        let threatened = |(_, horde): (_, &super::formation::Formation)| {
            horde.centre.distance(plot.centre()) < SAFE_DISTANCE.max(horde.radius + 2.0)
        };
        if !Work::BUILT.contains(&work) {
            Err(Refusal::NotYours)
        } else if !self.town.claims(plot.centre()) || !plot.cells().all(inland) {
            Err(Refusal::OutsideTerritory)
        } else if plot.cells().any(|cell| self.land.nature(cell) != Some(Nature::Grass)) {
            Err(Refusal::RoughGround)
        } else if !plot.cells().filter_map(|cell| self.work_on(cell)).all(replaces) {
            Err(Refusal::Occupied)
        } else if work == Work::Camp && harvest(&self.land, work, plot) == Goods::ZERO {
            Err(Refusal::NothingToGather)
        } else if self.army(Side::Horde).any(threatened) {
            Err(Refusal::EnemyNear)
        } else if self.town.buildings.len() >= MOST_BUILDINGS {
            Err(Refusal::TownFull)
        } else {
            self.town.afford(work.plans().price)
        }
    }

    /// The kind of building that stands on a cell.
    pub fn work_on(&self, cell: IVec2) -> Option<Work> {
        self.land.building(cell).map(|id| self.town.buildings[usize::from(id)].work)
    }

    pub(super) fn build(&mut self, work: Work, plot: Plot) -> Result<(), Refusal> {
        self.can_build(work, plot)?;
        self.town.stock -= work.plans().price;
        self.raise(work, plot);
        Ok(())
    }

    /// Puts up a building, with no check and no price. Anyone on the plot steps off it.
    pub fn raise(&mut self, work: Work, plot: Plot) -> BuildingId {
        for cell in plot.cells() {
            if let Some(old) = self.land.building(cell) {
                self.level(old);
            }
        }
        let id = self.town.buildings.len() as BuildingId;
        let (health, since) = (work.plans().health, self.tick);
        self.town.buildings.push(Building { work, plot, health, since, harmed: 0 });
        self.reshape(plot, Some(id), work == Work::Gate);
        for formation in &mut self.formations {
            let step_off = |at: &mut Vec2| {
                let reaches = [3, 12, 96].into_iter();
                *at = reaches
                    .filter_map(|cells| self.land.footing(formation.side, *at, cells))
                    .next()
                    .unwrap_or(*at);
            };
            formation.members.iter().for_each(|&id| step_off(&mut self.soldiers[id as usize].at));
            step_off(&mut formation.anchor);
            step_off(&mut formation.post);
        }
        id
    }

    pub(super) fn pull_down(&mut self, at: Vec2) -> Result<(), Refusal> {
        let id = self.land.building(at.floor().as_ivec2()).ok_or(Refusal::NothingThere)?;
        let building = self.town.buildings[usize::from(id)];
        if building.work == Work::Keep {
            return Err(Refusal::KeepStays);
        }
        self.town.stock += building.work.plans().price * SALVAGE * building.soundness();
        self.level(id);

        Ok(())
    }

    pub(super) fn harm_building(&mut self, id: BuildingId, harm: f32, events: &mut Vec<Event>) {
        let building = &mut self.town.buildings[usize::from(id)];
        if building.stands() {
            (building.health, building.harmed) = (building.health - harm, self.tick);
            if !building.stands() {
                events.push(Event::Fell(building.work, building.plot.centre()));
                self.level(id);
            }
        }
    }

    fn level(&mut self, id: BuildingId) {
        let building = &mut self.town.buildings[usize::from(id)];
        (building.health, building.since) = (0.0, self.tick);
        let plot = building.plot;
        self.reshape(plot, None, false);
    }

    fn reshape(&mut self, plot: Plot, building: Option<BuildingId>, gate: bool) {
        Rc::make_mut(&mut self.land).occupy(plot, building, gate);
        self.routes = Routes::default();
    }
}
