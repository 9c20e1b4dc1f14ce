//! Turns one order to a group into a place for each of its formations.

use ai::formation::{Layout, assign};
use glam::Vec2;

use super::War;
use super::formation::FormationId;
use super::orders::Task;

/// The space between neighbouring formations.
const GAP: f32 = 0.9;
/// A drawn line makes no formation narrower than this many files.
const FEWEST_FILES: f32 = 5.0;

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

    /// Tasks that put a group's front at a point, at its own width or stretched to another. Archers
    /// stand straight behind the first line, so that they are in range, and any reserves behind them.
    pub fn draw_up(
        &self,
        group: &[FormationId],
        mut front: Vec2,
        facing: Vec2,
        width: Option<f32>,
    ) -> Vec<(FormationId, Task)> {
        let spacing = |id| self.formation(id).troop.traits().spacing;
        let most = |line: &[FormationId], count: &dyn Fn(FormationId) -> f32| {
            line.iter().map(|&id| count(id) * spacing(id) + GAP).fold(0.0, f32::max)
        };
        let abreast = match width {
            Some(width) => (width / most(group, &|_| FEWEST_FILES)).max(1.0),
            None => (3.0 * group.len() as f32).sqrt().max(1.0),
        } as usize;
        let (archers, melee): (Vec<_>, Vec<_>) =
            group.iter().partition(|&&id| self.formation(id).troop.shoots());
        let mut melee = melee.chunks(abreast);

        let mut tasks = Vec::new();
        for line in melee.next().into_iter().chain(archers.chunks(abreast)).chain(melee) {
            let pitch = width.map_or_else(
                || most(line, &|id| self.formation(id).full_files().into()),
                |width| (width + GAP) / line.len() as f32,
            );
            let files = |id| width.map(|_| ((pitch - GAP) / spacing(id)).round().max(3.0) as u16);
            let ranks = |id| {
                let own = self.formation(id);
                let layout = files(id).map_or(own.full_layout(), Layout::Ranks);
                1.0 + (0..own.members.len())
                    .map(|slot| layout.slot(0).x - layout.slot(slot).x)
                    .fold(0.0, f32::max)
            };
            let depth = most(line, &ranks) + GAP;
            if !tasks.is_empty() {
                front -= facing * depth / 2.0;
            }
            let across =
                |index| facing.perp() * pitch * Layout::Ranks(line.len() as u16).slot(index).y;
            let places: Vec<_> = (0..line.len()).map(|index| front + across(index)).collect();
            let starts: Vec<_> = line.iter().map(|&id| self.formation(id).centre).collect();
            for (&to, taker) in places.iter().zip(assign(&starts, &places)) {
                let id = line[taker];
                // Only the point that was asked for can be impossible: the rest make do.
                let near =
                    self.land.footing(self.formation(id).side, to, 8).filter(|_| group.len() > 1);
                tasks.push((
                    id,
                    Task::Move { to: near.unwrap_or(to), facing: Some(facing), files: files(id) },
                ));
            }
            front -= facing * depth / 2.0;
        }
        tasks
    }
}
