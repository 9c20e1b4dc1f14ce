//! Decides which bank and which moment are on show, and paints them in order.

use glam::{IVec2, Vec2, vec2};
use stage::Frame;
use stage::camera::Rect;
use stage::motion::wave;
use stage::paint::{Painter, Placement, Shape};

use super::board::Board;
use super::palette::{self, CHALK, CYAN, GOLD, LAMP, NIGHT};
use super::scene::Scene;
use super::sheet::{self, SHEET};
use super::{SmallHours, coach, routes, xray};
use crate::rules::banks::BANKS;
use crate::rules::catalogue::Intel;
use crate::rules::site::Tile;
use crate::rules::tuning::{BEAT_TICKS, Beat};
use crate::rules::{Heist, Phase};

/// Cells that the van covers in the first second of a getaway.
const GETAWAY_PACE: f32 = 9.0;

impl SmallHours {
    /// The real bank's board, if the X-ray is on and has been told to reveal it.
    pub(super) fn spoiled(&self, xray: bool) -> Option<&Board> {
        self.spoiler.as_ref().filter(|_| xray)
    }

    pub(super) fn board(&self, xray: bool) -> &Board {
        self.spoiled(xray).unwrap_or(&self.planner.board)
    }

    /// The night as it runs, or else the preview at the timeline's cursor.
    pub(super) fn scene<'a>(&'a self, game: &'a Heist, xray: bool, blend: f32) -> Scene<'a> {
        let (board, cursor) = (self.board(xray), self.planner.cursor);
        match game.run() {
            Some(run) => Scene {
                site: &game.site,
                desk: &game.desk,
                senses: game.senses,
                before: &run.before,
                night: &run.night,
                blend: (run.ticks as f32 - 1.0 + blend) / BEAT_TICKS as f32,
                secretive: self.spoiled(xray).is_none() && !game.desk.is_informed(),
            },
            None => Scene {
                site: &board.site,
                desk: &board.desk,
                senses: board.senses,
                before: board.rehearsal.at(cursor as Beat),
                night: board.rehearsal.at(cursor.ceil() as Beat),
                blend: if cursor.fract() == 0.0 { 1.0 } else { cursor.fract() },
                secretive: false,
            },
        }
    }

    pub(super) fn key(&self, frame: &Frame<Heist>) -> u32 {
        let desk = &self.planner.board.desk;
        let modes = [frame.xray, self.spoiled(frame.xray).is_some(), frame.game.run().is_some()];
        let flags = Intel::ALL.map(|card| desk.knows(card)).into_iter().chain(modes);
        flags.fold(desk.level.into(), |key, flag| key << 1 | u32::from(flag))
    }

    pub(super) fn paint_scenery(&self, frame: &Frame<Heist>, view: Rect, painter: &mut Painter) {
        sheet::desk(view, painter);
        sheet::paper(painter);
        // The lamp goes down for the job itself, and for the X-ray.
        if frame.xray || frame.game.run().is_some() {
            painter.add(Shape::rect(view.centre(), view.size() + 2.0, 0.0, NIGHT.faded(0.42)));
        } else {
            painter.add(Shape::glow(vec2(5.0, 2.0), 17.0, LAMP.light(0.1)));
        }
        sheet::building(&self.board(frame.xray).site, painter);
    }

    pub(super) fn paint(&self, frame: &Frame<Heist>, painter: &mut Painter) {
        let (game, planner, board) = (frame.game, &self.planner, self.board(frame.xray));
        let scene = self.scene(game, frame.xray, frame.blend);
        let at_desk = matches!(game.phase, Phase::Planning);
        if let Phase::Thinking(mind) = &game.phase {
            if let Some((member, sweep)) =
                mind.sweep().filter(|_| !frame.xray || frame.shows(&xray::SEARCH))
            {
                xray::wave(board, sweep, sweep.step(), palette::member(member), painter);
            }
        } else if frame.shows(&xray::SEARCH) {
            xray::wave(board, &board.reach().1, scene.night.beat, CYAN, painter);
        }
        // The van pulls away with everyone in it.
        let driven = if frame.calm { 0.0 } else { self.getaway * self.getaway * GETAWAY_PACE };
        let van = Placement::at(Vec2::X * driven);
        painter.place(van, |painter| sheet::van(scene.site.van.as_vec2(), painter));
        scene.draw_cones(painter);
        xray::under(board, &scene, self.subject, frame, painter);
        for (member, _) in board.desk.crew().filter(|_| !matches!(game.phase, Phase::Thinking(_))) {
            let chosen = (at_desk && member == planner.member).then_some(planner.step);
            routes::draw(board, member, chosen, scene.beat(), painter);
        }
        scene.draw_fixtures(painter);
        if at_desk {
            self.paint_pointers(frame, painter);
        }
        scene.draw_guards(painter);
        painter.place(van, |painter| scene.draw_crew(painter));
        if frame.xray {
            xray::over(&scene, self.subject, frame, painter);
        }
        captions(board, painter);
    }

    /// What the coach points at, and what the visitor does.
    fn paint_pointers(&self, frame: &Frame<Heist>, painter: &mut Painter) {
        let planner = &self.planner;
        if let Some(target) = coach::advise(planner, frame.game).target {
            let pulse = if frame.calm { 0.0 } else { wave(frame.seconds) };
            painter.add(
                Shape::circle(target.as_vec2(), 0.9 + 0.08 * pulse, GOLD.faded(0.8)).outline(0.05),
            );
        }
        match (planner.pointer.filter(|_| !frame.autopilot), planner.placing) {
            (Some(cell), Some(decoy)) => {
                let site = &planner.board.site;
                let earshot = site.earshot(cell, decoy.loudness(), frame.game.senses);
                for heard in site.floor.cells().filter(|&heard| earshot.reaches(heard)) {
                    painter.add(Shape::circle(heard.as_vec2(), 0.12, CHALK.faded(0.6)));
                }
                let guards = &planner.board.rehearsal.at(planner.cursor as Beat).guards;
                for guard in guards.iter().filter(|guard| earshot.reaches(guard.pose.cell())) {
                    painter.add(Shape::circle(guard.pose.point(), 0.8, CHALK).outline(0.08));
                }
                routes::reticle(cell, site.floor.is_open(cell), painter);
            }
            (Some(cell), None) => {
                routes::trial(&planner.board, planner.member, planner.insertion(), cell, painter)
            }
            _ => {}
        }
    }
}

/// The sheet's title, and a question mark on a vault that is not known.
fn captions(board: &Board, painter: &mut Painter) {
    let site = &board.site;
    let title = format!("Sheet {} of {}", board.desk.level + 1, BANKS.len());
    let x = if site.van.x < 11 { SHEET.max.x - 3.2 } else { SHEET.min.x + 3.2 };
    painter.label(vec2(x, SHEET.max.y - 0.8), 0.42, title, CHALK.mix(palette::PAPER, 0.35));
    let unknown = || site.floor.cells().filter(|&cell| site.tile(cell) == Tile::Unknown);
    if board.desk.knows(Intel::Floor) && unknown().next().is_some() {
        let middle = unknown().sum::<IVec2>().as_vec2() / unknown().count() as f32;
        painter.label(middle, 1.4, "?", CHALK);
    }
}
