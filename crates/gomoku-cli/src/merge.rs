//! `merge`: several records as one tree.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use gomoku_record::Format;
use gomoku_rules::record::{Conflict, Merger, NodeId, Record, move_text};
use serde_json::json;

use crate::files::{MAX_PRINTED, Reading, with_format};

#[derive(clap::Args)]
pub struct Options {
    /// The file to write. Only .sgf keeps everything.
    #[arg(long, value_name = "OUT", value_parser = PathBufValueParser::new().try_map(with_format))]
    out: (PathBuf, Format),
    /// Files in any format that `show` reads, and folders of them. The first keeps its orientation.
    #[arg(required = true, value_name = "IN")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(options: &Options, json: bool) -> Result<ExitCode> {
    let (mut merged, mut refusal) = (None::<Merger<Record>>, Ok(()));
    let status =
        options
            .reading
            .each_game(&options.paths, |path, number, record| match &mut merged {
                None => merged = Some(Merger::new(record)),
                Some(_) if refusal.is_err() => {}
                Some(merged) => {
                    let added = merged.add(&record, NodeId::ROOT).map(drop);
                    refusal = added.with_context(|| format!("{}, game {number}", path.display()));
                }
            });
    let (path, format) = &options.out;
    let name = path.display().to_string();
    refusal?;
    ensure!(
        status == ExitCode::SUCCESS,
        "{name} is not written, since a file could not be read"
    );
    let merged = merged.context("there is no record to merge")?;
    let (record, written) = (
        &merged.record,
        gomoku_record::write(&merged.record, *format),
    );
    crate::output::replace_file(path, &written.bytes)?;

    let mut warnings = Vec::from_iter(written.losses.iter().map(ToString::to_string));
    if let count @ 1.. = merged.without_details {
        warnings.push(format!("only the first record keeps its names, date and result; others with such details: {count}"));
    }
    if let count @ 1.. = merged.of_other_rules {
        warnings.push(format!(
            "the rule is {}; records that state another: {count}",
            record.rule()
        ));
    }
    if let count @ 1.. = merged.turned_comments {
        warnings.push(format!(
            "comments that name points as they stood before their line was turned: {count}"
        ));
    }
    (warnings.iter()).for_each(|warning| eprintln!("warning: {name}: {warning}"));
    let (nodes, conflicts) = (record.nodes().count(), &merged.conflicts);
    let mut lines = vec![format!(
        "{name}: {nodes} nodes, {} of them not in the first record. Conflicts, with both texts kept: {}.",
        merged.added,
        conflicts.len()
    )];
    lines.extend(
        conflicts
            .iter()
            .take(MAX_PRINTED)
            .map(|it| for_people(record, it)),
    );
    lines.extend((conflicts.len() > MAX_PRINTED).then(|| "--json lists them all.".to_owned()));
    let conflicts = conflicts.iter().filter(|_| json).map(|conflict| {
        json!({
            "moves": move_text::write(&record.moves_to(conflict.node)),
            "point": conflict.point,
            "text": conflict.text_in(record),
            "added": conflict.added,
        })
    });
    let value = json!({
        "file": name,
        "nodes": nodes,
        "added": merged.added,
        "conflicts": Vec::from_iter(conflicts),
        "warnings": warnings,
    });
    crate::output::print(json, &value, &lines.join("\n"))?;
    Ok(status)
}

fn for_people(record: &Record, conflict: &Conflict) -> String {
    let place = match conflict.node {
        NodeId::ROOT => "at the start".to_owned(),
        node => format!("after {}", move_text::write(&record.moves_to(node))),
    };
    let what = (conflict.point).map_or("comment".to_owned(), |point| format!("label on {point}"));
    let text = conflict
        .text_in(record)
        .replace('\n', " / ")
        .replace(char::is_control, " ");
    format!("{place}, {what}: {text:.160}")
}
