//! The spatial module.
