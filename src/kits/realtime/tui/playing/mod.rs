//! The screen on which a real-time game is played.
//!
//! Whenever the screen wakes or gets a command, it first plays all the ticks that the clock says
//! are due. The speed of the game therefore does not depend on the frame rate.

mod screen;

use std::time::Duration;

use super::commands::{Command, PlayState};
use super::game_over::next_game;
use super::offer::{OfferCommand, OfferMenu};
use crate::kits::realtime::def::RealTimeGame;
use crate::kits::realtime::ghost::GhostPath;
use crate::kits::realtime::input::InputState;
use crate::kits::realtime::world_canvas::Viewport;
use crate::model::realtime::{Knob, Order};
use crate::play::{FinishResult, GameInfo, Session};
use crate::tui::jobs::Pending;
use crate::tui::popups::LoadPopup;
use crate::tui::screen::{Context, Screen};
use crate::tui::ticker::Ticker;

const AUTOSAVE_INTERVAL: Duration = Duration::from_secs(5);

/// Replaces the current screens with `session`, and starts its clock at once.
pub fn open_running<G: RealTimeGame>(cx: &mut Context, session: Session<G>) {
    let mut playing = Playing::new(cx, session, None);
    playing.resume(cx);
    cx.switch_to(playing);
}

/// Replaces the current screens with `session`, paused until the player is ready.
pub fn open_paused<G: RealTimeGame>(cx: &mut Context, session: Session<G>) {
    open_race(cx, session, None);
}

/// Like [`open_paused`], but the player races `ghost`, if there is one, instead of their own best.
pub fn open_race<G: RealTimeGame>(cx: &mut Context, session: Session<G>, ghost: Option<GhostPath>) {
    let playing = Playing::new(cx, session, ghost);
    cx.switch_to(playing);
}

/// Opens the list of saves. Whichever is chosen is opened paused.
pub fn open_load_popup<G: RealTimeGame>(cx: &mut Context) {
    let note = G::OTHER_MODE.map(|mode| {
        format!("To list the saves of {}, choose those rules.", (mode.rule_names)().join(", "))
    });
    LoadPopup::<G>::open_with_note(cx, open_paused, note);
}

/// A game that is running, paused, waiting for a pick, or finished with the Game Over popup on top.
struct Playing<G: RealTimeGame> {
    session: Session<G>,
    /// The game's clock. `None` unless the game is running.
    ticker: Option<Ticker>,
    input: InputState,
    offer_menu: OfferMenu,
    /// Where the world was last drawn, which is needed to locate the mouse in it.
    viewport: Viewport,
    ghost: Pending<Option<GhostPath>>,
    /// When the game was last autosaved, as time since the app started.
    last_autosave: Duration,
    /// The command that the player chose in the menu or in the Game Over popup.
    popup_command: Pending<Command>,
    /// The changes that the player made in the rules popup.
    rule_changes: Pending<Vec<G::Action>>,
    /// The name that the player saved the game under, from the save popup.
    saved_as: Pending<String>,
    /// The title of the pause panel. It reports the last thing done while paused, such as "Saved".
    pause_title: Option<&'static str>,
    finish_result: Pending<Option<FinishResult>>,
}

impl<G: RealTimeGame> Playing<G> {
    fn new(cx: &mut Context, mut session: Session<G>, ghost: Option<GhostPath>) -> Self {
        cx.begin_session(&mut session);
        let record = session.record().clone();
        let ghost = cx.run_background(move |store| {
            ghost.or_else(|| GhostPath::personal_best(store, &record))
        });
        let is_new_daily = session.daily().is_some() && session.game().ticks() == 0;
        Self {
            session,
            ticker: None,
            input: InputState::new(cx.has_key_releases),
            offer_menu: OfferMenu::default(),
            viewport: Viewport::default(),
            ghost,
            last_autosave: cx.now.elapsed,
            popup_command: Pending::default(),
            rule_changes: Pending::default(),
            saved_as: Pending::default(),
            pause_title: is_new_daily.then_some("Daily: your first try counts"),
            finish_result: Pending::default(),
        }
    }

    /// Starts the clock, unless it is running already or the player must pick first.
    fn resume(&mut self, cx: &mut Context) {
        if self.ticker.is_none() && !self.is_choosing() {
            cx.check_ownership(self.session.autosave_id());
            let speed = self.session.game().setting(G::Knob::SPEED);
            self.ticker = Some(Ticker::new(cx.now.elapsed, speed));
        }
        self.pause_title = None;
    }

    /// Autosaves the game, unless it is over or has not begun.
    fn autosave(&mut self, cx: &mut Context) {
        self.last_autosave = cx.now.elapsed;
        if !self.session.is_over() && self.session.game().ticks() > 0 {
            cx.autosave(&self.session);
        }
    }

    /// Plays the ticks that are due. Then it records the game if it has ended, or autosaves it if
    /// that is due. In every case, spectators are sent the new state.
    fn play_due_ticks(&mut self, cx: &mut Context) {
        let Some(ticker) = &mut self.ticker else { return };
        let Some(ticks) = ticker.take_due_ticks(cx.now.elapsed) else {
            // So much time has passed that the player cannot have been watching.
            self.pause(cx);
            return;
        };
        if ticks == 0 {
            return;
        }

        for _ in 0..ticks {
            if !self.is_choosing() {
                self.play_tick(cx);
            }
        }

        if self.session.is_over() {
            self.ticker = None;
            self.finish_result = cx.finish_session(&self.session);
        } else if self.is_choosing() {
            self.pause(cx);
            self.offer_menu = OfferMenu::interrupting(cx.now.elapsed);
        } else if cx.now.elapsed >= self.last_autosave + AUTOSAVE_INTERVAL {
            self.autosave(cx);
        } else {
            cx.broadcast(&self.session);
        }
    }

    /// Steers as the input says, and plays one tick. A game that is over refuses both orders.
    fn play_tick(&mut self, cx: &mut Context) {
        let game = self.session.game();
        let stick = self.input.stick(game.focus(), self.viewport, &G::def().controls);
        if stick != game.stick() {
            _ = self.session.act(Order::Steer(stick));
        }

        self.give_order(Order::Wait(1), cx);
        self.input.count_tick();
    }

    /// Passes a command to the offer's menu, and plays on if that picks a choice.
    fn run_offer_command(&mut self, command: OfferCommand, cx: &mut Context) {
        let count = self.session.game().choice_count();
        let Some(number) = self.offer_menu.run(command, count, cx.now.elapsed) else { return };
        self.give_order(Order::Pick(number), cx);
        self.offer_menu = OfferMenu::default();
        cx.broadcast(&self.session);
        self.resume(cx);
    }

    fn give_order(&mut self, order: G::Action, cx: &mut Context) {
        let events = self.session.act(order).unwrap_or_default();
        if !self.input.reports_releases() && events.iter().any(G::ends_taps) {
            self.input.stop();
        }
        for &sound in events.iter().flat_map(G::sounds) {
            cx.play_sound(sound);
        }
    }

    /// Returns the setup of the game that follows this one.
    fn next_setup(&self) -> G::Setup {
        match next_game(&self.session) {
            Some(next) => next.setup,
            None => G::latest_setup(self.session.record()),
        }
    }

    fn is_choosing(&self) -> bool {
        self.session.game().choice_count() > 0
    }

    fn state(&self) -> PlayState {
        if self.is_choosing() {
            PlayState::Choosing(self.session.game().choice_count())
        } else if self.ticker.is_none() && !self.session.is_over() {
            PlayState::Paused
        } else {
            PlayState::Running
        }
    }
}
