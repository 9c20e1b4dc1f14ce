//! What an agent wants. The tick runs this for four agents at once, and the X-ray runs it for one.

use ai::grid::OPEN;
use ai::steering::{
    Behaviour, Body, Forces, Lanes, Neighbours, Oncoming, Vector, Walls, arrive, drift, flee,
    follow_path, head, seek, wander,
};
use glam::Vec2;

use super::agent::Agent;
use super::plan::{Kind, Plan};
use super::terrain::Terrain;
use super::tuning::{
    ALARM, Arrival, BODY_WIDTH, JOSTLE, PATH_KEENNESS, PATH_WIDTH, SHUFFLE, STALL_SPEED, TICK,
    Tuning,
};

/// What every agent on a board can sense on one tick.
pub struct World<'a> {
    pub(super) plan: &'a Plan,
    pub(super) terrain: &'a Terrain,
    pub(super) tuning: Tuning,
    /// The middle of each goal, and then of the first again.
    pub(super) path: Vec<Vec2>,
    pub(super) hawk: Option<Vec2>,
    /// Where wandering has got to.
    pub(super) phase: f32,
}

/// What came of one tick's thinking.
pub struct Thought<L: Lanes> {
    /// The agent as it was, with the speed that it would have on its own.
    pub body: Body<L>,
    /// Who was near.
    pub near: Neighbours<L>,
    /// What each behaviour asked for.
    pub forces: Forces<L>,
    /// The cost from here to a goal. It is infinite for a bird, and where there is no way.
    pub cost: L,
    /// Whether a wall is close enough to stop it.
    pub by_wall: L::Mask,
    /// The velocity that it takes, unless a wall stops it.
    pub velocity: Vector<L>,
}

/// Decides how each lane's agent moves, given runs of others that include all their neighbours.
#[inline(always)]
pub fn think<L: Lanes>(
    agents: [&Agent; 4],
    others: [&[Agent]; 3],
    world: &World,
    flies: bool,
) -> Thought<L> {
    let gait = &world.tuning.gait;
    let quirk = L::gather(|lane| agents[lane].quirk());
    let body = Body {
        position: Vector::gather(|lane| agents[lane].position),
        velocity: Vector::gather(|lane| agents[lane].velocity),
        speed: (quirk * 0.3.into() + 0.85.into()) * gait.speed.into(),
    };
    let mut near = Neighbours::of(&body, gait.radius, BODY_WIDTH);
    for run in others {
        run.iter().for_each(|other| near.offer(other.position, other.velocity));
    }
    let walls = Walls::gather(&world.terrain.grid, |lane| agents[lane].position);
    let mut forces = Forces::default();
    forces.add(Behaviour::Separation, gait.separation, near.separation());
    forces.add(Behaviour::Alignment, gait.alignment, near.alignment());
    forces.add(Behaviour::AvoidWalls, gait.avoid_walls, walls.avoidance());
    if gait.sidestep > 0.0 {
        let mut oncoming = Oncoming::of(&body, gait.sight);
        for run in others {
            run.iter().for_each(|other| oncoming.offer(other.position, other.velocity));
        }
        forces.add(Behaviour::Sidestep, gait.sidestep, oncoming.sidestep());
    }

    let mut thought = Thought {
        body,
        near,
        forces,
        cost: f32::INFINITY.into(),
        by_wall: walls.any(),
        velocity: body.velocity,
    };
    let turn = drift(quirk * 64.0.into() + world.phase.into());
    if flies {
        fly(&mut thought, turn, world);
    } else {
        let heading = read_field(&mut thought, agents, world.terrain);
        walk(&mut thought, heading, turn, world);
    }
    thought
}

/// Notes the cost to a goal and how much the ground slows a walker, and returns the way to go.
#[inline(always)]
fn read_field<L: Lanes>(
    thought: &mut Thought<L>,
    agents: [&Agent; 4],
    terrain: &Terrain,
) -> Vector<L> {
    let [x, y, cost, ground] = L::gather_each(
        #[inline(always)]
        |lane| {
            let (cell, field) =
                (agents[lane].cell(), &terrain.fields[usize::from(agents[lane].team)]);
            let (heading, cost) = field.sample(cell).unwrap_or((Vec2::ZERO, f32::INFINITY));
            [heading.x, heading.y, cost, terrain.grid.cost(cell).max(OPEN).into()]
        },
    );
    (thought.cost, thought.body.speed) = (cost, thought.body.speed / ground);
    Vector { x, y }
}

/// A walker follows the field, and eases off as the crowd closes in. Without that, everyone at the
/// back of a queue would lean on the front until it was crushed.
#[inline(always)]
fn walk<L: Lanes>(thought: &mut Thought<L>, heading: Vector<L>, turn: L, world: &World) {
    let Thought { body, near, forces, cost, velocity, .. } = thought;
    let Tuning { gait, patience, arrival } = world.tuning;
    let crowding = near.crowding();
    let eagerness = (L::from(1.0) - crowding * crowding * patience.into()).at_least(SHUFFLE.into());
    let eased = Body { speed: body.speed * eagerness, ..*body };
    if arrival == Arrival::Gather {
        let range = world.plan.goal_radius;
        let goal = body.position + heading.resized(cost.at_most(range.into()));
        forces.add(Behaviour::Arrive, gait.purpose, arrive(&eased, goal, range));
    } else {
        forces.add(Behaviour::FollowField, gait.purpose, head(&eased, heading));
    }
    forces.add(Behaviour::Wander, gait.wander, wander(body, turn));
    *velocity = (body.velocity + forces.total() * TICK.into()).limited(body.speed * JOSTLE.into());
}

/// A bird keeps with its flock and never stops. In a hunt it follows the path and flees the hawk;
/// otherwise it seeks the goal.
#[inline(always)]
fn fly<L: Lanes>(thought: &mut Thought<L>, turn: L, world: &World) {
    let Thought { body, near, forces, velocity, .. } = thought;
    let (gait, width) = (&world.tuning.gait, PATH_WIDTH * world.plan.scale);
    forces.add(Behaviour::Cohesion, gait.cohesion, near.cohesion());
    if let (Kind::Hunt, Some(hawk)) = (world.plan.kind, world.hawk) {
        forces.add(
            Behaviour::FollowPath,
            PATH_KEENNESS * gait.purpose,
            follow_path(body, &world.path, width, width),
        );
        forces.add(Behaviour::Flee, gait.flee, flee(body, hawk.into(), ALARM));
        forces.add(Behaviour::Wander, gait.wander, wander(body, turn));
    } else {
        forces.add(Behaviour::Seek, gait.purpose, seek(body, world.path[0].into()));
    }
    let wanted = body.velocity + forces.total() * TICK.into();
    let speed = wanted.length().at_least(body.speed * STALL_SPEED.into());
    *velocity = wanted.resized(speed.at_most(body.speed * JOSTLE.into()));
}
