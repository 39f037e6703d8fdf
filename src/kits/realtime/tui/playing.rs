//! A real-time game being played.

use std::time::Duration;

use ratatui::layout::{Alignment, Position, Rect};
use ratatui::text::Line;

use super::commands::{Command, MENU, commands};
use super::game_over::GameOver;
use super::rules_popup::RulesPopup;
use super::title::Title;
use super::view::RealTimeView;
use super::{help, stage};
use crate::kits::realtime::def::RealTimeGame;
use crate::kits::realtime::ghost::GhostPath;
use crate::kits::realtime::info::table_of;
use crate::kits::realtime::input::{Control, InputState};
use crate::kits::realtime::world_canvas::Viewport;
use crate::model::realtime::{Knob, Order, TICKS};
use crate::play::{FinishResult, GameInfo, Session, Sound};
use crate::store::Id;
use crate::tui::arcade::Menu;
use crate::tui::canvas::{centred, take_top};
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{Load, Save};
use crate::tui::scores::Tables;
use crate::tui::screen::{Context, Screen};
use crate::tui::ticker::Ticker;

/// How often the game is kept while it runs.
const KEEPING: Duration = Duration::from_secs(5);

struct Playing<G: RealTimeGame> {
    session: Session<G>,
    /// `None` while it is paused.
    ticker: Option<Ticker>,
    input: InputState,
    aim: Viewport,
    ghost: Pending<Option<GhostPath>>,
    kept_at: Duration,
    /// A command that a popup has passed on.
    relayed: Pending<Command>,
    rule_changes: Pending<Vec<G::Action>>,
    saved_as: Pending<String>,
    remark: String,
    receipt: Pending<Option<FinishResult>>,
}

/// Plays `session` at once, in place of whatever is on screen.
pub fn start<G: RealTimeGame>(cx: &mut Context, session: Session<G>, rival: Option<GhostPath>) {
    let mut playing = Playing::new(cx, session, rival);
    playing.go_on(cx);
    cx.switch_to(playing);
}

/// Like [`start`], but paused until the player is ready.
pub fn wait<G: RealTimeGame>(cx: &mut Context, session: Session<G>, rival: Option<GhostPath>) {
    let playing = Playing::new(cx, session, rival);
    cx.switch_to(playing);
}

impl<G: RealTimeGame> Playing<G> {
    fn new(cx: &mut Context, mut session: Session<G>, rival: Option<GhostPath>) -> Self {
        cx.begin_session(&mut session);
        let record = session.record().clone();
        let ghost = cx.run_background(move |store| {
            rival.or_else(|| Some(GhostPath::of(&store.best_on(&record)?.record)))
        });
        let (ticker, input, aim, relayed, rule_changes, saved_as, remark, receipt) =
            Default::default();
        Self {
            session,
            ticker,
            input,
            aim,
            ghost,
            kept_at: cx.now.elapsed,
            relayed,
            rule_changes,
            saved_as,
            remark,
            receipt,
        }
    }

    fn go_on(&mut self, cx: &Context) {
        let speed = self.session.game().setting(G::Knob::SPEED);
        self.ticker.get_or_insert(Ticker::new(cx.now.elapsed, speed));
        self.remark.clear();
    }

    fn keep(&mut self, cx: &mut Context) {
        self.kept_at = cx.now.elapsed;
        if !self.session.is_over() && self.session.game().ticks() > 0 {
            cx.autosave(&self.session);
        }
    }

    /// Plays the ticks that are due.
    fn catch_up(&mut self, cx: &mut Context) {
        let ticks = match self.ticker.as_mut().map(|it| it.due(cx.now.elapsed)) {
            Some(Some(ticks @ 1..)) => ticks,
            Some(None) => return self.pause(cx),
            _ => return,
        };
        for _ in 0..ticks {
            let stick =
                self.input.stick(self.session.game().focus(), self.aim, G::def().controls.lead);
            if stick != self.session.game().stick() {
                _ = self.session.act(Order::Steer(stick));
            }
            let events = self.session.act(Order::Wait(1)).unwrap_or_default();
            events.iter().flat_map(G::sounds).for_each(|&cue| cx.sound(cue));
        }
        if self.session.is_over() {
            (self.ticker, self.receipt) = (None, cx.finish(&self.session));
        } else if cx.now.elapsed >= self.kept_at + KEEPING {
            self.keep(cx);
        } else {
            cx.broadcast(&self.session);
        }
    }

    fn draw_pause(&self, frame: &mut Frame<Command>, world: Rect) {
        let (theme, mut edge) = (frame.theme, world);
        // It goes in the half that the player is not in.
        let is_player_low =
            self.session.game().focus().y() * 2 >= self.session.game().view_size().y();
        take_top(&mut edge, if is_player_low { 0 } else { world.height.saturating_sub(5) });
        let mut rest = frame.panel(
            centred(take_top(&mut edge, 5), 36, 4),
            if self.remark.is_empty() { "Paused" } else { &self.remark },
        );
        frame.text(
            take_top(&mut rest, 1),
            Line::styled("Move, or press p, to go on", theme.dim).centered(),
        );
        frame.buttons(rest, &[Command::Pause, Command::Save, Command::Menu], Alignment::Center);
    }
}

impl<G: RealTimeGame> Screen for Playing<G> {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        commands::<G>(self.is_live() || self.session.is_over())
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (game, ghost) = (self.session.game(), self.ghost.get().and_then(Option::as_ref));
        let room = stage::draw(frame, game, ghost.and_then(|it| it.at(game.ticks())), 30);
        self.aim = room.aim;
        if self.ticker.is_none() && frame.is_top() && !self.session.is_over() {
            self.draw_pause(frame, room.world);
        }
        frame.buttons(
            room.header,
            &[Command::Pause, Command::Menu, Command::Help, Command::Quit],
            Alignment::Right,
        );
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        // The time before this command belongs to the one before.
        self.catch_up(cx);
        let record = self.session.record();
        match command {
            Command::Title => Title::<G>::switch_to(cx, G::latest_setup(record)),
            Command::Again => {
                let session = self.session.another(&mut cx.seeds);
                start(cx, session, None);
            }
            Command::Retry => {
                let session = self.session.retry(&mut cx.seeds);
                start(cx, session, None);
            }
            Command::Quit => cx.quit(),
            _ if self.session.is_over() => {}
            Command::Control(Control::Stop) => self.input.stop(),
            Command::Control(control) => {
                self.input.press(control);
                if let Control::Press(button) = control {
                    _ = self.session.act(Order::Press(button));
                }
                self.go_on(cx);
            }
            Command::Pause if self.is_live() => self.pause(cx),
            Command::Pause => self.go_on(cx),
            Command::Menu => self.relayed = Menu::open(cx, MENU.into()),
            Command::Help => help::open::<G>(cx),
            Command::Save => {
                self.saved_as = Save::open(
                    cx,
                    &self.session,
                    &format!("at-{}s", self.session.game().ticks() / TICKS),
                )
            }
            Command::Load => Load::<G>::open(cx, |cx, session| wait(cx, session, None)),
            Command::Scores => Tables::<RealTimeView<G>>::open(cx, table_of(record), None),
            Command::Rules => self.rule_changes = RulesPopup::open(cx, self.session.game()),
        }
    }

    fn release(&mut self, command: Command) {
        if let Command::Control(control) = command {
            self.input.release(control);
        }
    }

    fn drag(&mut self, at: Option<Position>) {
        let is_click = self.input.point(at.filter(|_| self.is_live()));
        if let Some(button) = G::def().controls.click.filter(|_| is_click) {
            _ = self.session.act(Order::Press(button));
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        self.catch_up(cx);
        for order in self.rule_changes.take().unwrap_or_default() {
            self.remark = self
                .session
                .change_rule(order)
                .map_or("Too many changes", |()| "Rules changed")
                .into();
            self.keep(cx);
        }
        if self.saved_as.take().is_some() {
            self.remark = "Saved".into();
        }
        match self.relayed.take() {
            Some(command) => self.run(command, cx),
            None if self.session.is_over() => {
                self.relayed = GameOver::open(cx, &self.session, self.receipt.clone())
            }
            None => {}
        }
    }

    fn pause(&mut self, cx: &mut Context) {
        if self.ticker.take().is_some() {
            // A key that comes up meanwhile will not be heard of.
            self.input.stop();
            self.keep(cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.broadcast(&self.session);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.keep(cx);
    }

    fn autosave_id(&self) -> Option<Id> {
        Some(self.session.autosave_id())
    }

    fn is_live(&self) -> bool {
        self.ticker.is_some()
    }

    fn music(&self) -> Option<Sound> {
        G::def().game_music.filter(|_| self.is_live())
    }

    fn next_wake(&self) -> Option<Duration> {
        self.ticker.map(Ticker::next_wake)
    }
}
