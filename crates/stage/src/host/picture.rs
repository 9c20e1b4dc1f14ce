//! Frames the world and paints it.

use glam::Vec2;
use playback::TICKS_PER_SECOND;

use super::Host;
use crate::camera::{Camera, Rect, Viewport};
use crate::film::{Canvas, Film};
use crate::paint::Painter;
use crate::space::{Mesh, Space};
use crate::{Demo, Frame};

/// The characters of a driver's log that fit in a notice.
const LONGEST_LOG: usize = 160;

/// One frame for the renderer.
pub struct Picture<'a> {
    /// The camera at rest.
    pub camera: Camera,
    /// How far shake has thrown it, in CSS pixels.
    pub jolt: Vec2,
    /// What moves, back to front.
    pub painter: &'a Painter,
    /// In 3D, what lies under that.
    pub space: &'a Space,
    /// Or what a demo's own shaders put there.
    pub film: &'a Film,
}

impl<D: Demo> Host<D> {
    /// Fits the camera to the canvas, and returns what the scenery now depends on.
    pub fn fit(&mut self, viewport: Viewport) -> (Camera, u32) {
        let size = viewport.size.max(Vec2::ONE);
        let world = self.demo.bounds(self.run.game(), size.x / size.y);
        let whole = Camera::fit(world, Rect { min: Vec2::ZERO, max: size });
        self.gutter = whole.to_screen(world.min).x;
        let own = self.demo.camera(self.run.game(), viewport);
        self.camera = own.unwrap_or_else(|| Camera::fit(world, viewport.clear));
        self.viewport = viewport;
        (self.camera, self.demo.scenery_key(&self.frame()))
    }

    /// Paints what stands still.
    pub fn scenery(&self) -> Painter {
        let mut painter = Painter::default();
        self.demo.scenery(&self.frame(), self.camera.view(self.viewport.size), &mut painter);
        painter
    }

    /// What a demo in 3D is made of.
    pub fn meshes(&self) -> Vec<Mesh> {
        self.demo.meshes(&self.frame())
    }

    /// Says what the next film will be shown on.
    pub fn set_canvas(&mut self, canvas: Canvas) {
        self.film.canvas = canvas;
    }

    /// The share of full resolution that the demo asks for, while it is choosing for itself.
    pub fn own_scale(&self) -> Option<f32> {
        self.demo.own_scale()
    }

    /// Paints what moves.
    pub fn picture(&mut self) -> Picture<'_> {
        if D::SOLID {
            let mut space = std::mem::take(&mut self.space);
            space.clear();
            self.demo.model(&self.frame(), &mut space);
            self.space = space;
        }
        if D::SHADED {
            let mut film = std::mem::take(&mut self.film);
            film.clear();
            self.demo.shoot(&self.frame(), &mut film);
            self.film = film;
        }
        let mut painter = std::mem::take(&mut self.painter);
        painter.clear();
        self.demo.draw(&self.frame(), &mut painter);
        self.effects.draw(&mut painter, self.calm);
        self.painter = painter;
        let steady = self.calm || self.pause.is_some();
        let jolt = if steady { Vec2::ZERO } else { self.effects.jolt() * self.camera.scale };
        Picture {
            camera: self.camera,
            jolt,
            painter: &self.painter,
            space: &self.space,
            film: &self.film,
        }
    }

    /// Tells the visitor that a shader did not compile, with the start of the driver's `log`.
    pub fn shader_failed(&mut self, log: &str) {
        let log: String = log.chars().take(LONGEST_LOG).collect();
        self.warn(format!(
            "This device could not compile a shader, so the picture has stopped. {log}"
        ));
    }

    pub(super) fn frame(&self) -> Frame<'_, D::Game> {
        let running = self.pause.is_none() && self.can_tick() && !self.is_held();
        let blend = if running { self.clock.blend() } else { 1.0 };
        Frame {
            game: self.run.game(),
            params: self.run.params(),
            blend,
            seconds: (self.run.tick() as f32 + blend) / TICKS_PER_SECOND as f32,
            xray: self.xray,
            calm: self.calm,
            autopilot: self.autopilot,
            device: self.device,
            cpu_ms: self.cpu_ms,
            records: self.saves.records(self.run.setup().scene.name),
            hidden_layers: &self.hidden_layers,
        }
    }
}
