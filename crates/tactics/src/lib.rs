//! Turns the engine's lines into reasons that a player can check on the board.
//!
//! A reason is given only when it sets the move apart: a capture must survive the recaptures, and
//! must be one that the better move does not allow too. The crate also holds what teaches during a
//! game: the coach's [`warning`], a [`hint`], and the [`tip`]s and opponent of a first game.
//!
//! ```
//! use oware_protocol::{Chances, Line};
//! use oware_rules::{EndingRule, Game, Pit};
//! use oware_tactics::{Judgement, Reason, explain_mistake, judge};
//!
//! let game = Game::new("1-0-0-0-0-4-1-3-1-2-0-0-18-18-S".parse()?, EndingRule::Standard);
//! let line = |letter, win| Line {
//!     moves: Pit::from_letter(letter).into_iter().collect(),
//!     chances: Chances { win, draw: 0, loss: 1000 - win },
//!     proven: false,
//!     count: None,
//! };
//! let (played, best) = (line('A', 400), line('F', 900));
//! assert_eq!(judge(&played, &best), Some(Judgement::Blunder));
//! let explanation = explain_mistake(&game, &played, &best).unwrap();
//! assert!(matches!(explanation.reason, Reason::CaptureMissed(capture) if capture.seeds == 5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod circling;
mod coach;
mod explanation;
mod first_game;
mod hint;
mod idea;
mod judgement;
mod mistake;
mod nam_nam;
mod sequel;
mod threat;
mod weakness;

pub use circling::is_circling;
pub use coach::warning;
pub use explanation::{Capture, Explanation, Reason, Shape};
pub use first_game::{Tip, Topic, capture_to_take, gentle_move, tip};
pub use hint::explain_best;
pub use idea::{Hint, Idea, hint};
pub use judgement::{Judgement, accuracy, chances_lost, is_good_enough, judge};
pub use mistake::explain_mistake;
pub use threat::{Threat, threats};
pub use weakness::{Weakness, weakness};
