//! What a visitor can do: paint the ground and move the goals.

use std::rc::Rc;

use ai::grid::{BLOCKED, OPEN, cells_along};
use glam::{IVec2, ivec2};

use super::board::Board;
use super::plan::Plan;
use super::tuning::WATER;

/// What a stroke leaves behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brush {
    /// Nobody can enter it.
    #[default]
    Wall,
    /// It is slow to wade, so the field goes round when that is cheaper.
    Water,
    /// Open ground, even through a house.
    Clear,
    /// Whatever the scene had there.
    Restore,
}

impl Brush {
    /// How many cells it covers on each side of its middle. Only walls are drawn fine.
    pub fn reach(self, plan: &Plan) -> i32 {
        (plan.scale * if self == Self::Wall { 1.0 } else { 2.0 }).max(1.0) as i32
    }

    fn cost(self, plan: &Plan, cell: IVec2) -> u8 {
        match self {
            Self::Wall => BLOCKED,
            Self::Water => WATER,
            Self::Clear => OPEN,
            Self::Restore => plan.grid.cost(cell),
        }
    }
}

/// An edit. With two boards it applies to both, and a cell off the map stands for the nearest on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Draws a brush from one cell to another.
    Paint(Brush, IVec2, IVec2),
    /// Puts the goal with this index on a cell, unless that is a wall.
    MoveGoal(u8, IVec2),
    /// Puts the ground and the goals back as the scene had them.
    Reset,
}

impl Board {
    /// Carries out a tick's commands with one update of the fields, and says whether they changed
    /// anything.
    pub(super) fn edit(&mut self, commands: impl Iterator<Item = Command>, plan: &Plan) -> bool {
        let on_map = |cell: IVec2| cell.clamp(IVec2::ZERO, plan.grid.size() - 1);
        let (mut edited, goals) = (Vec::new(), self.terrain.goals.clone());
        for command in commands {
            match command {
                Command::Paint(brush, from, to) => {
                    let reach = brush.reach(plan);
                    let tip =
                        (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| ivec2(x, y)));
                    for middle in cells_along(on_map(from), on_map(to)) {
                        tip.clone()
                            .for_each(|step| self.paint(brush, middle + step, plan, &mut edited));
                    }
                }
                Command::MoveGoal(goal, to) => {
                    let (goal, to) = (usize::from(goal), on_map(to));
                    if goal < goals.len() && self.terrain.grid.is_open(to) {
                        Rc::make_mut(&mut self.terrain).goals[goal] = to;
                    }
                }
                Command::Reset => {
                    Rc::make_mut(&mut self.terrain).goals.clone_from(&plan.goals);
                    // Painted walls go first, since that makes room for the scene's own.
                    let (open, walls): (Vec<_>, _) =
                        plan.grid.cells().partition(|&cell| plan.grid.is_open(cell));
                    for cell in open.into_iter().chain(walls) {
                        self.paint(Brush::Restore, cell, plan, &mut edited);
                    }
                }
            }
        }
        if self.terrain.goals != goals {
            let terrain = Rc::make_mut(&mut self.terrain);
            terrain.build_fields(terrain.fields.len(), terrain.is_plain());
        } else if edited.is_empty() {
            return false;
        } else {
            Rc::make_mut(&mut self.terrain).refresh(&edited);
        }
        self.disturb();
        true
    }

    fn paint(&mut self, brush: Brush, cell: IVec2, plan: &Plan, edited: &mut Vec<IVec2>) {
        let cost = brush.cost(plan, cell);
        if self.terrain.takes(cell, cost) && Rc::make_mut(&mut self.terrain).set(cell, cost) {
            edited.push(cell);
        }
    }
}
