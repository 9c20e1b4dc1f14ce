use glam::{Vec2, vec2};
use pipes::view::Brineworks;
use playback::Rng;
use stage::Demo;
use stage::camera::{Rect, Viewport};
use stage::host::Host;
use stage::input::{Signal, Stroke, Tool};
use stage::ui::Action;

use crate::support::{Shelf, visit};

fn fumble(host: &mut Host<Brineworks>, rng: &mut Rng) {
    let at = vec2(rng.between(150.0, 650.0), rng.between(0.0, 500.0));
    let tool = [Tool::Primary, Tool::Finger, Tool::Secondary][rng.below(3) as usize];
    let pointer = |stroke, at| Signal::Pointer { id: tool as i32, tool, stroke, at };
    let key = rng.pick(Brineworks::BINDINGS.iter()).unwrap().sources[0];
    let signals = match rng.below(20) {
        0..6 => vec![pointer(Stroke::Down, at), pointer(Stroke::Up, at)],
        6..9 => vec![pointer(
            rng.pick([Stroke::Down, Stroke::Move, Stroke::Up].into_iter()).unwrap(),
            at,
        )],
        9..14 => vec![Signal::Down(key), Signal::Up(key)],
        14..19 => return host.act(Action::Demo(rng.below(64)), 0.0),
        _ => {
            return host.act(
                rng.pick([Action::Confirm, Action::Xray, Action::Rewind].into_iter()).unwrap(),
                0.0,
            );
        }
    };
    signals.into_iter().for_each(|signal| _ = host.signal(signal));
}

#[test]
fn no_run_of_keys_presses_and_drags_upsets_the_view() {
    for (seed, link) in
        (0..).zip(["level=3", "level=10", "scene=fill", "scene=editor", "scene=editor"])
    {
        let mut host = visit(&Shelf::default(), link, seed);
        host.act(Action::Confirm, 0.0);
        let (mut rng, mut moved) = (Rng::new(seed), false);
        for frame in 0..400 {
            (0..rng.below(6)).for_each(|_| fumble(&mut host, &mut rng));
            host.elapse(1.0 / 30.0);
            let size = if frame % 50 == 49 { Vec2::ZERO } else { vec2(800.0, 500.0) };
            host.fit(Viewport { size, clear: Rect { min: Vec2::ZERO, max: size } });
            assert!(
                host.picture()
                    .film
                    .instances()
                    .iter()
                    .all(|copy| copy.at.is_finite() && copy.turn.is_finite())
            );
            host.ui();
            moved |= host.status().stats["moves"] > 0.0;
        }
        assert!(moved, "the fumbling reaches the game in {link}");
    }
}
