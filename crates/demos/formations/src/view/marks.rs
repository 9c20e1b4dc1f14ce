//! What is painted on the ground for the player: the selection, its orders, and what a drag would do.

use ai::formation::Layout;
use glam::{Vec2, vec2};
use stage::Frame;
use stage::input::Device;
use stage::motion::{ease_out, turn};
use stage::paint::{Colour, Dart, Painter, Shape};
use stage::space::{Instance, Lens, Space};

use super::controls::Tool;
use super::models::Model;
use super::palette::{BLUE, CHALK, GOLD, GOOD, RED};
use super::pointer::{Purpose, building_at, formation_at, plots};
use super::staff::Staff;
use super::town::on_plot;
use crate::rules::War;
use crate::rules::buildings::{Plot, Work};
use crate::rules::formation::Formation;
use crate::rules::orders::Task;
use crate::rules::siege::QUARTERS;
use crate::rules::stance::Stance;
use crate::rules::town::CAMP_REACH;
use crate::rules::troops::Side;
use crate::rules::volley::TOWER_RANGE;

/// How long a ring shows where an order landed, in seconds.
pub const PING_SECONDS: f32 = 0.7;
/// With more than this many selected, each gets one ring instead of a mark for every soldier.
const MARKED: usize = 12;

/// A ring that answers an order.
#[derive(Clone, Copy)]
pub struct Ping {
    pub at: Vec2,
    pub colour: Colour,
    pub age: f32,
}

pub fn pings(pings: &[Ping], ground: &mut Painter) {
    for &Ping { at, colour, age } in pings {
        let spread = ease_out(age / PING_SECONDS);
        ground.add(
            Shape::circle(at, 2.2 - 1.7 * spread, colour.faded(1.0 - age / PING_SECONDS))
                .outline(0.25),
        );
    }
}

pub fn chevron(tip: Vec2, way: Vec2, size: f32, colour: Colour, ground: &mut Painter) {
    for side in [way.perp(), -way.perp()] {
        ground.add(Shape::line(tip, tip + (side - way) * size, size * 0.35, colour));
    }
}

/// Arrows up the road by which each announced host will come.
pub fn warnings(frame: &Frame<War>, ground: &mut Painter) {
    let war = frame.game;
    for host in war.announced() {
        let out = QUARTERS[war.quarter(host)].1;
        for arrow in 0..5_u8 {
            let along = (f32::from(arrow)
                + if frame.calm { 0.5 } else { (frame.seconds * 0.7).fract() })
                / 5.0;
            let tip = war.mustering_ground(host) - out * 22.0 * along;
            chevron(tip, -out, 1.8, RED.faded(2.6 * along * (1.0 - along)), ground);
        }
    }
}

/// A dotted line round all that the player's buildings claim.
pub fn territory(war: &War, strong: bool, ground: &mut Painter) {
    let claims: Vec<_> = war
        .town
        .standing()
        .map(|(_, it)| (it.plot.centre(), it.work.plans().claim))
        .filter(|it| it.1 > 0.0)
        .collect();
    let colour = if strong { CHALK } else { BLUE.mix(CHALK, 0.6).faded(0.45) };
    for &(centre, radius) in &claims {
        let dashes = (radius * 3.5) as u16;
        for out in (0..dashes).map(|dash| turn(f32::from(dash) / f32::from(dashes))) {
            let at = centre + out * radius;
            if claims.iter().all(|&(other, reach)| other.distance(at) > reach - 0.01) {
                ground.add(Shape::line(
                    at - out.perp() * 0.35,
                    at + out.perp() * 0.35,
                    0.16,
                    colour,
                ));
            }
        }
    }
}

fn underline(own: &Formation, war: &War, colour: Colour, ground: &mut Painter) {
    let radius = own.troop.traits().spacing * 0.62;
    for &id in &own.members {
        ground.add(Shape::circle(war.soldiers[id as usize].at, radius, colour));
    }
}

/// Where a formation's soldiers would stand at the end of a move.
fn footprint(own: &Formation, task: Task, colour: Colour, ground: &mut Painter) {
    let Task::Move { to, facing, files } = task else { return };
    let layout = files.map_or(own.full_layout(), |files| Layout::Ranks(files.min(own.mustered)));
    let (facing, spacing) = (facing.unwrap_or(own.facing), own.troop.traits().spacing);
    let slots = || (0..own.members.len()).map(|index| layout.slot(index) * spacing);
    let middle = slots().sum::<Vec2>() / own.strength();
    ground.swarm(
        0.17,
        slots().map(|slot| Dart {
            at: to + facing.rotate(slot - middle),
            tail: Vec2::ZERO,
            colour,
        }),
    );
    chevron(to + facing * (1.4 - middle.x), facing, 0.55, colour, ground);
}

impl Staff {
    pub fn mark(&self, frame: &Frame<War>, space: &mut Space) {
        let (war, lens, ground) = (frame.game, space.lens, &mut space.ground);
        let hovered = self.hover.filter(|_| self.tool == Tool::Hand && self.drag.is_none());
        if let Some(own) =
            hovered.and_then(|at| formation_at(at, None, war, &lens)).map(|id| war.formation(id))
        {
            underline(
                own,
                war,
                if own.side == Side::Keep { CHALK } else { RED }.faded(0.45),
                ground,
            );
        }
        let few = self.selected.len() <= MARKED;
        for own in self.selected.iter().map(|&id| war.formation(id)) {
            if few {
                underline(own, war, GOLD.faded(0.85), ground);
            } else {
                ground.add(Shape::circle(own.centre, own.radius + 0.6, GOLD).outline(0.3));
            }
            let marching = Task::Move { to: own.post, facing: own.post_facing, files: None };
            let current = own
                .target
                .map(Task::Attack)
                .or((own.stance() == Stance::March).then_some(marching));
            let mut from = own.centre;
            for &task in current.iter().chain(&own.tasks) {
                let (to, colour) = match task {
                    Task::Move { to, .. } => (to, CHALK),
                    Task::Attack(target) => (war.locate(target, from).unwrap_or(from), RED),
                };
                ground.add(Shape::line(from, to, 0.14, colour.faded(0.7)));
                if few {
                    footprint(own, task, CHALK.faded(0.8), ground);
                }
                from = to;
            }
        }
        if let Some(drag) = self.drag.filter(|drag| drag.purpose == Purpose::Front) {
            for (id, task) in self.front(drag, war, &lens).unwrap_or_default() {
                footprint(war.formation(id), task, GOOD, ground);
            }
        }
        if let Tool::Build(work) = self.tool {
            sites(self, work, frame, &lens).iter().for_each(|&plot| ghost(work, plot, war, space));
        } else if let Some(at) = self.hover.filter(|_| self.tool == Tool::PullDown)
            && let Some(id) = war.land.building(building_at(at, war, &lens).as_ivec2())
        {
            let plot = war.building(id).plot;
            space.ground.add(Shape::rect(plot.centre(), plot.size.as_vec2() + 0.8, 0.3, RED));
        }
    }
}

/// The plots that the building in hand would take: under the drag, or else under the mouse.
pub fn sites(staff: &Staff, work: Work, frame: &Frame<War>, lens: &Lens) -> Vec<Plot> {
    let resting = staff.hover.or((frame.device != Device::Touch).then_some(lens.centre));
    let ends = match staff.drag {
        Some(drag) => (drag.purpose == Purpose::Build).then(|| [drag.ground, lens.ground(drag.to)]),
        None => resting.map(|at| [lens.ground(at); 2]),
    };
    ends.map_or(Vec::new(), |[from, to]| plots(work, from, to, frame.game))
}

fn ghost(work: Work, plot: Plot, war: &War, space: &mut Space) {
    let colour = if war.can_build(work, plot).is_ok() { GOOD } else { RED };
    let (at, size) = (plot.centre(), plot.size.as_vec2());
    space.ground.add(Shape::rect(at, size + 0.7, 0.3, colour.faded(0.85)));
    match work {
        Work::Tower => space.ground.add(Shape::circle(at, TOWER_RANGE, colour).outline(0.15)),
        Work::Camp => space.ground.add(
            Shape::rect(at, size + vec2(2.0, 2.0) * CAMP_REACH as f32, 0.5, colour).outline(0.15),
        ),
        _ => {}
    }
    space.put(Model::Work(work).index(), Instance { tint: colour.faded(0.75), ..on_plot(plot) });
}
