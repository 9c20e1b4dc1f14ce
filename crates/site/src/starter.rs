//! `./build.sh new`: a new demo, as a copy of `crates/starter` under another name.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::content::project::{is_slug, slug_of};
use crate::files;

/// The starter's folder, from the repository's root.
pub const FOLDER: &str = "crates/starter";

/// Writes `crates/demos/SLUG/` under `root`, unless one of the projects in `taken` has that slug.
pub fn create(starter: &Path, root: &Path, slug: &str, taken: &[String]) -> Result<()> {
    ensure!(
        is_slug(slug) && slug.starts_with(char::is_alphabetic),
        "a slug starts with a letter and has up to 60 of a-z, 0-9 and -; try `{}`",
        Some(slug_of(slug))
            .filter(|near| near != slug && is_slug(near))
            .unwrap_or("my-game".to_owned()),
    );
    let folder = root.join("crates/demos").join(slug);
    ensure!(
        slug != "starter" && !taken.iter().any(|other| other == slug) && !folder.exists(),
        "there is already a project called `{slug}`; choose another slug"
    );
    // The package's name ends in `-demo`, so that no slug can clash with a keyword or a dependency.
    let title = slug[..1].to_uppercase() + &slug[1..].replace('-', " ");
    let names = [
        ("starter-demo", format!("{slug}-demo")),
        ("starter_demo", format!("{}_demo", slug.replace('-', "_"))),
        ("demos/starter", format!("demos/{slug}")),
        ("\"starter\"", format!("\"{slug}\"")),
        ("Starter", title),
        ("\"../../../tests/", "\"../../../../tests/".to_owned()),
    ];
    for path in files::all(starter) {
        let copy = folder.join(files::relative(&path, starter));
        if files::has_extension(&path, &["webp", "mp4"]) {
            files::write(&copy, files::bytes(&path)?)?;
        } else {
            files::write(
                &copy,
                names.iter().fold(files::read(&path)?, |text, (old, new)| text.replace(old, new)),
            )?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::demo_text::DemoText;

    fn create_in(root: &Path, slug: &str) -> Result<()> {
        create(&files::checkout().join(FOLDER), root, slug, &["ghosts".to_owned()])
    }

    #[test]
    fn a_new_demo_is_the_whole_starter_under_its_own_name_and_nothing_else() {
        let root = files::scratch();
        create_in(&root, "moon-tag").unwrap();
        let folder = root.join("crates/demos/moon-tag");
        let written = files::all(&root);
        assert_eq!(written.len(), files::all(&files::checkout().join(FOLDER)).len());
        for path in written {
            let text = String::from_utf8_lossy(&files::bytes(&path).unwrap()).to_lowercase();
            assert!(path.starts_with(&folder) && !text.contains("starter"), "{path:?}");
        }
        assert_eq!(
            DemoText::load(&folder).unwrap().project("", &folder, Default::default()).title,
            "Moon tag"
        );
        assert!(
            files::read(&folder.join("tests/play.test.js"))
                .unwrap()
                .contains("\"../../../../tests/support.js\"")
        );
    }

    #[test]
    fn a_bad_or_taken_slug_writes_nothing() {
        let root = files::scratch();
        let refusal = |slug| create_in(&root, slug).unwrap_err().to_string();
        assert!(refusal("Moon Tag").ends_with("try `moon-tag`"));
        assert!(refusal("ghosts").contains("already"));
        for slug in ["", "../up", "2048", "a--b", "é"] {
            assert!(refusal(slug).starts_with("a slug starts"));
        }
        assert!(!root.exists());
    }
}
