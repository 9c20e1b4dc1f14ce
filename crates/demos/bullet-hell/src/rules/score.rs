//! Points, and the chain that multiplies them.

use serde::Serialize;

use super::Sortie;
use super::systems::Context;
use super::tuning::{CHAIN_STEP, CHAIN_TICKS, CHAIN_TOP, SMALL_POINTS, in_field};

/// How well the player is doing.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Score {
    /// The total.
    pub points: u32,
    /// Kills since the chain last broke.
    pub chain: u32,
    /// Ticks until it breaks.
    pub fuse: u32,
    /// The longest chain so far.
    pub longest: u32,
    /// Bullets grazed.
    pub grazes: u32,
    /// Enemies destroyed.
    pub kills: u32,
}

impl Score {
    /// What every award is multiplied by.
    pub fn multiplier(&self) -> u32 {
        (1 + self.chain / CHAIN_STEP).min(CHAIN_TOP)
    }

    /// Adds points, and says what the multiplier made of them.
    pub fn award(&mut self, points: u32) -> u32 {
        let points = points * self.multiplier();
        self.points = self.points.saturating_add(points);
        points
    }

    /// A kill adds a link to the chain.
    pub fn kill(&mut self, points: u32) -> u32 {
        (self.kills, self.chain, self.fuse) = (self.kills + 1, self.chain + 1, CHAIN_TICKS);
        self.longest = self.longest.max(self.chain);
        self.award(points)
    }

    /// Damage adds no link, but holds off the end of the chain while a sturdy enemy is worn down.
    pub fn sustain(&mut self) {
        self.fuse = self.fuse.max(CHAIN_TICKS / 2);
    }

    /// A graze adds no link either, but gives the chain all its time again.
    pub fn graze(&mut self) {
        (self.grazes, self.fuse) = (self.grazes + 1, CHAIN_TICKS);
        self.award(SMALL_POINTS);
    }

    /// Starts again from no links.
    pub fn break_chain(&mut self) {
        (self.chain, self.fuse) = (0, 0);
    }
}

/// The chain's fuse burns only while there is something to shoot.
pub(super) fn burn(game: &mut Sortie, _: &mut Context) -> usize {
    let targets = game.world.crafts().iter().filter(|it| in_field(it.motion.at, 0.0)).count();
    let score = &mut game.score;
    score.fuse = score.fuse.saturating_sub((targets > 0).into());
    if score.fuse == 0 {
        score.break_chain();
    }
    targets
}
