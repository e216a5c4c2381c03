//! Reads a game in our notation or, failing that, in whichever other one makes it legal.

use super::draft::Draft;
use super::{Notation, unread};
use crate::problem::Fault;
use crate::{Cause, Options};

/// A game read in one notation, to its end or to a fault.
pub struct Attempt<'a> {
    pub draft: Draft<'a>,
    pub fault: Option<Fault>,
}

impl<'a> Attempt<'a> {
    fn new(text: &'a str, at: usize, options: Options, notation: Notation) -> Attempt<'a> {
        let mut draft = Draft::new(text, at, options, notation);
        Attempt { fault: draft.read().err(), draft }
    }

    /// The reading of the game at `at` that gets the furthest. If two are legal and differ, or
    /// none is, it has a fault.
    pub fn best(text: &'a str, at: usize, options: Options) -> Attempt<'a> {
        let mut best = Attempt::new(text, at, options, Notation::Letters);
        if !best.suggests_another_notation() {
            return best;
        }
        let mut rival = None;
        for &notation in Notation::OTHERS {
            let other = Attempt::new(text, at, options, notation);
            if other.merit() > best.merit() {
                (best, rival) = (other, None);
            } else if other.merit() == best.merit()
                && other.draft.line.moves != best.draft.line.moves
            {
                rival = Some(notation);
            }
        }
        match rival.filter(|_| best.fault.is_none()) {
            Some(rival) => {
                let cause = Cause::Ambiguous(best.draft.lexer.notation, rival);
                best.fault = Some(best.draft.move_spot(0).fault(cause));
            }
            None => best.name_the_form(),
        }
        best
    }

    /// The moves read, and then whether they are a legal game.
    fn merit(&self) -> (usize, bool) {
        (self.draft.line.moves.len(), self.fault.is_none() && self.draft.has_moves())
    }

    /// `1. B E` fails at once in our notation, and `1. 2-5` passes for a game with no moves.
    fn suggests_another_notation(&self) -> bool {
        let draft = &self.draft;
        match self.fault {
            Some((_, Cause::NotAMove | Cause::Illegal(_))) => draft.line.moves.len() < 2,
            Some(_) => false,
            None if draft.has_moves() => false,
            None => {
                draft.is_empty()
                    || draft.numbering.last().is_some()
                    || !draft.line.notes.is_empty() && draft.score.is_none()
            }
        }
    }

    /// Makes a fault say how the game seems to be written.
    fn name_the_form(&mut self) {
        let (draft, Some((spot, cause))) = (&self.draft, &mut self.fault) else { return };
        if matches!(cause, Cause::Position(_)) {
            return;
        }
        let first = if draft.has_moves() { draft.move_spot(0) } else { spot.clone() };
        if let Some(form) = unread::name(&draft.lexer.text[first.offset..]) {
            (*spot, *cause) = first.fault(form);
        } else if let Cause::Illegal(error) = *cause
            && draft.lexer.notation != Notation::Letters
        {
            *cause = Cause::IllegalIn(draft.lexer.notation, error);
        }
    }

    pub fn is_in_our_letters(&self) -> bool {
        self.draft.lexer.notation == Notation::Letters
    }

    /// The number of moves, if the whole text is one game and they are all legal.
    pub fn moves_if_whole(&self) -> Option<usize> {
        let draft = &self.draft;
        let is_legal = matches!(self.fault, None | Some((_, Cause::Ambiguous(..))));
        (is_legal && draft.lexer.rest().is_empty()).then_some(draft.line.moves.len())
    }
}
