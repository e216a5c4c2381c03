//! A game's tags, and what they say about how to read its moves.

use oware_rules::{EndingRule, Position, Tradition};

use super::position::{self, Form};
use super::token::Lexer;
use crate::chars::{is_letter, number, plain};
use crate::problem::{Fault, Spot};
use crate::{Cause, MAX_TAGS, tag};

/// The words of a `Variant` tag that name the game, and no other tradition than Abapa.
const OUR_GAME: [&str; 9] =
    ["oware", "abapa", "awale", "awalé", "awalÉ", "awele", "awélé", "from", "position"];

/// Its other names.
const NAM_NAM: [&str; 3] = ["namnam", "jerin-jerin", "round-and-round"];

#[derive(Default)]
pub struct Header {
    tags: Vec<(String, String)>,
    offsets: Vec<usize>,
    /// Kept until the last tag is read, so that the rest are not taken for another game.
    fault: Option<Fault>,
}

impl Header {
    pub fn is_empty(&self) -> bool {
        self.tags.is_empty()
    }

    /// A tag's value, unless it is unknown.
    pub fn get(&self, name: &str) -> Option<&str> {
        tag::find(&self.tags, name).filter(|value| is_known(value))
    }

    pub fn spot(&self, name: &str) -> Spot {
        let index = self.tags.iter().position(|tag| tag.0 == name);
        index.map_or_else(Spot::default, |index| {
            Spot::new(self.offsets[index], None, &self.tags[index].1)
        })
    }

    /// Reads the tag that `lexer` has just found. Returns false if it belongs to the next game.
    pub fn read_tag(&mut self, lexer: &mut Lexer) -> bool {
        let text = &lexer.text[lexer.start..];
        let Some((name, rest)) = tag::opening(text) else { return true };
        let name = tag::known_name(name).unwrap_or(name);
        let earlier = self.tags.iter().position(|tag| tag.0.eq_ignore_ascii_case(name));
        if earlier
            .is_some_and(|index| index == 0 && self.tags.len() > 1 || lexer.starts_paragraph())
        {
            return false;
        }
        let offset = lexer.start;
        let mut refuse = |cause: Cause| {
            self.fault.get_or_insert_with(|| Spot::new(offset, None, text).fault(cause));
        };
        let Some((value, rest)) = tag::value(rest) else {
            refuse(Cause::UnclosedTag);
            lexer.take_line();
            self.offsets.push(offset);
            self.tags.truncate(MAX_TAGS);
            self.tags.push((name.into(), String::new()));
            return true;
        };
        lexer.skip_to(rest);
        match earlier {
            Some(index) if self.tags[index].1 != value && tag::DERIVED.contains(&name) => {
                refuse(Cause::ConflictingTag);
            }
            Some(_) => {}
            None if self.tags.len() >= MAX_TAGS => refuse(Cause::TooManyTags),
            None => {
                self.tags.push((name.into(), value));
                self.offsets.push(offset);
            }
        }
        true
    }

    /// The start position, if one is given. Any fault in the tags comes out here.
    pub fn start(&mut self) -> Result<Option<(Position, Form)>, Fault> {
        if let Some(fault) = self.fault.take() {
            return Err(fault);
        }
        if self.get("Ending").is_some() && self.rule().is_none() {
            return Err(self.spot("Ending").fault(Cause::UnknownEnding));
        }
        let position = self.get("FEN").map(position::read).transpose();
        position.map_err(|error| self.spot("FEN").fault(Cause::Position(error)))
    }

    /// Reads `Oware Slam Forbidden`, `slam-forbidden` and `Awalé` alike.
    pub fn tradition(&self) -> Result<Tradition, Fault> {
        let name = self.get("Variant").unwrap_or_default();
        let is_telling = |word: &&str| {
            !word.is_empty() && !OUR_GAME.iter().any(|ours| ours.eq_ignore_ascii_case(word))
        };
        let words = name.split(|c: char| !is_letter(plain(c)) && !c.is_ascii_digit());
        let name = words.filter(is_telling).collect::<Vec<_>>().join("-").to_ascii_lowercase();
        let tradition = Tradition::from_name(&name).or(Tradition::from_variant_tag(&name));
        let tradition = tradition.or(NAM_NAM.contains(&name.as_str()).then_some(Tradition::NamNam));
        let tradition = tradition.or(name.is_empty().then_some(Tradition::Abapa));
        tradition.ok_or_else(|| self.spot("Variant").fault(Cause::OtherVariant))
    }

    pub fn rule(&self) -> Option<EndingRule> {
        EndingRule::from_name(&self.get("Ending")?.to_ascii_lowercase())
    }

    pub fn repeats_pass_before(&self) -> Option<usize> {
        number(self.get(tag::REPEATS_PASS)?).map(|(moves, _)| moves)
    }

    /// The tags that a [`crate::Document`] keeps as they are.
    pub fn into_plain_tags(mut self) -> Vec<(String, String)> {
        self.tags.retain(|(name, value)| is_known(value) && !tag::DERIVED.contains(&name.as_str()));
        self.tags
    }
}

fn is_known(value: &str) -> bool {
    !matches!(value, "" | "?" | "????.??.??")
}
