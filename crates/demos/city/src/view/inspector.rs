//! The X-ray's readings for each technique, beside the code that they come from.

use glam::{Vec3, vec2};
use stage::Frame;
use stage::ui::widgets::{listing, readings, section, thousands};
use stage::ui::{Excerpt, Node};

use super::peek::Peek;
use super::subject::Subject;
use super::town::Town;
use super::{cast, daylight, fireworks, rooms, terms};
use crate::rules::City;
use crate::rules::boats::FLEET;
use crate::rules::rockets::Shell;
use crate::rules::tuning::{BANDS, SUN, Topic};

const WALLS: Excerpt = Excerpt("src/view/shaders/room.glsl#hitWalls");
const CARRY: Excerpt = Excerpt("src/rules/sea.rs#source");
const BANDED: Excerpt = Excerpt("src/view/shaders/toon.glsl#banded");
const FLIGHT: Excerpt = Excerpt("src/view/shaders/spark.vert#flight");
const FRAMES: Excerpt = Excerpt("crates/ai/src/spline/frames.rs#carried_to");
pub const EXCERPTS: &[Excerpt] = &[WALLS, CARRY, BANDED, FLIGHT, FRAMES];

/// The readings for the technique on show, at the light's `hour` and the chosen control `point`.
pub fn inspect(subject: &Subject, town: &Town, frame: &Frame<City>, hour: f32, point: u8) -> Node {
    let peek = || subject.peek(town, frame);
    match terms::topic(frame.game) {
        Topic::Rooms => room(peek().as_ref()),
        Topic::Ocean => boat(frame, subject.boat),
        Topic::Fireworks => rocket(frame, subject.rocket),
        Topic::Spline => track(frame, point),
        Topic::Harbour | Topic::Toon => {
            light(frame, hour, subject.ray.and_then(|_| peek()).as_ref())
        }
    }
}

fn panel(title: &'static str, rows: Vec<(&'static str, String)>, excerpt: Excerpt) -> Node {
    section(title).child(readings(rows)).child(listing("The code", excerpt))
}

fn metres(length: f32) -> String {
    format!("{length:.2} m")
}

fn degrees(angle: f32) -> String {
    format!("{:.0}°", angle.to_degrees())
}

fn room(peek: Option<&Peek>) -> Node {
    let rows = peek.map(|peek| {
        let (cell, rooms) = (peek.cell.as_uvec3(), peek.rooms.as_uvec3());
        let stop =
            ["a side plane", "an end plane", "the floor or ceiling"][peek.planes.min_position()];
        vec![
            ("Room", rooms::KINDS[peek.room.kind].0.to_owned()),
            ("Cell", format!("{}, {}, storey {}", cell.x, cell.y, cell.z)),
            (
                "Rooms in these 8 triangles",
                (rooms.element_product() - (rooms.x.max(2) - 2) * (rooms.y.max(2) - 2) * rooms.z)
                    .to_string(),
            ),
            ("To a side plane", metres(peek.planes.x.min(999.0))),
            ("To an end plane", metres(peek.planes.y.min(999.0))),
            ("To floor or ceiling", metres(peek.planes.z.min(999.0))),
            ("So the ray stops at", stop.to_owned()),
            ("Lit when lights on pass", format!("{:.0}%", peek.room.thrift * 100.0)),
        ]
    });
    panel("Click a window to inspect it", rows.unwrap_or_default(), WALLS)
}

fn boat(frame: &Frame<City>, chosen: usize) -> Node {
    let (sea, seconds) = cast::moment(frame);
    let float = FLEET[chosen].float(&sea, seconds);
    let [bow, stern, left, right] = float.probes;
    let tilt = |across: Vec3| degrees(vec2(across.truncate().length(), across.z).to_angle());
    let at = float.at.truncate();
    let rows = vec![
        ("Heave", metres(float.at.z)),
        ("Pitch", tilt(bow - stern)),
        ("Roll", tilt(left - right)),
        ("Its water has moved", metres(sea.source(at).distance(at))),
        ("Height if that were ignored", metres(sea.carry(at).z)),
    ];
    panel("Click a boat to inspect it", rows, CARRY)
}

/// The light on one wall, or on the ground.
fn light(frame: &Frame<City>, hour: f32, wall: Option<&Peek>) -> Node {
    let normal = wall.map_or(Vec3::Z, Peek::normal);
    let cosine = normal.dot(daylight::sunward(hour, frame.params.get(&SUN)));
    let bands = frame.params.get(&BANDS);
    let rows = vec![
        ("Surface", if wall.is_some() { "A wall" } else { "Level ground" }.to_owned()),
        ("Cosine of the sun’s angle", format!("{cosine:.2}")),
        (
            "Band",
            format!("{} of {}", (cosine * bands * 1.1).ceil().clamp(0.0, bands) as u8, bands as u8),
        ),
    ];
    panel("Click a wall to inspect it", rows, BANDED)
}

/// The rocket that was launched on a tick, or else the oldest.
fn rocket(frame: &Frame<City>, launched: u32) -> Node {
    let rockets = &frame.game.rockets;
    let stars = rockets.len() * fireworks::STARS.iter().sum::<usize>();
    let mut rows = vec![("Rockets", rockets.len().to_string()), ("Stars", thousands(stars as u32))];
    if let Some(rocket) =
        rockets.iter().find(|rocket| rocket.launched == launched).or(rockets.first())
    {
        let recipe = fireworks::recipe(rocket.shell, frame);
        rows.extend([
            ("Shell", Shell::ALL[rocket.shell as usize].1.to_owned()),
            ("Since it burst", format!("{:.2} s", fireworks::age(rocket, frame))),
            ("Drag stops a star at", metres(recipe.flight.x / recipe.flight.y)),
            ("It then falls at", format!("{:.1} m/s", recipe.flight.z / recipe.flight.y)),
            ("Trail", format!("{:.2} s", recipe.trail)),
        ]);
    }
    panel("Click a burst to inspect it", rows, FLIGHT)
}

fn track(frame: &Frame<City>, chosen: u8) -> Node {
    let route = &frame.game.route;
    let lamps = cast::lamp_distances(route, frame.params);
    let gaps = |measure: &dyn Fn(f32, f32) -> f32| {
        let gaps = || lamps.windows(2).map(|pair| measure(pair[0], pair[1]));
        let (least, most) = (gaps().fold(route.length(), f32::min), gaps().fold(0.0, f32::max));
        format!("{least:.2} to {most:.2} m")
    };
    let along = route.path.spline().knot_distances()[usize::from(chosen)];
    let lean = |frame: &ai::spline::Frame| vec2(frame.up.z, frame.side().z).to_angle().abs();
    let rows = vec![
        ("Point", format!("{} of {}, at {along:.0} m", chosen + 1, route.track.knots.len())),
        ("Length", format!("{:.0} m", route.length())),
        ("Twist in all", degrees(route.path.twist())),
        ("Worst lean", degrees(route.path.frames().iter().map(lean).fold(0.0, f32::max))),
        ("Lamp gaps, by curve", gaps(&|from, to| to - from)),
        (
            "Lamp gaps, straight",
            gaps(&|from, to| route.path.at(from).at.distance(route.path.at(to).at)),
        ),
    ];
    panel("Click a point to inspect it", rows, FRAMES)
}
