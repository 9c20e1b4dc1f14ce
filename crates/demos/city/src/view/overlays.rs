//! What is painted over the picture: dividers, the spline tool's handles, and the X-ray's marks.

use glam::{Vec2, Vec3, vec2, vec3};
use stage::Frame;
use stage::paint::{Colour, Painter, Shape};
use stage::space::Lens;

use super::hand::ARROW;
use super::palette::{CORAL, CREAM, GOLD, INK, MINT, RED, SKY};
use super::peek::Peek;
use super::terms::{self, LAYERS};
use super::town::Town;
use super::{cast, fireworks, rooms};
use crate::rules::boats::FLEET;
use crate::rules::route::Framing;
use crate::rules::{City, coast};

/// Paints in space.
pub struct Pen<'a> {
    pub painter: &'a mut Painter,
    pub lens: Lens,
}

impl Pen<'_> {
    fn line(&mut self, from: Vec3, to: Vec3, width: f32, colour: Colour) {
        if let Some((from, to)) = self.lens.project(from).zip(self.lens.project(to)) {
            self.painter.add(Shape::line(from.0, to.0, width, colour));
        }
    }

    fn path(&mut self, points: &[Vec3], width: f32, colour: Colour) {
        points.windows(2).for_each(|pair| self.line(pair[0], pair[1], width, colour));
    }

    fn dot(&mut self, at: Vec3, radius: f32, colour: Colour) {
        if let Some((at, _)) = self.lens.project(at) {
            self.painter.add(Shape::circle(at, radius + 2.0, INK.faded(0.85)));
            self.painter.add(Shape::circle(at, radius, colour));
        }
    }

    fn label(&mut self, at: Vec3, text: String, colour: Colour) {
        if let Some((at, _)) = self.lens.see(at, 0.1) {
            self.painter.label(at - Vec2::Y * 14.0, 11.0, text, colour);
        }
    }

    /// The twelve edges of a box whose corners `place` finds.
    fn cage(&mut self, place: impl Fn(Vec3) -> Vec3, width: f32, colour: Colour) {
        let corner =
            |bits: u8| place(Vec3::from_array([1, 2, 4].map(|bit| f32::from(bits & bit != 0))));
        for (bits, axis) in (0..8).flat_map(|bits| [1, 2, 4].map(|axis| (bits, axis))) {
            if bits & axis == 0 {
                self.line(corner(bits), corner(bits | axis), width, colour);
            }
        }
    }

    fn divider(&mut self, share: f32, width: f32) -> f32 {
        let x = share * self.lens.size.x;
        self.painter.add(Shape::line(
            vec2(x, 0.0),
            vec2(x, self.lens.size.y),
            width,
            CREAM.faded(0.85),
        ));
        x
    }

    fn tag(&mut self, at: Vec2, text: &str, colour: Colour) {
        let size = (self.lens.size.x / 42.0).clamp(10.0, 13.0);
        let plate = vec2(size * (0.56 * text.len() as f32 + 1.2), 22.0);
        self.painter.add(Shape::rect(at, plate, 11.0, INK.faded(0.85)));
        self.painter.label(at, size, text, colour);
    }

    /// The split view's divider, with a handle at the height `y`.
    pub fn split(&mut self, share: f32, y: f32) {
        let middle = vec2(self.divider(share, 2.0), y);
        self.painter.add(Shape::circle(middle, 17.0, CREAM));
        for (way, words) in [(-1.0, "Flat wall"), (1.0, "Interior mapping")] {
            let arrow = [vec2(4.0, -6.0), vec2(4.0, 6.0), vec2(12.0, 0.0)];
            self.painter.add(Shape::facet(arrow.map(|corner| middle + corner * way), INK));
            self.tag(middle + Vec2::X * way * (32.0 + 3.6 * words.len() as f32), words, CREAM);
        }
    }

    /// The X-ray's strips, each named for the term that it adds, at the height `y`.
    pub fn strips(&mut self, frame: &Frame<City>, y: f32) {
        let cuts = terms::cuts(frame, None);
        let strips = cuts.iter().zip(&LAYERS[1..]).filter(|strip| *strip.0 > 0.0 && *strip.0 < 1.0);
        let mut half = None;
        for (index, (&cut, layer)) in strips.enumerate() {
            let (x, half) =
                (self.divider(cut, 1.0), *half.get_or_insert(cut * self.lens.size.x / 2.0));
            let stagger = if half < 48.0 && index % 2 == 0 { 26.0 } else { 0.0 };
            self.tag(vec2(x + half, y - stagger), &format!("+ {}", layer.name), layer.colour);
        }
        if let Some(half) = half {
            self.tag(vec2(half, y), terms::technique(terms::topic(frame.game)).base, CREAM);
        }
    }

    /// A handle on each control point, with a plumb line to show its height.
    pub fn handles(&mut self, city: &City, chosen: Option<u8>) {
        for (index, point) in (0..).zip(city.track.points()) {
            let foot = point.with_z(coast::ground(point.truncate()).max(0.0));
            let (radius, colour) = if chosen == Some(index) { (9.0, CORAL) } else { (7.0, CREAM) };
            self.line(point, foot, 1.5, colour.faded(0.6));
            if let Some((at, _)) = self.lens.project(point).filter(|_| chosen == Some(index)) {
                self.painter.add(Shape::line(at, at + ARROW, 2.0, GOLD));
                self.painter.add(Shape::circle(at + ARROW, 12.0, INK.faded(0.85)));
                for way in [-1.0, 1.0] {
                    let head = [vec2(-5.5, 1.5), vec2(5.5, 1.5), vec2(0.0, 9.0)];
                    self.painter
                        .add(Shape::facet(head.map(|corner| at + ARROW + corner * way), GOLD));
                }
            }
            self.dot(point, radius, colour);
            self.dot(point, 0.5, INK);
        }
    }

    /// Marks where the track runs through a building, and where Frenet frames turn it over.
    pub fn faults(&mut self, city: &City, town: &Town) {
        let frames = city.route.path.frames();
        for pair in frames.windows(2).step_by(frames.len() / 400 + 1) {
            if pair[0].at.z < town.roof_over(pair[0].at.truncate()) {
                self.line(pair[0].at, pair[1].at, 7.0, RED);
            }
        }
        let flip = frames.windows(2).rfind(|pair| pair[0].up.z * pair[1].up.z < 0.0);
        let flip = flip.filter(|_| city.route.framing == Framing::Frenet);
        if let Some((at, _)) = flip.and_then(|pair| self.lens.project(pair[0].at)) {
            self.painter.add(Shape::circle(at, 26.0, GOLD).outline(2.0));
            self.tag(at + Vec2::Y * 46.0, "The bend reverses, so Frenet flips", GOLD);
        }
    }

    pub fn frames(&mut self, city: &City) {
        let path = &city.route.path;
        self.path(path.spline().points(), 2.0, CORAL);
        for frame in path.frames().iter().step_by(2) {
            self.line(frame.across(vec2(-3.5, 0.0)), frame.across(vec2(3.5, 0.0)), 1.5, SKY);
            self.line(frame.at, frame.across(vec2(0.0, 5.0)), 1.5, MINT);
        }
    }

    pub fn distances(&mut self, frame: &Frame<City>) {
        let route = &frame.game.route;
        let lamps = cast::lamp_distances(route, frame.params);
        for (index, pair) in lamps.windows(2).enumerate() {
            self.dot(route.path.at(pair[0]).at, 2.5, GOLD);
            if index % lamps.len().div_ceil(12) == 0 {
                let middle = route.path.at(pair[0].midpoint(pair[1])).at + Vec3::Z * 4.0;
                self.label(middle, format!("{:.1} m", pair[1] - pair[0]), GOLD);
            }
        }
    }

    /// Each hull's four probes, and beside the chosen boat the waves' orbits, end to end.
    pub fn probes(&mut self, frame: &Frame<City>, chosen: usize) {
        let (sea, seconds) = cast::moment(frame);
        for (index, boat) in FLEET.iter().enumerate() {
            let [bow, stern, left, right] = boat.float(&sea, seconds).probes;
            let colour = if index == chosen { CORAL } else { CREAM.faded(0.8) };
            self.path(&[bow, left, stern, right, bow], 1.5, colour);
            [bow, stern, left, right].into_iter().for_each(|probe| self.dot(probe, 2.0, colour));
        }
        let rest = FLEET[chosen].course(seconds).0 + self.lens.right.truncate() * -9.0;
        let (mut hub, exposure) = (rest.extend(0.0), coast::exposure(rest));
        for wave in sea.waves {
            let round =
                |step: u8| wave.with_z(wave.z + f32::from(step) * std::f32::consts::TAU / 16.0);
            let orbit: Vec<_> =
                (0..=16).map(|step| hub + sea.orbit(round(step), rest) * exposure).collect();
            self.path(&orbit, 1.5, GOLD);
            self.line(hub, orbit[0], 1.5, CREAM);
            hub = orbit[0];
        }
        self.dot(hub, 3.0, GOLD);
        let section: Vec<_> = (-24..=24)
            .map(|metres| sea.carry(rest + self.lens.right.truncate() * metres as f32))
            .collect();
        self.path(&section, 1.5, CORAL);
    }

    pub fn paths(&mut self, frame: &Frame<City>) {
        for rocket in &frame.game.rockets {
            let age = fireworks::age(rocket, frame);
            let climb: Vec<_> =
                (0..12).map(|step| fireworks::climb(rocket, -0.1 * step as f32)).collect();
            self.path(&climb, 1.0, CORAL.faded(0.5));
            self.dot(fireworks::climb(rocket, age), 2.5, CORAL);
            self.label(rocket.burst, format!("{age:+.1} s"), CREAM);
            let spreading = (0.0..fireworks::SHOCK_LIFE).contains(&age);
            if let Some((at, scale)) = self.lens.project(rocket.burst).filter(|_| spreading) {
                let colour = SKY.faded(1.0 - age / fireworks::SHOCK_LIFE);
                self.painter.add(
                    Shape::circle(at, age * fireworks::SHOCK_SPEED * scale, colour).outline(1.0),
                );
            }
        }
    }

    /// The room that is not there, its furniture, and the ray from where it was picked.
    pub fn room(&mut self, peek: &Peek) {
        self.cage(|corner| peek.place(corner), 5.0, INK.faded(0.7));
        self.cage(|corner| peek.place(corner), 2.0, CREAM);
        for piece in &rooms::KINDS[peek.room.kind].1 {
            let [low, high] = rooms::corners(*piece);
            self.cage(|corner| peek.place(low + (high - low) * corner), 1.0, MINT.faded(0.8));
        }
        let outside = peek.entry - (peek.exit - peek.entry).normalize_or_zero() * 7.0;
        self.line(outside, peek.exit, 6.0, INK.faded(0.7));
        self.line(outside, peek.exit, 2.5, GOLD);
        self.dot(peek.exit, 4.0, CORAL);
        self.dot(peek.entry, 3.0, GOLD);
        self.label(
            peek.place(vec3(0.5, 0.0, 1.0)),
            rooms::KINDS[peek.room.kind].0.to_owned(),
            CREAM,
        );
    }
}
