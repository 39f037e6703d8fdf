//! The screen on which a real-time game is played.
//!
//! Whenever the screen wakes or gets a command, it first plays all the ticks that the clock says
//! are due. The speed of the game therefore does not depend on the frame rate.

use std::time::Duration;

use ratatui::layout::{Alignment, Position, Rect};
use ratatui::text::Line;

use super::commands::{Command, MENU, PlayState, bindings};
use super::game_over::GameOver;
use super::rules_popup::RulesPopup;
use super::title::Title;
use super::view::RealTimeView;
use super::{help, stage};
use crate::kits::realtime::def::RealTimeGame;
use crate::kits::realtime::ghost::GhostPath;
use crate::kits::realtime::info::table_for_record;
use crate::kits::realtime::input::{Control, InputState};
use crate::kits::realtime::world_canvas::Viewport;
use crate::model::realtime::{Knob, Order, TICKS};
use crate::play::{FinishResult, GameInfo, Session, Sound};
use crate::store::Id;
use crate::tui::arcade::PauseMenu;
use crate::tui::canvas::{centred, take_bottom, take_top};
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{LoadPopup, SavePopup};
use crate::tui::scores::ScoresPopup;
use crate::tui::screen::{Context, Screen};
use crate::tui::ticker::Ticker;

const AUTOSAVE_INTERVAL: Duration = Duration::from_secs(5);

const HEADER_BUTTONS: [Command; 4] =
    [Command::TogglePause, Command::Menu, Command::Help, Command::Quit];

/// The columns that [`HEADER_BUTTONS`] need when their labels are longest.
const HEADER_BUTTONS_WIDTH: u16 = 32;

const PAUSE_PANEL_WIDTH: u16 = 36;
const PAUSE_PANEL_HEIGHT: u16 = 4;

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

/// A game that is running, paused, or finished with the Game Over popup on top.
struct Playing<G: RealTimeGame> {
    session: Session<G>,
    /// The game's clock. `None` while the game is paused or over.
    ticker: Option<Ticker>,
    input: InputState,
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
        Self {
            session,
            ticker: None,
            input: InputState::default(),
            viewport: Viewport::default(),
            ghost,
            last_autosave: cx.now.elapsed,
            popup_command: Pending::default(),
            rule_changes: Pending::default(),
            saved_as: Pending::default(),
            pause_title: None,
            finish_result: Pending::default(),
        }
    }

    /// Starts the clock, unless it is running already.
    fn resume(&mut self, cx: &mut Context) {
        if self.ticker.is_none() {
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
            self.play_tick(cx);
        }

        if self.session.is_over() {
            self.ticker = None;
            self.finish_result = cx.finish_session(&self.session);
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

        let events = self.session.act(Order::Wait(1)).unwrap_or_default();
        for &sound in events.iter().flat_map(G::sounds) {
            cx.play_sound(sound);
        }
    }

    /// Draws the pause panel at the top or the bottom of `world`, away from the player.
    fn draw_pause_panel(&self, frame: &mut Frame<Command>, mut world: Rect) {
        let game = self.session.game();
        let is_player_in_lower_half = game.focus().y() * 2 >= game.view_size().y();
        let strip_height = PAUSE_PANEL_HEIGHT + 1;
        let strip = if is_player_in_lower_half {
            take_top(&mut world, strip_height)
        } else {
            take_bottom(&mut world, strip_height)
        };

        let area = centred(strip, PAUSE_PANEL_WIDTH, PAUSE_PANEL_HEIGHT);
        let mut inside = frame.panel(area, self.pause_title.unwrap_or("Paused"));
        let hint = Line::styled("Move, or press p, to continue", frame.theme.dim);
        frame.text(take_top(&mut inside, 1), hint.centered());
        let buttons = [Command::TogglePause, Command::Save, Command::Menu];
        frame.buttons(inside, &buttons, Alignment::Center);
    }
}

impl<G: RealTimeGame> Screen for Playing<G> {
    type Command = Command;
    const IS_POPUP: bool = false;
    const USES_KEY_RELEASES: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let is_paused = !self.is_real_time() && !self.session.is_over();
        bindings::<G>(if is_paused { PlayState::Paused } else { PlayState::Running })
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let game = self.session.game();
        let ghost = self.ghost.get().and_then(Option::as_ref);
        let ghost_position = ghost.and_then(|ghost| ghost.position_at(game.ticks()));
        let areas = stage::draw(frame, game, ghost_position, HEADER_BUTTONS_WIDTH);
        self.viewport = areas.viewport;

        if self.ticker.is_none() && frame.is_top() && !self.session.is_over() {
            self.draw_pause_panel(frame, areas.world);
        }
        frame.buttons(areas.header, &HEADER_BUTTONS, Alignment::Right);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        // The ticks that passed before this command must be played with the earlier input.
        self.play_due_ticks(cx);

        match command {
            Command::Title => Title::<G>::switch_to(cx, G::latest_setup(self.session.record())),
            Command::PlayAgain => {
                let session = self.session.play_again(&mut cx.seeds);
                open_running(cx, session);
            }
            Command::Retry => {
                let session = self.session.retry(&mut cx.seeds);
                open_running(cx, session);
            }
            Command::Quit => cx.quit(),

            // The remaining commands need a game that is still in progress.
            _ if self.session.is_over() => {}
            Command::Control(Control::Stop) => self.input.stop(),
            Command::Control(control) => {
                self.input.press(control);
                if let Control::Press(button) = control {
                    _ = self.session.act(Order::Press(button));
                }
                self.resume(cx);
            }
            Command::TogglePause if self.is_real_time() => self.pause(cx),
            Command::TogglePause => self.resume(cx),
            Command::Menu => self.popup_command = PauseMenu::open(cx, MENU.into()),
            Command::Help => help::open::<G>(cx),
            Command::Save => {
                let suggested_name = format!("at-{}s", self.session.game().ticks() / TICKS);
                self.saved_as = SavePopup::open(cx, &self.session, &suggested_name);
            }
            Command::Load => LoadPopup::<G>::open(cx, open_paused),
            Command::Scores => {
                let table = table_for_record(self.session.record());
                ScoresPopup::<RealTimeView<G>>::open(cx, table, None);
            }
            Command::EditRules => self.rule_changes = RulesPopup::open(cx, self.session.game()),
        }
    }

    fn key_released(&mut self, command: Command) {
        if let Command::Control(control) = command {
            self.input.release(control);
        }
    }

    fn drag(&mut self, position: Option<Position>) {
        let pointer = if self.is_real_time() { position } else { None };
        let is_new_click = self.input.set_pointer(pointer);
        if is_new_click && let Some(button) = G::def().controls.click_button {
            _ = self.session.act(Order::Press(button));
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.play_due_ticks(cx);

        for order in self.rule_changes.take().unwrap_or_default() {
            self.pause_title = match self.session.change_rule(order) {
                Ok(()) => Some("Rules changed"),
                Err(_) => Some("Too many changes"),
            };
            self.autosave(cx);
        }
        if self.saved_as.take().is_some() {
            self.pause_title = Some("Saved");
        }

        if let Some(command) = self.popup_command.take() {
            self.run(command, cx);
        } else if self.session.is_over() {
            self.popup_command = GameOver::open(cx, &self.session, self.finish_result.clone());
        }
    }

    fn pause(&mut self, cx: &mut Context) {
        if self.ticker.take().is_some() {
            // This screen may not hear about a key that is released during the pause.
            self.input.stop();
            self.autosave(cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.broadcast(&self.session);
    }

    fn shut_down(&mut self, cx: &mut Context) {
        self.autosave(cx);
    }

    fn autosave_id(&self) -> Option<Id> {
        Some(self.session.autosave_id())
    }

    fn is_real_time(&self) -> bool {
        self.ticker.is_some()
    }

    fn music(&self) -> Option<Sound> {
        if self.is_real_time() { G::def().game_music } else { None }
    }

    fn next_wake(&self) -> Option<Duration> {
        self.ticker.map(Ticker::next_wake)
    }
}
