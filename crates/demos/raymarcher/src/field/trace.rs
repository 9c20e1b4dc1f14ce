//! Follows one ray on the CPU, for clicks and for the X-ray. `trace.glsl` does it for every pixel.

use glam::Vec3;

use super::Probe;

/// A ray has arrived when the field is this share of the way that it has come.
const SHARPNESS: f32 = 0.001;
/// The share of the longest safe step that is risked.
const NERVE: f32 = 0.9;
const MOST_STEPS: usize = 300;

/// A half line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// Where it starts.
    pub from: Vec3,
    /// The unit vector that it runs along.
    pub way: Vec3,
}

/// One sample on a ray, which proves a ball of space empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sphere {
    /// How far along the ray its middle is.
    pub along: f32,
    /// The field there.
    pub radius: f32,
    /// Whether a long stride overshot to get here, and was taken back.
    pub wasted: bool,
}

impl Ray {
    /// The point this far along it.
    pub fn at(&self, along: f32) -> Vec3 {
        self.from + self.way * along
    }

    /// How far along it the first surface is, if that is within `far`.
    pub fn cast(&self, probe: &mut Probe, far: f32) -> Option<f32> {
        self.trace(probe, far, 1.0, &mut |_| {})
    }

    /// The same, showing each sphere to `watch`. A step may be up to `stride` times the field, which
    /// is safe as long as each sphere overlaps the one before.
    pub fn trace(
        &self,
        probe: &mut Probe,
        far: f32,
        stride: f32,
        watch: &mut dyn FnMut(Sphere),
    ) -> Option<f32> {
        let (mut along, mut safe, mut last) = (0.0, 0.0, None::<Sphere>);
        for _ in 0..MOST_STEPS {
            let radius = probe.distance(self.at(along));
            let sphere = Sphere { along, radius, wasted: along > safe && along - radius > safe };
            watch(sphere);
            if sphere.wasted {
                along = safe;
            } else if radius < SHARPNESS * (1.0 + along) {
                return Some(along);
            } else {
                // If the surface is flat, this is the step whose sphere would just touch this one.
                let slope = last
                    .replace(sphere)
                    .map_or(-1.0, |last| (radius - last.radius) / (along - last.along));
                let longest = 2.0 / (1.0 - slope).max(0.1);
                (safe, along) =
                    (along + radius, along + radius * (NERVE * longest).clamp(1.0, stride));
            }
            if safe > far {
                break;
            }
        }
        None
    }
}
