//! Whole missions and fights, played by bots and by noise.

use playback::{Game, Order, Outcome, Rng, Run, Seat, Setup};
use stage::Demo;
use tactics::rules::campaign::Settings;
use tactics::rules::cell::Cell;
use tactics::rules::cheat::Cheat;
use tactics::rules::plan::{Act, Plan};
use tactics::rules::unit::{Role, Unit};
use tactics::rules::{Command, Job};
use tactics::view::LongOdds;

use crate::support::setup;

#[test]
fn every_mission_can_be_won() {
    for mission in 1..=5 {
        let wins =
            |seed| Run::<Job>::new(setup(seed, &[("mission", mission.into())])).autoplay(36_000);
        assert!((0..5).any(|seed| wins(seed) == Outcome::Won), "mission {mission}");
    }
}

#[test]
fn a_win_comes_with_an_event_so_that_the_next_job_is_saved() {
    let mut run = Run::<Job>::new(setup(1, &[]));
    assert_eq!(run.autoplay(36_000), Outcome::Won);
    assert!(!run.events().is_empty());
    assert_eq!(LongOdds::default().work_in_hand(run.game()).unwrap(), "1.2.2.2.2");
}

/// A sample of what `benches/tactics.rs` measures over 200 seeds.
#[test]
fn simulating_beats_shooting_the_nearest_from_either_side() {
    let fight = |seed, script| {
        let setup = Setup { scene: &Job::SCENES[1], ..setup(seed, &[(script, 2.0)]) };
        Run::<Job>::new(setup).autoplay(36_000)
    };
    let wins = |seed| {
        u32::from(fight(seed, "house") == Outcome::Won)
            + u32::from(fight(seed, "crew") == Outcome::Lost)
    };
    assert!((0..15).map(wins).sum::<u32>() >= 24);
}

#[test]
fn an_even_fight_is_the_same_from_either_end() {
    let job = Job::new(&Setup { scene: &Job::SCENES[1], ..setup(3, &[]) });
    let opposite = |cell| Cell(18, 12) - cell;
    assert!(Cell::all().all(|cell| job.site.cover(cell) == job.site.cover(opposite(cell))));
    for (ours, theirs) in job.board.units.iter().zip(&job.board.units[4..8]) {
        assert_eq!((ours.role, ours.at), (theirs.role, opposite(theirs.at)));
    }
}

#[test]
fn animation_speed_changes_how_long_a_game_takes_and_nothing_else() {
    let play = |made: &str| {
        let mut run = Run::<Job>::new(Setup { made: made.to_owned(), ..setup(4, &[]) });
        run.autoplay(36_000);
        (run.tick(), run.game().board)
    };
    let (slow, fast) = (play("1.1.1.2.1"), play("1.1.1.2.3"));
    assert!(slow.0 > 2 * fast.0 && slow.1 == fast.1);
}

#[test]
fn random_commands_never_panic_or_put_two_units_on_a_tile() {
    for seed in 0..12 {
        let scene = &Job::SCENES[usize::from(seed % 6 == 5)];
        let mut run =
            Run::<Job>::new(Setup { scene, ..setup(seed, &[("mission", (seed % 5 + 1) as f64)]) });
        let mut rng = Rng::new(seed);
        for _ in 0..2500 {
            let mut byte = |bound| rng.below(bound) as u8;
            let (unit, other, small) = (byte(16), byte(16), byte(7));
            let near = run.game().board.units.get(usize::from(unit)).map_or(Cell(0, 0), |it| it.at);
            let wild = Cell(byte(256) as i8, byte(256) as i8);
            let to =
                if byte(9) == 0 { wild } else { near + Cell(byte(9) as i8 - 4, byte(9) as i8 - 4) };
            let acts = [
                Act::Move,
                Act::Use,
                Act::Shoot(other),
                Act::Strike(other),
                Act::Trick(other),
                Act::Overwatch,
                Act::Hunker,
            ];
            let command = match byte(250) {
                0 if small == 0 => Command::Start(other % 7),
                1 if small == 0 => Command::Cheat(
                    [Cheat::Skip, Cheat::Reveal, Cheat::Invulnerable, Cheat::Alarm]
                        [usize::from(other % 4)],
                ),
                2 => Command::Cheat(Cheat::Complete(other)),
                3 => Command::Set(Settings { difficulty: small, speed: other % 5 }),
                4..9 => Command::Cheat(Cheat::Spawn(Role::STAFF[usize::from(other % 4)], to)),
                9..14 => Command::Cheat(Cheat::Teleport(other, to)),
                14..18 => Command::EndTurn,
                _ => Command::Play(Plan { unit, to, act: acts[usize::from(small)] }),
            };
            run.advance(&[Seat(0)], &[Order { seat: Seat(byte(3)), command }]);
            let board = &run.game().board;
            let alone =
                |(id, unit): (usize, &Unit)| !unit.is_up() || board.unit_at(unit.at) == Some(id);
            assert!(run.game().is_walking() || board.units.iter().enumerate().all(alone));
        }
    }
}
