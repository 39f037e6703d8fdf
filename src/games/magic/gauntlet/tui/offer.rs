//! Describes an offer for the panel that shows it, and draws the icons of its upgrades.

use ratatui::layout::Rect;

use super::colours;
use super::neon::Neon;
use super::pen::{Medium, Pen};
use crate::games::magic::gauntlet::engine::{Passive, State, Upgrade};
use crate::games::magic::gauntlet::play::words;
use crate::kits::realtime::extras::{Choice, Offer};
use crate::model::realtime::Point;
use crate::tui::canvas::Canvas;

pub fn describe(state: &State) -> Option<Offer> {
    if state.offer.is_empty() {
        return None;
    }
    let choice = |&upgrade: &Upgrade| Choice {
        name: words::upgrade_name(upgrade).into(),
        tag: words::upgrade_tag(&state.build, upgrade),
        text: words::upgrade_text(&state.build, upgrade),
        hint: words::upgrade_hint(&state.build, upgrade),
        colour: colours::of_upgrade(upgrade),
    };
    Some(Offer {
        title: words::offer_title(state),
        choices: state.offer.iter().map(choice).collect(),
        footer: words::offer_footer(state),
    })
}

/// Returns the name of an upgrade's outline.
pub fn icon_name(upgrade: Upgrade) -> String {
    match upgrade {
        Upgrade::Passive(Passive::Vigour) | Upgrade::Repair => "heart".into(),
        Upgrade::Overcharge => "lightning".into(),
        Upgrade::Bounty => "prize".into(),
        _ => words::upgrade_name(upgrade).to_lowercase(),
    }
}

pub fn draw_icon(canvas: &mut Canvas, area: Rect, upgrade: Upgrade) {
    // A row is two pixels high. The icon leaves a little room around it.
    let radius = i32::from(area.height) * Point::PIXEL * 3 / 4;
    Pen::draw_picture(canvas, area, |pen| {
        let name = icon_name(upgrade);
        let colour = colours::of_upgrade(upgrade);
        let centre = pen.scene.bounds().centre();
        match pen.medium {
            Medium::Image => pen.draw_at(Neon::new(&name, radius, colour), centre),
            Medium::Blocks => {
                pen.draw_at(Neon::new(&format!("{name} icon"), radius, colour), centre)
            }
            Medium::Letters => {}
        }
    });
}
