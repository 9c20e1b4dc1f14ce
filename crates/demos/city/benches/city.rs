//! The CPU's share of Saltlight: working out a track and floating boats, and how true each is.

use ai::spline::Frame;
use city::rules::City;
use city::rules::boats::FLEET;
use city::rules::route::{Framing, Route};
use city::rules::track::Track;
use figures::{Figure, Report, microseconds};
use glam::vec2;
use playback::{Run, Setup};

const MOMENTS: u32 = 2_000;

/// The most that the deck leans from level, in degrees.
fn worst_lean(framing: Framing) -> f64 {
    let lean = |frame: &Frame| vec2(frame.up.z, frame.side().z).to_angle().abs().to_degrees();
    let route = Route::new(&Track::default(), framing);
    route.path.frames().iter().map(lean).fold(0.0, f32::max).into()
}

/// The widest straight gap between neighbouring lamps, over the narrowest.
fn unevenness(route: &Route, lamps: &[f32]) -> f64 {
    let place = |along: f32| route.path.at(along).at;
    let gaps = lamps.windows(2).map(|pair| place(pair[0]).distance(place(pair[1])));
    (gaps.clone().fold(0.0, f32::max) / gaps.fold(f32::MAX, f32::min)).into()
}

fn main() {
    let mut setup = Setup::new::<City>(1);
    setup.params.set("swell", 250.0).unwrap();
    setup.params.set("chop", 100.0).unwrap();
    let mut storm = Run::<City>::new(setup);
    let mut ignored = 0.0_f32;
    for _ in 0..MOMENTS {
        storm.autoplay(7);
        let (sea, at) = (storm.game().sea, FLEET[0].course(storm.game().seconds()).0);
        ignored = ignored.max((sea.carry(at).z - sea.surface(at).z).abs());
    }
    let sea = storm.game().sea;
    let fleet = microseconds(|| FLEET.map(|boat| boat.float(&sea, 9.0)));

    let track = Track::default();
    let route = Route::new(&track, Framing::Levelled);
    let rebuild = microseconds(|| Route::new(&track, Framing::Levelled));
    let [even, by_span] = [route.lamps(6.0), route.lamps_by_span(6.0)]
        .map(|lamps| 100.0 * (unevenness(&route, &lamps) - 1.0));
    Report {
        id: "city".into(),
        title: "Saltlight’s track and boats".into(),
        method: format!(
            "Native release build. The track is the one that the city opens with, with a lamp every \
             6 m. The sea is at its highest and sharpest, and the error is the worst of {MOMENTS} \
             moments under one boat."
        ),
        figures: vec![
            Figure::new("route", "Working out the track’s curve and frames", rebuild, "µs"),
            Figure::new("levelled", "Worst lean, levelled at each point", worst_lean(Framing::Levelled), "degrees"),
            Figure::new("no-roll", "Worst lean, with no roll", worst_lean(Framing::NoRoll), "degrees"),
            Figure::new("frenet", "Worst lean, with Frenet frames", worst_lean(Framing::Frenet), "degrees"),
            Figure::new("even", "Widest lamp gap over narrowest, by arc length", even, "%"),
            Figure::new("by-span", "The same, by span", by_span, "%"),
            Figure::new("fleet", "Floating all nine boats in a storm", fleet, "µs"),
            Figure::new("ignored", "Error in height if sideways motion is ignored", ignored.into(), "m"),
        ],
        ..Report::default()
    }
    .print();
}
