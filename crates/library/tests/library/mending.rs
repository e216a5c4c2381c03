//! Whatever happens to the catalogue, the games are found, and none vanishes without a word.

use super::*;

fn with_games(count: usize) -> Library {
    let library = Library::default();
    now(apply(
        &library,
        (0..count).map(|it| Change::TakeIn(played(&format!("g{it}"), "F"))).collect(),
    ));
    library
}

fn set(library: &Library, key: &str, text: Option<&str>) {
    library.write(vec![(key.into(), text.map(String::from))]).unwrap();
}

#[test]
fn a_damaged_catalogue_is_noticed_and_rebuilt() {
    let whole = with_games(520);
    assert!(!whole.catalogue().is_damaged() && now(whole.catalogue().is_sound(&whole)));
    let page = whole.0.texts.borrow()["catalogue.0"].clone();
    let garbage = "é and other rubbish that is long enough to pass for the head of a line\n";
    for key in ["catalogue", "catalogue.0", "catalogue.1"] {
        for text in [None, Some("{"), Some(garbage), Some(&page[..1000])] {
            let library = Library::default();
            library.0.texts.replace(whole.0.texts.borrow().clone());
            set(&library, key, text);
            assert!(library.catalogue().is_damaged(), "{key} {text:?}");
            now(mend::rebuild(&library));
            library.edit("g7", |it| play(it, "f"));
            library.save(&mut played("new", "F"), 1);
            assert!(
                !library.catalogue().is_damaged() && now(library.catalogue().is_sound(&library))
            );
            assert_eq!(library.ids(Filter::All, "").len(), 521);
        }
    }
    set(&whole, "catalogue.1", Some(""));
    assert!(!now(whole.catalogue().is_sound(&whole)));
}

#[test]
fn format_2_summaries_serve_until_they_are_rebuilt() {
    let library = with_games(1);
    set(&library, "catalogue.0", Some("000000000012300000012345678901234g0\tClub\tama kofi\n"));
    assert_eq!(library.ids(Filter::Unfinished, "kofi"), ["g0"]);
    assert_eq!(library.catalogue().collections(), ["Club"]);
    assert!(!library.catalogue().is_damaged() && !now(library.catalogue().is_sound(&library)));
}

#[test]
fn an_unreadable_game_is_counted_kept_and_mended_by_a_backup() {
    let library = with_games(3);
    let (backup, later) = (library.backup(), r#"{"version":4,"page":0,"data":{}}"#);
    set(&library, "game.g0", Some(later));
    set(&library, "game.g1", Some("{"));
    assert!(now(mend::summarise_again(&library, &["g0".into(), "g1".into(), "g2".into()])));
    let counts = || [Filter::All, Filter::Unreadable].map(|it| library.catalogue().count(it));
    assert_eq!(counts(), [1, 2]);
    now(mend::rebuild(&library));
    assert_eq!(counts(), [1, 2]);
    library.restore(&backup);
    assert_eq!(counts(), [3, 0]);
    assert_eq!(now(library.read(&now(library.keys("aside.game.g0")))), [Some(later.into())]);
}

#[test]
fn a_game_that_an_old_tab_set_aside_comes_back() {
    let library = with_games(1);
    let old = library.get("g0").encode();
    library.edit("g0", |it| comment(it, "Mine"));
    set(&library, "aside.game.g0.1f", Some(&library.get("g0").encode()));
    set(&library, "game.g0", Some(&old));
    assert_eq!(["g0", "g"].map(|id| now(mend::can_recover(&library, id))), [true, false]);
    assert_eq!([now(mend::recover(&library)), now(mend::recover(&library))], [true, false]);
    assert!(!now(mend::can_recover(&library, "g0")));
    assert_eq!(moves_text(&library.get("g0")), "1. F {Mine} *");
}
