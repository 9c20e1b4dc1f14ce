//! The X-ray's layers. Each is drawn from the same calls that the rules and the bot make.

use ai::steering::Behaviour;
use glam::Vec2;
use hecs::Entity;
use stage::paint::{Colour, Painter, Shape};
use stage::{Frame, Layer};

use super::palette::{self, AMBER, CHALK, ICE, MINT, ROSE, VIOLET, VOID};
use super::{BOUNDS, shown, tools};
use crate::bot::{Thinking, danger};
use crate::rules::Sortie;
use crate::rules::components::Craft;
use crate::rules::pilot::{Airspace, EVADE_RANGE};
use crate::rules::plan::Leg;
use crate::rules::tuning::{GRAZE, in_field};

const FORCES: Layer = Layer {
    name: "Forces",
    legend: "Amber is what a craft’s leg asks for, violet is fear, and rose keeps it off its \
             neighbours. White is its velocity.",
    colour: AMBER,
};
const PATHS: Layer = Layer {
    name: "Paths and goals",
    legend: "Each spline, the point that each craft is making for, and the radius at which it slows.",
    colour: ICE,
};
pub const HITBOXES: Layer = Layer {
    name: "Hitboxes",
    legend: "Bullets at their true size, each craft’s circle, and the ship’s graze ring. Faint circles \
             are on the lower plane.",
    colour: CHALK,
};
const CELLS: Layer = Layer {
    name: "Occupied cells",
    legend: "Violet cells hold an enemy, green ones the ship. A shot anywhere else is tested \
             against nothing.",
    colour: VIOLET,
};
const DANGER: Layer = Layer {
    name: "The bot’s danger map",
    legend: "Shown while the autopilot flies. Red is where it expects bullets, and the cross is \
             where it wants to be. Each ring is a move that it rehearsed, red if it is hit.",
    colour: ROSE,
};
pub const LAYERS: &[Layer] = &[FORCES, PATHS, HITBOXES, CELLS, DANGER];

const LINE: f32 = 0.12;
/// Units of arrow for a unit of force and of velocity, and the longest arrow.
const FORCE_SCALE: f32 = 0.11;
const VELOCITY_SCALE: f32 = 0.25;
const LONGEST_ARROW: f32 = 9.0;

/// Whether a layer means anything in this game's scene.
pub fn uses(game: &Sortie, name: &str) -> bool {
    (name != DANGER.name || game.director().is_some())
        && (name != CELLS.name || game.range().is_none())
}

fn force_colour(behaviour: Behaviour) -> Colour {
    match behaviour {
        Behaviour::Separation => ROSE,
        Behaviour::Flee => VIOLET,
        _ => AMBER,
    }
}

/// The layers that are areas, which go under the craft.
pub fn draw_under(frame: &Frame<Sortie>, painter: &mut Painter) {
    let game = frame.game;
    if frame.shows(&CELLS) {
        for (grid, colour) in [(&game.hulls, VIOLET), (&game.shields, MINT)] {
            for ([min, max], count) in grid.occupied() {
                let cell = |colour| Shape::rect(min.midpoint(max), max - min - 0.2, 0.2, colour);
                painter.add(cell(colour.light(0.09 * count as f32)));
                painter.add(cell(colour.light(0.3)).outline(0.07));
            }
        }
    }
    if frame.shows(&DANGER) && frame.autopilot && game.director().is_some() {
        draw_thinking(&Thinking::of(game, frame.params), shown(game.ship.motion, frame), painter);
    }
}

fn draw_thinking(thinking: &Thinking, ship: Vec2, painter: &mut Painter) {
    for (pixel, danger) in
        painter.raster(BOUNDS, danger::SIZE, true).iter_mut().zip(&thinking.map.0)
    {
        *pixel = Colour::hex(0xff_2a4a).faded(0.22 * danger / (danger + 0.35));
    }
    for choice in &thinking.choices {
        let colour = MINT.mix(ROSE, (choice.risk / 60.0).sqrt());
        painter.add(Shape::line(ship, choice.end, 0.05, colour.faded(0.3)));
        painter.add(Shape::circle(choice.end, 0.28, colour).outline(0.1));
    }
    painter.add(Shape::line(ship, thinking.best.end, 0.3, MINT));
    cross(thinking.goal, 0.9, MINT, painter);
}

/// The layers that are lines. The steering scene is about two of them, so there they start on.
pub fn draw_over(subject: Option<Entity>, frame: &Frame<Sortie>, painter: &mut Painter) {
    let (game, lesson) = (frame.game, frame.game.range().is_some() && !frame.xray);
    if !frame.xray && !lesson {
        return;
    }
    let airspace = Airspace::of(game, frame.params);
    let mut paths = Vec::new();
    for craft in airspace.crafts.iter().filter(|craft| in_field(craft.motion.at, 2.0)) {
        let (at, radius) = (shown(craft.motion, frame), craft.hull.class.design().radius);
        if lesson || frame.shows(&PATHS) {
            if let Leg::Path(route) = craft.leg() {
                let path = airspace.path(route, &craft.pilot).points();
                if !paths.contains(&path.as_ptr()) {
                    paths.push(path.as_ptr());
                    draw_path(path, painter);
                }
            }
            draw_goal(craft, at, &airspace, painter);
        }
        if frame.shows(&HITBOXES) {
            painter.add(
                Shape::circle(at, radius, CHALK.faded(0.9 - 0.6 * craft.hull.depth)).outline(LINE),
            );
        }
        if lesson || frame.shows(&FORCES) {
            arrow(at, craft.motion.velocity * VELOCITY_SCALE, CHALK.faded(0.7), painter);
            for (behaviour, _, force) in airspace.forces(craft).terms() {
                arrow(at, force * FORCE_SCALE, force_colour(behaviour), painter);
            }
        }
        if frame.xray && subject == Some(craft.id) {
            painter.add(Shape::circle(at, radius + 1.3, AMBER).outline(0.2));
            painter.label(
                at - Vec2::Y * (radius + 2.8),
                1.3,
                craft.hull.class.design().name,
                AMBER,
            );
        }
    }
    for &knot in game.range().filter(|_| tools::shows_path(game)).iter().flat_map(|it| &it.knots) {
        painter.add(Shape::circle(knot, 1.3, VOID.faded(0.8)));
        painter.add(Shape::circle(knot, 1.3, ICE).outline(0.2));
        painter.add(Shape::circle(knot, 0.5, ICE));
    }
    if frame.shows(&HITBOXES) && game.director().is_some() {
        let ship = shown(game.ship.motion, frame);
        for bullet in &game.bullets {
            let (at, colour) = (bullet.place(frame.blend), palette::bullet(bullet.look));
            painter.add(Shape::circle(at, bullet.look.radius(), colour.mix(CHALK, 0.35)));
        }
        painter.add(Shape::circle(ship, GRAZE, CHALK).outline(LINE));
    }
}

fn draw_path(points: &[Vec2], painter: &mut Painter) {
    for dash in points.chunks_exact(3).filter(|dash| in_field(dash[0], 0.0)) {
        painter.add(Shape::line(dash[0], dash[2], LINE, ICE.faded(0.65)));
    }
}

fn draw_goal(craft: &Craft, at: Vec2, airspace: &Airspace, painter: &mut Painter) {
    let Some(goal) = airspace.goal(craft) else { return };
    let mut ring = |middle, radius, colour: Colour| {
        painter.add(Shape::circle(middle, radius, colour.faded(0.5)).outline(0.09));
    };
    match craft.leg() {
        Leg::Hold(..) | Leg::Dock => ring(goal, airspace.handling.arrival, ICE),
        Leg::Evade(..) => ring(airspace.feared(craft), EVADE_RANGE, VIOLET),
        _ => {}
    }
    painter.add(Shape::line(at, goal, 0.06, ICE.faded(0.5)));
    cross(goal, 0.45, ICE, painter);
}

fn cross(at: Vec2, size: f32, colour: Colour, painter: &mut Painter) {
    for arm in [Vec2::splat(size), Vec2::splat(size).perp()] {
        painter.add(Shape::line(at - arm, at + arm, size / 3.0, colour));
    }
}

fn arrow(from: Vec2, reach: Vec2, colour: Colour, painter: &mut Painter) {
    let (way, length) = reach.clamp_length_max(LONGEST_ARROW).normalize_and_length();
    if length > 0.6 {
        let (neck, barb) = (from + way * length, way.perp() * 0.4);
        painter.add(Shape::line(from, neck, 0.2, colour));
        painter.add(Shape::facet([neck + barb, neck - barb, neck + way * 0.9], colour));
    }
}
