//! Tests of the rules. Most draw a small scene, with the symbols of a layout.

mod content;
mod enemies;
mod properties;
mod relics;
mod runs;
mod shoves;

use super::content::Ref;
use super::hero::CarriedGadget;
use super::layout::Layout;
use super::*;

/// Makes a floor with `drawing` at its top left, and has the enemies announce their actions. The
/// rest is open ground. `build` lists the ids of a character, relics and a gadget.
fn scene_with(build: &str, drawing: &str) -> Floor {
    let mut rows: Vec<String> =
        drawing.split_whitespace().map(|row| format!("{row:.<10}")).collect();
    rows.resize(9, ".".repeat(10));
    rows.push(">........>".into());

    let ids: Vec<_> = build.split_whitespace().collect();
    let character = ids.iter().find_map(|id| Ref::named(id)).unwrap_or(Ref::nth(0));
    let mut hero = Hero::new(character, Danger::default());
    for id in ids {
        match (Ref::named(id), Ref::named(id)) {
            (Some(relic), _) => hero.add_relic(relic),
            (_, Some(kind)) => hero.gadgets = vec![CarriedGadget { kind, charges: 0 }],
            _ => assert_eq!(id, character.id),
        }
    }

    let mut floor = Floor::from_layout(Layout::parse(&rows.concat()), 1, hero);
    floor.plan_intents();
    floor
}

fn scene(drawing: &str) -> Floor {
    scene_with("", drawing)
}

impl Floor {
    /// Plays actions as a record writes them, and returns their events.
    #[track_caller]
    fn run(&mut self, actions: &str) -> Vec<Event> {
        actions
            .split_whitespace()
            .flat_map(|word| self.play(word.parse().unwrap()).unwrap())
            .collect()
    }

    /// Checks the top left of the floor against a drawing.
    #[track_caller]
    fn assert_looks(&self, drawing: &str) {
        let symbol = |position: Position| match self.enemy_at(position) {
            _ if position == self.player => '@',
            Some(enemy) => enemy.kind.symbol,
            None => self.board.get(position).symbol(),
        };
        let expected: Vec<_> = drawing.split_whitespace().collect();
        let row = |(y, row): (u8, &&str)| {
            (0..row.len() as u8).map(|x| symbol(Position::new(x, y))).collect()
        };
        assert_eq!((0..).zip(&expected).map(row).collect::<Vec<String>>(), expected);
    }

    fn lives(&self) -> Vec<u8> {
        self.enemies.iter().map(|enemy| enemy.life).collect()
    }

    fn life_lost(&self) -> u8 {
        self.hero.max_life - self.hero.life
    }
}
