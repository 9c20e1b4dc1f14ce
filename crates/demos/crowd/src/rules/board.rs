//! One crowd on its terrain, and the tick that moves it.

use std::rc::Rc;

use ai::grid::OPEN;
use ai::spatial::{GridIndex, Runs};
use ai::steering::{Four, slide};
use glam::{Vec2, vec2};
use playback::Rng;
use serde::{Serialize, Serializer};

use super::agent::Agent;
use super::census::Census;
use super::mind::{World, think};
use super::plan::Plan;
use super::terrain::Terrain;
use super::tuning::{Arrival, BODY_WIDTH, STALLED, TICK, WEDGED};

/// How many places are tried for a spawn: in its own area, and then anywhere.
const SPAWN_TRIES: u32 = 24;
const ANYWHERE_TRIES: u32 = 200;
/// A walker does not respawn within this many goal radii of a goal, if it can help it.
const SPAWN_CLEARANCE: f32 = 7.0;

/// A crowd and its terrain.
#[derive(Clone, Debug, Serialize)]
pub struct Board {
    /// The ground, the goals and the fields.
    #[serde(serialize_with = "shared")]
    pub terrain: Rc<Terrain>,
    /// Everyone, in the order of the index.
    pub agents: Vec<Agent>,
    /// How many agents have reached a goal at least once.
    pub arrived: u32,
    /// How many times a goal has been reached.
    pub trips: u32,
    /// What was counted on the last tick.
    pub census: Census,
    rng: Rng,
}

fn shared<S: Serializer>(terrain: &Rc<Terrain>, serializer: S) -> Result<S::Ok, S::Error> {
    Terrain::serialize(terrain, serializer)
}

impl Board {
    /// Scatters `count` agents over the plan's start, already on their way.
    pub(super) fn new(plan: &Plan, terrain: Terrain, count: u32, mut rng: Rng) -> Self {
        let agents = (0..count).map(|id| {
            let team = (id % plan.homes.len() as u32) as u8;
            let position = spawn(plan.start, team, 1.0, plan, &terrain, &mut rng);
            let swirl =
                (position - plan.start[0].midpoint(plan.start[1])).perp().normalize_or_zero();
            let heading = match terrain.fields.get(usize::from(team)) {
                Some(field) => field.sample(position.as_ivec2()).unwrap_or_default().0,
                None => swirl + vec2(rng.between(-1.0, 1.0), rng.between(-1.0, 1.0)),
            };
            let velocity = heading.normalize_or_zero() * plan.kind.gait().speed;
            Agent { position, velocity, id, team, age: u8::MAX, ..Agent::default() }
        });
        let agents = agents.collect();
        Self {
            terrain: Rc::new(terrain),
            agents,
            arrived: 0,
            trips: 0,
            census: Census::default(),
            rng,
        }
    }

    /// Moves every agent. All of them see the crowd as it was, so their order does not matter.
    pub(super) fn step(&mut self, world: &World, index: &mut GridIndex, before: &mut Vec<Agent>) {
        index.sort(&self.agents, before, |agent| agent.position);
        self.agents.clear();
        if world.plan.kind.flies() {
            self.move_all::<true>(world, index, before);
        } else {
            self.move_all::<false>(world, index, before);
        }
    }

    /// Birds and walkers each get a copy of this loop, with only the sums that they use.
    #[inline(never)]
    fn move_all<const FLIES: bool>(&mut self, world: &World, index: &GridIndex, before: &[Agent]) {
        let mut census = Census::default();
        let gathering = !FLIES && world.tuning.arrival == Arrival::Gather;
        for batch in index.batches(before, 4, |agent| agent.position) {
            let members = &before[batch.members];
            let lane = |lane: usize| &members[lane.min(members.len() - 1)];
            let others = slices(before, batch.near);
            let thought = think::<Four>([lane(0), lane(1), lane(2), lane(3)], others, world, FLIES);
            census.count(&thought, members.len(), others);

            let first = self.agents.len();
            let lanes = members
                .iter()
                .zip(thought.velocity.x.to_array())
                .zip(thought.velocity.y.to_array());
            self.agents.extend(lanes.map(|((agent, x), y)| agent.moved(vec2(x, y))));

            // Most batches are in the open, and need nothing more.
            let at_goal = thought.cost.simd_lt(world.plan.goal_radius);
            if gathering || (thought.by_wall | at_goal).any() {
                self.settle(first, members, &thought.cost.to_array(), others, world);
            }
        }
        self.census = census;
    }

    /// Stops the agents from `first` on at walls, and deals with those at a goal.
    #[inline(always)]
    fn settle(
        &mut self,
        first: usize,
        were: &[Agent],
        costs: &[f32],
        others: [&[Agent]; 3],
        world: &World,
    ) {
        for (lane, (was, &cost)) in were.iter().zip(costs).enumerate().rev() {
            let agent = &mut self.agents[first + lane];
            if agent.position.floor() != was.position.floor() {
                let step = slide(&world.terrain.grid, was.position, agent.velocity * TICK);
                (agent.position, agent.velocity) = (was.position + step, step / TICK);
            }
            if world.tuning.arrival == Arrival::Gather {
                self.gather(first + lane, was, cost, others, world);
            } else if cost < world.plan.goal_radius {
                self.finish(first + lane, world);
            }
        }
    }

    /// A walker comes to rest at a goal, or when it is held up by someone who already has.
    #[inline(never)]
    fn gather(
        &mut self,
        index: usize,
        was: &Agent,
        cost: f32,
        others: [&[Agent]; 3],
        world: &World,
    ) {
        let within = |reach: f32| {
            others.into_iter().flatten().filter(move |other| {
                other.id != was.id && other.position.distance(was.position) < reach
            })
        };
        let held_up = || {
            within(world.tuning.gait.radius).any(|other| other.resting && other.team == was.team)
        };
        let stalled = cost.is_finite() && self.agents[index].velocity.length() < STALLED;
        let cramped =
            || within(BODY_WIDTH).next().is_some() && self.agents[index].velocity.length() > WEDGED;
        if was.resting {
            self.agents[index] = *was;
        } else if stalled && (cost < world.plan.goal_radius || held_up()) && !cramped() {
            self.agents[index] =
                Agent { velocity: Vec2::ZERO, age: u8::MAX, resting: true, ..*was };
            // An edit wakes everyone, and settling again is not another trip.
            if !was.arrived {
                self.count_arrival(index);
            }
        }
    }

    #[cold]
    fn finish(&mut self, index: usize, world: &World) {
        self.count_arrival(index);
        if world.tuning.arrival == Arrival::Leave {
            self.agents.remove(index);
            return;
        }
        let agent = &mut self.agents[index];
        let [left, top, right, bottom] =
            world.plan.homes[usize::from(agent.team)].map(|n| n as f32);
        let home = [vec2(left, top), vec2(right, bottom)];
        agent.position =
            spawn(home, agent.team, SPAWN_CLEARANCE, world.plan, world.terrain, &mut self.rng);
        (agent.velocity, agent.age) = (Vec2::ZERO, 0);
    }

    fn count_arrival(&mut self, index: usize) {
        self.trips += 1;
        self.arrived += u32::from(!std::mem::replace(&mut self.agents[index].arrived, true));
    }

    /// How many walkers are cut off from every goal.
    pub fn stranded(&self) -> u32 {
        let cut_off = |agent: &&Agent| {
            let field = self.terrain.fields.get(usize::from(agent.team));
            field.is_some_and(|field| field.sample(agent.cell()).is_none())
        };
        self.agents.iter().filter(cut_off).count() as u32
    }

    /// After an edit: wakes everyone, and lifts anyone under a new wall to the nearest open cell.
    pub(super) fn disturb(&mut self) {
        for agent in &mut self.agents {
            agent.resting = false;
            if !self.terrain.grid.is_open(agent.cell()) {
                agent.position =
                    point_in(self.terrain.nearest_open(agent.cell()).as_vec2(), &mut self.rng);
            }
        }
    }
}

#[inline(always)]
fn slices(agents: &[Agent], [above, level, below]: Runs) -> [&[Agent]; 3] {
    [&agents[above], &agents[level], &agents[below]]
}

/// Somewhere open: if possible dry, between two corners, and `clearance` goal radii from a goal.
fn spawn(
    [min, max]: [Vec2; 2],
    team: u8,
    clearance: f32,
    plan: &Plan,
    terrain: &Terrain,
    rng: &mut Rng,
) -> Vec2 {
    let mut point = min;
    for _ in 0..SPAWN_TRIES {
        point = vec2(rng.between(min.x, max.x), rng.between(min.y, max.y));
        let field = terrain.fields.get(usize::from(team));
        let reading = field.and_then(|field| field.sample(point.as_ivec2()));
        let clear = reading.is_none_or(|(_, cost)| cost > clearance * plan.goal_radius);
        if clear && terrain.grid.cost(point.as_ivec2()) == OPEN {
            return point;
        }
    }
    // With the area walled over, searching outwards for each of a large crowd would take minutes.
    let size = terrain.grid.size().as_vec2();
    for _ in 0..ANYWHERE_TRIES {
        if terrain.grid.is_open(point.as_ivec2()) {
            return point;
        }
        point = vec2(rng.between(0.0, size.x), rng.between(0.0, size.y));
    }
    point_in(terrain.nearest_open(point.as_ivec2()).as_vec2(), rng)
}

fn point_in(corner: Vec2, rng: &mut Rng) -> Vec2 {
    corner + vec2(rng.between(0.1, 0.9), rng.between(0.1, 0.9))
}
