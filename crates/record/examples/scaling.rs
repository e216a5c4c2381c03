//! Times the reader on ordinary and awkward files at a quarter of the size limit and at the limit.
//! Linear growth, of time and of peak memory, shows as a ratio near 4.
//!
//! `cargo run --release -p oware-record --example scaling`

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use oware_record::{MAX_BYTES, Options, read_documents};

/// A name, what the file starts with, and what is repeated to fill it.
const SHAPES: [(&str, &str, &str); 31] = [
    ("ordinary games", "", include_str!("../tests/cases/clean.ogn")),
    ("long games", "", include_str!("../tests/cases/repetition.ogn")),
    ("a game a line", "", include_str!("../tests/cases/letters.txt")),
    ("refused games", "", include_str!("../tests/cases/illegal-move.ogn")),
    ("prose", "", "Dear club, a bad face faded.\n"),
    ("prose after tags", "[Event \"x\"]\n", "Dear club\n"),
    ("tiny games on one line", "", "1. A * "),
    ("tiny refusals on one line", "", "[Ending \"x\"] 1. A "),
    ("tags", "", "[a \"b\"]"),
    ("unclosed tags", "", "[a \"b\n"),
    ("one long tag", "[a \"", "\\\" "),
    ("comments", "1. A ", "{a}"),
    ("unclosed comments", "", "[a \"b\"]\n1. A {\n"),
    ("open braces", "", "{\n"),
    ("nested braces", "1. A {", "{a}"),
    ("remarks", "1. A ", "(no)"),
    ("semicolons", "1. A ", ";"),
    ("numbers", "", "1 "),
    ("numbers in a game", "1. A ", "1 "),
    ("empty lines", "1. A", "\n"),
    ("spaces", "1. A", " "),
    ("letters", "", "a"),
    ("openings apart", "", "AdFe\n\n"),
    ("openings on one line", "", "AdFe * "),
    ("bad lists", "", "DdDd\n"),
    ("pits as numbers", "", "1. 2 11 2. 5 8\n"),
    ("ambiguous numbers", "", "2 2 3 1\n"),
    ("links", "", "x.org/#/play?moves=Ff "),
    ("lines of remarks", "", "1. A a Play stopped.\n"),
    ("headings", "[Event \"x\"]\n", "Final\n{a}\n"),
    ("accents", "", "[South \"Zoé\"] 1. A\n"),
];

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(IN_USE.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        // SAFETY: the caller vouches for `layout`.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        // SAFETY: `pointer` came from `alloc` above, with this layout.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// Seconds, and the most megabytes held besides the file.
fn cost(start: &str, unit: &str, bytes: usize) -> (f64, f64) {
    let file = start.to_owned() + &unit.repeat((bytes - start.len()) / unit.len());
    let (held, began) = (IN_USE.load(Relaxed), Instant::now());
    PEAK.store(held, Relaxed);
    black_box(read_documents(file.as_bytes(), Options::default()).count());
    (began.elapsed().as_secs_f64(), (PEAK.load(Relaxed) - held) as f64 / f64::from(1 << 20))
}

fn main() {
    let bytes = std::env::args().nth(1).map_or(MAX_BYTES, |bytes| bytes.parse().expect("a size"));
    for (name, start, unit) in SHAPES {
        let (small, (seconds, memory)) = (cost(start, unit, bytes / 4), cost(start, unit, bytes));
        let (slower, larger) = (seconds / small.0, memory / small.1);
        println!("{name:26} {seconds:6.2} s  x{slower:.1} {memory:6.1} MB  x{larger:.1}");
    }
}
