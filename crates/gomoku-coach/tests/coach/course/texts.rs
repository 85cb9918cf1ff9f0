//! The texts are whole, short, and about the same things in both languages.

use std::collections::BTreeSet;

use gomoku_coach::CoachWords;
use gomoku_coach::course::{Chapter, Choice, LESSONS, LessonStep, Task};
use gomoku_coach::exercise::Exercise;
use gomoku_rules::Point;
use gomoku_words::{Phrase, Sentence, Span};

use super::{WORDS, check_each, ensure, points, steps};

/// What fits the panel of the smallest window.
const MAX_WORDS: usize = 45;
const MAX_CHINESE_CHARACTERS: usize = 90;

pub fn check_reply(exercise: &Exercise) -> Result<(), String> {
    let said = (WORDS.each_ref()).map(|words| exercise.feedback(words).unwrap().1);
    let position = exercise.position();
    check_sentences(&said)?;
    let is_stone = |&point: &Point| position.stone_at(point).is_some();
    ensure!(
        said[0].stones.iter().all(is_stone),
        "an empty point is ringed"
    );
    Ok(())
}

fn check_sentences([english, chinese]: &[Sentence; 2]) -> Result<(), String> {
    let texts = [english, chinese].map(Sentence::to_string);
    for text in &texts {
        // What is left of a missing message, a missing variable or an unknown term.
        let is_broken = text.contains("course-") || text.contains(['{', '$']) || has_markup(text);
        ensure!(!text.is_empty() && !is_broken, "broken: {text}");
    }
    let is_short = texts[0].split(' ').count() <= MAX_WORDS
        && texts[1].chars().count() <= MAX_CHINESE_CHARACTERS;
    ensure!(is_short, "too long: {texts:?}");
    ensure!(!texts[0].contains('。'), "not English: {}", texts[0]);
    ensure!(
        !texts[1].contains(". ") && !texts[1].ends_with('.'),
        "not Chinese: {}",
        texts[1]
    );
    ensure!(named(english) == named(chinese), "other points: {texts:?}");
    Ok(())
}

fn has_markup(text: &str) -> bool {
    (text.as_bytes().windows(2)).any(|pair| pair[0] == b':' && pair[1] != b' ')
}

pub fn named(sentence: &Sentence) -> BTreeSet<Point> {
    let point = |span: &Span| match span {
        Span::Point(point) => Some(*point),
        _ => None,
    };
    sentence.spans.iter().filter_map(point).collect()
}

/// All the parts of a step's message.
pub fn parts(step: &LessonStep, words: &CoachWords) -> Vec<Sentence> {
    let mut parts = vec!["ask".to_owned()];
    parts.extend(step.slips.iter().map(|group| points(group)[0].to_string()));
    if !matches!(step.task, Task::Read(_)) {
        parts.push("right".to_owned());
    }
    if let Task::Choose(right) = step.task {
        let wrong = CHOICES.into_iter().filter(|&choice| choice != right);
        parts.extend(wrong.map(|choice| format!("{choice:?}")));
    }
    let say = |part: String| {
        let values = vec![("part", part.into()), ("moves", 0.into())];
        words.sentence(&Phrase {
            key: step.key,
            values,
        })
    };
    parts.into_iter().map(say).collect()
}

const CHOICES: [Choice; 3] = [Choice::Black, Choice::White, Choice::PlaceTwo];

#[test]
fn every_step_has_each_of_its_parts_in_both_languages() {
    check_each(steps(), |step, exercise| {
        check_sentences(
            &WORDS
                .each_ref()
                .map(|words| exercise.problem().prompt.say(words)),
        )?;
        for words in &*WORDS {
            // A part that is missing reads as the question.
            let parts = parts(step, words);
            ensure!(!parts[1..].contains(&parts[0]), "a part is missing");
        }
        let is_stone = |&point: &Point| exercise.position().stone_at(point).is_some();
        ensure!(
            points(step.rings).iter().all(is_stone),
            "an empty point is ringed"
        );
        Ok(())
    });
}

#[test]
fn every_chapter_lesson_and_choice_has_words_of_its_own() {
    for words in &*WORDS {
        let mut said = Vec::from(CHOICES.map(|choice| words.say(&choice.label())));
        said.extend(Chapter::ALL.map(|chapter| chapter.title(words)));
        said.extend(
            LESSONS
                .iter()
                .flat_map(|l| [l.title(words), l.summary(words)]),
        );
        assert_eq!(BTreeSet::from_iter(&said).len(), said.len(), "{said:?}");
    }
}
