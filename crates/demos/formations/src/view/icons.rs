//! Line icons on a square of 24, for the page and for the canvas. Each is an SVG path that uses
//! only moves, and lines through whole numbers.

use glam::{Vec2, vec2};
use stage::paint::{Colour, Painter, Shape};
use stage::ui::{Node, el};

pub const TROOPS: [&str; 5] = [
    "M4 20 19 5M13 5 20 4 19 11",
    "M12 2 12 22M6 16 18 16",
    "M7 3 14 7 16 12 14 17 7 21 7 3M3 12 22 12",
    "M8 21 11 12 5 14 3 11 11 3 17 6 20 13 20 21",
    "M6 21 9 13 4 14 3 11 9 4 14 8 15 21M19 3 22 10 19 17",
];
pub const WORKS: [&str; 7] = [
    "",
    "M12 22 12 3M7 5 12 9 17 5M6 10 12 14 18 10M6 15 12 19 18 15",
    "M2 20 12 4 22 20 2 20M8 20 12 13 16 20",
    "M4 20 4 11 12 4 20 11 20 20 4 20M10 20 10 14 14 14 14 20",
    "M2 19 2 7 6 7 6 11 10 11 10 7 14 7 14 11 18 11 18 7 22 7 22 19 2 19",
    "M3 20 3 5 21 5 21 20 16 20 16 13 12 9 8 13 8 20 3 20",
    "M7 21 8 10 5 10 12 2 19 10 16 10 17 21 7 21",
];
pub const SHAPES: [&str; 4] = [
    "M2 9 22 9M2 15 22 15",
    "M9 2 9 22M15 2 15 22",
    "M2 19 12 5 22 19M8 19 12 13 16 19",
    "M4 4 20 4 20 20 4 20 4 4",
];
pub const GOODS: [&str; 3] =
    [WORKS[1], "M12 22 12 17M4 17 12 2 20 17 4 17", "M3 19 5 10 12 5 19 9 21 19 3 19"];
pub const FLAG: &str = "M6 22 6 3 20 8 6 13";
pub const CROSS: &str = "M5 5 19 19M19 5 5 19";
pub const BOX: &str = "M4 9 4 4 9 4M15 4 20 4 20 9M20 15 20 20 15 20M9 20 4 20 4 15";
pub const FACE: &str = "M2 19 22 19M12 19 12 4M7 9 12 4 17 9";
pub const PLUS: &str = "M12 4 12 20M4 12 20 12";
pub const SHIELD: &str = "M4 4 20 4 20 13 12 22 4 13 4 4";

pub fn node(icon: &'static str) -> Node {
    el("svg", "icon")
        .attr("viewBox", "0 0 24 24")
        .attr("aria-hidden", "true")
        .child(el("path", "").attr("d", icon))
}

pub fn paint(icon: &str, centre: Vec2, size: f32, colour: Colour, painter: &mut Painter) {
    for line in icon.as_bytes().split(|&byte| byte == b'M') {
        let number = |digits: &[u8]| digits.iter().fold(0, |sum, digit| sum * 10 + (digit - b'0'));
        let mut numbers = line.split(|&byte| byte == b' ').map(number);
        let mut next = || {
            Some(
                centre
                    + (vec2(numbers.next()?.into(), numbers.next()?.into()) - 12.0) * size / 24.0,
            )
        };
        let mut pen = next();
        while let Some((from, to)) = pen.zip(next()) {
            painter.add(Shape::line(from, to, size / 8.0, colour));
            pen = Some(to);
        }
    }
}
