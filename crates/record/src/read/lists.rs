//! Where a list of moves with no tags and no numbers ends.
//!
//! Such lines may be one game that was wrapped, or a game each. Legality decides, once for a run
//! of lists, so that a bad game among them costs only itself.

use super::attempt::Attempt;
use super::diagram::Diagram;
use super::survey::Survey;
use super::token::Lexer;
use crate::Options;
use crate::chars::{first_line, head, run};

/// How many units are tried, and in how much text.
const SAMPLE_UNITS: usize = 16;
const SAMPLE_BYTES: usize = 8 * 1024;
/// Fewer moves than this are a row of a score sheet, not a game.
const FEWEST_MOVES: usize = 3;
/// A line shorter than this was ended on purpose.
const NARROWEST_WRAP: usize = 40;
/// Separate games are hardly ever legal one after the other for more moves than this.
const LEGAL_BY_CHANCE: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Unit {
    Line,
    Paragraph,
}

impl Unit {
    /// The length of the unit that starts `text`.
    fn length(self, text: &str) -> usize {
        let lines = text.split_inclusive('\n').take_while(|line| !line.trim().is_empty());
        match self {
            Unit::Line => first_line(text).len(),
            Unit::Paragraph => lines.map(str::len).sum(),
        }
    }
}

fn is_list(text: &str) -> bool {
    Survey::of_line(text).is_bare_list() && Diagram::at(text).is_none()
}

#[derive(Default)]
pub struct Lists {
    /// What has been found to hold one game.
    unit: Option<Unit>,
    /// Where the last list looked at ends.
    end: usize,
    /// The lines that have just been parted would also make one legal game.
    pub could_be_one: bool,
}

impl Lists {
    pub fn holds_games(&self) -> bool {
        self.unit.is_some()
    }

    /// Where the game that starts at `at` must end.
    pub fn limit(&mut self, text: &str, at: usize, options: Options) -> usize {
        let start = at + run(&text[at..], |c| " \n".contains(c));
        let rest = &text[start..];
        if start >= self.end {
            if !is_list(rest) {
                self.unit = None;
                return text.len();
            }
            if self.unit.is_some() && Lexer::new(text, start).starts_paragraph() {
                self.unit = Some(Unit::Paragraph);
            }
            let sample = head(rest, SAMPLE_BYTES);
            let paragraph = &sample[..Unit::Paragraph.length(sample)];
            if self.unit != Some(Unit::Line) && self.is_a_game_each(Unit::Line, paragraph, options)
            {
                self.unit = Some(Unit::Line);
            } else if self.unit.is_none() && self.is_a_game_each(Unit::Paragraph, sample, options) {
                self.unit = Some(Unit::Paragraph);
            }
            self.end = start + self.unit.unwrap_or(Unit::Line).length(rest);
        }
        if self.unit.is_some() { self.end } else { text.len() }
    }

    fn is_a_game_each(&mut self, unit: Unit, text: &str, options: Options) -> bool {
        let (mut units, mut end) = (Vec::new(), 0);
        while units.len() < SAMPLE_UNITS {
            let rest = text[end..].trim_start();
            // The last two lines of a wrapped list may look like a diagram.
            if !(is_list(rest) || unit == Unit::Line && Survey::of_line(rest).is_bare_list()) {
                break;
            }
            units.push(&rest[..unit.length(rest)]);
            end = text.len() - rest.len() + unit.length(rest);
        }
        let [first, later @ ..] = &units[..] else { return false };
        let opening = Survey::of(first);
        if later.is_empty() || opening.moves + opening.slips < FEWEST_MOVES {
            return false;
        }
        let first = Attempt::best(first, 0, options);
        let is_game = |text: &&&str| {
            let attempt = Attempt::best(text, 0, options);
            attempt.moves_if_whole() >= Some(FEWEST_MOVES)
                && attempt.is_in_our_letters() == first.is_in_our_letters()
        };
        let games = later.iter().filter(is_game).count();
        let Some(joined) = Attempt::best(&text[..end], 0, options).moves_if_whole() else {
            // `AdFe`, `DdDd`, `CeEf` has one bad game. A wrapped game with a slip has few good lines.
            let may_be_wrapped = unit == Unit::Line && units[0].len() >= NARROWEST_WRAP;
            return games * 2 >= later.len()
                || later.len() == 1 && first.is_in_our_letters() && !may_be_wrapped;
        };
        // `AdFe`, `DaCb` can be played one after the other, but both are openings.
        let are_openings = joined <= LEGAL_BY_CHANCE && games == later.len();
        self.could_be_one = are_openings && unit == Unit::Line;
        are_openings
    }
}
