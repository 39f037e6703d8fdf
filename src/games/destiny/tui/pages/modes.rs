//! The page on which the player chooses between the story and Endless, or gets more energy.

use ratatui::layout::{Alignment, Margin, Rect};

use super::levels::Levels;
use super::standard_area;
use super::team::Team;
use crate::games::destiny::engine::progress::{
    ARCADE_ENERGY, ENERGY_PACK_PRICE, ENERGY_PACK_SIZE, FULL_ENERGY, POINTS_PER_PRIZE,
    SECONDS_PER_ENERGY,
};
use crate::games::destiny::engine::{Content, ENDLESS, Level, MAX_STARS, ProgressAction};
use crate::games::destiny::play::endless_table;
use crate::games::destiny::tui::figure::{self, Figure, SPRITE_ROWS};
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::games::destiny::tui::scene;
use crate::games::destiny::tui::view::BattleView;
use crate::play::PlayerStore;
use crate::store::Scores;
use crate::tui::Key::{self, Char};
use crate::tui::arcade;
use crate::tui::canvas::{Canvas, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::scores::{ScoresPopup, draw_table};
use crate::tui::screen::{Context, GameCard};

/// The width of the story's panel, which is at the left of the Endless panel.
const STORY_WIDTH: u16 = 41;
/// The height of the story's panel in a small window, where it is above the Endless panel.
const COMPACT_STORY_HEIGHT: u16 = 4;
const ENERGY_HEIGHT: u16 = 7;
const COMPACT_ENERGY_HEIGHT: u16 = 6;
/// The picture of the next level has a row of sky above its sprites, and a row of ground below.
const PREVIEW_HEIGHT: u16 = SPRITE_ROWS + 2;
/// The Endless panel explains the mode only if it has at least this many rows.
const MIN_ROWS_FOR_EXPLANATION: u16 = 9;

/// The page of modes.
pub struct Modes {
    scores: Pending<Scores>,
    /// The games that are offered as a way to earn energy.
    short_games: Vec<GameCard>,
}

/// A command on the page of modes.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Story,
    Endless,
    Scores,
    BuyEnergy,
    /// Opens the short game with this index.
    PlayShortGame(usize),
}

impl Modes {
    pub fn new(cx: &mut Context) -> Self {
        let short_games = cx.games.iter().filter(|game| game.is_minigame).copied().collect();
        Self { short_games, scores: cx.run_job(PlayerStore::scores_or_empty) }
    }

    fn draw_endless_panel(
        &self,
        frame: &mut Frame<PageCommand<Command>>,
        area: Rect,
        page_cx: &PageContext,
    ) {
        let theme = frame.theme;
        let mut rest = frame.panel(area, "Endless").inner(Margin::new(1, 0));
        let buttons = [Own(Command::Endless), Own(Command::Scores)];
        frame.buttons(take_bottom(&mut rest, 1), &buttons, Alignment::Center);

        let explanation = if rest.height >= MIN_ROWS_FOR_EXPLANATION {
            "Ever stronger waves, and a point for each point of damage. "
        } else {
            ""
        };
        let next_prize = u64::from(page_cx.progress.endless_prizes) + 1;
        let points = next_prize * u64::from(POINTS_PER_PRIZE);
        let text = format!("{explanation}The next prize is at {points} points.");
        frame.paragraph(take_top(&mut rest, 4), &text, theme.text);

        draw_table(frame, rest, self.scores.get(), &endless_table(), None);
    }

    fn draw_energy_panel(
        &self,
        frame: &mut Frame<PageCommand<Command>>,
        area: Rect,
        page_cx: &PageContext,
    ) {
        let theme = frame.theme;
        let title = format!("Energy {} of {FULL_ENERGY}", page_cx.progress.energy);
        let mut rest = frame.panel(area, &title);

        let mut buttons = vec![Own(Command::BuyEnergy)];
        buttons.extend((0..self.short_games.len()).map(|index| Own(Command::PlayShortGame(index))));
        // In a small window, the games have a row of their own.
        if frame.is_compact() && !self.short_games.is_empty() {
            let game_buttons = buttons.split_off(1);
            frame.buttons(take_bottom(&mut rest, 1), &game_buttons, Alignment::Center);
        }
        frame.buttons(take_bottom(&mut rest, 1), &buttons, Alignment::Center);

        let text = if frame.is_compact() {
            format!(
                "Buy {ENERGY_PACK_SIZE} energy for {ENERGY_PACK_PRICE} coins, or earn \
                 {ARCADE_ENERGY} by finishing any other game."
            )
        } else {
            let minutes = SECONDS_PER_ENERGY / 60;
            format!(
                "You regain 1 energy every {minutes} minutes, even while you are away. You can buy \
                 {ENERGY_PACK_SIZE} energy for {ENERGY_PACK_PRICE} coins. Finishing any other \
                 arcade game earns {ARCADE_ENERGY} energy, and coins too."
            )
        };
        frame.paragraph(rest.inner(Margin::new(1, 0)), &text, theme.dim);
    }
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
        && rest.height > PREVIEW_HEIGHT
    {
        draw_preview(frame, take_top(&mut rest, PREVIEW_HEIGHT), level, &page_cx.content);
    }

    let stars: usize = levels.iter().map(|level| usize::from(progress.stars(&level.id))).sum();
    let max_stars = usize::from(MAX_STARS) * levels.len();
    let next_name = next_level.map_or("", |level| &level.name);
    let summary = format!("{stars} of {max_stars} stars. Next: {next_name}.");
    frame.paragraph(rest.inner(Margin::new(1, 0)), &summary, theme.text);
}

/// Draws the enemies of a level's last wave against its background.
fn draw_preview(canvas: &mut Canvas, area: Rect, level: &Level, content: &Content) {
    scene::draw(canvas, area, level.scene, area.bottom() - 1);
    let figures: Vec<_> = content
        .final_enemies(level)
        .into_iter()
        .map(|enemy| Some(Figure { faces_left: true, ..Figure::new(enemy) }))
        .collect();
    figure::draw_row(canvas, Rect { y: area.y + 1, height: SPRITE_ROWS, ..area }, &figures);
}

impl MenuPage for Modes {
    type Command = Command;
    const TITLE: &'static str = "Play";

    fn commands(&self, _: &PageContext) -> Vec<Binding<Command>> {
        let mut commands = vec![
            bind(Command::Story, "Story", &[Key::Enter, Char('s')]).with_hint("story"),
            bind(Command::Endless, "Endless", &[Char('e')]).with_hint("endless"),
            bind(Command::Scores, "Top 5", &[Char('t')]).with_hint("top 5"),
            bind(Command::BuyEnergy, "Buy energy", &[Char('b')]).with_hint("buy energy"),
        ];
        for (index, game) in self.short_games.iter().enumerate() {
            commands.push(bind(Command::PlayShortGame(index), game.title, &[]));
        }
        commands
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let mut rest = standard_area(area);
        let energy_height = if frame.is_compact() { COMPACT_ENERGY_HEIGHT } else { ENERGY_HEIGHT };
        let energy_area = take_bottom(&mut rest, energy_height);
        let story_area = if frame.is_compact() {
            take_top(&mut rest, COMPACT_STORY_HEIGHT)
        } else {
            take_left(&mut rest, STORY_WIDTH)
        };

        draw_story_panel(frame, story_area, page_cx);
        self.draw_endless_panel(frame, rest, page_cx);
        self.draw_energy_panel(frame, energy_area, page_cx);
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        match command {
            Command::Story => Levels::new(&page_cx.content, cx).open(cx, &page_cx.content),
            Command::Endless => Team::for_level(ENDLESS, page_cx).open(cx, &page_cx.content),
            Command::Scores => ScoresPopup::<BattleView>::open(cx, endless_table(), None),
            Command::BuyEnergy => page_cx.submit(ProgressAction::BuyEnergy, cx),
            Command::PlayShortGame(index) => arcade::open_game(cx, self.short_games[index]),
        }
    }
}
