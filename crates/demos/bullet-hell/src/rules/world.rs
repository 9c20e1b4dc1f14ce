//! A `hecs` world that can be cloned and hashed, as rewind needs.
//!
//! A copy must not only hold the same entities: it must visit them in the same order and hand out
//! the same handles next, or the two games drift apart. `hecs` visits archetypes in the order that
//! it first met them, so every world meets all four before anything is spawned.

use std::ops::{Deref, DerefMut};

use hecs::{Component, Entity};
use serde::{Serialize, Serializer};

use super::components::{Attitude, Battery, Bolt, Craft, Hull, Laser, Motion, Shard};
use super::plan::Pilot;

/// The components of an enemy.
pub type Enemy = (Motion, Attitude, Hull, Pilot, Battery);

/// About what `hecs` allocates for the tables of an empty world.
const TABLE_BYTES: usize = 16 << 10;

/// Every entity. Each is an [`Enemy`], or a `Motion` with a `Bolt`, a `Laser` or a `Shard`.
pub struct World(hecs::World);

impl World {
    /// A copy of each enemy.
    pub fn crafts(&self) -> Vec<Craft> {
        let mut query = self.query::<(Entity, &Motion, &Attitude, &Hull, &Pilot, &Battery)>();
        let craft = |(id, &motion, &attitude, &hull, &pilot, &battery)| Craft {
            id,
            motion,
            attitude,
            hull,
            pilot,
            battery,
        };
        query.iter().map(craft).collect()
    }

    /// A copy of one enemy, unless it is gone.
    pub fn craft(&self, id: Entity) -> Option<Craft> {
        self.crafts().into_iter().find(|craft| craft.id == id)
    }

    /// A copy of each bolt, laser or shard.
    pub fn all<T: Component + Copy>(&self) -> Vec<(Entity, Motion, T)> {
        let mut query = self.query::<(Entity, &Motion, &T)>();
        query.iter().map(|(id, &motion, &own)| (id, motion, own)).collect()
    }

    /// Damages an enemy, if it is still there.
    pub fn hurt(&mut self, id: Entity, damage: i32, bonus: u32) {
        if let Ok(hull) = self.query_one_mut::<&mut Hull>(id) {
            hull.hurt(damage, bonus);
        }
    }

    /// Removes entities. Any that are already gone are passed over.
    pub fn remove_all(&mut self, ids: &[Entity]) {
        for &id in ids {
            self.despawn(id).ok();
        }
    }

    /// About how many bytes a clone allocates.
    pub fn heap_bytes(&self) -> usize {
        TABLE_BYTES + 2 * self.len() as usize * size_of::<Craft>()
    }

    fn copy_to<T: Component + Copy>(&self, copy: &mut Self) {
        for (id, motion, own) in self.all::<T>() {
            copy.spawn_at(id, (motion, own));
        }
    }
}

impl Default for World {
    fn default() -> Self {
        let mut world = hecs::World::new();
        world.reserve::<Enemy>(0);
        world.reserve::<(Motion, Bolt)>(0);
        world.reserve::<(Motion, Laser)>(0);
        world.reserve::<(Motion, Shard)>(0);
        Self(world)
    }
}

impl Clone for World {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        for Craft { id, motion, attitude, hull, pilot, battery } in self.crafts() {
            copy.spawn_at(id, (motion, attitude, hull, pilot, battery));
        }
        self.copy_to::<Bolt>(&mut copy);
        self.copy_to::<Laser>(&mut copy);
        self.copy_to::<Shard>(&mut copy);
        copy.set_freelist(&self.freelist().collect::<Vec<_>>());
        copy
    }
}

impl Serialize for World {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let free: Vec<_> = self.freelist().collect();
        let small = (self.all::<Bolt>(), self.all::<Laser>(), self.all::<Shard>());
        (self.crafts(), small, free).serialize(serializer)
    }
}

impl Deref for World {
    type Target = hecs::World;

    fn deref(&self) -> &hecs::World {
        &self.0
    }
}

impl DerefMut for World {
    fn deref_mut(&mut self) -> &mut hecs::World {
        &mut self.0
    }
}
