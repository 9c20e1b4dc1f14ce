//! Where the torches point now and on the next patrol. It is worked out once for each position.

use crate::mind::forecast;
use crate::rules::board::Board;
use crate::rules::cell::{CELLS, Cell};
use crate::rules::site::Site;
use crate::rules::unit::{Side, UnitId};

pub struct Outlook {
    /// The position that it is for.
    pub board: Board,
    /// The board after each of the guards' next steps.
    pub patrols: Vec<Board>,
    /// The floor that is in torchlight.
    pub lit: [bool; CELLS],
    /// The rest of the floor that the next patrol will light.
    pub soon: Vec<Cell>,
}

impl Outlook {
    pub fn new(site: &Site, board: &Board) -> Self {
        let patrols = forecast::patrols(site, board);
        let (mut lit, mut soon) = ([false; CELLS], Vec::new());
        for cell in Cell::all().filter(|&cell| !board.alarm && site.is_floor(cell, board.open)) {
            if board.is_lit(site, cell) {
                lit[cell.index()] = true;
            } else if patrols.iter().any(|later| later.is_lit(site, cell)) {
                soon.push(cell);
            }
        }
        Self { board: *board, patrols, lit, soon }
    }

    /// The first guard, other than `spared`, whose patrol will light a tile once these doors are `open`.
    pub fn finder(
        &self,
        site: &Site,
        cell: Cell,
        open: u8,
        spared: Option<UnitId>,
    ) -> Option<UnitId> {
        self.patrols.iter().find_map(|later| {
            let later = Board { open: open | later.open, ..*later };
            let mut guards = later.standing(Side::House).filter(|&(id, _)| Some(id) != spared);
            guards.find(|(_, guard)| later.lights(site, guard, cell)).map(|(id, _)| id)
        })
    }
}
