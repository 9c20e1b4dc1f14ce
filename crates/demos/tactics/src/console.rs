//! Reads a typed line as a cheat, with help, completion and a suggestion for a slip.

use crate::rules::Job;
use crate::rules::cell::Cell;
use crate::rules::cheat::Cheat;
use crate::rules::unit::Role;

/// The most characters in a line.
pub const LONGEST: usize = 60;

/// Each command, with its arguments and what it does.
pub const COMMANDS: [(&str, &str, &str); 8] = [
    ("help", "", "lists these"),
    ("reveal", "", "shows every guard, or stops"),
    ("invulnerable", "", "keeps the crew from harm, or stops"),
    ("teleport", " WHO TILE", "moves one of the crew"),
    ("spawn", " GUARD TILE", "adds a guard"),
    ("complete", " NUMBER", "completes an objective"),
    ("alarm", "", "sets off the alarm"),
    ("skip", "", "wins this mission"),
];

/// The cheat that a line asks for. Otherwise, what to say instead: help, or what is wrong.
pub fn read(line: &str, job: &Job) -> Result<Cheat, String> {
    if line.chars().count() > LONGEST {
        return Err(format!("A line may have up to {LONGEST} characters."));
    }
    let line = line.trim_start_matches('\u{feff}').to_ascii_lowercase();
    let words: Vec<_> = line.split_ascii_whitespace().collect();
    let choose = |place: usize| {
        let options = options(&words[..place], job);
        let found = options.iter().position(|option| option == words[place]);
        found.ok_or_else(|| suggest(words[place], &options))
    };
    let tile = || {
        let unknown = || format!("“{}” is not a tile. They run from a1 to s13.", words[2]);
        Cell::named(words[2]).ok_or_else(unknown)
    };
    let (name, arguments, _) = COMMANDS[if words.is_empty() { 0 } else { choose(0)? }];
    let cheat = match name {
        "help" => return Err(help()),
        _ if words.len() != arguments.split(' ').count() => {
            return Err(format!("Type it as: {name}{arguments}"));
        }
        "reveal" => Cheat::Reveal,
        "invulnerable" => Cheat::Invulnerable,
        "teleport" => Cheat::Teleport(choose(1)? as u8, tile()?),
        "spawn" => Cheat::Spawn(Role::STAFF[choose(1)?], tile()?),
        "complete" => Cheat::Complete(choose(1)? as u8),
        "alarm" => Cheat::Alarm,
        _ => Cheat::Skip,
    };
    job.objection(cheat).map_or(Ok(cheat), |why| Err(why.to_owned()))
}

/// Each way to finish the word being typed: that word, and the whole line with it.
pub fn completions(line: &str, job: &Job) -> Vec<(String, String)> {
    let line = line.to_ascii_lowercase();
    let (before, begun) = line.split_at(line.rfind(' ').map_or(0, |space| space + 1));
    let mut options = options(&before.split_ascii_whitespace().collect::<Vec<_>>(), job);
    options.retain(|option| option.starts_with(begun));
    let whole = |option: String| {
        let line = format!("{before}{option} ");
        (option, line)
    };
    options.into_iter().map(whole).collect()
}

fn help() -> String {
    let line = |text, (name, arguments, effect): &(_, _, _)| {
        format!("{text}{name}{arguments}: {effect}\n")
    };
    COMMANDS.iter().fold(String::new(), line)
}

/// The words that may follow these.
fn options(words: &[&str], job: &Job) -> Vec<String> {
    let names =
        |roles: [Role; 4]| roles.iter().map(|it| it.kit().name.to_ascii_lowercase()).collect();
    match words {
        [] => COMMANDS.iter().map(|command| command.0.to_owned()).collect(),
        ["teleport"] => names(job.site.mission.crew),
        ["spawn"] => names(Role::STAFF),
        ["complete"] => (1..=job.site.mission.objectives.len()).map(|n| n.to_string()).collect(),
        _ => Vec::new(),
    }
}

fn suggest(word: &str, options: &[String]) -> String {
    let slips = |option: &&String| if option.starts_with(word) { 0 } else { edits(word, option) };
    let nearest = options.iter().min_by_key(slips).map_or("help", String::as_str);
    format!("There is no “{word}”. Did you mean “{nearest}”?")
}

/// The Levenshtein distance between two words.
fn edits(from: &str, to: &str) -> usize {
    let mut row: Vec<_> = (0..=to.len()).collect();
    for letter in from.bytes() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (index, other) in to.bytes().enumerate() {
            let replaced = diagonal + usize::from(letter != other);
            diagonal = row[index + 1];
            row[index + 1] = replaced.min(diagonal + 1).min(row[index] + 1);
        }
    }
    row[to.len()]
}
