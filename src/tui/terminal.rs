//! What the player's terminal can show.

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colours {
    None,
    Ansi,
    Indexed,
    True,
}

/// What a terminal can show.
#[derive(Clone, Copy)]
pub struct TerminalCaps {
    pub colours: Colours,
    pub has_unicode: bool,
}
