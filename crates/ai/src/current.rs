//! A vector field in three dimensions, stored at the corners of a grid.

use glam::{UVec3, Vec3};

/// A velocity for every point of a box. Outside the box it is that of the nearest point inside.
///
/// ```
/// use ai::current::Current;
/// use glam::{UVec3, Vec3, vec3};
///
/// let whirl = Current::new([Vec3::splat(-2.0), Vec3::splat(2.0)], UVec3::splat(3), |at| {
///     vec3(-at.y, at.x, 0.0)
/// });
/// assert!(whirl.at(vec3(0.3, 1.1, 0.7)).abs_diff_eq(vec3(-1.1, 0.3, 0.0), 1e-6));
/// assert_eq!(whirl.at(vec3(50.0, 0.0, 0.0)), vec3(0.0, 2.0, 0.0));
///
/// // Ten laps later, what it carries is still on its circle.
/// let drifted = (0..1257).fold(Vec3::X, |at, _| whirl.carry(at, 0.05));
/// assert!((drifted.length() - 1.0).abs() < 0.01);
/// ```
#[derive(Clone, Debug)]
pub struct Current {
    least: Vec3,
    spacing: Vec3,
    corners: UVec3,
    velocities: Vec<Vec3>,
}

impl Current {
    /// Samples `velocity` at so many `corners` along each side of a box, and at least two.
    pub fn new([least, most]: [Vec3; 2], corners: UVec3, velocity: impl Fn(Vec3) -> Vec3) -> Self {
        let corners = corners.max(UVec3::splat(2));
        let spacing = (most - least) / (corners - 1).as_vec3();
        let mut current = Self { least, spacing, corners, velocities: Vec::new() };
        let indices = 0..corners.element_product();
        current.velocities = indices.map(|index| velocity(current.corner(index))).collect();
        current
    }

    /// Each corner of the grid, with its velocity.
    pub fn samples(&self) -> impl Iterator<Item = (Vec3, Vec3)> {
        (0..).zip(&self.velocities).map(|(index, &velocity)| (self.corner(index), velocity))
    }

    /// The velocity at a point, blended from the eight corners round it.
    pub fn at(&self, point: Vec3) -> Vec3 {
        let last = self.corners - 1;
        let within = ((point - self.least) / self.spacing).clamp(Vec3::ZERO, last.as_vec3());
        let cell = within.as_uvec3().min(last - 1);
        let share = within - cell.as_vec3();
        let along_x = |y: u32, z: u32| {
            let index = (cell.x + self.corners.x * (y + self.corners.y * z)) as usize;
            self.velocities[index].lerp(self.velocities[index + 1], share.x)
        };
        let along_y = |z: u32| along_x(cell.y, z).lerp(along_x(cell.y + 1, z), share.y);
        along_y(cell.z).lerp(along_y(cell.z + 1), share.z)
    }

    /// Where a point has drifted to after a short time. It takes the velocity from halfway there,
    /// because that from the start would fling everything out of a whirl.
    pub fn carry(&self, point: Vec3, seconds: f32) -> Vec3 {
        point + self.at(point + self.at(point) * (seconds / 2.0)) * seconds
    }

    fn corner(&self, index: u32) -> Vec3 {
        let UVec3 { x, y, .. } = self.corners;
        self.least + UVec3::new(index % x, index / x % y, index / (x * y)).as_vec3() * self.spacing
    }
}
