//! The five jobs, and the even fight.

use super::cell::Cell;
use super::mission::{Mission, Objective, Task};
use super::unit::Role::{self, Boss, Bouncer, Doorman, Marksman};

const fn primary(words: &'static str, task: Task, after: &'static [usize]) -> Objective {
    Objective { words, task, optional: false, after, opens: None, loud: false }
}

const fn optional(words: &'static str, task: Task, after: &'static [usize]) -> Objective {
    Objective { optional: true, ..primary(words, task, after) }
}

const fn opening(door: Cell, objective: Objective) -> Objective {
    Objective { opens: Some(door), ..objective }
}

const fn loud(objective: Objective) -> Objective {
    Objective { loud: true, ..objective }
}

const DESK: Task = Task::Use(b'A');
const SAFE: Task = Task::Use(b'B');
const SWITCHBOARD: Task = Task::Use(b'C');

/// The campaign, in order.
pub static MISSIONS: [Mission; 5] = [
    Mission {
        name: "The Gilded Lily",
        briefing: "Choose a tile to move, or the nearest guard to knock him out from behind. Keep off the red.",
        plan: "
            ################:::
            #$_B_#.s.s.s..e#:::
            #____#.........#:v:
            #c___=..tt...p.#:v:
            #___$#.........#:xx
            ######.p...r...+:xx
            #,bb,+.........#:::
            #,,,,#..tt...p.#:c:
            #A,f,#.........#::3
            #,,,,###+###+###:::
            #,,,,+,,,,,,,,,+:1:
            #e,,$#,f,,bb,,f#:::
            ################2:4",
        scatter: 0,
        crew: Role::CREW,
        guards: &[
            (Doorman, Cell(12, 10), Cell(6, 10)),
            (Doorman, Cell(12, 2), Cell(6, 2)),
            (Doorman, Cell(10, 8), Cell(10, 3)),
            (Bouncer, Cell(7, 6), Cell(13, 6)),
        ],
        waves: &[&[Doorman, Doorman], &[Doorman, Marksman], &[Doorman]],
        objectives: &[
            opening(Cell(5, 3), primary("Lift the key from the desk", DESK, &[])),
            loud(primary("Crack the safe", SAFE, &[0])),
            optional("Lift the key before any alarm", Task::Quietly(0), &[]),
            optional("Take every bag", Task::Loot, &[0]),
        ],
    },
    Mission {
        name: "Pier Nine",
        briefing: "The House lands its takings here. Marksmen hit from afar, but fold up close.",
        plan: "
            #############::::~~
            #e__k__$#A__#:c::~~
            #_______+___+::::~~
            #_cc__k_#_c_#::k:~~
            #_______##+##::::~~
            #k__c_______+::c::3
            ###=###__cc_#:::2::
            #$____#_____#:k:::4
            #__c__#_k___+:::1::
            #B____#___c_#:c::xx
            #___c$#C___e#:::vxx
            #############:::v::
            ~~~~~~~~~~~~~::::::",
        scatter: 0,
        crew: Role::CREW,
        guards: &[
            (Doorman, Cell(13, 6), Cell(13, 0)),
            (Doorman, Cell(11, 7), Cell(7, 7)),
            (Marksman, Cell(2, 2), Cell(7, 2)),
            (Bouncer, Cell(8, 5), Cell(2, 4)),
            (Marksman, Cell(1, 8), Cell(5, 7)),
        ],
        waves: &[&[Doorman, Marksman], &[Bouncer, Doorman], &[Doorman]],
        objectives: &[
            primary("Read the manifest", DESK, &[]),
            opening(Cell(3, 6), primary("Throw the bond room’s switch", SWITCHBOARD, &[0])),
            loud(primary("Crack the safe", SAFE, &[1])),
            optional("Read it before any alarm", Task::Quietly(0), &[]),
            optional("Take every bag", Task::Loot, &[1]),
        ],
    },
    Mission {
        name: "Hotel Meridian",
        briefing: "The boss keeps the combination in his head. He fights dirty, and from the side.",
        plan: "
            ################:::
            #$.B.#e,,,f,,,$#:v:
            #....#,,,,,,,,,#:v:
            #.f..=,,p,,,p,,#:xx
            ######,,,,,,,,,+:xx
            #A...#,,,bbb,,,#:::
            #..t.+,,,,,,,,,#:c:
            #....#,,p,,,p,,#:::
            ##+###,,,,,,,,,#::3
            #____####+######:::
            #_c__+_____c___+:1:
            #e__$#__bb___C_#:::
            ################2:4",
        scatter: 0,
        crew: Role::CREW,
        guards: &[
            (Doorman, Cell(7, 10), Cell(10, 10)),
            (Doorman, Cell(13, 8), Cell(7, 8)),
            (Bouncer, Cell(7, 4), Cell(13, 4)),
            (Marksman, Cell(13, 2), Cell(7, 2)),
            (Boss, Cell(4, 7), Cell(1, 7)),
        ],
        waves: &[&[Doorman, Doorman], &[Marksman], &[Doorman]],
        objectives: &[
            primary("Floor the boss", Task::Floor(Boss), &[]),
            opening(Cell(5, 3), primary("Search his desk", DESK, &[0])),
            loud(primary("Crack the safe", SAFE, &[1])),
            optional("Tap the switchboard", SWITCHBOARD, &[]),
            optional("Floor him before any alarm", Task::Quietly(0), &[]),
            optional("Take every bag", Task::Loot, &[1]),
        ],
    },
    Mission {
        name: "The Counting House",
        briefing: "Two locks, at opposite ends. Split the crew, or be here all night.",
        plan: "
            ################:::
            #e__c__#A..f...#1:3
            #______+....t..+:::
            #_k__c_#.t.....#2:4
            #______####,####:::
            #####__#,,,,,,,#:c:
            #$,B#__+,,p,p,,+:::
            #,,,=__#,,,,,,,#:::
            #$,,#__####,####:xx
            #####__#...r..$#:xx
            #___c__+.......+:v:
            #e_____#C.tt..s#:v:
            ################:::",
        scatter: 0,
        crew: Role::CREW,
        guards: &[
            (Doorman, Cell(13, 1), Cell(9, 2)),
            (Bouncer, Cell(8, 7), Cell(14, 7)),
            (Doorman, Cell(13, 10), Cell(8, 10)),
            (Marksman, Cell(6, 3), Cell(6, 10)),
            (Boss, Cell(5, 9), Cell(5, 4)),
            (Doorman, Cell(1, 2), Cell(5, 2)),
        ],
        waves: &[&[Bouncer, Marksman, Doorman], &[Doorman, Doorman], &[Doorman]],
        objectives: &[
            primary("Turn the manager’s key", DESK, &[]),
            primary("Stop the time lock", SWITCHBOARD, &[]),
            opening(Cell(4, 7), primary("Take the boss’s pass", Task::Floor(Boss), &[0, 1])),
            loud(primary("Crack the safe", SAFE, &[2])),
            optional("Stop the lock before any alarm", Task::Quietly(1), &[]),
            optional("Take every bag", Task::Loot, &[2]),
        ],
    },
    Mission {
        name: "The Grand Imperial",
        briefing: "Everything that the House owns is in one room, and everyone is in the next.",
        plan: "
            ################:::
            #$,B,$#e.s.s.sA#:v:
            #,,,,,#........#:v:
            #,p,p,#..r..tt.#:xx
            ###=###........#:xx
            #,,,,,+.p....p.+:::
            #,f,f,#...tt...#:::
            #,,,,,+........#:c:
            ###+###.p....p.#::3
            #_____#...r....#:::
            #C_c__+........+:1:
            #e___$#.bbb..f.#:::
            ################2:4",
        scatter: 0,
        crew: Role::CREW,
        guards: &[
            (Doorman, Cell(13, 10), Cell(7, 10)),
            (Doorman, Cell(8, 2), Cell(14, 2)),
            (Bouncer, Cell(13, 7), Cell(7, 7)),
            (Marksman, Cell(7, 4), Cell(13, 4)),
            (Boss, Cell(1, 5), Cell(5, 5)),
            (Bouncer, Cell(5, 9), Cell(1, 9)),
        ],
        waves: &[&[Doorman, Marksman], &[Bouncer], &[Doorman, Doorman], &[Doorman]],
        objectives: &[
            primary("Copy the codes at the desk", DESK, &[]),
            opening(Cell(3, 4), loud(primary("Short the vault’s circuit", SWITCHBOARD, &[0]))),
            primary("Crack the safe", SAFE, &[1]),
            optional("Copy them before any alarm", Task::Quietly(0), &[]),
            optional("Floor the boss", Task::Floor(Boss), &[]),
            optional("Take every bag", Task::Loot, &[1]),
        ],
    },
];

/// The same four on each side, in a room that is the same from either end.
pub static SKIRMISH: Mission = Mission {
    name: "An even fight",
    briefing: "The same four on each side, and a new room for every seed.",
    plan: "
        ###################
        #.................#
        #.................#
        #.................#
        #................1#
        #................2#
        #........r........#
        #................3#
        #................4#
        #.................#
        #.................#
        #.................#
        ###################",
    scatter: 30,
    crew: Role::STAFF,
    guards: &[
        (Doorman, Cell(1, 8), Cell(1, 8)),
        (Bouncer, Cell(1, 7), Cell(1, 7)),
        (Marksman, Cell(1, 5), Cell(1, 5)),
        (Boss, Cell(1, 4), Cell(1, 4)),
    ],
    waves: &[],
    objectives: &[primary("Floor all four", Task::Rout, &[])],
};
