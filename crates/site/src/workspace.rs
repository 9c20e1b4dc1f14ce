//! Where everything is, as Cargo reports it. Demos are found here, so no list names them.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Metadata, MetadataCommand, Package};

use crate::starter;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    metadata: Metadata,
    /// The one demo to work on, if not all.
    only: Option<String>,
    /// Whether the starter counts as a demo, as it does in the tests.
    pub with_starter: bool,
}

/// One folder of `crates/demos/`.
pub struct DemoCrate {
    /// The name of its folder.
    pub slug: String,
    /// Its package's name, which may differ where a dependency has the slug.
    pub package: String,
    pub folder: PathBuf,
}

impl Workspace {
    pub fn load(only: Option<String>) -> Result<Self> {
        let options = ["--all-features", "--filter-platform", WASM_TARGET].map(String::from);
        let metadata = MetadataCommand::new().other_options(options).exec()?;
        let (root, target) = (&metadata.workspace_root, &metadata.target_directory);
        let with_starter = only.as_deref() == Some("starter");
        let workspace =
            Self { root: root.into(), target: target.into(), metadata, only, with_starter };
        ensure!(!workspace.demos().is_empty(), "crates/demos has no such demo");
        Ok(workspace)
    }

    pub fn dist(&self) -> PathBuf {
        self.root.join("dist")
    }

    pub fn members(&self) -> Vec<&Package> {
        self.metadata.workspace_packages()
    }

    /// Every demo, whatever `--only` says.
    pub fn every_demo(&self) -> Vec<DemoCrate> {
        let is_demo = |package: &&Package| {
            folder(package).starts_with(self.root.join("crates/demos"))
                || self.with_starter && folder(package) == self.root.join(starter::FOLDER)
        };
        let describe = |package: &Package| DemoCrate {
            slug: folder(package).file_name().unwrap_or_default().to_string_lossy().into(),
            package: package.name.to_string(),
            folder: folder(package).to_owned(),
        };
        self.members().into_iter().filter(is_demo).map(describe).collect()
    }

    /// The demos to work on.
    pub fn demos(&self) -> Vec<DemoCrate> {
        self.every_demo().into_iter().filter(|demo| !self.leaves_out(&demo.slug, &[])).collect()
    }

    /// Whether a demo is left out: by `--only` if that is given, or else by being `hidden`.
    pub fn leaves_out(&self, slug: &String, hidden: &[String]) -> bool {
        self.only.as_ref().map_or(hidden.contains(slug), |only| only != slug)
    }

    /// A dependency, at its locked version.
    pub fn package(&self, name: &str) -> Result<&Package> {
        let package = self.metadata.packages.iter().find(|package| *package.name == *name);
        package.with_context(|| format!("{name} is not in Cargo.lock"))
    }

    /// A program to run from the root, with arguments that contain no spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).current_dir(&self.root);
        command
    }
}

pub fn folder(package: &Package) -> &Path {
    package.manifest_path.parent().expect("a manifest is in a folder").as_std_path()
}
