//! What every project has, whether it is a demo or a page that the owner wrote.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::values::{Accent, Lines, Link};

#[derive(Debug, PartialEq, Serialize)]
pub struct Project {
    /// Its name in addresses.
    pub slug: String,
    pub title: String,
    /// One plain sentence on what it is.
    pub summary: String,
    pub accent: Accent,
    /// Its place among those that the profile does not feature, lowest first.
    pub order: u32,
    pub techniques: Vec<String>,
    pub facts: Facts,
    /// The picture on its card.
    pub poster: Option<PathBuf>,
    /// The video that its card plays.
    pub clip: Option<PathBuf>,
}

/// The facts box. It shows only what is filled in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Facts {
    pub r#type: Lines,
    pub role: Lines,
    pub team: Lines,
    pub duration: Lines,
    pub software: Lines,
    pub language: Lines,
    pub contributions: Lines,
    pub biggest_contribution: Lines,
    pub lessons: Lines,
    pub awards: Lines,
    pub links: Vec<Link>,
}

/// Whether `text` can name a folder, an address and a crate.
pub fn is_slug(text: &str) -> bool {
    let plain = |word: &str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_alphanumeric());
    text.len() <= 60 && text == text.to_lowercase() && text.split('-').all(plain)
}

/// The nearest thing to `text` that [`is_slug`] might accept.
pub fn slug_of(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}
