//! A sculpture as text, for links. `docs/raymarcher.md` describes the format.

use super::clay::{FORMS, Lump, MODES, MOST_LUMPS};

const VERSION: &str = "1";

pub fn write(lumps: &[Lump]) -> String {
    let mut text = VERSION.to_owned();
    for lump in lumps {
        let (form, mode) = (FORMS[lump.form as usize].1, MODES[lump.mode as usize].1);
        text += &format!(".{form}-{mode}-{}", lump.glaze).to_ascii_lowercase();
        for number in lump.at.to_array().into_iter().chain(lump.dials.map(u32::from)) {
            text += &format!("-{number}");
        }
    }
    text
}

pub fn read(text: &str) -> Result<Vec<Lump>, String> {
    let mut entries = text.split('.').map(str::trim_ascii);
    if entries.next() != Some(VERSION) {
        return Err("the sculpture is not in a version that this release reads".to_owned());
    }
    if entries.clone().count() > MOST_LUMPS {
        return Err(format!("a sculpture has up to {MOST_LUMPS} shapes"));
    }
    let read = |(index, entry): (usize, &str)| {
        lump(entry).ok_or_else(|| format!("shape {} of the sculpture is damaged", index + 1))
    };
    entries.enumerate().map(read).collect()
}

fn lump(entry: &str) -> Option<Lump> {
    fn named<T: Copy>(table: &[(T, &str)], word: &str) -> Option<T> {
        table.iter().find(|(_, name)| name.eq_ignore_ascii_case(word)).map(|&(value, _)| value)
    }
    let mut words = entry.split('-').map(str::trim_ascii);
    let (form, mode) = (named(&FORMS, words.next()?)?, named(&MODES, words.next()?)?);
    let numbers: Vec<u16> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (&[glaze, x, y, z], dials) = numbers.split_first_chunk()?;
    let (glaze, dials) = (glaze.try_into().ok()?, dials.try_into().ok()?);
    Some(Lump { form, mode, glaze, at: [x, y, z].map(u32::from).into(), dials, borrowed: false })
        .filter(Lump::is_sound)
}
