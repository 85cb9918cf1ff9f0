//! Opens, saves, copies and pastes game records.

use std::path::{Path, PathBuf};

use gomoku_core::game::Clocks;
use gomoku_core::record::move_text;
use gomoku_record::{
    Document, Encoding, Format, Loaded, Loss, ReadError, ReadOptions, Source, Warning,
};

use super::Desk;
use crate::game::{GameCommand, Mode, Session};
use crate::shell::Intent;
use crate::text::Phrase;
use crate::ui::Dialog;

impl Desk<'_> {
    pub fn open(&mut self, path: PathBuf, encoding: Option<Encoding>) {
        let file = path.clone();
        self.errands.run(
            move || gomoku_record::open(&file, encoding),
            |document, desk| match document {
                Ok(document) => desk.show(document, Some(path)),
                Err(error) => {
                    let (name, cause) = (file_name(&path), cause(&error));
                    desk.report(phrase!("problem-open", name = name, cause = cause));
                }
            },
        );
    }

    pub fn paste(&mut self) {
        let text = self.clipboard.as_mut().and_then(|board| board.get_text());
        self.read(text.unwrap_or_default());
    }

    pub fn read(&mut self, text: String) {
        if text.trim().is_empty() {
            return self.report(phrase!("problem-paste-empty"));
        }
        let (record, choices) = (self.session.game.record(), &self.dispatch.shell.choices);
        let (size, rule) = match self.session.mode {
            Mode::Idle => (choices.size, choices.rule),
            _ => (record.size(), record.rule()),
        };
        let options = ReadOptions {
            size,
            rule,
            ..ReadOptions::default()
        };
        self.errands.run(
            move || gomoku_record::read(text.as_bytes(), &options),
            |document, desk| match document {
                Ok(document) => desk.show(document, None),
                Err(error) => desk.report(phrase!("problem-paste", cause = cause(&error))),
            },
        );
    }

    fn show(&mut self, mut document: Document, file: Option<PathBuf>) {
        for solved in ["problem-open", "problem-paste", "problem-paste-empty"] {
            self.dispatch.notices.withdraw(solved);
        }
        if document.games.len() > 1 {
            self.dispatch.send(Dialog::pick(document.games, file));
        } else if let Some(game) = document.games.pop() {
            // Only then does writing the file again lose nothing that it held.
            let is_whole = document.source == Source::Sgf && game.warnings.is_empty();
            self.load(game, file, is_whole);
        }
    }

    pub fn pick(&mut self, index: usize) {
        let is_picker = |dialog: &mut Dialog| matches!(dialog, Dialog::Pick { .. });
        if let Some(Dialog::Pick {
            mut games, file, ..
        }) = self.dispatch.shell.dialog.take_if(is_picker)
            && index < games.len()
        {
            self.load(games.swap_remove(index), file, false);
        }
    }

    fn load(&mut self, game: Loaded, file: Option<PathBuf>, is_whole: bool) {
        let mut session = Session::of_record(game.record);
        session.saves_in_place = is_whole && file.is_some();
        session.file = file;
        let warnings: Vec<_> = game.warnings.iter().map(warning).collect();
        session.greeting =
            (!warnings.is_empty()).then(|| phrase!("remark-cut", warnings = warnings));
        let load = GameCommand::Load(Box::new(session), Clocks::default());
        self.dispatch.send(load);
    }

    pub fn copy(&mut self) {
        let (record, cursor) = (self.session.game.record(), self.session.game.cursor());
        let is_set_up = (record.ancestors(cursor)).any(|node| record.notes(node).setup.is_some());
        let (text, remark) = if is_set_up {
            let sgf = gomoku_record::write(record, Format::Sgf).bytes;
            let sgf = String::from_utf8_lossy(&sgf).into_owned();
            (sgf, phrase!("remark-copied-sgf"))
        } else {
            let moves = move_text::write(&record.moves_to(cursor));
            (moves, phrase!("remark-copied"))
        };
        if let Some(clipboard) = self.clipboard.as_mut().filter(|_| !text.is_empty()) {
            clipboard.set_text(&text);
            self.dispatch.notices.remark = Some(remark);
        }
    }

    pub fn save(&mut self) {
        match self.session.file.clone() {
            Some(file) if self.session.saves_in_place => self.save_as(file, Format::Sgf, None),
            _ => self.dispatch.send(Dialog::save(&self.session, None)),
        }
    }

    pub fn save_as(&mut self, path: PathBuf, format: Format, then: Option<Box<GameCommand>>) {
        let (record, cursor) = (
            self.session.game.record().clone(),
            self.session.game.cursor(),
        );
        let (serial, edit_count) = (self.session.serial(), self.session.edit_count());
        let file = path.clone();
        let write = move || {
            let written = gomoku_record::write_at(&record, cursor, format);
            written.save(&file).map(|()| written.losses)
        };
        self.errands.write(write, move |saved, desk| {
            let name = file_name(&path);
            let mut losses = match saved {
                Ok(losses) => losses,
                Err(error) => {
                    let cause = error.to_string();
                    match &mut desk.dispatch.shell.dialog {
                        Some(Dialog::Save { then: waiting, .. }) => *waiting = then,
                        // Its own file cannot be written, so ask for another.
                        None if desk.session.serial() == serial => {
                            desk.session.saves_in_place = false;
                            desk.dispatch
                                .send(Dialog::save(&desk.session, then.map(|then| *then)));
                        }
                        _ => {}
                    }
                    return desk.report(phrase!("problem-save", name = name, cause = cause));
                }
            };
            desk.dispatch.notices.withdraw("problem-save");
            // Nobody expects comments or variations of a picture, but a film should reach the end.
            losses.retain(|loss| !format.is_picture() || matches!(loss, Loss::Frames(_)));
            if matches!(desk.dispatch.shell.dialog, Some(Dialog::Save { .. })) {
                desk.dispatch.send(Intent::CloseDialog);
            }
            desk.dispatch.notices.remark = Some(match &losses[..] {
                [] => phrase!("remark-saved", name = name),
                _ => {
                    let losses: Vec<_> = losses.iter().map(loss).collect();
                    phrase!("remark-saved-with-losses", name = name, losses = losses)
                }
            });
            if losses.is_empty() && !format.is_picture() && desk.session.serial() == serial {
                desk.session.mark_saved(edit_count);
                desk.session.saves_in_place = format == Format::Sgf;
                desk.session.file = Some(path);
                if let Some(command) = then {
                    desk.dispatch.send(*command);
                }
            }
        });
    }

    pub fn report(&mut self, problem: Phrase) {
        self.dispatch.notices.report(problem);
    }
}

/// A path as people type or paste it: perhaps quoted, as a `file://` address, or from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    let text = text
        .strip_prefix("file://")
        .map_or(text.to_owned(), unescape);
    let from_home = text.strip_prefix("~/").zip(std::env::home_dir());
    from_home.map_or_else(|| PathBuf::from(&text), |(rest, home)| home.join(rest))
}

/// Turns each `%20` of an address back into its byte.
fn unescape(address: &str) -> String {
    let mut parts = address.split('%');
    let mut bytes = parts.next().unwrap_or_default().as_bytes().to_vec();
    for part in parts {
        match part.get(..2).map(|digits| u8::from_str_radix(digits, 16)) {
            Some(Ok(byte)) => bytes.extend([byte].into_iter().chain(part.bytes().skip(2))),
            _ => bytes.extend([b'%'].into_iter().chain(part.bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

fn cause(error: &ReadError) -> Vec<Phrase> {
    let (fault, detail) = match error {
        ReadError::Io(error) if error.kind() == std::io::ErrorKind::NotFound => {
            ("missing", String::new())
        }
        ReadError::Io(error) => ("other", error.to_string()),
        ReadError::Empty => ("empty", String::new()),
        ReadError::UnknownFormat => ("unknown", String::new()),
        ReadError::OverLimit(limit) => ("limit", limit.to_string()),
        _ => ("other", error.to_string()),
    };
    vec![phrase!("fault-reading", fault = fault, detail = detail)]
}

fn warning(warning: &Warning) -> Phrase {
    match warning.clone() {
        Warning::OffBoard { number, found } => {
            phrase!("warning-off-board", number = number, found = found)
        }
        Warning::Occupied { number, point } => {
            phrase!(
                "warning-occupied",
                number = number,
                point = point.to_string()
            )
        }
        Warning::NotAMove { line, found } => {
            phrase!("warning-not-a-move", line = line, found = found)
        }
        Warning::Truncated => phrase!("warning-truncated"),
    }
}

fn loss(loss: &Loss) -> Phrase {
    let name = match loss {
        Loss::Variations | Loss::OtherGames(_) => "variations",
        Loss::Comments => "comments",
        Loss::Markup => "markup",
        Loss::Setup => "setup",
        Loss::Pass(_) => "pass",
        Loss::Size { .. } => "size",
        Loss::Shifted => "place",
        Loss::OffBoard => "outside",
        Loss::Rule { .. } => "rule",
        Loss::Result => "result",
        Loss::Names => "names",
        Loss::Details => "details",
        Loss::Frames(_) => "frames",
    };
    phrase!("loss-name", loss = name)
}
