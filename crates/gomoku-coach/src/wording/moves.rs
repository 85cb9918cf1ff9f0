//! What one move does, and what is wrong with it.

use gomoku_rules::{Color, Forbidden, Move};
use gomoku_words::{Phrase, Sentence};

use super::words::{CoachWords, marked};
use crate::{Explanation, Fault, Hint, HintStep, Objection, Reason, Reviewed};

impl CoachWords {
    /// Why `color` should play a move.
    pub fn reason(&self, explanation: &Explanation, color: Color) -> Sentence {
        (self.sentence(&self.reason_phrase(explanation, color)))
            .with_stones(&explanation.stones)
            .with_points(&[explanation.point])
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
        (self.sentence(&phrase).with_stones(&reply.stones)).with_points(&[reply.point])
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
        let phrases = self.finding(reviewed).into_iter();
        shown(
            self.paragraph(phrases.chain(self.remedy(reviewed))),
            reviewed,
        )
    }

    pub(super) fn finding(&self, reviewed: &Reviewed) -> Vec<Phrase> {
        let Reviewed { played, color, .. } = *reviewed;
        let named = |phrase| self.for_move(phrase, played, color);
        let does = (reviewed.does.as_ref()).map(|does| self.reason_phrase(does, color));
        let allows = (reviewed.reply.as_ref()).map(|reply| self.allowing(played, color, reply));
        let phrases = match reviewed.fault {
            None if reviewed.is_governed => [Some(named(phrase!("coach-governed"))), None],
            None | Some(Fault::Foul) => [
                does.or_else(|| Some(named(phrase!("coach-passes")))),
                reviewed.was_lost.then(|| named(phrase!("coach-was-lost"))),
            ],
            Some(Fault::GaveGround) => [
                Some(named(ground_given(reviewed))),
                (reviewed.punishment.first())
                    .map(|&reply| named(phrase!("fault-answered", reply = marked(reply)))),
            ],
            Some(fault) if fault.is_miss() => {
                let moves = reviewed.missed_win().map_or(0, |win| win.moves);
                let miss = match reviewed.wins() {
                    true => phrase!("fault-slower", moves),
                    false => phrase!("fault-misses", moves),
                };
                [Some(named(miss)), allows]
            }
            Some(_) => [allows, None],
        };
        phrases.into_iter().flatten().collect()
    }

    /// What should have been played in place of a move with a fault.
    fn remedy(&self, reviewed: &Reviewed) -> Option<Phrase> {
        let better = reviewed.fault.and(reviewed.best.as_ref())?;
        let reason = self.say(&self.reason_phrase(better, reviewed.color));
        let phrase = match reviewed.was_hopeless() {
            _ if reviewed.was_lost => phrase!("coach-lasts-longer", reason),
            true => phrase!("coach-tougher", reason),
            false => phrase!("coach-better", reason),
        };
        Some(self.for_side(phrase, reviewed.color))
    }
}

/// Adds what a finding speaks of, for the board after the move.
pub(super) fn shown(sentence: Sentence, reviewed: &Reviewed) -> Sentence {
    let better = reviewed.fault.and(reviewed.best.as_ref());
    let about = match reviewed.fault {
        None | Some(Fault::Foul) => reviewed.does.as_ref(),
        Some(fault) if fault.is_miss() => better,
        Some(_) => reviewed.reply.as_ref().or(better),
    };
    let points = better.into_iter().chain(&reviewed.reply).map(|it| it.point);
    let is_answered = reviewed.fault == Some(Fault::GaveGround);
    let points = points.chain(reviewed.punishment.first().copied().filter(|_| is_answered));
    sentence
        .with_stones(about.map_or(&[], |about| &about.stones))
        .with_stones(reviewed.played.point().as_slice())
        .with_points(&points.collect::<Vec<_>>())
}

fn ground_given(reviewed: &Reviewed) -> Phrase {
    let after = match reviewed.color {
        Color::Black => reviewed.win_rate,
        Color::White => 1.0 - reviewed.win_rate,
    };
    let percent = |rate: f32| (rate * 100.0).round() as i32;
    phrase!(
        "fault-ground",
        before = percent(after + reviewed.cost),
        after = percent(after)
    )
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
        Reason::Hinders => "hinder",
        Reason::Builds => "build",
        Reason::StartsAfresh | Reason::Fouls(_) => "afresh",
    };
    phrase!("coach-hint-kind", kind)
}
