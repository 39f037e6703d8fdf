//! Checks a saved state, so that no other code has to. Anyone can edit a save.

use super::run::State;
use super::{
    Cell, CellSet, Choice, Enemy, FLOOR_COUNT, Floor, GADGET_SLOTS, Hero, Intent, MAX_CHOICES,
    Offer, Position, Prize, SIDE, Setup,
};

/// No real floor has nearly this many enemies, and no real enemy is dazed for nearly this long.
const MAX_ENEMIES: usize = 50;
const MAX_DAZED: u8 = 20;
/// The most offers or prizes that can be waiting.
const MAX_WAITING: usize = 2;

/// The error for a saved state that no run could be in. It names the part that is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no run could have its {0}")]
pub struct Impossible(&'static str);

pub fn check(state: &State, setup: &Setup) -> Result<(), Impossible> {
    let State { floor, route, offers, prizes_due, .. } = state;
    let hero = &floor.hero;
    let has_left = floor.board.get(floor.player) == Cell::Exit && hero.life > 0;
    let has_won = route.last() == Some(&Prize::Home);
    let is_home = |prize: Prize| prize == Prize::Home;
    let is_last_floor = floor.number == FLOOR_COUNT;

    let checks = [
        ("floor number", (1..=FLOOR_COUNT).contains(&floor.number)),
        ("route", route.len() + usize::from(!has_left) == usize::from(floor.number)),
        ("ending", has_won == (has_left && is_last_floor)),
        ("exits", are_exits_on_board(floor)),
        ("exits", floor.exits.iter().all(|exit| is_home(exit.prize) == is_last_floor)),
        ("offers", offers.is_empty() != (has_left && !has_won)),
        ("offers", offers.len() <= MAX_WAITING && prizes_due.len() <= MAX_WAITING),
        ("offers", offers.iter().all(|offer| is_offer_possible(offer, hero))),
        ("player", is_on_board(floor.entrance) && can_hold_player(floor.board.get(floor.player))),
        ("character", hero.character() == setup.character),
        ("life", hero.life <= hero.max_life && hero.killed_by.is_some() == (hero.life == 0)),
        ("gadgets", hero.gadgets.len() <= GADGET_SLOTS),
        ("relics", are_relics_different(hero)),
        ("enemies", floor.enemies.len() <= MAX_ENEMIES && are_enemies_possible(floor)),
    ];
    match checks.into_iter().find(|(_, is_possible)| !is_possible) {
        Some((part, _)) => Err(Impossible(part)),
        None => Ok(()),
    }
}

fn is_on_board(position: Position) -> bool {
    CellSet::ALL.contains(position)
}

fn can_hold_player(cell: Cell) -> bool {
    cell == Cell::Exit || (!cell.is_solid() && cell != Cell::Pit)
}

fn are_exits_on_board(floor: &Floor) -> bool {
    let exits: CellSet = floor.exits.iter().map(|exit| exit.position).collect();
    exits.count() == 2 && exits == floor.board.find_all(Cell::Exit)
}

fn is_offer_possible(offer: &Offer, hero: &Hero) -> bool {
    let is_new =
        |choice: &Choice| !matches!(choice, Choice::Relic(relic) if hero.relics().contains(relic));
    let is_single =
        |choice: &Choice| offer.stock.iter().filter(|&other| other == choice).count() == 1;
    let has_free_choice = offer.stock.iter().any(|&choice| offer.price(choice, hero) == 0);
    offer.stock.len() <= MAX_CHOICES
        && has_free_choice
        && offer.stock.iter().all(|choice| is_new(choice) && is_single(choice))
}

fn are_relics_different(hero: &Hero) -> bool {
    let relics = hero.relics();
    relics.iter().enumerate().all(|(index, relic)| !relics[..index].contains(relic))
}

fn are_enemies_possible(floor: &Floor) -> bool {
    let cells = floor.enemy_cells();
    cells.count() as usize == floor.enemies.len()
        && !cells.contains(floor.player)
        && floor.enemies.iter().all(|enemy| is_enemy_possible(enemy, floor))
}

fn is_enemy_possible(enemy: &Enemy, floor: &Floor) -> bool {
    let is_length_possible = match enemy.intent {
        Intent::Walk(_, length) | Intent::Dash(_, length) => length <= SIDE,
        _ => true,
    };
    is_length_possible
        && enemy.intent.target().is_none_or(is_on_board)
        && enemy.dazed <= MAX_DAZED
        && usize::from(enemy.phase) < enemy.kind.phases.len()
        && !floor.board.get(enemy.position).is_solid()
}
