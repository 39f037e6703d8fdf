//! Draws the lobby: the games and the open rooms on the left, and the people on the right.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use super::{Command, LobbyScreen};
use crate::matches::{Activity, Lobby, MatchRules, RoomListing};
use crate::tui::art;
use crate::tui::canvas::{Canvas, centred, fit, take_bottom, take_left, take_top};
use crate::tui::frame::Frame;
use crate::tui::theme::Theme;

const MAX_WIDTH: u16 = 100;
const MAX_HEIGHT: u16 = 26;
const PEOPLE_WIDTH: u16 = 26;
const TITLE_COLUMNS: u16 = 17;
/// The columns of a person's row that are not for their name.
const PERSON_DETAIL_COLUMNS: u16 = 11;
const GOAL_ROWS: u16 = 3;

impl LobbyScreen {
    pub(super) fn draw_screen(&mut self, frame: &mut Frame<Command>) {
        let theme = frame.theme;
        let mut body = art::backdrop_with_key_bar(frame);
        if frame.is_compact() {
            let title = format!("Races and duels: {} here", self.lobby.visitors.len());
            let inside = frame.panel(body, &title);
            return self.draw_choices(frame, inside);
        }

        frame.reserve_tab_strip(take_top(&mut body, 1));
        let mut rest = centred(body, MAX_WIDTH.min(body.width - 2), MAX_HEIGHT);
        let choices_width = rest.width - PEOPLE_WIDTH;
        let inside = frame.panel(take_left(&mut rest, choices_width), "Races and duels");
        self.draw_choices(frame, inside);

        let title = format!("Here now: {}", self.lobby.visitors.len());
        let mut people = frame.panel(rest, &title).inner(Margin::new(1, 0));
        if !self.is_on_server {
            let note = "To race other people, host the arcade with helo serve.";
            frame.paragraph(take_bottom(&mut people, 3), note, theme.dim);
        }
        draw_people(frame, people, &self.lobby);
    }

    /// Draws the list of games and rooms, the goal of the selected game, and the buttons.
    fn draw_choices(&mut self, frame: &mut Frame<Command>, mut area: Rect) {
        use Command::{Back, Enter, JoinByCode, PrivateRoom, Ratings, Replays};

        let theme = frame.theme;
        frame.buttons(take_bottom(&mut area, 1), &[Ratings, Replays, Back], Alignment::Center);
        take_bottom(&mut area, u16::from(!frame.is_compact()));
        frame.buttons(
            take_bottom(&mut area, 1),
            &[Enter, PrivateRoom, JoinByCode],
            Alignment::Center,
        );

        let goal_area = take_bottom(&mut area, GOAL_ROWS).inner(Margin::new(1, 0));
        frame.divider(take_bottom(&mut area, 1), "");
        let title = self.selected_room().map(|room| room.title);
        let game = self.selected_game().or(self
            .games
            .iter()
            .copied()
            .find(|game| Some(game.title) == title));
        frame.paragraph(goal_area, game.map_or("", |game| game.goal), theme.text);

        let line = |index: usize, width| match self.games.get(index) {
            Some(game) => game_line(game, &self.lobby, self.is_on_server, theme),
            None => room_line(&self.lobby.rooms[index - self.games.len()], width, theme),
        };
        let length = self.games.len() + self.lobby.rooms.len();
        self.list.draw(frame, area, length, Command::List, line);
    }
}

fn game_line(game: &MatchRules, lobby: &Lobby, is_on_server: bool, theme: &Theme) -> Line<'static> {
    let is_waiting = |room: &RoomListing| room.title == game.title && !room.has_begun;
    let note = if lobby.rooms.iter().any(is_waiting) {
        Span::styled("somebody is waiting", theme.good)
    } else {
        Span::styled(if is_on_server { "quick match" } else { "against bots" }, theme.dim)
    };
    Line::from(vec![
        Span::styled(format!(" {}", fit(game.title, TITLE_COLUMNS)), theme.title),
        note,
    ])
}

fn room_line(room: &RoomListing, width: u16, theme: &Theme) -> Line<'static> {
    let (state, style) = if room.has_begun {
        ("● live".into(), theme.bad)
    } else {
        (format!("{} of {}", room.players.len(), room.max_players), theme.good)
    };
    let start = format!(" {}", fit(room.title, TITLE_COLUMNS));
    let names: Vec<_> = room.players.iter().map(|name| name.as_str()).collect();
    let names_width = width.saturating_sub(1 + TITLE_COLUMNS + state.chars().count() as u16 + 1);
    Line::from(vec![
        Span::raw(start),
        Span::styled(state + " ", style),
        Span::styled(fit(&names.join(", "), names_width), theme.gold),
    ])
}

fn draw_people(canvas: &mut Canvas, area: Rect, lobby: &Lobby) {
    let theme = canvas.theme;
    for (visitor, row) in lobby.visitors.iter().zip(area.rows()) {
        let name = fit(visitor.name.as_str(), row.width - PERSON_DETAIL_COLUMNS);
        let rating = visitor.rating.map(|rating| rating.to_string()).unwrap_or_default();
        let activity = match visitor.activity {
            Activity::Browsing => "",
            Activity::Waiting => "waits",
            Activity::Playing => "plays",
        };
        let line = vec![
            Span::styled(name, theme.gold),
            Span::styled(format!(" {rating:>4} "), theme.number),
            Span::styled(activity, theme.dim),
        ];
        canvas.text(row, line);
    }
}
