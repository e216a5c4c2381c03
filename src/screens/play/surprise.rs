//! The rules at work that might surprise, in each tradition.

use oware_rules::{Game, MoveError};

use crate::parts::words;

pub fn told(game: &Game) -> Option<String> {
    let (position, played) = (game.position(), game.moves().len());
    let mover = position.turn();
    // The reply may come quickly, so a slam is explained for one more move.
    let recent = (played.saturating_sub(2)..played).rev().filter_map(|index| game.trace(index));
    let slam = recent.filter_map(|trace| words::slam_told(&trace)).next();
    let forbidden = || {
        let pit = mover.pits().find(|&pit| position.forbids(pit) == Some(MoveError::GrandSlam))?;
        Some(tr!("refused-slam", letter = pit))
    };
    let feeding = || {
        let (starving, side) = (words::side_name(mover.opponent()), words::side_name(mover));
        let must_feed = position.row_seeds(mover.opponent()) == 0;
        must_feed.then(|| tr!("play-must-feed", starving = starving, side = side))
    };
    let tradition = || {
        let is_news = played < 2 && !game.tradition().is_abapa();
        is_news.then(|| tr!("tradition-about", rules = game.tradition().name()))
    };
    slam.or_else(forbidden).or_else(feeding).or_else(tradition).filter(|_| !game.is_over())
}

#[cfg(test)]
mod tests {
    use oware_rules::{EndingRule, Position, Tradition};

    use super::*;
    use crate::state::language::in_every_language;

    #[test]
    fn each_tradition_explains_its_own_grand_slam() {
        let start: Position = "0-0-4-0-0-2-1-1-0-0-0-0-19-21-S".parse().unwrap();
        let told = |tradition, moves| {
            told(&Game::replay(start.under(tradition), EndingRule::Standard, moves).unwrap())
        };
        in_every_language(|language| {
            for (tradition, moves, english) in [
                (Tradition::Abapa, "F", "so it takes none"),
                (Tradition::SlamForbidden, "", "Pit F would take every seed"),
                (Tradition::SlamCaptures, "", "A grand slam captures"),
                (Tradition::Ouril, "F", "South moves again"),
                (Tradition::Ouril, "FC", "South moves again"),
            ] {
                let text = told(tradition, moves).unwrap();
                assert!(language != "en" || text.contains(english), "{text}");
            }
            assert_eq!(told(Tradition::Abapa, ""), None);
        });
    }
}
