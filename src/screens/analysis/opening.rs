//! Which game an address opens.

use oware_library::{Entry, Origin};
use oware_record::{GameTree, Options, ReadError};
use oware_rules::Game;

use crate::parts::{share_game, words};
use crate::platform::now_ms;
use crate::state::library;
use crate::state::link::{self, LinkError};
use crate::state::route::Route;

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Link(LinkError),
    Packing(oware_link::packed::PackError),
    Record(ReadError),
}

impl Fault {
    pub fn text(&self) -> String {
        match self {
            Fault::Link(error) => words::link_refused(error),
            Fault::Packing(fault) => tr!("refused-link", cause = share_game::fault_told(*fault)),
            Fault::Record(why) => tr!("analysis-bad-record", cause = words::record_refused(why)),
        }
    }
}

#[derive(Clone)]
pub struct Opened {
    pub entry: Entry,
    pub is_stored: bool,
    /// The board is then a new one.
    pub fault: Option<Fault>,
}

fn new_study(game: Game) -> Entry {
    Entry::new(library::new_id(), Origin::Study, GameTree::new(game), now_ms())
}

/// `None` if the library's code could not be fetched.
pub async fn open(route: Route) -> Option<Opened> {
    let found = match oware_link::study::read(&route)
        .map(|text| read_record(&text.map_err(Fault::Packing)?))
    {
        Some(Ok(linked)) => {
            Ok(with_own_copy(library::load(Some(linked.id.clone())).await?, linked))
        }
        Some(Err(fault)) => Err(fault),
        None => {
            let stored = library::load(link::game_id(&route).map(str::to_owned)).await?;
            stored_or_new(&route, stored).map_err(Fault::Link)
        }
    };
    Some(match found {
        Ok((entry, is_stored)) => Opened { entry, is_stored, fault: None },
        Err(fault) => {
            Opened { entry: new_study(Game::default()), is_stored: false, fault: Some(fault) }
        }
    })
}

fn read_record(text: &str) -> Result<Entry, Fault> {
    let first = oware_record::read_text(text, Options::default()).next();
    let document = first
        .ok_or(Fault::Packing(oware_link::packed::PackError::Damaged))?
        .map_err(Fault::Record)?;
    let mut entry = Entry::from_document(document, now_ms());
    entry.facts.origin = Origin::Study;
    Ok(entry)
}

/// A link to a game that is here already adds its notes to it, and is saved with the next edit.
fn with_own_copy(stored: Option<Entry>, mut linked: Entry) -> (Entry, bool) {
    match stored {
        Some(mut own) if own.is_version_of(&linked) => {
            match own.facts.origin {
                Origin::Played => own.tree.merge(&linked.tree),
                _ => own.merge(&linked),
            }
            (own, true)
        }
        Some(_) => {
            linked.id = library::new_id();
            (linked, false)
        }
        None => (linked, false),
    }
}

/// The stored game that `route` names, or else a new study of the moves in it.
fn stored_or_new(route: &Route, stored: Option<Entry>) -> Result<(Entry, bool), LinkError> {
    if route.get("game").is_some() && !link::describes_game(&route.clone().with("side", "")) {
        return stored.map(|held| (held, true)).ok_or(LinkError::NoSuchGame);
    }
    let game = link::read_game(route)?;
    let stored = stored.filter(|held| held.game().continues(&game.truncated(0)));
    Ok(stored.map_or_else(|| (new_study(game), false), |held| (held, true)))
}
