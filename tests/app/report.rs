//! The report on a player's games, over the library and over the database.

use gomoku::base::Screen;
use gomoku::coach::exercise::{Practice, Source};
use gomoku::game::GameCommand;
use gomoku::progress::PlayerProgress;
use gomoku::study::{DatabaseCommand, GameDatabase};
use gomoku_rules::game::Action;

use crate::files::write;
use crate::panel_rig::Window;
use crate::rig::Rig;

fn source(window: &mut Window) -> Source {
    window
        .rig()
        .get::<Practice>()
        .0
        .as_ref()
        .unwrap()
        .source
        .clone()
}

#[test]
fn the_players_own_report_counts_their_finished_games() {
    let mut rig = Rig::new("--play ai --level 3");
    rig.click("a1");
    rig.send(GameCommand::Act(Action::Resign));
    let mut window = Window::on(rig);
    window.click(&["Menu", "Learn", "Your report"]);
    assert!(window.says("1 game: 0 won, 1 lost") && window.says("Playing far from the fight"));
}

#[test]
fn a_report_on_a_player_of_the_database_shows_an_example_and_drills_the_first_idea() {
    let game = |opponent| {
        format!(
            "(;GM[4]SZ[15]PB[{opponent}]PW[Zoë Ames];B[ho];W[hg];B[io];W[if];B[jo];W[gg];B[ko];W[lo];B[go])"
        )
    };
    let mut rig = Rig::new("");
    let path = write(
        &rig,
        "games.sgf",
        &(game("Al") + &game("Bo").replace("W[lo];B[go]", "W[go];B[lo]")),
    );
    rig.send(DatabaseCommand::Import(path));
    rig.get_mut::<GameDatabase>().filter.player = "zoe".into();
    let mut window = Window::on(rig);
    window.click(&["Study", "Game database", "Report"]);
    assert!(window.says("Report on Zoë Ames") && window.says("2 games: 0 won, 2 lost"));
    assert!(window.says("2×  Leaving an open three"));

    window.click(&["Show an example"]);
    assert_eq!(source(&mut window), Source::Example);
    window.click(&["Back to the report"]);
    assert_eq!(window.rig().screen(), Screen::Database);
    window.click(&["Drill the first"]);
    assert_eq!(source(&mut window), Source::Habit(0));
    let drills = |window: &mut Window| window.rig().get::<PlayerProgress>().drills.len();
    assert!(window.says("Leaving an open three") && drills(&mut window) == 0);
    window.click(&["Show me"]);
    assert_eq!(drills(&mut window), 1);
}
