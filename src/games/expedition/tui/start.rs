//! The start screen, where the player sets up a new run or continues an earlier one.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::Span;

use super::art::LOGO;
use super::view::RunView;
use super::{game, pages};
use crate::games::expedition::engine::content::{Character, Ref};
use crate::games::expedition::engine::{Danger, Expedition, Setup};
use crate::games::expedition::play::{Progress, score_table, start_daily, unlocking_achievement};
use crate::model::Seed;
use crate::play::{GameInfo, SaveEntry, Session};
use crate::store::Scores;
use crate::tui::canvas::{centred, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{self, LoadPopup};
use crate::tui::scores::{ScoresPopup, draw_table};
use crate::tui::screen::{Context, Screen};
use crate::tui::{Key, art};

const FORM_WIDTH: u16 = 40;
/// The width of the form and the Top 5 together.
const BOTH_PANELS_WIDTH: u16 = 78;
/// The width of the buttons that choose the character and the danger.
const CHOOSER_WIDTH: u16 = 10;
const DANGER_LABELS: [&str; 6] =
    ["Danger 0", "Danger 1", "Danger 2", "Danger 3", "Danger 4", "Danger 5"];

pub struct StartScreen {
    setup: Setup,
    /// What the command line or the last run chose. It can be played even if it is not earned.
    given: Setup,
    seed: Option<Seed>,
    stored: Pending<StoredInfo>,
}

/// What the start screen needs to read from the store.
struct StoredInfo {
    scores: Scores,
    kept_run: Option<SaveEntry<Expedition>>,
    progress: Progress,
}

impl StoredInfo {
    fn load(cx: &mut Context) -> Pending<Self> {
        cx.run_job(|store| Self {
            scores: store.scores_or_empty(),
            kept_run: store.latest_autosave(),
            progress: Progress::load(store),
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Start,
    NextCharacter,
    NextDanger,
    Continue,
    Daily,
    Help,
    Load,
    /// Opens the score tables. Given the index of a row, it goes straight to that run's replay.
    Scores(Option<usize>),
    Stats,
    Back,
    Quit,
}

impl StartScreen {
    pub fn open(cx: &mut Context, setup: Setup, seed: Option<Seed>) {
        let stored = StoredInfo::load(cx);
        cx.switch_to(Self { setup, given: setup, seed, stored });
    }

    fn progress(&self) -> Option<&Progress> {
        Some(&self.stored.get()?.progress)
    }

    fn kept_run(&self) -> Option<&SaveEntry<Expedition>> {
        self.stored.get()?.kept_run.as_ref()
    }

    fn is_character_locked(&self) -> bool {
        let character = self.setup.character;
        character != self.given.character
            && !self.progress().is_some_and(|progress| progress.has_unlocked(character))
    }

    fn max_danger(&self) -> Danger {
        self.progress()
            .map(|progress| progress.max_danger)
            .unwrap_or_default()
            .max(self.given.danger)
    }

    /// A player's first run begins with the lesson, unless they have chosen what to play.
    fn start_run(&self, cx: &mut Context) {
        let is_first_run = self.progress().is_some_and(|progress| progress.runs == 0);
        let has_lesson = is_first_run && self.seed.is_none() && self.setup == Setup::default();
        let session = Session::start(Setup { has_lesson, ..self.setup }, self.seed, &mut cx.seeds);
        game::play(cx, session);
    }

    fn draw_form(&self, frame: &mut Frame<Command>, area: Rect) {
        let theme = frame.theme;
        let title = self.seed.map_or("New run".into(), |seed| format!("New run, seed {seed}"));
        let mut rest = frame.panel(area, &title).inner(Margin::new(1, 0));

        let mut row = take_top(&mut rest, 1);
        frame.button(take_left(&mut row, CHOOSER_WIDTH), Command::NextDanger);
        let danger_text = match self.setup.danger.levels() {
            [] if self.max_danger() == Danger::default() => "Win to earn more".into(),
            [] => "The usual game".into(),
            [only] => only.text.clone(),
            [.., last] => format!("+ {}", last.text),
        };
        frame.text(row, Span::styled(format!(" {danger_text}"), theme.dim));

        let character = self.setup.character;
        let (text, style) =
            match unlocking_achievement(character).filter(|_| self.is_character_locked()) {
                Some(achievement) => (format!("Locked. To earn: {}.", achievement.goal), theme.bad),
                None => (format!("{} {} life.", character.text, character.life), theme.dim),
            };
        let mut rows = take_top(&mut rest, 3);
        let mut left = take_left(&mut rows, CHOOSER_WIDTH + 1);
        frame.button(
            Rect { width: CHOOSER_WIDTH, ..take_top(&mut left, 1) },
            Command::NextCharacter,
        );
        frame.paragraph(rows, &text, style);

        let buttons =
            [Command::Help, Command::Load, Command::Scores(None), Command::Stats, Command::Back];
        frame.buttons(take_bottom(&mut rest, 1), &buttons, Alignment::Left);
        frame.buttons(
            take_top(&mut rest, 1),
            &[Command::Start, Command::Continue, Command::Daily],
            Alignment::Left,
        );
        if let Some(Ok(saved)) = self.kept_run().map(|kept| &kept.saved) {
            frame.text(rest, Span::styled(format!("Kept: {}", saved.game.progress()), theme.dim));
        }
    }

    fn draw_scores(&self, frame: &mut Frame<Command>, area: Rect) {
        let table = score_table(None);
        let inside = frame.panel(area, &table.title()).inner(Margin::new(1, 0));
        let scores = self.stored.get().map(|stored| &stored.scores);
        for (index, row) in draw_table(frame, inside, scores, &table, None).into_iter().enumerate()
        {
            frame.click_area(row, Command::Scores(Some(index)));
        }
    }
}

impl Screen for StartScreen {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Vec::new();
        if !self.is_character_locked() {
            commands.push(bind(Command::Start, "Set out", &[Key::Enter]).with_hint("set out"));
        }
        if self.kept_run().is_some() {
            let keys = &[Key::F(4), Key::Ctrl('r')];
            commands.push(bind(Command::Continue, "Continue", keys).with_hint("continue"));
        }
        let name = &self.setup.character.get().name;
        let danger = DANGER_LABELS[usize::from(self.setup.danger.get())];
        commands.extend([
            bind(Command::NextCharacter, name, &[Key::Char('c')]).with_hint("character"),
            bind(Command::NextDanger, danger, &[Key::Char('d')]).with_hint("danger"),
            bind(Command::Help, "Help", &[Key::Char('?'), Key::F(1)]).with_hint("help"),
            bind(Command::Quit, "Quit", &[Key::Char('q')]).with_hint("quit"),
            bind(Command::Daily, "Daily", &[Key::F(5)]).with_hint("daily"),
            bind(Command::Load, "Load", &[Key::Char('o'), Key::F(3), Key::Ctrl('o')]),
            bind(Command::Scores(None), "Top 5", &[Key::Char('t'), Key::F(6)]),
            bind(Command::Stats, "Stats", &[Key::Char('s'), Key::F(2)]),
            bind(Command::Back, "Back", &[Key::Esc, Key::F(7)]),
        ]);
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let below_title = art::custom_title_page(frame, art::backdrop, &LOGO);
        let width = if below_title.width < 80 { FORM_WIDTH } else { BOTH_PANELS_WIDTH };
        let mut rest = centred(below_title, width, below_title.height);
        self.draw_form(frame, take_left(&mut rest, FORM_WIDTH));
        if rest.width > 0 {
            take_left(&mut rest, 1);
            self.draw_scores(frame, rest);
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Start => self.start_run(cx),
            Command::NextCharacter => {
                let later = Ref::<Character>::all()
                    .skip_while(|&other| other != self.setup.character)
                    .nth(1);
                self.setup.character = later.unwrap_or(Ref::nth(0));
            }
            Command::NextDanger => {
                let next = self.setup.danger.next().filter(|&next| next <= self.max_danger());
                self.setup.danger = next.unwrap_or_default();
            }
            Command::Continue => {
                if let Some(kept) = self.kept_run() {
                    popups::resume(cx, kept.clone(), game::play);
                }
            }
            Command::Daily => popups::open_daily(cx, start_daily, game::play),
            Command::Help => pages::open_help(cx),
            Command::Load => LoadPopup::open(cx, game::play),
            Command::Scores(row) => ScoresPopup::<RunView>::open(cx, score_table(None), row),
            Command::Stats => pages::open_statistics(cx),
            Command::Back => cx.close(),
            Command::Quit => cx.quit(),
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.stored = StoredInfo::load(cx);
    }

    fn is_waiting(&self) -> bool {
        self.stored.get().is_none()
    }
}
