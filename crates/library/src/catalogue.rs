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
#[non_exhaustive]
pub enum Filter {
    All,
    Unfinished,
    Finished,
    Bin,
}

#[derive(Clone, Copy, Debug)]
struct Row {
    /// Games where it is the player's turn come first, and then the latest.
    order: Reverse<u64>,
    page: u32,
    start: u32,
    end: u32,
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
        let others = self.rows.iter().copied().filter(|&row| !ids.contains(self.summary(row).id()));
        self.rows = others.collect();
        self.add_page(entries.iter().map(|entry| summary::line(entry, store)).collect());
        self.sort();
    }

    fn sort(&mut self) {
        self.rows.sort_by_key(|row| row.order);
    }

    fn add_page(&mut self, text: String) {
        let (page, mut start) = (self.pages.len() as u32, 0);
        for line in text.split('\n') {
            let end = start + line.len() as u32;
            self.rows.extend(Summary::parse(line).map(|summary| {
                let is_urgent = summary.standing() == Standing::YourTurn;
                Row {
                    order: Reverse(u64::from(is_urgent) << 63 | summary.played()),
                    page,
                    start,
                    end,
                }
            }));
            start = end + 1;
        }
        self.pages.push(text);
    }

    fn summary(&self, row: Row) -> Summary<'_> {
        Summary(&self.pages[row.page as usize][row.start as usize..row.end as usize])
    }

    /// Every stored game, in the list's order, blank and deleted ones too.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = Summary<'_>> {
        self.rows.iter().map(|&row| self.summary(row))
    }

    /// The games that are neither blank nor in the bin.
    pub fn listed(&self) -> impl DoubleEndedIterator<Item = Summary<'_>> {
        self.all().filter(|game| game.standing() != Standing::Blank && game.deleted().is_none())
    }

    /// Those that pass `filter` and hold every word of `search`, which is [`crate::searchable`].
    pub fn find(&self, filter: Filter, search: &str) -> Vec<Summary<'_>> {
        let words: Vec<&str> = search.split(' ').filter(|word| !word.is_empty()).collect();
        let passes = |game: &Summary| match filter {
            Filter::Bin => game.deleted().is_some(),
            _ if game.standing() == Standing::Blank || game.deleted().is_some() => false,
            Filter::All => true,
            Filter::Unfinished => !game.standing().is_over(),
            Filter::Finished => game.standing().is_over(),
        };
        let matches = |game: &Summary| words.iter().all(|word| game.words().contains(word));
        self.all().filter(passes).filter(matches).collect()
    }

    /// Whether any game has something to search for.
    pub fn has_names(&self) -> bool {
        self.listed().any(|game| !game.words().is_empty())
    }

    pub fn collections(&self) -> BTreeSet<&str> {
        self.listed().map(Summary::collection).filter(|name| !name.is_empty()).collect()
    }

    /// Games won, drawn and lost against each level from 1 to 10.
    pub fn results(&self) -> [[usize; 3]; 10] {
        let mut results = [[0; 3]; 10];
        for game in
            self.all().filter(|game| game.counted_level().is_some() && game.deleted().is_none())
        {
            let kinds = [Standing::Won, Standing::Drawn, Standing::Lost];
            let kind = kinds.iter().position(|&kind| kind == game.standing());
            let row =
                game.counted_level().and_then(|level| results.get_mut(usize::from(level) - 1));
            if let Some((row, kind)) = row.zip(kind) {
                row[kind] += 1;
            }
        }
        results
    }
}
