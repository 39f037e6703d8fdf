//! The replies that list heroes, levels, items, quests and odds, each as text and as JSON.

use serde_json::{Value, json};

use super::command::Listing;
use crate::games::destiny::engine::progress::{
    ENERGY_PACK_SIZE, FULL_ENERGY, QuestStatus, ROLL_ODDS, TierOdds, roll_price,
};
use crate::games::destiny::engine::{Character, Content, ENDLESS, Item, Level, Progress};
use crate::games::destiny::play::words;
use crate::store::PlayerData;
use crate::text::Reply;

/// One entry of a list, in both of its forms.
struct Row {
    json: Value,
    text: String,
}

pub fn list(listing: Listing, content: &Content, progress: &Progress, data: &PlayerData) -> Reply {
    match listing {
        Listing::Status => {
            let price = progress.energy_price(content);
            let offer = format!("{ENERGY_PACK_SIZE} energy costs {price} coins.");
            Reply::default()
                .field("energy_price", price)
                .lines([status_line(progress, data.coins), offer])
        }
        Listing::Heroes => {
            table("heroes", content.heroes().into_iter().map(|hero| hero_row(hero, progress)))
        }
        Listing::Levels => {
            let levels = content.story_levels().into_iter().chain(content.level(ENDLESS));
            table("levels", levels.map(|level| level_row(level, progress, data.premium)))
        }
        Listing::Items => table("items", content.items.iter().map(|item| item_row(item, progress))),
        Listing::Quests => table("quests", progress.quest_statuses(content).iter().map(quest_row)),
        Listing::Odds => {
            let prices =
                format!("One roll costs {} coins, and ten {}.", roll_price(1), roll_price(10));
            table("odds", ROLL_ODDS.iter().map(odds_row)).lines([prices])
        }
    }
}

/// Returns a reply that has one line for each row, and an array of the rows under the JSON `key`.
fn table(key: &str, rows: impl Iterator<Item = Row>) -> Reply {
    let mut values = Vec::new();
    let mut lines = Vec::new();
    for row in rows {
        values.push(row.json);
        lines.push(row.text.trim_end().to_owned());
    }
    Reply::default().field(key, values).lines(lines)
}

pub fn status_line(progress: &Progress, coins: u64) -> String {
    format!(
        "Level {}  Coins {coins}  Energy {}/{FULL_ENERGY}  Shards {}  Team {}",
        progress.player_level(),
        progress.energy,
        progress.shards,
        progress.team.join(" "),
    )
}

fn hero_row(hero: &Character, progress: &Progress) -> Row {
    let level = progress.heroes.get(&hero.id).map(|owned| owned.level);
    let note = match level {
        Some(level) => format!("level {level}"),
        None if progress.can_inspect(hero) => hero.description.clone(),
        None => "-".into(),
    };
    Row {
        json: json!({
            "id": hero.id,
            "name": hero.name,
            "tier": hero.tier,
            "element": hero.element,
        "starter": hero.is_starter,
            "level": level,
        }),
        text: format!(
            "{:<9} {:<11} {:<7} {note}",
            hero.id,
            words::variant_name(hero.tier),
            words::describe_elements(hero)
        ),
    }
}

fn level_row(level: &Level, progress: &Progress, is_premium: bool) -> Row {
    let stars = progress.stars(&level.id);
    let access = progress.check_unlocked(level, is_premium);
    let note = match &access {
        Ok(()) => "*".repeat(stars.into()),
        Err(reason) => format!("({reason})"),
    };
    Row {
        json: json!({
            "id": level.id,
            "name": level.name,
            "energy": level.energy,
            "stars": stars,
            "locked": access.is_err(),
            "limit": level.turn_limit,
        "hero_level": level.hero_level,
        }),
        text: format!("{:<7} {:<24} {} energy  {note}", level.id, level.name, level.energy),
    }
}

fn item_row(item: &Item, progress: &Progress) -> Row {
    let owned = progress.items.get(&item.id);
    let rank = owned.map(|owned| owned.rank);
    let wearer = owned.and_then(|owned| owned.wearer.as_deref());
    let bonus = words::describe_bonus(item, rank.unwrap_or(1));
    let note = match rank {
        Some(rank) => format!("rank {rank}  {}", wearer.unwrap_or_default()),
        None => format!("{} coins", item.price),
    };
    let ability =
        item.ability.as_ref().map(|ability| words::describe_ability(ability, "the wearer"));
    Row {
        json: json!({ "id": item.id,
            "name": item.name,
            "stat": item.stat,
            "amount": item.amount,
            "price": item.price,
            "rank": rank,
            "wearer": wearer,
        "ability": item.ability,
        }),
        text: format!("{:<10} {bonus:<21} {note}  {}", item.id, ability.unwrap_or_default()),
    }
}

fn quest_row(status: &QuestStatus) -> Row {
    let quest = status.quest;
    let kind = if status.is_daily { "today" } else { "" };
    let reward = if status.is_claimed { "paid".into() } else { format!("{} coins", quest.coins) };
    Row {
        json: json!({
            "id": quest.id,
            "name": quest.name,
            "daily": status.is_daily,
            "done": status.done,
            "goal": quest.goal,
            "coins": quest.coins,
            "claimed": status.is_claimed,
        }),
        text: format!(
            "{:<10} {kind:<5} {:<26} {:>4}/{:<4} {reward}",
            quest.id, quest.name, status.done, quest.goal
        ),
    }
}

fn odds_row(odds: &TierOdds) -> Row {
    let tier = words::variant_name(odds.tier);
    let percent = odds.percent();
    let shards = odds.duplicate_shards;
    Row {
        json: json!({ "tier": odds.tier, "percent": percent, "shards": shards }),
        text: format!("{tier:<11} {percent:>4.1}%  a duplicate is {shards} shards"),
    }
}
