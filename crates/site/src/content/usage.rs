//! Which demo uses which part of the shared crates, read from the source.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;

use crate::files;

/// The crates whose modules are followed.
const SHARED: [&str; 4] = ["ai", "inventory", "playback", "stage"];

/// A line of a file, from the repository's root.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Place {
    pub path: String,
    pub line: usize,
}

/// Paths such as `ai::flow`, each with the first place that names it.
pub type Uses = BTreeMap<String, Place>;

/// What the Rust under `folder` names of the shared crates.
pub fn of(root: &Path, folder: &Path) -> Result<Uses> {
    let mut uses = Uses::new();
    for file in files::find(folder, &["rs"]) {
        let (source, path) = (files::read(&file)?, files::relative(&file, root));
        for name in SHARED {
            for (item, line) in named_in(&source, name) {
                uses.entry(format!("{name}::{item}")).or_insert(Place { path: path.clone(), line });
            }
        }
    }
    Ok(uses)
}

/// One module of `ai`.
#[derive(Debug, Serialize)]
pub struct Part {
    name: String,
    /// The question that it answers, from the table in the crate's own documentation.
    answers: String,
    /// Its main file.
    path: String,
    lines: usize,
    /// The other modules that it is built on, at any remove.
    needs: Vec<String>,
}

pub fn parts_of_ai(root: &Path) -> Result<Vec<Part>> {
    let folder = root.join("crates/ai/src");
    let library = files::read(&folder.join("lib.rs"))?;
    let mut parts = Vec::new();
    for name in library.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'))
    {
        let row = format!("//! | [`{name}`] | ");
        let row = library.find(&row).map(|at| (at, &library[at + row.len()..]));
        let (at, row) =
            row.with_context(|| format!("add `{name}` to the table in crates/ai/src/lib.rs"))?;
        let file = folder.join(format!("{name}.rs"));
        let sources =
            [files::find(&file, &["rs"]), files::find(&folder.join(name), &["rs"])].concat();
        let source = sources.iter().map(|path| files::read(path)).collect::<Result<String>>()?;
        let part = Part {
            name: name.to_owned(),
            answers: row.split(" |").next().unwrap_or_default().to_owned(),
            path: files::relative(
                &if file.exists() { file } else { folder.join(name).join("mod.rs") },
                root,
            ),
            lines: source.lines().count(),
            needs: named_in(&source, "crate").into_iter().map(|(item, _)| item).collect(),
        };
        parts.push((at, part));
    }
    parts.sort_by_key(|&(at, _)| at);
    let mut parts: Vec<Part> = parts.into_iter().map(|(_, part)| part).collect();
    // Warshall's transitive closure.
    for middle in 0..parts.len() {
        let (name, further) = (parts[middle].name.clone(), parts[middle].needs.clone());
        for part in parts.iter_mut().filter(|part| part.needs.contains(&name)) {
            part.needs.extend(further.iter().cloned());
            part.needs.sort();
            part.needs.dedup();
        }
    }
    Ok(parts)
}

/// Each name that follows `root::` outside a comment, alone or in braces, with its line.
fn named_in(source: &str, root: &str) -> Vec<(String, usize)> {
    let in_name = |c: char| c.is_alphanumeric() || c == '_';
    let code: Vec<_> = source.lines().map(|line| line.split("//").next().unwrap_or(line)).collect();
    let code = code.join("\n");
    let mut found = Vec::new();
    for (at, prefix) in code.match_indices(&format!("{root}::")) {
        if code[..at].ends_with(|c| in_name(c) || c == ':') {
            continue;
        }
        let (line, rest) = (code[..at].matches('\n').count() + 1, &code[at + prefix.len()..]);
        let mut note = |text: &str| {
            let name: String = text.trim_start().chars().take_while(|&c| in_name(c)).collect();
            found.extend((!name.is_empty()).then_some((name, line)));
        };
        note(rest);
        let mut depth = 0;
        for (index, c) in rest.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (..=0, _) => break,
                (1, '{' | ',') => note(&rest[index + 1..]),
                _ => {}
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_paths_and_groups_but_not_comments_or_other_crates() {
        let source = "// ai::ray\nuse ai::{\n    flow::{Field, Way},\n    grid,\n};\n\
                      use bonsai::tree;\nuse crate::ai::own;\nlet map = ai::flee::Map::new();";
        let found =
            [("flow", 2), ("grid", 2), ("flee", 8)].map(|(name, line)| (name.to_owned(), line));
        assert_eq!(named_in(source, "ai"), found);
    }

    #[test]
    fn a_part_knows_what_it_is_built_on() {
        let parts = parts_of_ai(&files::checkout()).unwrap();
        let flee = parts.iter().find(|part| part.name == "flee").unwrap();
        assert!(flee.needs.contains(&"graph".to_owned()) && flee.answers.ends_with('?'));
        assert!(files::checkout().join(&flee.path).exists());
    }
}
