//! What the app knows and keeps, apart from any screen. Nothing here looks for an element.

#[macro_use]
pub mod language;
#[macro_use]
pub mod later;

pub mod engine;
pub mod link;
pub mod practice;
pub mod preferences;
pub mod progress;
pub mod route;
pub mod session;
pub mod settings;
pub mod storage;
pub mod worksheet;
