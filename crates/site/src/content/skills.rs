//! `web/skills.toml`. A skill's evidence is found, not listed: the projects whose code uses it or
//! whose page names it.

use std::cmp::Reverse;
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
    /// The slugs of the projects that show it, with those that show most of it first.
    #[serde(skip_deserializing)]
    projects: Vec<String>,
    /// Whether nearly every project does, so that it is no use as a filter.
    #[serde(skip_deserializing)]
    everywhere: bool,
}

/// The skills that at least one of `projects` shows.
pub fn load(path: &Path, projects: &[(&Project, Option<&Uses>)]) -> Result<Vec<Skill>> {
    let Settings { mut skills } = Document::read(path)?.toml()?;
    for skill in &mut skills {
        let names: Vec<_> =
            skill.techniques.iter().chain([&skill.name]).map(|name| name.to_lowercase()).collect();
        let is_ours = |path: &String| skill.code.iter().any(|code| path.starts_with(code));
        let signs = |&(project, uses): &(&Project, Option<&Uses>)| {
            let named =
                project.techniques.iter().filter(|name| names.contains(&name.to_lowercase()));
            let used = uses.into_iter().flat_map(Uses::keys).filter(|path| is_ours(path));
            (named.count() + used.count(), project.slug.clone())
        };
        let mut shown: Vec<_> =
            projects.iter().map(signs).filter(|&(signs, _)| signs > 0).collect();
        shown.sort_by_key(|&(signs, _)| Reverse(signs));
        skill.everywhere = shown.len() * 4 > projects.len() * 3;
        skill.projects = shown.into_iter().map(|(_, slug)| slug).collect();
        skill.id = slug_of(&skill.name);
    }
    skills.retain(|skill| !skill.projects.is_empty());
    Ok(skills)
}
