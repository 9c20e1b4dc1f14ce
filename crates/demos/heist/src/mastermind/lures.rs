//! Where and when it might be worth setting off a distraction.

use glam::IVec2;

use crate::rules::catalogue::Decoy;
use crate::rules::desk::Desk;
use crate::rules::fixture::Kind;
use crate::rules::plan::Cue;
use crate::rules::site::{Site, Tile};
use crate::rules::tuning::{BEATS_PER_SECOND, Senses};

/// The seconds at which each place is tried.
const TIMES: [u32; 3] = [12, 24, 36];

/// The cues to try, last first. The first to be tried is silence.
///
/// A guard who walks can be waited out, so only a sentry is lured: to the place within earshot
/// that is furthest from the loot.
pub fn options(known: &Site, desk: &Desk, senses: Senses) -> Vec<[Option<Cue>; 2]> {
    let loot = known.fixtures.iter().find(|fixture| matches!(fixture.kind, Kind::Loot(_)));
    let loot = loot.map_or(known.van, |fixture| fixture.cell);
    let mut options = vec![[None; 2]];
    for decoy in Decoy::ALL.into_iter().filter(|&decoy| desk.decoys[decoy as usize]) {
        for sentry in known.patrols.iter().filter(|patrol| patrol.is_post()) {
            let earshot = known.earshot(sentry.poses[0].cell(), decoy.loudness(), senses);
            let audible = |&cell: &IVec2| known.tile(cell) == Tile::Floor && earshot.reaches(cell);
            let places = known.floor.cells().filter(audible);
            let Some(cell) = places.max_by_key(|cell| cell.distance_squared(loot)) else {
                continue;
            };
            for seconds in TIMES {
                let mut cues = [None; 2];
                cues[decoy as usize] = Some(Cue { cell, beat: seconds * BEATS_PER_SECOND });
                options.push(cues);
            }
        }
    }
    options.reverse();
    options
}
