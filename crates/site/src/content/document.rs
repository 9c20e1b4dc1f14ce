//! A file that a person edits: TOML, or Markdown under TOML between two `+++` lines.
//!
//! Every mistake in one is reported with its file, its line and what to do.

use std::fs;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use anyhow::{Error, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use crate::files;

/// The version of the owner's formats.
const VERSION: &str = "1";
const MEGABYTE: u64 = 1_000_000;
const LONGEST_TEXT: u64 = MEGABYTE;
/// GitHub refuses a larger file.
const LARGEST_FILE: u64 = 100 * MEGABYTE;

pub struct Document {
    path: PathBuf,
    text: String,
}

impl Document {
    pub fn read(path: &Path) -> Result<Self> {
        let size = fs::metadata(path).map_or(0, |file| file.len());
        ensure!(size <= LONGEST_TEXT, "{} is over 1 MB; shorten it", files::shown(path));
        Ok(Self { path: path.to_owned(), text: files::read(path)? })
    }

    /// The whole file as TOML.
    pub fn toml<T: DeserializeOwned>(&self) -> Result<T> {
        self.parse(0..self.text.len())
    }

    /// The TOML between the `+++` lines, and where the Markdown under it starts.
    pub fn front_matter<T: DeserializeOwned>(&self) -> Result<(T, usize)> {
        let mut lines = self.text.split_inclusive('\n').scan(0, |end, line| {
            *end += line.len();
            Some((*end - line.len()..*end, line.trim()))
        });
        let open = match lines.find(|(_, line)| !line.is_empty()) {
            Some((open, "+++")) => open,
            first => {
                let at = first.map_or(0, |(line, _)| line.start);
                return Err(self.mistake(at, "start with `+++`, the settings, and `+++` again"));
            }
        };
        let unclosed = || self.mistake(open.start, "add a second `+++` line under the settings");
        let (close, _) = lines.find(|(_, line)| *line == "+++").ok_or_else(unclosed)?;
        Ok((self.parse(open.end..close.start)?, close.end))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line that the byte `at` is on, from 1.
    pub fn line_of(&self, at: usize) -> usize {
        self.text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1
    }

    /// An error that points at the byte `at`.
    pub fn mistake(&self, at: usize, advice: impl AsRef<str>) -> Error {
        let line = self.line_of(at.min(self.text.trim_end().len()));
        let quoted: String =
            self.text.lines().nth(line - 1).unwrap_or("").chars().take(120).collect();
        anyhow!("{}:{line}: {}\n  {line} | {quoted}", files::shown(&self.path), advice.as_ref())
    }

    /// The file that `name` gives, in or under this one's folder. `at` is where it is named.
    pub fn file(&self, name: &str, at: usize, extensions: &[&str]) -> Result<PathBuf> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let (path, shown) = (folder.join(name.trim()), files::shown(folder));
        let inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        let advice = match fs::metadata(&path) {
            _ if name.contains("://") => {
                format!(
                    "the site loads nothing from elsewhere; put a copy in {shown}/ and name that"
                )
            }
            _ if !Path::new(name).components().all(inside) => {
                format!("`{name}` is outside {shown}/; put a copy there and name that")
            }
            _ if !files::has_extension(&path, extensions) => {
                format!("`{name}` is the wrong kind of file; use .{}", extensions.join(", ."))
            }
            Ok(file) if file.len() > LARGEST_FILE => {
                format!("`{name}` is over 100 MB; compress it, or link to it elsewhere")
            }
            Ok(file) if file.is_file() => return Ok(path),
            _ => format!("there is no `{name}` in {shown}/; put it there, or correct the name"),
        };
        Err(self.mistake(at, advice))
    }

    fn parse<T: DeserializeOwned>(&self, part: Range<usize>) -> Result<T> {
        // Blanks stand in for what comes before, so that positions are the file's own.
        let text = " ".repeat(part.start) + &self.text[part];
        let at = |error: &toml::de::Error| error.span().map_or(0, |span| span.start);
        let mut table = DeTable::parse(&text).map_err(|error| {
            let advice =
                "each setting is `name = \"text\"`, once, with straight quotes and plain spaces";
            self.mistake(at(&error), format!("{}; {advice}", error.message()))
        })?;
        self.lower_keys(table.get_mut())?;
        if let Some(version) = table.get_mut().remove("version")
            && text[version.span()].trim_matches(['"', '\'']) != VERSION
        {
            let advice = format!("this release reads version {VERSION}; update Glass Box");
            return Err(self.mistake(version.span().start, advice));
        }
        T::deserialize(Deserializer::from(table))
            .map_err(|error| self.mistake(at(&error), plainly(error.message())))
    }

    fn lower_keys(&self, table: &mut DeTable) -> Result<()> {
        let mut entries: Vec<_> = std::mem::take(table).into_iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        for (key, mut value) in entries {
            self.lower_inside(value.get_mut())?;
            let (at, lower) = (key.span(), key.get_ref().to_lowercase());
            if table.insert(Spanned::new(at.clone(), lower.into()), value).is_some() {
                return Err(self.mistake(at.start, format!("`{key}` is set twice; remove one")));
            }
        }
        Ok(())
    }

    fn lower_inside(&self, value: &mut DeValue) -> Result<()> {
        match value {
            DeValue::Table(table) => self.lower_keys(table),
            DeValue::Array(items) => {
                items.iter_mut().try_for_each(|i| self.lower_inside(i.get_mut()))
            }
            _ => Ok(()),
        }
    }
}

/// One of serde's messages, as advice.
fn plainly(message: &str) -> String {
    if let Some(name) = message.strip_prefix("missing field ") {
        return format!("{name} is missing; add a line that sets it");
    }
    let misplaced = message.starts_with("unknown field");
    let message = message
        .replace("unknown field", "there is no setting")
        .replace("`, expected", "` here; use")
        .replace("expected a sequence", "expected a list, such as [\"one\", \"two\"]")
        .replace("expected a string", "expected text in quotes");
    let hint = " (a setting under a [heading] belongs to that heading)";
    message + if misplaced { hint } else { "" }
}
