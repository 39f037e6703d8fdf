//! How the bots choose from an offer. They take relics and gadgets as they come, with no
//! favourites, so that their results say something about all of them.

use crate::games::expedition::engine::{Action, Choice, GADGET_SLOTS, Hero, View};

pub fn choose(view: View) -> Option<Action> {
    let numbered = (1..).zip(view.choices());
    // Of equal choices, this takes the first.
    let (number, _) = numbered.min_by_key(|&(_, choice)| -worth(choice, view.hero))?;
    Some(Action::Pick(number))
}

fn worth(choice: Choice, hero: &Hero) -> i32 {
    let missing_life = hero.max_life - hero.life;
    match choice {
        Choice::Heal(_) if hero.life <= hero.max_life / 2 => 5,
        Choice::Relic(_) => 4,
        Choice::Heal(_) if missing_life >= 2 => 3,
        Choice::Gadget(_) if hero.gadgets.len() < GADGET_SLOTS => 2,
        Choice::Tonic(_) => 2,
        // It keeps the gadgets that it has.
        Choice::Drop(gadget) if hero.gadgets.iter().all(|carried| carried.kind != gadget) => 1,
        Choice::Leave => 1,
        Choice::Heal(_) | Choice::Gadget(_) | Choice::Drop(_) => 0,
    }
}
