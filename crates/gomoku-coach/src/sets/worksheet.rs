//! A set as pages to print, with the answers on pages of their own.

use gomoku_record::booklet::{Arrangement, Booklet, Figure, Section};
use gomoku_rules::Rule;
use gomoku_rules::record::Notes;

use super::{Finding, SetProblem};
use crate::CoachWords;

/// Each problem comes with its number in the set.
pub fn worksheet<'a>(
    title: &str,
    problems: impl Iterator<Item = (usize, &'a SetProblem, &'a Finding)>,
    words: &CoachWords,
) -> Booklet {
    let (mut questions, mut answers) = (Vec::new(), Vec::new());
    for (number, problem, finding) in problems {
        let task = words
            .sentence(&words.printed_task(problem, Some(finding)))
            .to_string();
        let said = [&problem.title, &problem.notes.comment]
            .map(|text| (String::new(), text.trim().to_owned()));
        questions.push(Figure {
            caption: format!("{number}. {task}"),
            position: problem.position.clone(),
            notes: problem.notes.clone(),
            numbered: (0, 0),
            comments: said
                .into_iter()
                .filter(|(_, text)| !text.is_empty())
                .collect(),
        });
        answers.push(answer(number, problem, finding, words));
    }
    let rules = Rule::ALL
        .iter()
        .filter(|&&rule| questions.iter().any(|it| it.position.rule() == rule));
    let details =
        Vec::from_iter(rules.map(|rule| say!(words, "rule-name", rule = rule.name()))).join(" · ");
    let section = |heading, details, arrangement, figures| Section {
        heading,
        details,
        arrangement,
        figures,
    };
    Booklet {
        title: title.to_owned(),
        language: words.language().code().to_owned(),
        sections: vec![
            section(title.to_owned(), details, Arrangement::Problems, questions),
            section(
                words.get("sheet-answers"),
                title.to_owned(),
                Arrangement::Answers,
                answers,
            ),
        ],
        losses: Vec::new(),
    }
}

/// The author's line, or else the solver's.
fn answer(number: usize, problem: &SetProblem, finding: &Finding, words: &CoachWords) -> Figure {
    let (mut line, mut position) = (problem.answer_line(), problem.position.clone());
    let commented =
        (problem.answer.iter().zip(1..)).filter(|((_, comment), _)| !comment.trim().is_empty());
    let mut comments = Vec::from_iter(
        commented.map(|((at, comment), ply)| (format!("{ply} {at}"), comment.clone())),
    );
    let mut remark = words.set_doubt(finding);
    if let Finding::Win(solution) = finding {
        match line.first() {
            None => line.clone_from(&solution.win.line),
            // The remark names the other answers to the solver's.
            Some(&first) if first != solution.win.line[0] => {
                let points = solution.win.line[0].to_string();
                remark = Some(say!(words, "sheet-solver-starts", points));
            }
            Some(_) => {}
        }
    }
    comments.extend(remark.map(|remark| (String::new(), remark)));
    line.iter()
        .for_each(|&point| position = position.after(point));
    Figure {
        caption: format!(
            "{number}. {}",
            line.first().map_or(String::new(), ToString::to_string)
        ),
        position,
        notes: Notes::default(),
        numbered: (line.len(), line.len()),
        comments,
    }
}
