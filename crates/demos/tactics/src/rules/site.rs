//! What never changes during a mission: walls, furniture and lines of sight.

use playback::Rng;

use super::cell::{CELLS, Cell, HEIGHT, SIDES, WIDTH};
use super::mission::Mission;
use super::tuning::SIGHT;

/// A line's bit for a wall. Each lower bit is a door.
const WALL: u8 = 0x80;

/// How much something shields whoever stands behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cover {
    /// Not at all.
    None,
    /// To the waist. It can be seen over.
    Half,
    /// Head to foot.
    Full,
}

/// A mission's floor plan. [`Mission::plan`] says what each letter is.
pub struct Site {
    /// What is to be done here.
    pub mission: &'static Mission,
    /// Up to seven doors. A set of them is a bit for each.
    pub doors: Vec<Cell>,
    /// Up to eight bags of loot, likewise.
    pub loot: Vec<Cell>,
    tiles: Vec<u8>,
    covers: Vec<Cover>,
    /// For each pair of tiles, what lies between them.
    lines: Vec<u8>,
}

impl Site {
    /// Lays out a mission. The seed places any furniture that it leaves to chance.
    pub fn new(mission: &'static Mission, seed: u64) -> Self {
        let mut tiles: Vec<u8> = mission.plan.bytes().filter(u8::is_ascii_graphic).collect();
        furnish(&mut tiles, mission.scatter, &mut Rng::new(!seed));
        let cover = |tile: &u8| match tile {
            b'#' | b'p' | b's' | b'k' => Cover::Full,
            b't' | b'r' | b'b' | b'c' | b'f' | b'v' | b'A'..=b'C' => Cover::Half,
            _ => Cover::None,
        };
        let covers = tiles.iter().map(cover).collect();
        let (doors, loot, lines) = Default::default();
        let mut site = Self { mission, doors, loot, tiles, covers, lines };
        (site.doors, site.loot) = (site.find(b"+="), site.find(b"$"));
        site.lines = vec![WALL; CELLS * CELLS];
        for from in Cell::all() {
            for to in
                (from.index()..CELLS).map(Cell::nth).filter(|to| to.distance(from) <= SIGHT + 1)
            {
                let between = site.trace(from, to);
                site.lines[from.index() * CELLS + to.index()] = between;
                site.lines[to.index() * CELLS + from.index()] = between;
            }
        }
        site
    }

    /// The letter at a tile, or a space off the board.
    pub fn tile(&self, cell: Cell) -> u8 {
        if cell.is_on_board() { self.tiles[cell.index()] } else { b' ' }
    }

    /// Every tile with one of these letters.
    pub fn find(&self, letters: &[u8]) -> Vec<Cell> {
        Cell::all().filter(|&cell| letters.contains(&self.tile(cell))).collect()
    }

    /// What the thing on this tile is worth to hide behind.
    pub fn cover(&self, cell: Cell) -> Cover {
        if cell.is_on_board() { self.covers[cell.index()] } else { Cover::None }
    }

    /// The bit of the door on this tile, or 0.
    pub fn door(&self, cell: Cell) -> u8 {
        if matches!(self.tile(cell), b'+' | b'=') { bit_of(&self.doors, cell) } else { 0 }
    }

    /// The bit of the loot that starts on this tile, or 0.
    pub fn bag(&self, cell: Cell) -> u8 {
        if self.tile(cell) == b'$' { bit_of(&self.loot, cell) } else { 0 }
    }

    /// Whether someone could stand here, given the doors that are `open`.
    pub fn is_floor(&self, cell: Cell, open: u8) -> bool {
        match self.tile(cell) {
            b' ' | b'~' => false,
            b'=' => self.door(cell) & open != 0,
            _ => self.cover(cell) == Cover::None,
        }
    }

    /// Whether the straight line between two tiles is clear.
    pub fn is_clear(&self, from: Cell, to: Cell, open: u8) -> bool {
        self.lines[from.index() * CELLS + to.index()] & !open == 0
    }

    /// Whether two fighters can shoot at each other. Either may lean round a corner.
    pub fn in_view(&self, a: Cell, b: Cell, open: u8) -> bool {
        a.distance(b) <= SIGHT
            && (self.is_clear(a, b, open) || self.leans(a, b, open) || self.leans(b, a, open))
    }

    /// The best cover that someone at `cell` has against a shot `from` elsewhere. Cover guards a
    /// little over a third of the way round, so a shot from further round than that flanks it.
    pub fn cover_against(&self, cell: Cell, from: Cell) -> Cover {
        let (shot, mut best) = (from - cell, Cover::None);
        for side in SIDES {
            if 2 * shot.dot(side) >= shot.dot(side.perp()).abs() {
                best = best.max(self.cover(cell + side));
            }
        }
        best
    }

    fn leans(&self, from: Cell, to: Cell, open: u8) -> bool {
        SIDES.iter().any(|&side| {
            let peeks = |out: Cell| {
                self.cover(out + side) != Cover::Full
                    && self.is_floor(out, open)
                    && self.is_clear(out, to, open)
            };
            (to - from).dot(side) > 0
                && self.cover(from + side) == Cover::Full
                && (peeks(from + side.perp()) || peeks(from - side.perp()))
        })
    }

    /// The walls and doors strictly between two tiles. A line may graze one corner, but cannot slip
    /// between two.
    fn trace(&self, from: Cell, to: Cell) -> u8 {
        let span = to - from;
        let (across, down) = (Cell(span.0.signum(), 0), Cell(0, span.1.signum()));
        let (wide, tall) = (span.dot(across), span.dot(down));
        let is_wall = |cell| self.cover(cell) == Cover::Full;
        let (mut at, mut error, mut between) = (from, wide - tall, 0);
        while at != to && between < WALL {
            if error == 0 && is_wall(at + across) && is_wall(at + down) {
                return WALL;
            }
            let was = error;
            if was >= 0 {
                (at, error) = (at + across, error - 2 * tall);
            }
            if was <= 0 {
                (at, error) = (at + down, error + 2 * wide);
            }
            if at != to {
                between |= if is_wall(at) { WALL } else { self.door(at) };
            }
        }
        between
    }
}

fn bit_of(cells: &[Cell], cell: Cell) -> u8 {
    cells.iter().position(|&other| other == cell).map_or(0, |index| 1 << index)
}

/// Adds up to so many pairs of furniture to the carpet, the same from either end. Each piece has
/// carpet all round it, so nowhere is cut off.
fn furnish(tiles: &mut [u8], pairs: u32, rng: &mut Rng) {
    for _ in 0..pairs {
        let at =
            Cell(1 + rng.below(WIDTH as u32 / 2 - 1) as i8, 1 + rng.below(HEIGHT as u32 - 2) as i8);
        let piece = b"ttrfpps"[rng.below(7) as usize];
        if (0..9).all(|n| tiles[(at + Cell(n % 3 - 1, n / 3 - 1)).index()] == b'.') {
            (tiles[at.index()], tiles[CELLS - 1 - at.index()]) = (piece, piece);
        }
    }
}
