//! The odds of a shot. The player's preview, the AI and the roll itself all come here.

use super::board::Board;
use super::site::{Cover, Site};
use super::tuning::{CHANCES, COVER, FLANK_DAMAGE, HUNKERED, SNAP_SHOT};
use super::unit::{Side, Stance, Unit};

/// What a shot would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// The chance of a hit, in per cent.
    pub chance: i32,
    /// What a hit takes.
    pub damage: u8,
    /// What shields the target. With none, it is flanked.
    pub cover: Cover,
}

impl Odds {
    /// The same shot, snatched at someone who is running past.
    pub fn snapped(self) -> Self {
        let bonus = if self.cover == Cover::None { FLANK_DAMAGE } else { 0 };
        let chance = (self.chance - SNAP_SHOT).max(CHANCES[0]);
        Self { chance, damage: self.damage - bonus, ..self }
    }

    /// Its damage on average.
    pub fn expected(self) -> f32 {
        (self.chance * i32::from(self.damage)) as f32 / 100.0
    }
}

impl Board {
    /// The odds of one unit shooting another, if it can see it.
    pub fn odds(&self, site: &Site, shooter: &Unit, target: &Unit) -> Option<Odds> {
        if !site.in_view(shooter.at, target.at, self.open) {
            return None;
        }
        let (kit, cover) = (shooter.kit(), site.cover_against(target.at, shooter.at));
        let flanked = cover == Cover::None;
        let too_far = (shooter.at.distance(target.at) - kit.range).max(0);
        let hunkered = if target.stance == Stance::Hunkered && !flanked { HUNKERED } else { 0 };
        let edge = if shooter.side == Side::House { self.edge.into() } else { 0 };
        let chance = kit.aim + edge - COVER[cover as usize] - hunkered - too_far * kit.falloff;
        let damage = kit.damage + if flanked { FLANK_DAMAGE } else { 0 };
        Some(Odds { chance: chance.clamp(CHANCES[0], CHANCES[1]), damage, cover })
    }
}
