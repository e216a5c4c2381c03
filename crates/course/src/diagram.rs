//! Boards as inline SVG, seen from South, for the static rules pages, lesson cards and worksheets.
//!
//! A page holds the [`symbols`] once, and each diagram in an `<svg>` with the [`VIEW_BOX`]. The
//! page's stylesheet colours the classes, which all begin `d-`.

use oware_rules::{Game, Pit, Position, Side};

pub const VIEW_BOX: &str = "0 0 400 178";
/// A fuller pit is drawn with this many seeds; its number says the rest.
pub const MOST_DRAWN: u8 = 14;

/// The empty board and each heap of seeds, for the diagrams to refer to. Each side's name, which is
/// put in as it is, stands in its store.
pub fn symbols([south, north]: &[String; 2]) -> String {
    let mut svg = String::from(
        "<svg class=\"d-symbols\" aria-hidden=\"true\"><defs><g id=\"d-board\">\
         <rect class=\"d-wood\" y=\"18\" width=\"400\" height=\"140\" rx=\"30\"/>\
         <rect class=\"d-hollow\" x=\"9\" y=\"44\" width=\"36\" height=\"88\" rx=\"18\"/>\
         <rect class=\"d-hollow\" x=\"355\" y=\"44\" width=\"36\" height=\"88\" rx=\"18\"/>",
    );
    for pit in Pit::all() {
        let (x, y) = centre(pit);
        let label = if pit.side() == Side::South { 173 } else { 12 };
        svg += &format!(
            "<circle class=\"d-hollow\" cx=\"{x}\" cy=\"{y}\" r=\"21\"/>\
             <text class=\"d-letter\" x=\"{x}\" y=\"{label}\">{pit}</text>"
        );
    }
    svg += &format!(
        "<use href=\"#d-north\" x=\"27\" y=\"108\"/><use href=\"#d-south\" x=\"373\" y=\"108\"/></g>\
         <text id=\"d-north\" class=\"d-owner\">{north}</text>\
         <text id=\"d-south\" class=\"d-owner\">{south}</text>"
    );
    for seeds in 1..=MOST_DRAWN {
        svg += &format!("<g id=\"d-heap{seeds}\">{}</g>", heap(seeds));
    }
    svg + "</defs></svg>"
}

/// Rings of seeds round the origin, so that small counts can be read at a glance.
pub fn heap(seeds: u8) -> String {
    let rings = match seeds {
        0 | 1 => [(seeds, 0.0), (0, 0.0)],
        2..=5 => [(seeds, 4.0 + f32::from(seeds)), (0, 0.0)],
        6..=9 => [(1, 0.0), (seeds - 1, 12.0)],
        _ => [(seeds - 9, 5.5), (9, 14.0)],
    };
    let seed = |index: u8, count: u8, radius: f32| {
        let (y, x) = (0.6 + std::f32::consts::TAU * f32::from(index) / f32::from(count)).sin_cos();
        format!(
            "<circle class=\"d-seed\" cx=\"{:.0}\" cy=\"{:.0}\" r=\"4.6\"/>",
            x * radius,
            y * radius
        )
    };
    let ring = |(count, radius)| (0..count).map(move |index| seed(index, count, radius));
    rings.into_iter().flat_map(ring).collect()
}

/// A position, with a ring round the pit about to be played.
pub fn before(position: &Position, origin: Option<Pit>) -> String {
    board(position, &origin.map(|pit| ring(pit, "origin")).unwrap_or_default())
}

/// A position, marking where `origin` would sow and what it would capture.
pub fn preview(position: &Position, origin: Pit) -> String {
    let marks = position.trace(origin).map(|trace| {
        let mark = |pit| match trace.captures().iter().any(|&(taken, _)| taken == pit) {
            true => ring(pit, "prey"),
            false if pit == origin => ring(pit, "origin"),
            false if trace.drops().contains(&pit) => ring(pit, "sown"),
            false => String::new(),
        };
        Pit::all().map(mark).collect::<String>()
    });
    board(position, &marks.unwrap_or_default())
}

/// The [`final_position`] of a game, marking where its last move sowed and captured.
pub fn after(game: &Game) -> String {
    let marks = game.last_trace().map(|trace| {
        let captures = Side::BOTH.map(|side| trace.captures_by(side)).concat();
        let mark = |pit| match captures.iter().find(|&&(taken, _)| taken == pit) {
            Some((_, seeds)) => {
                let (x, y) = centre(pit);
                let gain =
                    format!("<text class=\"d-gain\" x=\"{x}\" y=\"{}\">+{seeds}</text>", y + 6);
                ring(pit, "taken") + &gain
            }
            None if pit == trace.landing() => ring(pit, "origin"),
            None if trace.drops().contains(&pit) => ring(pit, "sown"),
            None => String::new(),
        };
        Pit::all().map(mark).collect::<String>()
    });
    board(&final_position(game), &marks.unwrap_or_default())
}

/// A game's last position, with the rows in the stores if it ended by counting them.
pub fn final_position(game: &Game) -> Position {
    let last = game.position();
    let counted = Position::new([0; 12], game.score(), last.turn());
    counted.ok().filter(|_| game.is_gathered()).unwrap_or(last)
}

fn board(position: &Position, marks: &str) -> String {
    let [south, north] = position.stores();
    let mut svg = format!(
        "<use href=\"#d-board\"/>\
         <text x=\"27\" y=\"90\">{north}</text><text x=\"373\" y=\"90\">{south}</text>{marks}"
    );
    for pit in Pit::all() {
        let ((x, y), seeds) = (centre(pit), position.seeds(pit));
        if seeds > 0 {
            svg += &format!("<use href=\"#d-heap{}\" x=\"{x}\" y=\"{y}\"/>", seeds.min(MOST_DRAWN));
        }
        let owner = position.owner(pit);
        if owner != pit.side() {
            // A pit won in Nam-Nam bears its owner's name, beside its letter.
            let y = if pit.side() == Side::South { 172 } else { 11 };
            svg += &ring(pit, "won");
            svg += &format!(
                "<use class=\"d-claim\" href=\"#d-{}\" x=\"{}\" y=\"{y}\"/>",
                owner.name(),
                x + 24
            );
        }
        let count = if pit.side() == Side::South { 152 } else { 35 };
        svg += &format!("<text x=\"{x}\" y=\"{count}\">{seeds}</text>");
    }
    svg
}

fn ring(pit: Pit, class: &str) -> String {
    let (x, y) = centre(pit);
    format!("<circle class=\"d-{class}\" cx=\"{x}\" cy=\"{y}\" r=\"22\"/>")
}

/// Where a pit is in the [`VIEW_BOX`].
pub fn centre(pit: Pit) -> (usize, usize) {
    match pit.side() {
        Side::South => (75 + 50 * pit.column(), 113),
        Side::North => (325 - 50 * pit.column(), 63),
    }
}
