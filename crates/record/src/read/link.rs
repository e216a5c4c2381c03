//! Our own links, such as `https://example.org/oware/#/analysis?moves=FfCb`.

use oware_link::packed::PackError;
use oware_link::{LinkError, Route, game, mend, study};
use oware_rules::ReplayError;

use super::{Documents, Reading, decode};
use crate::chars::{first_line, head, run};
use crate::problem::{Fault, Spot};
use crate::{Cause, GameTree, MAX_BYTES, Options, Place, PositionError, tag};

/// How far into a line a link's `#/` may be. Trackers put long parameters before it.
const LONGEST_PREFIX: usize = 1024;
/// Stands for the bytes unpacked while a study is read, since a link within it is not followed.
const WITHIN_A_LINK: usize = usize::MAX;

/// Where the first line of `text` has the `#/` of a link with parameters, outside any comment or tag.
pub fn find(text: &str) -> Option<usize> {
    let line = first_line(head(text, LONGEST_PREFIX));
    let start = mend::start(line)?;
    let has_parameters = ["=", "%3D", "%3d"].iter().any(|it| head(&text[start..], 60).contains(it));
    let is_in_tag = line[..start].rfind('[').is_some_and(|at| tag::opening(&line[at..]).is_some());
    let is_quoted = is_in_tag || line[..start].contains('{');
    (has_parameters && !is_quoted).then_some(start)
}

/// The length of the link that starts `text`, with any punctuation that touches it.
pub fn length(text: &str) -> usize {
    run(text, |c| !" \n".contains(c))
}

/// Reads the link at `offset`, from its `#/` on, and adds to `unpacked` what it unpacks to.
pub fn read(
    text: &str,
    offset: usize,
    options: Options,
    unpacked: &mut usize,
) -> Result<Reading, Fault> {
    let mut route = Route::find(&text[offset..]).unwrap_or_default();
    let refuse = |cause| Spot::new(offset, None, "").fault(cause);
    match *unpacked {
        WITHIN_A_LINK => return Err(refuse(Cause::LinkWithoutGame)),
        bytes if bytes > MAX_BYTES => return Err(refuse(Cause::TooLarge)),
        _ => {}
    }
    if let Some(record) = study::read(&route) {
        let record = record.map_err(|error| fault(offset, &route, error.into()))?;
        *unpacked += record.len();
        return read_study(&record, offset, options);
    }
    if route.get("fen").or(route.get("moves")).is_none() {
        return Err(refuse(Cause::LinkWithoutGame));
    }
    if let Some(rules) = options.rules {
        route = route.with("rules", rules.name());
    }
    if let Some(ending) = options.ending {
        route = route.with("ending", ending.name()).with("pass", "");
    }
    let game = game::read(&route).map_err(|error| fault(offset, &route, error))?;
    Ok(Reading { tags: Vec::new(), tree: GameTree::new(game), doubts: Vec::new() })
}

/// Whatever is said of the record is said of the line that holds its link.
fn read_study(record: &str, offset: usize, options: Options) -> Result<Reading, Fault> {
    let spot = |Place { move_number, found, .. }| Spot { offset, move_number, found };
    let mut documents =
        Documents { unpacked: WITHIN_A_LINK, ..Documents::new(decode::lines(record), options) };
    let read = documents.next().unwrap_or_else(|| Err(Cause::NoGame.into()));
    let document = read.map_err(|error| spot(error.place).fault(error.cause))?;
    let doubts = document.warnings.into_iter().map(|it| (spot(it.place), it.doubt)).collect();
    Ok(Reading { tags: document.tags, tree: document.tree, doubts })
}

fn fault(offset: usize, route: &Route, error: LinkError) -> Fault {
    let (number, found, cause) = match error {
        LinkError::Position(error) => {
            let found = route.get("fen").unwrap_or_default().into();
            (None, found, Cause::Position(PositionError::Fen(error)))
        }
        LinkError::Moves(ReplayError::NotAPit { number, found }) => {
            (Some(number), found.into(), Cause::NotAMove)
        }
        LinkError::Moves(ReplayError::Illegal { number, pit, cause }) => {
            (Some(number), pit.to_string(), Cause::Illegal(cause))
        }
        LinkError::Value { name, found, .. } => (None, format!("{name}={found}"), Cause::LinkValue),
        LinkError::NoSuchGame => (None, String::new(), Cause::LinkWithoutGame),
        LinkError::TooLong => (None, String::new(), Cause::TooManyMoves),
        LinkError::Packed(PackError::Damaged) => (None, String::new(), Cause::DamagedLink),
        LinkError::Packed(PackError::TooLarge) => (None, String::new(), Cause::LinkTooLarge),
    };
    Spot::new(offset, number, &found).fault(cause)
}
