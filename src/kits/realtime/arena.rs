//! A real-time game in `helo arena`. As in text mode, time passes only when a bot answers `wait`.

use serde_json::{Map, Value, json};

use super::cli::choose_rules;
use super::def::RealTimeGame;
use super::text::command::Command;
use super::text::to_pixels;
use crate::launch::arena::{ArenaGame, SetupFlags};
use crate::model::realtime::{Button, Knob, Order, Stick, TICKS};
use crate::model::{GameAction, Outcome, Record};
use crate::store::Files;
use crate::text::reply::{into_fields, status_word};
use crate::text::script::parse_line;

/// The most ticks that one answer may let pass, so that every answer takes a bounded time to play.
const MAX_WAIT: u32 = 10 * TICKS;
/// How many ticks the built-in bot lets pass between two decisions.
const AUTOPILOT_TICKS: u32 = 3;

impl<G: RealTimeGame> ArenaGame for G {
    const BOTS: &[&str] = if G::AUTOPILOT.is_some() { &["auto"] } else { &[] };

    fn setup_from(flags: &SetupFlags, files: &Files) -> anyhow::Result<G::Setup> {
        flags.allow_only(G::NAME, &["rules"])?;
        choose_rules::<G>(Some(files), flags.rules.as_deref())
    }

    fn bot_state(&self, _: &G::Setup, events: &[G::Event]) -> Map<String, Value> {
        let events: Vec<_> = events.iter().filter_map(G::describe).map(|(json, _)| json).collect();
        let setting = |&knob: &G::Knob| (knob.name().to_owned(), self.setting(knob).into());
        let mut fields = into_fields(json!({
            "status": status_word(self.outcome(), "playing"),
            "tick": self.ticks(),
            "score": self.outcome().map(Outcome::score),
            "player": to_pixels(self.position()),
            "steering": self.stick(),
            "events": events,
            "legal": self.legal_commands(),
            "rules": G::Knob::ALL.iter().map(setting).collect::<Map<_, _>>(),
        }));

        fields.extend(into_fields(self.json_fields()));
        for (name, value) in self.counters() {
            fields.insert(name.into(), value.into());
        }
        fields
    }

    fn legal_commands(&self) -> Vec<String> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        if self.choice_count() > 0 {
            return (1..=self.choice_count()).map(|number| format!("pick {number}")).collect();
        }
        let mut commands = vec!["wait".to_owned()];
        commands.extend(Stick::all().map(|stick| Order::<G::Knob>::Steer(stick).to_string()));
        for button in [Button::Jump, Button::Fire] {
            let order = Order::<G::Knob>::Press(button);
            if self.clone().act(order).is_ok() {
                commands.push(order.to_string());
            }
        }
        commands
    }

    fn parse_action(line: &str) -> Result<G::Action, String> {
        match parse_line(line)? {
            Command::Order(Order::Wait(ticks)) if ticks > MAX_WAIT => {
                Err(format!("a wait may be at most {MAX_WAIT} ticks"))
            }
            Command::Order(order) if !order.is_rule_change() => Ok(order),
            _ => Err("it is not a game action".into()),
        }
    }

    fn built_in_actions(&self, _: &str, _: &Record<Self>) -> Vec<G::Action> {
        match G::AUTOPILOT {
            Some(_) if self.choice_count() > 0 => vec![Order::Pick(self.auto_pick())],
            Some(steer) => vec![Order::Steer(steer(self)), Order::Wait(AUTOPILOT_TICKS)],
            None => Vec::new(),
        }
    }
}
