//! Writes files that Aualé opens and shows well.
//!
//! Aualé reads one game a file, plays only Abapa, and ends a game at its first repetition. It shows
//! a comment exactly as it is written, and fails on one before move 1 or on a nested variation.

use std::fmt;
use std::io::Write;

use oware_rules::{Ending, EndingRule, Game, Pit, Position, Side, Stop, Tradition};

use super::tags::{self, Tags};
use super::text::{Cursor, Text};
use crate::chars::{is_letter, plain};
use crate::{Document, GameTree, NodeId, Notes, Verdict, comment, tag};

/// What an export adds to a comment because Aualé has no other way to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AualeNote {
    /// Introduces the moves after a repetition.
    WentOnAfterRepeat,
    /// Introduces the moves from the first that Abapa would play otherwise.
    WentOnUnderOtherRules,
    Stopped(Stop),
    MoveLimit,
}

/// Puts a note into words, in the player's language.
type Wording<'a> = &'a dyn Fn(AualeNote) -> String;

impl Document {
    /// The game as far as Aualé can follow it, with the later moves in a comment. Clock times and
    /// shapes are left out, and so are variations on the later moves.
    pub fn to_auale_ogn_with(&self, wording: Wording) -> String {
        let (tree, whole) = (&self.tree, self.tree.game());
        let length = moves_followed(whole);
        let is_cut = length < whole.moves().len();
        let game = if is_cut { whole.truncated(length) } else { whole.clone() };
        let shown = |node: NodeId| {
            let mut notes = visible(tree.notes(node));
            if tree.ply(node) == 1 {
                notes.comment = format!("{}\n{}", tree.notes(NodeId::START).comment, notes.comment);
            }
            if tree.ply(node) == length {
                notes.comment += &format!("\n{}", closing_comment(tree, length, wording));
            }
            notes
        };
        let introduction = if length == 0 { shown(NodeId::START) } else { Notes::default() };
        let declared = tree.declared();
        let (mut tags, result) =
            (Tags::new(&self.tags, &game, declared, &introduction), result(&game, declared));
        tags.set("Result", &result);
        // The game may be played on in Aualé, which keeps these tags but does not obey them.
        if !game.is_over() && (is_cut || game.rule() == EndingRule::Standard) {
            tags.0.retain(|(name, _)| name != "Ending" && name != tag::REPEATS_PASS);
        }
        let (mut text, mut cursor) = (Text::new(&tags).escaping(readable), Cursor::start(&game));
        for (ply, &node) in tree.main_line()[..=length].iter().enumerate() {
            let before = cursor;
            if let Some(&pit) = game.moves().get(ply) {
                cursor = text.play_main(&game, cursor, pit, &shown(tree.main_line()[ply + 1]));
            }
            write_variations(&mut text, tree, node, before);
        }
        text.finish(&result)
    }
}

/// A zip archive with a file for each game. See [`Document::to_auale_ogn_with`].
pub fn auale_zip(documents: &[Document], wording: Wording) -> Vec<u8> {
    let write = || -> Result<Vec<u8>, rawzip::Error> {
        let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
        for (index, document) in documents.iter().enumerate() {
            let name = file_name(document, index + 1, documents.len());
            let (mut entry, config) = archive.new_file(name.as_str()).start()?;
            let mut file = config.wrap(&mut entry);
            file.write_all(document.to_auale_ogn_with(wording).as_bytes())?;
            let (_, descriptor) = file.finish()?;
            entry.finish(descriptor)?;
        }
        archive.finish()
    };
    write().expect("the names are short, and writing to memory cannot fail")
}

/// Such as `07-Ama-Kofi.ogn`.
fn file_name(document: &Document, number: usize, total: usize) -> String {
    let mut name = format!("{number:0width$}", width = total.to_string().len());
    for player in ["South", "North"].into_iter().filter_map(|side| document.tag(side)) {
        let words = player.split(|c| !is_letter(plain(c)) && !c.is_ascii_digit());
        let words = words.filter(|word| !word.is_empty()).flat_map(|word| ["-", word]);
        name.extend(words.flat_map(str::chars).take(24));
    }
    name + ".ogn"
}

/// How many of the game's moves Aualé plays as we do.
fn moves_followed(game: &Game) -> usize {
    if game.tradition().is_nam_nam() {
        return 0;
    }
    let abapa = |position: Position| position.under(Tradition::Abapa);
    let mut followed = Game::new(abapa(game.start()), EndingRule::Repetition);
    let mut moves = game.moves().iter().zip(&game.positions()[1..]);
    let differs =
        |(&pit, &after)| followed.play(pit).is_err() || followed.position() != abapa(after);
    moves.position(differs).unwrap_or(game.moves().len())
}

/// Aualé shows the result as it is written, and the stores would name the wrong winner.
fn result(game: &Game, declared: Option<Verdict>) -> String {
    match game.stopped_by() {
        Some(Stop::Resignation(Side::North) | Stop::Time(Side::North)) => "1-0".into(),
        Some(Stop::Resignation(Side::South) | Stop::Time(Side::South)) => "0-1".into(),
        Some(Stop::Draw) => "1/2-1/2".into(),
        _ => tags::result(game, declared),
    }
}

/// The moves after the first `length`, and any ending that Aualé does not know.
fn closing_comment(tree: &GameTree, length: usize, wording: Wording) -> String {
    let (game, mut parts) = (tree.game(), Vec::new());
    let mut cursor = Cursor::start(game);
    for (ply, &pit) in game.moves().iter().enumerate() {
        if ply == length {
            parts.push(wording(match game.truncated(length).is_repeat() {
                true => AualeNote::WentOnAfterRepeat,
                false => AualeNote::WentOnUnderOtherRules,
            }));
        }
        if ply >= length {
            parts.push(format!("{}{pit}", cursor.number_for(pit, ply == length)));
            let comment = &tree.notes(tree.main_line()[ply + 1]).comment;
            parts.extend((!comment.is_empty()).then(|| format!("({comment})")));
        }
        cursor = cursor.after(pit);
    }
    parts
        .extend((!parts.is_empty() && game.is_over()).then(|| format!("({})", result(game, None))));
    let is_at_limit = game.outcome().is_some_and(|outcome| outcome.ending == Ending::MoveLimit);
    let ending = game.stopped_by().map(AualeNote::Stopped);
    parts.extend(ending.or(is_at_limit.then_some(AualeNote::MoveLimit)).map(wording));
    parts.join(" ")
}

/// Writes each line that leaves the main line at `fork` as a variation of its own.
fn write_variations(text: &mut Text, tree: &GameTree, fork: NodeId, cursor: Cursor) {
    let firsts = tree.children(fork).iter().filter(|&&child| !tree.is_main(child));
    let mut line: Vec<(Pit, Notes)> = Vec::new();
    for node in firsts.flat_map(|&first| tree.descendants(first)) {
        line.truncate(tree.ply(node) - tree.ply(fork) - 1);
        line.extend(tree.pit(node).map(|pit| (pit, visible(tree.notes(node)))));
        if tree.children(node).is_empty() {
            // Notes are taken, so that moves which the next line repeats are not annotated twice.
            let moves = line.iter_mut().map(|(pit, notes)| (*pit, std::mem::take(notes)));
            text.flat_variation(cursor, moves);
        }
    }
}

fn visible(notes: &Notes) -> Notes {
    let mut comment = notes.before.clone();
    comment::append(&mut comment, &notes.comment);
    Notes { comment, glyph: notes.glyph, ..Notes::default() }
}

/// Swaps the brackets that would end a comment or a variation for ones that do not.
fn readable(text: &str, in_variation: bool) -> String {
    let swap = |c| match plain(c) {
        '{' | '(' if in_variation => '[',
        '}' | ')' if in_variation => ']',
        '{' => '(',
        '}' => ')',
        _ => c,
    };
    comment::tidy(text).chars().map(swap).collect()
}

impl fmt::Display for AualeNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            AualeNote::WentOnAfterRepeat => "Aualé stops at a repetition. The game went on:",
            AualeNote::WentOnUnderOtherRules => "Aualé plays only Abapa. The game went on:",
            AualeNote::Stopped(Stop::Agreement) => {
                "The players agreed to stop, and each took their own row."
            }
            AualeNote::Stopped(Stop::Resignation(Side::South)) => "South resigned, so North won.",
            AualeNote::Stopped(Stop::Resignation(Side::North)) => "North resigned, so South won.",
            AualeNote::Stopped(Stop::Time(Side::South)) => "South ran out of time, so North won.",
            AualeNote::Stopped(Stop::Time(Side::North)) => "North ran out of time, so South won.",
            AualeNote::Stopped(Stop::Draw) => "The players agreed a draw.",
            AualeNote::MoveLimit => {
                "The move limit was reached, and each player took their own row."
            }
        })
    }
}
