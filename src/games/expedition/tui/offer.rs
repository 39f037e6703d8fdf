//! Draws the choices of an offer, in a panel over the board.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::art::{self, ICONS};
use crate::games::expedition::engine::{Choice, Hero, Offer, OfferKind};
use crate::games::expedition::play::words;
use crate::play::count_of;
use crate::tui::TileSet;
use crate::tui::canvas::{Canvas, centred, take_left, take_top};

const MAX_WIDTH: u16 = 64;
/// The size of an icon, in cells. A choice has this many rows, and a blank one if there is room.
const ICON_WIDTH: u16 = 8;
const ICON_HEIGHT: u16 = 4;

/// Returns the area of each choice that can be picked. `selected` is an index into those.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    offer: &Offer,
    hero: &Hero,
    selected: Option<usize>,
) -> Vec<Rect> {
    let count = offer.stock.len() as u16;
    let rows = (area.height.saturating_sub(2) / count.max(1)).min(ICON_HEIGHT + 1);
    let mut title = words::offer_title(offer);
    if offer.kind == OfferKind::Trader {
        title += &format!(": you have {}", count_of(hero.treasures.into(), "treasure"));
    }
    let mut rest = canvas.panel(centred(area, MAX_WIDTH, rows * count + 2), &title);

    let choices = offer.choices(hero);
    let mut areas = Vec::new();
    for &choice in &offer.stock {
        let mut choice_area = take_top(&mut rest, rows);
        take_top(&mut choice_area, rows.saturating_sub(ICON_HEIGHT));
        let index = choices.iter().position(|&other| other == choice);
        let row = ChoiceRow {
            choice,
            index,
            price: offer.price(choice, hero),
            is_selected: index.is_some() && index == selected,
        };
        row.draw(canvas, choice_area, hero);
        if index.is_some() {
            areas.push(choice_area);
        }
    }
    areas
}

struct ChoiceRow {
    choice: Choice,
    /// `None` if the player cannot afford it.
    index: Option<usize>,
    price: u16,
    is_selected: bool,
}

impl ChoiceRow {
    fn draw(&self, canvas: &mut Canvas, area: Rect, hero: &Hero) {
        let theme = canvas.theme;
        let words = words::choice(self.choice, hero);
        let mut rest = area.inner(Margin::new(1, 0));
        if rest.height >= ICON_HEIGHT && canvas.appearance.tiles == TileSet::Pixel {
            draw_icon(
                canvas,
                take_left(&mut rest, ICON_WIDTH),
                words.id.trim_start_matches("drop-"),
            );
            take_left(&mut rest, 1);
        }

        let heading = take_top(&mut rest, 1);
        let heading_style = match self.index {
            _ if self.is_selected => theme.selected,
            Some(_) => theme.title,
            None => theme.dim,
        };
        let number = self.index.map_or("-".into(), |index| (index + 1).to_string());
        canvas.fill(heading, theme.text.patch(heading_style));
        canvas.text(
            heading,
            format!("{}{number} {}", if self.is_selected { "► " } else { "" }, words.name),
        );
        if self.price > 0 {
            canvas.text(
                heading,
                Line::from(Span::raw(format!("costs {}", self.price))).right_aligned(),
            );
        }
        canvas.paragraph(
            rest,
            &words.text,
            if self.index.is_some() { theme.text } else { theme.dim },
        );
    }
}

/// The icons are drawn for a dark background, which a light theme does not have.
fn draw_icon(canvas: &mut Canvas, area: Rect, id: &str) {
    let mut scene = canvas.new_scene(area);
    scene.fill(scene.bounds(), art::colour(b'k'));
    if let Some(texture) = ICONS.fitting(id, scene.bounds().size()) {
        scene.centred_sprite(texture, scene.bounds());
    }
    canvas.draw_scene(scene);
}
