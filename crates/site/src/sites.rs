//! The sites that get built: the owner's in `dist/`, and scratch ones for tests and measurements.

use std::path::{Path, PathBuf};
use std::thread;

use anyhow::Result;

use crate::content::Content;
use crate::content::values::Folder;
use crate::serve::Server;
use crate::watch::Watcher;
use crate::workspace::Workspace;
use crate::{files, output};

#[derive(clap::Args)]
pub struct Options {
    /// Leave out every other demo, for a quicker build
    #[arg(long, value_name = "SLUG", global = true)]
    pub only: Option<String>,
    /// The folder of the owner's profile.toml, if not web/profile
    #[arg(long, value_name = "DIR", global = true)]
    profile: Option<PathBuf>,
    /// Where the site will stand, if the profile does not say
    #[arg(long, value_name = "URL", global = true, value_parser = |text: &str| Folder::try_from(text.to_owned()))]
    address: Option<Folder>,
}

impl Options {
    /// The folder of the owner's profile.
    pub fn owner(&self, workspace: &Workspace) -> PathBuf {
        workspace.root.join(self.profile.as_deref().unwrap_or(Path::new("web/profile")))
    }
}

pub fn build_dist(workspace: &Workspace, options: &Options) -> Result<()> {
    let owner = options.owner(workspace);
    let mut content = Content::load(workspace, Some(&owner))?;
    let profile = &mut content.profile;
    if !profile.address.is_set() {
        profile.address = options.address.clone().unwrap_or_default();
    }
    output::build(workspace, &content, &workspace.dist())?;
    println!("Wrote dist/");
    for demo in content.demos.iter().filter(|demo| demo.text.lacks_stills(&demo.code.folder)) {
        println!("Some stills are blank. Take them with: ./build.sh posters {}", demo.code.slug);
    }
    let file = files::shown(&owner.join("profile.toml"));
    if content.profile.name.is_empty() {
        println!("No owner is set: put your name in {file} to make this site yours.");
    } else if !content.profile.address.is_set() {
        println!("For a sitemap and social cards, put the site's address in {file}.");
    }
    Ok(())
}

/// Builds a site that is not the owner's, so that what they hide or feature cannot affect a test.
/// It is served until the program ends, at the address that this returns.
pub fn serve_scratch(workspace: &Workspace, name: &str, owner: Option<&Path>) -> Result<String> {
    let folder = workspace.target.join("sites").join(name);
    output::build(workspace, &Content::load(workspace, owner)?, &folder)?;
    Server::in_background(folder)
}

/// Serves `dist/` and keeps it up to date. A mistake is printed, and the last site stays up.
pub fn serve(workspace: &Workspace, options: &Options, port: Option<u16>) -> Result<()> {
    let sources = ["Cargo.toml", "benchmarks", "crates", "index.html", "web"]
        .map(|name| workspace.root.join(name));
    let mut watcher = Watcher::new(sources.into_iter().chain([options.owner(workspace)]).collect());
    build_dist(workspace, options)?;
    let server = Server::bind(workspace.dist(), "/", port)?;
    println!("Serving at {}", server.address());
    thread::spawn(move || server.run());
    loop {
        watcher.wait();
        println!("Building again");
        // The workspace is read again, because there may be a new demo in it.
        let workspace = Workspace::load(options.only.clone());
        if let Err(error) = workspace.and_then(|workspace| build_dist(&workspace, options)) {
            eprintln!("error: {error:#}");
        }
    }
}
