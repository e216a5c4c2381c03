use oware_link::clock::Clock;
use oware_link::packed::{LONGEST, PackError};
use oware_link::seats::{Opponent, Seats};
use oware_link::study::{self, Panel, View};
use oware_link::{LinkError, Route, Screen, game, mend};
use oware_rules::{
    EndingRule, FenError, Game, MoveError, Pit, Position, ReplayError, Side, Stop, Tradition,
};

const SITE: &str = "https://example.org/oware/";
const HASHES: [&str; 5] = [
    "#/learn",
    "#/play?moves=FfA&level=3",
    "#/analysis?study=eNo-_",
    "#/games?search=St%2E",
    "#/play?opponent=online&from=Ama+%26+Kofi&relays=wss%3A%2F%2Fa.example&secret=0f0f",
];

#[test]
fn a_game_its_seats_and_its_clock_survive_a_link() {
    let start: Position = "0-0-2-7-7-0-0-2-8-8-7-7-0-0-N".parse().unwrap();
    let mut played = Game::replay(start.under(Tradition::Ouril), EndingRule::Repetition, "bCd")
        .unwrap()
        .letting_repeats_pass_before(9);
    played.stop(Stop::Time(Side::North)).unwrap();
    let clock = Clock { minutes: 15, increment: 5 };
    use Opponent::*;
    for opponent in [Computer(Some(7)), Computer(None), Human, Link, Online] {
        let seats = Seats { opponent, side: Some(Side::North) };
        let href = clock.write(seats.write(game::route(Screen::Play, &played))).href();
        let route = Route::parse(&href);
        assert_eq!(game::read(&route).as_ref(), Ok(&played));
        assert_eq!((Seats::read(&route), Clock::read(&route)), (Ok(seats), Ok(Some(clock))));
    }
}

#[test]
fn a_bad_link_names_its_fault() {
    let read = |query: &str| game::read(&Route::parse(query));
    assert_eq!(read("?fen=4-4"), Err(LinkError::Position(FenError::FieldCount(2))));
    let endless = format!("?moves={}", "A".repeat(game::MAX_MOVES + 1));
    assert_eq!(read(&endless), Err(LinkError::TooLong));
    let pit = Pit::new(Side::South, 0);
    let illegal = ReplayError::Illegal { number: 3, pit, cause: MoveError::EmptyPit };
    assert_eq!(read("?moves=AaA"), Err(LinkError::Moves(illegal)));
    for query in
        ["?level=0", "?level=11", "?side=east", "?opponent=cat", "?minutes=0", "?increment=x"]
    {
        let route = Route::parse(query);
        let fault = Seats::read(&route).err().or(Clock::read(&route).err());
        let is_named = matches!(fault, Some(LinkError::Value { name, .. }) if query.contains(name));
        assert!(is_named, "{query}");
    }
}

#[test]
fn a_study_and_its_view_survive_a_link() {
    let record = "[South \"Ɔpɔku\"]\n\n1. F! {Très bien} f (1... a) *\n";
    let view = View {
        ply: Some(1),
        near: Some(Side::North),
        branch: "a".into(),
        panel: Some(Panel::Review),
        reviews: true,
        hides_engine: true,
    };
    let route = Route::parse(&view.write(study::route(record).unwrap()).href());
    assert_eq!(
        (study::read(&route), View::read(&route)),
        (Some(Ok(record.into())), (view.clone(), None))
    );
    let (kept, error) = View::read(&route.with("ply", "last"));
    assert!(kept.near == view.near && matches!(error, Some(LinkError::Value { name: "ply", .. })));
    let huge = Route::default().with("record", &"a".repeat(LONGEST + 1));
    assert_eq!(study::read(&huge), Some(Err(PackError::TooLarge)));
}

#[test]
fn a_link_survives_what_chats_do_to_it() {
    let encoded = |text: &str| form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>();
    for hash in HASHES {
        let damaged = [
            hash.to_owned(),
            format!("{hash}."),
            format!("{hash}),"),
            format!("{hash}**"),
            hash.replace('&', "&amp;"),
            hash.replace('&', "&amp;amp;"),
            format!("#{}", encoded(&hash[1..])),
            format!("#{}.", encoded(&hash[1..])),
            encoded(hash),
            format!("{hash}?utm_source=chat&utm_medium=social"),
        ];
        for damaged in damaged {
            assert_eq!(mend::hash(&damaged), hash, "{damaged}");
            let message = format!("Look: « {SITE}?fbclid=1{damaged} », she said");
            assert_eq!(Route::find(&message), Some(Route::parse(hash)), "{message}");
        }
    }
    assert_eq!(mend::hash("#/play?moves=Ff_"), "#/play?moves=Ff");
    assert_eq!(Route::find("No link, #1 or 50%"), None);
}

#[test]
fn only_what_was_added_is_taken_away() {
    for hash in ["", "#/puzzles?answers=A&question=Which+pit?", "#/%zz"] {
        assert_eq!(mend::hash(hash), hash);
    }
    let page = format!("{SITE}?utm_source=x&page=2&fbclid=y");
    assert_eq!(mend::untracked(&page), format!("{SITE}?page=2"));
}

#[test]
fn a_round_of_nam_nam_and_its_place_in_the_match_survive_a_link() {
    use oware_rules::{MatchLength, Round};
    let start = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N-8".parse().unwrap();
    let played = Game::replay(start, EndingRule::Standard, "cae").unwrap();
    let third = Round { length: MatchLength::TenPits, number: 3, seeds: [60, 36] };
    for round in [third, Round::first(MatchLength::TwoRounds)] {
        let route = game::with_round(game::route(Screen::Play, &played), Some(round));
        assert_eq!(
            (game::read(&route), game::round(&route, &played)),
            (Ok(played.clone()), Ok(Some(round)))
        );
        assert_eq!(game::round(&route, &Game::default()), Ok(None));
        assert!(game::round(&route.clone().with("round", "0"), &played).is_err());
        assert_eq!(
            game::read(&route.with("rules", "ouril")),
            Err(LinkError::Position(FenError::Uneven))
        );
    }
}
