//! Our own links, such as `https://example.org/oware/#/analysis?moves=FfCb`.

use oware_rules::{EndingRule, Game, MoveError, Pit, Position, Side, Stop, Tradition};

use super::Reading;
use super::line::Line;
use crate::chars::{first_line, head, run};
use crate::problem::{Fault, Spot};
use crate::{Cause, MAX_MOVES, Options, Reason, read_position, tag};

/// How far into a line a link's `#/` may be. Trackers put long parameters before it.
const LONGEST_PREFIX: usize = 1024;
/// `#/`, as it is and as some chat apps encode it.
const OPENINGS: [&str; 5] = ["#/", "#%2F", "#%2f", "%23/", "%23%2"];
const STOPS: [(&str, Stop); 6] = [
    ("agreement", Stop::Agreement),
    ("draw", Stop::Draw),
    ("south-resigned", Stop::Resignation(Side::South)),
    ("north-resigned", Stop::Resignation(Side::North)),
    ("south-timed-out", Stop::Time(Side::South)),
    ("north-timed-out", Stop::Time(Side::North)),
];

/// Where the first line of `text` has the `#/` of a link with parameters, outside any comment or tag.
pub fn find(text: &str) -> Option<usize> {
    let line = first_line(head(text, LONGEST_PREFIX));
    let mut marks = line.match_indices(['#', '%']).map(|(index, _)| index);
    let start = marks.find(|&index| OPENINGS.iter().any(|it| line[index..].starts_with(it)))?;
    let has_parameters = ["=", "%3D", "%3d"].iter().any(|it| head(&text[start..], 60).contains(it));
    let is_in_tag = line[..start].rfind('[').is_some_and(|at| tag::opening(&line[at..]).is_some());
    let is_quoted = is_in_tag || line[..start].contains('{');
    (has_parameters && !is_quoted).then_some(start)
}

/// The length of the link that starts `text`, with any punctuation that touches it.
pub fn length(text: &str) -> usize {
    run(text, |c| !" \n".contains(c))
}

/// Reads the link at `offset`, from its `#/` on.
pub fn read(text: &str, offset: usize, options: Options) -> Result<Reading, Fault> {
    let parameters = parameters(&text[offset..]);
    let get = |name: &str| parameters.iter().find(|it| it.0 == name).map(|it| it.1.as_str());
    let spot = |found: &str| Spot::new(offset, None, found);
    let unknown = |name: &str| {
        spot(&format!("{name}={}", get(name).unwrap_or_default())).fault(Reason::LinkValue)
    };
    if get("fen").or(get("moves")).is_none() {
        return Err(spot("").fault(Reason::LinkWithoutGame));
    }
    let start = get("fen").map_or(Ok(Position::START), |fen| {
        read_position(fen).map_err(|error| spot(fen).fault(Cause::Position(error)))
    })?;
    let rules = get("rules").map_or(Some(Tradition::Abapa), Tradition::from_name);
    let rules = options.rules.or(rules).ok_or_else(|| unknown("rules"))?;
    let ending = get("ending").map_or(Some(EndingRule::Standard), EndingRule::from_name);
    let ending = options.ending.or(ending).ok_or_else(|| unknown("ending"))?;
    let pass = get("pass").filter(|_| options.ending.is_none()).map_or(Ok(0), str::parse);
    let pass = pass.map_err(|_| unknown("pass"))?;

    let mut game = Game::new(start.under(rules), ending).letting_repeats_pass_before(pass);
    for (index, letter) in get("moves").unwrap_or_default().chars().enumerate() {
        let spot = || Spot::new(offset, Some(index + 1), letter.encode_utf8(&mut [0; 4]));
        let pit = Pit::from_letter(letter).ok_or_else(|| spot().fault(Cause::NotAMove))?;
        if index == MAX_MOVES {
            return Err(spot().fault(Cause::TooManyMoves));
        }
        let played = game.play(pit);
        played.map_err(|error| spot().fault(error))?;
    }
    // A game that ended on the board keeps that ending.
    let _: Result<(), MoveError> = match get("stop") {
        None => Ok(()),
        Some(name) => {
            game.stop(STOPS.iter().find(|it| it.0 == name).ok_or_else(|| unknown("stop"))?.1)
        }
    };
    let main = Line::new(game.start());
    Ok(Reading { tags: Vec::new(), game, main, branches: Vec::new(), concerns: Vec::new() })
}

/// Undoes what chat apps do: punctuation after the link, `&amp;`, and an encoded fragment.
fn parameters(text: &str) -> Vec<(String, String)> {
    let link = &text[..run(text, |c| !" \n<>\"'`|)]".contains(c))];
    let link = link.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let link = percent_encoding::percent_decode_str(link).decode_utf8_lossy();
    let query = link.replace("&amp;", "&").replace('?', "&");
    form_urlencoded::parse(query.as_bytes()).into_owned().filter(|it| !it.1.is_empty()).collect()
}
