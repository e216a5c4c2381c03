//! Taking in a game from elsewhere, without writing over anything that it does not contain.

use super::games::{self, Note, SavedGame};
use super::{SaveError, decode, encode, read, save, try_write};

/// Parts a game's id from the number of its copy, when two versions have to be kept.
const COPY: &str = "copy";

/// Where a game now is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Merged {
    pub id: String,
    /// False if storage already held all of it.
    pub is_new: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfFull {
    /// The player still has the file that the game came from.
    Refuse,
    /// This is the only copy.
    HoldInMemory,
}

fn holds_note(notes: &[Note], note: &Note) -> bool {
    let index = notes.partition_point(|held| (held.ply, &held.branch) < (note.ply, &note.branch));
    notes.get(index).is_some_and(|held| {
        let extends = held.ply == note.ply && held.branch.starts_with(&note.branch);
        held == note || extends && note.text.is_empty()
    })
}

/// Whether nothing would be lost by keeping `whole` and dropping `part`.
fn contains(whole: &SavedGame, part: &SavedGame) -> bool {
    let plays_on = whole.game.continues(&part.game)
        && part.game.stopped_by().is_none()
        && part.undone.is_empty();
    (plays_on || whole.game == part.game && whole.undone == part.undone)
        && whole.seating == part.seating
        && whole.tags == part.tags
        && part.notes.iter().all(|note| holds_note(&whole.notes, note))
}

/// Of two versions of a game, keeps the one that contains the other, or else both.
pub fn game(mut incoming: SavedGame, if_full: IfFull) -> Result<Merged, SaveError> {
    let family = incoming.id.split(COPY).next().unwrap_or_default().to_owned();
    let mut id = family.clone();
    for copy in 1.. {
        match read(&games::key(&id)).map(|text| decode::<SavedGame>(&text)) {
            None => break,
            Some(Ok(held)) if contains(&held, &incoming) => {
                return Ok(Merged { id, is_new: false });
            }
            Some(Ok(held)) if contains(&incoming, &held) => {
                // A tab that has the game open then sees that it has changed.
                incoming.revision = incoming.revision.max(held.revision.wrapping_add(1));
                break;
            }
            Some(_) => id = format!("{family}{COPY}{copy}"),
        }
    }
    let key = games::key(&id);
    match try_write(&key, &encode(&incoming)) {
        Err(SaveError::Full) if if_full == IfFull::Refuse => return Err(SaveError::Full),
        Err(_) => _ = save(&key, &incoming),
        Ok(()) => {}
    }
    Ok(Merged { id, is_new: true })
}

#[cfg(test)]
mod tests {
    use oware_rules::{Game, Side, Stop, letters};

    use super::*;
    use crate::state::settings::Settings;

    fn version(moves: &str) -> SavedGame {
        let game = Game::default().followed_by(moves).unwrap();
        SavedGame { id: "abc".into(), ..SavedGame::new(game, Settings::default().seating) }
    }

    fn merge(saved: &SavedGame) -> (String, bool) {
        let Merged { id, is_new } = game(saved.clone(), IfFull::Refuse).unwrap();
        (id, is_new)
    }

    #[test]
    fn the_longer_version_is_kept_whichever_comes_first() {
        let news = ["Ff", "FfCb", "F"].map(|moves| merge(&version(moves)).1);
        assert_eq!((news, games::ids().len()), ([true, true, false], 1));
        assert_eq!(letters(games::load("abc").unwrap().game.moves()), "FfCb");
    }

    #[test]
    fn versions_that_differ_are_all_kept_and_only_once() {
        let mut resigned = version("Ff");
        resigned.stop(Stop::Resignation(Side::South), 0);
        let note = Note { ply: 1, branch: String::new(), text: "Bold".into() };
        let annotated = SavedGame { notes: vec![note], ..version("F") };
        let versions = [version("FfCb"), version("FfA"), resigned, annotated];
        for (saved, id) in versions.iter().zip(["abc", "abccopy1", "abccopy2", "abccopy3"]) {
            assert_eq!(merge(saved), (id.to_owned(), true));
        }
        for saved in versions {
            let from_another_device = SavedGame { id: "abccopy2".into(), ..saved };
            assert!(!merge(&from_another_device).1);
        }
    }

    #[test]
    fn a_tab_with_the_old_version_open_cannot_write_over_the_new() {
        merge(&version("Ff"));
        let mut open = games::load("abc").unwrap();
        merge(&version("FfCb"));
        games::save(&mut open, 0, 0).unwrap();
        assert_ne!(open.id, "abc");
    }

    #[test]
    fn full_storage_refuses_or_holds_as_asked() {
        games::limit_memory_to(0);
        assert_eq!(game(version("F"), IfFull::Refuse), Err(SaveError::Full));
        assert!(games::ids().is_empty());
        game(version("F"), IfFull::HoldInMemory).unwrap();
        assert_eq!(games::load("abc"), Some(version("F")));
    }
}
