//! A simpler view of a game than [`crate::Document`]: its variations are a flat list, and its only
//! notes are comments. It goes through the same reader and writer.

use std::task::Poll;

use oware_rules::{EndingRule, Game, Pit};

use crate::read::Reading;
use crate::read::line::{Branch, Line};
use crate::write::{
    tags::{self, Tags},
    text::{Cursor, Text},
};
use crate::{
    Cause, Caution, Concern, Documents, Doubt, Glyph, MAX_VARIATION_MOVES, Notes, Options, Reason,
    Refusal, Rejection, Warning, comment, read_documents,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// Names and values, in order. Unknown values (`?`) are left out, and so is whatever `game`
    /// holds: variant, start position, ending and result.
    pub tags: Vec<(String, String)>,
    pub game: Game,
    /// On the main line, in order, at most one a move.
    pub comments: Vec<Comment>,
    /// In the order of the moves they replace.
    pub variations: Vec<Variation>,
    /// Where the text disagreed with its own moves. The moves were believed.
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// Moves played since the game's start. 0 introduces the game.
    pub after: usize,
    /// Words parted by one space, and paragraphs by one line break.
    pub text: String,
}

/// A line that leaves the main line. A nested variation repeats the moves that lead to it, so
/// playing each variation into a tree, in order, rebuilds the nesting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// Main-line moves played before the first of `moves`.
    pub from: usize,
    /// Never empty, and legal pit by pit. They may run past a repetition or the move limit.
    pub moves: Vec<Pit>,
    /// Each stands after one of `moves`.
    pub comments: Vec<Comment>,
}

impl Record {
    pub fn new(game: Game) -> Record {
        Record { game, ..Record::default() }
    }

    /// A tag's value, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        crate::tag::find(&self.tags, name)
    }

    /// The comment that follows the first `after` moves of the main line.
    pub fn comment(&self, after: usize) -> Option<&str> {
        find(&self.comments, after)
    }

    /// The record as OGN, ending in a line break. Aualé does not open a game that
    /// [`Game::played_through_repeat`]: see [`crate::Document::to_auale_ogn`].
    pub fn to_ogn(&self) -> String {
        let notes = |comments, after| Notes {
            comment: find(comments, after).unwrap_or_default().into(),
            ..Notes::default()
        };
        let mut text = Text::new(&Tags::new(&self.tags, &self.game, &notes(&self.comments, 0)));
        let mut variations = self.variations.iter().peekable();
        let mut cursors = vec![Cursor::start(&self.game)];
        for after in 0..=self.game.moves().len() {
            if let Some(&pit) = self.game.moves().get(after) {
                let notes = notes(&self.comments, after + 1);
                cursors.push(text.play_main(&self.game, cursors[after], pit, &notes));
            }
            while let Some(Variation { from, moves, comments }) =
                variations.next_if(|variation| variation.from <= after)
            {
                let notes = (from + 1..).map(|after| notes(comments, after));
                text.flat_variation(cursors[*from], moves.iter().copied().zip(notes));
            }
        }
        text.finish(&tags::result(&self.game))
    }
}

fn find(comments: &[Comment], after: usize) -> Option<&str> {
    let index = comments.binary_search_by_key(&after, |comment| comment.after).ok()?;
    Some(&comments[index].text)
}

/// The games in a file. A refused game does not hide those after it. Never empty: a file with no
/// game gives one refusal.
pub struct Records(Documents);

/// [`read_documents`], giving [`Record`]s. `ending`, if given, overrides each record's own and is
/// applied strictly.
pub fn read(bytes: &[u8], ending: Option<EndingRule>) -> Records {
    Records(read_documents(bytes, Options::default().with_ending(ending)))
}

impl Records {
    /// See [`Documents::poll`].
    pub fn poll(&mut self) -> Poll<Option<Result<Record, Refusal>>> {
        self.0.poll_reading().map(|read| read.map(|read| flatten(read?, &mut self.0)))
    }

    /// The part of the file read so far, in thousandths.
    pub fn progress(&self) -> u16 {
        self.0.progress()
    }
}

impl Iterator for Records {
    type Item = Result<Record, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Poll::Ready(read) = self.poll() {
                return read;
            }
        }
    }
}

fn flatten(reading: Reading, source: &mut Documents) -> Result<Record, Refusal> {
    let Reading { tags, game, main, branches, concerns } = reading;
    let (mut variations, mut total) = (Vec::<Variation>::new(), 0);
    // For each variation, the moves that it repeats from those around it.
    let mut repeated: Vec<usize> = Vec::new();
    for Branch { parent, kept, line } in branches {
        let (from, before) = parent.map_or((kept, &[][..]), |index| {
            (variations[index].from, &variations[index].moves[..repeated[index] + kept])
        });
        let moves = [before, &line.moves].concat();
        total += moves.len();
        if total > MAX_VARIATION_MOVES {
            return Err(Refusal { place: source.last_place(), cause: Cause::TooManyVariations });
        }
        repeated.push(before.len());
        variations.push(Variation { from, moves, comments: comments(line, from + before.len()) });
    }
    variations.sort_by_key(|variation| variation.from);
    let warnings = source.cautions(concerns).into_iter().filter_map(warning).collect();
    Ok(Record { tags, game, comments: comments(main, 0), variations, warnings })
}

/// A mark such as `!?` becomes the first word of its comment.
fn comments(line: Line, moves_before: usize) -> Vec<Comment> {
    let comments = line.notes.into_iter().map(|(after, notes)| {
        let mut text = notes.glyph.map_or("", Glyph::symbol).to_owned();
        let paragraphs: Vec<_> = notes.comment.lines().filter(|line| !line.is_empty()).collect();
        comment::append(&mut text, &paragraphs.join("\n"));
        Comment { after: moves_before + after, text }
    });
    comments.filter(|comment| !comment.text.is_empty()).collect()
}

fn warning(Caution { place, concern }: Caution) -> Option<Warning> {
    let doubt = match concern {
        Concern::Doubt(doubt) => doubt,
        Concern::PlayedOn { score } => Doubt::OtherResult { score },
        Concern::Notation(_) | Concern::TwoRows | Concern::AGameALine => return None,
    };
    Some(Warning { place, doubt })
}

impl From<Rejection> for Refusal {
    fn from(Rejection { place, reason }: Rejection) -> Refusal {
        let cause = match reason {
            Reason::Cause(cause) => cause,
            Reason::IllegalIn(_, error) => Cause::Illegal(error),
            Reason::ZeroToEleven | Reason::LettersToL | Reason::LinkValue => Cause::NotAMove,
            Reason::Ambiguous(..) | Reason::LinkWithoutGame => Cause::NoGame,
        };
        Refusal { place, cause }
    }
}

impl From<Refusal> for Rejection {
    fn from(Refusal { place, cause }: Refusal) -> Rejection {
        Rejection::new(place, cause)
    }
}

impl From<Warning> for Caution {
    fn from(Warning { place, doubt }: Warning) -> Caution {
        Caution::new(place, doubt)
    }
}
