//! File operations whose errors name the file.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// A text file, without a byte order mark and with Unix line ends.
pub fn read(path: &Path) -> Result<String> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// Writes a file, making its folder if need be.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn copy(from: &Path, to: &Path) -> Result<()> {
    write(to, fs::read(from).with_context(|| format!("cannot read {}", from.display()))?)
}

/// Removes a folder if it is there.
pub fn remove(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)
            .with_context(|| format!("cannot remove {}", folder.display()))?;
    }
    Ok(())
}

/// The files at any depth under `folder` that have one of these extensions, sorted by name.
pub fn find(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let wanted =
        |path: &PathBuf| path.extension().is_some_and(|e| extensions.iter().any(|&x| e == x));
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.map(walkdir::DirEntry::into_path).filter(wanted).collect()
}

/// The part of `path` under `folder`, as it is written in an address.
pub fn relative(path: &Path, folder: &Path) -> String {
    path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace('\\', "/")
}

/// An empty place for the running test, beside its binary. A crate for this would change the
/// features of wasm-bindgen's dependencies, and the tests would compile them all again.
#[cfg(test)]
pub fn scratch() -> PathBuf {
    let test = std::thread::current().name().unwrap_or_default().replace(':', "-");
    let folder = std::env::current_exe().unwrap().with_extension("scratch").join(test);
    remove(&folder).unwrap();
    folder
}
