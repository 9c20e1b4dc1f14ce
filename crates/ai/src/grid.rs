//! A rectangle of cells, each blocked or with a cost to enter.

use std::fmt::Write;

use glam::{IVec2, ivec2};

/// The cost of a cell that cannot be entered.
pub const BLOCKED: u8 = 0;
/// The cost of open ground.
pub const OPEN: u8 = 1;
/// The most cells along one side.
pub const LONGEST_SIDE: i32 = 4096;

/// Terrain for searches and fields. The origin is the top left cell, and x is the column.
///
/// ```
/// use ai::grid::{BLOCKED, Grid};
/// use glam::ivec2;
///
/// let mut grid = Grid::new(ivec2(3, 2));
/// grid.set(ivec2(1, 0), BLOCKED);
/// assert!(!grid.can_step(ivec2(0, 0), ivec2(1, 1)), "that would cut the corner");
/// assert_eq!(Grid::from_text(&grid.to_text()), Ok(grid));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Grid {
    size: IVec2,
    costs: Vec<u8>,
}

impl Grid {
    /// Open ground.
    ///
    /// # Panics
    /// If a side is not from 1 to [`LONGEST_SIDE`].
    pub fn new(size: IVec2) -> Self {
        Self::from_fn(size, |_| OPEN)
    }

    /// Asks for the cost of each cell, in reading order. It panics as [`new`](Self::new) does.
    pub fn from_fn(size: IVec2, cost: impl FnMut(IVec2) -> u8) -> Self {
        assert!(Self::allows(size), "a grid's sides are from 1 to {LONGEST_SIDE}");
        Self { size, costs: cells(size).map(cost).collect() }
    }

    /// Whether a grid can have this size.
    pub fn allows(size: IVec2) -> bool {
        size.min_element() >= 1 && size.max_element() <= LONGEST_SIDE
    }

    /// Its width and height.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// Every cell's cost, in reading order.
    pub fn costs(&self) -> &[u8] {
        &self.costs
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        cells(self.size)
    }

    /// A cell's place in reading order, unless it is outside.
    #[inline]
    pub fn index(&self, cell: IVec2) -> Option<usize> {
        let inside = cell.as_uvec2().cmplt(self.size.as_uvec2()).all();
        inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    /// The cost of a cell. Everything outside is [`BLOCKED`].
    #[inline]
    pub fn cost(&self, cell: IVec2) -> u8 {
        self.index(cell).map_or(BLOCKED, |index| self.costs[index])
    }

    /// Whether a cell can be entered.
    #[inline]
    pub fn is_open(&self, cell: IVec2) -> bool {
        self.cost(cell) != BLOCKED
    }

    /// Sets the cost of a cell, and says whether that changed it. A cell outside is ignored.
    pub fn set(&mut self, cell: IVec2, cost: u8) -> bool {
        self.index(cell)
            .is_some_and(|index| std::mem::replace(&mut self.costs[index], cost) != cost)
    }

    /// Whether one `step` from `cell` is allowed. A diagonal also needs both cells beside it open.
    #[inline]
    pub fn can_step(&self, cell: IVec2, step: IVec2) -> bool {
        let beside = [step.with_x(0), step.with_y(0)];
        self.is_open(cell + step)
            && (step.x * step.y == 0 || beside.iter().all(|&side| self.is_open(cell + side)))
    }

    /// The grid as short text that is safe in an address: `WIDTH-HEIGHT`, then each run of equal
    /// cells as a letter for its cost (`a` is 0) and its length if over 1. A cost above 25 is
    /// written as `.COST-`.
    pub fn to_text(&self) -> String {
        let mut text = format!("{}-{}", self.size.x, self.size.y);
        for run in self.costs.chunk_by(u8::eq) {
            let _ = match run[0] {
                cost @ ..26 => text.write_char(char::from(b'a' + cost)),
                cost => write!(text, ".{cost}-"),
            };
            if run.len() > 1 {
                let _ = write!(text, "{}", run.len());
            }
        }
        text
    }

    /// Reads what [`to_text`](Self::to_text) wrote, or says what is wrong with it.
    pub fn from_text(text: &str) -> Result<Self, &'static str> {
        const MANGLED: &str = "its map has a character that does not belong";
        let mut rest = text;
        let (width, dash, height) = (number(&mut rest), skip(&mut rest, '-'), number(&mut rest));
        let size = width.zip(height).filter(|_| dash).map(|(x, y)| ivec2(x, y));
        let size = size
            .filter(|&size| Self::allows(size))
            .ok_or("its map's sides must be from 1 to 4096")?;
        let (mut costs, count) = (Vec::new(), size.element_product() as usize);
        while let Some(&letter) = rest.as_bytes().first() {
            let cost = if skip(&mut rest, '.') {
                let cost = number(&mut rest).and_then(|cost| u8::try_from(cost).ok());
                cost.filter(|_| skip(&mut rest, '-')).ok_or(MANGLED)?
            } else if letter.is_ascii_lowercase() {
                rest = &rest[1..];
                letter - b'a'
            } else {
                return Err(MANGLED);
            };
            let end = costs.len() + number(&mut rest).unwrap_or(1) as usize;
            if end > count {
                return Err("its map has more cells than its size");
            }
            costs.resize(end, cost);
        }
        if costs.len() == count { Ok(Self { size, costs }) } else { Err("its map is cut short") }
    }
}

fn cells(size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
}

/// Takes the digits off the front of `text`. Too many of them read as the largest number.
fn number(text: &mut &str) -> Option<i32> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    *text = rest;
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(i32::MAX))
}

fn skip(text: &mut &str, mark: char) -> bool {
    text.strip_prefix(mark).map(|rest| *text = rest).is_some()
}

/// Every cell that the line between the middles of two cells touches, in order, with both ends.
/// Where it passes exactly through a corner, the two cells beside the corner count.
pub fn cells_along(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    let (span, sign) = ((to - from).abs(), (to - from).signum());
    let mut done = IVec2::ZERO;
    let steps = std::iter::from_fn(move || {
        let cell = from + done * sign;
        // Compares how far along the line its next vertical and horizontal borders are.
        let lead = i64::from(1 + 2 * done.x) * i64::from(span.y)
            - i64::from(1 + 2 * done.y) * i64::from(span.x);
        let step = ivec2(i32::from(lead <= 0), i32::from(lead >= 0));
        done += step;
        let beside = |side: IVec2| (lead == 0).then_some(cell + side);
        (cell != to)
            .then(|| [beside(sign.with_y(0)), beside(sign.with_x(0)), Some(cell + step * sign)])
    });
    std::iter::once(from).chain(steps.flatten().flatten())
}

/// The length of a walk through `waypoints` in straight and diagonal steps.
pub fn octile_length(waypoints: &[IVec2]) -> f64 {
    let spans = waypoints.windows(2).map(|leg| (leg[1] - leg[0]).abs());
    let (long, short) = spans.fold((0, 0), |(long, short), span| {
        (long + span.max_element(), short + span.min_element())
    });
    f64::from(long - short) + f64::from(short) * std::f64::consts::SQRT_2
}
