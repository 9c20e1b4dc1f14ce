//! The cheat console's panel.

use stage::ui::widgets::{button, text_field};
use stage::ui::{Node, el};

use super::controls::Control;
use crate::console::{self, LONGEST};
use crate::rules::{Command, Job};

const GREETING: &str = "Type help, or choose below. Enter completes a word from its first letters. A cheated run sets no record and saves no progress.";

#[derive(Default)]
pub struct Terminal {
    line: String,
    reply: String,
}

impl Terminal {
    /// Takes what is in the field. Enter runs it, unless it has just one completion, which it takes
    /// instead, with what is still missing. Says whether to stay open.
    pub fn typed(
        &mut self,
        text: &str,
        entered: bool,
        job: &Job,
        commands: &mut Vec<Command>,
    ) -> bool {
        text.clone_into(&mut self.line);
        if entered {
            match (console::read(text, job), console::completions(text, job).as_slice()) {
                (Ok(cheat), _) => {
                    commands.push(Command::Cheat(cheat));
                    self.reply = format!("Done: {}", std::mem::take(&mut self.line));
                }
                (_, [(word, line)]) => {
                    self.reply = console::read(line, job)
                        .err()
                        .unwrap_or_else(|| "Enter again runs it.".to_owned());
                    self.line = if word == "help" { String::new() } else { line.clone() };
                }
                (Err(reply), _) => (self.line, self.reply) = (String::new(), reply),
            }
        }
        !entered || !text.is_empty()
    }

    /// Takes the completion with this index.
    pub fn complete(&mut self, index: usize, job: &Job) {
        if let Some((_, line)) = console::completions(&self.line, job).into_iter().nth(index) {
            self.line = line;
        }
    }

    pub fn panel(&self, job: &Job) -> Node {
        let chip = |(index, (word, _))| button("chip", word, Control::Complete.button(index));
        let chips = console::completions(&self.line, job).into_iter().enumerate().map(chip);
        let reply = if self.reply.is_empty() { GREETING } else { &self.reply };
        el("div", "sheet console")
            .child(el("p", "").attr("role", "log").text(reply.to_owned()))
            .child(el("div", "chips").children(chips))
            .child(
                text_field("Cheat", self.line.clone())
                    .attr("placeholder", "Enter completes or runs")
                    .attr("maxlength", LONGEST.to_string()),
            )
            .child(button("quiet", "Close", Control::Console.button(0)))
    }
}
