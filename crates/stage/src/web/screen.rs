//! The canvas: its size, its resolution and the renderer that draws on it.

use glam::{Vec2, vec2};
use web_sys::{Element, HtmlCanvasElement};

use super::page::{by_id, window};
use super::projector::Projector;
use super::renderer::{Renderer, Target};
use super::solids::Solids;
use crate::Demo;
use crate::camera::{Camera, Rect, Viewport};
use crate::film::Canvas;
use crate::host::Host;

/// No side of the canvas has more pixels than this, which every WebGL2 device can hold.
const LARGEST_SIDE: f32 = 4096.0;
/// The fewest canvas pixels to a CSS pixel that are still readable.
const COARSEST: f32 = 0.5;

/// How the canvas sits on the page.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub viewport: Viewport,
    /// Device pixels to a CSS pixel of the canvas, with zoom and transforms.
    density: f32,
}

impl Layout {
    /// The lowest share of full resolution worth drawing at.
    pub fn lowest_scale(self) -> f32 {
        COARSEST / self.density
    }

    fn target(self, scale: f32) -> Target {
        let css = self.viewport.size;
        Target { css, pixels: (css * self.density * scale).round().max(Vec2::ONE).as_uvec2() }
    }
}

pub struct Screen {
    pub canvas: HtmlCanvasElement,
    /// `None` while the context is lost.
    renderer: Option<Renderer>,
    /// In 3D, the meshes on the GPU. They are made at the first draw.
    solids: Option<Solids>,
    /// What a demo's own shaders need on the GPU. It is made at the first draw.
    projector: Option<Projector>,
    /// How many times the context has been lost.
    era: u32,
    /// What the cached scenery was drawn for.
    scenery: Option<(Camera, u32, Target)>,
}

impl Screen {
    pub fn new() -> Self {
        let mut screen = Self {
            canvas: by_id("glcanvas"),
            renderer: None,
            solids: None,
            projector: None,
            era: 0,
            scenery: None,
        };
        screen.restore();
        screen
    }

    pub fn is_lost(&self) -> bool {
        self.renderer.is_none()
    }

    pub fn lose(&mut self) {
        self.era += 1;
        (self.renderer, self.solids, self.projector, self.scenery) = (None, None, None, None);
    }

    pub fn restore(&mut self) {
        self.renderer = Some(Renderer::new().expect("the shaders compile"));
    }

    /// Turns a point of the window into CSS pixels from the canvas's corner, however it is scaled.
    pub fn locate(&self, client: Vec2) -> Vec2 {
        let shown = bounds(&self.canvas);
        (client - shown.min) / shown.size().max(Vec2::ONE) * self.size()
    }

    pub fn measure(&self) -> Layout {
        let (size, clear) = (self.size(), bounds(&by_id::<Element>("clear")));
        let clear = Rect { min: self.locate(clear.min), max: self.locate(clear.max) };
        let stretch = bounds(&self.canvas).size().x.round() / size.x;
        let density =
            (window().device_pixel_ratio() as f32 * stretch).min(LARGEST_SIDE / size.max_element());
        Layout { viewport: Viewport { size, clear }, density }
    }

    /// Draws the host's picture at a share of full resolution. The scenery is always cached at
    /// full resolution, so a change of scale does not repaint it.
    pub fn draw<D: Demo>(&mut self, host: &mut Host<D>, layout: Layout, scale: f32) {
        let Some(renderer) = &mut self.renderer else { return };
        let (camera, key) = host.fit(layout.viewport);
        let (full, target) = (layout.target(1.0), layout.target(scale));
        if [self.canvas.width(), self.canvas.height()] != target.pixels.to_array() {
            self.canvas.set_width(target.pixels.x);
            self.canvas.set_height(target.pixels.y);
        }
        if D::SHADED {
            host.set_canvas(Canvas { pixels: target.pixels, full: full.pixels, era: self.era });
            let (projector, picture) = (self.projector.get_or_insert_default(), host.picture());
            let loaded = projector.load(&mut *renderer.gpu, picture.film);
            projector.show(renderer, target);
            renderer.finish(&picture, target);
            if let Err(error) = loaded {
                host.shader_failed(&error.to_string());
            }
        } else if D::SOLID {
            let solids = self.solids.get_or_insert_with(|| Solids::new(renderer));
            solids.load(renderer, key, || host.meshes());
            solids.draw(renderer, &host.picture(), target);
        } else {
            if self.scenery.replace((camera, key, full)) != Some((camera, key, full)) {
                renderer.cache_scenery(&host.scenery(), camera, full);
            }
            renderer.draw(&host.picture(), target);
        }
    }

    fn size(&self) -> Vec2 {
        vec2(self.canvas.client_width() as f32, self.canvas.client_height() as f32).max(Vec2::ONE)
    }
}

fn bounds(element: &Element) -> Rect {
    let rect = element.get_bounding_client_rect();
    let (min, max) = ([rect.left(), rect.top()], [rect.right(), rect.bottom()]);
    Rect { min: min.map(|n| n as f32).into(), max: max.map(|n| n as f32).into() }
}
