//! The data that every menu page reads, and the jobs that update the player's progress.

use std::sync::Arc;

use crate::games::destiny::engine::{Content, Progress, ProgressAction, Reward};
use crate::games::destiny::play::{ProgressError, progress_of, words};
use crate::play::{Account, PlayResult, PlayerStore, capitalise, sound};
use crate::tui::jobs::Pending;
use crate::tui::screen::Context;

/// The result of the player's last command. It replaces the key bar until their next command.
pub(super) enum Notice {
    Success(String),
    Error(String),
}

/// The data that every page can read, and its way to change the player's progress.
pub struct PageContext {
    pub content: Arc<Content>,
    /// The player's progress as it is at this moment.
    pub progress: Progress,
    pub is_guest: bool,
    pub(super) notice: Option<Notice>,
    /// Reads the account again, in case another window has changed it.
    pub(super) account_job: Pending<PlayResult<Account>>,
    /// True if the account is to be read when this page is next on top. Reading it any sooner could
    /// bring back totals that a page above has changed since.
    pub(super) needs_account: bool,
    /// Carries out the action that was last submitted.
    pub(super) action_job: Pending<Result<(Account, Vec<Reward>), ProgressError>>,
}

impl PageContext {
    pub(super) fn new(content: Arc<Content>, cx: &mut Context) -> Self {
        let mut page_cx = Self {
            content,
            progress: Progress::default(),
            is_guest: true,
            notice: None,
            account_job: cx.run_job(PlayerStore::account),
            needs_account: false,
            action_job: Pending::default(),
        };
        page_cx.update_from_account(cx);
        page_cx
    }

    /// Starts a job that carries out an action. If it succeeds, the page is told.
    /// If it fails, the footer shows the reason.
    pub fn submit(&mut self, action: ProgressAction, cx: &mut Context) {
        let content = self.content.clone();
        self.action_job = cx.run_job(move |store| store.apply_progress_action(&content, &action));
    }

    /// Shows an error message in the footer.
    pub fn show_error(&mut self, message: &str) {
        self.notice = Some(Notice::Error(capitalise(message)));
    }

    pub fn show_rewards(&mut self, rewards: &[Reward]) {
        let descriptions: Vec<_> =
            rewards.iter().map(|reward| words::describe_reward(reward, &self.content)).collect();
        self.notice = if descriptions.is_empty() {
            None
        } else {
            Some(Notice::Success(descriptions.join(", ")))
        };
    }

    fn update_from_account(&mut self, cx: &Context) {
        self.progress = progress_of(&cx.account.data).at_time(cx.now.wall_clock.timestamp());
        self.is_guest = cx.account.identity.is_none();
    }

    /// Collects the results of any finished jobs. Returns the rewards if an action has just
    /// succeeded.
    pub(super) fn poll_jobs(&mut self, cx: &mut Context) -> Option<Vec<Reward>> {
        if std::mem::take(&mut self.needs_account) {
            self.account_job = cx.run_job(PlayerStore::account);
        }
        if let Some(Ok(account)) = self.account_job.take() {
            cx.set_account(account);
        }

        let mut new_rewards = None;
        match self.action_job.take() {
            Some(Ok((account, rewards))) => {
                cx.set_account(account);
                cx.play_sound(sound::TREASURE);
                new_rewards = Some(rewards);
            }
            Some(Err(error)) => self.show_error(&error.to_string()),
            None => {}
        }

        self.update_from_account(cx);
        new_rewards
    }
}
