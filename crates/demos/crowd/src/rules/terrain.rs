//! The ground as it is now, its goals, and the fields that lead to them.

use ai::flow::{FlowField, PlainField};
use ai::grid::{BLOCKED, Grid};
use glam::{IVec2, Vec2, ivec2};
use serde::Serialize;

/// One team's way to its goals.
#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    /// Eight directions, rebuilt after every edit.
    Plain(PlainField),
    /// Any direction, repaired after an edit.
    Optimised(FlowField),
}

impl Field {
    /// The way to go from a cell, at any length, and the cost from there to a goal.
    #[inline(always)]
    pub fn sample(&self, cell: IVec2) -> Option<(Vec2, f32)> {
        match self {
            Self::Plain(field) => field.sample(cell),
            Self::Optimised(field) => field.sample(cell),
        }
    }

    /// Whether a cell heads straight for a goal that it can see.
    pub fn sees_goal(&self, cell: IVec2) -> bool {
        matches!(self, Self::Optimised(field) if field.goal_in_sight(cell).is_some())
    }
}

/// Keyframes share one of these until something is painted.
#[derive(Clone, Debug, Serialize)]
pub struct Terrain {
    /// What each cell costs.
    pub grid: Grid,
    /// Every team's goals, dealt in turn. None is ever in a wall.
    pub goals: Vec<IVec2>,
    /// One for each team of walkers.
    #[serde(skip)]
    pub fields: Vec<Field>,
    /// The cells that the last edit's repair worked out again.
    #[serde(skip)]
    pub repaired: Vec<IVec2>,
    /// How many cells the fields worked out for the last edit, or to begin with.
    pub work: u32,
    /// How many more cells may become walls before the crowd would have no room to stand.
    room: u32,
}

impl Terrain {
    /// Terrain with no fields yet, on which `agents` must always fit.
    pub(super) fn new(grid: Grid, goals: Vec<IVec2>, agents: u32) -> Self {
        let open = grid.costs().iter().filter(|&&cost| cost != BLOCKED).count() as u32;
        let room = open.saturating_sub(agents / 2);
        Self { grid, goals, fields: Vec::new(), repaired: Vec::new(), work: 0, room }
    }

    /// Builds a field for each team.
    pub(super) fn build_fields(&mut self, teams: usize, plain: bool) {
        (self.work, self.repaired) = (0, Vec::new());
        self.fields = (0..teams).map(|team| self.build(team, teams, plain)).collect();
    }

    fn build(&mut self, team: usize, teams: usize, plain: bool) -> Field {
        let goals: Vec<_> = self.goals.iter().copied().skip(team).step_by(teams).collect();
        let field = if plain {
            Field::Plain(PlainField::new(&self.grid, &goals))
        } else {
            Field::Optimised(FlowField::new(&self.grid, &goals))
        };
        self.work += match &field {
            Field::Plain(field) => field.reached(),
            Field::Optimised(field) => field.reached(),
        } as u32;
        field
    }

    /// Whether its fields are the plain kind.
    pub fn is_plain(&self) -> bool {
        matches!(self.fields.first(), Some(Field::Plain(_)))
    }

    /// Whether giving a cell this cost is allowed, and would change it.
    pub(super) fn takes(&self, cell: IVec2, cost: u8) -> bool {
        let changes = self.grid.index(cell).is_some() && self.grid.cost(cell) != cost;
        changes && (cost != BLOCKED || (self.room > 0 && !self.goals.contains(&cell)))
    }

    /// Gives a cell a cost if it [takes](Self::takes) it, and says whether it did.
    pub(super) fn set(&mut self, cell: IVec2, cost: u8) -> bool {
        let takes = self.takes(cell, cost);
        if takes {
            self.room =
                self.room + u32::from(!self.grid.is_open(cell)) - u32::from(cost == BLOCKED);
            self.grid.set(cell, cost);
        }
        takes
    }

    /// Brings the fields up to date with the cells that were [set](Self::set).
    pub(super) fn refresh(&mut self, edited: &[IVec2]) {
        if self.is_plain() {
            return self.build_fields(self.fields.len(), true);
        }
        self.repaired = Vec::new();
        for field in &mut self.fields {
            if let Field::Optimised(field) = field {
                self.repaired.append(&mut field.repair(&self.grid, edited.iter().copied()));
            }
        }
        self.work = self.repaired.len() as u32;
    }

    /// An open cell in the smallest square round `cell` that has one.
    pub fn nearest_open(&self, cell: IVec2) -> IVec2 {
        let ring = |reach: i32| {
            let side =
                move |n| [ivec2(n, -reach), ivec2(n, reach), ivec2(-reach, n), ivec2(reach, n)];
            let open =
                (-reach..=reach).flat_map(side).filter(|&step| self.grid.is_open(cell + step));
            open.min_by_key(|step| step.length_squared())
        };
        (0..=self.grid.size().max_element())
            .find_map(ring)
            .map_or(self.goals[0], |step| cell + step)
    }

    pub(super) fn heap_bytes(&self) -> usize {
        let fields = self.fields.iter().map(|field| match field {
            Field::Plain(field) => field.heap_bytes(),
            Field::Optimised(field) => field.heap_bytes(),
        });
        self.grid.costs().len() + size_of_val(self.repaired.as_slice()) + fields.sum::<usize>()
    }
}
