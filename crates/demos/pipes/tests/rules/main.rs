//! Brineworks's rules, a module for each topic.

mod blueprints;
mod editor;
mod generator;
mod handling;
mod ignition;
mod pieces;
mod play;
mod solver;
mod support;
