//! Game AI that can explain itself.
//!
//! Nothing here draws or touches a browser, and every result is the same on every platform.
//! What a part decided can be read back as plain data, which is what a debugger draws.
//!
//! | Module | Answers |
//! |---|---|
//! | [`graph`] | Which places lead to which? |
//! | [`grid`] | What does each cell of this terrain cost? |
//! | [`search`] | What is the cheapest path, a budget of cells at a time? |
//! | [`subgoals`] | What is the shortest path, in microseconds, on a grid that never changes? |
//! | [`spacetime`] | Which way, and when, gets past dangers that move? |
//! | [`deepening`] | What are the fewest moves that solve this puzzle? |
//! | [`perception`] | What can this agent see and hear, and how sure is it? |
//! | [`movingai`] | What is in this benchmark map? |
//! | [`distance`] | How many steps is it from here, and which way? |
//! | [`flee`] | Which way is away, without running into a corner? |
//! | [`flow`] | Which way should everyone go, from anywhere? |
//! | [`current`] | Where does this three-dimensional field carry things? |
//! | [`steering`] | Which way should this agent accelerate? |
//! | [`flock`] | How does a flock fly round shapes that are only a distance field? |
//! | [`spatial`] | Who is near? |
//! | [`spline`] | Where is this far along a smooth path, and which way is up there? |
//! | [`sweep`] | What does this hit on its way, however fast it goes? |
//! | [`assignment`] | Who takes which job? |
//! | [`formation`] | Where does each of a group stand, and who takes which slot? |
//! | [`influence`] | Where is the enemy strong? |
//! | [`ray`] | What does this line run into? |
//! | [`fsm`] | What is this agent doing, and why? |
//! | [`behaviour`] | What should this agent do now, and what must it drop to do it? |
//! | [`utility`] | Which of these actions is best, all things considered? |
//! | [`chance`] | In what ways could these dice fall, and how likely is each? |

pub mod assignment;
pub mod behaviour;
pub mod chance;
pub mod current;
pub mod deepening;
pub mod distance;
pub mod flee;
pub mod flock;
pub mod flow;
pub mod formation;
pub mod fsm;
pub mod graph;
pub mod grid;
pub mod influence;
pub mod movingai;
pub mod perception;
pub mod ray;
pub mod search;
pub mod spacetime;
pub mod spatial;
pub mod spline;
pub mod steering;
pub mod subgoals;
pub mod sweep;
pub mod utility;
