//! The map of the campaign: every level with the stars won on it, and a look at the selected one.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::board::{self, Overlay};
use super::camera::Camera;
use super::{game, star_row};
use crate::games::maze::engine::Maze;
use crate::games::maze::play::{LEVEL_COUNT, Level, MAX_STARS, Progress};
use crate::kits::grid::TileSize;
use crate::model::{Game, Seed};
use crate::play::Session;
use crate::tui::Key;
use crate::tui::arcade::PremiumPopup;
use crate::tui::canvas::{Canvas, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::widgets::{Grid, GridCommand};

const WIDTH: u16 = 80;
const ROWS: u16 = 18;
/// The space for one level: its number, its stars, and a gap on the right and below.
const TILE: Size = Size::new(8, 3);
/// The columns for five levels in a row. The rest of the popup shows the selected level.
const GRID_WIDTH: u16 = 5 * TILE.width + 1;
/// The rows for the selected level's name and idea.
const DETAILS_HEIGHT: u16 = 3;

/// The popup in which the player picks a level.
pub struct LevelsPopup {
    loading: Pending<Progress>,
    progress: Progress,
    grid: Grid,
}

/// Something that the player can do on the map of the campaign.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Moves the selection.
    Grid(GridCommand),
    /// Plays the selected level.
    Play,
    Close,
}

/// Starts a level, or offers premium to a player who needs it for that level.
pub fn play_level(cx: &mut Context, level: &Level) {
    if level.needs_premium() && !cx.account.data.premium {
        PremiumPopup::open(cx);
    } else {
        let session = Session::start(level.setup.clone(), None, &mut cx.seeds);
        game::play(cx, session);
    }
}

impl LevelsPopup {
    pub fn open(cx: &mut Context) {
        let loading = cx.run_job(|store| store.maze_progress());
        cx.open(Self { loading, progress: Progress::default(), grid: Grid::default() });
    }

    fn selected_level(&self) -> &'static Level {
        &Level::all()[self.grid.selected]
    }

    fn draw_tile(&self, frame: &mut Frame<Command>, mut area: Rect, level: &Level) {
        let theme = frame.theme;
        let stars = self.progress.stars_on(level.number);
        let is_locked = level.needs_premium() && !frame.account.data.premium;
        let is_selected = level.number == self.selected_level().number;

        let row = take_top(&mut area, 1);
        let (label, style) = match (is_selected, is_locked) {
            (true, _) => (format!("> {} <", level.number), theme.focus),
            (false, true) => (level.number.to_string(), theme.text.patch(theme.dim)),
            (false, false) => (level.number.to_string(), theme.button),
        };
        frame.fill(row, style);
        frame.text(row, Line::from(label).centered());

        let below = match stars {
            0 if is_locked => Line::styled("premium", theme.dim),
            0 => Line::styled(star_row(0), theme.dim),
            _ => Line::styled(star_row(stars), theme.gold),
        };
        frame.text(take_top(&mut area, 1), below.centered());
    }
}

/// Draws a level as it starts.
fn draw_preview(canvas: &mut Canvas, area: Rect, level: &Level) {
    let maze = Maze::start(&level.setup, Seed::new(0));
    let tile = TileSize::fitting(canvas, maze.view().size(), area.as_size())
        .unwrap_or(TileSize::SMALL_LETTERS);
    let mut camera = Camera::default();
    camera.follow_player(maze.view(), area, tile);
    board::draw(canvas, area, &camera, maze.view(), &Overlay::NONE);
}

impl Screen for LevelsPopup {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Grid::commands(Command::Grid);
        commands.extend([
            bind(Command::Play, "Play", &[Key::Enter]).with_hint("play"),
            bind(Command::Close, "Close", &[Key::Esc, Key::Char('q')]).with_hint("close"),
        ]);
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let theme = frame.theme;
        let title = format!(
            "Levels, {} of {} stars",
            self.progress.campaign_stars(),
            LEVEL_COUNT * MAX_STARS
        );
        let popup = frame.popup(&title, (WIDTH, ROWS), &[&[Command::Play, Command::Close]]);
        let mut rest = popup.content;
        let level = self.selected_level();

        // A wide popup has the details under the preview, and a narrow one under the levels.
        let has_preview = !frame.is_compact();
        let mut grid_area = if has_preview { take_left(&mut rest, GRID_WIDTH) } else { rest };
        let mut details =
            take_bottom(if has_preview { &mut rest } else { &mut grid_area }, DETAILS_HEIGHT);
        for (index, area) in self.grid.lay_out(frame, grid_area, TILE, LEVEL_COUNT, Command::Grid) {
            self.draw_tile(frame, area, &Level::all()[index]);
        }
        if has_preview {
            draw_preview(frame, rest, level);
        }

        let rules = level.setup.rules().name().unwrap_or_default();
        let heading = vec![
            Span::styled(level.name, theme.title),
            Span::styled(format!("  {rules}"), theme.dim),
        ];
        frame.text(take_top(&mut details, 1), heading);
        frame.paragraph(details, level.idea, theme.text);
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            // A second click on a level plays it.
            Command::Grid(GridCommand::Select(index)) if index == self.grid.selected => {
                play_level(cx, self.selected_level())
            }
            Command::Grid(command) => self.grid.handle(command, LEVEL_COUNT),
            Command::Play => play_level(cx, self.selected_level()),
            Command::Close => cx.close(),
        }
    }

    fn update(&mut self, _: &mut Context) {
        if let Some(progress) = self.loading.take() {
            self.grid.selected = progress.next_level().number - 1;
            self.progress = progress;
        }
    }

    fn is_waiting(&self) -> bool {
        self.loading.is_requested()
    }
}
