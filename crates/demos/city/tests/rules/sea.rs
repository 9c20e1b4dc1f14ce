use city::rules::boats::FLEET;
use city::rules::coast;
use glam::{Vec2, Vec3, vec2};
use playback::Rng;
use stage::motion::scatter;

use crate::support::run;

const STORM: &[(&str, f64)] = &[("swell", 250.0), ("chop", 100.0)];

#[test]
fn the_water_over_a_point_is_found_even_in_a_storm() {
    let (mut run, mut rng) = (run("ocean", STORM), Rng::new(1));
    let mut farthest = 0.0_f32;
    for _ in 0..400 {
        run.autoplay(3);
        let (sea, at) = (run.game().sea, vec2(0.0, 150.0) + scatter(&mut rng, 50.0));
        assert!(sea.surface(at).truncate().distance(at) < 0.01);
        farthest = farthest.max(sea.source(at).distance(at));
    }
    assert!(farthest > 2.0, "the water should have come from elsewhere, not {farthest} m away");
}

#[test]
fn the_surface_never_folds_over() {
    let sea = run("ocean", STORM).game().sea;
    for step in 0..4_000 {
        let rest = vec2(step as f32 * 0.37 - 700.0, 300.0 + step as f32 * 0.11);
        let [x, y] = [Vec2::X, Vec2::Y].map(|way| sea.carry(rest + way * 0.1) - sea.carry(rest));
        assert!(x.cross(y).z > 0.0);
    }
}

#[test]
fn longer_waves_travel_faster() {
    let sea = run("ocean", &[]).game().sea;
    let speed = |n: usize| {
        let turned = std::f32::consts::TAU - sea.after(1.0).waves[n].z;
        turned / vec2(sea.waves[n].x, sea.waves[n].y).length()
    };
    assert!((1..5).all(|n| speed(n) < speed(n - 1)));
}

#[test]
fn boats_heave_and_pitch_with_the_waves_and_lie_level_without_them() {
    let extremes = |swell: f64| {
        let mut run = run("ocean", &[("swell", swell)]);
        let poses = (0..100).map(|_| {
            run.autoplay(6);
            let (sea, seconds) = (run.game().sea, run.game().seconds());
            let float = FLEET[0].float(&sea, seconds);
            let bow = float.at + float.turn * Vec3::X * 3.4;
            assert!((bow.z - sea.surface(bow.truncate()).z).abs() < 0.4, "the bow is at the water");
            vec2(float.at.z, (float.turn * Vec3::X).z).abs()
        });
        poses.fold(Vec2::ZERO, Vec2::max)
    };
    assert!(extremes(0.0).max_element() < 1e-4);
    assert!(extremes(100.0).cmpgt(vec2(0.5, 0.05)).all());
}

#[test]
fn no_boat_runs_aground_or_into_another() {
    for second in 0..1_200 {
        let places = FLEET.map(|boat| boat.course(second as f32).0);
        for (index, &place) in places.iter().enumerate() {
            assert!(coast::offshore(place) > 6.0, "boat {index} at {place}");
            assert!(
                places[..index].iter().all(|other| other.distance(place) > 8.0),
                "boat {index}"
            );
        }
    }
}
