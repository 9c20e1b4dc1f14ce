//! Plays through the player's commands. It keeps nothing between ticks.

mod marshal;
mod steward;

use playback::{Bot, Params, Seat, Tick};

use crate::rules::War;
use crate::rules::orders::Command;
use crate::rules::tuning::Tuning;

/// It spends once in so many ticks, and reviews its army as often.
const TURN: Tick = 60;

/// The autopilot: a steward who builds and trains, and a marshal who leads.
#[derive(Default)]
pub struct Castellan;

impl Bot<War> for Castellan {
    fn play(&mut self, war: &War, params: &Params, _: Seat, commands: &mut Vec<Command>) {
        if war.tick % TURN == 10 {
            commands.extend(steward::spend(war));
        } else if war.tick % TURN == 40 {
            marshal::lead(war, &Tuning::from(params), commands);
        }
    }
}
