//! Sharing out a formation's slots, beside the Hungarian method doing the same job.

use ai::formation::{Layout, assign};
use figures::{Figure, Report, microseconds};
use glam::{Vec2, vec2};
use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

/// The Hungarian method wants whole numbers.
const PRECISION: f32 = 1000.0;

fn hungarian(walkers: &[Vec2], slots: &[Vec2]) -> Vec<usize> {
    let cost =
        |(slot, walker): (usize, usize)| (slots[slot].distance(walkers[walker]) * PRECISION) as i32;
    kuhn_munkres_min(&Matrix::from_fn(slots.len(), walkers.len(), cost)).1
}

fn main() {
    let (mut figures, mut longest) = (Vec::new(), 1.0_f32);
    for count in [10, 40, 100, 1000] {
        // A ragged line turns into a wedge that faces another way.
        let line = Layout::Ranks((count as f32 * 2.6).sqrt() as u16);
        let ragged = |index: usize| vec2((index * 37 % 11) as f32, (index * 53 % 13) as f32) / 25.0;
        let centred = |mut points: Vec<Vec2>| {
            let middle = points.iter().sum::<Vec2>() / count as f32;
            points.iter_mut().for_each(|point| *point -= middle);
            points
        };
        let walkers = centred((0..count).map(|index| line.slot(index) + ragged(index)).collect());
        let slots = centred(
            (0..count).map(|index| vec2(0.6, 0.8).rotate(Layout::Wedge.slot(index))).collect(),
        );
        let walked = |takers: Vec<usize>| {
            takers.iter().zip(&slots).map(|(&who, slot)| slot.distance(walkers[who])).sum::<f32>()
        };
        longest =
            longest.max(walked(assign(&walkers, &slots)) / walked(hungarian(&walkers, &slots)));
        let (ours, theirs) = (
            microseconds(|| assign(&walkers, &slots)),
            microseconds(|| hungarian(&walkers, &slots)),
        );
        let figure = Figure::new(
            &format!("assign-{count}"),
            &format!("Slots for {count} soldiers"),
            ours,
            "µs",
        );
        figures.push(figure.target("2× faster").peer("pathfinding’s Hungarian method", theirs));
    }
    figures.push(Figure::new(
        "longer",
        "Most extra walking, over the least possible",
        f64::from(longest - 1.0) * 100.0,
        "%",
    ));
    let method = "Native, one thread. A ragged line re-forms as a wedge that faces 53° away. Both results have no \
                  crossing paths; only the peer's has the least total length. The peer's time includes its table of distances.";
    Report {
        id: "slots".into(),
        title: "Assigning slots".into(),
        method: method.into(),
        machine: String::new(),
        figures,
        chart: None,
    }
    .print();
}
