//! How the lab looks, sounds and is handled.

mod controls;
mod figures;
mod layout;
mod palette;
mod panels;
mod town;
mod xray;

use glam::{IVec2, Vec2, vec2};
use stage::camera::Rect;
use stage::effects::Effects;
use stage::input::{Binding, Hints, Input};
use stage::paint::{Painter, Shape};
use stage::sound::{Note, Wave};
use stage::ui::{Excerpt, Node};
use stage::{Demo, Frame, Layer};

use self::controls::{BRUSHES, Control, Hand};
use self::layout::Layout;
use crate::rules::agent::Agent;
use crate::rules::{Brush, Command, Crowd};

/// A click this many metres from an agent picks it, at the default size.
const PICK_METRES: f32 = 4.0;
/// How long the mark of the last edit stays.
const MARK_TICKS: f32 = 40.0;
/// A stroke sounds at most once in this many ticks.
const KNOCK_TICKS: u32 = 5;
const KNOCK: &[Note] = &[Note::new(Wave::Triangle, 196.0, 0.08, 0.14).gliding_to(130.0)];

/// The view. It holds only what the rules have no use for.
#[derive(Default)]
pub struct Throng {
    layout: Layout,
    hand: Hand,
    /// The board and id of the agent in the inspector.
    subject: (usize, u32),
    /// The tick on which the next edit may sound.
    next_knock: u32,
}

impl Throng {
    /// The agent in the inspector, or another if that one has left.
    fn subject<'a>(&self, game: &'a Crowd) -> Option<&'a Agent> {
        game.boards[self.subject.0]
            .agents
            .iter()
            .min_by_key(|agent| agent.id.wrapping_sub(self.subject.1))
    }

    fn draw_board(&self, index: usize, frame: &Frame<Crowd>, painter: &mut Painter) {
        let (game, board, lens) = (frame.game, &frame.game.boards[index], self.layout.lens(index));
        let subject = (frame.xray && index == self.subject.0).then(|| self.subject(game)).flatten();
        painter.place(lens.placement(), |painter| {
            town::edits(&game.plan, &board.terrain.grid, painter)
        });
        xray::field(board, subject.map_or(0, |agent| agent.team), lens, frame, painter);
        painter.place(lens.placement(), |painter| figures::goals(board, frame, painter));
        figures::crowd(board, lens, frame, painter);
        painter.place(lens.placement(), |painter| {
            figures::hawk(frame, painter);
            self.draw_hands(game, painter);
            subject.inspect(|agent| xray::agent(board, agent, frame, painter));
        });
        if game.boards.len() > 1 {
            let (area, scale) = (lens.area(), game.plan.scale);
            let [name, cost] = panels::heading(board);
            let above = |metres: f32| vec2(area.centre().x, area.min.y - metres * scale);
            painter.label(above(7.6), 3.2 * scale, name, palette::CHALK);
            painter.label(above(3.2), 2.4 * scale, cost, palette::REPAIR);
        }
    }

    /// Marks the cursor, and the last edit, which is how the tour shows its hand.
    fn draw_hands(&self, game: &Crowd, painter: &mut Painter) {
        let line = 0.2 * game.plan.scale;
        let tip = |brush: Brush, cell: IVec2, opacity: f32| {
            let side = Vec2::splat(2.0 * brush.reach(&game.plan) as f32 + 1.0 + 4.0 * line);
            Shape::rect(
                cell.as_vec2() + 0.5,
                side,
                3.0 * line,
                palette::brush(brush).faded(opacity),
            )
            .outline(line)
        };
        if let Some((tick, Command::Paint(brush, _, cell))) = game.last_edit {
            let fresh = (1.0 - (game.tick - tick) as f32 / MARK_TICKS).max(0.0);
            painter.add(Shape::glow(
                cell.as_vec2(),
                45.0 * line,
                palette::brush(brush).light(0.4 * fresh),
            ));
            painter.add(tip(brush, cell, fresh));
        }
        if let Some(at) = self.hand.cursor {
            painter.add(match controls::goal_at(game, at) {
                Some(_) => Shape::circle(at, 8.0 * line, palette::GOAL).outline(line),
                None => tip(self.hand.brush, at.as_ivec2(), 0.9),
            });
        }
    }
}

impl Demo for Throng {
    type Game = Crowd;
    type Control = Control;

    const LAB: bool = true;
    const BINDINGS: &'static [Binding<Control>] = controls::BINDINGS;
    const KEY_NAMES: &'static [(&'static str, &'static str)] = controls::KEY_NAMES;
    const HINTS: Hints = controls::HINTS;
    const LAYERS: &'static [Layer] = xray::LAYERS;
    const EXCERPTS: &'static [Excerpt] = panels::EXCERPTS;

    fn input(&mut self, input: Input<Control>, game: &Crowd, commands: &mut Vec<Command>) {
        self.hand.input(input, &self.layout, game, commands);
    }

    fn hover(&mut self, at: Option<Vec2>) -> bool {
        let cursor = at.and_then(|at| {
            let (board, on_board) = self.layout.locate(at);
            self.layout.lens(board).area().contains(at).then_some(on_board)
        });
        std::mem::replace(&mut self.hand.cursor, cursor) != cursor
    }

    fn steer(&mut self, game: &Crowd, commands: &mut Vec<Command>) {
        self.hand.steer(&self.layout, game, commands);
    }

    /// An agent's velocity says where it came from, so there is nothing to note.
    fn remember(&mut self, _: &Crowd) {}

    fn reset(&mut self, game: &Crowd) {
        self.hand.let_go();
        self.subject.0 = game.boards.len() - 1;
        self.next_knock = 0;
    }

    fn react(&mut self, &command: &Command, game: &Crowd, effects: &mut Effects) {
        if game.tick < self.next_knock {
            return;
        }
        self.next_knock = game.tick + KNOCK_TICKS;
        let (cell, colour, pitch) = match command {
            Command::Paint(brush, _, cell) => {
                (cell, palette::brush(brush), 1.0 + 0.25 * f32::from(brush as u8))
            }
            Command::MoveGoal(_, cell) => (cell, palette::GOAL, 3.0),
            Command::Reset => (game.plan.grid.size() / 2, palette::LILAC, 0.75),
        };
        effects.play(KNOCK, pitch, 0.0);
        for board in 0..game.boards.len() {
            let at = self.layout.lens(board).to_picture(cell.as_vec2() + 0.5);
            effects.ripple(at, colour.faded(0.6), 6.0 * game.plan.scale, 0.5);
        }
    }

    fn bounds(&mut self, game: &Crowd, aspect: f32) -> Rect {
        self.layout = Layout::new(game, aspect);
        self.layout.bounds()
    }

    fn scenery_key(&self, frame: &Frame<Crowd>) -> u32 {
        let plan = &frame.game.plan;
        let numbers = plan.plots.iter().flat_map(|plot| plot.0).chain([
            plan.grid.size().x,
            plan.kind as i32,
            frame.xray.into(),
        ]);
        numbers.fold(plan.scale.to_bits(), |key, number| {
            key.wrapping_mul(31).wrapping_add(number as u32)
        })
    }

    fn scenery(&self, frame: &Frame<Crowd>, view: Rect, painter: &mut Painter) {
        let veil = |colour| Shape::rect(view.centre(), view.size() * 1.1, 0.0, colour);
        painter.add(veil(palette::NIGHT));
        for board in 0..frame.game.boards.len() {
            let placement = self.layout.lens(board).placement();
            painter.place(placement, |painter| town::scenery(&frame.game.plan, painter));
        }
        if frame.xray {
            painter.add(veil(palette::NIGHT.faded(0.5)));
        }
    }

    fn draw(&self, frame: &Frame<Crowd>, painter: &mut Painter) {
        (0..frame.game.boards.len()).for_each(|board| self.draw_board(board, frame, painter));
    }

    fn hud(&self, frame: &Frame<Crowd>) -> Node {
        panels::hud(frame)
    }

    fn tools(&self, frame: &Frame<Crowd>) -> Option<Node> {
        Some(panels::tools(self.hand.brush, !self.layout.turned, frame))
    }

    /// A goal comes first, so that it can be dragged with the X-ray on.
    fn pick(&mut self, game: &Crowd, at: Vec2) -> bool {
        let (board, at) = self.layout.locate(at);
        let Some(agents) = game.boards.get(board).map(|board| &board.agents) else { return false };
        let gaps = agents.iter().map(|agent| (agent.position.distance(at), agent.id));
        let near = gaps.filter(|&(gap, _)| gap < PICK_METRES * game.plan.scale);
        let nearest = near
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .filter(|_| controls::goal_at(game, at).is_none());
        nearest.map(|(_, id)| self.subject = (board, id)).is_some()
    }

    fn press(&mut self, button: u32, _: &Crowd, commands: &mut Vec<Command>) {
        match BRUSHES.get(button as usize) {
            Some(&(brush, _)) => self.hand.brush = brush,
            None => commands.extend((button == panels::RESET).then_some(Command::Reset)),
        }
    }

    fn inspect(&self, frame: &Frame<Crowd>) -> Node {
        panels::inspect(
            &frame.game.boards[self.subject.0],
            self.subject(frame.game),
            !self.layout.turned,
            frame,
        )
    }
}
