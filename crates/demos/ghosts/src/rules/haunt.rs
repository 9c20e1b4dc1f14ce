//! The ghosts' share of a tick: sense, think, move.

use super::aim::{Aim, aim, best_exit};
use super::board::Board;
use super::ghost::{Ghost, Place, Spirit};
use super::maze::Tile;
use super::mind::{Senses, State, Tactics};
use super::tuning::Tuning;
use super::{pack, routes};

/// Speeds that no level changes, in units a tick.
const INDOOR_SPEED: i32 = 45;
const RETURN_SPEED: i32 = 160;

/// A strike lasts at least this many ticks, however far away the player is.
const SHORTEST_STRIKE: u32 = 40;

impl Board {
    /// How far into its rush a ghost is: `None`, or stage 0 or 1.
    pub fn rush(&self, ghost: &Ghost) -> Option<usize> {
        let (left, starts) = (self.food.left(), self.level.rush_dots());
        (ghost.spirit == Spirit::Fox && left <= starts).then_some(usize::from(left <= starts / 2))
    }

    /// How many units `ghost` moves in this tick.
    pub fn ghost_speed(&self, ghost: &Ghost, tuning: &Tuning) -> i32 {
        let speeds = self.level.speeds();
        let speed = match ghost.tile() {
            _ if ghost.state() == State::Return => return RETURN_SPEED,
            None => return INDOOR_SPEED,
            Some(tile) if tile.is_tunnel() => speeds.tunnel,
            Some(_) if ghost.frightened => speeds.frightened,
            Some(_) => self.rush(ghost).map_or(speeds.ghost, |stage| speeds.rush[stage]),
        };
        speed * tuning.pace / 100
    }

    fn senses(&self, ghost: &Ghost, tuning: &Tuning) -> Senses {
        let (tile, player) = (ghost.tile(), self.player.tile());
        let beyond_leash = |tile: Tile| routes::steps(tile, player) > tuning.leash;
        Senses {
            released: self.house.has_released(ghost.spirit as usize),
            outside: tile.is_some(),
            in_bed: ghost.place == Place::Indoors(ghost.spirit.bed()),
            hunting: self.waves.chasing() || self.rush(ghost).is_some(),
            at_post: ghost.at_post(),
            outrun: ghost.mind.updates_in_state() >= SHORTEST_STRIKE
                && tile.is_some_and(beyond_leash),
            frightened: ghost.frightened,
            eaten: false,
        }
    }

    /// Tells a fleeing ghost that it has been eaten.
    pub(super) fn send_home(&mut self, index: usize) {
        let ghost = &mut self.ghosts[index];
        ghost.frightened = false;
        ghost.mind.update(self.tactics.chart(), &Senses { eaten: true, ..Senses::default() });
    }

    pub(super) fn move_ghosts(&mut self, tuning: &Tuning) {
        for index in 0..self.ghosts.len() {
            self.ghosts[index].frightened &= self.waves.fright > 0;
            self.think(index, tuning);
        }
        if self.tactics == Tactics::Surround {
            pack::assign_posts(&mut self.ghosts, &self.player, tuning);
        }
        for index in 0..self.ghosts.len() {
            let before = self.ghosts[index];
            let mut ghost = before;
            ghost.advance(self.ghost_speed(&before, tuning), |at| match aim(self, &before) {
                Aim::Anywhere => self.rng.pick(at.next.onward(at.heading)).expect("no dead ends"),
                _ => best_exit(self, &before, (at.heading, at.next), tuning),
            });
            self.ghosts[index] = ghost;
        }
    }

    /// Every way back into the hunt leads through Scatter. A ghost that has no reason to stay
    /// there passes through within the tick, so it never takes a turn towards its corner.
    fn think(&mut self, index: usize, tuning: &Tuning) {
        let senses = self.senses(&self.ghosts[index], tuning);
        let (mind, chart) = (&mut self.ghosts[index].mind, self.tactics.chart());
        if mind.update(chart, &senses) == Some(State::Scatter) {
            mind.update(chart, &senses);
        }
    }
}
