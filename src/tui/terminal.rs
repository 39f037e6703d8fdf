//! What the player's terminal can show.

/// How many colours a terminal can show. The variants are ordered from fewest to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColourDepth {
    /// No colour at all.
    None,
    /// The 16 named ANSI colours.
    Ansi,
    /// A palette of 256 colours.
    Indexed,
    /// Any 24-bit colour.
    True,
}

/// The capabilities of a terminal.
#[derive(Clone, Copy)]
pub struct TerminalCaps {
    pub colours: ColourDepth,
    /// False if the terminal can show only ASCII.
    pub has_unicode: bool,
}
