//! A newcomer's first game: what to point out, and an opponent that leaves captures to find.

use oware_rules::{Game, Pit, PitSet, Position, Side, Trace};

use crate::threat::{captures, exchange, taken};
use crate::{Threat, nam_nam};

/// The gentle opponent captures again only when it would still be this far behind.
const STAYS_BEHIND: u8 = 6;
/// It opens a pit to capture on this many moves in four, so that the game is not over at once.
const GENEROUS_IN_FOUR: u32 = 3;

/// What a first game teaches, each once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The player has sown.
    Sowing,
    /// The player can capture.
    Capture,
    /// The opponent has captured.
    Captured,
    /// Several pits can be captured at once, or just were.
    Chain,
    /// The player must feed an empty row, or was just fed.
    Feeding,
    /// At Nam-Nam: the player's move went on from pit to pit.
    Relay,
    /// The player's last seed can make four.
    Four,
    /// A four was made in passing, and went to the pit's owner.
    FourInPassing,
    /// The next four takes the last one with it.
    LastFour,
}

impl Topic {
    pub const ALL: &[Topic] = &[
        Topic::Sowing,
        Topic::Capture,
        Topic::Captured,
        Topic::Chain,
        Topic::Feeding,
        Topic::Relay,
        Topic::Four,
        Topic::FourInPassing,
        Topic::LastFour,
    ];

    /// For storing which topics a player has seen.
    pub const fn name(self) -> &'static str {
        match self {
            Topic::Sowing => "sowing",
            Topic::Capture => "capture",
            Topic::Captured => "captured",
            Topic::Chain => "chain",
            Topic::Feeding => "feeding",
            Topic::Relay => "relay",
            Topic::Four => "four",
            Topic::FourInPassing => "four-in-passing",
            Topic::LastFour => "last-four",
        }
    }

    pub fn from_name(name: &str) -> Option<Topic> {
        Topic::ALL.iter().copied().find(|topic| topic.name() == name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tip {
    pub topic: Topic,
    /// The move that shows it.
    pub trace: Trace,
    /// Whether that move has been made. If not, it is one for the player to make.
    pub is_played: bool,
    /// The pits to mark besides the move's own: those sown, those captured, or those that feed.
    pub pits: PitSet,
}

/// The most pressing tip for `player` whose topic is not yet `seen`. Ask after every move.
pub fn tip(game: &Game, player: Side, seen: &[Topic]) -> Option<Tip> {
    if game.is_over() {
        return None;
    }
    if game.tradition().is_nam_nam() {
        return nam_nam::tips(game, player)
            .into_iter()
            .flatten()
            .find(|tip| !seen.contains(&tip.topic));
    }
    let (position, last) = (game.position(), game.last_trace());
    let to_move = position.turn() == player;
    let played = |topic, applies: &dyn Fn(&Trace) -> bool, pits: fn(&Trace) -> PitSet| {
        let trace = last.clone().filter(applies)?;
        Some(Tip { topic, pits: pits(&trace), trace, is_played: true })
    };
    let to_play = |topic, pit: Option<Pit>, pits| {
        let trace = position.trace(pit.filter(|_| to_move)?).ok()?;
        Some(Tip { topic, trace, is_played: false, pits })
    };
    let is_players = |trace: &Trace| trace.mover == player;
    let was_starving =
        game.positions().iter().rev().nth(1).is_some_and(|it| it.row_seeds(player) == 0);
    let feeder =
        position.legal_moves().next().filter(|_| position.row_seeds(player.opponent()) == 0);
    let chance = capture_to_take(&position);
    let (capturer, prey) =
        (chance.map(|it| it.origin), chance.map(|it| it.pits).unwrap_or_default());
    let most_pressing_first = [
        to_play(Topic::Feeding, feeder, position.legal_moves()),
        played(Topic::Captured, &|trace| !is_players(trace) && trace.captured() > 0, taken),
        to_play(Topic::Capture, capturer, prey),
        played(Topic::Chain, &|trace| trace.captures().len() > 1, taken),
        to_play(Topic::Chain, capturer.filter(|_| prey.len() > 1), prey),
        played(Topic::Feeding, &|_| was_starving, |trace| trace.after.legal_moves()),
        played(Topic::Sowing, &is_players, |trace| trace.drops().into_iter().collect()),
    ];
    most_pressing_first.into_iter().flatten().find(|tip| !seen.contains(&tip.topic))
}

/// The capture to point out to the side to move: the best of those that do not lose more in return.
pub fn capture_to_take(position: &Position) -> Option<Threat> {
    let gain = |capture: &Threat| exchange(position, capture.origin);
    captures(position).filter(|capture| gain(capture) >= 0).max_by_key(|it| (gain(it), it.seeds))
}

/// The move of an opponent gentler than level 1. It looks one move ahead, so it needs no engine.
/// The same game and seed give the same move. `None` when the game is over.
pub fn gentle_move(game: &Game, seed: u32) -> Option<Pit> {
    let position = game.position();
    let (own, player) = (position.turn(), position.turn().opponent());
    let roll = |salt: usize| scramble(scramble(seed) ^ (game.moves().len() * 16 + salt) as u32);
    let is_generous = roll(12) % 4 < GENEROUS_IN_FOUR;
    // Its first capture teaches a rule, so it comes early: as soon as the player has made one.
    let may_hold = match position.store(own) {
        0 => position.store(player).min(3),
        _ => position.store(player).saturating_sub(STAYS_BEHIND),
    };
    game.legal_moves().max_by_key(|&pit| {
        let after = position.after(pit);
        let would_win = after.outcome().is_some_and(|end| end.winner == Some(own));
        let captures = after.store(own) > position.store(own);
        let is_greedy = captures && after.store(own) > may_hold;
        let leaves_a_capture = after.turn() == player && capture_to_take(&after).is_some();
        (!would_win, !is_greedy, captures, is_generous && leaves_a_capture, roll(pit.index()))
    })
}

/// Mixes the bits, so that neighbouring numbers give unrelated ones.
fn scramble(bits: u32) -> u32 {
    let bits = (bits ^ bits >> 16).wrapping_mul(0x9e37_79b9);
    let bits = (bits ^ bits >> 15).wrapping_mul(0x85eb_ca6b);
    bits ^ bits >> 16
}
