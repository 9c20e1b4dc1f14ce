//! The benchmark formats, and every published optimal length where the files are at hand.

use std::fs;
use std::path::Path;

use ai::grid::octile_length;
use ai::movingai::{parse_map, parse_scenarios};
use ai::subgoals::{Finder, SubgoalGraph};
use glam::ivec2;

const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
const SCENARIOS: &str = "version 1\n0\tmaps/a.map\t4\t2\t0\t0\t2\t0\t2.00\n";

#[test]
fn each_mark_is_open_or_blocked() {
    assert_eq!(parse_map(MAP).unwrap().costs(), [1, 1, 1, 0, 0, 0, 0, 1]);
    let row = parse_scenarios(SCENARIOS).unwrap()[0];
    assert_eq!(
        (row.size, row.start, row.goal, row.optimal),
        (ivec2(4, 2), ivec2(0, 0), ivec2(2, 0), 2.0)
    );
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let variants = |text: &str| {
        [
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
            text.trim_end().to_owned(),
            format!("{}\n \n", text.replace('\n', " \n")),
            text.to_uppercase().replace([' ', '\t'], "   "),
            text.replace("maps/a", "my maps/a").replace("version 1", "version 1.0"),
            text.replace("height 2\nwidth 4", "width 4\nheight 2"),
        ]
    };
    assert!(variants(MAP).iter().all(|text| parse_map(text) == parse_map(MAP)));
    assert!(
        variants(SCENARIOS).iter().all(|text| parse_scenarios(text) == parse_scenarios(SCENARIOS))
    );
}

#[test]
fn a_wrong_file_is_refused_with_its_line() {
    let map = |from, to| parse_map(&MAP.replace(from, to)).unwrap_err().to_string();
    assert_eq!(
        map("width 4", "width 4097"),
        "line 3: the width must be a whole number from 1 to 4096"
    );
    assert_eq!(map("OTW.", "OT?."), "line 6: “?” in column 3 is not one of . G S @ O T W");
    assert_eq!(map("OTW.", "OTW"), "line 6: this row has 3 cells, but the width is 4");
    assert_eq!(map("OTW.\n", ""), "line 5: the map ends after 1 of its 2 rows");
    assert_eq!(map("OTW.", "....\n...."), "line 7: there are more rows than the height, 2");
    assert!(map(MAP, SCENARIOS).starts_with("line 1: expected"));

    let scenarios =
        |from, to| parse_scenarios(&SCENARIOS.replace(from, to)).unwrap_err().to_string();
    assert_eq!(scenarios("version 1", "version 2"), "line 1: expected “version 1”");
    assert_eq!(scenarios("2.00", "2,00"), "line 2: “2,00” is not a length");
    assert!(scenarios("\t2.00", "").starts_with("line 2: expected"));
    let other = parse_scenarios(&SCENARIOS.replace("\t4", "\t9")).unwrap()[0]
        .check(&parse_map(MAP).unwrap());
    assert_eq!(
        other.unwrap_err().to_string(),
        "line 2: this row is for a 9×2 map, but the map is 4×2"
    );
}

/// Game studios own some of these maps, so they are not in the repository. Put any of them in
/// `shared/movingai` beside the checkout to have them checked.
#[test]
fn every_published_scenario_comes_out_optimal() {
    let Ok(folder) =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/movingai"))
    else {
        return eprintln!("No Moving AI maps beside the checkout, so none was checked.");
    };
    let (mut finder, mut checked) = (Finder::default(), 0);
    for path in folder
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some("scen".as_ref()))
    {
        let grid = parse_map(&fs::read_to_string(path.with_extension("")).unwrap()).unwrap();
        let graph = SubgoalGraph::new(&grid);
        for row in parse_scenarios(&fs::read_to_string(&path).unwrap()).unwrap() {
            match finder.find(&graph, row.start, row.goal) {
                Some(found) => assert!(row.is_met_by(octile_length(found)), "{path:?} {row:?}"),
                None => {
                    assert!(!grid.is_open(row.start) || !grid.is_open(row.goal), "{path:?} {row:?}")
                }
            }
            checked += 1;
        }
    }
    assert!(checked > 0);
}
