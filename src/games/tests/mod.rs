//! Tests that need the whole app or the real games, but no terminal and no process.
//!
//! Most of them drive the app through the test rig in `rig.rs`: they type keys, click labels and
//! check what the screen shows. They use these keys often:
//!
//! | Screen | Keys |
//! |---|---|
//! | the maze | `wasd` move, `i` hint, `u` undo, `p` autopilot, `x` danger overlay, `z` zoom |
//! | | `v` save, `o` load, `t` Top 5, `n` new game, `m` menu |
//! | the arcade's home | `l` log in, `c` create a profile, `g` play as a guest |
//! | the game centre | a digit opens that game, `e` edit profile, `p` preferences, `w` watch |
//! | anywhere | Ctrl-N goes to the next tab |

mod arcade;
mod definitions;
mod destiny;
mod example;
mod expedition;
mod fixtures;
mod gauntlet;
mod images;
mod improving;
mod looks;
mod magic;
mod matches;
mod ownership;
mod planning;
mod players;
mod playing;
mod preferences;
mod quotas;
mod rig;
mod robustness;
mod rules_versions;
mod saves;
mod scroller_rules;
mod scrollers;
mod visits;

use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::{Position, Size};
use rig::TestRig;
use tempfile::TempDir;

use crate::games;
use crate::games::maze::engine::{Rules, Setup};
use crate::games::maze::play::StartRequest;
use crate::kits::realtime;
use crate::kits::realtime::def::RealTimeGame;
use crate::model::Seed;
use crate::play::{PlayerStore, SeedSource};
use crate::store::{Files, Store, Timestamp};
use crate::tui::screen::GameCard;
use crate::tui::*;

/// The keys that win the maze of seed 1, at difficulty 5, with a score of 142.
const WIN_142: &str = "ddddddwwwwwwwwwddd";

/// A wall clock that always gives the same time, so that dates on the screen do not change.
fn clock() -> Timestamp {
    "2024-04-20T12:00:00+02:00".parse().unwrap()
}

/// Creates a temporary data folder that several rigs can share.
fn new_data_folder() -> Rc<TempDir> {
    Rc::new(tempfile::tempdir().unwrap())
}

/// Opens the store in a data folder.
fn store_in(folder: &TempDir) -> Store {
    Store::new(Some(folder.path().into()), None)
}

fn terminal_with(colours: ColourDepth, has_unicode: bool) -> TerminalCaps {
    TerminalCaps { colours, has_unicode, may_have_images: true }
}

/// Returns the default preferences on the given terminal, with `tiles` chosen as if by a flag.
fn preferences_on(terminal: TerminalCaps, tiles: &str) -> PreferenceSources {
    let flags = [("tiles".into(), tiles.into())].into();
    PreferenceSources::new(Default::default(), GameCard::preferences(&games::cards()))
        .for_player(terminal, flags)
}

/// Returns preferences for ASCII tiles without colour, which make the screen easy to read as text.
fn monochrome() -> PreferenceSources {
    preferences_on(terminal_with(ColourDepth::None, true), "ascii")
}

/// Returns the setup for a generated maze under a built-in rule set, at the default difficulty.
fn maze_setup(rule_set: &str) -> Setup {
    Setup::generated(Rules::named(rule_set).unwrap(), Default::default()).unwrap()
}

/// Opens the arcade, as `helo arcade` does.
fn open_arcade(app: &mut App) {
    app.open_first_screens(|cx| cx.go_to_arcade());
}

/// Opens the maze in a new tab.
fn open_maze(app: &mut App, request: StartRequest) {
    app.open_first_screens(|cx| {
        cx.new_tab(games::maze::tui::card());
        games::maze::tui::open(cx, request);
    });
}

/// Opens the menu of a real-time game, with its default rules and seed 1.
fn open_real_time<G: RealTimeGame>(app: &mut App) {
    let request = realtime::start::StartRequest::New {
        setup: rules_named::<G>(G::def().rule_sets[0].name),
        seed: Some(Seed::new(1)),
    };
    app.open_first_screens(|cx| {
        cx.new_tab(realtime::tui::card::<G>());
        realtime::tui::open::<G>(cx, request);
    });
}

/// Returns the latest version of one of a real-time game's rule sets.
fn rules_named<G: RealTimeGame>(name: &str) -> G::Setup {
    let rule_set = G::def().rule_sets.iter().find(|rule_set| rule_set.name == name).unwrap();
    (rule_set.setup)(G::RULES_VERSION)
}
