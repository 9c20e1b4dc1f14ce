//! Every algorithm, in one binary so that it builds quickly.

mod behaviour;
mod flight;
mod flow;
mod formation;
mod fsm;
mod grids;
mod movingai;
mod perception;
mod properties;
mod search;
mod spacetime;
mod spatial;
mod steering;
mod sweep;
mod utility;
