//! The engine as a web worker. `loader.js` starts it, and `scripts/build-worker` builds both.

mod bridge;
mod order;
mod server;
mod shelf;
