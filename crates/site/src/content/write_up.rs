//! A project that has no demo: one Markdown file in the profile's `projects/` folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::document::Document;
use super::project::{Facts, Project, is_slug, slug_of};
use super::prose::{self, Prose};
use super::values::{Accent, Lines, Words, filled};
use crate::files;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    title: Words,
    summary: Words,
    #[serde(default)]
    order: u32,
    #[serde(default)]
    accent: Accent,
    #[serde(default)]
    techniques: Lines,
    poster: Option<Spanned<String>>,
    clip: Option<Spanned<String>>,
    #[serde(default)]
    facts: Facts,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct WriteUp {
    #[serde(flatten)]
    pub project: Project,
    pub body: Prose,
}

/// Each write-up's slug and file. None may share a slug with another or with one of `demos`.
pub fn find(folder: &Path, demos: &[String]) -> Result<Vec<(String, PathBuf)>> {
    let mut found: Vec<(String, PathBuf)> = Vec::new();
    for path in files::find(folder, &["md"]) {
        let slug = slug_of(&path.file_stem().unwrap_or_default().to_string_lossy());
        let shown = files::shown(&path);
        ensure!(
            is_slug(&slug),
            "{shown}:1: its name is its address; use up to 60 of a-z, 0-9 and -"
        );
        let taken = demos.contains(&slug) || found.iter().any(|(other, _)| *other == slug);
        ensure!(!taken, "{shown}:1: another project is called `{slug}`; rename this file");
        found.push((slug, path));
    }
    Ok(found)
}

impl WriteUp {
    /// It may link to `projects`.
    pub fn load(slug: &str, path: &Path, projects: &[String]) -> Result<Self> {
        let document = Document::read(path)?;
        let (settings, start): (Settings, _) = document.front_matter()?;
        let poster =
            |name: Spanned<String>| prose::picture(&document, name.get_ref(), name.span().start);
        let clip =
            |name: Spanned<String>| document.file(name.get_ref(), name.span().start, prose::VIDEOS);
        let project = Project {
            slug: slug.to_owned(),
            title: settings.title.0,
            summary: settings.summary.0,
            accent: settings.accent,
            order: settings.order,
            techniques: settings.techniques.0,
            facts: settings.facts,
            poster: filled(settings.poster).map(poster).transpose()?,
            clip: filled(settings.clip).map(clip).transpose()?,
        };
        Ok(Self { project, body: Prose::from(&document, start, projects)? })
    }
}
