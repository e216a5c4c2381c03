//! A long text in one parameter: compressed with zlib, whose checksum shows a link that was cut
//! short, and written in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

/// The most characters in a parameter.
pub const LONGEST: usize = 100_000;
/// The most bytes that it may unpack to.
pub const LARGEST: usize = 1_000_000;
const COMPRESSION_LEVEL: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackError {
    Damaged,
    TooLarge,
}

pub fn pack(text: &str) -> Result<String, PackError> {
    if text.len() > LARGEST {
        return Err(PackError::TooLarge);
    }
    let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), COMPRESSION_LEVEL));
    if packed.len() > LONGEST { Err(PackError::TooLarge) } else { Ok(packed) }
}

pub fn unpack(packed: &str) -> Result<String, PackError> {
    if packed.len() > LONGEST {
        return Err(PackError::TooLarge);
    }
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| PackError::Damaged)?;
    match decompress_to_vec_zlib_with_limit(&bytes, LARGEST) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| PackError::Damaged),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(PackError::TooLarge),
        Err(_) => Err(PackError::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_cut_short_anywhere_is_damaged() {
        let packed = pack("[South \"Ɔpɔku\"]\n\n1. F! {Très bien} f (1... a) *\n").unwrap();
        for length in 1..packed.len() {
            assert_eq!(unpack(&packed[..length]), Err(PackError::Damaged), "{length}");
        }
    }

    #[test]
    fn the_limits_are_the_same_in_and_out() {
        let largest = "a".repeat(LARGEST);
        assert_eq!(unpack(&pack(&largest).unwrap()), Ok(largest.clone()));
        let too_large = largest + "a";
        assert_eq!(pack(&too_large), Err(PackError::TooLarge));
        let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(too_large.as_bytes(), 1));
        assert_eq!(unpack(&packed), Err(PackError::TooLarge));

        let noise: String = (0..30_000_u64).map(|n| (n.pow(3) % 999_999_937).to_string()).collect();
        assert_eq!(pack(&noise), Err(PackError::TooLarge));
        assert_eq!(unpack(&noise), Err(PackError::TooLarge));
    }
}
