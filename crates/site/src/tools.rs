//! The outside programs that tests, benchmarks and posters need. Building needs none of them.

use std::env;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use crate::files;
use crate::workspace::Workspace;

const WASM_PACK: &str = "0.14.0";

/// Runs a command to its end, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    output(command.stdout(Stdio::inherit())).map(drop)
}

/// The same, returning what it printed.
pub fn output(command: &mut Command) -> Result<String> {
    let words = [command.get_program()].into_iter().chain(command.get_args().take(2));
    let name = words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ");
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run `{name}`"))?;
    ensure!(output.status.success(), "`{name}` failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// Outside the checkout, so that a fresh clone reuses what an earlier one installed.
fn cache() -> Result<PathBuf> {
    env::var_os("GLASS_BOX_CACHE").map(PathBuf::from).context("run this through ./build.sh")
}

/// Finds a program by a setting or by one of its names, installing Debian's package if that needs
/// no password.
fn system_program(setting: &str, names: &[&str], package: &str) -> Result<PathBuf> {
    let find = || {
        let chosen = env::var_os(setting).map(PathBuf::from);
        chosen.or_else(|| names.iter().find_map(|name| which::which(name).ok()))
    };
    let is_root = || output(Command::new("id").arg("-u")).is_ok_and(|id| id.trim() == "0");
    if find().is_none() && which::which("apt-get").is_ok() && is_root() {
        run(Command::new("apt-get").args(["update", "-qq"]))?;
        let mut install = Command::new("apt-get");
        run(install
            .args(["install", "-y", "-qq", package])
            .env("DEBIAN_FRONTEND", "noninteractive"))?;
    }
    find().with_context(|| format!("install {package}, or set {setting} to its path"))
}

pub fn chromium() -> Result<PathBuf> {
    let mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
    system_program("CHROMIUM", &["chromium", "chromium-browser", "google-chrome", mac], "chromium")
}

pub fn chromedriver() -> Result<PathBuf> {
    system_program("CHROMEDRIVER", &["chromedriver"], "chromium-driver")
}

pub fn ffmpeg() -> Result<PathBuf> {
    system_program("FFMPEG", &["ffmpeg"], "ffmpeg")
}

/// Installs the npm packages, unless they already match the lock file.
pub fn node_modules(workspace: &Workspace) -> Result<()> {
    let lock = files::read(&workspace.root.join("package-lock.json"))?;
    let stamp = workspace.root.join("node_modules/.installed-from");
    if files::read(&stamp).ok().as_ref() != Some(&lock) {
        if which::which("npm").is_err() {
            bail!(
                "install Node.js 20.19 or later, which drives the browser and lints the JavaScript"
            );
        }
        run(&mut workspace.command("npm ci --no-audit --no-fund"))?;
        files::write(&stamp, lock)?;
    }
    Ok(())
}

/// A Node command that can drive Chromium against the site at `address`.
pub fn browser_script(workspace: &Workspace, line: &str, address: &str) -> Result<Command> {
    node_modules(workspace)?;
    let mut command = workspace.command(line);
    command.env("CHROMIUM", chromium()?).env("SITE_URL", address);
    Ok(command)
}

/// The folder of a wasm-pack in the cache: conda-forge's if that can be had, or else one compiled here.
fn cached_wasm_pack() -> Result<PathBuf> {
    let root = cache()?.join(format!("wasm-pack-{WASM_PACK}"));
    let is_there = || which::which_in("wasm-pack", Some(root.join("bin")), ".").is_ok();
    if !is_there() && which::which("micromamba").is_ok() {
        let mut create = Command::new("micromamba");
        create.args(["create", "-y", "-q", "-c", "conda-forge", "--no-deps", "-p"]).arg(&root);
        if let Err(error) = run(create.arg(format!("wasm-pack={WASM_PACK}"))) {
            eprintln!("{error}, so wasm-pack will be compiled");
        }
    }
    if !is_there() {
        let mut install = Command::new("cargo");
        install.args(["install", "--locked", "--debug", "wasm-pack", "--version", WASM_PACK]);
        run(install.arg("--root").arg(&root))?;
    }
    Ok(root.join("bin"))
}

/// `wasm-pack test`, with the test runner that `crates/runner` builds.
pub fn wasm_pack_test(workspace: &Workspace) -> Result<Command> {
    let mut folders = vec![workspace.target.join("debug")];
    if which::which("wasm-pack").is_err() {
        folders.push(cached_wasm_pack()?);
    }
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));

    let capabilities = workspace.target.join("webdriver.json");
    let options = serde_json::json!({ "goog:chromeOptions": {
        "binary": chromium()?,
        "args": ["--disable-background-networking", "--disable-component-update"],
    }});
    files::write(&capabilities, options.to_string())?;

    let mut command = workspace.command("wasm-pack test --headless --chrome --mode no-install");
    command.arg("--chromedriver").arg(chromedriver()?).env("PATH", env::join_paths(folders)?);
    command
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", capabilities)
        .env("WASM_BINDGEN_TEST_TIMEOUT", "300");
    Ok(command)
}
