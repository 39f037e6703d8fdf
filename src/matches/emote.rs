//! The fixed phrases that players can send each other. There is no free text.

/// One of the phrases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emote {
    Hello,
    GoodLuck,
    Nice,
    Oops,
    SoClose,
    GoodGame,
}

impl Emote {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodLuck, Self::Nice, Self::Oops, Self::SoClose, Self::GoodGame];

    pub fn text(self) -> &'static str {
        match self {
            Self::Hello => "Hello!",
            Self::GoodLuck => "Good luck!",
            Self::Nice => "Nice!",
            Self::Oops => "Oops!",
            Self::SoClose => "So close!",
            Self::GoodGame => "Good game!",
        }
    }
}
