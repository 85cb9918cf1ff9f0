//! What a lesson is made of.

use gomoku_rules::{Move, Point, Position, Rule, Size};
use gomoku_words::{Phrase, say};

use crate::{CoachWords, Goal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Basics,
    Attack,
    Defence,
    Opening,
    Tournament,
}

impl Chapter {
    pub const ALL: [Self; 5] = [
        Self::Basics,
        Self::Attack,
        Self::Defence,
        Self::Opening,
        Self::Tournament,
    ];

    pub fn title(self, words: &CoachWords) -> String {
        say!(words, "course-chapter", chapter = format!("{self:?}"))
    }
}

#[derive(Debug)]
pub struct Lesson {
    /// Stored progress goes by it, so it never changes.
    pub name: &'static str,
    pub chapter: Chapter,
    pub rule: Rule,
    pub plan: &'static [LessonStep],
}

impl Lesson {
    pub fn steps(&self) -> usize {
        self.plan.len()
    }

    pub fn title(&self, words: &CoachWords) -> String {
        say!(words, "course-title", lesson = self.name)
    }

    pub fn summary(&self, words: &CoachWords) -> String {
        say!(words, "course-summary", lesson = self.name)
    }
}

/// One position and what is asked in it. Lists of points are written as `"h8 i9"`.
#[derive(Debug)]
pub struct LessonStep {
    /// Its message, whose parts are `ask`, `right` and one for each slip.
    pub key: &'static str,
    /// From the empty board, Black first.
    pub moves: &'static str,
    pub task: Task,
    /// Every first move that is right, the hint first. The judge does not go by them: a test
    /// compares the two, so that the text is known to fit each.
    pub answers: &'static str,
    /// The stones that the text speaks of.
    pub rings: &'static str,
    /// Groups of tempting wrong tries. A group's part of the message is named by its first point.
    pub slips: &'static [&'static str],
}

impl LessonStep {
    pub(crate) fn position(&self, rule: Rule) -> Position {
        let mut position = Position::new(Size::TOURNAMENT, rule);
        for point in points(self.moves) {
            (position.replay(Move::Stone(point))).expect("the lessons' moves are legal");
        }
        position
    }

    pub(crate) fn part(&self, part: impl ToString) -> Phrase {
        let mut values = vec![("part", part.to_string().into())];
        if let Task::Reach(Goal::WinIn(moves)) = self.task {
            values.push(("moves", moves.into()));
        }
        let key = self.key;
        Phrase { key, values }
    }

    /// What the step has to say of this wrong try in particular.
    pub(crate) fn slip(&self, tried: Point) -> Option<Phrase> {
        let has_it = |group: &&&str| points(group).any(|point| point == tried);
        let group = self.slips.iter().find(has_it)?;
        points(group).next().map(|first| self.part(first))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Nothing is asked: this line is played out.
    Read(&'static str),
    /// Play for the coach to judge.
    Reach(Goal),
    FindFoul,
    /// Play where the most fives have room.
    Centre,
    /// Play next to a stone.
    Touch,
    Choose(Choice),
}

/// The second player's choices in Swap2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Black,
    White,
    PlaceTwo,
}

impl Choice {
    pub const ALL: [Self; 3] = [Self::Black, Self::White, Self::PlaceTwo];

    pub fn label(self) -> Phrase {
        phrase!("course-choice", choice = format!("{self:?}"))
    }
}

/// The points of a list in a lesson.
pub(super) fn points(list: &str) -> impl Iterator<Item = Point> {
    (list.split_whitespace()).map(|name| name.parse().expect("the lessons' points are valid"))
}
