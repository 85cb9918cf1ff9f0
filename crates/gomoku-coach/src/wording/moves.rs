//! What one move does, and what is wrong with it.

use gomoku_rules::{Color, Forbidden, Move, Point};
use gomoku_words::{Phrase, Sentence};

use super::plan::with_plan;
use super::words::{CoachWords, marked, percent};
use crate::{Diagnosis, Explanation, Fault, Hint, HintStep, Idea, Objection, Reason, Reviewed};

impl CoachWords {
    /// Why `color` should play a move.
    pub fn reason(&self, explanation: &Explanation, color: Color) -> Sentence {
        let sentence = self.paragraph(self.planned(explanation, color));
        with_plan(
            sentence.with_points(&[explanation.point]),
            explanation.plan.as_ref(),
        )
        .with_stones(&explanation.stones)
    }

    /// A move's reason, and the plan of its win.
    pub(super) fn planned(&self, explanation: &Explanation, color: Color) -> Vec<Phrase> {
        let plan = explanation
            .plan
            .iter()
            .flat_map(|plan| self.plan_phrases(plan, color));
        [self.reason_phrase(explanation, color)]
            .into_iter()
            .chain(plan)
            .collect()
    }

    pub(super) fn reason_phrase(&self, explanation: &Explanation, color: Color) -> Phrase {
        let phrase = match explanation.reason {
            Reason::Fouls(foul) => phrase!("reason-fouls", foul = self.foul_markup(foul)),
            Reason::MakesFive => phrase!("reason-five"),
            Reason::MakesOpenFour => phrase!("reason-open-four"),
            Reason::MakesTwoFours => phrase!("reason-two-fours"),
            Reason::ForcesFoul { block, foul } => {
                phrase!(
                    "reason-foul",
                    block = marked(block),
                    foul = self.foul_markup(foul)
                )
            }
            Reason::MakesFourThree { moves } => phrase!("reason-four-three", moves),
            Reason::MakesTwoThrees { moves } => phrase!("reason-two-threes", moves),
            Reason::WinsByFours { moves } => phrase!("reason-win-by-fours", moves),
            Reason::WinsByThreats { moves } => phrase!("reason-win-by-threats", moves),
            Reason::BlocksFour => phrase!("reason-blocks-four"),
            Reason::StopsOpenThree => phrase!("reason-stops-three"),
            Reason::StopsWinByFours => phrase!("reason-stops-fours"),
            Reason::StopsDoubleThreat => phrase!("reason-stops-double"),
            Reason::MakesFour => phrase!("reason-four"),
            Reason::MakesOpenThree => phrase!("reason-three"),
            Reason::ThreatensWin => phrase!("reason-threatens"),
            Reason::DoesTwoJobs => phrase!("reason-two-jobs"),
            Reason::BlocksTwoLines => phrase!("reason-blocks-lines"),
            Reason::MakesTwoLines => phrase!("reason-two-lines"),
            Reason::BlocksClosedThree => phrase!("reason-blocks-closed-three"),
            Reason::BlocksOpenTwo => phrase!("reason-blocks-two"),
            Reason::MakesClosedThree => phrase!("reason-closed-three"),
            Reason::MakesOpenTwo => phrase!("reason-two"),
            Reason::Hinders => phrase!("reason-hinders"),
            Reason::Builds => phrase!("reason-builds"),
            Reason::StartsAfresh => phrase!("reason-afresh"),
        };
        self.for_move(phrase, Move::Stone(explanation.point), color)
    }

    fn foul_markup(&self, foul: Forbidden) -> String {
        say!(self, "foul-name", foul = foul.to_string())
    }

    /// A hint as far as one of its steps. The first two give away no point.
    pub fn hint(&self, hint: &Hint, step: HintStep) -> Sentence {
        let Explanation { reason, stones, .. } = &hint.explanation;
        let kind = self.for_side(kind_of_move(*reason), hint.color);
        let is_plain_defence = matches!(reason, Reason::BlocksFour | Reason::StopsOpenThree);
        match step {
            HintStep::Kind if is_plain_defence => self.sentence(&kind).with_stones(stones),
            HintStep::Kind => self.sentence(&kind),
            HintStep::Place => (self.paragraph([kind, phrase!("coach-hint-place")]))
                .with_stones(stones)
                .with_points(&hint.area),
            HintStep::Move => self.reason(&hint.explanation, hint.color),
        }
    }

    pub fn objection(&self, objection: &Objection) -> Sentence {
        let Objection { color, reply, .. } = objection;
        let phrase = self.allowing(Move::Stone(objection.point), *color, reply);
        let plan = reply
            .plan
            .iter()
            .flat_map(|plan| self.plan_phrases(plan, color.opponent()));
        let sentence = self.paragraph([phrase].into_iter().chain(plan));
        with_plan(sentence.with_points(&[reply.point]), reply.plan.as_ref())
            .with_stones(&reply.stones)
    }

    /// That a move leaves the opponent this winning reply.
    fn allowing(&self, played: Move, color: Color, reply: &Explanation) -> Phrase {
        let mut phrase = match reply.reason {
            Reason::MakesFive => phrase!("fault-four"),
            Reason::MakesOpenFour => phrase!("fault-three"),
            Reason::MakesTwoFours => phrase!("fault-two-fours"),
            Reason::ForcesFoul { block, foul } => {
                phrase!(
                    "fault-trap",
                    block = marked(block),
                    foul = self.foul_markup(foul)
                )
            }
            Reason::MakesFourThree { .. } => phrase!("fault-four-three"),
            Reason::MakesTwoThrees { .. } => phrase!("fault-two-threes"),
            Reason::WinsByFours { .. } => phrase!("fault-fours"),
            _ => phrase!("fault-allows"),
        };
        let moves = reply.win.as_ref().map_or(0, |win| win.moves);
        (phrase.values).extend([
            ("reply", marked(reply.point).into()),
            ("moves", moves.into()),
        ]);
        self.for_move(phrase, played, color)
    }

    /// What a move does, or what is wrong with it and what was better.
    pub fn verdict(&self, reviewed: &Reviewed) -> Sentence {
        let phrases = [self.finding(reviewed), self.remedy(reviewed)];
        shown(self.paragraph(phrases.concat()), reviewed)
    }

    pub(super) fn finding(&self, reviewed: &Reviewed) -> Vec<Phrase> {
        let Reviewed { played, color, .. } = *reviewed;
        let named = |phrase| self.for_move(phrase, played, color);
        let Some(fault) = reviewed.fault.filter(|&fault| fault != Fault::Foul) else {
            let does = match &reviewed.does {
                _ if reviewed.is_governed => vec![named(phrase!("coach-governed"))],
                Some(does) => self.planned(does, color),
                None => vec![named(phrase!("coach-passes"))],
            };
            let state = match reviewed.was_lost {
                _ if reviewed.is_governed || reviewed.fault.is_some() => None,
                true => Some(phrase!("coach-was-lost")),
                false => reviewed
                    .had_nothing_to_lose()
                    .then(|| phrase!("coach-as-good-as-lost")),
            };
            return does.into_iter().chain(state.map(named)).collect();
        };
        let mut phrases = Vec::from_iter(self.diagnosis(reviewed));
        let follows_idea = !phrases.is_empty();
        if fault.is_miss() {
            let moves = reviewed.missed_win().map_or(0, |win| win.moves);
            phrases.push(named(match reviewed.wins() {
                true => phrase!("fault-slower", moves),
                false if follows_idea => phrase!("fault-win-gone"),
                false => phrase!("fault-misses", moves),
            }));
        }
        match &reviewed.reply {
            Some(reply) if reply.plan.is_some() && !phrases.is_empty() => {
                phrases.push(named(phrase!(
                    "fault-then-wins",
                    reply = marked(reply.point)
                )));
            }
            Some(reply) => phrases.push(self.allowing(played, color, reply)),
            None if fault.is_miss() => {}
            None => phrases.push(named(ground_given(reviewed, follows_idea))),
        }
        let plan = reviewed
            .reply
            .as_ref()
            .and_then(|reply| reply.plan.as_ref());
        if let Some(plan) = plan.filter(|_| reviewed.leads_with_plan()) {
            phrases.extend(self.plan_phrases(plan, color.opponent()));
        }
        phrases
    }

    /// What should have been played in place of a move with a fault.
    pub(super) fn remedy(&self, reviewed: &Reviewed) -> Vec<Phrase> {
        let Some(better) = reviewed.fault.and(reviewed.best.as_ref()) else {
            return Vec::new();
        };
        if reviewed.idea().is_none() && !reviewed.instead.is_empty() {
            return vec![self.two_lines(reviewed)];
        }
        let mut phrases = self.planned(better, reviewed.color);
        let (point, diagnosis) = (marked(better.point), reviewed.diagnosis.as_ref());
        let is_contested = |it: &Diagnosis| it.point == Some(better.point) && better.win.is_none();
        let reason = match diagnosis.map(|it| it.idea) {
            Some(
                Idea::LetTheOpponentConnect | Idea::GaveAwayAKeyPoint | Idea::IgnoredCrossingTwos,
            ) if diagnosis.is_some_and(is_contested) => {
                say!(self, "coach-take-it-first", point)
            }
            Some(Idea::LetTheOpponentConnect | Idea::LetTheOpponentBuild)
                if better.win.is_none() =>
            {
                say!(self, "coach-spoil-it", point)
            }
            Some(Idea::BlockedAtTheWrongEnd) if better.win.is_none() => {
                say!(self, "coach-block-there", point)
            }
            _ if better.reason.is_vague() => say!(self, "coach-just-the-move", point),
            _ => self.say(&phrases[0]),
        };
        let phrase = match reviewed.was_hopeless() {
            _ if reviewed.was_lost => phrase!("coach-lasts-longer", reason),
            true => phrase!("coach-tougher", reason),
            false => phrase!("coach-better", reason),
        };
        phrases[0] = self.for_side(phrase, reviewed.color);
        phrases
    }

    /// The game's line and the better one, where no idea tells them apart.
    fn two_lines(&self, reviewed: &Reviewed) -> Phrase {
        let text = |line: &[Point]| Vec::from_iter(line.iter().copied().map(marked)).join(" ");
        let [[played, after_played], [better, after_better]] = reviewed.two_lines().map(|line| {
            let (first, rest) = line.split_at(line.len().min(1));
            [text(first), text(rest)]
        });
        phrase!(
            "coach-two-lines",
            played,
            after_played,
            better,
            after_better
        )
    }
}

/// Adds what a finding speaks of, for the board after the move.
pub(super) fn shown(sentence: Sentence, reviewed: &Reviewed) -> Sentence {
    let better = reviewed.fault.and(reviewed.best.as_ref());
    let reply = reviewed.fault.and(reviewed.reply.as_ref());
    let about = match reviewed.fault {
        None | Some(Fault::Foul) => reviewed.does.as_ref(),
        Some(fault) if fault.is_miss() => better,
        Some(_) => reply.or(better),
    };
    let plan = about.and_then(|about| about.plan.as_ref());
    let is_told = reviewed.fault.is_none_or(Fault::is_miss) || reviewed.leads_with_plan();
    let stones = match &reviewed.diagnosis {
        Some(diagnosis) => &diagnosis.stones[..],
        None => about.map_or(&[][..], |about| &about.stones),
    };
    let points = better.into_iter().chain(reply).map(|it| it.point);
    let points = points.chain(reviewed.diagnosis.as_ref().and_then(|it| it.point));
    let played = reviewed.played.point();
    let mut sentence = with_plan(sentence, plan.filter(|_| is_told))
        .with_stones(stones)
        .with_stones(played.as_slice())
        .with_points(&Vec::from_iter(points));
    sentence.points.retain(|&point| Some(point) != played);
    sentence
}

fn ground_given(reviewed: &Reviewed, follows_idea: bool) -> Phrase {
    let before = percent(reviewed.chances_before());
    let after = percent(reviewed.chances_of(reviewed.color));
    match follows_idea {
        true => phrase!("fault-falls", before, after),
        false => phrase!("fault-ground", before, after),
    }
}

/// What to look for, without saying where.
pub(super) fn kind_of_move(reason: Reason) -> Phrase {
    let kind = match reason {
        Reason::WinsByFours { moves } => return phrase!("coach-hint-fours", moves),
        Reason::WinsByThreats { moves } => return phrase!("coach-hint-threats", moves),
        Reason::MakesFive => "five",
        Reason::MakesOpenFour => "open_four",
        Reason::MakesTwoFours => "two_fours",
        Reason::ForcesFoul { .. } => "trap",
        Reason::MakesFourThree { .. } => "four_three",
        Reason::MakesTwoThrees { .. } => "two_threes",
        Reason::BlocksFour => "block_four",
        Reason::StopsOpenThree => "stop_three",
        Reason::StopsWinByFours => "stop_fours",
        Reason::StopsDoubleThreat => "stop_double",
        Reason::MakesFour => "four",
        Reason::MakesOpenThree => "three",
        Reason::ThreatensWin => "quiet",
        Reason::DoesTwoJobs => "two_jobs",
        Reason::BlocksTwoLines => "block_lines",
        Reason::MakesTwoLines => "two_lines",
        Reason::BlocksClosedThree => "block_closed_three",
        Reason::BlocksOpenTwo => "block_two",
        Reason::MakesClosedThree => "closed_three",
        Reason::MakesOpenTwo => "two",
        Reason::Hinders => "hinder",
        Reason::Builds => "build",
        Reason::StartsAfresh | Reason::Fouls(_) => "afresh",
    };
    phrase!("coach-hint-kind", kind)
}
