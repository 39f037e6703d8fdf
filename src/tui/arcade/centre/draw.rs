//! Draws the game centre.
//!
//! In a full-size window, the games' cards are on the left and the player's panel is on the right.
//! In a compact one, the games are listed above the panel.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::Line;

use super::{Command, GameCentre};
use crate::gfx::{Sheet, sheet};
use crate::tui::arcade::broadcasts::BroadcastList;
use crate::tui::arcade::portrait;
use crate::tui::canvas::{Canvas, centred, fit, take_bottom, take_left, take_top};
use crate::tui::frame::Frame;
use crate::tui::{ColourDepth, art};

static LOBBY_COVER: Sheet = sheet!("../../../../assets/art/lobby.txt");

const MIN_CARD_WIDTH: u16 = 27;
const MAX_CARD_WIDTH: u16 = 50;
/// A card that would be shorter than this is drawn as a single row instead.
const MIN_CARD_HEIGHT: u16 = 4;
const MIN_HEIGHT_FOR_TAGLINE: u16 = 6;
/// The rows of a card that are not its cover: two of border, and the tagline.
const CARD_TEXT_ROWS: u16 = 3;
/// A cover is at least this many columns wide for each of its rows.
const COVER_COLUMNS_PER_ROW: u16 = 4;
const MAX_CARD_COLUMNS: u16 = 3;
/// The most rows that the player's panel, and everything in a compact window, takes.
const MAX_PANEL_HEIGHT: u16 = 21;

const PLAYER_PANEL_WIDTH: u16 = 24;
const BROADCASTS_PANEL_HEIGHT: u16 = 5;
const COMPACT_WIDTH: u16 = 40;
const COMPACT_PLAYER_PANEL_HEIGHT: u16 = 6;

const PLAY_BUTTON_WIDTH: u16 = 6;
const WATCH_BUTTON_WIDTH: u16 = 9;
const ROW_BUTTON_WIDTH: u16 = 7;
const PLAYER_BUTTON_WIDTH: u16 = 18;

/// The buttons in the player's panel.
const PLAYER_BUTTONS: [Command; 5] =
    [Command::Profile, Command::Preferences, Command::Premium, Command::LogInOrOut, Command::Quit];

/// Where the parts of the screen go.
struct Areas {
    cards: Rect,
    /// Empty if there is no list of other players' games.
    broadcasts: Rect,
    player: Rect,
}

impl Areas {
    fn full_size(area: Rect, has_broadcasts: bool) -> Self {
        let width = (area.width - 2).min(MAX_CARD_COLUMNS * MAX_CARD_WIDTH + PLAYER_PANEL_WIDTH);
        let mut rest = centred(area, width, area.height);
        let cards = take_left(&mut rest, width - PLAYER_PANEL_WIDTH);
        let mut rest = centred(rest, rest.width, MAX_PANEL_HEIGHT);
        let broadcasts =
            take_bottom(&mut rest, if has_broadcasts { BROADCASTS_PANEL_HEIGHT } else { 0 });
        Self { cards, broadcasts, player: rest }
    }

    fn compact(area: Rect, has_broadcasts: bool) -> Self {
        let mut rest = centred(area, COMPACT_WIDTH, MAX_PANEL_HEIGHT);
        let player = take_bottom(&mut rest, COMPACT_PLAYER_PANEL_HEIGHT);
        let broadcasts_row = take_bottom(&mut rest, if has_broadcasts { 1 } else { 0 });
        Self { cards: rest, broadcasts: centred(broadcasts_row, MIN_CARD_WIDTH, 1), player }
    }
}

impl GameCentre {
    pub(super) fn draw_screen(&self, frame: &mut Frame<Command>) {
        let area = self.draw_bars(frame);

        let has_broadcasts = self.broadcasts.is_some();
        let areas = if frame.is_compact() {
            Areas::compact(area, has_broadcasts)
        } else {
            Areas::full_size(area, has_broadcasts)
        };
        self.draw_cards(frame, areas.cards);
        if let Some(broadcasts) = &self.broadcasts {
            draw_broadcasts(frame, areas.broadcasts, broadcasts);
        }
        draw_player(frame, areas.player);
    }

    /// Draws the backdrop, the row for the tabs and the key bar. Returns the area between those two.
    fn draw_bars(&self, frame: &mut Frame<Command>) -> Rect {
        let theme = frame.theme;
        let mut rest = art::backdrop_with_key_bar(frame);

        let tab_strip = take_top(&mut rest, 1);
        frame.fill(tab_strip, theme.text);
        if self.has_open_games && !frame.is_compact() {
            frame.text(tab_strip, Line::styled("Ctrl-N next tab ", theme.dim).right_aligned());
        }
        frame.reserve_tab_strip(tab_strip);

        rest
    }

    /// Draws all the games' cards in a grid, as large as they fit.
    fn draw_cards(&self, frame: &mut Frame<Command>, area: Rect) {
        let count = self.games.len() as u16;
        let columns = (area.width / MIN_CARD_WIDTH).clamp(1, MAX_CARD_COLUMNS).min(count);
        // The lobby has a card too, after the games.
        let count = count + 1;
        let rows = count.div_ceil(columns);
        let width = if frame.is_compact() { MIN_CARD_WIDTH } else { area.width / columns };
        let height = (area.height / rows).min(width / COVER_COLUMNS_PER_ROW + CARD_TEXT_ROWS);
        let grid = centred(area, columns * width, rows * height);

        for index in 0..count {
            let (row, column) = (index / columns, index % columns);
            // A last row that is not full is centred.
            let empty_places = ((row + 1) * columns).saturating_sub(count);
            let x = grid.x + column * width + empty_places * width / 2;
            let y = grid.y + row * height;
            let card = Rect::new(x, y, width, height);
            if usize::from(index) < self.games.len() {
                self.draw_card(frame, card, index.into());
            } else {
                draw_lobby_card(frame, card, self.can_rejoin);
            }
        }
    }

    fn draw_card(&self, frame: &mut Frame<Command>, area: Rect, index: usize) {
        let game = &self.games[index];
        let play = Command::Play(index);
        if area.height < MIN_CARD_HEIGHT {
            return draw_card_as_row(frame, area, game.title, play);
        }
        let title = format!("{} {}", index + 1, game.title);
        let mut rest = draw_card_frame(frame, area, &title, play);

        let all_totals = &frame.account.data.totals;
        let mode =
            game.with_mode().find(|mode| all_totals.contains_key(mode.name)).unwrap_or(*game);
        let totals = all_totals.get(mode.name).copied().unwrap_or_default();
        // A short card has no row for its tagline, which goes here until the game has been played.
        let has_tagline_row = area.height >= MIN_HEIGHT_FOR_TAGLINE;
        let summary = if has_tagline_row || totals.played > 0 {
            (mode.summary)(totals)
        } else {
            game.tagline.into()
        };
        draw_card_footer(frame, area, &summary);

        if has_tagline_row {
            frame.text(take_bottom(&mut rest, 1).inner(Margin::new(1, 0)), game.tagline);
        }
        draw_cover(frame, rest, game.cover, game.title);

        if self.in_progress.get().is_some_and(|in_progress| in_progress[index]) {
            draw_card_note(frame, rest, " ● in progress ");
        }
    }
}

/// Draws the card that leads to the lobby.
fn draw_lobby_card(frame: &mut Frame<Command>, area: Rect, can_rejoin: bool) {
    const TITLE: &str = "Races and duels";
    const TAGLINE: &str = "Play people, or bots";

    if area.height < MIN_CARD_HEIGHT {
        return draw_card_as_row(frame, area, TITLE, Command::Lobby);
    }
    let mut rest = draw_card_frame(frame, area, TITLE, Command::Lobby);
    if area.height >= MIN_HEIGHT_FOR_TAGLINE {
        frame.text(take_bottom(&mut rest, 1).inner(Margin::new(1, 0)), TAGLINE);
    } else {
        draw_card_footer(frame, area, TAGLINE);
    }
    draw_cover(frame, rest, &LOBBY_COVER, TITLE);
    if can_rejoin {
        draw_card_note(frame, rest, " ● r rejoins your match ");
    }
}

/// Draws a card's picture. Without colour that could not be made out, so the title stands in for it.
fn draw_cover(canvas: &mut Canvas, area: Rect, cover: &Sheet, title: &str) {
    if canvas.appearance.terminal.colours == ColourDepth::None {
        canvas.text(
            centred(area, area.width, 1),
            Line::styled(title.to_uppercase(), canvas.theme.title).centered(),
        );
    } else {
        canvas.draw_centred(area, |room| cover.covering("cover", room));
    }
}

/// Writes a few words over the top left corner of a card's picture.
fn draw_card_note(canvas: &mut Canvas, picture: Rect, note: &str) {
    let area = Rect { width: note.chars().count() as u16, height: 1, ..picture };
    canvas.fill(area, canvas.theme.text.patch(canvas.theme.good));
    canvas.text(area, note);
}

/// Draws a card's border, its title and its button. Returns the area inside.
fn draw_card_frame(frame: &mut Frame<Command>, area: Rect, title: &str, command: Command) -> Rect {
    let inside = frame.panel(area, title);
    frame.click_area(area, command);
    let top_right = Rect::new(area.right() - 1 - PLAY_BUTTON_WIDTH, area.y, PLAY_BUTTON_WIDTH, 1);
    frame.button(top_right, command);
    inside
}

/// Writes `text` over a card's bottom border, with a space on each side.
fn draw_card_footer(canvas: &mut Canvas, area: Rect, text: &str) {
    let bottom_border = take_bottom(&mut area.inner(Margin::new(1, 0)), 1);
    let text = fit(text, bottom_border.width - 2);
    canvas.text(bottom_border, Line::styled(format!(" {} ", text.trim_end()), canvas.theme.dim));
}

/// Draws just a button and a title, where there is no room for a card.
fn draw_card_as_row(frame: &mut Frame<Command>, area: Rect, title: &str, command: Command) {
    let theme = frame.theme;
    let mut row = centred(area, area.width, 1);
    frame.fill(row, theme.text);
    frame.button(take_left(&mut row, ROW_BUTTON_WIDTH), command);
    frame.text(row, Line::styled(format!(" {title}"), theme.title));
}

/// Draws the card that lists other players' games.
fn draw_broadcasts(frame: &mut Frame<Command>, area: Rect, broadcasts: &BroadcastList) {
    let title = format!("Playing now: {}", broadcasts.len());
    if area.height < MIN_CARD_HEIGHT {
        return draw_card_as_row(frame, area, &title, Command::ListBroadcasts);
    }
    let mut rest = frame.panel(area, &title);
    let mut button_row = take_bottom(&mut rest, 1).inner(Margin::new(1, 0));
    frame.button(take_left(&mut button_row, WATCH_BUTTON_WIDTH), Command::ListBroadcasts);

    for (index, row) in broadcasts.draw(frame, rest).into_iter().enumerate() {
        frame.click_area(row, Command::Watch(index));
    }
}

/// Draws the panel with the player's name, picture, coins and buttons.
fn draw_player(frame: &mut Frame<Command>, area: Rect) {
    /// The columns of the top border that the name cannot use: three at each end.
    const NAME_MARGINS: u16 = 6;

    let account = frame.account;
    let identity = account.identity.as_ref();
    let name = identity.map_or("Guest", |identity| identity.name.as_str());
    let mut rest = frame.panel(area, fit(name, area.width - NAME_MARGINS).trim_end());

    let premium = if account.data.premium { ", premium" } else { "" };
    let coins = format!("{} coins{premium}", account.data.coins);
    let coins = Line::styled(coins, frame.theme.gold).centered();

    if frame.is_compact() {
        let (first_row, second_row) = PLAYER_BUTTONS.split_at(2);
        frame.text(take_top(&mut rest, 1), coins);
        frame.buttons(take_top(&mut rest, 1), first_row, Alignment::Center);
        frame.buttons(take_bottom(&mut rest, 1), second_row, Alignment::Center);
        return;
    }

    let picture = identity.map_or_else(portrait::default, |identity| identity.picture.clone());
    portrait::draw(frame, take_top(&mut rest, portrait::HEIGHT), &picture);

    // The coins and the buttons are spread evenly. The last button needs no blank row below it.
    let rows_each = (rest.height + 1) / (1 + PLAYER_BUTTONS.len() as u16);
    frame.text(take_top(&mut rest, rows_each), coins);
    for command in PLAYER_BUTTONS {
        frame.button(centred(take_top(&mut rest, rows_each), PLAYER_BUTTON_WIDTH, 1), command);
    }
}
