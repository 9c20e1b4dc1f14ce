//! Where each lane's island lies in the world. A unit of the world is a cell of a small map.

use glam::{IVec2, Vec2, ivec2, vec2};
use stage::camera::Rect;
use stage::paint::Placement;

use crate::rules::Lab;
use crate::rules::map::LONGEST_SMALL_SIDE;

/// The sea round each island, and the room for a heading above it in a race.
const SHORE: f32 = 1.3;
const HEADING: f32 = 2.6;
/// How the shape of the clear part of the screen differs from the whole, beside and above the tools.
const BESIDE_TOOLS: f32 = 0.85;
const ABOVE_TOOLS: f32 = 1.8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    /// The width of a cell.
    pub cell: f32,
    /// The size of one island.
    pub island: Vec2,
    /// How much larger than a cell the tent, the lighthouse and text must be to stay readable.
    pub emphasis: f32,
    /// How much larger again text must be, because the screen is probably a phone's.
    pub lettering: f32,
    heading: f32,
    /// Columns and rows of islands.
    arrangement: IVec2,
}

impl Layout {
    /// The arrangement that shows the islands largest on a screen of this width over height.
    pub fn new(lab: &Lab, aspect: f32) -> Self {
        let (size, count) = (lab.board.grid().size(), lab.lanes.len() as i32);
        let cell = (LONGEST_SMALL_SIDE as f32 / size.max_element() as f32).min(1.0);
        let clear = vec2(aspect * if aspect > 1.15 { BESIDE_TOOLS } else { ABOVE_TOOLS }, 1.0);
        let crowding = |layout: &Self| (layout.bounds().size() / clear).max_element();
        let layouts = (1..=count).filter(|columns| count % columns == 0).map(|columns| Self {
            cell,
            island: size.as_vec2() * cell,
            emphasis: 1.0,
            lettering: if aspect < 1.0 { 1.5 } else { 1.0 },
            heading: if lab.is_race { HEADING } else { 0.0 },
            arrangement: ivec2(columns, count / columns),
        });
        let best = layouts.min_by(|a, b| crowding(a).total_cmp(&crowding(b))).unwrap_or_default();
        Self { emphasis: (best.bounds().size().max_element() / 44.0).max(1.0), ..best }
    }

    pub fn bounds(&self) -> Rect {
        let min = -vec2(SHORE, SHORE + self.heading);
        Rect { min, max: min + self.pitch() * self.arrangement.as_vec2() }
    }

    /// The top left corner of a lane's island.
    pub fn origin(&self, lane: usize) -> Vec2 {
        let columns = self.arrangement.x.max(1);
        self.pitch() * ivec2(lane as i32 % columns, lane as i32 / columns).as_vec2()
    }

    pub fn placement(&self, lane: usize) -> Placement {
        Placement::at(self.origin(lane))
    }

    /// The middle of a cell, from its island's corner.
    pub fn middle(&self, cell: IVec2) -> Vec2 {
        (cell.as_vec2() + 0.5) * self.cell
    }

    /// The lane whose island is nearest to a point.
    pub fn lane_at(&self, at: Vec2) -> usize {
        let place = ((at - self.bounds().min) / self.pitch()).as_ivec2();
        let place = place.min(self.arrangement - 1).max(IVec2::ZERO);
        (place.y * self.arrangement.x + place.x) as usize
    }

    /// The cell of a lane under a point. It may be outside the map.
    pub fn cell_at(&self, lane: usize, at: Vec2) -> IVec2 {
        ((at - self.origin(lane)) / self.cell).floor().as_ivec2()
    }

    fn pitch(&self) -> Vec2 {
        self.island + 2.0 * SHORE + vec2(0.0, self.heading)
    }
}
