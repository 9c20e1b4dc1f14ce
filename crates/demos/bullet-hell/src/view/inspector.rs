//! What one craft is doing, beside the code that does it, and the systems of the tick.

use hecs::Entity;
use stage::Frame;
use stage::ui::widgets::{button, listing, readings, section, thousands, tinted};
use stage::ui::{Action, Excerpt, Node, el};

use super::palette::AMBER;
use crate::rules::components::Craft;
use crate::rules::pilot::Airspace;
use crate::rules::plan::Leg;
use crate::rules::tuning::in_field;
use crate::rules::{Sortie, systems};

const SPLINE: Excerpt = Excerpt("crates/ai/src/steering/flight.rs#follow_spline");
const EVADE: Excerpt = Excerpt("crates/ai/src/steering/flight.rs#evade");
const FOLLOW: Excerpt = Excerpt("crates/ai/src/steering/flight.rs#follow_leader");
const ARRIVE: Excerpt = Excerpt("crates/ai/src/steering/solo.rs#arrive");
const SEEK: Excerpt = Excerpt("crates/ai/src/steering/solo.rs#seek");
const PURSUE: Excerpt = Excerpt("crates/ai/src/steering/solo.rs#pursue");
const HEAD: Excerpt = Excerpt("crates/ai/src/steering/solo.rs#head");
pub const EXCERPTS: &[Excerpt] = &[SPLINE, EVADE, FOLLOW, ARRIVE, SEEK, PURSUE, HEAD];

/// The number of the button that picks another craft.
const NEXT: u32 = 1;

/// The craft in the field that comes after this one.
pub fn next(game: &Sortie, after: Option<Craft>) -> Option<Entity> {
    let mut crafts = game.world.crafts();
    crafts.retain(|craft| in_field(craft.motion.at, 0.0));
    let place = crafts.iter().position(|craft| Some(craft.id) == after.map(|it| it.id));
    crafts.get(place.map_or(0, |place| (place + 1) % crafts.len())).map(|craft| craft.id)
}

pub fn inspect(subject: Option<Craft>, frame: &Frame<Sortie>) -> Node {
    let chooser = section("Click a craft").child(button("chip", "Next craft", Action::Demo(NEXT)));
    let craft = match subject {
        Some(craft) => describe(&craft, chooser, frame),
        None => chooser.child(el("p", "note").text("There is no enemy in the field.")),
    };
    let schedule = systems::of(&frame.game.mode).iter().zip(frame.game.handled);
    let counts = schedule.map(|(system, count)| {
        (system.name, format!("{} {}", thousands(count as u32), system.unit))
    });
    let systems = section("Systems, and their work this tick").child(readings(counts));
    el("div", "").children([tinted(craft, AMBER).attr("data-part", "craft"), systems])
}

fn describe(craft: &Craft, section: Node, frame: &Frame<Sortie>) -> Node {
    let (airspace, design) = (Airspace::of(frame.game, frame.params), craft.hull.class.design());
    let whole = |number: f32, unit| format!("{} {unit}", number.round() as i32);
    let (doing, excerpt) = explain(craft.leg());
    let facts = [
        ("Class", design.name.to_owned()),
        ("Doing", doing.to_owned()),
        ("Plane", if craft.hull.is_deep() { "lower" } else { "the ship’s" }.to_owned()),
        ("Health", format!("{} hits", craft.hull.health)),
        ("Speed", whole(craft.motion.velocity.length(), "units/s")),
        ("Acceleration", whole(airspace.acceleration(craft).length(), "units/s²")),
        ("Top acceleration", whole(airspace.agility(craft), "units/s²")),
    ];
    let forces = airspace
        .forces(craft)
        .terms()
        .map(|(_, name, force)| (name, whole(force.length(), "units of force")));
    let code = listing("The code that it is running", excerpt);
    section.children([readings(facts.into_iter().chain(forces)), code])
}

fn explain(leg: Leg) -> (&'static str, Excerpt) {
    match leg {
        Leg::Path(_) => ("following a spline", SPLINE),
        Leg::Hold(..) => ("arriving at a post", ARRIVE),
        Leg::Dock => ("arriving at you", ARRIVE),
        Leg::Seek(_) => ("seeking you", SEEK),
        Leg::Pursue(_) => ("pursuing you", PURSUE),
        Leg::Evade(..) => ("evading you", EVADE),
        Leg::Follow(_) => ("following its leader", FOLLOW),
        Leg::Dive | Leg::Climb => ("changing plane", HEAD),
        Leg::Leave(_) => ("leaving", HEAD),
    }
}
