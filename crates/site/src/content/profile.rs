//! The owner's `profile.toml`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::document::Document;
use super::project::{Facts, slug_of};
use super::prose::{self, Prose};
use super::values::{Email, Folder, Link, Words, filled};

/// The file, as it is typed.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    name: String,
    headline: String,
    bio: Option<Spanned<String>>,
    portrait: Option<Spanned<String>>,
    quotation: String,
    quotation_by: String,
    email: Email,
    cv: Option<Spanned<String>>,
    address: Folder,
    repository: Folder,
    featured: Vec<Spanned<String>>,
    hidden: Vec<Spanned<String>>,
    links: Vec<Link>,
    artwork: Vec<Piece>,
    facts: BTreeMap<Spanned<String>, Facts>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Piece {
    file: Spanned<String>,
    title: Words,
    #[serde(default)]
    caption: String,
}

/// A picture in the gallery.
#[derive(Debug, PartialEq, Serialize)]
pub struct Artwork {
    pub file: PathBuf,
    pub title: String,
    pub caption: String,
}

/// The file, checked. The default has no owner in it.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Profile {
    pub name: String,
    pub headline: String,
    pub bio: Prose,
    pub portrait: Option<PathBuf>,
    pub quotation: String,
    pub quotation_by: String,
    pub email: Email,
    pub cv: Option<PathBuf>,
    pub address: Folder,
    pub repository: Folder,
    pub featured: Vec<String>,
    pub hidden: Vec<String>,
    pub links: Vec<Link>,
    pub artwork: Vec<Artwork>,
    /// Facts to add to demos, by slug.
    pub facts: BTreeMap<String, Facts>,
}

impl Profile {
    /// `demos` and `others` are the slugs of the projects that it may name.
    pub fn load(path: &Path, demos: &[String], others: &[String]) -> Result<Self> {
        let document = Document::read(path)?;
        let settings: Settings = document.toml()?;
        let all = [demos, others].concat();
        let slug = |name: &Spanned<String>, among: &[String]| {
            let advice = || format!("`{name}` is not one of these; use {}", among.join(", "));
            let found = among.iter().find(|slug| **slug == slug_of(name.get_ref()));
            found.cloned().ok_or_else(|| document.mistake(name.span().start, advice()))
        };
        let slugs = |names: &[Spanned<String>]| -> Result<Vec<_>> {
            names.iter().map(|name| slug(name, &all)).collect()
        };
        let (featured, hidden) = (slugs(&settings.featured)?, slugs(&settings.hidden)?);
        if let Some(both) = hidden.iter().position(|slug| featured.contains(slug)) {
            let advice = format!("`{}` is both featured and hidden; remove one", hidden[both]);
            return Err(document.mistake(settings.hidden[both].span().start, advice));
        }
        if let Some(last) = settings.hidden.last()
            && demos.iter().all(|demo| hidden.contains(demo))
        {
            let advice = "every demo is hidden; leave one for the home page";
            return Err(document.mistake(last.span().start, advice));
        }

        let shown: Vec<_> = all.iter().filter(|slug| !hidden.contains(slug)).cloned().collect();
        let picture =
            |name: Spanned<String>| prose::picture(&document, name.get_ref(), name.span().start);
        let cv =
            |name: Spanned<String>| document.file(name.get_ref(), name.span().start, prose::PAPERS);
        let artwork = |Piece { file, title, caption }| {
            Ok(Artwork { file: picture(file)?, title: title.0, caption })
        };
        let facts = |(name, facts)| Ok((slug(&name, demos)?, facts));
        let bio = |bio: Spanned<String>| Prose::in_setting(&document, &bio, &shown);
        Ok(Self {
            name: settings.name.trim().to_owned(),
            headline: settings.headline.trim().to_owned(),
            bio: settings.bio.map(bio).transpose()?.unwrap_or_default(),
            portrait: filled(settings.portrait).map(picture).transpose()?,
            quotation: settings.quotation.trim().to_owned(),
            quotation_by: settings.quotation_by.trim().to_owned(),
            email: settings.email,
            cv: filled(settings.cv).map(cv).transpose()?,
            address: settings.address,
            repository: settings.repository,
            links: settings.links,
            artwork: settings.artwork.into_iter().map(artwork).collect::<Result<_>>()?,
            facts: settings.facts.into_iter().map(facts).collect::<Result<_>>()?,
            featured,
            hidden,
        })
    }
}
