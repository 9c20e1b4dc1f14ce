//! The clock and the generator.

use playback::{Clock, Rng};

#[test]
fn every_frame_rate_gives_the_same_game_speed() {
    for hertz in [30, 60, 75, 144, 240] {
        for speed in [0.25, 1.0, 4.0] {
            let mut clock = Clock::default();
            let ticks: u32 =
                (0..hertz * 10).map(|_| clock.ticks_for(1.0 / f64::from(hertz), speed)).sum();
            assert!(
                ticks.abs_diff((600.0 * speed) as u32) <= 1,
                "{ticks} ticks at {hertz} Hz, {speed}×"
            );
        }
    }
}

#[test]
fn a_stall_does_not_jump_the_game_and_time_never_runs_backwards() {
    assert_eq!(Clock::default().ticks_for(60.0, 1.0), 15);
    assert_eq!(Clock::default().ticks_for(-1.0, 1.0), 0);
}

#[test]
fn random_numbers_follow_from_the_seed_and_cover_their_range_evenly() {
    let draw = |seed| {
        let mut rng = Rng::new(seed);
        (0..6000).map(|_| rng.below(6)).collect::<Vec<_>>()
    };
    assert_eq!(draw(1), draw(1));
    assert_ne!(draw(1), draw(2));
    for face in 0..6 {
        assert!((900..1100).contains(&draw(1).iter().filter(|&&roll| roll == face).count()));
    }
    assert_eq!(Rng::new(1).pick(std::iter::empty::<u8>()), None);
}
