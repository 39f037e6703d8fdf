//! A command of any screen.
//!
//! Each screen has its own type of command. Code that is generic over that type is compiled once
//! for each of some ninety screens. So the code for keys, focus and buttons uses [`AnyCommand`],
//! and is compiled once.

use std::any::Any;
use std::sync::Arc;

/// What a screen's type of command must be. Any small enum that derives these traits is one.
pub trait ScreenCommand: Copy + PartialEq + Send + Sync + 'static {}

impl<C: Copy + PartialEq + Send + Sync + 'static> ScreenCommand for C {}

/// A [`ScreenCommand`] whose type has been erased. It can still be compared.
#[derive(Clone)]
pub struct AnyCommand {
    value: Arc<dyn Any + Send + Sync>,
    is_equal: fn(&Self, &Self) -> bool,
}

impl AnyCommand {
    pub fn new<C: ScreenCommand>(command: C) -> Self {
        Self { value: Arc::new(command), is_equal: |a, b| a.get::<C>() == b.get::<C>() }
    }

    /// The command, if it is of type `C`.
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
    fn commands_are_equal_only_in_type_and_value() {
        assert!(AnyCommand::new(1u8) == AnyCommand::new(1u8));
        assert!(AnyCommand::new(1u8) != AnyCommand::new(2u8));
        assert!(AnyCommand::new(1u8) != AnyCommand::new(1u16));
    }
}
