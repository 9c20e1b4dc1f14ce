use glam::{UVec2, uvec2};
use raymarcher::view::darkroom::{Darkroom, Job, SAMPLES};

const FULL: UVec2 = uvec2(1280, 720);

/// Moves for a while on a GPU that takes this long for a ray, and returns the last frame's time.
fn fly(darkroom: &mut Darkroom, seconds_a_ray: f32) -> f32 {
    let frame = |_| {
        let rays = match darkroom.plan(FULL, true, None).unwrap() {
            Job::Draft(size) => size.element_product(),
            Job::Strip { from, to, .. } => (to - from) * FULL.x,
        };
        let seconds = (0.004 + rays as f32 * seconds_a_ray).max(1.0 / 60.0);
        darkroom.observe(seconds);
        seconds
    };
    (0..300).map(frame).reduce(|_, last| last).unwrap()
}

fn rest(darkroom: &mut Darkroom) -> Vec<Job> {
    (0..2_000).filter_map(|_| darkroom.plan(FULL, false, None)).collect()
}

#[test]
fn a_slow_gpu_drafts_above_twenty_frames_a_second_and_then_sharpens_every_row_once() {
    let mut darkroom = Darkroom::default();
    assert!((1.0 / 35.0..1.0 / 22.0).contains(&fly(&mut darkroom, 1e-6)));
    assert!(darkroom.is_busy() && darkroom.sharpened().x == darkroom.sharpened().y);
    let reached = rest(&mut darkroom).into_iter().fold([360, 360], |[low, high], job| match job {
        Job::Strip { from, to, sample: 0 } if from == high && to - from < 40 => [low, to],
        Job::Strip { from, to, sample: 0 } if to == low && to - from < 40 => [from, high],
        other => panic!("{other:?} after rows {low} to {high}"),
    });
    assert!(reached == [0, FULL.y] && !darkroom.is_busy());
}

#[test]
fn a_fast_gpu_traces_every_pixel_in_motion_and_more_samples_at_rest() {
    let mut darkroom = Darkroom::default();
    fly(&mut darkroom, 1e-9);
    assert_eq!(darkroom.sharpened(), glam::Vec2::Y);
    let whole = |sample| Job::Strip { from: 0, to: FULL.y, sample };
    assert_eq!(rest(&mut darkroom), (1..SAMPLES).map(whole).collect::<Vec<_>>());
}

#[test]
fn a_picture_that_shrinks_to_nothing_is_still_planned() {
    assert!(Darkroom::default().plan(UVec2::ONE, true, None).is_some());
}
