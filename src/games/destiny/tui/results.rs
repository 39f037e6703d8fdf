//! The popup at the end of a battle, which shows its stars and its rewards.

use std::sync::Arc;

use ratatui::style::Style;
use ratatui::text::Line;

use super::stage::star_symbols;
use super::view::BattleView;
use crate::games::destiny::engine::{Battle, Content, Reward};
use crate::games::destiny::play::{progress_of, words};
use crate::model::{Game, Outcome};
use crate::play::{Account, Session};
use crate::tui::Key;
use crate::tui::canvas::{take_top, wrap};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::theme::Theme;
use crate::tui::watch::ReplayViewer;

const MAX_WIDTH: u16 = 50;

/// The result of recording a finished battle.
#[derive(Clone)]
pub struct BattleRewards {
    /// The player's account afterwards.
    account: Account,
    payment: Payment,
    /// In a ranked battle, a sentence about the score's rank.
    rank_message: Option<String>,
}

/// What happened to a battle's rewards.
#[derive(Clone)]
enum Payment {
    Granted(Vec<Reward>),
    /// The battle had already been rewarded, or this player did not pay for it.
    NotDue,
    /// The store could not be reached, so the rewards will be granted later.
    Delayed,
}

/// The popup at the end of a battle.
pub struct ResultScreen {
    session: Session<Battle>,
    content: Arc<Content>,
    rewards: Pending<BattleRewards>,
    /// Whether the account in `rewards` has been passed on to the rest of the app.
    has_updated_account: bool,
}

/// A command in the results popup.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Close,
    Replay,
}

impl BattleRewards {
    /// Starts the jobs that record and reward a finished battle. They start at once, without
    /// waiting for the last turn's animation.
    pub fn request(cx: &mut Context, session: &Session<Battle>) -> Pending<Self> {
        let battle_id = session.battle_id();
        let is_ranked = session.record().setup().is_ranked();
        let now = cx.now.wall_clock.timestamp();
        let was_reward_due = session.is_reward_due(&progress_of(&cx.account.data).at_time(now));
        let finished = session.clone();
        let finish_job = cx.finish_session(session);

        cx.run_background(move |store| {
            let rank_message = match finish_job.wait() {
                Some(Some(result)) if is_ranked => result.rank_message(),
                _ => None,
            };

            let account = store.latest_account();
            let progress = progress_of(&account.data).at_time(now);
            let payment = if finished.record().setup().is_daily && !finished.game().is_won() {
                Payment::Granted(Vec::new())
            } else if !was_reward_due {
                Payment::NotDue
            } else if finished.is_reward_due(&progress) {
                Payment::Delayed
            } else {
                Payment::Granted(progress.last_rewards(battle_id).unwrap_or_default().to_vec())
            };
            Self { account, payment, rank_message }
        })
    }
}

impl Payment {
    fn describe(&self, content: &Content) -> Vec<String> {
        match self {
            Self::Granted(rewards) => {
                rewards.iter().map(|reward| words::describe_reward(reward, content)).collect()
            }
            Self::NotDue => vec!["It had no reward left.".into()],
            Self::Delayed => vec!["Its reward will be stored later.".into()],
        }
    }
}

impl ResultScreen {
    pub fn open(
        cx: &mut Context,
        session: &Session<Battle>,
        content: Arc<Content>,
        rewards: Pending<BattleRewards>,
    ) {
        cx.open(Self { session: session.clone(), content, rewards, has_updated_account: false });
    }

    /// Returns the popup's title, and the first line of its text.
    fn title_and_summary(&self) -> (&'static str, String) {
        let battle = self.session.game();
        let turns = battle.turns();
        if battle.setup().is_daily {
            let points = battle.outcome().map_or(0, Outcome::score);
            (
                if battle.is_won() { "Victory" } else { "Defeat" },
                format!("{points} points, in {turns} turns"),
            )
        } else if battle.is_won() {
            ("Victory", format!("{}  in {turns} turns", star_symbols(battle.stars_earned())))
        } else if battle.setup().is_endless() {
            let points = battle.damage_dealt();
            ("The end", format!("{points} points, at wave {}", battle.wave_number()))
        } else if battle.setup().turn_limit == Some(turns) {
            ("Defeat", "Your turns ran out.".into())
        } else if let Some(level) = self.content.level_of(battle.setup())
            && !level.hint.is_empty()
        {
            ("Defeat", level.hint.clone())
        } else {
            ("Defeat", "Level up in the Collection, and try again.".into())
        }
    }

    /// Returns the popup's text, wrapped to `width`. The rewards appear once they are known.
    fn lines(&self, summary: &str, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        let mut add = |text: &str, style: Style| {
            lines.extend(wrap(text, width).into_iter().map(|line| Line::styled(line, style)));
        };

        add("", theme.text);
        add(summary, theme.gold.bold());
        if let Some(rewards) = self.rewards.get() {
            let descriptions = rewards.payment.describe(&self.content);
            if !descriptions.is_empty() {
                add("", theme.text);
            }
            for description in &descriptions {
                add(description, theme.good);
            }
            if let Some(message) = &rewards.rank_message {
                add(message, theme.title);
            }
        }
        lines
    }
}

impl Screen for ResultScreen {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(Command::Close, "Continue", &[Key::Enter, Key::Esc]).with_hint("continue"),
            bind(Command::Replay, "Replay", &[Key::Char('p')]).with_hint("replay"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let width = frame.area().width.min(MAX_WIDTH);
        let (title, summary) = self.title_and_summary();
        // The border and its padding take two columns on each side.
        let lines = self.lines(&summary, width - 4, frame.theme);

        let size = (width, lines.len() as u16);
        let mut popup = frame.popup(title, size, &[&[Command::Close, Command::Replay]]);
        for line in lines {
            frame.text(take_top(&mut popup.content, 1), line.centered());
        }
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Close => cx.close(),
            Command::Replay => {
                _ = ReplayViewer::<BattleView>::open_record(cx, self.session.record().clone());
            }
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if !self.has_updated_account
            && let Some(rewards) = self.rewards.get()
        {
            self.has_updated_account = true;
            cx.set_account(rewards.account.clone());
        }
    }

    fn is_waiting(&self) -> bool {
        self.rewards.is_requested() && self.rewards.get().is_none()
    }
}
