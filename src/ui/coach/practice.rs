//! The side panel of a puzzle, a lesson, or another try at a mistake.

use bevy_egui::egui::{RichText, Ui};
use gomoku_core::coach::Goal;

use crate::coach::{CoachCommand, LESSONS, Practice, Source, Stage, SwapChoice};
use crate::shell::{Intent, Screen};
use crate::ui::theme::Themed;
use crate::ui::widgets::{self, Offer, offer};
use crate::ui::{Dialog, Intents, View, theme};

pub fn show(ui: &mut Ui, view: &View, practice: &Practice, intents: &mut Intents) {
    let texts = view.texts;
    let (title, place, task) = wording(view, practice);
    ui.label(RichText::new(title).heading());
    if !place.is_empty() {
        widgets::note(ui, place);
    }
    ui.add_space(4.0);
    ui.label(RichText::new(task).size(15.0));
    ui.add_space(4.0);
    let colors = ui.colors();
    let outcome = match (practice.stage, &practice.feedback) {
        (Stage::Solved, _) if !matches!(practice.source, Source::Lesson { .. }) => {
            Some((solved(view, practice), colors.accent_wash))
        }
        (Stage::StepDone, _) => Some((texts.get("lesson-right"), colors.accent_wash)),
        (Stage::Wrong, Some(feedback)) => Some((texts.say(feedback), colors.alarm_wash)),
        (Stage::Asking, Some(feedback)) => Some((texts.say(feedback), colors.remark_wash)),
        _ => None,
    };
    if let Some((words, fill)) = outcome {
        theme::inset(fill).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(words);
        });
    }
    super::hint(ui, view);
    widgets::notices(ui, view, intents);
    ui.add_space(4.0);
    for row in next_steps(view, practice) {
        widgets::button_row(ui, row, intents);
    }
}

/// The title, where it stands in its series, and what to do.
fn wording(view: &View, practice: &Practice) -> (String, String, String) {
    let (texts, color) = (view.texts, view.texts.color(practice.color));
    match practice.source {
        Source::Puzzle {
            set,
            index,
            moves,
            ref id,
        } => {
            let total = view.progress.set(set).len();
            let solved = usize::from(view.progress.solved.contains(id));
            let place = say!(
                texts,
                "puzzle-place",
                number = index + 1,
                total = total,
                solved = solved
            );
            let task = match practice.goal {
                Goal::Win => say!(texts, "puzzle-win", color = color, moves = moves),
                _ => say!(texts, "puzzle-defend", color = color),
            };
            let title = match practice.goal {
                Goal::Win => say!(texts, "puzzle-set", set = set),
                _ => texts.get("puzzle-defence"),
            };
            (title, place, task)
        }
        Source::Retry(played) => {
            let mut task = match practice.goal {
                Goal::Win => phrase!("retry-win"),
                Goal::Survive => phrase!("retry-survive"),
                Goal::Improve => phrase!("retry-improve"),
            };
            task.values = vec![
                ("color", color.into()),
                ("point", texts.played(Some(played)).into()),
            ];
            (
                texts.get("button-try-again"),
                String::new(),
                texts.say(&task),
            )
        }
        Source::Lesson { index, step } => {
            let (name, total) = (LESSONS[index].name, LESSONS[index].length());
            let shown = if practice.stage == Stage::Solved {
                total
            } else {
                step
            };
            (
                say!(texts, "lesson-title", lesson = name),
                say!(texts, "lesson-place", number = step + 1, total = total),
                say!(texts, "lesson-step", step = format!("{name}{shown}")),
            )
        }
    }
}

fn solved(view: &View, practice: &Practice) -> String {
    view.texts.get(match practice.goal {
        Goal::Win => "practice-won",
        Goal::Survive => "practice-held",
        Goal::Improve => "practice-improved",
    })
}

fn next_steps(view: &View, practice: &Practice) -> Vec<Vec<Offer>> {
    let texts = view.texts;
    let button = |label, command: CoachCommand| offer(texts.get(label), command);
    let leave = |label| {
        offer(texts.get(label), Intent::Show(Screen::Game))
            .primary()
            .key("Esc")
    };
    let main = match (practice.stage, &practice.source) {
        (Stage::Asking, &Source::Lesson { index, step }) if LESSONS[index].asks_choice(step) => {
            let choose = |label, choice| button(label, CoachCommand::Choose(choice));
            return vec![
                vec![
                    choose("button-take-black", SwapChoice::Black),
                    choose("button-take-white", SwapChoice::White),
                ],
                vec![choose("button-place-two", SwapChoice::PlaceTwo)],
            ];
        }
        (Stage::Asking | Stage::Judging, _) => button("button-hint", CoachCommand::Hint)
            .key("H")
            .enabled(practice.awaits_answer()),
        (Stage::Wrong, _) => button("button-try-again", CoachCommand::GoOn)
            .primary()
            .key("Enter"),
        (Stage::StepDone, _) => button("practice-next", CoachCommand::GoOn)
            .primary()
            .key("Enter"),
        (Stage::Solved, Source::Retry(_)) => leave("practice-back"),
        (Stage::Solved, Source::Puzzle { .. }) => button("puzzle-next", CoachCommand::GoOn)
            .primary()
            .key("Enter"),
        (Stage::Solved, &Source::Lesson { index, .. }) => {
            let label = if index + 1 < LESSONS.len() {
                "lesson-next"
            } else {
                "lesson-to-puzzles"
            };
            button(label, CoachCommand::GoOn).primary().key("Enter")
        }
    };
    vec![vec![main]]
}

/// The ways to another exercise.
pub fn foot(ui: &mut Ui, view: &View, practice: &Practice, intents: &mut Intents) {
    let texts = view.texts;
    let row = match practice.source {
        Source::Puzzle { set, index, .. } => {
            let to = |label, index: Option<usize>| {
                let index = index.filter(|&index| index < view.progress.set(set).len());
                offer(texts.get(label), CoachCommand::Puzzle(set, index)).enabled(index.is_some())
            };
            let all = offer(texts.get("puzzle-all"), Dialog::Puzzles);
            vec![
                to("puzzle-previous", index.checked_sub(1)),
                all,
                to("puzzle-skip", Some(index + 1)),
            ]
        }
        Source::Lesson { .. } => vec![offer(texts.get("lesson-all"), Dialog::Lessons)],
        Source::Retry(_) => {
            vec![offer(texts.get("practice-back"), Intent::Show(Screen::Game)).key("Esc")]
        }
    };
    widgets::button_row(ui, row, intents);
}
