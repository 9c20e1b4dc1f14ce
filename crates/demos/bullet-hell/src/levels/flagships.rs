//! The three flagships, phase by phase. Each dives once, to where only lasers reach it.
//!
//! The Warden fires rose rings, the Orrery violet orbits and planets, and the Regent curtains of
//! silver sleet.

use glam::vec2;

use super::designs::Class::{Hauler, Lancer, Midge, Wasp};
use super::designs::{Design, Phase};
use super::patterns::{aimed, leading, ring, whip};
use super::routes::Route;
use super::waves::{CONVOY, HOOK, HUNT, LOOP, OVERTAKE, SLALOM, SLASH, wave};
use crate::rules::plan::FOREVER;
use crate::rules::plan::Leg::{self, Climb, Dive, Hold, Path};

const ENTER: &[Leg] = &[Hold(vec2(27.0, 15.0), 5.0), Path(Route::Eight)];
const SUBMERGE: &[Leg] = &[Dive, Path(Route::Prowl)];
const STAND: &[Leg] = &[Climb, Hold(vec2(27.0, 19.0), FOREVER)];
const WEAVE: &[Leg] = &[Climb, Path(Route::Eight)];

pub(super) const WARDEN: Design = Design {
    name: "The Warden",
    radius: 5.2,
    speed: 7.5,
    thrust: 900.0,
    mass: 70.0,
    hovers: true,
    points: 10_000,
    shards: 10,
    phases: &[
        Phase {
            name: "Toll",
            health: 520,
            guns: &[
                ring(26, 13.0, 0.019).salvo(3, 14, 40).after(80),
                aimed(21.0).fan(3, 0.08).salvo(3, 6, 100).twin(7.0).after(130),
            ],
            plan: ENTER,
            escort: &[wave(3.0, Midge, SLALOM).stream(5).deep()],
        },
        Phase {
            name: "Undertow",
            health: 480,
            guns: &[
                ring(6, 11.0, 0.019).salvo(1, 7, 0).curling(0.006).after(70),
                ring(20, 8.5, 0.04).salvo(1, 1, 110).after(100),
            ],
            plan: SUBMERGE,
            escort: &[wave(2.0, Midge, SLASH).stream(4)],
        },
        Phase {
            name: "Last rose",
            health: 620,
            guns: &[
                ring(7, 12.5, 0.0125).salvo(14, 6, 22).twin(0.0).curling(-0.005).after(80),
                leading(26.0).salvo(4, 4, 130).twin(7.0).after(150),
            ],
            plan: STAND,
            escort: &[wave(2.0, Hauler, CONVOY).deep()],
        },
    ],
};

pub(super) const ORRERY: Design = Design {
    name: "The Orrery",
    radius: 5.6,
    points: 20_000,
    phases: &[
        Phase {
            name: "Epicycles",
            health: 700,
            guns: &[
                ring(3, 12.0, 0.021).salvo(1, 5, 0).twin(6.5).curling(0.016).beads().after(80),
                ring(8, 8.0, 0.06).salvo(1, 1, 120).curling(0.006).heavy().after(110),
                leading(28.0).fan(3, 0.05).salvo(3, 5, 120).after(140),
            ],
            plan: ENTER,
            escort: &[wave(3.0, Lancer, OVERTAKE).wedge(2).deep()],
        },
        Phase {
            name: "Eclipse",
            health: 480,
            guns: &[
                ring(9, 10.0, 0.006).salvo(9, 4, 48).curling(0.014).beads().after(70),
                aimed(15.0).fan(5, 0.3).salvo(1, 1, 86).heavy().after(115),
            ],
            plan: SUBMERGE,
            escort: &[wave(2.5, Wasp, HUNT).stream(3)],
        },
        Phase {
            name: "Conjunction",
            health: 850,
            guns: &[
                ring(6, 11.0, 0.005).salvo(8, 4, 28).twin(7.0).curling(-0.015).beads().after(80),
                aimed(13.0).fan(3, 0.2).salvo(1, 1, 80).heavy().after(120),
            ],
            plan: STAND,
            escort: &[wave(2.0, Midge, LOOP).stream(6).deep()],
        },
    ],
    ..WARDEN
};

pub(super) const REGENT: Design = Design {
    name: "The Regent",
    radius: 6.0,
    points: 40_000,
    phases: &[
        Phase {
            name: "Decree",
            health: 800,
            guns: &[
                aimed(15.0).fan(5, 0.3).salvo(3, 4, 130).quickening(2.0).after(80),
                whip(12.0, 0.02).fan(10, 0.42).salvo(8, 9, 40).twin(9.0).sleet().after(110),
            ],
            plan: ENTER,
            escort: &[wave(3.0, Hauler, CONVOY).both().deep()],
        },
        Phase {
            name: "Deep court",
            health: 560,
            guns: &[
                whip(11.0, 0.015).fan(14, 0.8).salvo(12, 7, 70).sleet().after(70),
                leading(29.0).salvo(5, 4, 100).twin(9.0).after(120),
            ],
            plan: SUBMERGE,
            escort: &[wave(2.0, Midge, HOOK).wedge(4)],
        },
        Phase {
            name: "Thorns",
            health: 800,
            guns: &[
                whip(14.0, 0.05).fan(6, 0.36).salvo(18, 5, 50).twin(9.0).sleet().after(80),
                aimed(13.0).fan(5, 0.3).salvo(1, 1, 110).after(100),
            ],
            plan: WEAVE,
            escort: &[wave(4.0, Wasp, HUNT).stream(3)],
        },
        Phase {
            name: "Ringfall",
            health: 1000,
            guns: &[
                whip(9.0, 0.025).fan(13, 0.5).salvo(36, 11, 0).twin(9.0).sleet().after(80),
                ring(36, 7.0, 0.014).salvo(1, 1, 130).sleet().after(160),
                aimed(23.0).salvo(3, 6, 130).twin(9.0).after(200),
            ],
            plan: STAND,
            escort: &[],
        },
    ],
    ..WARDEN
};
