//! The room in which players wait for their match.

use std::time::Duration;

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use super::emotes::{EmoteCommand, EmoteMenu};
use super::{card_named, help, match_cards, name_tag, seconds_left};
use crate::matches::{MatchSource, Presence, RoomError, RoomHandle, RoomView, Stage};
use crate::play::capitalise;
use crate::tui::Key::{self, Char};
use crate::tui::art;
use crate::tui::canvas::{Canvas, centred, take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::popups::alert;
use crate::tui::screen::{Context, Screen};
use crate::tui::wrap_index;

const PANEL_WIDTH: u16 = 62;
/// The rows of the panel besides those of the seats.
const PANEL_TEXT_ROWS: u16 = 12;
const NAME_WIDTH: u16 = 18;

pub struct RoomScreen {
    room: RoomHandle,
    view: RoomView,
    read_at: Duration,
    emotes: EmoteMenu,
    /// Why the last command was refused.
    error: Option<RoomError>,
    /// True if other people can connect to this process.
    is_on_server: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Starts against bots if the player is alone, and otherwise says whether they are ready.
    Start,
    /// Changes to the next game (1), or the one before (-1).
    ChangeGame(isize),
    AddBot,
    RemoveBot,
    Emote(EmoteCommand),
    Help,
    Leave,
}

impl RoomScreen {
    /// Opens the screen for a room. If its match has begun, that leads straight on to the match.
    pub fn open(cx: &mut Context, room: RoomHandle) {
        cx.open(Self {
            view: room.view(),
            room,
            read_at: cx.now.elapsed,
            emotes: EmoteMenu::default(),
            error: None,
            is_on_server: cx.hub_handle.is_some(),
        });
    }

    fn people(&self) -> usize {
        self.view.seats.iter().filter(|seat| seat.presence != Presence::Bot).count()
    }

    fn is_alone(&self) -> bool {
        self.people() == 1
    }

    fn is_ready(&self) -> bool {
        self.view.own_seat.is_some_and(|seat| self.view.seats[seat].is_ready)
    }

    fn starts_in(&self) -> Option<Duration> {
        match self.view.stage {
            Stage::Waiting { starts_in } => starts_in,
            _ => None,
        }
    }

    fn change_game(&self, step: isize, cx: &Context) -> Result<(), RoomError> {
        let mut cards = match_cards(cx);
        cards.retain(|card| card.rules.max_players >= self.people());
        let current = cards.iter().position(|card| card.rules.game == self.view.rules.game);
        let next = wrap_index(current.unwrap_or(0), step, cards.len());
        self.room.set_rules(cards[next].rules)
    }

    fn draw_seats(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        for (index, row) in (0..self.view.rules.max_players).zip(area.rows()) {
            let Some(seat) = self.view.seats.get(index) else {
                canvas.text(row, Span::styled("  · free seat", theme.dim));
                continue;
            };
            let mark = if self.view.own_seat == Some(index) { "► " } else { "  " };
            let kind = match (seat.presence, seat.rating) {
                (Presence::Bot, _) => " bot".into(),
                (_, Some(rating)) => format!(" {rating}"),
                (_, None) => " guest".into(),
            };
            let name = name_tag(canvas, index, seat.name.as_str(), NAME_WIDTH);
            canvas.text(
                row,
                vec![Span::styled(mark, theme.title), name, Span::styled(kind, theme.dim)],
            );

            let status = match seat.emote {
                Some(emote) => Span::styled(emote.text(), theme.banner),
                None if seat.is_ready => Span::styled("ready", theme.good),
                None => Span::styled("not ready", theme.dim),
            };
            canvas.text(row, Line::from(status).right_aligned());
        }
    }

    /// Returns the line that says what the room is waiting for.
    fn status(&self, canvas: &Canvas) -> Line<'static> {
        let theme = canvas.theme;
        if let Some(error) = &self.error {
            return Line::styled(capitalise(error), theme.bad);
        }
        match self.starts_in() {
            Some(time) => Line::styled(
                format!("Starting in {} s", seconds_left(time.as_millis() as u32)),
                theme.gold,
            ),
            None if !self.is_on_server => Line::styled("Your rivals will be bots", theme.dim),
            None if self.is_alone() => Line::styled("Waiting for other players", theme.gold),
            None => Line::styled("Press Enter when everyone is here", theme.gold),
        }
    }

    fn code_line(&self, canvas: &Canvas) -> Line<'static> {
        let theme = canvas.theme;
        let Some(code) = self.view.code.as_ref().filter(|_| self.is_on_server) else {
            return Line::default();
        };
        let label = if self.view.is_private { "Private room " } else { "Open room " };
        let mut line =
            Line::from(vec![Span::raw(label), Span::styled(code.to_string(), theme.number)]);
        if !canvas.is_compact() {
            line.push_span(Span::styled(format!("   Friends: ssh -t … -- race {code}"), theme.dim));
        }
        line
    }
}

impl Screen for RoomScreen {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        let (label, hint) = if self.is_alone() {
            ("Play bots", "play bots")
        } else if self.is_ready() {
            ("Wait", "not ready")
        } else {
            ("Ready", "ready")
        };
        let mut bindings = vec![bind(Command::Start, label, &[Key::Enter]).with_hint(hint)];
        if self.view.is_host {
            bindings.extend([
                bind(Command::ChangeGame(-1), "", &[Key::Left]).with_hint("game"),
                bind(Command::ChangeGame(1), "Game", &[Key::Right]).with_hint("game"),
                bind(Command::AddBot, "+ Bot", &[Char('+'), Char('=')]).with_hint("bots"),
                bind(Command::RemoveBot, "- Bot", &[Char('-')]).with_hint("bots"),
            ]);
        }
        bindings.extend(self.emotes.commands(Command::Emote));
        bindings.push(bind(Command::Leave, "Leave", &[Key::Esc, Char('q')]).with_hint("leave"));
        bindings.push(bind(Command::Help, "Help", &[Char('?'), Key::F(1)]));
        bindings
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let theme = frame.theme;
        let rules = self.view.rules;
        let body = art::backdrop_with_key_bar(frame);
        let seat_rows = rules.max_players as u16;
        let panel = centred(body, PANEL_WIDTH, seat_rows + PANEL_TEXT_ROWS);
        let mut rest = frame.panel(panel, rules.title).inner(Margin::new(1, 0));

        let is_compact = frame.is_compact();
        let gap = u16::from(!is_compact);
        // In a narrow window the goal needs more rows, which it takes from the free seats.
        let free_seats = (rules.max_players - self.view.seats.len()) as u16;
        let goal_rows = if is_compact { 2 + free_seats.min(2) } else { 3 };
        take_top(&mut rest, gap);
        frame.paragraph(take_top(&mut rest, goal_rows), rules.goal, theme.text);
        let code_line = self.code_line(frame);
        frame.text(take_top(&mut rest, 1 + gap), code_line);

        let buttons = take_bottom(&mut rest, 1);
        take_bottom(&mut rest, gap);
        let status = self.status(frame).centered();
        frame.text(take_bottom(&mut rest, 1), status);
        self.draw_seats(frame, rest);

        let say = Command::Emote(EmoteCommand::OpenOrClose);
        let commands: &[_] = if is_compact {
            &[Command::Start, Command::ChangeGame(1), Command::Leave]
        } else {
            &[
                Command::Start,
                Command::ChangeGame(1),
                Command::AddBot,
                Command::RemoveBot,
                say,
                Command::Leave,
            ]
        };
        frame.buttons(buttons, commands, Alignment::Center);
        self.emotes.draw(frame, Command::Emote);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        let mut result = Ok(());
        match command {
            Command::Start if self.is_alone() => result = self.room.start_alone(),
            Command::Start => self.room.set_ready(!self.is_ready()),
            Command::ChangeGame(step) => result = self.change_game(step, cx),
            Command::AddBot => result = self.room.add_bot(),
            Command::RemoveBot => result = self.room.remove_bot(),
            Command::Emote(command) => self.emotes.run(command, &self.room),
            Command::Help => help::open_for_lobby(cx),
            Command::Leave => {
                self.room.leave();
                cx.close();
            }
        }
        self.error = result.err();
    }

    fn update(&mut self, cx: &mut Context) {
        self.view = self.room.view();
        self.read_at = cx.now.elapsed;
        let rules = self.view.rules;
        match &self.view.stage {
            Stage::Waiting { .. } if self.view.own_seat.is_some() => {}
            Stage::Waiting { .. } => {
                cx.close();
                alert(cx, rules.title, "your seat has moved to another window");
            }
            Stage::Playing { .. } => {
                cx.close();
                if let Some(card) = card_named(cx, rules.game) {
                    (card.open)(cx, rules, MatchSource::Live(self.room.clone()));
                }
            }
            Stage::Closed(reason) => {
                cx.close();
                alert(cx, rules.title, reason);
            }
        }
    }

    fn next_wake(&self) -> Option<Duration> {
        // The countdown shows whole seconds.
        let until_next_second = self.starts_in()?.subsec_millis() + 1;
        Some(self.read_at + Duration::from_millis(until_next_second.into()))
    }
}
