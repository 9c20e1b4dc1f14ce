//! One maze with its player and ghosts: lives, score and the order of a tick.

use glam::IVec2;
use playback::{Outcome, Rng, TICKS_PER_SECOND as SECOND, Tick};
use serde::Serialize;

use super::food::{Food, Morsel};
use super::geometry::{TILE, gap};
use super::ghost::{Ghost, Spirit};
use super::house::House;
use super::levels::Level;
use super::maze::BONUS;
use super::mind::{State, Tactics};
use super::player::Player;
use super::tuning::Tuning;
use super::waves::Waves;

const LIVES: u32 = 3;
const EXTRA_LIFE_SCORE: u32 = 10_000;
const FIRST_GHOST_POINTS: u32 = 200;
const BONUS_AFTER_DOTS: [u32; 2] = [70, 170];
/// Two things touch when they are nearer than this. It is more than any two can close in a tick,
/// so nothing passes through anything.
pub const REACH: i32 = TILE * 3 / 4;

/// Which part of a life the board is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    /// Everyone waits at the start.
    Ready,
    /// The chase.
    Playing,
    /// A beat of stillness after a ghost is eaten.
    Gulp,
    /// The player has been caught by this ghost.
    Caught(Spirit),
    /// The last dot has been eaten.
    Cleared,
    /// The level is won, and the next waits for a command.
    Won,
    /// No lives are left.
    Lost,
}

impl Phase {
    /// How long it lasts, if it ends by itself.
    pub fn length(self) -> Option<Tick> {
        match self {
            Self::Ready | Self::Caught(_) | Self::Cleared => Some(SECOND * 3 / 2),
            Self::Gulp => Some(SECOND / 3),
            Self::Playing | Self::Won | Self::Lost => None,
        }
    }
}

/// Something for the view to show or sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// A life or a level is about to start.
    Ready,
    /// The player ate a dot or a pill.
    Ate(Morsel),
    /// The player ate a ghost for these points.
    AteGhost(Spirit, u32),
    /// The bonus item appeared.
    BonusAppeared,
    /// The player took it for these points.
    AteBonus(u32),
    /// The score earned a life.
    ExtraLife,
    /// A chase wave began.
    HuntBegan,
    /// A ghost caught the player.
    Caught,
    /// The level is clear.
    Cleared,
}

/// One maze in play.
#[derive(Clone, Debug, Serialize)]
pub struct Board {
    /// How its ghosts hunt.
    pub tactics: Tactics,
    /// The level in play.
    pub level: Level,
    /// Which part of a life it is in.
    pub phase: Phase,
    /// Ticks spent in that phase.
    pub phase_ticks: Tick,
    /// Ticks of actual chase since the game began.
    pub chase_ticks: Tick,
    /// Points so far.
    pub score: u32,
    /// Lives left, counting this one.
    pub lives: u32,
    /// Lives lost.
    pub catches: u32,
    /// The firefly.
    pub player: Player,
    /// In the order of [`Spirit::ALL`].
    pub ghosts: [Ghost; 4],
    /// What is left to eat.
    pub food: Food,
    /// Scatter, chase and fright.
    pub waves: Waves,
    /// Who may leave the house.
    pub house: House,
    /// Ticks until the bonus item goes; 0 when there is none.
    pub bonus_ticks: Tick,
    /// What the next ghost eaten on this pill is worth.
    ghost_points: u32,
    pub(super) rng: Rng,
}

impl Board {
    /// A new game.
    pub fn new(tactics: Tactics, level: Level, seed: u64) -> Self {
        Self {
            tactics,
            level,
            phase: Phase::Ready,
            phase_ticks: 0,
            chase_ticks: 0,
            score: 0,
            lives: LIVES,
            catches: 0,
            player: Player::START,
            ghosts: Spirit::ALL.map(Ghost::new),
            food: Food::full(),
            waves: Waves::default(),
            house: House::new(false),
            bonus_ticks: 0,
            ghost_points: FIRST_GHOST_POINTS,
            rng: Rng::new(seed),
        }
    }

    /// How the game stands.
    pub fn outcome(&self) -> Outcome {
        match self.phase {
            Phase::Won => Outcome::Won,
            Phase::Lost => Outcome::Lost,
            _ => Outcome::Playing,
        }
    }

    /// Goes on from a won level to the next, keeping score and lives.
    pub fn next_level(&mut self) {
        if self.phase == Phase::Won {
            self.level.0 += 1;
            self.food = Food::full();
            self.start_life(false);
        }
    }

    /// How many units the player moves in a tick when it is not eating.
    pub fn player_speed(&self) -> i32 {
        let speeds = self.level.speeds();
        if self.waves.fright > 0 { speeds.player_in_fright } else { speeds.player }
    }

    /// Advances one tick, telling `notice` what happens.
    pub fn tick(&mut self, tuning: &Tuning, notice: &mut impl FnMut(Happening)) {
        if (self.phase, self.phase_ticks) == (Phase::Ready, 0) {
            notice(Happening::Ready);
        }
        self.phase_ticks = self.phase_ticks.saturating_add(1);
        let ended = self.phase.length().is_some_and(|length| self.phase_ticks >= length);
        match self.phase {
            Phase::Playing => self.chase(tuning, notice),
            Phase::Ready | Phase::Gulp if ended => self.enter(Phase::Playing),
            Phase::Caught(_) if ended && self.lives == 0 => self.enter(Phase::Lost),
            Phase::Caught(_) if ended => self.start_life(true),
            Phase::Cleared if ended => self.enter(Phase::Won),
            _ => {}
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_ticks) = (phase, 0);
    }

    fn start_life(&mut self, after_death: bool) {
        self.player = Player::START;
        self.ghosts = Spirit::ALL.map(Ghost::new);
        self.waves = Waves::default();
        self.house = House::new(after_death);
        self.bonus_ticks = 0;
        self.enter(Phase::Ready);
    }

    fn chase(&mut self, tuning: &Tuning, notice: &mut impl FnMut(Happening)) {
        self.chase_ticks += 1;
        self.bonus_ticks = self.bonus_ticks.saturating_sub(1);
        self.house.advance(self.level);
        if self.waves.advance(self.level) {
            self.ghosts.iter_mut().for_each(Ghost::reverse);
            if self.waves.chasing() {
                notice(Happening::HuntBegan);
            }
        }
        self.player.advance(self.player_speed());
        self.eat(notice);
        if self.food.left() == 0 {
            notice(Happening::Cleared);
            return self.enter(Phase::Cleared);
        }
        self.move_ghosts(tuning);
        self.meet_ghosts(notice);
    }

    fn touches(&self, position: IVec2) -> bool {
        gap(self.player.position, position) < REACH
    }

    fn eat(&mut self, notice: &mut impl FnMut(Happening)) {
        if self.bonus_ticks > 0 && self.touches(BONUS) {
            self.bonus_ticks = 0;
            notice(Happening::AteBonus(self.level.bonus_points()));
            self.earn(self.level.bonus_points(), notice);
        }
        let Some(morsel) = self.food.eat(self.player.tile()) else { return };
        notice(Happening::Ate(morsel));
        let (points, chewing) = if morsel == Morsel::Pill { (50, 3) } else { (10, 1) };
        self.earn(points, notice);
        self.player.chewing = chewing;
        self.house.count_dot();
        if morsel == Morsel::Pill {
            self.frighten();
        }
        if BONUS_AFTER_DOTS.contains(&self.food.eaten()) {
            self.bonus_ticks = 9 * SECOND + self.rng.below(SECOND + 1);
            notice(Happening::BonusAppeared);
        }
    }

    /// Ghosts reverse even on the late levels where fright lasts no time at all.
    fn frighten(&mut self) {
        self.waves.fright = self.level.fright();
        self.ghost_points = FIRST_GHOST_POINTS;
        for ghost in &mut self.ghosts {
            ghost.reverse();
            ghost.frightened = ghost.state() != State::Return;
        }
    }

    fn meet_ghosts(&mut self, notice: &mut impl FnMut(Happening)) {
        let met = |ghost: &&Ghost| {
            !matches!(ghost.state(), State::Home | State::Leave | State::Return)
                && self.touches(ghost.position())
        };
        let Some(&ghost) = self.ghosts.iter().find(met) else { return };
        if ghost.state() == State::Flee {
            self.send_home(ghost.spirit as usize);
            notice(Happening::AteGhost(ghost.spirit, self.ghost_points));
            self.earn(self.ghost_points, notice);
            self.ghost_points *= 2;
            self.enter(Phase::Gulp);
        } else {
            self.lives -= 1;
            self.catches += 1;
            notice(Happening::Caught);
            self.enter(Phase::Caught(ghost.spirit));
        }
    }

    fn earn(&mut self, points: u32, notice: &mut impl FnMut(Happening)) {
        let before = self.score;
        self.score = before.saturating_add(points);
        if before < EXTRA_LIFE_SCORE && self.score >= EXTRA_LIFE_SCORE {
            self.lives += 1;
            notice(Happening::ExtraLife);
        }
    }
}
