//! Adaptive resolution, against a model of a display and a GPU.

use stage::governor::Governor;

/// Runs for `seconds` where a full picture takes `full_cost` seconds. Returns each scale drawn at.
fn scales(governor: &mut Governor, hertz: f64, full_cost: f64, seconds: f64) -> Vec<f32> {
    let (mut drawn, mut clock) = (Vec::new(), 0.0);
    while clock < seconds {
        let cost = governor.scale().map_or(0.0, |scale| full_cost * f64::from(scale * scale));
        let interval = (cost * hertz).ceil().max(1.0) / hertz;
        drawn.extend(governor.scale());
        governor.observe(interval, 0.3);
        clock += interval;
    }
    drawn
}

#[test]
fn a_fast_gpu_keeps_full_resolution_on_any_display() {
    for hertz in [24.0, 30.0, 60.0, 144.0] {
        assert!(
            scales(&mut Governor::default(), hertz, 0.002, 60.0).iter().all(|&scale| scale == 1.0)
        );
    }
}

#[test]
fn a_slow_gpu_settles_at_the_best_resolution_that_keeps_up() {
    let drawn = scales(&mut Governor::default(), 60.0, 0.06, 120.0);
    let settled = drawn.iter().filter(|&&scale| scale == 0.5).count();
    assert!(settled * 100 > drawn.len() * 95, "{settled} of {}", drawn.len());
}

#[test]
fn it_never_goes_below_what_is_readable_and_recovers_with_the_gpu() {
    let mut governor = Governor::default();
    assert_eq!(scales(&mut governor, 60.0, 2.0, 60.0).last(), Some(&0.35));
    assert_eq!(scales(&mut governor, 60.0, 0.002, 90.0).last(), Some(&1.0));
}
