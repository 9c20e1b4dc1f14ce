//! The steering scene: one behaviour at a time, with nothing fired.

use ai::spline::Spline;
use glam::{Vec2, vec2};
use serde::Serialize;

use super::systems::Context;
use super::tuning::{BEHAVIOUR, FIELD, ticks};
use super::world::World;
use super::{Mode, Sortie, director};
use crate::levels::lessons::{KNOTS, LESSONS, Lesson};

/// How long each lesson lasts on the tour.
const TURN: u32 = ticks(9.0);
/// Knots sit on a grid with this many lines to a unit, so that a link holds them exactly.
const FINENESS: f32 = 10.0;

type Knots = [Vec2; KNOTS.len()];

/// The path, and what is being shown.
#[derive(Clone, Debug, Serialize)]
pub struct Range {
    /// What the visitor can drag.
    pub knots: Knots,
    /// The loop through them.
    #[serde(skip)]
    pub path: Spline,
    /// Which lesson is in the air, once one is.
    shown: Option<u8>,
}

impl Default for Range {
    fn default() -> Self {
        Self { knots: KNOTS, path: Spline::closed(&KNOTS), shown: None }
    }
}

impl Range {
    /// What is being shown.
    pub fn lesson(&self) -> &'static Lesson {
        &LESSONS[usize::from(self.shown.unwrap_or(0))]
    }

    pub(super) fn move_knot(&mut self, index: usize, to: Vec2) {
        if let Some(knot) = self.knots.get_mut(index).filter(|_| to.is_finite()) {
            *knot = (to.clamp(Vec2::ZERO, FIELD) * FINENESS).round() / FINENESS;
            self.path = Spline::closed(&self.knots);
        }
    }

    /// The knots for a link, as `x-y.x-y` in tenths; nothing if they have not been moved.
    pub(super) fn write(&self) -> String {
        let pair = |knot: &Vec2| {
            let tenths = (knot * FINENESS).round().as_uvec2();
            format!("{}-{}", tenths.x, tenths.y)
        };
        let moved = self.knots.iter().filter(|_| self.knots != KNOTS);
        moved.map(pair).collect::<Vec<_>>().join(".")
    }

    pub(super) fn read(text: &str) -> Result<Self, &'static str> {
        let knot = |pair: &str| {
            let (x, y) = pair.split_once('-')?;
            let [x, y] = [x, y].map(|tenths| tenths.parse::<u32>().ok());
            Some(vec2(x? as f32, y? as f32) / FINENESS)
        };
        let knots: Option<Vec<_>> = text.split('.').map(knot).collect();
        let knots = knots.ok_or("its path is not pairs of numbers")?;
        let knots = Knots::try_from(knots).map_err(|_| "its path has the wrong number of knots")?;
        if knots.iter().any(|knot| knot.cmpgt(FIELD).any()) {
            return Err("its path leaves the field");
        }
        Ok(Self { knots, path: Spline::closed(&knots), shown: None })
    }
}

/// Launches the chosen lesson's craft in place of the last one's.
pub(super) fn teach(game: &mut Sortie, context: &mut Context) -> usize {
    let Mode::Range(range) = &mut game.mode else { return 0 };
    let in_turn = (game.clock / TURN % LESSONS.len() as u32) as u8;
    let wanted = (context.params.get(&BEHAVIOUR) as u8).checked_sub(1).unwrap_or(in_turn);
    if range.shown.replace(wanted) == Some(wanted) {
        return 0;
    }
    let lesson = range.lesson();
    game.world = World::default();
    lesson.flights.iter().for_each(|wave| director::launch_wave(game, wave, false));
    game.world.len() as usize
}
