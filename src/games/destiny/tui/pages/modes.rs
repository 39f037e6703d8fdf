//! The page on which the player chooses between the story, the daily challenge and Endless, or gets
//! more energy.

use ratatui::layout::{Alignment, Margin, Rect, Size};

use super::levels::Levels;
use super::standard_area;
use super::team::Team;
use crate::games::destiny::engine::daily::{POINTS_FOR_WIN, POINTS_PER_SPARE_TURN};
use crate::games::destiny::engine::progress::{
    ENERGY_PACK_SIZE, FULL_ENERGY, MAX_ARCADE_ENERGY, POINTS_PER_PRIZE, SECONDS_PER_ENERGY,
};
use crate::games::destiny::engine::{Content, ENDLESS, Level, MAX_STARS, ProgressAction, Tier};
use crate::games::destiny::play::{daily_table, endless_table, start_daily};
use crate::games::destiny::tui::art::{Figure, Picture};
use crate::games::destiny::tui::fight;
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};

use crate::games::destiny::tui::view::BattleView;
use crate::play::{PlayerStore, ScoreTable};
use crate::store::Scores;
use crate::tui::Key::{self, Char};
use crate::tui::arcade;
use crate::tui::canvas::{Canvas, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups;
use crate::tui::scores::{ScoresPopup, draw_table};
use crate::tui::screen::{Context, GameCard};

/// The width of the story's panel, which is at the left of the two ranked modes.
const STORY_WIDTH: u16 = 41;
/// The height of each mode's panel in a small window, where it has only its buttons.
const COMPACT_MODE_HEIGHT: u16 = 3;
const ENERGY_HEIGHT: u16 = 5;
/// The rows of the story's panel that are under its picture.
const STORY_TEXT_ROWS: u16 = 3;

/// The page of modes.
pub struct Modes {
    scores: Pending<Scores>,
    daily_table: ScoreTable,
    /// The games that are offered as a way to earn energy.
    short_games: Vec<GameCard>,
    /// Gets a value once the player has agreed to start the daily challenge.
    daily_agreed: Pending<()>,
}

/// A command on the page of modes.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Story,
    Daily,
    DailyScores,
    Endless,
    EndlessScores,
    BuyEnergy,
    /// Opens the short game with this index.
    PlayShortGame(usize),
}

impl Modes {
    pub fn new(cx: &mut Context) -> Self {
        let short_games = cx.games.iter().filter(|game| game.is_minigame).copied().collect();
        Self {
            short_games,
            daily_agreed: Pending::default(),
            daily_table: daily_table(cx.now.utc_date()),
            scores: cx.run_job(PlayerStore::scores_or_empty),
        }
    }

    fn draw_daily_panel(
        &self,
        frame: &mut Frame<PageCommand<Command>>,
        area: Rect,
        page_cx: &PageContext,
    ) {
        let rest =
            draw_mode_panel(frame, area, "Daily challenge", [Command::Daily, Command::DailyScores]);
        let text = if page_cx.progress.has_won_challenge() {
            "You have won today's. A new one comes at midnight UTC."
        } else {
            "A hard battle with a lent team. It is free. Your first try is ranked."
        };
        self.draw_text_and_scores(frame, rest, text, &self.daily_table);
    }

    fn draw_endless_panel(
        &self,
        frame: &mut Frame<PageCommand<Command>>,
        area: Rect,
        page_cx: &PageContext,
    ) {
        let rest =
            draw_mode_panel(frame, area, "Endless", [Command::Endless, Command::EndlessScores]);
        let next_prize = u64::from(page_cx.progress.endless_prizes) + 1;
        let points = next_prize * u64::from(POINTS_PER_PRIZE);
        let text = format!("Ever stronger waves. The next prize is at {points} points of damage.");
        self.draw_text_and_scores(frame, rest, &text, &endless_table());
    }

    /// Draws a mode's description, and as much of its table as fits under that.
    fn draw_text_and_scores(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        text: &str,
        table: &ScoreTable,
    ) {
        canvas.take_paragraph(&mut area, text, canvas.theme.text);
        draw_table(canvas, area, self.scores.get(), table, None);
    }

    fn draw_energy_panel(
        &self,
        frame: &mut Frame<PageCommand<Command>>,
        area: Rect,
        page_cx: &PageContext,
    ) {
        let theme = frame.theme;
        let title = format!("Energy {}", page_cx.progress.energy);
        let mut rest = frame.panel(area, &title);

        let mut buttons = vec![Own(Command::BuyEnergy)];
        buttons.extend((0..self.short_games.len()).map(|index| Own(Command::PlayShortGame(index))));
        // In a small window, the games have a row of their own.
        if frame.is_compact() && !self.short_games.is_empty() {
            let game_buttons = buttons.split_off(1);
            frame.buttons(take_bottom(&mut rest, 1), &game_buttons, Alignment::Center);
        }
        frame.buttons(take_bottom(&mut rest, 1), &buttons, Alignment::Center);

        let price = page_cx.progress.energy_price(&page_cx.content);
        let mut text = format!("Buy {ENERGY_PACK_SIZE} for {price} coins.");
        if !frame.is_compact() {
            let minutes = SECONDS_PER_ENERGY / 60;
            text += &format!(
                " The price follows your best level's pay. You regain 1 every {minutes} minutes, \
                 up to {FULL_ENERGY}. A good score in another game earns up to {MAX_ARCADE_ENERGY}."
            );
        }
        frame.paragraph(rest.inner(Margin::new(1, 0)), &text, theme.dim);
    }
}

/// Draws a panel with two buttons at the bottom, and returns the space that is left in it.
fn draw_mode_panel(
    frame: &mut Frame<PageCommand<Command>>,
    area: Rect,
    title: &str,
    buttons: [Command; 2],
) -> Rect {
    let mut rest = frame.panel(area, title).inner(Margin::new(1, 0));
    frame.buttons(take_bottom(&mut rest, 1), &buttons.map(Own), Alignment::Center);
    rest
}

fn draw_story_panel(frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
    let theme = frame.theme;
    let progress = &page_cx.progress;
    let levels = page_cx.content.story_levels();
    let next_level = levels.iter().find(|level| !progress.has_won(&level.id)).or(levels.last());

    let mut rest = frame.panel(area, "Story");
    frame.click_area(area, Own(Command::Story));
    frame.buttons(take_bottom(&mut rest, 1), &[Own(Command::Story)], Alignment::Center);

    if let Some(level) = next_level
        && rest.height > STORY_TEXT_ROWS
    {
        let height = rest.height - STORY_TEXT_ROWS;
        draw_preview(frame, take_top(&mut rest, height), level, &page_cx.content);
    }

    let stars: usize = levels.iter().map(|level| usize::from(progress.stars(&level.id))).sum();
    let max_stars = usize::from(MAX_STARS) * levels.len();
    let next_name = next_level.map_or("", |level| &level.name);
    let summary = format!("{stars} of {max_stars} stars. Next: {next_name}.");
    frame.paragraph(rest.inner(Margin::new(1, 0)), &summary, theme.text);
}

/// Draws the enemies of a level's last wave against its background.
fn draw_preview(canvas: &mut Canvas, area: Rect, level: &Level, content: &Content) {
    let foes = content.final_enemies(level);
    let has_boss = foes.iter().any(|foe| foe.tier == Tier::Boss);
    let room = Size::new(area.width / foes.len() as u16, area.height);
    let figures: Vec<_> =
        foes.into_iter().map(|foe| Some(Figure { faces_left: true, ..Figure::new(foe) })).collect();

    let mut picture = Picture::new(canvas, area, room, has_boss);
    picture.draw_backdrop(canvas, level.scene);
    picture.draw_row(&figures);
    picture.show(canvas);
}

impl MenuPage for Modes {
    type Command = Command;
    const TITLE: &'static str = "Play";

    fn commands(&self, _: &PageContext) -> Vec<Binding<Command>> {
        let mut commands = vec![
            bind(Command::Story, "Story", &[Key::Enter, Char('s')]).with_hint("story"),
            bind(Command::Daily, "Daily", &[Key::F(5)]).with_hint("daily"),
            bind(Command::DailyScores, "Today's Top 5", &[Char('y')]),
            bind(Command::Endless, "Endless", &[Char('e')]).with_hint("endless"),
            bind(Command::EndlessScores, "Top 5", &[Char('t')]).with_hint("top 5"),
            bind(Command::BuyEnergy, "Buy energy", &[Char('b')]).with_hint("buy energy"),
        ];
        for (index, game) in self.short_games.iter().enumerate() {
            commands.push(bind(Command::PlayShortGame(index), game.title, &[]));
        }
        commands
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let mut rest = standard_area(area);
        let energy_area = take_bottom(&mut rest, ENERGY_HEIGHT);
        let story_area = if frame.is_compact() {
            take_top(&mut rest, COMPACT_MODE_HEIGHT)
        } else {
            take_left(&mut rest, STORY_WIDTH)
        };
        let daily_height = rest.height / 2;

        draw_story_panel(frame, story_area, page_cx);
        self.draw_daily_panel(frame, take_top(&mut rest, daily_height), page_cx);
        self.draw_endless_panel(frame, rest, page_cx);
        self.draw_energy_panel(frame, energy_area, page_cx);
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        match command {
            Command::Story => Levels::new(&page_cx.content, cx).open(cx, &page_cx.content),
            Command::Endless => Team::for_level(ENDLESS, page_cx).open(cx, &page_cx.content),
            Command::Daily => {
                let question = format!(
                    "Only your first try today is ranked. A win scores {POINTS_FOR_WIN}, plus \
                     {POINTS_PER_SPARE_TURN} for each turn before turn 40 and more for the health \
                     that is left. In the battle, press i to meet your team, and e for the foes."
                );
                self.daily_agreed = popups::confirm(cx, "Start", question, ());
            }
            Command::DailyScores => {
                ScoresPopup::<BattleView>::open(cx, self.daily_table.clone(), None)
            }
            Command::EndlessScores => ScoresPopup::<BattleView>::open(cx, endless_table(), None),
            Command::BuyEnergy => page_cx.submit(ProgressAction::BuyEnergy, cx),
            Command::PlayShortGame(index) => arcade::open_game(cx, self.short_games[index]),
        }
    }

    fn wake(&mut self, _: &mut PageContext, cx: &mut Context) {
        if self.daily_agreed.take().is_some() {
            popups::open_daily(cx, start_daily, fight::resume);
        }
    }
}
