//! Builds, serves, tests and measures the site. `build.sh` finds a toolchain and runs this.

mod bench;
mod build;
mod check;
mod excerpt;
mod files;
mod highlight;
mod page_text;
mod pages;
mod posters;
mod reports;
mod serve;
mod tools;
mod wasm;
mod workspace;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::workspace::Workspace;

/// With no command, writes the site to dist/.
#[derive(Parser)]
#[command(name = "./build.sh", bin_name = "./build.sh")]
struct Arguments {
    /// Leave out every other demo, for a quicker build
    #[arg(long, value_name = "SLUG", global = true)]
    only: Option<String>,
    #[command(subcommand)]
    command: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Build, then serve on loopback
    Serve {
        /// By default 8080, or any free port if that is taken
        #[arg(long)]
        port: Option<u16>,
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

fn run(Arguments { only, command }: Arguments) -> Result<()> {
    let workspace = Workspace::load(only)?;
    match command {
        None => build::build(&workspace),
        Some(Task::Serve { port }) => {
            build::build(&workspace)?;
            let server = serve::Server::bind(workspace.dist(), "/", port)?;
            println!("Serving at {}", server.address());
            server.run();
            Ok(())
        }
        Some(Task::Test { part, filter }) => check::run(&workspace, part, filter.as_deref()),
        Some(Task::Bench(options)) => bench::run(&workspace, &options),
        Some(Task::Posters { slug }) => posters::remake(&workspace, slug.as_deref()),
    }
}
