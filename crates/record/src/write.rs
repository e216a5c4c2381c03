//! The parts of OGN that every export is made of: tags, numbered moves, comments and brackets.

use oware_rules::{EndingRule, Game, Pit, Position, Side, Stop};

use crate::{Glyph, Notes, command, comment, tag};

const LINE_WIDTH: usize = 79;

/// Seeds, South first, or `*` for an unfinished game.
pub fn result(game: &Game) -> String {
    game.outcome().map_or("*".into(), |it| format!("{}-{}", it.score[0], it.score[1]))
}

/// The tags of a game. Those that `game` and its `introduction` stand for are not taken from `given`.
pub fn tags(given: &[(String, String)], game: &Game, introduction: &Notes) -> String {
    let (mut out, result) = (String::new(), result(game));
    for name in tag::ROSTER {
        let value = match name {
            "Variant" => game.tradition().variant_tag(),
            "Result" => &result,
            _ => tag::find(given, name).filter(|value| !value.trim().is_empty()).unwrap_or("?"),
        };
        tag::write(&mut out, name, value);
    }
    game_tags(&mut out, game);
    let introduction = comment::for_tag(introduction);
    if !introduction.is_empty() {
        tag::write(&mut out, tag::INTRODUCTION, &introduction);
    }
    let mut written = Vec::new();
    for (name, value) in given {
        let safe = |c: char| if c.is_ascii_alphanumeric() { c } else { '_' };
        let name: String = name.chars().map(safe).collect();
        let is_new = tag::known_name(&name).is_none() && tag::find(&written, &name).is_none();
        if is_new && !name.is_empty() {
            tag::write(&mut out, &name, value);
            written.push((name, String::new()));
        }
    }
    out
}

fn game_tags(out: &mut String, game: &Game) {
    if !game.start().is_usual_start() {
        tag::write(out, "FEN", &game.start().to_string());
    }
    // An `Ending` tag is applied strictly, and would refuse a game that let a repeat pass.
    match game.repeats_pass_before() {
        moves @ 1.. if game.rule() == EndingRule::Repetition => {
            tag::write(out, tag::REPEATS_PASS, &moves.to_string());
        }
        _ => tag::write(out, "Ending", game.rule().name()),
    }
    if let Some(name) = game.ending_name() {
        tag::write(out, "Termination", name);
    }
    if let Some(Stop::Resignation(loser) | Stop::Time(loser)) = game.stopped_by() {
        tag::write(out, "Winner", if loser == Side::North { "South" } else { "North" });
    }
}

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

    /// `pit` must be legal.
    pub fn after(self, pit: Pit) -> Cursor {
        let is_first = pit.side() == self.first_side;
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
}

impl Text {
    pub fn new(tags: String) -> Text {
        Text { out: tags + "\n", column: 0, depth: 0, prefix: "" }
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
        let (to, mover) = (from.after(pit), pit.side());
        let number = match to.pair_is_open {
            true => format!("{}. ", to.number),
            false if to.number > from.number || self.prefix == "(" => format!("{}... ", to.number),
            false => String::new(),
        };
        let gain =
            score.unwrap_or(to.position.stores())[mover.index()] - from.position.store(mover);
        let gain = if gain > 0 { format!("+{gain}") } else { String::new() };
        self.word(&format!("{number}{pit}{gain}{}", notes.glyph.map_or("", Glyph::symbol)));
        self.comment(notes);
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

    fn comment(&mut self, notes: &Notes) {
        let (commands, text) =
            (command::write(notes), comment::escape(&notes.comment, self.depth > 0));
        if commands.is_empty() && text.is_empty() {
            return;
        }
        self.prefix = "{";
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
