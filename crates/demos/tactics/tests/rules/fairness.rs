//! The AI cannot see the dice, or anything that its side does not know. Each test changes a secret
//! in the middle of real games, and asks the bot itself.

use playback::{Bot, Game, Outcome, Rng, Run, Seat};
use tactics::bot::Player;
use tactics::rules::cell::Cell;
use tactics::rules::plan::Act;
use tactics::rules::turn::Doing;
use tactics::rules::unit::Role::{Boss, Doc};
use tactics::rules::unit::{Side, Stance, State};
use tactics::rules::{Command, Job, Luck};

use crate::support::{GUARD, at, fight, params, play, setup};

/// Every moment in three missions at which a side is about to decide, after the alarm.
fn moments() -> Vec<Job> {
    let mut moments = Vec::new();
    for mission in [3.0, 4.0, 5.0] {
        let mut run = Run::<Job>::new(setup(7, &[("mission", mission), ("pause", 0.0)]));
        while run.game().outcome() == Outcome::Playing {
            let job = run.game();
            moments.extend((job.doing == Doing::Deciding && job.board.alarm).then(|| job.clone()));
            run.advance(&[], &[]);
        }
    }
    moments
}

fn decision(job: &Job) -> Command {
    let mut commands = Vec::new();
    Player::default().play(job, &params(&[("pause", 0.0)]), Seat(job.side as u8), &mut commands);
    commands[0]
}

/// Requires the same decision wherever `tamper` finds a secret to change, which must be often.
fn is_blind_to(mut tamper: impl FnMut(&mut Job) -> bool) {
    let mut tried = 0;
    for job in moments() {
        let mut other = job.clone();
        if tamper(&mut other) {
            other.take_stock();
            assert_eq!(decision(&other), decision(&job));
            tried += 1;
        }
    }
    assert!(tried >= 15, "only {tried} moments had such a secret");
}

/// The enemies of the side to move that are out of its sight.
fn hidden(job: &Job) -> Vec<usize> {
    let unseen = |id: &usize| job.intel[job.side as usize].in_sight >> id & 1 == 0;
    job.board.standing(job.side.other()).map(|(id, _)| id).filter(unseen).collect()
}

#[test]
fn the_choice_does_not_change_with_future_dice() {
    let mut seeds = 1000..;
    is_blind_to(|job| {
        job.dice = Luck(Rng::new(seeds.next().unwrap()));
        true
    });
}

#[test]
fn the_choice_does_not_change_with_where_unseen_enemies_are() {
    let mut rng = Rng::new(5);
    is_blind_to(|job| {
        for id in hidden(job) {
            let (board, site) = (job.board, &job.site);
            let dark =
                |&cell: &Cell| board.is_free(site, cell) && !board.sees(site, job.side, cell);
            job.board.units[id].at = rng.pick(Cell::all().filter(dark)).unwrap();
        }
        !hidden(job).is_empty()
    });
}

#[test]
fn the_choice_does_not_change_with_an_unseen_enemys_health_or_overwatch() {
    is_blind_to(|job| {
        for id in hidden(job) {
            (job.board.units[id].health, job.board.units[id].stance) = (1, Stance::Overwatch);
        }
        !hidden(job).is_empty()
    });
}

#[test]
fn the_houses_choice_does_not_change_with_unseen_doors_or_missing_loot() {
    is_blind_to(|job| {
        let (before, site) = (job.board, &job.site);
        let unseen = site.doors.iter().filter(|&&door| !before.sees(site, Side::House, door));
        let open = unseen.fold(before.open, |open, &door| open | site.door(door));
        (job.board.open, job.board.taken) = (open, !before.taken);
        job.side == Side::House && open != before.open
    });
}

#[test]
fn but_the_choice_does_change_with_what_is_in_plain_sight() {
    let differs = |job: &&Job| {
        let mut other = (*job).clone();
        other.board.units.iter_mut().filter(|it| it.side != job.side).for_each(|it| it.health = 1);
        other.take_stock();
        decision(&other) != decision(job)
    };
    assert!(moments().iter().filter(differs).count() >= 10);
}

#[test]
fn a_side_remembers_where_it_last_saw_someone_until_it_sees_that_they_have_gone() {
    let wall = [('#', "b5 c5 d5 e5 f5 g5 h5 i5")];
    let mut job = fight(&wall, &[(Doc, "j6"), (Doc, "b2")], &[(Boss, "c7")]);
    let believed = |job: &Job, id: usize| job.known(Side::House).units[id];
    assert_eq!((believed(&job, 0).at, believed(&job, 1).state), (at("j6"), State::Absent));
    play(&mut job, 0, "h3", Act::Move);
    assert!(believed(&job, 0).at != at("h3"));
    job.board.units[usize::from(GUARD)].at = at("j3");
    job.take_stock();
    assert_eq!(believed(&job, 0).at, at("h3"));
}
