//! The conditions and actions that the trees are made of.

use ai::behaviour::Status;
use glam::Vec2;

use super::body::{Act, degrees};
use super::enemy::{Enemy, Kind};
use super::moves::Move;
use super::retreat::Search;
use super::terrain::{CLEARANCE, PLAZA, centre, plaza_at};
use super::tuning::{EARSHOT, RETREAT_SPEED, SIGHT_SPREAD, TRACKING};
use super::{Crossing, Event};

/// The share of its running speed at which an enemy patrols or circles.
const STROLL: f32 = 0.4;
/// This close to a goal is there.
const ARRIVED: f32 = 0.4;
/// How long raising the alarm takes, in ticks.
const ALARM: u32 = 24;
/// The longest that one leg of a patrol or one change of position takes.
const LONGEST_WALK: u32 = 150;
/// The Provost fires from beyond this distance, and slams within it.
const FAR: f32 = 4.4;

/// One enemy, for the length of its tick.
pub struct Mind<'a> {
    /// A copy of the enemy, which is written back afterwards.
    pub me: Enemy,
    /// Everything else.
    pub game: &'a mut Crossing,
    /// The velocity that it wants.
    pub wanted: Vec2,
}

#[expect(missing_docs, reason = "each is named by its node in `trees`")]
impl Mind<'_> {
    pub fn is_reeling(&self) -> bool {
        self.me.is_reeling()
    }

    /// Every hit starts the stagger again, however many there have been.
    pub fn reel(&mut self, _: u32) -> Status {
        let Enemy { body, board, kind, .. } = &mut self.me;
        if let Some(length) = board.hit.take() {
            board.staggers =
                if matches!(body.act, Act::Stagger(_)) { board.staggers + 1 } else { 1 };
            body.begin(Act::Stagger(length));
        }
        if matches!(body.act, Act::Stagger(length) if body.ticks < length) {
            return Status::Running;
        }
        body.begin(Act::Free);
        board.shaken = *kind == Kind::Gunner;
        Status::Success
    }

    pub fn is_unaware(&self) -> bool {
        !self.me.board.alert
    }

    pub fn stroll(&mut self, ticks: u32) -> Status {
        if ticks == 0 {
            let rng = &mut self.game.rng;
            let offset = degrees(rng.between(0.0, 360.0)) * rng.between(2.0, PLAZA - 2.0);
            self.me.board.goal = centre(plaza_at(self.me.body.at)) + offset;
        }
        Status::until(self.go(self.speed() * STROLL, true) || ticks > LONGEST_WALK)
    }

    /// Suspicion grows while the player is in sight, and faster the nearer they are.
    pub fn watch(&mut self, _: u32) -> Status {
        let (gap, sight) = (self.gap(), self.game.sliders.sight);
        let in_cone = || self.to_player().dot(self.me.body.facing) > degrees(SIGHT_SPREAD).x;
        let noticed = self.game.terrain.closed.is_some()
            && (gap < EARSHOT || (gap < sight && in_cone() && self.has_shot()));
        let evidence = if noticed { 3 + (6.0 * (1.0 - gap / sight)) as u8 } else { 0 };
        self.me.board.suspicion.update(evidence, 1);
        Status::until(self.me.board.suspicion.is_certain())
    }

    pub fn alarm(&mut self, ticks: u32) -> Status {
        self.face(ticks);
        if ticks == 0 {
            self.game.emit(Event::Alarm(self.me.body.at));
        } else if ticks == ALARM {
            self.game.alert_everyone();
            self.me.board.alert = true;
        }
        Status::until(ticks == ALARM)
    }

    pub fn is_next(&self) -> bool {
        self.me.board.has_turn || self.game.next_to_attack() == Some(self.me.id)
    }

    pub fn take_turn(&mut self, _: u32) -> Status {
        (self.me.board.has_turn, self.game.turn_taken) = (true, self.game.clock);
        Status::Success
    }

    pub fn end_turn(&mut self) {
        (self.me.board.has_turn, self.me.board.last_turn) = (false, self.game.clock);
    }

    pub fn close_in(&mut self, attack: Move) -> Status {
        self.me.board.goal = self.game.hero.body.at;
        self.go(self.speed(), true);
        let lined_up = self.to_player().dot(self.me.body.facing) > 0.8;
        Status::until(self.gap() < attack.blow().reach * 0.8 && lined_up && self.has_shot())
    }

    /// Follows the player for part of the wind-up, and is then committed, so a dodge can beat it.
    pub fn strike(&mut self, attack: Move, ticks: u32) -> Status {
        let blow = attack.blow();
        if ticks == 0 {
            self.me.body.begin(Act::Attack(attack));
            self.game.emit(Event::Warned(self.me.body.at));
        }
        if (ticks as f32) < blow.windup as f32 * TRACKING {
            self.face(ticks);
        } else if ticks == blow.windup {
            self.game.strike_player(&self.me.body, attack);
            self.me.body.momentum += self.me.body.facing * blow.lunge;
        } else if ticks == blow.windup + blow.recovery {
            self.me.body.begin(Act::Free);
            return Status::Success;
        }
        Status::Running
    }

    pub fn can_leap(&self) -> bool {
        (3.0..Move::Thrust.blow().reach - 0.5).contains(&self.gap()) && self.has_shot()
    }

    pub fn has_shot(&self) -> bool {
        self.game.terrain.cast(self.me.body.at, self.game.hero.body.at, 0.0).is_none()
    }

    pub fn is_far(&self) -> bool {
        self.gap() > FAR
    }

    pub fn is_near(&self) -> bool {
        !self.is_far()
    }

    pub fn face(&mut self, _: u32) -> Status {
        self.me.body.turn(self.to_player(), self.me.kind.build().turning);
        Status::Running
    }

    pub fn advance(&mut self, _: u32) -> Status {
        self.me.board.goal = self.game.hero.body.at;
        if self.gap() > self.me.kind.build().range {
            self.go(self.speed() * 0.7, false);
        }
        Status::Running
    }

    /// Sidesteps round the player at its own range. Neighbours go opposite ways, and so surround.
    pub fn circle(&mut self, ticks: u32) -> Status {
        let way = if (self.me.id + ticks / 200).is_multiple_of(2) { 25.0 } else { -25.0 };
        self.aim_round(way);
        let hurry = self.gap() > self.me.kind.build().range + 2.0;
        self.go(self.speed() * if hurry { 0.9 } else { STROLL }, false);
        self.face(ticks)
    }

    /// Goes to a new place at its own range, from which it can see the player if there is one.
    pub fn reposition(&mut self, ticks: u32) -> Status {
        if ticks == 0 {
            let way =
                self.game.rng.between(25.0, 50.0) * [1.0, -1.0][self.game.rng.below(2) as usize];
            for angle in [way, -way, 2.0 * way, -2.0 * way] {
                self.aim_round(angle);
                let (goal, player) = (self.me.board.goal, self.game.hero.body.at);
                if self.game.terrain.cast(goal, player, CLEARANCE).is_none() {
                    break;
                }
            }
        }
        self.go(self.speed() * 0.7, false);
        self.face(ticks);
        Status::until(ticks > LONGEST_WALK)
    }

    pub fn is_shaken(&self) -> bool {
        self.me.board.shaken
    }

    pub fn calm_down(&mut self) {
        self.me.board.shaken = false;
    }

    pub fn find_way_out(&mut self, _: u32) -> Status {
        let search = self.game.search_from(self.me.body.at, self.game.hero.body.at);
        let way_out = search.retreat(&self.game.terrain, drop);
        (self.me.board.search, self.me.board.goal) =
            (Some(search), way_out.unwrap_or(search.gunner));
        self.game.emit(Event::Retreat { at: search.gunner, cornered: way_out.is_none() });
        Status::of(way_out.is_some())
    }

    pub fn flee(&mut self, _: u32) -> Status {
        Status::until(self.go(RETREAT_SPEED, true))
    }

    fn speed(&self) -> f32 {
        self.me.kind.build().speed
    }

    fn gap(&self) -> f32 {
        self.me.body.at.distance(self.game.hero.body.at)
    }

    fn to_player(&self) -> Vec2 {
        self.me.body.towards(self.game.hero.body.at)
    }

    /// Sets its goal at its own range from the player, some degrees round from where it is.
    fn aim_round(&mut self, angle: f32) {
        let offset = -self.to_player().rotate(degrees(angle)) * self.me.kind.build().range;
        let goal = self.game.hero.body.at + offset;
        self.me.board.goal = self.game.terrain.confine(goal, self.me.body.radius + 0.3, false);
    }

    /// Heads for its goal, and says whether it is there.
    fn go(&mut self, speed: f32, look_ahead: bool) -> bool {
        let Enemy { body, board, kind, .. } = &mut self.me;
        let arrived = body.at.distance(board.goal) < ARRIVED;
        if !arrived {
            let way = self.game.terrain.route(body.at, board.goal, body.radius);
            self.wanted = way * speed;
            if look_ahead {
                body.turn(way, kind.build().turning);
            }
        }
        arrived
    }
}

impl Crossing {
    /// The search that a gunner would make with the sliders as they are.
    pub fn search_from(&self, gunner: Vec2, player: Vec2) -> Search {
        Search { gunner, player, radius: self.sliders.radius, widen: self.sliders.widen }
    }
}
