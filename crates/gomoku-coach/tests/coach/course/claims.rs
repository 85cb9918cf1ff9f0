//! Checks the claims that stand before each step in the English file, and that they cover every
//! term and point that its texts name. `docs/course.md` describes them.

use std::collections::BTreeSet;

use gomoku_coach::course::{LessonStep, Task};
use gomoku_coach::{Goal, Shape, rows};
use gomoku_core::{Engine, Limits, Solver, Verdict, WinKind};
use gomoku_rules::game::NamedOpening;
use gomoku_rules::{Color, Move, Point, Position, Rule};
use gomoku_words::{Language, Span, Term};

use super::{WORDS, after, at, check_each, ensure, points, steps, texts};

const SOLVER_NODES: u64 = 200_000;
const ENGINE_NODES: u64 = 40_000;

/// What the claims of a step have shown.
#[derive(Default)]
struct Shown {
    names: BTreeSet<String>,
    points: BTreeSet<Point>,
}

#[test]
fn every_claim_holds_and_every_term_and_point_is_claimed() {
    check_each(steps(), |step, exercise| {
        let mut shown = Shown::of_task(step);
        for claim in claims(step) {
            let checked = check_claim(&claim, &exercise.position(), &mut shown);
            checked.map_err(|error| format!("`{claim}`: {error}"))?;
        }
        for sentence in WORDS.iter().flat_map(|words| texts::parts(step, words)) {
            for span in &sentence.spans {
                let is_shown = match span {
                    Span::Term(term, _) => proofs(*term).iter().any(|&p| shown.names.contains(p)),
                    Span::Point(point) => shown.points.contains(point),
                    Span::Text(_) => true,
                };
                ensure!(is_shown, "no claim shows {span:?}");
            }
        }
        Ok(())
    });
}

#[test]
fn a_false_claim_fails() {
    let (_, exercise) = steps().next().unwrap();
    let check = |claim| check_claim(claim, &exercise.position(), &mut Shown::default());
    assert_eq!(check("win:1 h8+i8+j8+k8=Four l8=Five"), Ok(()));
    let false_claims = [
        "l8=Four",
        "pass l8=Five",
        "h8+i8+j8=OpenThree",
        "a1=Quiet",
        "l8=Foul:Overline",
        "win:2",
        "fours:3",
        "chances:0-50",
        "opening:D4",
    ];
    for claim in false_claims {
        assert!(check(claim).is_err(), "{claim}");
    }
}

/// The comments before a step's message, one for each of the first moves that they allow.
fn claims(step: &LessonStep) -> Vec<String> {
    let (before, _) = (Language::English.source())
        .split_once(&format!("\n{} =", step.key))
        .unwrap();
    let comments = before
        .split('\n')
        .rev()
        .map_while(|line| line.strip_prefix("# "));
    let each = |claim: &'static str| {
        let (first, rest) = claim.split_at(claim.find(['=', ' ']).unwrap_or(claim.len()));
        let firsts = if first == "answer" {
            step.answers
        } else {
            first
        };
        firsts
            .split([' ', '/'])
            .map(move |first| format!("{first}{rest}"))
    };
    comments.flat_map(each).collect()
}

/// What a claim must have shown for a text to use a term.
fn proofs(term: Term) -> &'static [&'static str] {
    match term {
        Term::Five => &["Five"],
        Term::Four => &["Four"],
        Term::OpenFour => &["OpenFour"],
        Term::OpenThree => &["OpenThree"],
        Term::OpenTwo => &["OpenTwo"],
        Term::ClosedThree => &["ClosedThree"],
        Term::DoubleThreat => &["DoubleThree", "DoubleFour", "FourThree"],
        Term::FourThree => &["FourThree"],
        Term::DoubleThree => &["DoubleThree", "Foul:DoubleThree"],
        Term::DoubleFour => &["DoubleFour", "Foul:DoubleFour"],
        Term::ForcedWin | Term::WinByThreats => &["win"],
        Term::WinByFours => &["fours"],
        Term::QuietThreat => &["Quiet"],
        Term::Forbidden => &["Foul:DoubleThree", "Foul:DoubleFour", "Foul:Overline"],
        Term::Overline => &["Foul:Overline"],
        _ => &[],
    }
}

impl Shown {
    /// What the test of every try shows.
    fn of_task(step: &LessonStep) -> Self {
        let names = match step.task {
            Task::Reach(Goal::Make(Shape::BrokenThree)) => vec!["OpenThree".to_owned()],
            Task::Reach(Goal::Make(Shape::FourThree)) => {
                ["FourThree", "Four", "OpenThree"].map(String::from).into()
            }
            Task::Reach(Goal::Make(shape)) => vec![format!("{shape:?}")],
            Task::Reach(Goal::WinIn(_)) => vec!["win".to_owned()],
            _ => Vec::new(),
        };
        Self {
            names: names.into_iter().collect(),
            points: points(step.answers).into_iter().collect(),
        }
    }
}

fn check_claim(claim: &str, position: &Position, shown: &mut Shown) -> Result<(), String> {
    let mut position = position.clone();
    for word in claim.split(' ') {
        match (word.split_once('='), word.split_once(':')) {
            _ if word == "pass" => position = after(&position, Move::Pass),
            _ if word == "undo" => drop(position.undo()),
            (Some((stones, name)), _) if stones.contains('+') => {
                let stones = BTreeSet::from_iter(stones.split('+').map(at));
                ensure!(stands(&position, &stones, name), "{word} is false");
                shown.points.extend(stones);
                shown.names.insert(name.to_owned());
            }
            (Some((point, name)), _) => {
                let made = made(&position, at(point));
                ensure!(
                    made.iter().any(|made| made == name),
                    "{point} makes {made:?}"
                );
                position = after(&position, Move::Stone(at(point)));
                shown.points.insert(at(point));
                shown.names.extend(made);
            }
            (None, Some((name, value))) => {
                check_fact(&position, name, value)?;
                shown.names.insert(name.to_owned());
            }
            (None, None) => {
                position.play(at(word)).map_err(|error| error.to_string())?;
                shown.points.insert(at(word));
            }
        }
    }
    Ok(())
}

/// Whether these stones are such a row, of either colour.
fn stands(position: &Position, stones: &BTreeSet<Point>, name: &str) -> bool {
    let mut all = Color::BOTH
        .into_iter()
        .flat_map(|color| rows(position, color));
    all.any(|row| format!("{:?}", row.kind) == name && BTreeSet::from_iter(row.stones) == *stones)
}

fn made(position: &Position, point: Point) -> Vec<String> {
    if position.check(point).is_err() {
        return Vec::from_iter(
            position
                .forbidden(point)
                .map(|foul| format!("Foul:{foul:?}")),
        );
    }
    let shapes = Shape::made(position, point);
    let mut made: Vec<_> = shapes.iter().map(|shape| format!("{shape:?}")).collect();
    let again = after(&after(position, Move::Stone(point)), Move::Pass);
    let is_quiet = shapes.iter().all(|&shape| shape > Shape::OpenThree);
    if is_quiet && win(position, WinKind::Vcf).is_none() && win(&again, WinKind::Vcf).is_some() {
        made.push("Quiet".to_owned());
    }
    made
}

fn check_fact(position: &Position, name: &str, value: &str) -> Result<(), String> {
    let found = match name {
        "win" => win(position, WinKind::Vct).map(|moves| moves.to_string()),
        "fours" => win(position, WinKind::Vcf).map(|moves| moves.to_string()),
        "opening" => opening(position).map(|named| named.code.to_owned()),
        "chances" => {
            let (least, most) = value.split_once('-').unwrap();
            let (range, found) = (
                least.parse().unwrap()..=most.parse().unwrap(),
                chances(position),
            );
            ensure!(range.contains(&found), "Black's chances are {found}");
            return Ok(());
        }
        _ => None,
    };
    ensure!(found.as_deref() == Some(value), "{name} is {found:?}");
    Ok(())
}

/// The names come from Renju, and serve under any rule.
fn opening(position: &Position) -> Option<&'static NamedOpening> {
    let empty = Position::new(position.size(), Rule::Renju);
    NamedOpening::of(&(position.moves().iter()).fold(empty, |at, &played| after(&at, played)))
}

fn win(position: &Position, kind: WinKind) -> Option<usize> {
    let limits = Limits::nodes(SOLVER_NODES);
    match Solver::new().solve(position, kind, &limits) {
        Ok(Verdict::Win(win)) => Some(win.moves),
        _ => None,
    }
}

/// Black's, in percent.
fn chances(position: &Position) -> f32 {
    let report = Engine::new().analyse(position, &Limits::nodes(ENGINE_NODES));
    let score = report.unwrap().score();
    let score = if position.to_move() == Color::Black {
        score
    } else {
        -score
    };
    100.0 * score.win_rate()
}
