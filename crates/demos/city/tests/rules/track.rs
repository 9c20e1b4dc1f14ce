use city::rules::route::{CARRIAGE, Framing, Route};
use city::rules::track::{Edit, KNOTS, Track};
use city::rules::{coast, made};
use glam::vec3;

fn route(rail: bool, closed: bool) -> Route {
    Route::new(&Track { rail, closed, ..Track::default() }, Framing::Levelled)
}

#[test]
fn the_road_passes_through_its_points_and_stays_upright_where_frenet_frames_turn_over() {
    let road = route(false, true);
    for (point, &along) in road.track.points().iter().zip(road.path.spline().knot_distances()) {
        let frame = road.path.at(along);
        assert!(frame.at.distance(*point) < 0.1 && frame.side().z.abs() < 0.01);
    }
    assert!(road.path.frames().iter().all(|frame| frame.up.z > 0.98));
    let textbook = Route::new(&road.track, Framing::Frenet);
    assert!(textbook.path.frames().iter().any(|frame| frame.up.z < -0.5));
}

#[test]
fn lamps_are_evenly_spaced_however_the_points_are() {
    let track = made::read("1.road.open.2000-3000-90.2080-3020-90.3200-3300-200.3900-2900-90");
    let route = Route::new(&track.unwrap(), Framing::Levelled);
    let spread = |lamps: Vec<f32>| {
        let gaps = lamps
            .windows(2)
            .map(|pair| route.path.at(pair[0]).at.distance(route.path.at(pair[1]).at));
        gaps.clone().fold(0.0, f32::max) / gaps.fold(f32::MAX, f32::min)
    };
    assert!(spread(route.lamps(10.0)) < 1.02);
    assert!(spread(route.lamps_by_span(10.0)) > 5.0);
    assert!((route.lamps(10.0).last().unwrap() - route.length()).abs() < 1e-3);
}

#[test]
fn cars_keep_their_lane_and_their_speed_and_go_both_ways() {
    let road = route(false, true);
    let metre = 0.5 / road.length();
    for lap in (0..50).map(|step| step as f32 / 50.0) {
        let (now, next) = (road.traffic(lap), road.traffic(lap + metre));
        let mut onward = 0;
        for (car, moved) in now.iter().zip(next) {
            assert!(((moved.at - car.at).dot(car.forward) - 1.0).abs() < 0.25);
            let middles = road.path.frames().iter();
            let middle =
                middles.min_by_key(|frame| (frame.at.distance(car.at) * 1e3) as u32).unwrap();
            assert!(((car.at - middle.at).dot(car.side()) - 1.5).abs() < 0.1);
            onward += usize::from(car.forward.dot(middle.forward) > 0.0);
        }
        assert_eq!(2 * onward, now.len());
    }
}

#[test]
fn a_train_stays_coupled_and_on_an_open_line() {
    let line = route(true, false);
    for lap in (0..100).map(|step| step as f32 / 100.0) {
        let train = line.traffic(lap);
        assert!(
            train.windows(2).all(|pair| (pair[0].at.distance(pair[1].at) - CARRIAGE).abs() < 0.2)
        );
        let points = line.path.spline().points();
        assert!(train.iter().all(|car| points.iter().any(|point| point.distance(car.at) < 1.0)));
    }
}

#[test]
fn points_stay_above_the_ground_and_within_their_number() {
    let mut track = Track::default();
    track.apply(Edit::Move(0, vec3(-150.0, -78.0, 5.0)));
    let summit = track.points()[0];
    assert!(summit.z > coast::ground(summit.truncate()) + 3.0 && summit.z > 25.0);
    (0..99).for_each(|_| track.apply(Edit::Insert(1, summit)));
    assert_eq!(track.knots.len(), KNOTS[1]);
    (0..99).for_each(|_| track.apply(Edit::Delete(0)));
    assert_eq!(track.knots.len(), KNOTS[0]);
}
