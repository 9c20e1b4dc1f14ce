//! The boards that the scenes start from.

use ai::grid::{Grid, cells_along};
use ai::search::{Options, Search};
use glam::{IVec2, Vec2, ivec2};
use playback::Rng;

use super::board::Board;
use super::map::Terrain::{self, Grass, Wall, Water, Wood};

const RIVER_SIZE: IVec2 = ivec2(36, 24);
/// Noise above this is wood.
const TREE_LINE: f32 = 0.66;
/// The ruins are this many rooms across and down, each this wide with one of its walls.
const ROOMS: IVec2 = ivec2(4, 4);
const ROOM: IVec2 = ivec2(8, 9);

/// Smooth noise from 0 to 1, whose features are about `scale` cells wide.
fn noise(seed: u64, cell: IVec2, scale: f32) -> f32 {
    let at = cell.as_vec2() / scale;
    let (corner, part) = (at.floor().as_ivec2(), at.fract_gl());
    let height = |x, y| {
        let key = (corner.y + y) << 8 | (corner.x + x);
        Rng::new(seed << 16 ^ key as u64).between(0.0, 1.0)
    };
    let Vec2 { x, y } = part * part * (3.0 - 2.0 * part);
    let row = |y| height(0, y) * (1.0 - x) + height(1, y) * x;
    row(0) * (1.0 - y) + row(1) * y
}

fn between(rng: &mut Rng, low: i32, high: i32) -> i32 {
    low + rng.below((high - low + 1) as u32) as i32
}

fn draw(grid: &mut Grid, corners: &[IVec2], terrain: Terrain) {
    for cell in corners.windows(2).flat_map(|leg| cells_along(leg[0], leg[1])) {
        grid.set(cell, terrain.cost());
    }
}

/// Clears the ground round both ends, and cuts a way between them if there is none.
fn settle(mut grid: Grid, start: IVec2, goal: IVec2) -> Board {
    for (end, row) in [start, goal].into_iter().flat_map(|end| [-1, 0, 1].map(|row| (end, row))) {
        draw(&mut grid, &[end + ivec2(-1, row), end + ivec2(1, row)], Grass);
    }
    if Search::default().find(&grid, start, goal, Options::default()).is_none() {
        draw(&mut grid, &[start, goal], Grass);
    }
    Board::new(grid, start, goal)
}

/// Woods, a river with one dry crossing, and on each bank a wall that cups a careless search.
pub fn river(seed: u64) -> Board {
    let (mut rng, size) = (Rng::new(seed), RIVER_SIZE);
    // The crossing and the ends lie on opposite sides of the middle, so that it takes finding.
    let side = [-1, 1][rng.below(2) as usize];
    let crossing = size.y / 2 + side * between(&mut rng, 4, 6);
    let mut grid = Grid::from_fn(size, |cell| {
        let middle = 16.5 + 6.0 * noise(seed + 1, ivec2(0, cell.y), 7.0);
        let breadth = 1.3 + 1.4 * noise(seed + 2, ivec2(0, cell.y), 4.0);
        let terrain = match (cell.x as f32 - middle).abs() {
            off if off < breadth && cell.y != crossing => Water,
            off if off > breadth + 1.0 && noise(seed, cell, 4.0) > TREE_LINE => Wood,
            _ => Grass,
        };
        terrain.cost()
    });
    let [start, goal] =
        [7, size.x - 5].map(|x| ivec2(x, size.y / 2 - side * between(&mut rng, 1, 3)));
    for (x, end) in [(12, start), (27, goal)] {
        let (top, bottom) = (end.y - between(&mut rng, 2, 4), end.y + between(&mut rng, 2, 4));
        let [upper, lower] = [(); 2].map(|()| x - between(&mut rng, 2, 3));
        let cup = [ivec2(upper, top), ivec2(x, top), ivec2(x, bottom), ivec2(lower, bottom)];
        draw(&mut grid, &cup, Wall);
    }
    for (x, y) in [(3, 2), (5, 21), (28, 2), (29, 21)] {
        let from = ivec2(x + between(&mut rng, -1, 2), y);
        draw(&mut grid, &[from, from + IVec2::X * between(&mut rng, 1, 3)], Wall);
    }
    settle(grid, start, goal)
}

/// A dead end and then a lake, both on the straight line to the goal.
pub fn trap(_seed: u64) -> Board {
    let rows: Vec<_> = include_str!("trap.txt").lines().map(str::as_bytes).collect();
    let mark = |cell: IVec2| rows[cell.y as usize][cell.x as usize];
    let grid = Grid::from_fn(ivec2(rows[0].len() as i32, rows.len() as i32), |cell| {
        Terrain::cost(match mark(cell) {
            b'#' => Wall,
            b'w' => Wood,
            b'~' => Water,
            _ => Grass,
        })
    });
    let find = |end| grid.cells().find(|&cell| mark(cell) == end).expect("both ends are marked");
    let (start, goal) = (find(b'S'), find(b'G'));
    Board::new(grid, start, goal)
}

/// Rooms with a door in most walls, and no terrain, so that both lanes have the same question.
pub fn ruins(seed: u64) -> Board {
    let (mut rng, size) = (Rng::new(seed), ROOMS * ROOM - 1);
    let mut grid = Grid::new(size);
    for room in Grid::new(ROOMS).cells() {
        let corner = (room + 1) * ROOM - 1;
        for back in [IVec2::NEG_X, IVec2::NEG_Y] {
            let length = ROOM.dot(-back);
            draw(&mut grid, &[corner, corner + back * length], Wall);
            if rng.below(4) > 0 {
                let door = corner + back * between(&mut rng, 1, length - 2);
                draw(&mut grid, &[door, door + back], Grass);
            }
        }
    }
    settle(grid, ivec2(2, size.y - 3), ivec2(size.x - 3, 3))
}
