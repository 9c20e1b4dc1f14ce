//! What the guards, the cameras and the beams notice in one beat.

use glam::IVec2;

use super::fixture::Kind;
use super::guard::evidence;
use super::night::{End, Job, Night, Watcher};
use super::site::Site;
use super::thief::Thief;
use super::tuning::FADE;

impl Night {
    /// Each guard walks, looks and listens. Returns the end, if one of them is now sure.
    pub(super) fn watch_guards(&mut self, job: &Job) -> Option<End> {
        let Job { site, senses, .. } = *job;
        let earshot = |&(cell, loudness)| (cell, site.earshot(cell, loudness, senses));
        let earshots: Vec<_> = self.noises.iter().map(earshot).collect();
        let mut alarm = None;
        for ((number, guard), patrol) in (0..).zip(&mut self.guards).zip(&site.patrols) {
            guard.walk(patrol);
            let heard = earshots.iter().find(|(_, earshot)| earshot.reaches(guard.pose.cell()));
            let sees = |cell| guard.sees(site, senses, cell);
            let seen = spot(&mut self.crew, site, Watcher::Guard(number), &sees);
            let glimpse = seen.filter(|_| !job.on_paper).map(|seen| (seen.cell, seen.nearness));
            guard.think(site, patrol, glimpse, heard.map(|&(cell, _)| cell));
            alarm = alarm.or(seen.filter(|_| guard.suspicion.is_certain()).map(|seen| seen.caught));
        }
        alarm
    }

    /// A beam raises the alarm at once, and the cameras when they have seen enough.
    pub(super) fn watch_devices(&mut self, job: &Job) -> Option<End> {
        let (site, mut filmed, mut tripped) = (job.site, None, None);
        for (number, &fixture) in (0..).zip(&site.fixtures) {
            let watcher = Watcher::Device(number);
            if fixture.kind == Kind::Beam && self.beat >= self.changes.dark_until {
                let crosses = |cell| (cell == fixture.cell).then_some(1.0);
                tripped = tripped.or(spot(&mut self.crew, site, watcher, &crosses));
            } else if let Some(cone) = site.camera(fixture, self.beat as f32)
                && !self.changes.is_done(number.into())
            {
                let sees = |cell| cone.sees(&site.sight, cell);
                filmed = filmed.or(spot(&mut self.crew, site, watcher, &sees));
            }
        }
        self.monitor.update(filmed.map_or(0, |seen| evidence(seen.nearness)), FADE);
        tripped.or(filmed.filter(|_| self.monitor.is_certain())).map(|seen| seen.caught)
    }
}

/// The nearest thief that a watcher has in view.
#[derive(Clone, Copy)]
struct Glimpse {
    cell: IVec2,
    nearness: f32,
    /// How the night ends if the watcher is sure.
    caught: End,
}

/// Marks everyone whom a watcher `sees`, and returns the nearest.
fn spot(
    crew: &mut [Thief],
    site: &Site,
    watcher: Watcher,
    sees: &dyn Fn(IVec2) -> Option<f32>,
) -> Option<Glimpse> {
    let mut nearest: Option<Glimpse> = None;
    for thief in crew.iter_mut().filter(|thief| !site.shelters(thief.cell)) {
        let Some(nearness) = sees(thief.cell) else { continue };
        thief.seen_by.get_or_insert(watcher);
        if nearest.is_none_or(|other| other.nearness < nearness) {
            let caught = End::Caught(watcher, thief.member);
            nearest = Some(Glimpse { cell: thief.cell, nearness, caught });
        }
    }
    nearest
}
