//! A file's bytes as text.

use oware_record::Cause;

#[derive(Debug, PartialEq)]
pub enum DecodeError {
    /// It is not UTF-8, and the tables of other encodings could not be fetched.
    NeedsConnection,
    Refused(Cause),
}

later!(files, load_decoder: fn(&[u8]) -> Result<String, Cause> = oware_record::decode_text);

/// Only a file that is not UTF-8 needs the tables of encodings, which are heavy.
pub async fn decode(bytes: Vec<u8>) -> Result<String, DecodeError> {
    match String::from_utf8(bytes) {
        Ok(text) => Ok(text),
        Err(error) => {
            let decode = load_decoder().await.ok_or(DecodeError::NeedsConnection)?;
            decode(error.as_bytes()).map_err(DecodeError::Refused)
        }
    }
}
