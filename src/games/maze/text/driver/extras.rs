//! The commands around a game: the campaign, the calendar, planning a walk, and looking back.

use chrono::NaiveDate;

use super::{CommandResult, Driver};
use crate::games::maze::engine::{Position, Trip};
use crate::games::maze::play::share::Share;
use crate::games::maze::play::{Level, review};
use crate::games::maze::text::command::BAD_LEVEL;
use crate::games::maze::text::reply::ReplyKind;
use crate::model::Game;
use crate::play::Session;

impl Driver<'_> {
    pub(super) fn today(&self) -> NaiveDate {
        self.store.now().to_utc().date_naive()
    }

    pub(super) fn start_daily(&mut self, date: NaiveDate) -> CommandResult {
        let session = Session::start_daily_of(date, self.today(), &mut self.seeds);
        Ok(self.switch_to(session.map_err(|error| error.to_string())?))
    }

    /// Starts the level with this number. By default it is the one after the current level, or else
    /// the first that has not been won.
    pub(super) fn start_level(&mut self, number: Option<usize>) -> CommandResult {
        let level = match (number, Level::of(self.session.record().setup())) {
            (Some(number), _) => Level::numbered(number).ok_or(BAD_LEVEL)?,
            (None, Some(current)) => current.next().ok_or("this is the last level")?,
            (None, None) => self.store.maze_progress().next_level(),
        };
        if level.needs_premium() && !self.store.latest_account().data.premium {
            return Err(format!(
                "level {} needs premium, which you can buy in the arcade",
                level.number
            ));
        }
        let session = Session::start(level.setup.clone(), None, &mut self.seeds);
        Ok(self.switch_to(session))
    }

    pub(super) fn trip_to(&self, goal: Position) -> Result<Trip, String> {
        Trip::to(self.scene().maze.view(), goal)
            .ok_or_else(|| format!("you know of no way to {goal}"))
    }

    /// Walks towards `goal`, until a mutant comes within reach or the game ends.
    pub(super) fn walk_to(&mut self, goal: Position) -> CommandResult {
        let mut moves = Vec::new();
        let mut events = Vec::new();
        let mut has_stopped = false;
        for (direction, next) in self.trip_to(goal)?.moves {
            has_stopped = Trip::is_unsafe(self.session.game().view(), next, !moves.is_empty());
            if has_stopped {
                break;
            }
            events.extend(self.session.act(direction).map_err(|refusal| refusal.to_string())?);
            moves.push(direction);
            if self.session.is_over() {
                break;
            }
        }
        Ok(self.after_change(ReplyKind::Walked { moves, has_stopped }, events))
    }

    /// Reviews the game, or the replay that is open. Before the end, a review would be a free hint.
    pub(super) fn review(&self) -> CommandResult {
        let record = self.scene().record;
        if !record.replay().is_ok_and(|maze| maze.outcome().is_some()) {
            return Err("a game can be reviewed once it is over".into());
        }
        Ok(ReplyKind::Review(self.store.analyse(record, || review::review(record))).into())
    }

    pub(super) fn share(&self) -> CommandResult {
        let share = self
            .summary
            .as_ref()
            .filter(|_| self.session.is_over())
            .and_then(|summary| Share::new(&self.session, summary));
        Ok(ReplyKind::Share(
            share.ok_or("only a daily map that you have just finished can be shared")?,
        )
        .into())
    }
}
