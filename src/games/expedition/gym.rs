//! Expedition as arrays of numbers, for `helo gym`. Kinds of things are numbered from 1, in the
//! order of their content files, and 0 means none.

use super::engine::content::{Entry, Ref, Relic};
use super::engine::{
    Action, Choice, Direction, Expedition, GADGET_SLOTS, Intent, MAX_CHOICES, Position, SIDE, View,
    all_positions,
};
use super::text::plain;
use crate::launch::gym::{GymGame, Observation, Spaces};
use crate::model::Game;

const PLANES: [&str; 9] =
    ["terrain", "units", "life", "intent", "direction", "dazed", "key", "threats", "prize"];
/// In the plane `units`, this is the player. Any other number is a kind of enemy.
const PLAYER: u8 = 255;

impl GymGame for Expedition {
    fn spaces(&self) -> Spaces {
        let counters =
            ["x", "y", "life", "max_life", "shields", "treasures", "floor", "storm_in", "buried"];
        let mut stats = Vec::from(counters.map(String::from));
        for slot in 1..=GADGET_SLOTS {
            stats.extend([format!("gadget_{slot}"), format!("charges_{slot}")]);
        }
        stats.extend((1..=MAX_CHOICES).map(|number| format!("choice_{number}")));
        stats.extend(Relic::all().iter().map(|relic| format!("has_{}", relic.id)));
        Spaces { planes: PLANES.into(), height: SIDE.into(), width: SIDE.into(), stats }
    }

    fn actions() -> Vec<(Action, String)> {
        all_actions().map(|action| (action, action.command())).collect()
    }

    fn observe(&self, Observation { grid, stats, mask }: Observation) {
        let view = self.view();
        write_grid(view, grid);
        for (stat, value) in stats.iter_mut().zip(stats_of(view)) {
            *stat = value;
        }
        let legal = view.legal_actions();
        for (is_legal, action) in mask.iter_mut().zip(all_actions()) {
            *is_legal = legal.contains(&action).into();
        }
    }

    fn points(&self) -> i64 {
        self.view().points()
    }

    fn render(&self) -> Vec<String> {
        plain::picture(self.view())
    }
}

fn all_actions() -> impl Iterator<Item = Action> {
    let aims = Direction::ALL.map(Some).into_iter().chain([None]);
    let uses = (1..=GADGET_SLOTS as u8)
        .flat_map(move |slot| aims.clone().map(move |aim| Action::Use(slot, aim)));
    let picks = (1..=MAX_CHOICES as u8).map(Action::Pick);
    Direction::ALL.map(Action::Move).into_iter().chain([Action::Wait]).chain(uses).chain(picks)
}

fn number_of<T: Entry>(entry: Ref<T>) -> u8 {
    Ref::all().position(|other| other == entry).map_or(0, |index| index as u8 + 1)
}

fn write_grid(view: View, grid: &mut [u8]) {
    let floor = view.floor;
    let threats = floor.threats();
    let cell_count = grid.len() / PLANES.len();
    for (index, position) in all_positions().enumerate() {
        let [units, life, intent, direction, dazed, key] = unit_values(view, position);
        let terrain = floor.board.get(position).symbol() as u8;
        let prize = floor.exit_at(position).map_or(0, |exit| exit.prize as u8 + 1);
        let values = [
            terrain,
            units,
            life,
            intent,
            direction,
            dazed,
            key,
            threats.damage_at(position),
            prize,
        ];
        for (plane, value) in values.into_iter().enumerate() {
            grid[plane * cell_count + index] = value;
        }
    }
}

/// Returns a cell's values in the planes from `units` to `key`.
fn unit_values(view: View, position: Position) -> [u8; 6] {
    let Some(enemy) = view.floor.enemy_at(position) else {
        return if position == view.floor.player {
            [PLAYER, view.hero.life, 0, 0, 0, 0]
        } else {
            [0; 6]
        };
    };
    let intent = match enemy.intent {
        Intent::Rest => 1,
        Intent::Walk(..) => 2,
        Intent::Dash(..) => 3,
        Intent::Strike(_) => 4,
        Intent::Hook(_) => 5,
        Intent::Spit(_) | Intent::Flood(..) => 6,
        Intent::Throw(_) => 7,
        Intent::Burrow(_) => 8,
        Intent::Hatch(_) => 9,
        Intent::Burst => 10,
    };
    let direction = enemy.intent.direction().map_or(0, |direction| direction as u8 + 1);
    [number_of(enemy.kind), enemy.life, intent, direction, enemy.dazed, enemy.has_key.into()]
}

fn stats_of(view: View) -> Vec<i32> {
    let View { floor, hero, .. } = view;
    let mut stats = vec![
        floor.player.x().into(),
        floor.player.y().into(),
        hero.life.into(),
        hero.max_life.into(),
        hero.shields.into(),
        hero.treasures.into(),
        floor.number.into(),
        floor.turns_to_storm().into(),
        floor.buried.len() as i32,
    ];
    for slot in 0..GADGET_SLOTS {
        let values = hero
            .gadgets
            .get(slot)
            .map_or([0, 0], |gadget| [number_of(gadget.kind), gadget.charges]);
        stats.extend(values.map(i32::from));
    }
    let choices = view.choices();
    stats.extend(
        (0..MAX_CHOICES).map(|index| choices.get(index).map_or(0, |&choice| choice_number(choice))),
    );
    stats.extend(Ref::<Relic>::all().map(|relic| i32::from(hero.relics().contains(&relic))));
    stats
}

/// The hundreds say what kind of choice it is, and the rest which relic or gadget.
fn choice_number(choice: Choice) -> i32 {
    match choice {
        Choice::Relic(relic) => 100 + i32::from(number_of(relic)),
        Choice::Gadget(gadget) => 200 + i32::from(number_of(gadget)),
        Choice::Drop(gadget) => 300 + i32::from(number_of(gadget)),
        Choice::Heal(_) => 400,
        Choice::Tonic(_) => 500,
        Choice::Leave => 600,
    }
}
