//! One question for the space-time search: can this member do that, and still get home?

use ai::spacetime::Stop;
use glam::IVec2;

use super::forecast::Forecast;
use super::scheme::{Errand, Scheme};
use crate::rules::fixture::{Fixture, Kind, Lock};
use crate::rules::site::Site;
use crate::rules::tuning::Senses;

/// A member, by their place in a scheme's hands, and the fixtures that they are to work on in turn.
#[derive(Clone)]
pub struct Attempt {
    pub hand: usize,
    pub errands: Vec<Errand>,
}

impl Attempt {
    /// Every door, camera and switch that anyone has the tools for.
    pub fn preparations(known: &Site, scheme: &Scheme) -> Vec<Self> {
        let mut attempts = Vec::new();
        for (index, fixture) in known.fixtures.iter().enumerate() {
            let opens_a_way =
                matches!(fixture.kind, Kind::Door(_) | Kind::Camera(_) | Kind::Switch);
            if opens_a_way && scheme.finished(index).is_none() {
                for (hand, who) in scheme.hands.iter().enumerate() {
                    let work = fixture.kind.work(who.member, &who.pack).ok();
                    attempts.extend(work.map(|work| Self { hand, errands: vec![(index, work)] }));
                }
            }
        }
        attempts
    }

    /// As much of the loot that is left as one member can carry, the most valuable first.
    pub fn haul(known: &Site, scheme: &Scheme, hand: usize) -> Self {
        let (member, mut pack) = (scheme.hands[hand].member, scheme.hands[hand].pack.clone());
        let mut errands: Vec<Errand> = Vec::new();
        loop {
            let free =
                |index| scheme.finished(index).is_none() && errands.iter().all(|e| e.0 != index);
            let prize = |(index, fixture): (usize, &Fixture)| match fixture.kind {
                Kind::Loot(item) if free(index) => {
                    Some((item.worth(), index, fixture.kind.work(member, &pack).ok()?))
                }
                _ => None,
            };
            let best = known.fixtures.iter().enumerate().filter_map(prize).max_by_key(|p| p.0);
            let Some((_, index, work)) = best else { return Self { hand, errands } };
            known.fixtures[index].kind.settle(work, &mut pack);
            errands.push((index, work));
        }
    }

    /// Its errands and then the van, so that no errand is taken on that would strand anyone.
    pub fn stops(
        &self,
        known: &Site,
        scheme: &Scheme,
        forecast: &Forecast,
        senses: Senses,
    ) -> Vec<Stop> {
        let stop = |&(index, work): &Errand| {
            let Fixture { cell, kind } = known.fixtures[index];
            let mut stop = Stop::at(cell, work.beats);
            if let Kind::Door(_) = kind {
                stop.cells =
                    IVec2::AXES.iter().flat_map(|axis| [cell + axis, cell - axis]).collect();
            }
            if work.loudness > 0 {
                stop.barred = forecast.audible(known, cell, work.loudness, senses);
            } else if kind == Kind::Switch {
                // A blackout is short, so it must not start before the others are ready for it.
                stop.barred = vec![true; scheme.length() as usize];
            }
            stop
        };
        self.errands.iter().map(stop).chain([Stop::at(known.van, 0)]).collect()
    }
}

/// Whether a scheme has opened the vault.
pub fn is_vault_open(known: &Site, scheme: &Scheme) -> bool {
    let is_vault =
        |index: usize| matches!(known.fixtures[index].kind, Kind::Door(Lock::Dial | Lock::Steel));
    scheme.errands.iter().any(|&(index, _)| is_vault(index))
}
