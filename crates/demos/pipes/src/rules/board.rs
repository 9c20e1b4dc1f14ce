//! A block of cells, and a tray of loose pieces beside it.

use serde::Serialize;

use super::piece::{Axis, Face, Piece};
use super::poses::Poses;

/// The most cells along any side.
pub const LONGEST_SIDE: u8 = 8;
/// How many pieces the tray holds.
pub const TRAY: usize = 6;

/// A cell, counted along each row, down each layer and then away from the front. The places in the
/// tray follow the last cell.
pub type Place = usize;
/// Columns, rows and layers.
pub type Size = [u8; 3];

/// What a piece is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Role {
    /// It carries the flow.
    #[default]
    Pipe,
    /// The flow starts here.
    Pump,
    /// An end, which must be lit.
    Lamp,
}

/// How a place holds its piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Mount {
    /// It cannot be moved.
    #[default]
    Welded,
    /// It turns.
    Swivel,
    /// It turns and lifts out, and another can be dropped in.
    Socket,
}

/// One place. The default is open water.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Cell {
    /// What is in it.
    pub piece: Piece,
    /// What that is for.
    pub role: Role,
    /// How it is held.
    pub mount: Mount,
    /// Whether the player has locked it against their own slips.
    pub locked: bool,
}

impl Cell {
    /// An empty socket.
    pub const SOCKET: Self = Self::new(Piece::NONE, Role::Pipe, Mount::Socket);

    /// An unlocked cell.
    pub const fn new(piece: Piece, role: Role, mount: Mount) -> Self {
        Self { piece, role, mount, locked: false }
    }

    /// Whether there is no piece in it.
    pub fn is_empty(self) -> bool {
        self.piece == Piece::NONE
    }

    /// Whether there is no piece in it, and never can be.
    pub fn is_water(self) -> bool {
        self.is_empty() && self.mount != Mount::Socket
    }
}

/// What wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Goal {
    /// Every lamp is lit.
    Lamps,
    /// Every piece is on the board and lit, with no leak and no loop.
    Fill,
}

/// A puzzle, as it stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Board {
    size: Size,
    /// What wins.
    pub goal: Goal,
    /// Every [`Place`].
    pub cells: Vec<Cell>,
}

impl Board {
    /// Open water and an empty tray. Each side is brought within 1 to [`LONGEST_SIDE`].
    pub fn new(size: Size, goal: Goal) -> Self {
        let size = size.map(|side| side.clamp(1, LONGEST_SIDE));
        let mut cells = vec![Cell::default(); size.into_iter().map(usize::from).product()];
        cells.extend([Cell::SOCKET; TRAY]);
        Self { size, goal, cells }
    }

    /// Its columns, rows and layers.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many cells it has, which is also the first place in the tray.
    pub fn volume(&self) -> usize {
        self.cells.len() - TRAY
    }

    /// Whether it has one layer, so that its pieces only roll.
    pub fn is_flat(&self) -> bool {
        self.size[2] == 1
    }

    /// The axes that its pieces turn about.
    pub fn axes(&self) -> &'static [Axis] {
        &Axis::ALL[..if self.is_flat() { 1 } else { 3 }]
    }

    /// The column, row and layer of a cell.
    pub fn spot(&self, place: Place) -> [u8; 3] {
        let [columns, rows, _] = self.size.map(usize::from);
        [place % columns, place / columns % rows, place / (columns * rows)].map(|n| n as u8)
    }

    /// The cell at a column, row and layer, if there is one.
    pub fn place(&self, spot: [u8; 3]) -> Option<Place> {
        let ([column, row, layer], [columns, rows, layers]) =
            (spot.map(usize::from), self.size.map(usize::from));
        (column < columns && row < rows && layer < layers)
            .then_some(column + columns * (row + rows * layer))
    }

    /// The cell through a face of this one, unless that is off the board.
    pub fn beyond(&self, place: Place, face: Face) -> Option<Place> {
        let (side, step) = [(1, -1), (0, 1), (1, 1), (0, -1), (2, 1), (2, -1)][face as usize];
        let mut spot = self.spot(place);
        spot[side] = spot[side].wrapping_add_signed(step);
        self.place(spot).filter(|_| place < self.volume())
    }

    /// The same, but only if the two pieces open on to each other.
    pub fn joined(&self, place: Place, face: Face) -> Option<Place> {
        let next = self.beyond(place, face)?;
        let facing = self.cells[next].piece.opens(face.opposite());
        (self.cells[place].piece.opens(face) && facing).then_some(next)
    }

    /// The cells that pass a test.
    pub fn find(&self, test: impl Fn(Cell) -> bool + Clone) -> impl Iterator<Item = Place> + Clone {
        (0..self.volume()).filter(move |&place| test(self.cells[place]))
    }

    /// The cells with this role.
    pub fn all(&self, role: Role) -> impl Iterator<Item = Place> + Clone {
        self.find(move |cell| cell.role == role && !cell.is_empty())
    }

    /// The places in the tray.
    pub fn tray(&self) -> std::ops::Range<Place> {
        self.volume()..self.cells.len()
    }

    /// Every way that the piece now in a place could be turned.
    pub fn poses(&self, place: Place) -> Poses {
        match self.cells[place] {
            Cell { mount: Mount::Welded, piece, .. } => Poses::only(piece),
            Cell { piece, .. } => Poses::of(piece, self.is_flat()),
        }
    }

    /// The same with another size. Cells that still fit stay where they are.
    pub fn resized(&self, size: Size) -> Self {
        let mut resized = Self::new(size, self.goal);
        for place in 0..self.volume() {
            if let Some(kept) = resized.place(self.spot(place)) {
                resized.cells[kept] = self.cells[place];
            }
        }
        let tray = resized.tray();
        resized.cells[tray].copy_from_slice(&self.cells[self.tray()]);
        resized
    }
}
