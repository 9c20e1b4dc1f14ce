//! The templates, and the functions that they and the demos' page text can call.

use std::path::Path;

use anyhow::{Context, Result};
use figures::Report;
use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment, ErrorKind, UndefinedBehavior, Value, context};
use pulldown_cmark::{Options, Parser};

use crate::{excerpt, files, highlight, reports};

pub struct Pages {
    templates: Environment<'static>,
}

impl Pages {
    /// A template's name is its path from `root`.
    pub fn new(root: &Path, reports: Vec<Report>) -> Self {
        let mut templates = Environment::new();
        templates.set_loader(minijinja::path_loader(root));
        templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        templates.set_auto_escape_callback(|_| AutoEscape::Html);
        templates.add_global("reports", Value::from(Serde(&reports)));
        templates.add_filter("quantity", |value: f64, unit: &str| reports::quantity(value, unit));
        templates.add_function("figure", move |name: &str| {
            reports::find(&reports, name)
                .map(|figure| Value::from(Serde(figure)))
                .map_err(template_error)
        });
        let root = root.to_owned();
        templates.add_function("cut", move |reference: &str| {
            cut(&root, reference).map_err(template_error)
        });
        Self { templates }
    }

    /// Writes the page at `address`, relative to the site's root, into the folder `site`.
    pub fn write(&self, site: &Path, address: &str, template: &str, values: Value) -> Result<()> {
        let values = context! { root => root_of(address), ..values };
        let html = self.templates.get_template(template).and_then(|page| page.render(values));
        files::write(&site.join(address), html?)
    }

    /// Page text as HTML. It is a template first, with `web/templates/parts.html` imported.
    pub fn markdown(&self, name: &str, text: &str, values: Value) -> Result<Value> {
        let imports =
            "{% from 'web/templates/parts.html' import excerpt, measured, still, chart, try %}";
        let text = self.templates.render_named_str(name, &format!("{imports}{text}"), values)?;
        let mut html = String::new();
        let options = Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION;
        pulldown_cmark::html::push_html(&mut html, Parser::new_ext(&text, options));
        Ok(Value::from_safe_string(html))
    }
}

/// The way from a page back to the site's root. Every link is relative, so any sub-path works.
pub fn root_of(address: &str) -> Value {
    Value::from_safe_string(match address.matches('/').count() {
        0 => "./".to_owned(),
        depth => "../".repeat(depth),
    })
}

/// Highlighted lines of source, marked as HTML.
pub fn highlighted(source: &str, path: &str) -> Result<Vec<Value>> {
    Ok(highlight::lines(source, path)?.into_iter().map(Value::from_safe_string).collect())
}

/// The item that `FILE#ITEM` names, as the file has it now.
fn cut(root: &Path, reference: &str) -> Result<Value> {
    let (path, item) = reference.split_once('#').context("an excerpt is named FILE#ITEM")?;
    let excerpt = files::read(&root.join(path))
        .and_then(|source| excerpt::cut(&source, item))
        .with_context(|| format!("the excerpt of {path} is stale"))?;
    Ok(context! { path, line => excerpt.line, lines => highlighted(&excerpt.text, path)? })
}

fn template_error(error: anyhow::Error) -> minijinja::Error {
    minijinja::Error::new(ErrorKind::InvalidOperation, format!("{error:#}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(text: &str) -> Result<String> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let demo = context! { folder => "crates/site", title => "<b>" };
        let html = Pages::new(&root, Vec::new()).markdown(
            "page.md",
            text,
            context! { demo, root => "./" },
        );
        html.map(|html| html.to_string())
    }

    #[test]
    fn an_excerpt_is_the_real_source_and_links_to_its_line() {
        let html = render("{{ excerpt('src/pages.rs#root_of') }}").unwrap();
        assert!(
            html.contains("The way from a page back") && html.contains("pages.rs.html#L"),
            "{html}"
        );
    }

    #[test]
    fn a_stale_excerpt_fails_and_says_why() {
        let error = format!("{:#}", render("{{ excerpt('src/pages.rs#renamed') }}").unwrap_err());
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
