//! `web/skills.toml`. A skill's evidence is found, not listed: the projects whose code uses it or
//! whose page names it.

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::project::{Project, slug_of};
use super::usage::Uses;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    skills: Vec<Skill>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    name: String,
    about: String,
    unity: String,
    unreal: String,
    /// A demo shows the skill if its code names one of these paths.
    #[serde(default)]
    code: Vec<String>,
    /// So does any project that lists one of these techniques, or the skill's own name.
    #[serde(default)]
    techniques: Vec<String>,
    /// Files that show it, from the repository's root.
    pub source: Vec<String>,
    #[serde(skip_deserializing)]
    id: String,
    /// The slugs of the projects that show it.
    #[serde(skip_deserializing)]
    projects: Vec<String>,
}

/// The skills that at least one of `projects` shows.
pub fn load(path: &Path, projects: &[(&Project, Option<&Uses>)]) -> Result<Vec<Skill>> {
    let Settings { mut skills } = Document::read(path)?.toml()?;
    for skill in &mut skills {
        let names: Vec<_> =
            skill.techniques.iter().chain([&skill.name]).map(|name| name.to_lowercase()).collect();
        let is_ours = |path: &String| skill.code.iter().any(|code| path.starts_with(code));
        let shown = projects.iter().filter(|(project, uses)| {
            project.techniques.iter().any(|technique| names.contains(&technique.to_lowercase()))
                || uses.is_some_and(|uses| uses.keys().any(is_ours))
        });
        skill.projects = shown.map(|(project, _)| project.slug.clone()).collect();
        skill.id = slug_of(&skill.name);
    }
    skills.retain(|skill| !skill.projects.is_empty());
    Ok(skills)
}
