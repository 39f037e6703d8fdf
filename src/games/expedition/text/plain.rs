//! The board and the lists of text mode, in ASCII.

use crate::games::expedition::engine::{
    CellSet, FLOOR_COUNT, Floor, Hero, Offer, Position, SIDE, View,
};
use crate::games::expedition::play::{describe, words};
use crate::play::count_of;

const LINE_WIDTH: usize = 80;

const LEGEND: &str = "On the board, @ is you, letters are enemies, > is an exit, + a locked door, \
    $ treasure, # a wall, O a pit, ^ a trap, ! a barrel, ~ acid, % rubble, u d l r a conveyor, * your \
    mine and & your decoy. A cell in [ ] will be hurt after your next action.";

pub fn rules() -> String {
    let paragraphs = words::RULES.iter().chain([&LEGEND]);
    paragraphs.map(|paragraph| textwrap::fill(paragraph, LINE_WIDTH) + "\n").collect()
}

/// Returns the board with the enemies listed beside it and the counters below, or else an offer.
pub fn picture(view: View) -> Vec<String> {
    let mut lines = match view.offer {
        Some(offer) => offer_lines(offer, view.hero),
        None => board_lines(view.floor),
    };

    let hero = view.hero;
    let mut counters = format!(
        "Floor {}/{FLOOR_COUNT}  Life {}/{}  Treasures {}  Points {}",
        view.floor.number,
        hero.life,
        hero.max_life,
        hero.treasures,
        view.points()
    );
    if hero.shields > 0 {
        counters += &format!("  Shields {}", hero.shields);
    }
    for (slot, gadget) in (1..).zip(&hero.gadgets) {
        counters += &format!("  {slot}:{} x{}", gadget.kind.name, gadget.charges);
    }
    lines.push(counters);
    lines
}

fn board_lines(floor: &Floor) -> Vec<String> {
    let threats = floor.threats().cells();
    let mut notes = side_notes(floor).into_iter();
    let mut lines = vec![format!("{}. {}.", words::floor_name(floor), words::storm(floor))];
    for y in 0..SIDE {
        let row: String =
            (0..SIDE).map(|x| cell_text(floor, threats, Position::new(x, y))).collect();
        lines.push(format!("{row}  {}", notes.next().unwrap_or_default()).trim_end().into());
    }
    lines.extend(notes);
    lines
}

fn cell_text(floor: &Floor, threats: CellSet, position: Position) -> String {
    let symbol = match floor.enemy_at(position) {
        _ if position == floor.player => '@',
        Some(enemy) => enemy.kind.symbol,
        None => floor.board.get(position).symbol(),
    };
    if threats.contains(position) { format!("[{symbol}]") } else { format!(" {symbol} ") }
}

/// Returns a line for each exit and each enemy.
fn side_notes(floor: &Floor) -> Vec<String> {
    let mut notes = Vec::new();
    for exit in floor.exits {
        let lock = if floor.is_locked(exit) { ", locked" } else { "" };
        notes.push(format!("> {} {}{lock}", exit.position, words::prize_name(exit.prize)));
    }
    for enemy in &floor.enemies {
        let key = if enemy.has_key { ", key" } else { "" };
        let (symbol, id) = (enemy.kind.symbol, &enemy.kind.id);
        notes.push(format!(
            "{symbol} {} {id} ({} life{key}) {}",
            enemy.position,
            enemy.life,
            words::intent(enemy)
        ));
    }
    notes.extend(words::buried(floor));
    notes
}

fn offer_lines(offer: &Offer, hero: &Hero) -> Vec<String> {
    let mut lines = vec![format!("{}. Type pick and a number.", words::offer_title(offer))];
    let choices = offer.choices(hero);
    for &choice in &offer.stock {
        let words = words::choice(choice, hero);
        let number = choices.iter().position(|&other| other == choice);
        let number = number.map_or("-".into(), |index| (index + 1).to_string());
        let price = match offer.price(choice, hero) {
            0 => String::new(),
            price => format!(" ({})", count_of(price.into(), "treasure")),
        };
        lines.push(format!("{number} {}{price}: {}", words.name, words.text));
    }
    lines
}

pub fn look(floor: &Floor, position: Position) -> Result<Vec<String>, String> {
    if !CellSet::ALL.contains(position) {
        return Err(format!("a column or a row must be 0 to {}", SIDE - 1));
    }
    let description = describe::cell(floor, position);
    Ok([format!("{}.", description.title)].into_iter().chain(description.sentences).collect())
}

pub fn build(hero: &Hero) -> Vec<String> {
    let line = |words: words::ChoiceWords| format!("{}: {}", words.name, words.text);
    describe::build(hero).into_iter().map(line).collect()
}
