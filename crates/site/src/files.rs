//! File operations whose errors name the file.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use flate2::Compression;
use flate2::write::GzEncoder;
use walkdir::{DirEntry, WalkDir};

pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", shown(path)))
}

/// A text file, without a byte order mark and with Unix line ends.
pub fn read(path: &Path) -> Result<String> {
    let text = String::from_utf8(bytes(path)?).map_err(|error| {
        let before = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = before.split(|&byte| byte == b'\n').count();
        anyhow!("{}:{line}: this is not UTF-8; save the file again as UTF-8", shown(path))
    })?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Writes a file, making its folder if need be.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Removes a folder if it is there.
pub fn remove(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)
            .with_context(|| format!("cannot remove {}", folder.display()))?;
    }
    Ok(())
}

/// The files at any depth under `folder`, sorted by name. Hidden ones, which editors leave, are not.
pub fn all(folder: &Path) -> Vec<PathBuf> {
    let in_sight = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(in_sight);
    entries.flatten().map(DirEntry::into_path).filter(|path| path.is_file()).collect()
}

/// Those of [`all`] that have one of these extensions.
pub fn find(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    all(folder).into_iter().filter(|path| has_extension(path, extensions)).collect()
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| extensions.iter().any(|other| own.eq_ignore_ascii_case(other)))
}

/// A path as a message gives it: from the repository's root, where `build.sh` runs.
pub fn shown(path: &Path) -> String {
    relative(path, &std::env::current_dir().unwrap_or_default())
}

/// `bytes`, as a server would compress them.
pub fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory takes any write")
}

/// The part of `path` under `folder`, as it is written in an address.
pub fn relative(path: &Path, folder: &Path) -> String {
    path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace('\\', "/")
}

/// The repository's root.
#[cfg(test)]
pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().to_owned()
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
