//! A board drawn in text: two rows of seeds, perhaps with letters, borders and stores round them.
//!
//! Its rows would pass for moves, so it is found before anything else is tried.

use oware_rules::{SEEDS, Side};

use crate::chars::{head, is_letter, plain};

/// In bytes: a border's characters take three each.
const LONGEST_LINE: usize = 240;
const MOST_LINES: usize = 16;
const SIDES: [(&str, Side); 8] = [
    ("s", Side::South),
    ("south", Side::South),
    ("sud", Side::South),
    ("sul", Side::South),
    ("n", Side::North),
    ("north", Side::North),
    ("nord", Side::North),
    ("norte", Side::North),
];
const TO_MOVE: [&str; 9] = ["to", "move", "play", "turn", "trait", "au", "joue", "joga", "jogar"];
const STORES: [&str; 7] =
    ["store", "stores", "score", "captured", "grenier", "celeiro", "depósito"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Empty,
    Border,
    /// `f e d c b a`
    Letters,
    /// Six pits, and any store beside them.
    Row,
    /// Stores, or the side to move.
    Facts,
    Other,
}

struct Line {
    kind: Kind,
    numbers: Vec<usize>,
    /// Words of the tables above, in small letters.
    terms: Vec<String>,
    /// Other letters that stand alone, run together.
    letters: String,
}

impl Line {
    /// Under a line of letters, both rows may stand on one line.
    fn new(text: &str, is_under_letters: bool) -> Line {
        let text: String = text.chars().map(plain).collect();
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        let numbers: Vec<usize> = numbers.map(|it| it.parse().unwrap_or(usize::MAX)).collect();
        let (mut terms, mut letters, mut names) = (Vec::new(), String::new(), 0);
        for word in text.split(|c| !is_letter(c)).filter(|word| !word.is_empty()) {
            let small = word.to_ascii_lowercase();
            if side(&small).is_some() || TO_MOVE.contains(&&*small) || STORES.contains(&&*small) {
                terms.push(small);
            } else if word.len() == 1 || word.len() == 6 && is_run(word.bytes().map(usize::from)) {
                letters += word;
            } else {
                names += 1;
            }
        }
        let is_lettered = letters.len() == 6 && is_run(letters.bytes().map(usize::from));
        let is_numbered_move = text.trim_end().trim_end_matches('.').contains(['.', '{', '"']);
        let kind = match numbers.len() {
            _ if is_numbered_move || numbers.iter().any(|&it| it > SEEDS.into()) => Kind::Other,
            0 if is_lettered => Kind::Letters,
            6..=8 if is_lettered || letters.is_empty() && names <= 4 => Kind::Row,
            9..=14 if is_under_letters && letters.is_empty() => Kind::Row,
            _ if names > 0 || !letters.is_empty() => Kind::Other,
            0 if text.trim().is_empty() => Kind::Empty,
            0 if terms.is_empty() && !text.contains('*') => Kind::Border,
            0..=2 if !text.contains('*') => Kind::Facts,
            _ => Kind::Other,
        };
        Line { kind, numbers, terms, letters }
    }

    /// `1 2 3 4 5 6`, which may be seeds or the pits' names.
    fn counts(&self) -> bool {
        self.numbers.len() == 6 && is_run(self.numbers.iter().copied())
    }
}

fn side(word: &str) -> Option<Side> {
    SIDES.iter().find(|it| it.0 == word).map(|it| it.1)
}

fn is_run(values: impl Iterator<Item = usize>) -> bool {
    let values: Vec<usize> = values.collect();
    values.windows(2).all(|it| it[0] + 1 == it[1]) || values.windows(2).all(|it| it[1] + 1 == it[0])
}

pub struct Diagram {
    /// Its lines, but for borders and empty ones.
    lines: Vec<Line>,
    pub length: usize,
}

impl Diagram {
    /// The diagram whose first line starts `text`.
    pub fn at(text: &str) -> Option<Diagram> {
        let first = head(text, LONGEST_LINE).split_once('\n')?.0;
        // A last dash shows a position in our own form, wrapped.
        if first.len() < 6 || first.contains('.') || first.trim_end().ends_with('-') {
            return None;
        }
        let (mut lines, mut end): (Vec<(Line, usize)>, _) = (Vec::new(), 0);
        for written in head(text, LONGEST_LINE * MOST_LINES).split('\n').take(MOST_LINES) {
            let is_under_letters =
                matches!(&lines[..], [(first, _)] if first.kind == Kind::Letters);
            let line = Line::new(head(written, LONGEST_LINE), is_under_letters);
            let opens = matches!(line.kind, Kind::Letters | Kind::Row);
            if line.kind == Kind::Other || written.len() > LONGEST_LINE || end == 0 && !opens {
                break;
            }
            lines.push((line, end + written.len()));
            end += written.len() + 1;
        }
        let is_row = |(line, _): &&(Line, usize)| line.kind == Kind::Row;
        if lines.iter().filter(is_row).count() > 2 && lines[0].0.counts() {
            lines[0].0.kind = Kind::Letters;
        }
        let mut diagram = Diagram { lines: Vec::new(), length: 0 };
        let (mut is_set_apart, mut goes_on) = (false, false);
        for (mut line, end) in lines {
            let rows = diagram.rows().count();
            let follows_row = diagram.lines.last().is_some_and(|last| last.kind == Kind::Row);
            if rows == 2 && line.counts() {
                line.kind = Kind::Letters;
            }
            match line.kind {
                Kind::Empty => is_set_apart = rows == 2,
                Kind::Border => {}
                Kind::Row if rows == 2 => {
                    goes_on = follows_row;
                    break;
                }
                Kind::Letters if rows == 2 && (is_set_apart || !follows_row) => break,
                Kind::Facts if rows == 2 && diagram.fields().is_some() => break,
                Kind::Letters | Kind::Row | Kind::Facts | Kind::Other => {
                    diagram.lines.push(line);
                    diagram.length = end;
                }
            }
        }
        // Moves that are wrapped end in a shorter line.
        let below = text[diagram.length..].split('\n').nth(1).unwrap_or_default();
        goes_on |= below.contains(|c: char| c.is_ascii_digit()) && !below.contains(is_letter);
        diagram.is_no_game(goes_on).then_some(diagram)
    }

    fn rows(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| line.kind == Kind::Row)
    }

    /// Whether its rows could not as well be moves in numbers, which may go on below.
    fn is_no_game(&self, goes_on: bool) -> bool {
        let seeds = self.lines.iter().filter(|line| line.kind != Kind::Letters);
        let seeds: Vec<usize> = seeds.flat_map(|line| line.numbers.clone()).collect();
        let has_terms = self.lines.iter().any(|line| !line.terms.is_empty());
        let (has_none, has_many) = (seeds.contains(&0), seeds.iter().any(|&it| it > 6));
        let is_whole = seeds.iter().sum::<usize>() == usize::from(SEEDS) && seeds.len() == 14;
        let is_lettered = self.lines.iter().any(|line| !line.letters.is_empty());
        let is_bare = has_none && !goes_on && (has_many || seeds.len() == 12);
        match self.rows().count() {
            0 => false,
            1 => is_lettered && self.lines.len() > 1,
            _ => {
                is_lettered
                    || has_terms
                    || is_bare
                    || is_whole && (has_none || has_many && !goes_on)
            }
        }
    }

    /// The position's fields in our order, if nothing is in doubt: North's row on top from `f` to
    /// `a`, then South's, and after them South's store, North's and the side to move.
    pub fn fields(&self) -> Option<Vec<String>> {
        let mut lines = self.lines.iter().filter(|line| line.kind != Kind::Letters);
        let (north, south) = (lines.next()?, lines.next().filter(|it| it.kind == Kind::Row)?);
        let after: Vec<&Line> = [south].into_iter().chain(lines).collect();
        let numbers: Vec<usize> = after.iter().flat_map(|line| line.numbers.clone()).collect();
        let mut terms = after.iter().flat_map(|line| &line.terms);
        let turn = terms.by_ref().find_map(|term| side(term))?;
        let is_as_we_letter = self.lines.iter().enumerate().all(|(index, line)| {
            let is_above = self.lines[..index].iter().all(|line| line.kind != Kind::Row);
            ["", if is_above { "fedcba" } else { "ABCDEF" }].contains(&&*line.letters)
        });
        // Numbers on the side's own line follow the row. Otherwise they may stand at its two ends.
        let is_plain = north.numbers.len() == 6
            && north.terms.is_empty()
            && numbers.len() == 8
            && (south.numbers.len() == 8) == (south.terms.len() == 1)
            && (south.numbers.len() == 6) == south.terms.is_empty()
            && terms.all(|term| TO_MOVE.contains(&&**term));
        let seeds = numbers.iter().take(6).chain(north.numbers.iter().rev());
        let seeds = seeds.chain(numbers.iter().skip(6)).map(usize::to_string);
        let turn = if turn == Side::South { "S" } else { "N" };
        (is_plain && is_as_we_letter).then(|| seeds.chain([turn.into()]).collect())
    }
}
