//! Sight, hearing, and how sure they make an agent.
//!
//! A point is measured in cells, and the middle of a cell has whole coordinates.
//!
//! ```
//! use ai::grid::{BLOCKED, Grid};
//! use ai::perception::{Cone, Earshot};
//! use glam::{Vec2, ivec2};
//!
//! let mut room = Grid::new(ivec2(6, 2));
//! room.set(ivec2(2, 0), BLOCKED);
//!
//! let cone = Cone::new(Vec2::ZERO, Vec2::X, 90.0, 8.0);
//! assert!(cone.sees(&room, ivec2(1, 0)).is_some());
//! assert!(cone.sees(&room, ivec2(3, 0)).is_none(), "it is behind the pillar");
//! assert!(Earshot::new(&room, ivec2(3, 0), 5).reaches(ivec2(0, 0)), "sound goes round");
//! ```

mod hearing;
mod sight;
mod suspicion;

pub use self::hearing::Earshot;
pub use self::sight::{Cone, ray};
pub use self::suspicion::Suspicion;
