//! The results of a roll: a card for each hero.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::games::destiny::engine::{Character, Reward, Scenery};
use crate::games::destiny::play::words;
use crate::games::destiny::tui::art::{Picture, SPRITE_ROWS, SPRITE_SIZE};
use crate::games::destiny::tui::page::PageContext;
use crate::games::destiny::tui::pages::gallery::Portrait;
use crate::tui::canvas::{Canvas, centred, take_bottom, take_left, take_top};

/// The rows under each card's picture: one for the name, and one for the result.
const CARD_TEXT_ROWS: u16 = 2;
/// The sizes of a card's picture, from the largest. A small window has room for none.
const PICTURE_SIZES: [Size; 3] =
    [Size::new(30, 16), Size::new(SPRITE_SIZE, SPRITE_ROWS), Size::new(SPRITE_SIZE, 0)];
const MAX_COLUMNS: u16 = 5;
/// The size of the panel that introduces a hero who was rolled alone.
const PANEL_SIZE: Size = Size::new(78, 18);

/// One hero that was rolled.
pub struct Rolled {
    pub hero: Character,
    /// The shards that the player got instead, if they had the hero already.
    pub shards: Option<u32>,
    level: u8,
}

impl Rolled {
    pub fn new(reward: &Reward, page_cx: &PageContext) -> Option<Self> {
        let (id, shards) = match reward {
            Reward::Hero { id } => (id, None),
            Reward::Duplicate { id, shards } => (id, Some(*shards)),
            _ => return None,
        };
        let hero = page_cx.progress.upgraded_hero(&page_cx.content, page_cx.content.character(id)?);
        Some(Self { hero, shards, level: page_cx.progress.heroes.get(id)?.level })
    }

    /// Says what the player got, such as `Wick joins you at level 3`.
    pub fn describe(&self) -> String {
        match self.shards {
            Some(shards) => format!("{} again: +{shards} shards", self.hero.name),
            None => format!("{} joins you at level {}", self.hero.name, self.level),
        }
    }

    fn portrait(&self) -> Portrait {
        Portrait { hero: self.hero.clone(), is_revealed: true, badge: String::new() }
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, rolled: &[Rolled]) {
    if !canvas.is_compact() {
        let mut picture = Picture::new(canvas, area, area.as_size(), false);
        picture.draw_backdrop(canvas, Scenery::Shrine);
        picture.show(canvas);
    }
    match rolled {
        [only] => {
            draw_introduction(canvas, centred(area, PANEL_SIZE.width, PANEL_SIZE.height), only)
        }
        _ => draw_cards(canvas, area, rolled),
    }
}

/// Draws a hero's picture, with what they can do beside it.
fn draw_introduction(canvas: &mut Canvas, area: Rect, rolled: &Rolled) {
    let theme = canvas.theme;
    let hero = &rolled.hero;
    let mut rest = canvas.panel(area, &rolled.describe());
    if !canvas.is_compact() {
        let width = 2 * rest.height;
        rolled.portrait().draw_picture(canvas, take_left(&mut rest, width), false);
    }
    take_left(&mut rest, 1);

    let heading = format!("{}  {}", words::variant_name(hero.tier), words::describe_elements(hero));
    let mut paragraphs =
        vec![(heading, theme.number), (words::describe_character(hero), theme.dim)];
    for own_move in hero.moves() {
        paragraphs.push((
            format!("{}: {}", own_move.name, words::range_and_effect(own_move)),
            theme.text,
        ));
    }
    if let Some(signature) = &hero.signature {
        let effect = words::describe_ability(signature, &hero.name);
        paragraphs.push((format!("Signature skill: {}. {effect}", signature.name), theme.gold));
    }

    let gap = u16::from(!canvas.is_compact());
    for (text, style) in paragraphs {
        take_top(&mut rest, gap);
        canvas.take_paragraph(&mut rest, &text, style);
    }
}

/// Draws a summary, and under it a grid with the largest cards that fit.
fn draw_cards(canvas: &mut Canvas, mut area: Rect, rolled: &[Rolled]) {
    let theme = canvas.theme;
    let new_count = rolled.iter().filter(|rolled| rolled.shards.is_none()).count();
    let shards: u32 = rolled.iter().filter_map(|rolled| rolled.shards).sum();
    let summary_row = take_top(&mut area, u16::from(!canvas.is_compact()));
    canvas.fill(summary_row, theme.text);
    canvas.text(
        summary_row,
        Line::styled(format!("{new_count} new, and {shards} shards"), theme.title).centered(),
    );

    let count = rolled.len() as u16;
    // There is a gap of one column between cards.
    let columns_of = |picture: Size| ((area.width + 1) / (picture.width + 1)).clamp(1, MAX_COLUMNS);
    let rows_of =
        |picture: Size| count.div_ceil(columns_of(picture)) * (picture.height + CARD_TEXT_ROWS);
    let Some(picture) = PICTURE_SIZES.into_iter().find(|&size| rows_of(size) <= area.height) else {
        return;
    };
    let columns = columns_of(picture);
    let grid = centred(area, columns * (picture.width + 1) - 1, rows_of(picture));

    let card_height = picture.height + CARD_TEXT_ROWS;
    for (index, rolled) in (0..).zip(rolled) {
        let x = grid.x + index % columns * (picture.width + 1);
        let y = grid.y + index / columns * card_height;
        let mut card = Rect::new(x, y, picture.width, card_height);

        let result = match rolled.shards {
            Some(shards) => Line::styled(format!("+{shards} shards"), theme.dim),
            None => Line::styled("New!", theme.good.bold()),
        };
        let result_row = take_bottom(&mut card, 1);
        canvas.fill(result_row, theme.text);
        canvas.text(result_row, result.centered());
        rolled.portrait().draw(canvas, card, false);
    }
}
