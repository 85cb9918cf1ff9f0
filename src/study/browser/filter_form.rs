//! The controls of the database's filter.

use bevy_egui::egui::{RichText, Ui, vec2};
use gomoku_rules::game::{NamedOpening, Opening};
use gomoku_rules::{Color, Rule};
use gomoku_study::{Days, Ending, Filter, OpeningFilter};

use crate::base::Texts;
use crate::widgets::theme::CONTROL_HEIGHT;
use crate::widgets::{self, Themed};

#[derive(Default)]
pub(super) struct FilterForm {
    /// As they are typed.
    dates: [String; 2],
    shows_all: bool,
}

impl FilterForm {
    /// The player comes first. The rest is folded away, unless it is in use.
    pub fn show(&mut self, ui: &mut Ui, texts: &Texts, filter: &mut Filter) {
        let quarter = widgets::share(ui, 4);
        let rest = Filter {
            player: String::new(),
            ..filter.clone()
        };
        self.shows_all |= !rest.takes_all();
        ui.horizontal(|ui| {
            cell(ui, 1.8 * quarter + ui.spacing().item_spacing.x, |ui| {
                _ = widgets::text_field(ui, &mut filter.player, texts.get("filter-player"))
            });
            let colors = List {
                width: 1.2 * quarter,
                title: texts.get("menu-color"),
                any: texts.get("filter-any-color"),
            };
            let name = |color: Color| say!(texts, "filter-as", side = color.to_string());
            colors.show(ui, &mut filter.color, Color::BOTH.into_iter(), name);
            let label = texts.get(match (self.shows_all, rest.takes_all()) {
                (false, _) => "filter-more",
                (true, true) => "filter-fewer",
                (true, false) => "filter-clear",
            });
            if widgets::segment(ui, vec2(quarter, CONTROL_HEIGHT), false, label).clicked() {
                *filter = Filter {
                    player: std::mem::take(&mut filter.player),
                    color: filter.color,
                    is_shifted: filter.is_shifted,
                    ..Filter::default()
                };
                (self.dates, self.shows_all) = (Default::default(), !self.shows_all);
            }
        });
        if self.shows_all {
            self.show_rest(ui, texts, filter);
        }
    }

    fn show_rest(&mut self, ui: &mut Ui, texts: &Texts, filter: &mut Filter) {
        let [from, to] = &mut self.dates;
        let (third, quarter) = (widgets::share(ui, 3), widgets::share(ui, 4));
        ui.horizontal(|ui| {
            for (text, width, hint) in [
                (&mut filter.event, 1.2 * quarter, "filter-event"),
                (&mut *from, 0.85 * quarter, "filter-from"),
                (&mut *to, 0.85 * quarter, "filter-to"),
            ] {
                cell(ui, width, |ui| {
                    _ = widgets::text_field(ui, text, texts.get(hint))
                });
            }
            widgets::switch(ui, &mut filter.only_own, texts.get("filter-own"), None);
        });
        [filter.from, filter.to] = [&*from, &*to].map(|text| Days::read(text));
        ui.horizontal(|ui| {
            let list = |title, any| List {
                width: third,
                title: texts.get(title),
                any: texts.get(any),
            };
            let (rules, name) = (Rule::ALL.iter().copied(), |rule| texts.rule(rule));
            list("menu-rule", "filter-any-rule").show(ui, &mut filter.rule, rules, name);

            let results = [Ending::Black, Ending::White, Ending::Draw, Ending::Unknown].into_iter();
            let name = |result| match result {
                Ending::Black => texts.get("result-black"),
                Ending::White => texts.get("result-white"),
                Ending::Draw => texts.get("result-draw"),
                Ending::Unknown => texts.get("list-unfinished"),
            };
            list("spoken-result", "filter-any-result").show(ui, &mut filter.result, results, name);

            let named = NamedOpening::ALL.iter().map(OpeningFilter::Named);
            let all = named.chain(Opening::ALL.map(OpeningFilter::Rule));
            let name = |opening| match opening {
                OpeningFilter::Named(named) => texts.opening_name(named),
                OpeningFilter::Rule(rule) => {
                    say!(texts, "filter-opening-rule", name = texts.opening(rule))
                }
            };
            list("spoken-opening", "filter-any-opening").show(ui, &mut filter.opening, all, name);
        });
        let mut dates = [(from, filter.from), (to, filter.to)].into_iter();
        if dates.any(|(text, days)| days.is_none() && !text.trim().is_empty()) {
            ui.label(
                RichText::new(texts.get("filter-bad-date"))
                    .small()
                    .color(ui.colors().alarm),
            );
        }
    }
}

fn cell(ui: &mut Ui, width: f32, control: impl FnOnce(&mut Ui)) {
    ui.allocate_ui(vec2(width, CONTROL_HEIGHT), control);
}

/// A list whose first entry takes any.
struct List {
    width: f32,
    title: String,
    any: String,
}

impl List {
    fn show<T: Copy + PartialEq>(
        self,
        ui: &mut Ui,
        value: &mut Option<T>,
        options: impl Iterator<Item = T>,
        name: impl Fn(T) -> String,
    ) {
        let options = widgets::or_none(options);
        let name = |option: &Option<T>| option.map_or_else(|| self.any.clone(), &name);
        let list = |ui: &mut Ui| widgets::drop_down(ui, &self.title, value, options, name);
        cell(ui, self.width, |ui| {
            widgets::named_group(ui, self.title.clone(), list)
        });
    }
}
