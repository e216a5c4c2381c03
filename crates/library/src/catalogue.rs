//! The summaries of all the games, for the list.
//!
//! They are stored in pages, in the order in which the games first came. A move rewrites one page,
//! an import only the last, and the list reads a hundred texts for 50,000 games.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::{Entry, Failure, Standing, Store, Summary, summary};

pub(crate) const PAGE_LENGTH: u32 = 500;
/// Holds the number of games that have ever been given a line.
pub(crate) const COUNT_KEY: &str = "catalogue";

pub(crate) fn page_key(page: u32) -> String {
    format!("{COUNT_KEY}.{page}")
}

pub(crate) fn parse_count(text: Option<String>) -> u32 {
    text.and_then(|count| count.parse().ok()).unwrap_or(0)
}

pub(crate) async fn page_keys(store: &impl Store) -> Result<Vec<String>, Failure> {
    let count = parse_count(store.read(&[COUNT_KEY.into()]).await?.pop().flatten());
    Ok((0..count.div_ceil(PAGE_LENGTH)).map(page_key).collect())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    All,
    Unfinished,
    Finished,
    Bin,
}

/// Where a summary is, with what every listing asks of it, so that few are read a second time.
#[derive(Clone, Copy, Debug)]
struct Row {
    /// Games where it is the player's turn come first, and then the latest.
    order: Reverse<u64>,
    page: u32,
    start: u32,
    words_start: u32,
    end: u32,
    standing: Standing,
    is_deleted: bool,
    is_filed: bool,
}

impl Row {
    fn new(summary: Summary, page: u32, start: u32) -> Row {
        let (standing, end) = (summary.standing(), start + summary.0.len() as u32);
        let (before_words, words) = summary.0.rsplit_once('\t').unwrap_or_default();
        Row {
            order: Reverse(u64::from(standing == Standing::YourTurn) << 63 | summary.played()),
            page,
            start,
            words_start: end - words.len() as u32,
            end,
            standing,
            is_deleted: summary.deleted().is_some(),
            is_filed: before_words.as_bytes().last() != Some(&b'\t'),
        }
    }

    fn passes(&self, filter: Filter) -> bool {
        match filter {
            Filter::Bin => self.is_deleted,
            _ if self.standing == Standing::Blank || self.is_deleted => false,
            Filter::All => true,
            Filter::Unfinished => !self.standing.is_over(),
            Filter::Finished => self.standing.is_over(),
        }
    }
}

/// `str::contains` takes longer to set up than a few names take to search.
fn holds(text: &[u8], word: &[u8]) -> bool {
    text.windows(word.len()).any(|part| part[0] == word[0] && part == word)
}

#[derive(Debug, Default)]
pub struct Catalogue {
    pages: Vec<String>,
    rows: Vec<Row>,
}

impl Catalogue {
    pub async fn read(store: &impl Store) -> Result<Catalogue, Failure> {
        let keys = page_keys(store).await?;
        let mut catalogue = Catalogue::default();
        store.read(&keys).await?.into_iter().flatten().for_each(|page| catalogue.add_page(page));
        catalogue.sort();
        Ok(catalogue)
    }

    /// Lists games that could not be stored, in place of any earlier versions.
    pub fn include(&mut self, entries: &[Entry], store: &impl Store) {
        if entries.is_empty() {
            return;
        }
        let ids: BTreeSet<&str> = entries.iter().map(|entry| entry.id.as_str()).collect();
        let others = self.rows.iter().filter(|row| !ids.contains(self.summary(row).id()));
        self.rows = others.copied().collect();
        self.add_page(entries.iter().map(|entry| summary::line(entry, store)).collect());
        self.sort();
    }

    fn sort(&mut self) {
        self.rows.sort_by_key(|row| row.order);
    }

    fn add_page(&mut self, text: String) {
        let (page, mut start) = (self.pages.len() as u32, 0);
        for line in text.split('\n') {
            self.rows.extend(Summary::parse(line).map(|summary| Row::new(summary, page, start)));
            start += line.len() as u32 + 1;
        }
        self.pages.push(text);
    }

    fn summary(&self, row: &Row) -> Summary<'_> {
        Summary(&self.pages[row.page as usize][row.start as usize..row.end as usize])
    }

    /// Its players and event, as [`crate::searchable`] spells them.
    fn words(&self, row: &Row) -> &[u8] {
        &self.pages[row.page as usize].as_bytes()[row.words_start as usize..row.end as usize]
    }

    fn passing(&self, filter: Filter) -> impl DoubleEndedIterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.passes(filter))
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
    pub fn find(&self, filter: Filter, search: &str) -> Vec<Summary<'_>> {
        let words: Vec<&str> = search.split(' ').filter(|word| !word.is_empty()).collect();
        let matches = |row: &&Row| words.iter().all(|word| holds(self.words(row), word.as_bytes()));
        self.passing(filter).filter(matches).map(|row| self.summary(row)).collect()
    }

    pub fn count(&self, filter: Filter) -> usize {
        self.passing(filter).count()
    }

    /// Whether any game has something to search for.
    pub fn has_names(&self) -> bool {
        self.passing(Filter::All).any(|row| !self.words(row).is_empty())
    }

    pub fn collections(&self) -> BTreeSet<&str> {
        let filed = self.passing(Filter::All).filter(|row| row.is_filed);
        filed.map(|row| self.summary(row).collection()).filter(|name| !name.is_empty()).collect()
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
