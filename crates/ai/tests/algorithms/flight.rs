//! Splines, and the behaviours that fly along them, with others and away from them.

use ai::spline::{Frames, Spline};
use ai::steering::{Body, evade, flee, follow_leader, follow_spline, intercept};
use glam::{Vec2, Vec3, vec2, vec3};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const TICK: f32 = 1.0 / 60.0;
const EIGHT: [Vec2; 4] = [vec2(0.0, 0.0), vec2(40.0, 20.0), vec2(40.0, 0.0), vec2(0.0, 20.0)];

fn point(reach: f32) -> impl Strategy<Value = Vec2> {
    (-reach..reach, -reach..reach).prop_map(Vec2::from)
}

proptest! {
    #![proptest_config(Config { cases: 128, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_spline_passes_through_its_knots_in_steps_no_longer_than_their_share(knots in prop::collection::vec(point(50.0), 2..9), closed: bool) {
        let spline = if closed { Spline::closed(&knots) } else { Spline::open(&knots) };
        let step = spline.length() / (spline.points().len() - 1) as f32;
        prop_assert!(spline.points().windows(2).all(|pair| pair[0].distance(pair[1]) <= step + 1e-2));
        for knot in &knots {
            prop_assert!(spline.points().iter().any(|point| point.distance(*knot) <= step / 2.0 + 1e-2));
        }
        let end = if closed { knots[0] } else { knots[knots.len() - 1] };
        prop_assert!(spline.at(spline.length()).distance(end) < 1e-2);
    }

    #[test]
    fn frames_are_square_and_a_loop_has_no_seam(knots in prop::collection::vec((point(50.0), 0.0..40.0_f32), 3..9), pin in 0.0..1.0_f32) {
        let knots: Vec<_> = knots.iter().map(|&(point, height)| point.extend(height)).collect();
        let mut path = Frames::rotation_minimising(Spline::closed(&knots), Vec3::Z);
        prop_assert!(path.twist() < 3.15, "closing a loop takes at most half a turn");
        for _ in 0..2 {
            let frames = path.frames();
            prop_assert!(frames.iter().all(|frame| frame.up.is_normalized() && frame.up.dot(frame.forward).abs() < 1e-3));
            prop_assert!(frames[0].up.distance(frames[frames.len() - 1].up) < 1e-2);
            path.pin(&[(pin * path.spline().length(), Vec3::X)]);
        }
    }

    #[test]
    fn a_led_shot_meets_a_slower_quarry(position in point(50.0), velocity in point(14.0), speed in 21.0..60.0_f32) {
        let meeting = intercept(Vec2::ZERO, speed, &Body::new(position, velocity, 20.0)).unwrap();
        prop_assert!((position + velocity * meeting.length() / speed).distance(meeting) < 1e-2);
    }
}

#[test]
fn distance_along_a_spline_is_even_however_its_knots_are_spaced() {
    let line = Spline::open(&[0.0, 1.0, 30.0, 32.0].map(|x| vec2(x, 0.0)));
    for distance in [-3.0, 0.0, 0.5, 7.0, 31.0, 40.0] {
        assert!(line.at(distance).distance(vec2(distance, 0.0)) < 1e-2, "at {distance}");
    }
    assert!(line.ends_by(32.1) && !line.ends_by(31.9));
}

#[test]
fn knots_that_coincide_make_a_point() {
    let dot = Spline::closed(&[Vec2::ONE; 5]);
    assert_eq!(dot.at(dot.progress(Vec2::ZERO, 3.0, 5.0)), Vec2::ONE);
}

#[test]
fn a_follower_keeps_to_its_own_branch_of_a_figure_of_eight() {
    let eight = Spline::closed(&EIGHT);
    let (mut body, mut progress) = (Body::new(EIGHT[0], Vec2::ZERO, 10.0), 0.0);
    for _ in 0..1800 {
        body.advance(follow_spline(&body, &eight, progress, 3.0) * 6.0, TICK);
        progress = eight.progress(body.position.into(), progress, 4.0);
        assert!(eight.at(progress).distance(body.position.into()) < 1.5);
    }
    assert!(progress > 2.0 * eight.length() && !eight.ends_by(progress));
}

#[test]
fn a_quarry_that_outruns_the_shot_is_met_only_if_it_is_coming() {
    let quarry = |speed| Body::new(vec2(30.0, 0.0), vec2(speed, 0.0), 50.0);
    assert_eq!(intercept(Vec2::ZERO, 10.0, &quarry(20.0)), None);
    assert_eq!(intercept(Vec2::ZERO, 10.0, &quarry(10.0)), None);
    assert_eq!(intercept(Vec2::ZERO, 10.0, &quarry(-20.0)), Some(vec2(10.0, 0.0)));
}

#[test]
fn an_evader_steps_out_of_the_way_before_one_that_only_flees() {
    let body = Body::new(Vec2::ZERO, Vec2::ZERO, 5.0);
    let hunter = Body::new(vec2(-20.0, -2.0), vec2(20.0, 0.0), 20.0);
    assert_eq!(Vec2::from(flee(&body, hunter.position, 10.0)), Vec2::ZERO);
    assert!(Vec2::from(evade(&body, &hunter, 2.0, 10.0)).normalize().y > 0.99);
}

#[test]
fn a_wingman_settles_on_a_moving_station_with_no_lag() {
    let mut leader = Body::new(Vec2::ZERO, vec2(8.0, 0.0), 8.0);
    let mut wingman = Body::new(vec2(-20.0, 15.0), Vec2::ZERO, 12.0);
    let station = |leader: &Body| leader.position + vec2(-3.0, 3.0).into();
    for _ in 0..900 {
        wingman.advance(follow_leader(&wingman, &leader, station(&leader), 8.0) * 6.0, TICK);
        leader.advance(Vec2::ZERO.into(), TICK);
    }
    assert!((wingman.position - station(&leader)).length() < 0.01);
}

#[test]
fn frames_stay_upright_through_an_s_bend_where_frenet_frames_turn_over() {
    let bend =
        Spline::open(&[(0., 0.), (10., 8.), (20., -8.), (30., 0.)].map(|(x, y)| vec3(x, y, 0.)));
    let steady = Frames::rotation_minimising(bend.clone(), Vec3::Z);
    assert!(steady.frames().iter().all(|frame| frame.up.z > 0.9999));
    let heights: Vec<_> = Frames::frenet(bend).frames().iter().map(|frame| frame.up.z).collect();
    assert!(heights.iter().any(|&z| z > 0.99) && heights.iter().any(|&z| z < -0.99));
}

/// Two turns of radius 10 that climb 3 for each radian.
fn helix() -> Frames {
    let knot = |n: u8| f32::from(n) * std::f32::consts::TAU / 16.0;
    let knots: Vec<_> =
        (0..=32).map(knot).map(|a| (Vec2::from_angle(a) * 10.0).extend(3.0 * a)).collect();
    Frames::rotation_minimising(Spline::open(&knots), Vec3::Z)
}

#[test]
fn frames_on_a_helix_lean_at_the_rate_of_its_torsion() {
    let (path, torsion) = (helix(), 3.0 / 109.0);
    let lean = |distance: f32| {
        let frame = path.at(distance);
        vec2(frame.up.z, frame.side().z).to_angle()
    };
    assert!(((lean(80.0) - lean(20.0)).abs() - 60.0 * torsion).abs() < 0.01);
    assert!(path.twist() < 0.01);
}

#[test]
fn pins_level_a_helix_at_its_knots_with_no_more_twist_than_its_torsion() {
    let mut path = helix();
    let pins: Vec<_> = path.spline().knot_distances().iter().map(|&at| (at, Vec3::Z)).collect();
    path.pin(&pins);
    assert!(
        pins.iter().map(|pin| path.at(pin.0)).all(|at| at.side().z.abs() < 1e-2 && at.up.z > 0.9)
    );
    assert!(path.twist() < path.spline().length() * 3.0 / 109.0 + 0.05);
}

#[test]
fn frames_survive_a_vertical_path_and_knots_that_coincide() {
    for knots in [[Vec3::ZERO, Vec3::Z, Vec3::Z * 5.0], [Vec3::ONE; 3]] {
        let mut path = Frames::rotation_minimising(Spline::closed(&knots), Vec3::Z);
        path.pin(&[(0.0, Vec3::Z)]);
        assert!(path.frames().iter().all(|frame| frame.up.is_normalized() && frame.at.is_finite()));
    }
}
