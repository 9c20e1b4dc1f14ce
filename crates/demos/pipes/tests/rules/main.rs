//! Brineworks's rules, a module for each topic.
#![cfg(not(target_arch = "wasm32"))]

mod blueprints;
mod editor;
mod generator;
mod handling;
mod ignition;
mod pieces;
mod play;
mod pointing;
mod solver;
mod support;
mod visits;
