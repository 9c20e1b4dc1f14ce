//! `./build.sh posters` and `clips`: photographs the stills that a page describes, or films on from
//! the first of them.

use anyhow::{Result, ensure};
use serde_json::json;

use crate::content::demo_text::{self, DemoText};
use crate::workspace::Workspace;
use crate::{sites, tools};

#[derive(Clone, Copy)]
pub enum Kind {
    Stills,
    Clip,
}

pub fn remake(workspace: &Workspace, only: Option<&str>, kind: Kind) -> Result<()> {
    let mut demos = workspace.demos();
    demos.retain(|demo| only.is_none_or(|only| only == demo.slug));
    ensure!(!demos.is_empty(), "crates/demos has no such demo");
    let address = sites::serve_scratch(workspace, "plain", None)?;
    for demo in demos {
        let stills = DemoText::load(&demo.folder)?.stills;
        let (script, job) = match kind {
            Kind::Stills => (
                "node tools/posters.js",
                json!({ "slug": demo.slug, "folder": demo.folder.join("page"), "stills": stills }),
            ),
            Kind::Clip => {
                let (file, ffmpeg) = (demo_text::clip_path(&demo.folder), tools::ffmpeg()?);
                (
                    "node tools/clips.js",
                    json!({ "slug": demo.slug, "file": file, "still": stills[0], "ffmpeg": ffmpeg }),
                )
            }
        };
        tools::run(tools::browser_script(workspace, script, &address)?.arg(job.to_string()))?;
    }
    Ok(())
}
