//! The horde's commander: where to strike, and whether to go through the wall or round it.

use ai::flow::FlowField;
use ai::grid::{BLOCKED, Grid};
use ai::influence::InfluenceMap;
use glam::{IVec2, Vec2};
use playback::Tick;
use serde::Serialize;

use super::War;
use super::buildings::{Building, BuildingId, Plot, Work};
use super::formation::Formation;
use super::land::Nature;
use super::matchmaker::Matchmaker;
use super::orders::{Target, Task};
use super::stance::Stance;
use super::troops::Side;
use super::tuning::Tuning;
use super::volley::TOWER_RANGE;

/// He plans for each band, and gives orders, once in so many ticks.
const PLANS_EVERY: Tick = 240;
const ORDERS_EVERY: Tick = 30;
/// The width of a square of the influence map.
pub const SQUARE: f32 = 3.0;
/// One unit of threat is a whole formation, or two towers.
const TOWER_THREAT: f32 = 0.5;
/// A prize at this distance is worth half as much.
const FAR: f32 = 30.0;
/// He prefers the prize that he already has by this much, so that he does not dither.
pub(super) const RESOLVE: f32 = 1.4;
/// What a unit of threat adds to the cost of crossing a cell.
const FEAR: f32 = 0.6;
/// A formation is sent this many cells further along its band’s way.
const WAYPOINT: usize = 10;

/// What one band of the horde is to do, and why.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Plan {
    /// The building that it is after.
    pub prize: BuildingId,
    /// What it must break first, if that is the cheaper way.
    pub breach: Option<BuildingId>,
    /// The cost of the cheapest way, breaking whatever is on it.
    pub through: f32,
    /// The cost of the cheapest way that breaks nothing, if there is one.
    pub round: Option<f32>,
    /// The cells of the chosen way.
    pub way: Vec<[u8; 2]>,
}

impl Plan {
    /// The middle of one cell of its way.
    pub fn point(&self, step: usize) -> Vec2 {
        Vec2::from(self.way[step].map(f32::from)) + 0.5
    }
}

impl War {
    /// How dangerous one side makes each place for the other.
    pub fn threat(&self, of: Side) -> InfluenceMap {
        let mut map = InfluenceMap::new(self.land.extent(), SQUARE);
        for (_, own) in self.steady(of) {
            let traits = own.troop.traits();
            map.add(own.centre, traits.engage_radius, own.strength() / f32::from(own.mustered));
        }
        for (_, tower) in
            self.town.standing().filter(|(_, it)| of == Side::Keep && it.work.plans().bows > 0)
        {
            map.add(tower.plot.centre(), TOWER_RANGE, TOWER_THREAT);
        }
        map
    }

    /// The building that is worth most for its danger and its distance.
    fn choose_prize(
        &self,
        from: Vec2,
        held: Option<BuildingId>,
        threat: &InfluenceMap,
        caution: f32,
    ) -> Option<BuildingId> {
        let appeal = |&(id, building): &(BuildingId, &Building)| {
            let at = building.plot.centre();
            let worth = building.work.plans().worth * if held == Some(id) { RESOLVE } else { 1.0 };
            (worth / (1.0 + caution * threat.at(at)) / (FAR + at.distance(from))).to_bits()
        };
        self.town.standing().max_by_key(appeal).map(|(id, _)| id)
    }

    /// Plans for a band at a point. To this search a building is only dear ground, so the cheapest
    /// way goes through a wall exactly when that costs less than riding round it.
    pub fn plan(&self, from: Vec2, held: Option<BuildingId>, tuning: &Tuning) -> Option<Plan> {
        let threat = self.threat(Side::Keep);
        let prize = self.choose_prize(from, held, &threat, tuning.caution)?;
        let obstacle = |cell| self.land.building(cell).filter(|&id| id != prize);
        let mut costs = Grid::from_fn(self.land.extent().as_ivec2(), |cell| {
            let danger = FEAR * tuning.caution * threat.at(cell.as_vec2());
            let breaking = obstacle(cell).map_or(0.0, |id| tuning.breach * self.toughness(id));
            let open = self.land.nature(cell) == Some(Nature::Grass);
            if open { (1.0 + danger + breaking) as u8 } else { BLOCKED }
        });
        let goals: Vec<_> = self.building(prize).plot.cells().collect();
        let through = FlowField::new(&costs, &goals);
        let way = descend(&through, from.as_ivec2());
        let breach = way.iter().find_map(|&cell| obstacle(cell));

        for (_, other) in self.town.standing().filter(|&(id, _)| id != prize) {
            other.plot.cells().for_each(|cell| _ = costs.set(cell, BLOCKED));
        }
        let round = FlowField::new(&costs, &goals).cost(from.as_ivec2());
        let way = way.into_iter().map(|cell| cell.to_array().map(|n| n as u8)).collect();
        Some(Plan { prize, breach, through: through.cost(from.as_ivec2())?, round, way })
    }

    /// The work of breaking a building, in whole walls. More can strike at a wider one.
    fn toughness(&self, id: BuildingId) -> f32 {
        let building = self.building(id);
        building.health / Work::Wall.plans().health / building.plot.size.max_element() as f32
    }

    /// The commander's turn.
    pub(super) fn command(&mut self, tuning: &Tuning) {
        if !self.tick.is_multiple_of(ORDERS_EVERY) {
            return;
        }
        for band in 0..self.plans.len() {
            let gone = |id: BuildingId| !self.building(id).stands();
            let held = self.plans[band].as_ref();
            let spent = held.is_none_or(|plan| gone(plan.prize) || plan.breach.is_some_and(gone));
            if spent || (self.tick + band as Tick * 2 * ORDERS_EVERY).is_multiple_of(PLANS_EVERY) {
                let held = held.map(|plan| plan.prize);
                self.plans[band] =
                    self.vanguard(band).and_then(|from| self.plan(from, held, tuning));
            }
        }
        let mut matchmaker = Matchmaker::new(self, Side::Horde, tuning);
        for index in 0..self.formations.len() {
            let own = &self.formations[index];
            if own.side != Side::Horde
                || own.is_gone()
                || own.stance() == Stance::Rout
                || self.is_busy(own)
            {
                continue;
            }
            let plan = self.plans[usize::from(own.band)].as_ref();
            // With a prize to go for, he takes on only those in the way, and leaves any who are
            // behind a wall to his archers.
            let in_the_way = |enemy: &Formation| {
                enemy.centre.distance(own.centre) <= own.engage_radius(tuning)
                    && (own.troop.shoots()
                        || self.land.cast(own.side, own.anchor, enemy.anchor).is_none())
            };
            let foe = matchmaker
                .choose(self, own, &|enemy| plan.is_none() || in_the_way(enemy))
                .map(Target::Formation);
            let task = foe.map(Task::Attack).or(plan.map(|plan| self.next_task(own, plan)));
            let news = |task: &Task| match *task {
                Task::Attack(target) => own.target != Some(target),
                Task::Move { to, .. } => own.stance() != Stance::March || own.post != to,
            };
            if let Some(task) = task.filter(news) {
                self.formations[index].order(task, false);
            }
        }
    }

    /// Rides along a plan's way, until what must be broken is near enough to go straight for.
    fn next_task(&self, own: &Formation, plan: &Plan) -> Task {
        let gap = |&step: &usize| plan.point(step).distance_squared(own.anchor).to_bits();
        let ahead = (0..plan.way.len()).min_by_key(gap).unwrap_or_default() + WAYPOINT;
        let open =
            |step: usize| step < plan.way.len() && self.land.is_open(Side::Horde, plan.point(step));
        if (0..ahead + WAYPOINT / 2).all(open) {
            Task::to(plan.point(ahead))
        } else {
            Task::Attack(Target::Building(plan.breach.unwrap_or(plan.prize)))
        }
    }

    /// Where the formation of a band stands that is nearest to the middle of it.
    fn vanguard(&self, band: usize) -> Option<Vec2> {
        self.keep()?;
        let anchors = || {
            self.steady(Side::Horde)
                .filter(|(_, it)| usize::from(it.band) == band)
                .map(|(_, it)| it.anchor)
        };
        let middle = anchors().sum::<Vec2>() / anchors().count().max(1) as f32;
        anchors().min_by_key(|at| at.distance(middle).to_bits())
    }
}

/// The cells from one to a field's goal, each the cheapest beside the last.
fn descend(field: &FlowField, from: IVec2) -> Vec<IVec2> {
    let next = |&cell: &IVec2| {
        let sides = Plot { corner: cell, size: IVec2::ONE }.grown(1).cells().skip(1).step_by(2);
        let costs = sides.filter_map(|side| Some((field.cost(side)?, side)));
        let (cost, side) = costs.min_by_key(|(cost, _)| cost.to_bits())?;
        (cost < field.cost(cell)?).then_some(side)
    };
    std::iter::successors(Some(from), next).collect()
}
