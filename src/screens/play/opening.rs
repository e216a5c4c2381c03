//! Which game an address opens. Opening one writes over nothing.

use oware_rules::{Game, Position};

use crate::state::link::{self, LinkError};
use crate::state::route::Route;
use crate::state::session::Clock;
use crate::state::settings::Settings;
use crate::state::storage::games::{self, Opponent, SavedGame};

pub struct Opened {
    pub saved: SavedGame,
    /// The game lives at its own address, beside whatever game the player had in progress.
    pub linked: bool,
    pub fault: Option<LinkError>,
}

pub fn fresh_game(settings: &Settings) -> SavedGame {
    let clock = settings.clock.filter(|_| settings.seating.opponent == Opponent::Human);
    let saved = SavedGame::new(Game::new(Position::START, settings.ending), settings.seating);
    SavedGame { clock: clock.map(|(minutes, increment)| Clock::new(minutes, increment)), ..saved }
}

pub fn open(route: &Route, settings: &Settings) -> Opened {
    let linked = link::describes_game(route);
    let asked = if linked {
        Some(from_link(route, settings))
    } else {
        let resumed = route.get("game").map(|id| games::load(id).ok_or(LinkError::NoSuchGame));
        resumed.inspect(|resumed| resumed.iter().for_each(|saved| games::set_current(&saved.id)))
    };
    match asked {
        Some(Ok(saved)) => Opened { saved, linked, fault: None },
        _ => {
            let saved = games::current().unwrap_or_else(|| fresh_game(settings));
            Opened { saved, linked: false, fault: asked.and_then(Result::err) }
        }
    }
}

fn from_link(route: &Route, settings: &Settings) -> Result<SavedGame, LinkError> {
    let game = link::read_game(route)?;
    let seating = link::read_seating(route, &game, settings.level)?;
    let id = link::game_id(route).unwrap_or_default();
    let by_link = seating.opponent == Opponent::Link;
    Ok(match games::load(id).filter(|held| held.seating.opponent == seating.opponent) {
        // The friend's reply to a game that we hold.
        Some(held) if by_link && game.continues(&held.game) && !held.game.is_over() => {
            SavedGame { game, seating, undone: Vec::new(), ..held }
        }
        // A reload, or an earlier link to a game that has gone on since.
        Some(held) if held.game.continues(&game) && (by_link || held.seating == seating) => held,
        // Both friends file the game under one id. Saving picks another if it is taken.
        _ => SavedGame {
            id: if by_link { id.to_owned() } else { String::new() },
            ..SavedGame::new(game, seating)
        },
    })
}

#[cfg(test)]
mod tests {
    use oware_rules::letters;

    use super::*;

    fn open_and_save(hash: &str) -> SavedGame {
        let mut saved = open(&Route::parse(hash), &Settings::default()).saved;
        games::save(&mut saved, 0, 0).unwrap();
        saved
    }

    #[test]
    fn links_good_or_bad_leave_the_game_in_progress_alone() {
        let own = open_and_save("#/play?moves=Ff");
        games::set_current(&own.id);
        assert_ne!(open_and_save("#/play?moves=Aa").id, own.id);
        for hash in ["#/play", "#/play?moves=AA", "#/play?game=gone"] {
            let opened = open(&Route::parse(hash), &Settings::default());
            assert_eq!((&opened.saved, opened.fault.is_some()), (&own, hash != "#/play"));
        }
    }

    #[test]
    fn a_game_by_link_stays_one_game_and_an_old_link_cannot_shorten_it() {
        for moves in ["F", "FfC", "F"] {
            open_and_save(&format!("#/play?opponent=link&side=north&game=abc&moves={moves}"));
        }
        assert_eq!(games::ids(), ["abc"]);
        let stranger = open_and_save("#/play?opponent=link&game=abc&moves=A");
        assert_ne!(stranger.id, "abc");
        assert_eq!(letters(games::load("abc").unwrap().game.moves()), "FfC");
    }
}
