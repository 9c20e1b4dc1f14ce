//! Information, crew, equipment, editing and the campaign.

use crate::support;
use crate::support::{game, give, go, learn, must, see_through};
use glam::ivec2;
use heist::rules::Command::{
    Back, Buy, Edit as Change, Go, Mastermind, Next, Pin, Redo, Refund, Undo,
};
use heist::rules::Event::Refused;
use heist::rules::banks::BANKS;
use heist::rules::catalogue::Member::{Moss, Pike, Wren};
use heist::rules::catalogue::{Decoy, Intel, Item, Ware};
use heist::rules::desk::{Card, Desk, Refusal};
use heist::rules::night::{End, Watcher};
use heist::rules::plan::{Cue, Edit, Plan};
use heist::rules::site::{FRONT, Tile};
use heist::rules::tuning::{MOST_STEPS, MOST_UNDOS};
use inventory::Refusal::{NoSlot, TooHeavy};
use playback::Outcome;

#[test]
fn a_level_starts_with_only_its_outer_wall_and_the_street() {
    for level in 0..6 {
        let known = game(&Desk::new(level), 1).known;
        let inside = |cell: glam::IVec2| (1..22).contains(&cell.x) && (1..FRONT).contains(&cell.y);
        assert!(
            known.floor.cells().all(|cell| inside(cell) == (known.tile(cell) == Tile::Unknown))
        );
        assert!(known.fixtures.is_empty() && known.patrols.is_empty());
    }
}

#[test]
fn a_purchase_spawns_a_card_that_reveals_nothing_until_it_is_pinned() {
    for intel in Intel::ALL {
        let mut game = game(&Desk::new(5), 1);
        let (blank, cash) = (game.known.clone(), game.desk.cash());
        must(&mut game, Buy(Ware::Intel(intel)));
        assert_eq!((game.desk.cards[intel as usize], &game.known), (Card::Loose, &blank));
        assert_eq!(game.desk.cash(), cash - intel.price());
        must(&mut game, Pin(intel, intel));
        let its_own = game.site.fixtures.iter().filter(|fixture| fixture.kind.intel() == intel);
        assert!(game.known.fixtures.iter().eq(its_own) && game.known != blank);
        assert_eq!(game.known.patrols.is_empty(), intel != Intel::Guards);
    }
}

#[test]
fn a_wrong_pin_says_why_and_keeps_the_card() {
    let mut game = game(&Desk::new(0), 1);
    assert_eq!(give(&mut game, Pin(Intel::Floor, Intel::Floor)), Refused(Refusal::Unavailable));
    must(&mut game, Buy(Ware::Intel(Intel::Floor)));
    let before = game.desk.clone();
    let answer = give(&mut game, Pin(Intel::Floor, Intel::Vault));
    assert_eq!(
        (answer, &game.desk),
        (Refused(Refusal::WrongPlace(Intel::Floor, Intel::Vault)), &before)
    );
}

#[test]
fn nothing_is_sold_without_money_enough_and_all_but_information_can_be_given_back() {
    let mut game = game(&Desk::new(0), 1);
    learn(&mut game, Intel::Floor);
    must(&mut game, Buy(Ware::Hire(Moss)));
    assert_eq!(give(&mut game, Buy(Ware::Intel(Intel::Guards))), Refused(Refusal::Short(50)));
    assert_eq!(give(&mut game, Refund(Ware::Intel(Intel::Floor))), Refused(Refusal::Unavailable));
    must(&mut game, Buy(Ware::Gear(Moss, Item::Lockpick)));
    must(&mut game, Refund(Ware::Hire(Moss)));
    assert_eq!(game.desk.cash(), 300);
}

#[test]
fn equipment_goes_into_one_hired_members_pack_within_its_limits() {
    let mut desk = Desk { savings: 9_000, ..Desk::new(0) };
    assert_eq!(desk.buy(Ware::Gear(Pike, Item::Drill)), Err(Refusal::Unavailable));
    assert_eq!(desk.buy(Ware::Gear(Wren, Item::Gold)), Err(Refusal::Unavailable));
    desk.buy(Ware::Hire(Pike)).unwrap();
    let mut fill = |ware| (0..).find_map(|count| Some((count, desk.buy(ware).err()?))).unwrap();
    assert_eq!(fill(Ware::Gear(Wren, Item::Drill)), (2, Refusal::Pack(Wren, TooHeavy)));
    assert_eq!(fill(Ware::Gear(Pike, Item::Lockpick)), (12, Refusal::Pack(Pike, NoSlot)));
    assert!(!desk.has(Ware::Gear(Wren, Item::Lockpick)));
}

#[test]
fn a_waypoint_needs_known_floor_and_a_distraction_needs_paying_for() {
    let mut game = game(&Desk::new(0), 1);
    let (inside, cue) = (Edit::Insert(Wren, 0, go(4, 11)), Cue { cell: ivec2(4, 11), beat: 9 });
    assert_eq!(give(&mut game, Change(inside)), Refused(Refusal::NoFloor));
    learn(&mut game, Intel::Floor);
    must(&mut game, Change(inside));
    assert_eq!(
        give(&mut game, Change(Edit::Cue(Decoy::Banger, cue))),
        Refused(Refusal::Unavailable)
    );
    must(&mut game, Buy(Ware::Decoy(Decoy::Banger)));
    must(&mut game, Change(Edit::Cue(Decoy::Banger, cue)));
    assert_eq!(game.desk.plan.cues, [None, Some(cue)]);
}

#[test]
fn undo_and_redo_walk_through_every_edit_and_a_dragged_wait_is_one_edit() {
    let mut game = game(&Desk::prepared(0), 1);
    let mut plans = vec![Plan::default()];
    let edits: [&[Edit]; 5] = [
        &[Edit::Insert(Wren, 0, go(4, 11))],
        &[Edit::Insert(Wren, 0, go(4, 13))],
        &[Edit::Wait(Wren, 1, 3), Edit::Wait(Wren, 1, 4), Edit::Wait(Wren, 1, 9)],
        &[Edit::Remove(Wren, 0)],
        &[Edit::Clear],
    ];
    for group in edits {
        group.iter().for_each(|&edit| must(&mut game, Change(edit)));
        plans.push(game.desk.plan.clone());
    }
    assert_eq!(plans[4].lanes[0], [support::after(9, go(4, 11))]);
    for (command, index) in (0..5).rev().map(|n| (Undo, n)).chain((1..4).map(|n| (Redo, n))) {
        must(&mut game, command);
        assert_eq!(game.desk.plan, plans[index]);
    }
    must(&mut game, Change(Edit::Remove(Wren, 1)));
    assert_eq!(give(&mut game, Redo), Refused(Refusal::Unavailable));
}

#[test]
fn a_lane_and_the_undo_list_have_limits() {
    let (mut game, add) = (game(&Desk::prepared(0), 1), Change(Edit::Insert(Wren, 0, go(4, 13))));
    (0..MOST_STEPS).for_each(|_| must(&mut game, add));
    assert_eq!(give(&mut game, add), Refused(Refusal::LaneFull));
    (0..MOST_STEPS).for_each(|_| must(&mut game, Change(Edit::Remove(Wren, 0))));
    assert_eq!(game.drafts.earlier.len(), MOST_UNDOS);
}

#[test]
fn being_caught_names_who_saw_whom_and_when_and_returns_to_the_plan_intact() {
    let mut game = game(&Desk::prepared(0), 1);
    must(&mut game, Change(Edit::Insert(Wren, 0, go(10, 9))));
    must(&mut game, Change(Edit::Insert(Wren, 1, support::after(300, go(2, 14)))));
    let (desk, undos) = (game.desk.clone(), game.drafts.earlier.clone());
    assert_eq!(see_through(&mut game, Go), Outcome::Lost);
    let beat = game.run().unwrap().night.beat;
    assert_eq!(game.end(), Some((End::Caught(Watcher::Guard(0), Wren), beat)));
    assert_eq!(give(&mut game, Next), Refused(Refusal::Unavailable));
    must(&mut game, Back);
    assert_eq!((game.end(), game.desk, game.drafts.earlier), (None, desk, undos));
}

#[test]
fn a_won_job_carries_its_money_and_its_rating_on_to_the_next() {
    let mut game = game(&Desk::prepared(0), 1);
    see_through(&mut game, Mastermind);
    assert_eq!(see_through(&mut game, Go), Outcome::Won);
    must(&mut game, Next);
    assert_eq!(game.desk, Desk { savings: 50 + 400, ratings: [2, 0, 0, 0, 0, 0], ..Desk::new(1) });
    assert_eq!(game.desk.cash(), 450 + BANKS[1].advance);
}

#[test]
fn the_stars_are_for_getting_away_emptying_the_vault_and_planning_it_oneself() {
    let mut game = game(&Desk::prepared(0), 1);
    see_through(&mut game, Mastermind);
    let stars = |change: fn(&mut Plan)| {
        let mut game = game.clone();
        change(&mut game.desk.plan);
        see_through(&mut game, Go);
        game.stars()
    };
    assert_eq!(stars(|_| {}), [true, true, false]);
    assert_eq!(stars(|plan| plan.borrowed = false), [true; 3]);
    let leave_one = |plan: &mut Plan| {
        let last = plan.lanes[0].iter().rposition(|step| step.act).unwrap();
        plan.lanes[0][last].act = false;
        plan.lanes[0][last + 1].wait += 2;
    };
    assert_eq!(stars(leave_one), [true, false, false]);
}
