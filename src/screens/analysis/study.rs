//! A game with its variations and comments, and the places in it.

use oware_rules::{Game, MoveError, Pit, letters};

use crate::state::storage::games::{Note, SavedGame};

/// After `ply` moves of the main line, then the letters of `branch`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub ply: usize,
    pub branch: String,
}

impl Place {
    pub fn main(ply: usize) -> Place {
        Place { ply, branch: String::new() }
    }

    pub fn back(&self) -> Option<Place> {
        let mut place = self.clone();
        if place.branch.pop().is_none() {
            place.ply = place.ply.checked_sub(1)?;
        }
        Some(place)
    }

    fn is_at(&self, note: &Note) -> bool {
        note.ply == self.ply && note.branch == self.branch
    }

    fn leads_to(&self, note: &Note) -> bool {
        note.ply == self.ply && note.branch.starts_with(&self.branch)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// Its notes are kept sorted, so a line comes just before those that extend it.
    pub saved: SavedGame,
    /// Moves at the end lengthen the main line. Those after a stored game's end are a variation.
    open_ended: bool,
}

impl Study {
    pub fn new(mut saved: SavedGame) -> Study {
        let notes = std::mem::take(&mut saved.notes);
        let mut study = Study { open_ended: saved.id.is_empty(), saved };
        for note in notes {
            study.note_at(&Place { ply: note.ply, branch: note.branch }).text.push_str(&note.text);
        }
        study
    }

    pub fn end(&self) -> Place {
        Place::main(self.saved.game.moves().len())
    }

    /// The game as far as `place`, if play can get there.
    pub fn game_at(&self, place: &Place) -> Option<Game> {
        let game = &self.saved.game;
        if *place == self.end() {
            return Some(game.clone());
        }
        game.truncated(place.ply)
            .followed_by(&place.branch)
            .ok()
            .filter(|_| place.ply <= game.moves().len())
    }

    /// Where `pit` leads, whether or not it has been noted.
    pub fn after(&self, place: &Place, pit: Pit) -> Place {
        if place.branch.is_empty() && self.saved.game.moves().get(place.ply) == Some(&pit) {
            Place::main(place.ply + 1)
        } else {
            Place { ply: place.ply, branch: place.branch.clone() + &letters(&[pit]) }
        }
    }

    /// One move on: along the main line, or else along the first variation through `place`.
    pub fn next(&self, place: &Place) -> Option<Place> {
        if place.branch.is_empty() && *place != self.end() {
            return Some(Place::main(place.ply + 1));
        }
        let mut lines = self.saved.notes.iter().filter(|note| place.leads_to(note));
        let branch = lines.find_map(|note| note.branch.get(..=place.branch.len()))?;
        Some(Place { ply: place.ply, branch: branch.to_owned() })
            .filter(|next| self.game_at(next).is_some())
    }

    /// Plays `pit` at `place` and keeps it. No move already there is lost.
    pub fn play(&mut self, place: &Place, pit: Pit) -> Result<Place, MoveError> {
        self.game_at(place).ok_or(MoveError::GameOver)?.check(pit)?;
        if self.open_ended && *place == self.end() {
            return self.saved.game.play(pit).map(|()| self.end());
        }
        let next = self.after(place, pit);
        if !next.branch.is_empty() && !self.saved.notes.iter().any(|note| next.leads_to(note)) {
            self.saved.notes.retain(|note| !(place.is_at(note) && note.text.is_empty()));
            self.note_at(&next);
        }
        Ok(next)
    }

    fn find(&self, place: &Place) -> Result<usize, usize> {
        self.saved
            .notes
            .binary_search_by(|note| (note.ply, &note.branch).cmp(&(place.ply, &place.branch)))
    }

    fn note_at(&mut self, place: &Place) -> &mut Note {
        let index = self.find(place).unwrap_or_else(|index| {
            self.saved.notes.insert(
                index,
                Note { ply: place.ply, branch: place.branch.clone(), text: String::new() },
            );
            index
        });
        &mut self.saved.notes[index]
    }

    pub fn comment(&self, place: &Place) -> &str {
        self.find(place).map_or("", |index| &self.saved.notes[index].text)
    }

    pub fn set_comment(&mut self, place: &Place, text: &str) {
        text.trim().clone_into(&mut self.note_at(place).text);
        self.saved.notes.retain(|note| !(note.branch.is_empty() && note.text.is_empty()));
    }

    /// Removes the variation's move at `place` and all that follows it.
    pub fn delete_from(&mut self, place: &Place) {
        let Some(before) = place.back().filter(|_| !place.branch.is_empty()) else { return };
        self.saved.notes.retain(|note| !place.leads_to(note));
        if !before.branch.is_empty() {
            self.note_at(&before);
        }
    }

    /// Each variation that leaves the main line after `ply` moves, to its last move.
    pub fn variations(&self, ply: usize) -> Vec<&str> {
        let notes = &self.saved.notes;
        let notes = &notes[notes.partition_point(|note| note.ply < ply)
            ..notes.partition_point(|note| note.ply <= ply)];
        let is_last = |index: usize| {
            notes.get(index + 1).is_none_or(|next| !next.branch.starts_with(&notes[index].branch))
        };
        (0..notes.len())
            .filter(|&index| is_last(index))
            .map(|index| notes[index].branch.as_str())
            .filter(|line| !line.is_empty())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::settings::Settings;

    fn study(id: &str) -> Study {
        let game = Game::default().followed_by("FfCb").unwrap();
        Study::new(SavedGame { id: id.into(), ..SavedGame::new(game, Settings::default().seating) })
    }

    fn play(study: &mut Study, ply: usize, moves: &str) -> Place {
        moves.chars().fold(Place::main(ply), |place, letter| {
            study.play(&place, Pit::from_letter(letter).unwrap()).unwrap()
        })
    }

    #[test]
    fn variations_nest_and_leave_the_main_line_alone() {
        let mut study = study("");
        for line in ["fAaB", "fAb", "fAa", "fCb"] {
            play(&mut study, 1, line);
        }
        assert_eq!(letters(study.saved.game.moves()), "FfCb");
        assert_eq!(study.variations(2), ["AaB", "Ab"]);
        let fork = Place { ply: 2, branch: "A".into() };
        assert_eq!(study.next(&fork).unwrap().branch, "Aa");
        study.delete_from(&study.next(&fork).unwrap());
        assert_eq!(study.variations(2), ["Ab"]);
    }

    #[test]
    fn only_an_unsaved_game_grows_at_its_end() {
        let (mut loose, mut stored) = (study(""), study("abc"));
        assert_eq!(play(&mut loose, 4, "Aa"), Place::main(6));
        assert_eq!(play(&mut stored, 4, "Aa"), Place { ply: 4, branch: "Aa".into() });
        assert_eq!(stored.saved.game.moves().len(), 4);
    }

    #[test]
    fn a_comment_stays_on_its_move_as_the_line_goes_on() {
        let mut study = study("");
        let place = play(&mut study, 0, "A");
        study.set_comment(&place, " quiet ");
        play(&mut study, 0, "Aa");
        assert_eq!((study.comment(&place), study.variations(0)), ("quiet", vec!["Aa"]));
        assert_eq!(Study::new(study.saved.clone()).saved, study.saved);
    }
}
