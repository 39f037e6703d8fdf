//! The draft, in which each player picks three heroes from a gallery.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};

use super::Command;
use crate::games::destiny::duel::DuelView;
use crate::games::destiny::engine::TEAM_SIZE;
use crate::games::destiny::engine::duel::{Decision, Duel};
use crate::games::destiny::tui::character_sheet;
use crate::games::destiny::tui::pages::gallery::{self, MAX_PAGE_SIZE, Portrait};
use crate::matches::{RoomError, RoomHandle, SeatView};
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{centred, take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::matches::MatchCommand::{self, Game as Own};
use crate::tui::matches::{MatchAreas, name_tag};
use crate::tui::screen::Context;
use crate::tui::widgets::{Grid, GridCommand};

/// The place in the line of the hero from each pick.
const PLACES: [&str; TEAM_SIZE] = ["front", "middle", "back"];
const NAME_WIDTH: u16 = 12;

#[derive(Default)]
pub struct Draft {
    grid: Grid,
}

pub fn bindings(has_picked: bool) -> Vec<Binding<Command>> {
    let mut bindings = Grid::commands(Command::Grid);
    if !has_picked {
        bindings.push(bind(Command::Pick, "Pick", &[Key::Enter, Char(' ')]).with_hint("pick"));
    }
    bindings.push(bind(Command::Stats, "Stats", &[Char('i')]).with_hint("stats"));
    bindings
}

impl Draft {
    pub fn run(
        &mut self,
        command: Command,
        duel: &Duel,
        room: &RoomHandle,
        cx: &mut Context,
    ) -> Result<(), RoomError> {
        let selected = self.grid.selected;
        match command {
            // A click on the hero who is already selected picks them.
            Command::Grid(command) if command != GridCommand::Select(selected) => {
                self.grid.handle(command, duel.pool().len())
            }
            Command::Grid(_) | Command::Pick => room.play(&Decision::Pick(selected).to_string())?,
            Command::Stats => character_sheet::open_popup(cx, duel.pool()[selected].clone()),
            _ => {}
        }
        Ok(())
    }

    pub fn draw(
        &mut self,
        frame: &mut Frame<MatchCommand<Command>>,
        view: &DuelView,
        seat: usize,
        seats: &[SeatView],
        can_play: bool,
    ) -> MatchAreas {
        let theme = frame.theme;
        let duel = &view.duel;
        let mut rest = frame.area();
        frame.fill(rest, theme.text);
        let header = take_top(&mut rest, 1);
        frame.key_bar(take_bottom(&mut rest, 1));
        let mut body = centred(rest, MAX_PAGE_SIZE.width, MAX_PAGE_SIZE.height);

        let prompt = if view.has_decided[seat] && can_play {
            "Your pick is secret until you have both picked".into()
        } else {
            format!("Pick a new hero for the {} of the line", PLACES[duel.picks(seat).len()])
        };
        frame.text(take_top(&mut body, 1), Line::styled(prompt, theme.gold).centered());

        for index in [1 - seat, seat] {
            let names: Vec<_> =
                duel.picks(index).iter().map(|&hero| duel.pool()[hero].name.as_str()).collect();
            let name = name_tag(frame, index, seats[index].name.as_str(), NAME_WIDTH);
            frame.text(
                take_bottom(&mut body, 1),
                vec![Span::raw(" "), name, Span::raw(format!(" {}", names.join(", ")))],
            );
        }

        let mut portraits = Vec::new();
        for (index, hero) in duel.pool().iter().enumerate() {
            let badge = if duel.picks(seat).contains(&index) { "★" } else { "" };
            portraits.push(Portrait { hero: hero.clone(), is_revealed: true, badge: badge.into() });
        }
        let mut panel = gallery::draw(frame, body, &mut self.grid, &portraits, |command| {
            Own(Command::Grid(command))
        });
        frame.buttons(
            take_bottom(&mut panel, 1),
            &[Command::Pick, Command::Stats].map(Own),
            Alignment::Center,
        );
        MatchAreas { header, board: rest, standings: Rect::ZERO }
    }
}
