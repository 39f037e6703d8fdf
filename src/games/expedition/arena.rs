//! Expedition in `helo arena`.

use serde_json::{Map, Value};

use super::engine::bots::autopilot;
use super::engine::{Action, Event, Expedition, Setup};
use super::play::parse_character;
use super::text::command::Command;
use super::text::json;
use crate::launch::arena::{ArenaGame, BadFlag, SetupFlags};
use crate::model::{Game, Record};
use crate::store::Files;
use crate::text::script::parse_line;

impl ArenaGame for Expedition {
    const BOTS: &[&str] = &["auto"];

    fn setup_from(flags: &SetupFlags, _: &Files) -> anyhow::Result<Setup> {
        flags.allow_only(Self::NAME, &["difficulty", "character"])?;
        let mut setup = Setup { danger: flags.parse_difficulty()?, ..Setup::default() };
        if let Some(name) = &flags.character {
            setup.character = parse_character(name).map_err(BadFlag)?;
        }
        Ok(setup)
    }

    fn bot_state(&self, _: &Setup, events: &[Event]) -> Map<String, Value> {
        let mut state = json::state(self);
        state.insert("events".into(), json::events(events).into());
        state
    }

    fn legal_commands(&self) -> Vec<String> {
        self.view().legal_actions().into_iter().map(Action::command).collect()
    }

    fn parse_action(line: &str) -> Result<Action, String> {
        match parse_line(line)? {
            Command::Play(actions) if actions.len() == 1 => Ok(actions[0]),
            _ => Err("it is not one game action".into()),
        }
    }

    fn built_in_actions(&self, _: &str, _: &Record<Self>) -> Vec<Action> {
        Vec::from_iter(autopilot(self.view()))
    }
}
