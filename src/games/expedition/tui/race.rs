//! How an Expedition race is shown and played.

use std::time::Duration;

use ratatui::layout::{Margin, Rect};

use super::game::{Command, Controls};
use super::pages;
use super::stage::Stage;
use crate::games::expedition::engine::{Cell, Expedition, Position};
use crate::games::expedition::race::FLOORS;
use crate::games::expedition::sounds;
use crate::kits::grid::rivals::{self, RivalTile};
use crate::matches::race::RaceView;
use crate::matches::{RoomHandle, SeatView};
use crate::model::Game;
use crate::play::{Sound, capitalise};
use crate::tui::canvas::Canvas;
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::matches::race::FollowedRace;
use crate::tui::matches::{MatchAreas, MatchCommand, MatchView};
use crate::tui::screen::Context;

pub struct ExpeditionRace {
    race: FollowedRace<Expedition>,
    stage: Stage,
    controls: Controls,
}

impl ExpeditionRace {
    /// Returns the seat and the cell of each rival who can be shown. They must be on the same floor,
    /// and must not hide the player or an enemy.
    fn rivals_in_view(&self) -> Vec<(usize, Position)> {
        let view = self.race.game().view();
        let floor = view.floor;
        let mut rivals = Vec::new();
        for (seat, rival) in self.race.rivals() {
            let theirs = rival.view().floor;
            let is_same_floor = theirs.number == floor.number && theirs.is_lair == floor.is_lair;
            let has_figure =
                theirs.player == floor.player || floor.enemy_at(theirs.player).is_some();
            if is_same_floor && !has_figure && view.offer.is_none() {
                rivals.push((seat, theirs.player));
            }
        }
        rivals
    }
}

impl MatchView for ExpeditionRace {
    type Round = RaceView<Expedition>;
    type Command = Command;

    fn new(round: Self::Round, seat: usize, _: &mut Context) -> Self {
        Self {
            race: FollowedRace::new(round, seat),
            stage: Stage::default(),
            controls: Controls::default(),
        }
    }

    fn show(&mut self, round: Self::Round, cx: &mut Context) {
        let mut shown = self.race.latest().clone();
        for step in self.race.update(round) {
            let before = shown.game.view().floor;
            let floor = step.game.view().floor;
            self.stage.facing = before.player.direction_to(floor.player).or(self.stage.facing);
            self.stage.show_turn(before.clone(), &step.events, cx);
            if step.number != shown.number + 1 {
                // Some steps were missed, so these events did not start from that floor.
                self.stage.stop_animation();
            }
            self.stage.introduce_enemy(floor);
            self.controls.selected_choice = 0;
            shown = step;
        }
        self.stage.update(cx.now.elapsed);
    }

    fn draw(
        &mut self,
        frame: &mut Frame<MatchCommand<Command>>,
        seats: &[SeatView],
        can_play: bool,
    ) -> MatchAreas {
        let view = self.race.game().view();
        let rivals = self.rivals_in_view();
        let mut content = self.controls.content(view, String::new());
        content.ghosts = rivals.iter().map(|&(_, position)| position).collect();
        content.floor_count = FLOORS;
        let areas = self.stage.draw(frame, &content);

        let marked = view.floor.threats().marked;
        let tile = |(seat, position)| RivalTile {
            seat,
            area: areas.grid.area_of(position),
            has_item: view.floor.board.get(position) != Cell::Ground || marked.contains(position),
        };
        rivals::draw_names(frame, rivals.into_iter().map(tile).collect(), seats);
        if can_play {
            self.controls.draw_buttons(frame, &areas, view, MatchCommand::Game);
        }
        MatchAreas {
            header: areas.header.outer(Margin::new(1, 0)),
            board: areas.grid.area,
            standings: Rect::ZERO,
        }
    }

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut bindings = self.controls.bindings(self.race.game().view());
        bindings.retain(|binding| binding.command.is_for_playing());
        bindings
    }

    fn run(&mut self, command: Command, room: &RoomHandle, cx: &mut Context) {
        let run = self.race.game();
        for action in self.controls.run(command, run) {
            self.stage.face(action);
            if let Err(error) = room.play(&action.to_string()) {
                return self.stage.log(capitalise(error));
            }
        }
        if command == Command::Build {
            pages::open_build(cx, run.view().hero);
        }
    }

    fn draw_help(canvas: &mut Canvas, rest: &mut Rect) {
        pages::draw_race_help(canvas, rest);
    }

    fn is_animating(&self) -> bool {
        self.stage.is_animating()
    }

    fn next_wake(&self) -> Option<Duration> {
        self.stage.next_wake()
    }

    fn music(&self) -> Option<Sound> {
        Some(sounds::music(self.race.game().view().floor))
    }
}
