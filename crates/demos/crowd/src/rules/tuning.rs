//! Every number that shapes the motion. Lengths are in metres, and a cell is one metre wide.

use playback::{Effect, Param, Params, TICKS_PER_SECOND};

/// The seconds in a tick.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// Two agents whose middles are closer than this overlap.
pub const BODY_WIDTH: f32 = 0.5;
/// What a cell of water costs, and so how many times slower it is to cross.
pub const WATER: u8 = 3;
/// Without the index every agent checks every other, so there may be no more than this.
pub const MOST_WITHOUT_INDEX: u32 = 4_000;

/// The [crowding](ai::steering::Neighbours::crowding) at which a walker stops pressing on.
pub const CRUSH: f32 = 4.1;
/// The share of its speed that a walker wants even in a crush.
pub const SHUFFLE: f32 = 0.12;
/// How much faster than its own pace a walker can be carried along.
pub const JOSTLE: f32 = 1.25;
/// A gathering walker that is slower than this comes to rest beside anyone who already has.
pub const STALLED: f32 = 0.5;
/// One that overlaps another first makes room, unless it is slower even than this.
pub const WEDGED: f32 = 0.01;
/// The share of its speed that a bird keeps up to stay in the air.
pub const STALL_SPEED: f32 = 0.75;
/// How far a bird may stray from its path, at the default size.
pub const PATH_WIDTH: f32 = 8.0;
/// How many times harder a bird follows a path than it seeks a goal.
pub const PATH_KEENNESS: f32 = 3.0;
/// How near the hawk must be for a bird to flee.
pub const ALARM: f32 = 11.0;
/// How fast the hawk flies.
pub const HAWK_SPEED: f32 = 13.0;
/// How long the hawk keeps after one bird.
pub const CHASE_TICKS: u32 = 150;

/// How one kind of agent moves: its senses, and the weight of each behaviour.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each weight is named after its behaviour")]
pub struct Gait {
    /// How near another must be to count as a neighbour.
    pub radius: f32,
    /// How far it notices anyone at all, which is the reach of the index.
    pub sight: f32,
    /// The mean speed. Each agent's own is within 15% of it.
    pub speed: f32,
    /// The weight of whatever leads it to a goal.
    pub purpose: f32,
    pub separation: f32,
    pub alignment: f32,
    pub cohesion: f32,
    pub wander: f32,
    pub flee: f32,
    pub sidestep: f32,
    pub avoid_walls: f32,
}

/// Someone hurrying on foot.
pub const WALKER: Gait = Gait {
    radius: 1.0,
    sight: 1.0,
    speed: 3.6,
    purpose: 3.5,
    separation: 420.0,
    alignment: 1.4,
    cohesion: 0.0,
    wander: 0.6,
    flee: 0.0,
    sidestep: 0.0,
    avoid_walls: 40.0,
};

/// A walker who looks out for people coming the other way.
pub const COMMUTER: Gait = Gait { sight: 3.0, sidestep: 2.2, wander: 0.2, ..WALKER };

/// A member of a flock.
pub const BIRD: Gait = Gait {
    radius: 2.5,
    sight: 2.5,
    speed: 7.0,
    purpose: 0.42,
    separation: 140.0,
    alignment: 6.0,
    cohesion: 4.0,
    wander: 0.8,
    flee: 7.0,
    sidestep: 0.0,
    avoid_walls: 120.0,
};

/// How many agents there are. The world grows with them.
pub const AGENTS: Param = Param {
    step: 100.0,
    effect: Effect::Restart,
    ..Param::slider("agents", "Agents", "", [100.0, 3_000.0, 200_000.0])
};
/// Whether neighbours are found through the index.
pub const INDEX: Param =
    Param { effect: Effect::Restart, ..Param::choice("index", "Index", &["Off", "On"], 1) };
/// What a walker does at a goal. Changing it restarts, so that those who have left come back.
pub const ARRIVAL: Param = Param {
    effect: Effect::Restart,
    ..Param::choice("arrival", "At a goal", &["Respawn", "Leave", "Gather"], 0)
};
const SEPARATION: Param = Param::percent("separation", "Separation", [0.0, 100.0, 300.0]);
const ALIGNMENT: Param = Param::percent("alignment", "Alignment", [0.0, 100.0, 300.0]);
const COHESION: Param = Param::percent("cohesion", "Cohesion of a flock", [0.0, 100.0, 300.0]);
const SIDESTEP: Param = Param::percent("sidestep", "Sidestep in a crossing", [0.0, 100.0, 300.0]);
const PATIENCE: Param = Param::percent("patience", "Patience in a queue", [0.0, 100.0, 200.0]);
const SPEED: Param = Param::percent("speed", "Speed", [0.0, 100.0, 200.0]);
pub(super) const PARAMS: &[Param] =
    &[SEPARATION, ALIGNMENT, COHESION, SIDESTEP, PATIENCE, SPEED, AGENTS, INDEX, ARRIVAL];

/// What a walker does at a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It starts again, so the crowd never thins.
    Respawn,
    /// It is gone.
    Leave,
    /// It stands still, and others collect round it.
    Gather,
}

/// A gait with the visitor's sliders applied.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The weights.
    pub gait: Gait,
    /// The share of its speed that a walker gives up for each unit of crowding squared.
    pub patience: f32,
    /// What a walker does at a goal.
    pub arrival: Arrival,
}

impl Tuning {
    /// Applies the sliders to a gait.
    pub fn new(mut gait: Gait, params: &Params) -> Self {
        let share = |param| params.get(param) / 100.0;
        gait.separation *= share(&SEPARATION);
        gait.alignment *= share(&ALIGNMENT);
        gait.cohesion *= share(&COHESION);
        gait.sidestep *= share(&SIDESTEP);
        gait.speed *= share(&SPEED);
        let arrivals = [Arrival::Respawn, Arrival::Leave, Arrival::Gather];
        Self {
            gait,
            patience: share(&PATIENCE) / (CRUSH * CRUSH),
            arrival: arrivals[params.get(&ARRIVAL) as usize],
        }
    }
}
