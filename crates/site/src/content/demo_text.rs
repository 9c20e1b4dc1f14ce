//! A demo's `page/page.md`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::project::{Facts, Project};
use super::values::{Accent, Lines};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DemoText {
    title: String,
    order: u32,
    summary: String,
    accent: Accent,
    genre: String,
    techniques: Vec<String>,
    /// Whose design it follows.
    credit: String,
    /// Figures for the facts box, as `REPORT/FIGURE`.
    #[serde(default)]
    pub figures: Vec<String>,
    /// The first is the poster.
    pub stills: Vec<Still>,
    /// Its stops on the site's tour.
    #[serde(default)]
    pub tour: Vec<Stop>,
    #[serde(skip)]
    pub body: String,
}

/// A real frame of the demo, kept as `page/NAME.webp`.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Still {
    pub name: String,
    /// Stills with a title stand on the home page, if no demo before this one has any.
    #[serde(default)]
    pub title: String,
    /// Its title in the gallery, if it belongs there when the owner has no artwork.
    #[serde(default)]
    pub gallery: String,
    pub caption: String,
    /// The set-up, as the part of a link after `#`.
    pub link: String,
    /// How far the bot plays before the picture is taken.
    pub tick: u32,
    /// Where the clip starts, if this is the poster and the clip should not start from it.
    pub clip_tick: Option<u32>,
    /// The window's size in CSS pixels.
    pub window: [u32; 2],
    /// The part of the window to keep, as left, top and width. It is always 8 by 5.
    pub crop: [u32; 3],
    /// Whether to show the toolbar and the HUD.
    #[serde(default)]
    pub chrome: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stop {
    /// Its place in the tour, lowest first.
    pub order: u32,
    caption: String,
    /// The set-up, as the part of a link after `#`.
    link: String,
    /// Whether it ends by running backwards.
    #[serde(default)]
    rewind: bool,
}

/// Where the demo in `folder` keeps its card's video.
pub fn clip_path(folder: &Path) -> PathBuf {
    folder.join("page/clip.mp4")
}

impl Still {
    fn path(&self, folder: &Path) -> PathBuf {
        folder.join(format!("page/{}.webp", self.name))
    }
}

impl DemoText {
    /// The text of the demo in `folder`.
    pub fn load(folder: &Path) -> Result<Self> {
        let document = Document::read(&folder.join("page/page.md"))?;
        let (text, start): (Self, _) = document.front_matter()?;
        if text.stills.is_empty() {
            return Err(document.mistake(0, "add one of `[[stills]]`, to be the poster"));
        }
        // Blank lines stand in for the settings, so that a template's errors give the file's lines.
        let body = "\n".repeat(document.line_of(start) - 1) + &document.text()[start..];
        Ok(Self { body, ..text })
    }

    pub fn lacks_stills(&self, folder: &Path) -> bool {
        self.stills.iter().any(|still| !still.path(folder).exists())
    }

    /// The demo as a project, with whatever `facts` the owner has for it.
    pub fn project(&self, slug: &str, folder: &Path, mut facts: Facts) -> Project {
        let usual = [
            (&mut facts.r#type, self.genre.as_str()),
            (&mut facts.language, "Rust, compiled to WebAssembly"),
        ];
        for (fact, text) in usual.into_iter().filter(|(fact, _)| fact.0.is_empty()) {
            *fact = Lines(vec![text.to_owned()]);
        }
        Project {
            slug: slug.to_owned(),
            title: self.title.clone(),
            summary: self.summary.clone(),
            accent: self.accent.clone(),
            order: self.order,
            techniques: self.techniques.clone(),
            facts,
            poster: Some(self.stills[0].path(folder)),
            clip: Some(clip_path(folder)).filter(|clip| clip.exists()),
        }
    }
}
