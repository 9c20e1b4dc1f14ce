//! `./build.sh bench`: runs every benchmark and records what it reports.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use anyhow::{Context, Result};
use figures::Report;

use crate::content::reports::quantity;
use crate::workspace::Workspace;
use crate::{files, sites, tools};

#[derive(clap::Args)]
pub struct Options {
    /// Run only the benchmarks whose names contain this
    filter: Option<String>,
    /// Time searches on the Moving AI .map and .scen files in this folder, not on generated maps
    #[arg(long, value_name = "DIR")]
    maps: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let filter = options.filter.as_deref().unwrap_or("");
    let maps = options
        .maps
        .as_ref()
        .map(|maps| maps.canonicalize().with_context(|| format!("cannot read {}", maps.display())));
    let maps = maps.transpose()?;
    let measure = |command: &mut Command| {
        command.envs(maps.iter().map(|maps| ("BENCH_MAPS", maps)));
        record(workspace, &tools::output(command)?)
    };

    for package in workspace.members() {
        for bench in package.targets.iter().filter(|t| t.is_bench() && t.name.contains(filter)) {
            let line =
                format!("cargo bench --quiet --package {} --bench {}", package.name, bench.name);
            measure(&mut workspace.command(&line))?;
        }
    }
    let mut scripts = ["tools", "crates"]
        .map(|folder| files::find(&workspace.root.join(folder), &["js"]))
        .concat();
    scripts.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.strip_suffix(".bench.js").is_some_and(|name| name.contains(filter))
    });
    if !scripts.is_empty() {
        let address = sites::serve_scratch(workspace, "plain", None)?;
        for script in scripts {
            measure(tools::browser_script(workspace, "node", &address)?.arg(script))?;
        }
    }
    Ok(())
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
