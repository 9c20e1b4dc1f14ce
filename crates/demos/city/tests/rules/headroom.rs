use city::rules::City;
use city::view::headroom::Headroom;
use glam::uvec2;
use playback::Setup;
use stage::film::Canvas;

#[test]
fn it_is_tried_on_a_quick_gpu_and_given_up_for_good_on_a_slow_one() {
    let (params, pixels) = (Setup::new::<City>(0).params, uvec2(1280, 720));
    let mut headroom = Headroom::default();
    let mut after = |frames: u32, seconds: f32| {
        (0..frames).for_each(|_| headroom.observe(seconds, true));
        headroom.oversize(&params, Canvas { pixels, full: pixels, era: 0 })
    };
    let sizes =
        [after(99, 0.1), after(60, 0.016), after(3, 0.1), after(9, 0.03), after(999, 0.016)];
    assert_eq!(sizes, [1.0, 2.0, 2.0, 1.0, 1.0]);
}
