//! Cuts an item out of a Rust file, or a function out of a shader, by its name, so that the source
//! needs no markers.
//!
//! This leans on rustfmt, which CI enforces: an item ends at the first line that closes at the
//! indentation where it began.

use anyhow::{Result, bail};

const KEYWORDS: [&str; 6] = ["fn", "const", "static", "struct", "enum", "trait"];

/// What a shader's function may return.
const GLSL_TYPES: [&str; 7] = ["void", "bool", "float", "vec2", "vec3", "vec4", "mat3"];

/// An item with its doc comment, moved to the left margin.
#[derive(Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// Its first line in the file, from 1.
    pub line: usize,
    pub text: String,
}

pub fn cut(source: &str, name: &str) -> Result<Excerpt> {
    let lines: Vec<&str> = source.lines().collect();
    let found: Vec<usize> =
        (0..lines.len()).filter(|&index| declares(lines[index], name)).collect();
    let head = match found[..] {
        [head] => head,
        [] => bail!("it has no item named `{name}`"),
        _ => bail!("it has {} items named `{name}`", found.len()),
    };
    let indent = |line: &str| line.len() - line.trim_start().len();
    let margin = indent(lines[head]);
    let is_preamble =
        |line: &&&str| ["///", "#["].iter().any(|start| line.trim_start().starts_with(start));
    let first = head - lines[..head].iter().rev().take_while(is_preamble).count();
    let closes = |line: &&str| indent(line) == margin && line.ends_with(['}', ';']);
    let Some(length) = lines[head..].iter().position(closes) else {
        bail!("`{name}` does not end at the indentation where it begins");
    };
    let text = lines[first..=head + length].iter().map(|line| line.get(margin..).unwrap_or(""));
    Ok(Excerpt { line: first + 1, text: text.flat_map(|line| [line, "\n"]).collect() })
}

fn declares(line: &str, name: &str) -> bool {
    let words: Vec<&str> = line.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let in_shader =
        matches!(words[..], [kind, word, ..] if GLSL_TYPES.contains(&kind) && word == name);
    let in_rust = words.windows(2).any(|pair| KEYWORDS.contains(&pair[0]) && pair[1] == name);
    in_shader || in_rust && !line.trim_start().starts_with("//")
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "\
// fn walk is mentioned here.
const PACE: u32 = 3;

impl Guard {
    /// Takes a step.
    #[inline]
    pub fn walk(
        &self,
    ) -> u32 {
        if true {
            return 1;
        }

        PACE
    }

    fn walk_back(&self) {}
    fn new() {}
}

fn new() {}
";

    #[test]
    fn a_method_comes_with_its_docs_at_the_left_margin() {
        let excerpt = cut(SOURCE, "walk").unwrap();
        assert_eq!(excerpt.line, 5);
        assert!(excerpt.text.starts_with("/// Takes a step.\n#[inline]\npub fn walk(\n"));
        assert!(excerpt.text.ends_with("    }\n\n    PACE\n}\n"));
    }

    #[test]
    fn an_item_on_one_line_is_that_line() {
        assert_eq!(cut(SOURCE, "PACE").unwrap().text, "const PACE: u32 = 3;\n");
    }

    #[test]
    fn a_shader_gives_up_a_function() {
        let shader = "float far = 9.0;\n/// Halves.\nfloat dim(float a) {\n    float dim = a;\n}\n";
        assert_eq!(cut(shader, "dim").unwrap().text, shader[17..]);
    }

    #[test]
    fn a_missing_or_ambiguous_name_is_an_error() {
        assert_eq!(cut(SOURCE, "run").unwrap_err().to_string(), "it has no item named `run`");
        assert_eq!(cut(SOURCE, "new").unwrap_err().to_string(), "it has 2 items named `new`");
    }
}
