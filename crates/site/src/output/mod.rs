//! Writes a site from its content.

mod assets;
mod cache;
mod demos;
mod highlight;
mod pages;
mod pictures;
mod sources;
mod wasm;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use minijinja::value::Serde;
use minijinja::{Value, context};

use self::cache::Cache;
use self::pages::Pages;
use crate::content::Content;
use crate::files;
use crate::workspace::Workspace;

/// The pages that are one template each, in `web/templates/`.
const SECTIONS: [&str; 6] = ["about", "ai", "benchmarks", "gallery", "skills", "tour"];

/// Builds in a scratch folder first, so that a failure leaves what was at `destination` whole.
pub fn build(workspace: &Workspace, content: &Content, destination: &Path) -> Result<()> {
    wasm::compile(workspace, content.demos.iter().map(|demo| &demo.code))?;
    let [site, last] = ["partial", "last"].map(|ending| destination.with_extension(ending));
    files::remove(&site)?;
    if let Err(error) = write(workspace, content, &site) {
        return files::remove(&site).and(Err(error));
    }
    files::remove(&last)?;
    if destination.exists() {
        fs::rename(destination, &last)?;
    }
    fs::rename(&site, destination)?;
    files::remove(&last)
}

fn write(workspace: &Workspace, content: &Content, site: &Path) -> Result<()> {
    let profile = &content.profile;
    let mut pages =
        Pages::new(&workspace.root, site, Cache(workspace.target.join("site")), &content.reports);
    let demos = demos::publish(workspace, &pages, &content.demos)?;
    let write_ups: Vec<_> =
        content.write_ups.iter().map(|entry| Value::from(Serde(entry))).collect();
    let mut by_slug = BTreeMap::new();
    for project in demos.iter().chain(&write_ups) {
        by_slug.insert(project.get_attr("slug")?.to_string(), project.clone());
    }
    let projects: Vec<_> = content.order.iter().map(|slug| by_slug[slug].clone()).collect();
    let reachable =
        !profile.links.is_empty() || profile.email != Default::default() || profile.cv.is_some();
    pages.share("owner", Serde(profile));
    pages.share("reachable", reachable);
    pages.share("projects", projects);
    pages.share("stops", demos::tour(&content.demos, &demos));
    pages.share("demos", demos.clone());
    pages.share("skills", Serde(&content.skills));
    pages.share("parts", Serde(&content.parts));
    pages.share("bench", demos::publish_bench(workspace, &pages)?);
    let crates = sources::write(workspace, &pages, &content.hidden)?;
    pages.share("crates", crates);

    let mut listed = vec![String::new(), "source/".to_owned()];
    pages.write("index.html", "index.html", context! {})?;
    pages.write("source/index.html", "web/templates/sources.html", context! {})?;
    for section in SECTIONS.into_iter().chain(reachable.then_some("contact")) {
        pages.write(
            &format!("{section}/index.html"),
            &format!("web/templates/{section}.html"),
            context! {},
        )?;
        listed.push(format!("{section}/"));
    }
    for (demo, values) in content.demos.iter().zip(demos) {
        demos::write_pages(&pages, demo, values)?;
        listed.push(format!("play/{}/", demo.code.slug));
    }
    for (entry, project) in content.write_ups.iter().zip(write_ups) {
        let address = format!("projects/{}/index.html", entry.project.slug);
        pages.write(&address, "web/templates/write-up.html", context! { project })?;
    }
    listed.extend(content.order.iter().map(|slug| format!("projects/{slug}/")));
    // A sitemap holds whole addresses, so there is none until the site has one.
    let sitemap = profile.address.is_set().then_some("sitemap.xml");
    for name in ["404.html", "robots.txt"].into_iter().chain(sitemap) {
        pages.write(
            name,
            &format!("web/templates/{name}"),
            context! { listed => listed.clone() },
        )?;
    }
    Ok(())
}
