//! Builds, serves, tests and measures the site. `build.sh` finds a toolchain and runs this.

mod bench;
mod check;
mod content;
mod files;
mod output;
mod package;
mod posters;
mod serve;
mod sites;
mod starter;
mod tools;
mod watch;
mod workspace;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::workspace::Workspace;

/// With no command, writes the site to dist/.
#[derive(Parser)]
#[command(name = "./build.sh", bin_name = "./build.sh")]
struct Arguments {
    #[command(flatten)]
    site: sites::Options,
    #[command(subcommand)]
    command: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Build, serve on loopback, and build again after each change
    Serve {
        /// By default 8080, or any free port if that is taken
        #[arg(long)]
        port: Option<u16>,
    },
    /// Build, then write site.zip for any static host
    Package,
    /// Make a new demo in crates/demos/, with a bot, a page and tests
    New {
        /// Its name in addresses, such as moon-tag
        slug: String,
    },
    /// Run the lints and every test
    Test {
        /// Run only this part
        part: Option<check::Part>,
        /// Run only the tests whose names contain this
        filter: Option<String>,
    },
    /// Run the benchmarks and record their results in benchmarks/
    Bench(bench::Options),
    /// Remake the posters and stills from real frames
    Posters {
        /// Only this demo's
        slug: Option<String>,
    },
    /// Remake the cards' videos from real frames, with FFmpeg
    Clips {
        /// Only this demo's
        slug: Option<String>,
    },
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { site, command }: Arguments) -> Result<()> {
    let workspace = Workspace::load(site.only.clone())?;
    match command {
        None => {}
        Some(Task::Serve { port }) => return sites::serve(&workspace, &site, port),
        Some(Task::Package) => {
            sites::build_dist(&workspace, &site)?;
            package::write(&workspace.dist(), &workspace.root.join("site.zip"))?;
            println!("Wrote site.zip");
            return Ok(());
        }
        Some(Task::New { slug }) => {
            let (root, taken) =
                (&workspace.root, content::slugs(&workspace, &site.owner(&workspace))?);
            starter::create(&root.join(starter::FOLDER), root, &slug, &taken)?;
            println!("Wrote crates/demos/{slug}/. Play it with: ./build.sh --only {slug} serve");
            return Ok(());
        }
        Some(Task::Test { part, filter }) => {
            return check::run(workspace, &site, part, filter.as_deref());
        }
        Some(Task::Bench(options)) => bench::run(&workspace, &options)?,
        Some(Task::Posters { slug }) => {
            posters::remake(&workspace, slug.as_deref(), posters::Kind::Stills)?
        }
        Some(Task::Clips { slug }) => {
            posters::remake(&workspace, slug.as_deref(), posters::Kind::Clip)?
        }
    }
    sites::build_dist(&workspace, &site)
}
