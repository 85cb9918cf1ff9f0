//! `convert`: a record in another format, or as a picture.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::builder::{PathBufValueParser, TypedValueParser};
use gomoku_record::{FileError, Format, Warning, Written, save_file};
use gomoku_rules::Size;
use serde_json::json;

use crate::files::{Reading, with_format};
use crate::pages::Pages;

#[derive(clap::Args)]
pub struct Options {
    /// A file in any format that `show` reads. For .html, also a folder of problems.
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// Its extension picks the format: .sgf, .psq, .txt, .lib, .db, .png, .svg, .gif or .html.
    #[arg(value_name = "OUT", value_parser = PathBufValueParser::new().try_map(with_format))]
    output: (PathBuf, Format),
    /// Convert only this game, counted from 1 [default: all for .sgf, .txt, .db and .html, else the first].
    #[arg(long, value_name = "N")]
    game: Option<NonZero<usize>>,
    /// Lines on a side of the board, from 5 to 22, where a file does not state them.
    #[arg(long)]
    size: Option<Size>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    pages: Pages,
}

pub fn run(options: &Options, json: bool) -> Result<()> {
    let (input, (output, format)) = (options.input.display(), &options.output);
    if *format == Format::Html && options.input.is_dir() {
        let written = options.pages.of_folder(&options.input, options.reading)?;
        return save(output, &written, [].into_iter(), json);
    }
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
    let records = chosen.iter().map(|game| &game.record);
    let written = match format {
        Format::Html => options.pages.of_records(&options.input, records)?,
        _ => gomoku_record::write_all(records, *format),
    };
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
    let cuts = chosen.iter().flat_map(|game| &game.warnings);
    save(output, &written, document.warnings.iter().chain(cuts), json)
}

fn save<'a>(
    path: &Path,
    written: &Written,
    cuts: impl Iterator<Item = &'a Warning>,
    json: bool,
) -> Result<()> {
    let name = path.display().to_string();
    save_file(path, &written.bytes).map_err(|cause| FileError::writing(path, cause))?;
    for loss in &written.losses {
        eprintln!("warning: {name}: {loss}");
    }
    if json {
        let losses = written.losses.iter().map(ToString::to_string);
        let warnings: Vec<_> = cuts.map(ToString::to_string).chain(losses).collect();
        crate::output::print(json, &json!({ "file": name, "warnings": warnings }), "")?;
    }
    Ok(())
}
