//! The buttons that turn the chosen piece. Each is a picture of the result, as seen from here.

use glam::{Vec2, Vec3, vec2};
use stage::ui::widgets::tinted;
use stage::ui::{Node, el};

use super::controls::Control;
use super::dock::key;
use super::geometry::outward;
use super::handles::Handle;
use super::palette;
use super::rig::Rig;
use super::words::AXES;
use crate::rules::Dive;
use crate::rules::board::Place;
use crate::rules::piece::{Face, Piece, Turn};

/// The length of an arm and the radius of its collar, in a picture 200 across.
const ARM: f32 = 70.0;
const COLLAR: f32 = 27.0;
/// How much larger a mouth that points straight at the diver is drawn.
const PERSPECTIVE: f32 = 0.3;

pub fn previews(chosen: Option<Place>, dive: &Dive, rig: &Rig) -> Node {
    let board = &dive.board;
    let piece = chosen.map_or(Piece::NONE, |place| board.cells[place].piece);
    let fed = |face| chosen.is_some_and(|place| is_fed(place, face, dive));
    let button = |turn: Turn| {
        let (reversed, turned) = (turn.quarters == 3, piece.turned(turn));
        let way = if reversed { "anticlockwise" } else { "clockwise" };
        let shortcuts = [["A", "Q"], ["S", "W"], ["D", "E"]][turn.axis as usize];
        let picture = el("svg", "").attr("viewBox", "-100 -100 200 200");
        tinted(key("turn", "", Control::Turn(turn.axis, turn.quarters)), palette::axis(turn.axis))
            .attr("aria-label", format!("{} {way}", AXES[turn.axis as usize]))
            .attr("data-key", shortcuts[usize::from(reversed)])
            .flag("aria-disabled", turned == piece)
            .flag("data-lit", turned.faces().any(fed))
            .child(picture.children(pipe(turned, rig)).child(arrow(turn, board.is_flat(), rig)))
    };
    let turns =
        board.axes().iter().flat_map(|&axis| [3, 1].map(|quarters| Turn { axis, quarters }));
    el("div", "turns").children(turns.map(button))
}

/// Whether light waits at a face of a cell, other than light that has come through the cell.
fn is_fed(place: Place, face: Face, dive: &Dive) -> bool {
    let steps = |place: Place| dive.flow.lights[place].steps.unwrap_or(u16::MAX);
    dive.board.beyond(place, face).is_some_and(|next| {
        dive.board.cells[next].piece.opens(face.opposite()) && steps(next) < steps(place)
    })
}

fn flatten(way: Vec3, rig: &Rig) -> Vec2 {
    vec2(way.dot(rig.lens.right), way.dot(rig.lens.down))
}

fn path(class: &'static str, points: &mut dyn Iterator<Item = Vec2>) -> Node {
    let steps = points.map(|at| format!(" {} {}", at.x as i32, at.y as i32));
    el("path", class).attr("d", steps.fold("M".to_owned(), |path, step| path + &step))
}

fn arrow(turn: Turn, flat: bool, rig: &Rig) -> Node {
    let to_eye = if flat { Vec3::ONE } else { rig.lens.eye };
    let ring = Handle::new(turn.axis, to_eye, Vec2::ZERO, |way| flatten(way, rig) * 28.0);
    let along = |share: f32| {
        let share = if turn.quarters == 3 { -share } else { share };
        ring.point(0.5 + share) - ring.point(0.5) * 0.6 + vec2(-56.0, -62.0)
    };
    let (tip, way) = (along(0.9), (along(0.9) - along(0.55)).normalize_or_zero() * 12.0);
    let head = [tip - way + way.perp() * 0.8, tip, tip - way - way.perp() * 0.8];
    path("way", &mut (-3..=3).map(|step| along(step as f32 * 0.3)).chain(head))
}

/// Arms from the far to the near. One that points away is thin and dim, and one that points at the
/// diver shows its bore.
fn pipe(piece: Piece, rig: &Rig) -> Vec<Node> {
    let nearness = |face: Face| -outward(face).dot(rig.lens.forward);
    let mut faces: Vec<_> = piece.faces().collect();
    let mut arms = Vec::new();
    while let Some(next) = (0..faces.len())
        .reduce(|far, next| if nearness(faces[next]) < nearness(faces[far]) { next } else { far })
    {
        let face = faces.swap_remove(next);
        let (out, near) = (outward(face), nearness(face));
        let (size, (across, beside)) = (1.0 + PERSPECTIVE * near, out.any_orthonormal_pair());
        let mouth = flatten(out, rig) * ARM * size.min(1.05);
        let ring = |class, radius: f32| {
            let round =
                (0..=12).map(|step| stage::motion::turn(step as f32 / 12.0) * radius * size);
            path(class, &mut round.map(|at| mouth + flatten(across * at.x + beside * at.y, rig)))
        };
        let mut parts = Vec::from(
            ["wall", "tube", "gleam"]
                .map(|class| path(class, &mut [Vec2::ZERO, mouth].into_iter())),
        );
        parts.insert(if near < -0.2 { 0 } else { parts.len() }, ring("collar", COLLAR));
        parts.extend((near > 0.2).then(|| ring("bore", COLLAR * 0.62)));
        let style = format!("--size:{}", (size * 100.0) as i32);
        arms.push(el("g", "").attr("style", style).flag("data-far", near < -0.6).children(parts));
    }
    arms
}
