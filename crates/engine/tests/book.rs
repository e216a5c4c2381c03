use oware_book::{Book, pack};
use oware_engine::{Engine, Level, Limits, Patient, finish};
use oware_rules::{EndingRule, Game, Position, Tradition, letters};

/// An engine whose book swears by `AaBa`, which no search would choose.
fn misled_engine() -> Engine {
    let entry = |moves, scores| (Game::default().followed_by(moves).unwrap().position(), scores);
    let scores = [
        entry("", vec![900, -9, -8, -7, -6, -5]),
        entry("A", vec![-900, -990, -990, -990, -990, -990]),
        entry("Aa", vec![900, 0, 0, 0, 0]),
        entry("AaB", vec![-900, -990, -990, -990, -990, -990]),
    ];
    let mut engine = Engine::shipped();
    engine.set_book(Some(Book::from_bytes(&pack(&scores.into())).unwrap()));
    engine
}

#[test]
fn search_analysis_and_review_follow_the_book() {
    let (mut engine, game, limits) = (misled_engine(), Game::default(), Limits::nodes(5_000));
    let played = game.legal_moves().last();
    let reports = [
        finish(engine.search(&game, limits, &mut Patient)),
        finish(engine.analyse(&game, limits, &mut Patient)),
        finish(engine.review(&game, played, 5_000, &mut Patient)),
    ];
    for (report, lines) in reports.iter().zip([1, 6, 2]) {
        let best = &report.variations[0];
        assert_eq!((letters(&best.moves).as_str(), best.score), ("AaBa", 900));
        assert_eq!(report.variations.len(), lines);
    }
    // Where the book ends at once, the search supplies the line.
    let leaving = &reports[2].variations[1];
    assert!(leaving.score == -5 && leaving.moves.len() > 2);
}

#[test]
fn only_the_top_level_uses_the_book_and_only_in_abapa() {
    let mut engine = misled_engine();
    let mut plays_a = |tradition, level| {
        let game = Game::new(Position::START.under(tradition), EndingRule::Standard);
        let (level, limits) = (Level::new(level).unwrap(), Limits::nodes(5_000));
        let mut choose =
            |seed| finish(engine.play_within(&game, level, seed, limits, &mut Patient));
        (0..20).filter(|&seed| choose(seed).unwrap().letter() == 'A').count()
    };
    assert!(plays_a(Tradition::Abapa, 10) > 10);
    assert!(plays_a(Tradition::Abapa, 9) < 3);
    assert!(plays_a(Tradition::SlamCaptures, 10) < 3);
}
