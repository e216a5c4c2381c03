//! Reads variations in round brackets.

use super::line::{Branch, Line};
use super::notation::{Label, Notation};
use super::token::{Lexer, Token};
use crate::chars::{after, first_line, head, skip_spaces};
use crate::problem::{Fault, Spot};
use crate::{Cause, MAX_NESTING, MAX_VARIATION_MOVES, comment};

#[derive(Default)]
pub struct Variations {
    /// In the order of their opening brackets.
    pub branches: Vec<Branch>,
    moves: usize,
}

/// A bracket that is still open.
#[derive(Default)]
struct Bracket {
    /// Its branch, once it has a move.
    branch: Option<usize>,
    comments_before: String,
}

impl Variations {
    /// Reads from just after a `(` to its `)`. Brackets that hold anything but legal play, such as
    /// a remark, become a comment on `main`, as all do with `is_remark`. With `bracket_numbers`,
    /// `2) C` is a move's number.
    pub fn read(
        &mut self,
        lexer: &mut Lexer,
        main: &mut Line,
        bracket_numbers: bool,
        is_remark: bool,
    ) -> Result<(), Fault> {
        let (opening, listed) = (lexer.start, self.branches.len());
        let number = Some(main.moves.len()).filter(|&moves| moves > 0);
        let fault = |offset, cause: Cause| Err(Spot::new(offset, number, "").fault(cause));
        let mut open = vec![Bracket::default()];
        let mut is_play = !is_remark;
        while let Some(depth) = open.len().checked_sub(1) {
            match lexer.next() {
                Token::End | Token::Tag => return fault(opening, Cause::UnclosedVariation),
                Token::UnclosedComment => return fault(lexer.start, Cause::UnclosedComment),
                Token::Open if open.len() == MAX_NESTING => {
                    return fault(lexer.start, Cause::TooDeep);
                }
                Token::Open => open.push(Bracket::default()),
                Token::Close => is_play &= open.remove(depth).comments_before.is_empty(),
                Token::Number(_) if bracket_numbers => {
                    let rest = after(lexer.rest(), ")");
                    let rest = rest.filter(|rest| {
                        after(skip_spaces(rest), "ABCDEFabcdef0123456789.").is_some()
                    });
                    lexer.skip_to(rest.unwrap_or(lexer.rest()));
                }
                Token::Comment(text) => self.comment(&mut open[depth], text),
                Token::Mark(code) => match open[depth].branch {
                    Some(index) => self.branches[index].line.last_notes().mark(code),
                    None => self.comment(&mut open[depth], lexer.written()),
                },
                Token::Semicolon if !first_line(head(lexer.rest(), 200)).contains(')') => {
                    let text = lexer.take_line();
                    self.comment(&mut open[depth], text);
                }
                Token::Word | Token::Position => is_play = false,
                token => {
                    for label in lexer.labels(token) {
                        is_play = is_play && self.play(&mut open, main, label, lexer.notation);
                        if self.moves > MAX_VARIATION_MOVES {
                            return fault(lexer.start, Cause::TooManyVariations);
                        }
                    }
                }
            }
        }
        if !is_play {
            self.branches.truncate(listed);
            main.comment(&lexer.text[opening..lexer.at]);
        }
        Ok(())
    }

    fn comment(&mut self, bracket: &mut Bracket, text: &str) {
        match bracket.branch {
            Some(index) => self.branches[index].line.comment(text),
            None => bracket.comments_before.extend([text, " "]),
        }
    }

    /// Plays `label` in the innermost open bracket. Returns false if it is not legal there.
    fn play(
        &mut self,
        open: &mut [Bracket],
        main: &Line,
        label: Label,
        notation: Notation,
    ) -> bool {
        let Some((bracket, outer)) = open.split_last_mut() else { return false };
        let index = *bracket.branch.get_or_insert_with(|| {
            let parent = outer.iter().rev().find_map(|bracket| bracket.branch);
            let from = parent.map_or(main, |index| &self.branches[index].line);
            // Where the label does not tell the side, the variation replaces the last move.
            let turn = from.positions[from.moves.len().saturating_sub(1)].turn();
            let kept = notation.pit(label, turn).map_or(0, |pit| from.fork(pit));
            let line = Line::new(from.positions[kept]);
            self.branches.push(Branch { parent, kept, line });
            self.branches.len() - 1
        });
        self.moves += 1;
        let line = &mut self.branches[index].line;
        let pit = notation.pit(label, line.position().turn());
        let is_legal = pit.is_some_and(|pit| line.play(pit).is_ok());
        if !bracket.comments_before.is_empty() {
            comment::read_before(line.last_notes(), &std::mem::take(&mut bracket.comments_before));
        }
        is_legal
    }
}
