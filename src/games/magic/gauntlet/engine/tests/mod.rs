//! Tests of the gauntlet's rules.

mod enemies;
mod runs;
mod upgrades;

use super::*;

const PIXEL: i32 = Point::PIXEL;

/// Returns a run on seed 1 in which the player has taken these upgrades, and can be hurt.
fn run_with(character: Character, upgrades: &[Upgrade]) -> Gauntlet {
    let mut run = Gauntlet::start(&Setup { character, ..Setup::default() }, Seed::new(1));
    for &upgrade in upgrades {
        run.state.take_upgrade(upgrade);
    }
    run.state.offer.clear();
    run.state.player.grace_ticks = 0;
    run
}

fn unarmed() -> Gauntlet {
    run_with(Character::Adept, &[])
}

/// Returns an Adept who holds one power, at this rank.
fn armed_with(power: Power, rank: u8) -> Gauntlet {
    let mut run = unarmed();
    run.state.build.powers.push(build::HeldPower { power, rank, charge: 100_000 });
    run
}

impl Gauntlet {
    /// Adds an enemy at an offset from the player, in pixels.
    fn add(&mut self, kind: Kind, (x, y): (i32, i32)) -> &mut Enemy {
        let position = self.state.player.position + Point::new(x * PIXEL, y * PIXEL);
        self.state.enemies.push(Enemy::new(kind, position, 100));
        self.state.enemies.last_mut().unwrap()
    }

    /// Lets ticks pass, without the flow of new enemies.
    fn wait(&mut self, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.state.spawn_credit = 0;
            events.extend(self.act(Order::Wait(1)).unwrap_or_default());
        }
        events
    }

    fn steer(&mut self, x: i32, y: i32) {
        self.act(Order::Steer(Stick::new(x, y))).unwrap();
    }

    fn health_lost(&self) -> u16 {
        self.state.build.max_health() - self.state.player.health
    }

    fn count_of(&self, kind: Kind) -> usize {
        self.state.enemies.iter().filter(|enemy| enemy.kind == kind).count()
    }
}

fn all_powers() -> impl Iterator<Item = Power> {
    Power::ELEMENTS.into_iter().chain(Power::FUSIONS)
}
