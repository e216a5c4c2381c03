//! A whole record in an address: its names, comments and variations as well as its moves.
//!
//! `study` holds the record's text, compressed with zlib and written in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::route::{Route, Screen};

/// The most characters in `study` or `record`, counted as `web/embed.js` counts them.
pub const LONGEST: usize = 100_000;
/// The most bytes that `study` may unpack to.
const LARGEST_RECORD: usize = 1_000_000;
const COMPRESSION_LEVEL: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Damaged,
    TooLarge,
}

pub fn write(record: &str) -> Result<Route, Fault> {
    if record.len() > LARGEST_RECORD {
        return Err(Fault::TooLarge);
    }
    let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(record.as_bytes(), COMPRESSION_LEVEL));
    if packed.len() > LONGEST {
        return Err(Fault::TooLarge);
    }
    Ok(Route::to(Screen::Analysis).with("study", &packed))
}

/// The record in `route`, if it has one. An embed passes its own as plain text, in `record`.
pub fn read(route: &Route) -> Option<Result<String, Fault>> {
    let text = route.get("study").or(route.get("record"))?;
    Some(match route.get("study") {
        _ if text.encode_utf16().count() > LONGEST => Err(Fault::TooLarge),
        Some(packed) => unpack(packed),
        None => Ok(text.to_owned()),
    })
}

fn unpack(packed: &str) -> Result<String, Fault> {
    // A link at the end of a sentence is often copied with its full stop or bracket.
    let packed = packed.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c));
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| Fault::Damaged)?;
    match decompress_to_vec_zlib_with_limit(&bytes, LARGEST_RECORD) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| Fault::Damaged),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Fault::TooLarge),
        Err(_) => Err(Fault::Damaged),
    }
}

/// The records of the links in a pasted message, or else the text as it is.
pub fn expand(text: String) -> Result<String, Fault> {
    // A record may quote a link in a tag or a comment.
    let is_record = text.contains('{') || text.contains("\"]");
    let links = text.split_whitespace().filter_map(|word| word.split_once("#/analysis"));
    let records = links.filter(|_| !is_record).filter_map(|(_, query)| read(&Route::parse(query)));
    let mut expanded = String::new();
    for record in records {
        expanded += &(record? + "\n");
        if expanded.len() > oware_record::MAX_BYTES {
            return Err(Fault::TooLarge);
        }
    }
    Ok(if expanded.is_empty() { text } else { expanded })
}

#[cfg(test)]
mod tests {
    use super::*;

    const RECORD: &str = "[South \"Ɔpɔku\"]\n\n1. F! {Très bien} f (1... a) *\n";

    #[test]
    fn a_record_survives_a_link_and_a_message_round_it() {
        let href = write(RECORD).unwrap().href();
        assert_eq!(read(&Route::parse(&href)), Some(Ok(RECORD.into())));
        let message = format!("Look (https://example.org/{href}).");
        assert_eq!(expand(message), Ok(format!("{RECORD}\n")));
        let quoting = format!("1. F {{https://example.org/{href} }}");
        assert_eq!(expand(quoting.clone()), Ok(quoting));
    }

    #[test]
    fn a_link_cut_short_anywhere_is_damaged() {
        let route = write(RECORD).unwrap();
        let packed = route.get("study").unwrap();
        for length in 1..packed.len() {
            assert_eq!(unpack(&packed[..length]), Err(Fault::Damaged), "{length}");
        }
    }

    #[test]
    fn the_limits_are_the_same_in_and_out() {
        let largest = "a".repeat(LARGEST_RECORD);
        assert_eq!(read(&write(&largest).unwrap()), Some(Ok(largest.clone())));
        let too_large = largest + "a";
        assert_eq!(write(&too_large), Err(Fault::TooLarge));
        let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(too_large.as_bytes(), 1));
        assert_eq!(unpack(&packed), Err(Fault::TooLarge));

        let noise: String = (0..30_000_u64).map(|n| (n.pow(3) % 999_999_937).to_string()).collect();
        assert_eq!(write(&noise), Err(Fault::TooLarge));
        assert_eq!(read(&Route::default().with("record", &noise)), Some(Err(Fault::TooLarge)));
    }
}
