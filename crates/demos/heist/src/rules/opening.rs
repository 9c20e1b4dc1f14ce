//! The first job teaches timing, so it is set on a night when walking straight in does not work.

use playback::Setup;

use super::Heist;
use super::desk::Desk;
use super::fixture::Kind;
use super::night::{End, Job, Night};
use super::plan::Step;
use super::site::Site;
use super::tuning::Senses;

/// Added to a seed whose night is too easy. It is above any seed that the host picks.
const REDRAW: u64 = 1 << 32;

/// The first bank, on the first night from `seed` that needs a wait or a detour.
pub fn site(mut seed: u64) -> Site {
    loop {
        let site = Site::new(Desk::new(0).bank(), seed);
        if !is_walkover(&site, false) && !is_walkover(&site, true) {
            return site;
        }
        seed = seed.wrapping_add(REDRAW);
    }
}

/// Whether the vault, each bag and the van, with no waits, get past guards with the usual senses.
fn is_walkover(site: &Site, last_bag_first: bool) -> bool {
    let mut desk = Desk::new(0);
    let lane = &mut desk.plan.lanes[0];
    for fixture in &site.fixtures {
        let step = Step { wait: 0, to: fixture.cell, act: true };
        match fixture.kind {
            Kind::Door(_) => lane.insert(0, step),
            Kind::Loot(_) => lane.push(step),
            _ => {}
        }
    }
    if last_bag_first {
        lane[1..].reverse();
    }
    lane.push(Step { wait: 0, to: site.van, act: false });
    let senses = Senses::from(&Setup::new::<Heist>(0).params);
    let job = Job { site, known: site, desk: &desk, senses, on_paper: false };
    let mut night = Night::new(&job);
    while night.end.is_none() {
        night.advance(&job);
    }
    matches!(night.end, Some((End::Away, _)))
}
