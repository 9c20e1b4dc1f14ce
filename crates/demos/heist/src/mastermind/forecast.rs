//! Where it is safe to stand on every beat, going by what is known.

use ai::perception::Cone;
use ai::spacetime::Timetable;
use glam::IVec2;

use super::scheme::Scheme;
use crate::rules::desk::Desk;
use crate::rules::fixture::Kind;
use crate::rules::night::{Job, Night};
use crate::rules::site::Site;
use crate::rules::tuning::{DAWN, Senses};

/// The guards and cameras through a night in which the crew are never noticed. That is all that a
/// plan needs, since a good one makes it come true.
#[derive(Clone)]
pub struct Forecast {
    /// A desk whose plan has only the distractions in it.
    pub desk: Desk,
    night: Night,
    /// Where no guard is looking.
    unwatched: Timetable,
    /// For each camera's fixture, where it is not looking.
    cameras: Vec<(usize, Timetable)>,
    /// Every guard's cell on each beat.
    guards: Vec<Vec<IVec2>>,
}

impl Forecast {
    /// A forecast of no beats yet.
    pub fn new(known: &Site, desk: Desk, senses: Senses) -> Self {
        let unwatched = Timetable::new(&known.floor, DAWN);
        let cameras = (0..).zip(&known.fixtures).filter(|(_, f)| matches!(f.kind, Kind::Camera(_)));
        Self {
            night: Night::new(&Job { site: known, known, desk: &desk, senses, on_paper: true }),
            cameras: cameras.map(|(index, _)| (index, unwatched.clone())).collect(),
            guards: Vec::new(),
            unwatched,
            desk,
        }
    }

    /// Whether it reaches dawn.
    pub fn is_complete(&self) -> bool {
        self.night.beat >= DAWN
    }

    /// Adds one beat.
    pub fn extend(&mut self, known: &Site, senses: Senses) {
        let beat = self.night.beat;
        let mark = |table: &mut Timetable, cone: Cone| {
            cone.each_cell(&known.sight, |cell| {
                if !known.shelters(cell) {
                    table.forbid(cell, beat..beat + 1);
                }
            });
        };
        for cone in self.night.guards.iter().flat_map(|guard| guard.cones(senses)) {
            mark(&mut self.unwatched, cone);
        }
        for (index, table) in &mut self.cameras {
            let cone = known.camera(known.fixtures[*index], beat as f32);
            cone.into_iter().for_each(|cone| mark(table, cone));
        }
        self.guards.push(self.night.guards.iter().map(|guard| guard.pose.cell()).collect());
        self.night.advance(&Job { site: known, known, desk: &self.desk, senses, on_paper: true });
    }

    /// Where it is safe to be, given what a scheme has unlocked, jammed and switched off, and when.
    pub fn timetable(&self, known: &Site, scheme: &Scheme) -> Timetable {
        let mut safe = self.unwatched.clone();
        let until = |fixture: usize| scheme.finished(fixture).map_or(DAWN, |beat| beat + 1);
        for (fixture, unfilmed) in &self.cameras {
            safe.obey(unfilmed, until(*fixture));
        }
        for (index, fixture) in known.fixtures.iter().enumerate() {
            match fixture.kind {
                Kind::Door(_) => safe.forbid(fixture.cell, 0..until(index)),
                Kind::Beam => {
                    safe.forbid(fixture.cell, 0..scheme.dark.start);
                    safe.forbid(fixture.cell, scheme.dark.end..DAWN);
                }
                _ => {}
            }
        }
        safe
    }

    /// For each beat, whether a guard would hear a noise from `cell`.
    pub fn audible(&self, known: &Site, cell: IVec2, loudness: u8, senses: Senses) -> Vec<bool> {
        let earshot = known.earshot(cell, loudness, senses);
        let hears = |guards: &Vec<IVec2>| guards.iter().any(|&guard| earshot.reaches(guard));
        self.guards.iter().map(hears).collect()
    }

    /// Roughly the bytes that a clone allocates.
    pub fn heap_bytes(&self) -> usize {
        self.unwatched.heap_bytes() * (2 + self.cameras.len())
    }
}
