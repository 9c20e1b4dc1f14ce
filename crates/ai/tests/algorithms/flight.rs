//! Splines, and the behaviours that fly along them, with others and away from them.

use ai::spline::Spline;
use ai::steering::{Body, evade, flee, follow_leader, follow_spline, intercept};
use glam::{Vec2, vec2};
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
