//! Swiss pairing, as the cheapest perfect matching.
//!
//! A large field is paired from the top, a window at a time, since matching takes cubic time and
//! cannot be interrupted. If that ever leads to a dead end, the whole field is matched at once.

use super::{Paired, PairingError, Repeats, Starts, all_starts, heaviest_matching, seated};
use crate::{PlayerId, Points, Presence, Tournament, sort};

/// A field up to this size is matched whole.
const WINDOW: usize = 40;
/// How many of a window's players keep their opponent. The rest are there to look ahead.
const KEPT: usize = 12;

/// A player, or the bye.
type Seat = Option<PlayerId>;

pub struct Swiss {
    repeats: Repeats,
    round: usize,
    /// In half points.
    scores: Vec<u32>,
    starts: Vec<Starts>,
    /// Two for each bye, and one for having won by forfeit.
    gifts: Vec<u32>,
    meetings: Vec<Vec<u8>>,
    apart: Vec<Vec<bool>>,
    field: Vec<Seat>,
    waiting: Vec<Seat>,
    paired: Vec<[Seat; 2]>,
    window: usize,
}

impl Swiss {
    pub fn new(tournament: &Tournament, repeats: Repeats) -> Swiss {
        let (round, histories) = (tournament.rounds.len(), tournament.histories());
        let count = histories.len();
        let (mut scores, mut gifts) = (Vec::new(), Vec::new());
        for (player, history) in histories.iter().enumerate() {
            scores.push(history.iter().filter_map(|it| it.points(player)).sum::<Points>().0 / 2);
            let byes = history.iter().filter(|it| it.is_bye()).count() as u32;
            let won_by_forfeit =
                history.iter().any(|it| it.is_forfeit() && it.winner() == Some(player));
            gifts.push(2 * byes + u32::from(won_by_forfeit));
        }
        let mut apart = vec![vec![false; count]; count];
        for &[one, other] in &tournament.apart {
            (apart[one][other], apart[other][one]) = (true, true);
        }
        let is_playing =
            |&player: &PlayerId| tournament.players[player].presence(round) == Presence::Playing;
        let field = field((0..count).filter(is_playing).collect(), &scores);
        Swiss {
            repeats,
            round,
            starts: all_starts(&histories),
            meetings: tournament.meetings(),
            waiting: field.clone(),
            paired: Vec::new(),
            window: WINDOW,
            scores,
            gifts,
            apart,
            field,
        }
    }

    /// The cost of a match, gravest first, each with the bits that its sum over a round can need.
    /// `None` for two who are kept apart.
    fn cost(&self, one: Seat, other: Seat, distance: usize) -> Option<[(u32, u32); 7]> {
        let (mut repeats, mut gifts, mut starts, mut bye_score, mut gap) = (0, 0, [0, 0], 0, 0);
        if let (Some(one), Some(other)) = (one, other) {
            if self.apart[one][other] {
                return None;
            }
            repeats = u32::from(self.meetings[one][other]).pow(2);
            let (ones, others) = (self.starts[one], self.starts[other]);
            starts = ones.unfairness(others).min(others.unfairness(ones));
            gap = self.scores[one].abs_diff(self.scores[other]).pow(2);
        } else {
            let player = one.or(other)?;
            (gifts, bye_score) = (self.gifts[player], self.scores[player]);
        }
        let distance = distance as u32;
        Some([
            (repeats, 18),
            (gifts, 7),
            (starts[0], 11),
            (bye_score, 7),
            (gap, 20),
            (starts[1], 12),
            (distance, 17),
        ])
    }

    fn weight(&self, seats: &[Seat], one: usize, other: usize) -> i128 {
        // Neighbours are meant for each other: see `field`.
        let Some(cost) = self.cost(seats[one], seats[other], other / 2 - one / 2) else { return 0 };
        let cost = cost.iter().fold(0, |sum, &(part, bits)| (sum << bits) + i128::from(part));
        // Far above any round's cost, so that one more match outweighs everything.
        (1 << 100) - cost
    }

    pub fn step(&mut self) -> Option<Paired> {
        if self.field.iter().flatten().count() < 2 {
            return Some(Err(PairingError::TooFewPlayers));
        }
        let seats = &self.waiting[..self.window.min(self.waiting.len())];
        let is_last = seats.len() == self.waiting.len();
        let partners = heaviest_matching(seats.len(), &|one, other| self.weight(seats, one, other));
        let mut kept = Vec::new();
        for (place, partner) in partners.into_iter().enumerate() {
            if is_last || place < KEPT {
                match partner {
                    Some(partner) if partner < place => {}
                    Some(partner) => kept.push([seats[place], seats[partner]]),
                    None => return self.dead_end(PairingError::KeptApart),
                }
            }
        }
        let is_repeat = |two: &[Seat; 2]| matches!(*two, [Some(one), Some(other)] if self.meetings[one][other] > 0);
        if kept.iter().any(is_repeat) && (self.repeats == Repeats::Refused || !self.is_whole()) {
            return self.dead_end(PairingError::OnlyRepeats);
        }
        self.waiting.retain(|seat| !kept.as_flattened().contains(seat));
        self.paired.append(&mut kept);
        is_last.then(|| Ok(self.boards()))
    }

    fn is_whole(&self) -> bool {
        self.window >= self.field.len()
    }

    /// Only a match of the whole field proves that no pairing exists.
    fn dead_end(&mut self, error: PairingError) -> Option<Paired> {
        if self.is_whole() {
            return Some(Err(error));
        }
        (self.window, self.waiting) = (self.field.len(), self.field.clone());
        self.paired.clear();
        None
    }

    /// The leaders first, and the bye last.
    fn boards(&self) -> Vec<crate::Pair> {
        let mut paired = self.paired.clone();
        sort(&mut paired, &|one, other| one[1].is_some() && other[1].is_none());
        let boards =
            paired.into_iter().enumerate().filter_map(|(board, [one, other])| {
                let one = one?;
                Some(other.map_or((one, None), |other| {
                    seated(one, other, &self.starts, board + self.round)
                }))
            });
        boards.collect()
    }
}

/// The players by score, and the bye if there is one. Within a score the top half of the seeding
/// is dealt in turn with the bottom half, so that each stands beside their natural opponent.
fn field(mut players: Vec<PlayerId>, scores: &[u32]) -> Vec<Seat> {
    sort(&mut players, &|&one, &other| scores[one] > scores[other]);
    let mut field = Vec::new();
    for mut group in players.chunk_by(|&one, &other| scores[one] == scores[other]) {
        // The first of the group meets the player left over from the one above.
        if !field.len().is_multiple_of(2) {
            field.push(Some(group[0]));
            group = &group[1..];
        }
        let half = group.len() / 2;
        field.extend((0..half).flat_map(|place| [Some(group[place]), Some(group[half + place])]));
        field.extend(group.get(2 * half).copied().map(Some));
    }
    field.resize(field.len().next_multiple_of(2), None);
    field
}
