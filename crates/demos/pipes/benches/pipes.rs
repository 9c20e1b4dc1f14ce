use pipes::rules::{board::*, generator::*, levels::*, *};
use pipes::solver::*;
use playback::*;
fn main() {
    for (i, l) in LEVELS.iter().enumerate() {
        let mut s = Setup::new::<Dive>(1);
        s.params.set("level", (i + 1) as f64).unwrap();
        let mut r = Run::<Dive>::new(s);
        let b = r.game().board.clone();
        let mut so = Solver::new(&b, Wits::SHARP);
        while so.verdict.is_none() {
            so.step()
        }
        println!(
            "{} par {} steps {} {:?} t{} {}",
            l.name,
            r.game().puzzle.par + 0,
            so.steps,
            r.autoplay(36000),
            r.tick(),
            blueprint::write(&b, false)
        );
    }
    for goal in [Goal::Lamps, Goal::Fill] {
        for size in [[2, 2, 1], [4, 4, 4], [6, 6, 6], [8, 8, 1], [8, 8, 2], [8, 8, 8]] {
            let mut t = vec![];
            let mut w = 0;
            let mut par = 0;
            let mut pre = 0;
            for seed in 0..100 {
                let a = std::time::Instant::now();
                let b = generate(size, goal, &mut Rng::new(seed));
                t.push(a.elapsed().as_secs_f64() * 1e3);
                w += b.find(|c| c.mount == Mount::Welded && !c.is_empty()).count();
                par += Solver::new(&b, Wits::SHARP)
                    .finish(1000000)
                    .solution()
                    .unwrap()
                    .moves(&b)
                    .len();
                pre += flow::Flow::new(&b).wins(&b) as u32;
            }
            t.sort_by(f64::total_cmp);
            println!(
                "{goal:?} {size:?} med {:.2} max {:.2} welded {} par {} pre {pre}",
                t[50],
                t[99],
                w / 100,
                par / 100
            );
        }
    }
    println!(
        "{:?}",
        Solver::new(&blueprint::read(workshop::STARTER).unwrap().0, Wits::SHARP)
            .finish(100000)
            .solution()
            .is_some()
    );
}
