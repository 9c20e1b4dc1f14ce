//! Every file that is not a page goes in `assets/`, under a name that holds a hash of its content.
//! So a cached file is never taken for a newer one.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xxhash_rust::xxh64::xxh64;

use crate::content::project::slug_of;
use crate::files;

pub struct Assets {
    /// The site's folder.
    pub site: PathBuf,
}

impl Assets {
    /// Publishes bytes under a name like `path`'s, and returns their address from the site's root.
    pub fn bytes(&self, path: &Path, bytes: &[u8]) -> Result<String> {
        let [stem, extension] = [path.file_stem(), path.extension()]
            .map(|part| slug_of(&part.unwrap_or_default().to_string_lossy()));
        let stem = if stem.is_empty() { "file" } else { &stem };
        let address = format!("assets/{stem}.{:010x}.{extension}", xxh64(bytes, 0) >> 24);
        if !self.site.join(&address).exists() {
            files::write(&self.site.join(&address), bytes)?;
        }
        Ok(address)
    }

    /// Publishes a file. A folder is a stylesheet, joined from the CSS beside it and in it.
    pub fn file(&self, path: &Path) -> Result<String> {
        if path.is_dir() {
            let mut shared = files::find(path.parent().unwrap_or(path), &["css"]);
            shared.retain(|part| part.parent() == path.parent());
            self.joined(
                &path.with_extension("css"),
                &[shared, files::find(path, &["css"])].concat(),
            )
        } else if files::has_extension(path, &["js"]) {
            self.joined(path, &[path.to_owned()])
        } else {
            self.bytes(path, &files::bytes(path)?)
        }
    }

    /// Publishes scripts or stylesheets as one, with each file that they name as `"./…"` or `"../…"`.
    pub fn joined(&self, name: &Path, parts: &[PathBuf]) -> Result<String> {
        let mut text = String::new();
        for part in parts {
            let linked = |piece: &str| match part.with_file_name(piece) {
                path if piece.starts_with('.') && path.is_file() => {
                    Ok(self.file(&path)?.replace("assets/", "./"))
                }
                _ => Ok(piece.to_owned()),
            };
            text +=
                &files::read(part)?.split('"').map(linked).collect::<Result<Vec<_>>>()?.join("\"");
        }
        // The loader counts towards every demo's download, and no line of it starts with a cast.
        let text = if name.ends_with("loader.js") { super::wasm::compact(&text) } else { text };
        self.bytes(name, text.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_renames_a_file_and_whatever_imports_it() {
        let scratch = files::scratch();
        let assets = Assets { site: scratch.join("site") };
        files::write(&scratch.join("main.js"), "import \"./Part One.js\"; f(\"./types.js\");")
            .unwrap();
        let publish = |part: &str| {
            files::write(&scratch.join("Part One.js"), part).unwrap();
            let [main, part] =
                ["main.js", "Part One.js"].map(|name| assets.file(&scratch.join(name)).unwrap());
            let expected =
                format!("import \"{}\"; f(\"./types.js\");", part.replace("assets", "."));
            assert_eq!(files::read(&assets.site.join(&main)).unwrap(), expected);
            [main, part]
        };
        let (first, second) = (publish("one"), publish("two"));
        assert!(
            first[0] != second[0]
                && first[1] != second[1]
                && first[1].starts_with("assets/part-one.")
        );
        assert_eq!(publish("one"), first);
    }
}
