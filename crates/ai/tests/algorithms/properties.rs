//! Each algorithm against a plain definition of its answer, on random input.

use ai::assignment::nearest_first;
use ai::distance::DistanceMap;
use ai::flee::{FleeMap, STEP};
use ai::graph::{Adjacency, Graph, Node};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const NODES: Node = 24;

fn edges() -> impl Strategy<Value = Vec<(Node, Node)>> {
    vec((0..NODES, 0..NODES), 0..50)
}

fn graph(edges: &[(Node, Node)]) -> Adjacency {
    Adjacency::from_fn(NODES as usize, |node| {
        edges.iter().filter(move |e| e.0 == node).map(|e| e.1)
    })
}

fn oracle(graph: &Adjacency, from: Node, to: Node) -> Option<u32> {
    let path = pathfinding::prelude::bfs(
        &from,
        |&n| graph.neighbours(n).collect::<Vec<_>>(),
        |&n| n == to,
    );
    path.map(|path| path.len() as u32 - 1)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_distance_map_agrees_with_a_search_from_each_source(edges in edges(), sources in vec(0..NODES, 0..4)) {
        let graph = graph(&edges);
        let mut map = DistanceMap::new(&graph, [0]);
        map.fill(&graph, sources.iter().copied());
        for node in 0..NODES {
            let nearest = sources.iter().filter_map(|&source| oracle(&graph, source, node)).min();
            prop_assert_eq!(map.steps(node), nearest);
            prop_assert_eq!(map.nearest_first().iter().filter(|&&n| n == node).count(), usize::from(nearest.is_some()));
        }
        prop_assert!(map.nearest_first().is_sorted_by_key(|&node| map.steps(node)));
    }

    #[test]
    fn downhill_is_a_shortest_walk_along_real_edges(edges in edges(), from in 0..NODES, to in 0..NODES) {
        let graph = graph(&edges);
        let walk: Vec<_> = DistanceMap::new(&graph.reversed(), [to]).downhill(&graph, from).collect();
        prop_assert_eq!(walk.len() as u32, oracle(&graph, from, to).map_or(0, |steps| steps + 1));
        prop_assert!(walk.windows(2).all(|pair| edges.contains(&(pair[0], pair[1]))));
        prop_assert!(walk.last().is_none_or(|&last| last == to));
    }

    #[test]
    fn safety_is_the_best_refuge_less_the_walk_to_it(edges in edges(), threat in 0..NODES, reward in 0..400_u16) {
        let both_ways: Vec<_> = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect();
        let graph = graph(&both_ways);
        let flee = FleeMap::new(&graph, &DistanceMap::new(&graph, [threat]), reward);
        for node in 0..NODES {
            let worth = |refuge| {
                let (away, walk) = (oracle(&graph, threat, refuge)?, oracle(&graph, node, refuge)?);
                Some(away as i32 * i32::from(reward) - walk as i32 * STEP)
            };
            prop_assert_eq!(flee.safety(node), (0..NODES).filter_map(worth).max());
        }
    }

    #[test]
    fn assignment_always_takes_the_cheapest_pair_that_is_left(
        agents in 0..7_usize,
        jobs in 0..7_usize,
        costs in vec(proptest::option::weighted(0.8, 0..9_u32), 49),
    ) {
        let cost = |agent: usize, job: usize| costs[agent * 7 + job];
        let mut pairs: Vec<_> =
            (0..agents).flat_map(|a| (0..jobs).filter_map(move |j| Some((cost(a, j)?, a, j)))).collect();
        for pairing in nearest_first(agents, jobs, cost) {
            prop_assert_eq!(pairs.iter().min(), Some(&(pairing.cost, pairing.agent, pairing.job)));
            pairs.retain(|&(_, agent, job)| agent != pairing.agent && job != pairing.job);
        }
        prop_assert!(pairs.is_empty());
    }
}
