//! What screens are made of.

pub mod board;
pub mod board_report;
pub mod clock_choice;
pub mod countdown;
pub mod embed;
pub mod exercise;
pub mod export;
pub mod feedback;
pub mod install;
pub mod moves;
pub mod online_news;
pub mod players;
pub mod qr_code;
pub mod relay_settings;
pub mod save;
mod scene;
pub mod share_game;
pub mod tradition_choice;
pub mod ui;
pub mod versions;
pub mod words;
