//! The game centre: a card for each game, and the player beside them.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::Line;

use super::broadcasts::{BroadcastList, BroadcastPicker};
use super::home::Home;
use super::portrait;
use super::preferences::Preferences;
use super::premium::Premium;
use super::profile::Form;
use super::restore::Restore;
use crate::play::{Account, PlayResult, PlayerStore};
use crate::tui::Key::{self, Char};
use crate::tui::art;
use crate::tui::canvas::{centred, fit, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::alert;
use crate::tui::screen::{Context, GameCard, Screen};

const CARD: (u16, u16) = (26, 9);
const PANEL: u16 = 24;

pub struct Centre {
    games: Vec<GameCard>,
    /// The account as it now is, which another window may have changed.
    news: Pending<PlayResult<Account>>,
    /// For each game, whether one is in progress.
    in_progress: Pending<Vec<bool>>,
    /// Other players' games, in an arcade that has them.
    broadcasts: Option<BroadcastList>,
    is_guest: bool,
    has_tabs: bool,
    /// Whether to go back to the door if the news is that nobody is logged in.
    is_changing_player: bool,
    restore: Restore,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Play(usize),
    /// The list of games in progress, or straight to one of them.
    Watch(Option<usize>),
    Profile,
    Preferences,
    Premium,
    LogOut,
    Quit,
}

const BUTTONS: [Command; 5] =
    [Command::Profile, Command::Preferences, Command::Premium, Command::LogOut, Command::Quit];

impl Centre {
    pub fn show(cx: &mut Context) {
        let centre = Self::asking(cx, PlayerStore::account);
        cx.switch_to(centre);
    }

    /// Closes every game, keeping it for whoever played it, and only then has `change` done.
    pub fn change_player(
        cx: &mut Context,
        change: impl FnOnce(&PlayerStore) -> PlayResult<Account> + Send + 'static,
    ) {
        cx.close_games_then(|cx| {
            let centre = Self { is_changing_player: true, ..Self::asking(cx, change) };
            cx.switch_to(centre);
        });
    }

    fn asking(
        cx: &mut Context,
        account: impl FnOnce(&PlayerStore) -> PlayResult<Account> + Send + 'static,
    ) -> Self {
        let games = cx.games.clone();
        Self {
            games: games.clone(),
            news: cx.run_job(account),
            in_progress: cx.run_job(move |store| {
                games.iter().map(|game| (game.is_in_progress)(store)).collect()
            }),
            broadcasts: cx.hub_handle.as_ref().map(|_| BroadcastList::new(cx)),
            is_guest: cx.account.identity.is_none(),
            has_tabs: cx.open_games > 0,
            is_changing_player: false,
            restore: Restore::default(),
        }
    }

    fn draw_card(&self, frame: &mut Frame<Command>, area: Rect, index: usize, game: &GameCard) {
        let (theme, command) = (frame.theme, Command::Play(index));
        let totals = frame.account.data.totals.get(game.name).copied().unwrap_or_default();
        if area.height < 4 {
            return Self::draw_row(frame, area, game.title, command);
        }
        let mut rest = frame.panel(area, game.title);
        frame.click_area(area, command);

        let counts = fit(&(game.summary)(totals), area.width - 4);
        let foot = take_bottom(&mut area.inner(Margin::new(1, 0)), 1);
        frame.text(foot, Line::styled(format!(" {} ", counts.trim_end()), theme.dim));

        let mut last = take_bottom(&mut rest, 1).inner(Margin::new(1, 0));
        frame.button(take_left(&mut last, 8), command);
        if self.in_progress.get().is_some_and(|games| games[index]) {
            frame.text(last, Line::styled("● in progress", theme.good).right_aligned());
        }
        // A low card shows the middle of its cover.
        let cover = game.cover.bitmap();
        let cropped = (cover.height / 2).saturating_sub(rest.height);
        frame.pixels(rest, |x, y| cover.pixel(x, y + cropped));
    }

    /// A card in a window that has no room for cards.
    fn draw_row(frame: &mut Frame<Command>, mut area: Rect, title: &str, command: Command) {
        let (text, style) = (frame.theme.text, frame.theme.title);
        area = centred(area, area.width, 1);
        frame.fill(area, text);
        frame.button(take_left(&mut area, 7), command);
        frame.text(area, Line::styled(format!(" {title}"), style));
    }

    fn draw_broadcasts(frame: &mut Frame<Command>, area: Rect, broadcasts: &BroadcastList) {
        let title = format!("Playing now: {}", broadcasts.len());
        if area.height < 4 {
            return Self::draw_row(frame, area, &title, Command::Watch(None));
        }
        let mut rest = frame.panel(area, &title);
        let mut last = take_bottom(&mut rest, 1).inner(Margin::new(1, 0));
        frame.button(take_left(&mut last, 9), Command::Watch(None));
        for (index, row) in broadcasts.draw(frame, rest).into_iter().enumerate() {
            frame.click_area(row, Command::Watch(Some(index)));
        }
    }

    fn draw_player(frame: &mut Frame<Command>, area: Rect) {
        let (theme, account) = (frame.theme, frame.account);
        let name = account.identity.as_ref().map_or("Guest", |it| it.name.as_str());
        let purse = format!(
            "{} coins{}",
            account.data.coins,
            if account.data.premium { ", premium" } else { "" }
        );
        let mut rest = frame.panel(area, fit(name, area.width - 6).trim_end());
        if frame.is_compact() {
            frame.text(take_top(&mut rest, 1), Line::styled(purse, theme.gold).centered());
            frame.buttons(take_top(&mut rest, 1), &BUTTONS[..2], Alignment::Center);
            frame.buttons(take_bottom(&mut rest, 1), &BUTTONS[2..], Alignment::Center);
            return;
        }
        let picture =
            account.identity.as_ref().map_or_else(portrait::first, |it| it.picture.clone());
        portrait::draw(frame, take_top(&mut rest, portrait::SIZE.1), &picture);
        let pitch = (rest.height + 1) / (1 + BUTTONS.len() as u16);
        frame.text(take_top(&mut rest, pitch), Line::styled(purse, theme.gold).centered());
        for command in BUTTONS {
            frame.button(centred(take_top(&mut rest, pitch), 18, 1), command);
        }
    }
}

impl Screen for Centre {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        const KEYS: [&[Key]; 9] = [
            &[Char('1'), Key::Enter],
            &[Char('2')],
            &[Char('3')],
            &[Char('4')],
            &[Char('5')],
            &[Char('6')],
            &[Char('7')],
            &[Char('8')],
            &[Char('9')],
        ];
        let play = |index| {
            bind(Command::Play(index), "Play", KEYS.get(index).copied().unwrap_or_default())
                .hinted("play")
        };
        let mut commands: Vec<_> = (0..self.games.len()).map(play).collect();
        commands.extend(
            self.broadcasts
                .as_ref()
                .map(|_| bind(Command::Watch(None), "Watch", &[Char('w')]).hinted("watch")),
        );
        commands.extend([
            match self.is_guest {
                true => bind(Command::Profile, "Create a profile", &[Char('c')]),
                false => bind(Command::Profile, "Edit profile", &[Char('e')]),
            },
            bind(Command::Preferences, "Preferences", &[Char('p')]).hinted("preferences"),
            bind(Command::Premium, "Premium", &[]),
            bind(Command::LogOut, if self.is_guest { "Log in" } else { "Log out" }, &[]),
            bind(Command::Quit, "Quit", &[Char('q')]).hinted("quit"),
        ]);
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (mut window, theme, is_compact) = (frame.area(), frame.theme, frame.is_compact());
        art::backdrop(frame);
        let (strip, key_bar) = (take_top(&mut window, 1), take_bottom(&mut window, 1));
        [strip, key_bar].into_iter().for_each(|bar| frame.fill(bar, theme.text));
        if !is_compact && self.has_tabs {
            frame.text(strip, Line::styled("Ctrl-N next tab ", theme.dim).right_aligned());
        }
        frame.leave_room_for_tabs(strip);
        frame.key_bar(key_bar);

        let width = if is_compact { 40 } else { (window.width - 2).min(3 * CARD.0 + PANEL) };
        let (mut panel, all) = (centred(window, width, 21), &self.games);
        let grid = match is_compact {
            true => {
                let rows = panel.height - 6 - u16::from(self.broadcasts.is_some());
                take_top(&mut panel, rows)
            }
            false => take_left(&mut panel, width - PANEL),
        };
        let (count, columns) = (all.len() as u16, (grid.width / CARD.0).max(1));
        let rows = count.div_ceil(columns);
        let height = (grid.height / rows).min(CARD.1);
        let grid = centred(grid, count.min(columns) * CARD.0, rows * height);
        for (index, game) in (0..).zip(all) {
            let (x, y) = (grid.x + index % columns * CARD.0, grid.y + index / columns * height);
            self.draw_card(frame, Rect::new(x, y, CARD.0, height), index.into(), game);
        }
        if let Some(broadcasts) = &self.broadcasts {
            let area = match is_compact {
                true => centred(take_top(&mut panel, 1), CARD.0, 1),
                false => take_bottom(&mut panel, 5),
            };
            Self::draw_broadcasts(frame, area, broadcasts);
        }
        Self::draw_player(frame, panel);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Play(index) => super::open_game(cx, self.games[index]),
            Command::Watch(None) => BroadcastPicker::open(cx),
            Command::Watch(Some(index)) => {
                self.broadcasts.iter().for_each(|it| it.watch(index, cx))
            }
            Command::Profile => Form::open(cx, Self::show),
            Command::Preferences => Preferences::open(cx),
            Command::Premium => Premium::open(cx),
            Command::LogOut if self.is_guest => cx.switch_to(Home),
            Command::LogOut => Self::change_player(cx, PlayerStore::log_out),
            Command::Quit => cx.quit(),
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        self.has_tabs = cx.open_games > 0;
        self.broadcasts.iter_mut().for_each(|broadcasts| broadcasts.wake(cx));
        match self.news.take() {
            Some(Ok(account)) => {
                self.is_guest = account.identity.is_none();
                cx.adopt(account);
                if std::mem::take(&mut self.is_changing_player) && self.is_guest {
                    cx.switch_to(Home);
                }
            }
            Some(Err(why)) if self.is_changing_player => alert(cx, "Profile", &why),
            // The account as it last stood will do, and the clerk has left a notice.
            Some(Err(_)) | None => {}
        }
        if !self.news.is_asked() {
            self.restore.wake(cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        *self = Self::asking(cx, PlayerStore::account);
    }

    fn next_wake(&self) -> Option<std::time::Duration> {
        self.broadcasts.as_ref()?.next_wake()
    }

    fn is_waiting(&self) -> bool {
        self.news.is_asked()
    }
}
