//! The camera, which circles the board, and the tray, which goes round with it.

use glam::{Vec2, Vec3, vec2};
use stage::camera::Viewport;
use stage::motion::wave;
use stage::space::{Lens, Orbit};

use super::geometry::{box_corners, centre, extent, reach};
use crate::rules::board::{Board, Place, Size, TRAY};
use crate::rules::{Dive, Phase};

/// Yaw and pitch in turns: a flat board is seen nearly face on, and any other from a corner.
const FLAT_VIEW: Vec2 = vec2(-0.015, 0.02);
const SOLID_VIEW: Vec2 = vec2(-0.082, 0.066);
const PITCHES: [f32; 2] = [-0.015, 0.2];
const PIXELS_A_TURN: f32 = 1300.0;
const TURNS_A_SECOND: f32 = 0.25;
/// How far the camera stands off, in board radii. The focal length does the fitting, so that the
/// room looks the same on every screen.
const STAND_OFF: f32 = 3.1;
const ZOOMS: [f32; 2] = [0.75, 2.5];
/// The most CSS pixels that a place in the tray takes.
const TRAY_PITCH: f32 = 96.0;
/// How far the tray is towards the board.
const TRAY_DEPTH: f32 = 0.45;

/// Where the diver is.
#[derive(Default)]
pub struct Rig {
    pub viewport: Viewport,
    pub lens: Lens,
    /// The turn that held keys ask for, each way from -1 to 1.
    pub steering: Vec2,
    angles: Vec2,
    goal: Vec2,
    zoom: f32,
    /// The board that the view was chosen for.
    size: Size,
    tray_places: usize,
}

impl Rig {
    /// Circles the board by a drag of some CSS pixels.
    pub fn circle(&mut self, drag: Vec2) {
        self.goal += drag / PIXELS_A_TURN;
        self.goal.y = self.goal.y.clamp(PITCHES[0], PITCHES[1]);
    }

    pub fn magnify(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).clamp(ZOOMS[0], ZOOMS[1]);
    }

    /// Eases towards the view that was asked for, and says whether it moved.
    pub fn glide(&mut self, seconds: f32) -> bool {
        self.circle(self.steering * seconds * TURNS_A_SECOND * PIXELS_A_TURN);
        let gap = self.goal - self.angles;
        self.angles += gap * (seconds * 14.0).min(1.0);
        gap.length() > 1e-4
    }

    /// Fits the board and the tray to the screen. A `drifting` camera sways to show the depth.
    pub fn frame(&mut self, dive: &Dive, drifting: bool) {
        let board = &dive.board;
        let home = if board.is_flat() { FLAT_VIEW } else { SOLID_VIEW };
        if std::mem::replace(&mut self.size, board.size()) != board.size() {
            (self.angles, self.goal, self.zoom) = (home, home, 1.0);
        }
        let stocked = dive.puzzle.board.cells[board.tray()].iter().rposition(|it| !it.is_empty());
        let stocked = stocked.map_or(0, |last| last + 1);
        self.tray_places = (stocked + usize::from(dive.phase == Phase::Drafting)).min(TRAY);

        let mut viewport = self.viewport;
        let taken = if self.tray_places > 0 { self.tray_pitch() } else { 0.0 };
        viewport.clear.max -= self.tray_side() * taken;
        let drift = if drifting { wave(dive.age as f32 / 1500.0) * 0.035 } else { 0.0 };
        let distance = STAND_OFF * reach(board);
        let orbit = |angles: Vec2| {
            let (focus, range) = (Vec3::ZERO, [distance; 2]);
            Orbit { focus, yaw: angles.x, pitch: angles.y, distance, range }.lens(viewport)
        };
        // Fitted from the first view and not this one, so that circling does not pump the zoom.
        let fitted = Lens { focal: 1.0, centre: Vec2::ZERO, ..orbit(home) };
        let half = extent(board).max(Vec3::new(2.5, 0.0, 2.5)) / 2.0 - 0.1;
        let spread = box_corners().into_iter().fold(Vec2::ZERO, |spread, corner| {
            fitted.project(half * corner).map_or(spread, |(at, _)| spread.max(at.abs()))
        });
        let room = viewport.clear.size().max(Vec2::ONE) / (2.0 * spread);
        let focal = (room.x * if board.is_flat() { 0.94 } else { 1.08 })
            .min(room.y * if board.is_flat() { 0.86 } else { 1.08 })
            * self.zoom;
        self.lens = Lens { focal, ..orbit(self.angles + Vec2::X * drift) };
    }

    /// The places in the tray that are on show.
    pub fn tray(&self, board: &Board) -> std::ops::Range<Place> {
        board.volume()..board.volume() + self.tray_places
    }

    /// Where a place is, and how large its piece is drawn.
    pub fn locate(&self, board: &Board, place: Place) -> (Vec3, f32) {
        let Some(index) = place.checked_sub(board.volume()) else {
            return (centre(board, place), 1.0);
        };
        let (clear, pitch) = (self.viewport.clear, self.tray_pitch());
        let across = (index as f32 + 0.5 - self.tray_places as f32 / 2.0) * pitch;
        let side = self.tray_side();
        let out = (clear.size().dot(side) / 2.0 - pitch * 0.55).min(clear.size().y * 0.75);
        self.in_hand(clear.centre() + side * out + (Vec2::ONE - side) * across)
    }

    /// The same for a piece held in front of the board, under a point of the screen.
    pub fn in_hand(&self, at: Vec2) -> (Vec3, f32) {
        let depth = TRAY_DEPTH * self.lens.distance;
        (
            self.lens.eye + self.lens.ray(at) * depth,
            0.8 * self.tray_pitch() * depth / self.lens.focal,
        )
    }

    /// Where a place is on the screen, and how many CSS pixels wide.
    pub fn on_screen(&self, board: &Board, place: Place) -> (Vec2, f32) {
        let (at, size) = self.locate(board, place);
        let (at, scale) = self.lens.project(at).unwrap_or_default();
        (at, scale * size)
    }

    /// Where a point near the board is on the screen.
    pub fn flatten(&self, point: Vec3) -> Vec2 {
        self.lens.project(point).unwrap_or_default().0
    }

    /// The tray is to the right of the board on a wide screen, and otherwise under it.
    fn tray_side(&self) -> Vec2 {
        let room = self.viewport.clear.size();
        if room.x > 1.25 * room.y { Vec2::X } else { Vec2::Y }
    }

    fn tray_pitch(&self) -> f32 {
        let room = self.viewport.clear.size();
        let length = room.dot(Vec2::ONE - self.tray_side());
        TRAY_PITCH
            .min(length / self.tray_places.max(1) as f32)
            .min(room.max_element() / 6.5)
            .max(1.0)
    }
}
