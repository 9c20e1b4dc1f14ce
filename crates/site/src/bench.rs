//! `./build.sh bench`: runs every benchmark and records what it reports.

use std::path::Path;
use std::thread;

use anyhow::{Context, Result};
use figures::Report;

use crate::reports::quantity;
use crate::serve::Server;
use crate::workspace::Workspace;
use crate::{build, files, tools};

/// The name of the benchmark that runs in the browser.
const BROWSER: &str = "browser";

pub fn run(workspace: &Workspace, filter: &str) -> Result<()> {
    for package in workspace.members() {
        for bench in package.targets.iter().filter(|t| t.is_bench() && t.name.contains(filter)) {
            let line =
                format!("cargo bench --quiet --package {} --bench {}", package.name, bench.name);
            record(workspace, &tools::output(&mut workspace.command(&line))?)?;
        }
    }
    if BROWSER.contains(filter) {
        build::build(workspace)?;
        let address = Server::in_background(workspace.dist())?;
        let mut node = tools::browser_script(workspace, "node tools/bench.js", &address)?;
        record(workspace, &tools::output(&mut node)?)?;
    }
    build::build(workspace)
}

fn record(workspace: &Workspace, printed: &str) -> Result<()> {
    for line in printed.lines() {
        let report =
            serde_json::from_str(line).with_context(|| format!("a benchmark printed `{line}`"))?;
        let report = Report { machine: machine(), ..report };
        println!("\n{}", report.title);
        for figure in &report.figures {
            let peers = figure.peers.iter().map(|(name, value)| {
                format!(
                    "; {name} {} ({})",
                    quantity(*value, &figure.unit),
                    quantity(value / figure.value, "×")
                )
            });
            let target = figure.target.iter().map(|target| format!("; target {target}"));
            let beside: String = peers.chain(target).collect();
            println!("  {}: {}{beside}", figure.label, quantity(figure.value, &figure.unit));
        }
        let path = workspace.root.join(format!("benchmarks/{}.json", report.id));
        files::write(&path, serde_json::to_string_pretty(&report)? + "\n")?;
    }
    Ok(())
}

fn machine() -> String {
    let cpuinfo = files::read(Path::new("/proc/cpuinfo")).unwrap_or_default();
    let model =
        cpuinfo.lines().find_map(|line| line.strip_prefix("model name")?.split(": ").nth(1));
    let cores = thread::available_parallelism().map_or(1, usize::from);
    format!("{}, {cores} cores, {}", model.unwrap_or(std::env::consts::ARCH), std::env::consts::OS)
}
