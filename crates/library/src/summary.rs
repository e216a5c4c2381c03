//! What the list of games needs to know of each, as one line of text.
//!
//! A line starts with fields of fixed width, so that 50,000 of them are read in a moment. The rest
//! are parted by tabs: id, collection, owners, match, review, South, North, event, and the last three as a
//! search spells them. Format 2's lines have a shorter head, and only id, collection and words to
//! search. They serve until the catalogue is rebuilt.

use oware_rules::{Side, letters};
use oware_session::Seat;

use crate::{Entry, FIRST_PLAYER, Origin, Store, date, searchable};

const OLD_HEAD: usize = 33;
const HEAD: usize = 41;
/// Follows the old head, where no id could have it.
const MARK: u8 = b'|';
pub(crate) const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// No more of a name is searched.
const LONGEST_NAME: usize = 100;
const ORIGINS: [Origin; 3] = [Origin::Played, Origin::Imported, Origin::Study];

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
    /// Not listed: it is damaged, or from a later release.
    Unreadable,
}

impl Standing {
    const ALL: [Standing; 8] = {
        use Standing::*;
        [Blank, YourTurn, Unfinished, Won, Drawn, Lost, Finished, Unreadable]
    };

    pub fn of(entry: &Entry) -> Standing {
        let (session, game) = (&entry.session, entry.game());
        let is_asked = session.own_side().and_then(|side| session.offer_to(side)).is_some();
        let is_awaited = is_asked || session.to_move(game) == Some(Seat::Here);
        match (entry.overall_winner(), session.own_side()) {
            _ if entry.is_blank() => Standing::Blank,
            (None, _) if session.is_remote() && is_awaited => Standing::YourTurn,
            (None, _) => Standing::Unfinished,
            (Some(_), None) => Standing::Finished,
            (Some(Some(winner)), Some(side)) if winner == side => Standing::Won,
            (Some(Some(_)), Some(_)) => Standing::Lost,
            (Some(None), Some(_)) => Standing::Drawn,
        }
    }

    pub fn is_over(self) -> bool {
        matches!(self, Standing::Won | Standing::Drawn | Standing::Lost | Standing::Finished)
    }
}

/// A line's bytes. Unlike a `str`, they can be sliced from a page without being read.
#[derive(Clone, Copy, Debug)]
pub struct Summary<'a>(pub(crate) &'a [u8]);

fn side_code(side: Option<Side>) -> usize {
    side.map_or(0, |side| side.index() + 1)
}

/// Whether any of the eight bytes is `byte`. Only a zero byte turns its top bit on when 1 is taken away.
#[inline(always)]
fn has_byte(eight: u64, byte: u8) -> bool {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let differences = eight ^ (ONES * u64::from(byte));
    differences.wrapping_sub(ONES) & !differences & (ONES << 7) != 0
}

fn one_field(text: &str) -> String {
    text.chars().take(LONGEST_NAME).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

pub(crate) fn line(entry: &Entry, store: &impl Store) -> String {
    let (facts, game) = (&entry.facts, entry.game());
    let names = [&facts.players[0], &facts.players[1], facts.tag("Event").unwrap_or_default()];
    let names = names.map(one_field);
    let words = searchable(&store.decompose(&names.join(" ")));
    let played = facts.tag("Date").and_then(|date| date::order(date, facts.played));
    let is_usual = game.tradition().is_abapa() && game.start().is_usual_start();
    let opening = letters(game.moves().get(..2).unwrap_or(game.moves()));
    let repertoire =
        facts.tag("Repertoire").and_then(|it| Side::from_name(&it.to_ascii_lowercase()));
    let is_first_players = facts.owners.iter().all(|&owner| owner == FIRST_PLAYER);
    let owners = facts.owners.iter().filter(|_| !is_first_players).map(|it| format!("{it:x}"));
    let digest = entry.review.as_ref().map_or("", |review| &review.digest);
    let flags = [
        !game.moves().is_empty(),
        !entry.clashes().is_empty(),
        !digest.is_empty(),
        !facts.collection.is_empty() || !is_first_players || facts.round.is_some(),
    ];
    format!(
        "{:011x}{:x}{:x}{:x}{:05x}{:014x}|{:x}{:x}{:x}{:x}{:x}{:-<2}{}\t{}\t{}\t{}\t{}\t{}\t{}\n",
        played.unwrap_or(facts.played).min(0xfff_ffff_ffff),
        Standing::of(entry) as u8,
        entry.counted_level().unwrap_or(0).min(15),
        u8::from(facts.origin == Origin::Played && facts.help.is_empty()),
        facts.deleted.map_or(0, |deleted| (deleted / DAY_MS + 1).min(0xf_ffff)),
        entry.content_key(),
        ORIGINS.iter().position(|&it| it == facts.origin).unwrap_or(0),
        side_code(entry.session.own_side()) | side_code(repertoire) << 2,
        entry.session.level().unwrap_or(0).min(15),
        entry.winner().map_or(0, |winner| 1 + side_code(winner)),
        flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u8::from(flag)),
        if is_usual { opening.as_str() } else { "" },
        entry.id,
        facts.collection.replace(['\t', '\n', '\r'], " "),
        owners.collect::<Vec<_>>().join(","),
        facts.round.as_ref().map_or(String::new(), |it| format!(
            "{}.{}",
            one_field(&it.first),
            it.round.number
        )),
        digest.replace(['\t', '\n'], " "),
        names.join("\t"),
        words.trim(),
    )
}

pub(crate) fn unreadable_line(id: &str) -> String {
    let standing = Standing::Unreadable as u8;
    format!("{:011x}{standing:x}{:021x}|00000--{}\t\t\t\t\t\t\t\t\n", 0, 0, one_field(id))
}

impl<'a> Summary<'a> {
    pub(crate) fn parse(line: &'a str) -> Option<Summary<'a>> {
        let summary = Summary(line.as_bytes());
        let head = summary.head();
        let is_whole = line.len() > head && line.is_char_boundary(head);
        let is_old = || line.bytes().take(OLD_HEAD).all(|byte| byte.is_ascii_hexdigit());
        (is_whole && (summary.is_current() || is_old())).then_some(summary)
    }

    pub(crate) fn is_current(self) -> bool {
        self.0.get(OLD_HEAD) == Some(&MARK)
    }

    pub(crate) fn head(self) -> usize {
        if self.is_current() { HEAD } else { OLD_HEAD }
    }

    fn number(self, from: usize, to: usize) -> u64 {
        let mut number = 0;
        for &digit in &self.0[from..to] {
            number = number << 4 | u64::from((digit & 15) + 9 * (digit >> 6));
        }
        number
    }

    fn flag(self, index: usize) -> usize {
        let at = OLD_HEAD + 1 + index;
        if self.is_current() { self.number(at, at + 1) as usize } else { 0 }
    }

    /// The day of its `Date` tag, or else [`crate::Facts::played`]. Days before 1970 are only in order.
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
        self.number(19, OLD_HEAD)
    }

    pub fn origin(self) -> Origin {
        ORIGINS.get(self.flag(0)).copied().unwrap_or(Origin::Imported)
    }

    fn side(code: usize) -> Option<Side> {
        Side::BOTH.get(code.checked_sub(1)?).copied()
    }

    /// The side of the only person here.
    pub fn own_side(self) -> Option<Side> {
        Summary::side(self.flag(1) & 3)
    }

    /// The side that its `Repertoire` tag names.
    pub fn repertoire(self) -> Option<Side> {
        Summary::side(self.flag(1) >> 2)
    }

    /// The computer's, whether or not the game counts.
    pub fn level(self) -> Option<u8> {
        Some(self.flag(2) as u8).filter(|&level| level > 0)
    }

    /// [`Entry::winner`].
    pub fn winner(self) -> Option<Option<Side>> {
        self.flag(3).checked_sub(1).map(Summary::side)
    }

    pub fn has_moves(self) -> bool {
        self.flag(4) & 1 != 0
    }

    pub fn has_clashes(self) -> bool {
        self.flag(4) & 2 != 0
    }

    pub fn is_reviewed(self) -> bool {
        self.flag(4) & 4 != 0
    }

    /// It is the first player's alone, in no collection and no match, so those fields need no reading.
    pub(crate) fn is_plain(self) -> bool {
        self.is_current() && self.flag(4) & 8 == 0
    }

    /// Whether its players and event, as [`searchable`] spells them, hold `word`.
    // Not inlined, because a browser optimises a function only between two calls of it.
    #[inline(never)]
    pub(crate) fn holds(self, word: &str) -> bool {
        // They end the line. `str::contains` takes longer to set up than they take to search.
        let (word, mut end) = (word.as_bytes(), self.0.len());
        let first = word[0];
        while let Some(&eight) = self.0[..end].last_chunk() {
            let eight = u64::from_le_bytes(eight);
            if has_byte(eight, first) && self.holds_near(word, end) {
                return true;
            } else if has_byte(eight, b'\t') {
                break;
            }
            end -= 8;
        }
        false
    }

    /// Whether `word` starts in the eight bytes before `end`, with no tab after it.
    fn holds_near(self, word: &[u8], end: usize) -> bool {
        let mut starts = (end - 8..end).rev().take_while(|&at| self.0[at] != b'\t');
        starts.any(|at| self.0[at] == word[0] && self.0[at..].starts_with(word))
    }

    /// The letters of the first two moves, in Abapa from the usual start.
    pub fn opening(self) -> &'a str {
        let letters = self.0.get(HEAD - 2..HEAD).filter(|_| self.is_current());
        str::from_utf8(letters.unwrap_or_default()).unwrap_or_default().trim_end_matches('-')
    }

    fn field(self, index: usize) -> &'a str {
        let field = self.0[self.head()..].split(|&byte| byte == b'\t').nth(index);
        let field = field.filter(|_| index < 2 || self.is_current());
        str::from_utf8(field.unwrap_or_default()).unwrap_or_default()
    }

    pub fn id(self) -> &'a str {
        self.field(0)
    }

    pub fn collection(self) -> &'a str {
        self.field(1)
    }

    /// The players of this device who have it in their list.
    pub fn owners(self) -> impl Iterator<Item = u32> {
        self.field(2).split(',').map(|owner| u32::from_str_radix(owner, 16).unwrap_or(FIRST_PLAYER))
    }

    /// The id of its match's first round, and its own number.
    pub fn round(self) -> Option<(&'a str, u16)> {
        let (first, number) = self.field(3).rsplit_once('.')?;
        Some((first, number.parse().ok()?))
    }

    /// [`crate::StoredReview::digest`], or nothing.
    pub fn digest(self) -> &'a str {
        self.field(4)
    }

    /// `[south, north]`, as written.
    pub fn players(self) -> [&'a str; 2] {
        [self.field(5), self.field(6)]
    }
}
