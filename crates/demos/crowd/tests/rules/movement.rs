//! How the crowd moves.

use crate::support::{GATHER, LEAVE, Lab, SCENES, WITH_GOALS};
use crowd::rules::tuning::{BODY_WIDTH, MOST_WITHOUT_INDEX};
use glam::Vec2;

#[test]
fn at_least_99_percent_arrive_in_each_scene_with_goals() {
    for scene in WITH_GOALS {
        for params in [&[][..], &[LEAVE]] {
            let mut lab = Lab::new(scene, 800, params);
            assert!(lab.reaches("arrived", 792.0, 150), "{scene}: {}", lab.stat("arrived"));
        }
    }
}

#[test]
fn respawning_keeps_the_crowd_whole_and_leaving_thins_it() {
    let [mut respawning, mut leaving] =
        [&[][..], &[LEAVE]].map(|params| Lab::new("evacuation", 500, params));
    assert!(respawning.wait(300).stat("trips") > 100.0 && leaving.wait(300).stat("trips") > 100.0);
    assert_eq!(
        [respawning.stat("agents"), leaving.stat("agents") + leaving.stat("arrived")],
        [500.0; 2]
    );
}

#[test]
fn an_arrived_crowd_does_not_jitter() {
    for scene in WITH_GOALS {
        let mut lab = Lab::new(scene, 500, &[GATHER]);
        assert!(lab.reaches("resting", 500.0, 90), "{scene}: {}", lab.stat("resting"));
        let settled = lab.wait(2).game.boards[0].agents.clone();
        assert_eq!(
            lab.wait(120).game.boards[0].agents.iter().map(|a| a.position).collect::<Vec<_>>(),
            settled.iter().map(|a| a.position).collect::<Vec<_>>()
        );
        assert!(lab.stat("overlap") < 5.0, "{scene}: {}", lab.stat("overlap"));
    }
}

#[test]
fn overlap_is_the_share_of_agents_touching_another() {
    let mut lab = Lab::new("bottleneck", 600, &[("separation", 10.0)]);
    let agents = lab.wait(300).game.boards[0].agents.clone();
    let touching = agents.iter().filter(|agent| {
        agents.iter().any(|other| {
            other.id != agent.id && other.position.distance(agent.position) < BODY_WIDTH
        })
    });
    let count = touching.count() as f64;
    assert!(count > 0.0);
    assert_eq!(lab.wait(1).stat("overlap"), 100.0 * count / 600.0);
}

#[test]
fn patience_keeps_a_queue_from_crushing_itself() {
    let overlap = |patience| {
        Lab::new("bottleneck", 3_000, &[("patience", patience)]).wait(600).stat("overlap")
    };
    assert!(overlap(100.0) < 2.0 && overlap(0.0) > 10.0);
}

#[test]
fn crossing_streams_form_lanes() {
    let lanes = |sidestep, ticks| {
        Lab::new("crossing", 1_000, &[("sidestep", sidestep)]).wait(ticks).stat("lanes")
    };
    let [at_first, later, without] = [lanes(100.0, 1), lanes(100.0, 400), lanes(0.0, 400)];
    assert!(at_first < 60.0 && later > 90.0 && without < 85.0, "{at_first} {later} {without}");
}

#[test]
fn a_flock_starts_at_half_an_agent_a_square_metre_and_aligns() {
    for agents in [100, 10_000] {
        let plan = Lab::new("flock", agents, &[]).game.plan;
        let density = agents as f32 / (plan.start[1] - plan.start[0]).element_product();
        assert!((density - 0.5).abs() < 0.001 && plan.kind.gait().radius == 2.5);
    }
    let mut lab = Lab::new("flock", 500, &[]);
    let scattered = lab.wait(1).stat("lanes");
    assert!(lab.wait(120).stat("lanes") > scattered.max(99.0));
}

#[test]
fn birds_keep_clear_of_the_hawk() {
    let mut lab = Lab::new("hunt", 1_000, &[]);
    let (mut close, mut around) = (0, 0);
    for _ in 0..60 {
        let game = &lab.wait(15).game;
        let gaps = game.boards[0]
            .agents
            .iter()
            .map(|bird| bird.position.distance(game.hawk.unwrap().position));
        close += gaps.clone().filter(|&gap| gap < 3.0).count();
        around += gaps.filter(|&gap| gap < 12.0).count();
    }
    // Spread evenly, a sixteenth would be that close.
    assert!(around > 1_000 && close * 24 < around, "{close} of {around}");
}

#[test]
fn every_scene_steps_all_of_200_000_agents() {
    for scene in SCENES {
        let mut lab = Lab::new(scene, 200_000, &[]);
        let mut places = vec![Vec2::NAN; 200_000];
        lab.game.boards[0]
            .agents
            .iter()
            .for_each(|agent| places[agent.id as usize] = agent.position);
        let agents = &lab.wait(1).game.boards[0].agents;
        assert!(agents.iter().all(|agent| agent.position != places[agent.id as usize]), "{scene}");
        assert_eq!([lab.stat("agents"), lab.stat("inWalls")], [200_000.0, 0.0]);
    }
}

#[test]
fn the_index_changes_the_work_and_not_the_motion() {
    let [mut without, mut with] =
        [0.0, 1.0].map(|index| Lab::new("flock", 1_000, &[("index", index)]));
    assert_eq!(without.wait(5).stat("pairs"), 1_000.0 * 999.0);
    assert!(with.wait(5).stat("pairs") < 60_000.0);
    for agent in &with.game.boards[0].agents {
        // With one cell, the sort leaves everyone in order of id.
        assert!(
            without.game.boards[0].agents[agent.id as usize]
                .position
                .abs_diff_eq(agent.position, 1e-3)
        );
    }
    assert_eq!(
        Lab::new("flock", 50_000, &[("index", 0.0)]).stat("agents"),
        f64::from(MOST_WITHOUT_INDEX)
    );
}

#[test]
fn the_xray_shows_the_thought_that_moves_an_agent() {
    for scene in SCENES {
        let mut lab = Lab::new(scene, 300, &[]);
        let before = lab.wait(40).game.clone();
        let (board, mut checked) = (&before.boards[0], 0);
        for after in lab.wait(1).game.boards[0].agents.clone() {
            let agent = board.agents.iter().find(|agent| agent.id == after.id).unwrap();
            let thought = before.explain(board, agent, &lab.params);
            if after.cell() == agent.cell() && !thought.by_wall && after.age > 0 {
                assert_eq!(Vec2::from(thought.velocity), after.velocity, "{scene}");
                checked += 1;
            }
        }
        assert!(checked > 100);
    }
}
