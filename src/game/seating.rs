//! Makes a new match: the even start, an opponent that fits the player, and what it is rated at.

use gomoku_rules::game::{Game, Seat, UnsuitableOpening};
use gomoku_store::{ColorChoice, Ladder, Player, Setup, StoredSettings, Terms};
use rand::{Rng, RngExt};

use super::Session;
use super::fairness::{Stakes, Unrated};

pub(super) fn new_match(
    mut setup: Setup,
    settings: &StoredSettings,
    stakes: &Stakes,
    rng: &mut impl Rng,
) -> Result<Session, UnsuitableOpening> {
    let opener = match setup.color {
        ColorChoice::Black => Seat::One,
        ColorChoice::White => Seat::Two,
        ColorChoice::Random => Seat::BOTH[rng.random_range(0..2)],
    };
    let game = Game::varied(setup.size, setup.rule, setup.opening, opener, rng.random())?;
    let terms = Terms {
        rule: setup.rule,
        size: setup.size,
        opening: setup.opening,
        person_is_black: setup.players[opener.index()] == Player::Person,
    };
    let is_rated = Unrated::of_setup(&setup, settings).is_none() && stakes.waiting.is_none();
    let (has_person, mut rating) = (setup.players.contains(&Player::Person), None);
    for player in &mut setup.players {
        if let Player::Computer(level) = player {
            if setup.is_matched && has_person {
                *level = Ladder::matching(stakes.player_rating, terms);
            }
            rating = terms.rating_of(*level);
        }
    }
    let mut session = Session::of_match(game, setup.players);
    session.rated_against = rating.filter(|_| is_rated);
    session.help.hints = has_person && (settings.show_threats || settings.warn_of_losses);
    Ok(session)
}
