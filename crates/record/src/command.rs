//! What programs put inside a comment: `[%clk 0:03:00]`, `[%csl GA,Rb]` and `[%cal GAc]`.

use oware_rules::{Pit, Side};

use crate::{Colour, Notes, Shape};

const COLOURS: [(char, Colour); 4] =
    [('G', Colour::Green), ('R', Colour::Red), ('B', Colour::Blue), ('Y', Colour::Yellow)];

/// Reads what stands between `[%` and `]`. Other commands, such as `eval`, are dropped.
pub fn read(notes: &mut Notes, command: &str) {
    match command.trim().split_once(char::is_whitespace) {
        Some(("clk", time)) => notes.clock_ms = milliseconds(time.trim()).or(notes.clock_ms),
        Some(("csl" | "cal", list)) => notes.shapes.extend(list.split(',').filter_map(shape)),
        _ => {}
    }
}

/// Reads `1:02:03`, `2:03` or `0:00:03.25`.
fn milliseconds(time: &str) -> Option<u32> {
    let (whole, fraction) = time.split_once('.').unwrap_or((time, ""));
    let add = |sum: u32, part: &str| sum.checked_mul(60)?.checked_add(part.parse().ok()?);
    let mut digits = fraction.chars().chain(['0'; 3]).take(3);
    let fraction = digits.try_fold(0, |sum, digit| Some(sum * 10 + digit.to_digit(10)?))?;
    whole.split(':').try_fold(0, add)?.checked_mul(1000)?.checked_add(fraction)
}

fn shape(text: &str) -> Option<Shape> {
    let mut letters = text.trim().chars();
    let initial = letters.next()?;
    let (_, colour) = COLOURS.into_iter().find(|colour| colour.0 == initial)?;
    let (from, rest) = pit(letters.as_str())?;
    let (to, rest) = if rest.is_empty() { (from, rest) } else { pit(rest)? };
    rest.is_empty().then_some(Shape { from, to, colour })
}

/// The pit that `text` starts with, as a square or as a letter, and what follows.
fn pit(text: &str) -> Option<(Pit, &str)> {
    square(text).or_else(|| Some((Pit::from_letter(text.chars().next()?)?, &text[1..])))
}

/// PlayStrategy's `a1` to `f1` are `A` to `F`, and its `f2` to `a2` are `a` to `f`.
pub fn square(text: &str) -> Option<(Pit, &str)> {
    let pit = match *text.as_bytes() {
        [file @ b'a'..=b'f', b'1', ..] => Pit::new(Side::South, usize::from(file - b'a')),
        [file @ b'a'..=b'f', b'2', ..] => Pit::new(Side::North, usize::from(b'f' - file)),
        _ => return None,
    };
    Some((pit, &text[2..]))
}

/// The commands that hold the clock time and the shapes of `notes`.
pub fn write(notes: &Notes) -> Vec<String> {
    let clock = notes.clock_ms.map(|ms| {
        let (seconds, fraction) = (ms / 1000, format!(".{:03}", ms % 1000));
        let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
        format!("[%clk {}:{:02}:{:02}{fraction}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
    });
    let is_ring = |shape: &Shape| shape.from == shape.to;
    let runs = notes.shapes.chunk_by(|one, next| is_ring(one) == is_ring(next)).map(|run| {
        let written = |shape: &Shape| {
            let initial = COLOURS.iter().filter(|it| it.1 == shape.colour).map(|it| it.0);
            let to = (!is_ring(shape)).then(|| shape.to.letter());
            initial.chain([shape.from.letter()]).chain(to).collect()
        };
        let list: Vec<String> = run.iter().map(written).collect();
        format!("[%{} {}]", if is_ring(&run[0]) { "csl" } else { "cal" }, list.join(","))
    });
    clock.into_iter().chain(runs).collect()
}
