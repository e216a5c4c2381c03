//! A correction stays corrected, and a game is never lost or doubled.

use oware_record::{Colour, Glyph, Shape};

use super::*;

const CLUB_FILE: &str = "[Event \"Cup\"]\n[South \"Ama\"]\n[North \"Kofi\"]\n\n\
    1. F {Bold} f! 2. C {[%cal GAc]} (2. B a) b 3. A *\n";

fn correct(entry: &mut Entry) {
    let line = entry.tree.main_line().to_vec();
    entry.tree.delete(line[5]);
    entry.tree.delete(entry.tree.children(line[2])[1]);
    entry.tree.notes_mut(line[1]).comment = "Rash".into();
    entry.tree.notes_mut(line[2]).glyph = None;
    entry.tree.notes_mut(line[3]).shapes.clear();
    entry.facts.set_tag("Event", "");
    entry.facts.collection.clear();
}

fn assert_corrected(library: &Library, id: &str) {
    let entry = library.get(id);
    assert_eq!(moves_text(&entry), "1. F {Rash} f 2. C b *");
    assert_eq!((entry.facts.tag("Event"), entry.clashes()), (None, vec![]));
}

fn with_club_file() -> (Library, String) {
    let library = Library::default();
    assert_eq!(library.import(CLUB_FILE), [Applied::Added]);
    let id = library.ids(Filter::All, "").remove(0);
    (library, id)
}

fn values(entry: &Entry) -> Vec<Vec<Value>> {
    entry.clashes().into_iter().map(|clash| clash.values).collect()
}

#[test]
fn an_earlier_copy_changes_nothing_and_a_later_one_brings_its_removals() {
    let (here, id) = with_club_file();
    here.edit(&id, |it| it.facts.collection = "Club".into());
    let (backup, export) = (here.backup(), here.export(&id));
    let [restored, imported] = [(); 2].map(|()| Library::default());
    restored.restore(&backup);
    imported.import(CLUB_FILE);

    here.edit(&id, correct);
    let stored = here.backup();
    assert_eq!(
        [here.restore(&backup), here.import(&export), here.import(CLUB_FILE)],
        [[Applied::Earlier]; 3]
    );
    assert_eq!(here.backup(), stored);
    assert_eq!(
        [restored.restore(&stored), imported.import(&here.export(&id))],
        [[Applied::Changed]; 2]
    );
    for library in [here, restored, imported] {
        assert_corrected(&library, &id);
        assert_eq!(library.get(&id).facts.collection, "");
    }
}

#[test]
fn a_deletion_travels_and_no_old_copy_undoes_it() {
    let ((here, id), (there, _), (far, _)) = (with_club_file(), with_club_file(), with_club_file());
    let backup = here.backup();
    here.change(Change::Bin(id.clone(), Some(9)));
    assert_eq!([here.restore(&backup), here.import(CLUB_FILE)], [[Applied::LeftOut]; 2]);
    assert_eq!(there.restore(&here.backup()), [Applied::Binned]);

    now(note_discarded(&here, &now(discard(&here, std::slice::from_ref(&id)))));
    assert_eq!([here.restore(&backup), here.import(CLUB_FILE)], [[Applied::LeftOut]; 2]);
    assert_eq!(
        (here.catalogue().all().count(), far.restore(&here.backup())),
        (0, vec![Applied::Binned])
    );

    let old = Entry::decode("", &backup.iter().find(|it| it.0.starts_with(GAME_KEY)).unwrap().1);
    assert_eq!(here.change(Change::BringBack(old.unwrap(), 5)), Applied::Added);
    here.restore(&here.backup());
    assert_eq!(here.ids(Filter::All, ""), [id]);
}

#[test]
fn a_game_deleted_here_and_edited_there_stays_until_the_player_chooses() {
    let ((here, id), (there, _)) = (with_club_file(), with_club_file());
    here.change(Change::Bin(id.clone(), Some(9)));
    there.edit(&id, correct);
    assert_eq!(here.restore(&there.backup()), [Applied::Clashed]);
    assert_eq!(values(&here.get(&id)), [[Value::Nothing, Value::Binned]]);
    assert_eq!(here.ids(Filter::Clashing, ""), [id]);
}

#[test]
fn changes_made_apart_are_combined_and_a_clash_keeps_both_until_one_is_chosen() {
    let ((here, id), (there, _)) = (with_club_file(), with_club_file());
    here.edit(&id, correct);
    there.edit(&id, |it| {
        it.tree.notes_mut(it.tree.main_line()[1]).comment = "Best".into();
        it.facts.set_tag("Site", "Accra");
    });
    assert_eq!(here.import(&there.export(&id)), [Applied::Clashed]);
    here.edit(&id, |it| it.tree.notes_mut(it.tree.main_line()[1]).comment = "Too rash".into());
    let mut entry = here.get(&id);
    let [clash] = &entry.clashes()[..] else { panic!() };
    assert_eq!(clash.subject, Subject::Note(entry.tree.main_line()[1]));
    assert_eq!((clash.values.len(), &clash.values[0]), (2, &Value::Text("Too rash".into())));

    entry.choose(clash, Some(0), 5);
    here.change(Change::Save(entry));
    assert_eq!(there.import(&here.export(&id)), [Applied::Changed]);
    for entry in [here.get(&id), there.get(&id)] {
        assert_eq!(moves_text(&entry), "1. F {Too rash} f 2. C b *");
        assert_eq!((entry.facts.tag("Site"), entry.clashes()), (Some("Accra"), vec![]));
    }
}

#[test]
fn a_file_edited_by_hand_is_a_change_made_apart() {
    let (library, id) = with_club_file();
    let file =
        library.export(&id).replace("Kofi", "Kwame").replace("{Bold}", "").replace("(2. B a)", "");
    library.edit(&id, |it| comment(it, "Since"));
    let crlf = format!("\u{feff}{}", file.replace('\n', "\r\n"));
    assert_eq!(
        [library.import(&file), library.import(&crlf)],
        [[Applied::Changed], [Applied::Earlier]]
    );
    let entry = library.get(&id);
    assert_eq!(moves_text(&entry), "1. F f! 2. C {[%cal GAc]} b 3. A {Since} *");
    assert_eq!(entry.facts.players, ["Ama", "Kwame"]);
}

#[test]
fn a_note_on_a_line_that_was_deleted_elsewhere_keeps_its_moves() {
    let ((here, id), (there, _)) = (with_club_file(), with_club_file());
    here.edit(&id, correct);
    there.edit(&id, |it| {
        let side_line = it.tree.children(it.tree.main_line()[2])[1];
        it.tree.notes_mut(side_line).glyph = Some(Glyph::Interesting);
    });
    here.restore(&there.backup());
    assert_eq!(moves_text(&here.get(&id)), "1. F {Rash} f 2. C (2. B!?) b *");
}

#[test]
fn an_exported_game_is_already_here_and_brings_its_new_notes() {
    let (library, mut entry) = (Library::default(), played("abc", "FfCb"));
    library.save(&mut entry, 1);
    let fallbacks = [("Date", "day 1".to_owned()), ("North", "Computer".to_owned())];
    let file = entry.to_document(&fallbacks).to_ogn();
    let without =
        |tag| file.split_inclusive('\n').filter(|line| !line.starts_with(tag)).collect::<String>();
    let (from_format_1, from_format_2) = (without("[Oware"), without("[OwareVersion"));
    for copy in [&file, &from_format_1, &from_format_2] {
        assert!(matches!(library.import(copy)[..], [Applied::Unchanged | Applied::Earlier]));
    }
    assert_eq!(library.import(&file.replace("2. C", "2. C {Bold}")), [Applied::Changed]);
    let held = library.get("abc");
    assert_eq!((&held.facts, &held.session), (&entry.facts, &entry.session));
    assert!(held.tree.is_annotated());
    assert_eq!(library.import(&from_format_1.replace("day 1", "day 2")), [Applied::Added]);
}

#[test]
fn a_game_shared_again_another_day_replaces_its_date() {
    let (library, reader, mut entry) =
        (Library::default(), Library::default(), played("abc", "Ff"));
    for (day, moves, applied) in
        [("2026.01.01", "", Applied::Added), ("2026.01.02", "C", Applied::Changed)]
    {
        play(&mut entry, moves);
        library.save(&mut entry, 1);
        assert_eq!(reader.import(&entry.to_document(&[("Date", day.into())]).to_ogn()), [applied]);
        assert_eq!(reader.get("abc").facts.tag("Date"), Some(day));
    }
}

#[test]
fn an_export_that_leaves_things_out_removes_and_revives_nothing() {
    let (library, id) = with_club_file();
    library.edit(&id, |it| {
        let pit = Pit::new(Side::South, 0);
        it.tree.notes_mut(it.tree.end()).shapes.push(Shape {
            from: pit,
            to: pit,
            colour: Colour::Red,
        });
        comment(it, "Soon gone");
    });
    let write = |document: &oware_record::Document| document.to_auale_ogn_with(&|_| String::new());
    let file = write(&as_partial(library.get(&id).to_document(&[]), write));
    library.edit(&id, |it| comment(it, ""));
    let before = library.get(&id);
    assert_eq!((library.import(&file), library.get(&id)), (vec![Applied::Earlier], before));
    library.import(&file.replace("Bold", "Bolder"));
    assert!(moves_text(&library.get(&id)).contains("[%csl RA]"));
}

#[test]
fn a_record_with_no_id_is_known_by_its_moves_and_tags() {
    let library = Library::default();
    let file = "[Round \"1\"]\n[Event \"Cup\"]\n1. F f *\n\n[Round \"2\"]\n1. F f *\n";
    assert_eq!(library.import(file), [Applied::Added; 2]);
    assert_eq!(library.import("[Event \"Cup\"]\n[Round \"1\"]\nF {Bold} f"), [Applied::Changed]);
    assert_eq!(library.import(file), [Applied::Unchanged; 2]);
}

#[test]
fn a_different_game_under_a_known_id_is_a_new_game() {
    let (library, id) = with_club_file();
    let template = library.export(&id);
    let (tags, _) = template.split_once("\n\n").unwrap();
    let renamed = tags.replace("Ama", "Esi").replace("Kofi", "Yaw");
    let mut files = vec![
        format!("{tags}\n\n1. A a 2. B b *"),
        format!("{renamed}\n\n1. F f 2. D d *"),
        format!("{}\n\n1. F f 2. C b 3. A *", renamed.replace("Cup", "League")),
        format!("{tags}\n[FEN \"1-0-0-0-0-0-1-0-0-0-0-0-23-23-S\"]\n\n1. A *"),
    ];
    let round = |it| {
        format!(
            "[OwareId \"{id}\"]\n[Round \"{it}\"]\n[South \"P{it}\"]\n[North \"Q{it}\"]\n1. E e *"
        )
    };
    files.extend((0..12).map(round));
    let file = files.join("\n\n");
    assert_eq!(library.import(&file), [Applied::Added; 16]);
    assert_eq!(library.import(&file), [Applied::Unchanged; 16]);
    assert_eq!(library.export(&id), template);
}

#[test]
fn a_board_cleared_and_used_again_exports_two_games() {
    let (library, id) = with_club_file();
    let first = library.export(&id);
    library.edit(&id, |it| {
        it.tree = oware_record::GameTree::new(Game::default().followed_by("AaBb").unwrap());
        it.facts.players = ["Esi".into(), "Yaw".into()];
    });
    for files in [[&first, &library.export(&id)], [&library.export(&id), &first]] {
        let reader = Library::default();
        assert_eq!(files.map(|file| reader.import(file)), [[Applied::Added]; 2]);
    }
}

#[test]
fn two_tabs_that_move_at_once_keep_one_game_with_both_moves() {
    let (library, mut first) = (Library::default(), played("abc", "Ff"));
    library.save(&mut first, 1);
    let mut second = first.clone();
    play(&mut first, "A");
    play(&mut second, "C");
    library.save(&mut first, 1);
    library.save(&mut second, 2);
    assert_eq!(moves_text(&second), "1. F f 2. C (2. A) *");
    second.choose(&second.clashes()[0], Some(1), 3);
    assert_eq!((moves_text(&second), second.clashes()), ("1. F f 2. A *".into(), vec![]));
}

#[test]
fn an_import_can_be_undone_and_then_made_again() {
    let ((here, id), (there, _)) = (with_club_file(), with_club_file());
    there.edit(&id, correct);
    ["new", "edited"].into_iter().for_each(|id| there.save(&mut played(id, "Ff"), 1));
    let before = here.get(&id);
    let changes = [id.as_str(), "new", "edited"].map(|id| Change::TakeIn(there.get(id))).to_vec();
    let undos = now(apply(&here, changes.clone())).into_iter().filter_map(|it| it.undo);
    here.edit("edited", |it| comment(it, "Mine"));
    let undone: Vec<_> = undos.map(|undo| here.change(Change::Undo(undo))).collect();
    assert_eq!(undone, [Applied::Changed, Applied::Changed, Applied::Kept]);
    assert_eq!((here.get(&id), here.ids(Filter::All, "").len()), (before, 2));
    now(apply(&here, changes));
    assert_corrected(&here, &id);
}

#[test]
fn a_damaged_version_tag_loses_nothing() {
    let (library, id) = with_club_file();
    library.edit(&id, |it| comment(it, "Mine"));
    let (file, before) = (library.export(&id), library.get(&id));
    let start = file.find("OwareVersion \"").unwrap() + 14;
    let end = start + file[start..].find('"').unwrap();
    for cut in start..end {
        let copy = Library::default();
        copy.restore(&library.backup());
        copy.import(&[&file[..cut], &file[end..]].concat());
        assert!(copy.get(&id).reads_the_same(&before), "{}", &file[start..cut]);
    }
}

#[test]
fn what_was_typed_in_a_form_is_on_show_whoever_saved_meanwhile() {
    for writer in [2, u32::MAX] {
        let (library, id) = with_club_file();
        let mut form = library.get(&id);
        library.edit(&id, |entry| entry.facts.set_tag("North", "Kwame"));
        library.edit(&id, |entry| entry.facts.set_tag("Event", "League"));
        form.facts.set_tag("North", "Kojo");
        let mut entry = library.get(&id);
        entry.take_form(form, writer);
        assert_eq!(values(&entry), [["Kojo", "Kwame"].map(|name| Value::Text(name.into()))]);
        assert_eq!(entry.facts.tag("Event"), Some("League"));
    }
}
