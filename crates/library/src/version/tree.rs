//! A tree as fields, and back. A node is named by a hash of the moves that lead to it.

use std::collections::{HashMap, HashSet};

use oware_record::{GameTree, NodeId, Notes};
use oware_rules::{Game, Pit, Side};

use super::fields::{Fields, GAME, TAG, digest, insert, json, members, object, under, value_of};
use super::history::{History, Source, Write};
use crate::records::fingerprint;
use crate::sorted;

/// Not JSON: a word for each timed move, with its node and the time left.
pub(super) const CLOCKS: &str = "clocks";
/// A variation ends at this node.
pub(super) const LINE: &str = "line";
/// The letters of the variations from this node, unless they are in the order of the pits.
pub(super) const ORDER: &str = "order";

type Name = u64;

fn start_name(game: &Game) -> Name {
    fingerprint(&game.start().to_string()) >> 12
}

fn next_name(parent: Name, pit: Pit) -> Name {
    // SplitMix64's finaliser, cut to 44 bits. Stored histories hold it, so it must never change.
    let mut hash = parent << 8 | u64::from(pit.letter() as u8);
    hash = (hash ^ hash >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    hash = (hash ^ hash >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    (hash ^ hash >> 31) >> 20
}

fn end_name(game: &Game) -> Name {
    game.moves().iter().fold(start_name(game), |name, &pit| next_name(name, pit))
}

fn prefix(name: Name) -> String {
    format!("@{name:x}.")
}

/// The node and the member that `key` names, if it is a node's.
pub(super) fn split(key: &str) -> Option<(Name, &str)> {
    let (name, member) = key.strip_prefix('@')?.split_once('.')?;
    Some((Name::from_str_radix(name, 16).ok()?, member))
}

/// Every node with its name, each parent before its children.
pub(super) fn named(tree: &GameTree) -> impl Iterator<Item = (Name, NodeId)> {
    let mut waiting = vec![(start_name(tree.game()), NodeId::START)];
    std::iter::from_fn(move || {
        let (name, node) = waiting.pop()?;
        let child = |&child| Some((next_name(name, tree.pit(child)?), child));
        waiting.extend(tree.children(node).iter().filter_map(child));
        Some((name, node))
    })
}

/// `serialised` is the tree's serde form.
pub(super) fn add_fields(tree: &GameTree, serialised: &str, fields: &mut Fields) {
    let whole =
        members(serialised).into_iter().filter(|it| !["variations", "notes"].contains(&it.0));
    fields.extend(whole.map(|(name, value)| (name.into(), value.into())));
    let mut clocks = String::new();
    for (name, node) in named(tree) {
        let mut notes = tree.notes(node).clone();
        clocks.extend(notes.clock_ms.take().map(|ms| format!("{name:x}.{ms} ")));
        if notes != Notes::default() {
            for (member, value) in members(&json(&notes)) {
                // A note of spaces alone is no note.
                if digest("", value) != digest("", "") {
                    insert(fields, prefix(name) + member, value, true);
                }
            }
        }
        if tree.children(node).is_empty() && !tree.is_main(node) {
            fields.insert(prefix(name) + LINE, "1".into());
        }
        let others = tree.children(node).iter().filter(|&&child| !tree.is_main(child));
        let letters: Vec<char> = others.filter_map(|&it| tree.pit(it)).map(Pit::letter).collect();
        if !letters.is_sorted() {
            fields.insert(prefix(name) + ORDER, json(&String::from_iter(letters)));
        }
    }
    if !clocks.is_empty() {
        fields.insert(CLOCKS.into(), clocks);
    }
}

pub(super) fn game_of(write: &Write) -> Option<Game> {
    serde_json::from_str(&write.value).ok()
}

/// Whether `write` is only an earlier moment of `game`, from a copy that had no version.
pub(super) fn is_outgrown(write: &Write, game: &Game) -> bool {
    matches!(write.source, Source::Found(_))
        && game_of(write).is_some_and(|found| game.continues(&found) && !found.is_over())
        && digest(GAME, &write.value) != digest(GAME, &json(game))
}

/// The nodes that some write needs. A rival main line is shown as a variation.
fn needed(history: &History) -> HashSet<Name> {
    let written =
        history.writes.iter().filter(|(_, all)| all.iter().any(|it| !it.value.is_empty()));
    let nodes = written.filter_map(|(key, _)| split(key)).filter(|it| it.1 != ORDER).map(|it| it.0);
    nodes.chain(history.of_field(GAME).iter().filter_map(game_of).map(|it| end_name(&it))).collect()
}

/// After an edit, drops the rivals that were on deleted moves. Returns the keys of variations that
/// stood only for a note or a rival that has gone, and now need a write of their own.
pub(super) fn settle(history: &mut History, tree: &GameTree, fields: &Fields) -> Vec<String> {
    let is_simple = history.of_field(GAME).len() < 2 && under_nodes(history).next().is_none();
    if !is_simple {
        let names: HashSet<Name> = named(tree).map(|(name, _)| name).collect();
        let gone = under_nodes(history).filter(|(name, _)| !names.contains(name));
        for key in gone.map(|(_, key)| key.clone()).collect::<Vec<_>>() {
            history.drop_writes(&key, |write| !write.value.is_empty());
        }
        history.drop_writes(GAME, |write| {
            game_of(write).is_none_or(|it| !names.contains(&end_name(&it)))
                || is_outgrown(write, tree.game())
        });
    }
    let mut lines = fields
        .keys()
        .filter_map(|key| Some((key, split(key).filter(|it| it.1 == LINE)?.0)))
        .peekable();
    let needed = lines.peek().map(|_| needed(history)).unwrap_or_default();
    lines.filter(|(_, name)| !needed.contains(name)).map(|(key, _)| key.clone()).collect()
}

fn under_nodes(history: &History) -> impl Iterator<Item = (Name, &String)> {
    history.writes.keys().filter_map(|key| Some((split(key)?.0, key)))
}

/// The tree that `history` shows. The moves to each node are looked up in `sources`.
pub(super) fn build(history: &History, shown: &Fields, sources: &[&GameTree]) -> Option<GameTree> {
    let is_whole = |key: &str| !key.starts_with('@') && !key.starts_with(TAG) && key != CLOCKS;
    let whole = object(under(shown, "").filter(|(key, _)| is_whole(key)));
    let game_alone = || serde_json::from_str(value_of(shown, GAME)).map(GameTree::new);
    let mut tree: GameTree = serde_json::from_str(&whole).or_else(|_| game_alone()).ok()?;

    let mut parents = HashMap::new();
    let rivals: Vec<GameTree> =
        history.of_field(GAME).iter().filter_map(game_of).map(GameTree::new).collect();
    for source in sources.iter().copied().chain(&rivals) {
        for (name, node) in named(source) {
            let pits = source.children(node).iter().filter_map(|&child| source.pit(child));
            parents.extend(pits.map(|pit| (next_name(name, pit), name)));
        }
    }
    let mut kept = HashSet::new();
    for mut name in needed(history) {
        while kept.insert(name)
            && let Some(&parent) = parents.get(&name)
        {
            name = parent;
        }
    }

    let mut clocks = HashMap::<Name, u64>::new();
    let words = history.of_field(CLOCKS).iter().rev().flat_map(|write| write.value.split(' '));
    for (name, ms) in words.filter_map(|word| word.split_once('.')) {
        clocks.extend(Name::from_str_radix(name, 16).ok().zip(ms.parse().ok()));
    }
    let mut waiting = vec![(start_name(tree.game()), NodeId::START)];
    while let Some((name, node)) = waiting.pop() {
        let prefix = prefix(name);
        let notes = serde_json::from_str(&object(under(shown, &prefix))).unwrap_or_default();
        *tree.notes_mut(node) = Notes { clock_ms: clocks.get(&name).map(|&ms| ms as u32), ..notes };
        let order = value_of(shown, &(prefix + ORDER));
        let (place, mut pits) =
            (|pit: &Pit| order.find(pit.letter()).unwrap_or(usize::MAX), Vec::new());
        for pit in Side::BOTH.into_iter().flat_map(Side::pits) {
            if kept.contains(&next_name(name, pit)) {
                sorted::insert(&mut pits, pit, |held, new| place(held) > place(new));
            }
        }
        for pit in pits {
            waiting.extend(tree.add(node, pit).map(|child| (next_name(name, pit), child)));
        }
    }
    Some(tree)
}
