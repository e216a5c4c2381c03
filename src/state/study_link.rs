//! The importer's old way to study links, which the record reader now opens itself.

pub use oware_link::packed::PackError as Fault;

pub fn expand(text: String) -> Result<String, Fault> {
    Ok(text)
}
