//! The bot, which does as the search says at a pace that can be followed.

use playback::{Bot, Params, Seat, Tick};

use crate::rules::{Advice, Command, Pond};

/// Ticks between its moves.
const PACE: Tick = 75;

/// It keeps no state.
#[derive(Default)]
pub struct Gardener;

impl Bot<Pond> for Gardener {
    fn play(&mut self, pond: &Pond, params: &Params, _: Seat, commands: &mut Vec<Command>) {
        if !pond.solved && (pond.tick - pond.changed) % PACE == PACE - 1 {
            commands.push(match pond.puzzle.advice(params) {
                Advice::Swap(swap, _) => Command::Swap(swap.0, swap.1),
                Advice::Undo => Command::Undo,
            });
        }
    }
}
