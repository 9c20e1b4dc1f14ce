//! The one line that says what to do next. It goes only by the board, so it knows no secrets.

use glam::IVec2;

use super::planner::Planner;
use super::words;
use crate::rules::catalogue::{Decoy, Ware};
use crate::rules::desk::Card;
use crate::rules::fixture::{Kind, Lock};
use crate::rules::night::End;
use crate::rules::{Heist, Phase};

/// What to say.
pub struct Advice {
    pub text: String,
    /// `hint`, `bad` or `good`, for the stylesheet.
    pub tone: &'static str,
    /// What to point at on the blueprint.
    pub target: Option<IVec2>,
}

pub fn advise(planner: &Planner, game: &Heist) -> Advice {
    let say = |tone, text: String| Advice { text, tone, target: None };
    let (board, desk) = (&planner.board, &planner.board.desk);
    let loose = desk.on_offer().find(|&card| desk.cards[card as usize] == Card::Loose);
    match &game.phase {
        Phase::Thinking(_) => say("hint", "The mastermind is searching space and time…".into()),
        Phase::Running(run) => match game.end() {
            Some((End::Away, _)) => {
                say("good", format!("Away with {}.", words::money(game.take())))
            }
            Some((end, beat)) => say("bad", words::end(&game.site, end, beat).1),
            None if run.night.noticed => say("bad", "Somebody saw something…".into()),
            None => {
                say("hint", "The job is on. The crew will follow the plan to the letter.".into())
            }
        },
        Phase::Planning => {
            if let Some(remark) = &planner.remark {
                say("bad", remark.clone())
            } else if let Some(decoy) = planner.placing {
                say(
                    "hint",
                    format!("{}: choose its place. Dots show who would hear.", decoy.name()),
                )
            } else if let Some(card) = planner.held {
                say(
                    "hint",
                    format!(
                        "Now put it on placeholder No. {} of the pinboard.",
                        words::number(card)
                    ),
                )
            } else if loose.is_some() {
                say(
                    "hint",
                    "Drag the new card onto its placeholder, or tap one and then the other.".into(),
                )
            } else if let Some(warning) = board.warning {
                let target = board.shut_door().map(|door| door.cell);
                Advice { target, ..say("bad", words::warning(board, warning)) }
            } else if let Some(ware) = desk.next_advised().filter(|_| desk.plan.is_empty()) {
                say("hint", shopping(ware))
            } else {
                routing(planner)
            }
        }
    }
}

fn shopping(ware: Ware) -> String {
    match ware {
        Ware::Intel(intel) => {
            format!("Buy card No. {}, {}, from the catalogue.", words::number(intel), intel.name())
        }
        Ware::Hire(member) => format!("Mags advises hiring {}, under Crew.", member.name()),
        Ware::Gear(member, item) => {
            format!("Mags advises a {} for {}, under Crew.", item.name(), member.name())
        }
        Ware::Decoy(decoy) => format!("{}: Tick sells it, on the phone.", decoy.name()),
    }
}

/// The next thing that the plan lacks.
fn routing(planner: &Planner) -> Advice {
    let (board, name) = (&planner.board, planner.member.name());
    let (site, desk, last) = (&board.site, &board.desk, board.last());
    let undone = |wanted: fn(Kind) -> bool| {
        let mut fixtures = site.fixtures.iter().enumerate();
        fixtures.find(|&(n, f)| wanted(f.kind) && !last.changes.is_done(n)).map(|(_, f)| f.cell)
    };
    let hint = |text: String, target| Advice { text, tone: "hint", target };
    let unplaced =
        |&decoy: &Decoy| desk.decoys[decoy as usize] && desk.plan.cues[decoy as usize].is_none();
    let vault = undone(|kind| matches!(kind, Kind::Door(Lock::Dial | Lock::Steel)));
    let loot = undone(|kind| matches!(kind, Kind::Loot(_)));
    match board.rehearsal.end.0 {
        End::Away => {
            let text = match desk.on_offer().find(|&card| !desk.knows(card)) {
                Some(card) => {
                    format!("Clean as far as you know, but “{}” is not pinned up.", card.name())
                }
                None => format!("Clean on paper, for {}. Run the job.", words::money(last.take())),
            };
            Advice { text, tone: "good", target: None }
        }
        End::Dawn => Advice {
            tone: "bad",
            ..hint("The day shift arrives at 1:30. Shorten the plan.".into(), None)
        },
        _ if desk.plan.is_empty() && Decoy::ALL.iter().any(unplaced) => hint(
            "Place the distraction from the phone, then scrub the timeline to see who goes.".into(),
            None,
        ),
        _ if vault.is_some() && board.lane(planner.member).is_empty() => {
            let tip = match desk.crew().count() {
                1 => "Green cupboards are hiding places.",
                _ => "Press a name below to plan for someone else.",
            };
            hint(format!("Choose {name}’s waypoints on the blueprint. {tip}"), vault)
        }
        _ if vault.is_some() => {
            hint("Unseen so far. Go on, and choose the vault’s door to open it.".into(), vault)
        }
        _ if last.take() == 0 && loot.is_some() => {
            hint("The vault is open. Choose the loot to take it.".into(), loot)
        }
        End::LeftBehind(member) => {
            let more = if loot.is_some() { "Take more, or bring" } else { "Bring" };
            hint(format!("{more} {} back to the van.", member.name()), Some(site.van))
        }
        _ => hint("Pin up the vault’s card to see what there is to take.".into(), None),
    }
}
