//! Principal variation search for seeds. Every four wins a pit, so a won round is still played out
//! for the most that it can give.

use oware_rules::nam_nam::Position;
use oware_rules::{Game, MOVE_LIMIT, Pit};

use super::tables::{TABLE_SEEDS, Tables};
use crate::Host;
use crate::random::mix;
use crate::score::{INFINITE, Score};

/// A lead of one seed.
pub const SEED: Score = 100;
/// A pit that holds seeds: whoever runs out of them has to take what is fed.
const MOVE_IN_HAND: Score = 60;
/// Nodes between two calls on the host.
const SLICE: u64 = 2048;
/// The depth of a hash entry that rests on no guess.
const CERTAIN: u8 = u8::MAX;
const LONGEST_LINE: usize = 16;

/// Bounds on what the mover gains from a position on, less what the opponent does.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    check: u32,
    value: i16,
    /// 0 in an empty slot.
    depth: u8,
    /// The best pit's index, then [`AT_LEAST`] and [`AT_MOST`].
    flags: u8,
}

const AT_LEAST: u8 = 0x10;
const AT_MOST: u8 = 0x20;

impl Entry {
    fn pit(self) -> Pit {
        Pit::at(usize::from(self.flags & 15))
    }
}

pub struct Search<'a, H> {
    pub host: &'a mut H,
    pub nodes: u64,
    /// How many values so far have been estimates. A search that adds none is exact.
    pub guesses: u64,
    /// The search may stop once it has visited this many positions.
    pub most_nodes: u64,
    /// Depth 1 is always finished.
    pub may_stop: bool,
    next_pause: u64,
    tables: Option<&'a Tables>,
    hash: &'a mut [Entry],
    /// `None` under `repetition`.
    moves_left: Option<u8>,
    repeats_pass_for: usize,
    /// Under `repetition`, the positions played and being searched.
    path: Vec<Position>,
}

/// What a move puts in its maker's store, less what it puts in the other.
#[inline]
fn gain(before: &Position, after: &Position) -> Score {
    let [own, other] = [before.turn(), after.turn()]
        .map(|side| Score::from(after.store(side) - before.store(side)));
    SEED * (own - other)
}

/// The mover's gain, less the opponent's, if they take `share` of the seeds on the board.
#[inline]
fn shared(position: &Position, share: u8) -> Score {
    SEED * (2 * Score::from(share) - Score::from(position.seeds_on_board()))
}

#[inline]
fn gathered(position: &Position) -> Score {
    shared(position, position.row_seeds(position.turn()))
}

/// What the mover can expect to gain from here on, less what the opponent can.
#[inline]
fn guess(position: &Position) -> Score {
    MOVE_IN_HAND * (position.sowable().len() as Score - position.passed().sowable().len() as Score)
}

impl<'a, H: Host> Search<'a, H> {
    /// `hash` is not empty, and holds nothing from another game.
    pub fn new(
        game: &Game,
        tables: Option<&'a Tables>,
        hash: &'a mut [Entry],
        host: &'a mut H,
    ) -> Self {
        let moves_left = game.moves_left().map(|left| left as u8);
        let played = game.positions().iter().filter_map(|position| position.nam_nam());
        Search {
            host,
            nodes: 0,
            guesses: 0,
            most_nodes: u64::MAX,
            may_stop: false,
            next_pause: SLICE,
            tables,
            hash,
            moves_left,
            repeats_pass_for: game.repeats_pass_before().saturating_sub(game.moves().len()),
            path: played.filter(|_| moves_left.is_none()).collect(),
        }
    }

    #[inline]
    fn key(&self, position: &Position, ply: u8) -> u64 {
        let clock = self.moves_left.map_or(0, |left| u64::from(left - ply));
        let rest =
            (position.packed() >> 64) as u64 | clock << 32 | (position.turn().index() as u64) << 40;
        mix(mix(position.packed() as u64).wrapping_add(rest))
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        (((key >> 32) * self.hash.len() as u64) >> 32) as usize
    }

    #[inline]
    fn find(&self, key: u64) -> Option<Entry> {
        Some(self.hash[self.slot(key)]).filter(|entry| entry.check == key as u32 && entry.depth > 0)
    }

    /// The value of a position that needs no search: the round stops there, or the tables hold it.
    #[inline]
    fn settled(&mut self, position: &Position, ply: u8) -> Option<Score> {
        if position.seeds_on_board() == 0 {
            return Some(0);
        }
        let Some(left) = self.moves_left.map(|left| left - ply) else {
            let can_recur =
                |earlier: &&Position| earlier.seeds_on_board() == position.seeds_on_board();
            let repeats = usize::from(ply) >= self.repeats_pass_for
                && self.path.iter().rev().take_while(can_recur).any(|earlier| earlier == position);
            // It depends on the way here, which the hash does not know.
            self.guesses += u64::from(repeats);
            return repeats.then(|| gathered(position));
        };
        if left == 0 {
            return Some(gathered(position));
        }
        self.tables?.share(position, left).map(|share| shared(position, share))
    }

    #[inline]
    fn estimate(&mut self, position: &Position) -> Score {
        self.guesses += 1;
        // Under `repetition` a long game's result is a good guide, but no proof.
        let long_run = self.tables.and_then(|tables| tables.share(position, MOVE_LIMIT as u8));
        long_run.map_or_else(|| guess(position), |share| shared(position, share) * 7 / 8)
    }

    /// Too little to outweigh a seed: it chooses between moves that the tables value alike. Without it a winner
    /// could circle until the move limit.
    pub fn haste(&self, after: &Position, ply: u8) -> Score {
        if after.seeds_on_board() == 0 {
            return 0;
        }
        let left = self.moves_left.map_or(MOVE_LIMIT as u8, |left| left - ply);
        let Some((share, moves)) = self.tables.and_then(|tables| tables.share_within(after, left))
        else {
            return 0;
        };
        // Whoever loses all eight holds out for as long as they can.
        let delay = (1 + Score::from(moves)).min(2 * SEED - 1);
        if share == TABLE_SEEDS { delay } else { -delay }
    }

    /// A search one move deep, which never pauses.
    fn glance(&mut self, position: &Position, ply: u8, beta: Score) -> Score {
        let mut best = -INFINITE;
        for (_, after) in position.moves() {
            self.nodes += 1;
            let reply = self.settled(&after, ply + 1).unwrap_or_else(|| self.estimate(&after));
            best = best.max(gain(position, &after) - reply);
            if best >= beta {
                break;
            }
        }
        if best == -INFINITE { gathered(position) } else { best }
    }

    /// What the move from `before` to `after` is worth to its maker, looking `depth` moves further.
    /// Exact between `alpha` and `beta`, and a bound outside them. `None` if the search is stopped.
    #[inline]
    pub async fn value(
        &mut self,
        before: &Position,
        after: &Position,
        ply: u8,
        depth: u8,
        [alpha, beta]: [Score; 2],
    ) -> Option<Score> {
        let gain = gain(before, after);
        let reply = match (self.settled(after, ply), depth) {
            (Some(value), _) => value,
            (None, 0) => self.estimate(after),
            (None, 1) => self.glance(after, ply, gain - alpha),
            (None, _) => {
                Box::pin(self.best(after, ply, depth, [gain - beta, gain - alpha])).await?
            }
        };
        Some(gain - reply)
    }

    pub async fn may_proceed(&mut self) -> bool {
        self.next_pause = (self.nodes + SLICE).min(self.most_nodes);
        !self.may_stop || (self.nodes < self.most_nodes && self.host.proceed().await)
    }

    /// The value of the position to its mover.
    async fn best(
        &mut self,
        position: &Position,
        ply: u8,
        depth: u8,
        [floor, beta]: [Score; 2],
    ) -> Option<Score> {
        let everything = shared(position, position.seeds_on_board());
        if everything <= floor || -everything >= beta {
            return Some(if everything <= floor { everything } else { -everything });
        }
        if self.nodes >= self.next_pause && !self.may_proceed().await {
            return None;
        }
        let (key, guesses) = (self.key(position, ply), self.guesses);
        let known = self.find(key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let value = Score::from(entry.value);
            let is = |bound| entry.flags & bound != 0;
            if (is(AT_LEAST) || value <= floor) && (is(AT_MOST) || value >= beta) {
                self.guesses += u64::from(entry.depth != CERTAIN);
                return Some(value);
            }
        }
        let mut children = [(0, Pit::at(0), *position); 11];
        let mut count = 0;
        for (pit, after) in position.moves() {
            let is_known = known.is_some_and(|entry| entry.pit() == pit);
            let promise = if is_known { INFINITE } else { gain(position, &after) - guess(&after) };
            let mut place = count;
            while place > 0 && children[place - 1].0 < promise {
                children[place] = children[place - 1];
                place -= 1;
            }
            children[place] = (promise, pit, after);
            count += 1;
        }
        self.nodes += count as u64;
        if count == 0 {
            return Some(gathered(position));
        }
        self.path.extend(self.moves_left.is_none().then_some(*position));
        let (mut best, mut best_pit) = (-INFINITE, children[0].1);
        for (rank, (_, pit, after)) in children[..count].iter().enumerate() {
            let alpha = floor.max(best);
            let mut ceiling = if rank == 0 { beta } else { alpha + 1 };
            // A later move is searched in full only once it is known to beat the best so far.
            let value = loop {
                let value =
                    self.value(position, after, ply + 1, depth - 1, [alpha, ceiling]).await?;
                if value < ceiling || value >= beta {
                    break value;
                }
                ceiling = beta;
            };
            if value > best {
                (best, best_pit) = (value, if value > floor { *pit } else { best_pit });
            }
            if best >= beta.min(everything) {
                break;
            }
        }
        self.path.pop();
        let bounds =
            if best > floor { AT_LEAST } else { 0 } | if best < beta { AT_MOST } else { 0 };
        let depth = if self.guesses == guesses { CERTAIN } else { depth };
        self.hash[self.slot(key)] = Entry {
            check: key as u32,
            value: best as i16,
            depth,
            flags: best_pit.index() as u8 | bounds,
        };
        Some(best)
    }

    /// `first` and the play expected after it, as far as the hash and the tables tell.
    pub fn line(&mut self, first: Pit, mut position: Position) -> Vec<Pit> {
        let (mut line, played) = (vec![first], self.path.len());
        while line.len() < LONGEST_LINE {
            let ply = line.len() as u8;
            let next = if self.settled(&position, ply).is_none() {
                let pit = self.find(self.key(&position, ply)).map(Entry::pit);
                position.moves().find(|&(found, _)| Some(found) == pit)
            } else if position.seeds_on_board() == TABLE_SEEDS && self.moves_left > Some(ply) {
                position.moves().max_by_key(|(_, after)| {
                    let value = gain(&position, after) - self.settled(after, ply + 1).unwrap_or(0);
                    value + self.haste(after, ply + 1)
                })
            } else {
                None
            };
            let Some((pit, after)) = next else { break };
            self.path.extend(self.moves_left.is_none().then_some(position));
            line.push(pit);
            position = after;
        }
        self.path.truncate(played);
        line
    }
}
