//! The controls of the database's filter.

use bevy_egui::egui::{RichText, Ui, vec2};
use gomoku_rules::game::{NamedOpening, Opening};
use gomoku_rules::{Color, Rule};
use gomoku_study::{Days, Filter, OpeningFilter, ResultFilter};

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
            let rules = Rule::ALL.iter().copied();
            cell(ui, third, |ui| {
                choice(
                    ui,
                    texts.get("menu-rule"),
                    &mut filter.rule,
                    rules,
                    texts.get("filter-any-rule"),
                    |rule| texts.rule(rule),
                );
            });
            cell(ui, third, |ui| {
                let results = Color::BOTH.map(ResultFilter::Win).into_iter();
                let results = results.chain([ResultFilter::Draw, ResultFilter::Unknown]);
                choice(
                    ui,
                    texts.get("spoken-result"),
                    &mut filter.result,
                    results,
                    texts.get("filter-any-result"),
                    |result| {
                        texts.get(match result {
                            ResultFilter::Win(Color::Black) => "result-black",
                            ResultFilter::Win(Color::White) => "result-white",
                            ResultFilter::Draw => "result-draw",
                            ResultFilter::Unknown => "list-unfinished",
                        })
                    },
                );
            });
            cell(ui, third, |ui| {
                let named = NamedOpening::ALL.iter().map(OpeningFilter::Named);
                let openings = named.chain(Opening::ALL.map(OpeningFilter::Rule));
                choice(
                    ui,
                    texts.get("spoken-opening"),
                    &mut filter.opening,
                    openings,
                    texts.get("filter-any-opening"),
                    |opening| match opening {
                        OpeningFilter::Named(named) => texts.opening_name(named),
                        OpeningFilter::Rule(rule) => {
                            say!(texts, "filter-opening-rule", name = texts.opening(rule))
                        }
                    },
                );
            });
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
fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: String,
    value: &mut Option<T>,
    options: impl Iterator<Item = T>,
    any: String,
    name: impl Fn(T) -> String,
) {
    let options = [None].into_iter().chain(options.map(Some));
    let name = |option: &Option<T>| option.map_or_else(|| any.clone(), &name);
    widgets::named_group(ui, title.clone(), |ui| {
        widgets::drop_down(ui, &title, value, options, name)
    });
}
