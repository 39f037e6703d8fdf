//! The end of a battle: its stars and its rewards.

use std::sync::Arc;

use ratatui::text::Line;

use super::stage::stars;
use super::view::BattleView;
use crate::games::destiny::engine::{Battle, Content, Reward};
use crate::games::destiny::play::{progress_of, words};
use crate::model::Game;
use crate::play::{Account, Session};
use crate::tui::Key;
use crate::tui::canvas::{take_top, wrap};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::watch::ReplayViewer;

/// What the clerk made of a finished battle.
#[derive(Clone)]
pub struct BattleRewards {
    account: Account,
    /// What it brought, or why that is not known.
    gains: Result<Vec<Reward>, &'static str>,
    standing: Option<String>,
}

pub struct ResultScreen {
    session: Session<Battle>,
    codex: Arc<Content>,
    reckoning: Pending<BattleRewards>,
    has_adopted: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    GoOn,
    Replay,
}

impl BattleRewards {
    /// Has the battle recorded and paid at once, however long its last turn takes to show.
    pub fn ask(cx: &mut Context, session: &Session<Battle>) -> Pending<Self> {
        let (ticket, is_endless) =
            (session.ticket(), session.record().setup().wave_count().is_none());
        let (was_owed, receipt) =
            (progress_of(&cx.account.data).is_owed(ticket), cx.finish(session));
        cx.run_background(move |store| {
            let standing =
                receipt.wait().and_then(|it| it.as_ref()?.standing_line()).filter(|_| is_endless);
            let account = store.latest_account();
            let gains = match &progress_of(&account.data) {
                _ if !was_owed => Err("It had no reward left to pay."),
                progress if progress.is_owed(ticket) => {
                    Err("Its reward cannot be stored now, and waits.")
                }
                progress => Ok(progress.spoils(ticket).unwrap_or_default().into()),
            };
            Self { account, gains, standing }
        })
    }
}

impl ResultScreen {
    pub fn open(
        cx: &mut Context,
        session: &Session<Battle>,
        codex: Arc<Content>,
        reckoning: Pending<BattleRewards>,
    ) {
        cx.open(Self { session: session.clone(), codex, reckoning, has_adopted: false });
    }
}

impl Screen for ResultScreen {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(Command::GoOn, "Go on", &[Key::Enter, Key::Esc]).hinted("go on"),
            bind(Command::Replay, "Replay", &[Key::Char('p')]).hinted("replay"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (battle, theme, width) = (self.session.game(), frame.theme, frame.area().width.min(50));
        let turns = battle.turns();
        let (title, headline) =
            match (battle.outcome().is_some_and(|it| it.is_win()), battle.setup().wave_count()) {
                (true, _) => {
                    ("Victory", format!("{}  in {turns} turns", stars(battle.stars_after(turns))))
                }
                (_, None) => (
                    "The end",
                    format!("{} points, at wave {}", battle.damage_dealt(), battle.wave()),
                ),
                _ if battle.setup().limit == Some(turns) => {
                    ("Defeat", "Your turns ran out.".into())
                }
                _ => ("Defeat", "Level up in the Collection, and try again.".into()),
            };
        let mut texts = vec![(String::new(), theme.text), (headline, theme.gold.bold())];
        if let Some(BattleRewards { gains, standing, .. }) = self.reckoning.get() {
            let gains = gains.as_ref().map_or_else(
                |&why| vec![why.into()],
                |it| Vec::from_iter(it.iter().map(|it| words::gain(it, &self.codex))),
            );
            texts.extend((!gains.is_empty()).then(|| texts[0].clone()));
            texts.extend(
                gains
                    .into_iter()
                    .map(|it| (it, theme.good))
                    .chain(standing.clone().map(|it| (it, theme.title))),
            );
        }
        let lines: Vec<_> = texts
            .iter()
            .flat_map(|(text, style)| {
                wrap(text, width - 4).into_iter().map(|it| Line::styled(it, *style))
            })
            .collect();
        let mut popup =
            frame.popup(title, (width, lines.len() as u16), &[&[Command::GoOn, Command::Replay]]);
        lines
            .into_iter()
            .for_each(|line| frame.text(take_top(&mut popup.content, 1), line.centered()));
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::GoOn => cx.close(),
            Command::Replay => {
                _ = ReplayViewer::<BattleView>::open_record(cx, self.session.record().clone())
            }
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        if let Some(reckoning) = self.reckoning.get()
            && !std::mem::replace(&mut self.has_adopted, true)
        {
            cx.adopt(reckoning.account.clone());
        }
    }

    fn is_waiting(&self) -> bool {
        self.reckoning.is_asked() && self.reckoning.get().is_none()
    }
}
