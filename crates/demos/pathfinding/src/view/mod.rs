//! The lab on screen.

mod controls;
mod inspector;
mod island;
mod layout;
mod light;
mod palette;
mod panel;
mod props;
mod reactions;
mod xray;

use std::rc::{Rc, Weak};

use glam::{IVec2, Vec2, vec2};
use stage::camera::Rect;
use stage::effects::Effects;
use stage::input::{Binding, Hints, Input};
use stage::paint::{Painter, Shape};
use stage::ui::{Excerpt, Node};
use stage::{Demo, Frame, Layer};

pub use self::controls::Control;
use self::controls::{Brush, Controls};
use self::layout::Layout;
use self::panel::Button;
use crate::files::Files;
use crate::rules::map::Map;
use crate::rules::tuning::SEARCH;
use crate::rules::{Command, Event, Lab};

/// How long the ring round an edit lingers, in ticks.
const HAND_TICKS: f32 = 24.0;

/// The view and controls.
#[derive(Debug, Default)]
pub struct Farlight {
    controls: Controls,
    files: Files,
    layout: Layout,
    /// The lane and cell under the mouse.
    hovered: Option<(usize, IVec2)>,
    /// The map in the scenery, and a count of the times that the scenery has changed.
    shown: Weak<Map>,
    revision: u32,
}

impl Farlight {
    /// The lane and the cell that are being read: under the mouse, or else at the cursor.
    fn subject(&self, lab: &Lab) -> (usize, Option<IVec2>) {
        let hovered = self.hovered.filter(|&(_, cell)| lab.board.grid().index(cell).is_some());
        let (lane, cell) = hovered
            .map_or((self.controls.lane, self.controls.cursor), |(lane, cell)| (lane, Some(cell)));
        (lane.min(lab.lanes.len() - 1), cell)
    }

    fn draw_lane(&self, index: usize, frame: &Frame<Lab>, painter: &mut Painter) {
        let (lab, layout, lane) = (frame.game, &self.layout, &frame.game.lanes[index]);
        let (subject, cell) = self.subject(lab);
        light::draw(lane, layout, frame, painter);
        if let Some(survey) = self.files.survey() {
            light::traffic(survey, layout, painter);
        }
        props::path(lane, layout, frame, painter);
        props::ends(lane, layout, frame, painter);
        if index == subject {
            xray::order(lane, layout, frame, painter);
        }
        if let Some(hand) = lab.hand {
            let left = 1.0 - (lab.clock - hand.clock) as f32 / HAND_TICKS;
            let ring = Shape::circle(layout.middle(hand.cell), 0.95, palette::LAMP.faded(left));
            painter.add(ring.outline(0.12));
        }
        if let Some(cell) = cell {
            xray::mark(cell, palette::LAMP, layout, painter);
            if !self.controls.is_editing() {
                xray::card(lane, cell, layout, painter);
            }
        }
        if lane.tally.done && lane.tally.cost.is_none() {
            let at = layout.middle(lab.board.goal) + Vec2::Y * 1.4 * layout.emphasis;
            painter.label(at, 0.9 * layout.emphasis, "No path", palette::H);
        }
        if lab.is_race {
            let (at, size) = (vec2(layout.island.x / 2.0, -2.3), 0.72 * layout.emphasis);
            painter.label(at, size, panel::heading(lane), palette::method(lane.method));
        }
    }
}

impl Demo for Farlight {
    type Game = Lab;
    type Control = Control;

    const LAB: bool = true;
    const BINDINGS: &'static [Binding<Control>] = controls::BINDINGS;
    const KEY_NAMES: &'static [(&'static str, &'static str)] = controls::KEY_NAMES;
    const HINTS: Hints = controls::HINTS;
    const LAYERS: &'static [Layer] = xray::LAYERS;
    const EXCERPTS: &'static [Excerpt] = inspector::EXCERPTS;

    fn input(&mut self, input: Input<Control>, lab: &Lab, commands: &mut Vec<Command>) {
        if let Input::Press(Control::Nudge(_) | Control::Paint | Control::Carry(_)) = input {
            // The keyboard goes on from wherever the mouse is.
            (self.controls.lane, self.controls.cursor) = self.subject(lab);
            self.hovered = None;
        }
        commands.extend(self.controls.input(input, &self.layout, lab));
    }

    fn hover(&mut self, at: Option<Vec2>) -> bool {
        let hovered = at.map(|at| {
            let lane = self.layout.lane_at(at);
            (lane, self.layout.cell_at(lane, at))
        });
        std::mem::replace(&mut self.hovered, hovered) != hovered
    }

    fn steer(&mut self, lab: &Lab, commands: &mut Vec<Command>) {
        commands.extend(self.controls.steer(lab));
    }

    fn remember(&mut self, _lab: &Lab) {}

    fn reset(&mut self, lab: &Lab) {
        self.controls.reset(lab);
        self.files.follow(&lab.board.map);
    }

    fn react(&mut self, event: &Event, lab: &Lab, effects: &mut Effects) {
        reactions::react(*event, lab, &self.layout, effects);
    }

    fn uses(&self, lab: &Lab, name: &str) -> bool {
        !(lab.is_race && name == SEARCH.name)
    }

    fn bounds(&mut self, lab: &Lab, aspect: f32) -> Rect {
        let (layout, map) = (Layout::new(lab, aspect), Rc::downgrade(&lab.board.map));
        self.revision += u32::from(layout != self.layout || !map.ptr_eq(&self.shown));
        (self.layout, self.shown) = (layout, map);
        layout.bounds()
    }

    fn scenery_key(&self, _frame: &Frame<Lab>) -> u32 {
        self.revision
    }

    fn scenery(&self, frame: &Frame<Lab>, view: Rect, painter: &mut Painter) {
        island::sea(view, painter);
        for lane in 0..frame.game.lanes.len() {
            painter.place(self.layout.placement(lane), |painter| {
                island::island(&frame.game.board.map, &self.layout, painter);
            });
        }
    }

    fn draw(&self, frame: &Frame<Lab>, painter: &mut Painter) {
        for lane in 0..frame.game.lanes.len() {
            painter
                .place(self.layout.placement(lane), |painter| self.draw_lane(lane, frame, painter));
        }
    }

    fn hud(&self, frame: &Frame<Lab>) -> Node {
        let (lane, cell) = self.subject(frame.game);
        panel::hud(&frame.game.lanes[lane], cell, self.files.survey(), frame)
    }

    fn tools(&self, frame: &Frame<Lab>) -> Option<Node> {
        Some(panel::tools(self.controls.brush, &self.files, frame))
    }

    fn open_file(&mut self, name: &str, text: &str) -> Result<Option<String>, String> {
        self.files.open(name, text)
    }

    fn work(&mut self) -> bool {
        self.files.work()
    }

    /// Any press selects its cell, but only one that would do nothing else is used up by that.
    fn pick(&mut self, lab: &Lab, at: Vec2) -> bool {
        self.controls.point(at, &self.layout, lab).is_none()
            && self.controls.brush == Brush::Inspect
    }

    fn press(&mut self, button: u32, _lab: &Lab, commands: &mut Vec<Command>) {
        match Button::from_id(button) {
            Some(Button::Take(brush)) => self.controls.brush = brush,
            Some(Button::Give(command)) => commands.push(command),
            Some(Button::Inspect(lane)) => self.controls.lane = lane,
            None => {}
        }
    }

    fn inspect(&self, frame: &Frame<Lab>) -> Node {
        let (lane, cell) = self.subject(frame.game);
        inspector::inspect(lane, cell, frame)
    }
}
