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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::rooms::KINDS;

    /// Looks at a point of the hotel's south-east corner room from some way off.
    fn look(town: &Town, offset: Vec3) -> Peek {
        let middle = vec3(23.5, -62.1, 18.3);
        Peek::new(town, middle + offset, -offset, 1.0).expect("the hotel is there")
    }

    #[test]
    fn a_corner_room_is_the_same_room_from_either_street() {
        let town = Town::new(1);
        let [south, east] = [Vec3::Y, Vec3::X].map(|way| look(&town, way * 6.0));
        assert_eq!((south.normal().round(), east.normal().round()), (Vec3::Y, Vec3::X));
        assert_eq!((south.cell, south.room.kind), (east.cell, east.room.kind));
        assert_eq!(south.place(vec3(0.1, 0.8, 0.3)), east.place(vec3(0.1, 0.8, 0.3)));
    }

    #[test]
    fn the_back_wall_is_a_room_deep_and_slides_as_the_eye_moves() {
        let town = Town::new(1);
        let [ahead, aside] = [0.0, 1.5].map(|x| look(&town, vec3(x, 6.0, 0.0)));
        assert!((ahead.entry.distance(ahead.exit) - 4.6).abs() < 1e-2);
        assert!(aside.entry.x > ahead.entry.x + 0.4 && aside.exit.x < ahead.exit.x - 0.4);
    }

    #[test]
    fn one_wall_has_every_kind_of_room_and_their_furniture_fits() {
        let hotel = look(&Town::new(1), Vec3::Y * 6.0).building;
        let cells = (0..48).map(|cell| vec3((cell % 6) as f32, 3.0, (cell / 6) as f32));
        let kinds: Vec<_> = cells.map(|cell| hotel.room(cell, 1.0).kind).collect();
        assert!((0..KINDS.len()).all(|kind| kinds.contains(&kind)));
        for (_, low, high) in KINDS.iter().flat_map(|kind| kind.1) {
            assert!(low.iter().zip(high).all(|(&low, high)| low < high && high < 100));
        }
    }
}
