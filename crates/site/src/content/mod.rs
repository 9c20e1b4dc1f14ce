//! Everything that the site says, read and checked before anything is compiled or written.

pub mod demo_text;
mod document;
pub mod excerpt;
pub mod profile;
pub mod project;
pub mod prose;
pub mod reports;
mod skills;
#[cfg(test)]
mod tests;
mod usage;
pub mod values;
mod write_up;

use std::path::{Path, PathBuf};

use anyhow::Result;
use figures::Report;

use self::demo_text::DemoText;
use self::profile::Profile;
use self::project::Project;
use self::write_up::WriteUp;
use crate::workspace::{DemoCrate, Workspace};

pub struct Demo {
    pub code: DemoCrate,
    pub text: DemoText,
    pub project: Project,
    pub uses: usage::Uses,
}

pub struct Content {
    pub profile: Profile,
    pub demos: Vec<Demo>,
    pub write_ups: Vec<WriteUp>,
    /// The slug of every project that is shown: the featured ones, then the rest by `order`.
    pub order: Vec<String>,
    /// The folders of the demos that are not shown.
    pub hidden: Vec<PathBuf>,
    pub skills: Vec<skills::Skill>,
    pub parts: Vec<usage::Part>,
    pub reports: Vec<Report>,
}

impl Content {
    /// `owner` is the folder of a profile. With none, the site presents itself as the project.
    pub fn load(workspace: &Workspace, owner: Option<&Path>) -> Result<Self> {
        let root = &workspace.root;
        let slugs: Vec<_> = workspace.every_demo().into_iter().map(|demo| demo.slug).collect();
        let (profile, write_ups) =
            owner.map(|owner| load_owner(owner, &slugs)).transpose()?.unwrap_or_default();

        let (mut demos, mut hidden, mut unshown_text) = (Vec::new(), Vec::new(), Vec::new());
        for code in workspace.every_demo() {
            let text = DemoText::load(&code.folder)?;
            if workspace.leaves_out(&code.slug, &profile.hidden) {
                hidden.push(code.folder);
                unshown_text.push(text);
                continue;
            }
            let facts = profile.facts.get(&code.slug).cloned().unwrap_or_default();
            let project = text.project(&code.slug, &code.folder, facts);
            demos.push(Demo {
                uses: usage::of(root, &code.folder.join("src"))?,
                code,
                text,
                project,
            });
        }

        let place = |project: &Project| {
            let featured = profile.featured.iter().position(|slug| *slug == project.slug);
            (featured.unwrap_or(usize::MAX), project.order)
        };
        demos.sort_by_key(|demo| place(&demo.project));
        let mut projects: Vec<_> =
            demos.iter().map(|demo| (&demo.project, Some(&demo.uses))).collect();
        projects.extend(write_ups.iter().map(|write_up| (&write_up.project, None)));
        projects.sort_by_key(|(project, _)| place(project));

        let mut skills = skills::load(&root.join("web/skills.toml"), &projects)?;
        for skill in &mut skills {
            let shown =
                |path: PathBuf| path.exists() && !hidden.iter().any(|demo| path.starts_with(demo));
            skill.source.retain(|path| shown(root.join(path)));
        }
        let mut reports = reports::load(root)?;
        reports.retain(|report| {
            let cited = format!("{}/", report.id);
            let cites = |text: &DemoText| {
                text.body.contains(&cited)
                    || text.figures.iter().any(|name| name.starts_with(&cited))
            };
            demos.iter().any(|demo| cites(&demo.text)) || !unshown_text.iter().any(cites)
        });
        let order = projects.iter().map(|(project, _)| project.slug.clone()).collect();
        let parts = usage::parts_of_ai(root)?;
        Ok(Self { profile, demos, write_ups, order, hidden, skills, parts, reports })
    }
}

/// The slug of every demo, and of every write-up in the profile's folder `owner`.
pub fn slugs(workspace: &Workspace, owner: &Path) -> Result<Vec<String>> {
    let demos = workspace.every_demo().into_iter().map(|demo| demo.slug);
    let write_ups = write_up::find(&owner.join("projects"), &[])?;
    Ok(demos.chain(write_ups.into_iter().map(|(slug, _)| slug)).collect())
}

/// The profile in `folder`, and the write-ups that it does not hide.
fn load_owner(folder: &Path, demos: &[String]) -> Result<(Profile, Vec<WriteUp>)> {
    let mut found = write_up::find(&folder.join("projects"), demos)?;
    let others: Vec<_> = found.iter().map(|(slug, _)| slug.clone()).collect();
    let profile = Profile::load(&folder.join("profile.toml"), demos, &others)?;
    found.retain(|(slug, _)| !profile.hidden.contains(slug));
    let mut shown = [demos, &others].concat();
    shown.retain(|slug| !profile.hidden.contains(slug));
    let write_ups = found.iter().map(|(slug, path)| WriteUp::load(slug, path, &shown));
    Ok((profile, write_ups.collect::<Result<_>>()?))
}
