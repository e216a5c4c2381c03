//! The ladder of computer levels: which have been beaten, and the playing rating.
//!
//! Both come from the list of games, so neither is stored. `docs/playing.md` gives the method.

use oware_library::{Catalogue, Standing};
use oware_protocol::TOP_LEVEL;

const LEVELS: usize = TOP_LEVEL as usize;
/// Each level's measured score against the one below, in percent, from `docs/engine.md`.
const SCORES_AGAINST_BELOW: [u8; LEVELS - 1] = [86, 86, 84, 84, 86, 85, 87, 87, 83];
/// The rating of level 1, and of a player who has not played.
pub const FIRST_RATING: u16 = 400;
/// How far from that a new player's rating is expected to be.
const SPREAD: f64 = 600.0;
/// Each game makes those before it count this much less, so that the rating follows a learner.
const FADING: f64 = 0.97;
const STEP: usize = 5;
const HIGHEST: usize = 3600;

/// A finished game of Abapa against a level, played from the start with no help.
#[derive(Clone, Copy, Debug)]
pub struct RatedGame {
    /// In milliseconds since 1970.
    pub played: u64,
    pub level: u8,
    /// 0 for a loss, 1 for a draw and 2 for a win.
    pub half_points: u8,
}

/// Oldest first.
pub fn rated_games(catalogue: &Catalogue) -> Vec<RatedGame> {
    let results = [Standing::Lost, Standing::Drawn, Standing::Won];
    let unaided = catalogue.listed().rev().filter(|game| game.is_unaided());
    let rated = unaided.filter_map(|game| {
        let half_points = results.iter().position(|&result| result == game.standing())? as u8;
        let level = game.counted_level().filter(|&level| level <= TOP_LEVEL)?;
        Some(RatedGame { played: game.played(), level, half_points })
    });
    rated.collect()
}

/// For each level, from 1.
pub fn beaten(games: &[RatedGame]) -> [bool; LEVELS] {
    let mut beaten = [false; LEVELS];
    for game in games.iter().filter(|game| game.half_points == 2) {
        beaten[usize::from(game.level) - 1] = true;
    }
    beaten
}

/// On the Elo scale, where 400 points more is ten times the odds.
pub fn level_rating(level: u8) -> f64 {
    let gap = |&score: &u8| 400.0 * (f64::from(score) / f64::from(100 - score)).log10();
    let gaps = SCORES_AGAINST_BELOW.iter().take(usize::from(level) - 1).map(gap);
    f64::from(FIRST_RATING) + gaps.sum::<f64>()
}

pub fn nearest_level(rating: u16) -> u8 {
    let distance = |&level: &u8| (level_rating(level) - f64::from(rating)).abs() as u32;
    (1..=TOP_LEVEL).min_by_key(distance).unwrap_or(1)
}

/// The rating after each game: the one that makes the results so far likeliest.
pub fn ratings(games: &[RatedGame]) -> Vec<u16> {
    let candidates = || (0..=HIGHEST).step_by(STEP).map(|rating| rating as f64);
    // The logarithms of the chances to lose and to win, for each level and each candidate.
    let chances = |level: u8| -> Vec<[f64; 2]> {
        let opponent = level_rating(level);
        let wins = candidates().map(|own| 1.0 / (1.0 + 10f64.powf((opponent - own) / 400.0)));
        wins.map(|win| [(1.0 - win).ln(), win.ln()]).collect()
    };
    let chances: Vec<_> = (1..=TOP_LEVEL).map(chances).collect();
    let expected = |own: f64| -((own - f64::from(FIRST_RATING)) / SPREAD).powi(2) / 2.0;
    let expected: Vec<f64> = candidates().map(expected).collect();
    let mut evidence = vec![0.0; expected.len()];
    let after = |game: &RatedGame| {
        let (score, mut best) = (f64::from(game.half_points) / 2.0, (f64::MIN, 0));
        for (index, [loss, win]) in chances[usize::from(game.level) - 1].iter().enumerate() {
            evidence[index] = evidence[index] * FADING + score * win + (1.0 - score) * loss;
            if evidence[index] + expected[index] > best.0 {
                best = (evidence[index] + expected[index], index);
            }
        }
        (best.1 * STEP) as u16
    };
    games.iter().map(after).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn games(results: &[(u8, u8)], times: usize) -> Vec<RatedGame> {
        let game = |(level, half_points)| RatedGame { played: 0, level, half_points };
        results.repeat(times).into_iter().map(game).collect()
    }

    fn rating(games: &[RatedGame]) -> f64 {
        f64::from(*ratings(games).last().unwrap())
    }

    #[test]
    fn an_even_score_against_a_level_gives_about_its_rating() {
        for level in 1..=TOP_LEVEL {
            let found = rating(&games(&[(level, 2), (level, 0)], 30));
            assert!((found - level_rating(level)).abs() < 40.0, "{level}: {found}");
            assert_eq!(nearest_level(found as u16), level);
        }
    }

    #[test]
    fn only_a_surprise_moves_the_rating_far() {
        assert_eq!(rating(&games(&[(10, 0)], 5)), f64::from(FIRST_RATING));
        assert!(rating(&games(&[(8, 2)], 1)) > level_rating(6));
        assert!(rating(&games(&[(1, 2)], 200)) < level_rating(4));
    }

    #[test]
    fn a_learner_leaves_early_losses_behind() {
        let history = [games(&[(1, 0)], 50), games(&[(5, 2), (5, 0)], 30)].concat();
        assert_eq!(nearest_level(rating(&history) as u16), 5);
        assert_eq!(beaten(&history).map(u8::from), [0, 0, 0, 0, 1, 0, 0, 0, 0, 0]);
    }
}
