//! A page for every source file, so that source links need no repository.

use std::path::PathBuf;

use anyhow::Result;
use minijinja::{Value, context};

use super::pages::Pages;
use crate::files;
use crate::workspace::{self, Workspace};

/// Writes the pages of every crate that is not `hidden`, and returns the crates with their files.
pub fn write(workspace: &Workspace, pages: &Pages, hidden: &[PathBuf]) -> Result<Value> {
    let mut members = workspace.members();
    members.retain(|package| !hidden.iter().any(|folder| folder == workspace::folder(package)));
    members.sort_by_key(|package| &package.manifest_path);
    let mut crates = Vec::new();
    for package in members {
        let (folder, mut listed) = (workspace::folder(package), Vec::new());
        for file in files::find(folder, &["rs", "vert", "frag", "glsl"]) {
            let path = files::relative(&file, &workspace.root);
            let lines = super::highlight::kept(&pages.cache, &path, &files::read(&file)?)?;
            listed.push(context! { path => &path, name => files::relative(&file, folder), lines => lines.len() });
            let values = context! { path => &path, lines, package => package.name.as_str() };
            pages.write(&format!("source/{path}.html"), "web/templates/source.html", values)?;
        }
        let (name, about) = (package.name.as_str(), package.description.clone());
        crates.push(context! { name, about, files => listed });
    }
    Ok(Value::from(crates))
}
