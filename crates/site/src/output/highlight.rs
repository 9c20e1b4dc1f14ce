//! Turns source into HTML with a handful of classes, which `web/css/code.css` colours.

use std::fmt::Write;
use std::sync::LazyLock;

use anyhow::Result;
use minijinja::{HtmlEscape, Value};
use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxSet};

use super::cache::Cache;

static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(SyntaxSet::load_defaults_newlines);

/// The first of these that covers a piece of text gives it its class.
static CLASSES: LazyLock<[(Scope, &str); 9]> = LazyLock::new(|| {
    [
        ("comment", "c"),
        ("string", "s"),
        ("constant", "n"),
        ("keyword.operator", ""),
        ("keyword", "k"),
        ("storage", "k"),
        ("entity.name", "f"),
        ("support.function", "f"),
        ("support", "t"),
    ]
    .map(|(scope, class)| (Scope::new(scope).expect("these are short scopes"), class))
});

/// The [`lines`] of `source`, marked as HTML. `name` is its path, with or without an `#ITEM`.
pub fn kept(cache: &Cache, name: &str, source: &str) -> Result<Vec<Value>> {
    let inputs = [include_bytes!("highlight.rs").as_slice(), source.as_bytes()];
    let path = name.split('#').next().unwrap_or(name);
    let html = cache.bytes(name, &inputs, || Ok(lines(source, path)?.join("\n").into()))?;
    Ok(String::from_utf8(html)?
        .lines()
        .map(|line| Value::from_safe_string(line.to_owned()))
        .collect())
}

/// One string of HTML for each line. Shaders are read as C, which is near enough.
fn lines(source: &str, path: &str) -> Result<Vec<String>> {
    let syntax = SYNTAXES.find_syntax_by_extension(if path.ends_with(".rs") { "rs" } else { "c" });
    let mut parser = ParseState::new(syntax.expect("Rust and C are built in"));
    let mut stack = ScopeStack::new();
    let highlight = |line: &str| {
        let mut runs: Vec<(&str, String)> = Vec::new();
        let operations = parser.parse_line(line, &SYNTAXES)?;
        for (text, operation) in ScopeRegionIterator::new(&operations, line) {
            stack.apply(operation)?;
            let covers =
                |(scope, _): &&(Scope, &str)| stack.scopes.iter().any(|&s| scope.is_prefix_of(s));
            let class = CLASSES.iter().find(covers).map_or("", |&(_, class)| class);
            match runs.last_mut() {
                Some((last, run)) if *last == class || text.is_empty() => run.push_str(text),
                _ => runs.push((class, text.to_owned())),
            }
        }
        let mut html = String::new();
        for (class, run) in &runs {
            let text = HtmlEscape(run.trim_end_matches('\n'));
            match *class {
                "" => write!(html, "{text}")?,
                _ => write!(html, "<span class={class}>{text}</span>")?,
            }
        }
        Ok(html)
    };
    source.split_inclusive('\n').map(highlight).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn keywords_are_marked_and_markup_is_escaped() {
        let lines = super::lines("let a = b < c;\n// <script>\n", "x.rs").unwrap();
        assert_eq!(lines[0], "<span class=k>let</span> a = b &lt; c;");
        assert!(lines[1].starts_with("<span class=c>") && lines[1].contains("&lt;script&gt;"));
    }
}
