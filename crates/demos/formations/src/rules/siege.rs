//! Laying out a level, and sending in its waves.

use glam::{IVec2, Vec2, ivec2};
use playback::{Outcome, Rng, TICKS_PER_SECOND, Tick};

use super::buildings::{Plot, Work};
use super::land::{Land, Nature};
use super::levels::{Host, Level};
use super::troops::{Side, Troop};
use super::{Event, Mission, War};

/// The side of every level's map.
const SIZE: i32 = 96;
/// A wave is announced this long before it comes.
pub const WARNING: Tick = 30 * TICKS_PER_SECOND;
/// A host forms up this far from the keep, with so many formations abreast and this far apart.
const MUSTERS_AT: f32 = 37.0;
const ABREAST: usize = 4;
const APART: Vec2 = Vec2::new(5.0, 8.0);
/// The kinds that a host's counts stand for.
pub const HORDE: [Troop; 3] = [Troop::Riders, Troop::HorseArchers, Troop::Swordsmen];

/// The sides of the map, clockwise, each with the way out to it.
pub const QUARTERS: [(&str, Vec2); 4] =
    [("north", Vec2::NEG_Y), ("east", Vec2::X), ("south", Vec2::Y), ("west", Vec2::NEG_X)];

fn cell([x, y]: [i8; 2]) -> IVec2 {
    ivec2(x.into(), y.into()) + SIZE / 2
}

impl Host {
    /// The tick on which it comes.
    pub fn tick(&self) -> Tick {
        self.at * TICKS_PER_SECOND
    }

    /// How many soldiers it has.
    pub fn soldiers(&self) -> u32 {
        let of = |(troop, count): (Troop, u8)| u32::from(troop.traits().count) * u32::from(count);
        HORDE.into_iter().zip(self.counts).map(of).sum()
    }
}

impl War {
    pub(super) fn besieged(mission: Mission, level: &Level, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let land = Land::new(IVec2::splat(SIZE), |here| {
            let ragged = rng.between(0.0, 1.6);
            let covers = |&&(nature, at, radius): &&(Nature, [i8; 2], u8)| {
                let edge = if nature == Nature::Water { 0.0 } else { ragged };
                cell(at).as_vec2().distance(here.as_vec2()) + edge < f32::from(radius)
            };
            level.patches.iter().find(covers).map_or(Nature::Grass, |patch| patch.0)
        });
        let mut war = Self::on(land, mission, seed);
        war.town.stock = level.stock;
        war.raise(Work::Keep, war.plot_for(Work::Keep, cell([0, 0]).as_vec2()));
        for &[from, to] in level.walls {
            for corner in (Plot { corner: cell(from), size: cell(to) - cell(from) + 1 }).cells() {
                if war.land.nature(corner) == Some(Nature::Grass) {
                    war.raise(Work::Wall, Plot { corner, size: IVec2::ONE });
                }
            }
        }
        for &(work, at) in level.buildings {
            war.raise(work, war.plot_for(work, cell(at).as_vec2() + 0.49));
        }
        for &(troop, at) in level.troops {
            let outwards = (cell(at) - cell([0, 0])).as_vec2().normalize_or(Vec2::Y);
            war.muster(Side::Keep, troop, troop.traits().count, cell(at).as_vec2(), outwards);
        }
        war
    }

    /// Which of the [`QUARTERS`] a host comes from.
    pub fn quarter(&self, host: &Host) -> usize {
        ((self.seed % 4) as usize + usize::from(host.quarter)) % 4
    }

    /// Where a host forms up.
    pub fn mustering_ground(&self, host: &Host) -> Vec2 {
        self.land.extent() / 2.0 + QUARTERS[self.quarter(host)].1 * MUSTERS_AT
    }

    /// The hosts of the wave that has been announced, if one has.
    pub fn announced(&self) -> &'static [Host] {
        Some(self.next_wave())
            .filter(|wave| wave.iter().all(|host| self.tick + WARNING >= host.tick()))
            .unwrap_or_default()
    }

    /// The hosts of the next wave, if there is one.
    pub fn next_wave(&self) -> &'static [Host] {
        self.waves().find(|wave| wave[0].tick() > self.tick).unwrap_or_default()
    }

    /// Every wave of the level.
    pub fn waves(&self) -> impl Iterator<Item = &'static [Host]> + use<> {
        self.mission.level().map_or(&[][..], |level| level.hosts).chunk_by(|a, b| a.at == b.at)
    }

    pub(super) fn send_waves(&mut self, level: &Level, events: &mut Vec<Event>) {
        if level.hosts.iter().any(|host| host.tick() == self.tick + WARNING) {
            events.push(Event::Warning);
        }
        for host in level.hosts {
            if host.tick() == self.tick {
                self.send(host);
                events.push(Event::Wave(self.mustering_ground(host)));
            }
        }
    }

    fn send(&mut self, host: &Host) {
        let (band, facing) = (self.quarter(host), -QUARTERS[self.quarter(host)].1);
        let front = self.mustering_ground(host) + facing.perp() * self.rng.between(-4.0, 4.0);
        let kinds = HORDE.into_iter().zip(host.counts);
        let troops: Vec<_> =
            kinds.flat_map(|(troop, count)| std::iter::repeat_n(troop, count.into())).collect();
        for (index, &troop) in troops.iter().enumerate() {
            let place = ai::formation::Layout::Ranks(ABREAST as u16).slot(index);
            let at = (front + facing.rotate(place * APART))
                .clamp(Vec2::splat(2.0), self.land.extent() - 2.0);
            let id = self.muster(Side::Horde, troop, troop.traits().count, at, facing);
            self.formations[usize::from(id)].band = band as u8;
        }
    }

    /// The keep must stand until nightfall, or until the last wave has broken.
    pub(super) fn judge_siege(&self, level: &Level) -> Outcome {
        let beaten = self.next_wave().is_empty() && self.steady(Side::Horde).next().is_none();
        if self.keep().is_some_and(|keep| !keep.stands()) {
            Outcome::Lost
        } else if beaten || self.tick >= level.nightfall * TICKS_PER_SECOND {
            Outcome::Won
        } else {
            Outcome::Playing
        }
    }
}
