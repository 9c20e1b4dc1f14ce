//! A desk as text, for links and saves. `docs/formats.md` describes the format.

use std::fmt::Write;

use glam::{IVec2, ivec2};

use super::banks::BANKS;
use super::catalogue::{Decoy, Intel, Item, Member, Ware};
use super::desk::{Card, Desk};
use super::plan::{Cue, Step};
use super::site::SIZE;
use super::tuning::{Beat, DAWN, MOST_STEPS};

const VERSION: u32 = 1;
/// More than any campaign can earn.
pub const MOST_SAVINGS: u32 = 99_999;
const MOST_STARS: u8 = 3;

const CUT_SHORT: &str = "its plan is cut short";
const MANGLED: &str = "its plan has a character that does not belong";
const UNAFFORDABLE: &str = "its plan has more in it than could be bought or carried";

/// Writes a desk with only `a`–`z`, `0`–`9`, `.` and `-`.
pub fn write(desk: &Desk) -> String {
    let digit = |n: u8| char::from(b'0' + n);
    let place = |cell: IVec2| cell.to_array().map(|n| char::from(b'a' + n as u8));
    let mut text = format!("{VERSION}.{}.{}.", desk.level + 1, desk.savings);
    text.extend(desk.ratings.map(digit));
    text.push('.');
    text.extend(desk.cards.map(|card| digit(card as u8)));
    for (pack, lane) in desk.packs.iter().zip(&desk.plan.lanes) {
        let Some(pack) = pack else {
            text += ".x";
            continue;
        };
        text.push('.');
        text.extend(Item::GEAR.map(|item| char::from(b'a' + pack.count(item) as u8)));
        for step in lane {
            let ([x, y], verb) = (place(step.to), if step.act { 'a' } else { 'g' });
            let _ = write!(text, "-{verb}{x}{y}{}", step.wait);
        }
    }
    for (bought, cue) in desk.decoys.iter().zip(desk.plan.cues) {
        text += if *bought { ".o" } else { ".x" };
        if let Some(cue) = cue.filter(|_| *bought) {
            let [x, y] = place(cue.cell);
            let _ = write!(text, "{x}{y}{}", cue.beat);
        }
    }
    text + if desk.plan.borrowed { ".lent" } else { ".own" }
}

/// Reads what [`write`] wrote, or says what is wrong with it. Purchases are made again under the
/// game's own rules, so no text can hold more than its money buys or its crew can carry.
pub fn read(text: &str) -> Result<Desk, &'static str> {
    let mut fields = text.split('.');
    let mut field = || fields.next().filter(|field| !field.is_empty()).ok_or(CUT_SHORT);
    if number(field()?)? != VERSION {
        return Err("its plan is of a version that this site does not know");
    }
    let borrowed = text.ends_with(".lent");
    if !borrowed && !text.ends_with(".own") {
        return Err("its plan does not end in “own” or “lent”, so it may be cut short");
    }
    let level = number(field()?)?.checked_sub(1).filter(|&level| level < BANKS.len() as u32);
    let mut desk = Desk::new(level.ok_or("its plan’s bank must be from 1 to 6")? as u8);
    desk.savings = number(field()?)?;
    if desk.savings > MOST_SAVINGS {
        return Err("its plan has more than 99,999 in savings");
    }
    desk.ratings = counts(field()?, b'0', MOST_STARS)?;
    for (intel, card) in Intel::ALL.into_iter().zip(counts::<5>(field()?, b'0', 2)?) {
        if card > 0 {
            buy(&mut desk, Ware::Intel(intel))?;
        }
        desk.cards[intel as usize] = [Card::ForSale, Card::Loose, Card::Pinned][usize::from(card)];
    }
    for member in Member::ALL {
        read_member(&mut desk, member, field()?)?;
    }
    for decoy in Decoy::ALL {
        let text = field()?;
        if text != "x" {
            let cue = text.strip_prefix('o').ok_or(MANGLED)?;
            buy(&mut desk, Ware::Decoy(decoy))?;
            let cue = (!cue.is_empty()).then(|| place_and_time(cue)).transpose()?;
            desk.plan.cues[decoy as usize] = cue.map(|(cell, beat)| Cue { cell, beat });
        }
    }
    desk.plan.borrowed = borrowed;
    if fields.count() == 1 { Ok(desk) } else { Err("its plan has the wrong number of parts") }
}

fn read_member(desk: &mut Desk, member: Member, text: &str) -> Result<(), &'static str> {
    if member != Member::Wren {
        if text == "x" {
            return Ok(());
        }
        buy(desk, Ware::Hire(member))?;
    }
    let mut parts = text.split('-');
    let gear = counts::<4>(parts.next().unwrap_or_default(), b'a', 25)?;
    for (item, count) in Item::GEAR.into_iter().zip(gear) {
        (0..count).try_for_each(|_| buy(desk, Ware::Gear(member, item)))?;
    }
    let lane = &mut desk.plan.lanes[member as usize];
    for step in parts {
        let (to, wait) = place_and_time(step.strip_prefix(['a', 'g']).ok_or(MANGLED)?)?;
        if lane.len() == MOST_STEPS {
            return Err("its plan has more than 80 steps in one lane");
        }
        lane.push(Step { wait, to, act: step.starts_with('a') });
    }
    Ok(())
}

fn buy(desk: &mut Desk, ware: Ware) -> Result<(), &'static str> {
    desk.buy(ware).or(Err(UNAFFORDABLE))
}

/// Two letters for a column and a row, then a number of beats.
fn place_and_time(text: &str) -> Result<(IVec2, Beat), &'static str> {
    let (place, time) = text.split_at_checked(2).ok_or(CUT_SHORT)?;
    let ([x, y], beats) = (counts(place, b'a', 25)?, number(time)?);
    let cell = ivec2(x.into(), y.into());
    if cell.cmpge(SIZE).any() {
        Err("its plan has a place that is off the blueprint")
    } else if beats > DAWN {
        Err("its plan has a time that is over 360 beats")
    } else {
        Ok((cell, beats))
    }
}

/// One character for each of `N` small numbers, counting from `zero`.
fn counts<const N: usize>(text: &str, zero: u8, most: u8) -> Result<[u8; N], &'static str> {
    let length = if text.len() < N { CUT_SHORT } else { MANGLED };
    let counts =
        <[u8; N]>::try_from(text.as_bytes()).or(Err(length))?.map(|b| b.wrapping_sub(zero));
    if counts.iter().all(|&count| count <= most) { Ok(counts) } else { Err(MANGLED) }
}

fn number(text: &str) -> Result<u32, &'static str> {
    text.parse().or(Err(if text.is_empty() { CUT_SHORT } else { MANGLED }))
}
