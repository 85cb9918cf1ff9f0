//! The controls of the database's filter.

use bevy_egui::egui::{RichText, Ui, vec2};
use gomoku_rules::Rule;
use gomoku_rules::game::{NamedOpening, Opening};
use gomoku_study::{Days, Ending, Filter, OpeningFilter};

use crate::base::Texts;
use crate::widgets::theme::CONTROL_HEIGHT;
use crate::widgets::{self, Themed};

/// The two dates as they are typed.
#[derive(Default)]
pub(super) struct FilterForm([String; 2]);

impl FilterForm {
    pub fn new(filter: &Filter) -> Self {
        let typed = |days: Days| {
            let (year, month, day) = (
                days.first / 10_000,
                days.first / 100 % 100,
                days.first % 100,
            );
            match days.last - days.first {
                0 => format!("{year}-{month:02}-{day:02}"),
                1..100 => format!("{year}-{month:02}"),
                _ => year.to_string(),
            }
        };
        Self([filter.from, filter.to].map(|days| days.map(typed).unwrap_or_default()))
    }

    pub fn show(&mut self, ui: &mut Ui, texts: &Texts, filter: &mut Filter) {
        let [from, to] = &mut self.0;
        let sixth = widgets::share(ui, 6);
        let third = 2.0 * sixth + ui.spacing().item_spacing.x;
        ui.horizontal(|ui| {
            for (text, width, hint) in [
                (&mut filter.player, third, "filter-player"),
                (&mut filter.event, third, "filter-event"),
                (&mut *from, sixth, "filter-from"),
                (&mut *to, sixth, "filter-to"),
            ] {
                cell(ui, width, |ui| {
                    _ = widgets::text_field(ui, text, texts.get(hint))
                });
            }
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
