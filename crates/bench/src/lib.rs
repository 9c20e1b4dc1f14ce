//! The wasm module behind the benchmarks page. `web/js/bench.js` holds the stopwatch.

pub mod samples;

use ai::grid::{Grid, octile_length};
use ai::movingai::{Scenario, parse_map, parse_scenarios};
use ai::subgoals::{Finder, SubgoalGraph};
use wasm_bindgen::prelude::*;

/// A map and its scenarios, read and ready to be timed.
#[wasm_bindgen]
pub struct Problem {
    grid: Grid,
    scenarios: Vec<Scenario>,
}

/// A prepared map.
#[wasm_bindgen]
pub struct Prepared(SubgoalGraph);

#[wasm_bindgen]
impl Problem {
    /// Reads the texts of a Moving AI `.map` and `.scen`.
    #[wasm_bindgen(constructor)]
    pub fn new(map: &str, scenarios: &str) -> Result<Self, JsError> {
        let blame = |file| move |error| JsError::new(&format!("{file}, {error}"));
        let grid = parse_map(map).map_err(blame("the map"))?;
        let scenarios = parse_scenarios(scenarios)
            .and_then(|rows| rows.iter().try_for_each(|row| row.check(&grid)).map(|()| rows))
            .map_err(blame("the scenarios"))?;
        Ok(Self { grid, scenarios })
    }

    /// Prepares the map.
    pub fn prepare(&self) -> Prepared {
        Prepared(SubgoalGraph::new(&self.grid))
    }

    /// Finds every scenario's waypoints, and returns each length, or NaN where there is no path.
    pub fn solve(&self, prepared: &Prepared) -> Vec<f64> {
        let mut finder = Finder::default();
        let length = |row: &Scenario| {
            finder.find(&prepared.0, row.start, row.goal).map_or(f64::NAN, octile_length)
        };
        self.scenarios.iter().map(length).collect()
    }
}
