//! The commands of the game screen, their keys, and where their buttons go.

use ratatui::layout::{Alignment, Margin, Rect};

use crate::games::maze::engine::Direction::{self, Down, Left, Right, Up};
use crate::games::maze::engine::View;
use crate::games::maze::tui::stage::{Areas, Stage};
use crate::tui::Key::{self, Char, Ctrl, F};
use crate::tui::canvas::{centred, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Move(Direction),
    Assist(Assist),
    /// An assist whose cost the player has just accepted.
    Agreed(Assist),
    Danger,
    Zoom,
    Help,
    Menu,
    Rules,
    Levels,
    Save,
    Load,
    /// The tables, or straight to the replay of a row.
    Scores(Option<usize>),
    Result,
    New,
    Again,
    Retry,
    Quit,
}

/// Help that costs a game its place in the ranking.
#[derive(Clone, Copy, PartialEq)]
pub enum Assist {
    Hint,
    Auto,
    Undo,
}

const HINT: Command = Command::Assist(Assist::Hint);
const AUTO: Command = Command::Assist(Assist::Auto);
const UNDO: Command = Command::Assist(Assist::Undo);

/// The commands of a game in progress.
pub fn commands() -> Vec<Binding<Command>> {
    vec![
        bind(Command::Move(Left), "Left", &[Key::Left, Char('a'), Char('h')])
            .named("left")
            .hinted("move"),
        bind(Command::Move(Up), "Up", &[Key::Up, Char('w'), Char('k')]).named("up").hinted("move"),
        bind(Command::Move(Down), "Down", &[Key::Down, Char('s'), Char('j')])
            .named("down")
            .hinted("move"),
        bind(Command::Move(Right), "Right", &[Key::Right, Char('d'), Char('l')])
            .named("right")
            .hinted("move"),
        bind(Command::Help, "Help", &[Char('?'), F(1)]).named("help").hinted("help"),
        bind(Command::Quit, "Quit", &[Char('q')]).named("quit").hinted("quit"),
        bind(Command::Menu, "Menu", &[Char('m'), F(10)]).named("menu").hinted("menu"),
        bind(Command::Save, "Save", &[Char('v'), Ctrl('s'), F(2)]).named("save").hinted("save"),
        bind(Command::Load, "Load", &[Char('o'), Ctrl('o'), F(3)]).named("load").hinted("load"),
        bind(Command::New, "New", &[Char('n')]).named("new").hinted("new"),
        bind(HINT, "Hint", &[Char('i')]).named("hint").hinted("hint"),
        bind(UNDO, "Undo", &[Char('u')]).named("undo").hinted("undo"),
        bind(AUTO, "Auto", &[Char('p')]).named("auto"),
        bind(Command::Danger, "Danger", &[Char('x')]).named("danger").hinted("danger"),
        bind(Command::Scores(None), "Scores", &[Char('t'), F(6)]).named("scores"),
        bind(Command::Zoom, "Zoom", &[Char('z')]).named("zoom"),
    ]
}

/// The commands that can be given now.
pub fn offered(is_over: bool, is_flying: bool) -> Vec<Binding<Command>> {
    let mut commands = commands();
    if is_over {
        commands.retain(|it| !matches!(it.command, Command::Move(_) | HINT | AUTO));
        commands.insert(0, bind(Command::Result, "Result", &[Key::Enter]).hinted("result"));
    } else if is_flying {
        commands.retain(|it| it.command != AUTO);
        commands.insert(0, bind(AUTO, "Stop", &[Char('p'), Key::Esc]).named("auto").hinted("stop"));
    }
    commands
}

/// The maze's own entries in the menu that every game has.
pub const MENU: [(&str, Command); 7] = [
    ("Save", Command::Save),
    ("Load", Command::Load),
    ("Rules and keys", Command::Help),
    ("High scores", Command::Scores(None)),
    ("Edit the rules", Command::Rules),
    ("Levels", Command::Levels),
    ("New game", Command::New),
];

pub fn draw(frame: &mut Frame<Command>, room: &Areas, stage: &Stage, view: View) {
    let Areas { layout, controls, score_rows } = room;
    for direction in Direction::ALL.into_iter().filter(|_| view.ending().is_none()) {
        if let Some(cell) = stage.camera.area_of(view.player().step(direction)) {
            frame.click_area(cell, Command::Move(direction));
        }
    }
    for (index, &row) in score_rows.iter().enumerate() {
        frame.click_area(row, Command::Scores(Some(index)));
    }

    let menu = [Command::Help, Command::Save, Command::Load, Command::New, Command::Quit];
    if frame.is_compact() {
        draw_pad(frame, *controls);
        let row = take_bottom(&mut { layout.footer }, 1);
        frame.buttons(row, &[HINT, UNDO, AUTO, Command::Danger, Command::Menu], Alignment::Center);
        frame.buttons(layout.header, &menu, Alignment::Right);
        return;
    }

    let mut extras = *controls;
    take_left(&mut extras, 1);
    draw_pad(frame, take_left(&mut extras, controls.width - 17));
    let mut extras = centred(extras, extras.width, 3);
    for pair in [[HINT, UNDO], [AUTO, Command::Danger]] {
        let mut row = take_top(&mut extras, 2);
        row.height = 1;
        for (command, width) in pair.into_iter().zip([6, 8]) {
            frame.button(take_left(&mut row, width), command);
            take_left(&mut row, 1);
        }
    }
    if layout.can_zoom {
        frame.buttons(
            Rect { height: 1, ..layout.board.inner(Margin::new(2, 0)) },
            &[Command::Zoom],
            Alignment::Right,
        );
    }
    frame.buttons(
        layout.header.inner(Margin::new(1, 0)),
        &[&[Command::Menu], &menu[..]].concat(),
        Alignment::Right,
    );
}

/// The four moves in a diamond, or the way back to the result once there are none.
fn draw_pad(frame: &mut Frame<Command>, area: Rect) {
    let (width, height) = (if area.width >= 24 { 8 } else { 6 }, area.height / 3);
    // `Right` is a letter longer than the others, and gets a column more if there is one.
    let pad = centred(area, width * 3 + 1, height * 3);
    let place =
        |column, row| Rect::new(pad.x + column * width, pad.y + row * height, width, height);
    frame.button(place(1, 0), Command::Move(Up));
    frame.button(place(0, 1), Command::Move(Left));
    frame.button(Rect { width: pad.width - 2 * width, ..place(2, 1) }, Command::Move(Right));
    frame.button(place(1, 2), Command::Move(Down));
    frame.button(centred(pad, 10, height), Command::Result);
}
