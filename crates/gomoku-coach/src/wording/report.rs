//! What is said of many games of one player.

use gomoku_rules::Color;
use gomoku_rules::game::Opening;
use gomoku_words::{Language, Sentence};

use super::words::CoachWords;
use crate::{Beginning, Cause, Habit, Period, Report, Results};

/// A change in the count for each game of less than this is no change.
const LEAST_CHANGE: f32 = 0.15;

impl CoachWords {
    pub fn results(&self, results: Results) -> String {
        let Results {
            games,
            wins,
            losses,
            draws,
        } = results;
        say!(self, "report-results", games, wins, losses, draws)
    }

    pub fn beginning(&self, beginning: Beginning) -> String {
        let name = |opening: Opening| say!(self, "opening-name", opening = opening.name());
        match beginning {
            Beginning::Named(named) => {
                let name = match self.language() {
                    Language::English => named.english,
                    Language::Chinese => named.chinese,
                };
                say!(self, "report-named", name, code = named.code)
            }
            Beginning::Chose(rule) => say!(self, "report-chose", rule = name(rule)),
            Beginning::Offered(rule) => say!(self, "report-offered", rule = name(rule)),
            Beginning::Other(Opening::Free) => self.get("report-other-openings"),
            Beginning::Other(rule) => name(rule),
        }
    }

    /// How many games were reviewed, and how the losses among them came about.
    pub fn causes(&self, report: &Report) -> Sentence {
        let count = |cause| report.causes.get(&cause).copied().unwrap_or(0);
        let causes = phrase!(
            "report-causes",
            mistake = count(Cause::Mistake),
            slide = count(Cause::Slide),
            opening = count(Cause::Opening)
        );
        let reviewed = phrase!("report-reviewed", games = report.reviewed);
        self.paragraph(
            [reviewed]
                .into_iter()
                .chain((!report.causes.is_empty()).then_some(causes)),
        )
    }

    /// How many games turned on an idea, and whether it has become rarer.
    pub fn habit(&self, habit: &Habit, report: &Report) -> String {
        let turned = Some(habit.games_turned()).filter(|&games| games > 0);
        let trend = report.periods.as_ref().map(|periods| {
            let [earlier, later] = periods.each_ref().map(|period| habit.rate(period));
            let trend = match later - earlier {
                LEAST_CHANGE.. => "up",
                change if change > -LEAST_CHANGE => "level",
                _ => "down",
            };
            let [earlier, later] = [earlier, later].map(|rate| format!("{:.1}", 10.0 * rate));
            phrase!("report-trend", trend, earlier, later)
        });
        let turned = turned.map(|games| phrase!("report-turned", games));
        self.paragraph(turned.into_iter().chain(trend)).to_string()
    }

    pub fn as_colour(&self, color: Color) -> String {
        say!(self, "report-as", color = color.to_string())
    }

    /// The names and the results of the earlier and the later games.
    pub fn periods(&self, report: &Report) -> Option<[[String; 2]; 2]> {
        let [earlier, later] = report.periods.as_ref()?;
        let row = |name, period: &Period| [self.get(name), self.results(period.results)];
        Some([row("report-earlier", earlier), row("report-later", later)])
    }
}
