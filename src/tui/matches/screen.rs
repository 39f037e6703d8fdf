//! The screen on which a match is played, watched or replayed.

use std::time::Duration;

use ratatui::layout::{Alignment, Position, Rect};

use super::emotes::EmoteCommand;
use super::help::MatchHelp;
use super::overlay;
use super::reader::MatchReader;
use super::view::{MatchCommand, MatchView, SharedCommand};
use crate::matches::{MatchRules, MatchSource, Phase};
use crate::play::Sound;
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::popups::alert;
use crate::tui::screen::{Context, Screen};

/// The header's buttons, and the columns that they need.
const BUTTONS: [SharedCommand; 3] =
    [SharedCommand::Emote(EmoteCommand::OpenOrClose), SharedCommand::Help, SharedCommand::Leave];
const BUTTONS_WIDTH: u16 = 22;
const LEAVE_BUTTON_WIDTH: u16 = 8;

/// A match of the game that `V` draws.
pub struct MatchScreen<V> {
    reader: MatchReader,
    view: V,
}

impl<V: MatchView> MatchScreen<V> {
    pub fn open(cx: &mut Context, rules: MatchRules, source: MatchSource) {
        if let Some(mut reader) = MatchReader::new(source, rules, cx)
            && let Some(round) = reader.take_round()
        {
            let view = V::new(round, reader.followed, cx);
            cx.open(Self { reader, view });
        } else {
            alert(cx, rules.title, "that match is no longer being played");
        }
    }
}

impl<V: MatchView> Screen for MatchScreen<V> {
    type Command = MatchCommand<V::Command>;
    const IS_POPUP: bool = false;
    const USES_KEY_RELEASES: bool = V::IS_REAL_TIME;

    fn commands(&self) -> Vec<Binding<Self::Command>> {
        let mut bindings = Vec::new();
        for binding in self.reader.commands(V::IS_RACE) {
            bindings.push(binding.map(MatchCommand::Shared));
        }
        if self.reader.room_to_play_in().is_some() {
            // Of two bindings with the same key, the first is used.
            let index = if self.reader.emotes.is_open { bindings.len() } else { 0 };
            let own = self.view.commands().into_iter();
            bindings.splice(index..index, own.map(|binding| binding.map(MatchCommand::Game)));
        }
        bindings
    }

    fn draw(&mut self, frame: &mut Frame<Self::Command>) {
        let can_play = self.reader.room_to_play_in().is_some();
        let areas = self.view.draw(frame, &self.reader.seats, can_play);
        frame.reserve_tab_strip(Rect::ZERO);

        if overlay::has_list(&self.reader, &areas) {
            overlay::draw(frame, &self.reader, &areas, BUTTONS_WIDTH);
            frame.buttons(areas.header, &BUTTONS.map(MatchCommand::Shared), Alignment::Right);
        } else {
            overlay::draw(frame, &self.reader, &areas, LEAVE_BUTTON_WIDTH);
            frame.buttons(
                areas.header,
                &[MatchCommand::Shared(SharedCommand::Leave)],
                Alignment::Right,
            );
        }
        self.reader
            .emotes
            .draw(frame, |command| MatchCommand::Shared(SharedCommand::Emote(command)));
        // An arrow that is pressed too early would otherwise put the focus on Leave. Every button
        // here has a key of its own.
        frame.remove_tab_stops();
    }

    fn run(&mut self, command: Self::Command, cx: &mut Context) {
        match command {
            MatchCommand::Game(command) => {
                if let Some(room) = self.reader.room_to_play_in() {
                    self.view.run(command, room, cx);
                }
            }
            MatchCommand::Shared(SharedCommand::Help) => {
                let has_seat = self.reader.own_seat.is_some();
                let own = if has_seat { self.view.commands() } else { Vec::new() };
                let shared = self.reader.commands(V::IS_RACE);
                let mut bindings = Vec::new();
                bindings.extend(own.into_iter().map(|binding| binding.map(|_| ())));
                bindings.extend(shared.into_iter().map(|binding| binding.map(|_| ())));
                MatchHelp {
                    rules: self.reader.rules,
                    is_racing: V::IS_RACE && has_seat,
                    bindings,
                    draw_game_help: V::draw_help,
                }
                .open(cx);
            }
            MatchCommand::Shared(command) => self.reader.run(command, cx),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.reader.update(V::IS_RACE, cx);
        let Some(round) = self.reader.take_round() else { return };
        if std::mem::take(&mut self.reader.has_jumped) {
            self.view = V::new(round, self.reader.followed, cx);
        } else {
            self.view.show(round, cx);
        }
        if let Some(room) = self.reader.room_to_play_in() {
            self.view.send_input(room);
        }
        self.reader.is_animation_done = !self.view.is_animating();
        if self.reader.is_animation_done {
            self.reader.open_podium_if_due(cx);
        }
    }

    fn key_released(&mut self, command: Self::Command) {
        if let MatchCommand::Game(command) = command {
            self.view.key_released(command);
        }
    }

    fn drag(&mut self, position: Option<Position>) {
        self.view.drag(position);
    }

    fn pause(&mut self, _: &mut Context) {
        self.view.let_go();
        if let Some(room) = self.reader.room_to_play_in() {
            self.view.send_input(room);
        }
    }

    fn is_real_time(&self) -> bool {
        V::IS_REAL_TIME
            && self.reader.state.phase != Phase::Over
            && self.reader.replay_speed() != Some(0)
    }

    fn next_wake(&self) -> Option<Duration> {
        [self.reader.next_wake(), self.view.next_wake()].into_iter().flatten().min()
    }

    fn music(&self) -> Option<Sound> {
        self.view.music().filter(|_| self.reader.state.phase == Phase::Playing)
    }
}
