//! What a benchmark reports, and how it times things.
//!
//! A benchmark prints each [`Report`] as one line of JSON. `./build.sh bench` files them under
//! `benchmarks/`, and every figure on the site is read from there.

use std::hint::black_box;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

/// The results of one benchmark.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    /// Its file's name, and how pages refer to it.
    pub id: String,
    /// Its heading.
    pub title: String,
    /// How it was measured.
    pub method: String,
    /// What it was measured on. `./build.sh bench` fills this in.
    #[serde(default)]
    pub machine: String,
    /// What it found.
    pub figures: Vec<Figure>,
    /// A picture of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chart: Option<Chart>,
}

/// One measured number.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    /// How pages refer to it.
    pub id: String,
    /// What it is.
    pub label: String,
    /// The number.
    pub value: f64,
    /// Its unit.
    pub unit: String,
    /// What it should be, in words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// Other libraries' times for the same work, in the same unit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub peers: Vec<(String, f64)>,
}

/// Curves over two axes that start at zero.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chart {
    /// The label and the end of the horizontal axis.
    pub x: (String, f64),
    /// The same for the vertical axis.
    pub y: (String, f64),
    /// Each curve's name and its values, evenly spaced from one end to the other.
    pub curves: Vec<(String, Vec<f64>)>,
}

impl Figure {
    /// A figure with no target and no peers.
    pub fn new(id: &str, label: &str, value: f64, unit: &str) -> Self {
        Self { id: id.into(), label: label.into(), value, unit: unit.into(), ..Self::default() }
    }

    /// Adds its target.
    pub fn target(self, target: &str) -> Self {
        Self { target: Some(target.into()), ..self }
    }

    /// Adds a peer's time.
    pub fn peer(mut self, name: &str, value: f64) -> Self {
        self.peers.push((name.into(), value));
        self
    }
}

impl Report {
    /// Prints it for `./build.sh bench`.
    pub fn print(&self) {
        println!("{}", serde_json::to_string(self).expect("a report is plain data"));
    }
}

/// The middle value.
///
/// # Panics
/// If there are none.
pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

/// Microseconds for one call of `work`: the median of 15 batches, each at least 10 ms long.
pub fn microseconds<T>(mut work: impl FnMut() -> T) -> f64 {
    let mut batch = |calls: u32| {
        let start = Instant::now();
        (0..calls).for_each(|_| drop(black_box(work())));
        start.elapsed()
    };
    let mut calls = 1;
    while batch(calls) < Duration::from_millis(10) {
        calls *= 2;
    }
    median((0..15).map(|_| batch(calls).as_secs_f64() * 1e6 / f64::from(calls)).collect())
}
