//! The owner's Markdown. Markup in it stays text, and every link and picture is checked.

use std::path::PathBuf;

use anyhow::Result;
use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};
use serde::Serialize;
use toml::Spanned;

use super::document::Document;
use super::project::slug_of;
use super::values::Address;
use crate::files;

pub const PICTURES: &[&str] = &["jpg", "jpeg", "png", "webp", "gif"];
pub const VIDEOS: &[&str] = &["mp4", "webm"];
pub const PAPERS: &[&str] = &["pdf", "docx", "odt", "txt"];
/// A picture with more pixels than this is refused before it is decoded.
const MOST_PIXELS: u64 = 100_000_000;

pub const MARKDOWN: Options = Options::ENABLE_TABLES.union(Options::ENABLE_SMART_PUNCTUATION);

/// HTML, with gaps for what only a page can fill in. `web/templates/parts.html` joins it.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Prose(Vec<Part>);

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Part {
    Html(String),
    /// The start of a link to another project.
    Project(String),
    /// The start of a link to a file.
    File(PathBuf),
    Picture(PathBuf, String),
    Video(PathBuf, String),
}

/// Marks a gap while the HTML is written. Markdown can hold no such character.
const GAP: &str = "\0";

impl Prose {
    /// The Markdown from the byte `start` to the end of the file. It may link to `projects`.
    pub fn from(document: &Document, start: usize, projects: &[String]) -> Result<Self> {
        Self::parse(document, &document.text()[start..], start, projects)
    }

    pub fn in_setting(
        document: &Document,
        text: &Spanned<String>,
        projects: &[String],
    ) -> Result<Self> {
        let typed = &document.text()[text.span()];
        let quotes = typed.find(text.get_ref().as_str()).unwrap_or(0);
        Self::parse(document, text.get_ref(), text.span().start + quotes, projects)
    }

    fn parse(document: &Document, text: &str, start: usize, projects: &[String]) -> Result<Self> {
        let text = text.replace(GAP, " ");
        let mut source = Parser::new_ext(&text, MARKDOWN).into_offset_iter();
        let (mut events, mut gaps, mut open_headings) = (Vec::new(), Vec::new(), Vec::new());
        let mut gap = |part| {
            gaps.push(part);
            Event::InlineHtml(GAP.into())
        };
        while let Some((event, span)) = source.next() {
            let at = start + span.start;
            events.push(match event {
                Event::Html(markup) | Event::InlineHtml(markup) => Event::Text(markup),
                Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
                Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
                // The page has the only first-level heading, and no level may be skipped.
                Event::Start(Tag::Heading { level, id, classes, attrs }) => {
                    open_headings.retain(|&open| open < level);
                    open_headings.push(level);
                    Event::Start(Tag::Heading { level: depth(&open_headings), id, classes, attrs })
                }
                Event::End(TagEnd::Heading(_)) => {
                    Event::End(TagEnd::Heading(depth(&open_headings)))
                }
                Event::Start(Tag::Image { dest_url: name, .. }) => {
                    let inside = source.by_ref().take_while(|(_, inner)| *inner != span);
                    let words = inside.filter_map(|(event, _)| match event {
                        Event::Text(text) | Event::Code(text) => Some(text.into_string()),
                        _ => None,
                    });
                    let (words, name) = (words.collect(), name.replace("%20", " "));
                    let file = document.file(&name, at, &[PICTURES, VIDEOS].concat())?;
                    gap(match files::has_extension(&file, VIDEOS) {
                        true => Part::Video(file, words),
                        false => Part::Picture(picture(document, &name, at)?, words),
                    })
                }
                Event::Start(Tag::Link { link_type, dest_url, title, id })
                    if link_type != LinkType::Email =>
                {
                    let name = dest_url.replace("%20", " ");
                    let kinds = [PICTURES, VIDEOS, PAPERS, &["zip"]].concat();
                    match Address::try_from(dest_url.into_string()) {
                        Ok(address) => {
                            let dest_url = address.as_str().to_owned().into();
                            Event::Start(Tag::Link { link_type, dest_url, title, id })
                        }
                        Err(_) if projects.contains(&slug_of(&name)) => {
                            gap(Part::Project(slug_of(&name)))
                        }
                        Err(_) if files::has_extension(name.as_ref(), &kinds) => {
                            gap(Part::File(document.file(&name, at, &kinds)?))
                        }
                        Err(advice) => {
                            let advice = advice + ", or name a file here or a project's slug";
                            return Err(document.mistake(at, advice));
                        }
                    }
                }
                other => other,
            });
        }
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, events.into_iter());
        // Code can scroll, so the keyboard must be able to reach it.
        let html = html.replace("<pre>", "<pre tabindex=\"0\">");
        let mut gaps = gaps.into_iter();
        let parts = html
            .split_terminator(GAP)
            .flat_map(|html| [Some(Part::Html(html.to_owned())), gaps.next()]);
        Ok(Self(parts.flatten().collect()))
    }
}

fn depth(open_headings: &[HeadingLevel]) -> HeadingLevel {
    HeadingLevel::try_from(open_headings.len() + 1).unwrap_or(HeadingLevel::H6)
}

/// The picture that `name` gives at the byte `at`, if it can be shown.
pub fn picture(document: &Document, name: &str, at: usize) -> Result<PathBuf> {
    let path = document.file(name, at, PICTURES)?;
    let advice = match image::ImageReader::open(&path)?.with_guessed_format()?.into_dimensions() {
        Ok((width, height)) if u64::from(width) * u64::from(height) <= MOST_PIXELS => {
            return Ok(path);
        }
        Ok(_) => format!("`{name}` is over 100 megapixels; save a smaller copy"),
        Err(_) => format!("`{name}` cannot be read as a picture; export it again as a JPEG or PNG"),
    };
    Err(document.mistake(at, advice))
}
