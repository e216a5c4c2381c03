//! All-play-all: by the usual table while it holds, and by matching once it does not.

use super::{Paired, PairingError, all_starts, heaviest_matching, seated};
use crate::{Pair, PlayerId, Presence, Tournament};

/// Round `round` of the Berger table, which gives everybody the start in turn.
fn scheduled(players: usize, round: usize) -> Vec<Pair> {
    let circle = players.next_multiple_of(2) - 1;
    let pivot = round * circle.div_ceil(2) % circle;
    let facing = |step| ((pivot + step) % circle, Some((pivot + circle - step) % circle));
    let mut pairs: Vec<Pair> = (1..=circle / 2).map(facing).collect();
    match (circle < players, round.is_multiple_of(2)) {
        (true, true) => pairs.insert(0, (pivot, Some(circle))),
        (true, false) => pairs.insert(0, (circle, Some(pivot))),
        (false, _) => pairs.push((pivot, None)),
    }
    pairs
}

impl Tournament {
    pub(crate) fn nobody_sits_out(&self, round: usize) -> bool {
        self.players.iter().all(|player| player.presence(round) != Presence::SittingOut)
    }

    /// Each player's opponents to come. Those who withdrew forfeit to all who stayed.
    fn to_meet(&self) -> Vec<Vec<bool>> {
        let meetings = self.meetings();
        let is_due = |one: PlayerId, other: PlayerId| {
            let both_left = self.players[one].is_withdrawn && self.players[other].is_withdrawn;
            one != other && meetings[one][other] == 0 && !both_left
        };
        let all = 0..self.players.len();
        all.clone().map(|one| all.clone().map(|other| is_due(one, other)).collect()).collect()
    }

    pub(crate) fn has_players_to_meet(&self) -> bool {
        if self.is_on_schedule {
            // To its last round, so that everybody has had their bye.
            return self.rounds.len() < self.setup.format.rounds_for(self.players.len());
        }
        self.to_meet().iter().flatten().any(|&is_due| is_due)
    }

    pub(super) fn pair_round_robin(&self) -> Paired {
        let (round, count) = (self.rounds.len(), self.players.len());
        if count < 2 {
            return Err(PairingError::TooFewPlayers);
        }
        if self.is_on_schedule && self.nobody_sits_out(round) {
            return Ok(scheduled(count, round));
        }
        let to_meet = self.to_meet();
        let presence = |player: PlayerId| self.players[player].presence(round);
        let due: Vec<i128> =
            to_meet.iter().map(|row| row.iter().filter(|&&it| it).count() as i128).collect();
        let weight = |one: PlayerId, other: PlayerId| {
            let is_out = [one, other].map(presence).contains(&Presence::SittingOut);
            // Those with the most matches to come go first, which keeps the rounds few.
            if to_meet[one][other] && !is_out { due[one].pow(3) + due[other].pow(3) } else { 0 }
        };
        let (partners, starts) = (heaviest_matching(count, &weight), all_starts(&self.histories()));
        let (mut pairs, mut resting) = (Vec::new(), Vec::new());
        for (player, partner) in partners.into_iter().enumerate() {
            match partner {
                Some(partner) if partner > player => {
                    pairs.push(seated(player, partner, &starts, pairs.len() + round))
                }
                None if presence(player) == Presence::Playing => resting.push((player, None)),
                Some(_) | None => {}
            }
        }
        if pairs.is_empty() {
            Err(PairingError::TooFewPlayers)
        } else {
            Ok([pairs, resting].concat())
        }
    }
}
