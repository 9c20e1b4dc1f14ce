//! A track as text, for links and saves: `1.road.loop.2480-2800-70.2860-2690-65.3420-2700-80`.

use glam::{IVec3, ivec3};

use super::track::{BOUNDS, KNOTS, Track};

const VERSION: &str = "1";
const KINDS: [&str; 2] = ["road", "rail"];
const ENDS: [&str; 2] = ["open", "loop"];
/// Points are written from the map's north-west corner, so that none is negative.
const CORNER: IVec3 = ivec3(-3000, -3000, 0);

/// Writes a track.
pub fn write(track: &Track) -> String {
    let (kind, ends) = (KINDS[usize::from(track.rail)], ENDS[usize::from(track.closed)]);
    track.knots.iter().fold(format!("{VERSION}.{kind}.{ends}"), |text, &knot| {
        let IVec3 { x, y, z } = knot - CORNER;
        format!("{text}.{x}-{y}-{z}")
    })
}

/// Reads what [`write()`] wrote, or says what is wrong with it.
pub fn read(text: &str) -> Result<Track, String> {
    let mut parts = text.trim_start_matches('\u{feff}').split('.').map(str::trim_ascii);
    if parts.next() != Some(VERSION) {
        return Err(format!("its track is not of version {VERSION}"));
    }
    let mut either = |[no, yes]: [&str; 2]| match parts.next() {
        Some(word) if word.eq_ignore_ascii_case(no) => Ok(false),
        Some(word) if word.eq_ignore_ascii_case(yes) => Ok(true),
        _ => Err(format!("its track says neither “{no}” nor “{yes}”")),
    };
    let mut track = Track { rail: either(KINDS)?, closed: either(ENDS)?, knots: Vec::new() };
    let [fewest, most] = KNOTS;
    for (number, part) in (1..).zip(parts.take(most + 1)) {
        let knot = point(part).map_err(|fault| format!("point {number} of its track {fault}"))?;
        track.knots.push(knot);
    }
    if !(fewest..=most).contains(&track.knots.len()) {
        return Err(format!("its track must have from {fewest} to {most} points"));
    }
    Ok(track)
}

fn point(text: &str) -> Result<IVec3, &'static str> {
    let mut numbers = text.split('-').map(|number| number.trim_ascii().parse::<u32>());
    let [Some(Ok(x)), Some(Ok(y)), Some(Ok(z)), None] = [(); 4].map(|()| numbers.next()) else {
        return Err("is not three whole numbers");
    };
    let knot = IVec3::from_array([x, y, z].map(|number| number.min(1 << 20) as i32)) + CORNER;
    if knot.clamp(BOUNDS[0], BOUNDS[1]) == knot { Ok(knot) } else { Err("is off the map") }
}
