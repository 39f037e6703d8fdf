//! The screen that steps through a finished game, and comments on its hits and its costliest moves.
//!
//! A marked move is shown as the player saw it: just before it was made.

use ratatui::layout::{Alignment, Margin};

use super::content::{Note, StageContent};
use super::stage::Stage;
use crate::games::maze::engine::{Direction, Maze};
use crate::games::maze::play::review::{self, Mark};
use crate::model::{Game, Record};
use crate::play::Playback;
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{centred, take_bottom};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};

pub struct ReviewScreen {
    playback: Playback<Maze>,
    /// The player's moves, in order.
    moves: Vec<Direction>,
    marks: Pending<Vec<Mark>>,
    /// True until the player has left the summary that the review opens with.
    shows_overview: bool,
    stage: Stage,
}

/// Something that the player can do in a review.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    StepBack,
    StepForward,
    PreviousMark,
    /// Goes to the next marked move, or to the end if there is none.
    NextMark,
    Zoom,
    Close,
}

impl ReviewScreen {
    pub fn open(cx: &mut Context, record: &Record<Maze>) {
        let Ok(playback) = Playback::new(record.clone()) else { return };
        let moves = review::moves_of(record);
        let record = record.clone();
        let marks =
            cx.run_background(move |store| store.analyse(&record, || review::review(&record)));

        let mut stage = Stage::default();
        stage.shows_danger = true;
        cx.open(Self { playback, moves, marks, shows_overview: true, stage });
    }

    fn marks(&self) -> &[Mark] {
        self.marks.get().map_or(&[], Vec::as_slice)
    }

    /// Returns how many moves have been played on the board.
    fn steps(&self) -> u32 {
        self.playback.game().view().steps()
    }

    /// Returns the mark on the move that is about to be made.
    fn current_mark(&self) -> Option<&Mark> {
        self.marks().iter().find(|mark| mark.step == self.steps() + 1 && !self.shows_overview)
    }

    /// Shows the board after this many moves. A change of the rules is a step of the playback too.
    fn go_to(&mut self, steps: u32) {
        self.playback.seek(steps);
        while self.steps() < steps && self.playback.step_forward().is_some() {}
    }

    fn note(&self) -> Note {
        if let Some(mark) = self.current_mark() {
            let kind = if mark.cost.is_some() { "a costly move" } else { "a hit" };
            return Note { title: format!("Step {}: {kind}", mark.step), text: mark.text.clone() };
        }
        let steps: Vec<_> = self.marks().iter().map(|mark| mark.step.to_string()).collect();
        let text = match self.marks.get() {
            None => "Judging your moves…".into(),
            Some(marks) if marks.is_empty() => "No hits, and no move was clearly wrong.".into(),
            Some(marks) => format!(
                "{} Enter goes to the next. Marked steps: {}.",
                review::overview(marks),
                steps.join(", ")
            ),
        };
        Note { title: "Review".into(), text }
    }
}

impl Screen for ReviewScreen {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(Command::NextMark, "Next mark", &[Key::Enter, Key::Down, Char(' ')])
                .with_hint("next mark"),
            bind(Command::PreviousMark, "Previous", &[Key::Up]).with_hint("previous"),
            bind(Command::StepBack, "Back", &[Key::Left, Char('h'), Char('a')]).with_hint("step"),
            bind(Command::StepForward, "Step", &[Key::Right, Char('l'), Char('d')])
                .with_hint("step"),
            bind(Command::Close, "Close", &[Key::Esc, Char('q')]).with_hint("close"),
            bind(Command::Zoom, "Zoom", &[Char('z')]),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let maze = self.playback.game();
        let caption = format!("review, {} of {} moves", self.steps(), self.moves.len());
        let played = self.moves.get(self.steps() as usize).filter(|_| !self.shows_overview);
        let content = StageContent {
            hint: self.current_mark().and_then(|mark| mark.better),
            path: played
                .map(|&direction| maze.view().player().step(direction))
                .into_iter()
                .collect(),
            note: Some(self.note()),
            ..StageContent::for_record(maze, self.playback.record(), caption)
        };
        let areas = self.stage.draw(frame, &content);

        let steps = [Command::StepBack, Command::StepForward];
        let jumps = [Command::PreviousMark, Command::NextMark];
        let mut controls = centred(areas.sidebar.controls, areas.sidebar.controls.width, 3);
        let jumps_row =
            if frame.is_compact() { areas.layout.footer_buttons() } else { areas.sidebar.tools };
        frame.buttons(take_bottom(&mut controls, 1), &steps, Alignment::Center);
        frame.buttons(jumps_row, &jumps, Alignment::Center);
        frame.buttons(
            areas.layout.header.inner(Margin::new(1, 0)),
            &[Command::Close],
            Alignment::Right,
        );
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        let now = self.steps();
        let mut marked = self.marks().iter().map(|mark| mark.step - 1);
        let target = match command {
            Command::StepBack => now.saturating_sub(1),
            Command::StepForward => now + 1,
            Command::PreviousMark => marked.rfind(|&steps| steps < now).unwrap_or(0),
            Command::NextMark => marked
                .find(|&steps| steps > now || self.shows_overview)
                .unwrap_or(self.moves.len() as u32),
            Command::Zoom => return self.stage.toggle_zoom(),
            Command::Close => return cx.close(),
        };
        self.shows_overview = false;
        self.go_to(target);
    }
}
