//! How the game looks, sounds and is steered.

mod cast;
mod controls;
mod garden;
mod hud;
mod inspector;
mod layout;
mod palette;
mod props;
mod reactions;
mod spirits;
mod xray;

use glam::{Vec2, vec2};
use playback::Tick;
use stage::camera::Rect;
use stage::effects::Effects;
use stage::input::{Binding, Hints, Input};
use stage::paint::{Painter, Placement, Shape};
use stage::ui::{Excerpt, Node};
use stage::{Demo, Ending, Frame, Layer};

use self::cast::Cast;
use self::controls::Steering;
use self::inspector::Subject;
use self::layout::{Layout, SIZE, middle, point};
use crate::rules::board::Happening;
use crate::rules::geometry::Heading;
use crate::rules::mind::Tactics;
use crate::rules::{Chase, Command, Event, tuning};

/// A click this many tiles from a ghost still picks it, since it is a moving target.
const PICK_TILES: f32 = 2.2;

/// The view. It holds only what the rules have no use for.
#[derive(Default)]
pub struct Hedgelight {
    layout: Layout,
    /// One for each board.
    casts: Vec<Cast>,
    steering: Steering,
    subject: Subject,
}

impl Hedgelight {
    fn draw_board(&self, index: usize, frame: &Frame<Chase>, painter: &mut Painter) {
        let (board, cast) = (&frame.game.boards[index], &self.casts[index]);
        let chosen =
            (index == self.subject.board).then_some(board.ghosts[self.subject.ghost].spirit);
        // Under the X-ray the sparks recede with the garden, so that the layers stand out.
        let opacity = if frame.xray { 0.45 } else { 1.0 };
        painter.place(Placement { opacity, ..Placement::default() }, |painter| {
            cast::draw_food(board, frame.seconds, painter);
        });
        xray::draw(board, chosen, frame, painter);
        if let Some(destination) = self.steering.destination.filter(|_| index == 0) {
            painter.add(Shape::circle(middle(destination), 0.5, palette::SPARK).outline(0.1));
        }
        cast.draw(board, frame, painter);
        for ghost in board.ghosts.iter().filter(|_| frame.xray) {
            let at = cast.ghost_at(ghost, frame.blend);
            xray::tag(board, ghost, at, chosen == Some(ghost.spirit), frame, painter);
        }
        if frame.game.boards.len() > 1 {
            painter.label(vec2(SIZE.x / 2.0, -1.5), 1.05, hud::tally(board), palette::MOON);
        }
    }
}

impl Demo for Hedgelight {
    type Game = Chase;
    type Control = Heading;

    /// Well into the first hunt.
    const OPENING: Tick = 960;
    const BINDINGS: &'static [Binding<Heading>] = controls::BINDINGS;
    const KEY_NAMES: &'static [(&'static str, &'static str)] = controls::KEY_NAMES;
    const HINTS: Hints = controls::HINTS;
    const LAYERS: &'static [Layer] = xray::LAYERS;
    const EXCERPTS: &'static [Excerpt] = inspector::EXCERPTS;

    fn input(&mut self, input: Input<Heading>, _: &Chase, commands: &mut Vec<Command>) {
        self.steering.input(input, commands);
    }

    fn steer(&mut self, game: &Chase, commands: &mut Vec<Command>) {
        self.steering.steer(&game.boards[0], commands);
    }

    fn remember(&mut self, game: &Chase) {
        self.casts.iter_mut().zip(&game.boards).for_each(|(cast, board)| cast.follow(board));
    }

    fn reset(&mut self, game: &Chase) {
        self.casts = game.boards.iter().map(Cast::of).collect();
        self.steering = Steering::default();
        self.subject.board = self.subject.board.min(game.boards.len() - 1);
    }

    fn react(&mut self, event: &Event, game: &Chase, effects: &mut Effects) {
        let (board, origin) = (&game.boards[event.board], self.layout.origin(event.board));
        reactions::react(event.happening, board, origin, event.board == 0, effects);
    }

    fn is_setback(event: &Event) -> bool {
        *event == Event { board: 0, happening: Happening::Caught }
    }

    fn uses(&self, game: &Chase, name: &str) -> bool {
        let has_pack = game.boards.iter().any(|board| board.tactics == Tactics::Surround);
        has_pack || !(tuning::is_for_the_pack(name) || xray::is_for_the_pack(name))
    }

    fn bounds(&mut self, game: &Chase, aspect: f32) -> Rect {
        self.layout = Layout::for_aspect(aspect);
        self.layout.bounds(game.boards.len())
    }

    fn scenery_key(&self, frame: &Frame<Chase>) -> u32 {
        frame
            .game
            .boards
            .iter()
            .fold(u32::from(frame.xray), |key, board| key << 8 | board.level.0 & 0xff)
    }

    fn scenery(&self, frame: &Frame<Chase>, view: Rect, painter: &mut Painter) {
        garden::lawn(view, palette::season(frame.game.boards[0].level), painter);
        for (index, board) in frame.game.boards.iter().enumerate() {
            let placement = Placement::at(self.layout.origin(index));
            painter.place(placement, |painter| garden::maze(palette::season(board.level), painter));
        }
        if frame.xray {
            painter.add(Shape::rect(
                view.centre(),
                view.size() + 2.0,
                0.0,
                palette::NIGHT.faded(0.55),
            ));
        }
    }

    fn draw(&self, frame: &Frame<Chase>, painter: &mut Painter) {
        for board in 0..frame.game.boards.len() {
            let placement = Placement::at(self.layout.origin(board));
            painter.place(placement, |painter| self.draw_board(board, frame, painter));
        }
    }

    fn hud(&self, frame: &Frame<Chase>) -> Node {
        hud::hud(frame)
    }

    fn pick(&mut self, game: &Chase, at: Vec2) -> bool {
        let ghosts = game.boards.iter().enumerate().flat_map(|(board, state)| {
            let from_corner = at - self.layout.origin(board);
            state.ghosts.iter().enumerate().map(move |(ghost, state)| {
                (point(state.position()).distance(from_corner), Subject { board, ghost })
            })
        });
        let nearest =
            ghosts.filter(|(tiles, _)| *tiles < PICK_TILES).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, subject)| self.subject = subject).is_some()
    }

    fn press(&mut self, button: u32, _: &Chase, _: &mut Vec<Command>) {
        self.subject = Subject::from_button(button);
    }

    fn inspect(&self, frame: &Frame<Chase>) -> Node {
        inspector::inspect(self.subject, frame)
    }

    fn ending(&self, game: &Chase) -> Option<Ending<Command>> {
        Some(hud::ending(game))
    }

    fn records(&self, game: &Chase) -> Vec<(&'static str, u32)> {
        hud::records(game)
    }
}
