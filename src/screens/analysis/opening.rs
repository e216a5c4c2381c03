//! Which game an address opens.

use oware_library::{Entry, Origin};
use oware_link::{LinkError, Route, Screen, game, study};
use oware_record::{Cause, GameTree, Options, ReadError};
use oware_rules::Game;

use crate::parts::{versions, words};
use crate::platform::now_ms;
use crate::state::library;

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Link(LinkError),
    Record(ReadError),
}

impl Fault {
    pub fn text(&self) -> String {
        match self {
            Fault::Link(error) => words::link_refused(error),
            Fault::Record(why) => tr!("analysis-bad-record", cause = words::record_refused(why)),
        }
    }
}

/// Where a reload finds the game.
#[derive(Clone, PartialEq)]
pub enum Home {
    /// It has only moves, so it is stored once it has notes to lose.
    Address,
    /// This link holds its whole record, until it is edited.
    Link(Route),
    Library,
}

#[derive(Clone)]
pub struct Opened {
    pub entry: Entry,
    pub home: Home,
    /// The board is then a new one.
    pub fault: Option<Fault>,
}

fn new_study(game: Game) -> Entry {
    Entry::new(library::new_id(), Origin::Study, GameTree::new(game), now_ms())
}

/// `None` if the library's code could not be fetched.
pub async fn open(route: Route) -> Option<Opened> {
    let record = study::read(&route).map(|text| text.map_err(|error| Fault::Link(error.into())));
    let found = match record.map(|text| read_record(&text?)) {
        Some(Ok(linked)) => {
            let (entry, is_stored) = versions::open_linked(linked).await?;
            let copy = |link: Route, name| link.with(name, route.get(name).unwrap_or_default());
            let link = ["study", "record"].into_iter().fold(Route::to(Screen::Analysis), copy);
            Ok((entry, if is_stored { Home::Library } else { Home::Link(link) }))
        }
        Some(Err(fault)) => Err(fault),
        None => {
            let id = route.get("game").filter(|id| oware_library::is_id(id));
            stored_or_new(&route, library::load(id.map(str::to_owned)).await?).map_err(Fault::Link)
        }
    };
    let fault = found.as_ref().err().cloned();
    let (entry, home) = found.unwrap_or_else(|_| (new_study(Game::default()), Home::Address));
    Some(Opened { entry, home, fault })
}

fn read_record(text: &str) -> Result<Entry, Fault> {
    let first = oware_record::read_text(text, Options::default()).next();
    let document = first.unwrap_or_else(|| Err(Cause::NoGame.into())).map_err(Fault::Record)?;
    let mut entry = Entry::from_document(document, now_ms());
    entry.facts.origin = Origin::Study;
    Ok(entry)
}

/// The stored game that `route` names, or else a new study of the moves in it.
fn stored_or_new(route: &Route, stored: Option<Entry>) -> Result<(Entry, Home), LinkError> {
    if route.get("game").is_some() && !game::is_described(&route.clone().with("side", "")) {
        return stored.map(|held| (held, Home::Library)).ok_or(LinkError::NoSuchGame);
    }
    let game = game::read(route)?;
    let stored = stored.filter(|held| held.game().continues(&game.truncated(0)));
    Ok(stored.map_or_else(|| (new_study(game), Home::Address), |held| (held, Home::Library)))
}
