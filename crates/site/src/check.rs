//! `./build.sh test`: the lints, then the tests from the quickest to the slowest.

use std::time::Instant;

use anyhow::Result;
use clap::ValueEnum;

use crate::workspace::{WASM_TARGET, Workspace};
use crate::{files, sites, starter, tools};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Part {
    /// rustfmt, clippy, ESLint and the type checker
    Lint,
    /// Every crate's tests on this machine
    Native,
    /// Each demo's pinned hashes under wasm-pack in headless Chrome
    Wasm,
    /// The built site in a real browser
    Browser,
}

pub fn run(
    mut workspace: Workspace,
    site: &sites::Options,
    only: Option<Part>,
    filter: Option<&str>,
) -> Result<()> {
    // Whatever `./build.sh new` makes must pass all that a demo must.
    let for_owner = std::mem::replace(&mut workspace.with_starter, true);
    for &part in Part::value_variants().iter().filter(|&&part| only.is_none_or(|only| only == part))
    {
        println!("== {part:?}");
        let start = Instant::now();
        match part {
            Part::Lint => lint(&workspace)?,
            Part::Native => native(&workspace, filter)?,
            Part::Wasm => wasm(&workspace)?,
            Part::Browser => browser(&workspace, filter)?,
        }
        println!("== {part:?} passed in {} s", start.elapsed().as_secs());
    }
    workspace.with_starter = for_owner;
    if only.is_none_or(|part| part == Part::Browser) {
        sites::build_dist(&workspace, site)?;
    }
    Ok(())
}

fn lint(workspace: &Workspace) -> Result<()> {
    tools::run(&mut workspace.command("cargo fmt --all --check"))?;
    tools::run(&mut workspace.command("cargo clippy --workspace --all-targets -- -D warnings"))?;
    let mut web = workspace.command("cargo clippy --features stage/web --package stage --target");
    web.arg(WASM_TARGET)
        .args(workspace.demos().iter().flat_map(|demo| ["--package", &demo.package]));
    tools::run(web.args(["--", "-D", "warnings"]))?;
    tools::node_modules(workspace)?;
    tools::run(&mut workspace.command("npm run --silent lint"))
}

/// `site` goes alone. Among the rest its dependencies would gain features, and be compiled again.
fn native(workspace: &Workspace, filter: Option<&str>) -> Result<()> {
    ["--package site", "--workspace --exclude site --exclude runner"].iter().try_for_each(
        |packages| tools::run(workspace.command(&format!("cargo test {packages}")).args(filter)),
    )
}

fn wasm(workspace: &Workspace) -> Result<()> {
    tools::run(&mut workspace.command("cargo build --package runner"))?;
    workspace.demos().iter().try_for_each(|demo| {
        tools::run(tools::wasm_pack_test(workspace)?.arg(&demo.folder).args(["--test", "pinned"]))
    })
}

fn browser(workspace: &Workspace, filter: Option<&str>) -> Result<()> {
    let address = sites::serve_scratch(workspace, "plain", None)?;
    let example = workspace.root.join("docs/example-profile");
    let owned = sites::serve_scratch(workspace, "example", Some(&example))?;
    let node = "node --test --test-concurrency=2 --test-reporter=spec";
    let mut node = tools::browser_script(workspace, node, &address)?;
    node.env("EXAMPLE_URL", owned)
        .args(filter.map(|filter| format!("--test-name-pattern={filter}")));
    // A demo's own browser tests live in its folder.
    let scripts = ["tests", "crates/demos", starter::FOLDER]
        .map(|folder| files::find(&workspace.root.join(folder), &["js"]));
    tools::run(
        node.args(
            scripts.iter().flatten().filter(|path| path.to_string_lossy().ends_with(".test.js")),
        ),
    )
}
