use oware_rules::Game;

/// Each of `picks` chooses one of the legal moves, until the game ends.
pub fn played_on(mut game: Game, picks: Vec<usize>) -> Game {
    for pick in picks {
        let mut legal = game.legal_moves();
        let Some(pit) = legal.nth(pick % legal.len().max(1)) else { break };
        game.play(pit).unwrap();
    }
    game
}
