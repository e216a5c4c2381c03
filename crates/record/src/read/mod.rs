//! Reads the games in a file, one at a time.
//!
//! | Step | Module |
//! |---|---|
//! | bytes become text | `decode` |
//! | titles are passed, up to where a game starts | `start`, `link`, `diagram` |
//! | a list with no numbers is given an end | `lists` |
//! | each notation is tried | `attempt`, `notation`, `unread` |
//! | tokens become tags, moves and variations | `draft`, `token`, `digits`, `header`, `variation` |
//! | words among the moves are passed or refused | `prose`, `survey` |
//! | the ending is decided, and the text checked against the moves | `verdict`, `numbering` |

mod attempt;
mod decode;
mod diagram;
mod digits;
mod draft;
mod header;
mod line;
mod link;
mod lists;
mod notation;
mod numbering;
mod position;
mod prose;
mod start;
mod survey;
mod token;
mod unread;
mod variation;
mod verdict;

use std::task::Poll;

use attempt::Attempt;
pub use decode::{decode as decode_text, lines as text_lines, size_limit};
use lists::Lists;
pub use notation::Notation;
use oware_rules::MoveError;
pub use position::{PositionError, read_position};
use start::{Found, Refused};
use token::{Lexer, Token};

use crate::problem::{Fault, Spot};
use crate::{Cause, Document, Doubt, GameTree, Options, Place, ReadError, Warning};

/// How much text outside a game is looked at in one [`Documents::poll`].
const STRETCH: usize = 16 * 1024;

/// Reads a file of OGN, PlayStrategy PGN, positions, move lists or our own links.
pub fn read_documents(bytes: &[u8], options: Options) -> Documents {
    Documents::new(decode::decode(bytes), options)
}

/// [`read_documents`] for text that was pasted or typed. It needs no tables of encodings.
pub fn read_text(text: &str, options: Options) -> Documents {
    let text = if text.len() > size_limit(text.as_bytes()) {
        Err(Cause::TooLarge)
    } else {
        decode::lines(text)
    };
    Documents::new(text, options)
}

/// The games in a file. A refused game does not hide those after it. Never empty: a file with no
/// game gives one error.
#[derive(Default)]
pub struct Documents {
    text: String,
    options: Options,
    unreadable: Option<Cause>,
    at: usize,
    found_any: bool,
    past_first_line: bool,
    /// Where a very short list starts. It counts only when the file has nothing else to offer.
    short_list: Option<usize>,
    lists: Lists,
    /// The bytes that links have unpacked to, which count towards the limit on a file.
    unpacked: usize,
    /// An offset, and the line breaks before it.
    counted: (usize, usize),
}

/// One game as it stands in the text.
struct Reading {
    tags: Vec<(String, String)>,
    tree: GameTree,
    doubts: Vec<(Spot, Doubt)>,
}

/// What the search for a game stops at.
enum Next {
    Game,
    Link,
    Pause,
    End,
}

impl Iterator for Documents {
    type Item = Result<Document, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Poll::Ready(read) = self.poll() {
                return read;
            }
        }
    }
}

impl Documents {
    fn new(text: Result<String, Cause>, options: Options) -> Documents {
        let unreadable = text.as_ref().err().copied();
        Documents { text: text.unwrap_or_default(), options, unreadable, ..Documents::default() }
    }

    /// [`Iterator::next`] for a caller that must not be kept waiting. `Pending` means that a long
    /// stretch held no game: call again to go on.
    pub fn poll(&mut self) -> Poll<Option<Result<Document, ReadError>>> {
        let read = match self.find_game() {
            Ok(Next::Game) => self.read_game(),
            Ok(Next::Link) => self.read_link(),
            Ok(Next::Pause) => return Poll::Pending,
            Ok(Next::End) if self.found_any => return Poll::Ready(None),
            Ok(Next::End) => Err(Spot::default().fault(self.why_no_game())),
            Err(fault) => Err(fault),
        };
        (self.found_any, self.short_list) = (true, None);
        Poll::Ready(Some(match read {
            Ok(Reading { tags, tree, doubts }) => {
                let warn = |(spot, doubt)| Warning { place: self.place(spot), doubt };
                Ok(Document { tags, tree, warnings: doubts.into_iter().map(warn).collect() })
            }
            Err((spot, cause)) => Err(ReadError { place: self.place(spot), cause }),
        }))
    }

    /// The part of the file read so far, in thousandths.
    pub fn progress(&self) -> u16 {
        (self.at as u64 * 1000).checked_div(self.text.len() as u64).unwrap_or(1000) as u16
    }

    /// Moves past titles and other words to where a game starts.
    fn find_game(&mut self) -> Result<Next, Fault> {
        let mut lexer = Lexer::new(&self.text, self.at);
        let pause_at = self.at + STRETCH;
        while self.at <= pause_at {
            let start = lexer.at;
            let (token, text) = (lexer.next(), &self.text[start..]);
            let found = match token {
                Token::End => {
                    self.at = self.short_list.unwrap_or(self.text.len());
                    return Ok(if self.short_list.is_some() { Next::Game } else { Next::End });
                }
                Token::Tag => Found::Game,
                // `self.at` stays above comments, which belong to the game if one follows.
                Token::LineEnd | Token::Comment(_) | Token::Mark(_) => continue,
                _ => start::classify(text, token, self.lists.holds_games()),
            };
            let is_first_line = !std::mem::replace(&mut self.past_first_line, true);
            let mut title_end = None;
            match found {
                Found::Game => return Ok(Next::Game),
                Found::Labelled(length) => {
                    self.at = start + length;
                    return Ok(Next::Game);
                }
                Found::Link(offset) => {
                    self.at = start + offset;
                    return Ok(Next::Link);
                }
                // Stray moves after a game's result.
                Found::ShortList { .. } if self.found_any => {
                    self.at = start::after_fault(&self.text, start, Refused::default());
                    let spot = Spot::new(lexer.start, None, &self.text[lexer.start..]);
                    return Err(spot.fault(MoveError::GameOver));
                }
                Found::ShortList { moves } if is_first_line || moves >= 4 => {
                    self.short_list.get_or_insert(start);
                }
                Found::ShortList { .. } => {}
                Found::Title(_) if token == Token::UnclosedComment => {
                    let refused = Refused { has_tags: true, ..Refused::default() };
                    self.at = start::after_fault(&self.text, start, refused);
                    if self.at == self.text.len() {
                        return Err(Spot::new(lexer.start, None, "").fault(Cause::UnclosedComment));
                    }
                    title_end = Some(self.at - start);
                }
                Found::Title(tag) => title_end = tag,
            }
            self.at = start + title_end.unwrap_or_else(|| crate::chars::first_line(text).len());
            lexer.at = self.at;
        }
        Ok(Next::Pause)
    }

    fn read_game(&mut self) -> Result<Reading, Fault> {
        let start = self.at;
        let text = &self.text[..self.lists.limit(&self.text, start, self.options)];
        let could_be_one = std::mem::take(&mut self.lists.could_be_one);
        let Attempt { draft, fault } = Attempt::best(text, start, self.options);
        let no_game = || Spot::new(start, None, "").fault(Cause::NoGame);
        if let Some(fault) = fault.or_else(|| draft.is_empty().then(no_game)) {
            let refused = Refused {
                has_tags: !draft.header.is_empty(),
                has_moves: draft.has_moves() || draft.numbering.last().is_some(),
                has_numbers: draft.numbering.last().is_some(),
            };
            self.at = match fault.1 {
                Cause::Ambiguous(..) => draft.lexer.at,
                Cause::UnclosedComment | Cause::UnclosedVariation => {
                    start::after_fault(text, fault.0.offset, refused)
                }
                _ => start::after_fault(text, draft.lexer.start, refused),
            };
            // Under a strict ending the game may have been over before the fault.
            return Err(draft.replay().err().unwrap_or(fault));
        }
        self.at = draft.lexer.at;
        let (game, mut doubts) = draft.conclude()?;
        doubts.extend(could_be_one.then(|| (draft.move_spot(0), Doubt::AGameALine)));
        let declared = draft.stated().filter(|_| !game.is_over());
        let mut tree = line::into_tree(game, draft.line, draft.variations.branches);
        tree.declare(declared);
        Ok(Reading { tags: draft.header.into_plain_tags(), tree, doubts })
    }

    fn read_link(&mut self) -> Result<Reading, Fault> {
        let start = self.at;
        self.at += link::length(&self.text[start..]);
        link::read(&self.text, start, self.options, &mut self.unpacked)
    }

    fn why_no_game(&self) -> Cause {
        let is_link = self.text.trim_start().starts_with("http");
        let form =
            || is_link.then_some(Cause::LinkWithoutGame).or_else(|| unread::name(&self.text));
        self.unreadable.or_else(form).unwrap_or(Cause::NoGame)
    }

    fn place(&mut self, Spot { offset, move_number, found }: Spot) -> Place {
        let (counted, before) = self.counted;
        let between = &self.text.as_bytes()[offset.min(counted)..offset.max(counted)];
        let breaks = between.iter().filter(|&&byte| byte == b'\n').count();
        self.counted = (offset, if offset < counted { before - breaks } else { before + breaks });
        Place { line: self.counted.1 + 1, move_number, found }
    }
}
