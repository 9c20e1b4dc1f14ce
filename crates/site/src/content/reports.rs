//! The recorded benchmark results, and how their numbers are written.

use std::path::Path;

use anyhow::{Context, Result};
use figures::{Figure, Report};

use crate::files;

pub fn load(root: &Path) -> Result<Vec<Report>> {
    let parse = |path: &Path| {
        serde_json::from_str(&files::read(path)?).with_context(|| format!("in {}", path.display()))
    };
    files::find(&root.join("benchmarks"), &["json"]).iter().map(|path| parse(path)).collect()
}

/// The figure that a page calls `REPORT/FIGURE`.
pub fn find<'a>(reports: &'a [Report], name: &str) -> Result<&'a Figure> {
    let named =
        reports.iter().flat_map(|report| report.figures.iter().map(move |figure| (report, figure)));
    let mut named =
        named.filter(|(report, figure)| name.split_once('/') == Some((&report.id, &figure.id)));
    named
        .next()
        .map(|(_, figure)| figure)
        .with_context(|| format!("benchmarks/ has no figure `{name}`"))
}

/// A number with no more digits than a measurement deserves, and its unit.
pub fn quantity(value: f64, unit: &str) -> String {
    let digits = match value.abs() {
        1000.0.. => {
            let digits = format!("{value:.0}");
            let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
            groups.collect::<Vec<_>>().join(",")
        }
        size if size >= 100.0 || value.fract() == 0.0 => format!("{value:.0}"),
        1.0.. => format!("{value:.1}"),
        _ => format!("{value:.2}"),
    };
    match unit {
        "" | "×" | "%" => digits + unit,
        _ => format!("{digits}\u{a0}{unit}"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_quantity_has_about_as_many_digits_as_were_measured() {
        let written = [0.126, 1.94, 72.5, 146.6, 17_580.2].map(|value| super::quantity(value, "×"));
        assert_eq!(written, ["0.13×", "1.9×", "72.5×", "147×", "17,580×"]);
    }
}
