//! The shapes and colours of the player, the enemies and the powers.
//!
//! No two of them differ only in colour, so the game can be played without it.

use ratatui::style::{Color, Style};

use crate::games::magic::engine::{Breed, Power};
use crate::gfx::{Sheet, sheet};
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::model::realtime::Point;
use crate::tui::Appearance;
use crate::tui::theme::Theme;

pub static SHAPES: Sheet = sheet!("../assets/art/shapes.txt");

const CYAN: Color = Color::from_u32(0x00ffff);
const GOLD: Color = Color::from_u32(0xffd700);

/// How the player or an enemy is drawn, and how the legend describes it.
pub struct Figure {
    pub name: &'static str,
    pub description: &'static str,
    pub colour: Color,
    /// The name of its sprite in [`SHAPES`].
    shape: &'static str,
    /// What is drawn in ASCII instead of the sprite's own letters.
    letters: Option<&'static str>,
}

const EASY: Figure = Figure {
    name: "Easy",
    description: "plods",
    colour: Color::from_u32(0xff00af),
    shape: "easy",
    letters: None,
};

const MEDIUM: Figure = Figure {
    name: "Medium",
    description: "weaves",
    colour: Color::from_u32(0xaf5fff),
    shape: "medium",
    letters: None,
};

const HARD: Figure = Figure {
    name: "Hard",
    description: "lunges",
    colour: Color::from_u32(0xff005f),
    shape: "hard",
    letters: None,
};

impl Figure {
    pub fn enemy(breed: Breed) -> &'static Self {
        match breed {
            Breed::Easy => &EASY,
            Breed::Medium => &MEDIUM,
            Breed::Hard => &HARD,
        }
    }

    /// Returns the figure of the character that the player chose. Premium characters are gold.
    pub fn player(appearance: &Appearance) -> Self {
        let shape = appearance.character.name;
        let colour = if matches!(shape, "knight" | "cat") { GOLD } else { CYAN };
        Self { name: "You", description: "stay alive", colour, shape, letters: Some("(@)") }
    }

    /// Returns the figure of a ghost, which has the player's shape but different letters.
    pub fn ghost(appearance: &Appearance) -> Self {
        Self { letters: Some("(&)"), ..Self::player(appearance) }
    }

    pub fn draw(&self, world_canvas: &mut WorldCanvas, centre: Point, colour: Color) {
        match self.letters {
            Some(letters) if world_canvas.is_ascii() => {
                world_canvas.text(centre, &[letters], Style::new().fg(colour))
            }
            _ => world_canvas.sprite(&SHAPES, self.shape, centre, Some(colour)),
        }
    }
}

/// The letter and colour that stand for a power, and how the legend describes it.
pub struct PowerIcon {
    pub letter: char,
    pub description: &'static str,
    pub colour: Color,
}

impl PowerIcon {
    pub fn of(power: Power) -> Self {
        let icon =
            |letter, description, rgb| Self { letter, description, colour: Color::from_u32(rgb) };
        match power {
            Power::Fire => icon('F', "a ball that bursts", 0xff8700),
            Power::Earth => icon('E', "stones that spiral out", 0x87d700),
            Power::Water => icon('W', "a wave that pierces", 0x0087ff),
            Power::Wind => icon('G', "gusts that push back", 0x87ffd7),
            Power::Lightning => icon('L', "a bolt that chains", 0xffff00),
        }
    }

    /// Returns the text that shows the power's pick-up, such as `[F]`.
    pub fn pickup_text(&self) -> String {
        format!("[{}]", self.letter)
    }

    /// Returns the style for text about the power. It sets the arena's background, because these
    /// bright colours cannot be read on a light panel.
    pub fn style(&self, theme: &Theme) -> Style {
        Style::new().fg(self.colour).bg(theme.unseen).bold()
    }
}
