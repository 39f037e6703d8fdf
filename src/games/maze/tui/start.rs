//! The start screen: choose a difficulty, and run.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use super::view::MazeView;
use super::{game, help};
use crate::games::maze::engine::{BadDifficulty, Difficulty, Maze, Rules, Setup};
use crate::games::maze::play::{level_name, table_for};
use crate::model::Seed;
use crate::play::{GameInfo, SaveEntry, Session, sentence};
use crate::store::Scores;
use crate::tui::canvas::{centred, fit, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::Load;
use crate::tui::scores::{self, Tables};
use crate::tui::screen::{Context, Screen};
use crate::tui::text_field::TextField;
use crate::tui::{Key, art, popups};

pub struct Start {
    difficulty: TextField,
    seed: TextField,
    /// The kinds of game on offer, with the chosen one first. Only their difficulty is open.
    offers: Vec<Setup>,
    lobby: Pending<Lobby>,
    /// Whether a game lies beneath, to go back to.
    is_over_game: bool,
    /// Why the last Run started nothing, if the fields do not show it.
    error: Option<String>,
}

struct Lobby {
    scores: Scores,
    kept: Option<SaveEntry<Maze>>,
    streak: usize,
}

impl Lobby {
    fn ask(cx: &mut Context) -> Pending<Self> {
        let today = cx.now.utc_date();
        cx.run_job(move |store| Self {
            scores: store.scores_or_none(),
            kept: store.latest_kept(),
            streak: store.streak(today),
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Difficulty,
    Easier,
    Harder,
    Seed,
    Rules,
    Run,
    Continue,
    Daily,
    Help,
    Load,
    Scores(Option<usize>),
    Arcade,
    Back,
    Quit,
}

impl Start {
    /// Opens the screen with its fields filled in from `setup` and `seed`.
    pub fn open(cx: &mut Context, setup: &Setup, seed: Option<Seed>) {
        let start = Self::new(cx, setup, seed);
        cx.open(start);
    }

    /// Opens it over a game, which Esc goes back to.
    pub fn open_over_game(cx: &mut Context, setup: &Setup) {
        let start = Self { is_over_game: true, ..Self::new(cx, setup, None) };
        cx.open(start);
    }

    fn new(cx: &mut Context, setup: &Setup, seed: Option<Seed>) -> Self {
        let named = Rules::names()
            .filter_map(|it| Setup::generated(Rules::named(it)?, Difficulty::MIN).ok());
        let is_other = |it: &Setup| it.rules() != setup.rules() || setup.given_map().is_some();
        Self {
            difficulty: TextField::new(setup.difficulty().unwrap_or_default(), ""),
            seed: TextField::new(seed.map(String::from).unwrap_or_default(), "random"),
            offers: [setup.clone()].into_iter().chain(named.filter(is_other)).collect(),
            lobby: Lobby::ask(cx),
            is_over_game: false,
            error: None,
        }
    }

    fn offer(&self) -> &Setup {
        &self.offers[0]
    }

    fn kept(&self) -> Option<&SaveEntry<Maze>> {
        self.lobby.get()?.kept.as_ref()
    }

    fn chosen_seed(&self) -> Result<Option<Seed>, String> {
        let typed = Some(self.seed.text().trim()).filter(|text| !text.is_empty());
        typed.map(|text| text.parse::<Seed>().map_err(|why| why.to_string())).transpose()
    }

    fn chosen_setup(&self) -> anyhow::Result<Setup> {
        Ok(match self.offer().given_map() {
            Some(_) => self.offer().clone(),
            None => Setup::generated(*self.offer().rules(), self.difficulty.text().parse()?)?,
        })
    }

    fn nudge_difficulty(&mut self, by: i64) {
        let now = self.difficulty.text().parse::<Difficulty>().unwrap_or_default();
        self.difficulty.set(Difficulty::try_from(i64::from(now.get()) + by).unwrap_or(now));
    }

    fn draw_form(&self, frame: &mut Frame<Command>, area: Rect) {
        let theme = frame.theme;
        let mut rest = frame.panel(area, "New game");
        take_left(&mut rest, 1);
        let mut labelled = |frame: &mut Frame<Command>, label| {
            let mut row = take_top(&mut rest, 1);
            frame.text(take_left(&mut row, 11), label);
            row
        };

        let mut row = labelled(frame, "Difficulty");
        if self.offer().given_map().is_some() {
            frame.text(row, format!("{}, set by the map", self.offer().mutants()));
        } else {
            self.difficulty.draw(frame, take_left(&mut row, 4), Command::Difficulty);
            frame.mouse_button(take_left(&mut row, 3), Command::Easier);
            frame.mouse_button(take_left(&mut row, 3), Command::Harder);
            frame.text(
                row,
                match self.difficulty.text().parse::<Difficulty>() {
                    Ok(_) => Span::styled(" mutants, 0-10", theme.dim),
                    Err(_) => Span::styled(" must be 0 to 10", theme.bad),
                },
            );
        }
        let mut row = labelled(frame, "Seed");
        self.seed.draw(frame, take_left(&mut row, 23), Command::Seed);
        let mut row = labelled(frame, "Rules");
        frame.button(take_left(&mut row, 10), Command::Rules);
        frame.text(row, Span::styled(format!(" {}", describe(self.offer()).1), theme.dim));

        rest.width = rest.width.saturating_sub(1);
        let others = take_bottom(&mut rest, 1);
        let complaint = self.chosen_seed().err().or(self.error.clone());
        let note = take_top(&mut rest, if complaint.is_some() { 2 } else { 1 });
        frame.paragraph(note, &sentence(&complaint.unwrap_or_default()), theme.bad);

        let mut row = take_top(&mut rest, 1);
        frame.button(take_left(&mut row, 10), Command::Run);
        take_left(&mut row, 1);
        frame.buttons(row, &[Command::Continue, Command::Daily, Command::Back], Alignment::Left);
        if let Some(Ok(kept)) = self.kept().map(|kept| &kept.saved) {
            frame.text(
                rest,
                Span::styled(
                    fit(&format!("Kept: {}", kept.game.progress()), rest.width),
                    theme.dim,
                ),
            );
        }
        let buttons =
            [Command::Help, Command::Load, Command::Scores(None), Command::Arcade, Command::Quit];
        frame.buttons(Rect { width: others.width + 1, ..others }, &buttons, Alignment::Left);
    }

    fn draw_scores(&self, frame: &mut Frame<Command>, area: Rect) {
        let (table, lobby, dim) = (table_for(self.offer()), self.lobby.get(), frame.theme.dim);
        let mut rest = frame.panel(area, &table.title()).inner(Margin::new(1, 0));
        let rows = scores::draw_table(
            frame,
            take_top(&mut rest, 5),
            lobby.map(|it| &it.scores),
            &table,
            None,
        );
        for (index, row) in rows.into_iter().enumerate() {
            frame.click_area(row, Command::Scores(Some(index)));
        }
        if let Some(Lobby { streak: days @ 1.., .. }) = lobby {
            frame.text(
                take_bottom(&mut rest, 1),
                Line::styled(format!("Daily streak: {days}"), dim),
            );
        }
    }
}

/// A kind of game, as the label of its button and in a few words.
fn describe(setup: &Setup) -> (&'static str, &'static str) {
    match (setup.given_map(), setup.rules().name()) {
        (Some(_), _) => {
            level_name(setup).map_or(("own map", "from your file"), |name| ("level", name))
        }
        (None, None) => ("custom", "from your file"),
        (None, Some(name @ "ruins")) => (name, "a walled maze"),
        (None, Some(name @ "fog")) => (name, "ruins, unseen"),
        (None, Some(name @ "purist")) => (name, "take them all"),
        (None, Some(name)) => (name, "open ground"),
    }
}

impl Screen for Start {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        let kept =
            self.kept().map(|_| bind(Command::Continue, "Continue", &[Key::F(4), Key::Ctrl('r')]));
        let back = self.is_over_game.then(|| bind(Command::Back, "Back", &[Key::Esc]));
        [
            Some(bind(Command::Run, "Run", &[Key::Enter]).hinted("run")),
            kept.map(|it| it.hinted("continue")),
            back.map(|it| it.hinted("back")),
            Some(bind(Command::Help, "Help", &[Key::Char('?'), Key::F(1)]).hinted("help")),
            Some(bind(Command::Quit, "Quit", &[Key::Char('q')]).hinted("quit")),
            Some(bind(Command::Load, "Load", &[Key::F(3), Key::Ctrl('o')]).hinted("load")),
            Some(bind(Command::Daily, "Daily", &[Key::F(5)]).hinted("daily")),
            Some(bind(Command::Scores(None), "Top 5", &[Key::F(6)])),
            Some(bind(Command::Arcade, "Arcade", &[Key::F(7)]).hinted("arcade")),
            Some(bind(Command::Rules, describe(self.offer()).0, &[])),
            Some(bind(Command::Easier, "-", &[])),
            Some(bind(Command::Harder, "+", &[])),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let ground = art::title_page(frame);
        let mut panels = centred(ground, if ground.width < 80 { 40 } else { 78 }, ground.height);
        self.draw_form(frame, take_left(&mut panels, 40));
        if panels.width > 0 {
            take_left(&mut panels, 1);
            self.draw_scores(frame, panels);
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        self.error = None;
        let session = match command {
            Command::Run | Command::Difficulty | Command::Seed => {
                match (self.chosen_setup(), self.chosen_seed()) {
                    (Ok(setup), Ok(seed)) => Session::start(setup, seed, &mut cx.seeds),
                    (Err(why), _) if !why.is::<BadDifficulty>() => {
                        return self.error = Some(why.to_string());
                    }
                    // The field says what is wrong with it.
                    _ => return,
                }
            }
            Command::Continue => {
                return self
                    .kept()
                    .into_iter()
                    .for_each(|kept| popups::resume(cx, kept.clone(), game::play));
            }
            Command::Daily => Session::of_the_day(cx.now.utc_date(), &mut cx.seeds),
            Command::Easier => return self.nudge_difficulty(-1),
            Command::Harder => return self.nudge_difficulty(1),
            Command::Rules => return self.offers.rotate_left(1),
            Command::Help => return help::open(cx, *self.offer().rules()),
            Command::Load => return Load::open(cx, game::play),
            Command::Scores(row) => {
                return Tables::<MazeView>::open(cx, table_for(self.offer()), row);
            }
            Command::Arcade if self.is_over_game => {
                cx.close();
                return cx.go_to_arcade();
            }
            Command::Arcade => return cx.close_tab(),
            Command::Back => return cx.close(),
            Command::Quit => return cx.quit(),
        };
        game::play(cx, session);
    }

    fn first_focus(&self) -> Option<Command> {
        Some(if self.offer().given_map().is_some() { Command::Seed } else { Command::Difficulty })
    }

    fn field(&mut self, command: Command) -> Option<&mut TextField> {
        match command {
            Command::Difficulty => Some(&mut self.difficulty),
            Command::Seed => Some(&mut self.seed),
            _ => None,
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.lobby = Lobby::ask(cx);
    }

    fn is_waiting(&self) -> bool {
        self.lobby.get().is_none()
    }
}
