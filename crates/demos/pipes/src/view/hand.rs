//! What the player has chosen, is pointing at and has peeled away. The rules know none of it.

use glam::Vec2;

use super::geometry::{centre, facing, layers_under};
use super::pointer::{Drag, Grip};
use super::rig::Rig;
use super::sway::Sway;
use crate::rules::board::{Board, Cell, Place};
use crate::rules::levels::FIRST_SOLID;
use crate::rules::piece::{Axis, Face, Turn};
use crate::rules::{Dive, Mode, Phase};

/// How long the coach dwells on why something did nothing.
const REMARK_SECONDS: f32 = 3.0;

/// A board with more pieces than this hides some of them.
const CROWD: usize = 24;
/// A piece within this many cells of the line of sight to the chosen one is in its way.
const IN_THE_WAY: f32 = 0.8;

/// A panel that opens over the dock.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drawer {
    Boards,
    Effects,
}

#[derive(Default)]
pub struct Hand {
    pub selected: Option<Place>,
    /// Where on the screen it was just chosen. An arrow that appeared there was not aimed at.
    pub chosen_at: Option<Vec2>,
    /// The pieces that have faded because they would hide it.
    pub veiled: Vec<Place>,
    /// Where the mouse is, and the piece or the arrow that it is over.
    pub mouse: Option<Vec2>,
    pub hovered: Option<Place>,
    pub hovered_arrow: Option<Axis>,
    pub last_turn: Option<Turn>,
    pub drag: Option<Drag>,
    /// The side that layers have been peeled from, and how many.
    pub peel: Option<(Face, u8)>,
    pub drawer: Option<Drawer>,
    /// Words for the coach, and the seconds that they have left.
    pub remark: Option<(&'static str, f32)>,
    /// The role and mount of the next piece that a designer makes.
    pub brush: Option<Cell>,
    /// How many times the keyboard has dipped into the tray.
    pub dips: usize,
    /// By place.
    pub sways: Vec<Sway>,
}

impl Hand {
    /// Lets go of everything, for a board that has been replaced.
    pub fn empty(&mut self, dive: &Dive) {
        let sways = vec![Sway::default(); dive.board.cells.len()];
        // Something is already chosen where its checkboxes or its arrows need introducing.
        let introduces = dive.phase == Phase::Drafting || dive.mode == Mode::Station(FIRST_SOLID);
        let solution = dive.puzzle.verdict.solution();
        let selected =
            introduces.then(|| solution.and_then(|it| it.next_wrong(&dive.board)).unwrap_or(0));
        // The sliders for a random board's size restart it as they move.
        let drawer = self.drawer.filter(|_| matches!(dive.mode, Mode::Random(..)));
        *self = Self {
            sways,
            selected,
            mouse: self.mouse,
            drawer,
            brush: self.brush,
            ..Self::default()
        };
    }

    pub fn say(&mut self, words: &'static str) {
        self.remark = Some((words, REMARK_SECONDS));
    }

    /// The side that is being peeled, or would be, and how many layers have gone.
    pub fn cut(&self, board: &Board, rig: &Rig) -> (Face, u8) {
        self.peel.unwrap_or((if board.is_flat() { Face::Back } else { facing(rig.lens.eye) }, 0))
    }

    /// How many layers under the outermost one on show a cell is. `None` if it is peeled away.
    pub fn depth(&self, board: &Board, place: Place, rig: &Rig) -> Option<u8> {
        let (side, layers) = self.cut(board, rig);
        layers_under(board, place, side).checked_sub(layers)
    }

    pub fn shows(&self, board: &Board, place: Place) -> bool {
        let kept = |(side, layers)| layers_under(board, place, side) >= layers;
        place >= board.volume() || self.peel.is_none_or(kept)
    }

    /// How brightly a piece is drawn. Those behind a peeled face recede, unless they are next to
    /// the chosen one.
    pub fn presence(&self, board: &Board, place: Place) -> f32 {
        let behind = |(side, layers)| layers_under(board, place, side) > layers;
        let touches =
            |chosen| Face::ALL.iter().any(|&face| board.beyond(chosen, face) == Some(place));
        let recedes = place < board.volume() && self.peel.is_some_and(behind);
        if recedes && self.selected != Some(place) && !self.selected.is_some_and(touches) {
            0.52
        } else {
            1.0
        }
    }

    /// Whether a loose piece is looking for a socket.
    pub fn is_offering(&self, board: &Board) -> bool {
        let carrying =
            self.drag.is_some_and(|drag| drag.moved && matches!(drag.grip, Grip::Loose(_)));
        carrying
            || self.selected.is_some_and(|it| it >= board.volume() && !board.cells[it].is_empty())
    }

    /// Takes a layer off the side that faces the diver, or puts one back.
    pub fn peel_by(&mut self, more: i8, board: &Board, rig: &Rig) {
        let (side, layers) = self.cut(board, rig);
        let deepest = (0..board.volume()).map(|place| layers_under(board, place, side)).max();
        let layers = layers.saturating_add_signed(more).min(deepest.unwrap_or(0));
        self.peel = (layers > 0).then_some((side, layers));
        self.selected = self.selected.filter(|&place| self.shows(board, place));
    }

    /// Chooses a place, and peels down to it if the board is large enough to bury it.
    pub fn reveal(&mut self, place: Place, board: &Board, rig: &Rig) {
        self.selected = Some(place);
        if place < board.volume() && (is_crowded(board) || self.peel.is_some()) {
            let (side, _) = self.cut(board, rig);
            self.peel = Some((side, layers_under(board, place, side))).filter(|peel| peel.1 > 0);
        }
    }

    /// On a crowded board, and if it is `wanted`, fades what stands before the chosen piece. Its
    /// neighbours stay, because they are what it has to join.
    pub fn clear_the_view(&mut self, board: &Board, rig: &Rig, wanted: bool) {
        let chosen = self.selected.filter(|&it| wanted && it < board.volume() && is_crowded(board));
        let Some(chosen) = chosen.map(|place| centre(board, place)) else {
            return self.veiled.clear();
        };
        let to_eye = (rig.lens.eye - chosen).normalize();
        let hides = |&place: &Place| {
            let offset = centre(board, place) - chosen;
            offset.dot(to_eye) > 1.0 && offset.cross(to_eye).length() < IN_THE_WAY
        };
        let pieces = board.find(|cell| !cell.is_empty()).filter(|&place| self.shows(board, place));
        self.veiled = pieces.filter(hides).collect();
    }

    /// Lets time pass, and says whether anything moved.
    pub fn ease(&mut self, board: &Board, seconds: f32) -> bool {
        let held = self.drag.and_then(Drag::holds);
        let mut moved = self.remark.is_some();
        for place in (0..self.sways.len()).filter(|&place| Some(place) != held) {
            let peeled = !self.shows(board, place) || self.veiled.contains(&place);
            moved |= self.sways[place].ease(seconds, peeled);
        }
        self.remark =
            self.remark.map(|(words, left)| (words, left - seconds)).filter(|it| it.1 > 0.0);
        moved
    }
}

fn is_crowded(board: &Board) -> bool {
    !board.is_flat() && board.find(|cell| !cell.is_empty()).count() > CROWD
}
