use city::rules::made::{read, write};
use city::rules::track::Track;
use glam::ivec3;

const SAMPLE: &str = "1.rail.open.2480-2800-70.2860-2690-65.6000-0-1400";

#[test]
fn version_1_reads_and_writes_exactly() {
    let knots = vec![ivec3(-520, -200, 70), ivec3(-140, -310, 65), ivec3(3000, -3000, 1400)];
    let track = Track { knots, rail: true, closed: false };
    assert_eq!((read(SAMPLE), write(&track)), (Ok(track), SAMPLE.to_owned()));
}

#[test]
fn case_and_spacing_do_not_matter() {
    let typed =
        format!("\u{feff} {}\r\n", SAMPLE.to_uppercase().replace('.', " . ").replace('-', " - "));
    assert_eq!(read(&typed), read(SAMPLE));
}

#[test]
fn a_bad_track_is_refused_with_its_cause() {
    let long = format!("1.road.loop{}", ".1-1-99".repeat(65));
    for (text, cause) in [
        ("2.road.loop", "not of version 1"),
        ("1.canal.loop", "neither “road” nor “rail”"),
        ("1.road", "neither “open” nor “loop”"),
        ("1.road.loop.1-1-99.2-2-99", "from 3 to 64 points"),
        (&long, "from 3 to 64 points"),
        ("1.road.loop.1-1-99.2-2", "point 2 of its track is not three whole numbers"),
        ("1.road.loop.1-1-99-4", "point 1 of its track is not three whole numbers"),
        ("1.road.loop.1-1-99.2-2-99.4294967295-1-99", "point 3 of its track is off the map"),
        ("1.road.loop.1-1-39", "point 1 of its track is off the map"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
