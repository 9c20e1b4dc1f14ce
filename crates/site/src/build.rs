//! Assembles `dist/`.

use std::fs;
use std::path::Path;

use anyhow::Result;
use minijinja::value::Serde;
use minijinja::{Value, context};
use serde_json::json;

use crate::page_text::PageText;
use crate::pages::{self, Pages};
use crate::workspace::{self, DemoCrate, Workspace};
use crate::{files, reports, wasm};

/// Each stylesheet of the site, and what it is joined from under `web/css/`.
const STYLESHEETS: [(&str, &[&str]); 2] = [
    ("site.css", &["base.css", "code.css", "site"]),
    ("stage.css", &["base.css", "code.css", "stage"]),
];

/// Builds in a scratch folder first, so that a failure leaves the last `dist/` whole.
pub fn build(workspace: &Workspace) -> Result<()> {
    let mut demos = Vec::new();
    for demo in workspace.demos() {
        demos.push((PageText::load(&demo.folder.join("page/page.md"))?, demo));
    }
    demos.sort_by_key(|(text, _)| text.order);
    wasm::compile(workspace, &workspace.demos())?;

    let site = workspace.root.join("dist.partial");
    files::remove(&site)?;
    let pages = Pages::new(&workspace.root, reports::load(&workspace.root)?);
    assets(workspace, &site)?;
    let (mut cards, mut listing) = (Vec::new(), Vec::new());
    for (text, demo) in &demos {
        let manifest = wasm::package(workspace, demo, &site.join("play").join(&demo.slug))?;
        cards.push(demo_pages(workspace, &pages, &site, demo, text, &manifest)?);
        listing.push(json!({
            "slug": demo.slug, "title": text.title, "kind": manifest.kind, "scenes": manifest.scenes,
        }));
    }
    files::write(&site.join("demos.json"), serde_json::to_string_pretty(&listing)?)?;
    wasm::package_bench(workspace, &site.join("benchmarks"))?;
    let crates = source_pages(workspace, &pages, &site)?;
    pages.write(&site, "index.html", "index.html", context! { demos => cards, crates })?;
    pages.write(&site, "benchmarks/index.html", "web/templates/benchmarks.html", context! {})?;

    files::remove(&workspace.dist())?;
    fs::rename(&site, workspace.dist())?;
    println!("Wrote dist/");
    Ok(())
}

fn assets(workspace: &Workspace, site: &Path) -> Result<()> {
    let (web, assets) = (workspace.root.join("web"), site.join("assets"));
    for (name, parts) in STYLESHEETS {
        let parts =
            parts.iter().flat_map(|part| files::find(&web.join("css").join(part), &["css"]));
        files::write(
            &assets.join(name),
            parts.map(|part| files::read(&part)).collect::<Result<String>>()?,
        )?;
    }
    for path in files::find(&web, &["js", "woff2", "txt", "svg"]) {
        files::copy(&path, &assets.join(files::relative(&path, &web)))?;
    }
    // From the crate's own source, so that it always matches the wasm.
    let miniquad = workspace::folder(workspace.package("miniquad")?);
    let script = files::read(&miniquad.join("js/gl.js"))?;
    files::write(&assets.join("js/gl.js"), wasm::graphics_only(&script))?;
    files::copy(&miniquad.join("LICENSE-MIT"), &assets.join("js/gl-licence.txt"))
}

/// Writes a demo's play and project pages, and returns what other pages know of it.
fn demo_pages(
    workspace: &Workspace,
    pages: &Pages,
    site: &Path,
    demo: &DemoCrate,
    text: &PageText,
    manifest: &wasm::Manifest,
) -> Result<Value> {
    let [play, project] = ["play", "projects"].map(|section| format!("{section}/{}", demo.slug));
    for picture in files::find(&demo.folder.join("page"), &["webp"]) {
        files::copy(
            &picture,
            &site.join(&project).join(files::relative(&picture, &demo.folder.join("page"))),
        )?;
    }
    let styles = files::find(&demo.folder.join("page"), &["css"]);
    let styles = styles.iter().map(|path| files::read(path)).collect::<Result<String>>()?;
    if !styles.is_empty() {
        files::write(&site.join(&play).join("play.css"), &styles)?;
    }
    let mut code = files::find(&site.join(&play), &["js", "wasm"]);
    code.extend(["gl.js", "loader.js"].map(|script| site.join("assets/js").join(script)));
    let folder = files::relative(&demo.folder, &workspace.root);
    let card = context! {
        slug => &demo.slug,
        package => &demo.package,
        folder => &folder,
        kilobytes => wasm::gzipped_bytes(&code)?.div_ceil(1000),
        styled => !styles.is_empty(),
        solid => manifest.solid,
        excerpts => manifest.excerpts.clone(),
        ..Value::from(Serde(text))
    };

    let address = format!("{project}/index.html");
    let values = context! { demo => card.clone(), root => pages::root_of(&address) };
    let body = pages.markdown(&format!("{folder}/page/page.md"), &text.body, values.clone())?;
    pages.write(
        site,
        &address,
        "web/templates/project.html",
        context! { body, ..values.clone() },
    )?;
    pages.write(site, &format!("{play}/index.html"), "web/templates/play.html", values)?;
    Ok(card)
}

/// Writes a page for every source file, so that source links need no repository, and returns the
/// crates with their files.
fn source_pages(workspace: &Workspace, pages: &Pages, site: &Path) -> Result<Value> {
    let mut members = workspace.members();
    members.sort_by_key(|package| &package.manifest_path);
    let mut crates = Vec::new();
    for package in members {
        let (folder, mut listed) = (workspace::folder(package), Vec::new());
        for file in files::find(folder, &["rs", "vert", "frag", "glsl"]) {
            let path = files::relative(&file, &workspace.root);
            let lines = pages::highlighted(&files::read(&file)?, &path)?;
            listed.push(context! { path => &path, name => files::relative(&file, folder), lines => lines.len() });
            let values = context! { path => &path, lines, package => package.name.as_str() };
            pages.write(
                site,
                &format!("source/{path}.html"),
                "web/templates/source.html",
                values,
            )?;
        }
        let (name, about) = (package.name.as_str(), package.description.clone());
        crates.push(context! { name, about, files => listed });
    }
    let crates = Value::from(crates);
    let values = context! { crates => crates.clone() };
    pages.write(site, "source/index.html", "web/templates/sources.html", values)?;
    Ok(crates)
}
