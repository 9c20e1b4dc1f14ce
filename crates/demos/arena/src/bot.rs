//! Plays with the player's commands: it reads the telegraphs, picks a target, and crafts between fights.

use glam::Vec2;
use playback::{Bot, Params, Seat};

use crate::rules::body::{Act, Body};
use crate::rules::enemy::{Enemy, Kind};
use crate::rules::hero::Deed;
use crate::rules::items::Item;
use crate::rules::moves::Move;
use crate::rules::terrain::centre;
use crate::rules::yard::{ROUND, TOUR};
use crate::rules::{Command, Crossing};

/// It looks at the fight once in this many ticks.
const GLANCE: u32 = 4;
/// It dodges a blow that will land within this many ticks.
const FLINCH: u32 = 10;
/// It attacks from within this distance of an enemy's edge, in metres.
const RANGE: f32 = 2.3;
/// It takes a patch below this health.
const HURT: f32 = 55.0;

/// The autopilot. It keeps nothing between ticks.
#[derive(Debug, Default)]
pub struct Duellist;

impl Bot<Crossing> for Duellist {
    fn play(&mut self, game: &Crossing, _: &Params, _: Seat, commands: &mut Vec<Command>) {
        if let Some(yard) = game.yard {
            // It shows its own layouts in turn, and leaves a visitor's alone.
            let shown = TOUR.iter().position(|&(_, layout)| layout == yard.layout);
            let next = shown.filter(|_| yard.ticks + 1 == ROUND && game.freeze == 0);
            return commands.extend(next.map(|index| Command::Preset(index as u8 + 1)));
        }
        if !game.clock.is_multiple_of(GLANCE) {
            return;
        }
        commands.extend(game.browsing.then_some(Command::Browse(false)));
        commands.extend(supplies(game));
        let (goal, order) = match target(game).filter(|_| game.terrain.closed.is_some()) {
            Some(enemy) => (enemy.body.at, attack(game, enemy)),
            None => (errand(game), None),
        };
        let body = &game.hero.body;
        let moving = body.at.distance(goal) > 0.3;
        let way = if moving { game.terrain.route(body.at, goal, body.radius) } else { Vec2::ZERO };
        commands.extend((way != game.hero.stick).then_some(Command::Steer(way)));
        commands.extend(escape(game).map(|way| Command::Do(Deed::Dodge, way)).or(order));
    }
}

/// The nearest enemy, with a leaning towards gunners and whoever is already staggering.
fn target(game: &Crossing) -> Option<&Enemy> {
    game.best_foe(&|enemy| {
        let appeal = f32::from(enemy.kind == Kind::Gunner) + 1.5 * f32::from(enemy.is_reeling());
        Some(enemy.body.at.distance(game.hero.body.at) - appeal)
    })
}

fn attack(game: &Crossing, enemy: &Enemy) -> Option<Command> {
    let body = &game.hero.body;
    let in_range = body.at.distance(enemy.body.at) - enemy.body.radius < RANGE
        && game.terrain.cast(body.at, enemy.body.at, 0.0).is_none();
    let crowd = game.foes().filter(|other| other.body.at.distance(body.at) < 3.0).count();
    let finishing =
        body.act == Act::Attack(Move::Backcut) && crowd == 1 && enemy.id.is_multiple_of(2);
    let deed = if enemy.blocks(body.at) || finishing { Deed::Heavy } else { Deed::Light };
    in_range.then(|| Command::Do(deed, body.towards(enemy.body.at)))
}

/// Which way to dodge, if a blow or a bolt is about to land.
fn escape(game: &Crossing) -> Option<Vec2> {
    let body = &game.hero.body;
    let wide = Body { radius: body.radius + 0.6, ..*body };
    let blow = game.foes().find(|enemy| match enemy.body.act {
        Act::Attack(attack) => {
            let blow = attack.blow();
            let soon = (enemy.body.ticks..enemy.body.ticks + FLINCH).contains(&blow.windup);
            soon && blow.bolts == 0 && blow.covers(&enemy.body, &wide)
        }
        _ => false,
    });
    let bolt = game.bolts.iter().find(|bolt| {
        let offset = body.at - bolt.at;
        (0.0..2.6).contains(&offset.dot(bolt.heading)) && offset.perp_dot(bolt.heading).abs() < 0.9
    });
    let threat = blow.map(|enemy| enemy.body.facing).or(bolt.map(|bolt| bolt.heading))?;
    let inwards = threat.perp().dot(centre(game.plaza()) - body.at).signum();
    Some(threat.perp() * inwards - threat * 0.6).filter(|_| body.act != Act::Dodge)
}

/// With no one to fight, a point ahead on the line of the bridge.
fn errand(game: &Crossing) -> Vec2 {
    Vec2::Y * (game.hero.body.at.y - 6.0).max(centre(game.plaza()).y)
}

fn supplies(game: &Crossing) -> Option<Command> {
    let hero = &game.hero;
    let near = game.foes().filter(|enemy| enemy.body.at.distance(hero.body.at) < 4.0).count();
    let wanted = |&item: &Item| match item {
        Item::Patch => hero.body.health < HURT,
        Item::Pulse => near >= 3 && !game.foes().any(Enemy::is_reeling),
        Item::Overdrive => hero.overdrive == 0 && near >= 2,
        Item::Plating => hero.plating == 0.0 && near >= 2,
        _ => true,
    };
    let used = Item::PERSONAL.into_iter().filter(wanted).find(|&item| game.has_use_for(item));
    let resting = game.terrain.closed.is_none() && game.score > 0;
    let made = || {
        Item::PERSONAL.into_iter().rev().find(|&item| resting && game.pack.can_craft(item).is_ok())
    };
    used.map(Command::Use).or_else(|| made().map(Command::Craft))
}
