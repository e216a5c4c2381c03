//! Tells moves from titles and prose, by counting each in a short look ahead.

use oware_rules::{Pit, Side};

use super::Notation;
use super::token::{Lexer, Token};
use crate::chars::{first_line, head, plain};
use crate::tag;

const LOOK_AHEAD: usize = 200;
/// This many moves with no word among them settle the question.
const ENOUGH_MOVES: usize = 16;

#[derive(Default)]
pub struct Survey {
    notation: Notation,
    /// A side owns pits in both rows, so capitals and small letters need not alternate.
    is_uneven: bool,
    pub moves: usize,
    /// Mistyped moves, such as `x`, `BbCx`, or `B` after `A`.
    pub slips: usize,
    pub words: usize,
    /// Runs of moves that are as long as words or dates, such as `faded` or `2024`.
    short_runs: usize,
    /// The move number that comes before any move or word.
    pub number: Option<usize>,
    /// A move follows that number.
    pub numbered: bool,
    /// The next number follows later.
    counts_on: bool,
    pub position: bool,
    pub semicolon: bool,
    /// The offset of the tag that cut the look short.
    pub tag: Option<usize>,
}

impl Survey {
    /// Looks at the first line of `text`, in whichever notation finds the most moves there.
    pub fn of_line(text: &str) -> Survey {
        Survey::best(text, first_line(head(text, LOOK_AHEAD)))
    }

    /// [`Survey::of_line`], but looking on into the next lines.
    pub fn of(text: &str) -> Survey {
        Survey::best(text, head(text, LOOK_AHEAD))
    }

    pub fn of_line_in(text: &str, notation: Notation) -> Survey {
        Survey::within(text, first_line(head(text, LOOK_AHEAD)), notation)
    }

    pub fn of_uneven_line(text: &str, notation: Notation) -> Survey {
        Survey { notation, is_uneven: true, ..Survey::default() }
            .filled(text, first_line(head(text, LOOK_AHEAD)))
    }

    fn best(text: &str, part: &str) -> Survey {
        let ours = Survey::within(text, part, Notation::Letters);
        // In any other notation, no two moves in a row would pass for ours.
        if ours.moves >= 2 || Lexer::new(part, 0).next() == Token::Word {
            return ours;
        }
        let has_letters = ours.moves + ours.slips + ours.words > 0;
        let mut best = ours;
        for &notation in Notation::OTHERS.iter().filter(|it| has_letters || it.has_numbers()) {
            if best.moves < ENOUGH_MOVES {
                let other = Survey::within(text, part, notation);
                best = if other.moves > best.moves { other } else { best };
            }
        }
        best
    }

    /// Looks at `part`, which is the beginning of `text`.
    fn within(text: &str, part: &str, notation: Notation) -> Survey {
        Survey { notation, ..Survey::default() }.filled(text, part)
    }

    fn filled(self, text: &str, part: &str) -> Survey {
        let mut survey = self;
        let mut lexer = Lexer { notation: survey.notation, ..Lexer::new(part, 0) };
        let (mut last_side, mut depth) = (None, 0);
        loop {
            let token = lexer.next();
            let untouched = survey.moves + survey.slips + survey.words == 0;
            match token {
                Token::End => return survey,
                _ if survey.words == 0 && survey.moves + survey.slips >= ENOUGH_MOVES => {
                    return survey;
                }
                Token::Tag if tag::opening(&text[lexer.start..]).is_none() => survey.words += 1,
                Token::Tag => return Survey { tag: Some(lexer.start), ..survey },
                Token::Score(_) if survey.numbered && survey.words == 0 => return survey,
                Token::Open => depth += 1,
                Token::Close if depth > 0 => depth -= 1,
                _ if depth > 0 => {}
                Token::Position => survey.position = true,
                Token::Semicolon => survey.semicolon = true,
                Token::Number(value) if untouched => _ = survey.number.get_or_insert(value),
                Token::Number(value) => {
                    survey.counts_on |= survey.number.map(|it| it + 1) == Some(value)
                }
                Token::Letters | Token::Digits | Token::Square(_) | Token::Word => {
                    if survey.count(&lexer, token, &mut last_side) {
                        survey.numbered |= untouched && survey.number.is_some();
                    } else if survey.semicolon && survey.moves > survey.words {
                        // Words after moves and a semicolon are a comment.
                        lexer.take_line();
                    } else {
                        survey.words += 1;
                    }
                }
                _ => {}
            }
        }
    }

    /// Counts the moves and slips in `token`. Returns false if it is a word instead.
    fn count(&mut self, lexer: &Lexer, token: Token, last_side: &mut Option<Side>) -> bool {
        let (written, notation) = (lexer.written(), self.notation);
        let shows_sides = matches!(notation, Notation::Letters | Notation::SmallSouth);
        let labels = || lexer.labels(token).take(LOOK_AHEAD);
        let fits =
            token != Token::Word && labels().all(|it| notation.pit(it, Side::South).is_some());
        match token {
            Token::Square(_) | Token::Digits if fits => {}
            Token::Letters if fits && (!shows_sides || self.is_uneven || takes_turns(written)) => {}
            Token::Word if takes_turns(written) && written.len() > 4 => self.moves += written.len(),
            Token::Digits if written.len() <= 2 => self.slips += 1,
            _ if takes_turns(written) => self.slips += 1,
            _ => return false,
        }
        for label in labels().filter(|_| fits) {
            let turn = last_side.map_or(Side::South, Side::opponent);
            let side = notation.pit(label, turn).map(Pit::side);
            let repeats = std::mem::replace(last_side, side) == side && !self.is_uneven;
            *if repeats { &mut self.slips } else { &mut self.moves } += 1;
        }
        self.short_runs += usize::from(!shows_sides && (3..9).contains(&labels().count()));
        true
    }

    /// Starts as `1. F f` does, and not as `1. A team vs B team` or the date `1.3.2024`.
    pub fn opens_game(&self) -> bool {
        self.number <= Some(1) && self.is_numbered_play()
    }

    fn is_numbered_play(&self) -> bool {
        self.numbered && (self.counts_on || self.moves > self.words && self.short_runs == 0)
    }

    /// Could hardly be anything but part of a game. Other notations need more moves to show it,
    /// because titles such as `a b c d e f` and `5 3 2` are written in them too.
    pub fn is_play(&self) -> bool {
        let outnumber = |least| self.moves >= least && self.moves > 2 * (self.words + self.slips);
        self.position
            || match self.notation {
                Notation::Letters => self.is_numbered_play() || outnumber(4),
                _ => self.opens_game() && self.moves > 1 || outnumber(12) && self.short_runs == 0,
            }
    }

    /// Holds moves, right or wrong, and no words.
    pub fn is_only_moves(&self) -> bool {
        self.words + self.short_runs == 0 && self.moves + self.slips > 0
    }

    /// Holds moves and no move numbers, as `FfCb` does.
    pub fn is_bare_list(&self) -> bool {
        self.moves + self.slips > self.words && self.number.is_none() && !self.position
    }

    pub fn is_in_numbers(&self) -> bool {
        self.notation.has_numbers()
    }

    pub fn is_in_our_letters(&self) -> bool {
        self.notation == Notation::Letters
    }
}

/// Whether capitals and small letters alternate as in `FfCb`, which words do not.
fn takes_turns(word: &str) -> bool {
    let letters = word.chars().take(LOOK_AHEAD).map(|c| u8::try_from(plain(c)).unwrap_or(b'z'));
    let letters: Vec<u8> = letters.collect();
    let turns = |pair: &&[u8]| pair[0].is_ascii_uppercase() != pair[1].is_ascii_uppercase();
    let turns = letters.windows(2).filter(turns).count();
    let pits = letters.iter().filter(|letter| matches!(*letter | 32, b'a'..=b'f')).count();
    match &letters[..] {
        [letter] => letter.is_ascii_alphabetic(),
        _ => pits * 2 >= letters.len() && (turns + 1 == letters.len() || turns >= 4),
    }
}
