//! One line of a table or a list, whose cells are cut to fit.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Color32, FontId, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::Themed;

pub const LINE_HEIGHT: f32 = 22.0;
/// A cell shows fewer, and laying out a text of any length would hold up the frame.
const LONGEST_CELL: usize = 200;
const PADDING: f32 = 5.0;

pub struct Cell {
    pub text: String,
    pub width: f32,
    pub font: FontId,
    pub ink: Color32,
}

impl Cell {
    pub fn new(text: impl AsRef<str>, width: f32, ink: Color32) -> Self {
        let plain = |c: char| if c.is_control() { ' ' } else { c };
        Self {
            text: text
                .as_ref()
                .chars()
                .take(LONGEST_CELL)
                .map(plain)
                .collect(),
            width,
            font: FontId::proportional(13.0),
            ink,
        }
    }
}

/// `sense` says whether Tab stops at it.
pub fn table_row(ui: &mut Ui, cells: &[Cell], is_selected: bool, sense: Sense) -> Response {
    let width = cells.iter().map(|cell| cell.width).sum();
    let (rect, response) = ui.allocate_exact_size(vec2(width, LINE_HEIGHT), sense);
    let said = cells
        .iter()
        .map(|cell| &*cell.text)
        .filter(|text| !text.is_empty());
    let name = Vec::from_iter(said).join(", ");
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_selected, &name));
    if is_selected || response.hovered() || response.has_focus() {
        let fill = if is_selected {
            ui.colors().selection
        } else {
            ui.colors().hairline
        };
        ui.painter().rect_filled(rect, 4, fill);
    }
    let mut left = rect.left();
    for cell in cells {
        let place = Rect::from_x_y_ranges(left + PADDING..=left + cell.width, rect.y_range());
        let mut job = LayoutJob::simple_singleline(cell.text.clone(), cell.font.clone(), cell.ink);
        job.wrap = TextWrapping::truncate_at_width(place.width());
        let galley = ui.painter().layout_job(job);
        let top_left = place.left_center() - vec2(0.0, galley.size().y / 2.0);
        ui.painter().galley(top_left, galley, cell.ink);
        left += cell.width;
    }
    response
}

/// A well of this height with so many lines, of which only those in view are drawn. `shown` is
/// scrolled into view.
pub fn table(
    ui: &mut Ui,
    id: &str,
    height: f32,
    (lines, shown): (usize, Option<usize>),
    mut line: impl FnMut(&mut Ui, usize),
) {
    let well = super::theme::inset(ui.colors().well).inner_margin(3);
    well.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (height, memory) = (
            (height - 6.0).max(LINE_HEIGHT),
            ui.id().with((id, "offset")),
        );
        let mut area = super::scroll_area(id, height);
        if let Some(top) = shown.map(|index| index as f32 * LINE_HEIGHT) {
            let offset: f32 = ui.data(|data| data.get_temp(memory)).unwrap_or_default();
            area = area.vertical_scroll_offset(offset.max(top + LINE_HEIGHT - height).min(top));
        }
        let drawn = area.show_rows(ui, LINE_HEIGHT, lines, |ui, in_view| {
            in_view.for_each(|index| line(ui, index))
        });
        ui.data_mut(|data| data.insert_temp(memory, drawn.state.offset.y));
    });
}
