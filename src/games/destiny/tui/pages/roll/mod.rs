//! The page on which the player rolls for new heroes.
//!
//! It shows a banner, then the [`animation`] of a roll, and then the [`results`]. The odds are on
//! screen throughout. A roll is paid for and stored before its animation starts, so leaving early
//! loses nothing.

mod animation;
mod results;

use std::time::Duration;

use animation::RollAnimation;
use ratatui::layout::{Alignment, Rect, Size};
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use results::Rolled;

use crate::games::destiny::engine::progress::{ROLL_ODDS, roll_price};
use crate::games::destiny::engine::{ProgressAction, Reward, Scenery, Tier};
use crate::games::destiny::play::words;
use crate::games::destiny::tui::art::{Figure, Picture, draw_label, fixed_style, tier_colour};
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{LARGE_PAGE, MenuPage, PageContext};
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{Canvas, centred, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;

/// The number of heroes on the banner.
const BANNER_HEROES: usize = 3;
/// The columns taken by one tier in the table of odds.
const ODDS_COLUMN_WIDTH: u16 = 19;

/// The page for rolling.
#[derive(Default)]
pub struct Roll {
    /// The results of the most recent roll. Until there is one, the banner is shown.
    rolled: Vec<Rolled>,
    animation: Option<RollAnimation>,
}

/// A command on the page for rolling.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    RollOne,
    RollTen,
    /// Goes on to the next part of the animation.
    Next,
    /// Goes straight to the results.
    Skip,
}

/// Draws the rarest heroes that the player lacks. They are no likelier than others of their tier.
fn draw_banner(canvas: &mut Canvas, area: Rect, page_cx: &PageContext) {
    let mut heroes = page_cx.content.heroes();
    heroes.sort_by_key(|hero| !page_cx.progress.heroes.contains_key(&hero.id));
    let heroes: Vec<_> = heroes.into_iter().rev().take(BANNER_HEROES).collect();

    let room = Size::new(area.width / BANNER_HEROES as u16, area.height);
    let mut picture = Picture::new(canvas, area, room, false);
    picture.draw_backdrop(canvas, Scenery::Shrine);
    let figures: Vec<_> = heroes.iter().map(|hero| Some(Figure::new(hero))).collect();
    picture.draw_row(&figures);
    picture.show(canvas);

    let names: Vec<_> = heroes.iter().map(|hero| hero.name.as_str()).collect();
    let heading = format!("Roll for {} and more", names.join(", "));
    draw_label(canvas, Rect { height: 1, ..area }, &heading, tier_colour(Tier::Legendary));
}

/// Draws the chance of each tier, in as many rows as that needs.
fn draw_odds(canvas: &mut Canvas, mut area: Rect) {
    let theme = canvas.theme;
    let page_bg = theme.text.bg.unwrap_or(Color::Reset);
    let columns = if canvas.is_compact() { 2 } else { 4 };

    for row_odds in ROLL_ODDS.chunks(columns) {
        let width = row_odds.len() as u16 * ODDS_COLUMN_WIDTH;
        let mut row = centred(take_top(&mut area, 1), width, 1);
        for odds in row_odds {
            let gem_style = fixed_style(canvas, tier_colour(odds.tier), 0).bg(page_bg);
            let spans = vec![
                Span::styled("◆", gem_style),
                Span::raw(format!(" {} ", words::variant_name(odds.tier))),
                Span::styled(format!("{}%", odds.percent()), theme.number),
            ];
            canvas.text(take_left(&mut row, ODDS_COLUMN_WIDTH), spans);
        }
    }
}

impl MenuPage for Roll {
    type Command = Command;
    const TITLE: &'static str = "Roll";
    const MAX_SIZE: Size = LARGE_PAGE;

    fn commands(&self, _: &PageContext) -> Vec<Binding<Command>> {
        if self.animation.is_some() {
            return vec![
                bind(Command::Next, "Next", &[Key::Enter, Char(' ')]).with_hint("next"),
                bind(Command::Skip, "Skip", &[Char('s')]).with_hint("skip all"),
            ];
        }
        // Enter does not roll, so that pressing it once too often does not cost coins.
        vec![
            bind(Command::RollOne, "Roll one", &[Char('r')]).with_hint("roll one"),
            bind(Command::RollTen, "Roll ten", &[Char('t')]).with_hint("roll ten"),
        ]
    }

    fn draw(
        &mut self,
        frame: &mut Frame<PageCommand<Command>>,
        mut area: Rect,
        page_cx: &PageContext,
    ) {
        let theme = frame.theme;
        let mut footer = take_bottom(&mut area, if frame.is_compact() { 6 } else { 4 });

        let prices = format!("One costs {} coins, and ten {}.", roll_price(1), roll_price(10));
        let caption = if let Some(animation) = &self.animation {
            animation.draw(frame, area, &self.rolled);
            Line::styled(animation.caption(&self.rolled), theme.title)
        } else if self.rolled.is_empty() {
            draw_banner(frame, area, page_cx);
            let level = page_cx.progress.team_level();
            let joining = format!(" A new hero joins at level {level}.");
            Line::styled(if frame.is_compact() { prices } else { prices + &joining }, theme.dim)
        } else {
            results::draw(frame, area, &self.rolled);
            Line::styled(prices, theme.dim)
        };

        frame.text(take_top(&mut footer, 1), caption.centered());
        let buttons = [Command::RollOne, Command::RollTen, Command::Next, Command::Skip].map(Own);
        frame.buttons(take_top(&mut footer, 1), &buttons, Alignment::Center);
        draw_odds(frame, footer);
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        match command {
            Command::RollOne => page_cx.submit(ProgressAction::RollOne, cx),
            Command::RollTen => page_cx.submit(ProgressAction::RollTen, cx),
            Command::Next => {
                self.animation = self.animation.and_then(|part| part.next_part(&self.rolled, cx));
            }
            Command::Skip => self.animation = None,
        }
    }

    fn on_action_done(
        &mut self,
        rewards: Vec<Reward>,
        page_cx: &mut PageContext,
        cx: &mut Context,
    ) {
        self.rolled = rewards.iter().filter_map(|reward| Rolled::new(reward, page_cx)).collect();
        self.animation = Some(RollAnimation::start(&self.rolled, cx));
    }

    fn wake(&mut self, _: &mut PageContext, cx: &mut Context) {
        self.animation = self.animation.and_then(|part| part.advanced(&self.rolled, cx));
    }

    fn next_wake(&self) -> Option<Duration> {
        self.animation?.next_wake()
    }
}
