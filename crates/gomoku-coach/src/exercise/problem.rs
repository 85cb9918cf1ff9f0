//! What an exercise is made from: a position, a question, and who rules on the answers.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gomoku_rules::{Color, Move, Point, Position};
use gomoku_words::{Phrase, Sentence};

use crate::{Coach, CoachWords, Effort, Goal, Judgement, Question};

/// A sentence that is yet to be put into a language.
#[derive(Clone)]
pub struct Text(Arc<dyn Fn(&CoachWords) -> Sentence + Send + Sync>);

impl Text {
    pub fn new(say: impl Fn(&CoachWords) -> Sentence + Send + Sync + 'static) -> Self {
        Self(Arc::new(say))
    }

    pub fn say(&self, words: &CoachWords) -> Sentence {
        self.0(words)
    }
}

impl From<Phrase> for Text {
    fn from(phrase: Phrase) -> Self {
        Self::new(move |words| words.sentence(&phrase))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Point(Point),
    /// One of the problem's choices, by its index.
    Choice(usize),
}

/// An answer that is to be ruled on.
pub struct Attempt {
    /// The position before it.
    pub position: Position,
    pub answer: Answer,
    /// How many answers have been taken before it.
    pub turn: usize,
    /// How many turns have had a wrong answer or a hint.
    pub missed: usize,
    pub(super) referee: Referee,
}

impl Attempt {
    /// This may search, so it is for another thread. Once `stop` is set it soon returns, with a
    /// ruling that is not to be trusted.
    pub fn rule(&self, stop: &Arc<AtomicBool>) -> Ruling {
        (self.referee)(self, stop)
    }
}

type Referee = Arc<dyn Fn(&Attempt, &Arc<AtomicBool>) -> Ruling + Send + Sync>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// Right so far, and another answer is wanted.
    #[default]
    GoesOn,
    Wrong,
}

/// What follows from an answer.
#[derive(Clone, Default)]
pub struct Ruling {
    pub grade: Grade,
    pub feedback: Option<Text>,
    /// The other side's moves, which go on the board. A block that is forbidden is a pass.
    pub replies: Vec<Move>,
    /// The punishment or the rest of the win, which is only shown.
    pub line: Vec<Point>,
    /// Answers that are right next. Without any, a hint is the coach's.
    pub hints: Vec<Answer>,
}

impl Ruling {
    pub fn new(grade: Grade, feedback: Option<Text>) -> Self {
        Self {
            grade,
            feedback,
            ..Self::default()
        }
    }

    /// The coach's judgement of a move by `color`, in the coach's words.
    pub fn of_judgement(judgement: Judgement, goal: Goal, color: Color) -> Self {
        let (grade, reply) = match judgement {
            Judgement::Right => (Grade::Right, None),
            Judgement::GoesOn(at) => (Grade::GoesOn, Some(at.map_or(Move::Pass, Move::Stone))),
            _ => (Grade::Wrong, None),
        };
        let line = judgement.punishment().to_vec();
        let feedback = Text::new(move |words| words.judgement(&judgement, goal, color));
        Self {
            replies: Vec::from_iter(reply),
            line,
            ..Self::new(grade, Some(feedback))
        }
    }
}

#[derive(Clone)]
pub struct Problem {
    pub position: Position,
    pub prompt: Text,
    /// `None` where the player only reads, or has yet to choose a colour.
    pub player: Option<Color>,
    /// The buttons to answer with, if the answer is not a point.
    pub choices: Vec<Phrase>,
    /// Whether a forbidden point is an answer like any other.
    pub takes_fouls: bool,
    /// Whether marks on the forbidden points would give the answer away.
    pub hides_fouls: bool,
    /// Whether a long win shows its plan and waits, where another line would play by itself.
    pub(super) steps_through_plans: bool,
    /// What happens before the first answer.
    pub opening: Ruling,
    /// What a player who gives up is told and shown.
    pub solution: Option<Ruling>,
    pub(super) referee: Option<Referee>,
}

impl Problem {
    /// Nothing is asked, and a line is played out.
    pub fn reading(position: Position, prompt: Text, line: Vec<Point>) -> Self {
        Self {
            position,
            prompt,
            player: None,
            choices: Vec::new(),
            takes_fouls: false,
            hides_fouls: false,
            steps_through_plans: false,
            opening: Ruling {
                line,
                ..Ruling::default()
            },
            solution: None,
            referee: None,
        }
    }

    /// The side to move is asked, and `referee` rules on each answer.
    pub fn new(
        position: Position,
        prompt: Text,
        referee: impl Fn(&Attempt, &Arc<AtomicBool>) -> Ruling + Send + Sync + 'static,
    ) -> Self {
        Self {
            player: Some(position.to_move()),
            referee: Some(Arc::new(referee)),
            ..Self::reading(position, prompt, Vec::new())
        }
    }

    /// `moves` is the length of the win that the prompt names.
    pub fn puzzle(position: Position, goal: Goal, moves: usize) -> Self {
        let color = position.to_move();
        let prompt = Text::new(move |words| words.puzzle(goal, moves, color));
        // Any win is taken, except where the task is to make five.
        let is_five = goal == Goal::Win && moves == 1;
        let goal = if is_five { Goal::WinIn(1) } else { goal };
        Self::judged(position, prompt, goal, Coach::judge)
    }

    /// A question of the review, or a drill.
    pub fn question(question: &Question) -> Self {
        let [asked, told, judged] = [(); 3].map(|()| question.clone());
        let prompt = Text::new(move |words| words.question(&asked));
        let judge = move |coach: &mut Coach, position: &Position, point, goal| {
            coach.judge_try(&judged, position, point, goal)
        };
        Self {
            solution: Some(Ruling {
                feedback: Some(Text::new(move |words| words.answer(&told))),
                line: question.answer.line().to_vec(),
                ..Ruling::default()
            }),
            ..Self::judged(question.position.clone(), prompt, question.goal, judge)
        }
    }

    fn judged(
        position: Position,
        prompt: Text,
        goal: Goal,
        judge: impl Fn(&mut Coach, &Position, Point, Goal) -> Judgement + Send + Sync + 'static,
    ) -> Self {
        Self::new(position, prompt, move |attempt, stop| {
            let Answer::Point(point) = attempt.answer else {
                return Ruling::new(Grade::Wrong, None);
            };
            let (position, goal) = (&attempt.position, goal.after(attempt.turn));
            let coach = &mut Coach::new(Effort::NORMAL).with_stop(stop.clone());
            let judgement = judge(coach, position, point, goal);
            Ruling::of_judgement(judgement, goal, position.to_move())
        })
        .stepped()
    }

    /// The same problem, for words that tell a long win as its plan.
    #[must_use]
    pub fn stepped(mut self) -> Self {
        self.steps_through_plans = true;
        self
    }

    /// The same problem, with other words for what the referee finds.
    #[must_use]
    pub fn worded(self, feedback: impl Fn(Grade) -> Option<Text> + Send + Sync + 'static) -> Self {
        let reword = |inner: Referee| -> Referee {
            Arc::new(move |attempt, stop| {
                let ruling = inner(attempt, stop);
                let feedback = feedback(ruling.grade);
                Ruling { feedback, ..ruling }
            })
        };
        let referee = self.referee.map(reword);
        Self { referee, ..self }
    }
}
