//! Clicks, taps and drags on the picture. Points are on the screen unless they say otherwise.

use glam::{IVec2, Vec2};
use stage::input::Stroke;
use stage::space::Lens;

use super::badges;
use super::controls::Tool;
use super::minimap::Minimap;
use super::rig::Rig;
use super::staff::Staff;
use crate::rules::War;
use crate::rules::buildings::{Plot, Work};
use crate::rules::formation::FormationId;
use crate::rules::orders::{Command, Target, Task};
use crate::rules::troops::Side;

/// A press that strays less than this many pixels is a click.
const SLOP: f32 = 9.0;
/// A click this many pixels from a soldier, or from a badge's rim, picks his formation.
const PICK: f32 = 13.0;
/// A drawn front must be at least this many cells long.
const SHORTEST_FRONT: f32 = 1.5;

/// What is pointing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
    Middle,
    Finger,
}

/// What a drag is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Select,
    Front,
    Pan,
    Circle,
    Look,
    Build,
}

#[derive(Clone, Copy)]
pub struct Drag {
    hand: Hand,
    pub purpose: Purpose,
    pub from: Vec2,
    /// The ground that was under `from`, which stays put if the camera moves.
    pub ground: Vec2,
    pub to: Vec2,
    /// Whether it has gone too far to be a click.
    pub moved: bool,
}

impl Staff {
    pub fn point(
        &mut self,
        hand: Hand,
        stroke: Stroke,
        at: Vec2,
        war: &War,
        rig: &mut Rig,
        commands: &mut Vec<Command>,
    ) {
        let map = Minimap::new(war, rig.viewport.clear);
        if stroke == Stroke::Down {
            let purpose = match (hand, self.tool) {
                (Hand::Middle, _) => Purpose::Circle,
                (Hand::Left | Hand::Finger, _) if map.area.contains(at) => Purpose::Look,
                (Hand::Right, _) | (_, Tool::Face) => Purpose::Front,
                (_, Tool::Build(_) | Tool::PullDown) => Purpose::Build,
                (Hand::Finger, Tool::Hand) => Purpose::Pan,
                _ => Purpose::Select,
            };
            self.drag = Some(Drag {
                hand,
                purpose,
                from: at,
                ground: rig.lens().ground(at),
                to: at,
                moved: false,
            });
        }
        let Some(drag) = self.drag.as_mut().filter(|drag| drag.hand == hand) else { return };
        let last = std::mem::replace(&mut drag.to, at);
        drag.moved |= at.distance(drag.from) > SLOP;
        let drag = *drag;
        match drag.purpose {
            _ if stroke == Stroke::Cancel => {}
            Purpose::Pan if drag.moved => rig.handle(war, |orbit, view| orbit.pan(view, last, at)),
            Purpose::Circle => rig.handle(war, |orbit, _| orbit.circle(at - last)),
            Purpose::Look => {
                rig.handle(war, |orbit, _| orbit.focus = map.camera.to_world(at).extend(0.0))
            }
            _ if stroke == Stroke::Up => self.finish(drag, war, rig, commands),
            _ => {}
        }
        self.drag.take_if(|_| matches!(stroke, Stroke::Up | Stroke::Cancel));
    }

    fn finish(&mut self, drag: Drag, war: &War, rig: &Rig, commands: &mut Vec<Command>) {
        let lens = rig.lens();
        match (drag.purpose, self.tool) {
            (Purpose::Front, Tool::Build(_) | Tool::PullDown) => self.tool = Tool::Hand,
            (Purpose::Front, _) => {
                match self.front(drag, war, &lens) {
                    Some(tasks) if self.has_troops() => self.give(tasks, commands),
                    Some(_) => {}
                    None => self.act_at(drag.to, war, rig, commands),
                }
                self.tool = Tool::Hand;
            }
            (Purpose::Build, Tool::Build(work)) => {
                let plots = plots(work, drag.ground, lens.ground(drag.to), war);
                commands.extend(plots.iter().map(|plot| Command::Build(work, plot.centre())));
                let built = war.can_build(work, plots[0]).is_ok();
                if built && work != Work::Wall && !self.is_adding() {
                    self.tool = Tool::Hand;
                }
            }
            (Purpose::Build, _) => self.act_at(drag.to, war, rig, commands),
            (Purpose::Select, _) if drag.moved => self.select(boxed(drag, war, &lens)),
            _ => self.click(drag, war, rig, commands),
        }
    }

    /// A mouse selects with one button and orders with the other. A finger does both.
    fn click(&mut self, drag: Drag, war: &War, rig: &Rig, commands: &mut Vec<Command>) {
        let picked = formation_at(drag.to, None, war, &rig.lens());
        let by_finger = drag.hand == Hand::Finger;
        match picked.filter(|&id| war.formation(id).side == Side::Keep) {
            Some(id)
                if self.selected.contains(&id)
                    && (self.is_adding() || (by_finger && self.selected.len() == 1)) =>
            {
                self.selected.retain(|&other| other != id);
            }
            Some(id) => self.select(vec![id]),
            None if by_finger && !self.selected.is_empty() => {
                self.act_at(drag.to, war, rig, commands)
            }
            None => {
                self.select(Vec::new());
                self.inspected = picked;
            }
        }
    }

    /// Builds, attacks or moves at a point of the picture or of the minimap.
    pub fn act_at(&mut self, at: Vec2, war: &War, rig: &Rig, commands: &mut Vec<Command>) {
        let (lens, map) = (rig.lens(), Minimap::new(war, rig.viewport.clear));
        let on_map = map.area.contains(at);
        let ground = if on_map { map.camera.to_world(at) } else { lens.ground(at) };
        let tool = self.tool;
        match tool {
            Tool::Build(work) => commands.push(Command::Build(work, ground)),
            Tool::PullDown => commands.push(Command::PullDown(building_at(at, war, &lens))),
            _ if !self.has_troops() => {}
            _ => match formation_at(at, Some(Side::Horde), war, &lens).filter(|_| !on_map) {
                Some(enemy) => {
                    let attack = Task::Attack(Target::Formation(enemy));
                    self.give(self.selected.iter().map(|&id| (id, attack)).collect(), commands);
                }
                None => self.give(war.gather(&self.selected, ground), commands),
            },
        }
    }

    /// The tasks that a drag would give, if it is long enough to be a front.
    pub fn front(&self, drag: Drag, war: &War, lens: &Lens) -> Option<Vec<(FormationId, Task)>> {
        let end = lens.ground(drag.to);
        (drag.moved && end.distance(drag.ground) >= SHORTEST_FRONT)
            .then(|| war.line_up(&self.selected, drag.ground, end))
    }
}

/// The plots that a drag over the ground covers: a run of them for a wall, and else the last.
pub fn plots(work: Work, from: Vec2, to: Vec2, war: &War) -> Vec<Plot> {
    let [first, last] = [from, to].map(|end| war.plot_for(work, end));
    if work != Work::Wall {
        return vec![last];
    }
    // Walls that meet at a corner let nobody through, so a slanting one needs no extra cells.
    let span = last.corner - first.corner;
    let steps = span.abs().max_element();
    let corner = |step: i32| {
        first.corner + (span.as_vec2() * step as f32 / steps.max(1) as f32).round().as_ivec2()
    };
    let run = (0..=steps).map(|step| Plot { corner: corner(step), size: IVec2::ONE });
    let gaps: Vec<_> = run.filter(|plot| war.work_on(plot.corner).is_none()).collect();
    if gaps.is_empty() { vec![last] } else { gaps }
}

/// The point of the ground that the building under a point of the screen stands on.
pub fn building_at(at: Vec2, war: &War, lens: &Lens) -> Vec2 {
    let (ground, ray) = (lens.ground(at), lens.ray(at));
    let at_height = |height: f32| ground + ray.truncate() * height / ray.z.min(-0.1);
    [1.0, 0.5]
        .map(at_height)
        .into_iter()
        .find(|point| war.land.building(point.as_ivec2()).is_some())
        .unwrap_or(ground)
}

/// The formation whose badge or soldier is nearest to a point, if any is near enough.
pub fn formation_at(at: Vec2, side: Option<Side>, war: &War, lens: &Lens) -> Option<FormationId> {
    let (ground, mut nearest) = (lens.ground(at), (PICK, None));
    for (id, own) in (0..)
        .zip(&war.formations)
        .filter(|(_, it)| !it.is_gone() && side.is_none_or(|side| side == it.side))
    {
        let mut consider = |gap: f32| {
            if gap < nearest.0 {
                nearest = (gap, Some(id));
            }
        };
        if let Some((badge, _)) = badges::position(own, lens) {
            consider((badge.distance(at) - badges::RADIUS) * 3.0);
        }
        if own.centre.distance(ground) < own.radius + 4.0 {
            let soldiers = own
                .members
                .iter()
                .filter_map(|&id| lens.project(war.soldiers[id as usize].at.extend(0.5)));
            soldiers.for_each(|(soldier, _)| consider(soldier.distance(at)));
        }
    }
    nearest.1
}

/// The player's formations that have a soldier inside a dragged box.
pub fn boxed(drag: Drag, war: &War, lens: &Lens) -> Vec<FormationId> {
    let area = stage::camera::Rect { min: drag.from.min(drag.to), max: drag.from.max(drag.to) };
    let inside = |&id: &u32| {
        lens.project(war.soldiers[id as usize].at.extend(0.4))
            .is_some_and(|(at, _)| area.contains(at))
    };
    war.army(Side::Keep)
        .filter(|(_, own)| own.members.iter().any(inside))
        .map(|(id, _)| id)
        .collect()
}
