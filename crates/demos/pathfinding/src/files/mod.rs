//! The Moving AI files that a visitor has opened, and which of them belong together.

mod survey;

use std::rc::Rc;

use ai::grid::Grid;
use ai::movingai::{ParseError, Scenario, parse_map, parse_scenarios};
use ai::search::{Algorithm, Options, Search, Status};
use glam::IVec2;

pub use self::survey::{Score, Survey};
use crate::rules::board::Board;
use crate::rules::map::Map;

/// How many cells are searched to find a goal that an opened map's start can reach.
const SCOUTING: u32 = 200_000;

/// A `.scen` file.
#[derive(Debug)]
pub struct Scenarios {
    /// The file's name.
    pub name: String,
    /// Its rows. There is at least one.
    pub rows: Vec<Scenario>,
}

impl Scenarios {
    /// Names the first row that is for a map of another size.
    fn check(&self, grid: &Grid) -> Result<(), String> {
        let checked = self.rows.iter().try_for_each(|row| row.check(grid));
        checked.map_err(|error| complaint(&self.name, &error))
    }

    /// Whether it is named after this map, as `arena.map.scen` is after `arena.map`.
    fn is_named_after(&self, map: &str) -> bool {
        let stem = |name: &str| name.split('.').next().map(str::to_ascii_lowercase);
        stem(&self.name) == stem(map)
    }
}

fn complaint(name: &str, error: &ParseError) -> String {
    format!("{name}, {error}.")
}

/// At most one map, the survey of its scenarios, and scenarios that have no map yet.
#[derive(Debug, Default)]
pub struct Files {
    map: Option<(String, Rc<Map>)>,
    survey: Option<Survey>,
    /// With the reason, if the open map is not theirs.
    waiting: Option<(Scenarios, Option<String>)>,
}

impl Files {
    /// Reads a file. For a map it returns the text of a [`Board`] to start from.
    /// An error names the file and the line, and changes nothing.
    pub fn open(&mut self, name: &str, text: &str) -> Result<Option<String>, String> {
        if name.to_ascii_lowercase().contains(".scen") {
            let rows = parse_scenarios(text).map_err(|error| complaint(name, &error))?;
            if rows.is_empty() {
                return Err(format!("{name}, line 1: no scenarios follow this line."));
            }
            self.pair(Scenarios { name: name.to_owned(), rows });
            return Ok(None);
        }
        let board = furnish(parse_map(text).map_err(|error| complaint(name, &error))?);
        self.map = Some((name.to_owned(), board.map.clone()));
        // Files that are chosen together arrive in any order, so the scenarios may already have
        // been tried on the previous map.
        let tried = self.survey.take().map(Survey::into_scenarios);
        let waiting = self.waiting.take().map(|(scenarios, _)| scenarios);
        if let Some(scenarios) = waiting.or(tried.filter(|tried| tried.is_named_after(name))) {
            self.pair(scenarios);
        }
        Ok(Some(board.to_text()))
    }

    fn pair(&mut self, scenarios: Scenarios) {
        let Some((_, map)) = &self.map else { return self.waiting = Some((scenarios, None)) };
        match scenarios.check(map.grid()) {
            Ok(()) => (self.survey, self.waiting) = (Some(Survey::new(scenarios, map)), None),
            Err(reason) => self.waiting = Some((scenarios, Some(reason))),
        }
    }

    /// Follows the lab to another moment or set-up. On the opened map it shares the lab's copy, so
    /// that the map is held and prepared once. On a map of another size it closes the file.
    pub fn follow(&mut self, shown: &Rc<Map>) {
        let Some((_, map)) = &mut self.map else { return };
        if map.grid().size() != shown.grid().size() {
            (self.map, self.survey) = (None, None);
            self.waiting.iter_mut().for_each(|(_, reason)| *reason = None);
        } else if !Rc::ptr_eq(map, shown) && map.grid() == shown.grid() {
            *map = shown.clone();
        }
    }

    /// Works on the survey for a few milliseconds, and says whether there was anything to do.
    pub fn work(&mut self) -> bool {
        self.survey
            .as_mut()
            .zip(self.map.as_ref())
            .is_some_and(|(survey, (_, map))| survey.work(map))
    }

    /// The open map's file name and size.
    pub fn map(&self) -> Option<(&str, IVec2)> {
        self.map.as_ref().map(|(name, map)| (name.as_str(), map.grid().size()))
    }

    /// The check of the open map's scenarios.
    pub fn survey(&self) -> Option<&Survey> {
        self.survey.as_ref()
    }

    /// Scenarios that wait for their map, and why the open map will not do.
    pub fn waiting(&self) -> Option<(&Scenarios, Option<&str>)> {
        self.waiting.as_ref().map(|(scenarios, reason)| (scenarios, reason.as_deref()))
    }
}

/// Puts the ends well apart. If no way between them turns up, the goal becomes the furthest cell
/// that the start was seen to reach.
fn furnish(grid: Grid) -> Board {
    let open = || grid.cells().filter(|&cell| grid.is_open(cell));
    let count = open().count();
    let [start, far] = [1, 7].map(|eighths| open().nth(count * eighths / 8).unwrap_or_default());
    let mut search = Search::default();
    for algorithm in [Algorithm::Greedy, Algorithm::Dijkstra] {
        search.begin(&grid, start, far, Options { algorithm, ..Options::default() });
        if search.advance(&grid, SCOUTING) == Status::Found {
            break;
        }
    }
    Board::new(grid, start, search.latest().unwrap_or(start))
}
