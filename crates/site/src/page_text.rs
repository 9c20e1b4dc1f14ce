//! A demo's `page/page.md`: TOML between two `+++` lines, then Markdown.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::files;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PageText {
    pub title: String,
    /// Its place on the home page, lowest first. The first is the hero.
    pub order: u32,
    /// One plain sentence on what it is.
    pub summary: String,
    /// `#rrggbb`, light enough to read on a dark ground.
    pub accent: String,
    pub genre: String,
    pub techniques: Vec<String>,
    /// Whose design it follows.
    pub credit: String,
    /// Figures for the facts box, as `REPORT/FIGURE`.
    #[serde(default)]
    pub figures: Vec<String>,
    /// The first is the poster.
    pub stills: Vec<Still>,
    #[serde(skip)]
    pub body: String,
}

/// A real frame of the demo, kept as `page/NAME.webp`.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Still {
    pub name: String,
    /// Stills with a title also stand on the home page, when this demo is the hero.
    #[serde(default)]
    pub title: String,
    pub caption: String,
    /// The set-up, as the part of a link after `#`.
    pub link: String,
    /// How far the bot plays before the picture is taken.
    pub tick: u32,
    /// The window's size in CSS pixels.
    pub window: [u32; 2],
    /// The part of the window to keep, as left, top and width. It is always 8 by 5.
    pub crop: [u32; 3],
    /// Whether to show the toolbar and the HUD.
    #[serde(default)]
    pub chrome: bool,
}

impl PageText {
    pub fn load(path: &Path) -> Result<Self> {
        Self::parse(&files::read(path)?).with_context(|| format!("in {}", path.display()))
    }

    fn parse(text: &str) -> Result<Self> {
        let lines: Vec<&str> = text.lines().collect();
        let mut fences = (0..lines.len()).filter(|&index| lines[index].trim() == "+++");
        let (open, close) =
            fences.next().zip(fences.next()).context("expected TOML between two `+++` lines")?;
        // Blank lines stand in for the rest, so that errors give the file's own line numbers.
        let part = |from: usize, to: usize| "\n".repeat(from) + &lines[from..to].join("\n");
        let page =
            Self { body: part(close + 1, lines.len()), ..toml::from_str(&part(open + 1, close))? };
        let digits = page.accent.strip_prefix('#').unwrap_or_default();
        ensure!(
            digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit()),
            "`accent` must be #rrggbb"
        );
        ensure!(!page.stills.is_empty(), "`stills` needs an entry, to be the poster");
        Ok(page)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = r##"+++
title = "Tag"
order = 1
summary = "A chase."
accent = "#ffcc66"
genre = "Arcade"
techniques = []
credit = "Ours."
stills = [{ name = "a", caption = "b", link = "v=1", tick = 1, window = [8, 5], crop = [0, 0, 8] }]
+++
Hello.
"##;

    fn load(text: &str) -> Result<PageText> {
        let file = files::scratch().join("page.md");
        files::write(&file, text).unwrap();
        PageText::load(&file)
    }

    #[test]
    fn a_bom_crlf_and_trailing_spaces_change_nothing() {
        let messy = format!("\u{feff}{}", PAGE.replace("+++", "+++ ").replace('\n', "\r\n"));
        assert_eq!(load(&messy).unwrap(), load(PAGE).unwrap());
        assert_eq!(load(PAGE).unwrap().body.trim(), "Hello.");
    }

    #[test]
    fn a_mistake_is_reported_with_its_line() {
        let error = format!("{:#}", load(&PAGE.replace("order = 1", "order = -1")).unwrap_err());
        assert!(error.contains("line 3") && error.contains("expected u32"), "{error}");
    }

    #[test]
    fn an_accent_that_is_not_a_colour_is_refused() {
        let error = format!("{:#}", load(&PAGE.replace("#ffcc66", "red;}")).unwrap_err());
        assert!(error.ends_with("`accent` must be #rrggbb"), "{error}");
    }
}
