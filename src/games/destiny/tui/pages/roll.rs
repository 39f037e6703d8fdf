//! Rolling for revolutionaries. What is revealed has been paid for and stored already.

use std::time::Duration;

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::gallery::Portrait;
use crate::games::destiny::engine::progress::{ODDS, roll_price};
use crate::games::destiny::engine::{ProgressAction, Reward};
use crate::games::destiny::play::words;
use crate::games::destiny::sounds;
use crate::games::destiny::tui::figure::{SIDE, on_dark, tier_colour};
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{Canvas, centred, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;
use crate::tui::widgets::Animation;

/// The steps for which the die tumbles, before one is revealed with each.
const TUMBLES: u32 = 4;
/// The pips of each face, as bits of a square of nine.
const FACES: [u16; 5] = [0b101_010_101, 0b100_000_001, 0b101_101_101, 0b100_010_001, 0b101_000_101];

#[derive(Default)]
pub struct Roll {
    gains: Vec<Reward>,
    steps: Animation,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    One,
    Ten,
    Skip,
}

fn draw_die(canvas: &mut Canvas, area: Rect, step: u32) {
    let (face, mut area) = (FACES[step as usize % FACES.len()], centred(area, 15, 7));
    area.y = area.y.saturating_sub((step % 2) as u16);
    canvas.fill(area, canvas.theme.focus);
    for pip in (0..9).filter(|it| face >> it & 1 == 1) {
        canvas.text(
            Rect::new(area.x + 3 + pip % 3 * 4, area.y + 1 + pip / 3 * 2, 1, 1).intersection(area),
            "●",
        );
    }
}

impl Roll {
    fn draw_gains(
        &self,
        frame: &mut Frame<PageCommand<Command>>,
        area: Rect,
        page_cx: &PageContext,
    ) {
        let (count, theme) = (self.gains.len() as u16, frame.theme);
        let (columns, side) = match count {
            _ if frame.is_compact() => (3, 0),
            1 => (1, 2 * SIDE),
            _ => (5, SIDE),
        };
        let (width, height) = (side.max(SIDE), side / 2 + 2);
        let block =
            centred(area, count.min(columns) * (width + 1) - 1, count.div_ceil(columns) * height);
        for (index, gain) in (0..).zip(&self.gains).take((self.steps.step() + 1 - TUMBLES) as usize)
        {
            let (Reward::Hero { id } | Reward::Duplicate { id, .. }) = gain else { continue };
            let Some(hero) = page_cx.codex.character(id) else { continue };
            let mut place = Rect::new(
                block.x + index % columns * (width + 1),
                block.y + index / columns * height,
                width,
                height,
            )
            .intersection(area);
            let news = match gain {
                Reward::Duplicate { shards, .. } => {
                    Line::styled(format!("+{shards} shards"), theme.dim)
                }
                _ => Line::styled(
                    if count == 1 && place.width >= 15 {
                        format!("New: {}", words::name(hero.tier))
                    } else {
                        "New!".into()
                    },
                    theme.good.bold(),
                ),
            };
            frame.text(take_bottom(&mut place, 1), news.centered());
            let badge = "★"
                .repeat(hero.tier as usize)
                .chars()
                .take(if count == 1 { 7 } else { 0 })
                .collect();
            Portrait { badge, ..Portrait::of(hero, page_cx) }.draw(frame, place, false);
        }
    }
}

impl MenuPage for Roll {
    type Command = Command;
    const TITLE: &'static str = "Roll";

    fn commands(&self, _: &PageContext) -> Vec<Binding<Command>> {
        if !self.steps.is_over() {
            return vec![bind(Command::Skip, "Skip", &[Key::Enter, Char(' ')]).hinted("skip")];
        }
        // Enter does not roll, so that one press too many of Skip costs nothing.
        vec![
            bind(Command::One, "Roll one", &[Char('r')]).hinted("roll one"),
            bind(Command::Ten, "Roll ten", &[Char('t')]).hinted("roll ten"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let (mut rest, theme, is_compact) =
            (centred(area, 80, 21), frame.theme, frame.is_compact());
        let mut foot = take_bottom(&mut rest, if is_compact { 6 } else { 5 });
        match self.steps.step() {
            step if step < TUMBLES => draw_die(frame, rest, step),
            _ => self.draw_gains(frame, rest, page_cx),
        }
        frame.buttons(
            take_top(&mut foot, 1),
            &[Command::One, Command::Ten, Command::Skip].map(Own),
            Alignment::Center,
        );
        let prices = format!("One costs {} coins, and ten {}.", roll_price(1), roll_price(10));
        frame.text(
            take_top(&mut foot, if is_compact { 1 } else { 2 }),
            Line::styled(prices, theme.dim).centered(),
        );
        for odds in ODDS.chunks(if is_compact { 2 } else { 4 }) {
            let mut row = centred(take_top(&mut foot, 1), odds.len() as u16 * 19, 1);
            for &(tier, chance, _) in odds {
                let gem = Span::styled(
                    "◆",
                    on_dark(frame, tier_colour(tier), 0).bg(theme.text.bg.unwrap_or(Color::Reset)),
                );
                frame.text(
                    take_left(&mut row, 19),
                    vec![
                        gem,
                        format!(" {} ", words::name(tier)).into(),
                        Span::styled(format!("{}%", f64::from(chance) / 100.0), theme.number),
                    ],
                );
            }
        }
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        match command {
            Command::One => page_cx.send(ProgressAction::RollOne, cx),
            Command::Ten => page_cx.send(ProgressAction::RollTen, cx),
            Command::Skip => self.steps.finish(),
        }
    }

    fn receive(&mut self, gains: Vec<Reward>, _: &mut PageContext, cx: &mut Context) {
        *self = Self { steps: Animation::new(cx, 260, TUMBLES + gains.len() as u32), gains };
        cx.sound(sounds::ROLL);
    }

    fn wake(&mut self, _: &mut PageContext, cx: &mut Context) {
        if self.steps.wake(cx.now.elapsed) && self.steps.step() >= TUMBLES && !self.steps.is_over()
        {
            cx.sound(sounds::REVEAL);
        }
    }

    fn next_wake(&self) -> Option<Duration> {
        self.steps.next_wake()
    }
}
