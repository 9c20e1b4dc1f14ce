//! What follows the board in real time, so that a swap made during a pause still glides.

use glam::Vec2;
use playback::Tick;

use super::layout;
use crate::rules::Pond;
use crate::rules::board::Swap;

/// The share of its way that a pad has left to go shrinks by this much a second.
const GLIDE: f32 = 13.0;
const SECONDS_TO_BLOOM: f32 = 0.6;
/// More ticks than this between frames are a jump, and nothing glides across one.
const JUMP: Tick = 60;

/// How a pad lies.
#[derive(Clone, Copy, Debug)]
pub struct Float {
    /// How far it is from its cell.
    pub offset: Vec2,
    /// Which way its notch points, in turns.
    pub twirl: f32,
}

#[derive(Debug, Default)]
pub struct Drift {
    /// For each cell.
    pub floats: Vec<Float>,
    /// How open each line's flower is, from 0 to 1.
    pub blooms: Vec<f32>,
    tick: Tick,
}

impl Drift {
    /// Everything where it belongs.
    pub fn at_rest(pond: &Pond) -> Self {
        let board = &pond.puzzle.board;
        let float = |cell: usize| Float { offset: Vec2::ZERO, twirl: cell as f32 * 0.382 };
        let bloom = |line| f32::from(board.excess(line) == 0);
        Self {
            floats: (0..board.pads.len()).map(float).collect(),
            blooms: board.lines().map(bloom).collect(),
            tick: pond.tick,
        }
    }

    /// A new board's pads float in from outside it.
    pub fn arriving(pond: &Pond) -> Self {
        let (mut drift, board) = (Self::at_rest(pond), &pond.puzzle.board);
        for (cell, float) in (0..).zip(&mut drift.floats) {
            float.offset = (layout::place(board, cell) - layout::size(board).as_vec2() / 2.0) * 0.6;
        }
        drift
    }

    /// Whether it was made for a board of this shape.
    pub fn fits(&self, pond: &Pond) -> bool {
        (self.floats.len(), self.blooms.len())
            == (pond.puzzle.board.pads.len(), pond.puzzle.board.targets.len())
    }

    /// Two pads have changed cells, and start from where they were.
    pub fn swap(&mut self, pond: &Pond, swap: Swap) {
        let ([from, to], [a, b]) =
            (layout::ends(&pond.puzzle.board, swap), [swap.0, swap.1].map(usize::from));
        self.floats.swap(a, b);
        self.floats[a].offset += to - from;
        self.floats[b].offset += from - to;
    }

    /// Moves everything towards its place, or towards where it is `pulled`. Says whether anything moved.
    pub fn advance(&mut self, pond: &Pond, seconds: f32, pulled: &dyn Fn(u8) -> Vec2) -> bool {
        if !self.fits(pond)
            || std::mem::replace(&mut self.tick, pond.tick).abs_diff(pond.tick) > JUMP
        {
            *self = Self::at_rest(pond);
            return true;
        }
        let mut moved = false;
        for (cell, float) in (0..).zip(&mut self.floats) {
            let gap = pulled(cell) - float.offset;
            let step = if gap.length() < 0.003 {
                gap
            } else {
                gap * (1.0 - 1.0 / (1.0 + GLIDE * seconds))
            };
            float.offset += step;
            float.twirl += step.element_sum() * 0.15;
            moved |= gap != Vec2::ZERO;
        }
        for (line, bloom) in (0..).zip(&mut self.blooms) {
            let gap = f32::from(pond.puzzle.board.excess(line) == 0) - *bloom;
            *bloom += gap.clamp(-3.0 * seconds / SECONDS_TO_BLOOM, seconds / SECONDS_TO_BLOOM);
            moved |= gap != 0.0;
        }
        moved
    }
}
