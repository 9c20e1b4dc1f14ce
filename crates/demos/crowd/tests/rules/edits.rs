//! Painting, moving goals, the tour, and links.

use crate::support::{LEAVE, Lab, SCENES, setup};
use ai::flow::FlowField;
use crowd::rules::terrain::Field;
use crowd::rules::{Brush, Command, Crowd};
use glam::{IVec2, ivec2};
use playback::{Game, Rng, Run};

fn random_command(rng: &mut Rng) -> Command {
    let mut cell = || match rng.below(12) {
        0 => ivec2(i32::MIN, i32::MAX),
        _ => ivec2(rng.below(90) as i32, rng.below(60) as i32) - 5,
    };
    let (from, to) = (cell(), cell());
    match rng.below(24) {
        0 => Command::Reset,
        1..4 => Command::MoveGoal(rng.below(12) as u8, to),
        4..6 => Command::Paint(Brush::Water, from, to),
        6..8 => Command::Paint(Brush::Clear, from, to),
        8..10 => Command::Paint(Brush::Restore, from, to),
        _ => Command::Paint(Brush::Wall, from, to),
    }
}

#[test]
fn no_agent_ends_a_tick_in_a_wall_whatever_the_commands_and_sliders() {
    let mut rng = Rng::new(5);
    for scene in SCENES {
        let mut lab = Lab::new(scene, 300, &[]);
        for _ in 0..500 {
            let param = rng.pick(Crowd::PARAMS.iter()).unwrap();
            let value = rng.pick([param.min, param.default, param.max].into_iter()).unwrap();
            lab.params.set(param.name, value.into()).unwrap();
            let count = rng.below(12).saturating_sub(9);
            lab.give(&(0..count).map(|_| random_command(&mut rng)).collect::<Vec<_>>());
            for board in &lab.game.boards {
                let stands = |at: glam::Vec2| {
                    at.is_finite() && board.terrain.grid.is_open(at.floor().as_ivec2())
                };
                assert!(board.agents.iter().all(|agent| stands(agent.position)), "{scene}");
                assert!(board.terrain.goals.iter().all(|&goal| board.terrain.grid.is_open(goal)));
            }
        }
    }
}

#[test]
fn a_painted_wall_repairs_the_field_to_what_a_rebuild_gives() {
    let mut lab = Lab::new("side-by-side", 3_000, &[]);
    lab.give(&[Command::Paint(Brush::Wall, ivec2(8, 80), ivec2(12, 80))]);
    let [plain, optimised] = [0, 1].map(|board| &lab.game.boards[board].terrain);
    assert_eq!(
        optimised.fields,
        [Field::Optimised(FlowField::new(&optimised.grid, &optimised.goals))]
    );
    assert!(plain.grid == optimised.grid && optimised.work > 0 && optimised.work * 10 < plain.work);
}

#[test]
fn a_wall_across_the_gate_stops_the_crowd_until_it_is_restored() {
    let mut lab = Lab::new("bottleneck", 300, &[LEAVE]);
    lab.give(&[Command::Paint(Brush::Wall, ivec2(33, 0), ivec2(33, 40))]);
    assert_eq!(lab.wait(900).stat("arrived"), 0.0);
    lab.give(&[Command::Paint(Brush::Restore, ivec2(33, 0), ivec2(33, 40))]);
    assert!(lab.stat("painted") == 0.0 && lab.reaches("arrived", 297.0, 90));
}

#[test]
fn the_crowd_follows_a_moved_goal() {
    let mut lab = Lab::new("side-by-side", 200, &[("arrival", 2.0)]);
    let goal = ivec2(8, 40);
    lab.give(&[Command::MoveGoal(0, goal)]);
    assert!(
        lab.wait(1_500).game.boards[1]
            .agents
            .iter()
            .all(|agent| agent.position.distance(goal.as_vec2()) < 12.0)
    );
}

#[test]
fn walls_always_leave_the_crowd_room_to_stand() {
    let mut lab = Lab::new("flock", 400, &[]);
    let everywhere: Vec<_> =
        (0..48).map(|y| Command::Paint(Brush::Wall, ivec2(0, y), ivec2(99, y))).collect();
    lab.give(&everywhere);
    let grid = &lab.game.boards[0].terrain.grid;
    assert_eq!(grid.cells().filter(|&cell| grid.is_open(cell)).count(), 200);
    lab.give(&[Command::Reset]);
    assert_eq!(lab.game.made(), "");
}

#[test]
fn the_tour_edits_every_scene_and_puts_it_back() {
    for scene in SCENES {
        let mut run = Run::<Crowd>::new(setup(scene, 100, &[]));
        run.autoplay(1_100);
        assert_ne!(run.game().made(), "", "{scene}");
        run.autoplay(700);
        assert_eq!(run.game().made(), "", "{scene}");
    }
}

#[test]
fn what_was_made_opens_again_at_any_size() {
    let mut rng = Rng::new(8);
    for scene in SCENES {
        let mut lab = Lab::new(scene, 100, &[]);
        (0..12).for_each(|_| lab.give(&[random_command(&mut rng)]));
        lab.give(&[Command::Paint(Brush::Wall, IVec2::ZERO, ivec2(30, 30))]);
        let open = |agents| {
            let mut setup = setup(scene, agents, &[]);
            setup.set_made::<Crowd>(&lab.game.made()).unwrap();
            Lab::of(setup)
        };
        assert_eq!(open(100).game.made(), lab.game.made());
        assert_eq!(
            open(3_000).stat("painted") > 3.0 * lab.stat("painted"),
            lab.stat("painted") > 0.0
        );
    }
}

#[test]
fn a_link_that_is_all_wall_still_places_the_largest_crowd() {
    let mut setup = setup("flock", 200_000, &[]);
    setup.set_made::<Crowd>("0-0.1-1b").unwrap();
    let mut lab = Lab::of(setup);
    assert_eq!([lab.wait(1).stat("agents"), lab.stat("inWalls")], [200_000.0, 0.0]);
    assert!(lab.stat("pairs") < 200_000.0 * 200.0, "they are spread out");
}

#[test]
fn a_released_link_keeps_its_meaning() {
    let mut setup = setup("flock", 3_000, &[]);
    setup.set_made::<Crowd>("1-1.2-2bdac").unwrap();
    let terrain = &Crowd::new(&setup).boards[0].terrain;
    let corners = [ivec2(0, 0), ivec2(143, 0), ivec2(0, 95)].map(|cell| terrain.grid.cost(cell));
    assert_eq!((corners, &terrain.goals[..]), ([0, 3, 1], &[ivec2(72, 48)][..]));
}

#[test]
fn a_mangled_link_is_refused_with_its_cause() {
    for (made, cause) in [
        ("1-1", "no map"),
        ("1-1.2-2a3", "cut short"),
        ("1-1.2-2z4", "unknown kind"),
        ("1-x.2-2a4", "not numbers"),
        ("1-1-0-0.2-2a4", "wrong number"),
        ("1-2.2-2a4", "off the map"),
    ] {
        let error = setup("flock", 100, &[]).set_made::<Crowd>(made).unwrap_err();
        assert!(error.to_string().contains(cause), "{made}: {error}");
    }
}
