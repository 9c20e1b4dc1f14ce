//! The preview and the mastermind: right about what is known, and silent on what is not.

use std::rc::Rc;

use crate::support::{game, give, params, see_through, senses};
use heist::rules::Command::{Go, Mastermind};
use heist::rules::banks::{BANKS, Bank};
use heist::rules::catalogue::{Decoy, Intel, Item, Member, Ware};
use heist::rules::desk::{Card, Desk, Refusal};
use heist::rules::rehearsal::Rehearsal;
use heist::rules::site::Site;
use heist::rules::tuning::MOST_STEPS;
use heist::rules::{Event, Heist, Phase};
use playback::{Game, Outcome, TICKS_PER_SECOND};

fn planned(desk: &Desk, seed: u64) -> Heist {
    let mut game = game(desk, seed);
    see_through(&mut game, Mastermind);
    game
}

#[test]
fn the_mastermind_wins_every_level_within_its_budget_and_within_a_second() {
    for (level, seed) in (0..6).flat_map(|level| (0..12).map(move |seed| (level, seed))) {
        // With no savings, so the advance alone has paid for everything.
        let mut game = planned(&Desk::prepared(level), seed);
        assert!((2..TICKS_PER_SECOND).contains(&game.effort.ticks), "{level} {seed}");
        assert!(
            !game.stumped && game.desk.plan.lanes.iter().all(|lane| lane.len() <= MOST_STEPS),
            "{level} {seed}"
        );
        assert_eq!(see_through(&mut game, Go), Outcome::Won, "{level} {seed}");
        assert!(!game.run().unwrap().night.noticed, "{level} {seed}");
    }
}

#[test]
fn the_mastermind_is_not_swamped_by_a_full_crew_with_spare_tools() {
    for (level, seed) in (0..6).flat_map(|level| (0..3).map(move |seed| (level, seed))) {
        let mut desk = Desk { savings: 9_000, ..Desk::prepared(level) };
        // Three tools each, which leaves a pocket for loot.
        let tools = |member| {
            [
                Item::Lockpick,
                Item::Drill,
                if member == Member::Wren { Item::Jammer } else { Item::Keycard },
            ]
        };
        let gear = Member::ALL.map(|member| tools(member).map(|item| Ware::Gear(member, item)));
        let wares =
            [&Member::ALL.map(Ware::Hire), &Decoy::ALL.map(Ware::Decoy)[..], gear.as_flattened()];
        for ware in wares.concat() {
            if !desk.has(ware) {
                desk.buy(ware).unwrap();
            }
        }
        let mut game = planned(&desk, seed);
        assert!(!game.stumped && game.effort.ticks < TICKS_PER_SECOND, "{level} {seed}");
        assert_eq!(see_through(&mut game, Go), Outcome::Won, "{level} {seed}");
    }
}

#[test]
fn each_later_bank_needs_the_thing_that_it_teaches() {
    for (level, bank) in (0..).zip(&BANKS).skip(1) {
        let needed = |ware: &&Ware| matches!(ware, Ware::Gear(..) | Ware::Decoy(_));
        let mut desk = Desk::prepared(level);
        desk.refund(*bank.advice.iter().find(needed).unwrap()).unwrap();
        let game = planned(&desk, 1);
        assert!(game.stumped && game.desk.plan.is_empty(), "{}", bank.name);
        assert!(game.effort.ticks < TICKS_PER_SECOND);
    }
}

#[test]
fn the_masterminds_pace_changes_when_it_answers_but_not_what() {
    let (mut slow, mut params) = (game(&Desk::prepared(5), 3), params());
    params.set("pace", 10.0).unwrap();
    give(&mut slow, Mastermind);
    while let Phase::Thinking(_) = slow.phase {
        slow.tick(&[], &params, &mut Vec::new());
    }
    let fast = planned(&Desk::prepared(5), 3);
    assert!(slow.effort.ticks > 5 * fast.effort.ticks);
    assert_eq!(slow.desk.plan, fast.desk.plan);
}

#[test]
fn the_mastermind_asks_for_the_cards_that_it_cannot_do_without() {
    let answer = give(&mut game(&Desk::new(0), 1), Mastermind);
    assert_eq!(answer, Event::Refused(Refusal::Ignorant(Intel::Floor)));
}

#[test]
fn seeds_vary_the_patrols() {
    let patrols: Vec<_> =
        (0..10).map(|seed| game(&Desk::new(0), seed).site.patrols.clone()).collect();
    assert!((1..10).all(|n| !patrols[..n].contains(&patrols[n])));
}

#[test]
fn with_every_card_pinned_a_clean_preview_is_exactly_the_run() {
    for level in 0..6 {
        let mut game = planned(&Desk::prepared(level), 7);
        let preview = Rehearsal::new(&game.known, &game.desk, senses());
        give(&mut game, Go);
        while game.outcome() == Outcome::Playing {
            let night = &game.run().unwrap().night;
            assert_eq!(night, preview.at(night.beat));
            game.tick(&[], &params(), &mut Vec::new());
        }
    }
}

/// The last bank, and one that differs from it only in what the card for `intel` would show.
fn twins(intel: Intel) -> [Site; 2] {
    let bank = &BANKS[5];
    let swaps: &[_] = match intel {
        Intel::Floor => &[("t", "#"), ("h", ".")],
        Intel::Guards => &[],
        Intel::Vault => &[("S", "D"), ("G", ":")],
        Intel::Locks => &[("K", "+"), ("L", "K")],
        Intel::Cameras => &[("=", "."), ("<", "v"), ("!", ".")],
    };
    let floor =
        swaps.iter().fold(bank.floor.to_owned(), |floor, (a, b)| floor.replace(a, b)).leak();
    let guards = if intel == Intel::Guards { &bank.guards[2..] } else { bank.guards };
    [Site::new(bank, 4), Site::new(&Bank { floor, guards, ..*bank }, 4)]
}

#[test]
fn nothing_unbought_leaks_through_the_preview_its_warnings_or_the_mastermind() {
    for intel in Intel::ALL {
        let mut desk = planned(&Desk::prepared(5), 9).desk;
        desk.cards[intel as usize] = Card::ForSale;
        let [first, second] = twins(intel).map(|site| {
            let mut game = game(&desk, 4);
            (game.known, game.site) =
                (Rc::new(site.as_known(|card| desk.knows(card))), Rc::new(site));
            let preview = Rehearsal::new(&game.known, &desk, senses());
            if ![Intel::Floor, Intel::Vault].contains(&intel) {
                see_through(&mut game, Mastermind);
            }
            (game.site, (preview.warning(), preview, game.desk.plan))
        });
        assert!(first.0 != second.0 && first.1 == second.1, "{intel:?}");
    }
}

#[test]
fn a_plan_made_without_the_guards_card_looks_clean_and_may_be_caught() {
    let mut desk = Desk::prepared(1);
    desk.cards[Intel::Guards as usize] = Card::ForSale;
    let caught = (0..8).filter(|&seed| {
        let mut game = planned(&desk, seed);
        let preview = Rehearsal::new(&game.known, &game.desk, senses());
        assert!(preview.is_sound() && preview.at(0).guards.is_empty());
        see_through(&mut game, Go) == Outcome::Lost
    });
    assert!(caught.count() >= 4);
}
