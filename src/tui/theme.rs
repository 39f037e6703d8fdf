//! Themes: the colours of everything except the pictures.
//!
//! A theme is a TOML file. The built-in ones are in `assets/themes/`, and a player can add more. A
//! theme that names a background colour paints it everywhere, so it looks the same on a light
//! terminal as on a dark one.

use ratatui::style::{Color, Style};

use crate::store::Settings;

/// Makes an array of `(name, file contents)` from the names of files in `assets/themes/`.
macro_rules! themes {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../assets/themes/", $name, ".toml")))),+]
    };
}

/// The name and the TOML text of each built-in theme. The first is the default.
pub const BUILT_IN: [(&str, &str); 5] =
    themes!("dark", "light", "terminal", "high-contrast", "colour-blind");
const DARK_16: &str = include_str!("../../assets/themes/dark-16.toml");

/// A style for each part of the interface.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Theme {
    /// A panel's background, and ordinary text on it.
    pub text: Style,
    /// Less important text, such as notes and hints.
    pub dim: Style,
    pub border: Style,
    /// Headings, and the keys in the key bar.
    pub title: Style,
    /// Numbers and other values that should stand out.
    pub number: Style,
    /// Good news, such as a win or a gain.
    pub good: Style,
    /// Errors, damage and losses.
    pub bad: Style,
    /// Coins, stars and players' names.
    pub gold: Style,
    pub button: Style,
    /// The button whose key is Enter.
    pub primary: Style,
    /// The button that has the keyboard's focus, and the cursor or selection in a text field.
    pub focus: Style,
    /// A text field.
    pub field: Style,
    /// The selected row of a list, and the active tab.
    pub selected: Style,
    /// Warnings across the top of the window.
    pub banner: Style,
    /// The ground under pixel tiles. Its cracks and pebbles are shades of this.
    pub earth: Color,
    /// The two colours of the chequered ground under ASCII and emoji tiles. If they are the same,
    /// empty cells are dotted.
    pub ground: [Color; 2],
    /// The two colours of the ground where a mutant can strike next.
    pub danger: [Color; 2],
    /// Cells that are hidden by fog, and the background of the real-time games.
    pub unseen: Color,
    /// True if buttons need brackets round them, because there is no colour to mark them out.
    pub has_brackets: bool,
}

impl Theme {
    /// Returns the built-in theme with this name, or the dark theme if there is none.
    pub fn built_in(name: &str) -> Self {
        let found = BUILT_IN.iter().find(|(known, _)| *known == name);
        let (_, text) = found.unwrap_or(&BUILT_IN[0]);
        Self::parse_built_in(text)
    }

    /// Returns a version of the dark theme that was designed for 16 colours. It looks better than
    /// the usual one does when rounded to them.
    pub fn dark_16() -> Self {
        Self::parse_built_in(DARK_16)
    }

    /// Returns the theme for a terminal with no colour. It is used whatever the player has chosen.
    pub fn monochrome() -> Self {
        let bold = Style::new().bold();
        let reversed = Style::new().reversed();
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

    /// Reads a player's own theme, and returns it with a warning for each bad line. Whatever the
    /// file does not set is taken from the dark theme.
    pub fn custom(settings: &Settings) -> (Self, Vec<String>) {
        let mut theme = Self::built_in("dark");
        let mut valid_keys = Vec::new();
        let warnings = settings.apply(|key, value| {
            theme.set(key, value)?;
            valid_keys.push(key.to_owned());
            Ok(())
        });
        // A theme that gives the ground only one colour means it for every tile set.
        let has_key = |wanted| valid_keys.iter().any(|key| key == wanted);
        if has_key("ground") && !has_key("earth") {
            theme.earth = theme.ground[0];
        }
        (theme, warnings)
    }

    /// Reads a built-in theme. Bad lines are ignored, since a test checks that there are none.
    fn parse_built_in(text: &str) -> Self {
        let settings = Settings::parse("", text).unwrap_or_default();
        let mut theme = Self::default();
        settings.apply(|key, value| theme.set(key, value));
        theme
    }

    /// Applies one line of a theme file.
    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let value = &value.to_lowercase();
        if let Some(style) = self.style_mut(key) {
            *style = parse_style(value)?;
        } else if let Some(colour) = self.colour_mut(key) {
            *colour = parse_colour(value)?;
        } else {
            return Err(format!("a theme has no {key}"));
        }
        Ok(())
    }

    fn style_mut(&mut self, key: &str) -> Option<&mut Style> {
        match key {
            "text" => Some(&mut self.text),
            "dim" => Some(&mut self.dim),
            "border" => Some(&mut self.border),
            "title" => Some(&mut self.title),
            "number" => Some(&mut self.number),
            "good" => Some(&mut self.good),
            "bad" => Some(&mut self.bad),
            "gold" => Some(&mut self.gold),
            "button" => Some(&mut self.button),
            "primary" => Some(&mut self.primary),
            "focus" => Some(&mut self.focus),
            "field" => Some(&mut self.field),
            "selected" => Some(&mut self.selected),
            "banner" => Some(&mut self.banner),
            _ => None,
        }
    }

    fn colour_mut(&mut self, key: &str) -> Option<&mut Color> {
        match key {
            "earth" => Some(&mut self.earth),
            "ground" => Some(&mut self.ground[0]),
            "ground_alternate" => Some(&mut self.ground[1]),
            "danger" => Some(&mut self.danger[0]),
            "danger_alternate" => Some(&mut self.danger[1]),
            "unseen" => Some(&mut self.unseen),
            _ => None,
        }
    }
}

/// Parses a style such as `bold #ffaf5f on black`.
fn parse_style(text: &str) -> Result<Style, String> {
    let mut style = Style::new();
    let mut words = text.split_whitespace();
    while let Some(word) = words.next() {
        style = match word {
            "bold" => style.bold(),
            "underlined" | "underline" => style.underlined(),
            "reversed" | "reverse" => style.reversed(),
            "on" => style.bg(parse_colour(words.next().unwrap_or_default())?),
            fg => style.fg(parse_colour(fg)?),
        };
    }
    Ok(style)
}

/// Parses `#rrggbb`, the name of an ANSI colour, or `default` for the terminal's own colour.
fn parse_colour(word: &str) -> Result<Color, String> {
    if word == "default" {
        return Ok(Color::Reset);
    }
    match word.parse() {
        Ok(Color::Indexed(_)) | Err(_) => {
            Err(format!("{word:?} is not a colour such as #ffaf5f or blue"))
        }
        Ok(colour) => Ok(colour),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_theme_sets_every_key_and_has_no_bad_line() {
        for text in BUILT_IN.map(|(_, text)| text).into_iter().chain([DARK_16]) {
            // A custom theme starts from the dark one, so a missing key would show as a difference.
            let (as_custom, warnings) = Theme::custom(&Settings::parse("", text).unwrap());
            assert_eq!(as_custom, Theme::parse_built_in(text));
            assert_eq!(warnings, Vec::<String>::new());
        }
    }

    #[test]
    fn the_words_of_a_theme_may_be_in_any_case() {
        for (_, text) in BUILT_IN {
            let (theme, warnings) =
                Theme::custom(&Settings::parse("", &text.to_uppercase()).unwrap());
            assert_eq!(warnings, Vec::<String>::new());
            assert_eq!(theme, Theme::parse_built_in(text));
        }
    }
}
