//! Keeps the results of slow steps between builds, so that a rebuild repeats only what changed.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use xxhash_rust::xxh64::xxh64;

use crate::files;

pub struct Cache(pub PathBuf);

impl Cache {
    /// The folder called `name`, which `fill` makes again unless it was last made from these
    /// `inputs`. They should include the source of `fill`.
    pub fn folder(
        &self,
        name: &str,
        inputs: &[&[u8]],
        fill: impl FnOnce(&PathBuf) -> Result<()>,
    ) -> Result<PathBuf> {
        let folder = self.0.join(format!("{:016x}", xxh64(name.as_bytes(), 0)));
        let key = inputs.iter().fold(0, |seed, input| xxh64(input, seed)).to_le_bytes();
        let stamp = folder.join("inputs");
        if fs::read(&stamp).ok().is_none_or(|stored| stored != key) {
            files::remove(&folder)?;
            fill(&folder)?;
            files::write(&stamp, key)?;
        }
        Ok(folder)
    }

    /// The same for one run of bytes.
    pub fn bytes(
        &self,
        name: &str,
        inputs: &[&[u8]],
        make: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        let folder =
            self.folder(name, inputs, |folder| files::write(&folder.join("result"), make()?))?;
        files::bytes(&folder.join("result"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_is_kept_until_its_inputs_change() {
        let cache = Cache(files::scratch());
        let get =
            |input: &[u8], fresh: u8| cache.bytes("name", &[input], || Ok(vec![fresh])).unwrap();
        assert_eq!([get(b"a", 1), get(b"a", 2), get(b"b", 3)], [[1], [1], [3]]);
    }
}
