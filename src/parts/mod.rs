//! What screens are made of.

pub mod board;
pub mod embed;
pub mod exercise;
pub mod feedback;
pub mod install;
pub mod records;
pub mod ui;
pub mod words;
