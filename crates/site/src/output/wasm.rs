//! Compiles the demos, and joins wasm-bindgen's output to miniquad's imports.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::{Bindgen, Output};

use super::cache::Cache;
use crate::workspace::{DemoCrate, WASM_TARGET, Workspace};
use crate::{files, tools};

/// The package behind the benchmarks page.
const BENCH: &str = "bench";

/// This import is where gl.js installs all its event handlers, which trap Tab and block scrolling.
/// Frames and input belong to `stage`, so it is replaced with nothing.
const NO_LOOP: &str = "importObject.env.run_animation_loop = () => {};";

/// miniquad asks for depth textures in a format that only WebGL 1 has.
const SIZED_DEPTH: &str = "const image = importObject.env.glTexImage2D;
importObject.env.glTexImage2D = (target, level, format, ...rest) =>
image(target, level, format === gl.DEPTH_COMPONENT ? gl.DEPTH_COMPONENT32F : format, ...rest);";

/// What a demo's wasm says about itself. `stage::export!` writes it.
pub struct Manifest {
    pub kind: String,
    pub solid: bool,
    pub scenes: Vec<String>,
    pub excerpts: Vec<String>,
}

pub fn compile<'a>(
    workspace: &Workspace,
    demos: impl Iterator<Item = &'a DemoCrate>,
) -> Result<()> {
    let mut cargo = workspace.command("cargo build --profile web --features stage/web --target");
    cargo
        .args([WASM_TARGET, "--package", BENCH])
        .args(demos.flat_map(|demo| ["--package", &demo.package]));
    // Panic messages name source files. The builder's home folder should not ship in them.
    if let Some(home) = env::home_dir() {
        let flag = toml::Value::from(format!("--remap-path-prefix={}=~", home.display()));
        cargo.arg("--config").arg(format!("target.{WASM_TARGET}.rustflags=[{flag}]"));
    }
    tools::run(&mut cargo)
}

/// The folder of a compiled demo's `demo.js`, `demo.wasm` and `env.js`, and what it says of itself.
pub fn package(
    workspace: &Workspace,
    cache: &Cache,
    demo: &DemoCrate,
) -> Result<(PathBuf, Manifest)> {
    let folder = bound(workspace, cache, &demo.package, "demo", |output, folder| {
        let section = output.wasm_mut().customs.remove_raw("manifest");
        let section =
            section.with_context(|| format!("{} does not call stage::export!", demo.slug))?;
        files::write(&folder.join("manifest"), section.data)?;
        join_to_miniquad(output, folder)
    })?;
    let text = files::read(&folder.join("manifest"))?;
    let entries =
        |kind| text.lines().filter_map(|line| line.strip_prefix(kind)).map(String::from).collect();
    let kind = text.lines().find_map(|line| line.strip_prefix("kind ")).unwrap_or_default().into();
    let solid = text.lines().any(|line| line == "drawn solid");
    Ok((folder, Manifest { kind, solid, scenes: entries("scene "), excerpts: entries("excerpt ") }))
}

fn join_to_miniquad(output: &mut Output, folder: &Path) -> Result<()> {
    // The play page's import map points "env" at this module, which hands on what gl.js defines.
    let imports = output.wasm().imports.iter().filter(|import| import.module == "env");
    let names: BTreeSet<_> = imports.map(|import| import.name.as_str()).collect();
    let names = names.into_iter().collect::<Vec<_>>().join(", ");
    let module =
        format!("{NO_LOOP}\n{SIZED_DEPTH}\nexport const {{ {names} }} = importObject.env;\n");
    files::write(&folder.join("env.js"), module)?;
    drop_event_exports(output);
    Ok(())
}

/// The folder of the benchmarks page's `bench.js` and `bench.wasm`.
pub fn package_bench(workspace: &Workspace, cache: &Cache) -> Result<PathBuf> {
    bound(workspace, cache, BENCH, BENCH, |_, _| Ok(()))
}

/// Runs wasm-bindgen on a compiled package, and returns the folder of its `NAME.js` and `NAME.wasm`.
fn bound(
    workspace: &Workspace,
    cache: &Cache,
    package: &str,
    name: &str,
    adjust: impl FnOnce(&mut Output, &Path) -> Result<()>,
) -> Result<PathBuf> {
    let file = format!("{}.wasm", package.replace('-', "_"));
    let file = workspace.target.join(WASM_TARGET).join("web").join(file);
    // It makes the file a little smaller, which is not worth a required install.
    let optimise = which::which("wasm-opt").is_ok();
    let inputs = [include_bytes!("wasm.rs").as_slice(), &[optimise.into()], &files::bytes(&file)?];
    cache.folder(package, &inputs, |folder| {
        let mut output = Bindgen::new()
            .input_path(&file)
            .out_name(name)
            .web(true)?
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;
        adjust(&mut output, folder)?;
        let renamed = shorten_imports(&mut output);
        output.emit(folder)?;
        let [glue, wasm] = ["js", "wasm"].map(|kind| folder.join(format!("{name}.{kind}")));
        std::fs::rename(folder.join(format!("{name}_bg.wasm")), &wasm)?;
        if optimise {
            tools::run(workspace.command("wasm-opt -O3").arg(&wasm).arg("-o").arg(&wasm))?;
        }
        let text = renamed
            .iter()
            .fold(files::read(&glue)?, |text, (long, short)| text.replace(long, short));
        // The pages start a module only through its default export.
        let text = without(&text, &["function initSync("]).replace("initSync, ", "");
        files::write(&glue, text)
    })
}

/// wasm-bindgen ends each import's name in a hash, which does not compress and is sent twice. This
/// numbers them instead, and returns each old name with its new one.
fn shorten_imports(output: &mut Output) -> Vec<(String, String)> {
    let imports = output.wasm_mut().imports.iter_mut();
    let hashed = imports.filter(|import| import.name.starts_with("__wbg_"));
    let renamed = hashed.zip((0..).map(|number| format!("js{number}")));
    renamed
        .map(|(import, short)| (std::mem::replace(&mut import.name, short.clone()), short))
        .collect()
}

/// gl.js without the functions that load a module and listen to input, which are `stage`'s jobs,
/// the calls that `stage` never makes, or the checks that only log a bad id.
pub fn graphics_only(script: &str) -> String {
    const UNUSED: [&str; 20] = [
        "if (emscripten_shaders_hack)",
        "validateGLObjectID:",
        "glCopyTexImage2D:",
        "glDrawArrays:",
        "glDrawArraysInstanced:",
        "glBeginQuery:",
        "glEndQuery:",
        "glGetQueryObjectiv:",
        "glGenQueries:",
        "glDeleteQueries:",
        "glGetQueryObjectui64v:",
        "run_animation_loop:",
        "fs_load_file:",
        "function animation(",
        "function into_sapp_",
        "function mouse_relative_position(",
        "function register_plugins(",
        "function init_plugins(",
        "function add_missing_functions_stabs(",
        "function load(",
    ];
    without(script, &UNUSED)
}

/// `script`, compacted, less each block whose first line starts with one of `unused`.
fn without(script: &str, unused: &[&str]) -> String {
    // A block ends at the first closing brace that is indented as far as its first line.
    let mut closing: Option<String> = None;
    let is_used = |line: &&str| {
        let code = line.trim_start();
        if closing.is_none() && unused.iter().any(|start| code.starts_with(start)) {
            closing = Some(line[..line.len() - code.len()].to_owned() + "}");
        }
        let used = closing.is_none() && !code.starts_with("GL.validateGLObjectID(");
        closing.take_if(|brace| line.starts_with(brace.as_str()));
        used
    };
    compact(&script.lines().filter(is_used).collect::<Vec<_>>().join("\n"))
}

/// JavaScript without its indentation, and without the lines that start as comments.
pub fn compact(script: &str) -> String {
    let is_code =
        |line: &&str| !["//", "/**", "* ", "*/"].iter().any(|mark| line.starts_with(mark));
    script.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

/// miniquad exports a function for each event that gl.js would send. Input is ours, so nothing
/// calls them, and without the exports their code can go.
fn drop_event_exports(output: &mut Output) {
    const KINDS: [&str; 9] = [
        "mouse_",
        "raw_mouse_",
        "key_",
        "touch",
        "focus",
        "resize",
        "frame",
        "on_file",
        "on_clipboard",
    ];
    let exports = &mut output.wasm_mut().exports;
    let events =
        exports.iter().filter(|export| KINDS.iter().any(|kind| export.name.starts_with(kind)));
    for id in events.map(|export| export.id()).collect::<Vec<_>>() {
        exports.delete(id);
    }
}
