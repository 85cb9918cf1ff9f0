//! What a screen reader is told beyond the words on screen.

use bevy_egui::egui::accesskit::{Live, Role};
use bevy_egui::egui::{Id, Popup, Response, Ui, UiBuilder, UiStackInfo};

const NAME: &str = "spoken name";

/// Has a label read out when it appears or changes.
pub fn announced(label: Response) -> Response {
    (label.ctx).accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
    label
}

/// Controls that go by one name, which the fields and lists among them take as their own.
pub fn named_group<R>(ui: &mut Ui, name: String, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let info = UiStackInfo::default().with_tag_value(NAME, name.clone());
    let group = ui.scope_builder(UiBuilder::new().ui_stack_info(info), |ui| {
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(Role::Group);
            node.set_label(name);
        });
        controls(ui)
    });
    group.inner
}

/// The menu that a button opens.
pub fn menu(button: &Response, name: String, content: impl FnOnce(&mut Ui)) {
    if let Some(menu) = Popup::menu(button).show(content) {
        button.ctx.accesskit_node_builder(menu.response.id, |node| {
            node.set_role(Role::Menu);
            node.set_label(name);
        });
    }
}

/// Names a control after its group, or else by the words given.
pub(super) fn name_control(ui: &Ui, control: Id, otherwise: &str) {
    let mut groups = ui.stack().iter();
    let group = groups.find_map(|frame| frame.tags().get_downcast::<String>(NAME));
    let name = group.map_or(otherwise, String::as_str);
    (ui.ctx()).accesskit_node_builder(control, |node| node.set_label(name));
}
