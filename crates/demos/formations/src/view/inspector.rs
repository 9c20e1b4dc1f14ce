//! What one formation and one of its soldiers are thinking, and what the commander has decided.

use glam::{Vec2, vec2};
use stage::Frame;
use stage::ui::widgets::{listing, readings, section, tinted};
use stage::ui::{Excerpt, Node, el, machine};

use super::palette::livery;
use crate::rules::formation::Formation;
use crate::rules::orders::Target;
use crate::rules::perception::THINKS_EVERY;
use crate::rules::siege::QUARTERS;
use crate::rules::soldier::{self, Duty};
use crate::rules::troops::Side;
use crate::rules::tuning::Tuning;
use crate::rules::{War, stance};

const FORMATION_RULES: Excerpt = Excerpt("src/rules/stance.rs#RULES");
const SOLDIER_RULES: Excerpt = Excerpt("src/rules/soldier.rs#RULES");
const PLANNING: Excerpt = Excerpt("src/rules/commander.rs#plan");
pub const EXCERPTS: &[Excerpt] = &[FORMATION_RULES, SOLDIER_RULES, PLANNING];

/// Each state's column and row in its diagram, in the order of the charts.
const STANCES: &[Vec2] = &[
    vec2(0.55, 0.0),
    vec2(0.0, 1.1),
    vec2(1.55, 0.0),
    vec2(2.1, 1.1),
    vec2(1.55, 2.2),
    vec2(0.55, 2.2),
];
const DUTIES: &[Vec2] =
    &[vec2(0.0, 0.7), vec2(1.05, 0.0), vec2(1.05, 1.4), vec2(2.1, 0.7), vec2(0.0, 2.0)];

fn code(excerpt: Excerpt) -> Node {
    listing("The code that it is running", excerpt)
}

pub fn inspect(chosen: Option<&Formation>, frame: &Frame<War>) -> Node {
    let war = frame.game;
    let Some(own) = chosen else { return section("Pick a formation") };
    let whose = if own.side == Side::Keep { "Your" } else { "The horde’s" };
    let target = match own.target {
        Some(Target::Formation(id)) => war.formation(id).troop.traits().name,
        Some(Target::Building(id)) => war.building(id).work.plans().name,
        None => "none",
    };
    let gap =
        own.target.and_then(|it| war.locate(it, own.centre)).map(|at| at.distance(own.centre));
    let radii = (own.engage_radius(&Tuning::from(frame.params)), own.troop.traits().attack_radius);
    let soldiers = || own.members.iter().map(|&id| &war.soldiers[id as usize]);
    let doing = |duties: &[Duty]| soldiers().filter(|it| duties.contains(&it.duty())).count();
    let formation = section(format!("{whose} {} · pick any formation", own.troop.traits().name))
        .child(machine(&own.mind.report(&stance::CHART), STANCES))
        .child(readings([
            ("Target", gap.map_or(target.to_owned(), |gap| format!("{target}, {gap:.1} away"))),
            (
                "Chosen by",
                if own.target.is_none() {
                    "–"
                } else if own.ordered {
                    "an order"
                } else {
                    "itself"
                }
                .to_owned(),
            ),
            ("Engage, attack radii", format!("{:.1}, {:.1}", radii.0, radii.1)),
            ("Route", if own.detouring { "the flow field" } else { "straight" }.to_owned()),
            (
                "Abreast",
                own.squeezed
                    .map_or(own.full_files().to_string(), |files| format!("{files}, squeezed")),
            ),
            ("Morale", format!("{:.0}%", own.morale.max(0.0) * 100.0)),
            (
                "Fighting",
                format!("{} of {}", doing(&[Duty::Fight, Duty::Batter]), own.members.len()),
            ),
        ]))
        .child(code(FORMATION_RULES));

    let mut report = war.soldiers[own.members[0] as usize].mind.report(&soldier::CHART);
    report.updates_in_state *= THINKS_EVERY;
    let first = section("The soldier in its first slot")
        .child(machine(&report, DUTIES))
        .child(code(SOLDIER_RULES));
    tinted(el("div", ""), livery(own.side).mix(super::palette::CHALK, 0.3))
        .child(formation)
        .maybe(commander(war))
        .child(first)
}

fn commander(war: &War) -> Option<Node> {
    let plans = war.plans.iter().zip(QUARTERS).filter_map(|(plan, (side, _))| {
        let plan = plan.as_ref()?;
        let [prize, breach] = [plan.prize, plan.breach.unwrap_or(plan.prize)]
            .map(|id| war.building(id).work.plans().name);
        let way = match (plan.breach, plan.round) {
            (Some(_), Some(round)) => format!(
                "through a {breach}: that costs {:.0}, and going round {round:.0}",
                plan.through
            ),
            (Some(_), None) => format!(
                "through a {breach}, at a cost of {:.0}: there is no way round",
                plan.through
            ),
            (None, _) => {
                format!("by an open way, which costs {:.0}: no breach is cheaper", plan.through)
            }
        };
        Some(el("p", "").text(format!("The band from the {side} wants the {prize}, {way}.")))
    });
    let plans: Vec<_> = plans.collect();
    (!plans.is_empty()).then(|| section("The commander").children(plans).child(code(PLANNING)))
}
