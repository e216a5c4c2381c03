//! Prints the names that the app reads from a roster: `cargo run -p oware-tournament --example roster FILE`.

fn main() -> Result<(), String> {
    let path = std::env::args().nth(1).ok_or("name a file")?;
    let bytes = std::fs::read(path).map_err(|error| error.to_string())?;
    let text = oware_record::decode_text(&bytes).map_err(|cause| cause.to_string())?;
    let names = oware_tournament::roster::read(&text, None).names;
    names.map_err(|error| format!("{error:?}"))?.iter().for_each(|name| println!("{name}"));
    Ok(())
}
