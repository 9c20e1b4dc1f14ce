//! What the visitor has changed, as text for a link: the goals, a dot, then a grid of edits.
//!
//! Only the differences from the plan are kept, so they can be stretched over a plan of any size.

use ai::grid::{BLOCKED, Grid, OPEN};
use glam::{IVec2, ivec2};

use super::plan::Plan;
use super::terrain::Terrain;
use super::tuning::WATER;

/// In the grid of edits 0 is a cell left alone, and these costs follow from 1.
const EDITS: [u8; 3] = [BLOCKED, OPEN, WATER];

pub struct Made {
    goals: Vec<IVec2>,
    edits: Grid,
}

pub fn write(plan: &Plan, terrain: &Terrain) -> String {
    if terrain.grid == plan.grid && terrain.goals == plan.goals {
        return String::new();
    }
    let edits = Grid::from_fn(plan.grid.size(), |cell| {
        let cost = terrain.grid.cost(cell);
        let edit = (1..).zip(EDITS).find(|&(_, edit)| edit == cost && cost != plan.grid.cost(cell));
        edit.map_or(0, |(number, _)| number)
    });
    let goals: Vec<_> = terrain.goals.iter().map(|goal| format!("{}-{}", goal.x, goal.y)).collect();
    format!("{}.{}", goals.join("-"), edits.to_text())
}

impl Made {
    /// Reads what [`write`] wrote for a scene with this many goals, or says what is wrong with it.
    pub fn read(text: &str, goal_count: usize) -> Result<Self, &'static str> {
        let (goals, edits) = text.split_once('.').ok_or("it has no map")?;
        let edits = Grid::from_text(edits)?;
        if edits.costs().iter().any(|&edit| usize::from(edit) > EDITS.len()) {
            return Err("its map has an unknown kind of ground");
        }
        let numbers: Result<Vec<i32>, _> = goals.split('-').map(str::parse).collect();
        let numbers = numbers.map_err(|_| "its goals are not numbers")?;
        if numbers.len() != 2 * goal_count {
            return Err("it has the wrong number of goals for this scene");
        }
        let goals: Vec<_> = numbers.chunks(2).map(|pair| ivec2(pair[0], pair[1])).collect();
        if goals.iter().any(|&goal| edits.index(goal).is_none()) {
            return Err("one of its goals is off the map");
        }
        Ok(Self { goals, edits })
    }

    /// Makes the same changes to terrain that has no fields yet.
    pub fn apply(&self, terrain: &mut Terrain) {
        let (theirs, ours) = (self.edits.size(), terrain.grid.size());
        terrain.goals = self.goals.iter().map(|&goal| goal * ours / theirs).collect();
        // Clearing comes first, since it makes room for walls.
        for walls in [false, true] {
            for cell in terrain.grid.cells() {
                let edit = self.edits.cost(cell * theirs / ours).checked_sub(1);
                let cost = edit.map(|edit| EDITS[usize::from(edit)]);
                if let Some(cost) = cost.filter(|&cost| (cost == BLOCKED) == walls) {
                    terrain.set(cell, cost);
                }
            }
        }
        terrain.goals = terrain.goals.iter().map(|&goal| terrain.nearest_open(goal)).collect();
    }
}
