//! The puzzles: five grades that are built in, and the wins that the player has missed.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use gomoku_core::coach::Puzzle;
use gomoku_store::PuzzleSet;

use super::exercise::{Exercise, ExerciseBoard, ExerciseEvent, Kind, Practice, Source, heading};
use crate::base::{AddIntent, Dialog, Navigate, RunNow, Screen, Step, Texts};
use crate::progress::PlayerProgress;
use crate::widgets::{self, Form, button};

/// The set after the grades.
pub const OWN_SET: usize = Puzzle::GRADES;

const PUZZLE: Kind = Kind {
    panel: |world, ui| world.draw(ui, panel),
    foot: |world, ui| world.draw(ui, foot),
    way_out: Screen::Menu,
};

pub(super) fn plugin(app: &mut App) {
    app.add_intent::<OpenPuzzle>()
        .add_systems(Update, (follow_exercise, open).chain().in_set(Step::React));
}

/// Opens a puzzle of a set: this one, or the first that is unsolved.
#[derive(Message, Clone, Copy, Debug)]
pub struct OpenPuzzle(pub usize, pub Option<usize>);

/// By grade.
pub fn built_in_puzzles() -> &'static [PuzzleSet; Puzzle::GRADES] {
    static SETS: LazyLock<[PuzzleSet; Puzzle::GRADES]> = LazyLock::new(|| {
        let mut sets = <[PuzzleSet; Puzzle::GRADES]>::default();
        for line in include_str!("../../assets/puzzles.txt").lines() {
            let puzzle: Puzzle = line.parse().expect("the embedded puzzles are valid");
            sets[puzzle.grade()].push((puzzle.id(), puzzle));
        }
        sets
    });
    &SETS
}

impl PlayerProgress {
    pub fn set(&self, set: usize) -> &PuzzleSet {
        built_in_puzzles().get(set).unwrap_or(&self.own)
    }

    pub fn solved_in(&self, set: usize) -> usize {
        self.set(set)
            .iter()
            .filter(|(id, _)| self.solved.contains(id))
            .count()
    }
}

fn open(
    progress: Res<PlayerProgress>,
    mut asked: MessageReader<OpenPuzzle>,
    mut board: ExerciseBoard,
) {
    for &OpenPuzzle(set, index) in asked.read() {
        let puzzles = progress.set(set);
        let unsolved = || {
            puzzles
                .iter()
                .position(|(id, _)| !progress.solved.contains(id))
        };
        let index = index.or_else(unsolved).unwrap_or(0);
        if let Some((_, puzzle)) = puzzles.get(index).cloned() {
            board.begin(Exercise::new(
                Source::Puzzle { set, index },
                PUZZLE,
                puzzle.position,
                Some(puzzle.goal),
            ));
        }
    }
}

fn follow_exercise(
    practice: Res<Practice>,
    mut events: MessageReader<ExerciseEvent>,
    mut progress: ResMut<PlayerProgress>,
    mut commands: Commands,
) {
    for (event, (set, index)) in events
        .read()
        .filter_map(|event| Some((event, place(&practice)?)))
    {
        match event {
            ExerciseEvent::Solved => {
                let id = progress.set(set)[index].0.clone();
                progress.solved.insert(id);
            }
            ExerciseEvent::WentOn if index + 1 < progress.set(set).len() => {
                commands.write_message(OpenPuzzle(set, Some(index + 1)));
            }
            ExerciseEvent::WentOn => _ = commands.write_message(Navigate::open(PuzzlesDialog)),
            _ => {}
        }
    }
}

/// The set and the index of the puzzle in hand.
fn place(practice: &Practice) -> Option<(usize, usize)> {
    match practice.0.as_ref()?.source {
        Source::Puzzle { set, index } => Some((set, index)),
        _ => None,
    }
}

fn panel(
    InMut(ui): InMut<Ui>,
    practice: Res<Practice>,
    progress: Res<PlayerProgress>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Some((exercise, (set, index))) = practice.0.as_ref().zip(place(&practice)) else {
        return;
    };
    let ((id, puzzle), total) = (&progress.set(set)[index], progress.set(set).len());
    let (solved, color) = (
        usize::from(progress.solved.contains(id)),
        texts.color(exercise.color),
    );
    let (title, task) = match puzzle.goal.is_win() {
        true => (
            say!(texts, "puzzle-set", set = set),
            say!(texts, "puzzle-win", color = color, moves = puzzle.moves),
        ),
        false => (
            texts.get("puzzle-defence"),
            say!(texts, "puzzle-defend", color = color),
        ),
    };
    heading(
        ui,
        title,
        Some(say!(
            texts,
            "puzzle-place",
            number = index + 1,
            total = total,
            solved = solved
        )),
    );
    ui.label(RichText::new(task).size(15.0));
    exercise.show(ui, &texts, "puzzle-next", &mut commands);
}

fn foot(
    InMut(ui): InMut<Ui>,
    practice: Res<Practice>,
    progress: Res<PlayerProgress>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Some((set, index)) = place(&practice) else {
        return;
    };
    let to = |label, index: Option<usize>| {
        let index = index.filter(|&index| index < progress.set(set).len());
        button(texts.get(label), OpenPuzzle(set, index)).enabled(index.is_some())
    };
    let all = button(texts.get("puzzle-all"), Navigate::open(PuzzlesDialog));
    let row = [
        to("puzzle-previous", index.checked_sub(1)),
        all,
        to("puzzle-skip", Some(index + 1)),
    ];
    widgets::button_row(ui, row, &mut commands);
}

#[derive(Resource)]
pub struct PuzzlesDialog;

impl Dialog for PuzzlesDialog {
    fn draw(world: &mut World, ui: &mut Ui) {
        world.draw(ui, list);
    }
}

fn list(InMut(ui): InMut<Ui>, progress: Res<PlayerProgress>, mut form: Form) {
    let texts = &form.texts;
    form.title(ui, texts.get("puzzles-title"));
    for set in 0..=OWN_SET {
        let (solved, total) = (progress.solved_in(set), progress.set(set).len());
        let standing =
            (total > 0).then(|| say!(texts, "puzzle-standing", solved = solved, total = total));
        let entry =
            button(say!(texts, "puzzle-set", set = set), OpenPuzzle(set, None)).enabled(total > 0);
        widgets::list_entry(ui, entry, standing.unwrap_or_default(), &mut form.commands);
    }
    widgets::note(ui, texts.get("puzzles-detail"));
    form.close_button(ui);
}
