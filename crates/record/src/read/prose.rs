//! The rules of thumb for words among a game's moves: headings, remarks and semicolons.
//!
//! Words in the middle of a game may tell of other moves, so they are refused unless they are in
//! a comment.

use super::draft::{Draft, Flow};
use super::survey::Survey;
use super::token::{Lexer, Token};
use super::{Notation, link, start};
use crate::Cause;
use crate::chars::{first_line, head, is_letter};
use crate::problem::Fault;

/// The next line that holds anything but words.
struct Sequel {
    offset: usize,
    line: Survey,
    /// It has a tag, a link, a label or `1. F`.
    opens_game: bool,
}

impl Draft<'_> {
    pub fn survey(&self, from: usize) -> Survey {
        let text = &self.lexer.text[from..];
        if self.is_uneven() {
            return Survey::of_uneven_line(text, self.lexer.notation);
        }
        Survey::of_line_in(text, self.lexer.notation)
    }

    /// Whether the line at `start` is words rather than moves, as `A fine game` is. `3. pass then`
    /// is not, when 3 is the number that is due.
    pub fn is_prose(&self, first: Token, start: usize) -> bool {
        if !matches!(first, Token::Word | Token::Letters | Token::Digits | Token::Number(_)) {
            return false;
        }
        let (line, due) = (self.survey(start), self.numbering.last().map_or(1, |last| last + 1));
        line.words >= line.moves.max(1) && !line.position && line.number != Some(due)
    }

    /// Passes the prose that starts a line at `start`.
    pub fn pass_prose(&mut self, start: usize) -> Result<Flow, Fault> {
        let sequel = self.sequel(start);
        let begins = |sequel: &Sequel| sequel.opens_game || self.heads_a_list(start, sequel);
        let ends = match &sequel {
            // `[Event "Club"]`, `Final`, `1. F f`: a heading above the moves.
            Some(sequel) if begins(sequel) && !self.has_moves() && !self.is_empty() => {
                self.lexer.at = sequel.offset;
                return Ok(Flow::GoesOn);
            }
            Some(sequel) => sequel.opens_game || begins(sequel) && self.is_set_apart(start),
            None if self.has_moves() => {
                self.is_set_apart(start) || is_sentence(&self.lexer.text[start..])
            }
            None => self.header.is_empty() && !self.is_empty(),
        };
        if !ends {
            self.lexer.take_line();
            return Err(self.fault(Cause::NotAMove));
        }
        let end = sequel.as_ref().map_or(self.lexer.text.len(), |sequel| sequel.offset);
        let words = &self.lexer.text[start..end];
        // `Play stopped here.` belongs to this game, and `Game 2` to the next.
        let remark = match words.split_once("\n\n") {
            _ if sequel.is_none() => words,
            Some((paragraph, _)) if !self.lexer.starts_paragraph() => paragraph,
            _ => "",
        };
        self.line.comment(remark);
        Ok(Flow::Ends)
    }

    /// Whether the last token, a word, starts a sentence that closes the game on the line of its
    /// last move: `18. F f Play stopped here.`
    pub fn is_closing_sentence(&self) -> bool {
        let start = self.lexer.start;
        let (text, line) = (&self.lexer.text[start..], self.survey(start));
        self.has_moves()
            && self.moves_since_number() != Some(0)
            && line.words > line.moves + line.slips
            && is_sentence(text)
            && !may_have_begun(&self.lexer.text[..start], text)
            && self.sequel(start).is_none_or(|sequel| sequel.opens_game)
    }

    /// Looks past the words at `start`.
    fn sequel(&self, start: usize) -> Option<Sequel> {
        let line = self.survey(start);
        if let Some(tag) = line.tag {
            return Some(Sequel { offset: start + tag, line, opens_game: true });
        }
        let mut ahead = Lexer::new(self.lexer.text, start);
        loop {
            ahead.take_line();
            if ahead.next() == Token::End {
                return None;
            }
            let (text, line) = (ahead.rest(), Survey::of_line(ahead.rest()));
            let opens_game = line.tag.is_some()
                || line.opens_game()
                || link::find(text).is_some()
                || start::label_length(text).is_some();
            if opens_game || line.is_play() || line.is_only_moves() {
                return Some(Sequel { offset: ahead.at, line, opens_game });
            }
        }
    }

    /// Whether the words at `start` stand above moves with no numbers, as `Final` above `BbCa`.
    /// `Then B` does not, because it may hold the list's first move.
    fn heads_a_list(&self, start: usize, sequel: &Sequel) -> bool {
        let heading = Survey::of_line_in(&self.lexer.text[start..], Notation::Letters);
        let list = &self.lexer.text[sequel.offset..];
        heading.moves == 0
            && !sequel.line.numbered
            && (sequel.line.is_play() || Survey::of(list).is_play())
    }

    /// Whether the words at `start` are clearly not among the moves: they follow the end of the
    /// game or an empty line, or count something as `Game 2` does.
    fn is_set_apart(&self, start: usize) -> bool {
        let line = first_line(head(&self.lexer.text[start..], 80)).trim_end_matches([' ', ':']);
        let counts = line.rsplit_once(' ').is_some_and(|(_, last)| last.parse::<u16>().is_ok());
        self.is_over() || self.lexer.starts_paragraph() || counts
    }

    /// PGN starts a comment with `;`, but people and spreadsheets also put it between moves.
    pub fn semicolon_separates(&mut self) -> bool {
        if self.lexer.start >= self.separators_until {
            let here = self.survey(self.lexer.at);
            if !is_more_moves(&here) || here.moves > 0 && self.is_resumed_below() {
                return false;
            }
            self.separators_until = self.lexer.at + first_line(head(self.lexer.rest(), 200)).len();
        }
        true
    }

    /// Whether the next line's number leaves no room for more moves on this one, so that `C a` is
    /// a comment in `1. B b ; C a`, then `2. C a`.
    fn is_resumed_below(&self) -> bool {
        let Some((_, below)) = head(self.lexer.rest(), 400).split_once('\n') else { return false };
        let below = Survey::of_line_in(below.trim_start(), self.lexer.notation);
        let due = self.numbering.last().zip(self.moves_since_number());
        due.is_some_and(|(last, moves)| below.number == Some(last + moves / 2))
    }
}

/// What follows the semicolon in `B;b;C` or `1. B b; 2. C a`, and not in `1. B b ; a bad face`.
fn is_more_moves(after: &Survey) -> bool {
    let is_listed = after.semicolon || after.number.is_some();
    after.words == 0 || is_listed && after.moves + after.slips > after.words
}

/// `Play stopped.` and `Adjourned` are sentences. `Abxa` is mistyped moves.
fn is_sentence(text: &str) -> bool {
    let line = first_line(head(text, 200));
    let is_word = |word: &str| {
        let others = word.chars().filter(|c| !matches!(c.to_ascii_lowercase(), 'a'..='f')).count();
        others >= 2 && others * 2 >= word.chars().count()
    };
    line.split(|c| !is_letter(c)).any(is_word)
}

/// Whether the last move may be the first word of the sentence, as in `F f A fine game` or
/// `F f Ce fut long`.
fn may_have_begun(before: &str, sentence: &str) -> bool {
    let last = before.trim_end_matches(' ').rsplit(|c| !is_letter(c)).next().unwrap_or_default();
    let is_word = matches!(last, "A" | "a") || last.len() > 1;
    is_word && !sentence.starts_with(|c: char| c.is_ascii_uppercase())
}
