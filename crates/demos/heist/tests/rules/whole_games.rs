//! The bot, random commands, and the text that a desk is saved and linked as.

use crate::support;
use crate::support::{game, params};
use glam::ivec2;
use heist::rules::catalogue::{Decoy, Intel, Item, Member, Ware};
use heist::rules::desk::Desk;
use heist::rules::plan::{Cue, Edit, Step};
use heist::rules::{Command, Heist, dossier};
use heist::view::SmallHours;
use playback::{Game, Order, Outcome, Rng, Run, Seat, Setup};
use stage::Demo;
use stage::effects::Effects;

/// As the first release wrote it. It must always open.
const RELEASED: &str = "1.5.1250.323300.22210.baaa-ggm0-apg12.x.aaaa.x.odd48.x.own";

#[test]
fn the_bot_plays_the_whole_campaign_and_doing_nothing_wins_nothing() {
    let mut run = Run::<Heist>::new(Setup::new::<Heist>(11));
    (0..2_000).for_each(|_| run.advance(&[Seat(0)], &[]));
    assert_eq!((run.game().outcome(), &run.game().desk), (Outcome::Playing, &Desk::new(0)));
    for level in 0..6 {
        assert_eq!((run.autoplay(36_000), run.game().desk.level), (Outcome::Won, level));
        run.advance(&[], &[Order { seat: Seat(0), command: Command::Next }]);
    }
    assert_eq!(run.game().outcome(), Outcome::Won, "there is no seventh bank");
}

#[test]
fn the_bot_recovers_from_a_visitors_spending() {
    let mut desk = Desk::new(1);
    let spree = [
        Ware::Hire(Member::Moss),
        Ware::Gear(Member::Wren, Item::Drill),
        Ware::Decoy(Decoy::Ringer),
    ];
    spree.into_iter().for_each(|ware| desk.buy(ware).unwrap());
    let mut run =
        Run::<Heist>::new(Setup { made: dossier::write(&desk), ..Setup::new::<Heist>(1) });
    assert_eq!(run.autoplay(36_000), Outcome::Won);
}

#[test]
fn a_rewind_into_the_masterminds_thinking_plays_on_to_the_same_end() {
    let mut setup = Setup::new::<Heist>(2);
    setup.set_scene::<Heist>("big-job").unwrap();
    let mut run = Run::<Heist>::new(setup);
    run.autoplay(400);
    let hash = run.hash();
    run.seek(45);
    assert!(matches!(run.game().phase, heist::rules::Phase::Thinking(_)));
    run.autoplay(355);
    assert_eq!(run.hash(), hash);
}

fn any<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len() as u32) as usize]
}

fn random_command(rng: &mut Rng) -> Command {
    use Command::{Back, Buy, Go, Mastermind, Next, Pin, Redo, Refund, Undo};
    let (member, intel, decoy) =
        (any(rng, &Member::ALL), any(rng, &Intel::ALL), any(rng, &Decoy::ALL));
    let item = any(rng, &[Item::Lockpick, Item::Drill, Item::Keycard, Item::Jammer, Item::Gold]);
    let ware = any(
        rng,
        &[Ware::Intel(intel), Ware::Hire(member), Ware::Gear(member, item), Ware::Decoy(decoy)],
    );
    let cell = ivec2(rng.below(27) as i32 - 2, rng.below(19) as i32 - 2);
    let (index, beat) = (any(rng, &[0, 1, 2, 255]), any(rng, &[0, 0, 3, 40, u32::MAX]));
    let insert = Edit::Insert(member, index, Step { wait: beat, to: cell, act: rng.below(2) == 0 });
    let others = [
        Edit::Remove(member, index),
        Edit::Wait(member, index, beat),
        Edit::Cue(decoy, Cue { cell, beat }),
    ];
    let edit = Command::Edit(if rng.below(3) > 0 { insert } else { any(rng, &others) });
    let pin = Pin(intel, any(rng, &[intel, Intel::Vault]));
    any(
        rng,
        &[
            edit,
            edit,
            edit,
            edit,
            Buy(ware),
            Buy(ware),
            Refund(ware),
            pin,
            Undo,
            Redo,
            Mastermind,
            Go,
            Back,
            Back,
            Back,
            Next,
        ],
    )
}

#[test]
fn random_commands_never_panic_and_every_desk_survives_being_written_down() {
    for seed in 0..12 {
        let (mut rng, level) = (Rng::new(seed), seed as u8 % 6);
        let desk = if seed < 6 { Desk::prepared(level) } else { Desk::new(level) };
        let (mut game, mut view) =
            (game(&Desk { savings: 900, ..desk }, seed), SmallHours::default());
        for _ in 0..250 {
            let (order, mut events) =
                (Order { seat: Seat(0), command: random_command(&mut rng) }, Vec::new());
            game.tick(&[order], &params(), &mut events);
            events.iter().for_each(|event| view.react(event, &game, &mut Effects::default()));
            (0..any(&mut rng, &[0, 0, 20, 400]))
                .for_each(|_| game.tick(&[], &params(), &mut events));
            let text = dossier::write(&game.desk);
            assert_eq!(dossier::read(&text).map(|desk| dossier::write(&desk)), Ok(text));
        }
    }
}

#[test]
fn a_plan_travels_in_a_link() {
    let mut sent = game(&Desk::prepared(4), 5);
    support::see_through(&mut sent, Command::Mastermind);
    let link = stage::link::Link::parse::<Heist>(&format!("v=1&seed=5&made={}", sent.made()), 0);
    let mut received = Heist::new(&link.unwrap().setup);
    assert_eq!(received.desk, sent.desk);
    assert_eq!(support::see_through(&mut received, Command::Go), Outcome::Won);
}

#[test]
fn the_released_format_opens_as_it_was_meant() {
    let desk = dossier::read(RELEASED).unwrap();
    assert_eq!(
        (desk.bank().name, desk.savings, desk.ratings),
        ("Sentinel Trust", 1250, [3, 2, 3, 3, 0, 0])
    );
    assert!(
        desk.knows(Intel::Vault)
            && desk.has(Ware::Intel(Intel::Locks))
            && !desk.knows(Intel::Locks)
    );
    assert!(
        desk.has(Ware::Gear(Member::Wren, Item::Lockpick)) && desk.has(Ware::Hire(Member::Moss))
    );
    assert_eq!(desk.plan.lanes[0], [support::go(6, 12), support::after(12, support::work(15, 6))]);
    assert_eq!(desk.plan.cues, [Some(Cue { cell: ivec2(3, 3), beat: 48 }), None]);
    assert_eq!(dossier::write(&desk), RELEASED);
}

#[test]
fn a_damaged_plan_is_refused_with_its_cause() {
    assert!(
        (0..RELEASED.len())
            .all(|cut| dossier::read(&RELEASED[..cut]).is_err_and(|why| why.contains("cut short")))
    );
    let crowded = "-ggm0".repeat(80);
    for (from, to, cause) in [
        ("1.5", "2.5", "version"),
        ("1.5", "1.7", "from 1 to 6"),
        ("1250", "100000", "savings"),
        ("1250", "0", "bought or carried"),
        ("baaa", "adaa", "bought or carried"),
        ("ggm0", "gzm0", "off the blueprint"),
        ("apg12", "apg361", "over 360"),
        ("ggm0", "gé0", "does not belong"),
        ("323300", "423300", "does not belong"),
        ("-ggm0", &crowded, "80 steps"),
        ("own", "x.own", "number of parts"),
    ] {
        let why = dossier::read(&RELEASED.replacen(from, to, 1)).unwrap_err();
        assert!(why.contains(cause), "{to}: {why}");
    }
}
