//! Opening Moving AI files.

use crate::support;
use pathfinding_lab::files::{Files, Score};
use pathfinding_lab::rules::board::Board;

const YARD: &str = "type octile\nheight 3\nwidth 5\nmap\n.....\n..@..\n.....\n";
const LANE: &str = "type octile\nheight 1\nwidth 2\nmap\n..";
/// Two rows that are right, one whose length is wrong, and one that starts in the wall.
const YARD_ROWS: &str = "version 1\n0 yard.map 5 3 0 1 4 1 4.83\n0 yard.map 5 3 0 0 4 0 4\n\
                         0 yard.map 5 3 0 0 1 0 7\n0 yard.map 5 3 2 1 0 0 2.41\n";
const LANE_ROWS: &str = "version 1\n0 lane.map 2 1 0 0 1 0 1";
const YARD_SCORE: Score = Score { optimal: 2, different: 1, no_path: 1, first_miss: Some(4) };

fn opened(files: &[(&str, &str)]) -> Files {
    let mut opened = Files::default();
    for (name, text) in files {
        opened.open(name, text).unwrap();
    }
    opened
}

fn score(files: &mut Files) -> Option<Score> {
    while files.work() {}
    files.survey().map(|survey| survey.score)
}

#[test]
fn a_map_and_its_scenarios_open_in_either_order() {
    let (map, rows) = (("yard.map", YARD), ("yard.map.scen", YARD_ROWS));
    assert_eq!(score(&mut opened(&[map, rows])), Some(YARD_SCORE));
    assert_eq!(score(&mut opened(&[rows, map])), Some(YARD_SCORE));
    assert_eq!(score(&mut opened(&[rows])), None);
}

#[test]
fn a_second_pair_replaces_the_first_in_either_order() {
    let (map, rows) = (("yard.map", YARD), ("yard.map.scen", YARD_ROWS));
    let same_size = YARD.replace('@', ".");
    for first in [LANE, &same_size] {
        for [one, other] in [[map, rows], [rows, map]] {
            let mut files = opened(&[("old.map", first), ("old.scen", LANE_ROWS), one, other]);
            assert_eq!(score(&mut files), Some(YARD_SCORE));
        }
    }
}

#[test]
fn another_map_does_not_inherit_the_scenarios() {
    let mut files = opened(&[("yard.map", YARD), ("yard.map.scen", YARD_ROWS), ("b.map", YARD)]);
    assert!(score(&mut files).is_none() && files.waiting().is_none());
}

#[test]
fn scenarios_for_another_size_wait_with_their_line_and_leave_the_survey_alone() {
    let mut files =
        opened(&[("yard.map", YARD), ("yard.map.scen", YARD_ROWS), ("lane.scen", LANE_ROWS)]);
    let reason = "lane.scen, line 2: this row is for a 2×1 map, but the map is 5×3.";
    assert_eq!(files.waiting().unwrap().1, Some(reason));
    assert_eq!(score(&mut files), Some(YARD_SCORE));
}

#[test]
fn a_wrong_file_is_named_with_its_line_and_changes_nothing() {
    let mut files = opened(&[("yard.map", YARD), ("yard.map.scen", YARD_ROWS)]);
    for (name, text, start) in [
        ("a.map", YARD.replace('@', "?"), "a.map, line 6: "),
        ("a.map", YARD.replace("width 5", "width 4097"), "a.map, line 3: "),
        ("a.scen", YARD_ROWS.replace("4.83", "far"), "a.scen, line 2: "),
        ("a.scen", "version 1".to_owned(), "a.scen, line 1: "),
        ("notes.txt", "Dear reader".to_owned(), "notes.txt, line 1: "),
    ] {
        let message = files.open(name, &text).unwrap_err();
        assert!(message.starts_with(start), "{message}");
    }
    assert_eq!((score(&mut files), files.map().unwrap().0), (Some(YARD_SCORE), "yard.map"));
}

#[test]
fn many_scenarios_are_spread_over_frames() {
    let rows = format!("version 1\n{}", "0 yard.map 5 3 0 1 4 1 4.83\n".repeat(2_000));
    let mut files = opened(&[("yard.map", YARD), ("yard.map.scen", &rows)]);
    let frames = std::iter::from_fn(|| files.work().then_some(())).count();
    assert!(frames > 10 && files.survey().unwrap().score.optimal == 2_000);
}

#[test]
fn an_opened_map_gets_ends_that_are_connected() {
    let islands = "type octile\nheight 2\nwidth 6\nmap\n...@..\n...@..";
    let mut run =
        support::run_on("island", &Files::default().open("a.map", islands).unwrap().unwrap());
    support::finish(&mut run);
    assert!(run.game().lanes[0].tally.cost > Some(0));
}

#[test]
fn a_map_with_no_open_cell_opens_and_has_no_path() {
    let solid = LANE.replace("..", "@@");
    let mut files = opened(&[("lane.scen", LANE_ROWS)]);
    let mut run = support::run_on("race", &files.open("lane.map", &solid).unwrap().unwrap());
    support::finish(&mut run);
    assert!(run.game().lanes.iter().all(|lane| lane.tally.cost.is_none()));
    assert_eq!(score(&mut files).unwrap().no_path, 1);
}

#[test]
fn leaving_for_another_board_closes_the_files() {
    let mut files = opened(&[("yard.map.scen", YARD_ROWS)]);
    let made = files.open("yard.map", YARD).unwrap().unwrap();
    files.follow(&Board::from_text(&made).unwrap().map);
    assert_eq!(score(&mut files), Some(YARD_SCORE));
    files.follow(&support::run("island", 0).game().board.map);
    assert!(files.map().is_none() && files.survey().is_none());
}
