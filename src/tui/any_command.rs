//! A command that can belong to any screen.
//!
//! Each screen has its own type of command. Code that is generic over that type is compiled once
//! for each of some ninety screens. So the code for keys, focus and buttons uses [`AnyCommand`],
//! and is compiled once.

use std::any::Any;
use std::sync::Arc;

/// The traits that a screen's command type needs. A plain enum only has to derive `Clone`, `Copy`
/// and `PartialEq`.
pub trait ScreenCommand: Copy + PartialEq + Send + Sync + 'static {}

impl<C: Copy + PartialEq + Send + Sync + 'static> ScreenCommand for C {}

/// A [`ScreenCommand`] whose type has been erased. It can still be compared.
#[derive(Clone)]
pub struct AnyCommand {
    value: Arc<dyn Any + Send + Sync>,
    /// Compares two commands as values of the type that `value` has.
    is_equal: fn(&Self, &Self) -> bool,
}

impl AnyCommand {
    /// Erases the type of `command`.
    pub fn new<C: ScreenCommand>(command: C) -> Self {
        Self {
            value: Arc::new(command),
            is_equal: |left, right| left.get::<C>() == right.get::<C>(),
        }
    }

    /// Returns the command, if it is of type `C`.
    pub fn get<C: ScreenCommand>(&self) -> Option<C> {
        self.value.downcast_ref().copied()
    }
}

impl PartialEq for AnyCommand {
    fn eq(&self, other: &Self) -> bool {
        (self.is_equal)(self, other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_commands_have_the_same_type_and_value() {
        assert!(AnyCommand::new(1u8) == AnyCommand::new(1u8));
        assert!(AnyCommand::new(1u8) != AnyCommand::new(2u8));
        assert!(AnyCommand::new(1u8) != AnyCommand::new(1u16));
    }
}
