//! Flow fields, built when a formation first needs one and shared by all who go the same way.

use std::cell::RefCell;
use std::rc::Rc;

use ai::flow::FlowField;
use glam::{IVec2, Vec2};
use serde::Serialize;

use super::buildings::Plot;
use super::land::Land;
use super::troops::Side;

/// Past this many fields, the one that has gone unused the longest is dropped.
const MOST_FIELDS: usize = 48;

/// Where a field leads: to any open cell of a plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Goal(pub Plot);

impl Goal {
    /// The cell that holds a point.
    pub fn at(point: Vec2) -> Self {
        Self(Plot { corner: point.as_ivec2(), size: IVec2::ONE })
    }
}

/// The fields for the land as it stands. Each follows from its goal alone, so they are no part of
/// the state: a copy starts empty and builds the same ones again.
#[derive(Debug, Default)]
pub struct Routes(RefCell<Vec<(Side, Goal, Rc<FlowField>)>>);

impl Clone for Routes {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Routes {
    /// The way to a goal for one side.
    pub fn field(&self, land: &Land, side: Side, goal: Goal) -> Rc<FlowField> {
        let mut fields = self.0.borrow_mut();
        let field = match fields.iter().rposition(|known| (known.0, known.1) == (side, goal)) {
            Some(index) => fields.remove(index).2,
            None => Rc::new(FlowField::new(land.ground(side), &goal.0.cells().collect::<Vec<_>>())),
        };
        if fields.len() == MOST_FIELDS {
            fields.remove(0);
        }
        fields.push((side, goal, Rc::clone(&field)));
        field
    }
}
