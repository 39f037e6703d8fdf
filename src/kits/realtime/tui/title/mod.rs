//! The title screen of a real-time game, which has its logo, its main menu and its Top 5.

mod career;
mod draw;
mod stored;

use career::CareerState;
use stored::StoredData;

use super::view::RealTimeView;
use super::{help, playing};
use crate::kits::realtime::def::{RealTimeGame, RuleSet};
use crate::kits::realtime::extras::{KeptGame, SetupOption};
use crate::kits::realtime::ghost::GhostPath;
use crate::kits::realtime::info::{rule_set_for_setup, table_for_setup};
use crate::kits::realtime::start::start_daily;
use crate::model::Seed;
use crate::play::{PlayResult, ScoreTable, Session, Sound};
use crate::store::Score;
use crate::tui::Key::{self, Char, F};
use crate::tui::arcade::PremiumPopup;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{alert, open_daily, open_stats};
use crate::tui::scores::ScoresPopup;
use crate::tui::screen::{Context, Screen};

/// The screen on which the player chooses the rules, and starts or continues a game.
pub struct Title<G: RealTimeGame> {
    /// The rules that the player can choose from.
    setups: Vec<G::Setup>,
    chosen_index: usize,
    /// The setup that the screen was opened with. It can be played whether or not it is earned.
    given_setup: Option<G::Setup>,
    /// The seed that was given on the command line, if any.
    seed: Option<Seed>,
    stored: Pending<StoredData>,
    /// The race that the player has asked for, while its ghost is being loaded.
    race: Pending<PlayResult<Race<G>>>,
    career: CareerState<G::Setup>,
}

/// A new game on the seed of the top score, and the ghost of the game that set that score.
type Race<G> = (Session<G>, GhostPath);

/// Something that the player can do on the title screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Start,
    /// Chooses the next rule set.
    NextRules,
    /// Chooses the next value of the option with this index.
    NextOption(usize),
    Continue,
    /// Races the ghost of the top score.
    Race,
    /// Opens the career's page with this index.
    Page(usize),
    Daily,
    Stats,
    Help,
    Load,
    /// Opens the score tables, with this row selected if one was clicked.
    Scores(Option<usize>),
    Arcade,
    Back,
    Quit,
}

impl<G: RealTimeGame> Title<G> {
    /// If there is a `given_setup`, it is chosen, whether or not it is a built-in rule set.
    fn new(cx: &mut Context, given_setup: Option<G::Setup>, seed: Option<Seed>) -> Self {
        let mut setups: Vec<_> =
            G::def().rule_sets.iter().map(|rule_set| (rule_set.setup)(G::RULES_VERSION)).collect();
        let mut chosen_index = 0;
        if let Some(given) = &given_setup {
            for setup in &mut setups {
                *setup = G::with_options(setup.clone(), given);
            }
            match setups.iter().position(|setup| setup == given) {
                Some(index) => chosen_index = index,
                None => setups.insert(0, given.clone()),
            }
        }
        let stored = cx.run_job(StoredData::read::<G>);
        let career = CareerState::default();
        let race = Pending::default();
        let mut title = Self { setups, chosen_index, given_setup, seed, stored, race, career };
        title.read_career(cx);
        title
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

    /// Replaces the title screen of the game's other mode.
    pub fn switch_to_first_rules(cx: &mut Context, seed: Option<Seed>) {
        let title = Self::new(cx, None, seed);
        cx.switch_to(title);
    }

    fn chosen_setup(&self) -> &G::Setup {
        &self.setups[self.chosen_index]
    }

    /// After the last rule set come those of the other mode, unless that would lose custom rules.
    fn choose_next_rules(&mut self, cx: &mut Context) {
        self.chosen_index = (self.chosen_index + 1) % self.setups.len();
        let has_custom_rules = self.setups.len() > G::def().rule_sets.len();
        if self.chosen_index == 0
            && !has_custom_rules
            && let Some(mode) = G::OTHER_MODE
        {
            (mode.switch_to)(cx, self.seed);
        }
    }

    /// Returns what the player must do before they can play with this option as it is.
    fn unmet_goal(&self, option: &SetupOption<G::Setup>) -> Option<&'static str> {
        let value = (option.value)(self.chosen_setup());
        if self.given_setup.as_ref().is_some_and(|given| (option.value)(given) == value) {
            return None;
        }
        (option.unmet_goal)(self.chosen_setup(), &self.stored.get()?.earned)
    }

    fn first_unmet_goal(&self) -> Option<&'static str> {
        G::OPTIONS.iter().find_map(|option| self.unmet_goal(option))
    }

    fn start(&self, cx: &mut Context) {
        if let Some(goal) = self.first_unmet_goal() {
            return alert(cx, "Not earned yet", format!("first, {goal}"));
        }
        let session = Session::<G>::start(self.chosen_setup().clone(), self.seed, &mut cx.seeds);
        playing::open_running(cx, session);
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

    fn kept_game(&self) -> Option<&KeptGame> {
        self.stored.get()?.kept_game.as_ref()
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
}

impl<G: RealTimeGame> Screen for Title<G> {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = vec![bind(Command::Start, "Start", &[Key::Enter]).with_hint("start")];
        if self.kept_game().is_some() {
            commands.push(
                bind(Command::Continue, "Continue", &[Char('c'), F(4)]).with_hint("continue"),
            );
        }

        let rules_name = self.chosen_rule_set().map_or("custom", |rule_set| rule_set.name);
        commands.push(bind(Command::NextRules, rules_name, &[Char('r')]).with_hint("rules"));
        for (index, option) in G::OPTIONS.iter().enumerate() {
            let value = (option.value)(self.chosen_setup());
            commands
                .push(bind(Command::NextOption(index), value, option.keys).with_hint(option.hint));
        }
        commands.extend(self.career_commands());
        if G::PROGRESS.is_some() {
            commands.push(bind(Command::Stats, "Stats", &[Char('s')]).with_hint("stats"));
        }
        commands.extend([
            bind(Command::Help, "Help", &[Char('?'), F(1)]).with_hint("help"),
            bind(Command::Back, "Back", &[Key::Esc]).with_hint("back"),
            bind(Command::Quit, "Quit", &[Char('q')]),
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
        self.draw_page(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Start | Command::Race if self.is_locked(cx.account.data.premium) => {
                PremiumPopup::open(cx);
            }
            Command::Start => self.start(cx),
            Command::Continue => {
                if let Some(kept) = self.kept_game() {
                    (kept.resume)(cx);
                }
            }
            Command::Race => self.load_race(cx),
            Command::NextRules => self.choose_next_rules(cx),
            Command::NextOption(index) => {
                for setup in &mut self.setups {
                    (G::OPTIONS[index].choose_next)(setup);
                }
            }
            Command::Page(index) => self.open_page(index, cx),
            Command::Daily => open_daily(cx, start_daily::<G>, playing::open_paused),
            Command::Stats => {
                if let Some(progress) = G::PROGRESS {
                    open_stats(cx, progress.stats);
                }
            }
            Command::Help => help::open::<G>(cx),
            Command::Load => playing::open_load_popup::<G>(cx),
            Command::Scores(row) => {
                ScoresPopup::<RealTimeView<G>>::open(cx, self.score_table(), row)
            }
            Command::Arcade => cx.close_tab(),
            Command::Back => cx.close(),
            Command::Quit => cx.quit(),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.update_career(cx);
        match self.race.take() {
            Some(Ok((session, ghost))) => playing::open_race(cx, session, Some(ghost)),
            Some(Err(error)) => alert(cx, "No ghost", &error),
            None => {}
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.stored = cx.run_job(StoredData::read::<G>);
        self.read_career(cx);
    }

    fn music(&self) -> Option<Sound> {
        G::def().menu_music
    }

    fn is_waiting(&self) -> bool {
        self.stored.get().is_none() || self.race.is_requested() || self.career.is_loading()
    }
}
