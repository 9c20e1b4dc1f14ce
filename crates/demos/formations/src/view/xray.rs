//! The X-ray's layers. Each is drawn from the same calls that the rules decide by.

use glam::{IVec2, Vec2};
use stage::camera::Rect;
use stage::paint::{Colour, Dart, Painter, Shape};
use stage::space::Lens;
use stage::{Frame, Layer};

use super::palette::{CHALK, INK, livery};
use crate::rules::War;
use crate::rules::buildings::Plot;
use crate::rules::commander::SQUARE;
use crate::rules::formation::Formation;
use crate::rules::orders::Target;
use crate::rules::soldier::{Duty, Mark};
use crate::rules::troops::Side;
use crate::rules::tuning::Tuning;

const fn layer(name: &'static str, legend: &'static str, colour: u32) -> Layer {
    Layer { name, legend, colour: Colour::hex(colour) }
}

const RADII: Layer =
    layer("Radii", "It engages inside the outer ring, and attacks inside the inner.", 0xff_d479);
const SLOTS: Layer = layer("Slots", "Each soldier’s place, and his way to it.", 0xff_ffff);
const TARGETS: Layer =
    layer("Targets", "Whom each formation is after, and each soldier of this one.", 0xff_8fb8);
const RAYS: Layer = layer(
    "Perception",
    "Rays that feel for a building, and the arc in front. Bright on contact.",
    0x9d_ffb0,
);
const FLOW: Layer = layer("Flow field", "The way to its goal from everywhere near it.", 0x7f_e3f0);
const INFLUENCE: Layer = layer(
    "Influence",
    "The threat that the commander sees from your soldiers and towers.",
    0xa0_78ff,
);
pub const PLANS: Layer =
    layer("Commander", "Each band’s cheapest way to its prize, and where it breaks in.", 0xff_8a50);
pub const LAYERS: &[Layer] = &[RADII, SLOTS, TARGETS, RAYS, FLOW, INFLUENCE, PLANS];

/// The flow field is shown this many cells round the formation.
const FLOW_SHOWN: i32 = 13;

/// The layers that lie on the ground.
pub fn ground(frame: &Frame<War>, chosen: Option<&Formation>, ground: &mut Painter) {
    let war = frame.game;
    if frame.shows(&INFLUENCE) {
        let threat = war.threat(Side::Keep);
        let area = Rect { min: Vec2::ZERO, max: threat.size().as_vec2() * SQUARE };
        for (pixel, &value) in
            ground.raster(area, threat.size().as_uvec2(), false).iter_mut().zip(threat.values())
        {
            *pixel = INFLUENCE.colour.faded(0.75 * value / (value + 1.5));
        }
    }
    for plan in war.plans.iter().flatten().filter(|_| frame.shows(&PLANS)) {
        // The search steps along the grid, and every second cell makes a smoother line.
        for step in (2..plan.way.len()).step_by(2) {
            ground.add(Shape::line(plan.point(step - 2), plan.point(step), 0.35, PLANS.colour));
        }
        for id in plan.breach.into_iter().chain([plan.prize]) {
            let plot = war.building(id).plot;
            ground.add(
                Shape::rect(plot.centre(), plot.size.as_vec2() + 1.4, 0.5, PLANS.colour)
                    .outline(0.35),
            );
        }
    }
    let Some(own) = chosen else { return };
    if frame.shows(&FLOW) {
        let field = war.field(own);
        let around = Plot { corner: own.centre.as_ivec2(), size: IVec2::ONE }.grown(FLOW_SHOWN);
        let arrow = |cell: IVec2| {
            let (at, way) = (cell.as_vec2() + 0.5, field.direction(cell));
            let fade = 1.0 - at.distance(own.centre) / FLOW_SHOWN as f32;
            (way != Vec2::ZERO && fade > 0.0).then(|| Dart {
                at: at + way * 0.3,
                tail: way * -0.65,
                colour: FLOW.colour.faded(fade.sqrt() * 0.8),
            })
        };
        ground.swarm(0.1, around.cells().filter_map(arrow));
    }
    if frame.shows(&RADII) {
        let (engage, attack) =
            (own.engage_radius(&Tuning::from(frame.params)), own.troop.traits().attack_radius);
        ground.add(Shape::circle(own.centre, engage, RADII.colour).outline(0.12));
        ground.add(Shape::circle(own.centre, attack, RADII.colour.faded(0.1)));
        ground.add(Shape::circle(own.centre, attack, RADII.colour).outline(0.26));
    }
}

/// The layers that must show over the soldiers.
pub fn overlay(frame: &Frame<War>, chosen: Option<&Formation>, lens: &Lens, painter: &mut Painter) {
    let war = frame.game;
    let seen = |at: Vec2| lens.project(at.extend(0.4)).map(|(at, _)| at);
    let line = |from, to, width, colour, painter: &mut Painter| {
        if let Some((from, to)) = seen(from).zip(seen(to)) {
            painter.add(Shape::taper(from, to, width, 0.5, colour));
        }
    };
    for plan in war.plans.iter().flatten().filter(|_| frame.shows(&PLANS)) {
        for (id, word) in
            plan.breach.map(|id| (id, "breach")).into_iter().chain([(plan.prize, "prize")])
        {
            if let Some((at, _)) = lens.see(war.building(id).plot.centre().extend(2.2), 0.0) {
                painter.label(at, 13.0, word, PLANS.colour.mix(CHALK, 0.4));
            }
        }
    }
    for own in war.formations.iter().filter(|own| !own.is_gone() && frame.shows(&TARGETS)) {
        if let Some(to) = own.target.and_then(|target| war.locate(target, own.centre)) {
            line(
                own.centre,
                to,
                2.2,
                livery(own.side).mix(TARGETS.colour, 0.35).faded(0.6),
                painter,
            );
        }
    }
    let Some(own) = chosen else { return };
    for soldier in own.members.iter().map(|&id| &war.soldiers[id as usize]) {
        let busy = matches!(soldier.duty(), Duty::Fight | Duty::Batter);
        if frame.shows(&SLOTS)
            && soldier.duty() == Duty::Rank
            && let Some(slot) = seen(own.place(soldier.slot))
        {
            line(soldier.at, own.place(soldier.slot), 0.5, SLOTS.colour.faded(0.7), painter);
            painter.add(Shape::circle(slot, 3.0, INK.faded(0.6)));
            painter.add(Shape::circle(slot, 2.0, SLOTS.colour));
        }
        if frame.shows(&TARGETS) && soldier.mark != Mark::Nothing && soldier.duty() != Duty::Rank {
            line(soldier.at, war.aim(soldier, own), 1.0, TARGETS.colour, painter);
        }
        if frame.shows(&RAYS) && (busy || soldier.duty() == Duty::Close) {
            let colour = RAYS.colour.faded(if busy { 1.0 } else { 0.4 });
            if matches!(own.target, Some(Target::Building(_))) {
                soldier
                    .rays()
                    .into_iter()
                    .for_each(|end| line(soldier.at, end, 0.7, colour, painter));
            } else {
                soldier
                    .arc()
                    .windows(2)
                    .for_each(|ends| line(ends[0], ends[1], 0.6, colour, painter));
            }
        }
    }
}
