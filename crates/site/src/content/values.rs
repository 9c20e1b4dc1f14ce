//! The kinds of value that a person can type in a setting. Each refusal says what to write.

use serde::{Deserialize, Serialize};
use toml::Spanned;

/// A web or mail address that is safe to put in a link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(String);

impl TryFrom<String> for Address {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (scheme, rest) = text.trim().split_once(':').unwrap_or_default();
        let scheme = scheme.to_lowercase();
        let whole = match scheme.as_str() {
            "http" | "https" => rest.strip_prefix("//").is_some_and(|host| !host.is_empty()),
            "mailto" => rest.contains('@'),
            _ => false,
        };
        if whole && !rest.contains(char::is_whitespace) {
            Ok(Self(format!("{scheme}:{rest}")))
        } else {
            Err(format!("`{text}` is no web address; start it with https:// and use no spaces"))
        }
    }
}

impl Address {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The address of a folder on the web, ending in a slash, or nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Folder(String);

impl TryFrom<String> for Folder {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let Address(address) = text.try_into()?;
        if !address.starts_with("http") || address.contains(['?', '#']) {
            return Err(format!("write `{address}` like https://example.com/portfolio/"));
        }
        Ok(Self(address.trim_end_matches("index.html").trim_end_matches('/').to_owned() + "/"))
    }
}

impl Folder {
    pub fn is_set(&self) -> bool {
        !self.0.is_empty()
    }
}

/// A mail address, or nothing.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Email(String);

impl TryFrom<String> for Email {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let text = text.trim();
        let plain = |c: char| !c.is_whitespace() && !"?&#:<>,".contains(c);
        let parts: Vec<_> = text.split('@').collect();
        let whole = matches!(parts[..], [name, host] if !name.is_empty() && host.contains('.'));
        if text.is_empty() || whole && text.chars().all(plain) {
            Ok(Self(text.to_owned()))
        } else {
            Err(format!("`{text}` is no mail address; write it like you@example.com"))
        }
    }
}

/// A project's colour. It is text on the dark theme, so it must be light enough to read there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Accent(String);

impl Default for Accent {
    fn default() -> Self {
        Self("#ffcf6b".to_owned())
    }
}

impl TryFrom<String> for Accent {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        /// The relative luminance that gives a contrast of 4.5 on the dark theme's panels.
        const DARKEST: f64 = 0.22;
        let text = text.trim().to_lowercase();
        let is_hex =
            |digits: &&str| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit());
        let digits = text.strip_prefix('#').filter(is_hex);
        let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, red, green, blue] = rgb.ok_or("write a colour as \"#rrggbb\"")?.to_be_bytes();
        let light = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        if 0.2126 * light(red) + 0.7152 * light(green) + 0.0722 * light(blue) < DARKEST {
            return Err(format!(
                "{text} is too dark to read on the dark theme; choose a lighter one"
            ));
        }
        Ok(Self(text))
    }
}

/// Text, a number, or a list of them. What is blank is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct Lines(pub Vec<String>);

impl TryFrom<toml::Value> for Lines {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        let line = |value| match value {
            toml::Value::String(text) => Ok(text.trim().to_owned()),
            toml::Value::Integer(number) => Ok(number.to_string()),
            _ => Err("write text in quotes, or a list such as [\"one\", \"two\"]"),
        };
        let mut lines = match value {
            toml::Value::Array(items) => items.into_iter().map(line).collect::<Result<_, _>>()?,
            value => vec![line(value)?],
        };
        lines.retain(|line| !line.is_empty());
        Ok(Self(lines))
    }
}

/// Text that must say something, such as a title.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Words(pub String);

impl TryFrom<String> for Words {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let words = Some(text.trim()).filter(|text| !text.is_empty());
        words.map(|text| Self(text.to_owned())).ok_or("this cannot be empty; fill it in")
    }
}

/// A link to somewhere else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub label: Words,
    pub url: Address,
}

/// A setting, unless it was left blank.
pub fn filled(text: Option<Spanned<String>>) -> Option<Spanned<String>> {
    text.filter(|text| !text.get_ref().trim().is_empty())
}
