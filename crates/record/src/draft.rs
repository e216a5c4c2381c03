//! Reads one game's text as far as it goes. [`crate::verdict`] then decides how the game ended.

use oware_rules::{MoveError, Pit, Position};

use crate::decode::{after, first_line, head};
use crate::header::Header;
use crate::line::Line;
use crate::problem::{Fault, Spot};
use crate::survey::Survey;
use crate::token::{Lexer, Score, Token};
use crate::variation::Variations;
use crate::{Cause, MAX_MOVES, Options, read_position, tag};

/// Where a move stands in the text, and the number last written before it.
#[derive(Clone, Copy)]
struct Written {
    offset: usize,
    number: Option<usize>,
}

#[derive(Default)]
struct Numbering {
    /// The last number, and the moves played before it.
    last: Option<(usize, usize)>,
    /// Numbers count pairs of moves, not single ones.
    pairs: bool,
    /// Numbers are written `1)`.
    brackets: bool,
}

pub struct Draft<'a> {
    pub lexer: Lexer<'a>,
    pub header: Header,
    pub line: Line,
    pub variations: Variations,
    /// The score after the moves.
    pub score: Option<(Score, Spot)>,
    /// Each `+n` that is not the move's capture: the move's index, and `n`.
    pub odd_gains: Vec<(usize, usize)>,
    /// A first number above 1, with no position to start from.
    pub late_start: Option<Spot>,
    /// Where the numbering jumped ahead and stayed there.
    pub gap: Option<Spot>,
    pub options: Options,
    written: Vec<Written>,
    numbering: Numbering,
    past_tags: bool,
    has_position: bool,
    /// Semicolons before this offset are separators.
    separators_until: usize,
}

impl<'a> Draft<'a> {
    pub fn new(text: &'a str, at: usize, options: Options) -> Draft<'a> {
        Draft {
            lexer: Lexer::new(text, at),
            header: Header::default(),
            line: Line::new(Position::START),
            variations: Variations::default(),
            score: None,
            odd_gains: Vec::new(),
            late_start: None,
            gap: None,
            options,
            written: Vec::new(),
            numbering: Numbering::default(),
            past_tags: false,
            has_position: false,
            separators_until: 0,
        }
    }

    /// Whether the game is nothing but moves: no tags, position or numbers.
    pub fn is_bare(&self) -> bool {
        self.header.is_empty() && !self.has_position && self.numbering.last.is_none()
    }

    pub fn is_empty(&self) -> bool {
        self.header.is_empty() && !self.has_position && self.line.moves.is_empty()
    }

    /// Leaves the lexer where the game ends, or on the token at fault.
    pub fn read(&mut self) -> Result<(), Fault> {
        let mut line_start = None;
        loop {
            let token = self.lexer.next();
            if token == Token::LineEnd {
                line_start = Some(self.lexer.at);
                continue;
            }
            let goes_on = match line_start.take() {
                Some(_)
                    if self.score.is_some()
                        && !matches!(token, Token::Comment(_) | Token::Glyph(_)) =>
                {
                    false
                }
                Some(start) if self.is_prose(token, start) => self.pass_prose(start)?,
                start => self.take(token, start.is_some())?,
            };
            if !goes_on {
                self.lexer.at = self.lexer.start;
                return self.close_tags();
            }
        }
    }

    /// Returns false if `token` is not part of this game.
    fn take(&mut self, token: Token, starts_line: bool) -> Result<bool, Fault> {
        let played = self.line.moves.len();
        match token {
            Token::End => return Ok(false),
            Token::Tag => return Ok(!self.past_tags && self.header.read_tag(&mut self.lexer)),
            Token::Comment(text) => {
                self.line.comment(text);
                return Ok(true);
            }
            Token::Glyph(glyph) => {
                if played > 0 {
                    self.line.last_notes().glyph.get_or_insert(glyph);
                }
                return Ok(true);
            }
            Token::Semicolon => {
                if !self.semicolon_separates() {
                    self.line.comment(self.lexer.take_line());
                }
                return Ok(true);
            }
            Token::UnclosedComment => {
                return Err(Spot::new(self.lexer.start, None, "").fault(Cause::UnclosedComment));
            }
            _ => self.close_tags()?,
        }
        match token {
            Token::Open => {
                self.variations.read(&mut self.lexer, &mut self.line, self.numbering.brackets)?;
            }
            _ if self.score.is_some() => return self.pass_remark(),
            Token::Position if self.has_position || played > 0 => {
                let begins_another = starts_line && self.header.is_empty();
                return if begins_another { Ok(false) } else { Err(self.fault(Cause::NotAMove)) };
            }
            Token::Position => {
                let written = self.lexer.written();
                let spot = || Spot::new(self.lexer.start, None, written);
                let start =
                    read_position(written).map_err(|error| spot().fault(Cause::Position(error)))?;
                self.line.positions[0] = start.under(self.line.position().tradition());
                self.has_position = true;
            }
            Token::Number(value) => return self.number(value, starts_line),
            Token::Gain(gain) if played > 0 => {
                if gain != usize::from(self.captured(played - 1)) {
                    self.odd_gains.push((played - 1, gain));
                }
            }
            Token::Score(score) => {
                self.score = Some((score, Spot::new(self.lexer.start, None, self.lexer.written())));
            }
            Token::Letters | Token::Square(_) => {
                if self.is_over() && self.is_bare() && self.lexer.starts_paragraph() {
                    return Ok(false);
                }
                self.lexer.pits(token).try_for_each(|pit| self.play(pit))?;
            }
            Token::Word if self.is_over() => return self.pass_remark(),
            _ => return Err(self.fault(Cause::NotAMove)),
        }
        Ok(true)
    }

    fn close_tags(&mut self) -> Result<(), Fault> {
        if !std::mem::replace(&mut self.past_tags, true) {
            let start = self.header.start()?;
            let tradition = self.options.rules.map_or_else(|| self.header.tradition(), Ok)?;
            self.line.positions[0] = start.unwrap_or(Position::START).under(tradition);
            self.has_position = start.is_some();
            let introduction = self.header.get(tag::INTRODUCTION).unwrap_or_default();
            self.line.comment(introduction);
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.line.position().legal_moves().is_empty()
    }

    fn play(&mut self, pit: Pit) -> Result<(), Fault> {
        let index = self.line.moves.len();
        let number = self.numbering.last.filter(|last| index < last.1 + 2).map(|last| last.0);
        self.written.push(Written { offset: self.lexer.start, number });
        if index == MAX_MOVES {
            return Err(self.move_spot(index, pit).fault(Cause::TooManyMoves));
        }
        self.line.play(pit).map_err(|reason| self.move_spot(index, pit).fault(reason))
    }

    pub fn captured(&self, index: usize) -> u8 {
        let mover = self.line.moves[index].side();
        self.line.positions[index + 1].store(mover) - self.line.positions[index].store(mover)
    }

    pub fn move_spot(&self, index: usize, pit: Pit) -> Spot {
        let Written { offset, number } = self.written[index];
        let found = number.map_or_else(|| pit.to_string(), |number| format!("{number}. {pit}"));
        Spot::new(offset, Some(index + 1), &found)
    }

    fn spot(&self) -> Spot {
        Spot::new(self.lexer.start, Some(self.line.moves.len() + 1), self.lexer.written())
    }

    fn fault(&self, cause: Cause) -> Fault {
        self.spot().fault(cause)
    }

    /// Returns false if the numbering starts again, and with it another game.
    fn number(&mut self, value: usize, starts_line: bool) -> Result<bool, Fault> {
        let played = self.line.moves.len();
        match self.numbering.last {
            None if value > played + 1 && !self.has_position => self.late_start = Some(self.spot()),
            None => {}
            Some((last, before)) => {
                let (step, moves) = (value.saturating_sub(last), played - before);
                let after_a_break = last == 1 && moves > 1 && self.lexer.starts_paragraph();
                let restarts = last > 1 || after_a_break && self.header.is_empty();
                if value == 1 && starts_line && restarts {
                    return Ok(false);
                } else if moves == 0 && value != last && !self.is_over() {
                    // Pits given as digits would otherwise pass for a game with no moves.
                    return Err(self.fault(Cause::NotAMove));
                } else if value <= last && moves > 1 {
                    self.gap = None;
                } else if moves > 0 && step > moves.div_ceil(1 + usize::from(self.numbering.pairs))
                {
                    self.gap = self.gap.take().or_else(|| Some(self.spot()));
                }
                self.numbering.pairs |= step < moves;
            }
        }
        self.numbering.last = Some((value, played));
        if let Some(rest) = after(self.lexer.rest().trim_start_matches('.'), ")") {
            self.numbering.brackets = true;
            self.lexer.skip_to(rest);
        }
        Ok(true)
    }

    /// PGN starts a comment with `;`, but people also type it between moves.
    fn semicolon_separates(&mut self) -> bool {
        if self.lexer.start < self.separators_until {
            return true;
        }
        let rest = self.lexer.rest();
        let line = first_line(head(rest, 200));
        let (here, below) = (Survey::of(line), Survey::of_line(rest[line.len()..].trim_start()));
        let due = self.numbering.last.map(|(last, before)| (last, self.line.moves.len() - before));
        let resumes_below = here.moves > 0
            && rest[line.len()..].starts_with('\n')
            && below.number.is_some()
            && due.is_some_and(|(last, moves)| below.number == Some(last + moves / 2));
        let in_turn = here.first_side.is_none_or(|side| side == self.line.position().turn());
        let flawless = here.words + here.slips == 0 && in_turn;
        let listed = here.semicolon || here.number.is_some() && here.number > due.map(|due| due.0);
        let separates =
            !resumes_below && (flawless || listed && here.moves + here.slips > here.words);
        if separates {
            self.separators_until = self.lexer.at + line.len();
        }
        separates
    }

    /// Keeps words after the end, such as `South resigns`, as a comment.
    fn pass_remark(&mut self) -> Result<bool, Fault> {
        let ahead = Survey::of_line(&self.lexer.text[self.lexer.start..]);
        if ahead.opens_game() {
            return Ok(false);
        } else if ahead.is_play() || ahead.is_only_moves() {
            return Err(self.fault(Cause::Illegal(MoveError::GameOver)));
        }
        let start = self.lexer.start;
        match ahead.tag {
            Some(offset) => self.lexer.at = start + offset,
            None => _ = self.lexer.take_line(),
        }
        let remark = &self.lexer.text[start..self.lexer.at];
        self.line.comment(remark);
        Ok(true)
    }

    /// Whether the line at `start`, whose first token is `token`, is words rather than moves.
    fn is_prose(&self, token: Token, start: usize) -> bool {
        if !matches!(token, Token::Word | Token::Letters | Token::Number(_)) {
            return false;
        }
        let line = Survey::of_line(&self.lexer.text[start..]);
        let due = self.numbering.last.map_or(1, |(last, _)| last + 1);
        line.words >= line.moves.max(1) && !line.position && line.number != Some(due)
    }

    /// Passes a heading above the moves. Returns false if the words come after the game instead.
    /// Words among the moves may tell of other moves, so they are refused.
    fn pass_prose(&mut self, start: usize) -> Result<bool, Fault> {
        let mut ahead = Lexer::new(self.lexer.text, start);
        let next = loop {
            ahead.take_line();
            if ahead.next() == Token::End {
                break None;
            }
            let line = Survey::of_line(ahead.rest());
            if line.tag.is_some() || line.is_play() || line.is_only_moves() {
                break Some(line);
            }
        };
        // With no numbers to show where a list begins, the words might hold its first move.
        let has_no_move = Survey::of_line(&self.lexer.text[start..]).moves == 0;
        let begins = next.as_ref().is_some_and(|line| {
            let is_list = has_no_move && !line.numbered && Survey::of(ahead.rest()).is_play();
            line.tag.is_some() || line.opens_game() || is_list
        });
        let played = !self.line.moves.is_empty();
        if begins && !played && !self.is_empty() {
            self.lexer.at = ahead.at;
            return Ok(true);
        }
        let set_apart = self.is_over() || self.lexer.starts_paragraph();
        let ends = match next {
            None => set_apart && !self.is_empty() && (played || self.header.is_empty()),
            Some(line) => begins && (set_apart || line.tag.is_some() || line.opens_game()),
        };
        if ends {
            return Ok(false);
        }
        self.lexer.take_line();
        Err(self.fault(Cause::NotAMove))
    }
}
