//! The collection, the levels, the items and the quests, for people and for programs.

use serde_json::{Value, json};

use super::command::Listing;
use crate::games::destiny::engine::progress::{FULL_ENERGY, ODDS, SKILLS, roll_price};
use crate::games::destiny::engine::{Character, Content, ENDLESS, Progress};
use crate::games::destiny::play::words;
use crate::store::PlayerData;
use crate::text::Reply;

fn table(name: &str, rows: impl Iterator<Item = (Value, String)>) -> Reply {
    let (values, lines): (Vec<_>, Vec<_>) = rows.unzip();
    Reply::default().field(name, values).lines(lines.iter().map(|it| it.trim_end().into()))
}

pub fn list(listing: Listing, codex: &Content, progress: &Progress, data: &PlayerData) -> Reply {
    match listing {
        Listing::Status => Reply::default().lines([format!(
            "Level {}  Coins {}  Energy {}/{FULL_ENERGY}  Shards {}  Team {}",
            progress.rank(), data.coins, progress.energy, progress.shards, progress.team.join(" ")
        )]),
        Listing::Heroes => table("heroes", codex.heroes().into_iter().map(|it| {
            let level = progress.heroes.get(&it.id).map(|it| it.level);
            let note = match level {
                Some(level) => format!("level {level}"),
                None if it.starter && !progress.has_begun() => it.about.clone(),
                None => "-".into(),
            };
            (json!({ "id": it.id, "name": it.name, "tier": it.tier, "starter": it.starter, "level": level }), format!("{:<9} {:<11} {note}", it.id, words::name(it.tier)))
        })),
        Listing::Levels => table("levels", codex.story().into_iter().chain(codex.level(ENDLESS)).map(|it| {
            let (stars, lock) = (progress.stars(&it.id), progress.lock(it, data.premium));
            let note = lock.as_ref().map_or("*".repeat(stars.into()), |why| format!("({why})"));
            let value = json!({ "id": it.id, "name": it.name, "energy": it.energy, "stars": stars, "locked": lock.is_some(), "limit": it.limit });
            (value, format!("{:<7} {:<24} {} energy  {note}", it.id, it.name, it.energy))
        })),
        Listing::Items => table("items", codex.items.iter().map(|it| {
            let gear = progress.items.get(&it.id);
            let (rank, wearer) = (gear.map(|it| it.rank), gear.and_then(|it| it.wearer.as_deref()));
            let note = rank.map_or(format!("{} coins", it.price), |rank| format!("rank {rank}  {}", wearer.unwrap_or_default()));
            let value = json!({ "id": it.id, "name": it.name, "stat": it.stat, "amount": it.amount, "price": it.price, "rank": rank, "wearer": wearer });
            (value, format!("{:<10} {:<21} {note}", it.id, words::bonus(it, rank.unwrap_or(1))))
        })),
        Listing::Quests => table("quests", progress.board(codex).into_iter().map(|it| {
            let (quest, kind) = (it.quest, if it.is_daily { "today" } else { "" });
            let note = if it.is_claimed { "paid".into() } else { format!("{} coins", quest.coins) };
            let value = json!({ "id": quest.id, "name": quest.name, "daily": it.is_daily, "done": it.done, "goal": quest.goal, "coins": quest.coins, "claimed": it.is_claimed });
            (value, format!("{:<10} {kind:<5} {:<26} {:>4}/{:<4} {note}", quest.id, quest.name, it.done, quest.goal))
        })),
        Listing::Odds => table("odds", ODDS.iter().map(|&(tier, chance, shards)| {
            let percent = f64::from(chance) / 100.0;
            (json!({ "tier": tier, "percent": percent, "shards": shards }), format!("{:<11} {percent:>4.1}%  a duplicate is {shards} shards", words::name(tier)))
        }))
        .lines([format!("One roll costs {} coins, and ten {}.", roll_price(1), roll_price(10))]),
    }
}

pub fn hero(hero: &Character, codex: &Content, progress: &Progress) -> Reply {
    let recruit = progress.heroes.get(&hero.id);
    let moves = hero.moves().map(|it| {
        format!("{:<20} {} mana {:>5}  {}", it.name, it.cost, it.power, words::reach(it))
    });
    let skills = hero.skills.iter().zip(SKILLS).map(|(&skill, place)| {
        let price = format!("{} experience, {} shards", place.experience, place.shards);
        let effect = words::passive(skill, codex.passives.get(&skill).copied().unwrap_or(0));
        format!(
            "{:<12} {effect:<32} {}",
            words::key(skill),
            if hero.passive(skill) > 0 { "learnt" } else { &price }
        )
    });
    let Character {
        name, health, mana, starting_mana, charge, basic_defence, special_defence, ..
    } = hero;
    Reply::default()
        .field("hero", hero)
        .field("recruit", recruit)
        .lines([format!("{name}, {}. {}", words::name(hero.tier), words::about(hero)).trim_end().into()])
        .lines(recruit.map(|it| format!("Level {}, {} experience", it.level, it.experience)))
        .lines([format!("Health {health}  Mana {starting_mana}/{mana}  Charge {charge}  Defence {basic_defence} basic, {special_defence} special")])
        .lines(moves)
        .lines(skills)
}
