//! The coach's findings as sentences.

use gomoku_core::coach::{Class, Explanation, Fault, Reason, Review, Reviewed, RowKind};
use gomoku_core::{Color, Forbidden, Move};

use crate::{Phrase, Words};

impl Words {
    /// Why `color` should play a move, in one sentence.
    pub fn reason(&self, explanation: &Explanation, color: Color) -> String {
        self.reason_for("advice", explanation, color)
    }

    /// `role` is `advice`, or `played` for a move that may be in the middle of an attack.
    fn reason_for(&self, role: &str, explanation: &Explanation, color: Color) -> String {
        let mut phrase = match explanation.reason {
            Reason::MakesFive => phrase!("reason-five"),
            Reason::MakesOpenFour => phrase!("reason-open-four"),
            Reason::MakesTwoFours => phrase!("reason-two-fours"),
            Reason::ForcesFoul { block, foul } => {
                phrase!(
                    "reason-foul",
                    block = block.to_string(),
                    foul = self.foul(foul)
                )
            }
            Reason::MakesFourThree { moves } => phrase!("reason-four-three", moves = moves),
            Reason::MakesTwoThrees { moves } => phrase!("reason-two-threes", moves = moves),
            Reason::WinsByFours { moves } => {
                phrase!("reason-win-by-fours", moves = moves, role = role)
            }
            Reason::WinsByThreats { moves } => {
                phrase!("reason-win-by-threats", moves = moves, role = role)
            }
            Reason::BlocksFour => phrase!("reason-blocks-four"),
            Reason::StopsOpenThree => phrase!("reason-stops-three"),
            Reason::StopsWinByFours => phrase!("reason-stops-fours"),
            Reason::MakesFour => phrase!("reason-four"),
            Reason::MakesOpenThree => phrase!("reason-three"),
            Reason::Hinders => phrase!("reason-hinders"),
            Reason::Builds => phrase!("reason-builds"),
            Reason::StartsAfresh => phrase!("reason-afresh"),
        };
        self.name_move(&mut phrase, Move::Stone(explanation.point), color);
        self.say(&phrase)
    }

    fn name_move(&self, phrase: &mut Phrase, played: Move, color: Color) {
        let point = played
            .point()
            .map_or_else(|| self.get("review-a-pass"), |p| p.to_string());
        phrase.values.extend([
            ("point", point.into()),
            ("color", self.color(color).into()),
            ("other", self.color(color.opponent()).into()),
        ]);
    }

    pub fn foul(&self, foul: Forbidden) -> String {
        say!(self, "foul-name", foul = foul.to_string())
    }

    pub fn class(&self, class: Class) -> String {
        say!(self, "class-name", class = class.name())
    }

    /// What a move does or what is wrong with it.
    pub fn finding(&self, reviewed: &Reviewed) -> String {
        let own = |black: f32| {
            if reviewed.color == Color::Black {
                black
            } else {
                1.0 - black
            }
        };
        let percent = |rate: f32| (rate * 100.0).round() as i32;
        let mut phrase = match &reviewed.fault {
            Some(Fault::Foul(foul)) => phrase!("fault-foul", foul = self.foul(*foul)),
            Some(Fault::Ignores { row, .. }) if row.kind == RowKind::Four => phrase!("fault-four"),
            Some(Fault::Ignores { .. }) => phrase!("fault-three"),
            Some(Fault::AllowsWin { moves }) => {
                let first = reviewed.punishment.first().map(ToString::to_string);
                phrase!(
                    "fault-allows",
                    moves = *moves,
                    first = first.unwrap_or_default()
                )
            }
            Some(Fault::MissesWin) => phrase!("fault-misses"),
            Some(Fault::GivesGround) => {
                let after = own(reviewed.win_rate);
                let (before, after) = (percent(after + reviewed.cost), percent(after));
                phrase!("fault-ground", before = before, after = after)
            }
            None if reviewed.is_governed => phrase!("review-governed"),
            None => {
                let does = reviewed
                    .does
                    .iter()
                    .map(|does| self.reason_for("played", does, reviewed.color));
                let lost = || say!(self, "review-was-lost", color = self.color(reviewed.color));
                let sentences = does.chain(reviewed.was_lost.then(lost));
                return self
                    .paragraph(sentences)
                    .unwrap_or_else(|| self.get("review-a-pass"));
            }
        };
        self.name_move(&mut phrase, reviewed.played, reviewed.color);
        self.say(&phrase)
    }

    /// What should have been played in place of a move with a fault.
    pub fn remedy(&self, reviewed: &Reviewed) -> Option<String> {
        let better = reviewed.fault.as_ref().and(reviewed.best.as_ref())?;
        let reason = self.reason(better, reviewed.color);
        Some(match reviewed.was_hopeless() {
            true => say!(self, "review-tougher", reason = reason),
            false => say!(self, "review-better", reason = reason),
        })
    }

    /// The finding and the remedy together.
    pub fn verdict(&self, reviewed: &Reviewed) -> String {
        let sentences = [self.finding(reviewed)]
            .into_iter()
            .chain(self.remedy(reviewed));
        self.paragraph(sentences).unwrap_or_default()
    }

    /// How the game was lost.
    pub fn conclusion(&self, review: &Review) -> Option<String> {
        let losing = &review.moves[review.losing?];
        let mut phrase = match losing.loses() {
            true => phrase!(
                "review-lost-by",
                number = review.skipped + review.losing? + 1
            ),
            false => phrase!("review-not-lost"),
        };
        self.name_move(&mut phrase, losing.played, losing.color);
        self.paragraph(
            [self.say(&phrase)]
                .into_iter()
                .chain(self.turning_point(review)),
        )
    }

    pub fn turning_point(&self, review: &Review) -> Option<String> {
        let index = review.turning_point()?;
        let (turning, mut phrase) = (
            &review.moves[index],
            phrase!("review-turned", number = review.skipped + index + 1),
        );
        self.name_move(&mut phrase, turning.played, turning.color);
        Some(self.say(&phrase))
    }

    /// The heading of a review as a table.
    pub fn review_columns(&self) -> String {
        self.get("review-columns")
    }

    pub fn accuracy(&self, review: &Review) -> String {
        let [black, white] = Color::BOTH.map(|color| match review.accuracy(color) {
            Some(accuracy) => format!("{:.0}%", accuracy * 100.0),
            None => "–".to_owned(),
        });
        say!(self, "review-accuracy", black = black, white = white)
    }

    fn paragraph(&self, sentences: impl Iterator<Item = String>) -> Option<String> {
        sentences.reduce(|text, sentence| text + &self.get("sentence-separator") + &sentence)
    }
}
