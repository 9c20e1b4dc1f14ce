//! The scenes, and the ground that each starts with.
//!
//! A plan is drawn up for the default number of agents, then scaled so that any other number
//! stands at the same density.

use ai::grid::{BLOCKED, Grid, OPEN};
use glam::{IVec2, Vec2, ivec2, vec2};
use playback::{Rng, Scene};

use super::tuning::{AGENTS, BIRD, COMMUTER, Gait, WALKER, WATER};

/// Below this scale the streets would close up.
const SMALLEST_SCALE: f32 = 0.5;

pub(super) const SCENES: &[Scene] = &[
    Scene {
        name: "evacuation",
        title: "Evacuation",
        goal: "One flow field leads a whole town to its nearest goal. Wall off a street and watch the crowd reroute.",
    },
    Scene {
        name: "bottleneck",
        title: "Bottleneck",
        goal: "Everyone wants the same gate. Clear a second one, or narrow the first.",
    },
    Scene {
        name: "crossing",
        title: "Crossing",
        goal: "Two streams meet head on. Nobody is told to keep to a side, yet lanes form.",
    },
    Scene {
        name: "flock",
        title: "Flock",
        goal: "Separation, alignment, cohesion and seek, with no field at all. Drag the goal to lead the flock.",
    },
    Scene {
        name: "hunt",
        title: "Hunt",
        goal: "The flock follows a path through the goals, and flees the hawk that pursues it.",
    },
    Scene {
        name: "side-by-side",
        title: "Side by side",
        goal: "Paint a wall: the plain field is rebuilt, and the optimised one is repaired.",
    },
];

/// Which scene it is, in the order of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the scenes describe them")]
pub enum Kind {
    Evacuation,
    Bottleneck,
    Crossing,
    Flock,
    Hunt,
    SideBySide,
}

impl Kind {
    pub(super) fn of(scene: &Scene) -> Self {
        use Kind::*;
        let kinds = [Evacuation, Bottleneck, Crossing, Flock, Hunt, SideBySide];
        SCENES
            .iter()
            .zip(kinds)
            .find(|&(known, _)| known == scene)
            .map_or(Evacuation, |pair| pair.1)
    }

    /// Whether its agents are birds, which use no field.
    pub fn flies(self) -> bool {
        matches!(self, Self::Flock | Self::Hunt)
    }

    /// How its agents move.
    pub fn gait(self) -> Gait {
        match self {
            Self::Flock | Self::Hunt => BIRD,
            Self::Crossing => COMMUTER,
            _ => WALKER,
        }
    }
}

/// Left, top, right and bottom.
pub type Area = [i32; 4];

/// A scene's ground before anyone has painted on it.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Which scene it is.
    pub kind: Kind,
    /// How many times longer it is than at the default number of agents.
    pub scale: f32,
    /// The terrain.
    pub grid: Grid,
    /// The rectangles that the terrain is made of, each with its cost, from the bottom up.
    pub plots: Vec<(Area, u8)>,
    /// The goals. They are dealt to the teams in turn.
    pub goals: Vec<IVec2>,
    /// A walker this near a goal has arrived.
    pub goal_radius: f32,
    /// Where the agents stand at first, as two corners.
    pub start: [Vec2; 2],
    /// Where each team respawns.
    pub homes: Vec<Area>,
}

/// A plan at the default number of agents.
struct Sketch {
    size: [i32; 2],
    plots: Vec<(Area, u8)>,
    goals: Vec<[i32; 2]>,
    goal_radius: f32,
    start: Area,
    homes: Vec<Area>,
}

impl Plan {
    pub(super) fn new(kind: Kind, agents: u32, rng: &mut Rng) -> Self {
        let true_scale = (agents as f32 / AGENTS.default).sqrt();
        let scale = true_scale.max(SMALLEST_SCALE);
        let sketch = match kind {
            Kind::Evacuation => town(rng),
            Kind::Bottleneck => gate(),
            Kind::Crossing => concourse(),
            Kind::Flock => sky(vec![[72, 48]]),
            Kind::Hunt => sky(vec![[34, 26], [106, 22], [114, 70], [40, 74]]),
            Kind::SideBySide => courtyard(),
        };
        let scaled = |length: i32| (length as f32 * scale) as i32;
        let plots: Vec<_> =
            sketch.plots.iter().map(|&(area, cost)| (area.map(scaled), cost)).collect();
        let mut grid = Grid::new(sketch.size.map(scaled).into());
        for &([left, top, right, bottom], cost) in &plots {
            for (x, y) in (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y))) {
                grid.set(ivec2(x, y), cost);
            }
        }
        let [left, top, right, bottom] = sketch.start.map(|length| length as f32);
        let middle = vec2(left + right, top + bottom) / 2.0 * scale;
        // A flock starts at the same density however few it is.
        let spread = if kind.flies() { true_scale } else { scale };
        let half = vec2(right - left, bottom - top) / 2.0 * spread;
        Self {
            kind,
            scale,
            grid,
            plots,
            goals: sketch.goals.iter().map(|goal| goal.map(scaled).into()).collect(),
            goal_radius: sketch.goal_radius * scale,
            start: [middle - half, middle + half],
            homes: sketch.homes.iter().map(|home| home.map(scaled)).collect(),
        }
    }
}

/// Blocks of houses on two banks of a shallow river, with a goal at the end of each avenue.
fn town(rng: &mut Rng) -> Sketch {
    const COLUMNS: [[i32; 2]; 8] =
        [[0, 11], [15, 27], [35, 46], [50, 61], [65, 74], [93, 105], [113, 127], [131, 144]];
    const ROWS: [[i32; 2]; 6] = [[0, 9], [13, 23], [31, 44], [49, 63], [71, 82], [86, 96]];
    let mut plots =
        vec![([78, 0, 89, 96], WATER), ([78, 24, 89, 30], OPEN), ([78, 64, 89, 70], OPEN)];
    for (row, [top, bottom]) in ROWS.into_iter().enumerate() {
        for (column, [left, right]) in COLUMNS.into_iter().enumerate() {
            let inner = (1..5).contains(&row) && (1..7).contains(&column);
            let (x, y) = ((left + right) / 2, (top + bottom) / 2);
            match rng.below(if inner { 8 } else { 1 }) {
                1 => plots.push(([x - 2, y - 2, x + 2, y + 2], WATER)),
                2 => plots
                    .extend([[left, top, right, y - 1], [left, y + 2, right, bottom]].map(house)),
                3 => plots
                    .extend([[left, top, x - 1, bottom], [x + 2, top, right, bottom]].map(house)),
                _ => plots.push(house([left, top, right, bottom])),
            }
        }
    }
    let goals = vec![[31, 4], [139, 27], [109, 91], [4, 67], [109, 4], [31, 91]];
    let whole = [0, 0, 144, 96];
    Sketch { size: [144, 96], plots, goals, goal_radius: 4.0, start: whole, homes: vec![whole] }
}

/// A yard whose only way out is one gate.
fn gate() -> Sketch {
    let walls = [
        [62, 0, 68, 30],
        [62, 42, 68, 72],
        [80, 22, 85, 29],
        [80, 43, 85, 50],
        [86, 0, 108, 9],
        [86, 63, 108, 72],
    ];
    Sketch {
        size: [108, 72],
        plots: walls.map(house).into(),
        goals: vec![[100, 18], [100, 54]],
        goal_radius: 4.0,
        start: [0, 0, 62, 72],
        homes: vec![[0, 0, 12, 72]],
    }
}

/// A broad street, with each team's goals at the other's end.
fn concourse() -> Sketch {
    let rows = [0, 30, 60, 90].map(|x| [[x, 0, x + 30, 8], [x, 72, x + 30, 80]]);
    Sketch {
        size: [120, 80],
        plots: rows.as_flattened().iter().copied().map(house).collect(),
        goals: [14, 27, 40, 53, 66].into_iter().flat_map(|y| [[114, y], [5, y]]).collect(),
        goal_radius: 5.0,
        start: [10, 8, 110, 72],
        homes: vec![[11, 8, 18, 72], [102, 8, 109, 72]],
    }
}

/// Open ground. The birds start on 6,000 m², which is one for every 2 m².
fn sky(goals: Vec<[i32; 2]>) -> Sketch {
    let start = [22, 18, 122, 78];
    Sketch {
        size: [144, 96],
        plots: Vec::new(),
        goals,
        goal_radius: 3.0,
        start,
        homes: vec![start],
    }
}

/// Mostly open, so that the plain field's eight directions show.
fn courtyard() -> Sketch {
    let houses = [[12, 44, 22, 52], [50, 56, 60, 63]].map(house);
    Sketch {
        size: [72, 96],
        plots: houses.into_iter().chain([([30, 66, 42, 74], WATER)]).collect(),
        goals: vec![[36, 12]],
        goal_radius: 6.0,
        start: [0, 20, 72, 96],
        homes: vec![[0, 88, 72, 96]],
    }
}

fn house(area: Area) -> (Area, u8) {
    (area, BLOCKED)
}
