//! How the playing screen is drawn, and what it does with each command.

use std::time::Duration;

use ratatui::layout::{Alignment, Position, Rect};
use ratatui::text::Line;

use super::{Playing, open_load_popup, open_running};
use crate::kits::realtime::def::RealTimeGame;
use crate::kits::realtime::info::table_for_record;
use crate::kits::realtime::input::Control;
use crate::kits::realtime::tui::commands::{Command, MENU, PlayState, bindings};
use crate::kits::realtime::tui::game_over::GameOver;
use crate::kits::realtime::tui::offer::OfferCommand;
use crate::kits::realtime::tui::rules_popup::RulesPopup;
use crate::kits::realtime::tui::title::Title;
use crate::kits::realtime::tui::view::RealTimeView;
use crate::kits::realtime::tui::{help, pause_panel, stage};
use crate::model::realtime::{Button, Order, TICKS};
use crate::play::{Session, Sound};
use crate::store::Id;
use crate::tui::arcade::PauseMenu;
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::popups::SavePopup;
use crate::tui::scores::ScoresPopup;
use crate::tui::screen::{Context, Screen};
use crate::tui::ticker::Ticker;

const HEADER_BUTTONS: [Command; 4] =
    [Command::TogglePause, Command::Menu, Command::Help, Command::Quit];

/// The columns that [`HEADER_BUTTONS`] need when their labels are longest.
const HEADER_BUTTONS_WIDTH: u16 = 32;
/// The columns of the label that says whether keys are held or tapped.
const KEYS_LABEL_WIDTH: u16 = 11;

impl<G: RealTimeGame> Screen for Playing<G> {
    type Command = Command;
    const IS_POPUP: bool = false;
    const USES_KEY_RELEASES: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let Some(hint) = self.session.game().press_hint() else {
            return bindings::<G>(self.state(), self.input.reports_releases());
        };
        let mut bindings = bindings::<G>(self.state(), true);
        for binding in &mut bindings {
            if binding.command == Command::Control(Control::Press(Button::Jump)) {
                binding.hint = Some(hint);
            }
        }
        bindings
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let game = self.session.game();
        let ghost = self.ghost.get().and_then(Option::as_ref);
        let ghost_position = ghost.and_then(|ghost| ghost.position_at(game.ticks()));
        let selected_choice = Some(self.offer_menu.selected);
        let overlay = stage::Overlay {
            ghosts: ghost_position.as_slice(),
            shows_offer: true,
            selected_choice,
        };
        let has_label = G::TAP_KEYS.is_some() && !frame.is_compact();
        let label_width = if has_label { KEYS_LABEL_WIDTH } else { 0 };
        let areas = stage::draw(frame, game, overlay, HEADER_BUTTONS_WIDTH + label_width);
        self.viewport = areas.viewport;

        for (number, area) in (1..).zip(areas.choices) {
            frame.click_area(area, Command::Offer(OfferCommand::Pick(number)));
        }
        if matches!(self.state(), PlayState::Paused) && frame.is_top() {
            pause_panel::draw(frame, areas.world, game, self.pause_title.unwrap_or("Paused"));
        }
        frame.buttons(areas.header, &HEADER_BUTTONS, Alignment::Right);
        if has_label {
            let text = if self.input.reports_releases() { "Hold keys" } else { "Tap keys" };
            let width = areas.header.width.saturating_sub(HEADER_BUTTONS_WIDTH);
            let label = Line::styled(text, frame.theme.dim).right_aligned();
            frame.text(Rect { width, ..areas.header }, label);
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        // The ticks that passed before this command must be played with the earlier input.
        self.play_due_ticks(cx);

        match command {
            Command::Title => Title::<G>::switch_to(cx, self.next_setup()),
            Command::PlayAgain => {
                let session = Session::<G>::start(self.next_setup(), None, &mut cx.seeds);
                open_running(cx, session);
            }
            Command::Retry => {
                let session = self.session.retry(&mut cx.seeds);
                open_running(cx, session);
            }
            Command::Quit => cx.quit(),

            // The remaining commands need a game that is still in progress.
            _ if self.session.is_over() => {}
            Command::Offer(command) if self.is_choosing() => self.run_offer_command(command, cx),
            Command::Offer(_) => {}
            // An offer has opened since the key was pressed.
            Command::Control(_) if self.is_choosing() => {}
            Command::Control(Control::Stop) => {
                self.input.stop_steering();
                // Among tap keys, stopping is a move like any other.
                if G::TAP_KEYS.is_some() {
                    self.resume(cx);
                }
            }
            Command::Control(control) => {
                let tap = || self.session.game().tap(control);
                let button = self.input.press(control, cx.now.elapsed, &G::def().controls, tap);
                if let Some(button) = button {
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
            Command::Load => open_load_popup::<G>(cx),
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
        if self.is_real_time() || self.is_choosing() { self.session.game().music() } else { None }
    }

    fn next_wake(&self) -> Option<Duration> {
        self.ticker.map(Ticker::next_wake)
    }
}
