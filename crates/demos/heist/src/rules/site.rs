//! A bank on one night: as it really is, or as the pinned cards show it.

use ai::grid::{BLOCKED, Grid, OPEN};
use ai::perception::{Cone, Earshot};
use glam::{IVec2, Vec2, ivec2};
use playback::Rng;

use super::banks::Bank;
use super::catalogue::{Intel, Item};
use super::facing::Facing;
use super::fixture::{Fixture, Kind, Lock};
use super::patrol::Patrol;
use super::tuning::{Beat, CAMERA_RANGE, CAMERA_SWING, CAMERA_WIDTH, DOOR_MUFFLE, Senses};

/// The size of every floor.
pub const SIZE: IVec2 = ivec2(23, 15);
/// The row of the front wall. The street is below it.
pub const FRONT: i32 = 12;
/// How far a camera swings to each side, in radians.
const SWING_ANGLE: f32 = 0.45;

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Tile {
    Unknown,
    Wall,
    Furniture,
    Door,
    Floor,
    Vault,
    Street,
}

/// Everything about a bank that no plan changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    tiles: Vec<Tile>,
    /// Where one can walk, if the doors are open.
    pub floor: Grid,
    /// What can be seen through. Doors swing shut, so they never can.
    pub sight: Grid,
    sound: Grid,
    /// Where the crew start and finish.
    pub van: IVec2,
    /// At most 32, in reading order.
    pub fixtures: Vec<Fixture>,
    /// One for each guard.
    pub patrols: Vec<Patrol>,
    /// Where the cameras are in their swing at the start.
    swing: Beat,
}

impl Site {
    /// The real thing. The seed sets each guard's pauses, direction and starting point.
    pub fn new(bank: &Bank, seed: u64) -> Self {
        let (mut tiles, mut fixtures, mut van) = (Vec::new(), Vec::new(), IVec2::ZERO);
        for (cell, mark) in Grid::new(SIZE).cells().zip(bank.floor.lines().flat_map(str::bytes)) {
            let (tile, kind) = read(mark);
            tiles.push(tile);
            fixtures.extend(kind.map(|kind| Fixture { cell, kind }));
            van = if mark == b'V' { cell } else { van };
        }
        let (mut site, mut rng) = (Self::of(tiles, fixtures, van), Rng::new(seed));
        site.swing = rng.below(CAMERA_SWING);
        for (name, duty) in bank.guards {
            site.patrols.push(Patrol::new(name, duty, &site.floor, &mut rng));
        }
        site
    }

    /// A copy with nothing in it that the planner does not know. The preview, its warnings and the
    /// mastermind are given only this, so they have nothing to leak.
    pub fn as_known(&self, knows: impl Fn(Intel) -> bool) -> Self {
        let tile = |cell: IVec2| {
            let outside = cell.min_element() == 0 || cell.x == SIZE.x - 1 || cell.y >= FRONT;
            let card = match (self.tile(cell), self.fixture_at(cell)) {
                (Tile::Vault, _) => Intel::Vault,
                (_, Some((_, Kind::Door(Lock::Dial | Lock::Steel)))) => Intel::Vault,
                _ => Intel::Floor,
            };
            if outside || knows(card) { self.tile(cell) } else { Tile::Unknown }
        };
        let fixtures = self.fixtures.iter().filter(|fixture| knows(fixture.kind.intel()));
        Self {
            patrols: if knows(Intel::Guards) { self.patrols.clone() } else { Vec::new() },
            swing: if knows(Intel::Cameras) { self.swing } else { 0 },
            ..Self::of(
                self.floor.cells().map(tile).collect(),
                fixtures.copied().collect(),
                self.van,
            )
        }
    }

    fn of(tiles: Vec<Tile>, fixtures: Vec<Fixture>, van: IVec2) -> Self {
        let grid = |cost: fn(Tile) -> u8| {
            Grid::from_fn(SIZE, |cell| cost(tiles[(cell.y * SIZE.x + cell.x) as usize]))
        };
        Self {
            floor: grid(|tile| {
                u8::from(!matches!(tile, Tile::Unknown | Tile::Wall | Tile::Furniture))
            }),
            sight: grid(|tile| u8::from(!matches!(tile, Tile::Wall | Tile::Door))),
            sound: grid(|tile| match tile {
                Tile::Wall => BLOCKED,
                Tile::Door => DOOR_MUFFLE,
                _ => OPEN,
            }),
            patrols: Vec::new(),
            swing: 0,
            tiles,
            fixtures,
            van,
        }
    }

    /// What a cell is made of. Off the sheet, it is unknown.
    pub fn tile(&self, cell: IVec2) -> Tile {
        self.floor.index(cell).map_or(Tile::Unknown, |index| self.tiles[index])
    }

    /// The number and kind of the fixture in a cell.
    pub fn fixture_at(&self, cell: IVec2) -> Option<(usize, Kind)> {
        let index = self.fixtures.iter().position(|fixture| fixture.cell == cell)?;
        Some((index, self.fixtures[index].kind))
    }

    /// Whether someone in this cell is out of all sight.
    pub fn shelters(&self, cell: IVec2) -> bool {
        cell == self.van || matches!(self.fixture_at(cell), Some((_, Kind::Hide)))
    }

    /// What a fixture is looking at on a beat, if it is a camera.
    pub fn camera(&self, fixture: Fixture, beat: f32) -> Option<Cone> {
        let Kind::Camera(middle) = fixture.kind else { return None };
        let phase = (beat + self.swing as f32) / CAMERA_SWING as f32;
        let angle = Vec2::from_angle(phase.fract() * std::f32::consts::TAU).y * SWING_ANGLE;
        let facing = middle.vector().rotate(Vec2::from_angle(angle));
        // The lens is just past the middle of its cell, which leaves that cell behind it.
        let eye = fixture.cell.as_vec2() + middle.vector() * 0.2;
        Some(Cone::new(eye, facing, CAMERA_WIDTH, CAMERA_RANGE))
    }

    /// Where guards would hear a noise.
    pub fn earshot(&self, source: IVec2, loudness: u8, senses: Senses) -> Earshot {
        Earshot::new(&self.sound, source, (u32::from(loudness) * senses.hearing / 100) as u8)
    }
}

/// What a mark on a floor stands for.
fn read(mark: u8) -> (Tile, Option<Kind>) {
    let door = |lock| (Tile::Door, Some(Kind::Door(lock)));
    let on_floor = |kind| (Tile::Floor, Some(kind));
    match mark {
        b'#' => (Tile::Wall, None),
        b't' => (Tile::Furniture, None),
        b',' | b'V' => (Tile::Street, None),
        b'+' => (Tile::Door, None),
        b'L' => door(Lock::Keyed),
        b'K' => door(Lock::Reader),
        b'D' => door(Lock::Dial),
        b'S' => door(Lock::Steel),
        b':' => (Tile::Vault, None),
        b'$' => (Tile::Vault, Some(Kind::Loot(Item::Cash))),
        b'G' => (Tile::Vault, Some(Kind::Loot(Item::Gold))),
        b'h' => on_floor(Kind::Hide),
        b'=' => on_floor(Kind::Beam),
        b'!' => on_floor(Kind::Switch),
        b'>' => on_floor(Kind::Camera(Facing::EAST)),
        b'v' => on_floor(Kind::Camera(Facing::SOUTH)),
        b'<' => on_floor(Kind::Camera(Facing::WEST)),
        b'^' => on_floor(Kind::Camera(Facing::NORTH)),
        _ => (Tile::Floor, None),
    }
}
