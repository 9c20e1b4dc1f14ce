//! One step of swept collision, beside another library and beside trying every pair.

use ai::sweep::{Mover, Sweeper};
use figures::{Figure, Report, microseconds};
use glam::{Vec2, vec2};
use parry2d::bounding_volume::Aabb;
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy};
use parry2d::query::Ray;
use parry2d::query::details::ray_toi_with_ball;

const FIELD: Vec2 = vec2(54.0, 72.0);
const CELL: f32 = 4.5;

/// Discs spread evenly over the field, each going `speed` in its own direction.
fn discs(count: u32, radius: f32, speed: f32, salt: u32) -> Vec<Mover> {
    let mut state = salt;
    let mut any = move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 8) as f32 / (1 << 24) as f32
    };
    let disc = |_| {
        let (from, way) = (vec2(any(), any()) * FIELD, any() * std::f32::consts::TAU);
        Mover { from, travel: Vec2::from_angle(way) * speed, radius }
    };
    (0..count).map(disc).collect()
}

fn with_grid(sweeper: &mut Sweeper, targets: &[Mover], bullets: &[Mover]) -> usize {
    sweeper.fill(targets);
    bullets.iter().filter_map(|bullet| std::hint::black_box(sweeper.first_hit(bullet))).count()
}

fn with_every_pair(targets: &[Mover], bullets: &[Mover]) -> usize {
    let first =
        |bullet: &Mover| targets.iter().filter_map(|it| bullet.contact(it)).reduce(f32::min);
    bullets.iter().filter_map(|bullet| std::hint::black_box(first(bullet))).count()
}

fn with_parry(strategy: BvhBuildStrategy, targets: &[Mover], bullets: &[Mover]) -> usize {
    let theirs = |ours: Vec2| Vector::new(ours.x, ours.y);
    let bounds = |disc: &Mover| {
        let (from, to) = (disc.from, disc.at(1.0));
        Aabb::new(theirs(from.min(to) - disc.radius), theirs(from.max(to) + disc.radius))
    };
    let tree = Bvh::from_iter(strategy, targets.iter().map(bounds).enumerate());
    let first = |bullet: &Mover| {
        let time = |leaf: u32| {
            let target = &targets[leaf as usize];
            let ray = Ray::new(theirs(bullet.from), theirs(bullet.travel - target.travel));
            ray_toi_with_ball(theirs(target.from), bullet.radius + target.radius, &ray, true).1
        };
        tree.intersect_aabb(&bounds(bullet))
            .filter_map(time)
            .filter(|&it| it <= 1.0)
            .reduce(f32::min)
    };
    bullets.iter().filter_map(|bullet| std::hint::black_box(first(bullet))).count()
}

fn measure(id: &str, label: &str, targets: &[Mover], bullets: &[Mover]) -> [Figure; 2] {
    let strategies = [BvhBuildStrategy::Binned, BvhBuildStrategy::Ploc];
    let mut sweeper = Sweeper::new(FIELD, CELL);
    let hits = with_grid(&mut sweeper, targets, bullets);
    assert_eq!(hits, with_every_pair(targets, bullets));
    assert_eq!(hits, with_parry(strategies[0], targets, bullets));

    let ours = microseconds(|| with_grid(&mut sweeper, targets, bullets));
    let [binned, ploc] = strategies.map(|it| microseconds(|| with_parry(it, targets, bullets)));
    let parry = binned.min(ploc);
    [
        Figure::new(id, label, ours, "µs")
            .peer("Parry", parry)
            .peer("Every pair", microseconds(|| with_every_pair(targets, bullets))),
        Figure::new(
            &format!("{id}-parry"),
            &format!("Sweep speed over Parry’s, {label}"),
            parry / ours,
            "×",
        )
        .target("at least 2×"),
    ]
}

fn main() {
    let (few, many) = (discs(3, 2.4, 0.4, 1), discs(40, 1.8, 0.4, 2));
    let (bolts, storm) = (discs(60, 0.45, 2.0, 3), discs(50_000, 0.08, 0.1, 4));
    let figures = [
        measure("small", "60 fast bolts against 40 ships", &many, &bolts),
        measure("large", "50,000 bullets against 40 ships", &many, &storm),
        measure("few", "50,000 bullets against 3 shields", &few, &storm),
    ];
    Report {
        id: "bullet-sweep".into(),
        title: "Swept collision beside its peer".into(),
        method: "Native release build. Discs are spread evenly over a field of 54×72, and all of \
                 them move. Each step indexes the targets afresh, then finds every bullet's first \
                 time of impact. Parry (parry2d) builds a BVH of swept boxes by the faster of its \
                 two strategies, and casts a ray at each candidate ball with no dynamic dispatch. \
                 All three ways are checked to find the same number of hits."
            .into(),
        figures: figures.into_iter().flatten().collect(),
        ..Report::default()
    }
    .print();
}
