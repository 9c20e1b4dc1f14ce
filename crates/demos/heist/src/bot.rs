//! The autopilot: it takes the briefing's advice, asks the mastermind, and runs the plan.

use playback::{Bot, Params, Seat, Tick};

use crate::rules::catalogue::{Decoy, Item, Member, Ware};
use crate::rules::desk::{Card, Desk};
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
        let advised = desk.next_advised();
        match advised.filter(|ware| ware.price() > desk.cash()) {
            Some(_) => spare(desk).map(Command::Refund),
            None => Some(advised.map_or(Command::Mastermind, Command::Buy)),
        }
    }
}

/// Something that a visitor bought beyond the advice, which can go back to pay for the rest.
fn spare(desk: &Desk) -> Option<Ware> {
    let advice = desk.bank().advice;
    let gear = desk.crew().flat_map(|(member, pack)| {
        Item::GEAR.map(|item| (Ware::Gear(member, item), pack.count(item)))
    });
    let hires = Member::ALL.into_iter().skip(1).map(Ware::Hire);
    let singles =
        hires.chain(Decoy::ALL.map(Ware::Decoy)).map(|ware| (ware, desk.has(ware).into()));
    let extra = gear.chain(singles).find(|(ware, count)| *count > advice.contains(ware).into());
    extra.map(|(ware, _)| ware)
}
