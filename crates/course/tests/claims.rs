//! Replays every lesson and example, and holds their text to what really happens.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use oware_course::{Chapter, LESSONS, Lesson, Miss, Span, Step, spans, waiting_moves};
use oware_rules::{EndingRule, Game, Pit, PitSet, Side, Tradition, letters};

/// A lesson's step or a rules example.
struct Subject {
    messages: Vec<String>,
    start: Game,
    answers: Option<PitSet>,
    shown: String,
}

fn subjects() -> Vec<Subject> {
    let steps = Lesson::all().flat_map(|lesson| {
        lesson.steps.iter().zip(1..).map(|(step, number)| Subject {
            messages: ["", "-done"].map(|end| format!("learn-{}-{number}{end}", lesson.id)).into(),
            start: Game::new(step.start(), EndingRule::Standard),
            answers: Some(step.answers()),
            shown: String::new(),
        })
    });
    let examples = Chapter::all().flat_map(|chapter| chapter.topics).filter_map(|topic| {
        let example = topic.example.as_ref()?;
        Some(Subject {
            messages: vec![format!("rules-{}-example", topic.id)],
            start: example.game().truncated(example.unseen),
            answers: None,
            shown: letters(&example.game().moves()[example.unseen..]),
        })
    });
    steps.chain(examples).collect()
}

fn claims(subject: &Subject) -> &'static str {
    let id = &subject.messages[0];
    let found = |line: &'static str| line.strip_prefix(id.as_str())?.strip_prefix(':');
    include_str!("claims.txt").lines().find_map(found).unwrap_or_else(|| panic!("no claims: {id}"))
}

/// The Fluent source of each language.
fn sources() -> Vec<String> {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../locales");
    let folders = fs::read_dir(locales).unwrap().map(|entry| entry.unwrap().path());
    let read = |folder: &Path, file| fs::read_to_string(folder.join(file)).unwrap();
    let both =
        |folder: std::path::PathBuf| read(&folder, "learn.ftl") + &read(&folder, "rules.ftl");
    folders.filter(|path| path.is_dir()).map(both).collect()
}

fn message<'a>(source: &'a str, id: &str) -> &'a str {
    let found = source.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" ="));
    found.unwrap_or_else(|| panic!("no message {id}"))
}

fn pit(letter: &str) -> Pit {
    Pit::from_letter(letter.parse().unwrap()).unwrap()
}

fn listed(pits: impl Iterator<Item = Pit>) -> String {
    Some(letters(&pits.collect::<Vec<_>>())).filter(|all| !all.is_empty()).unwrap_or("-".into())
}

/// The claim as it would read if it were true.
fn truth(words: &[&str], game: &Game, subject: &Subject) -> String {
    let position = game.position();
    let mover = position.turn();
    let trace = |letter| position.trace(pit(letter)).unwrap();
    match *words {
        ["answers", _] => format!("answers {}", subject.answers.unwrap()),
        ["shows", _] => format!("shows {}", subject.shown),
        ["legal", _] => format!("legal {}", game.legal_moves()),
        ["store", _] => format!("store {}", position.store(mover)),
        ["row", _] => format!("row {}", position.row_seeds(mover)),
        ["moves", _] => format!("moves {}", game.moves().len()),
        ["waiting", _] => format!("waiting {}", waiting_moves(&position)),
        ["weak", _] => {
            let is_weak = |pit: &Pit| matches!(position.seeds(*pit), 1 | 2);
            format!("weak {}", listed(mover.opponent().pits().filter(is_weak)))
        }
        ["captures", _] => {
            let captures = |pit: &Pit| position.trace(*pit).unwrap().captured() > 0;
            format!("captures {}", listed(game.legal_moves().filter(captures)))
        }
        ["ends", ..] => game.outcome().map_or("goes on".into(), |end| {
            format!("ends {} {} {}", end.ending.name(), end.score[0], end.score[1])
        }),
        ["owns", _] => format!("owns {}", listed(position.pits_of(Side::South))),
        ["next-round", ..] => {
            let next = game.next_round().unwrap();
            format!(
                "next-round {} {}",
                next.pit_count(Side::South),
                listed(next.pits_of(Side::South))
            )
        }
        [from, "lifts", ..] => {
            let lift = |step: &oware_rules::Step| match *step {
                oware_rules::Step::Lift { pit, seeds } => Some(format!(" {pit} {seeds}")),
                _ => None,
            };
            format!("{from} lifts{}", trace(from).steps.iter().filter_map(lift).collect::<String>())
        }
        [from, "gives", ..] => {
            let pits =
                listed(trace(from).captures_by(mover.opponent()).iter().map(|&(pit, _)| pit));
            format!("{from} gives {} {pits}", trace(from).gain(mover.opponent()))
        }
        [from, "holds", _] => format!("{from} holds {}", position.seeds(pit(from))),
        [from, "drops", _] => format!("{from} drops {}", letters(&trace(from).drops())),
        [from, "lands", _] => format!("{from} lands {}", trace(from).landing()),
        [from, "slams"] if trace(from).slam_cancelled => format!("{from} slams"),
        [from, "banned"] if position.forbids(pit(from)).is_some() => format!("{from} banned"),
        [from, "again"] if trace(from).moves_again() => format!("{from} again"),
        [from, "takes", ..] => {
            let pits = listed(trace(from).captures().iter().map(|&(pit, _)| pit));
            format!("{from} takes {} {pits}", trace(from).captured())
        }
        _ => "false, or no claim at all".into(),
    }
}

#[test]
fn every_claim_is_true() {
    let mut untrue = Vec::new();
    for subject in subjects() {
        let mut game = subject.start.clone();
        for claim in claims(&subject).split(';').map(str::trim) {
            match claim.split(' ').collect::<Vec<_>>()[..] {
                ["rule", ..] => {}
                ["back"] => game = subject.start.clone(),
                ["pass"] => game = Game::new(game.position().passed(), game.rule()),
                ["abapa"] => game = Game::new(game.position().under(Tradition::Abapa), game.rule()),
                ["play", moves] => game = game.followed_by(moves).unwrap(),
                ref words => {
                    let truth = truth(words, &game, &subject);
                    if truth != claim {
                        untrue.push(format!("{}: {claim}, but {truth}", subject.messages[0]));
                    }
                }
            }
        }
    }
    assert!(untrue.is_empty(), "{untrue:#?}");
}

#[test]
fn every_pit_and_number_in_the_text_is_claimed_and_is_the_same_in_every_language() {
    let sources = sources();
    for subject in subjects() {
        let words = claims(&subject).split([' ', ';']);
        let claimed: BTreeSet<String> = words
            .flat_map(|word| match word.chars().all(|letter| Pit::from_letter(letter).is_some()) {
                true => word.chars().map(String::from).collect(),
                false => vec![word.to_owned()],
            })
            .collect();
        for id in &subject.messages {
            let named = mentions(message(&sources[0], id));
            assert!(named.is_subset(&claimed), "{id} names {:?}", named.difference(&claimed));
            for source in &sources {
                assert_eq!(mentions(message(source, id)), named, "{id}");
            }
        }
    }
}

fn mentions(text: &str) -> BTreeSet<String> {
    let pits = spans(text).filter_map(|span| match span {
        Span::Pit(pit) => Some(pit.to_string()),
        _ => None,
    });
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    pits.chain(numbers.map(String::from)).collect()
}

#[test]
fn every_lesson_and_topic_has_its_text() {
    for source in sources() {
        for lesson in Lesson::all() {
            for part in ["title", "summary"] {
                assert!(!message(&source, &format!("learn-{}-{part}", lesson.id)).is_empty());
            }
        }
        for chapter in Chapter::all() {
            for id in chapter.topics.iter().map(|topic| topic.id).chain([chapter.id]) {
                assert!(!message(&source, &format!("rules-{id}-title")).is_empty());
            }
        }
    }
}

fn end_of(step: &Step, moves: impl IntoIterator<Item = Pit>) -> Game {
    let moves: Vec<Pit> = moves.into_iter().collect();
    Game::replay(step.start(), EndingRule::Standard, &letters(&moves)).unwrap()
}

#[test]
fn a_step_with_a_reply_ends_the_game_or_leads_into_the_next() {
    for lesson in Lesson::all() {
        for (index, step) in lesson.steps.iter().enumerate() {
            let Some(reply) = step.reply() else { continue };
            assert_eq!(step.answers().len(), 1, "{}", lesson.id);
            let game = end_of(step, step.answers().chain([reply]));
            assert!(game.is_over() || game.position() == lesson.steps[index + 1].start());
        }
    }
}

#[test]
fn every_refutation_can_be_played_out() {
    let mut refutations = 0;
    for step in Lesson::all().flat_map(|lesson| lesson.steps) {
        for wrong in step.start().legal_moves() {
            if let Some(Miss::Refuted(refutation)) = step.miss(wrong) {
                let game = end_of(step, [wrong].into_iter().chain(refutation.line));
                assert!(game.moves().len() > 1 || game.is_over());
                refutations += 1;
            }
        }
    }
    assert!(refutations > 20);
}

#[test]
fn a_miss_names_its_cause() {
    let miss = |lesson: usize, step: usize, from| LESSONS[lesson].steps[step].miss(pit(from));
    assert_eq!(miss(0, 1, "F"), Some(Miss::Landed { lifted: 4, pit: pit("d") }));
    assert_eq!(miss(1, 2, "A"), Some(Miss::OwnRow(pit("B"))));
    assert_eq!(miss(1, 1, "E"), Some(Miss::Count { pit: pit("c"), seeds: 1 }));
    assert_eq!(miss(8, 1, "F"), Some(Miss::Slam));
    assert_eq!(miss(10, 0, "D"), Some(Miss::Hasty(0)));
    assert_eq!(miss(10, 0, "F"), Some(Miss::Gave(3)));
    assert_eq!(miss(11, 0, "F"), Some(Miss::Gave(2)));
    let miss = |id, step: usize, from| Lesson::named(id).unwrap().steps[step].miss(pit(from));
    assert_eq!(miss("nam-relay", 1, "E"), Some(Miss::Ended(pit("c"))));
    assert_eq!(
        [miss("nam-fours", 2, "A"), miss("nam-fours", 2, "F")],
        [Some(Miss::NoFour), Some(Miss::TooFew(4))]
    );
    assert_eq!(miss("nam-giving", 1, "E"), Some(Miss::GaveFour(pit("c"))));
}

#[test]
fn published_lesson_links_keep_working() {
    let published = "sowing capture chains defence look-ahead double-threat lap kroo grand-slam \
                     feeding moves-in-hand one-seed ouril nam-relay nam-fours nam-giving nam-pits";
    for id in published.split(' ') {
        assert!(Lesson::named(id).is_some(), "{id}");
    }
}
