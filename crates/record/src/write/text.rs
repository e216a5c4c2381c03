//! The parts that every export's moves are made of: numbers, captures, comments and brackets.

use oware_rules::{Game, Pit, Position, Side};

use super::tags::Tags;
use crate::{Glyph, Notes, command, comment};

const LINE_WIDTH: usize = 79;

/// Where a line of play stands.
///
/// Like Aualé, we number pairs of moves from the first, whoever starts. A side that moves twice
/// running, as in Ouril, starts a new pair: `12. F 13. A b`, or `12. A f 13... a`.
#[derive(Clone, Copy)]
pub struct Cursor {
    position: Position,
    ply: usize,
    first_side: Side,
    number: usize,
    pair_is_open: bool,
}

impl Cursor {
    pub fn start(game: &Game) -> Cursor {
        let position = game.start();
        Cursor { position, ply: 0, first_side: position.turn(), number: 0, pair_is_open: false }
    }

    /// What is written before `pit`: `12. `, `12... ` or nothing.
    pub fn number_for(self, pit: Pit, is_first_written: bool) -> String {
        let to = self.after(pit);
        match to.pair_is_open {
            true => format!("{}. ", to.number),
            false if to.number > self.number || is_first_written => format!("{}... ", to.number),
            false => String::new(),
        }
    }

    /// `pit` must be legal.
    pub fn after(self, pit: Pit) -> Cursor {
        let is_first = self.position.turn() == self.first_side;
        Cursor {
            position: self.position.after(pit),
            ply: self.ply + 1,
            number: self.number + usize::from(is_first || !self.pair_is_open),
            pair_is_open: is_first,
            ..self
        }
    }
}

/// Moves and comments, wrapped into lines.
pub struct Text {
    out: String,
    column: usize,
    /// The brackets that are open.
    depth: usize,
    /// Written just before the next word.
    prefix: &'static str,
    escape: fn(&str, bool) -> String,
}

impl Text {
    pub fn new(tags: &Tags) -> Text {
        Text {
            out: tags.written() + "\n",
            column: 0,
            depth: 0,
            prefix: "",
            escape: comment::escape,
        }
    }

    /// Writes comments through `escape`, which is told whether they are in a variation.
    pub fn escaping(self, escape: fn(&str, bool) -> String) -> Text {
        Text { escape, ..self }
    }

    pub fn finish(mut self, result: &str) -> String {
        self.word(result);
        self.out + "\n"
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Writes a move of the main line. The last one's gain includes the final gathering.
    pub fn play_main(&mut self, game: &Game, from: Cursor, pit: Pit, notes: &Notes) -> Cursor {
        let is_last = from.ply + 1 == game.moves().len();
        self.write_move(from, pit, notes, is_last.then(|| game.score()))
    }

    pub fn play(&mut self, from: Cursor, pit: Pit, notes: &Notes) -> Cursor {
        self.write_move(from, pit, notes, None)
    }

    fn write_move(
        &mut self,
        from: Cursor,
        pit: Pit,
        notes: &Notes,
        score: Option<[u8; 2]>,
    ) -> Cursor {
        let (to, mover) = (from.after(pit), from.position.turn());
        let opens_variation = self.prefix == "(";
        let number = from.number_for(pit, opens_variation);
        if opens_variation {
            self.comment(&[], &notes.before);
        }
        let gain =
            score.unwrap_or(to.position.stores())[mover.index()] - from.position.store(mover);
        let gain = if gain > 0 { format!("+{gain}") } else { String::new() };
        self.word(&format!("{number}{pit}{gain}{}", notes.glyph.map_or("", Glyph::symbol)));
        notes.codes.iter().for_each(|code| self.word(&format!("${code}")));
        if !opens_variation && !notes.before.is_empty() {
            self.comment(&[comment::BEFORE.into()], &notes.before);
        }
        self.comment(&command::write(notes), &notes.comment);
        to
    }

    pub fn open_variation(&mut self) {
        (self.prefix, self.depth) = ("(", self.depth + 1);
    }

    pub fn close_variation(&mut self) {
        self.depth -= 1;
        if std::mem::take(&mut self.prefix).is_empty() {
            self.put(")");
        }
    }

    /// Writes a variation with none inside it, as far as its moves are legal.
    pub fn flat_variation(&mut self, mut at: Cursor, moves: impl Iterator<Item = (Pit, Notes)>) {
        self.open_variation();
        for (pit, notes) in moves {
            if at.position.check(pit).is_err() {
                break;
            }
            at = self.play(at, pit, &notes);
        }
        self.close_variation();
    }

    fn comment(&mut self, commands: &[String], text: &str) {
        let text = (self.escape)(text, self.depth > 0);
        if commands.is_empty() && text.is_empty() {
            return;
        }
        self.prefix = if self.prefix == "(" { "({" } else { "{" };
        commands.iter().for_each(|command| self.word(command));
        for (index, paragraph) in text.lines().enumerate() {
            if index > 0 {
                self.out.push_str(if self.column > 0 { "\n\n" } else { "\n" });
                self.column = 0;
            }
            paragraph.split_terminator(' ').for_each(|word| self.word(word));
        }
        self.put("}");
    }

    fn word(&mut self, word: &str) {
        let prefix = std::mem::take(&mut self.prefix);
        // Some readers take a line that starts with `[` for a tag, even in a comment.
        let may_wrap = word.starts_with(|c: char| c.is_ascii_alphanumeric()) || !prefix.is_empty();
        if self.column > 0 && self.column + prefix.len() + word.len() >= LINE_WIDTH && may_wrap {
            self.out.push('\n');
            self.column = 0;
        } else if self.column > 0 {
            self.put(" ");
        }
        self.put(prefix);
        self.put(word);
    }

    fn put(&mut self, text: &str) {
        self.out.push_str(text);
        self.column += text.len();
    }
}
