//! The system's file chooser, and adding an outside engine by its path.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use bevy::tasks::block_on;
use gomoku_core::{Rule, Size};
use gomoku_protocol::host::{self, HostError};
use gomoku_record::Source;
use rfd::AsyncFileDialog;

use super::{Desk, typed_path};
use crate::game::OutsideEngine;
use crate::ui::Dialog;

/// A missing chooser answers just as Cancel does, only sooner than any person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

impl Desk<'_> {
    pub fn browse(&mut self) {
        let texts = &self.dispatch.texts;
        let Some(dialog) = &mut self.dispatch.shell.dialog else {
            return;
        };
        let Some(path) = dialog.path_mut().map(|text| typed_path(text)) else {
            return;
        };
        let mut chooser = AsyncFileDialog::new();
        if let Some(folder) = path.ancestors().find(|folder| folder.is_dir()) {
            chooser = chooser.set_directory(folder);
        }
        let is_for_saving = matches!(dialog, Dialog::Save { .. });
        if is_for_saving {
            chooser = chooser.set_file_name(path.file_name().unwrap_or_default().to_string_lossy());
        } else if matches!(dialog, Dialog::Open { .. }) {
            chooser = chooser
                .add_filter(texts.get("file-records"), &Source::EXTENSIONS[..])
                .add_filter(texts.get("file-all"), &["*"]);
        }
        let ask = move || {
            let asked = Instant::now();
            let chosen = match is_for_saving {
                true => block_on(chooser.save_file()),
                false => block_on(chooser.pick_file()),
            };
            chosen
                .map(|file| file.path().to_owned())
                .ok_or(asked.elapsed())
        };
        self.errands.run(ask, |chosen, desk| match chosen {
            Ok(path) => desk.take_chosen(path),
            Err(wait) if wait < QUICKEST_CANCEL => {
                desk.dispatch.notices.remark = Some(phrase!("remark-no-chooser"));
            }
            Err(_) => {}
        });
    }

    fn take_chosen(&mut self, path: PathBuf) {
        let Some(dialog) = &mut self.dispatch.shell.dialog else {
            return;
        };
        if let Some(text) = dialog.path_mut() {
            *text = path.display().to_string();
        }
        match dialog {
            &mut Dialog::Open { encoding, .. } => self.open(path, encoding),
            Dialog::Engines(_) => self.add_engine(path),
            _ => {}
        }
    }

    pub fn add_engine(&mut self, path: PathBuf) {
        let path = std::path::absolute(&path).unwrap_or(path);
        let greet = move || {
            let mut engine = host::Engine::new(&path, host::Options::default());
            let started =
                engine.new_game(Size::TOURNAMENT, Rule::Freestyle, &AtomicBool::default());
            let name = engine.name().to_owned();
            (OutsideEngine { name, path }, started)
        };
        self.errands
            .run(greet, |(engine, started), desk| match started {
                // One that refuses this board speaks the protocol, and may play on another.
                Ok(()) | Err(HostError::Refused(_)) => {
                    desk.dispatch.notices.withdraw("problem-engine");
                    let engines = &mut desk.dispatch.settings.engines;
                    engines.retain(|known| known.path != engine.path);
                    engines.push(engine);
                    if let Some(Dialog::Engines(typed)) = &mut desk.dispatch.shell.dialog {
                        typed.clear();
                    }
                }
                Err(error) => desk.report(crate::ai::describe(&engine.name, &error)),
            });
    }
}
