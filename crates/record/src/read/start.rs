//! The rules of thumb for where a game starts: after titles, and after a game that was refused.

use super::diagram::Diagram;
use super::link;
use super::survey::Survey;
use super::token::{Lexer, Token};
use crate::chars::{after, first_line, head, number};

/// What a line outside any game turns out to be.
pub enum Found {
    /// A game starts here, or above if comments introduce it.
    Game,
    /// A game starts after a label of this length.
    Labelled(usize),
    /// The `#/` of a link is this far into the line.
    Link(usize),
    /// A few moves, such as `Ff`, which may as well be a title.
    ShortList { moves: usize },
    /// Words, up to a tag this far into the line, or else to its end.
    Title(Option<usize>),
}

/// Looks at the first line of `text`, whose first token is `first`. `among_lists` says that
/// the lines above held a game each.
pub fn classify(text: &str, first: Token, among_lists: bool) -> Found {
    let line = Survey::of_line(text);
    if let Some(offset) = link::find(text).filter(|_| !line.numbered) {
        Found::Link(offset)
    } else if let Some(length) = label_length(text) {
        Found::Labelled(length)
    } else if among_lists && is_short_list(&line)
        || first == Token::Position
        || line.is_play()
        || is_first_row(&line, text)
    {
        Found::Game
    } else if is_short_list(&line) {
        Found::ShortList { moves: line.moves }
    } else {
        Found::Title(line.tag)
    }
}

/// Whether a few moves go on in the next lines, as `B b` above `C a`.
fn is_first_row(line: &Survey, text: &str) -> bool {
    line.is_only_moves() && {
        let rows = Survey::of(text);
        rows.is_play() && rows.is_in_numbers() == line.is_in_numbers()
    }
}

/// `Ff` and `2 2 3 1` are lists, while `A v B` and `5 27` are not.
fn is_short_list(line: &Survey) -> bool {
    let least = if line.is_in_our_letters() || line.numbered { 1 } else { 4 };
    line.is_only_moves() && line.moves >= least.max(line.slips) && line.tag.is_none()
}

/// The length of what names the game that follows it on the first line of `text`.
pub fn label_length(text: &str) -> Option<usize> {
    item_number_length(text).or_else(|| name_length(text)).filter(|_| Diagram::at(text).is_none())
}

/// The length of `2)` in `2) DaCb`. A move's number is not followed by four moves run together.
fn item_number_length(text: &str) -> Option<usize> {
    let game = after(number(text)?.1, ".)")?;
    let mut lexer = Lexer::new(head(game, 80), 0);
    let is_run = lexer.next() == Token::Letters && lexer.written().len() >= 4;
    (is_run && Survey::of_line(game).is_play()).then_some(text.len() - game.len())
}

/// The length of `Game 3:` or of `https://playstrategy.org/analysis/oware/`, when a game follows it on the same line.
fn name_length(text: &str) -> Option<usize> {
    let line = first_line(head(text, 80));
    let label = &line[..line.find("/oware/").map(|at| at + "/oware".len()).or(line.find(':'))?];
    let (before, after) = (Survey::of(label), Survey::of_line(&text[label.len() + 1..]));
    let is_label = before.words >= before.moves.max(1) && !before.position && before.tag.is_none();
    let is_game = after.position || after.opens_game() || after.is_play();
    (is_label && is_game && after.words == 0 && Lexer::new(label, 0).next() == Token::Word)
        .then_some(label.len() + 1)
}

/// What has been read of a game that is refused.
#[derive(Clone, Copy, Default)]
pub struct Refused {
    pub has_tags: bool,
    pub has_moves: bool,
    pub has_numbers: bool,
}

/// Where to go on after a fault at `from`: the first line that cannot be the rest of that game.
pub fn after_fault(text: &str, from: usize, mut refused: Refused) -> usize {
    let mut lexer = Lexer::new(text, from);
    let mut after_words = false;
    loop {
        let (rest, line) = (lexer.rest(), Survey::of_line(lexer.rest()));
        lexer.start = lexer.at;
        if let Some(offset) = line.tag.filter(|_| line.moves + line.slips + line.words == 0) {
            return lexer.at + offset;
        }
        let diagram = Diagram::at(rest);
        // A list with no numbers does not go on from one that has them, or past a heading.
        let is_new_list = line.is_bare_list()
            && line.is_play()
            && !refused.has_tags
            && (after_words || refused.has_numbers && lexer.starts_paragraph());
        let is_new_game = (line.position || diagram.is_some()) && !refused.has_tags
            || refused.has_moves
                && (line.opens_game() || is_new_list || label_length(rest).is_some())
            || link::find(rest).is_some();
        if is_new_game && lexer.at > from {
            return lexer.at;
        }
        refused.has_moves |= line.is_play() && line.moves > 0;
        after_words |= lexer.at > from && line.words > line.moves + line.slips;
        lexer.at += diagram.map_or(0, |diagram| diagram.length);
        lexer.take_line();
        if lexer.rest().is_empty() {
            return lexer.at;
        }
        lexer.at += 1;
    }
}
