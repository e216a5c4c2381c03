//! Games as format 1 stored them.

use oware_record::{GameTree, NodeId};
use oware_rules::{Game, Pit, Side};
use oware_session::{Clock, Moment, Seat, Session, TimeControl};
use serde::{Deserialize, Serialize};

use crate::version::{Stamp, member, members};
use crate::{Entry, Help, Origin, envelope};

/// Who sits across the board. Settings still store this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// At this level.
    Computer(u8),
    /// On this device.
    Human,
    /// Elsewhere: the players send each other the game's link.
    Link,
}

impl Opponent {
    pub fn seat(self) -> Seat {
        match self {
            Opponent::Computer(level) => Seat::Engine(level.clamp(1, 10)),
            Opponent::Human => Seat::Here,
            Opponent::Link => Seat::Elsewhere,
        }
    }
}

#[derive(Deserialize)]
struct Seating {
    opponent: Opponent,
    side: Side,
}

/// After `ply` moves of the game come the letters of `branch`, and `text` comments on the last.
#[derive(Deserialize)]
struct Note {
    ply: usize,
    branch: String,
    text: String,
}

#[derive(Deserialize)]
struct OldClock {
    base: u32,
    increment: u32,
    left: [u32; 2],
    running: Option<(Side, u64)>,
}

#[derive(Deserialize)]
struct SavedGame {
    revision: u32,
    updated: u64,
    game: Game,
    seating: Seating,
    #[serde(default)]
    undone: Vec<Pit>,
    clock: Option<OldClock>,
    #[serde(default)]
    tags: Vec<(String, String)>,
    #[serde(default)]
    notes: Vec<Note>,
}

/// The length of the ids that format 1 gave to games made here. Imported games' ids are longer.
const OWN_ID_LENGTH: usize = 14;

/// A game that a tab of that release keeps on this device, where each save replaces the last.
pub fn read_kept(id: &str, text: &str) -> Option<Entry> {
    let mut entry = Entry::decode(id, text)?;
    if let Some((1, data)) = envelope::open(text) {
        let revision = member(&members(data), "revision").parse().ok()?;
        entry.save_moves(Stamp { count: revision, writer: 1 });
    }
    Some(entry)
}

pub(crate) fn read(id: &str, data: &str) -> Option<Entry> {
    let SavedGame { revision, updated, game, seating, undone, clock, tags, notes } =
        serde_json::from_str(data).ok()?;
    let has_imported_id = id.split("copy").next().is_some_and(|id| id.len() > OWN_ID_LENGTH);
    let is_imported = seating.opponent == Opponent::Human
        && (revision == 0 || !tags.is_empty() || has_imported_id);
    let origin = if is_imported { Origin::Imported } else { Origin::Played };
    let clock = clock.map(|clock| convert_clock(&clock, &game));

    let mut entry = Entry::new(id.to_owned(), origin, tree(game, &undone, notes)?, updated);
    entry.near = seating.side;
    entry.session = Session::against(seating.opponent.seat(), seating.side)
        .with_clock(clock)
        .with_undone(&undone);
    tags.iter().for_each(|(name, value)| entry.facts.set_tag(name, value));
    if entry.session.level().is_some() {
        entry.facts.note_help(Help::Unrecorded);
        if !entry.game().start().is_usual_start() {
            entry.facts.note_help(Help::GivenPosition);
        }
    }
    entry.begin_history(None, None);
    Some(entry)
}

fn convert_clock(old: &OldClock, game: &Game) -> Clock {
    let control = TimeControl { start: [old.base; 2], increment: old.increment };
    let mut clock = Clock::stopped(control, old.left);
    match old.running {
        Some((side, since)) if !game.is_over() => clock.start(side, Moment::at(since)),
        None if game.moves().is_empty() && old.left == control.start => return Clock::new(control),
        _ => {}
    }
    clock
}

/// A note may be on a move that has been undone. One on a move that is no longer there at all
/// stays on the last move that is.
fn tree(game: Game, undone: &[Pit], notes: Vec<Note>) -> Option<GameTree> {
    let mut tree = GameTree::new(game);
    for Note { ply, branch, text } in notes {
        let played = ply.min(tree.game().moves().len());
        let onwards = undone.iter().rev().copied().take(ply - played);
        let mut node: NodeId = *tree.main_line().get(played)?;
        for pit in onwards.chain(branch.chars().filter_map(Pit::from_letter)) {
            let Ok(next) = tree.add(node, pit) else { break };
            node = next;
        }
        let comment = &mut tree.notes_mut(node).comment;
        if !comment.is_empty() && !text.is_empty() {
            comment.push('\n');
        }
        comment.push_str(&text);
    }
    Some(tree)
}
