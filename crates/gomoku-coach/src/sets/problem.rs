//! A problem of a set, and how records hold it.

use gomoku_rules::record::{NodeId, Notes, Record};
use gomoku_rules::{Point, Position};

use crate::{Goal, Puzzle, Question};

pub const MAX_PROBLEMS: usize = 10_000;
/// The SGF property of a task that is not to win.
const TASK: &str = "TASK";
const TASKS: [(&str, Goal); 5] = [
    ("survive", Goal::Survive),
    ("improve", Goal::Improve),
    ("stop five", Goal::Stop(1)),
    ("stop open four", Goal::Stop(2)),
    ("stop double threat", Goal::Stop(3)),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetProblem {
    /// Empty if it has only its number.
    pub title: String,
    pub position: Position,
    pub goal: Goal,
    /// The comment, labels and marks that go with the question.
    pub notes: Notes,
    /// The author's answer, if the record has one, with the comment on each move.
    pub answer: Vec<(Point, String)>,
}

fn is_set_up(record: &Record, node: NodeId) -> bool {
    (record.notes(node).setup.as_ref()).is_some_and(|setup| !setup.stones.is_empty())
}

/// Whether records are problems rather than games: none has a result, and each starts with stones
/// set up, or else they are several bare lines.
pub fn is_set<'a>(records: impl Iterator<Item = &'a Record> + Clone) -> bool {
    let has_several = records.clone().nth(1).is_some();
    let is_problem = |record: &Record| {
        let starts_set_up = (record
            .line_from(NodeId::ROOT)
            .take_while(|&it| record.move_at(it).is_none()))
        .any(|node| is_set_up(record, node));
        let is_bare =
            |node| record.next_sibling(node).is_none() && record.notes(node).comment.is_empty();
        let has_players = !record.info.black.is_empty() && !record.info.white.is_empty();
        !has_players
            && (starts_set_up
                || has_several && record.result().is_none() && record.nodes().all(is_bare))
    };
    records.clone().next().is_some() && records.into_iter().all(is_problem)
}

impl SetProblem {
    /// The side to move is to win.
    pub fn new(position: Position) -> Self {
        Self {
            title: String::new(),
            position,
            goal: Goal::Win,
            notes: Notes::default(),
            answer: Vec::new(),
        }
    }

    /// `point` is one move that reaches the goal.
    pub fn with_goal(position: Position, goal: Goal, point: Point) -> Self {
        match goal.is_win() {
            true => Self::new(position),
            false => Self {
                goal,
                answer: vec![(point, String::new())],
                ..Self::new(position)
            },
        }
    }

    pub fn of_question(question: &Question) -> Self {
        Self::with_goal(
            question.position.clone(),
            question.goal,
            question.answer.point,
        )
    }

    /// Every position that a record sets up, with the line after it as its answer. In a record that
    /// sets none up, the end of every line.
    pub fn all_in(record: &Record) -> impl Iterator<Item = Self> {
        let has_setup = record.nodes().any(|node| is_set_up(record, node));
        let is_problem = move |&node: &NodeId| match has_setup {
            true => is_set_up(record, node),
            false => record.first_child(node).is_none(),
        };
        record.nodes().filter(is_problem).filter_map(|node| {
            let (notes, mut position) = (record.notes(node), record.position_at(node));
            let own = record
                .move_at(node)
                .filter(|_| notes.setup.is_some() && position.undo().is_some());
            let line = record.line_from(node).skip(usize::from(own.is_none()));
            let line = line.take_while(|&it| it == node || record.notes(it).setup.is_none());
            let moves =
                line.filter_map(|it| Some((record.move_at(it)?, &record.notes(it).comment)));
            let mut played = position.clone();
            let answer = moves.map_while(|(next, comment)| {
                let point = next.point().filter(|&at| played.play(at).is_ok())?;
                Some((point, comment.clone()))
            });
            let task = TASKS
                .iter()
                .find(|(name, _)| notes.text(TASK) == Some(name));
            let title = notes.text("N").or(record.notes(NodeId::ROOT).text("GN"));
            let problem = Self {
                title: title.unwrap_or_default().to_owned(),
                goal: task.map_or(Goal::Win, |&(_, goal)| goal),
                notes: if own.is_some() {
                    Notes::default()
                } else {
                    notes.clone()
                },
                answer: answer.collect(),
                position,
            };
            (problem.position.stone_count() > 0).then_some(problem)
        })
    }

    /// The same in any orientation and in any set. Stored progress goes by it.
    pub fn id(&self) -> String {
        let (goal, moves, position) = (self.goal, 0, self.position.clone());
        let puzzle = Puzzle {
            goal,
            moves,
            position,
        };
        format!("set{}", puzzle.id())
    }

    pub fn record(&self) -> Record {
        let mut record = Record::from_position(&self.position);
        let notes = record.notes_mut(NodeId::ROOT);
        notes.comment.clone_from(&self.notes.comment);
        let task = TASKS.iter().find(|&&(_, goal)| goal == self.goal);
        let texts = [("GN", &*self.title), (TASK, task.map_or("", |it| it.0))];
        let texts = texts.into_iter().filter(|(_, text)| !text.is_empty());
        notes.other = Vec::from_iter(texts.map(|(name, text)| (name.into(), vec![text.into()])));
        self.answer
            .iter()
            .fold(NodeId::ROOT, |node, (point, comment)| {
                let next = record.append(node, Some((*point).into()));
                record.notes_mut(next).comment.clone_from(comment);
                next
            });
        record
    }
}
