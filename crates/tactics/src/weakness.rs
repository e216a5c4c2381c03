//! What cost a player most in a game, judged by the rules alone.

use oware_rules::{Game, Position, Side, Trace};

use crate::coach::is_safer;
use crate::threat::{best_capture, exchange};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    MissedCaptures,
    MissedChains,
    /// Pits were left open when another move would have saved them.
    OpenPits,
    /// Captures lost more in return.
    Greed,
    /// Seeds fell when every move lost some.
    Traps,
    /// Seeds fell to a pit of 12 or more.
    Kroos,
    /// A capture was cancelled as a grand slam.
    Slams,
    /// The game was lost when the rows were counted.
    Endgame,
}

impl Weakness {
    pub const ALL: &[Weakness] = &[
        Weakness::MissedCaptures,
        Weakness::MissedChains,
        Weakness::OpenPits,
        Weakness::Greed,
        Weakness::Traps,
        Weakness::Kroos,
        Weakness::Slams,
        Weakness::Endgame,
    ];

    /// The id of the lesson that teaches the cure.
    pub const fn lesson(self) -> &'static str {
        match self {
            Weakness::MissedCaptures => "capture",
            Weakness::MissedChains => "chains",
            Weakness::OpenPits => "defence",
            Weakness::Greed => "look-ahead",
            Weakness::Traps => "double-threat",
            Weakness::Kroos => "kroo",
            Weakness::Slams => "grand-slam",
            Weakness::Endgame => "moves-in-hand",
        }
    }
}

/// The weakness that cost `player` the most seeds. `None` if none cost any, and at Nam-Nam.
pub fn weakness(game: &Game, player: Side) -> Option<Weakness> {
    game.start().abapa()?;
    let mut costs = [0; Weakness::ALL.len()];
    for (index, position) in game.positions().iter().enumerate() {
        let Some(trace) = game.trace(index).filter(|_| position.turn() == player) else { continue };
        let reply = game.trace(index + 1).filter(|reply| reply.origin.side() != player);
        let lost = reply.and_then(|reply| seeds_lost(position, &trace, &reply));
        for (weakness, seeds) in lost.into_iter().chain(seeds_missed(position, &trace)) {
            costs[weakness as usize] += seeds;
        }
    }
    if game.outcome().is_some_and(|outcome| outcome.ending.gathers()) {
        let row = |side| i32::from(game.position().row_seeds(side));
        costs[Weakness::Endgame as usize] = row(player.opponent()) - row(player);
    }
    // Of equals, the earlier lesson.
    let worst = Weakness::ALL.iter().rev().max_by_key(|&&weakness| costs[weakness as usize]);
    worst.copied().filter(|&weakness| costs[weakness as usize] > 0)
}

fn seeds_lost(position: &Position, trace: &Trace, reply: &Trace) -> Option<(Weakness, i32)> {
    let seeds = i32::from(reply.captured()) - i32::from(trace.captured());
    let weakness = if reply.lifted() >= 12 {
        Weakness::Kroos
    } else if !position.legal_moves().any(|other| is_safer(position, other, trace.origin)) {
        Weakness::Traps
    } else if trace.captured() > 0 {
        Weakness::Greed
    } else {
        Weakness::OpenPits
    };
    (seeds > 0 && exchange(position, trace.origin) < 0).then_some((weakness, seeds))
}

fn seeds_missed(position: &Position, trace: &Trace) -> Option<(Weakness, i32)> {
    let (pit, net) = best_capture(position)?;
    let weakness = match position.trace(pit).ok()?.captures().len() {
        _ if trace.slam_cancelled => Weakness::Slams,
        1 => Weakness::MissedCaptures,
        _ => Weakness::MissedChains,
    };
    Some((weakness, i32::from(net.saturating_sub(trace.captured()))))
}
