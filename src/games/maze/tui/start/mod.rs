//! The start screen, where the player sets up a new game or continues an earlier one.

mod draw;

use super::calendar::CalendarPopup;
use super::levels::LevelsPopup;
use super::view::MazeView;
use super::{game, help, stats};
use crate::games::maze::engine::{BadDifficulty, Difficulty, Maze, Rules, RulesError, Setup};
use crate::games::maze::play::{Level, table_for_setup};
use crate::model::{BadSeed, Seed};
use crate::play::{SaveEntry, Session};
use crate::store::Scores;
use crate::tui::arcade::open_game;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::LoadPopup;
use crate::tui::scores::ScoresPopup;
use crate::tui::screen::{Context, GameCard, Screen};
use crate::tui::text_field::TextField;
use crate::tui::{Key, popups};

/// The screen with the form for a new game.
pub struct StartScreen {
    difficulty: TextField,
    seed: TextField,
    /// The setups that the Rules button cycles through. The first one is selected. The difficulty
    /// of a generated map comes from the text field, and not from these.
    setups: Vec<Setup>,
    stored: Pending<StoredInfo>,
    /// True if the screen was opened over a game, which the player can go back to.
    is_over_game: bool,
    /// Why the last Run could not generate a map with the selected rules and difficulty.
    rules_error: Option<RulesError>,
    /// Another game, which has a button here.
    featured_game: Option<GameCard>,
}

/// What the start screen needs to read from the store.
struct StoredInfo {
    scores: Scores,
    /// The game that Continue would open.
    autosaved_game: Option<SaveEntry<Maze>>,
    /// How many daily maps the player has won in a row.
    streak: usize,
}

impl StoredInfo {
    /// Starts a job that reads the information.
    fn load(cx: &mut Context) -> Pending<Self> {
        let today = cx.now.utc_date();
        cx.run_job(move |store| Self {
            scores: store.scores_or_empty(),
            autosaved_game: store.latest_autosave(),
            streak: store.streak(today),
        })
    }
}

/// Something that the player can do on the start screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Identifies the difficulty field. Pressing Enter in it starts the game.
    Difficulty,
    Easier,
    Harder,
    /// Identifies the seed field. Pressing Enter in it starts the game.
    Seed,
    /// Selects the next rule set.
    NextRules,
    /// Starts the game that the form describes.
    Run,
    /// Continues the most recent kept game.
    Continue,
    /// Starts today's map.
    Daily,
    Levels,
    Calendar,
    Stats,
    Help,
    Load,
    /// Opens the score tables. Given the index of a row, it goes straight to that game's replay.
    Scores(Option<usize>),
    /// Opens the featured game in a tab of its own.
    Featured,
    /// Goes to the arcade's list of games.
    Arcade,
    /// Goes back to the game that this screen was opened over.
    Back,
    Quit,
}

impl StartScreen {
    /// Opens the screen, with its fields filled in from `setup` and `seed`.
    pub fn open(cx: &mut Context, setup: &Setup, seed: Option<Seed>) {
        let screen = Self::new(cx, setup, seed);
        cx.open(screen);
    }

    /// Opens the screen over a game, so that Esc goes back to that game.
    pub fn open_over_game(cx: &mut Context, setup: &Setup) {
        let screen = Self { is_over_game: true, ..Self::new(cx, setup, None) };
        cx.open(screen);
    }

    fn new(cx: &mut Context, setup: &Setup, seed: Option<Seed>) -> Self {
        Self {
            difficulty: TextField::new(setup.difficulty().unwrap_or_default(), ""),
            seed: TextField::new(seed.map(String::from).unwrap_or_default(), "random"),
            setups: selectable_setups(setup),
            stored: StoredInfo::load(cx),
            is_over_game: false,
            rules_error: None,
            featured_game: cx.games.iter().copied().find(|game| game.is_featured),
        }
    }

    fn selected_setup(&self) -> &Setup {
        &self.setups[0]
    }

    fn autosaved_game(&self) -> Option<&SaveEntry<Maze>> {
        self.stored.get()?.autosaved_game.as_ref()
    }

    fn chosen_difficulty(&self) -> Result<Difficulty, BadDifficulty> {
        self.difficulty.text().parse()
    }

    /// Returns the seed that the player has typed, or `None` if the field is blank.
    fn chosen_seed(&self) -> Result<Option<Seed>, BadSeed> {
        let text = self.seed.text().trim();
        if text.is_empty() { Ok(None) } else { text.parse().map(Some) }
    }

    /// Adds `amount` to the difficulty, unless that would take it out of range.
    fn adjust_difficulty(&mut self, amount: i64) {
        let current = self.chosen_difficulty().unwrap_or_default();
        let adjusted = Difficulty::try_from(i64::from(current.get()) + amount);
        self.difficulty.set_text(adjusted.unwrap_or(current));
    }

    /// Starts the game that the form describes. If a field is invalid, the form is already showing
    /// the error, so nothing happens.
    fn start_game(&mut self, cx: &mut Context) {
        let mut setup = self.selected_setup().clone();
        if setup.given_map().is_none() {
            let Ok(difficulty) = self.chosen_difficulty() else { return };
            match Setup::generated(*setup.rules(), difficulty) {
                Ok(generated) => setup = generated,
                Err(error) => {
                    self.rules_error = Some(error);
                    return;
                }
            }
        }
        let Ok(seed) = self.chosen_seed() else { return };

        let session = Session::start(setup, seed, &mut cx.seeds);
        game::play(cx, session);
    }
}

/// Returns `first`, followed by a setup for each built-in rule set that it does not already cover.
fn selectable_setups(first: &Setup) -> Vec<Setup> {
    let mut setups = vec![first.clone()];
    for rules in Rules::names().filter_map(Rules::named) {
        let is_duplicate = first.given_map().is_none() && *first.rules() == rules;
        if !is_duplicate && let Ok(setup) = Setup::generated(rules, Difficulty::MIN) {
            setups.push(setup);
        }
    }
    setups
}

/// How the form describes a setup.
struct Description {
    /// The label of the Rules button.
    label: &'static str,
    /// A few words to show next to the button.
    summary: &'static str,
}

fn describe(setup: &Setup) -> Description {
    if setup.given_map().is_some() {
        return match Level::of(setup) {
            Some(level) => Description { label: "level", summary: level.name },
            None => Description { label: "own map", summary: "from your file" },
        };
    }

    let name = setup.rules().name();
    let summary = match name {
        None => "from your file",
        Some("ruins") => "a walled maze",
        Some("fog") => "ruins, unseen",
        Some("purist") => "take them all",
        Some(_) => "open ground",
    };
    Description { label: name.unwrap_or("custom"), summary }
}

impl Screen for StartScreen {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = vec![bind(Command::Run, "Run", &[Key::Enter]).with_hint("run")];
        if self.autosaved_game().is_some() {
            let keys = &[Key::F(4), Key::Ctrl('r')];
            commands.push(bind(Command::Continue, "Continue", keys).with_hint("continue"));
        }
        if self.is_over_game {
            commands.push(bind(Command::Back, "Back", &[Key::Esc]).with_hint("back"));
        }
        commands.extend([
            bind(Command::Help, "Help", &[Key::Char('?'), Key::F(1)]).with_hint("help"),
            bind(Command::Quit, "Quit", &[Key::Char('q')]).with_hint("quit"),
            bind(Command::Load, "Load", &[Key::F(3), Key::Ctrl('o')]).with_hint("load"),
            bind(Command::Daily, "Daily", &[Key::F(5)]).with_hint("daily"),
            bind(Command::Scores(None), "Top 5", &[Key::F(6)]),
            bind(Command::Arcade, "Arcade", &[Key::F(7)]).with_hint("arcade"),
            bind(Command::Levels, "Levels", &[Key::F(8)]).with_hint("levels"),
            bind(Command::Calendar, "Calendar", &[]),
            bind(Command::Stats, "Stats", &[Key::F(2)]),
            bind(Command::NextRules, describe(self.selected_setup()).label, &[]),
            bind(Command::Easier, "-", &[]),
            bind(Command::Harder, "+", &[]),
        ]);
        if let Some(game) = self.featured_game {
            commands
                .push(bind(Command::Featured, game.title, &[Key::Char('e')]).with_hint(game.title));
        }
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        self.draw_panels(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        self.rules_error = None;
        match command {
            Command::Run | Command::Difficulty | Command::Seed => self.start_game(cx),
            Command::Continue => {
                if let Some(kept) = self.autosaved_game() {
                    popups::resume(cx, kept.clone(), game::play);
                }
            }
            Command::Daily => game::play_daily(cx),
            Command::Levels => LevelsPopup::open(cx),
            Command::Calendar => CalendarPopup::open(cx),
            Command::Stats => stats::open(cx),
            Command::Easier => self.adjust_difficulty(-1),
            Command::Harder => self.adjust_difficulty(1),
            Command::NextRules => self.setups.rotate_left(1),
            Command::Help => help::open(cx, *self.selected_setup().rules()),
            Command::Load => LoadPopup::open(cx, game::play),
            Command::Scores(row) => {
                ScoresPopup::<MazeView>::open(cx, table_for_setup(self.selected_setup()), row);
            }
            Command::Featured => {
                if let Some(game) = self.featured_game {
                    open_game(cx, game);
                }
            }
            Command::Arcade if self.is_over_game => {
                // The game underneath stays open in its tab.
                cx.close();
                cx.go_to_arcade();
            }
            Command::Arcade => cx.close_tab(),
            Command::Back => cx.close(),
            Command::Quit => cx.quit(),
        }
    }

    fn initial_focus(&self) -> Option<Command> {
        let has_difficulty_field = self.selected_setup().given_map().is_none();
        Some(if has_difficulty_field { Command::Difficulty } else { Command::Seed })
    }

    fn text_field(&mut self, command: Command) -> Option<&mut TextField> {
        match command {
            Command::Difficulty => Some(&mut self.difficulty),
            Command::Seed => Some(&mut self.seed),
            _ => None,
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.stored = StoredInfo::load(cx);
    }

    fn is_waiting(&self) -> bool {
        self.stored.get().is_none()
    }
}
