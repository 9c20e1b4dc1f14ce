//! One pixel of the interior shader, worked out again on the CPU for the X-ray.

use glam::{Vec3, vec3};

use super::rooms::{Building, Room};
use super::town::Town;

/// A ray's way into a room.
pub struct Peek {
    pub building: Building,
    /// How many rooms the building has along each axis, and which this is.
    pub rooms: Vec3,
    pub cell: Vec3,
    pub room: Room,
    /// Where the ray meets the outside wall, and where it meets the room's far side.
    pub entry: Vec3,
    pub exit: Vec3,
    /// The metres to the planes ahead of it, on each of the building's axes.
    pub planes: Vec3,
}

impl Peek {
    /// Follows a ray to the first building that it meets, whose rooms are `scale` times the usual.
    pub fn new(town: &Town, eye: Vec3, ray: Vec3, scale: f32) -> Option<Self> {
        let ray = ray.normalize();
        let hits = town.buildings.iter().filter_map(|each| Some((each.hit(eye, ray)?, *each)));
        let (distance, building) = hits.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let (entry, rooms) = (eye + ray * distance, building.rooms(scale));
        let inside = building.inward(entry) * rooms;
        let cell = inside.floor().clamp(Vec3::ZERO, rooms - 1.0);
        let sight = building.inward(entry + ray) * rooms - inside;
        let planes = ((sight.signum().max(Vec3::ZERO) - (inside - cell)) / sight).abs();
        let (room, exit) = (building.room(cell, scale), entry + ray * planes.min_element());
        Some(Self { building, rooms, cell, room, entry, exit, planes })
    }

    /// The way that the wall faces where the ray meets it.
    pub fn normal(&self) -> Vec3 {
        let off = self.building.inward(self.entry) - 0.5;
        let axis = Vec3::AXES[off.abs().max_position()] * off.signum();
        (self.building.outward(axis) - self.building.outward(Vec3::ZERO)).normalize()
    }

    /// Where a point of the room is in the world.
    pub fn place(&self, point: Vec3) -> Vec3 {
        let [across, back] = self.room.axes;
        let flat = across * (point.x - 0.5) + back * (point.y - 0.5) + 0.5;
        self.building.outward((self.cell + vec3(flat.x, flat.y, point.z)) / self.rooms)
    }
}
