//! The demos' code, their listing in `demos.json`, and their play and project pages.

use std::path::Path;

use anyhow::Result;
use minijinja::value::Serde;
use minijinja::{Value, context};
use serde_json::json;

use super::pages::{self, Pages};
use super::wasm;
use crate::content::Demo;
use crate::files;
use crate::workspace::{self, Workspace};

/// Publishes every demo's code, and returns what the pages know of each.
pub fn publish(workspace: &Workspace, pages: &Pages, demos: &[Demo]) -> Result<Vec<Value>> {
    let assets = &pages.assets;
    // From the crate's own source, so that it always matches the wasm.
    let miniquad = workspace::folder(workspace.package("miniquad")?);
    let graphics = wasm::graphics_only(&files::read(&miniquad.join("js/gl.js"))?);
    let graphics = assets.bytes(Path::new("gl.js"), graphics.as_bytes())?;
    assets.bytes(Path::new("gl-licence.txt"), &files::bytes(&miniquad.join("LICENSE-MIT"))?)?;
    for licence in files::find(&workspace.root.join("web/fonts"), &["txt"]) {
        assets.file(&licence)?;
    }
    let [loader, calm] = ["loader", "calm"]
        .map(|name| assets.file(&workspace.root.join(format!("web/js/{name}.js"))));
    let (loader, calm) = (loader?, calm?);

    let (mut described, mut listing) = (Vec::new(), Vec::new());
    for Demo { code, text, project, uses } in demos {
        let (built, manifest) = wasm::package(workspace, &pages.cache, code)?;
        let publish = |name: &str| assets.bytes(Path::new(name), &files::bytes(&built.join(name))?);
        let [glue, module, env] = [publish("demo.js")?, publish("demo.wasm")?, publish("env.js")?];
        let size = |address| Ok(files::gzipped(&files::bytes(&assets.site.join(address))?).len());
        let download = [&glue, &module, &env, &graphics, &loader, &calm]
            .map(size)
            .into_iter()
            .sum::<Result<usize>>()?;
        let styles = files::find(&code.folder.join("page"), &["css"]);
        let style = (!styles.is_empty()).then(|| assets.joined(Path::new("play.css"), &styles));
        listing.push(json!({
            "slug": code.slug, "title": project.title, "kind": manifest.kind, "scenes": manifest.scenes,
        }));
        let safe = Value::from_safe_string;
        described.push(context! {
            package => &code.package,
            folder => files::relative(&code.folder, &workspace.root),
            kilobytes => download.div_ceil(1000),
            code => context! { glue => safe(glue), module => safe(module), env => safe(env), graphics => safe(graphics.clone()) },
            style => style.transpose()?.map(safe),
            kind => manifest.kind,
            solid => manifest.solid,
            excerpts => manifest.excerpts,
            uses => Value::from(Serde(uses)),
            ..context! { ..Value::from(Serde(project)), ..Value::from(Serde(text)) }
        });
    }
    files::write(&assets.site.join("demos.json"), serde_json::to_string_pretty(&listing)?)?;
    Ok(described)
}

/// Every demo's stops, in the tour's order. `described` is what [`publish`] returned.
pub fn tour(demos: &[Demo], described: &[Value]) -> Vec<Value> {
    let stops = demos
        .iter()
        .zip(described)
        .flat_map(|(demo, values)| demo.text.tour.iter().map(move |stop| (stop, values)));
    let mut stops: Vec<_> = stops.collect();
    stops.sort_by_key(|(stop, _)| stop.order);
    if stops.is_empty() {
        // With every highlight hidden, the tour visits the demos that are left.
        let opening = |(demo, values): (&Demo, &Value)| context! { demo => values.clone(), caption => &demo.project.summary, link => "v=1", rewind => false };
        return demos.iter().zip(described).map(opening).collect();
    }
    stops
        .into_iter()
        .map(|(stop, demo)| context! { demo => demo.clone(), ..Value::from(Serde(stop)) })
        .collect()
}

/// Publishes the code behind the benchmarks page, and returns its addresses.
pub fn publish_bench(workspace: &Workspace, pages: &Pages) -> Result<Value> {
    let built = wasm::package_bench(workspace, &pages.cache)?;
    let publish = |name| pages.assets.file(&built.join(name)).map(Value::from_safe_string);
    Ok(context! { glue => publish("bench.js")?, module => publish("bench.wasm")? })
}

pub fn write_pages(pages: &Pages, demo: &Demo, described: Value) -> Result<()> {
    let [play, project] =
        ["play", "projects"].map(|section| format!("{section}/{}/index.html", demo.code.slug));
    let values = context! { demo => described.clone(), project => described, root => pages::root_of(&project) };
    let name = files::shown(&demo.code.folder.join("page/page.md"));
    let body = pages.markdown(&name, &demo.text.body, values.clone())?;
    pages.write(&project, "web/templates/demo.html", context! { body, ..values.clone() })?;
    pages.write(&play, "web/templates/play.html", values)
}
