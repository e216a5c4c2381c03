//! Finds the games in a file, one at a time.

use std::task::Poll;

use oware_rules::{Game, MoveError};

use crate::decode::{decode, first_line, head};
use crate::draft::Draft;
use crate::line::{self, Branch, Line};
use crate::problem::{Fault, Spot};
use crate::survey::Survey;
use crate::token::{Lexer, Token};
use crate::{Cause, Caution, Document, MAX_BYTES, Options, Place, Reason, Rejection};

/// How much text outside a game is looked at in one [`Documents::poll`].
const STRETCH: usize = 16 * 1024;

/// The games in a file. A refused game does not hide those after it. Never empty: a file with no
/// game gives one refusal.
pub struct Documents {
    text: String,
    options: Options,
    unreadable: Option<Cause>,
    at: usize,
    found_any: bool,
    past_first_line: bool,
    /// Where a very short list starts. It counts only when the file has nothing else to offer.
    short_list: Option<usize>,
    /// Before this offset, each line is a game of its own.
    one_a_line_until: usize,
    /// That offset is only where looking ahead stopped.
    lines_go_on: bool,
    /// Before this offset, lines are known not to be games of their own.
    lines_tried_until: usize,
    /// An offset, and the line that it is on.
    counted: (usize, usize),
}

/// Reads a file of OGN, PlayStrategy PGN, positions or move lists.
pub fn read_documents(bytes: &[u8], options: Options) -> Documents {
    let text = match bytes.len() {
        0..=MAX_BYTES => decode(bytes).ok_or(Cause::NotText),
        _ => Err(Cause::TooLarge),
    };
    Documents {
        unreadable: text.as_ref().err().copied(),
        text: text.unwrap_or_default(),
        options,
        at: 0,
        found_any: false,
        past_first_line: false,
        short_list: None,
        one_a_line_until: 0,
        lines_go_on: false,
        lines_tried_until: 0,
        counted: (0, 1),
    }
}

/// [`read_documents`] for text that was pasted or typed. It needs no tables of encodings.
pub fn read_text(text: &str, options: Options) -> Documents {
    read_documents(text.as_bytes(), options)
}

/// One game as it stands in the text.
pub(crate) struct Reading {
    pub tags: Vec<(String, String)>,
    pub game: Game,
    pub main: Line,
    pub branches: Vec<Branch>,
    pub warnings: Vec<Caution>,
    /// The line of the file where it ends.
    pub last_line: usize,
}

impl From<Reading> for Document {
    fn from(Reading { tags, game, main, branches, warnings, .. }: Reading) -> Document {
        Document { tags, tree: line::into_tree(game, main, branches), warnings }
    }
}

impl Iterator for Documents {
    type Item = Result<Document, Rejection>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Poll::Ready(read) = self.poll() {
                return read;
            }
        }
    }
}

impl Documents {
    /// [`Iterator::next`] for a caller that must not be kept waiting. `Pending` means that a long
    /// stretch held no game: call again to go on.
    pub fn poll(&mut self) -> Poll<Option<Result<Document, Rejection>>> {
        self.poll_reading().map_ok(Document::from)
    }

    pub(crate) fn poll_reading(&mut self) -> Poll<Option<Result<Reading, Rejection>>> {
        let read = match self.find_game() {
            Ok(Poll::Pending) => return Poll::Pending,
            Ok(Poll::Ready(true)) => self.read_game(),
            Ok(Poll::Ready(false)) if self.found_any => return Poll::Ready(None),
            Ok(Poll::Ready(false)) => {
                Err(Spot::default().fault(self.unreadable.unwrap_or(Cause::NoGame)))
            }
            Err(fault) => Err(fault),
        };
        (self.found_any, self.past_first_line, self.short_list) = (true, true, None);
        Poll::Ready(Some(read.map_err(|(spot, reason)| Rejection::new(self.place(spot), reason))))
    }

    /// The part of the file read so far, in thousandths.
    pub fn progress(&self) -> u16 {
        (self.at as u64 * 1000).checked_div(self.text.len() as u64).unwrap_or(1000) as u16
    }

    /// Moves past titles and other words to where a game starts. Returns false if none does.
    fn find_game(&mut self) -> Result<Poll<bool>, Fault> {
        let mut lexer = Lexer::new(&self.text, self.at);
        let pause_at = self.at + STRETCH;
        loop {
            let start = lexer.at;
            let token = lexer.next();
            match token {
                Token::End => break,
                Token::Tag => return Ok(Poll::Ready(true)),
                // The game starts above its comments, if a game follows.
                Token::LineEnd | Token::Comment(_) | Token::Glyph(_) => continue,
                _ => {}
            }
            let text = &self.text[start..];
            let line = Survey::of_line(text);
            if let Some(label) = label_length(text).filter(|_| token == Token::Word) {
                self.at = start + label;
                return Ok(Poll::Ready(true));
            }
            if line.is_play() || line.is_only_moves() && Survey::of(text).is_play() {
                return Ok(Poll::Ready(true));
            }
            if line.is_only_moves() && line.tag.is_none() && self.found_any {
                let spot = Spot::new(lexer.start, None, &self.text[lexer.start..]);
                self.at = next_game(&self.text, start, true);
                return Err(spot.fault(MoveError::GameOver));
            }
            if !self.past_first_line && line.is_only_moves() {
                self.short_list = Some(start);
            }
            self.past_first_line = true;
            lexer.at = start;
            match line.tag {
                _ if token == Token::UnclosedComment => {
                    let spot = Spot::new(lexer.start, None, "");
                    lexer.at = next_game(&self.text, start, false);
                    if lexer.at == self.text.len() {
                        self.at = lexer.at;
                        return Err(spot.fault(Cause::UnclosedComment));
                    }
                }
                Some(offset) => lexer.at += offset,
                None => _ = lexer.take_line(),
            }
            self.at = lexer.at;
            if self.at > pause_at {
                return Ok(Poll::Pending);
            }
        }
        self.at = self.short_list.unwrap_or(self.text.len());
        Ok(Poll::Ready(self.short_list.is_some()))
    }

    fn read_game(&mut self) -> Result<Reading, Fault> {
        let start = self.at;
        let rest = self.text[start..].trim_start();
        let first = self.text.len() - rest.len();
        if self.lines_go_on && first >= self.one_a_line_until {
            (self.one_a_line_until, self.lines_go_on) = untagged_stretch(&self.text, first);
            self.lines_tried_until = self.one_a_line_until;
        }
        let is_one_line = first < self.one_a_line_until;
        let end = if is_one_line { first + first_line(rest).len() } else { self.text.len() };
        let mut draft = Draft::new(&self.text[..end], start, self.options);
        if let Err(fault) = draft.read() {
            if draft.is_bare() && !is_one_line && start >= self.lines_tried_until {
                let (until, goes_on) = untagged_stretch(&self.text, draft.lexer.start);
                self.lines_tried_until = until;
                if first < until && is_a_game_a_line(&self.text[start..until]) {
                    (self.one_a_line_until, self.lines_go_on) = (until, goes_on);
                    return self.read_game();
                }
            }
            let is_plain_list = draft.header.is_empty() && !draft.line.moves.is_empty();
            let stopped = match fault.1 {
                Reason::Cause(Cause::UnclosedComment) => fault.0.offset,
                _ => draft.lexer.start,
            };
            self.at = if is_one_line { end } else { next_game(&self.text, stopped, is_plain_list) };
            // Under a strict ending the game may have been over before the fault.
            return Err(draft.replay().err().unwrap_or(fault));
        }
        self.at = draft.lexer.at;
        if draft.is_empty() {
            self.at = next_game(&self.text, self.at, false);
            return Err(Spot::new(start, None, "").fault(Cause::NoGame));
        }
        let (game, doubts) = draft.conclude()?;
        let (tags, main) = (draft.header.into_plain_tags(), draft.line);
        let branches = draft.variations.branches;
        let warnings = doubts.into_iter().map(|(spot, it)| Caution::new(self.place(spot), it));
        let warnings = warnings.collect();
        let last_line = self.place(Spot::new(self.at.saturating_sub(1), None, "")).line;
        Ok(Reading { tags, game, main, branches, warnings, last_line })
    }

    fn place(&mut self, Spot { offset, move_number, found }: Spot) -> Place {
        let (counted, line) = self.counted;
        let between = &self.text.as_bytes()[offset.min(counted)..offset.max(counted)];
        let breaks = between.iter().filter(|&&byte| byte == b'\n').count();
        self.counted = (offset, if offset < counted { line - breaks } else { line + breaks });
        Place { line: self.counted.1, move_number, found }
    }
}

/// The length of `Game 3:`, when a game follows it on the same line.
fn label_length(text: &str) -> Option<usize> {
    let (label, _) = first_line(head(text, 80)).split_once(':')?;
    let (before, after) = (Survey::of(label), Survey::of_line(&text[label.len() + 1..]));
    let is_label = before.moves <= before.words && !before.position && before.tag.is_none();
    let is_game = after.position || after.moves >= 4 && after.is_play();
    (is_label && is_game && after.words == 0).then_some(label.len() + 1)
}

/// Where to go on after a fault at `from`: the next tag that starts a line or, with `lists`, the
/// next paragraph that starts `1. F`.
fn next_game(text: &str, from: usize, lists: bool) -> usize {
    let mut lexer = Lexer::new(text, from);
    loop {
        let line = Survey::of_line(lexer.rest());
        lexer.start = lexer.at;
        let starts_with_tag = line.tag.is_some() && line.moves + line.slips + line.words == 0;
        if let Some(offset) = line.tag.filter(|_| starts_with_tag) {
            return lexer.at + offset;
        } else if lists && lexer.at > from && line.opens_game() && lexer.starts_paragraph() {
            return lexer.at;
        }
        lexer.take_line();
        if lexer.rest().is_empty() {
            return lexer.at;
        }
        lexer.at += 1;
    }
}

/// The next tag, or else the end of a line some way on, and whether it is the latter.
fn untagged_stretch(text: &str, from: usize) -> (usize, bool) {
    let near = head(text, from + STRETCH).len();
    let limit = near + first_line(&text[near..]).len();
    let end = next_game(&text[..limit], from, false);
    (end, end == limit)
}

/// Whether lines that cannot be played one after another can each be played from the start.
fn is_a_game_a_line(text: &str) -> bool {
    text.lines().filter(|line| !line.trim().is_empty()).all(|line| {
        let mut draft = Draft::new(line, 0, Options::default());
        draft.read().is_ok() && draft.line.moves.len() >= 4 && draft.lexer.rest().is_empty()
    })
}
