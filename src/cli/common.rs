//! The flags that every game has.

use clap::{Args, ValueEnum};

use super::display::Display;
use super::output::Status;
use crate::model::Outcome;
use crate::play::PlayerStore;
use crate::store::Name;
use crate::text::RunResult;

// Clap would show a doc comment on this struct as help.
#[derive(Args, Default, PartialEq)]
pub struct CommonArgs {
    /// Play as a guest of this name [default: the remembered profile, or your login name]
    #[arg(long, value_parser = str::parse::<Name>)]
    name: Option<Name>,
    /// Play as a guest, even if a profile is remembered
    #[arg(long)]
    guest: bool,
    /// Leave no scores, replays or automatic saves behind
    #[arg(long)]
    no_record: bool,
    /// Stop with status 1 at the first command that is unknown or fails
    #[arg(long)]
    pub strict: bool,
    /// End with status 3 unless the last game has this result
    #[arg(long, value_name = "RESULT", ignore_case = true)]
    expect: Option<Expected>,
    #[command(flatten)]
    pub display: Display,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Expected {
    Won,
    Lost,
}

impl CommonArgs {
    /// Tells the clerk who is playing, and whether to record it.
    pub fn enrol(&self, store: &mut PlayerStore) -> anyhow::Result<()> {
        match &self.name {
            Some(name) => store.name_guest(name.clone())?,
            None if self.guest => {}
            None => store.recall(),
        }
        store.set_recording(!self.no_record);
        Ok(())
    }

    pub fn judge(&self, ended: &RunResult) -> Status {
        let is_as =
            |expected| ended.outcome.map(Outcome::is_win) == Some(expected == Expected::Won);
        match ended.has_failed {
            true => Status::Failed,
            false if self.expect.is_none_or(is_as) => Status::Done,
            false => Status::Unexpected,
        }
    }
}
