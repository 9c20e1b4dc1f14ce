//! The templates, and the functions that they and the demos' page text can call.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use figures::Report;
use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment, ErrorKind, UndefinedBehavior, Value, context};
use pulldown_cmark::Parser;

use super::assets::Assets;
use super::cache::Cache;
use super::{highlight, pictures};
use crate::content::{excerpt, prose, reports};
use crate::files;

pub struct Pages {
    templates: Environment<'static>,
    pub assets: Arc<Assets>,
    pub cache: Arc<Cache>,
}

impl Pages {
    /// Pages for the folder `site`. Templates, and the files that they name, are found from `root`.
    pub fn new(root: &Path, site: &Path, cache: Cache, reports: &[Report]) -> Self {
        let (assets, cache) = (Arc::new(Assets { site: site.to_owned() }), Arc::new(cache));
        let mut templates = Environment::new();
        templates.set_loader(minijinja::path_loader(root));
        templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        templates.set_auto_escape_callback(|_| AutoEscape::Html);
        templates.add_global("reports", Value::from(Serde(reports)));
        templates.add_filter("quantity", |value: f64, unit: &str| reports::quantity(value, unit));
        templates.add_filter("address", address);
        let reports = reports.to_vec();
        templates.add_function("figure", move |name: &str| {
            reports::find(&reports, name)
                .map(|figure| Value::from(Serde(figure)))
                .map_err(template_error)
        });

        let tools = || (root.to_owned(), Arc::clone(&assets), Arc::clone(&cache));
        let (root, _, kept) = tools();
        templates.add_function("cut", move |reference: &str| {
            cut(&root, &kept, reference).map_err(template_error)
        });
        let ((root, published, _), known) = (tools(), Mutex::new(BTreeMap::<String, Value>::new()));
        templates.add_function("asset", move |path: &str| {
            // Every page asks for the same few.
            let mut known = known.lock().expect("nothing panics with the lock held");
            if !known.contains_key(path) {
                let address = published.file(&root.join(path)).map_err(template_error)?;
                known.insert(path.to_owned(), Value::from_safe_string(address));
            }
            Ok(known[path].clone())
        });
        let (root, published, kept) = tools();
        templates.add_function("sized", move |path: &str, size: &str| {
            let picture = pictures::publish(&published, &kept, &root.join(path), size);
            picture.map(|picture| Value::from(Serde(picture))).map_err(template_error)
        });
        Self { templates, assets, cache }
    }

    /// Lets every page written from now on read `value`.
    pub fn share(&mut self, name: &'static str, value: impl Into<Value>) {
        self.templates.add_global(name, value.into());
    }

    /// Writes the page at `address`, relative to the site's root.
    pub fn write(&self, address: &str, template: &str, values: Value) -> Result<()> {
        let here = address.strip_suffix("index.html").unwrap_or(address);
        let values = context! { root => root_of(address), here, ..values };
        let html = self.templates.get_template(template).and_then(|page| page.render(values));
        files::write(&self.assets.site.join(address), html?)
    }

    /// A demo's page text as HTML. It is a template first, with `web/templates/parts.html` imported.
    pub fn markdown(&self, name: &str, text: &str, values: Value) -> Result<Value> {
        let imports =
            "{% from 'web/templates/parts.html' import excerpt, measured, still, chart, try %}";
        let text = self.templates.render_named_str(name, &format!("{imports}{text}"), values)?;
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, Parser::new_ext(&text, prose::MARKDOWN));
        Ok(Value::from_safe_string(html))
    }
}

/// An address, escaped for an attribute but with its slashes left for simple readers to follow.
fn address(text: &str) -> Value {
    Value::from_safe_string(minijinja::HtmlEscape(text).to_string().replace("&#x2f;", "/"))
}

/// The way from a page back to the site's root. Every link is relative, so any sub-path works.
pub fn root_of(address: &str) -> Value {
    Value::from_safe_string(match address.matches('/').count() {
        0 => "./".to_owned(),
        depth => "../".repeat(depth),
    })
}

/// The item that `FILE#ITEM` names, as the file has it now.
fn cut(root: &Path, cache: &Cache, reference: &str) -> Result<Value> {
    let (path, item) = reference.split_once('#').context("an excerpt is named FILE#ITEM")?;
    let excerpt = files::read(&root.join(path))
        .and_then(|source| excerpt::cut(&source, item))
        .with_context(|| format!("the excerpt of {path} is stale"))?;
    Ok(
        context! { path, line => excerpt.line, lines => highlight::kept(cache, reference, &excerpt.text)? },
    )
}

fn template_error(error: anyhow::Error) -> minijinja::Error {
    minijinja::Error::new(ErrorKind::InvalidOperation, format!("{error:#}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(text: &str) -> Result<String> {
        let demo = context! { folder => "crates/site", title => "<b>" };
        let scratch = files::scratch();
        let html = Pages::new(&files::checkout(), &scratch, Cache(scratch.clone()), &[]).markdown(
            "page.md",
            text,
            context! { demo, root => "./" },
        );
        html.map(|html| html.to_string())
    }

    #[test]
    fn an_excerpt_is_the_real_source_and_links_to_its_line() {
        let html = render("{{ excerpt('src/output/pages.rs#root_of') }}").unwrap();
        assert!(
            html.contains("The way from a page back") && html.contains("pages.rs.html#L"),
            "{html}"
        );
    }

    #[test]
    fn a_stale_excerpt_fails_and_says_why() {
        let error =
            format!("{:#}", render("{{ excerpt('src/output/pages.rs#renamed') }}").unwrap_err());
        assert!(error.contains("is stale: it has no item named `renamed`"), "{error}");
    }

    #[test]
    fn an_unrecorded_figure_fails() {
        let error = format!("{:#}", render("{{ measured('no/such') }}").unwrap_err());
        assert!(error.contains("no figure `no/such`"), "{error}");
    }

    #[test]
    fn values_stay_text() {
        assert_eq!(render("{{ demo.title }}").unwrap(), "<p>&lt;b&gt;</p>\n");
    }
}
