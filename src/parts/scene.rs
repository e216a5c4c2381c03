//! Asks the rules for all that the board shows, so that the board need not.

use oware_rules::{Game, PitSet, Position};

use super::board::Scene;

impl Scene {
    pub fn still(position: Position) -> Scene {
        Scene::offering(position, position.legal_moves())
    }

    pub fn of(game: &Game) -> Scene {
        let position = game.position();
        let last = game.last_trace().map(|trace| (game.positions()[game.moves().len() - 1], trace));
        let gathered = game.is_gathered().then(|| position.gathered());
        Scene { last, gathered, ..Scene::offering(position, game.legal_moves()) }
    }

    fn offering(position: Position, playable: PitSet) -> Scene {
        let previews = playable.flat_map(|pit| position.trace(pit)).collect();
        Scene { position, last: None, playable, previews, gathered: None }
    }
}
