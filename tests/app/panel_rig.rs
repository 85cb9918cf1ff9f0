//! The panels, drawn by egui_kittest over the headless game and used by their labels.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Key, Rect, Ui};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use gomoku::ui::draw_panels;
use gomoku::widgets::theme::apply_theme;

use crate::rig::Rig;

pub const WINDOW: [f32; 2] = [800.0, 600.0];

pub struct Window(pub Harness<'static, Rig>);

impl Window {
    pub fn on(rig: Rig) -> Self {
        Self::sized(rig, WINDOW)
    }

    pub fn sized(mut rig: Rig, size: [f32; 2]) -> Self {
        let window = rig
            .app
            .world_mut()
            .get_mut::<bevy::window::Window>(rig.window);
        window.unwrap().resolution.set(size[0], size[1]);
        let mut has_theme = false;
        let draw = move |ui: &mut Ui, rig: &mut Rig| {
            if !std::mem::replace(&mut has_theme, true) {
                return apply_theme(ui.ctx(), rig.settings().theme);
            }
            let whole = bevy_egui::egui::UiBuilder::new().max_rect(ui.ctx().viewport_rect());
            let mut root = Ui::new(ui.ctx().clone(), "root".into(), whole);
            draw_panels(rig.app.world_mut(), &mut root);
        };
        let mut window = Self(Harness::builder().with_size(size).build_ui_state(draw, rig));
        window.settle();
        window
    }

    pub fn new(flags: &str) -> Self {
        Self::on(Rig::new(flags))
    }

    pub fn rig(&mut self) -> &mut Rig {
        self.0.state_mut()
    }

    pub fn settle(&mut self) {
        for _ in 0..4 {
            self.0.step();
            self.rig().settle();
        }
    }

    /// Clicks the controls whose labels start so, one after the other.
    pub fn click(&mut self, labels: &[&str]) {
        for label in labels {
            self.settle();
            let is_control = |role| !matches!(role, Role::Label | Role::TextRun | Role::Group);
            let controls = self.0.query_all_by(|node| is_control(node.role()));
            let named = controls.filter_map(|control| {
                let node = control.accesskit_node();
                // A list is found by the entry that it shows.
                let name = match node.role() {
                    Role::ComboBox => node.value()?,
                    _ => node.label().or(node.value())?,
                };
                name.starts_with(label).then_some((control, name == *label))
            });
            // Of two that fit as well, the later is in the dialog or list that is in front.
            let best = named.max_by_key(|&(_, is_exact)| is_exact);
            best.unwrap_or_else(|| panic!("no {label}")).0.click();
        }
        self.settle();
    }

    pub fn type_in_field(&mut self, text: &str) {
        self.settle();
        self.0
            .key_press_modifiers(bevy_egui::egui::Modifiers::COMMAND, Key::A);
        self.0.event(bevy_egui::egui::Event::Text(text.to_owned()));
        self.settle();
    }

    pub fn says(&mut self, words: &str) -> bool {
        self.settle();
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    pub fn buttons(&mut self) -> Vec<(String, Rect)> {
        self.settle();
        let buttons = self.0.query_all_by_role(Role::Button);
        // A row of the move list may be scrolled out of view.
        let is_move = |name: String| {
            name.split_once(' ')
                .is_some_and(|(number, _)| number.parse::<u32>().is_ok())
        };
        let buttons = buttons.filter(|node| !node.accesskit_node().label().is_some_and(is_move));
        let named = buttons.map(|node| {
            (
                node.accesskit_node().label().unwrap_or_default(),
                node.rect(),
            )
        });
        named.collect()
    }
}
