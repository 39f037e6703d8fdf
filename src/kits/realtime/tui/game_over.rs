//! The overlay at the end of a real-time game.

use ratatui::text::{Line, Span};

use super::commands::Command as Next;
use super::view::RealTimeView;
use crate::kits::realtime::def::{RealTimeGame, clock};
use crate::kits::realtime::info::table_of;
use crate::model::Outcome;
use crate::play::{FinishResult, Session, sentence};
use crate::store::Filter;
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{take_top, wrap};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::alert;
use crate::tui::scores::draw_table;
use crate::tui::screen::{Context, Screen};
use crate::tui::watch::ReplayViewer;

pub struct GameOver<G: RealTimeGame> {
    session: Session<G>,
    receipt: Pending<Option<FinishResult>>,
    choice: Pending<Next>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Something for the game screen to do.
    Relay(Next),
    Replay,
}

impl<G: RealTimeGame> GameOver<G> {
    /// Opens the popup. The answer is what the player chose to do next.
    pub fn open(
        cx: &mut Context,
        session: &Session<G>,
        receipt: Pending<Option<FinishResult>>,
    ) -> Pending<Next> {
        let choice = Pending::asked();
        cx.open(Self { session: session.clone(), receipt, choice: choice.clone() });
        choice
    }
}

impl<G: RealTimeGame> Screen for GameOver<G> {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(Command::Relay(Next::Title), "Menu", &[Key::Enter, Key::Esc]).hinted("menu"),
            bind(Command::Relay(Next::Again), "Again", &[Char('n')]).hinted("again"),
            bind(Command::Relay(Next::Retry), "Retry", &[Char('r')]).hinted("same seed"),
            bind(Command::Replay, "Replay", &[Char('p')]).hinted("replay"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (theme, game, receipt) =
            (frame.theme, self.session.game(), self.receipt.get().and_then(Option::as_ref));
        let buttons: Vec<_> = self.commands().iter().map(|it| it.command).collect();
        let title =
            if game.outcome().is_some_and(Outcome::is_win) { "You won" } else { "Game Over" };
        let mut popup = frame.popup(title, (58, 11), &[&buttons]);
        let rest = &mut popup.content;

        let counters = game
            .counters()
            .into_iter()
            .skip(1)
            .map(|(name, value)| (sentence(name), value.to_string()));
        let coins =
            receipt.filter(|it| it.coins > 0).map(|it| ("Coins".into(), format!("+{}", it.coins)));
        let figures =
            [("Time".into(), clock(game.ticks()))].into_iter().chain(counters).chain(coins);
        let spans = figures.flat_map(|(label, value)| {
            [Span::styled(format!(" {label} "), theme.dim), Span::styled(value + " ", theme.number)]
        });
        let (spans, mut area) = (Vec::from_iter(spans), take_top(rest, 3));
        let is_roomy = spans.iter().map(Span::width).sum::<usize>() <= area.width.into();
        take_top(&mut area, is_roomy.into());
        // If they do not fit, three figures of two spans each go to a row.
        for (row, spans) in area.rows().zip(spans.chunks(if is_roomy { spans.len() } else { 6 })) {
            frame.text(row, Line::from(spans.to_vec()).centered());
        }

        let style = if receipt.is_some_and(|it| it.rank(Filter::AllTime).is_some()) {
            theme.title
        } else {
            theme.dim
        };
        let standing =
            wrap(&receipt.and_then(FinishResult::standing_line).unwrap_or_default(), rest.width);
        for (row, line) in take_top(rest, 3).rows().zip(standing) {
            frame.text(row, Line::styled(line, style).centered());
        }
        let table = table_of(self.session.record());
        draw_table(
            frame,
            *rest,
            receipt.and_then(|it| it.scores.as_ref()),
            &table,
            receipt.and_then(FinishResult::score),
        );
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Relay(next) => {
                self.choice.answer(next);
                cx.close();
            }
            Command::Replay => {
                let record = self.session.record().clone();
                if let Err(error) = ReplayViewer::<RealTimeView<G>>::open_record(cx, record) {
                    alert(cx, "No replay", error);
                }
            }
        }
    }

    /// The player is likely to be still steering, which must not move the focus.
    fn intercept_key(&mut self, key: Key, _: &mut Context) -> bool {
        key.is_arrow()
    }
}
