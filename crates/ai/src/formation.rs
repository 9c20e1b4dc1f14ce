//! Formations: where each member stands, who takes which slot, and who steps up for the fallen.
//!
//! ```
//! use ai::formation::{Layout, assign};
//! use glam::vec2;
//!
//! let slots = [0, 1, 2].map(|index| Layout::Ranks(3).slot(index));
//! assert_eq!(slots, [vec2(0.0, 0.0), vec2(0.0, 1.0), vec2(0.0, -1.0)]);
//! let walkers = [vec2(-5.0, -2.0), vec2(-5.0, 0.0), vec2(-5.0, 2.0)];
//! assert_eq!(assign(&walkers, &slots), [1, 2, 0]);
//! ```

use glam::{Vec2, vec2};

/// An endless pattern of slots. A formation of any size uses the first so many, so it keeps its
/// shape as it shrinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub enum Layout {
    /// So many abreast, each rank filled from its middle: a line or a column.
    Ranks(u16),
    /// One at the tip, and two more in each rank behind.
    Wedge,
    /// Rings round a middle.
    Square,
}

impl Layout {
    /// Where a slot is from the first, in spaces between members. The formation faces along x.
    pub fn slot(self, index: usize) -> Vec2 {
        let outwards = |place: usize| {
            let out = place.div_ceil(2) as f32;
            if place % 2 == 1 { out } else { -out }
        };
        match self {
            Self::Ranks(files) => {
                let files = usize::from(files.max(1));
                let off_centre = if files % 2 == 0 { 0.5 } else { 0.0 };
                vec2(-((index / files) as f32), outwards(index % files) - off_centre)
            }
            Self::Wedge => {
                let rank = index.isqrt();
                vec2(-(rank as f32), outwards(index - rank * rank))
            }
            Self::Square if index == 0 => Vec2::ZERO,
            Self::Square => {
                // The four sides fill in turn, so a ring that is not full is still even.
                let ring = index.isqrt().div_ceil(2);
                let place = index - (2 * ring - 1).pow(2);
                let side = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y][place % 4];
                side * ring as f32 + side.perp() * outwards(place / 4)
            }
        }
    }

    /// Removes the member in slot `gap`. The one behind steps up, and the one behind him, until
    /// the gap has reached the last slot.
    pub fn close_ranks<T>(self, members: &mut Vec<T>, mut gap: usize) {
        // Of two as near, the one behind is preferred to the one beside.
        const EFFORT: Vec2 = vec2(1.0, 1.5);
        loop {
            let empty = self.slot(gap);
            let effort = |&slot: &usize| ((self.slot(slot) - empty) * EFFORT).length_squared();
            let later = gap + 1..members.len();
            let Some(next) = later.min_by_key(|slot| effort(slot).to_bits()) else { break };
            members.swap(gap, next);
            gap = next;
        }
        members.pop();
    }
}

/// For each slot, the walker who takes it, such that no two of their straight paths cross.
///
/// Both sets are halved again and again along their longer side, which pairs them in much the same
/// order. Any two paths that still cross then swap slots. A swap always shortens the total
/// distance, so the swapping ends. It checks every pair once, and every path again after a swap.
///
/// # Panics
/// If there are not as many walkers as slots.
pub fn assign(walkers: &[Vec2], slots: &[Vec2]) -> Vec<usize> {
    assert_eq!(walkers.len(), slots.len(), "there is one slot for each walker");
    let numbered = |points: &[Vec2]| points.iter().copied().zip(0..).collect::<Vec<_>>();
    let (mut from, mut to) = (numbered(walkers), numbered(slots));
    pair_in_order(&mut from, &mut to);
    uncross(&mut from, &to);
    let mut takers = vec![0; slots.len()];
    from.iter().zip(&to).for_each(|(&(_, walker), &(_, slot))| takers[slot] = walker);
    takers
}

/// A point, and its place in the caller's list.
type Numbered = (Vec2, usize);

fn pair_in_order(from: &mut [Numbered], to: &mut [Numbered]) {
    if from.len() < 2 {
        return;
    }
    let extent = |points: &[Numbered]| {
        let corners = |(low, high): (Vec2, Vec2), &(at, _): &Numbered| (low.min(at), high.max(at));
        let (low, high) = points.iter().fold((Vec2::MAX, Vec2::MIN), corners);
        high - low
    };
    let axis = (extent(from) + extent(to)).max_position();
    sort_along(from, axis);
    sort_along(to, axis);
    let half = from.len() / 2;
    pair_in_order(&mut from[..half], &mut to[..half]);
    pair_in_order(&mut from[half..], &mut to[half..]);
}

/// By insertion, because ranks are mostly in order already.
fn sort_along(points: &mut [Numbered], axis: usize) {
    for next in 1..points.len() {
        let point = points[next];
        let place = points[..next].partition_point(|(other, _)| other[axis] <= point.0[axis]);
        points.copy_within(place..next, place + 1);
        points[place] = point;
    }
}

/// Grows a set of paths that do not cross, one path at a time.
fn uncross(from: &mut [Numbered], to: &[Numbered]) {
    let mut unchecked: Vec<usize> = (0..from.len()).collect();
    let mut clear: Vec<usize> = Vec::with_capacity(from.len());
    while let Some(path) = unchecked.pop() {
        let line = |path: usize| [from[path].0, to[path].0];
        let own = line(path);
        match clear.iter().rposition(|&other| cross(own, line(other))) {
            Some(place) => {
                let other = clear.swap_remove(place);
                from.swap(path, other);
                unchecked.extend([other, path]);
            }
            None => clear.push(path),
        }
    }
}

#[inline]
fn cross([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> bool {
    let parts = |from: Vec2, to: Vec2, left: Vec2, right: Vec2| {
        (to - from).perp_dot(left - from) * (to - from).perp_dot(right - from) < 0.0
    };
    // The last test is true of any crossing, and keeps rounding from swapping for ever.
    parts(a, b, c, d) & parts(c, d, a, b)
        && a.distance(d) + c.distance(b) < a.distance(b) + c.distance(d)
}
