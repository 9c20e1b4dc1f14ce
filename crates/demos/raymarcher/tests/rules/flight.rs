use glam::{Vec2, Vec3, vec2};
use playback::{Rng, Run};
use raymarcher::field::{Ray, TILE};
use raymarcher::rules::clay::{Form, Lump};
use raymarcher::rules::pilot::RADIUS;
use raymarcher::rules::{Command, Lab};

use crate::{any_way, give, scenes, setup, start, worlds};

fn east(lab: &Lab) -> f64 {
    f64::from(lab.tile.x) * f64::from(TILE) + f64::from(lab.pilot.position.x)
}

#[test]
fn the_camera_cannot_be_driven_into_a_world() {
    let mut rng = Rng::new(1);
    for scene in worlds() {
        let (mut run, mut touches) = (start(scene, 2), 0);
        for _ in 0..12 {
            let way = any_way(&mut rng) - Vec3::Z * 0.3;
            for _ in 0..90 {
                give(&mut run, &[Command::Thrust(way * 2.0)]);
                let room = run.game().probe().distance(run.game().pilot.position);
                assert!(room > RADIUS / 2.0, "{scene}: {room}");
                touches += u32::from(room < RADIUS * 1.1);
            }
        }
        assert!(touches > 50, "{scene}: {touches}");
    }
}

#[test]
fn a_camera_that_is_let_go_stops_dead() {
    let mut run = start("arcades", 1);
    (0..30).for_each(|_| give(&mut run, &[Command::Thrust(Vec3::X)]));
    (0..90).for_each(|_| give(&mut run, &[]));
    let pilot = run.game().pilot;
    give(&mut run, &[]);
    assert_eq!(run.game().pilot, pilot);
}

#[test]
fn the_tour_gets_on_and_its_flock_keeps_up_and_out_of_the_walls() {
    for scene in worlds() {
        let mut far = setup(scene, 3);
        far.params.set("far", 2.0).unwrap();
        let mut run = Run::<Lab>::new(far);
        let from = east(run.game());
        for _ in 0..520 {
            run.autoplay(5);
            let (lab, mut probe) = (run.game(), run.game().probe());
            assert!(lab.birds.iter().all(|bird| probe.distance(bird.position) > 0.0), "{scene}");
            assert!(probe.distance(lab.pilot.position) > 1.0, "{scene}");
        }
        let lab = run.game();
        assert!(from > 1e9 && east(lab) - from > 120.0, "{scene}");
        assert!(lab.pilot.position.abs().max_element() <= TILE);
        let company = lab.birds.iter().filter(|bird| bird.position.distance(lab.goal()) < 15.0);
        assert!(company.count() > lab.birds.len() / 2, "{scene}");
    }
}

#[test]
fn birds_that_heed_the_gradient_strike_walls_less() {
    let strikes = |wariness| {
        let mut run = start("arcades", 4);
        run.tune("wariness", wariness).unwrap();
        give(&mut run, &[Command::Look(vec2(0.2, 0.0))]);
        let tick = |_| {
            give(&mut run, &[]);
            let mut probe = run.game().probe();
            run.game().birds.iter().filter(|bird| probe.distance(bird.position) < 0.3).count()
        };
        (0..600).map(tick).sum::<usize>()
    };
    let (wary, reckless) = (strikes(3.0), strikes(0.5));
    assert!(wary * 4 < reckless, "{wary} against {reckless}");
}

#[test]
fn a_click_names_a_part_and_calls_the_flock_to_it() {
    let mut run = start("arcades", 5);
    let part = |run: &Run<Lab>| {
        run.game().mark.map(|mark| run.game().world().unwrap().parts[usize::from(mark.part)])
    };
    give(&mut run, &[Command::Call(Vec3::new(-4.0, 0.0, -1.0))]);
    assert_eq!(part(&run), Some("the lagoon"));
    let mark = run.game().mark.unwrap();
    (0..400).for_each(|_| give(&mut run, &[]));
    let middle = run.game().birds.iter().map(|bird| bird.position).sum::<Vec3>() / 32.0;
    assert!(middle.distance(mark.at) < 7.0 && mark.away.z > 0.99, "{middle} {mark:?}");

    let lab = run.game();
    let above = lab.pilot.position.with_z(60.0) + Vec3::new(12.0, 18.5, 0.0);
    let roof = lab.pick(Ray { from: above, way: Vec3::NEG_Z }).unwrap();
    assert_eq!(lab.world().unwrap().parts[usize::from(roof.part)], "a dome");

    give(&mut run, &[Command::Call(Vec3::Z)]);
    assert_eq!(part(&run), None);
}

#[test]
fn random_commands_never_panic_or_lose_the_camera() {
    let mut rng = Rng::new(6);
    for scene in scenes() {
        let mut run = start(scene, 6);
        for _ in 0..300 {
            let wild = [0.0, 1.0, -1e30, f32::NAN, f32::INFINITY][rng.below(5) as usize];
            let (way, index) = (any_way(&mut rng) * wild, rng.below(12) as u8);
            let lump = Lump { glaze: index, ..Lump::new(Form::Box, 0).moved_to(way) };
            let commands = [
                Command::Thrust(way),
                Command::Look(Vec2::splat(way.x)),
                Command::Call(way),
                Command::Shape(index, lump),
                Command::Turn(index, rng.below(8) as u8, rng.below(600) as u16),
                Command::Remove(index),
            ];
            give(&mut run, &[commands[rng.below(6) as usize]]);
            let lab = run.game();
            assert!(lab.pilot.position.is_finite() && lab.pilot.gaze.is_finite());
            assert!(
                lab.birds.iter().all(|bird| bird.position.is_finite())
                    && lab.lumps.iter().all(Lump::is_sound)
            );
        }
    }
}
