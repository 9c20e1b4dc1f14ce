//! The autopilot.
//!
//! It sees what a person sees: where the ghosts are, which way they face and whether they are
//! frightened. It knows nothing of their posts or personalities, so it is the same opponent for
//! both kinds of ghost.

use playback::{Bot, Params, Rng, Seat, Tick};

use crate::rules::board::{Board, Phase};
use crate::rules::food::Morsel;
use crate::rules::geometry::{Heading, TILE, centre, gap};
use crate::rules::ghost::Ghost;
use crate::rules::maze::{BONUS, Tile};
use crate::rules::tuning::Tuning;
use crate::rules::{Chase, Command, escape, routes};

/// How many tiles of each walk it looks along.
const HORIZON: u32 = 20;
/// A prize is worth this much less for each tile on the way to it.
const DISCOUNT: f32 = 0.9;
/// The ticks that cutting a corner saves.
const CORNER_GAIN: f32 = 3.0;
/// It follows a frightened ghost only if this many ticks of fright remain for each step to it.
const PURSUIT_TICKS: Tick = 16;
/// A pill is worth eating with two ghosts within this many steps, or with this few dots left.
const PILL_RANGE: u32 = 10;

// What it cares about, in dots.
const TRAPPED: f32 = -200.0;
const WASTED_PILL: f32 = -4.0;
const GHOST: f32 = 8.0;
const BONUS_ITEM: f32 = 5.0;
const TURNING_BACK: f32 = -0.8;
const STEP_FROM_FOOD: f32 = -0.5;
/// The seed adds up to this much to each choice, so that no two seeds play alike.
const WHIM: f32 = 0.5;

/// Weighs every walk that stays ahead of the ghosts, and takes the first step of the best.
#[derive(Default)]
pub struct Forager;

impl Bot<Chase> for Forager {
    fn play(&mut self, game: &Chase, params: &Params, seat: Seat, commands: &mut Vec<Command>) {
        let board = &game.boards[usize::from(seat.0)];
        if board.phase == Phase::Playing && board.player.at_threshold && board.player.chewing == 0 {
            let outlook = Outlook {
                board,
                danger: escape::danger(board, &Tuning::from(params)),
                prizes: prizes(board, Rng::new(game.seed)),
            };
            let whim = Rng::new(game.seed ^ (u64::from(board.chase_ticks) << 32));
            let heading = outlook.best_heading(whim);
            commands.extend((heading != board.player.wish).then_some(Command::Turn(heading)));
        }
    }
}

/// What stepping on each tile is worth. `taste` makes some dots more tempting than others.
fn prizes(board: &Board, mut taste: Rng) -> Vec<f32> {
    let steps_to = |ghost: &Ghost| Some(routes::steps(ghost.tile()?, board.player.tile()));
    let hunters = board.ghosts.iter().filter(|ghost| !ghost.frightened).filter_map(steps_to);
    let pressed = hunters.filter(|&steps| steps < PILL_RANGE).count() >= 2;
    let prize = |tile: Tile| match (board.food.at(tile), taste.between(0.2, 1.8)) {
        (Some(Morsel::Pill), _) if !pressed && board.food.left() > PILL_RANGE => WASTED_PILL,
        (Some(_), liking) => liking,
        (None, _) => 0.0,
    };
    let mut prizes: Vec<f32> = Tile::all().map(prize).collect();
    for ghost in board.ghosts.iter().filter(|ghost| ghost.frightened) {
        if let Some((tile, steps)) = ghost.tile().zip(steps_to(ghost))
            && steps * PURSUIT_TICKS < board.waves.fright
        {
            prizes[tile.index()] += GHOST;
        }
    }
    if board.bonus_ticks > 0 {
        prizes[Tile::under(BONUS).index()] += BONUS_ITEM;
    }
    prizes
}

struct Outlook<'a> {
    board: &'a Board,
    danger: Vec<Tick>,
    prizes: Vec<f32>,
}

impl Outlook<'_> {
    fn best_heading(mut self, mut whim: Rng) -> Heading {
        let player = self.board.player;
        let food =
            routes::nearest_first(player.tile()).find(|tile| self.prizes[tile.index()] > 0.0);
        let value = |(heading, next): (Heading, Tile)| {
            let ticks = self.ticks_to_cover(gap(player.position, centre(next.cell())));
            let value = self.walk(heading, next, ticks, 0)
                + food.map_or(0.0, |food| STEP_FROM_FOOD * routes::steps(next, food) as f32)
                + if heading == player.heading.reverse() { TURNING_BACK } else { 0.0 }
                + whim.between(0.0, WHIM);
            (value, heading)
        };
        let best = player.tile().exits().map(value).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(player.heading, |(_, heading)| heading)
    }

    fn ticks_to_cover(&self, units: i32) -> f32 {
        units as f32 / self.board.player_speed() as f32
    }

    /// The value of the best walk on from `tile`, reached after `ticks` and `depth` tiles.
    fn walk(&mut self, heading: Heading, tile: Tile, ticks: f32, depth: u32) -> f32 {
        if ticks >= self.danger[tile.index()] as f32 {
            // A trap far ahead may never close, so it counts for less than one close by.
            let nearness = (HORIZON - depth) as f32 / HORIZON as f32;
            return TRAPPED * nearness * nearness;
        }
        let morsel = self.board.food.at(tile);
        let safe = morsel == Some(Morsel::Pill) && self.board.level.fright() > 0;
        // The prize is taken while the walk goes on, so a loop cannot count it twice.
        let prize = std::mem::take(&mut self.prizes[tile.index()]);
        let mut onward = 0.0;
        if depth < HORIZON && !safe {
            let ticks = ticks + self.ticks_to_cover(TILE) + f32::from(morsel.is_some());
            let walks = tile.onward(heading).map(|(turn, next)| {
                let gain = if turn == heading { 0.0 } else { CORNER_GAIN };
                self.walk(turn, next, ticks - gain, depth + 1)
            });
            onward = walks.fold(f32::MIN, f32::max);
        }
        self.prizes[tile.index()] = prize;
        prize * DISCOUNTS[depth as usize] + onward
    }
}

/// [`DISCOUNT`] to the power of each depth.
const DISCOUNTS: [f32; HORIZON as usize + 1] = {
    let mut discounts = [1.0; HORIZON as usize + 1];
    let mut depth = 1;
    while depth < discounts.len() {
        discounts[depth] = discounts[depth - 1] * DISCOUNT;
        depth += 1;
    }
    discounts
};
