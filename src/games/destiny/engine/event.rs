//! The things that can happen in a turn.

use super::{Disable, MoveKind, Position, Status};

/// Something that happened in a turn. Each position is the one held at the start of the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A character blocked, charged or used a move. The events that follow are the results.
    Acted(Position, MoveKind),
    /// A character missed the turn because they were disabled.
    MissedTurn(Position, Disable),
    /// A character lost this much health.
    Damaged(Position, u32),
    /// A character regained this much health.
    Healed(Position, u32),
    /// A character's mana changed to this value.
    ManaChanged(Position, u32),
    /// A character was disabled, and will miss the next turn.
    Disabled(Position, Disable),
    GainedStatus(Position, Status),
    /// A status was removed before its time.
    LostStatus(Position, Status),
    /// The ability with this index in the character's list worked. Its results follow.
    UsedAbility(Position, usize),
    /// A character suffered from poison. The damage follows.
    SufferedPoison(Position),
    /// The turn was in overtime. Everyone's damage follows.
    Overtime,
    /// A foe spent the turn winding up their ultimate move.
    WoundUp(Position),
    /// A foe lost the move that they had just wound up, through being held or sapped.
    Interrupted(Position),
    /// A foe began the phase with this index in their list.
    BeganPhase(Position, u8),
    Died(Position),
    /// The wave with this number, counting from 1, arrived.
    WaveArrived(u16),
    Won,
    Lost,
}

impl Event {
    /// Returns the event as the other side sees it.
    pub(super) fn mirrored(mut self) -> Self {
        match &mut self {
            Self::Acted(position, _)
            | Self::MissedTurn(position, _)
            | Self::Damaged(position, _)
            | Self::Healed(position, _)
            | Self::ManaChanged(position, _)
            | Self::Disabled(position, _)
            | Self::GainedStatus(position, _)
            | Self::LostStatus(position, _)
            | Self::UsedAbility(position, _)
            | Self::SufferedPoison(position)
            | Self::WoundUp(position)
            | Self::Interrupted(position)
            | Self::BeganPhase(position, _)
            | Self::Died(position) => position.side = position.side.opposite(),
            Self::Overtime | Self::WaveArrived(_) | Self::Won | Self::Lost => {}
        }
        self
    }
}
