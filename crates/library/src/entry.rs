//! One game in the library.

use oware_record::GameTree;
use oware_rules::{AfterRound, Game, MatchLength, Side};
use oware_session::{Effect, Event, Moment, Seat, Session};
use serde::{Deserialize, Serialize};

use crate::identity::Claim;
use crate::online::StoredTable;
use crate::{Facts, Help, Origin, Version, envelope, format_1, format_2};

/// The stored format. To change it, read the old one in [`Entry::decode`] and add a fixture.
pub(crate) const FORMAT: u32 = 3;

/// A new member, here or in [`Facts`], needs only a serde default: versions of it merge by themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Never changes, and goes with the game into links, records and backups.
    pub id: String,
    #[serde(default)]
    pub version: Version,
    #[serde(skip)]
    pub(crate) claim: Claim,
    /// The player who is taking this copy in, where it does not say whose it is on this device.
    #[serde(skip)]
    pub bringer: Option<u32>,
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
    /// What a report over many games needs of it. It goes into the game's [`crate::Summary`].
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub digest: String,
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
        Entry {
            id,
            version: Version::default(),
            claim: Claim::default(),
            bringer: None,
            facts: Facts::new(origin, now),
            near: Side::South,
            session: Session::new([Seat::Here; 2]),
            tree,
            online: None,
            review: None,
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

    /// `Some(None)` is a draw. A declared result counts.
    pub fn winner(&self) -> Option<Option<Side>> {
        self.tree.verdict().map(|verdict| verdict.winner)
    }

    /// What follows, if this is a finished round of a match.
    pub fn after_round(&self) -> Option<AfterRound> {
        self.facts.round.as_ref()?.round.after(self.game())
    }

    /// The seeds of both rounds, once they have decided a match: `[south, north]`.
    pub fn match_seeds(&self) -> Option<[u32; 2]> {
        let AfterRound::Over { seeds, .. } = self.after_round()? else { return None };
        let round = self.facts.round.as_ref()?.round;
        let is_counted = round.length == MatchLength::TwoRounds && round.number > 1;
        Some(seeds).filter(|_| is_counted && self.game().pits_won().is_some())
    }

    /// [`Entry::winner`], but of the whole match if this is a round of one.
    pub fn overall_winner(&self) -> Option<Option<Side>> {
        match self.after_round() {
            Some(AfterRound::Next { .. }) => None,
            Some(AfterRound::Over { winner, .. }) => Some(winner),
            None => self.winner(),
        }
    }

    /// Call after each edit, before it is saved. `writer` is a random number that is used for this
    /// copy alone. Editing a game takes it out of the bin.
    pub fn stamp(&mut self, writer: u32) {
        self.version.note_edit(writer);
        self.facts.deleted = None;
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
            (2, data) => format_2::read(data),
            (FORMAT, data) => serde_json::from_str(data).ok(),
            _ => None,
        }
        .filter(|entry: &Entry| is_id(&entry.id))
    }
}
