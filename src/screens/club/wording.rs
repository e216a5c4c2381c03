//! A tournament in words.

use oware_tournament::roster::{MAX_NAME, RosterError};
use oware_tournament::{
    Board, Change, ChangeError, Format, Lead, MAX_PLAYERS, Match, Outcome, PairingError, PlayerId,
    Points, TieBreak, Tournament,
};

use crate::parts::words::{self, isolated};
use crate::platform::files;
use crate::state::language;

pub fn date(ms: u64) -> String {
    files::written_date(ms, language::current())
}

/// A tournament with no name goes by its date.
pub fn title(name: &str, began: u64) -> String {
    if name.is_empty() { tr!("club-untitled", date = date(began)) } else { name.into() }
}

pub fn format(format: Format) -> String {
    tr!("club-format-name", format = format.name())
}

pub fn tie_break(tie_break: TieBreak) -> String {
    tr!("club-tie-break-name", name = tie_break.name())
}

pub fn name(tournament: &Tournament, player: PlayerId) -> String {
    isolated(tournament.name(player))
}

/// "Swiss · 14 players · 15+5"
pub fn about(tournament: &Tournament) -> String {
    let setup = &tournament.setup;
    let mut parts =
        vec![format(setup.format), tr!("club-player-count", count = tournament.players.len())];
    parts.extend((!setup.rules.is_abapa()).then(|| words::tradition_name(setup.rules)));
    parts.extend(setup.clock.map(|(minutes, increment)| format!("{minutes}+{increment}")));
    parts.join(" · ")
}

pub fn round(tournament: &Tournament, round: usize) -> String {
    match tournament.planned_rounds() {
        Some(planned) if tournament.setup.format == Format::Knockout && planned <= round + 3 => {
            tr!("club-knockout-round", left = planned.saturating_sub(round))
        }
        Some(planned) => tr!("club-round-of", round = round + 1, rounds = planned),
        None => tr!("club-round", round = round + 1),
    }
}

/// The round under way, or who won.
pub fn progress(tournament: &Tournament) -> String {
    if !tournament.is_finished() {
        return round(tournament, tournament.rounds.len().saturating_sub(1));
    }
    let standings = tournament.standings();
    match standings.iter().take_while(|row| row.place == 1).collect::<Vec<_>>()[..] {
        [only] => tr!("club-won-by", name = name(tournament, only.player)),
        ref several => tr!("club-shared-first", count = several.len()),
    }
}

/// The round that standings stand at, counting from 1. `None` once they are final.
pub fn standings_round(tournament: &Tournament) -> Option<usize> {
    (!tournament.is_finished()).then(|| tournament.rounds.len().max(1))
}

pub fn standings_title(round: Option<usize>) -> String {
    round.map_or_else(
        || tr!("club-final-standings"),
        |round| tr!("club-standings-at", round = round),
    )
}

pub fn players(tournament: &Tournament, board: Board) -> String {
    board.players.map(|player| name(tournament, player)).join(" – ")
}

/// "Ama wins, 25–23"
pub fn outcome(tournament: &Tournament, board: Board, outcome: Outcome) -> String {
    let winner = outcome.winner().map(|side| name(tournament, board.players[side.index()]));
    let told = match (winner, outcome.is_forfeit()) {
        (Some(name), false) => tr!("club-won-by", name = name),
        (Some(name), true) => tr!("club-won-by-forfeit", name = name),
        (None, false) => tr!("club-draw"),
        (None, true) => tr!("club-neither-came"),
    };
    match outcome.seeds() {
        Some([south, north]) => format!("{told}, {south}–{north}"),
        None => told,
    }
}

/// "1½–½", the first player's first. Empty before any result.
pub fn match_score(played: &Match) -> String {
    let has_result = played.games.iter().any(Option::is_some);
    let points = |player| match played.is_forfeit() {
        true => played.points(player).unwrap_or_default(),
        false => played.game_points(player),
    };
    played
        .players()
        .filter(|_| has_result)
        .map(|player| points(player).with_fraction())
        .collect::<Vec<_>>()
        .join("–")
}

pub fn bye(tournament: &Tournament, player: PlayerId) -> String {
    let name = name(tournament, player);
    match tournament.setup.format {
        Format::Knockout => tr!("club-bye-through", name = name),
        Format::Swiss | Format::RoundRobin if tournament.bye_points() == Points::ZERO => {
            tr!("club-bye-rests", name = name)
        }
        Format::Swiss | Format::RoundRobin => tr!("club-bye-point", name = name),
    }
}

/// Why a player is above the next, where their points do not say.
pub fn lead(lead: Lead, below: &str) -> Option<String> {
    let Lead::TieBreak(by, own, other) = lead else { return None };
    Some(tr!(
        "club-lead",
        name = isolated(below),
        by = by.name(),
        own = own.with_fraction(),
        other = other.with_fraction()
    ))
}

/// What was done, for saying that it has been undone.
pub fn change(tournament: &Tournament, change: &Change) -> String {
    match change {
        Change::Pair { round, .. } => tr!("club-change-pair", round = round + 1),
        Change::Score(board, _) => tr!("club-change-score", players = players(tournament, *board)),
        Change::Meet { .. } => tr!("club-change-meet"),
        Change::Enter(name) => tr!("club-change-enter", name = isolated(name)),
        Change::Rename(player, _)
        | Change::Presence(player, _)
        | Change::KeepApart([player, _], _) => {
            tr!("club-change-player", name = name(tournament, *player))
        }
        Change::Rounds(_) => tr!("club-change-rounds"),
        Change::Describe { .. } => tr!("club-change-details"),
    }
}

pub fn change_refused(error: ChangeError) -> String {
    match error {
        ChangeError::Outdated => tr!("club-outdated"),
        ChangeError::TooManySeeds(most) => tr!("club-seeds-refused", most = most),
        ChangeError::NoName => tr!("club-no-name"),
        ChangeError::LongName => tr!("club-long-name", most = MAX_NAME),
        ChangeError::NameTaken => tr!("club-name-taken"),
        ChangeError::TooManyPlayers => tr!("club-too-many", most = MAX_PLAYERS),
        ChangeError::BracketFull => tr!("club-bracket-full"),
    }
}

pub fn pairing_refused(error: PairingError) -> String {
    match error {
        PairingError::TooFewPlayers => tr!("club-too-few"),
        PairingError::OnlyRepeats => tr!("club-only-repeats"),
        PairingError::KeptApart => tr!("club-only-apart"),
    }
}

pub fn roster_refused(error: &RosterError) -> String {
    let (line, cause) = match error {
        RosterError::TooLarge => return tr!("club-roster-large"),
        RosterError::TooMany => return tr!("club-too-many", most = MAX_PLAYERS),
        RosterError::Twice { name, line } => {
            (line, tr!("club-roster-twice", name = words::shortened(name)))
        }
        RosterError::LongName { line } => (line, tr!("club-long-name", most = MAX_NAME)),
        RosterError::NoName { line } => (line, tr!("club-roster-no-name")),
        RosterError::OpenQuote { line } => (line, tr!("club-roster-quote")),
    };
    tr!("club-roster-line", line = *line, cause = cause)
}
