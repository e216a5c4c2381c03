use oware_book::Book;
use oware_library::{Catalogue, Entry, MemoryStore, Origin, StoredReview, Summary};
use oware_record::{GameTree, Glyph, NodeId};
use oware_review::*;
use oware_rules::{EndingRule, Game, Pit, Position, Side, Stop, Tradition, letters};

const DAY: u64 = 24 * 60 * 60 * 1000;
/// Here `AaCc` and `CcAa` reach one position.
const SPARSE: &str = "1-0-1-0-0-0-1-0-1-0-0-0-22-22-S";

fn entry(number: usize, players: [&str; 2], mut game: Game, loser: Option<Side>) -> Entry {
    loser.into_iter().for_each(|side| game.stop(Stop::Resignation(side)).unwrap());
    let tree = GameTree::new(game);
    let mut entry = Entry::new(format!("g{number}"), Origin::Imported, tree, number as u64 * DAY);
    entry.facts.players = players.map(String::from);
    entry
}

fn usual(moves: &str) -> Game {
    Game::default().followed_by(moves).unwrap()
}

fn sparse(moves: &str) -> Game {
    Game::replay(SPARSE.parse().unwrap(), EndingRule::Standard, moves).unwrap()
}

fn catalogue(entries: &[Entry]) -> Catalogue {
    let mut catalogue = Catalogue::default();
    catalogue.include(entries, &MemoryStore::default());
    catalogue
}

fn ama() -> MyNames {
    let mut names = MyNames::default();
    names.mark("Ama Mensah", true);
    names
}

fn pairings(players: &[[&str; 2]]) -> Catalogue {
    let entries = players.iter().zip(0..).map(|(&it, number)| entry(number, it, usual("Ff"), None));
    catalogue(&entries.collect::<Vec<_>>())
}

#[test]
fn the_obvious_name_is_suggested_once_and_no_other() {
    let own = pairings(&[["Ama Mensah", "Kofi"], ["Yaw", "MENSAH, Ama"], ["Ama Mensah", "Esi"]]);
    let mut names = MyNames::default();
    assert_eq!(names.suggestion(own.listed()), Some("Ama Mensah"));
    let duel = pairings(&[["Ama", "Kofi"], ["Kofi", "Ama"], ["Ama", "Kofi"], ["Kofi", "Ama"]]);
    let club = pairings(&[["A", "B"], ["A", "C"], ["A", "D"], ["E", "F"], ["G", "H"], ["I", "J"]]);
    assert_eq!([names.suggestion(duel.listed()), names.suggestion(club.listed())], [None; 2]);
    for is_me in [false, true] {
        names.mark("ama mensah", is_me);
        assert_eq!(names.suggestion(own.listed()), None);
    }
    let sides: Vec<_> = own.listed().map(names.sides()).collect();
    assert_eq!(sides, [Side::South, Side::North, Side::South].map(Some));
}

#[test]
fn a_name_taken_back_stays_so_after_a_restore() {
    let (backup, mut names) = (ama(), ama());
    names.mark("Mensah, Ama", false);
    for (mut ours, theirs) in [(names.clone(), backup.clone()), (backup, names)] {
        ours.merge(theirs);
        assert!(!ours.is_me("Ama Mensah"));
    }
    let both = entry(0, ["Ama Mensah"; 2], usual("F"), None);
    assert_eq!(ama().side_in(&both), None);
}

/// Ama has South against Kofi. `digest` is hers: accuracy, ending, three phases and five kinds.
fn reviewed(number: usize, loser: Side, digest: &str) -> Entry {
    let mut entry = entry(number, ["Ama Mensah", "Kofi"], usual("Ff"), Some(loser));
    let digest = format!("{digest} 99,0,0,,,0,0,0,0,0");
    entry.review = Some(StoredReview { moves: "Ff".into(), verdicts: String::new(), digest });
    entry
}

fn played(entries: &[Entry]) -> Vec<Played> {
    Played::among(catalogue(entries).listed(), &ama())
}

#[test]
fn the_report_claims_nothing_from_too_few_games() {
    let entries: Vec<_> =
        (0..4).map(|it| reviewed(it, Side::North, "80,0,100,900,,900,100,0,0,0")).collect();
    let report = Report::of(&played(&entries));
    assert!(
        report.phases.iter().chain(&report.kinds).all(|it| it.points.is_none() && !it.is_worst)
    );
    assert_eq!((report.results.won, report.results.percent()), (4, None));
    assert_eq!((report.trend, report.stretches.len()), (Trend::TooFew, 0));
    assert_eq!(report.advice(), None);
    let unreviewed = |it| entry(it, ["Ama Mensah", "Kofi"], usual("Ab"), Some(Side::North));
    let entries: Vec<_> = (0..5).map(unreviewed).collect();
    assert_eq!(Report::of(&played(&entries)).advice(), Some(Advice::Review));
}

#[test]
fn the_report_adds_up_the_players_side_of_finished_games() {
    let game = |number: usize| match number {
        ..2 => reviewed(number, Side::South, "60,2,100,500,1000,500,100,0,1000,0"),
        2..10 => reviewed(number, Side::North, "60,1,100,500,0,500,100,0,0,0"),
        _ => reviewed(number, Side::North, "90,0,100,500,,500,100,0,0,0"),
    };
    let mut entries: Vec<Entry> = (0..20).map(game).collect();
    entries.push(entry(20, ["Yaw", "Mensah, Ama"], usual("Ab"), Some(Side::North)));
    entries.push(entry(21, ["Yaw", "Kofi"], usual("Ab"), Some(Side::North)));
    entries.push(entry(22, ["Ama Mensah", "Kofi"], usual("Ab"), None));
    entries.push(reviewed(23, Side::South, "1,0,9000,0,0,9000,0,0,0,0"));
    entries[23].facts.origin = Origin::Study;
    let games = played(&entries);
    let report = Report::of(&games);
    assert_eq!(
        (report.results, report.reviewed),
        (Results { games: 21, won: 18, drawn: 0, lost: 3 }, 20)
    );
    let figures = |losses: &[Loss]| -> Vec<_> {
        losses.iter().map(|it| (it.games, it.points.unwrap(), it.is_worst)).collect()
    };
    assert_eq!(figures(&report.phases), [(20, 10, false), (20, 50, true), (10, 20, false)]);
    assert_eq!(figures(&report.kinds)[..2], [(20, 50, true), (20, 10, false)]);
    assert_eq!((report.won_endings, report.slipped), (10, 2));
    assert_eq!(games.iter().filter(|game| Topic::Slipped.is_in(game)).count(), 2);
    assert_eq!(report.openings[0].topic, Topic::Opening(Side::South, "Ff".into()));
    assert_eq!(report.opponents[1].topic, Topic::Opponent(Opponent::Named("Yaw".into())));
    assert_eq!(
        report.sides.iter().map(|it| it.results.percent()).collect::<Vec<_>>(),
        [Some(90), None]
    );
    assert_eq!(report.stretches.iter().map(|it| it.accuracy).collect::<Vec<_>>(), [60, 60, 90, 90]);
    assert_eq!(report.trend, Trend::Rising);
    assert_eq!(report.advice(), Some(Advice::Practise(Topic::Kind(Kind::CaptureMissed))));

    let groups = [report.sides, report.openings, report.opponents].concat();
    let losses = [report.phases, report.kinds].concat();
    let figures = groups.into_iter().map(|it| (it.topic, it.has_positions));
    let figures = figures.chain(losses.into_iter().map(|it| (it.topic, it.has_positions)));
    for (topic, has_positions) in
        figures.chain([(Topic::Slipped, true), (Topic::Period(0, DAY), true)])
    {
        assert_eq!(games.iter().any(|game| topic.is_in(game)), has_positions, "{topic:?}");
        assert_eq!(Topic::from_name(&topic.name()), Some(topic));
    }
}

#[test]
fn noise_is_no_trend() {
    let game = |number: usize| {
        let accuracy = [50, 90, 70][number % 3] + number / 12;
        reviewed(number, Side::North, &format!("{accuracy},0,0,0,0,0,0,0,0,0"))
    };
    let report = Report::of(&played(&(0..24).map(game).collect::<Vec<_>>()));
    assert_eq!(report.trend, Trend::Unclear);
}

#[test]
fn the_explorer_counts_by_any_order_of_moves_by_side_and_by_opponent() {
    let mut entries = [
        entry(0, ["Ama Mensah", "Kofi"], sparse("AaCcB"), Some(Side::North)),
        entry(1, ["Ama Mensah", "Yaw"], sparse("CcAaB"), Some(Side::South)),
        entry(2, ["Kofi", "Ama Mensah"], sparse("CaAcB"), Some(Side::South)),
        entry(3, ["Ama Mensah", "Kofi"], sparse("AaCcB"), None),
        entry(4, ["Ama Mensah", "Kofi"], sparse("AaCcB"), None),
    ];
    entries[3].facts.origin = Origin::Study;
    entries[4].facts.set_tag(REPERTOIRE_TAG, "South");
    let (catalogue, mut openings) = (catalogue(&entries), Openings::default());
    let listed: Vec<Summary> = catalogue.listed().collect();
    for id in openings.refresh(&listed, &ama()) {
        let entry = entries.iter().find(|entry| entry.id == id).unwrap();
        openings.add(id, Opening::of(entry));
    }
    assert!(openings.refresh(&listed, &ama()).is_empty());
    let position = sparse("AcCa").position();
    let at_b = |position: &Position, whose| {
        let Results { games, won, lost, .. } = openings.results(position, &whose)[1];
        [games, won, lost]
    };
    assert_eq!(at_b(&position, Whose::Anyone), [3, 1, 2]);
    assert_eq!(at_b(&position, Whose::Mine(Side::South, None)), [2, 1, 1]);
    assert_eq!(at_b(&position, Whose::Mine(Side::North, None)), [1, 1, 0]);
    let yaw = Some(Opponent::Named("Yaw".into()));
    assert_eq!(at_b(&position, Whose::Mine(Side::South, yaw)), [1, 0, 1]);
    assert_eq!(at_b(&position.under(Tradition::Ouril), Whose::Anyone), [0; 3]);
}

fn study(start: Game, lines: &[&str]) -> GameTree {
    let mut tree = GameTree::new(start);
    for line in lines {
        let pits = line.chars().filter_map(Pit::from_letter);
        pits.fold(NodeId::START, |node, pit| tree.add(node, pit).unwrap());
    }
    tree
}

#[test]
fn a_repertoire_has_one_card_for_a_position_and_none_after_a_warning() {
    let mut tree = study(sparse(""), &["AaCcB", "CcAaD", "AcBaC"]);
    let warning = tree.find(sparse("AcB").moves()).unwrap();
    tree.notes_mut(warning).glyph = Some(Glyph::Mistake);
    let repertoire = Repertoire::new(&tree, Side::South);
    let card = |card: &Card| format!("{}:{}", letters(&tree.moves_to(card.node)), card.moves);
    assert_eq!(
        repertoire.cards().map(card).collect::<Vec<_>>(),
        [":AC", "Aa:C", "AaCc:BD", "Cc:A"]
    );

    let (mut cards, first) = (Cards::default(), repertoire.cards().next().unwrap());
    let backup = cards.clone();
    assert!(cards.schedule(first, 100).is_due(100));
    cards.answer(first, false, 100, 1);
    cards.merge(backup);
    assert_eq!(cards.schedule(first, 100).due, Some(101));
    assert_eq!([100, 101].map(|day| cards.to_ask(&repertoire, day).len()), [3, 4]);
}

#[test]
fn a_game_leaves_the_repertoire_where_it_last_stood_in_it() {
    let repertoire = Repertoire::new(&study(sparse(""), &["AaCcBb"]), Side::South);
    let left = |moves| {
        let game = Opening::of(&entry(0, ["", ""], sparse(moves), None));
        repertoire.departure(&game).map(|it| (it.ply, it.by, it.prepared.to_string()))
    };
    assert_eq!(left("AaBc"), Some((2, Leaver::Player, "C".into())));
    assert_eq!(left("AcB"), Some((1, Leaver::Opponent, "a".into())));
    assert_eq!(left("CcAaD"), Some((4, Leaver::Player, "B".into())));
    assert_eq!(left("CcAaBbC"), Some((6, Leaver::Nobody, String::new())));
    assert_eq!(left("Aa"), None);
}

#[test]
fn the_book_disagrees_only_with_the_players_clearly_worse_moves() {
    let book = Book::from_bytes(include_bytes!("../../../public/packs/book.bin")).unwrap();
    let moves = book.moves(&usual("Ff").position());
    let (best, worst) = (moves[0].pit, moves[moves.len() - 1].pit);
    let tree = study(usual(""), &[&format!("Ff{best}"), &format!("Ff{worst}")]);
    let found = Repertoire::new(&tree, Side::South).disagreements(&book);
    assert_eq!(found.iter().map(|it| (it.pit, it.better)).collect::<Vec<_>>(), [(worst, best)]);
}

#[test]
fn a_phase_that_was_seldom_reached_hides_no_weakness() {
    let ending = |number| if number == 0 { "50" } else { "" };
    let game =
        |it| reviewed(it, Side::North, &format!("80,0,900,100,{},900,100,0,0,0", ending(it)));
    let report = Report::of(&played(&(0..6).map(game).collect::<Vec<_>>()));
    assert_eq!(Vec::from_iter(report.phases.iter().map(|it| it.is_worst)), [true, false, false]);
}
