//! The colours of everything but the pictures. Themes are files, under `assets/themes/` or the
//! player's own.
//!
//! A theme that names a background paints it everywhere, so it reads the same on a light terminal
//! as on a dark one.

use ratatui::style::{Color, Style};

use crate::store::Settings;

macro_rules! themes {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../assets/themes/", $name, ".toml")))),+]
    };
}

pub const BUILT_IN: [(&str, &str); 5] =
    themes!("dark", "light", "terminal", "high-contrast", "colour-blind");
const DARK_16: &str = include_str!("../../assets/themes/dark-16.toml");

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Theme {
    /// A panel, and ordinary text on it.
    pub text: Style,
    pub dim: Style,
    pub border: Style,
    pub title: Style,
    pub number: Style,
    pub good: Style,
    pub bad: Style,
    pub gold: Style,
    pub button: Style,
    /// The button that Enter presses.
    pub primary: Style,
    pub focus: Style,
    pub field: Style,
    pub selected: Style,
    pub banner: Style,
    /// The two squares of the chequered ground. If they are alike, empty cells are dotted.
    pub ground: [Color; 2],
    pub danger: [Color; 2],
    pub unseen: Color,
    /// Whether buttons need brackets to be told from text.
    pub has_brackets: bool,
}

impl Theme {
    /// The built-in theme of that name, or else the dark one.
    pub fn built_in(name: &str) -> Self {
        Self::of(BUILT_IN.iter().find(|(known, _)| *known == name).unwrap_or(&BUILT_IN[0]).1)
    }

    /// The dark theme, made for sixteen colours rather than rounded to them.
    pub fn dark_16() -> Self {
        Self::of(DARK_16)
    }

    /// For a terminal with no colour, whatever the player prefers.
    pub fn monochrome() -> Self {
        let (bold, reversed) = (Style::new().bold(), Style::new().reversed());
        Self {
            title: bold,
            bad: bold,
            primary: bold,
            focus: reversed,
            field: Style::new().underlined(),
            selected: reversed,
            banner: reversed,
            has_brackets: true,
            ..Self::default()
        }
    }

    /// A player's theme, with a complaint for each bad line. The rest is as in the dark one.
    pub fn custom(settings: &Settings) -> (Self, Vec<String>) {
        let mut theme = Self::built_in("dark");
        let complaints = settings.apply(|key, value| theme.set(key, value));
        (theme, complaints)
    }

    fn of(text: &str) -> Self {
        let mut theme = Self::default();
        Settings::parse("", text).unwrap_or_default().apply(|key, value| theme.set(key, value));
        theme
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let slot = match key {
            "text" => &mut self.text,
            "dim" => &mut self.dim,
            "border" => &mut self.border,
            "title" => &mut self.title,
            "number" => &mut self.number,
            "good" => &mut self.good,
            "bad" => &mut self.bad,
            "gold" => &mut self.gold,
            "button" => &mut self.button,
            "primary" => &mut self.primary,
            "focus" => &mut self.focus,
            "field" => &mut self.field,
            "selected" => &mut self.selected,
            "banner" => &mut self.banner,
            _ => return self.set_ground(key, value),
        };
        *slot = style(value)?;
        Ok(())
    }

    fn set_ground(&mut self, key: &str, value: &str) -> Result<(), String> {
        let slot = match key {
            "ground" => &mut self.ground[0],
            "ground_alternate" => &mut self.ground[1],
            "danger" => &mut self.danger[0],
            "danger_alternate" => &mut self.danger[1],
            "unseen" => &mut self.unseen,
            _ => return Err(format!("a theme has no {key}")),
        };
        *slot = colour(value)?;
        Ok(())
    }
}

/// Reads a style such as `bold #ffaf5f on black`.
fn style(text: &str) -> Result<Style, String> {
    let (mut style, mut words) = (Style::new(), text.split_whitespace());
    while let Some(word) = words.next() {
        style = match word {
            "bold" => style.bold(),
            "underlined" => style.underlined(),
            "reversed" => style.reversed(),
            "on" => style.bg(colour(words.next().unwrap_or_default())?),
            fg => style.fg(colour(fg)?),
        };
    }
    Ok(style)
}

fn colour(word: &str) -> Result<Color, String> {
    match word.parse() {
        _ if word == "default" => Ok(Color::Reset),
        Ok(Color::Indexed(_)) | Err(_) => {
            Err(format!("{word:?} is not a colour, as #ffaf5f or blue is"))
        }
        Ok(colour) => Ok(colour),
    }
}

/// `colour` in shadow. The sixteen named colours have no shades, and stay as they are.
pub fn darker(colour: Color) -> Color {
    let shade = |level: u8| (u16::from(level) * 9 / 16) as u8;
    match colour {
        Color::Rgb(red, green, blue) => Color::Rgb(shade(red), shade(green), shade(blue)),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_theme_is_whole_and_has_no_bad_line() {
        for text in BUILT_IN.map(|(_, text)| text).into_iter().chain([DARK_16]) {
            assert_eq!(
                Theme::custom(&Settings::parse("", text).unwrap()),
                (Theme::of(text), Vec::new())
            );
        }
    }
}
