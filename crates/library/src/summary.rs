//! What the list of games needs to know of each, as one line of text.
//!
//! A line starts with fields of fixed width, so that 50,000 of them are read in a moment. Then
//! come the id, the collection and the words to search, parted by tabs.

use oware_session::Seat;

use crate::{Entry, Origin, Store, searchable};

const HEAD: usize = 33;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// No more of a name is searched.
const LONGEST_NAME: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Not listed: see [`Entry::is_blank`].
    Blank,
    /// Somebody elsewhere is waiting for the player.
    YourTurn,
    Unfinished,
    /// For the only player here.
    Won,
    Drawn,
    Lost,
    /// Between two players here, or two others.
    Finished,
}

impl Standing {
    const ALL: [Standing; 7] = {
        use Standing::*;
        [Blank, YourTurn, Unfinished, Won, Drawn, Lost, Finished]
    };

    pub fn of(entry: &Entry) -> Standing {
        let (session, game) = (&entry.session, entry.game());
        let is_asked = session.own_side().and_then(|side| session.offer_to(side)).is_some();
        let is_awaited = is_asked || session.to_move(game) == Some(Seat::Here);
        match (game.outcome(), session.own_side()) {
            _ if entry.is_blank() => Standing::Blank,
            (None, _) if session.is_remote() && is_awaited => Standing::YourTurn,
            (None, _) => Standing::Unfinished,
            (Some(_), None) => Standing::Finished,
            (Some(outcome), Some(side)) => match outcome.winner {
                Some(winner) if winner == side => Standing::Won,
                Some(_) => Standing::Lost,
                None => Standing::Drawn,
            },
        }
    }

    pub fn is_over(self) -> bool {
        !matches!(self, Standing::Blank | Standing::YourTurn | Standing::Unfinished)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Summary<'a>(pub(crate) &'a str);

pub(crate) fn line(entry: &Entry, store: &impl Store) -> String {
    let facts = &entry.facts;
    let shown =
        [facts.players[0].as_str(), &facts.players[1], facts.tag("Event").unwrap_or_default()];
    let shown = shown.map(|name| name.chars().take(LONGEST_NAME).collect::<String>());
    let is_unaided = facts.origin == Origin::Played && facts.help.is_empty();
    format!(
        "{:011x}{:x}{:x}{:x}{:05x}{:014x}{}\t{}\t{}\n",
        facts.played.min(0xfff_ffff_ffff),
        Standing::of(entry) as u8,
        entry.counted_level().unwrap_or(0).min(15),
        u8::from(is_unaided),
        facts.deleted.map_or(0, |deleted| (deleted / DAY_MS + 1).min(0xf_ffff)),
        entry.content_key(),
        entry.id,
        facts.collection.replace(['\t', '\n'], " "),
        searchable(&store.decompose(shown.join(" ").trim())).trim(),
    )
}

impl<'a> Summary<'a> {
    pub(crate) fn parse(line: &'a str) -> Option<Summary<'a>> {
        line.is_char_boundary(HEAD).then_some(Summary(line))
    }

    fn number(self, from: usize, to: usize) -> u64 {
        let digit = |byte: u8| u64::from(byte & 15) + 9 * u64::from(byte >> 6);
        self.0.as_bytes()[from..to].iter().fold(0, |number, &byte| number << 4 | digit(byte))
    }

    /// [`crate::Facts::played`].
    pub fn played(self) -> u64 {
        self.number(0, 11)
    }

    pub fn standing(self) -> Standing {
        Standing::ALL.get(self.number(11, 12) as usize).copied().unwrap_or(Standing::Unfinished)
    }

    /// [`Entry::counted_level`].
    pub fn counted_level(self) -> Option<u8> {
        Some(self.number(12, 13) as u8).filter(|&level| level > 0)
    }

    /// Played here, with no [`crate::Help`] of any kind.
    pub fn is_unaided(self) -> bool {
        self.number(13, 14) == 1
    }

    /// The end of the day on which it was put in the bin, in milliseconds since 1970.
    pub fn deleted(self) -> Option<u64> {
        Some(self.number(14, 19) * DAY_MS).filter(|&deleted| deleted > 0)
    }

    /// Changes when the main line or the result does.
    pub fn content_key(self) -> u64 {
        self.number(19, HEAD)
    }

    fn field(self, index: usize) -> &'a str {
        self.0[HEAD..].split('\t').nth(index).unwrap_or_default()
    }

    pub fn id(self) -> &'a str {
        self.field(0)
    }

    pub fn collection(self) -> &'a str {
        self.field(1)
    }
}
