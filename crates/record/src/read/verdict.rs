//! Which ending governs a record, how it ended, and whether its text agrees.

use oware_rules::{Ending, EndingRule, Game, MOVE_LIMIT, Outcome, Side, Stop};

use super::digits::{self, Score};
use super::draft::Draft;
use super::{Notation, position::Form};
use crate::problem::{Fault, Spot};
use crate::{Cause, Doubt, Verdict, tag};

impl Draft<'_> {
    /// The moves read so far, under the ending that governs them.
    pub fn replay(&self) -> Result<Game, Fault> {
        let (start, length) = (self.line.positions[0], self.line.moves.len());
        let passing =
            |moves| Game::new(start, EndingRule::Repetition).letting_repeats_pass_before(moves);
        let tagged = self.header.rule().filter(|_| !self.was_finished_in_auale());
        let stated = self.options.ending.or(tagged).map(|rule| Game::new(start, rule));
        let stated = stated.or(self.header.repeats_pass_before().map(passing));
        let is_stated = stated.is_some();
        let mut game = match stated {
            Some(game) => game,
            None if length > MOVE_LIMIT || self.ends_by_repetition() => passing(length),
            None => Game::new(start, EndingRule::Standard),
        };
        for (index, &pit) in self.line.moves.iter().enumerate() {
            game.play(pit).map_err(|error| self.move_spot(index).fault(error))?;
        }
        let is_strict = !is_stated && !game.played_through_repeat();
        Ok(if is_strict { game.letting_repeats_pass_before(0) } else { game })
    }

    fn stops_on_repeat(&self) -> bool {
        self.line.positions[..self.line.moves.len()].contains(&self.line.position())
    }

    /// Whether the moves stop on a repeated position, with a result that nothing else explains.
    fn ends_by_repetition(&self) -> bool {
        let ending = self.termination();
        let has_result = ending.is_some() || self.results().next().is_some();
        let is_explained = self.has_draw_tag() || ending.is_some_and(|ending| !ending.gathers());
        self.was_finished_in_auale() || has_result && !is_explained && self.stops_on_repeat()
    }

    /// Aualé keeps our `[Ending "standard"]`, yet stops on a repeated position and gathers the rows.
    fn was_finished_in_auale(&self) -> bool {
        let gathered = Score::Pair(self.line.position().gathered());
        self.header.rule() == Some(EndingRule::Standard)
            && self.line.moves.len() != MOVE_LIMIT
            && self.termination() != Some(Ending::Agreement)
            && self.results().next().is_some_and(|(score, _)| score == gathered)
            && self.stops_on_repeat()
    }

    /// The game with its ending, and each kind of doubt about it once.
    pub fn conclude(&self) -> Result<(Game, Vec<(Spot, Doubt)>), Fault> {
        let (mut game, mut doubts) = (self.replay()?, Vec::new());
        if let Some((Form::TwoRows, spot)) = &self.given_start {
            doubts.push((spot.clone(), Doubt::TwoRows));
        }
        if self.lexer.notation != Notation::Letters {
            doubts.push((self.move_spot(0), Doubt::Notation(self.lexer.notation)));
        }
        // Moves that lead all the way to an ending are complete, whatever their numbers say.
        if !game.is_over() {
            if let (Some(spot), None) = (&self.numbering.late_start, &self.given_start) {
                return Err(spot.clone().fault(Cause::NoBeginning));
            }
            doubts.extend(self.numbering.gap.clone().map(|spot| (spot, Doubt::Gap)));
            let _ = match self.stop(&game) {
                _ if self.is_declared() => Ok(()),
                _ if self.is_agreed_draw(&game) => game.stop(Stop::Draw),
                Some(stop) => game.stop(stop),
                None => Ok(()),
            };
        }
        if let Some(&(index, _)) = self.odd_gains.iter().find(|&&gain| !self.gathers(gain)) {
            doubts.push((self.move_spot(index), Doubt::Gain { captured: self.captured(index) }));
        }
        doubts.extend(match self.is_played_on() {
            true => {
                Some((self.move_spot(game.moves().len()), Doubt::PlayedOn { score: game.score() }))
            }
            false => self.disputed_result(&game),
        });
        Ok((game, doubts))
    }

    /// Whether a `+n` is the last move's, and counts the mover's row as well as the capture.
    fn gathers(&self, (index, gain): (usize, usize)) -> bool {
        let row = self.line.position().row_seeds(self.line.positions[index].turn());
        index + 1 == self.line.moves.len() && gain == usize::from(self.captured(index) + row)
    }

    /// The result that the text states, whether or not the moves reach it.
    pub fn stated(&self) -> Option<Verdict> {
        let by_score = self.written_results().next().and_then(|(score, _)| match score {
            Score::Pair(score) => Verdict::of_score(score),
            Score::Draw => Some(Verdict { winner: None, score: None }),
            Score::Unfinished => None,
        });
        let by_name = || Some(Verdict { winner: Some(self.tagged_winner()?), score: None });
        // After a resignation the score is the stores, which may name the loser.
        let names_another = |it: &Verdict| {
            it.score.is_some() && by_name().is_some_and(|named| named.winner != it.winner)
        };
        by_score.filter(|it| !names_another(it)).or_else(by_name)
    }

    /// Those that the moves must bear out. One that we wrote as declared is known not to.
    fn results(&self) -> impl Iterator<Item = (Score, Spot)> {
        self.written_results().filter(|_| !self.is_declared())
    }

    fn is_declared(&self) -> bool {
        self.header.get("Termination") == Some(tag::DECLARED)
    }

    /// The finished results: after the moves, then in the tag.
    fn written_results(&self) -> impl Iterator<Item = (Score, Spot)> {
        let tagged = self.header.get("Result").and_then(digits::score);
        let tagged = tagged.map(|(score, _)| (score, self.header.spot("Result")));
        self.score.clone().into_iter().chain(tagged).filter(|it| it.0 != Score::Unfinished)
    }

    fn termination(&self) -> Option<Ending> {
        let name = self.header.get("Termination")?.to_ascii_lowercase();
        let others = [("time", Ending::Time), ("resign", Ending::Resignation)];
        let named = others.into_iter().find(|(word, _)| name.contains(word));
        Ending::from_name(&name).or(named.map(|(_, ending)| ending))
    }

    fn has_draw_tag(&self) -> bool {
        self.header
            .get("Termination")
            .is_some_and(|name| name.eq_ignore_ascii_case(Ending::Draw.name()))
    }

    /// `[Termination "draw"]`, or `1/2-1/2` after the moves, which is how PlayStrategy writes it.
    fn is_agreed_draw(&self, game: &Game) -> bool {
        let is_drawn = matches!(self.score, Some((Score::Draw, _)));
        self.has_draw_tag() || is_drawn && self.termination().is_none() && !game.is_repeat()
    }

    fn tagged_winner(&self) -> Option<Side> {
        let name = self.header.get("Winner")?;
        let named = |tag| self.header.get(tag) == Some(name);
        Side::from_name(&tag::known_name(name).unwrap_or(name).to_ascii_lowercase())
            .or_else(|| Side::BOTH.into_iter().find(|side| named(side.name())))
    }

    /// How the players ended a game that the rules did not.
    fn stop(&self, game: &Game) -> Option<Stop> {
        if matches!(self.given_start, Some((Form::Gathered, _))) && !self.has_moves() {
            return Some(Stop::Agreement);
        }
        let result = self.results().next().map(|(score, _)| score);
        let loser = self.tagged_winner().or(result.and_then(point_winner)).map(Side::opponent);
        // A file cut short keeps its Result tag, so only the end of the moves can vouch for it.
        let closed = self.score.as_ref().is_some_and(|(score, _)| *score != Score::Unfinished)
            || self.odd_gains.last().is_some_and(|&gain| self.gathers(gain));
        let stop = match self.termination() {
            Some(Ending::Agreement) => Stop::Agreement,
            Some(Ending::Resignation) => Stop::Resignation(loser?),
            Some(Ending::Time) => Stop::Time(loser?),
            None if closed && loser.is_some() => Stop::Resignation(loser?),
            None if closed && !game.is_repeat() => Stop::Agreement,
            _ => return None,
        };
        let outcome = stop.outcome(&game.position());
        result.is_none_or(|score| agrees(score, game, outcome)).then_some(stop)
    }

    fn disputed_result(&self, game: &Game) -> Option<(Spot, Doubt)> {
        let termination = self.termination();
        let Some(outcome) = game.outcome() else {
            let claim = self.results().next().map(|(_, spot)| spot);
            let claim = claim.or_else(|| termination.map(|_| self.header.spot("Termination")));
            let doubt = if self.stated().is_some() { Doubt::Declared } else { Doubt::Unfinished };
            return claim.map(|spot| (spot, doubt));
        };
        let spot = if let Some((_, spot)) = self.results().find(|it| !agrees(it.0, game, outcome)) {
            spot
        } else if termination.is_some_and(|ending| ending != outcome.ending) {
            self.header.spot("Termination")
        } else if self.tagged_winner().is_some_and(|side| Some(side) != outcome.winner) {
            self.header.spot("Winner")
        } else {
            return None;
        };
        Some((spot, Doubt::OtherResult { score: outcome.score }))
    }
}

fn point_winner(score: Score) -> Option<Side> {
    match score {
        Score::Pair([1, 0]) => Some(Side::South),
        Score::Pair([0, 1]) => Some(Side::North),
        _ => None,
    }
}

fn agrees(score: Score, game: &Game, outcome: Outcome) -> bool {
    match score {
        Score::Unfinished => true,
        Score::Draw => outcome.winner.is_none(),
        // Some programs gather the rows after a majority too.
        Score::Pair(seeds) => {
            seeds == outcome.score
                || seeds == game.position().gathered()
                || point_winner(score).is_some_and(|side| outcome.winner == Some(side))
        }
    }
}
