//! The commands for watching replays.

use super::{CommandResult, Driver, NO_REPLAY};
use crate::games::maze::engine::Maze;
use crate::games::maze::text::command::Command;
use crate::games::maze::text::reply::{MazeReply, ReplyKind};
use crate::model::Record;

impl Driver<'_> {
    /// Returns the record of the game with this rank in the Top 5, or else of the current game.
    pub(super) fn record_to_replay(&self, rank: Option<usize>) -> Result<Record<Maze>, String> {
        let Some(rank) = rank else { return Ok(self.session.record().clone()) };

        let scores = self.store.scores().map_err(|error| error.to_string())?;
        let mut ranked_rows = (1..).zip(self.session.table().rows(&scores));
        let Some((_, score)) = ranked_rows.find(|&(row_rank, _)| row_rank == rank) else {
            return Err(format!("the Top 5 has no #{rank}"));
        };
        Ok(self.store.ranked_replay(score)?.record)
    }

    /// Executes a command that acts on the open replay.
    pub(super) fn execute_in_replay(&mut self, command: &Command) -> CommandResult {
        let playback = self.replay.as_mut().ok_or(NO_REPLAY)?;
        let mut events = Vec::new();
        match command {
            Command::Next => events = playback.step_forward().ok_or("the replay ends here")?,
            Command::Play => {
                while let Some(step_events) = playback.step_forward() {
                    events.extend(step_events);
                }
            }
            Command::Back => {
                let previous =
                    playback.position().checked_sub(1).ok_or("the replay starts here")?;
                playback.seek(previous);
            }
            Command::TakeOver => {
                let session = playback.take_over(&mut self.seeds)?;
                return Ok(self.switch_to(session));
            }
            Command::Stop => {
                self.replay = None;
                return Ok(ReplyKind::Started.into());
            }
            _ => {
                return Err(
                    "this is a replay; type take to play on from here, or stop to leave it".into(),
                );
            }
        }
        Ok(MazeReply { kind: ReplyKind::Changed, events, ..MazeReply::default() })
    }
}
