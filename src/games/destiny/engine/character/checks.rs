//! Checks a character that was read from a file.

use std::collections::BTreeSet;

use super::Character;
use crate::games::destiny::engine::validate::{FieldError, Validator, is_valid_text};
use crate::games::destiny::engine::{MAX_MANA, MAX_STAT};

const MAX_PHASES: usize = 3;
const MAX_HABIT_STEPS: usize = 12;
/// This counts a hero's signature skill and items too.
const MAX_ABILITIES: usize = 8;

impl Character {
    /// Checks that every field is in range. `table` is the character's key, for the error message.
    pub fn validate(&self, table: &str) -> Result<(), FieldError> {
        self.validate_phases(table)?;
        for phase_count in 0..=self.phases.len() as u8 {
            let character = self.after_phases(phase_count);
            character.validate_stats_and_moves(table)?;
            character.validate_behaviour(table)?;
        }
        Ok(())
    }

    fn validate_phases(&self, table: &str) -> Result<(), FieldError> {
        let fields = Validator::new(table);
        let are_in_order = self.phases.is_sorted_by(|earlier, later| earlier.at > later.at);
        let is_valid = self.phases.len() <= MAX_PHASES && are_in_order;
        fields.require("phases", is_valid, "up to three, each at a lower health than the last")?;
        for phase in &self.phases {
            fields.require("phases.at", (1..=99).contains(&phase.at), "from 1 to 99")?;
            let is_line_valid = is_valid_text(&phase.says, 1..=60);
            fields.require("phases.says", is_line_valid, "1 to 60 characters")?;
        }
        Ok(())
    }

    fn validate_behaviour(&self, table: &str) -> Result<(), FieldError> {
        let fields = Validator::new(table);
        let is_hero = self.tier.is_hero();
        fields.require("habit", self.habit.len() <= MAX_HABIT_STEPS, "up to 12 steps")?;
        fields.require("habit", !is_hero || self.habit.is_empty(), "left out for a hero")?;
        fields.require("phases", !is_hero || self.phases.is_empty(), "left out for a hero")?;

        fields.require("abilities", self.abilities.len() <= MAX_ABILITIES, "up to eight")?;
        for ability in &self.abilities {
            ability.validate(&format!("{table}.abilities"))?;
        }
        match &self.signature {
            Some(signature) => signature.validate(&format!("{table}.signature")),
            None => Ok(()),
        }
    }

    fn validate_stats_and_moves(&self, table: &str) -> Result<(), FieldError> {
        const VALID_NAME: &str = "1 to 20 characters";
        const VALID_STAT: &str = "at most 9999999";
        let is_valid_name = |name: &str| is_valid_text(name, 1..=20);
        let fields = Validator::new(table);

        fields.require("name", is_valid_name(&self.name), VALID_NAME)?;
        let is_description_valid = is_valid_text(&self.description, 0..=60);
        fields.require("about", is_description_valid, "at most 60 characters")?;
        fields.require("skin", self.skin.as_deref().is_none_or(is_valid_name), VALID_NAME)?;
        fields.require("starter", self.tier.is_hero() || !self.is_starter, "false for an enemy")?;

        fields.require("health", (1..=MAX_STAT).contains(&self.max_health), "from 1 to 9999999")?;
        fields.require("mana", (1..=MAX_MANA).contains(&self.max_mana), "from 1 to 99")?;
        fields.require(
            "starting_mana",
            self.starting_mana <= self.max_mana,
            "no more than mana",
        )?;
        fields.require("charge", (1..=MAX_MANA).contains(&self.charge), "from 1 to 99")?;
        fields.require("basic_defence", self.basic_defence <= MAX_STAT, VALID_STAT)?;
        fields.require("special_defence", self.special_defence <= MAX_STAT, VALID_STAT)?;

        let distinct_skills = BTreeSet::from_iter(&self.skills).len();
        let are_skills_valid = distinct_skills == self.skills.len() && distinct_skills <= 4;
        fields.require("skills", are_skills_valid, "up to four different ones")?;

        fields.require("basic.cost", self.basic.cost == 1, "1")?;
        fields.require("special.cost", (2..=5).contains(&self.special.cost), "from 2 to 5")?;
        let is_ultimate_cost_valid = (4..=self.max_mana).contains(&self.ultimate.cost);
        fields.require("ultimate.cost", is_ultimate_cost_valid, "from 4 to mana")?;

        for (key, own_move) in ["basic", "special", "ultimate"].into_iter().zip(self.moves()) {
            let move_table = format!("{table}.{key}");
            let move_fields = Validator::new(&move_table);
            move_fields.require("name", is_valid_name(&own_move.name), VALID_NAME)?;
            move_fields.require("power", own_move.power <= MAX_STAT, VALID_STAT)?;
        }
        Ok(())
    }
}
