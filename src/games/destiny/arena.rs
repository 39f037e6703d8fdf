//! Destiny Roll in `helo arena`. A game is one battle, which the first three starters fight as they
//! are at the start of the story.

use serde_json::{Map, Value, json};

use super::engine::{Battle, Choice, Content, Event, Order, Plan, Setup, Side, TEAM_SIZE, auto};
use super::text::battle;
use super::text::command::Command;
use crate::launch::arena::{ArenaGame, BadFlag, SetupFlags};
use crate::model::{Game, Outcome, Record};
use crate::store::Files;
use crate::text::reply::{into_fields, status_word};
use crate::text::script::{parse_line, quoted};

impl ArenaGame for Battle {
    const BOTS: &[&str] = &["auto"];

    fn setup_from(flags: &SetupFlags, _: &Files) -> anyhow::Result<Setup> {
        flags.allow_only(Self::NAME, &["difficulty"])?;
        let content = Content::built_in();
        let id = flags.difficulty.as_deref().unwrap_or("1");
        let level = content
            .level(id)
            .ok_or_else(|| BadFlag(format!("there is no level {}", quoted(id))))?;
        let team = content.starters().into_iter().take(TEAM_SIZE).cloned().collect();
        Ok(Setup::new(&content, level, team))
    }

    fn bot_state(&self, setup: &Setup, events: &[Event]) -> Map<String, Value> {
        into_fields(json!({
            "status": status_word(self.outcome(), "playing"),
            "score": self.outcome().map(Outcome::score),
            "stars": self.stars_earned(),
            "battle": battle::to_json(self),
            "events": events.iter().map(battle::event_to_json).collect::<Value>(),
            "legal": self.legal_commands(),
            "rules": setup.rules,
        }))
    }

    /// Returns every combination of the heroes' choices, and then `retreat`.
    fn legal_commands(&self) -> Vec<String> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let mut plans = vec![Plan::default()];
        for position in self.positions(Side::Team) {
            let mut choices = self.legal_choices(position);
            if choices.is_empty() {
                choices.push(Choice::default());
            }
            let mut longer_plans = Vec::new();
            for mut plan in plans {
                for &choice in &choices {
                    plan[position.index] = choice;
                    longer_plans.push(plan);
                }
            }
            plans = longer_plans;
        }
        let turns = plans.into_iter().map(|plan| format!("turn {}", Order::Turn(plan)));
        turns.chain([Order::Retreat.to_string()]).collect()
    }

    fn parse_action(line: &str) -> Result<Order, String> {
        match parse_line(line)? {
            Command::Order(order) => Ok(order),
            _ => Err("it is not a game action".into()),
        }
    }

    fn built_in_actions(&self, _: &str, _: &Record<Self>) -> Vec<Order> {
        vec![auto::plan(self).into()]
    }
}
