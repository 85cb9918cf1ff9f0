//! Standard output.

use std::io::{self, Write};

use anyhow::Result;

/// Prints a result, as JSON or for people.
pub fn print(json: bool, value: &serde_json::Value, for_people: &str) -> Result<()> {
    let text = if json { &value.to_string() } else { for_people };
    Ok(writeln!(io::stdout(), "{text}")?)
}
