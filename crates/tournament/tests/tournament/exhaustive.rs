//! Small fields, against every pairing that there is.

use oware_tournament::PairingError;

use super::*;

/// With each match in both orders.
fn every_pairing(players: &[PlayerId], visit: &mut dyn FnMut(&[Pair]), chosen: &mut Vec<Pair>) {
    let Some((&first, rest)) = players.split_first() else { return visit(chosen) };
    let mut with = |pair: Pair, left: &[PlayerId]| {
        chosen.push(pair);
        every_pairing(left, visit, chosen);
        chosen.pop();
    };
    if players.len() % 2 == 1 {
        with((first, None), rest);
    }
    for &other in rest {
        let left: Vec<PlayerId> = rest.iter().copied().filter(|&it| it != other).collect();
        with((first, Some(other)), &left);
        with((other, Some(first)), &left);
    }
}

/// What docs/club.md says a pairing keeps low, gravest first.
struct Judge {
    tournament: Tournament,
    scores: Vec<u32>,
    sides: Vec<Vec<i32>>,
}

impl Judge {
    fn faults(&self, pairs: &[Pair]) -> Option<[u32; 6]> {
        let matches = || self.tournament.rounds.iter().flatten();
        let [mut repeats, mut gifts, mut breaches, mut bye_score, mut gaps, mut wishes] = [0; 6];
        for &(south, north) in pairs {
            let Some(north) = north else {
                let forfeit = matches().any(|it| it.is_forfeit() && it.winner() == Some(south));
                gifts = 2 * byes(&self.tournament, south) as u32 + u32::from(forfeit);
                bye_score = self.scores[south];
                continue;
            };
            if self.tournament.are_apart(south, north) {
                return None;
            }
            repeats +=
                (matches().filter(|it| it.has(south) && it.has(north)).count() as u32).pow(2);
            gaps += self.scores[south].abs_diff(self.scores[north]).pow(2);
            for (past, side) in [(&self.sides[south], 1), (&self.sides[north], -1)] {
                let excess = past.iter().sum::<i32>() + side;
                breaches +=
                    2 * u32::from(excess * side > 2) + u32::from(past.ends_with(&[side, side]));
                wishes += 2 * u32::from(excess.abs() > 1) + u32::from(past.ends_with(&[side]));
            }
        }
        Some([repeats, gifts, breaches, bye_score, gaps, wishes])
    }
}

#[test]
fn no_pairing_is_better_and_a_refusal_is_always_true() {
    let (mut paired, mut with_repeats, mut refused) = (0, 0, 0);
    for seed in 0..240 {
        let mut rng = Rng::with_seed(seed);
        let count = 2 + seed as usize % 7;
        let mut tournament = swiss(count, 7);
        for _ in 0..rng.usize(..4) {
            let _ = tournament
                .apply(&Change::KeepApart([rng.usize(..count), rng.usize(..count)], true));
        }
        while tournament.has_next_round() && (2..=9).contains(&present(&tournament).len()) {
            let sides =
                (0..tournament.players.len()).map(|player| sides(&tournament, player)).collect();
            let judge =
                Judge { tournament: tournament.clone(), scores: scores(&tournament), sides };
            let mut best: Option<[u32; 6]> = None;
            let mut keep_best =
                |pairs: &[Pair]| best = best.into_iter().chain(judge.faults(pairs)).min();
            every_pairing(&present(&tournament), &mut keep_best, &mut Vec::new());

            let strict = tournament.pair(Repeats::Refused).finish();
            let Some(best) = best else {
                assert_eq!(strict, Err(PairingError::KeptApart), "seed {seed}");
                refused += 1;
                break;
            };
            let matches = tournament.pair(Repeats::Allowed).finish().unwrap();
            assert_eq!(judge.faults(&matches), Some(best), "seed {seed}");
            assert_eq!(
                strict,
                if best[0] > 0 { Err(PairingError::OnlyRepeats) } else { Ok(matches.clone()) }
            );
            *(if best[0] > 0 { &mut with_repeats } else { &mut paired }) += 1;

            open(&mut tournament, matches);
            play(&mut tournament, |_| by_chance(&mut rng));
            come_and_go(&mut tournament, &mut rng);
        }
    }
    assert!(
        paired > 500 && with_repeats > 100 && refused > 10,
        "{paired}, {with_repeats}, {refused}"
    );
}
