//! A game being played: whose turn it is, undo, clocks, and asking the engine.

mod clock;
mod turns;

pub use clock::Clock;
