//! The `retreat` scene: a layout that the visitor drags about, and one hit played over and over.

use glam::{IVec2, Vec2};
use serde::Serialize;

use super::Crossing;
use super::body::Act;
use super::enemy::{Enemy, Kind};
use super::hero::Hero;
use super::levels::wall;
use super::moves::Move;
use super::terrain::PLAZA;

/// How many ticks one playing takes.
pub const ROUND: u32 = 220;
/// The tick of a round on which the player starts to swing.
const SWING: u32 = 30;
/// Every wall's length, in metres.
pub const WALL_LENGTH: f32 = 4.0;
/// Places are kept in decimetres, and none is further than this from the middle along either axis.
const FURTHEST: i32 = (PLAZA * 10.0) as i32;

/// Where everything stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Layout {
    /// The player, the gunner and then each wall, in decimetres from the middle of the plaza.
    pub places: [IVec2; 6],
    /// Each wall's angle, from 0 to 179 degrees.
    pub angles: [i32; 4],
}

impl Layout {
    /// From the player's x and y, the gunner's, and then each wall's x, y and angle.
    pub const fn new([px, py, gx, gy]: [i32; 4], [a, b, c, d]: [[i32; 3]; 4]) -> Self {
        const fn at([x, y, _]: [i32; 3]) -> IVec2 {
            IVec2::new(x, y)
        }
        let places = [IVec2::new(px, py), IVec2::new(gx, gy), at(a), at(b), at(c), at(d)];
        Self { places, angles: [a[2], b[2], c[2], d[2]] }
    }

    /// Where a piece is, in metres.
    pub fn place(&self, piece: usize) -> Vec2 {
        self.places[piece].as_vec2() / 10.0
    }

    /// As it goes in a link.
    pub fn write(&self) -> String {
        let mut text = "1".to_owned();
        for (piece, place) in self.places.iter().enumerate() {
            let angle = piece.checked_sub(2).map(|wall| self.angles[wall]);
            for number in [place.x, place.y].into_iter().chain(angle) {
                text += &format!(".{number}");
            }
        }
        text
    }

    /// Reads what [`write`](Self::write) wrote, or says why it cannot.
    pub fn read(text: &str) -> Result<Self, String> {
        let mut parts = text.trim_start_matches('\u{feff}').split('.').map(str::trim_ascii);
        if parts.next() != Some("1") {
            return Err("the layout is not version 1, so it may be from a newer release".to_owned());
        }
        let mut number = |what: &str, low: i32, high: i32| {
            let part = parts.next().ok_or("the layout is cut short")?;
            let value = part.parse().ok().filter(|value| (low..=high).contains(value));
            value.ok_or_else(|| {
                format!("{what} must be a whole number from {low} to {high}, not “{part:.12}”")
            })
        };
        let mut layout = TOUR[0].1;
        for piece in 0..layout.places.len() {
            for axis in 0..2 {
                layout.places[piece][axis] = number("a place in the layout", -FURTHEST, FURTHEST)?;
            }
            if let Some(wall) = piece.checked_sub(2) {
                layout.angles[wall] = number("a wall’s angle", 0, 179)?;
            }
        }
        parts.next().map_or(Ok(layout), |_| Err("the layout has more than four walls".to_owned()))
    }
}

/// Layouts that show each answer. The scene opens on the first.
pub const TOUR: [(&str, Layout); 4] = [
    (
        "Wall behind",
        Layout::new([0, 20, 0, 0], [[0, -26, 0], [-34, -12, 120], [62, 50, 130], [-62, 50, 50]]),
    ),
    (
        "Open ground",
        Layout::new([0, 20, 0, 0], [[-52, -40, 140], [52, -40, 40], [62, 50, 130], [-62, 50, 50]]),
    ),
    (
        "Dead end",
        Layout::new([0, -12, 0, -32], [[0, -50, 0], [-24, -28, 90], [24, -28, 90], [-62, 50, 50]]),
    ),
    ("Boxed in", Layout::new([0, 9, 0, -9], [[0, -26, 0], [-24, 0, 90], [24, 0, 90], [0, 26, 0]])),
];

/// The scene's state.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Yard {
    /// Where everything starts each round.
    pub layout: Layout,
    /// Ticks since the round began.
    pub ticks: u32,
}

impl Crossing {
    /// Changes the layout, and starts the round again.
    pub(super) fn arrange(&mut self, change: impl FnOnce(&mut Layout)) {
        let Some(Yard { mut layout, .. }) = self.yard else { return };
        change(&mut layout);
        self.yard = Some(Yard { layout, ticks: 0 });
        self.terrain.closed = Some(0);
        for (index, angle) in layout.angles.into_iter().enumerate() {
            let Vec2 { x, y } = layout.place(2 + index);
            self.terrain.walls[0][index] = wall(0, [x, y, angle as f32, WALL_LENGTH]);
        }
        let (player, gunner) = self.yard_posts(&layout);
        let facing = (gunner - player).normalize_or(Vec2::X);
        self.hero = Hero::new(player);
        self.hero.body.facing = facing;
        let mut enemy = Enemy::new(1, Kind::Gunner, gunner, -facing, 1.0);
        enemy.board.alert = true;
        self.enemies = vec![enemy];
        self.bolts.clear();
        // The gunner does not shoot first.
        self.turn_taken = self.clock + SWING;
    }

    /// Where the player and the gunner stand, once they are clear of the walls.
    pub fn yard_posts(&self, layout: &Layout) -> (Vec2, Vec2) {
        [0, 1].map(|piece| self.terrain.confine(layout.place(piece), 0.46, false)).into()
    }

    pub(super) fn place_piece(&mut self, piece: u8, at: Vec2) {
        let place = (at.clamp_length_max(PLAZA - 0.5) * 10.0).round().as_ivec2();
        let place = place.clamp(IVec2::splat(-FURTHEST), IVec2::splat(FURTHEST));
        self.arrange(|layout| layout.places[usize::from(piece).min(5)] = place);
    }

    /// The blow always lands and never throws, so that the gunner searches from where it was put.
    pub(super) fn run_yard(&mut self) {
        let Some(yard) = &mut self.yard else { return };
        yard.ticks += 1;
        let ticks = yard.ticks;
        if ticks <= SWING + Move::Cut.blow().windup {
            if ticks == SWING {
                self.hero.body.begin(Act::Attack(Move::Cut));
            } else if ticks == SWING + Move::Cut.blow().windup {
                let body = self.enemies[0].body;
                self.hit(0, Move::Cut);
                self.enemies[0].body = body;
            }
        } else {
            self.move_enemies();
            self.fly_bolts();
        }
        let body = &mut self.hero.body;
        body.momentum = Vec2::ZERO;
        body.advance(Vec2::ZERO);
        if body.act != Act::Free && body.ticks > Move::Cut.blow().windup + Move::Cut.blow().recovery
        {
            body.begin(Act::Free);
        }
        if ticks >= ROUND {
            self.arrange(|_| {});
        }
    }
}
