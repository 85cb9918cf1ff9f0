//! A path to type, or to pick in the system's file chooser.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::tasks::block_on;
use bevy_egui::egui::{Button, Ui, vec2};
use gomoku_record::{Format, Source};
use rfd::AsyncFileDialog;
use url::Url;

use crate::base::{Job, Jobs, Texts};
use crate::widgets::theme::CONTROL_HEIGHT;
use crate::widgets::{self, Form, form_row};

const BROWSE_WIDTH: f32 = 88.0;
/// A missing chooser answers just as Cancel does, only sooner than any person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, PartialEq)]
pub enum Choosing {
    Record,
    RecordOrFolder,
    Folder,
    Program,
    /// A file to write.
    Target,
}

#[derive(Default)]
pub struct PathField {
    pub text: String,
    /// Ends in a path, or in how long the chooser took to give none.
    chooser: Option<Job<Result<PathBuf, Duration>>>,
}

impl PathField {
    pub fn at(path: &Path) -> Self {
        Self {
            text: path.display().to_string(),
            chooser: None,
        }
    }

    pub fn path(&self) -> PathBuf {
        typed_path(&self.text)
    }

    /// The path to write, which is given the first format's extension if it has none of theirs.
    /// `None` while it names no file.
    pub fn target(&self, formats: &[Format]) -> Option<(PathBuf, Format)> {
        let mut path = Some(self.path()).filter(|it| it.file_name().is_some() && !it.is_dir())?;
        let format = Format::of_path(&path).filter(|format| formats.contains(format));
        let format = format.unwrap_or_else(|| {
            path.add_extension(formats[0].extension());
            formats[0]
        });
        Some((path, format))
    }

    /// Returns whether Enter was pressed in it, or a file to read was chosen.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        form: &mut Form,
        choosing: Choosing,
        is_busy: bool,
    ) -> bool {
        let mut entered = false;
        match Job::finish(&mut self.chooser) {
            Some(Ok(Ok(path))) => {
                (*self, entered) = (Self::at(&path), choosing != Choosing::Target)
            }
            Some(Ok(Err(wait))) if wait < QUICKEST_CANCEL => {
                form.notices.set_remark(phrase!("remark-no-chooser"))
            }
            _ => {}
        }
        let (texts, is_busy) = (&form.texts, is_busy || self.chooser.is_some());
        let label = match choosing {
            Choosing::Program => "engines-program",
            Choosing::RecordOrFolder => "file-or-folder",
            _ => "file-path",
        };
        form_row(ui, texts.get(label), |ui| {
            let buttons = match choosing {
                Choosing::RecordOrFolder => &[
                    ("file-browse-file", Choosing::Record),
                    ("file-browse-folder", Choosing::Folder),
                ],
                _ => &[("file-browse", choosing)][..],
            };
            let step = BROWSE_WIDTH + ui.spacing().item_spacing.x;
            let width = ui.available_width() - step * buttons.len() as f32;
            let field = ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| {
                widgets::text_field(ui, &mut self.text, texts.get("file-path-hint"))
            });
            for &(label, choosing) in buttons {
                let browse =
                    Button::new(texts.get(label)).min_size(vec2(BROWSE_WIDTH, CONTROL_HEIGHT));
                if widgets::mark_focus(ui.add_enabled(!is_busy, browse)).clicked() {
                    self.browse(&form.jobs, texts, choosing);
                }
            }
            entered |= widgets::is_entered(&field.inner);
        });
        if is_busy {
            widgets::form_note(ui, texts.get("file-working"));
        }
        entered
    }

    fn browse(&mut self, jobs: &Jobs, texts: &Texts, choosing: Choosing) {
        let (path, mut chooser) = (self.path(), AsyncFileDialog::new());
        if let Some(folder) = path.ancestors().find(|folder| folder.is_dir()) {
            chooser = chooser.set_directory(folder);
        }
        chooser = match choosing {
            Choosing::Target => {
                chooser.set_file_name(path.file_name().unwrap_or_default().to_string_lossy())
            }
            Choosing::Record | Choosing::RecordOrFolder => chooser
                .add_filter(texts.get("file-records"), &Source::EXTENSIONS[..])
                .add_filter(texts.get("file-all"), &["*"]),
            Choosing::Program | Choosing::Folder => chooser,
        };
        self.chooser = Some(jobs.start(move |_| {
            let asked = Instant::now();
            let chosen = match choosing {
                Choosing::Target => block_on(chooser.save_file()),
                Choosing::Folder => block_on(chooser.pick_folder()),
                _ => block_on(chooser.pick_file()),
            };
            chosen
                .map(|file| file.path().to_owned())
                .ok_or(asked.elapsed())
        }));
    }
}

/// A path as people type or paste it: perhaps quoted, as a `file://` address, or from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    let address = Url::parse(text).ok().filter(|url| url.scheme() == "file");
    let from_home = || Some(std::env::home_dir()?.join(text.strip_prefix("~/")?));
    let path = address.and_then(|url| url.to_file_path().ok());
    path.or_else(from_home).unwrap_or_else(|| text.into())
}
