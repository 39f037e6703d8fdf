//! The panel in which the player picks one of the choices of an offer.

use std::time::Duration;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::kits::realtime::def::RealTimeGame;
use crate::kits::realtime::extras::Choice;
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{Canvas, centred, fit, take_bottom, take_left, take_top, wrap};
use crate::tui::commands::{Binding, bind, bind_to_numbers};

const MAX_WIDTH: u16 = 76;
const MAX_CHOICE_ROWS: u16 = 5;
/// The rows of a choice's text, and of its picture. Any further row is left blank.
const CONTENT_ROWS: u16 = 4;
const MIN_WIDTH_FOR_PICTURES: u16 = 60;
/// The rows of the panel's border and of its footer.
const FIXED_ROWS: u16 = 3;

/// A key this soon after an offer opens is ignored, since it was meant for steering.
const PICK_DELAY: Duration = Duration::from_millis(300);
/// An ignored key delays the next by this long, so that a key which is being held never picks.
const REPEAT_DELAY: Duration = Duration::from_millis(120);

#[derive(Clone, Copy, PartialEq)]
pub enum OfferCommand {
    /// Picks the choice with this number, counting from 1.
    Pick(u8),
    PickSelected,
    /// Moves the selection up or down.
    Select(i8),
}

/// Returns the keys for an offer of `count` choices.
pub fn bindings(count: u8) -> Vec<Binding<OfferCommand>> {
    use OfferCommand::{Pick, PickSelected, Select};
    let picks = bind_to_numbers((1..=count).map(Pick));
    let mut bindings: Vec<_> = picks.into_iter().map(|binding| binding.with_hint("pick")).collect();
    bindings.extend([
        bind(Select(-1), "", &[Key::Up, Key::Left, Char('w')])
            .rebindable_as("up")
            .with_hint("select"),
        bind(Select(1), "", &[Key::Down, Key::Right, Char('s')])
            .rebindable_as("down")
            .with_hint("select"),
        bind(PickSelected, "", &[Key::Enter]).with_hint("take"),
    ]);
    bindings
}

/// Which choice is selected, and from when one can be picked.
#[derive(Default)]
pub struct OfferMenu {
    pub selected: u8,
    accepts_keys_from: Duration,
}

impl OfferMenu {
    /// Returns the menu for an offer that has interrupted the player at the time `now`.
    pub fn interrupting(now: Duration) -> Self {
        Self { selected: 0, accepts_keys_from: now + PICK_DELAY }
    }

    /// Carries out a command, for an offer of `count` choices. Returns the number that is picked.
    pub fn run(&mut self, command: OfferCommand, count: u8, now: Duration) -> Option<u8> {
        if now < self.accepts_keys_from {
            self.accepts_keys_from = self.accepts_keys_from.max(now + REPEAT_DELAY);
            return None;
        }
        match command {
            OfferCommand::Select(step) => {
                self.selected = self.selected.saturating_add_signed(step).min(count - 1);
                None
            }
            OfferCommand::Pick(number) => Some(number),
            OfferCommand::PickSelected => Some(self.selected + 1),
        }
    }
}

/// Draws the game's offer in the middle of `area`, if it has one. Returns the area of each choice.
pub fn draw<G: RealTimeGame>(
    canvas: &mut Canvas,
    area: Rect,
    game: &G,
    selected: Option<u8>,
) -> Vec<Rect> {
    let Some(offer) = game.offer() else { return Vec::new() };
    let count = offer.choices.len() as u16;
    let rows = (area.height.saturating_sub(FIXED_ROWS) / count.max(1)).min(MAX_CHOICE_ROWS);
    let panel = centred(area, MAX_WIDTH, rows * count + FIXED_ROWS);
    let mut rest = canvas.panel(panel, &offer.title).inner(Margin::new(1, 0));

    let footer = Span::styled(fit(&offer.footer, rest.width), canvas.theme.dim);
    canvas.text(take_bottom(&mut rest, 1), footer);

    let mut areas = Vec::new();
    for (index, choice) in (0..).zip(&offer.choices) {
        let mut choice_area = take_top(&mut rest, rows);
        choice_area.height = choice_area.height.min(CONTENT_ROWS);
        areas.push(choice_area);

        if choice_area.width >= MIN_WIDTH_FOR_PICTURES {
            let picture = take_left(&mut choice_area, 2 * CONTENT_ROWS);
            game.draw_choice(canvas, picture, index.into());
            take_left(&mut choice_area, 1);
        }
        draw_words(canvas, choice_area, choice, index + 1, selected == Some(index));
    }
    areas
}

fn draw_words(canvas: &mut Canvas, mut area: Rect, choice: &Choice, number: u8, is_selected: bool) {
    let theme = canvas.theme;
    let heading = take_top(&mut area, 1);
    // A choice's colour is made for a dark background, which a light theme does not have.
    let own_style = Style::new().fg(choice.colour).bg(theme.unseen).bold();
    let (marker, style) = if is_selected { ('►', theme.selected) } else { (' ', own_style) };
    canvas.fill(heading, theme.text.patch(style));
    let name = Line::from(format!("{marker}{number} {}", choice.name));
    let tag = Line::from(format!(" {} ", choice.tag));
    if name.width() + tag.width() <= heading.width.into() {
        canvas.text(heading, tag.right_aligned());
    }
    canvas.text(heading, name);

    take_left(&mut area, 1);
    let text = wrap(&choice.text, area.width);
    if text.len() > area.height.into() {
        return canvas.text(area, fit(&choice.text, area.width));
    }
    canvas.take_paragraph(&mut area, &choice.text, theme.text);
    if wrap(&choice.hint, area.width).len() <= area.height.into() {
        canvas.paragraph(area, &choice.hint, theme.dim);
    }
}
