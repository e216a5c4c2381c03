mod clock;
mod exhaustive;
mod formats;
mod keeping;
mod roster;
mod standings;
mod swiss;

use fastrand::Rng;
use oware_rules::Side;
use oware_tournament::{
    Board, Change, Format, Outcome, Pair, PlayerId, Presence, Repeats, Setup, Tournament,
};

const SOUTH: Outcome = Outcome::won_by(Side::South);
const NORTH: Outcome = Outcome::won_by(Side::North);

fn setup(format: Format, players: usize) -> Setup {
    let players = (0..players).map(|number| format!("Player {number}")).collect();
    Setup { format, players, ..Setup::default() }
}

fn swiss(players: usize, rounds: usize) -> Tournament {
    Tournament::new(Setup { rounds: Some(rounds), ..setup(Format::Swiss, players) })
}

#[track_caller]
fn apply(tournament: &mut Tournament, change: Change) {
    tournament.apply(&change).unwrap();
}

/// Gives the new round's number.
#[track_caller]
fn open(tournament: &mut Tournament, matches: Vec<Pair>) -> usize {
    let round = tournament.rounds.len();
    apply(tournament, Change::Pair { round, matches });
    round
}

#[track_caller]
fn pair(tournament: &mut Tournament) -> usize {
    open(tournament, tournament.pair(Repeats::Refused).finish().unwrap())
}

fn pairs(tournament: &Tournament, round: usize) -> Vec<Pair> {
    tournament.matches(round).iter().map(|it| it.pair).collect()
}

/// Plays whatever is undecided, play-offs included.
fn play(tournament: &mut Tournament, mut outcome: impl FnMut(Board) -> Outcome) {
    while let Some(round) = tournament.open_round() {
        for board in tournament.boards(round) {
            if tournament.outcome(board) == Some(None) {
                apply(tournament, Change::Score(board, Some(outcome(board))));
            }
        }
    }
}

fn by_seeding(board: Board) -> Outcome {
    if board.players[0] < board.players[1] { SOUTH } else { NORTH }
}

fn by_chance(rng: &mut Rng) -> Outcome {
    match rng.u8(..20) {
        0 => Outcome::Forfeit {
            winner: [None, Some(Side::South), Some(Side::North)][rng.usize(..3)],
        },
        1..4 => Outcome::DRAW,
        4..13 => SOUTH,
        _ => NORTH,
    }
}

/// Now and then somebody leaves, sits out or arrives.
fn come_and_go(tournament: &mut Tournament, rng: &mut Rng) {
    let count = tournament.players.len();
    let change = match rng.u8(..6) {
        0 | 1 => Change::Presence(rng.usize(..count), Presence::Withdrawn),
        2 => Change::Presence(rng.usize(..count), Presence::SittingOut),
        3 => Change::Enter(format!("Player {count}")),
        _ => return,
    };
    apply(tournament, change);
}

fn present(tournament: &Tournament) -> Vec<PlayerId> {
    let is_playing = |&it: &PlayerId| {
        tournament.players[it].presence(tournament.rounds.len()) == Presence::Playing
    };
    (0..tournament.players.len()).filter(is_playing).collect()
}

/// The side that `player` began each match on, forfeits and byes aside.
fn sides(tournament: &Tournament, player: PlayerId) -> Vec<i32> {
    let matches =
        (0..tournament.rounds.len()).filter_map(|round| tournament.match_of(round, player));
    let played = matches.filter(|it| !it.is_bye() && !it.is_forfeit());
    played.map(|it| if it.pair.0 == player { 1 } else { -1 }).collect()
}

fn byes(tournament: &Tournament, player: PlayerId) -> usize {
    tournament.rounds.iter().flatten().filter(|it| it.pair == (player, None)).count()
}

/// In quarter points, by player.
fn scores(tournament: &Tournament) -> Vec<u32> {
    let mut rows = tournament.standings();
    rows.sort_by_key(|row| row.player);
    rows.iter().map(|row| row.points.0).collect()
}
