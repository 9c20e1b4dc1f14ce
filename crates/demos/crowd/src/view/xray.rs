//! The X-ray's layers, each read from the field, the index or an agent's own thought.

use glam::{Vec2, ivec2};
use stage::motion::wave;
use stage::paint::{Colour, Dart, Painter, Shape};
use stage::{Frame, Layer};

use super::figures::shown_at;
use super::layout::Lens;
use super::palette::{self, CHALK, FREE, GOAL, JAMMED, LILAC, NIGHT, REPAIR, RIPPLE};
use crate::rules::agent::Agent;
use crate::rules::board::Board;
use crate::rules::plan::Kind;

use crate::rules::tuning::{BODY_WIDTH, Gait};
use crate::rules::{Command, Crowd};

const COST: Layer =
    Layer { name: "Cost", legend: "Each band is equally far from a goal.", colour: RIPPLE };
const FLOW: Layer = Layer { name: "Flow", legend: "The way that the field points.", colour: CHALK };
const SIGHT: Layer =
    Layer { name: "Line of sight", legend: "From here, head straight for the goal.", colour: GOAL };
const REPAIRED: Layer =
    Layer { name: "Repair", legend: "The cells worked out again after an edit.", colour: REPAIR };
const INDEX: Layer = Layer {
    name: "Index",
    legend: "The three runs searched for the agent’s neighbours.",
    colour: LILAC,
};
const FORCES: Layer = Layer {
    name: "Forces",
    legend: "What each behaviour asks of the agent, magnified.",
    colour: JAMMED,
};
pub const LAYERS: &[Layer] = &[COST, FLOW, SIGHT, REPAIRED, INDEX, FORCES];

/// These lengths are in metres at the default size.
const BAND: f32 = 8.0;
const ARROW_SPACING: f32 = 3.0;
const LOUPE_RADIUS: f32 = 19.0;
/// How long a repair stays lit.
const REPAIR_TICKS: f32 = 70.0;

/// Draws one team's field, under the crowd. Side by side, the comparison needs no X-ray.
pub fn field(board: &Board, team: u8, lens: Lens, frame: &Frame<Crowd>, painter: &mut Painter) {
    let Some(field) = board.terrain.fields.get(usize::from(team)) else { return };
    let plan = &frame.game.plan;
    let shows = |layer| if frame.xray { frame.shows(layer) } else { plan.kind == Kind::SideBySide };
    let (cost, sight) = (shows(&COST), frame.shows(&SIGHT));
    let repair = shows(&REPAIRED).then(|| Repair::of(board, frame.game)).flatten();
    if cost || sight || repair.is_some() {
        let strength = if frame.xray { 1.5 } else { 0.55 };
        let crests: [f32; 32] =
            std::array::from_fn(
                |step| if cost { 0.55 + 0.45 * wave(step as f32 / 32.0) } else { 0.55 },
            );
        let plain =
            crests.map(|crest| RIPPLE.light(if cost { 0.24 * strength * crest } else { 0.0 }));
        let seen = crests.map(|crest| GOAL.light(0.12 + 0.16 * crest));
        let mended = crests.map(|crest| REPAIR.light(0.38 * crest));
        let steps = crests.len() as f32 / (BAND * plan.scale);
        let colour = |cell| {
            let Some((_, cost)) = field.sample(cell) else { return NIGHT.faded(0.0) };
            let step = (cost * steps) as usize % crests.len();
            let band = if sight && field.sees_goal(cell) { seen[step] } else { plain[step] };
            match &repair {
                Some(repair) if repair.covers(plan.grid.index(cell)) => {
                    band.mix(mended[step], repair.glow)
                }
                _ => band,
            }
        };
        lens.raster(plan.scale.max(1.0) as i32, colour, painter);
    }
    if frame.shows(&FLOW) {
        let spacing = ARROW_SPACING * plan.scale;
        let count = (plan.grid.size().as_vec2() / spacing).as_ivec2();
        let arrows =
            (0..count.y).flat_map(|y| (0..count.x).map(move |x| ivec2(x, y))).filter_map(|node| {
                let at = (node.as_vec2() + 0.5) * spacing;
                let way = field.sample(at.as_ivec2())?.0.normalize_or_zero() * spacing * 0.32;
                Some(Dart { at: at - way, tail: 2.0 * way, colour: CHALK.faded(0.32) })
            });
        lens.swarm(0.06 * spacing, arrows, painter);
    }
}

/// The cells that a recent edit made the field work out.
struct Repair {
    glow: f32,
    /// By index in the grid. `None` for a rebuild, which covers them all.
    cells: Option<Vec<bool>>,
}

impl Repair {
    fn of(board: &Board, game: &Crowd) -> Option<Self> {
        let (tick, command) = game.last_edit?;
        let (terrain, glow) = (&board.terrain, 1.0 - (game.tick - tick) as f32 / REPAIR_TICKS);
        let rebuilt = terrain.is_plain() || matches!(command, Command::MoveGoal(..));
        let mark = || {
            let mut cells = vec![false; terrain.grid.costs().len()];
            terrain
                .repaired
                .iter()
                .filter_map(|&cell| terrain.grid.index(cell))
                .for_each(|index| cells[index] = true);
            cells
        };
        (glow > 0.0).then(|| Self { glow, cells: (!rebuilt).then(mark) })
    }

    fn covers(&self, index: Option<usize>) -> bool {
        self.cells.as_ref().zip(index).is_none_or(|(cells, index)| cells[index])
    }
}

/// Rings one agent, and shows its surroundings magnified in a loupe beside it.
pub fn agent(board: &Board, agent: &Agent, frame: &Frame<Crowd>, painter: &mut Painter) {
    let (game, at) = (frame.game, shown_at(agent.position, agent.velocity, frame));
    let (size, scale) = (game.plan.grid.size().as_vec2(), game.plan.scale);
    let Gait { radius, sight, .. } = game.plan.kind.gait();
    let (line, loupe) = (0.2 * scale, LOUPE_RADIUS * scale);
    let ring = (2.0 * sight).max(1.5 * scale);
    painter.add(Shape::circle(at, ring, CHALK).outline(line));
    if !frame.shows(&INDEX) && !frame.shows(&FORCES) {
        return;
    }
    // It keeps to one corner unless the agent comes under it.
    let corner = Vec2::splat(loupe + scale);
    let middle = if at.distance(size - corner) < 1.6 * loupe { corner } else { size - corner };
    let towards = (at - middle).normalize_or_zero();
    painter.add(Shape::line(
        middle + towards * loupe,
        at - towards * ring,
        line * 0.6,
        CHALK.faded(0.6),
    ));
    painter.add(Shape::circle(middle, loupe + line, NIGHT.faded(0.7)).blurred(8.0 * line));
    painter.add(Shape::circle(middle, loupe, palette::STREET));

    let zoom = loupe / (2.4 * sight);
    let magnified = |point: Vec2| middle + (point - agent.position) * zoom;
    if frame.shows(&INDEX) && game.indexed {
        let window = game.index().window(agent.position).map(magnified);
        index_window(window, middle, loupe, line, painter);
    }
    painter.add(Shape::circle(middle, radius * zoom, FREE.faded(0.09)));
    painter.add(Shape::circle(middle, radius * zoom, FREE.faded(0.5)).outline(line * 0.5));
    let body = zoom * BODY_WIDTH / 2.0;
    for other in &board.agents {
        let gap = other.position.distance(agent.position);
        if gap * zoom < loupe - 1.8 * body {
            let colour = if other.id == agent.id {
                CHALK
            } else {
                FREE.faded(if gap < radius { 0.55 } else { 0.16 })
            };
            painter.add(Shape::circle(magnified(other.position), body, colour));
        }
    }
    let thought = game.explain(board, agent, frame.params);
    for (behaviour, _, force) in thought.forces.terms().filter(|_| frame.shows(&FORCES)) {
        // Long arrows are squeezed so that they stay inside.
        let reach = force * (0.92 * loupe / (force.length() + 3.0));
        arrow(middle, reach, 2.8 * line, palette::force(behaviour), painter);
    }
    painter.add(Shape::circle(middle, loupe, CHALK).outline(line));
}

/// The three runs of the index that hold the candidates, cut to the loupe.
fn index_window([min, max]: [Vec2; 2], middle: Vec2, loupe: f32, line: f32, painter: &mut Painter) {
    let rows = (0..=3).map(|n| min.y + (max.y - min.y) * n as f32 / 3.0);
    let rows = rows.map(|y| (min.with_y(y), max.with_y(y), Vec2::X));
    let sides = [min.x, max.x].map(|x| (min.with_x(x), max.with_x(x), Vec2::Y));
    for (from, to, along) in rows.chain(sides) {
        let out = (from - middle) * (1.0 - along);
        let chord = (loupe * loupe - out.length_squared()).max(0.0).sqrt();
        let cut = |end: Vec2| middle + out + along * (end - middle).dot(along).clamp(-chord, chord);
        painter.add(Shape::line(cut(from), cut(to), line, LILAC));
    }
}

fn arrow(from: Vec2, reach: Vec2, width: f32, colour: Colour, painter: &mut Painter) {
    if reach.length() > 3.0 * width {
        let (tip, back) = (from + reach, reach.normalize() * -2.2 * width);
        for end in [from, tip + back + back.perp() * 0.7, tip + back - back.perp() * 0.7] {
            painter.add(Shape::line(end, tip, width, colour));
        }
    }
}
