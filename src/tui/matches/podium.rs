//! The podium, which shows the result of a match and offers a rematch.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use super::emotes::{EmoteCommand, EmoteMenu};
use super::room::RoomScreen;
use super::{help, name_tag, replays};
use crate::gfx::tile::{CHARACTERS, TileScale};
use crate::matches::{MatchResult, Presence, RoomHandle, RoomView, Stage};
use crate::play::{Account, PlayResult, PlayerStore, rating_after, sound};
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{Canvas, centred, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::alert;
use crate::tui::screen::{Context, Screen};
use crate::tui::{TileSet, art};

const PANEL_WIDTH: u16 = 66;
/// The rows of the panel besides the steps and the table: its border, a note and the buttons.
const PANEL_TEXT_ROWS: u16 = 6;
/// The podium's steps are left out if there is less room than this for them.
const MIN_STEPS_HEIGHT: u16 = 8;
const MAX_STEPS_HEIGHT: u16 = 11;
const STEP_WIDTH: u16 = 16;
/// The columns of the table's place and name, and of its summary.
const NAME_COLUMNS: u16 = 19;
const SUMMARY_COLUMNS: u16 = 18;

pub struct Podium {
    room: RoomHandle,
    view: RoomView,
    result: MatchResult,
    emotes: EmoteMenu,
    /// The player's account, read again once the match has changed their rating.
    account: Pending<PlayResult<Account>>,
    /// True once the player has pressed Tab. Until then the arrow keys do nothing, because they are
    /// probably moves that came too late.
    is_choosing_button: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Rematch,
    Replay,
    Emote(EmoteCommand),
    Help,
    Leave,
}

impl Podium {
    pub fn open(cx: &mut Context, room: RoomHandle) {
        let view = room.view();
        let Stage::Playing { result: Some(result), .. } = &view.stage else { return };
        let result = MatchResult { is_counted: false, ..result.clone() };
        if let Some(seat) = view.own_seat {
            let has_won = result.record.is_winner(seat);
            cx.play_sound(if has_won { sound::WON } else { sound::LOST });
        }
        cx.open(Self {
            room,
            view,
            result,
            emotes: EmoteMenu::default(),
            account: Pending::default(),
            is_choosing_button: false,
        });
    }

    /// Draws the first three players on steps, with the winner in the middle.
    fn draw_steps(&self, canvas: &mut Canvas, area: Rect) {
        let order = self.result.record.seats_by_place();
        let count = order.len().min(3) as u16;
        let mut rest = centred(area, count * STEP_WIDTH, area.height);
        for &seat in [1, 0, 2].iter().filter_map(|&index| order.get(index)) {
            let player = &self.result.record.players[seat];
            let mut column = take_left(&mut rest, STEP_WIDTH).inner(Margin::new(1, 0));

            let step = take_bottom(&mut column, 4 - u16::from(player.place.min(3)));
            let style = if player.place == 1 || canvas.theme.has_brackets {
                canvas.theme.selected
            } else {
                canvas.theme.button
            };
            canvas.fill(step, style);
            canvas.text(step, Line::from(player.place.to_string()).centered());

            let figure_area = take_bottom(&mut column.clone(), area.height - 4);
            let figure_rows = self.draw_figure(canvas, figure_area, seat);
            take_bottom(&mut column, figure_rows);
            let name = name_tag(canvas, seat, player.name.as_str(), column.width);
            canvas.text(take_bottom(&mut column, 1), Line::from(name).centered());
        }
    }

    /// Draws a player at the bottom of `area`, and returns how many rows that took.
    fn draw_figure(&self, canvas: &mut Canvas, mut area: Rect, seat: usize) -> u16 {
        let own_tile = canvas.appearance.character;
        let tile = if self.view.own_seat == Some(seat) {
            own_tile
        } else {
            &CHARACTERS[seat % CHARACTERS.len()].tile
        };
        if canvas.appearance.tiles != TileSet::Pixel {
            tile.draw_as_text(canvas, take_bottom(&mut area, 1));
            return 1;
        }
        let mut scene = canvas.new_scene(area);
        let bounds = scene.bounds();
        let pose = if self.result.record.is_winner(seat) { "cheer" } else { "down" };
        let scale = TileScale::for_tile(bounds.height.min(bounds.width));
        let Some(texture) = tile.pose(pose, scale) else { return 0 };
        let (width, height) = texture.size();
        scene.sprite(texture, ((bounds.width - width) / 2, bounds.height - height));
        canvas.draw_scene(scene);
        (height as u32 * u32::from(area.height)).div_ceil(bounds.height as u32) as u16
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let players = &self.result.record.players;
        for (seat, mut row) in self.result.record.seats_by_place().into_iter().zip(area.rows()) {
            let mark = if self.view.own_seat == Some(seat) { "►" } else { " " };
            let place = Span::styled(format!("{mark}{} ", players[seat].place), theme.title);
            let name_columns = if canvas.is_compact() { NAME_COLUMNS - 6 } else { NAME_COLUMNS };
            let name = name_tag(canvas, seat, players[seat].name.as_str(), name_columns - 4);
            canvas.text(take_left(&mut row, name_columns), vec![place, name]);

            let rating = self.rating_change(canvas, seat);
            // A narrow window has room for only one of the two.
            if !canvas.is_compact() || rating.is_none() {
                canvas.text(
                    take_left(&mut row, SUMMARY_COLUMNS),
                    self.result.summaries[seat].as_str(),
                );
            }
            canvas.text(row, rating.unwrap_or_default());

            let seat = &self.view.seats[seat];
            let status = match seat.emote {
                Some(emote) => Span::styled(emote.text(), theme.banner),
                None if seat.is_ready => Span::styled("rematch?", theme.good),
                None if seat.presence == Presence::Left => Span::styled("left", theme.dim),
                None => Span::default(),
            };
            canvas.text(row, Line::from(status).right_aligned());
        }
    }

    /// Returns a player's new rating and its change, if the match is rated for them.
    fn rating_change(&self, canvas: &Canvas, seat: usize) -> Option<Line<'static>> {
        let theme = canvas.theme;
        let players = &self.result.record.players;
        let after = rating_after(players, seat)?.rounded();
        let change = after - players[seat].rating?.rounded();
        Some(Line::from(vec![
            Span::styled(after.to_string(), theme.number),
            Span::styled(format!(" {change:+}"), if change < 0 { theme.bad } else { theme.good }),
        ]))
    }

    fn note(&self) -> &'static str {
        let players = &self.result.record.players;
        if !self.result.is_counted {
            "The result is safe. Ratings will follow"
        } else if players.iter().all(|player| player.rating.is_none()) {
            "Not rated: that needs two profiles"
        } else {
            ""
        }
    }
}

impl Screen for Podium {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut bindings = Vec::new();
        if self.view.own_seat.is_some() {
            bindings.push(bind(Command::Rematch, "Rematch", &[Key::Enter]).with_hint("rematch"));
            bindings.extend(self.emotes.commands(Command::Emote));
        }
        bindings.push(bind(Command::Replay, "Replay", &[Char('p')]).with_hint("replay"));
        bindings.push(bind(Command::Leave, "Lobby", &[Key::Esc, Char('q')]).with_hint("lobby"));
        bindings.push(bind(Command::Help, "Help", &[Char('?'), Key::F(1)]));
        bindings
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let body = art::backdrop_with_key_bar(frame);
        let table_height = self.result.summaries.len() as u16;
        let spare_rows = body.height.saturating_sub(table_height + PANEL_TEXT_ROWS);
        let has_steps = spare_rows >= MIN_STEPS_HEIGHT && !frame.is_compact();
        let steps_height = if has_steps { spare_rows.min(MAX_STEPS_HEIGHT) } else { 0 };

        let panel = centred(body, PANEL_WIDTH, steps_height + table_height + PANEL_TEXT_ROWS);
        let mut rest = frame.panel(panel, self.view.rules.title).inner(Margin::new(1, 0));
        if has_steps {
            self.draw_steps(frame, take_top(&mut rest, steps_height));
        }
        take_top(&mut rest, 1);
        self.draw_table(frame, take_top(&mut rest, table_height));

        let say = Command::Emote(EmoteCommand::OpenOrClose);
        let buttons = [Command::Rematch, Command::Replay, say, Command::Leave];
        frame.buttons(take_bottom(&mut rest, 1), &buttons, Alignment::Center);
        let note = Line::styled(self.note(), frame.theme.dim).centered();
        frame.text(take_bottom(&mut rest, 1), note);
        self.emotes.draw(frame, Command::Emote);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Rematch => match self.room.rematch(&cx.account) {
                Ok(room) => {
                    cx.close();
                    RoomScreen::open(cx, room);
                }
                Err(error) => alert(cx, "Rematch", error),
            },
            Command::Replay => replays::watch(cx, (*self.result.record).clone()),
            Command::Emote(command) => self.emotes.run(command, &self.room),
            Command::Help => help::open_for_lobby(cx),
            Command::Leave => {
                self.room.leave();
                cx.close();
            }
        }
    }

    fn intercept_key(&mut self, key: Key, _: &mut Context) -> bool {
        self.is_choosing_button |= matches!(key, Key::Tab | Key::BackTab);
        key.is_arrow() && !self.is_choosing_button && !self.emotes.is_open
    }

    fn update(&mut self, cx: &mut Context) {
        self.view = self.room.view();
        if let Stage::Playing { result: Some(result), .. } = &self.view.stage
            && result.is_counted != self.result.is_counted
        {
            self.result = result.clone();
            self.account = cx.run_job(PlayerStore::account);
        }
        if let Some(Ok(account)) = self.account.take() {
            cx.set_account(account);
        }
    }
}
