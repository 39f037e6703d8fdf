//! The page on which the player rolls for new heroes.
//!
//! A roll is paid for and stored before its animation starts, so leaving early loses nothing.

use std::time::Duration;

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::gallery::Portrait;
use super::standard_area;
use crate::games::destiny::engine::progress::{ROLL_ODDS, roll_price};
use crate::games::destiny::engine::{ProgressAction, Reward};
use crate::games::destiny::play::words;
use crate::games::destiny::sounds;
use crate::games::destiny::tui::figure::{SPRITE_ROWS, SPRITE_SIZE, fixed_style, tier_colour};
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{Canvas, centred, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;
use crate::tui::widgets::Animation;

const STEP_MILLIS: u64 = 260;
/// The number of steps for which the die tumbles. Each step after these reveals one hero.
const TUMBLE_STEPS: u32 = 4;

const DIE_WIDTH: u16 = 15;
const DIE_HEIGHT: u16 = 7;
/// The faces that the die shows in turn. Each has one bit for each pip in a grid of three by three.
const DIE_FACES: [u16; 5] =
    [0b101_010_101, 0b100_000_001, 0b101_101_101, 0b100_010_001, 0b101_000_101];

/// The rows under each revealed hero's sprite: one for the name, and one for the result.
const CARD_TEXT_ROWS: u16 = 2;
/// The width of the longest result that names a tier, `New: Super Rare`.
const TIER_RESULT_WIDTH: u16 = 15;
/// The columns taken by one tier in the table of odds.
const ODDS_COLUMN_WIDTH: u16 = 19;

/// The page for rolling.
#[derive(Default)]
pub struct Roll {
    /// The results of the most recent roll.
    rewards: Vec<Reward>,
    animation: Animation,
}

/// A command on the page for rolling.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    RollOne,
    RollTen,
    SkipAnimation,
}

/// Draws the die, which shows a new face and bounces on each step.
fn draw_die(canvas: &mut Canvas, area: Rect, step: u32) {
    let mut die = centred(area, DIE_WIDTH, DIE_HEIGHT);
    if step % 2 == 1 {
        die.y = die.y.saturating_sub(1);
    }
    canvas.fill(die, canvas.theme.focus);

    let face = DIE_FACES[step as usize % DIE_FACES.len()];
    for pip in 0..9 {
        if face & (1 << pip) != 0 {
            let x = die.x + 3 + pip % 3 * 4;
            let y = die.y + 1 + pip / 3 * 2;
            canvas.text(Rect::new(x, y, 1, 1).intersection(die), "●");
        }
    }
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

impl Roll {
    /// Draws a card for each hero that has been revealed so far. A single hero is drawn at double
    /// size, and a small window shows no sprites.
    fn draw_cards(&self, canvas: &mut Canvas, area: Rect, page_cx: &PageContext) {
        let count = self.rewards.len() as u16;
        let (columns, sprite_scale) = if canvas.is_compact() {
            (3, 0)
        } else if count == 1 {
            (1, 2)
        } else {
            (5, 1)
        };
        let card_width = SPRITE_SIZE * sprite_scale.max(1);
        let card_height = SPRITE_ROWS * sprite_scale + CARD_TEXT_ROWS;

        // There is a gap of one column between cards.
        let grid_width = count.min(columns) * (card_width + 1) - 1;
        let grid = centred(area, grid_width, count.div_ceil(columns) * card_height);

        let revealed = (self.animation.step() + 1 - TUMBLE_STEPS) as usize;
        for (index, reward) in (0..).zip(&self.rewards).take(revealed) {
            let x = grid.x + index % columns * (card_width + 1);
            let y = grid.y + index / columns * card_height;
            let card = Rect::new(x, y, card_width, card_height).intersection(area);
            self.draw_card(canvas, card, reward, page_cx);
        }
    }

    fn draw_card(
        &self,
        canvas: &mut Canvas,
        mut card: Rect,
        reward: &Reward,
        page_cx: &PageContext,
    ) {
        let (Reward::Hero { id } | Reward::Duplicate { id, .. }) = reward else { return };
        let Some(hero) = page_cx.content.character(id) else { return };
        let is_only_card = self.rewards.len() == 1;
        let theme = canvas.theme;

        let result = if let Reward::Duplicate { shards, .. } = reward {
            Line::styled(format!("+{shards} shards"), theme.dim)
        } else if is_only_card && card.width >= TIER_RESULT_WIDTH {
            Line::styled(format!("New: {}", words::variant_name(hero.tier)), theme.good.bold())
        } else {
            Line::styled("New!", theme.good.bold())
        };
        canvas.text(take_bottom(&mut card, 1), result.centered());

        // A single hero has one star for each tier above Common.
        let badge = if is_only_card { "★".repeat(hero.tier as usize) } else { String::new() };
        Portrait { badge, ..Portrait::new(hero, page_cx) }.draw(canvas, card, false);
    }
}

impl MenuPage for Roll {
    type Command = Command;
    const TITLE: &'static str = "Roll";

    fn commands(&self, _: &PageContext) -> Vec<Binding<Command>> {
        if !self.animation.is_over() {
            let keys = &[Key::Enter, Char(' ')];
            return vec![bind(Command::SkipAnimation, "Skip", keys).with_hint("skip")];
        }
        // Enter does not roll, so that pressing it once too often to skip does not cost coins.
        vec![
            bind(Command::RollOne, "Roll one", &[Char('r')]).with_hint("roll one"),
            bind(Command::RollTen, "Roll ten", &[Char('t')]).with_hint("roll ten"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let theme = frame.theme;
        let is_compact = frame.is_compact();
        let mut picture = standard_area(area);
        let mut footer = take_bottom(&mut picture, if is_compact { 6 } else { 5 });

        if self.animation.step() < TUMBLE_STEPS {
            draw_die(frame, picture, self.animation.step());
        } else {
            self.draw_cards(frame, picture, page_cx);
        }

        let buttons = [Command::RollOne, Command::RollTen, Command::SkipAnimation].map(Own);
        frame.buttons(take_top(&mut footer, 1), &buttons, Alignment::Center);

        let prices = format!("One costs {} coins, and ten {}.", roll_price(1), roll_price(10));
        let prices_area = take_top(&mut footer, if is_compact { 1 } else { 2 });
        frame.text(prices_area, Line::styled(prices, theme.dim).centered());
        draw_odds(frame, footer);
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        match command {
            Command::RollOne => page_cx.submit(ProgressAction::RollOne, cx),
            Command::RollTen => page_cx.submit(ProgressAction::RollTen, cx),
            Command::SkipAnimation => self.animation.skip_to_end(),
        }
    }

    fn on_action_done(&mut self, rewards: Vec<Reward>, _: &mut PageContext, cx: &mut Context) {
        self.animation = Animation::new(cx, STEP_MILLIS, TUMBLE_STEPS + rewards.len() as u32);
        self.rewards = rewards;
        cx.play_sound(sounds::ROLL);
    }

    fn wake(&mut self, _: &mut PageContext, cx: &mut Context) {
        let has_advanced = self.animation.update(cx.now.elapsed);
        let is_revealing = self.animation.step() >= TUMBLE_STEPS && !self.animation.is_over();
        if has_advanced && is_revealing {
            cx.play_sound(sounds::REVEAL);
        }
    }

    fn next_wake(&self) -> Option<Duration> {
        self.animation.next_wake()
    }
}
