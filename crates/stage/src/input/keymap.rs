//! The visitor's own keys.

use serde::{Deserialize, Serialize};
use vecmap::VecMap;

/// These always leave the demo or confirm, so that no choice of keys can trap anyone.
const FIXED: [&str; 4] = ["Tab", "Escape", "Enter", "NumpadEnter"];
const ARROWS: [&str; 4] = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
#[rustfmt::skip]
const SIGNS: [(&str, &str); 13] = [
    ("ArrowUp", "↑"), ("ArrowLeft", "←"), ("ArrowDown", "↓"), ("ArrowRight", "→"), ("Comma", ","),
    ("Period", "."), ("Equal", "+"), ("Minus", "−"), ("BracketLeft", "["), ("BracketRight", "]"),
    ("Backquote", "`"), ("Slash", "/"), ("ShiftLeft", "Shift"),
];

/// For each usual key that has been moved, the key that now does its job. Keys are
/// `KeyboardEvent.code`s. They only ever change places, so no job is lost and no key has two.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keymap(VecMap<String, String>);

impl Keymap {
    /// Whether a key can be moved, or given a job.
    pub fn can_move(key: &str) -> bool {
        !key.is_empty() && !FIXED.contains(&key)
    }

    /// Whether every key is in its usual place.
    pub fn is_usual(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether moves could have made it, which a stored one must be asked.
    pub fn is_sound(&self) -> bool {
        self.0.keys().all(|usual| Self::can_move(usual) && self.0.values().any(|key| key == usual))
    }

    /// The key that does the job of `usual`.
    pub fn key_for<'a>(&'a self, usual: &'a str) -> &'a str {
        self.0.get(usual).map_or(usual, String::as_str)
    }

    /// The usual key whose job `pressed` does.
    pub fn job_of<'a>(&'a self, pressed: &'a str) -> &'a str {
        self.0.iter().find(|(_, key)| *key == pressed).map_or(pressed, |(usual, _)| usual)
    }

    /// Gives the job of `usual` to `key`, and whatever `key` did to the key that this frees.
    pub fn assign(&mut self, usual: &str, key: &str) {
        let (freed, displaced) = (self.key_for(usual).to_owned(), self.job_of(key).to_owned());
        self.0.insert(displaced, freed);
        self.0.insert(usual.to_owned(), key.to_owned());
        self.0.retain(|usual, key| usual != key);
    }

    /// Words that name usual keys, such as `Arrows or WASD`, as they read with these.
    pub fn reword(&self, words: &str) -> String {
        let mut reworded = String::new();
        for piece in words.split_inclusive([' ', ',']) {
            let word = piece.trim_end_matches([' ', ',']);
            let moved = |name: &str| {
                self.0.iter().find(|(usual, _)| label(usual) == name).map(|(_, key)| label(key))
            };
            let names: Vec<&str> = match word {
                "Arrows" | "arrows" => ARROWS.map(label).into(),
                _ if word.bytes().all(|byte| byte.is_ascii_uppercase()) => {
                    (0..word.len()).map(|at| &word[at..=at]).collect()
                }
                _ => vec![word],
            };
            if names.iter().any(|name| moved(name).is_some()) {
                for (index, name) in names.iter().enumerate() {
                    reworded += if index > 0 { " " } else { "" };
                    reworded += moved(name).unwrap_or(name);
                }
                reworded += &piece[word.len()..];
            } else {
                reworded += piece;
            }
        }
        reworded
    }
}

/// What is printed on a key.
pub fn label(key: &str) -> &str {
    let sign = SIGNS.iter().find(|&&(code, _)| code == key).map(|&(_, sign)| sign);
    sign.or(key.strip_prefix("Key")).or(key.strip_prefix("Digit")).unwrap_or(key)
}
