use oware_tournament::roster::{MAX_BYTES, RosterError, read, write};

#[test]
fn one_roster_is_read_alike_however_it_was_typed_or_saved() {
    for text in [
        "Ama Mensah\nZoé Dupont\nJoão Silva",
        "\u{feff}  Ama   Mensah \r\n\r\nZoé\u{a0}Dupont\r\n\u{202e}João Silva\r\n",
        "Ama Mensah\rZoé Dupont\rJoão Silva\r",
        "Ama Mensah, Zoé Dupont,João Silva,",
        "Ama Mensah\tZoé Dupont\tJoão Silva",
        "Tonight:\n1. Ama Mensah\n2) Zoé Dupont\n3 - João Silva",
        "- Ama Mensah\n- Zoé Dupont\n- João Silva",
        "Tuesday club\nName\nAma Mensah\nZoé Dupont\nJoão Silva\nTotal: 3",
        "Ama\tMensah\t5B\nZoé\tDupont\t5B\nJoão\tSilva\t6A",
        "1\tAma Mensah\tAccra\n2\tZoé Dupont\tCannes\n3\tJoão Silva\tPraia\n4\t\t",
        "Class list\n\nAma Mensah,9\nZoé Dupont,10\nJoão Silva,9",
        "```csv\nAma Mensah,9\nZoé Dupont,10\nJoão Silva,9\n```",
        "Ama Mensah,\nZoé Dupont,10\nJoão Silva,9",
        "Players\n\nNo,Player name,Club\n1,\"Ama Mensah\",\"Accra, Ghana\"\n2,Zoé Dupont,Cannes\n3,João Silva,Praia\n,,\n",
        "sep=;\nClub d'awalé;;\n;;\nN°;NOM;Prénom\n1;Mensah;Ama\n2;Dupont;Zoé\n3;Silva;João\nTotal;3;",
        "Nome;Apelido;Nota\nAma;Mensah;1,5\nZoé;Dupont;2,5\nNome;Apelido;Nota\nJoão;Silva;0,5",
        "\tEmail\tLast name\tFirst name\n\ta@b.org\tMensah\tAma\n\t\tDupont\tZoé\n\tj@b.org\tSilva\tJoão",
        "| Name | Age |\n|---|---|\n| Ama Mensah | 9 |\n| Zoé Dupont | 10 |\n| João Silva | 9 |",
    ] {
        assert_eq!(
            read(text, None).names,
            Ok(["Ama Mensah", "Zoé Dupont", "João Silva"].map(String::from).to_vec()),
            "{text:?}"
        );
    }
}

#[test]
fn a_surname_before_a_comma_stays_in_one_name() {
    assert_eq!(
        read("Mensah, Ama\nDupont, Zoé", None).names.unwrap(),
        ["Mensah, Ama", "Dupont, Zoé"]
    );
    assert_eq!(
        read("Name\nMensah, Ama\nMensah, Kofi", None).names.unwrap(),
        ["Mensah, Ama", "Mensah, Kofi"]
    );
    assert_eq!(read("Ama, Kofi, Esi,\nYaw", None).names.unwrap(), ["Ama", "Kofi", "Esi", "Yaw"]);
    assert_eq!(read("Ama\tMensah\nJames\tLast", None).names.unwrap(), ["Ama Mensah", "James Last"]);
}

#[test]
fn the_organiser_is_shown_what_was_left_out_and_can_choose_the_columns() {
    let text = "Term 1\nName\tClub\nAma\tAccra\nAma\tKumasi";
    let roster = read(text, None);
    assert_eq!(roster.names, Err(RosterError::Twice { name: "Ama".into(), line: 4 }));
    assert_eq!(roster.left_out, ["Term 1", "Name Club"]);
    assert_eq!(
        (roster.columns, roster.chosen),
        (vec![(0, "Name".into()), (1, "Club".into())], vec![0])
    );
    assert_eq!(read(text, Some(&[0, 1])).names.unwrap(), ["Ama Accra", "Ama Kumasi"]);
}

#[test]
fn a_refusal_names_its_line() {
    let crowd: String = (0..257).map(|number| format!("Player {number}\n")).collect();
    for (text, error) in [
        ("Ama\n\nKofi\nama".to_owned(), RosterError::Twice { name: "ama".into(), line: 4 }),
        ("Name,Club\nAma,Accra\n,Cannes".to_owned(), RosterError::NoName { line: 3 }),
        ("Name,Class\n,5B\n,5B".to_owned(), RosterError::NoName { line: 2 }),
        ("Ama\n\"Kofi\nEsi\nYaw".to_owned(), RosterError::OpenQuote { line: 2 }),
        (format!("Ama\n{}", "a".repeat(61)), RosterError::LongName { line: 2 }),
        (crowd, RosterError::TooMany),
        ("a\n".repeat(MAX_BYTES), RosterError::TooLarge),
    ] {
        assert_eq!(read(&text, None).names, Err(error));
    }
}

#[test]
fn a_kept_roster_comes_back_as_it_was() {
    for names in [
        &["Mensah, Ama", "Kofi \"K\" Boateng", "a;b", "=1+1", "<b>Esi</b>", "007"][..],
        &["1", "2", "3"],
        &["A", "B"],
        &[],
    ] {
        let names: Vec<String> = names.iter().map(|name| name.to_string()).collect();
        assert_eq!(read(&write(&names), None).names, Ok(names));
    }
}

#[test]
fn no_text_makes_it_panic() {
    let pieces =
        ["Ama", "é", "Name", "Total", ",", ", ", ";", "\t", "\"", "\n", "\r", "1.", "- ", "|", ":"];
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let text: String =
            (0..rng.usize(..14)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        assert!(
            read(&text, None)
                .names
                .unwrap_or_default()
                .iter()
                .all(|name| !name.is_empty() && name.trim() == name)
        );
    }
}
