//! Each scene's board and who races on it.

use ai::search::Algorithm::{AStar, BreadthFirst, Dijkstra, Greedy};
use playback::Scene;

use super::board::Board;
use super::islands;
use super::tuning::Method::{self, Cells, Subgoals};

pub struct Plan {
    scene: Scene,
    /// Makes the board from a seed.
    pub board: fn(u64) -> Board,
    /// The lanes. With none, there is one that the visitor chooses.
    pub race: &'static [Method],
}

const PLANS: [Plan; 4] = [
    Plan {
        scene: Scene {
            name: "island",
            title: "Island",
            goal: "Find the cheapest way from the tent to the lighthouse. The search lights each cell that it expands.",
        },
        board: islands::river,
        race: &[],
    },
    Plan {
        scene: Scene {
            name: "race",
            title: "Race",
            goal: "Four searches at the same pace. Compare how much ground each lights with what its path costs.",
        },
        board: islands::river,
        race: &[Cells(BreadthFirst), Cells(Dijkstra), Cells(Greedy), Cells(AStar)],
    },
    Plan {
        scene: Scene {
            name: "trap",
            title: "Trap",
            goal: "Greedy search only asks what is nearest the lighthouse. A* also counts the cost so far.",
        },
        board: islands::trap,
        race: &[Cells(Greedy), Cells(AStar)],
    },
    Plan {
        scene: Scene {
            name: "subgoals",
            title: "Subgoals",
            goal: "A shortest path only turns at corners. Join those up in advance, and little is left to search.",
        },
        board: islands::ruins,
        race: &[Cells(AStar), Subgoals],
    },
];

pub const SCENES: [Scene; 4] = [PLANS[0].scene, PLANS[1].scene, PLANS[2].scene, PLANS[3].scene];

pub fn plan(scene: &Scene) -> &'static Plan {
    PLANS.iter().find(|plan| plan.scene.name == scene.name).expect("every scene has a plan")
}
