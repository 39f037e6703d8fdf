//! How a race in a real-time game is shown and played.
//!
//! The server plays the ticks. This view only sends it the player's steering and buttons.

use ratatui::layout::{Margin, Position, Rect};

use super::commands::{control_bindings, diagonal_bindings};
use super::{help, stage};
use crate::kits::realtime::def::RealTimeGame;
use crate::kits::realtime::input::{Control, InputState};
use crate::kits::realtime::world_canvas::Viewport;
use crate::matches::race::{self, RaceGame, RaceView};
use crate::matches::{RoomHandle, SeatView};
use crate::model::realtime::{Button, Order, Point};
use crate::play::Sound;
use crate::tui::canvas::Canvas;
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::matches::race::FollowedRace;
use crate::tui::matches::{MatchAreas, MatchCommand, MatchScreen, MatchView, draw_name_tags};
use crate::tui::screen::{Context, MatchCard};

/// A rival's name is this far below them, where it hides the least.
const NAME_OFFSET: Point = Point::new(0, 3 * Point::PIXEL);
const NAME_WIDTH: u16 = 6;
/// A rival who is this close beside or above the player is not named. The name would hide the
/// player, or seem to be theirs.
const NAME_CLEARANCE: Point = Point::new(4 * Point::PIXEL, 10 * Point::PIXEL);

/// Returns the card for races in the game `G`. They have one round.
pub fn card<G: RealTimeGame + RaceGame>(title: &'static str, goal: &'static str) -> MatchCard {
    MatchCard {
        rules: race::rules::<G>(title, goal, 1),
        open: MatchScreen::<RealTimeRace<G>>::open,
    }
}

struct RealTimeRace<G: RealTimeGame> {
    race: FollowedRace<G>,
    input: InputState,
    /// A button that has been pressed, and is still to be sent.
    pressed: Option<Button>,
    /// Where the world was last drawn, which is needed to locate the mouse in it.
    viewport: Viewport,
}

impl<G: RealTimeGame> MatchView for RealTimeRace<G> {
    type Round = RaceView<G>;
    type Command = Control;

    const IS_REAL_TIME: bool = true;

    fn new(round: Self::Round, seat: usize, cx: &mut Context) -> Self {
        Self {
            race: FollowedRace::new(round, seat),
            input: InputState::new(cx.has_key_releases),
            pressed: None,
            viewport: Viewport::default(),
        }
    }

    fn show(&mut self, round: Self::Round, cx: &mut Context) {
        let ticks_before = self.race.game().ticks();
        for step in self.race.update(round) {
            if !self.input.reports_releases() && step.events.iter().any(G::ends_taps) {
                self.input.stop();
            }
            for &sound in step.events.iter().flat_map(G::sounds) {
                cx.play_sound(sound);
            }
        }
        for _ in ticks_before..self.race.game().ticks() {
            self.input.count_tick();
        }
    }

    fn draw(
        &mut self,
        frame: &mut Frame<MatchCommand<Control>>,
        seats: &[SeatView],
        _: bool,
    ) -> MatchAreas {
        let game = self.race.game();
        let ghosts: Vec<_> = self.race.rivals().map(|(_, rival)| rival.position()).collect();
        let overlay = stage::Overlay { ghosts: &ghosts, ..stage::Overlay::default() };
        let areas = stage::draw(frame, game, overlay, 0);
        self.viewport = areas.viewport;

        let camera = game.position() - game.focus();

        for (seat, rival) in self.race.rivals() {
            let offset = rival.position() - game.position();
            let is_near = offset.x().abs() < NAME_CLEARANCE.x()
                && (-NAME_CLEARANCE.y()..Point::PIXEL).contains(&offset.y());
            if !is_near
                && let Some(row) =
                    self.viewport.row_at(rival.position() - camera + NAME_OFFSET, NAME_WIDTH)
            {
                draw_name_tags(frame, row, &[seat], seats);
            }
        }
        MatchAreas {
            header: areas.header.outer(Margin::new(1, 0)),
            board: areas.world,
            standings: Rect::ZERO,
        }
    }

    fn commands(&self) -> Vec<Binding<Control>> {
        let has_releases = self.input.reports_releases() || self.race.game().press_hint().is_some();
        let mut bindings = control_bindings::<G>(has_releases);
        if G::def().controls.has_diagonals {
            bindings.extend(diagonal_bindings());
        }
        bindings
    }

    fn run(&mut self, control: Control, room: &RoomHandle, cx: &mut Context) {
        if control == Control::Stop {
            self.input.stop_steering();
        } else {
            let tap = || self.race.game().tap(control);
            self.pressed = self.input.press(control, cx.now.elapsed, &G::def().controls, tap);
        }
        self.send_input(room);
    }

    fn draw_help(canvas: &mut Canvas, rest: &mut Rect) {
        help::draw_for_race::<G>(canvas, rest);
    }

    fn send_input(&mut self, room: &RoomHandle) {
        // As in a game for one, an order that is refused is simply lost.
        let send = |order: G::Action| _ = room.play(&order.to_string());
        if let Some(button) = self.pressed.take() {
            send(Order::Press(button));
        }
        let game = self.race.game();
        let stick = self.input.stick(game.focus(), self.viewport, &G::def().controls);
        if stick != game.stick() {
            send(Order::Steer(stick));
        }
    }

    fn let_go(&mut self) {
        self.input.stop();
    }

    fn key_released(&mut self, control: Control) {
        self.input.release(control);
    }

    fn drag(&mut self, position: Option<Position>) {
        if self.input.set_pointer(position) {
            self.pressed = G::def().controls.click_button;
        }
    }

    fn music(&self) -> Option<Sound> {
        self.race.game().music()
    }
}
