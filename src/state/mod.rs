//! What the app knows and keeps, apart from any screen. Nothing here looks for an element.

#[macro_use]
pub mod language;
#[macro_use]
pub mod later;

pub mod backup;
pub mod calendar;
pub mod club;
pub mod competitor;
pub mod engine;
pub mod learning;
pub mod library;
pub mod online;
pub mod own_games;
pub mod players;
pub mod preferences;
pub mod puzzles;
pub mod review_all;
pub mod reviewing;
pub mod route;
pub mod settings;
pub mod storage;
pub mod text;
