//! `convert`: a record in another format, or as a picture.

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::{PathBufValueParser, TypedValueParser};
use gomoku_record::{FileError, Format, save_file};
use gomoku_rules::Size;
use serde_json::json;

use crate::files::Reading;

#[derive(clap::Args)]
pub struct Options {
    /// A file in any format that `show` reads.
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// Its extension picks the format: .sgf, .psq, .txt, .lib, .db, .png, .svg or .gif.
    #[arg(value_name = "OUT", value_parser = PathBufValueParser::new().try_map(with_format))]
    output: (PathBuf, Format),
    /// Convert only this game, counted from 1 [default: all for .sgf, .txt and .db, else the first].
    #[arg(long, value_name = "N")]
    game: Option<NonZero<usize>>,
    /// Lines on a side of the board, from 5 to 22, where a file does not state them.
    #[arg(long)]
    size: Option<Size>,
    #[command(flatten)]
    reading: Reading,
}

fn with_format(path: PathBuf) -> Result<(PathBuf, Format), String> {
    let extensions = || Format::ALL.map(Format::extension).join(", .");
    let format = Format::of_path(&path);
    let format = format.ok_or_else(|| format!("the extension must be one of .{}", extensions()))?;
    Ok((path, format))
}

pub fn run(options: &Options, json: bool) -> Result<()> {
    let (input, (output, format)) = (options.input.display(), &options.output);
    let bytes = gomoku_record::file_bytes(&options.input).with_context(|| input.to_string())?;
    let document = options.reading.read(&options.input, &bytes, options.size);
    let document = document.with_context(|| input.to_string())?;
    let games = &document.games[..];
    let chosen = match options.game.map(NonZero::get) {
        Some(number) => (games.get(number - 1..number))
            .with_context(|| format!("{input}: has no game {number}, only {}", games.len()))?,
        None => games,
    };
    // The output needs the memory of the input's bytes.
    let in_place = same_file::is_same_file(&options.input, output).unwrap_or(false);
    let bytes = Some(bytes).filter(|_| in_place);
    let written = gomoku_record::write_all(chosen.iter().map(|game| &game.record), *format);
    let name = output.display().to_string();
    if let Some(bytes) = bytes {
        let refusal = || format!("{name} is not written over, so give OUT another name");
        match chosen.len() == games.len() {
            true => document.write_back_all(&bytes),
            false => document.write_back(&bytes),
        }
        .and_then(|_| gomoku_record::check_unchanged(output, &bytes))
        .with_context(refusal)?;
        if let Some(loss) = written.losses.first() {
            return Err(*loss).with_context(refusal);
        }
    } else if !format.is_picture() {
        let kept = crate::old_file::keep(output);
        kept.with_context(|| format!("{name} is not written over, as it cannot be copied"))?;
    }
    save_file(output, &written.bytes).map_err(|cause| FileError::writing(output, cause))?;
    for loss in &written.losses {
        eprintln!("warning: {name}: {loss}");
    }
    if json {
        let cuts = chosen.iter().flat_map(|game| &game.warnings);
        let cuts = document.warnings.iter().chain(cuts);
        let losses = written.losses.iter().map(ToString::to_string);
        let warnings: Vec<_> = cuts.map(ToString::to_string).chain(losses).collect();
        crate::output::print(json, &json!({ "file": name, "warnings": warnings }), "")?;
    }
    Ok(())
}
