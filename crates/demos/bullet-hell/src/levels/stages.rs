//! The timetable of each stage.

use super::designs::Class::{self, *};
use super::waves::*;

/// One stage.
#[derive(Debug)]
pub struct Stage {
    /// Its name.
    pub name: &'static str,
    /// Who comes, and when.
    pub waves: &'static [Wave],
    /// Who ends it.
    pub flagship: Class,
    /// When that arrives, in seconds.
    pub flagship_at: f32,
    /// Multiplies the rest between salvos.
    pub rest: f32,
}

/// The campaign.
pub const STAGES: [Stage; 3] = [
    Stage {
        name: "The outer ring",
        waves: OUTER_RING,
        flagship: Warden,
        flagship_at: 66.0,
        rest: 1.0,
    },
    Stage {
        name: "The shepherd’s gap",
        waves: GAP,
        flagship: Orrery,
        flagship_at: 72.0,
        rest: 0.85,
    },
    Stage {
        name: "The burning limb",
        waves: LIMB,
        flagship: Regent,
        flagship_at: 76.0,
        rest: 0.75,
    },
];

/// Brings in one idea at a time: the gun and the lock-on, both on harmless drones, and then
/// squadrons, pursuers and evaders.
const OUTER_RING: &[Wave] = &[
    wave(1.5, Drone, HOOK).stream(6).both(),
    wave(5.5, Drone, SLALOM).stream(10).deep(),
    wave(14.0, Lancer, SLASH).wedge(2),
    wave(15.0, Hauler, CONVOY).stream(3).right().deep(),
    wave(17.0, Midge, LOOP).stream(7),
    wave(19.0, Barge, SIEGE),
    wave(21.0, Lancer, OVERTAKE).wedge(4).deep(),
    wave(23.0, Midge, SLASH).stream(5).both(),
    wave(27.0, Wasp, STOOP).abreast(5, 9.0),
    wave(29.0, Hauler, CONVOY).stream(2).both().deep(),
    wave(32.0, Lancer, HOOK).wedge(4).right(),
    wave(36.0, Skate, HARRY).both(),
    wave(38.0, Midge, LOOP).stream(8).right().deep(),
    wave(42.0, Wasp, HUNT).stream(4),
    wave(44.0, Wasp, AMBUSH).abreast(5, 8.0).deep(),
    wave(47.0, Midge, LOOP).stream(6).both(),
    wave(51.0, Barge, FLANK).both(),
    wave(53.0, Midge, SLALOM).wedge(6).deep(),
    wave(57.0, Midge, HOOK).stream(6).right(),
];

/// Both planes at once.
const GAP: &[Wave] = &[
    wave(1.5, Lancer, HOOK).wedge(4),
    wave(2.0, Barge, FLANK).right(),
    wave(3.0, Hauler, CONVOY).stream(2).both().deep(),
    wave(6.0, Midge, LOOP).stream(8).both(),
    wave(8.0, Barge, SIEGE),
    wave(10.0, Skate, HARRY).both().deep(),
    wave(12.0, Wasp, STOOP).abreast(6, 7.2),
    wave(15.0, Barge, FLANK),
    wave(17.0, Lancer, OVERTAKE).wedge(4).right().deep(),
    wave(20.0, Barge, FLANK).right(),
    wave(22.0, Hauler, SLASH).stream(4).deep(),
    wave(23.0, Midge, SLALOM).stream(10),
    wave(27.0, Barge, SIEGE),
    wave(27.0, Wasp, AMBUSH).abreast(6, 6.4).deep(),
    wave(30.0, Lancer, SLASH).wedge(2).both(),
    wave(33.0, Hauler, CONVOY).stream(3).both().deep(),
    wave(36.0, Wasp, HUNT).stream(6),
    wave(38.0, Barge, FLANK),
    wave(40.0, Skate, HARRY).abreast(3, 11.0),
    wave(43.0, Midge, OVERTAKE).stream(8).both().deep(),
    wave(45.0, Barge, SIEGE),
    wave(48.0, Lancer, LOOP).wedge(6),
    wave(52.0, Barge, SIEGE).deep(),
    wave(53.0, Midge, HOOK).stream(8).both(),
    wave(57.0, Barge, FLANK).both(),
    wave(61.0, Wasp, STOOP).abreast(5, 9.0),
    wave(63.0, Midge, SLALOM).wedge(6).deep(),
];

/// Everything together.
const LIMB: &[Wave] = &[
    wave(1.5, Midge, SLASH).stream(8).both(),
    wave(3.0, Lancer, OVERTAKE).wedge(4).both().deep(),
    wave(7.0, Barge, FLANK).both(),
    wave(10.0, Wasp, HUNT).stream(5),
    wave(13.0, Hauler, CONVOY).stream(4).both().deep(),
    wave(17.0, Lancer, HOOK).wedge(6),
    wave(21.0, Skate, HARRY).abreast(3, 11.0),
    wave(23.0, Wasp, AMBUSH).abreast(7, 5.4).deep(),
    wave(27.0, Midge, LOOP).stream(10).both(),
    wave(31.0, Barge, SIEGE),
    wave(32.0, Skate, HARRY).both().deep(),
    wave(35.0, Wasp, STOOP).abreast(7, 6.0),
    wave(39.0, Lancer, SLALOM).wedge(4).right(),
    wave(41.0, Hauler, SLASH).stream(4).deep(),
    wave(44.0, Lancer, SLASH).wedge(4).both(),
    wave(48.0, Barge, FLANK).both().deep(),
    wave(50.0, Midge, HOOK).stream(10).both(),
    wave(55.0, Wasp, HUNT).stream(8),
    wave(59.0, Barge, FLANK).abreast(3, 14.0),
    wave(62.0, Midge, OVERTAKE).stream(8).both().deep(),
    wave(67.0, Wasp, STOOP).abreast(6, 7.2),
];
