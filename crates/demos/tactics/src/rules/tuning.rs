//! Every number in the rules. Distances are in tiles, and chances in per cent.

use super::unit::{Kit, Trick};

/// Action points a turn. A move costs one for each stride, and an attack ends the turn.
pub const ACTIONS: u8 = 2;
/// Uses of a trick in one mission.
pub const CHARGES: u8 = 2;
/// How far anyone sees and shoots in a fight.
pub const SIGHT: i32 = 9;
/// How far a guard's torch reaches before the alarm.
pub const TORCH: i32 = 4;
/// Steps that a guard patrols in a turn.
pub const PATROL_STEPS: u8 = 3;

/// The aim lost to no cover, half cover and full cover.
pub const COVER: [i32; 3] = [0, 25, 45];
/// The aim lost to a target that is hunkered down behind cover.
pub const HUNKERED: i32 = 20;
/// The aim lost by a shot from overwatch.
pub const SNAP_SHOT: i32 = 15;
/// The extra damage to a target with no cover against the shot.
pub const FLANK_DAMAGE: u8 = 1;
/// No shot is less likely than the first of these, or likelier than the second.
pub const CHANCES: [i32; 2] = [5, 95];
/// What each difficulty adds to the House's aim.
pub const HOUSE_EDGE: [i8; 3] = [-20, 0, 12];

/// How far a dart, a bomb or a bandage goes.
pub const THROW: i32 = 5;
/// What a bomb takes from everyone that it catches.
pub const BOMB_DAMAGE: u8 = 3;
/// What a bandage gives back.
pub const PATCH_HEALTH: u8 = 4;

/// Rounds from the alarm to the first reinforcements.
pub const FIRST_WAVE: u32 = 1;
/// Rounds between the waves after that.
pub const WAVE_ROUNDS: u32 = 3;

/// Milliseconds of the game's clock in one tick, at each animation speed.
pub const PACES: [u32; 3] = [11, 17, 36];
/// How long one step takes on that clock.
pub const STEP_MS: u32 = 119;
/// The same for a guard on patrol.
pub const PATROL_MS: u32 = 272;
/// The same for an attack, or anything else worth watching.
pub const DEED_MS: u32 = 600;

const PISTOL: Kit = Kit {
    name: "Doorman",
    health: 4,
    stride: 4,
    aim: 75,
    damage: 2,
    range: 5,
    falloff: 6,
    punch: 2,
    silenced: false,
    trick: None,
};
const SHOTGUN: Kit = Kit { aim: 85, damage: 3, range: 2, falloff: 12, punch: 3, ..PISTOL };
const RIFLE: Kit = Kit { aim: 80, damage: 3, range: 9, punch: 1, ..PISTOL };

/// The numbers of each [`Role`](super::unit::Role), in its order.
pub static KITS: [Kit; 8] = [
    Kit {
        name: "Magpie",
        health: 6,
        stride: 5,
        aim: 85,
        silenced: true,
        trick: Some(Trick::Dart),
        ..PISTOL
    },
    Kit { name: "Anvil", health: 9, punch: 4, trick: Some(Trick::Bomb), ..SHOTGUN },
    Kit { name: "Countess", health: 6, trick: Some(Trick::Deadeye), ..RIFLE },
    Kit { name: "Doc", health: 7, aim: 85, trick: Some(Trick::Patch), ..PISTOL },
    PISTOL,
    Kit { name: "Bouncer", health: 6, aim: 80, ..SHOTGUN },
    Kit { name: "Marksman", health: 3, stride: 3, aim: 75, damage: 2, ..RIFLE },
    Kit { name: "Boss", health: 7, aim: 80, ..PISTOL },
];
