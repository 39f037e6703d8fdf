//! How a maze race is shown and played.

use std::time::Duration;

use ratatui::layout::{Alignment, Rect};

use super::content::{Ranking, StageContent};
use super::game::{danger_binding, draw_direction_pad};
use super::help;
use super::stage::Stage;
use crate::games::maze::engine::{Cell, Direction, Ending, Maze, Position, score_for_leaving};
use crate::games::maze::sounds;
use crate::kits::grid::keys::move_bindings;
use crate::kits::grid::rivals::{self, RivalTile};
use crate::matches::race::RaceView;
use crate::matches::{RoomHandle, SeatView};
use crate::model::Game;
use crate::play::{Sound, capitalise};

use crate::tui::canvas::Canvas;
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::matches::MatchCommand::{self, Game as Own};
use crate::tui::matches::race::FollowedRace;
use crate::tui::matches::{MatchAreas, MatchView};
use crate::tui::screen::Context;

pub struct MazeRace {
    race: FollowedRace<Maze>,
    stage: Stage,
    /// This is kept, because finding it takes a search.
    score_for_leaving: Option<i64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Move(Direction),
    /// Turns the overlay that shows where mutants can strike on or off.
    Danger,
}

impl MazeRace {
    /// Returns the seat and the cell of each rival who would not hide the player or a mutant.
    fn rivals_in_view(&self) -> Vec<(usize, Position)> {
        let view = self.race.game().view();
        let mut rivals = Vec::new();
        for (seat, rival) in self.race.rivals() {
            let position = rival.view().player();
            if position != view.player() && view.mutants().all(|mutant| mutant != position) {
                rivals.push((seat, position));
            }
        }
        rivals
    }
}

impl MatchView for MazeRace {
    type Round = RaceView<Maze>;
    type Command = Command;

    fn new(round: Self::Round, seat: usize, _: &mut Context) -> Self {
        let race = FollowedRace::new(round, seat);
        Self {
            score_for_leaving: score_for_leaving(race.game().view()),
            race,
            stage: Stage::for_race(),
        }
    }

    fn show(&mut self, round: Self::Round, cx: &mut Context) {
        for step in self.race.update(round) {
            self.stage.show_turn(&step.events, step.game.view(), cx);
            self.score_for_leaving = score_for_leaving(step.game.view());
            if let Some(ending) = step.game.view().ending() {
                // The usual line says "You won", which only the standings can tell. The game may
                // not be the reader's own, either.
                self.stage.log.reword_last(match ending {
                    Ending::Escaped => "Out through the exit",
                    _ => "Out of this round",
                });
            }
        }
        self.stage.update(cx.now.elapsed);
    }

    fn draw(
        &mut self,
        frame: &mut Frame<MatchCommand<Command>>,
        seats: &[SeatView],
        can_play: bool,
    ) -> MatchAreas {
        let maze = self.race.game();
        let rivals = self.rivals_in_view();
        let has_item =
            |position| !matches!(maze.view().cell(position), Some(Cell::Empty | Cell::Entrance));
        let content = StageContent {
            rivals: rivals
                .iter()
                .map(|&(_, position)| position)
                .filter(|&position| !has_item(position))
                .collect(),
            score_for_leaving: self.score_for_leaving,
            ..StageContent::new(maze, "race".into(), Ranking::Standings(seats.len() as u16))
        };
        let areas = self.stage.draw(frame, &content);
        let tile = |(seat, position)| {
            Some(RivalTile {
                seat,
                area: self.stage.camera.area_of(position)?,
                has_item: has_item(position),
            })
        };
        rivals::draw_names(frame, rivals.into_iter().filter_map(tile).collect(), seats);

        if can_play {
            for direction in Direction::ALL {
                if let Some(tile) = self.stage.camera.area_of(maze.view().player().step(direction))
                {
                    frame.click_area(tile, Own(Command::Move(direction)));
                }
            }
            draw_direction_pad(frame, areas.sidebar.controls, |direction| {
                Own(Command::Move(direction))
            });
            frame.buttons(areas.sidebar.tools, &[Own(Command::Danger)], Alignment::Center);
        }
        MatchAreas {
            header: areas.layout.header,
            board: areas.layout.board,
            standings: areas.sidebar.standings,
        }
    }

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut bindings = move_bindings(Command::Move).to_vec();
        bindings.push(danger_binding(Command::Danger));
        bindings
    }

    fn run(&mut self, command: Command, room: &RoomHandle, _: &mut Context) {
        match command {
            Command::Move(direction) => {
                if let Err(error) = room.play(&direction.to_string()) {
                    self.stage.facing = Some(direction);
                    self.stage.log.add_message(capitalise(error));
                }
            }
            Command::Danger => self.stage.shows_danger = !self.stage.shows_danger,
        }
    }

    fn draw_help(canvas: &mut Canvas, rest: &mut Rect) {
        help::draw_for_race(canvas, rest);
    }

    fn let_go(&mut self) {
        self.stage.stop_animation();
    }

    fn is_animating(&self) -> bool {
        self.stage.is_animating()
    }

    fn next_wake(&self) -> Option<Duration> {
        self.stage.next_wake()
    }

    fn music(&self) -> Option<Sound> {
        Some(sounds::WASTELAND_MUSIC)
    }
}
