//! The title screen of a real-time game, which has its logo, its main menu and its Top 5.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use super::view::RealTimeView;
use super::{help, playing};
use crate::kits::realtime::def::{RealTimeGame, RuleSet, ScoreUnit};
use crate::kits::realtime::ghost::GhostPath;
use crate::kits::realtime::info::{rule_set_for_setup, table_for_setup};
use crate::model::Seed;
use crate::play::{GameInfo, PlayResult, PlayerStore, SaveEntry, ScoreTable, Session, Sound};
use crate::store::{Score, Scores};
use crate::tui::Key::{self, Char, F};
use crate::tui::arcade::PremiumPopup;
use crate::tui::canvas::{centred, fit, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{LoadPopup, alert};
use crate::tui::scores::{ScoresPopup, draw_table};
use crate::tui::screen::{Context, Screen};
use crate::tui::theme::Theme;
use crate::tui::{art, popups};

const MENU_WIDTH: u16 = 40;

/// The width of the menu and the Top 5 side by side.
const BOTH_PANELS_WIDTH: u16 = 78;

/// A window that is narrower than this shows only the menu.
const MIN_WIDTH_FOR_SCORES: u16 = 80;

/// The width of the Start button, and of the button that changes the rules.
const BUTTON_WIDTH: u16 = 10;

/// The screen on which the player chooses the rules, and starts or continues a game.
pub struct Title<G: RealTimeGame> {
    /// The rules that the player can choose from. The list is rotated so that the chosen one is
    /// first.
    setups: Vec<G::Setup>,
    /// The seed that was given on the command line, if any.
    seed: Option<Seed>,
    stored: Pending<StoredData<G>>,
    /// The race that the player has asked for, while its ghost is being loaded.
    race: Pending<PlayResult<Race<G>>>,
}

/// A new game on the seed of the top score, and the ghost of the game that set that score.
type Race<G> = (Session<G>, GhostPath);

/// What the title screen reads from the store.
struct StoredData<G: RealTimeGame> {
    scores: Scores,
    /// The game that Continue opens.
    autosaved_game: Option<SaveEntry<G>>,
    /// The player's best score under any rule set, or 0 if they have none.
    personal_best: i64,
}

impl<G: RealTimeGame> StoredData<G> {
    fn read(store: &PlayerStore) -> Self {
        let personal_best = match store.account() {
            Ok(account) => account.data.totals.get(G::NAME).map_or(0, |totals| totals.best),
            Err(_) => 0,
        };
        Self {
            scores: store.scores_or_empty(),
            autosaved_game: store.latest_autosave(),
            personal_best,
        }
    }
}

/// Something that the player can do on the title screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Start,
    /// Chooses the next rule set.
    NextRules,
    Continue,
    /// Races the ghost of the top score.
    Race,
    Help,
    Load,
    /// Opens the score tables, with this row selected if one was clicked.
    Scores(Option<usize>),
    Arcade,
    Exit,
}

impl<G: RealTimeGame> Title<G> {
    /// If `chosen` is given, it is offered first, whether or not it is a built-in rule set.
    fn new(cx: &mut Context, chosen: Option<G::Setup>, seed: Option<Seed>) -> Self {
        let mut setups: Vec<_> =
            G::def().rule_sets.iter().map(|rule_set| (rule_set.setup)(G::RULES_VERSION)).collect();
        if let Some(chosen) = chosen {
            setups.retain(|setup| *setup != chosen);
            setups.insert(0, chosen);
        }
        Self { setups, seed, stored: cx.run_job(StoredData::read), race: Pending::default() }
    }

    /// Opens the title screen in a new tab.
    pub fn open(cx: &mut Context, setup: Option<G::Setup>, seed: Option<Seed>) {
        let title = Self::new(cx, setup, seed);
        cx.open(title);
    }

    /// Returns to the title screen from a game, with `setup` chosen.
    pub fn switch_to(cx: &mut Context, setup: G::Setup) {
        let title = Self::new(cx, Some(setup), None);
        cx.switch_to(title);
    }

    fn chosen_setup(&self) -> &G::Setup {
        &self.setups[0]
    }

    /// Returns the chosen rule set, or `None` if the chosen rules are custom.
    fn chosen_rule_set(&self) -> Option<&'static RuleSet<G::Setup>> {
        rule_set_for_setup::<G>(self.chosen_setup())
    }

    fn score_table(&self) -> ScoreTable {
        table_for_setup::<G>(self.chosen_setup())
    }

    /// Returns the first row of the chosen rules' table.
    fn top_score(&self) -> Option<&Score> {
        let stored = self.stored.get()?;
        self.score_table().rows(&stored.scores).first().copied()
    }

    fn autosaved_game(&self) -> Option<&SaveEntry<G>> {
        self.stored.get()?.autosaved_game.as_ref()
    }

    /// Returns true if the chosen rules need premium and the player does not have it.
    fn is_locked(&self, has_premium: bool) -> bool {
        !has_premium && self.chosen_rule_set().is_some_and(|rule_set| rule_set.is_premium)
    }

    /// Starts a job that loads the top score's ghost. [`Screen::update`] opens the race when it is
    /// done.
    fn load_race(&mut self, cx: &mut Context) {
        let mut seeds = cx.seeds.split();
        let Some(top_score) = self.top_score().cloned() else { return };
        self.race = cx.run_background(move |store| {
            let record = store.ranked_replay::<G>(&top_score)?.record;
            Ok((Session::restart_from(&record, &mut seeds), GhostPath::from_record(&record)))
        });
    }

    fn draw_menu(&self, frame: &mut Frame<Command>, area: Rect) {
        let theme = frame.theme;
        let mut rest = frame.panel(area, G::def().title).inner(Margin::new(1, 0));

        frame.text(take_top(&mut rest, 1), self.best_scores_line(theme));
        self.draw_rules_row(frame, take_top(&mut rest, 1));
        let seed_text = self.seed.map(|seed| format!("Seed  {seed}")).unwrap_or_default();
        frame.text(take_top(&mut rest, 1), Span::styled(seed_text, theme.dim));

        // The bottom row of buttons is so long that it needs the right margin too.
        let mut bottom_row = take_bottom(&mut rest, 1);
        bottom_row.width += 1;

        let mut start_row = take_top(&mut rest, 1);
        frame.button(take_left(&mut start_row, BUTTON_WIDTH), Command::Start);
        take_left(&mut start_row, 1);
        frame.buttons(start_row, &[Command::Continue, Command::Race], Alignment::Left);

        if let Some(entry) = self.autosaved_game()
            && let Ok(saved) = &entry.saved
        {
            let text = fit(&format!("Kept: {}", saved.game.progress()), rest.width);
            frame.text(rest, Span::styled(text, theme.dim));
        }

        let buttons =
            [Command::Help, Command::Load, Command::Scores(None), Command::Arcade, Command::Exit];
        frame.buttons(bottom_row, &buttons, Alignment::Left);
    }

    /// Returns a line such as `Best score 900, yours 450`.
    fn best_scores_line(&self, theme: &Theme) -> Line<'static> {
        let label = match G::def().score_unit {
            ScoreUnit::Points => "Best score ",
            ScoreUnit::Seconds => "Longest time ",
        };
        let format_score = G::scoring().format;
        let top_score = self.top_score().map_or(0, |row| row.score);
        let personal_best = self.stored.get().map_or(0, |stored| stored.personal_best);
        Line::from(vec![
            Span::raw(label),
            Span::styled(format_score(top_score), theme.number),
            Span::styled(format!(", yours {}", format_score(personal_best)), theme.dim),
        ])
    }

    fn draw_rules_row(&self, frame: &mut Frame<Command>, mut row: Rect) {
        let label = "Rules";
        frame.text(take_left(&mut row, label.len() as u16 + 1), label);
        frame.button(take_left(&mut row, BUTTON_WIDTH), Command::NextRules);

        let description = if self.is_locked(frame.account.data.premium) {
            "needs premium"
        } else {
            self.chosen_rule_set().map_or("from your file", |rule_set| rule_set.description)
        };
        let style = frame.theme.dim;
        frame.text(row, Span::styled(format!(" {description}"), style));
    }

    fn draw_scores(&self, frame: &mut Frame<Command>, area: Rect) {
        let table = self.score_table();
        let inside = frame.panel(area, &table.title()).inner(Margin::new(1, 0));
        let scores = self.stored.get().map(|stored| &stored.scores);
        let rows = draw_table(frame, inside, scores, &table, None);
        for (index, row) in rows.into_iter().enumerate() {
            frame.click_area(row, Command::Scores(Some(index)));
        }
    }
}

impl<G: RealTimeGame> Screen for Title<G> {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = vec![bind(Command::Start, "Start", &[Key::Enter]).with_hint("start")];
        if self.autosaved_game().is_some() {
            commands.push(
                bind(Command::Continue, "Continue", &[Char('c'), F(4)]).with_hint("continue"),
            );
        }

        let rules_name = self.chosen_rule_set().map_or("custom", |rule_set| rule_set.name);
        commands.extend([
            bind(Command::NextRules, rules_name, &[Char('r')]).with_hint("rules"),
            bind(Command::Help, "Help", &[Char('?'), F(1)]).with_hint("help"),
            bind(Command::Exit, "Exit", &[Char('q')]).with_hint("exit"),
            bind(Command::Load, "Load", &[Char('o'), F(3)]).with_hint("load"),
            bind(Command::Scores(None), "Top 5", &[Char('t'), F(6)]),
            bind(Command::Arcade, "Arcade", &[F(7)]).with_hint("arcade"),
        ]);

        if self.top_score().is_some() {
            commands.push(bind(Command::Race, "Race #1", &[Char('g')]));
        }
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let below_logo = art::custom_title_page(frame, G::draw_backdrop, G::def().title_art);
        let is_narrow = below_logo.width < MIN_WIDTH_FOR_SCORES;
        let width = if is_narrow { MENU_WIDTH } else { BOTH_PANELS_WIDTH };
        let mut panels = centred(below_logo, width, below_logo.height);

        self.draw_menu(frame, take_left(&mut panels, MENU_WIDTH));
        if !is_narrow {
            take_left(&mut panels, 1);
            self.draw_scores(frame, panels);
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Start | Command::Race if self.is_locked(cx.account.data.premium) => {
                PremiumPopup::open(cx);
            }
            Command::Start => {
                let setup = self.chosen_setup().clone();
                let session = Session::<G>::start(setup, self.seed, &mut cx.seeds);
                playing::open_running(cx, session);
            }
            Command::Continue => {
                if let Some(entry) = self.autosaved_game() {
                    popups::resume(cx, entry.clone(), playing::open_paused);
                }
            }
            Command::Race => self.load_race(cx),
            Command::NextRules => self.setups.rotate_left(1),
            Command::Help => help::open::<G>(cx),
            Command::Load => LoadPopup::<G>::open(cx, playing::open_paused),
            Command::Scores(row) => {
                ScoresPopup::<RealTimeView<G>>::open(cx, self.score_table(), row)
            }
            Command::Arcade => cx.close_tab(),
            Command::Exit => cx.close(),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        match self.race.take() {
            Some(Ok((session, ghost))) => playing::open_race(cx, session, Some(ghost)),
            Some(Err(error)) => alert(cx, "No ghost", &error),
            None => {}
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.stored = cx.run_job(StoredData::read);
    }

    fn music(&self) -> Option<Sound> {
        G::def().menu_music
    }

    fn is_waiting(&self) -> bool {
        self.stored.get().is_none() || self.race.is_requested()
    }
}
