//! The summaries of all the games, for the list.
//!
//! They are stored in pages, in the order in which the games first came. A move rewrites one page,
//! an import only the last, and the list reads a hundred texts for 50,000 games.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::{Entry, FIRST_PLAYER, Failure, GAME_KEY, Standing, Store, Summary, sorted, summary};

pub(crate) const PAGE_LENGTH: u32 = 500;
/// Holds the number of games that have ever been given a line.
pub(crate) const COUNT_KEY: &str = "catalogue";
/// A page's key is this, then its number.
pub const PAGE_KEY: &str = "catalogue.";

pub(crate) fn page_key(page: u32) -> String {
    format!("{PAGE_KEY}{page}")
}

pub(crate) fn parse_count(text: Option<String>) -> Option<u32> {
    text?.parse().ok()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    All,
    Unfinished,
    Finished,
    /// Those with a clash for the player to settle.
    Clashing,
    Bin,
    Unreadable,
}

impl Filter {
    fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// Where a summary is, with what every listing asks of it, so that few are read a second time.
#[derive(Clone, Copy, Debug)]
struct Row {
    /// Games where it is the player's turn come first, and then the latest.
    order: Reverse<u64>,
    page: u32,
    start: u32,
    end: u32,
    standing: Standing,
    /// The [`Filter::bit`] of each that it passes.
    filters: u8,
    is_plain: bool,
    has_later_round: bool,
}

impl Row {
    fn new(summary: Summary, page: u32, start: u32) -> Row {
        let standing = summary.standing();
        let filters = match standing {
            Standing::Unreadable => Filter::Unreadable.bit(),
            _ if summary.deleted().is_some() => Filter::Bin.bit(),
            Standing::Blank => 0,
            _ => {
                let state = if standing.is_over() { Filter::Finished } else { Filter::Unfinished };
                let clashing = if summary.has_clashes() { Filter::Clashing.bit() } else { 0 };
                Filter::All.bit() | state.bit() | clashing
            }
        };
        Row {
            order: Reverse(u64::from(standing == Standing::YourTurn) << 63 | summary.played()),
            page,
            start,
            end: start + summary.0.len() as u32,
            standing,
            filters,
            is_plain: summary.is_plain(),
            has_later_round: false,
        }
    }
}

/// One player's games.
#[derive(Debug, Default)]
pub struct Catalogue {
    player: u32,
    pages: Vec<String>,
    rows: Vec<Row>,
    /// How many rows have each value of [`Row::filters`].
    counts: Vec<usize>,
    /// The places of the listed rows that are not [`Summary::is_plain`].
    unusual: Vec<usize>,
    /// The stored lines, whoever's they are.
    lines: usize,
    is_damaged: bool,
    has_old_lines: bool,
}

impl Catalogue {
    pub async fn read(store: &impl Store, player: u32) -> Result<Catalogue, Failure> {
        let mut keys = store.keys(PAGE_KEY).await?;
        keys.push(COUNT_KEY.into());
        let mut pages = store.read(&keys).await?;
        let count = parse_count(pages.pop().flatten());
        let mut catalogue = Catalogue::of(pages.into_iter().flatten().collect(), player);
        let is_counted =
            count.is_some_and(|it| it.div_ceil(PAGE_LENGTH) as usize >= catalogue.pages.len());
        let has_all_pages =
            count.unwrap_or(0).div_ceil(PAGE_LENGTH) as usize == catalogue.pages.len();
        catalogue.is_damaged |= !is_counted && !catalogue.pages.is_empty();
        // Counting the games is slow, so it is left for later unless something is amiss.
        if !has_all_pages || catalogue.lines <= PAGE_LENGTH as usize {
            catalogue.is_damaged |= store.count(GAME_KEY).await? != catalogue.lines;
        }
        Ok(catalogue)
    }

    /// Of the pages that [`crate::mend::rebuild`] gives.
    pub fn of(pages: Vec<String>, player: u32) -> Catalogue {
        let mut catalogue = Catalogue { player, ..Catalogue::default() };
        catalogue.rows.reserve(pages.len() * PAGE_LENGTH as usize);
        catalogue.lines = pages.into_iter().map(|page| catalogue.add_page(page)).sum();
        catalogue.sort();
        catalogue
    }

    /// Whether it is plain that it must be rebuilt.
    pub fn is_damaged(&self) -> bool {
        self.is_damaged
    }

    /// Format 2's lines have no names, sides or reviews.
    pub fn has_old_lines(&self) -> bool {
        self.has_old_lines
    }

    /// Whether every game has a line, in the present format. Counting them takes too long for
    /// [`Catalogue::read`].
    pub async fn is_sound(&self, store: &impl Store) -> Result<bool, Failure> {
        let games = store.count(GAME_KEY).await?;
        // Games may have come or gone since this was read.
        Ok(!self.has_old_lines
            && (games == self.lines || games == Catalogue::read(store, self.player).await?.lines))
    }

    /// Lists games that could not be stored, in place of any earlier versions.
    pub fn include(&mut self, entries: &[Entry], store: &impl Store) {
        if entries.is_empty() {
            return;
        }
        let ids: HashSet<&str> = entries.iter().map(|entry| entry.id.as_str()).collect();
        let others = self.rows.iter().filter(|row| !ids.contains(self.summary(row).id()));
        self.rows = others.copied().collect();
        self.add_page(entries.iter().map(|entry| summary::line(entry, store)).collect());
        self.sort();
    }

    fn sort(&mut self) {
        self.rows.sort_by_key(|row| row.order);
        (self.counts, self.unusual) = (vec![0; 1 << u8::BITS], Vec::new());
        for (index, row) in self.rows.iter().enumerate() {
            self.counts[usize::from(row.filters)] += 1;
            if !row.is_plain && row.filters & Filter::All.bit() != 0 {
                self.unusual.push(index);
            }
        }
        let round = |&index| Some((index, self.summary(&self.rows[index]).round()?));
        let rounds = Vec::from_iter(self.unusual.iter().filter_map(round));
        let mut latest = HashMap::new();
        for &(_, (first, number)) in &rounds {
            latest.insert(first, number.max(latest.get(first).copied().unwrap_or(0)));
        }
        let earlier = rounds.iter().filter(|(_, (first, number))| *number < latest[first]);
        for index in Vec::from_iter(earlier.map(|it| it.0)) {
            self.rows[index].has_later_round = true;
        }
    }

    /// Returns how many lines it has.
    fn add_page(&mut self, text: String) -> usize {
        let (page, mut start, mut lines) = (self.pages.len() as u32, 0, 0);
        self.is_damaged |= !text.is_empty() && !text.ends_with('\n');
        for line in text.split_terminator('\n') {
            match Summary::parse(line) {
                Some(summary) => {
                    self.has_old_lines |= !summary.is_current();
                    let row = Row::new(summary, page, start);
                    let is_own = match row.is_plain {
                        true => self.player == FIRST_PLAYER || row.standing == Standing::Unreadable,
                        false => summary.owners().any(|owner| owner == self.player),
                    };
                    if is_own {
                        self.rows.push(row);
                    }
                }
                None => self.is_damaged = true,
            }
            (start, lines) = (start + line.len() as u32 + 1, lines + 1);
        }
        self.pages.push(text);
        lines
    }

    fn summary(&self, row: &Row) -> Summary<'_> {
        Summary(&self.pages[row.page as usize].as_bytes()[row.start as usize..row.end as usize])
    }

    fn passing(&self, filter: Filter) -> impl DoubleEndedIterator<Item = &Row> {
        let bit = filter.bit();
        self.rows.iter().filter(move |row| row.filters & bit != 0)
    }

    fn unusual(&self) -> impl Iterator<Item = Summary<'_>> {
        self.unusual.iter().map(|&index| self.summary(&self.rows[index]))
    }

    /// Every stored game, in the list's order, blank and deleted ones too.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = Summary<'_>> {
        self.rows.iter().map(|row| self.summary(row))
    }

    /// The games that are neither blank nor in the bin.
    pub fn listed(&self) -> impl DoubleEndedIterator<Item = Summary<'_>> {
        self.passing(Filter::All).map(|row| self.summary(row))
    }

    /// Those that pass `filter` and hold every word of `search`, which is [`crate::searchable`].
    /// A match is there as its latest round.
    pub fn find(&self, filter: Filter, search: &str) -> Vec<Summary<'_>> {
        let mut words: Vec<&str> = search.split(' ').filter(|word| !word.is_empty()).collect();
        let mut found = Vec::new();
        for row in self.passing(filter) {
            let game = self.summary(row);
            match words.iter().position(|word| !game.holds(word)) {
                // A word that rules one game out is likely to rule out the next.
                Some(missing) => words.swap(0, missing),
                None if row.has_later_round && filter != Filter::Clashing => {}
                None => found.push(game),
            }
        }
        found
    }

    /// The listed games that are rounds of matches.
    pub fn rounds(&self) -> impl Iterator<Item = Summary<'_>> {
        self.unusual().filter(|game| game.round().is_some())
    }

    pub fn count(&self, filter: Filter) -> usize {
        let counts = (0..=u8::MAX).zip(&self.counts);
        counts.filter(|(filters, _)| filters & filter.bit() != 0).map(|(_, count)| count).sum()
    }

    /// Whether any game has something to search for.
    pub fn has_names(&self) -> bool {
        self.listed().any(|game| !game.0.ends_with(b"\t"))
    }

    pub fn collections(&self) -> Vec<&str> {
        let mut names = Vec::new();
        let filed = self.unusual().map(Summary::collection).filter(|name| !name.is_empty());
        filed.for_each(|name| sorted::add(&mut names, name));
        names
    }

    /// Games won, drawn and lost against each level from 1 to 10.
    pub fn results(&self) -> [[usize; 3]; 10] {
        let mut results = [[0; 3]; 10];
        let kinds = [Standing::Won, Standing::Drawn, Standing::Lost];
        for row in self.passing(Filter::Finished) {
            let Some(kind) = kinds.iter().position(|&kind| kind == row.standing) else { continue };
            let level = self.summary(row).counted_level();
            if let Some(counts) = level.and_then(|level| results.get_mut(usize::from(level) - 1)) {
                counts[kind] += 1;
            }
        }
        results
    }
}
