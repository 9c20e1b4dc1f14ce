//! Turns one order to a group into a place for each of its formations.

use ai::formation::{Layout, assign};
use glam::{Vec2, vec2};

use super::War;
use super::formation::FormationId;
use super::orders::Task;

/// The space between neighbouring formations, and from one line of them to the next.
const GAP: f32 = 0.9;
const LINE_DEPTH: f32 = 5.0;
/// A drawn line makes no formation narrower than this many files.
const FEWEST_FILES: f32 = 3.0;

impl War {
    /// Tasks that bring a group abreast at a point, facing the way that it came, archers behind.
    pub fn gather(&self, group: &[FormationId], at: Vec2) -> Vec<(FormationId, Task)> {
        let middle = group.iter().map(|&id| self.formation(id).centre).sum::<Vec2>()
            / group.len().max(1) as f32;
        self.draw_up(group, at, (at - middle).normalize_or(Vec2::NEG_Y), None)
    }

    /// Tasks that spread a group along a line drawn from its left end to its right, archers behind.
    pub fn line_up(
        &self,
        group: &[FormationId],
        left: Vec2,
        right: Vec2,
    ) -> Vec<(FormationId, Task)> {
        let facing = -(right - left).normalize_or(Vec2::X).perp();
        self.draw_up(group, left.midpoint(right), facing, Some(left.distance(right)))
    }

    /// Tasks that put a group’s front at a point, at its own width or stretched to another.
    pub fn draw_up(
        &self,
        group: &[FormationId],
        mut front: Vec2,
        facing: Vec2,
        width: Option<f32>,
    ) -> Vec<(FormationId, Task)> {
        let mut tasks = Vec::new();
        for archers in [false, true] {
            let part: Vec<_> = group
                .iter()
                .copied()
                .filter(|&id| self.formation(id).troop.shoots() == archers)
                .collect();
            let spacing = |id| self.formation(id).troop.traits().spacing;
            let widest = |each: &dyn Fn(FormationId) -> f32| {
                part.iter().map(|&id| each(id) * spacing(id) + GAP).fold(0.0, f32::max)
            };
            let count = part.len() as f32;
            let (abreast, pitch) = match width {
                Some(width) => {
                    let abreast = (width / widest(&|_| FEWEST_FILES)).floor().min(count).max(1.0);
                    (abreast, (width + GAP) / abreast)
                }
                None => (
                    (4.0 * count).sqrt().ceil().min(count),
                    widest(&|id| self.formation(id).full_files().into()),
                ),
            };
            let files =
                |id| width.map(|_| ((pitch - GAP) / spacing(id)).round().max(FEWEST_FILES) as u16);
            let ranks = |id| {
                files(id).map_or(0.0, |files| self.formation(id).strength() / f32::from(files))
            };
            let depth = widest(&ranks).max(LINE_DEPTH);

            let slot = |index| Layout::Ranks(abreast as u16).slot(index) * vec2(depth, pitch);
            let places: Vec<_> =
                (0..part.len()).map(|index| front + facing.rotate(slot(index))).collect();
            let starts: Vec<_> = part.iter().map(|&id| self.formation(id).centre).collect();
            for (&to, taker) in places.iter().zip(assign(&starts, &places)) {
                let id = part[taker];
                // Only the point that was asked for can be impossible: the rest make do.
                let near =
                    self.land.footing(self.formation(id).side, to, 8).filter(|_| group.len() > 1);
                tasks.push((
                    id,
                    Task::Move { to: near.unwrap_or(to), facing: Some(facing), files: files(id) },
                ));
            }
            front -= facing * depth * (count / abreast.max(1.0)).ceil();
        }
        tasks
    }
}
