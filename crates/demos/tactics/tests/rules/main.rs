//! The rules, the AI and the console, in one binary so that it builds quickly.

mod cheats;
mod combat;
mod fairness;
mod minds;
mod missions;
mod stealth;
mod support;
mod visits;
mod whole_games;
