//! A tournament as rows of text, for the page, for paper and for spreadsheets. Headings come first.

use oware_tournament::{Format, Match, PlayerId, Points, SeasonRow, Standing, Tournament, csv};

use super::wording;
use crate::parts::save;

type Rows = Vec<Vec<String>>;

/// The most players whose all-play-all fits across a page as a square.
const WIDEST_SQUARE: usize = 20;

/// As a spreadsheet in the player's language reads it.
pub fn decimal(points: Points) -> String {
    points.to_string().replace('.', &tr!("club-decimal-mark"))
}

pub fn save(title: &str, rows: &Rows) {
    let separator = if tr!("club-decimal-mark") == "," { ';' } else { ',' };
    let words: Vec<&str> = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(8)
        .collect();
    save::file(
        format!("oware-{}.csv", words.join("-").to_lowercase()),
        csv::write(rows, separator).into_bytes(),
    );
}

pub fn season(season: &[SeasonRow], points: fn(Points) -> String) -> Rows {
    let head = vec![
        tr!("club-place"),
        tr!("club-player"),
        tr!("club-season-played"),
        tr!("club-season-won"),
        tr!("club-points"),
    ];
    let row = |it: &SeasonRow| {
        vec![
            it.place.to_string(),
            it.name.clone(),
            it.tournaments.to_string(),
            it.firsts.to_string(),
            points(it.points),
        ]
    };
    [head].into_iter().chain(season.iter().map(row)).collect()
}

pub fn pairings(tournament: &Tournament, round: usize) -> Rows {
    let head = vec![
        tr!("club-board-number"),
        tr!("club-starts"),
        tr!("club-result"),
        tr!("club-opponent"),
    ];
    let games = tournament.matches(round).iter().filter_map(|it| Some((it, it.pair.1?)));
    let row = |(index, (played, second)): (usize, (&Match, PlayerId))| {
        vec![
            (index + 1).to_string(),
            tournament.name(played.pair.0).into(),
            wording::match_score(played),
            tournament.name(second).into(),
        ]
    };
    let byes = tournament.matches(round).iter().filter(|it| it.is_bye());
    let bye = |played: &Match| {
        vec![String::new(), tournament.name(played.pair.0).into(), String::new(), tr!("club-bye")]
    };
    [head].into_iter().chain(games.enumerate().map(row)).chain(byes.map(bye)).collect()
}

fn tie_breaks(standing: &Standing, points: fn(Points) -> String) -> impl Iterator<Item = String> {
    standing.tie_breaks.iter().map(move |figure| figure.map(points).unwrap_or_default())
}

/// The standings, with each round's opponent, points and seeds.
pub fn results(tournament: &Tournament) -> Rows {
    let rounds = 0..tournament.rounds.len();
    let mut head = vec![tr!("club-place"), tr!("club-player"), tr!("club-points")];
    head.extend(tournament.tie_breaks().iter().map(|&it| wording::tie_break(it)));
    for round in rounds.clone() {
        head.extend(
            ["opponent", "points", "seeds"]
                .map(|column| tr!("club-round-column", round = round + 1, column = column)),
        );
    }
    let row = |standing: Standing| {
        let player = standing.player;
        let mut row = vec![
            standing.place.to_string(),
            tournament.name(player).into(),
            decimal(standing.points),
        ];
        row.extend(tie_breaks(&standing, decimal));
        for played in rounds.clone().map(|round| tournament.match_of(round, player)) {
            let opponent = played.map(|it| {
                it.opponent(player)
                    .map_or_else(|| tr!("club-bye"), |other| tournament.name(other).into())
            });
            let points = played.and_then(|it| tournament.earned(it, player)).map(decimal);
            let games = played.into_iter().flat_map(|it| it.results(player));
            let seeds = games
                .filter_map(|(outcome, side)| Some(u32::from(outcome.seeds()?[side.index()])))
                .reduce(|sum, it| sum + it);
            row.extend(
                [opponent, points, seeds.map(|it| it.to_string())].map(Option::unwrap_or_default),
            );
        }
        row
    };
    [head].into_iter().chain(tournament.standings().into_iter().map(row)).collect()
}

pub fn is_square(tournament: &Tournament) -> bool {
    tournament.setup.format == Format::RoundRobin && tournament.players.len() <= WIDEST_SQUARE
}

/// A column for each opponent if [`is_square`], and else for each round.
pub fn cross_table(tournament: &Tournament) -> Rows {
    let standings = tournament.standings();
    let number = |player: PlayerId| {
        standings.iter().position(|row| row.player == player).map_or(0, |index| index + 1)
    };
    let result = |played: &Match, player: PlayerId| {
        let points =
            tournament.earned(played, player).map(Points::with_fraction).unwrap_or_default();
        points + if played.is_forfeit() { "*" } else { "" }
    };
    let rounds = 0..tournament.rounds.len();
    let mut head = vec![tr!("club-number"), tr!("club-player")];
    if is_square(tournament) {
        head.extend((1..=standings.len()).map(|number| number.to_string()));
    } else {
        head.extend(rounds.clone().map(|round| tr!("club-round-short", round = round + 1)));
    }
    head.push(tr!("club-points"));
    head.extend(
        tournament.tie_breaks().iter().map(|it| tr!("club-tie-break-short", name = it.name())),
    );
    head.push(tr!("club-place"));

    let row = |(index, standing): (usize, &Standing)| {
        let player = standing.player;
        let history: Vec<Option<&Match>> =
            rounds.clone().map(|round| tournament.match_of(round, player)).collect();
        let against = |other: &Standing| match other.player == player {
            true => "×".into(),
            false => history
                .iter()
                .flatten()
                .filter(|it| it.has(other.player))
                .map(|it| result(it, player))
                .collect::<Vec<_>>()
                .join(" "),
        };
        let in_round = |played: &Option<&Match>| {
            let opponent = |it: &Match| {
                it.opponent(player).map_or("–".into(), |other| number(other).to_string())
            };
            played
                .map(|it| format!("{}\u{a0}({})", result(it, player), opponent(it)))
                .unwrap_or_default()
        };
        let mut row = vec![(index + 1).to_string(), tournament.name(player).into()];
        if is_square(tournament) {
            row.extend(standings.iter().map(against));
        } else {
            row.extend(history.iter().map(in_round));
        }
        row.push(standing.points.with_fraction());
        row.extend(tie_breaks(standing, Points::with_fraction));
        row.push(standing.place.to_string());
        row
    };
    [head].into_iter().chain(standings.iter().enumerate().map(row)).collect()
}
