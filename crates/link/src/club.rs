//! The club's addresses: a tournament's pages, the form, a board sent to another device, its result
//! sent back, and standings to share.

use std::fmt;

use oware_rules::Side;

use crate::packed::{PackError, pack, unpack};
use crate::{LinkError, Route, Screen};

pub const FORMATS: [&str; 3] = ["swiss", "round-robin", "knockout"];
/// No other game's id starts with this.
const TICKET_MARK: &str = "board";
/// Far more than a tournament can have, so that a huge link is refused before it is drawn.
const MOST_ROWS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// The tournament under way, or else the club's page.
    Latest,
    Home,
    New(Form),
    Tournament(u64, View),
    Result(Report),
    Standings(Standings),
}

/// What is filled in for a new tournament.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Form {
    /// One of [`FORMATS`].
    pub format: Option<&'static str>,
    pub rounds: Option<usize>,
    pub players: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Rounds,
    Projector,
    Print(Sheet),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Pairings,
    ScoreSheets,
    CrossTable,
    Certificates,
}

impl Sheet {
    pub const ALL: [Sheet; 4] =
        [Sheet::Pairings, Sheet::ScoreSheets, Sheet::CrossTable, Sheet::Certificates];

    pub const fn name(self) -> &'static str {
        match self {
            Sheet::Pairings => "pairings",
            Sheet::ScoreSheets => "score-sheets",
            Sheet::CrossTable => "cross-table",
            Sheet::Certificates => "certificates",
        }
    }
}

/// Which game of which tournament a board is. As text it is the id of that game, so the same
/// link opens the same game again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub tournament: u64,
    pub round: usize,
    /// The numbers of `[south, north]`.
    pub players: [usize; 2],
    pub game: usize,
}

impl fmt::Display for Ticket {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Ticket { tournament, round, players: [south, north], game } = self;
        write!(out, "{TICKET_MARK}{tournament:x}x{round}x{south}x{north}x{game}")
    }
}

impl Ticket {
    pub fn parse(text: &str) -> Option<Ticket> {
        let (tournament, rest) = text.strip_prefix(TICKET_MARK)?.split_once('x')?;
        let mut numbers = rest.split('x').map(|number| number.parse::<u16>().ok().map(usize::from));
        let mut next = || numbers.next().flatten();
        let ticket = Ticket {
            tournament: u64::from_str_radix(tournament, 16).ok()?,
            round: next()?,
            players: [next()?, next()?],
            game: next()?,
        };
        numbers.next().is_none().then_some(ticket)
    }

    /// Quicker than [`Ticket::parse`], and smaller.
    pub fn is_id(id: &str) -> bool {
        id.starts_with(TICKET_MARK)
    }
}

/// How a board's game ended. It holds no names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub ticket: Ticket,
    pub winner: Option<Side>,
    pub seeds: [u8; 2],
}

impl Report {
    /// The winner comes last, so that a link cut short is never read as another result.
    fn text(self) -> String {
        let Report { ticket, winner, seeds: [south, north] } = self;
        format!("{ticket}-{south}-{north}-{}", winner.map_or("draw", Side::name))
    }

    fn parse(text: &str) -> Option<Report> {
        let mut parts = text.rsplitn(4, '-');
        let winner = match parts.next()? {
            "draw" => None,
            side => Some(Side::from_name(side)?),
        };
        let (north, south): (u8, u8) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        let ticket = Ticket::parse(parts.next()?)?;
        Some(Report { ticket, winner, seeds: [south, north] })
    }
}

/// A table of standings, whole, so that it opens on any device. No text holds a tab or a new line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    pub name: String,
    /// In milliseconds since 1970.
    pub date: u64,
    /// The round that they stand at. `None` once they are final.
    pub round: Option<usize>,
    pub tie_breaks: Vec<String>,
    pub rows: Vec<Row>,
}

/// Its figures are in quarter points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub place: usize,
    pub name: String,
    pub points: u32,
    pub tie_breaks: Vec<Option<u32>>,
}

impl Standings {
    fn text(&self) -> String {
        let mut text = format!("{}\t{}\t{}", self.name, self.date, self.round.unwrap_or(0));
        self.tie_breaks.iter().for_each(|name| text += &format!("\t{name}"));
        for Row { place, name, points, tie_breaks } in &self.rows {
            text += &format!("\n{place}\t{name}\t{points}");
            for figure in tie_breaks {
                text += &figure.map_or("\t".into(), |figure| format!("\t{figure}"));
            }
        }
        text
    }

    fn parse(text: &str) -> Option<Standings> {
        let mut lines = text.split('\n').map(|line| line.split('\t'));
        let mut head = lines.next()?;
        let (name, date, round) =
            (head.next()?.into(), head.next()?.parse().ok()?, head.next()?.parse().ok()?);
        let mut rows = Vec::new();
        for mut cells in lines {
            let (place, name, points) =
                (cells.next()?.parse().ok()?, cells.next()?.into(), cells.next()?.parse().ok()?);
            rows.push(Row {
                place,
                name,
                points,
                tie_breaks: cells.map(|cell| cell.parse().ok()).collect(),
            });
        }
        let round = Some(round).filter(|&round| round > 0);
        Some(Standings { name, date, round, tie_breaks: head.map(String::from).collect(), rows })
    }
}

impl Address {
    pub fn read(route: &Route) -> Result<Address, LinkError> {
        if let Some(packed) = route.get("standings") {
            let standings = Standings::parse(&unpack(packed)?).ok_or(PackError::Damaged)?;
            let fits = standings.rows.len() <= MOST_ROWS;
            return Ok(fits.then_some(Address::Standings(standings)).ok_or(PackError::TooLarge)?);
        }
        if let Some(text) = route.get("result") {
            return Ok(Address::Result(Report::parse(text).ok_or(PackError::Damaged)?));
        }
        if let Some(id) = route.read("tournament", "0, 1, 2…", |text| text.parse().ok())? {
            let views = "projector, pairings, score-sheets, cross-table, certificates";
            let view = route.read("view", views, |text| match text {
                "projector" => Some(View::Projector),
                sheet => Sheet::ALL.into_iter().find(|it| it.name() == sheet).map(View::Print),
            })?;
            return Ok(Address::Tournament(id, view.unwrap_or(View::Rounds)));
        }
        let names = route.get("players").unwrap_or_default().split(',').map(str::trim);
        let form = Form {
            format: route.read("format", "swiss, round-robin, knockout", |text| {
                FORMATS.into_iter().find(|it| *it == text)
            })?,
            rounds: route.read("rounds", "1, 2, 3…", |text| {
                text.parse().ok().filter(|&rounds| rounds > 0)
            })?,
            players: names.filter(|name| !name.is_empty()).map(String::from).collect(),
        };
        let is_new = route.read("view", "home, new", |text| {
            ["home", "new"].contains(&text).then_some(text == "new")
        })?;
        Ok(match is_new {
            None if form == Form::default() => Address::Latest,
            Some(false) => Address::Home,
            None | Some(true) => Address::New(form),
        })
    }

    pub fn route(&self) -> Route {
        let route = Route::to(Screen::Club);
        match self {
            Address::Latest => route,
            Address::Home => route.with("view", "home"),
            Address::New(Form { format, rounds, players }) => route
                .with("view", "new")
                .with("format", format.unwrap_or_default())
                .with_unless(rounds.is_none(), "rounds", rounds.unwrap_or_default())
                .with("players", &players.join(",")),
            Address::Tournament(id, view) => route.with("tournament", &id.to_string()).with(
                "view",
                match view {
                    View::Rounds => "",
                    View::Projector => "projector",
                    View::Print(sheet) => sheet.name(),
                },
            ),
            Address::Result(report) => route.with("result", &report.text()),
            // Even the largest tournament's table is short enough to be packed.
            Address::Standings(standings) => {
                route.with("standings", &pack(&standings.text()).unwrap_or_default())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TICKET: Ticket =
        Ticket { tournament: 1_798_000_000_000, round: 2, players: [11, 4], game: 0 };

    fn read(hash: &str) -> Result<Address, LinkError> {
        Address::read(&Route::parse(hash))
    }

    fn messages() -> [Address; 2] {
        let row =
            Row { place: 1, name: "Zoé, <b>".into(), points: 10, tie_breaks: vec![None, Some(7)] };
        let tie_breaks = vec!["head-to-head".into(), "seeds".into()];
        [
            Address::Result(Report { ticket: TICKET, winner: Some(Side::North), seeds: [23, 25] }),
            Address::Standings(Standings {
                name: String::new(),
                date: 5,
                round: None,
                tie_breaks,
                rows: vec![row],
            }),
        ]
    }

    #[test]
    fn every_address_reads_back() {
        let views = Sheet::ALL.map(View::Print).into_iter().chain([View::Rounds, View::Projector]);
        let pages = [Address::Latest, Address::Home, Address::New(Form::default())];
        for address in views.map(|view| Address::Tournament(7, view)).chain(pages).chain(messages())
        {
            assert_eq!(read(&address.route().href()), Ok(address));
        }
        assert!(Ticket::is_id(&TICKET.to_string()));
    }

    #[test]
    fn the_form_is_filled_in_or_its_fault_named() {
        let form = Form {
            format: Some("knockout"),
            rounds: Some(3),
            players: vec!["Ama".into(), "Kofi B".into()],
        };
        assert_eq!(
            read("#/club?format=knockout&rounds=3&players=Ama,+Kofi%20B,"),
            Ok(Address::New(form))
        );
        assert!(matches!(
            read("#/club?format=ladder"),
            Err(LinkError::Value { name: "format", .. })
        ));
        assert!(matches!(read("#/club?rounds=0"), Err(LinkError::Value { name: "rounds", .. })));
    }

    #[test]
    fn a_result_or_a_table_cut_short_is_damaged() {
        for href in messages().map(|address| address.route().href()) {
            for length in href.find('=').unwrap() + 2..href.len() {
                assert_eq!(
                    read(&href[..length]),
                    Err(LinkError::Packed(PackError::Damaged)),
                    "{length}"
                );
            }
        }
    }
}
