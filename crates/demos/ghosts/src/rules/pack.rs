//! The pack's two ideas: cover the junctions round the player, and flee without bunching.

use ai::assignment::nearest_first;
use ai::flee::STEP;

use super::ghost::{Ghost, Spirit};
use super::maze::Tile;
use super::mind::State;
use super::player::Player;
use super::routes::{self, Goal};
use super::tuning::Tuning;

/// What each step inside another ghost's spacing takes off a tile's safety.
const CROWDING: i32 = STEP * 3 / 2;

/// The junctions nearest the player by path: the ways out that are worth covering.
///
/// A ghost that reaches one along the player's own route has only followed. It has cut the player
/// off if it arrives by any other lane, so the player's way in is barred.
pub fn posts(player: &Player, tuning: &Tuning) -> Vec<Goal> {
    let players_way_in = |post: Tile| {
        if post == player.tile() {
            return Some(player.heading);
        }
        let back = post.exits().min_by_key(|&(_, tile)| routes::steps(player.tile(), tile));
        back.map(|(heading, _)| heading.reverse())
    };
    routes::nearest_first(focus(player, tuning))
        .filter(|tile| tile.is_junction())
        .take(tuning.posts)
        .map(|tile| Goal { tile, barred: players_way_in(tile).filter(|_| tuning.pincer) })
        .collect()
}

/// The tile that the pack closes on: the player's, or up to `lead` tiles along its lane.
pub fn focus(player: &Player, tuning: &Tuning) -> Tile {
    let ahead = std::iter::successors(Some(player.tile()), |tile| tile.neighbour(player.heading));
    ahead.take(tuning.lead + 1).last().unwrap_or(player.tile())
}

/// Each flanking ghost takes the post nearest to it, and never the same as another's. A ghost that
/// is striking keeps the post that it came through, since that way out is already shut.
pub fn assign_posts(ghosts: &mut [Ghost; 4], player: &Player, tuning: &Tuning) {
    for ghost in ghosts.iter_mut().filter(|ghost| ghost.state() != State::Chase) {
        ghost.post = None;
    }
    let mut free = posts(player, tuning);
    free.retain(|post| {
        ghosts.iter().filter_map(|ghost| ghost.post).all(|held| held.tile != post.tile)
    });

    let steps = |ghost: usize, post: usize| {
        let stride = ghosts[ghost].stride().filter(|_| ghosts[ghost].state() == State::Flank)?;
        Some(routes::ghost_steps(stride.next, stride.heading, free[post]))
    };
    for pairing in nearest_first(ghosts.len(), free.len(), steps) {
        ghosts[pairing.agent].post = Some(free[pairing.job]);
    }
}

/// How much a fleeing ghost likes `tile`: its safety on the flee map, less a penalty for every
/// other fleeing ghost nearby, so that one pill cannot sweep them all up.
pub fn refuge(tile: Tile, me: Spirit, ghosts: &[Ghost; 4], player: Tile, tuning: &Tuning) -> i32 {
    let others = ghosts.iter().filter(|ghost| ghost.spirit != me && ghost.state() == State::Flee);
    let crowding: u32 = others
        .filter_map(Ghost::tile)
        .map(|other| tuning.spacing.saturating_sub(routes::steps(other, tile)))
        .sum();
    routes::safety(player, tile) - CROWDING * crowding as i32
}
