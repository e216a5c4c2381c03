//! A tree's serde form. It is flat, so that a deep tree needs no deep stack.
//!
//! Nodes are numbered as they are listed: the start, the main line's, then each variation's.

use oware_rules::{Game, Pit};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{GameTree, NodeId, Notes, Verdict};

#[derive(Serialize, Deserialize)]
struct Flat<G, N> {
    game: G,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    declared: Option<Verdict>,
    /// The node that each leaves from, and its moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<(usize, String)>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    notes: Vec<(usize, N)>,
}

impl Serialize for GameTree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut listed, mut variations) = (self.main_line.clone(), Vec::new());
        let mut number = 0;
        while let Some(&node) = listed.get(number) {
            // A line's next move is listed with it, unless the main line ends here.
            for &first in self.children(node).iter().skip(usize::from(node != self.end())) {
                let line =
                    std::iter::successors(Some(first), |&it| self.children(it).first().copied());
                let from = listed.len();
                listed.extend(line);
                let pits = listed[from..].iter().filter_map(|&node| self.pit(node));
                variations.push((number, pits.map(Pit::letter).collect()));
            }
            number += 1;
        }
        let notes = listed.iter().map(|&node| self.notes(node)).enumerate();
        let notes = notes.filter(|(_, notes)| **notes != Notes::default()).collect();
        Flat { game: &self.game, declared: self.declared(), variations, notes }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for GameTree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<GameTree, D::Error> {
        let flat = Flat::<Game, Notes>::deserialize(deserializer)?;
        rebuild(flat).ok_or_else(|| D::Error::custom("a variation or a note is not in the game"))
    }
}

fn rebuild(Flat { game, declared, variations, notes }: Flat<Game, Notes>) -> Option<GameTree> {
    let mut tree = GameTree::new(game);
    tree.declare(declared);
    let mut listed: Vec<NodeId> = tree.main_line.clone();
    for (from, letters) in variations {
        let mut node = *listed.get(from)?;
        for letter in letters.chars() {
            node = tree.add(node, Pit::from_letter(letter)?).ok()?;
            listed.push(node);
        }
    }
    for (number, notes) in notes {
        *tree.notes_mut(*listed.get(number)?) = notes;
    }
    Some(tree)
}
