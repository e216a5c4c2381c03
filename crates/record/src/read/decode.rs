//! Bytes to text, and text to lines that end in `\n`.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::chars::is_line_end;
use crate::{Cause, MAX_BYTES, MAX_EXPORT_BYTES};

/// How much is shown to the detector, from the first byte that is not ASCII. It is slow.
const SAMPLE: usize = 64 * 1024;
/// The detector favours the encoding of a country. A record has too few accents to do without.
const WESTERN_EUROPE: &[u8] = b"fr";
const DOCUMENT_SIGNATURES: [&str; 3] = ["{\\rtf", "%PDF", "PK\x03\x04"];

/// The most bytes read of a file that begins as `start` does. Whatever we export, we read.
pub fn size_limit(start: &[u8]) -> usize {
    let is_ours = start.windows(9).take(16 * 1024).any(|bytes| bytes == b"[OwareId ");
    if is_ours { MAX_EXPORT_BYTES } else { MAX_BYTES }
}

pub fn decode(bytes: &[u8]) -> Result<String, Cause> {
    if bytes.len() > size_limit(bytes) {
        return Err(Cause::TooLarge);
    }
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    lines(&detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Allow).decode(bytes).0)
}

/// Refuses pictures, archives and word-processor documents.
pub fn lines(text: &str) -> Result<String, Cause> {
    let text = text.trim_end_matches(['\0', '\x1a']);
    let controls = text.bytes().filter(|byte| matches!(byte, 0..=8 | 14..32)).count();
    if DOCUMENT_SIGNATURES.iter().any(|start| text.starts_with(start)) || controls * 50 > text.len()
    {
        return Err(Cause::NotText);
    }
    let (mut lines, mut after_return) = (String::with_capacity(text.len()), false);
    for c in text.chars() {
        match c {
            '\n' if after_return => {}
            // Files that were joined together keep their byte-order marks.
            '\u{feff}' => {}
            _ => lines.push(if is_line_end(c) { '\n' } else { c }),
        }
        after_return = c == '\r';
    }
    Ok(lines)
}
