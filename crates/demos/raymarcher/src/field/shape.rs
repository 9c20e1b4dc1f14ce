//! Primitives, and the ways to combine, bend and repeat them.

use glam::{IVec2, Vec2, Vec3, vec2};

use super::{TILE, Term};

/// The distance from `p` to a ball at the origin.
pub fn ball(p: Term, radius: impl Into<Term>) -> Term {
    p.length() - radius
}

/// To a box with these half sides.
pub fn block(p: Term, half: impl Into<Term>) -> Term {
    let past = p.abs() - half;
    past.max(0.0).length() + past.pick("x").max(past.pick("y")).max(past.pick("z")).min(0.0)
}

/// To a ring round the z axis.
pub fn ring(p: Term, radius: impl Into<Term>, thickness: impl Into<Term>) -> Term {
    ball(Term::join(&[ball(p.pick("xy"), radius), p.pick("z")]), thickness)
}

/// To a rod with round ends, along the z axis.
pub fn rod(p: Term, half_length: impl Into<Term>, radius: impl Into<Term>) -> Term {
    let past = (p.pick("z").abs() - half_length).max(0.0);
    ball(Term::join(&[p.pick("x"), p.pick("y"), past]), radius)
}

/// Turns each level of space about the z axis, by `rate` radians a metre. That stretches distances,
/// so whatever is measured in it must be scaled down.
pub fn twist(p: Term, rate: Term) -> Term {
    let level = p.pick("xy").rotate((p.pick("z") * rate).bearing());
    Term::join(&[level.pick("x"), level.pick("y"), p.pick("z")])
}

/// Smooth noise from 0 to 1 over the ground, on a grid where one tile east is `per_tile` cells away.
pub fn noise(p: Term, per_tile: IVec2) -> Term {
    let at = p.pick("xy").rotate(per_tile.as_vec2() / TILE);
    let cell = at.floor();
    let within = at - cell;
    let eased = within * within * (within * -2.0 + 3.0);
    let corner = |offset: Vec2| (cell + offset).lots(per_tile).pick("x");
    let row = |y: f32| corner(vec2(0.0, y)).mix(corner(vec2(1.0, y)), eased.pick("x"));
    row(0.0).mix(row(1.0), eased.pick("y"))
}

/// The ground cut into squares, so that one shape stands in all of them and no two are alike.
#[derive(Clone, Copy)]
pub struct Cells {
    /// The point, measured from the middle of its own square.
    pub p: Term,
    /// Three numbers from 0 to 1 that only this square has.
    pub lots: Term,
    side: f32,
}

impl Cells {
    /// With this many along each side of a tile.
    pub fn new(p: Term, per_tile: i32) -> Self {
        let side = TILE / per_tile as f32;
        let cell = (p.pick("xy") / side).floor();
        let within = p.pick("xy") - (cell + 0.5) * side;
        let p = Term::join(&[within.pick("x"), within.pick("y"), p.pick("z")]);
        Self { p, lots: cell.lots(IVec2::new(per_tile, 0)), side }
    }

    /// A point sees only its own square, and the next may hold something taller. No shape is wider
    /// than `reach` from its middle, so it is always safe to step that far short of the next middle.
    pub fn fence(&self, shape: Shape, reach: f32) -> Shape {
        let out = self.p.abs();
        let to_next = -out.pick("x").max(out.pick("y")) + (self.side - reach);
        Shape { distance: shape.distance.min(to_next), ..shape }
    }
}

/// A distance, and what the surface at that distance is like.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// Never more than the true distance, and negative inside.
    pub distance: Term,
    /// In sRGB.
    pub colour: Term,
    /// How much it mirrors, from 0 to 1, and how brightly it glows.
    pub finish: Term,
    /// Its number, by which a click names it.
    pub part: Term,
}

impl Shape {
    /// A matt shape.
    pub fn new(part: usize, distance: Term, colour: impl Into<Term>) -> Self {
        Self {
            distance,
            colour: colour.into(),
            finish: Vec2::ZERO.into(),
            part: (part as f32).into(),
        }
    }

    /// Makes it a mirror, by a share from 0 to 1.
    pub fn polished(self, share: f32) -> Self {
        Self { finish: vec2(share, 0.0).into(), ..self }
    }

    /// Makes it give off light.
    pub fn glowing(self, strength: impl Into<Term>) -> Self {
        Self { finish: Term::join(&[0.0.into(), strength.into()]), ..self }
    }

    /// Whatever is in either.
    pub fn union(self, other: Self) -> Self {
        self.with(other, self.distance.min(other.distance), self.distance.reaches(other.distance))
    }

    /// Whatever is in both.
    pub fn intersect(self, other: Self) -> Self {
        self.inside_out().union(other.inside_out()).inside_out()
    }

    /// Whatever is in this and not in the other, whose colour lines the cut.
    pub fn subtract(self, other: Self) -> Self {
        self.inside_out().union(other).inside_out()
    }

    /// A union with a fillet, where the two are within `width` of being equally near.
    pub fn blend(self, other: Self, width: impl Into<Term>) -> Self {
        let width = width.into();
        let share = ((self.distance - other.distance) / width * 0.5 + 0.5).saturate();
        let fillet = width * share * (-share + 1.0);
        self.with(other, self.distance.mix(other.distance, share) - fillet, share)
    }

    /// Everything but this.
    pub fn inside_out(self) -> Self {
        Self { distance: -self.distance, ..self }
    }

    /// A costly shape inside a cheap one. A ray that is still far from the `bound` steps by that, and
    /// never works out the `detail`.
    pub fn within(bound: Term, detail: impl FnOnce() -> Self) -> Self {
        let opened = bound.open();
        let shape = detail();
        Self { distance: opened.close(shape.distance), ..shape }
    }

    fn with(self, other: Self, distance: Term, share: Term) -> Self {
        Self {
            distance,
            colour: self.colour.mix(other.colour, share),
            finish: self.finish.mix(other.finish, share),
            part: self.part.mix(other.part, share.reaches(0.5)),
        }
    }
}

/// An sRGB colour from `0xRRGGBB`, to two places.
pub const fn rgb(hex: u32) -> Vec3 {
    const fn channel(byte: u32) -> f32 {
        ((byte & 255) * 100 / 255) as f32 / 100.0
    }
    Vec3::new(channel(hex >> 16), channel(hex >> 8), channel(hex))
}

/// A coordinate folded into slices `period` thick, each measured from its middle. One is at 0.
pub fn repeat(along: Term, period: f32) -> Term {
    along - (along / period + 0.5).floor() * period
}
