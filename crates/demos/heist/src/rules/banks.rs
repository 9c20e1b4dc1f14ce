//! The six jobs, as data. Their floors are in `floors/`, drawn with these marks:
//!
//! | Mark | Is | Mark | Is |
//! |---|---|---|---|
//! | `#` | wall | `+` | door |
//! | `.` | floor | `L` `K` | keyed door, card reader |
//! | `t` | furniture, which can be seen over | `D` `S` | dial vault, steel vault |
//! | `,` | street | `:` `$` `G` | vault floor, cash, gold |
//! | `V` | the van | `=` `!` | beam, switch |
//! | `h` | hiding place | `>` `v` `<` `^` | camera, and where it points |

use super::catalogue::Item::{Drill, Jammer, Keycard, Lockpick};
use super::catalogue::Member::{Juno, Moss, Pike, Wren};
use super::catalogue::Ware::{Gear, Hire};
use super::catalogue::{Decoy, Ware};
use super::facing::Facing;

/// One job.
pub struct Bank {
    /// Its name.
    pub name: &'static str,
    /// The one idea that it teaches.
    pub lesson: &'static str,
    /// What the contact says on the phone.
    pub briefing: &'static str,
    /// What the contact lends for it, on top of the money carried on.
    pub advance: u32,
    /// What the briefing advises buying, besides the cards.
    pub advice: &'static [Ware],
    /// Its rows.
    pub floor: &'static str,
    /// Each guard's name and duty.
    pub guards: &'static [(&'static str, Duty)],
}

/// How a guard spends the night.
pub enum Duty {
    /// Walking a loop through these corners.
    Round(&'static [[i32; 2]]),
    /// Standing here and looking this way.
    Post([i32; 2], Facing),
}

use Duty::{Post, Round};

/// The campaign, in order.
pub const BANKS: [Bank; 6] = [
    Bank {
        name: "Tuppence Savings",
        lesson: "Timing",
        briefing: "A sleepy branch: two guards, no locks. Buy what you need to know, pin it up, \
                   and walk Wren to the vault and back while their backs are turned.",
        advance: 400,
        advice: &[],
        floor: include_str!("floors/tuppence.txt"),
        guards: &[
            ("Otto", Round(&[[2, 9], [20, 9], [20, 11], [2, 11]])),
            ("Bea", Round(&[[2, 3], [8, 3], [8, 1], [14, 1], [14, 5], [8, 5], [8, 3]])),
        ],
    },
    Bank {
        name: "Harbour Mutual",
        lesson: "Locks",
        briefing: "They lock up here. Hire Pike, with a lockpick for the keyed door and a keycard \
                   for the reader. Click a door to open it before anyone walks through.",
        advance: 800,
        advice: &[Hire(Pike), Gear(Pike, Lockpick), Gear(Pike, Keycard)],
        floor: include_str!("floors/harbour.txt"),
        guards: &[
            ("Rolf", Round(&[[2, 6], [20, 6]])),
            ("Ines", Round(&[[9, 9], [20, 9], [20, 11], [9, 11]])),
            ("Cato", Round(&[[9, 1], [13, 1], [13, 4], [9, 4]])),
        ],
    },
    Bank {
        name: "The Glass Exchange",
        lesson: "Cameras",
        briefing: "Cameras swing, so most can be timed. The one on the vault never looks away for \
                   long enough. Buy Wren a jammer, and come at it from behind.",
        advance: 650,
        advice: &[Gear(Wren, Jammer)],
        floor: include_str!("floors/exchange.txt"),
        guards: &[
            ("Dov", Round(&[[7, 8], [15, 8], [15, 11], [7, 11]])),
            ("Mina", Round(&[[19, 2], [19, 10]])),
        ],
    },
    Bank {
        name: "Foundry Bullion",
        lesson: "Noise and weight",
        briefing: "A steel door, so Wren needs the drill, and a drill is heard through the halls. \
                   Wait until they are far off. Gold is heavy: bring Moss to carry it.",
        advance: 850,
        advice: &[Gear(Wren, Drill), Hire(Moss)],
        floor: include_str!("floors/foundry.txt"),
        guards: &[
            ("Greta", Round(&[[5, 1], [17, 1], [17, 8], [5, 8]])),
            ("Ulf", Round(&[[2, 10], [20, 10]])),
            ("Sam", Round(&[[20, 2], [20, 7]])),
        ],
    },
    Bank {
        name: "Sentinel Trust",
        lesson: "Distraction",
        briefing: "Boris never takes his eyes off the vault. Buy a ringing phone from Tick, put \
                   it where he will only just hear it, and be quick while he is gone.",
        advance: 750,
        advice: &[Ware::Decoy(Decoy::Ringer), Gear(Wren, Lockpick)],
        floor: include_str!("floors/sentinel.txt"),
        guards: &[
            ("Boris", Post([13, 3], Facing::EAST)),
            ("Lena", Round(&[[2, 9], [13, 9], [13, 11], [2, 11]])),
            ("Kit", Round(&[[17, 8], [21, 8], [21, 11], [17, 11]])),
        ],
    },
    Bank {
        name: "The Meridian Reserve",
        lesson: "Teamwork",
        briefing: "The last one. Beams guard the vault, and their switch is across the building. \
                   Send Juno with a keycard to throw it, while Wren drills and Moss carries. Moss \
                   will want a lockpick.",
        advance: 1400,
        advice: &[
            Hire(Juno),
            Hire(Moss),
            Gear(Juno, Keycard),
            Gear(Wren, Drill),
            Gear(Moss, Lockpick),
        ],
        floor: include_str!("floors/meridian.txt"),
        guards: &[
            ("Vera", Round(&[[7, 8], [15, 8], [15, 11], [7, 11]])),
            ("Hugo", Round(&[[2, 6], [12, 6]])),
            ("Nils", Round(&[[7, 1], [11, 1], [11, 4], [7, 4]])),
            ("Ada", Round(&[[1, 8], [4, 8], [4, 11], [1, 11]])),
        ],
    },
];
