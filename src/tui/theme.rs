//! The colours of everything but the pictures.
//!
//! A theme with colour paints its own background everywhere, so it reads the same on a light
//! terminal as on a dark one. The monochrome theme leaves both colours to the terminal.

use ratatui::style::{Color, Style};

pub struct Theme {
    /// Behind everything.
    pub screen: Style,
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
    /// Whether buttons and fields need brackets to be told from text.
    pub has_brackets: bool,
}

const fn ink(colour: u32) -> Style {
    Style::new().fg(Color::from_u32(colour))
}

const fn ink_on(colour: u32, paper: u32) -> Style {
    ink(colour).bg(Color::from_u32(paper))
}

const fn pair(colour: Color, paper: Color) -> Style {
    Style::new().fg(colour).bg(paper)
}

impl Theme {
    /// For 256 colours or more.
    pub const DUSK: Self = Self {
        screen: ink_on(0xe4dccf, 0x141218),
        text: ink_on(0xe4dccf, 0x1d1a22),
        dim: ink(0x9e968e),
        border: ink(0x875f5f),
        title: ink(0xffaf5f).bold(),
        number: ink(0xffffff).bold(),
        good: ink(0x87d75f),
        bad: ink(0xff5f5f),
        gold: ink(0xffd700),
        button: ink_on(0xf0e8dc, 0x4a4252),
        primary: ink_on(0x1c1c1c, 0xffaf5f).bold(),
        focus: ink_on(0x1c1c1c, 0xffffd7).bold(),
        field: ink_on(0xffffff, 0x322e3a),
        selected: ink_on(0xffffff, 0x875f87),
        banner: ink_on(0x1c1c1c, 0xffd787),
        ground: [Color::from_u32(0x2a2521), Color::from_u32(0x37302a)],
        danger: [Color::from_u32(0x5f0808), Color::from_u32(0x780c0c)],
        unseen: Color::from_u32(0x0c0b0e),
        has_brackets: false,
    };

    pub const ANSI: Self = Self {
        screen: pair(Color::Gray, Color::Black),
        text: pair(Color::Gray, Color::Black),
        dim: Style::new().fg(Color::Gray),
        border: Style::new().fg(Color::DarkGray),
        title: Style::new().fg(Color::LightYellow).bold(),
        number: Style::new().fg(Color::White).bold(),
        good: Style::new().fg(Color::LightGreen),
        bad: Style::new().fg(Color::LightRed),
        gold: Style::new().fg(Color::LightYellow),
        button: pair(Color::White, Color::Blue),
        primary: pair(Color::Black, Color::Yellow),
        focus: pair(Color::Black, Color::Gray),
        field: pair(Color::White, Color::DarkGray),
        selected: pair(Color::White, Color::Magenta),
        banner: pair(Color::Black, Color::Yellow),
        ground: [Color::Black; 2],
        danger: [Color::Magenta; 2],
        unseen: Color::Black,
        has_brackets: false,
    };

    pub const MONOCHROME: Self = Self {
        screen: Style::new(),
        text: Style::new(),
        dim: Style::new(),
        border: Style::new(),
        title: Style::new().bold(),
        number: Style::new(),
        good: Style::new(),
        bad: Style::new().bold(),
        gold: Style::new(),
        button: Style::new(),
        primary: Style::new().bold(),
        focus: Style::new().reversed(),
        field: Style::new().underlined(),
        selected: Style::new().reversed(),
        banner: Style::new().reversed(),
        ground: [Color::Reset; 2],
        danger: [Color::Reset; 2],
        unseen: Color::Reset,
        has_brackets: true,
    };
}

/// `colour` in shadow. The sixteen named colours have no shades, and stay as they are.
pub fn darker(colour: Color) -> Color {
    let shade = |level: u8| (u16::from(level) * 9 / 16) as u8;
    match colour {
        Color::Rgb(red, green, blue) => Color::Rgb(shade(red), shade(green), shade(blue)),
        other => other,
    }
}
