//! The flags that every game has.

use clap::{Args, ValueEnum};

use super::display::DisplayArgs;
use super::output::Status;
use crate::model::Outcome;
use crate::play::PlayerStore;
use crate::store::Name;
use crate::text::RunResult;

// The flags that every game has: who is playing, and what the exit status should depend on.
#[derive(Args, Default, PartialEq)]
pub struct CommonArgs {
    /// Play as a guest with this name [default: the remembered profile, or your login name]
    #[arg(long, value_parser = str::parse::<Name>)]
    name: Option<Name>,
    /// Play as a guest, even if a profile is remembered
    #[arg(long)]
    guest: bool,
    /// Do not store scores, replays or automatic saves
    #[arg(long)]
    no_record: bool,
    /// In text mode, exit with status 1 at the first command that is unknown or fails
    #[arg(long)]
    pub strict: bool,
    /// In text mode, refuse every command but the game's own actions and quit
    #[arg(long)]
    pub moves_only: bool,
    /// Exit with status 3 unless the last game has this result
    #[arg(long, value_name = "RESULT", ignore_case = true)]
    expect: Option<ExpectedResult>,
    #[command(flatten)]
    pub display: DisplayArgs,
}

/// The values of `--expect`.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum ExpectedResult {
    Won,
    Lost,
}

impl ExpectedResult {
    /// Returns true if a game ended in this way. An unfinished game is neither won nor lost.
    fn is_met_by(self, outcome: Option<Outcome>) -> bool {
        let Some(outcome) = outcome else { return false };
        match self {
            Self::Won => outcome.is_win(),
            Self::Lost => !outcome.is_win(),
        }
    }
}

impl CommonArgs {
    /// Tells `store` who is playing, and whether to record their games.
    pub fn configure_store(&self, store: &mut PlayerStore) -> anyhow::Result<()> {
        if let Some(name) = &self.name {
            store.set_guest_name(name.clone())?;
        } else if !self.guest {
            // Log in the remembered profile, if there is one.
            store.try_auto_login();
        }
        store.set_recording(!self.no_record);
        Ok(())
    }

    /// Returns the exit status for a finished run, taking `--expect` into account.
    pub fn exit_status(&self, result: &RunResult) -> Status {
        if result.has_failed {
            Status::Failure
        } else if self.expect.is_none_or(|expected| expected.is_met_by(result.outcome)) {
            Status::Success
        } else {
            Status::UnexpectedResult
        }
    }
}
