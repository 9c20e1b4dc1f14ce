//! Every bank can be robbed the way a person plans: a few clicks, and waits of whole half seconds.

use crate::support::{after, game, go, see_through, senses, work};
use glam::ivec2;
use heist::rules::catalogue::Member::{self, Juno, Moss, Pike, Wren};
use heist::rules::desk::Desk;
use heist::rules::plan::{Cue, Step};
use heist::rules::rehearsal::Rehearsal;
use heist::rules::{Command, Heist};
use playback::Outcome;

/// Drags each step's wait until the preview has no warning, going back a step when that fails.
fn find_waits(game: &mut Heist, clicks: &[(Member, Step)]) -> bool {
    let Some((&(member, step), rest)) = clicks.split_first() else { return true };
    (0..80).step_by(2).any(|wait| {
        game.desk.plan.lanes[member as usize].push(after(wait, step));
        let clean = Rehearsal::new(&game.known, &game.desk, senses()).warning().is_none();
        (clean && find_waits(game, rest)) || game.desk.plan.lanes[member as usize].pop().is_none()
    })
}

fn earns_three_stars(level: u8, seed: u64, lure: Option<Cue>, turns: &[(Member, &[Step])]) {
    let mut game = game(&Desk::prepared(level), seed);
    game.desk.plan.cues[0] = lure;
    let clicks =
        turns.iter().flat_map(|&(member, steps)| steps.iter().map(move |&step| (member, step)));
    assert!(find_waits(&mut game, &clicks.collect::<Vec<_>>()));
    see_through(&mut game, Command::Go);
    assert_eq!(game.stars(), [true; 3]);
}

#[test]
fn timing() {
    earns_three_stars(0, 0, None, &[(Wren, &[work(16, 3), work(19, 2), work(19, 4), go(2, 14)])]);
}

#[test]
fn locks() {
    let doors = [work(16, 7), work(17, 5), work(14, 2), work(21, 1)];
    let vault = [work(16, 7), work(7, 1), work(6, 3), work(4, 2), work(2, 2), work(3, 4)];
    let home = [work(21, 1), go(8, 14)];
    earns_three_stars(1, 1, None, &[(Pike, &doors), (Wren, &vault), (Wren, &home), (Pike, &home)]);
}

#[test]
fn cameras() {
    let (way_in, home) = ([work(11, 10), work(10, 6), work(10, 3)], [go(10, 6), go(15, 14)]);
    let loot = [work(8, 1), work(12, 1), work(10, 2)];
    earns_three_stars(2, 1, None, &[(Wren, &way_in), (Wren, &loot), (Wren, &home)]);
}

#[test]
fn noise_and_weight() {
    let drill = [work(8, 6), work(11, 5), work(11, 4), work(8, 6), go(8, 14)];
    let carry = [work(14, 6), work(14, 3), work(8, 3), work(8, 6), go(8, 14)];
    earns_three_stars(3, 1, None, &[(Wren, &drill), (Moss, &carry)]);
}

#[test]
fn distraction() {
    let lure = Some(Cue { cell: ivec2(3, 3), beat: 50 });
    let (doors, loot) =
        ([work(17, 7), work(15, 6), work(17, 3)], [work(19, 2), work(20, 2), work(19, 4)]);
    earns_three_stars(4, 2, lure, &[(Wren, &doors), (Wren, &loot), (Wren, &[go(12, 14)])]);
}

#[test]
fn teamwork() {
    let behind_the_camera = [go(21, 11), go(21, 9), work(21, 5)];
    let home = [work(21, 5), go(21, 9), go(21, 11), go(14, 14)];
    let turns: &[(_, &[_])] = &[
        (Moss, &behind_the_camera),
        (Moss, &[work(16, 6)]),
        (Wren, &behind_the_camera),
        (Juno, &[work(5, 11), work(3, 5), work(1, 1)]),
        (Wren, &[work(16, 2), work(20, 1)]),
        (Moss, &[work(18, 1), work(18, 3), work(20, 3)]),
        (Wren, &home),
        (Moss, &home),
        (Juno, &[work(5, 5), work(5, 11), go(14, 14)]),
    ];
    earns_three_stars(5, 1, None, turns);
}

#[test]
fn the_first_job_is_never_won_by_walking_straight_in_and_a_suggested_wait_is_safe() {
    let mut won = 0;
    for seed in 0..100 {
        let mut game = game(&Desk::prepared(0), seed);
        game.desk.plan.lanes[0] = vec![work(16, 3), work(19, 2), work(19, 4), go(2, 14)];
        assert_eq!(see_through(&mut game.clone(), Command::Go), Outcome::Lost, "seed {seed}");
        let mut mended = None;
        loop {
            let rehearsal = Rehearsal::new(&game.known, &game.desk, senses());
            let Some(warning) = rehearsal.warning() else {
                assert_eq!(see_through(&mut game, Command::Go), Outcome::Won, "seed {seed}");
                won += 1;
                break;
            };
            assert!(Some(warning.step) > mended, "seed {seed}");
            let advice = rehearsal.safe_wait(&game.known, &game.desk, senses(), warning);
            let Some((step, wait)) = advice else { break };
            game.desk.plan.lanes[0][usize::from(step)].wait = wait;
            mended = Some(warning.step);
        }
    }
    println!("{won} of 100 won by waits alone");
    assert!(won > 50, "{won}");
}
