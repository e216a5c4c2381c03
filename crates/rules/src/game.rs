//! A start position, the moves since, and how it all ended.

use std::collections::HashMap;

use crate::{
    Ending, EndingRule, MOVE_LIMIT, MoveError, Outcome, Pit, PitSet, Position, Side, Stop, Trace,
    Tradition,
};

/// Why a string of move letters cannot be played. Moves count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("move {number}: '{found}' is not a pit")]
    NotAPit { number: usize, found: char },
    #[error("move {number} ({pit}): {cause}")]
    Illegal { number: usize, pit: Pit, cause: MoveError },
}

/// Moves as text: `FfCb`.
pub fn letters(moves: &[Pit]) -> String {
    moves.iter().map(|pit| pit.letter()).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rule: EndingRule,
    repeats_pass_before: usize,
    moves: Vec<Pit>,
    /// One more than `moves`: the start comes first.
    positions: Vec<Position>,
    first_seen: HashMap<Position, usize>,
    stop: Option<Stop>,
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Position::START, EndingRule::Standard)
    }
}

impl Game {
    pub fn new(start: Position, rule: EndingRule) -> Game {
        let first_seen = HashMap::from([(start, 0)]);
        Game {
            rule,
            repeats_pass_before: 0,
            moves: Vec::new(),
            positions: vec![start],
            first_seen,
            stop: None,
        }
    }

    /// Under `repetition`, a repeat ends the game only once `moves` moves have been played.
    /// Records from elsewhere need this: their players sometimes went on past one.
    #[must_use]
    pub fn letting_repeats_pass_before(mut self, moves: usize) -> Game {
        self.repeats_pass_before = moves;
        self
    }

    pub fn replay(start: Position, rule: EndingRule, letters: &str) -> Result<Game, ReplayError> {
        Game::new(start, rule).followed_by(letters)
    }

    pub fn followed_by(mut self, letters: &str) -> Result<Game, ReplayError> {
        for found in letters.chars() {
            let number = self.moves.len() + 1;
            let pit = Pit::from_letter(found).ok_or(ReplayError::NotAPit { number, found })?;
            self.play(pit).map_err(|cause| ReplayError::Illegal { number, pit, cause })?;
        }
        Ok(self)
    }

    pub fn rule(&self) -> EndingRule {
        self.rule
    }

    /// That of the start position.
    pub fn tradition(&self) -> Tradition {
        self.start().tradition()
    }

    /// Who owns `pit` throughout this game, and so who makes any move from it.
    pub fn owner(&self, pit: Pit) -> Side {
        self.start().owner(pit)
    }

    pub fn repeats_pass_before(&self) -> usize {
        self.repeats_pass_before
    }

    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// The position now, rows not gathered.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// Every position from the start to now: entry `n` stands before move `n`.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub fn moves(&self) -> &[Pit] {
        &self.moves
    }

    /// `None` when there is no limit.
    pub fn moves_left(&self) -> Option<usize> {
        (self.rule == EndingRule::Standard).then(|| MOVE_LIMIT - self.moves.len())
    }

    /// Whether the position and side to move have occurred before.
    pub fn is_repeat(&self) -> bool {
        self.first_seen[&self.position()] < self.moves.len()
    }

    /// Whether play went on from a position that had occurred before.
    pub fn played_through_repeat(&self) -> bool {
        self.first_seen.len() + usize::from(self.is_repeat()) < self.positions.len()
    }

    /// Whether this is `earlier`, perhaps with more moves.
    pub fn continues(&self, earlier: &Game) -> bool {
        self.start() == earlier.start()
            && self.rule == earlier.rule
            && self.moves.starts_with(&earlier.moves)
    }

    pub fn stopped_by(&self) -> Option<Stop> {
        self.stop
    }

    pub fn ending(&self) -> Option<Ending> {
        self.outcome().map(|outcome| outcome.ending)
    }

    /// Whether the game is over and each side has added its own row to its store.
    pub fn is_gathered(&self) -> bool {
        self.ending().is_some_and(Ending::gathers)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let (position, played) = (self.position(), self.moves.len());
        let by_history = || match self.rule {
            EndingRule::Standard => (played >= MOVE_LIMIT).then_some(Ending::MoveLimit),
            EndingRule::Repetition => (played >= self.repeats_pass_before && self.is_repeat())
                .then_some(Ending::Repetition),
        };
        position
            .outcome()
            .or_else(|| by_history().map(|ending| Outcome::counted(ending, &position)))
            .or_else(|| self.stop.map(|stop| stop.outcome(&position)))
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The final score, or the stores while play goes on: `[south, north]`.
    pub fn score(&self) -> [u8; 2] {
        self.outcome().map_or(self.position().stores(), |outcome| outcome.score)
    }

    pub fn legal_moves(&self) -> PitSet {
        if self.is_over() { PitSet::EMPTY } else { self.position().legal_moves() }
    }

    pub fn check(&self, pit: Pit) -> Result<(), MoveError> {
        if self.is_over() { Err(MoveError::GameOver) } else { self.position().check(pit) }
    }

    pub fn play(&mut self, pit: Pit) -> Result<(), MoveError> {
        self.check(pit)?;
        let after = self.position().after(pit);
        self.moves.push(pit);
        self.positions.push(after);
        self.first_seen.entry(after).or_insert(self.moves.len());
        Ok(())
    }

    /// Move `index`, counted from 0, told seed by seed.
    pub fn trace(&self, index: usize) -> Option<Trace> {
        self.positions.get(index)?.trace(*self.moves.get(index)?).ok()
    }

    pub fn last_trace(&self) -> Option<Trace> {
        self.trace(self.moves.len().checked_sub(1)?)
    }

    pub fn stop(&mut self, stop: Stop) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        self.stop = Some(stop);
        Ok(())
    }

    /// Takes back the last move, and with it any [`Stop`].
    pub fn undo(&mut self) -> Option<Pit> {
        self.stop = None;
        if !self.moves.is_empty() && !self.is_repeat() {
            self.first_seen.remove(&self.position());
        }
        let pit = self.moves.pop()?;
        self.positions.pop();
        Some(pit)
    }

    /// The game as it stood after `moves` moves, before any [`Stop`].
    #[must_use]
    pub fn truncated(&self, moves: usize) -> Game {
        let mut game = self.clone();
        game.stop = None;
        while game.moves.len() > moves {
            game.undo();
        }
        game
    }
}
