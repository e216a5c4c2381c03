//! The words that head a list of players, in English, French and Portuguese.

use super::table::Row;

/// How far down the heading may stand, under titles.
const SEARCHED_ROWS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Whole,
    /// The whole name, or one half if another column has the other.
    Name,
    Given,
    Family,
    Other,
}

const WORDS: [(Heading, &str); 5] = [
    (
        Heading::Whole,
        "fullname player players playername playersname pupil pupils pupilname student students studentname member members \
         participant participants participantname nomcomplet nomprenom nometprenom prenomnom prenometnom nomdujoueur nomdeleleve \
         joueur joueurs joueuse eleve eleves membre membres nomecompleto nomedoaluno nomedojogador jogador jogadores aluno alunos \
         participante participantes",
    ),
    (Heading::Name, "name names nom noms nome nomes"),
    (Heading::Given, "firstname first forename givenname prenom prenoms nomeproprio primeironome"),
    (
        Heading::Family,
        "lastname last surname familyname nomdefamille apelido apelidos sobrenome ultimonome",
    ),
    (
        Heading::Other,
        "no n num number numero id class classe turma club clube age idade rating elo email team equipe equipa school ecole escola",
    ),
];

/// Its letters alone, small and with no accents.
fn key(cell: &str) -> String {
    let plain = |c| match c {
        'é' | 'è' | 'ê' => 'e',
        'â' => 'a',
        'ó' => 'o',
        'ú' => 'u',
        other => other,
    };
    cell.to_lowercase()
        .replace("(s)", "")
        .chars()
        .map(plain)
        .filter(|c| c.is_alphanumeric() && *c != 'º')
        .collect()
}

impl Heading {
    pub fn of(cell: &str) -> Option<Heading> {
        let key = key(cell);
        WORDS.iter().find(|(_, words)| words.split(' ').any(|word| word == key)).map(|it| it.0)
    }
}

/// The row that heads the names. Of a title such as "Players" and a wider row below, it is the wider.
pub fn find(rows: &[Row]) -> Option<usize> {
    let is_header = |index: usize, row: &Row| {
        let headings: Vec<Heading> =
            row.cells.iter().filter_map(|cell| Heading::of(cell)).collect();
        // One such word under a full row is somebody's surname, or their role.
        let is_under_titles =
            rows[..index].iter().all(|above| above.filled() < row.filled().max(2));
        headings.len() > 1 || is_under_titles && headings.iter().any(|&it| it != Heading::Other)
    };
    let searched = rows.iter().take(SEARCHED_ROWS).enumerate();
    let found = searched.filter(|&(index, row)| is_header(index, row));
    found.min_by_key(|(_, row)| row.filled() == 1).map(|(index, _)| index)
}

/// "Total", alone or with figures.
pub fn is_total(row: &Row) -> bool {
    let text = row.text();
    let (first, rest) = text.split_once([' ', ':']).unwrap_or((&text, ""));
    matches!(key(first).as_str(), "total" | "totals" | "totaux")
        && (rest.is_empty() || rest.contains(char::is_numeric))
}
