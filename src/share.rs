//! Shares a position: as a picture, as moves, as a link to a web board, or as an animation.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{ColorImage, Ui, vec2};
use gomoku_record::Format;
use gomoku_rules::record::{NodeId, Record};
use gomoku_rules::{Position, Size};

use crate::base::texts::board_size;
use crate::base::{AddToFrame, Dialog, Job, Jobs, Notices, Panel, RunNow, Step};
use crate::files::{Choosing, PathField, free_path, wording};
use crate::game::Session;
use crate::widgets::theme::CONTROL_HEIGHT;
use crate::widgets::{self, Form};

pub fn plugin(app: &mut App) {
    app.init_resource::<Animating>()
        .add_to_frame(Step::Collect, finish_animation);
}

#[derive(Resource)]
pub struct ShareDialog {
    position: Position,
    /// Where the animation goes, once the player has asked for one.
    path: Option<PathField>,
}

impl ShareDialog {
    pub fn new(position: Position) -> Self {
        let path = None;
        Self { position, path }
    }

    /// For the position on screen.
    pub fn of_game(session: &Session) -> Self {
        Self::new(session.game.viewed().into_owned())
    }
}

impl Dialog for ShareDialog {
    const WIDTH: f32 = 460.0;
    const PANEL: Panel = |world, ui| world.draw(ui, share);
}

#[derive(Resource, Default)]
struct Animating(Option<Job<(PathBuf, std::io::Result<()>)>>);

fn finish_animation(mut animating: ResMut<Animating>, mut notices: ResMut<Notices>) {
    match Job::finish(&mut animating.0) {
        Some(Ok((path, Ok(())))) => {
            notices.set_remark(phrase!("share-saved", path = path.display().to_string()))
        }
        Some(Ok((path, Err(error)))) => {
            let (name, cause) = (wording::file_name(&path), error.to_string());
            notices.report(phrase!("problem-save", name, cause));
        }
        _ => {}
    }
}

fn share(
    InMut(ui): InMut<Ui>,
    jobs: Res<Jobs>,
    mut dialog: ResMut<ShareDialog>,
    mut animating: ResMut<Animating>,
    mut form: Form,
) {
    form.title(ui, form.texts.get("share-title"));
    let (position, size) = (
        dialog.position.clone(),
        vec2(widgets::share(ui, 2), CONTROL_HEIGHT + 6.0),
    );
    let link = gomoku_record::web_link(&position);
    let mut row = |choices: [(&'static str, bool); 2]| {
        let show = |ui: &mut Ui| {
            choices.map(|(label, is_enabled)| {
                let button = widgets::choice_button(ui, &form.texts.get(label), false);
                ui.add_enabled_ui(is_enabled, |ui| ui.add_sized(size, button))
                    .inner
                    .clicked()
            })
        };
        ui.horizontal(show).inner
    };
    let [picture, moves] = row([("share-picture", true), ("share-moves", true)]);
    let [to_link, to_gif] = row([
        ("share-link", link.is_some()),
        ("share-gif", !position.moves().is_empty()),
    ]);
    let record = || gomoku_record::line_to(&position);
    if picture {
        ui.ctx().copy_image(picture_of(&record()));
        form.notices.set_remark(phrase!("share-picture-copied"));
    } else if moves {
        ui.ctx().copy_text(gomoku_record::moves_text(&position));
        form.notices.set_remark(phrase!("share-moves-copied"));
    } else if let Some(link) = link.filter(|_| to_link) {
        ui.ctx().copy_text(link);
        form.notices
            .set_remark(match position.size() != Size::TOURNAMENT {
                true => phrase!("share-link-sized", size = board_size(position.size())),
                false => phrase!("share-link-copied"),
            });
    } else if to_gif {
        dialog.path = Some(PathField::at(&free_path(None, Format::Gif, |_| false)));
    }
    let Some(field) = &mut dialog.path else {
        return form.close_button(ui);
    };
    let is_busy = animating.0.is_some();
    let is_entered = field.show(ui, &mut form, Choosing::Target, is_busy);
    let mut path = field.path();
    if Format::of_path(&path) != Some(Format::Gif) {
        path.add_extension(Format::Gif.extension());
    }
    let replaces = path.exists();
    if form.offer(
        ui,
        if replaces {
            "save-replace"
        } else {
            "button-save"
        },
        !is_busy,
    ) || is_entered && !replaces && !is_busy
    {
        let record = record();
        animating.0 = Some(jobs.start(move |_| {
            let saved =
                gomoku_record::save_file(&path, gomoku_record::write(&record, Format::Gif).bytes);
            (path, saved)
        }));
        dialog.path = None;
    }
}

fn picture_of(record: &Record) -> ColorImage {
    let (side, pixels) = gomoku_record::pixels(record, record.line_end(NodeId::ROOT));
    ColorImage::from_rgb([side as usize; 2], pixels.as_flattened())
}
