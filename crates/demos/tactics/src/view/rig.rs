//! The camera: a long lens on the whole diorama, which can be zoomed and slid but never lost.

use glam::{Vec2, Vec3, vec2};
use stage::camera::{Rect, Viewport};
use stage::space::{Lens, Orbit};

use super::signs::HEAD;
use crate::rules::cell::{Cell, HEIGHT, SIDES, WIDTH};

const DISTANCE: f32 = 52.0;
/// Which way it looks and how far down, in turns, on a wide screen and on a tall one.
const WIDE: [f32; 2] = [-0.052, 0.128];
const TALL: [f32; 2] = [-0.25, 0.165];
const CLOSEST: f32 = 3.0;
/// The share of the way to its subject that the director goes in a second.
const DRIFT: f32 = 0.9;

/// How much larger than the whole board, and how far off centre, in screens.
#[derive(Clone, Copy, Default, PartialEq)]
struct Framing {
    extra: f32,
    shift: Vec2,
}

#[derive(Default)]
pub struct Rig {
    pub lens: Lens,
    pub viewport: Viewport,
    framing: Framing,
    /// Whether the visitor has moved it, so that the director leaves it alone.
    handled: bool,
}

impl Rig {
    /// Fits the lens to a canvas.
    pub fn fit(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        let (clear, corner) = (viewport.clear, vec2(WIDTH.into(), HEIGHT.into()) - 1.0);
        let [yaw, pitch] = if self.is_wide() { WIDE } else { TALL };
        let focus = (corner / 2.0).extend(0.0);
        let orbit = Orbit { focus, yaw, pitch, distance: DISTANCE, range: [DISTANCE; 2] };
        let unit = Lens { focal: 1.0, centre: Vec2::ZERO, ..orbit.lens(viewport) };
        // The far walls, and the outer edges of the street with room for whoever stands there.
        let (edge, tall) = (corner + 0.5, HEAD + 0.3);
        let corners = [
            Vec3::new(0.0, 0.0, 1.6),
            Vec3::new(-0.3, corner.y, 1.5),
            Vec3::new(edge.x, -0.5, 0.0),
            Vec3::new(edge.x, -0.5, tall),
            Vec3::new(edge.x, edge.y, 0.0),
            Vec3::new(edge.x, edge.y, tall),
        ];
        let seen = corners.iter().filter_map(|&corner| unit.project(corner));
        let board = seen.fold(Rect::default(), |all, (at, _)| Rect {
            min: all.min.min(at),
            max: all.max.max(at),
        });
        let focal =
            (clear.size().max(Vec2::ONE) / board.size()).min_element() * (1.0 + self.framing.extra);
        let centre = clear.centre() - board.centre() * focal + self.framing.shift * clear.size();
        self.lens = Lens { focal, centre, ..unit };
    }

    /// Whether the board lies across the screen, and not up it.
    pub fn is_wide(&self) -> bool {
        self.viewport.clear.size().x >= self.viewport.clear.size().y * 1.1
    }

    /// Magnifies about a point of the screen, and slides by some pixels.
    pub fn handle(&mut self, about: Vec2, factor: f32, slide: Vec2) {
        let (clear, was) = (self.viewport.clear, 1.0 + self.framing.extra);
        let zoom = (was * factor).clamp(1.0, CLOSEST);
        let size = clear.size().max(Vec2::ONE);
        let about = (about - clear.centre()) / size;
        let shift = about + (self.framing.shift - about) * zoom / was + slide / size;
        let slack = Vec2::splat((zoom - 1.0) * 0.6);
        (self.framing, self.handled) =
            (Framing { extra: zoom - 1.0, shift: shift.clamp(-slack, slack) }, true);
        self.fit(self.viewport);
    }

    /// Leans in towards a subject, or back out to the whole board. Says whether it moved.
    pub fn direct(&mut self, subject: Option<Vec2>, seconds: f32) -> bool {
        const LEAN: f32 = 0.16;
        let goal = subject.map_or(Framing::default(), |at| {
            let off = self.point(at, 0.0) - self.lens.centre;
            Framing {
                extra: LEAN,
                shift: -off / self.viewport.clear.size().max(Vec2::ONE) * LEAN * 1.3,
            }
        });
        let (now, pace) = (self.framing, if subject.is_some() { DRIFT } else { 6.0 });
        let gap = (goal.extra - now.extra).abs() + goal.shift.distance(now.shift);
        let moves = !self.handled && gap > 0.001;
        if moves {
            let share = (seconds * pace).min(1.0);
            let extra = now.extra + (goal.extra - now.extra) * share;
            self.framing = Framing { extra, shift: now.shift.lerp(goal.shift, share) };
        }
        moves
    }

    /// Where a point above the floor is on the screen.
    pub fn point(&self, at: Vec2, height: f32) -> Vec2 {
        self.lens.project(at.extend(height)).map_or(Vec2::ZERO, |(at, _)| at)
    }

    /// The pixels in a tile's width.
    pub fn scale(&self) -> f32 {
        self.lens.focal / DISTANCE
    }

    /// The tile under a point of the screen.
    pub fn cell(&self, screen: Vec2) -> Option<Cell> {
        let at = self.lens.ground(screen).round();
        Some(Cell(at.x as i8, at.y as i8)).filter(|cell| cell.is_on_board())
    }

    /// The side of a tile that is so many quarter turns clockwise from the screen's right.
    pub fn side(&self, quarters: usize) -> Cell {
        SIDES[(quarters + if self.is_wide() { 0 } else { 3 }) % 4]
    }
}
