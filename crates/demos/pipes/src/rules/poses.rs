//! There are only 64 pieces, so any set of them is one word.

use super::piece::{Axis, Face, Piece};

/// A set of pieces, such as every way that one can be turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Poses(pub u64);

/// For each face, the pieces that open on to it.
const OPENING: [u64; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

/// For each piece, all that it becomes by turns about the first so many axes.
const fn orbits(axes: usize) -> [u64; 64] {
    let mut orbits = [0; 64];
    let mut start = 0;
    while start < 64 {
        let (mut reached, mut waiting) = (0_u64, 1_u64 << start);
        while waiting != 0 {
            let piece = Piece::new(waiting.trailing_zeros() as u8);
            reached |= 1 << piece.bits();
            let mut axis = 0;
            while axis < axes {
                waiting |= 1 << piece.quarter_turn(Axis::ALL[axis]).bits();
                axis += 1;
            }
            waiting &= !reached;
        }
        orbits[start] = reached;
        start += 1;
    }
    orbits
}

static FLAT: [u64; 64] = orbits(1);
static SOLID: [u64; 64] = orbits(3);

impl Poses {
    /// Just this piece.
    pub const fn only(piece: Piece) -> Self {
        Self(1 << piece.bits())
    }

    /// Every way that a piece can be turned. On a `flat` board it only rolls.
    pub fn of(piece: Piece, flat: bool) -> Self {
        Self(if flat { &FLAT } else { &SOLID }[usize::from(piece.bits())])
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many there are.
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether this piece is one of them.
    pub const fn has(self, piece: Piece) -> bool {
        self.0 >> piece.bits() & 1 != 0
    }

    /// The lowest, or no piece if there are none.
    pub const fn first(self) -> Piece {
        Piece::new(self.0.trailing_zeros() as u8)
    }

    /// Each of them.
    pub fn iter(self) -> impl Iterator<Item = Piece> + Clone {
        (0..64).map(Piece::new).filter(move |&piece| self.has(piece))
    }

    /// The faces that all of them open on to.
    pub fn shared(self) -> Piece {
        let sure =
            Face::ALL.into_iter().filter(|&face| !self.is_empty() && self.shut(face).is_empty());
        sure.fold(Piece::NONE, Piece::with)
    }

    /// Those that are open at a face.
    pub const fn open(self, face: Face) -> Self {
        Self(self.0 & OPENING[face as usize])
    }

    /// Those that are shut there.
    pub const fn shut(self, face: Face) -> Self {
        Self(self.0 & !OPENING[face as usize])
    }

    /// Those that open on to every face that `need` does.
    pub fn covering(self, need: Piece) -> Self {
        need.faces().fold(self, Self::open)
    }
}
