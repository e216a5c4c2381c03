//! Every format that has been stored still opens whole.

use oware_rules::{Stop, letters};

use super::*;

const GAME_1: &str = include_str!("../../../../tests/fixtures/v1/game.json");
const BACKUP_1: &str = include_str!("../../../../tests/fixtures/v1/backup.json");
const GAME_2: &str = include_str!("../../../../tests/fixtures/v2/game.json");
const GAME_3: &str = include_str!("../../../../tests/fixtures/v3/game.json");
const BACKUP_3: &str = include_str!("../../../../tests/fixtures/v3/backup.json");
const RECORD_3: &str = include_str!("../../../../tests/fixtures/v3/game.ogn");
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
    let data = |text: &str, left_out: &[&str]| {
        let mut data = serde_json::from_str::<serde_json::Value>(text).unwrap()["data"].take();
        for name in left_out {
            data.as_object_mut().unwrap().remove(*name);
            data["facts"].as_object_mut().unwrap().remove(*name);
        }
        data
    };
    let migrated = Entry::decode("", GAME_2).unwrap();
    assert_eq!(migrated.facts.owners, [FIRST_PLAYER]);
    assert_eq!(
        data(&migrated.encode(), &["version", "owners"]),
        data(GAME_2, &["version", "base", "changed"])
    );
}

const ID_2: &str = "6b2f8a10a1b2c3d4";

fn holding_format_2(text: &str) -> Library {
    let library = Library::default();
    library.0.texts.borrow_mut().insert(format!("game.{ID_2}"), text.into());
    library
}

#[test]
fn a_correction_to_a_format_2_game_outlasts_its_old_backup_and_reaches_its_old_copy() {
    // After a merge, format 2 did not know who had saved the game.
    for old in [GAME_2, &GAME_2.replace(r#""writer":77"#, r#""writer":0"#)] {
        let (here, there) = (holding_format_2(old), holding_format_2(old));
        let backup = here.backup();
        here.edit(ID_2, |it| {
            it.tree.delete(it.tree.main_line()[2]);
            it.facts.set_tag("Event", "");
            it.facts.collection.clear();
        });
        let corrected = here.get(ID_2);
        assert_eq!(here.restore(&backup), [Applied::Earlier]);
        assert_eq!(there.restore(&here.backup()), [Applied::Changed]);
        assert_eq!([here.get(ID_2), there.get(ID_2)], [corrected.clone(), corrected]);
    }
}

#[test]
fn a_format_2_save_replaces_the_one_that_it_grew_from() {
    let later = GAME_2
        .replace(r#""writer":77,"edits":1"#, r#""writer":78,"edits":2"#)
        .replace(r#""writer":0,"edits":0"#, r#""writer":77,"edits":1"#)
        .replace("Club night", "Cup");
    for [first, second] in [[GAME_2, &later], [&later, GAME_2]] {
        let library = holding_format_2(first);
        library.change(Change::TakeIn(Entry::decode("", second).unwrap()));
        let held = library.get(ID_2);
        assert_eq!((held.facts.tag("Event"), held.clashes()), (Some("Cup"), vec![]));
    }
}

#[test]
fn a_format_1_tab_that_plays_on_only_lengthens_the_game() {
    let library = Library::default();
    let short = Entry::decode(
        "abc",
        &GAME_1.replace(r#""stop":{"resignation":"north"}"#, r#""stop":null"#),
    )
    .unwrap();
    assert!(!short.game().is_over());
    library.change(Change::TakeIn(short));
    assert_eq!(
        library.change(Change::TakeIn(Entry::decode("abc", GAME_1).unwrap())),
        Applied::Changed
    );
    assert!(library.get("abc").game().is_over());
}

#[test]
fn a_format_3_game_opens_whole_with_its_clash_and_knows_its_record() {
    let mut entry = Entry::decode("", GAME_3).unwrap();
    entry.record();
    assert_eq!(entry.encode(), GAME_3.trim());
    let texts = ["Kwame", "Kofi"].map(|name| Value::Text(name.into()));
    assert_eq!(entry.clashes().iter().map(|it| &it.values[..]).collect::<Vec<_>>(), [texts]);
    let library = Library::default();
    library.change(Change::TakeIn(entry));
    assert_eq!(library.import(RECORD_3), [Applied::Unchanged]);
}

#[test]
fn a_backup_past_the_limit_is_several_that_can_each_be_read() {
    let shared = [("players".to_owned(), "all".to_owned())];
    let mut writer = backup::Writer::new(300, &shared);
    let keys: Vec<_> = (0..20).map(|it| (format!("key{it}"), "é".repeat(it))).collect();
    keys.iter().for_each(|(key, text)| writer.add(key, text));
    let (files, mut read) = (writer.finish(), Vec::new());
    for file in &files {
        let mut entries = backup::read(file).unwrap().unwrap();
        assert!(file.len() <= 300 && entries.remove(0) == shared[0]);
        read.extend(entries);
    }
    assert_eq!((files.len() > 2, read), (true, keys));
}

#[test]
fn a_backup_holds_no_key_that_format_2_left_in_a_game() {
    let note = serde_json::to_string(r#"She said "private":"no""#).unwrap();
    let game = |private: &str| {
        format!(r#"{{"comment":{note},"keys":{{"private":{private},"public":"b"}}}}"#)
    };
    let mut writer = backup::Writer::new(backup::MAX_BYTES, &[]);
    writer.add("game.g", &game(&format!("\"{}\"", "a".repeat(64))));
    assert_eq!(backup::read(&writer.finish()[0]), Some(Ok(vec![("game.g".into(), game("null"))])));
}

#[test]
fn a_backup_is_read_however_it_was_saved_again() {
    for file in [BACKUP_1, BACKUP_2, BACKUP_3] {
        let entries = backup::read(file).unwrap().unwrap();
        let mut writer = backup::Writer::new(backup::MAX_BYTES, &[]);
        entries.iter().for_each(|(key, text)| writer.add(key, text));
        let sorted_keys =
            serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(file).unwrap());
        for again in [
            writer.finish().remove(0),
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
    for file in [&BACKUP_1[..200], &BACKUP_1.replacen(":1,", ":4,", 1)] {
        assert_eq!(backup::read(file), Some(Err(backup::Unreadable)));
    }
    assert_eq!(backup::read("{an \"oware-backup\"} 1. F f"), None);
}
