//! The engine for Nam-Nam, with any split of the pits.
//!
//! A score here is the mover's expected lead in seeds when the round ends, in hundredths.

mod level;
mod search;
mod tables;

use std::cmp::Reverse;

use oware_rules::nam_nam::Position;
use oware_rules::{Game, MAJORITY, MOVE_LIMIT, Pit, SEEDS, Side};

use self::level::Style;
use self::search::{Entry, SEED, Search};
use self::tables::{TABLE_SEEDS, Tables};
use crate::score::{INFINITE, Score};
use crate::{Host, Level, Limits, MAX_DEPTH, Random, Report, Variation};

const MOST_ENTRIES: u64 = 1 << 19;
/// For this many moves of a round, a level may play a move up to [`VARIETY`] worse than the best.
const OPENING: usize = 4;
const VARIETY: usize = SEED as usize / 2;

/// The moves that need a true score, and not just to be shown worse than the best.
#[derive(Clone, Copy)]
pub(crate) enum Wanted {
    Best,
    BestAnd(Pit),
    Every,
}

/// A legal move, and what is known of it.
struct Candidate {
    pit: Pit,
    after: Position,
    /// Added to its value when the best move is chosen.
    whim: Score,
}

#[derive(Default)]
pub(crate) struct NamNam {
    /// For the split of the pits last played.
    tables: Option<Tables>,
    /// Emptied before each search, so that none depends on another.
    hash: Vec<Entry>,
}

impl NamNam {
    /// Builds the tables for `game`. `false` if it is not Nam-Nam, or the host stops that.
    pub async fn prepare(&mut self, game: &Game, host: &mut impl Host) -> bool {
        let Some(start) = game.start().nam_nam() else { return false };
        let south_pits = start.pit_count(Side::South);
        let moves_left = game.moves_left().unwrap_or(MOVE_LIMIT) as u8;
        self.tables.take_if(|tables| tables.south_pits() != south_pits);
        let tables = self.tables.get_or_insert_with(|| Tables::new(south_pits));
        while !tables.reach(moves_left) && host.proceed().await {
            tables.grow();
        }
        tables.reach(moves_left)
    }

    /// At full strength. The report is empty when the game is over.
    pub async fn report(
        &mut self,
        game: &Game,
        wanted: Wanted,
        limits: Limits,
        host: &mut impl Host,
    ) -> Report {
        self.deepen(game, candidates(game), wanted, Style { limits, haste: 0, tables: true }, host)
            .await
    }

    /// The move that `level` plays, in a game that is not over.
    pub async fn play(
        &mut self,
        game: &Game,
        level: Level,
        random: &mut Random,
        limits: Limits,
        host: &mut impl Host,
    ) -> Option<Pit> {
        let (mut style, mut moves) = (Style::of(level, random), candidates(game));
        // The first of equal moves is played.
        moves.sort_by_cached_key(|_| random.bits());
        if style.limits.depth == 0 {
            return moves.first().map(|candidate| candidate.pit);
        }
        if game.moves().len() < OPENING {
            moves.iter_mut().for_each(|candidate| candidate.whim = random.below(VARIETY) as Score);
        }
        style.limits = Limits {
            depth: style.limits.depth.min(limits.depth),
            nodes: style.limits.nodes.min(limits.nodes),
        };
        self.deepen(game, moves, Wanted::Best, style, host).await.best_move()
    }

    /// Searches ever deeper, until the limits or until nothing is left to guess.
    async fn deepen(
        &mut self,
        game: &Game,
        mut moves: Vec<Candidate>,
        wanted: Wanted,
        Style { limits, tables, .. }: Style,
        host: &mut impl Host,
    ) -> Report {
        let mut report = Report::default();
        let Some(position) = game.position().nam_nam().filter(|_| !moves.is_empty()) else {
            return report;
        };
        let has_tables = tables && self.prepare(game, host).await;
        self.hash.clear();
        let entries = (limits.nodes / 4).min(3u64.saturating_pow(limits.depth.into()));
        self.hash.resize(entries.clamp(1, MOST_ENTRIES) as usize, Entry::default());
        let mut search =
            Search::new(game, self.tables.as_ref().filter(|_| has_tables), &mut self.hash, host);
        search.most_nodes = limits.nodes;
        if position.seeds_on_board() == TABLE_SEEDS {
            moves.iter_mut().for_each(|it| it.whim = search.haste(&it.after, 1));
        }
        for depth in 1..=limits.depth.clamp(1, MAX_DEPTH) {
            let guesses = search.guesses;
            let (mut variations, is_whole) =
                score_moves(&mut search, &position, &moves, wanted, depth).await;
            report.nodes = search.nodes;
            if !is_whole {
                // The old best move is searched first, so one that has displaced it is better.
                if matches!(wanted, Wanted::Best) && !variations.is_empty() {
                    variations.truncate(1);
                    report.variations = variations;
                }
                break;
            }
            moves.sort_by_key(|it| {
                variations.iter().position(|line| line.moves[0] == it.pit).unwrap_or(usize::MAX)
            });
            let best = variations[0].moves[0];
            variations.retain(|line| line.moves[0] == best || wanted.includes(line.moves[0]));
            report = Report { depth, variations, ..report };
            search.host.deepened(&report);
            search.may_stop = true;
            if search.guesses == guesses || !search.may_proceed().await {
                break;
            }
        }
        report
    }
}

impl Wanted {
    fn includes(self, pit: Pit) -> bool {
        match self {
            Wanted::Best => false,
            Wanted::BestAnd(other) => pit == other,
            Wanted::Every => true,
        }
    }
}

fn candidates(game: &Game) -> Vec<Candidate> {
    let position = game.position().nam_nam().filter(|_| !game.is_over());
    let moves = position.into_iter().flat_map(|position| position.moves());
    let mut moves: Vec<_> = moves.map(|(pit, after)| Candidate { pit, after, whim: 0 }).collect();
    moves.sort_by_key(|it| Reverse(it.after.store(it.after.turn().opponent())));
    moves
}

/// The wanted moves and each that was for a while the best, best first, and whether all were searched.
async fn score_moves<H: Host>(
    search: &mut Search<'_, H>,
    position: &Position,
    moves: &[Candidate],
    wanted: Wanted,
    depth: u8,
) -> (Vec<Variation>, bool) {
    let mover = position.turn();
    let lead =
        SEED * (Score::from(position.store(mover)) - Score::from(position.store(mover.opponent())));
    let (mut variations, mut best) = (Vec::<Variation>::new(), -INFINITE);
    for Candidate { pit, after, whim } in moves {
        let floor =
            if wanted.includes(*pit) || best == -INFINITE { -INFINITE } else { best - whim };
        if floor > -INFINITE {
            match search.value(position, after, 1, depth - 1, [floor, floor + 1]).await {
                Some(value) if value <= floor => continue,
                Some(_) => {}
                None => return (variations, false),
            }
        }
        let guesses = search.guesses;
        let Some(value) = search.value(position, after, 1, depth - 1, [floor, INFINITE]).await
        else {
            return (variations, false);
        };
        if value <= floor {
            continue;
        }
        let (score, is_exact) = (lead + value, search.guesses == guesses);
        let is_decided = Side::BOTH.into_iter().any(|side| after.store(side) >= MAJORITY);
        let proof = (is_exact || is_decided).then(|| score.cmp(&0));
        let count = is_exact.then(|| ((Score::from(SEEDS) + score / SEED) / 2) as u8);
        let place = if value + whim > best {
            0
        } else {
            variations.partition_point(|better| better.score >= score)
        };
        best = best.max(value + whim);
        variations
            .insert(place, Variation { moves: search.line(*pit, *after), score, proof, count });
    }
    (variations, true)
}
