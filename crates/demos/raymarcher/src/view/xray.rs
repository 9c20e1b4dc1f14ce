//! The X-ray's layers. Steps, normals and the slice are drawn by the tracer itself.

use glam::{Vec2, Vec3, Vec4, vec2, vec3};
use stage::camera::{Rect, Viewport};
use stage::film::Film;
use stage::paint::{Colour, Painter, Shape};
use stage::space::Lens;
use stage::{Frame, Layer};

use super::ACCENT;
use super::programs::Tracer;
use crate::field::{Ray, Sphere};
use crate::rules::tuning::{SLICE, STRIDE, TRACER};
use crate::rules::{HORIZON, Lab};

const MINT: Colour = Colour::hex(0x80_ffd9);
/// As many as `section.frag` has room for. The rest of a long march are too small to see.
const MOST_SPHERES: usize = 40;
const SPHERES_A_SECOND: f32 = 5.0;
/// Seconds that the finished march stays, before it is drawn again.
const LINGER: f32 = 2.5;

const STEPS: Layer = Layer {
    name: "Steps",
    legend: "On the left: samples that each ray took. Blue is a few, orange 25 and white 50 or more. Dim blocks took none: they are blended from their corners.",
    colour: Colour::hex(0xff_8a50),
};
const NORMALS: Layer = Layer {
    name: "Normals",
    legend: "On the right: the field’s gradient, with east as red, south as green and up as blue.",
    colour: Colour::hex(0x80_c0ff),
};
const SECTION: Layer = Layer {
    name: "Slice",
    legend: "A level cut through the field. Each line is a step farther from a surface; amber is inside.",
    colour: ACCENT,
};
const RAY: Layer = Layer {
    name: "One ray",
    legend: "The ray through the cross, from the side. Each circle is one step; a red one overshot.",
    colour: MINT,
};
const FLOCK: Layer = Layer {
    name: "Flock",
    legend: "A line from each bird to the surface that it senses, down the gradient.",
    colour: Colour::hex(0xff_e070),
};
pub const LAYERS: &[Layer] = &[STEPS, NORMALS, SECTION, RAY, FLOCK];

/// Where the view of steps ends and that of normals begins, as shares of the width.
pub fn panes(frame: &Frame<Lab>, lens: &Lens) -> Vec2 {
    // A sculpture is small, and all three must cross it.
    let half = if frame.game.world().is_some() { 0.2 } else { 0.06 * lens.focal / lens.size.x };
    let middle = lens.centre.x / lens.size.x;
    match (frame.shows(&STEPS), frame.shows(&NORMALS)) {
        (true, true) => vec2(middle - half, middle + half),
        (true, false) => vec2(middle + half / 2.0, 2.0),
        (false, true) => vec2(-1.0, middle - half / 2.0),
        (false, false) => vec2(-1.0, 2.0),
    }
}

/// The middle of the slice and its radius, which is tiny when it is hidden.
pub fn slice(frame: &Frame<Lab>, lens: &Lens) -> Vec4 {
    let share = frame.params.get(&SLICE) / 100.0;
    match frame.game.world() {
        _ if !frame.shows(&SECTION) => Vec4::new(0.0, 0.0, -1.0, 1e-6),
        None => Vec4::new(0.0, 0.0, 3.5 * share, 4.5),
        Some(_) => {
            let radius = 8.0 + lens.eye.z;
            let middle =
                lens.eye.truncate() + lens.forward.truncate().normalize_or(Vec2::X) * radius * 1.4;
            middle.extend(lens.eye.z * share).extend(radius)
        }
    }
}

/// One ray's march, done again on the CPU.
pub struct March {
    pub ray: Ray,
    pub spheres: Vec<Sphere>,
    /// How far it went, if it met something.
    pub hit: Option<f32>,
}

impl March {
    pub fn new(ray: Ray, frame: &Frame<Lab>) -> Self {
        let fast = frame.params.get(&TRACER) == 0.0;
        let stride = if fast { frame.params.get(&STRIDE) / 100.0 } else { 1.0 };
        let mut spheres = Vec::new();
        let hit =
            ray.trace(&mut frame.game.probe(), HORIZON, stride, &mut |sphere| spheres.push(sphere));
        Self { ray, spheres, hit }
    }

    /// Draws it from the side, one more sphere at a time.
    pub fn shoot(&self, frame: &Frame<Lab>, viewport: Viewport, tracer: &Tracer, film: &mut Film) {
        if !frame.shows(&RAY) {
            return;
        }
        let spheres = &self.spheres[..self.spheres.len().min(MOST_SPHERES)];
        let moment = frame.seconds % (spheres.len() as f32 / SPHERES_A_SECOND + LINGER);
        let packed: Vec<Vec3> =
            spheres.iter().map(|step| vec3(step.along, step.radius, step.wasted.into())).collect();
        let (area, scale) = (inset(viewport), film.canvas.pixels.as_vec2() / viewport.size);
        let [from, to] = [vec2(area.min.x, area.max.y), vec2(area.max.x, area.min.y)]
            .map(|at| vec2(at.x, viewport.size.y - at.y) * scale);
        let length = spheres.last().map_or(1.0, |last| last.along.max(1.0));
        let Ray { from: start, way } = self.ray;
        film.set("tile", frame.game.tile.as_vec2());
        film.set("ray_from", start);
        film.set("ray_way", way);
        film.set("ray_up", (Vec3::Z - way * way.z).normalize_or(Vec3::X));
        film.set(
            "frame",
            (from + (to - from) * vec2(0.1, 0.5)).extend(length / (0.8 * (to.x - from.x))),
        );
        film.set("spheres", &*packed);
        film.set("shown", (1.0 + moment * SPHERES_A_SECOND).min(spheres.len() as f32));
        film.within(from.as_uvec2(), to.as_uvec2(), None);
        film.cover(&tracer.section);
    }
}

/// Where the ray is shown from the side.
fn inset(Viewport { clear, .. }: Viewport) -> Rect {
    let width = (clear.size().x * 0.6).min(clear.size().y * 0.9).clamp(120.0, 460.0);
    let max = clear.max - 8.0;
    Rect { min: max - vec2(width, width * 0.38), max }
}

pub fn draw(
    frame: &Frame<Lab>,
    lens: &Lens,
    viewport: Viewport,
    aimed: Vec2,
    painter: &mut Painter,
) {
    let (panes, top) = (panes(frame, lens) * lens.size.x, viewport.clear.min.y + 14.0);
    let area = inset(viewport);
    for (layer, edge, side) in [(STEPS, panes.x, -1.0), (NORMALS, panes.y, 1.0)] {
        if frame.shows(&layer) {
            let foot = if frame.shows(&RAY) && edge > area.min.x {
                area.min.y - 22.0
            } else {
                lens.size.y
            };
            painter.add(Shape::line(
                vec2(edge, 0.0),
                vec2(edge, foot),
                1.5,
                Colour::WHITE.faded(0.7),
            ));
            painter.label(vec2(edge + side * 36.0, top), 13.0, layer.name, Colour::WHITE);
        }
    }
    if frame.shows(&FLOCK) {
        let ringed = lens.see(frame.game.birds[0].position, 1.0);
        ringed.inspect(|&(at, scale)| {
            painter.add(Shape::circle(at, 6.0 + 0.4 * scale.min(120.0), FLOCK.colour).outline(2.0))
        });
        let mut probe = frame.game.probe();
        for bird in &frame.game.birds {
            let Some(near) = frame.game.mind(bird, frame.params, &mut probe).0 else { continue };
            let ends = [bird.position, bird.position - near.away * near.distance]
                .map(|at| lens.see(at, 1.0));
            if let [Some((from, _)), Some((to, _))] = ends
                && !(frame.shows(&RAY) && (area.contains(from) || area.contains(to)))
            {
                painter.add(Shape::line(from, to, 1.5, FLOCK.colour.faded(0.8)));
                painter.add(Shape::circle(to, 2.5, FLOCK.colour));
            }
        }
    }
    if frame.shows(&RAY) {
        painter.add(Shape::rect(area.centre(), area.size(), 2.0, MINT).outline(2.0));
        painter.label(
            vec2(area.centre().x, area.min.y - 11.0),
            12.0,
            "One ray, from the side",
            MINT,
        );
        for arm in [Vec2::X, Vec2::Y] {
            painter.add(Shape::line(
                aimed - arm * 9.0,
                aimed + arm * 9.0,
                4.5,
                Colour::BLACK.faded(0.6),
            ));
            painter.add(Shape::line(aimed - arm * 9.0, aimed + arm * 9.0, 2.0, MINT));
        }
    }
}
