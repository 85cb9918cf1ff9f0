//! The coach's sentences are whole in both languages, and show what they speak of.

use gomoku_coach::{Coach, CoachWords, Effort, GameLine, HintStep, Idea, MomentKind, Review};
use gomoku_core::{Engine, Limits};
use gomoku_rules::record::{Record, move_text};
use gomoku_rules::{Color, Level, Point, Position, Rule, Size};
use gomoku_words::{Audience, Language, Sentence, Span, Term};

fn coach() -> Coach {
    Coach::new(Effort::QUICK)
}

fn after(rule: Rule, moves: &str) -> Position {
    let mut position = Position::new(Size::TOURNAMENT, rule);
    for played in move_text::parse(moves).unwrap() {
        position.replay(played).unwrap();
    }
    position
}

fn review(end: &Position) -> (GameLine, Review) {
    let line = GameLine::main(&Record::from_moves(end.size(), end.rule(), end.moves()).unwrap());
    let review = coach().review(&line, |_| {}).unwrap();
    (line, review)
}

fn careless_game(rule: Rule, seed: u64) -> Position {
    let (mut position, mut engine) = (after(rule, ""), Engine::seeded(seed));
    let level = Level::default();
    while let Ok(point) = engine.choose_move(&position, level, &Limits::none()) {
        position.play(point).unwrap();
    }
    position
}

fn named_points(sentence: &Sentence) -> Vec<Point> {
    let point = |span: &Span| match span {
        Span::Point(point) => Some(*point),
        _ => None,
    };
    sentence.spans.iter().filter_map(point).collect()
}

/// No key, variable or markup is left in it, no English in Chinese, and its stones are on `board`.
fn check(words: &CoachWords, sentence: &Sentence, board: &Position) {
    assert!(!sentence.is_empty());
    for span in &sentence.spans {
        if let Span::Text(text) | Span::Term(_, text) = span {
            let is_foreign = |c: char| match words.language() {
                Language::English => c >= '\u{3000}',
                Language::Chinese => c.is_ascii_alphabetic(),
            };
            let is_raw = text.contains(['{', '$', '<', '\n']) || text.contains("coach-");
            assert!(!is_raw && !text.contains(is_foreign), "{sentence}");
        }
    }
    let is_there = |&stone: &Point| board.stone_at(stone).is_some();
    assert!(sentence.stones.iter().all(is_there), "{sentence}");
    assert!(!sentence.points.iter().any(is_there), "{sentence}");
}

#[test]
fn every_sentence_of_a_review_is_whole_and_shows_its_stones() {
    let games = (0..10).zip(Rule::ALL.iter().cycle());
    for (line, review) in games.map(|(seed, &rule)| review(&careless_game(rule, seed))) {
        for words in &Language::ALL.map(CoachWords::new) {
            for (turn, reviewed) in line.turns.iter().zip(&review.moves) {
                let verdict = words.verdict(reviewed);
                check(words, &verdict, &turn.after());
                assert!(verdict.stones.contains(&turn.played.point().unwrap()));
            }
            let start = &line.turns[0].before;
            check(words, &words.conclusion(&review, &line), start);
            let audiences = [Audience::Beginner, Audience::Club];
            for (side, audience) in Color::BOTH
                .into_iter()
                .flat_map(|c| audiences.map(|a| (c, a)))
            {
                let walk = review.walk(&line, side, audience);
                check(words, &words.walk_opening(&walk, &review, &line), start);
                for moment in &walk.moments {
                    let reached = match moment.kind {
                        MomentKind::Start => line.turns[moment.index].before.clone(),
                        _ => line.turns[moment.index].after(),
                    };
                    check(words, &words.moment(moment, &review, &line), &reached);
                    if let Some(question) = &moment.question {
                        let (asked, answer) = (words.question(question), words.answer(question));
                        check(words, &asked, &question.position);
                        check(words, &answer, &question.position);
                        assert!(named_points(&asked).is_empty() && asked.points.is_empty());
                        assert_eq!(answer.points[0], question.answer.point);
                    }
                }
            }
        }
    }
}

#[test]
fn a_hint_tells_the_kind_then_the_place_then_the_move() {
    let position = after(Rule::Freestyle, "f8 e8 g8 a1 h8 o1 i9 a15 i10 o15");
    let hint = coach().hint(&position).unwrap();
    let steps = std::iter::successors(Some(HintStep::Kind), |step| step.next());
    for words in &Language::ALL.map(CoachWords::new) {
        let told = Vec::from_iter(steps.clone().map(|step| words.hint(&hint, step)));
        let [kind, place, whole] = &told[..] else {
            panic!("{told:?}");
        };
        for sentence in &told {
            check(words, sentence, &position);
            let is_term = |span: &Span| matches!(span, Span::Term(Term::FourThree, _));
            assert!(sentence.spans.iter().any(is_term), "{sentence}");
        }
        let point: Point = "i8".parse().unwrap();
        assert!(named_points(kind).is_empty() && kind.points.is_empty() && kind.stones.is_empty());
        assert!(named_points(place).is_empty() && place.points.len() > 4);
        assert!(place.points.contains(&point));
        assert_eq!((named_points(whole), whole.stones.len()), (vec![point], 5));
    }
}

#[test]
fn a_loss_to_a_forbidden_point_ends_with_the_lesson_about_those() {
    let moves = "h8g9h7h9g7i9j9f9e9i8h6f8f7i7i10g10j7g11h5h4e7d7g12h11f11e8";
    let (line, review) = review(&after(Rule::Renju, moves));
    let walk = review.walk(&line, Color::Black, Audience::Beginner);
    let finish = walk.moments.iter().find(|it| it.kind == MomentKind::Finish);
    for words in &Language::ALL.map(CoachWords::new) {
        let said = words.moment(finish.unwrap(), &review, &line).to_string();
        assert!(said.ends_with(&words.advice(Idea::WalkedIntoAFoul).to_string()));
    }
}

#[test]
fn every_marked_term_is_known_and_explained() {
    for words in &Language::ALL.map(CoachWords::new) {
        let source = words.language().source();
        let messages = source.lines().filter(|line| !line.starts_with('#'));
        let marks = messages.flat_map(|line| line.split('<').skip(1));
        for (name, _) in marks.filter_map(|mark| mark.split('>').next()?.split_once(':')) {
            assert!(source.contains(&format!("\nterm-{name} = ")), "{name}");
        }
        for term in Term::ALL {
            let (name, meaning) = (words.term(term), words.explain(term));
            assert!(
                !name.starts_with("term-") && meaning.ends_with(['.', '。']),
                "{term:?}"
            );
        }
    }
}

#[test]
fn every_kind_of_mistake_has_its_own_name_and_lesson() {
    for words in &Language::ALL.map(CoachWords::new) {
        let said = Idea::ALL
            .iter()
            .flat_map(|&it| [words.idea(it), words.advice(it).to_string()]);
        let different = std::collections::BTreeSet::from_iter(said);
        assert_eq!(different.len(), 2 * Idea::ALL.len());
    }
}

#[test]
fn chinese_uses_the_players_own_words() {
    let words = CoachWords::new(Language::Chinese);
    let terms = [
        Term::OpenThree,
        Term::Four,
        Term::FourThree,
        Term::Forbidden,
        Term::QuietThreat,
    ];
    assert_eq!(
        terms.map(|term| words.term(term)),
        ["活三", "冲四", "四三", "禁手", "做杀"]
    );
}
