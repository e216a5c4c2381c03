//! The network, the tables, the book and the hash, kept together between searches.

use oware_book::Book;
use oware_rules::{Game, Pit};

use crate::endgame::Reach;
use crate::level::{GLANCE, Searcher, Style};
use crate::nam_nam::{NamNam, Wanted};
use crate::opening::Advice;
use crate::score::Score;
use crate::{
    Endgames, HashTable, Host, Level, Limits, Network, Patient, Random, Report, Search, Situation,
    Tuning, Variation, Weights, finish,
};

pub const DEFAULT_HASH_MB: usize = 16;
/// With more seeds than this on the board, a search hardly reaches the tables, so none are built.
pub(crate) const TABLES_IN_SIGHT: u8 = 24;
/// The moves of a game in which the searching levels vary their play.
const OPENING: usize = 8;
const MAX_FRESH_HASH: u64 = 4 << 20;
/// For each move of a review. `oware-lab review` measures what they buy.
pub const REVIEW_NODES: u64 = 100_000;

pub struct Engine {
    pub tuning: Tuning,
    pub endgames: Endgames,
    network: Network,
    book: Option<Book>,
    hash: HashTable,
    /// Emptied before a level's move or a review, which must not depend on what was searched before.
    fresh_hash: HashTable,
    nam_nam: NamNam,
}

impl Engine {
    pub fn new(weights: &Weights) -> Engine {
        Engine {
            tuning: Tuning::SHIPPED,
            network: Network::new(weights),
            endgames: Endgames::default(),
            hash: HashTable::new(DEFAULT_HASH_MB << 20),
            book: None,
            fresh_hash: HashTable::new(0),
            nam_nam: NamNam::default(),
        }
    }

    /// The engine with the game's own network.
    pub fn shipped() -> Engine {
        Engine::new(&Weights::shipped())
    }

    /// Level 10, analysis and full-strength play follow this book. A new engine has none.
    /// Returns the book that it replaces.
    pub fn set_book(&mut self, book: Option<Book>) -> Option<Book> {
        std::mem::replace(&mut self.book, book)
    }

    /// Forgets earlier searches, and sets the size of the hash.
    pub fn reset_hash(&mut self, bytes: usize) {
        self.hash.reset(bytes);
    }

    /// Builds the tables for a round of Nam-Nam now, rather than when a search first needs them.
    pub async fn prepare_round(&mut self, game: &Game, host: &mut impl Host) {
        self.nam_nam.prepare(game, host).await;
    }

    /// The best move at full strength. The report is empty when the game is over.
    pub async fn search(&mut self, game: &Game, limits: Limits, host: &mut impl Host) -> Report {
        let Some(situation) = Situation::of(game) else {
            return self.nam_nam.report(game, Wanted::Best, limits, host).await;
        };
        if game.is_over() {
            return Report::default();
        }
        if let Some(mut variations) = self.advice(game).trusted() {
            variations.truncate(1);
            return Report { depth: variations[0].moves.len() as u8, nodes: 0, variations };
        }
        self.begin(&situation, limits, host).await.best_move(host).await
    }

    /// Every legal move at full strength, with proofs. The report is empty when the game is over.
    pub async fn analyse(&mut self, game: &Game, limits: Limits, host: &mut impl Host) -> Report {
        let Some(situation) = Situation::of(game) else {
            return self.nam_nam.report(game, Wanted::Every, limits, host).await;
        };
        if game.is_over() {
            return Report::default();
        }
        let advice = self.advice(game);
        self.begin(&situation, limits, host).await.advised(advice).every_move(true, host).await
    }

    /// The best move and, if it is another legal move, `played`. Unless the host stops it, the report
    /// depends on nothing but the arguments, the book and, where they hold the position, the large
    /// tables. It is empty when the game is over.
    pub async fn review(
        &mut self,
        game: &Game,
        played: Option<Pit>,
        nodes: u64,
        host: &mut impl Host,
    ) -> Report {
        let Some(situation) = Situation::of(game) else {
            let wanted = played.map_or(Wanted::Best, Wanted::BestAnd);
            return self.nam_nam.report(game, wanted, Limits::nodes(nodes), host).await;
        };
        if game.is_over() {
            return Report::default();
        }
        let played = played.filter(|&pit| game.legal_moves().contains(pit));
        let advice = self.advice(game);
        let is_large = self.endgames.needs_large(situation.position.seeds_on_board());
        let reach = if is_large { Reach::Large } else { Reach::Small };
        // A forced move cannot be a mistake, and in the book a search is wanted only for its lines.
        let is_easy = game.legal_moves().len() == 1 || !advice.is_empty();
        let nodes = if is_easy { nodes / 4 } else { nodes };
        let search = self.begin_afresh(&situation, reach, nodes, Limits::NONE, host).await;
        let mut report = if search.is_solved() {
            search.by_tables(host).await
        } else if advice.is_empty() {
            return search.best_and(played, host).await;
        } else {
            search.advised(advice).every_move(true, host).await
        };
        let wanted = [report.best_move(), played];
        report.variations.retain(|line| wanted.contains(&Some(line.moves[0])));
        report
    }

    fn advice(&self, game: &Game) -> Advice {
        Advice::on(game, self.book.as_ref())
    }

    async fn begin<'a>(
        &'a mut self,
        situation: &'a Situation,
        limits: Limits,
        host: &mut impl Host,
    ) -> Search<'a> {
        let tables =
            self.endgames.tables(in_sight(Reach::Large, situation), situation.rules(), host).await;
        Search::new(situation, &self.network, tables, &mut self.hash, self.tuning, limits)
    }

    /// A search that knows nothing of earlier ones, with a hash that suits `nodes`.
    async fn begin_afresh<'a>(
        &'a mut self,
        situation: &'a Situation,
        reach: Reach,
        nodes: u64,
        limits: Limits,
        host: &mut impl Host,
    ) -> Search<'a> {
        let tables =
            self.endgames.tables(in_sight(reach, situation), situation.rules(), host).await;
        self.fresh_hash.reset(nodes.saturating_mul(4).min(MAX_FRESH_HASH) as usize);
        let limits = Limits { nodes: nodes.min(limits.nodes), ..limits };
        Search::new(situation, &self.network, tables, &mut self.fresh_hash, self.tuning, limits)
    }

    /// The move that `level` plays, or `None` when the game is over. The same game, level, seed,
    /// book and tables give the same move.
    pub fn play(&mut self, game: &Game, level: Level, seed: u32) -> Option<Pit> {
        finish(self.play_within(game, level, seed, Limits::NONE, &mut Patient))
    }

    /// [`Engine::play`], with further limits and a host that may cut it short.
    pub async fn play_within(
        &mut self,
        game: &Game,
        level: Level,
        seed: u32,
        limits: Limits,
        host: &mut impl Host,
    ) -> Option<Pit> {
        if game.legal_moves().len() < 2 {
            return game.legal_moves().next();
        }
        let mut random = Random::new(u64::from(seed) << 32 | game.moves().len() as u64);
        if game.tradition().is_nam_nam() {
            return self.nam_nam.play(game, level, &mut random, limits, host).await;
        }
        let Searcher { nodes, haste, tables, variety } = match level.style() {
            Style::Novice(novice) => return novice.choose(game, &self.network, &mut random),
            Style::Searcher(searcher) => searcher,
        };
        let nodes = if random.percent(haste.into()) { GLANCE } else { nodes };
        let played = game.moves().len();
        let varies = game.start().is_usual_start() && played < OPENING;
        let ranked = match self.advice(game).trusted().filter(|_| level == Level::TOP) {
            Some(ranked) => ranked,
            None => {
                let situation = Situation::of(game)?;
                let search = self.begin_afresh(&situation, tables, nodes, limits, host).await;
                let report = if varies {
                    search.every_move(false, host).await
                } else {
                    search.best_move(host).await
                };
                report.variations
            }
        };
        let rank = if varies { vary(&ranked, variety, played, &mut random) } else { 0 };
        Some(ranked[rank].moves[0])
    }
}

fn in_sight(reach: Reach, situation: &Situation) -> Reach {
    if situation.position.seeds_on_board() <= TABLES_IN_SIGHT { reach } else { Reach::None }
}

/// The rank of a move within `variety` of the best, when `played` moves have been played.
fn vary(ranked: &[Variation], variety: Score, played: usize, random: &mut Random) -> usize {
    let close = ranked.iter().filter(|line| line.score >= ranked[0].score - variety).count();
    // Each side's first move always has an alternative, and the better moves come up more often.
    let choices = if played < 2 { close.max(2) } else { close };
    random.below(choices).min(random.below(choices))
}
