//! Reads one game's text in one notation, as far as it goes.
//!
//! [`super::prose`] says what the words among the moves are, and [`super::verdict`] then decides
//! how the game ended.

use oware_rules::{MoveError, Position};

use super::digits::Score;
use super::header::Header;
use super::line::Line;
use super::notation::{Label, Notation};
use super::numbering::Numbering;
use super::position::{self, Form};
use super::survey::Survey;
use super::token::{Lexer, Token};
use super::variation::Variations;
use super::{link, start};
use crate::chars::after;
use crate::problem::{Fault, Spot};
use crate::{Cause, MAX_MOVES, Options, PositionError, tag};

/// Enough to tell `42 53` from two pairs of moves run together. After that only a move's start is
/// trusted, since programs write some landings wrongly.
const LANDINGS_CHECKED: usize = 4;

/// Whether the game goes on after what has just been read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    GoesOn,
    /// The last token is no longer part of it.
    Ends,
}

/// Where a move stands in the text, and the number last written before it.
#[derive(Clone, Copy)]
struct Written {
    offset: usize,
    number: Option<usize>,
    label: Label,
}

pub struct Draft<'a> {
    pub lexer: Lexer<'a>,
    pub options: Options,
    pub header: Header,
    /// How and where the start position is given, if it is.
    pub given_start: Option<(Form, Spot)>,
    pub line: Line,
    pub variations: Variations,
    pub numbering: Numbering,
    /// The score after the moves.
    pub score: Option<(Score, Spot)>,
    /// Each `+n` that is not the move's capture: the move's index, and `n`.
    pub odd_gains: Vec<(usize, usize)>,
    /// Every move met, including one at fault and those played on after a win.
    written: Vec<Written>,
    past_tags: bool,
    /// Semicolons before this offset are known to be separators.
    pub separators_until: usize,
}

impl<'a> Draft<'a> {
    pub fn new(text: &'a str, at: usize, options: Options, notation: Notation) -> Draft<'a> {
        Draft {
            lexer: Lexer { notation, ..Lexer::new(text, at) },
            options,
            header: Header::default(),
            given_start: None,
            line: Line::new(Position::START),
            variations: Variations::default(),
            numbering: Numbering::default(),
            score: None,
            odd_gains: Vec::new(),
            written: Vec::new(),
            past_tags: false,
            separators_until: 0,
        }
    }

    /// Leaves the lexer where the game ends, or on the token at fault.
    pub fn read(&mut self) -> Result<(), Fault> {
        let mut line_start = None;
        loop {
            let token = self.lexer.next();
            let flow = match line_start.take() {
                _ if token == Token::LineEnd => {
                    line_start = Some(self.lexer.at);
                    continue;
                }
                Some(start) => self.take_first_of_line(token, start)?,
                None => self.take(token)?,
            };
            if flow == Flow::Ends {
                self.lexer.at = self.lexer.start;
                return self.close_tags();
            }
        }
    }

    /// A new line, at `start`, may be a new game or a sentence.
    fn take_first_of_line(&mut self, token: Token, start: usize) -> Result<Flow, Fault> {
        let text = &self.lexer.text[start..];
        if matches!(token, Token::Comment(_) | Token::Mark(_) | Token::Tag) {
            self.take(token)
        } else if self.score.is_some() || link::find(text).is_some() || self.begins_another(token) {
            Ok(Flow::Ends)
        } else if let Some(length) = start::label_length(text) {
            self.lexer.at = start + length;
            Ok(if self.has_moves() { Flow::Ends } else { Flow::GoesOn })
        } else if self.is_prose(token, start) {
            self.pass_prose(start)
        } else {
            self.take(token)
        }
    }

    /// Whether a line that starts with `token` is the next game, in a file with no tags between them.
    fn begins_another(&self, token: Token) -> bool {
        let untagged = self.header.is_empty();
        match token {
            // `1. B b 2. C a`, then `1. F f`.
            Token::Number(value) => {
                let starts_paragraph = untagged && self.lexer.starts_paragraph();
                self.numbering.restarts(value, self.written.len(), starts_paragraph)
            }
            // A list of positions.
            Token::Position => untagged && !self.is_empty(),
            // `FfCb`, after a finished game that has no numbers either.
            Token::Letters | Token::Digits | Token::Square(_) => {
                let line = || self.survey(self.lexer.start);
                self.is_over()
                    && self.numbering.last().is_none()
                    && (self.lexer.starts_paragraph() && line().moves > 2 || line().moves > 8)
            }
            _ => false,
        }
    }

    fn take(&mut self, token: Token) -> Result<Flow, Fault> {
        match token {
            Token::End => return Ok(Flow::Ends),
            Token::Tag if self.past_tags || !self.header.read_tag(&mut self.lexer) => {
                return Ok(Flow::Ends);
            }
            Token::Tag => {}
            Token::Comment(text) => self.line.comment(text),
            Token::Mark(_) if self.line.moves.is_empty() || self.is_played_on() => {}
            Token::Mark(code) => self.line.last_notes().mark(code),
            Token::Semicolon if self.semicolon_separates() => {}
            Token::Semicolon => self.line.comment(self.lexer.take_line()),
            Token::UnclosedComment => {
                return Err(Spot::new(self.lexer.start, None, "").fault(Cause::UnclosedComment));
            }
            _ => return self.close_tags().and_then(|()| self.take_play(token)),
        }
        Ok(Flow::GoesOn)
    }

    /// Takes a token that can only come after the tags.
    fn take_play(&mut self, token: Token) -> Result<Flow, Fault> {
        let spot = || Spot::new(self.lexer.start, None, self.lexer.written());
        match token {
            Token::Open => {
                let (brackets, is_remark) = (self.numbering.has_brackets, self.is_played_on());
                self.variations.read(&mut self.lexer, &mut self.line, brackets, is_remark)?;
            }
            _ if self.score.is_some() => return self.pass_remark(),
            Token::Position if self.given_start.is_none() && !self.has_moves() => {
                let read = position::read(self.lexer.written());
                let (start, form) = read.map_err(|error| spot().fault(Cause::Position(error)))?;
                self.line.positions[0] = self.under_its_rules(start, spot())?;
                self.given_start = Some((form, spot()));
            }
            Token::Number(value) => self.number(value)?,
            Token::Gain(gain) if !self.line.moves.is_empty() => {
                let index = self.line.moves.len() - 1;
                if gain != usize::from(self.captured(index)) && !self.is_played_on() {
                    self.odd_gains.push((index, gain));
                }
            }
            Token::Score(score) => self.score = Some((score, spot())),
            Token::Letters | Token::Digits | Token::Square(_) => {
                self.lexer.labels(token).try_for_each(|label| self.play(label))?;
            }
            Token::Word if self.is_over() || self.is_closing_sentence() => {
                return self.pass_remark();
            }
            _ => return Err(self.fault(Cause::NotAMove)),
        }
        Ok(Flow::GoesOn)
    }

    fn close_tags(&mut self) -> Result<(), Fault> {
        if !std::mem::replace(&mut self.past_tags, true) {
            let start = self.header.start()?;
            let position = start.map_or(Position::START, |it| it.0);
            self.line.positions[0] = self.under_its_rules(position, self.header.spot("FEN"))?;
            self.given_start = start.map(|(_, form)| (form, self.header.spot("FEN")));
            self.line.comment(self.header.get(tag::INTRODUCTION).unwrap_or_default());
        }
        Ok(())
    }

    /// Where no rules are named, a position that gives the number of South's pits is Nam-Nam's.
    fn under_its_rules(&self, start: Position, spot: Spot) -> Result<Position, Fault> {
        let tradition = match self.options.rules {
            Some(tradition) => tradition,
            None if self.header.get("Variant").is_some() => self.header.tradition()?,
            None => return Ok(start),
        };
        start
            .try_under(tradition)
            .map_err(|error| spot.fault(Cause::Position(PositionError::Fen(error))))
    }

    fn number(&mut self, value: usize) -> Result<(), Fault> {
        let played = self.written.len();
        if self.numbering.lacks_a_move(value, played) && !self.is_over() {
            return Err(self.fault(Cause::NotAMove));
        }
        let lexer = self.lexer;
        self.numbering
            .note(value, played, || Spot::new(lexer.start, Some(played + 1), lexer.written()));
        if let Some(rest) = after(self.lexer.rest().trim_start_matches('.'), ")") {
            self.numbering.has_brackets = true;
            self.lexer.skip_to(rest);
        }
        Ok(())
    }

    fn play(&mut self, label: Label) -> Result<(), Fault> {
        let (index, position) = (self.written.len(), self.line.position());
        let number = self.numbering.last().filter(|_| self.numbering.moves_since(index) < Some(2));
        self.written.push(Written { offset: self.lexer.start, number, label });
        let notation = self.lexer.notation;
        self.lexer.is_among_numbers = notation.has_numbers();
        // The other notations count pits along a player's row.
        let is_fit =
            !position.is_uneven() || matches!(notation, Notation::Letters | Notation::OneToTwelve);
        let played = match notation.pit(label, position.turn()).filter(|_| is_fit) {
            _ if index == MAX_MOVES => Err(Cause::TooManyMoves),
            None => Err(Cause::NotAMove),
            Some(pit) if index < LANDINGS_CHECKED && !notation.lands(label, &position, pit) => {
                Err(Cause::NotAMove)
            }
            // Many people play on until the board is empty. Those moves are kept as a comment.
            Some(_) if position.has_majority() && !self.line.moves.is_empty() => {
                self.line.comment(&label.to_string());
                Ok(())
            }
            Some(pit) => self.line.play(pit),
        };
        played.map_err(|cause| self.move_spot(index).fault(cause))
    }

    /// Keeps the rest of the line, such as `South resigns`, as a comment.
    fn pass_remark(&mut self) -> Result<Flow, Fault> {
        let start = self.lexer.start;
        let ahead = Survey::of_line(&self.lexer.text[start..]);
        if ahead.opens_game() {
            return Ok(Flow::Ends);
        } else if ahead.is_play() || ahead.is_only_moves() && ahead.is_in_our_letters() {
            return Err(self.fault(Cause::Illegal(MoveError::GameOver)));
        }
        match ahead.tag {
            Some(offset) => self.lexer.at = start + offset,
            None => _ = self.lexer.take_line(),
        }
        self.line.comment(&self.lexer.text[start..self.lexer.at]);
        Ok(Flow::GoesOn)
    }

    pub fn is_empty(&self) -> bool {
        self.header.is_empty() && self.given_start.is_none() && !self.has_moves()
    }

    /// Whether a side owns pits in both rows. It is asked of the first line after the tags too.
    pub fn is_uneven(&self) -> bool {
        let tagged =
            self.header.get("FEN").filter(|_| !self.past_tags).map(position::read_position);
        tagged.and_then(Result::ok).unwrap_or(self.line.position()).is_uneven()
    }

    pub fn has_moves(&self) -> bool {
        !self.written.is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.line.position().legal_moves().is_empty()
    }

    /// Whether moves are written after one side has won with 25 seeds.
    pub fn is_played_on(&self) -> bool {
        self.written.len() > self.line.moves.len()
    }

    /// The moves written since the last number.
    pub fn moves_since_number(&self) -> Option<usize> {
        self.numbering.moves_since(self.written.len())
    }

    pub fn captured(&self, index: usize) -> u8 {
        let mover = self.line.positions[index].turn();
        self.line.positions[index + 1].store(mover) - self.line.positions[index].store(mover)
    }

    pub fn move_spot(&self, index: usize) -> Spot {
        let Written { offset, number, label } = self.written[index];
        let found = number.map_or_else(|| label.to_string(), |number| format!("{number}. {label}"));
        Spot::new(offset, Some(index + 1), &found)
    }

    /// A fault in the last token.
    pub fn fault(&self, cause: Cause) -> Fault {
        Spot::new(self.lexer.start, Some(self.written.len() + 1), self.lexer.written()).fault(cause)
    }
}
