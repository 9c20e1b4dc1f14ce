//! The console, and what its cheats do.

use playback::{Game, Order, Outcome, Run, Seat};
use stage::Demo;
use tactics::console::{completions, read};
use tactics::rules::event::Event;
use tactics::rules::mission::Status;
use tactics::rules::plan::Act;
use tactics::rules::unit::Role::{Boss, Doc, Marksman};
use tactics::rules::unit::{Side, State};
use tactics::rules::{Command, Job};
use tactics::view::LongOdds;

use crate::support::{GUARD, at, fight, order, play, setup, unit};

fn cheat(job: &mut Job, line: &str) {
    let cheat = read(line, job).unwrap();
    order(job, Command::Cheat(cheat));
}

#[test]
fn reveal_shows_hidden_guards_to_the_crew_and_nothing_to_the_house() {
    let mut job = fight(&[], &[(Doc, "b2")], &[(Boss, "q11")]);
    assert_eq!(job.known(Side::Crew).units[4].state, State::Absent);
    cheat(&mut job, "reveal");
    assert_eq!(job.known(Side::Crew).units[4].at, at("q11"));
    assert_eq!(job.known(Side::House).units[0].state, State::Absent);
}

#[test]
fn invulnerable_keeps_the_crew_from_harm() {
    let mut job = fight(&[], &[(Doc, "g6")], &[(Boss, "h6")]);
    cheat(&mut job, "invulnerable");
    order(&mut job, Command::EndTurn);
    assert!(play(&mut job, GUARD, "h6", Act::Strike(0)).contains(&Event::Hurt(0, 0)));
    assert_eq!(unit(&job, 0).health, 7);
}

#[test]
fn teleport_spawn_complete_and_skip_do_as_they_say() {
    let mut job = Job::new(&setup(1, &[]));
    cheat(&mut job, "\u{feff} TelePort  Doc C3\r\n");
    cheat(&mut job, "spawn marksman b7");
    cheat(&mut job, "complete 1");
    assert_eq!(
        (unit(&job, 3).at, unit(&job, 8).role, unit(&job, 8).at),
        (at("c3"), Marksman, at("b7"))
    );
    assert_eq!(job.board.status(&job.site, 1), Status::Open);
    cheat(&mut job, "skip");
    assert_eq!(job.outcome(), Outcome::Won);
    order(&mut job, Command::Start(2));
    assert_eq!((job.campaign.mission, job.cheated), (2, true));
}

#[test]
fn a_cheat_rewinds_and_a_cheated_run_sets_no_record_and_saves_nothing() {
    let (mut run, view) = (Run::<Job>::new(setup(1, &[])), LongOdds::default());
    let (start, command) = (run.hash(), Command::Cheat(read("skip", run.game()).unwrap()));
    run.advance(&[Seat(0)], &[Order { seat: Seat(0), command }]);
    assert_eq!(run.game().outcome(), Outcome::Won);
    assert_eq!((view.records(run.game()), view.work_in_hand(run.game())), (vec![], None));
    run.seek(0);
    assert_eq!((run.hash(), run.game().cheated), (start, false));
    assert_eq!(run.autoplay(36_000), Outcome::Won);
    assert!(view.records(run.game()).contains(&("mission", 2)));
}

#[test]
fn a_slip_gets_a_suggestion_and_anything_else_that_is_wrong_gets_its_cause() {
    let job = Job::new(&setup(1, &[]));
    for (line, reply) in [
        ("telprot doc c3", "Did you mean “teleport”?"),
        ("invul", "Did you mean “invulnerable”?"),
        ("teleport countes c3", "Did you mean “countess”?"),
        ("teleport doc", "teleport WHO TILE"),
        ("teleport doc a1", "not free"),
        ("spawn boss é9", "not a tile"),
        ("spawn boss z200", "not a tile"),
        ("complete 9", "There is no “9”"),
        ("help", "spawn GUARD TILE: adds a guard"),
        (&"skip ".repeat(20), "up to 60"),
    ] {
        assert!(read(line, &job).unwrap_err().contains(reply), "{line}");
    }
}

#[test]
fn commands_and_their_arguments_complete() {
    let job = Job::new(&setup(1, &[]));
    let lines =
        |line| completions(line, &job).into_iter().map(|(_, line)| line).collect::<Vec<_>>();
    assert_eq!(lines("S"), ["spawn ", "skip "]);
    assert_eq!(lines("spawn bo"), ["spawn bouncer ", "spawn boss "]);
    assert!(lines("skip ").is_empty() && lines("ü ü").is_empty());
}
