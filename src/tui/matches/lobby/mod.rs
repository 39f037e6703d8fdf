//! The lobby, which shows who is here and leads to a room.

mod draw;

use std::sync::Arc;

use super::code_popup::CodePopup;
use super::replays::ReplayList;
use super::room::RoomScreen;
use super::{help, match_cards, ratings};
use crate::matches::{JoinRequest, Lobby, MatchClient, MatchRules, RoomCode, RoomListing};
use crate::play::{Account, PlayResult, PlayerStore};
use crate::tui::Key::{self, Char};

use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::alert;
use crate::tui::screen::{Context, Screen};
use crate::tui::widgets::{List, ListCommand};

pub struct LobbyScreen {
    games: Vec<MatchRules>,
    lobby: Arc<Lobby>,
    /// One list, with a row for each game and then one for each room.
    list: List,
    /// The room to enter as soon as the lobby opens.
    first_request: Option<JoinRequest>,
    /// False until the player has been shown in the lobby, and again while a room covers it.
    has_entered: bool,
    /// True only when the lobby first opens. Later, a seat in another window is left there.
    may_rejoin: bool,
    code: Pending<RoomCode>,
    account: Pending<PlayResult<Account>>,
    /// True if other people can connect to this process.
    is_on_server: bool,
    /// Opens the screen that the player goes back to.
    go_back: fn(&mut Context),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List(ListCommand),
    /// Asks for a quick match in the selected game, or enters the selected room.
    Enter,
    PrivateRoom,
    JoinByCode,
    Ratings,
    Replays,
    Help,
    Back,
}

impl LobbyScreen {
    /// Opens the lobby in place of the tab's other screens, and then any room that is requested.
    pub fn open(cx: &mut Context, request: Option<JoinRequest>, go_back: fn(&mut Context)) {
        cx.switch_to(Self {
            games: match_cards(cx).into_iter().map(|card| card.rules).collect(),
            lobby: Arc::default(),
            list: List::default(),
            first_request: request,
            has_entered: false,
            may_rejoin: true,
            code: Pending::default(),
            account: Pending::default(),
            is_on_server: cx.hub_handle.is_some(),
            go_back,
        });
    }

    fn row_count(&self) -> usize {
        self.games.len() + self.lobby.rooms.len()
    }

    fn selected_game(&self) -> Option<MatchRules> {
        self.games.get(self.list.selected).copied()
    }

    fn selected_room(&self) -> Option<&RoomListing> {
        self.lobby.rooms.get(self.list.selected.checked_sub(self.games.len())?)
    }

    fn join(&mut self, request: JoinRequest, cx: &mut Context) {
        let Some(client) = &cx.matches else { return };
        match client.join(request, &cx.account) {
            Ok(room) => {
                self.has_entered = false;
                RoomScreen::open(cx, room);
            }
            Err(error) => alert(cx, "Cannot join", error),
        }
    }

    /// Shows the player in the lobby. If they asked for a room, or still have a seat, goes there.
    fn enter(&mut self, client: &MatchClient, cx: &mut Context) {
        self.has_entered = true;
        client.enter_lobby(&cx.account);
        if let Some(request) = self.first_request.take() {
            self.join(request, cx);
        } else if self.may_rejoin
            && let Some(room) = client.rejoin(&cx.account)
        {
            self.has_entered = false;
            RoomScreen::open(cx, room);
        } else {
            // A match may have changed their rating.
            self.account = cx.run_job(PlayerStore::account);
        }
        self.may_rejoin = false;
    }

    /// Takes the latest lobby. A room that is selected stays selected, wherever it has moved to.
    fn set_lobby(&mut self, lobby: Arc<Lobby>) {
        if let Some(selected) = self.selected_room()
            && let Some(index) = lobby.rooms.iter().position(|room| room.id == selected.id)
        {
            self.list.selected = self.games.len() + index;
        }
        self.lobby = lobby;
    }
}

impl Screen for LobbyScreen {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        let (label, hint) = match self.selected_room() {
            Some(room) if room.has_begun => ("Watch", "watch"),
            Some(_) => ("Join", "join"),
            None => ("Play", "play"),
        };
        let mut commands = Vec::from(List::commands(Command::List));
        commands.push(bind(Command::Enter, label, &[Key::Enter]).with_hint(hint));
        if self.is_on_server {
            commands.push(bind(Command::PrivateRoom, "Private", &[Char('n')]).with_hint("private"));
            commands.push(bind(Command::JoinByCode, "Code", &[Char('c')]).with_hint("code"));
        }
        commands.extend([
            bind(Command::Ratings, "Ratings", &[Char('t')]).with_hint("ratings"),
            bind(Command::Replays, "Replays", &[Char('w')]).with_hint("replays"),
            bind(Command::Back, "Arcade", &[Key::Esc, Char('q')]).with_hint("arcade"),
            bind(Command::Help, "Help", &[Char('?'), Key::F(1)]).with_hint("help"),
        ]);
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        self.draw_screen(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::List(command) => {
                let is_second_click = self.list.handle(command, self.row_count());
                if is_second_click {
                    self.run(Command::Enter, cx);
                }
            }
            Command::Enter => {
                let listed = self.selected_room().map(|room| JoinRequest::Listed(room.id));
                if let Some(request) = self.selected_game().map(JoinRequest::Quick).or(listed) {
                    self.join(request, cx);
                }
            }
            Command::PrivateRoom => {
                if let Some(rules) = self.selected_game().or(self.games.first().copied()) {
                    self.join(JoinRequest::NewPrivate(rules), cx);
                }
            }
            Command::JoinByCode => self.code = CodePopup::open(cx),
            Command::Ratings => ratings::open(cx),
            Command::Replays => ReplayList::open(cx),
            Command::Help => help::open_for_lobby(cx),
            Command::Back => {
                if let Some(client) = &cx.matches {
                    client.leave_lobby();
                }
                (self.go_back)(cx);
            }
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(client) = cx.matches.clone() else { return };
        if !self.has_entered {
            self.enter(&client, cx);
        } else if let Some(code) = self.code.take() {
            self.join(JoinRequest::Code(code, None), cx);
        }
        if let Some(Ok(account)) = self.account.take() {
            client.enter_lobby(&account);
            cx.set_account(account);
        }
        self.set_lobby(client.lobby());
    }
}
