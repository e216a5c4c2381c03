//! One game in the library.

use oware_record::GameTree;
use oware_rules::{Game, Side};
use oware_session::{Effect, Event, Moment, Seat, Session};
use serde::{Deserialize, Serialize};

use crate::online::StoredTable;
use crate::{Facts, Help, Origin, envelope, format_1};

/// The stored format. To change it, read the old one in [`Entry::decode`] and add a fixture.
pub(crate) const FORMAT: u32 = 2;

/// Names one state of a game, so that a writer can tell whether another has been there since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    /// A random number for each screen that edits the game. 0 after a merge.
    pub writer: u32,
    pub edits: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Never changes, and goes with the game into links, records and backups.
    pub id: String,
    pub version: Version,
    /// The stored version that this one grew from.
    pub base: Version,
    pub facts: Facts,
    /// The side whose row is nearer the player.
    pub near: Side,
    pub session: Session,
    pub tree: GameTree,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) online: Option<StoredTable>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub review: Option<StoredReview>,
    /// In a game by link, the two logs. They are made afresh if they do not lead to the main line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by_link: Option<oware_online::ByLink>,
}

/// The engine's verdicts on a main line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredReview {
    /// The letters of the moves that were reviewed.
    pub moves: String,
    /// Written and read by the analysis board alone.
    pub verdicts: String,
}

impl StoredReview {
    pub fn is_of(&self, game: &Game) -> bool {
        self.moves.chars().eq(game.moves().iter().map(|pit| pit.letter()))
    }
}

/// Whether `text` has the form of our ids, which stand in keys, tags and addresses unescaped.
pub fn is_id(text: &str) -> bool {
    (1..=48).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

impl Entry {
    /// A game with a person here on each side. `now` is in milliseconds since 1970.
    pub fn new(id: String, origin: Origin, tree: GameTree, now: u64) -> Entry {
        let (version, session) = (Version::default(), Session::new([Seat::Here; 2]));
        let facts = Facts::new(origin, now);
        let (near, online, review) = (Side::South, None, None);
        Entry {
            id,
            version,
            base: version,
            facts,
            near,
            session,
            tree,
            online,
            review,
            by_link: None,
        }
    }

    /// A game about to be played, from wherever `game` stands.
    pub fn to_play(id: String, session: Session, game: Game, now: u64) -> Entry {
        let is_given = !game.start().is_usual_start() || !game.moves().is_empty() || game.is_over();
        let mut entry = Entry::new(id, Origin::Played, GameTree::new(game), now);
        if is_given && !session.is_remote() {
            entry.facts.note_help(Help::GivenPosition);
        }
        Entry { near: session.own_side().unwrap_or(Side::South), session, ..entry }
    }

    pub fn game(&self) -> &Game {
        self.tree.game()
    }

    /// Passes `event` to the session, and keeps the facts true.
    pub fn handle(&mut self, event: Event, now: Moment) -> Vec<Effect> {
        // Looking back and coming forward again is no help. Playing on from there is.
        let leaves_the_line = self.session.is_rewound() && event != Event::Redo;
        let effects = self.session.handle(&mut self.tree, event, now);
        for effect in &effects {
            if matches!(effect, Effect::Moved(_) | Effect::Ended(_)) {
                self.facts.played = now.wall;
                if leaves_the_line {
                    self.facts.note_help(Help::Undo);
                }
            }
        }
        effects
    }

    /// Call after each edit, before it is saved. Editing a game takes it out of the bin.
    pub fn stamp(&mut self, writer: u32, now: u64) {
        self.version = Version { writer, edits: self.version.edits.wrapping_add(1) };
        (self.facts.changed, self.facts.deleted) = (now, None);
        self.review.take_if(|review| !review.is_of(self.tree.game()));
    }

    /// A board that was set out for play and never touched. It is stored, but not listed.
    pub fn is_blank(&self) -> bool {
        self.facts.origin == Origin::Played
            && !self.session.has_begun(self.game())
            && self.game().start().is_usual_start()
            && self.facts.tags.is_empty()
            && !self.is_online()
            && !self.tree.is_annotated()
    }

    pub fn is_in_progress(&self) -> bool {
        self.session.has_begun(self.game()) && !self.game().is_over()
    }

    /// The computer's level, if the result tells how the player does against it: a whole game of
    /// Abapa, with no head start, and not against the gentle opponent.
    pub fn counted_level(&self) -> Option<u8> {
        let is_even = !self.facts.help.contains(&Help::GivenPosition) && !self.facts.is_gentle;
        self.session.level().filter(|_| is_even && self.game().tradition().is_abapa())
    }

    pub fn encode(&self) -> String {
        envelope::seal(FORMAT, self)
    }

    /// `None` if `text` is damaged, or from a later release. Format 1 kept `id` only in the key.
    pub fn decode(id: &str, text: &str) -> Option<Entry> {
        match envelope::open(text)? {
            (1, data) => format_1::read(id, data),
            (FORMAT, data) => serde_json::from_str(data).ok(),
            _ => None,
        }
        .filter(|entry: &Entry| is_id(&entry.id))
    }
}
