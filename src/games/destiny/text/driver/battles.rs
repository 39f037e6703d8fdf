//! The commands that start a battle and play its turns.

use super::Driver;
use crate::games::destiny::engine::{Battle, DialogueLine, Order, auto};
use crate::games::destiny::play::{battle_log, progress_of};
use crate::games::destiny::text::battle;
use crate::play::Session;
use crate::text::Reply;

impl Driver<'_> {
    pub(super) fn start_battle(&mut self, level_id: &str) -> Result<Reply, String> {
        let (account, session) =
            self.store.start_battle(&self.content, level_id, self.seed, &mut self.seeds)?;
        self.account = account;
        self.set_session(session);

        let mut reply = Reply::default();
        if let Some(level) = self.content.level(level_id) {
            reply = reply.lines(self.dialogue_lines(&level.dialogue_before));
        }
        Ok(reply.lines(self.battle_lines()))
    }

    /// Makes `session` the current battle, and returns a reply that shows it.
    pub(super) fn begin_session(&mut self, session: Session<Battle>) -> Reply {
        self.set_session(session);
        Reply { shows_picture: true, ..Reply::default() }
    }

    fn set_session(&mut self, mut session: Session<Battle>) {
        if !self.input_is_terminal {
            session.flag_as_scripted();
        }
        self.session = Some(session);
        self.has_used_auto = false;
    }

    pub(super) fn play_automatically(&mut self, max_turns: u32) -> Result<Reply, String> {
        let setup = self.active_session()?.record().setup();
        if setup.is_ranked() {
            let mode = if setup.is_daily { "the daily challenge" } else { "Endless" };
            return Err(format!("auto is not available in {mode}"));
        }
        self.has_used_auto = true;
        self.play_turns(max_turns, |battle| auto::plan(battle).into())
    }

    /// Plays `max_turns` turns, or fewer if the battle ends, asking `next_order` for each of them.
    pub(super) fn play_turns(
        &mut self,
        max_turns: u32,
        next_order: impl Fn(&Battle) -> Order,
    ) -> Result<Reply, String> {
        let store = self.store;
        let session = self.active_session()?;

        let mut log = Vec::new();
        let mut json_events = Vec::new();
        for _ in 0..max_turns {
            let before = session.game().clone();
            let events = session.act(next_order(&before)).map_err(|error| error.to_string())?;
            let groups = battle_log::group_events(&events);
            log.extend(groups.filter_map(|group| battle_log::describe_group(group, &before)));
            json_events.extend(events.iter().map(battle::event_to_json));
            if session.is_over() {
                break;
            }
        }
        let reply = Reply::default().lines(log).field("events", json_events);

        if session.is_over() {
            return Ok(self.finish_battle(reply));
        }
        // Even a script's battle is autosaved, because the player has spent energy on it.
        store.autosave(session);
        Ok(reply.lines(self.battle_lines()))
    }

    /// Records the battle that has just ended. Adds its closing dialogue, its rank and its rewards
    /// to `reply`.
    fn finish_battle(&mut self, mut reply: Reply) -> Reply {
        let Some(session) = &self.session else { return reply };
        let battle_id = session.battle_id();
        let setup = session.record().setup();
        let was_reward_due = session.is_reward_due(&self.progress());
        let result = self.store.finish(session);

        if session.game().is_won()
            && let Some(level) = self.content.level_of(setup)
        {
            reply = reply.lines(self.dialogue_lines(&level.dialogue_after));
        }
        reply = reply.field("rank", result.rank(session.score_table().filter));
        if setup.is_ranked() && self.store.is_recording() {
            reply = reply.lines(result.rank_message());
        }

        self.refresh_account();
        let progress = progress_of(&self.account.data);
        let rewards = match progress.last_rewards(battle_id) {
            Some(rewards) if was_reward_due => rewards,
            _ => &[],
        };
        self.with_rewards(reply, rewards)
    }

    fn dialogue_lines(&self, dialogue: &[DialogueLine]) -> Vec<String> {
        let mut lines = Vec::new();
        for (speaker_id, text) in dialogue {
            if let Some(speaker) = self.content.character(speaker_id) {
                lines.push(format!("{}: \"{text}\"", speaker.name));
            }
        }
        lines
    }
}
