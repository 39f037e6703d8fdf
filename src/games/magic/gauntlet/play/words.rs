//! The words for upgrades, builds and news.

use crate::games::magic::gauntlet::engine::{
    Attack, BOUNTY_POINTS, Build, Formation, Kind, Notice, OVERCHARGE_PERCENT, POWER_SLOTS,
    Passive, Power, REPAIR_HEALTH, State, Upgrade,
};
use crate::play::capitalise;

pub fn upgrade_name(upgrade: Upgrade) -> &'static str {
    match upgrade {
        Upgrade::Power(power) => &power.stats().name,
        Upgrade::Passive(passive) => &passive.stats().name,
        Upgrade::Overcharge => "Overcharge",
        Upgrade::Repair => "Repair",
        Upgrade::Bounty => "Bounty",
    }
}

/// Returns the rank that an upgrade has in a build. It is 0 for one that has no ranks.
pub fn rank_in(build: &Build, upgrade: Upgrade) -> u8 {
    match upgrade {
        Upgrade::Power(power) => build.rank_of(power),
        Upgrade::Passive(passive) => build.passive_rank(passive),
        Upgrade::Overcharge => build.overcharges,
        Upgrade::Repair | Upgrade::Bounty => 0,
    }
}

/// Returns the name of an upgrade that is held and its rank, such as `Fire 2`.
pub fn name_and_rank(build: &Build, upgrade: Upgrade) -> String {
    match rank_in(build, upgrade) {
        0 => upgrade_name(upgrade).into(),
        rank => format!("{} {rank}", upgrade_name(upgrade)),
    }
}

/// Returns the elements of a fusion, such as `Fire + Earth`.
pub fn recipe(fusion: Power) -> String {
    let elements = fusion.stats().elements.iter().flatten();
    elements.map(|element| element.stats().name.as_str()).collect::<Vec<_>>().join(" + ")
}

/// Says what kind of upgrade this is, and what it takes up.
pub fn upgrade_tag(build: &Build, upgrade: Upgrade) -> String {
    match (upgrade, rank_in(build, upgrade)) {
        (Upgrade::Power(power), 0) if power.is_fusion() => "FUSION".into(),
        (Upgrade::Power(_), 0) => {
            format!("new, fills power slot {} of {POWER_SLOTS}", build.powers.len() + 1)
        }
        (Upgrade::Passive(_), 0) => {
            let slots = build.character.stats().passive_slots;
            format!("new, fills passive slot {} of {slots}", build.passives.len() + 1)
        }
        (Upgrade::Power(_) | Upgrade::Passive(_), rank) => format!("rank {}", rank + 1),
        _ => "bonus".into(),
    }
}

/// Says what taking an upgrade would do.
pub fn upgrade_text(build: &Build, upgrade: Upgrade) -> String {
    match upgrade {
        Upgrade::Power(power) if build.rank_of(power) == 0 => power.stats().text.clone(),
        Upgrade::Power(power) => describe_next_rank(build, power),
        Upgrade::Passive(passive) => {
            passive_text(passive, build.bonus(passive) + passive.stats().amount)
        }
        Upgrade::Overcharge => format!("Your powers do {OVERCHARGE_PERCENT}% more damage."),
        Upgrade::Repair => format!("Restores {REPAIR_HEALTH} health."),
        Upgrade::Bounty => format!("Adds {BOUNTY_POINTS} points to your score."),
    }
}

fn passive_text(passive: Passive, bonus: u32) -> String {
    passive.stats().text.replace("{}", &bonus.to_string())
}

/// Lists how a power's next rank differs from its present one.
fn describe_next_rank(build: &Build, power: Power) -> String {
    let mut upgraded = build.clone();
    upgraded.add_power(power);
    let before = build.strength(power);
    let after = upgraded.strength(power);

    let mut changes = Vec::new();
    if after.count > before.count {
        changes.push(format!(
            "{} {} instead of {}",
            after.count,
            power.stats().counted,
            before.count
        ));
    }
    if after.size > before.size {
        changes.push(power.stats().sized.clone());
    }
    if after.damage > before.damage {
        changes
            .push(format!("{}% more damage", (after.damage - before.damage) * 100 / before.damage));
    }
    capitalise(changes.join(", ")) + "."
}

/// Says what an upgrade leads to.
pub fn upgrade_hint(build: &Build, upgrade: Upgrade) -> String {
    match upgrade {
        Upgrade::Power(power) if !power.is_fusion() => fusion_hint(build, power),
        Upgrade::Power(fusion) if build.rank_of(fusion) == 0 => {
            format!("It is far stronger than {}, and frees a slot.", recipe(fusion))
        }
        Upgrade::Passive(passive) if build.passive_rank(passive) > 0 => {
            format!("Now: {}", passive_text(passive, build.bonus(passive)))
        }
        Upgrade::Passive(Passive::Echo) => {
            let unaffected = build.fusions().find(|fusion| fusion.stats().counted.is_empty());
            unaffected
                .map(|fusion| format!("It does nothing for {}.", fusion.stats().name))
                .unwrap_or_default()
        }
        _ => String::new(),
    }
}

/// Names the fusions that an element could make with the others in the build.
fn fusion_hint(build: &Build, element: Power) -> String {
    let mut fusions = Vec::new();
    for other in Power::ELEMENTS {
        let is_of_both = |fusion: &Power| fusion.contains(element) && fusion.contains(other);
        if other != element
            && build.rank_of(other) > 0
            && let Some(fusion) = Power::FUSIONS.into_iter().find(is_of_both)
        {
            fusions.push(format!("{} ({})", other.stats().name, fusion.stats().name));
        }
    }
    if fusions.is_empty() {
        return String::new();
    }
    let rank = build.character.stats().fusion_rank;
    format!("Fuses with {} when both have rank {rank}.", fusions.join(" or "))
}

pub fn offer_title(state: &State) -> String {
    if state.picks == 0 {
        "Choose your first power".into()
    } else if matches!(state.notice, Some((Notice::Prize, _))) {
        "A prize: choose a free upgrade".into()
    } else {
        format!("Level {}: choose an upgrade", state.level)
    }
}

/// Returns a line to show under an offer.
pub fn offer_footer(state: &State) -> String {
    let rank = state.build.character.stats().fusion_rank;
    if state.picks == 0 {
        "Powers fire by themselves. Collect green gems to gain levels.".into()
    } else if state.build.fusions().next().is_none() {
        format!("Any two elements at rank {rank} can be fused into a new power.")
    } else {
        format!("Health {} of {}", state.player.health, state.build.max_health())
    }
}

pub fn notice(notice: Notice, build: &Build) -> String {
    match notice {
        Notice::Took(upgrade) => name_and_rank(build, upgrade),
        Notice::Arrived(formation, kind) => arrival(formation, kind),
        Notice::Defeated(kind) => format!("The {} is destroyed", kind.stats().name),
        Notice::Prize => "A prize".into(),
        Notice::Mines => "Red mines now appear behind you".into(),
    }
}

pub fn arrival(formation: Formation, kind: Kind) -> String {
    let name = kind.stats().name.to_lowercase();
    match formation {
        Formation::Swarm => format!("A swarm of {name}s"),
        Formation::Ring => format!("A ring of {name}s closes in"),
        Formation::Wall => format!("A line of {name}s"),
        Formation::Pincer => capitalise(format!("{name}s from both sides")),
        Formation::Elite => format!("A gold {name} carries a prize"),
        Formation::Boss => format!("The {} is here", kind.stats().name),
    }
}

/// Returns the word that announces a boss's attack.
pub fn attack_name(attack: Attack) -> &'static str {
    match attack {
        Attack::Fan(_) => "volley",
        Attack::Ring(_) => "ring",
        Attack::Lunge(_) => "charge",
        Attack::Detonate(_) | Attack::Bombard(_) => "bombs",
        Attack::Blink => "jump",
        Attack::Beams(_) => "beams",
        Attack::Summon(_) => "brood",
    }
}

/// Returns a kind's name with its article, such as `a gunner` or `the Prism`.
pub fn enemy_name(kind: Kind) -> String {
    let stats = kind.stats();
    if stats.is_boss {
        format!("the {}", stats.name)
    } else {
        format!("a {}", stats.name.to_lowercase())
    }
}
