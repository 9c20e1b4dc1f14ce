//! Every rule, in one binary so that it builds quickly.

mod enemies;
mod items;
mod player;
mod retreat;
mod support;
mod view;
mod whole_games;
