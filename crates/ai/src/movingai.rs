//! Reads the `.map` and `.scen` files of the Moving AI Lab's pathfinding benchmarks.
//!
//! CRLF, blank lines, spacing, a byte order mark and the letter case of headers do not matter.
//!
//! ```
//! let grid = ai::movingai::parse_map("type octile\nheight 1\nwidth 3\nmap\n..@").unwrap();
//! let rows = ai::movingai::parse_scenarios("version 1\n0 a.map 3 1 0 0 1 0 1").unwrap();
//! assert!(rows[0].size == grid.size() && rows[0].is_met_by(1.0));
//! ```

use std::fmt;

use glam::{IVec2, ivec2};

use crate::grid::{BLOCKED, Grid, LONGEST_SIDE, OPEN};

/// Files give lengths to as few as two decimals.
const TOLERANCE: f64 = 0.01;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub problem: String,
}

impl fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.problem)
    }
}

impl std::error::Error for ParseError {}

/// One row of a `.scen` file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenario {
    /// Its line in the file.
    pub line: usize,
    /// The size of the map that it is for.
    pub size: IVec2,
    /// Where the path starts. It may be blocked, and then there is no path.
    pub start: IVec2,
    /// Where it ends.
    pub goal: IVec2,
    /// The length of the shortest path.
    pub optimal: f64,
}

impl Scenario {
    /// Whether a path of this length is optimal, as exactly as the file can say.
    pub fn is_met_by(&self, length: f64) -> bool {
        (length - self.optimal).abs() <= TOLERANCE
    }

    /// Says so if this row is for a map of another size than `grid`.
    pub fn check(&self, grid: &Grid) -> Result<(), ParseError> {
        let (IVec2 { x, y }, IVec2 { x: width, y: height }) = (self.size, grid.size());
        if self.size == grid.size() {
            return Ok(());
        }
        fail(self.line, format!("this row is for a {x}×{y} map, but the map is {width}×{height}"))
    }
}

fn fail<T>(line: usize, problem: impl Into<String>) -> Result<T, ParseError> {
    Err(ParseError { line, problem: problem.into() })
}

/// The lines that are not blank, trimmed, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

/// Reads a `.map` file. One that is too large is refused at its header, before any row is read.
pub fn parse_map(text: &str) -> Result<Grid, ParseError> {
    let mut lines = lines(text);
    let (size, mut last) = parse_header(&mut lines)?;
    let mut grid = Grid::new(size);
    for y in 0..size.y {
        let Some((line, row)) = lines.next() else {
            return fail(last, format!("the map ends after {y} of its {} rows", size.y));
        };
        let mut x = 0;
        for mark in row.chars() {
            let cost = match mark.to_ascii_uppercase() {
                '.' | 'G' | 'S' => OPEN,
                '@' | 'O' | 'T' | 'W' => BLOCKED,
                _ => {
                    return fail(
                        line,
                        format!("“{mark}” in column {} is not one of . G S @ O T W", x + 1),
                    );
                }
            };
            grid.set(ivec2(x, y), cost);
            x += 1;
        }
        if x != size.x {
            return fail(line, format!("this row has {x} cells, but the width is {}", size.x));
        }
        last = line;
    }
    match lines.next() {
        Some((line, _)) => fail(line, format!("there are more rows than the height, {}", size.y)),
        None => Ok(grid),
    }
}

/// Returns the size, and the line that says `map`.
fn parse_header<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<(IVec2, usize), ParseError> {
    let (mut width, mut height, mut last) = (None, None, 1);
    for (line, text) in lines {
        let words: Vec<_> = text.split_whitespace().take(3).map(str::to_ascii_lowercase).collect();
        let side = |name: &str, value: &str| match value.parse() {
            Ok(side @ 1..=LONGEST_SIDE) => Ok(Some(side)),
            _ => fail(line, format!("the {name} must be a whole number from 1 to {LONGEST_SIDE}")),
        };
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["type", "octile"] => {}
            ["type", ..] => return fail(line, "the type must be “octile”"),
            ["width", value] => width = side("width", value)?,
            ["height", value] => height = side("height", value)?,
            ["map"] => {
                let Some((width, height)) = width.zip(height) else {
                    return fail(line, "a width and a height must come before “map”");
                };
                return Ok((ivec2(width, height), line));
            }
            _ => return fail(line, "expected “type octile”, “height”, “width” or “map”"),
        }
        last = line;
    }
    fail(last, "the file ends before the line “map”")
}

/// Reads a `.scen` file.
pub fn parse_scenarios(text: &str) -> Result<Vec<Scenario>, ParseError> {
    let mut lines = lines(text);
    let (line, header) = lines.next().unwrap_or((1, ""));
    match header.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        ["version", "1" | "1.0"] => lines.map(|(line, row)| parse_scenario(line, row)).collect(),
        _ => fail(line, "expected “version 1”"),
    }
}

/// The numbers are counted from the end, because the map's name may hold spaces.
fn parse_scenario(line: usize, row: &str) -> Result<Scenario, ParseError> {
    let words: Vec<_> = row.split_whitespace().collect();
    let [_, _, .., width, height, start_x, start_y, goal_x, goal_y, optimal] = words[..] else {
        return fail(line, "expected a bucket, a map, its size, a start, a goal and a length");
    };
    let whole = |word: &str| {
        word.parse().or_else(|_| fail(line, format!("“{word:.20}” is not a whole number")))
    };
    let pair = |x, y| Ok(ivec2(whole(x)?, whole(y)?));
    let Some(optimal) = optimal.parse().ok().filter(|length: &f64| length.is_finite()) else {
        return fail(line, format!("“{optimal:.20}” is not a length"));
    };
    Ok(Scenario {
        line,
        size: pair(width, height)?,
        start: pair(start_x, start_y)?,
        goal: pair(goal_x, goal_y)?,
        optimal,
    })
}
