//! The autopilot: it takes the briefing's advice, asks the mastermind, and runs the plan.

use playback::{Bot, Params, Seat, Tick};

use crate::rules::desk::Card;
use crate::rules::rehearsal::Rehearsal;
use crate::rules::{Command, Heist, Phase};

/// The pause between its moves at the desk, so that they can be followed.
const MOVE_TICKS: Tick = 32;
/// How long it leaves a finished plan on show.
const ADMIRE_TICKS: Tick = 3 * MOVE_TICKS;

/// It knows only what is on the desk, and keeps nothing between ticks.
#[derive(Default)]
pub struct Fixer;

impl Bot<Heist> for Fixer {
    fn play(&mut self, game: &Heist, _: &Params, _: Seat, commands: &mut Vec<Command>) {
        let its_turn = game.idle > 0 && game.idle.is_multiple_of(MOVE_TICKS);
        if its_turn && matches!(game.phase, Phase::Planning) && !game.stumped {
            commands.extend(next_move(game));
        }
    }
}

fn next_move(game: &Heist) -> Option<Command> {
    let desk = &game.desk;
    if desk.is_informed() && Rehearsal::new(&game.known, desk, game.senses).is_sound() {
        (game.idle >= ADMIRE_TICKS).then_some(Command::Go)
    } else if let Some(card) =
        desk.on_offer().find(|&card| desk.cards[card as usize] == Card::Loose)
    {
        Some(Command::Pin(card, card))
    } else {
        let affordable = desk.next_advised().filter(|&ware| desk.clone().buy(ware).is_ok());
        Some(affordable.map_or(Command::Mastermind, Command::Buy))
    }
}
