//! Several devices edit one game, and pass copies round in any order: backups, records, and records
//! edited by hand. A model that remembers every edit says what must be there in the end.

use std::collections::{BTreeMap, BTreeSet};

use oware_record::{Colour, GameTree, Glyph, NodeId, Shape};
use oware_rules::{Position, Tradition};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const DEVICES: usize = 4;
const TAGS: [&str; 3] = ["South", "Site", "Annotator"];

/// The numbers of the edits that a copy has heard of.
type Heard = BTreeSet<usize>;

#[derive(Clone)]
enum Copy {
    Backup(Vec<(String, String)>),
    Record(String),
}

impl Copy {
    fn reach(&self, library: &Library) {
        match self {
            Copy::Backup(backup) => library.restore(backup),
            Copy::Record(text) => library.import(text),
        };
    }
}

fn start(kind: u8) -> Library {
    let (library, mut entry) = (Library::default(), played("abc", "FfCb"));
    if kind == 0 {
        let start = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-8".parse::<Position>().unwrap();
        let mut game = Game::new(start.under(Tradition::NamNam), Default::default());
        (0..4).for_each(|_| game.play(game.legal_moves().into_iter().next().unwrap()).unwrap());
        entry.tree = GameTree::new(game);
    }
    entry.facts.origin = Origin::Study;
    match kind {
        0 | 1 => library.save(&mut entry, 1),
        _ => {
            _ = library.import("[OwareId \"abc\"]\n[Site \"Old\"]\n1. F {Old} f 2. C (2. B a) b *")
        }
    }
    library
}

/// The two first moves' notes, and some tags.
fn text_field(entry: &mut Entry, field: usize, value: Option<&str>) -> String {
    let Some(tag) = TAGS.get(field) else {
        let comment = &mut entry.tree.notes_mut(entry.tree.main_line()[field - 2]).comment;
        value.inspect(|value| *comment = (*value).into());
        return comment.clone();
    };
    value.inspect(|value| entry.facts.set_tag(tag, value));
    let held = if field == 0 { entry.facts.player(Side::South) } else { entry.facts.tag(tag) };
    held.unwrap_or_default().into()
}

/// Every value that the player can see of a field.
fn offered(entry: &mut Entry, field: usize) -> BTreeSet<String> {
    let subject = match TAGS.get(field) {
        Some(tag) => Subject::Tag((*tag).into()),
        None => Subject::Note(entry.tree.main_line()[field - 2]),
    };
    let rivals =
        entry.clashes().into_iter().filter(|it| it.subject == subject).flat_map(|it| it.values);
    let text = |value| if let Value::Text(text) = value { text } else { String::new() };
    rivals.map(text).chain([text_field(entry, field, None)]).collect()
}

fn edit_anything(entry: &mut Entry, kind: u8, choice: usize) {
    let nodes: Vec<NodeId> = entry.tree.descendants(NodeId::START).collect();
    let (tree, node) = (&mut entry.tree, nodes[choice % nodes.len()]);
    let pit = Pit::new(Side::BOTH[choice / 6 % 2], choice % 6);
    let mut legal = (choice..choice + 12).map(|it| Pit::new(Side::BOTH[it / 6 % 2], it % 6));
    match kind {
        0 | 1 => _ = legal.find(|&pit| tree.add(node, pit).is_ok()),
        2 => _ = legal.find(|&pit| tree.play(pit).is_ok()),
        3 => tree.delete(node),
        4 => tree.promote(node),
        5 => tree.notes_mut(node).comment = ["", "One  two ", "Três\n\n{3}"][choice % 3].into(),
        6 if node != NodeId::START => {
            tree.notes_mut(node).glyph = Glyph::ALL.get(choice % 8).copied()
        }
        7 => match &mut tree.notes_mut(node).shapes {
            shapes if shapes.len() > choice % 3 => _ = shapes.pop(),
            shapes => shapes.push(Shape { from: pit, to: pit, colour: Colour::Red }),
        },
        8 => tree.notes_mut(node).clock_ms = Some(choice as u32),
        9 => entry.facts.collection = ["", "A", "B"][choice % 3].into(),
        10 => entry.facts.note_help([Help::Hint, Help::Undo][choice % 2]),
        11 => entry.near = entry.near.opponent(),
        _ => {
            if let Some(clash) = entry.clashes().first() {
                entry.choose(clash, Some(choice % clash.values.len()), new_writer());
            }
        }
    }
}

/// What a player can see, in a form that does not depend on the order of tags and shapes.
fn outcome(library: &Library) -> (Entry, String) {
    let entry = library.get("abc");
    let mut help = Vec::from_iter(entry.facts.help.iter().map(|it| format!("{it:?}")));
    help.sort();
    let rivals = Vec::from_iter(entry.clashes().iter().map(|it| it.values.len()));
    let rest = format!("{:?}", (help, entry.near, entry.facts.deleted.is_some(), rivals));
    (entry, rest)
}

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 40, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config())]

    /// A value is there in the end if and only if no edit was made in sight of it.
    #[test]
    fn no_surviving_edit_is_lost_and_nothing_is_revived(
        kind in 0..3u8,
        steps in prop::collection::vec((0..DEVICES, 0..8u8, 0..5usize, 0..99usize), 1..30),
    ) {
        let first = start(kind);
        let devices = [(); DEVICES].map(|()| Library::default());
        devices.iter().for_each(|device| _ = device.restore(&first.backup()));
        // Each edit's field and value, and the edits that it wrote over.
        let mut edits: Vec<(usize, String, Heard)> =
            (0..5).map(|field| (field, text_field(&mut first.get("abc"), field, None), Heard::new())).collect();
        let mut heard = [(); DEVICES].map(|()| Heard::from_iter(0..5));
        let mut copies = vec![(Copy::Backup(first.backup()), heard[0].clone())];
        let live = |edits: &[(usize, String, Heard)], heard: &Heard, field| -> Heard {
            let is_live = |number: &usize| heard.iter().all(|&other| !edits[other].2.contains(number));
            heard.iter().copied().filter(|&it| edits[it].0 == field).filter(is_live).collect()
        };
        for (device, action, field, choice) in steps {
            let (library, mut entry) = (&devices[device], devices[device].get("abc"));
            let shown = text_field(&mut entry, field, None);
            let value = if action == 0 { String::new() } else { format!("v{}", edits.len()) };
            let mut over = live(&edits, &heard[device], field);
            over.retain(|&it| edits[it].1 == shown || edits[it].1 == value);
            match action {
                0..=2 if value != shown => {
                    library.edit("abc", |it| _ = text_field(it, field, Some(&value)));
                    heard[device].insert(edits.len());
                    edits.push((field, value, over));
                }
                3 if shown.starts_with('v') => {
                    let file = library.export("abc");
                    let file = file.replace(&format!("\"{shown}\""), &format!("\"{value}\""));
                    let file = file.replace(&format!("{{{shown}}}"), &format!("{{{value}}}"));
                    copies.push((Copy::Record(file), &heard[device] | &[edits.len()].into()));
                    edits.push((field, value, over));
                }
                4 => copies.push((Copy::Backup(library.backup()), heard[device].clone())),
                5 => copies.push((Copy::Record(library.export("abc")), heard[device].clone())),
                _ => {
                    let (copy, brought) = &copies[choice % copies.len()];
                    copy.reach(library);
                    heard[device].extend(brought);
                }
            }
        }
        copies.extend(devices.iter().zip(heard).map(|(it, heard)| (Copy::Backup(it.backup()), heard)));
        let all = Heard::from_iter(0..edits.len());
        for device in &devices {
            copies.iter().for_each(|(copy, _)| copy.reach(device));
            copies.rotate_left(1);
            copies.reverse();
            for field in 0..5 {
                let expected = live(&edits, &all, field).into_iter().map(|it| edits[it].1.clone());
                prop_assert_eq!(offered(&mut device.get("abc"), field), expected.collect());
            }
            prop_assert_eq!(device.catalogue().all().count(), 1);
        }
    }

    #[test]
    fn copies_of_any_edits_give_one_game_in_any_order(
        kind in 0..3u8,
        steps in prop::collection::vec((0..DEVICES, 0..20u8, 0..999usize), 1..40),
        order in prop::collection::vec(0..999usize, 50),
    ) {
        let first = start(kind);
        let devices = [(); DEVICES].map(|()| Library::default());
        devices.iter().for_each(|device| _ = device.restore(&first.backup()));
        let mut copies = vec![Copy::Backup(first.backup())];
        for (device, action, choice) in steps {
            let library = &devices[device];
            match action {
                0..=12 => {
                    let (mut entry, earlier) = (library.get("abc"), Copy::Backup(library.backup()));
                    edit_anything(&mut entry, action, choice);
                    let edited = entry.clone();
                    library.save(&mut entry, new_writer());
                    // Neither the version before nor its own record is news.
                    for copy in [earlier, Copy::Record(library.export("abc"))] {
                        copy.reach(library);
                        prop_assert_eq!(&library.get("abc").version, &entry.version);
                    }
                    prop_assert_eq!(&entry.tree, &edited.tree);
                }
                13 => _ = library.change(Change::Bin("abc".into(), Some(7).filter(|_| choice % 2 == 0))),
                14 => copies.push(Copy::Backup(library.backup())),
                15 => copies.push(Copy::Record(library.export("abc"))),
                16 => copies[choice % copies.len()].reach(library),
                _ => _ = library.restore(&devices[choice % DEVICES].backup()),
            }
        }
        copies.extend(devices.iter().map(|device| Copy::Backup(device.backup())));
        for (number, device) in devices.iter().enumerate() {
            let shuffled = BTreeMap::from_iter(copies.iter().enumerate().map(|(index, copy)| {
                ((order[(index * (number + 1)) % order.len()], index), copy)
            }));
            shuffled.values().for_each(|copy| copy.reach(device));
        }
        let (expected, rest) = outcome(&devices[0]);
        for (entry, other_rest) in devices.iter().map(outcome) {
            prop_assert!(entry.reads_the_same(&expected), "{}\n{}", entry.encode(), expected.encode());
            prop_assert_eq!(&other_rest, &rest);
        }
    }
}
