//! Every test, in one binary so that it builds quickly.

mod limits;
mod packs;
