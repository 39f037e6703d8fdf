//! The gauntlet's part of the title screen: choosing a character and a danger.

use ratatui::layout::{Margin, Rect};

use super::arena::draw_character;
use super::colours;
use super::pen::Pen;
use crate::games::magic::gauntlet::engine::{Character, Setup};
use crate::games::magic::gauntlet::play::{goal_for_character, goal_for_danger};
use crate::kits::realtime::extras::SetupOption;
use crate::model::realtime::Point;
use crate::tui::Key::Char;
use crate::tui::canvas::{Canvas, centred, take_left, take_top};

const PREVIEW_WIDTH: u16 = 50;
const PORTRAIT_WIDTH: u16 = 7;

/// The name and the description of each danger.
const DANGERS: [(&str, &str); 3] =
    [("0", "the usual"), ("1", "hard, score x1.25"), ("2", "harder, score x1.5")];

pub const OPTIONS: &[SetupOption<Setup>] = &[
    SetupOption {
        label: "Hero",
        hint: "hero",
        keys: &[Char('h')],
        value: |setup| &setup.character.stats().name,
        description: |setup| &setup.character.stats().summary,
        unmet_goal: goal_for_character,
        choose_next: |setup| setup.character = setup.character.next(),
    },
    SetupOption {
        label: "Danger",
        hint: "danger",
        keys: &[Char('d')],
        value: |setup| DANGERS[usize::from(setup.danger.get())].0,
        description: |setup| DANGERS[usize::from(setup.danger.get())].1,
        unmet_goal: goal_for_danger,
        choose_next: |setup| setup.danger = setup.danger.next(),
    },
];

pub fn draw_preview(canvas: &mut Canvas, area: Rect, character: Character) {
    let stats = character.stats();
    let mut rest = canvas
        .panel(centred(area, PREVIEW_WIDTH, area.height), &stats.name)
        .inner(Margin::new(1, 0));
    Pen::draw_picture(canvas, take_left(&mut rest, PORTRAIT_WIDTH), |pen| {
        draw_character(pen, character, Point::default(), Point::default(), colours::PLAYER);
    });
    take_left(&mut rest, 1);

    let speed_percent = stats.speed * 100 / Character::Adept.stats().speed;
    let numbers = format!("Health {}, speed {speed_percent}%", stats.health);
    canvas.paragraph(take_top(&mut rest, 1), &numbers, canvas.theme.number);
    canvas.paragraph(rest, &stats.text, canvas.theme.text);
}
