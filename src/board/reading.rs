//! The board for a screen reader: a grid whose points are read and played, and what just happened.

use bevy::prelude::{Commands, InMut, Res, ResMut, Resource};
use bevy_egui::egui::accesskit::{self, Action, Live, Node, Role};
use bevy_egui::egui::{Context, FullOutput, Id, Plugin, Rect, Sense, Ui, UiBuilder, Vec2, pos2};
use gomoku_rules::record::GameResult;
use gomoku_rules::{Color, Point};

use super::{Aim, BoardLayout, BoardOverride, CoachMarks, PointPicked, Shown};
use crate::base::texts::board_size;
use crate::base::{Texts, UiFocus};
use crate::game::{CurrentResult, Session};

/// Exists once a screen reader has asked what is in the window.
#[derive(Resource)]
pub struct ScreenReader;

pub fn reading(
    InMut(ui): InMut<Ui>,
    reader: Option<Res<ScreenReader>>,
    session: Res<Session>,
    current: Res<CurrentResult>,
    other: Res<BoardOverride>,
    shown: Res<Shown>,
    marks: Res<CoachMarks>,
    layout: Res<BoardLayout>,
    focus: Res<UiFocus>,
    texts: Res<Texts>,
    mut aim: ResMut<Aim>,
    mut commands: Commands,
) {
    // Made in every frame, since the ids of the controls after it depend on it.
    let ui = &mut part(ui, "all", |_| {});
    if reader.is_none() || !focus.shows_board() {
        return;
    }
    let (ctx, size) = (ui.ctx().clone(), shown.position.size());
    let result = current
        .result
        .filter(|_| session.is_live() && other.0.is_none());
    part(ui, "news", |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(news(&shown, result, &texts));
    });
    let mut grid = part(ui, "board", |node| {
        node.set_role(Role::Grid);
        node.set_label(say!(texts, "spoken-board", size = board_size(size)));
    });
    let lines = size.lines();
    for down in 0..lines {
        let row = part(&mut grid, &format!("row {down}"), |node| {
            node.set_role(Role::Row)
        });
        for point in (0..lines).filter_map(|across| size.point_from_top(across, down)) {
            let (id, place) = (cell_id(point), cell_rect(&ctx, &layout, point));
            // Tab passes over the points, which have the arrow keys, and the mouse is not egui's.
            row.interact(place, id, Sense::hover());
            ctx.accesskit_node_builder(id, |node| {
                node.set_role(Role::GridCell);
                node.set_label(describe(point, &shown, &marks, &texts));
                let [x0, y0, x1, y1] =
                    [place.left(), place.top(), place.right(), place.bottom()].map(f64::from);
                node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
                node.add_action(Action::Focus);
                node.add_action(Action::Click);
            });
            let asks = |action| ctx.input(|input| input.has_accesskit_action_request(id, action));
            if asks(Action::Focus) || asks(Action::Click) {
                aim.by_keys = Some(point);
                ctx.memory_mut(|memory| memory.stop_text_input());
            }
            if asks(Action::Click) {
                let by_mouse = false;
                commands.trigger(PointPicked { point, by_mouse });
            }
        }
    }
    let aimed = aim.by_keys.filter(|&point| size.contains(point));
    ctx.plugin_or_default::<BoardFocus>().lock().0 = aimed.map(cell_id);
}

/// A node with children, which takes no room.
fn part(parent: &mut Ui, name: &str, describe: impl FnOnce(&mut Node)) -> Ui {
    let part = parent.new_child(UiBuilder::new().id(Id::new(("spoken", name))));
    (part.ctx()).accesskit_node_builder(part.unique_id(), describe);
    part
}

fn cell_id(point: Point) -> Id {
    Id::new(("point", point))
}

fn cell_rect(ctx: &Context, layout: &BoardLayout, point: Point) -> Rect {
    let zoom = ctx.zoom_factor();
    let centre = layout.in_window(layout.centre(point)) / zoom;
    Rect::from_center_size(pos2(centre.x, centre.y), Vec2::splat(layout.cell() / zoom))
}

fn describe(point: Point, shown: &Shown, marks: &CoachMarks, texts: &Texts) -> String {
    let content = match shown.position.stone_at(point) {
        Some(Color::Black) => "black",
        Some(Color::White) => "white",
        None if shown.forbidden.contains(&point) => "forbidden",
        None if shown.offers.contains(&point) => "offered",
        None => "empty",
    };
    let is_marked = marks.target == Some(point)
        || [&marks.stones, &marks.points, &marks.area]
            .iter()
            .any(|points| points.contains(&point));
    let remark = match (shown.position.last_stone() == Some(point), is_marked) {
        (true, _) => "last",
        (false, true) => "marked",
        (false, false) => "none",
    };
    let point = point.to_string();
    say!(texts, "spoken-point", point, content, remark)
}

/// The last move and the result as one announcement, since a second would cut off the first.
fn news(shown: &Shown, result: Option<GameResult>, texts: &Texts) -> String {
    let position = &shown.position;
    let played = position.moves().last().map(|&played| {
        say!(
            texts,
            "spoken-move",
            color = texts.color(position.to_move().opponent()),
            played = texts.played(Some(played))
        )
    });
    let winner = result.map(|result| texts.result(result));
    let cause = result.and_then(|result| texts.cause(result));
    Vec::from_iter([played, winner, cause].into_iter().flatten()).join("\n")
}

/// While no control has the keyboard, the reader follows the arrow keys' point.
#[derive(Default)]
struct BoardFocus(Option<Id>);

impl Plugin for BoardFocus {
    fn debug_name(&self) -> &'static str {
        "board focus"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let root = bevy_egui::egui::accesskit_root_id().accesskit_id();
        if let (Some(cell), Some(tree)) =
            (self.0.take(), &mut output.platform_output.accesskit_update)
            && tree.focus == root
        {
            tree.focus = cell.accesskit_id();
        }
    }
}
