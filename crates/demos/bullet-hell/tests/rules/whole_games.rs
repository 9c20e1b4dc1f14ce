//! Stages from start to end, the autopilot, rewind, and the scenes that are not the game.

use crate::support::{Rig, setup};
use bullet_hell::bot::{Autopilot, Thinking};
use bullet_hell::levels::lessons::{KNOTS, LESSONS};
use bullet_hell::levels::stages::STAGES;
use bullet_hell::rules::ship::Stick;
use bullet_hell::rules::storm::{LIFE, SHIELD};
use bullet_hell::rules::tuning::*;
use bullet_hell::rules::{Command, Event, Sortie};
use glam::{Vec2, vec2};
use playback::{Bot, Game, Order, Outcome, Rng, Run, Seat, StateHash};

fn order(command: Command) -> Order<Command> {
    Order { seat: Seat(0), command }
}

#[test]
fn the_bot_clears_three_stages_and_every_phase_of_their_flagships_on_each_difficulty() {
    for scene in ["easy", "normal", "hard"] {
        let mut run = Run::<Sortie>::new(setup(scene, 3, &[]));
        for (number, stage) in (1..).zip(&STAGES) {
            let mut phases = 1;
            while run.autoplay(1) == Outcome::Playing {
                phases +=
                    run.events().iter().filter(|it| matches!(it, Event::PhaseBroken(_))).count();
                assert!(run.tick() < 36_000 * number);
            }
            assert_eq!(
                (run.game().outcome(), run.game().director().unwrap().stage),
                (Outcome::Won, number)
            );
            assert!(phases >= 3 && phases == stage.flagship.design().phases.len());
            let Sortie { score, ship, .. } = *run.game();
            run.advance(&[Seat(0)], &[order(Command::NextStage)]);
            assert_eq!(run.game().score.points, score.points);
            assert_eq!(run.game().ship.lives, ship.lives + u32::from(number < 3));
        }
        assert_eq!(run.game().outcome(), Outcome::Won);
    }
}

#[test]
fn a_player_who_does_nothing_loses_even_on_easy() {
    for seed in 0..5 {
        let mut run = Run::<Sortie>::new(setup("easy", seed, &[]));
        (0..6000).for_each(|_| run.advance(&[Seat(0)], &[]));
        assert_eq!(run.game().outcome(), Outcome::Lost);
    }
}

#[test]
fn nothing_can_hurt_the_ship_during_the_opening_lessons() {
    for place in [vec2(27.0, 60.0), vec2(12.0, 2.0), vec2(27.0, 34.0)] {
        let mut rig = Rig::new("hard", &[]);
        (rig.ship.motion.at, rig.ship.shield) = (place, 0);
        let events = rig.wait(ticks(14.0));
        assert!(!events.iter().any(|event| matches!(event, Event::Hit | Event::Fired(..))));
    }
}

#[test]
fn the_last_flagship_is_by_far_the_densest() {
    let peaks = [1.0, 2.0, 3.0].map(|stage| {
        let mut run = Run::<Sortie>::new(setup("normal", 1, &[("stage", stage)]));
        let mut peak = 0;
        while run.tick() < 36_000 && run.autoplay(10) == Outcome::Playing {
            peak = peak.max(run.game().bullets.len());
        }
        peak
    });
    assert!(2 * peaks[2] > 3 * peaks[0].max(peaks[1]), "{peaks:?}");
}

#[test]
fn every_wave_enters_the_field_and_has_left_soon_after_the_flagship_comes() {
    for (number, stage) in (1..).zip(&STAGES) {
        let mut rig = Rig::new("normal", &[("stage", f64::from(number))]);
        (rig.ship.motion.at, rig.ship.shield) = (vec2(1.5, 1.5), u32::MAX);
        let (mut launched, mut seen) = (Vec::new(), Vec::new());
        for _ in 0..ticks(stage.flagship_at + 6.0) / 10 {
            rig.wait(10);
            let crafts = rig.world.crafts();
            crafts.iter().for_each(|craft| rig.set_health(craft.id, 1000));
            if rig.clock < ticks(stage.flagship_at) {
                launched.extend(crafts.iter().map(|craft| craft.id));
            }
            seen.extend(crafts.iter().filter(|it| in_field(it.motion.at, 0.0)).map(|it| it.id));
        }
        assert!(launched.iter().all(|id| seen.contains(id)), "stage {number}");
        let stragglers =
            rig.world.crafts().iter().filter(|craft| craft.battery.clock > ticks(9.0)).count();
        assert_eq!(stragglers, 0, "stage {number}");
    }
}

#[test]
fn the_bot_finds_the_gap_in_a_wall_only_if_it_looks_far_enough_ahead() {
    let survives = |foresight| {
        let mut rig = Rig::empty();
        rig.params.set(FORESIGHT.name, foresight).unwrap();
        rig.ship.bombs = 0;
        for x in (-27..=27).filter(|x| !(9..12).contains(x)) {
            rig.bullet(vec2(x as f32, -40.0), Vec2::Y * 0.9);
        }
        !(0..90).any(|_| {
            let mut commands = Vec::new();
            Autopilot.play(&rig, &rig.params, Seat(0), &mut commands);
            rig.give(&commands).contains(&Event::Hit)
        })
    };
    assert_eq!([survives(32.0), survives(4.0)], [true, false]);
}

#[test]
fn the_bot_bombs_only_when_every_move_is_hit() {
    let doomed = |count: u32| {
        let mut rig = Rig::empty();
        for way in (0..count).map(|n| bearing(n as f32 / 24.0)) {
            rig.bullet(way * 2.0, way * -0.5);
        }
        Thinking::of(&rig, &rig.params).best.doomed
    };
    assert_eq!([doomed(3), doomed(24)], [false, true]);
}

#[test]
fn a_copy_of_the_world_plays_on_exactly_as_the_original() {
    let mut run = Run::<Sortie>::new(setup("hard", 5, &[("stage", 3.0)]));
    let hashes: Vec<_> = (0..40).map(|_| (run.autoplay(173), run.tick(), run.hash())).collect();
    for &(_, tick, hash) in hashes.iter().rev() {
        run.seek(tick);
        assert_eq!((run.hash(), StateHash::of(&run.game().clone())), (hash, hash));
    }
    run.autoplay(39 * 173);
    assert_eq!(run.hash(), hashes[39].2);
}

#[test]
fn random_commands_and_sliders_never_panic() {
    let mut rng = Rng::new(4);
    for (seed, scene) in (0..).zip(Sortie::SCENES.iter().cycle().take(15)) {
        let params =
            [("bullets", f64::from(rng.below(300))), ("stage", f64::from(1 + rng.below(3)))];
        let mut rig = Rig::new(scene.name, &params);
        rig.ship.lives += seed * 5;
        for _ in 0..7000 {
            let wild = [f32::NAN, f32::INFINITY, -1e30, 0.0, rng.between(-10.0, 80.0)];
            let mut any = || wild[rng.below(5) as usize];
            let (to, lean) = (vec2(any(), any()), [(); 2].map(|()| rng.below(256) as i8));
            let command = match rng.below(400) {
                0 => Command::Bomb,
                1..5 => Command::NextStage,
                5..20 => Command::Loose,
                20..40 => Command::MoveKnot(rng.below(9) as u8, to),
                40..80 => Command::Steer(Stick { lean, focus: rng.below(2) == 0 }),
                80 => {
                    let param = rng.pick(PARAMS.iter()).unwrap();
                    let end = [param.min, param.max][rng.below(2) as usize];
                    rig.params.set(param.name, end.into()).unwrap();
                    continue;
                }
                _ => Command::Steer(rig.ship.stick),
            };
            rig.give(&[command]);
        }
        assert!(rig.world.crafts().iter().all(|craft| craft.motion.at.is_finite()));
        assert!(rig.bullets.iter().all(|bullet| bullet.at.is_finite()));
    }
}

#[test]
fn the_steering_scene_shows_one_behaviour_at_a_time() {
    let mut rig = Rig::new("steering", &[]);
    assert_eq!(BEHAVIOUR.choices.len(), 1 + LESSONS.len());
    for (choice, lesson) in (1..).zip(&LESSONS) {
        rig.params.set(BEHAVIOUR.name, f64::from(choice)).unwrap();
        rig.wait(200);
        assert!(lesson.caption.starts_with(BEHAVIOUR.choices[choice as usize]));
        let mut leaders = rig.world.crafts();
        leaders.retain(|craft| craft.pilot.leader.is_none());
        assert!(
            !leaders.is_empty() && leaders.iter().all(|it| it.pilot.plan == lesson.flights[0].plan)
        );
        assert!(rig.bullets.is_empty());
    }
}

#[test]
fn a_dragged_knot_moves_the_path_and_travels_in_a_link() {
    let (mut rig, to) = (Rig::new("steering", &[("behaviour", 1.0)]), vec2(6.3, 64.0));
    assert_eq!(rig.made(), "");
    rig.give(&[Command::MoveKnot(3, to)]);
    let passes = |_| {
        rig.wait(1);
        rig.world.crafts().iter().any(|craft| craft.motion.at.distance(to) < 3.0)
    };
    assert!((0..900).any(passes));

    let mut linked = setup("steering", 1, &[]);
    linked.set_made::<Sortie>(&rig.made()).unwrap();
    assert_eq!(linked.made, "270-120.440-190.370-350.63-640.240-620.430-530.110-240");
    assert_eq!(Sortie::new(&linked).range().unwrap().knots[2..4], [KNOTS[2], to]);
    for bad in ["1-2.3-4", "x", "1-2-3", &["999-1"; 7].join(".")] {
        assert!(linked.set_made::<Sortie>(bad).is_err(), "{bad}");
    }
    assert!(setup("normal", 1, &[]).set_made::<Sortie>(&rig.made()).is_err());
}

#[test]
fn the_stress_scene_always_holds_its_bullets_and_turns_them_off_the_shield() {
    for count in [0, 7, 50_000] {
        let mut rig = Rig::new("stress", &[("bullets", count as f64)]);
        rig.ship.motion.at = FIELD / 2.0 + Vec2::Y * 7.0;
        rig.wait(LIFE + 1);
        assert_eq!(rig.bullets.len(), count);
        for bullet in &rig.bullets {
            assert!(u32::from(bullet.age) < LIFE && in_field(bullet.at, 10.0));
            assert!(bullet.at.distance(rig.ship.motion.at) >= SHIELD);
        }
    }
}
