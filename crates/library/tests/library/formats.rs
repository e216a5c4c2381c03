//! Every format that has been stored still opens whole.

use oware_rules::{Stop, letters};

use super::*;

const GAME_1: &str = include_str!("../../../../tests/fixtures/v1/game.json");
const BACKUP_1: &str = include_str!("../../../../tests/fixtures/v1/backup.json");
const GAME_2: &str = include_str!("../../../../tests/fixtures/v2/game.json");
const BACKUP_2: &str = include_str!("../../../../tests/fixtures/v2/backup.json");

#[test]
fn a_format_1_game_opens_whole() {
    let entry = Entry::decode("6b2e0f10a1b2c3", GAME_1).unwrap();
    let (facts, session, game) = (&entry.facts, &entry.session, entry.game());
    assert_eq!(
        (facts.origin, facts.played, facts.player(Side::South)),
        (Origin::Played, 1_798_180_000_000, Some("Équipe d'Awalé"))
    );
    assert_eq!((session.seats(), entry.near), ([Seat::Engine(4), Seat::Here], Side::North));
    assert_eq!(
        (game.stopped_by(), game.repeats_pass_before()),
        (Some(Stop::Resignation(Side::North)), 2)
    );
    assert_eq!(letters(&session.undone()), "cB");
    let clock = session.clock().unwrap();
    assert_eq!(Side::BOTH.map(|side| clock.left(side, Moment::at(0))), [171_000, 165_500]);
    assert!(moves_text(&entry).starts_with("1. F f 2. C (2. B a {A quieter try})"));
}

fn format_1(id: &str, revision: u32, rest: &str) -> Entry {
    let game = r#"{"start":"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S","ending":"standard","moves":"Ff","pass":0,"stop":null}"#;
    let seating = r#"{"opponent":"human","side":"south"}"#;
    let data =
        format!(r#""revision":{revision},"updated":9,"game":{game},"seating":{seating}{rest}"#);
    Entry::decode(id, &format!(r#"{{"version":1,"data":{{{data}}}}}"#)).unwrap()
}

#[test]
fn format_1_notes_on_undone_moves_are_kept() {
    let entry =
        format_1("a", 3, r#","undone":["b","C"],"notes":[{"ply":4,"branch":"","text":"Later"}]"#);
    let node = entry.tree.find(Game::default().followed_by("FfCb").unwrap().moves()).unwrap();
    assert_eq!((entry.tree.notes(node).comment.as_str(), entry.game().moves().len()), ("Later", 2));
}

#[test]
fn format_1_imports_are_told_from_games_played_here() {
    let origins = [
        ("6b2e0f10a1b2c3", 2),
        ("6b2e0f10a1b2c3copy1", 2),
        ("6b2e0f10a1b2c3", 0),
        ("cbf29ce484222325", 2),
    ]
    .map(|(id, revision)| format_1(id, revision, "").facts.origin);
    assert_eq!(origins, [Origin::Played, Origin::Played, Origin::Imported, Origin::Imported]);
}

#[test]
fn a_game_imported_under_format_1_is_known_when_its_file_comes_again() {
    let library = Library::default();
    library.change(Change::TakeIn(format_1(
        "cbf29ce484222325",
        0,
        r#","tags":[["South","Ama"],["Round","2"]]"#,
    )));
    assert_eq!(library.import("[Round \"2\"]\n[South \"Ama\"]\n1. F f *"), [Applied::Unchanged]);
}

#[test]
fn a_format_2_game_opens_whole() {
    assert_eq!(Entry::decode("", GAME_2).unwrap().encode(), GAME_2.trim());
}

#[test]
fn a_backup_is_read_however_it_was_saved_again() {
    for file in [BACKUP_1, BACKUP_2] {
        let entries = backup::read(file).unwrap().unwrap();
        let mut writer = backup::Writer::default();
        entries.iter().for_each(|(key, text)| writer.add(key, text));
        let sorted_keys =
            serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(file).unwrap());
        for again in [
            writer.finish(),
            sorted_keys.unwrap(),
            format!("\u{feff}{}", file.replace('\n', "\r\n")),
        ] {
            assert_eq!(backup::read(&again), Some(Ok(entries.clone())));
        }
        assert!(
            entries.iter().any(|(key, text)| Entry::decode(&key[GAME_KEY.len()..], text).is_some())
        );
    }
}

#[test]
fn a_cut_or_later_backup_is_recognised_but_not_read() {
    for file in [&BACKUP_1[..200], &BACKUP_1.replacen(":1,", ":3,", 1)] {
        assert_eq!(backup::read(file), Some(Err(backup::Unreadable)));
    }
    assert_eq!(backup::read("{an \"oware-backup\"} 1. F f"), None);
}
