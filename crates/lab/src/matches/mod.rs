//! Matches with paired openings: each is played twice, the players changing sides.

mod counter;
mod player;
mod process;
mod spec;
mod tally;

use std::path::{Path, PathBuf};
use std::time::Instant;

use oware_engine::{Level, Random};
use oware_rules::{
    AfterRound, EndingRule, Game, MatchLength, Position, Round, Side, Tradition, letters,
};

pub use self::player::Player;
pub use self::spec::{HELP as PLAYER_HELP, Spec, tuning_value};
use self::tally::{Record, Tally};
use crate::error::LabError;
use crate::{files, progress};

const OPENINGS: &str = include_str!("../../cases/openings.txt");

#[derive(clap::Args)]
#[command(after_help = PLAYER_HELP)]
pub struct Match {
    first: Spec,
    second: Spec,
    /// Pairs of games
    #[arg(long, default_value_t = 100)]
    pairs: usize,
    /// `listed` (200 level ones), `start` (none), `random` (six random moves), `every-2` or
    /// `every-4` (the 36 or 1,014 lines of that many moves), or a file of moves
    #[arg(long, default_value = "listed")]
    openings: String,
    /// `standard` or `repetition`
    #[arg(long, default_value = "standard", value_parser = parse_rule)]
    ending: EndingRule,
    /// The tradition to play by. At Nam-Nam each game is a match of two rounds
    #[arg(long, default_value = "abapa", value_parser = parse_tradition)]
    rules: Tradition,
    /// Start every game here, with the first player as South in one game of a pair, and with the
    /// board turned round in the other. It measures a head start
    #[arg(long, conflicts_with_all = ["openings", "log"])]
    fen: Option<Position>,
    /// A file that keeps every game; an interrupted match resumes from it
    #[arg(long)]
    log: Option<PathBuf>,
}

fn parse_rule(name: &str) -> Result<EndingRule, &'static str> {
    EndingRule::from_name(name).ok_or("expected standard or repetition")
}

pub fn parse_tradition(name: &str) -> Result<Tradition, &'static str> {
    Tradition::from_name(name)
        .ok_or("expected abapa, slam-forbidden, slam-captures, ouril or nam-nam")
}

fn every_line(game: Game, moves: usize) -> Vec<Game> {
    if moves == 0 {
        return vec![game];
    }
    let after = |pit| {
        let mut next = game.clone();
        next.play(pit).expect("the move is legal");
        every_line(next, moves - 1)
    };
    game.legal_moves().flat_map(after).collect()
}

pub fn random_opening(rule: EndingRule, moves: usize, random: &mut Random) -> Game {
    with_random_moves(Game::new(Position::START, rule), moves, random)
}

pub fn with_random_moves(mut game: Game, moves: usize, random: &mut Random) -> Game {
    for _ in 0..moves {
        let Some(pit) = random.pick(game.legal_moves()) else { break };
        game.play(pit).expect("the move is legal");
    }
    game
}

/// Each side has the other's row and store. The same side is to move.
fn turned_round(position: Position) -> Position {
    let (mut pits, [south, north]) = (position.pits(), position.stores());
    pits.rotate_left(6);
    Position::new(pits, [north, south], position.turn()).expect("it holds the same seeds")
}

impl Match {
    pub fn run(&self) -> Result<(), LabError> {
        println!("{} against {}: {}", self.first.text, self.second.text, self.play()?);
        Ok(())
    }

    fn openings(&self) -> Result<Vec<Game>, LabError> {
        let path = Path::new(&self.openings);
        let start = Game::new(Position::START.under(self.rules), self.ending);
        let text = match self.openings.as_str() {
            "start" => return Ok(vec![start]),
            "every-2" => return Ok(every_line(start, 2)),
            "every-4" => return Ok(every_line(start, 4)),
            "random" => {
                let mut random = Random::new(0);
                return Ok((0..self.pairs)
                    .map(|_| with_random_moves(start.clone(), 6, &mut random))
                    .collect());
            }
            "listed" => {
                // Ouril and Nam-Nam forbid some of them.
                let games =
                    OPENINGS.split_whitespace().map(|moves| start.clone().followed_by(moves));
                return Ok(games.flatten().collect());
            }
            _ => files::read_text(path)?,
        };
        let games = text.split_whitespace().map(|moves| {
            start
                .clone()
                .followed_by(moves)
                .map_err(|cause| LabError::content(path, format!("{moves}: {cause}")))
        });
        let games: Vec<Game> = games.collect::<Result<_, _>>()?;
        if games.is_empty() {
            Err(LabError::content(path, "it holds no openings"))
        } else {
            Ok(games)
        }
    }

    fn heading(&self) -> String {
        let rules =
            if self.rules.is_abapa() { String::new() } else { format!(" | {}", self.rules.name()) };
        format!(
            "# {} | {} | {} | {}{rules}",
            self.first.text,
            self.second.text,
            self.openings,
            self.ending.name()
        )
    }

    fn resume(&self) -> Result<Tally, LabError> {
        let Some(path) = self.log.as_deref().filter(|path| path.exists()) else {
            return Ok(Tally::default());
        };
        let text = files::read_text(path)?;
        if text.lines().next() != Some(&self.heading()) {
            return Err(LabError::content(path, "it is the log of another match"));
        }
        let records: Option<_> = text.lines().skip(1).map(Record::parse).collect();
        records.map(Tally).ok_or_else(|| LabError::content(path, "a line is not a game"))
    }

    fn play(&self) -> Result<Tally, LabError> {
        let (openings, mut tally) = (self.openings()?, self.resume()?);
        let mut players = [Player::new(&self.first)?, Player::new(&self.second)?];
        let bar = progress::bar("games", 2 * self.pairs).with_position(tally.0.len() as u64);
        for index in tally.0.len()..2 * self.pairs {
            let opening = match self.fen {
                Some(start) => {
                    let start = if index % 2 == 0 { start } else { turned_round(start) };
                    Game::new(start.under(self.rules), self.ending)
                }
                None => openings[index / 2 % openings.len()].clone(),
            };
            tally.0.push(play_game(&mut players, opening, Side::BOTH[index % 2], index as u64)?);
            if let Some(path) = &self.log {
                let games: String = tally.0.iter().map(|record| format!("{record}\n")).collect();
                files::write_whole(path, format!("{}\n{games}", self.heading()).as_bytes())?;
            }
            bar.set_message(format!("{:.1}%", 100.0 * tally.score()));
            bar.inc(1);
        }
        Ok(tally)
    }
}

fn play_game(
    players: &mut [Player; 2],
    mut game: Game,
    first_plays: Side,
    seed: u64,
) -> Result<Record, LabError> {
    let (mut moves, mut micros, mut random) = ([0; 2], [0; 2], Random::new(seed));
    let (mut round, mut played) = (Round::first(MatchLength::TwoRounds), Vec::new());
    let winner = loop {
        players[0].new_game(&game, first_plays)?;
        players[1].new_game(&game, first_plays.opponent())?;
        while !game.is_over() {
            let player = usize::from(game.position().turn() != first_plays);
            let started = Instant::now();
            let pit = players[player].choose(&game, &mut random)?;
            micros[player] += started.elapsed().as_micros() as u64;
            moves[player] += 1;
            game.play(pit).expect("players only give legal moves");
        }
        played.push(letters(game.moves()));
        match round.after(&game) {
            Some(AfterRound::Next { round: next, start }) => {
                (round, game) = (next, Game::new(start, game.rule()))
            }
            Some(AfterRound::Over { winner, .. }) => break winner,
            None => break game.outcome().and_then(|outcome| outcome.winner),
        }
    };
    let half_points = winner.map_or(1, |winner| if winner == first_plays { 2 } else { 0 });
    Ok(Record { half_points, moves, micros, letters: played.join(" ") })
}

#[derive(clap::Args)]
pub struct Ladder {
    /// Pairs of games for each step; levels 9 and 10 play a fifth and a twentieth as many
    #[arg(long, default_value_t = 500)]
    pairs: usize,
    /// The highest level to measure
    #[arg(long, default_value_t = 10)]
    up_to: u8,
    /// The tradition to play by
    #[arg(long, default_value = "abapa", value_parser = parse_tradition)]
    rules: Tradition,
}

impl Ladder {
    pub fn run(&self) -> Result<(), LabError> {
        for number in Level::all().map(Level::number).filter(|&number| number <= self.up_to) {
            let (rivals, pairs) = match number {
                1 => (vec!["random".into(), "greedy".into()], self.pairs),
                9 => (vec!["level=8".into()], self.pairs.div_ceil(5)),
                10 => (vec!["level=9".into()], self.pairs.div_ceil(20)),
                _ => (vec![format!("level={}", number - 1)], self.pairs),
            };
            for rival in rivals {
                let first = format!("level={number}").parse().map_err(LabError::Usage)?;
                let second = rival.parse().map_err(LabError::Usage)?;
                let (openings, ending) = ("start".into(), EndingRule::Standard);
                Match {
                    first,
                    second,
                    pairs,
                    openings,
                    ending,
                    rules: self.rules,
                    fen: None,
                    log: None,
                }
                .run()?;
            }
        }
        Ok(())
    }
}
