//! Whom a game was against.

use oware_review::Opponent;

pub fn opponent_name(opponent: &Opponent) -> String {
    match opponent {
        Opponent::Named(name) => super::shortened(&super::isolated(name)),
        Opponent::Computer(level) => super::level_label(*level),
        Opponent::Unnamed => tr!("opponent-unnamed"),
    }
}
