//! `./build.sh posters`: photographs each still that a page describes.

use anyhow::Result;
use serde_json::json;

use crate::page_text::PageText;
use crate::serve::Server;
use crate::workspace::Workspace;
use crate::{build, tools};

pub fn remake(workspace: &Workspace, only: Option<&str>) -> Result<()> {
    build::build(workspace)?;
    let address = Server::in_background(workspace.dist())?;
    for demo in workspace.demos().iter().filter(|demo| only.is_none_or(|only| only == demo.slug)) {
        let folder = demo.folder.join("page");
        let stills = PageText::load(&folder.join("page.md"))?.stills;
        let job = json!({ "slug": demo.slug, "folder": folder, "stills": stills });
        tools::run(
            tools::browser_script(workspace, "node tools/posters.js", &address)?
                .arg(job.to_string()),
        )?;
    }
    build::build(workspace)
}
