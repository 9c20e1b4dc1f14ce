//! `./build.sh package`: the site as one archive, with `index.html` at its top.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::files;

pub fn write(site: &Path, archive: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for path in files::all(site) {
        zip.start_file(
            files::relative(&path, site),
            SimpleFileOptions::default().unix_permissions(0o644),
        )?;
        zip.write_all(&files::bytes(&path)?)?;
    }
    files::write(archive, zip.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use super::*;

    #[test]
    fn the_archive_holds_the_site_with_no_folder_round_it() {
        let scratch = files::scratch();
        files::write(&scratch.join("dist/index.html"), "home").unwrap();
        files::write(&scratch.join("dist/play/tag/index.html"), "tag").unwrap();
        write(&scratch.join("dist"), &scratch.join("site.zip")).unwrap();
        let mut archive =
            zip::ZipArchive::new(std::fs::File::open(scratch.join("site.zip")).unwrap()).unwrap();
        let mut read = |name| read_to_string(archive.by_name(name).unwrap()).unwrap();
        assert_eq!([read("index.html"), read("play/tag/index.html")], ["home", "tag"]);
        assert_eq!(archive.len(), 2);
    }
}
