//! The animation of a roll.
//!
//! In the *build-up*, the die tumbles and lands. Its glow then climbs through the colours of the
//! tiers as far as the best that was rolled, and it bursts. A *reveal* follows for each hero who is
//! new or very rare, and a rarer tier has a grander one.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::results::Rolled;
use crate::games::destiny::engine::progress::ROLL_ODDS;
use crate::games::destiny::engine::{Scenery, Tier};
use crate::games::destiny::play::words;
use crate::games::destiny::sounds;
use crate::games::destiny::tui::art::{Figure, Glow, Picture, Pose, draw_label, tier_colour};
use crate::tui::canvas::Canvas;
use crate::tui::screen::Context;
use crate::tui::widgets::Animation;

const STEP_MILLIS: u64 = 90;

/// The die's height above its resting place on each step of its tumble, in pixels of small art.
const BOUNCE: [i32; 12] = [9, 7, 4, 0, 3, 5, 5, 3, 0, 2, 2, 0];
const TUMBLE_FRAMES: u32 = 6;
/// The steps for which the glow has the colour of each tier.
const STEPS_PER_TIER: u32 = 5;
/// The die's frames once the glow has stopped climbing.
const BURST_FRAMES: [&str; 5] = ["crack1", "crack1", "crack2", "crack2", "open"];

/// The steps for which a hero is shown in full, and how many more for each tier.
const SHOWN_STEPS: u32 = 12;
const SHOWN_STEPS_PER_TIER: u32 = 3;
/// A hero shows off their attack on these steps after appearing.
const FLOURISH: [Pose; 6] =
    [Pose::Stand, Pose::Prepare, Pose::Prepare, Pose::Strike, Pose::Strike, Pose::Strike];

/// What sets the reveal of one tier apart.
struct RevealStyle {
    /// The steps for which the hero is only a silhouette.
    hidden_steps: u32,
    has_ring: bool,
    rays: u32,
    sparkles: u32,
}

/// The styles, indexed by [`Tier`].
const STYLES: [RevealStyle; 7] = [
    RevealStyle { hidden_steps: 0, has_ring: false, rays: 0, sparkles: 0 },
    RevealStyle { hidden_steps: 0, has_ring: false, rays: 0, sparkles: 5 },
    RevealStyle { hidden_steps: 3, has_ring: true, rays: 0, sparkles: 8 },
    RevealStyle { hidden_steps: 6, has_ring: false, rays: 5, sparkles: 10 },
    RevealStyle { hidden_steps: 9, has_ring: true, rays: 8, sparkles: 14 },
    RevealStyle { hidden_steps: 12, has_ring: true, rays: 12, sparkles: 24 },
    RevealStyle { hidden_steps: 16, has_ring: true, rays: 14, sparkles: 40 },
];

/// The part of the animation that is being shown.
#[derive(Clone, Copy)]
pub struct RollAnimation {
    /// The index of the hero who is being revealed, or `None` during the build-up.
    revealed: Option<usize>,
    animation: Animation,
}

fn best_tier(rolled: &[Rolled]) -> Tier {
    rolled.iter().map(|rolled| rolled.hero.tier).max().unwrap_or(Tier::Common)
}

/// Returns the step of the build-up on which the die begins to crack.
fn first_burst_step(rolled: &[Rolled]) -> u32 {
    BOUNCE.len() as u32 + STEPS_PER_TIER * (best_tier(rolled) as u32 + 1)
}

impl RollAnimation {
    pub fn start(rolled: &[Rolled], cx: &mut Context) -> Self {
        cx.play_sound(sounds::ROLL);
        let last_step = first_burst_step(rolled) + BURST_FRAMES.len() as u32;
        Self { revealed: None, animation: Animation::new(cx, STEP_MILLIS, last_step) }
    }

    /// Starts the next reveal. Returns `None` if there are no more.
    pub fn next_part(self, rolled: &[Rolled], cx: &Context) -> Option<Self> {
        let is_notable = |one: &Rolled| {
            rolled.len() == 1 || one.shards.is_none() || one.hero.tier >= Tier::SuperRare
        };
        let first = self.revealed.map_or(0, |index| index + 1);
        let index = (first..rolled.len()).find(|&index| is_notable(&rolled[index]))?;

        let tier = rolled[index].hero.tier as usize;
        let steps = STYLES[tier].hidden_steps + SHOWN_STEPS + SHOWN_STEPS_PER_TIER * tier as u32;
        Some(Self { revealed: Some(index), animation: Animation::new(cx, STEP_MILLIS, steps) })
    }

    /// Returns the animation as it is at the current time, or `None` once it is over.
    pub fn advanced(mut self, rolled: &[Rolled], cx: &mut Context) -> Option<Self> {
        let tier_before = self.glow_tier(rolled);
        let was_shown = self.animation.step() > 0 && self.steps_shown(rolled).is_some();
        let has_advanced = self.animation.update(cx.now.elapsed);

        if has_advanced && !was_shown && self.steps_shown(rolled).is_some() {
            let is_grand = tier_before >= Some(Tier::SuperRare);
            cx.play_sound(if is_grand { sounds::GRAND_REVEAL } else { sounds::REVEAL });
        } else if self.glow_tier(rolled) != tier_before {
            cx.play_sound(sounds::GLOW);
        }

        while self.animation.is_over() {
            self = self.next_part(rolled, cx)?;
        }
        Some(self)
    }

    pub fn next_wake(self) -> Option<Duration> {
        self.animation.next_wake()
    }

    /// Returns the tier whose colour the light has. There is none while the die tumbles.
    fn glow_tier(self, rolled: &[Rolled]) -> Option<Tier> {
        if let Some(index) = self.revealed {
            return Some(rolled[index].hero.tier);
        }
        let steps_at_rest = self.animation.step().checked_sub(BOUNCE.len() as u32)?;
        let index = ((steps_at_rest / STEPS_PER_TIER) as usize).min(best_tier(rolled) as usize);
        Some(ROLL_ODDS[index].tier)
    }

    /// Returns the number of steps for which the current hero has been shown in full, if they are.
    fn steps_shown(self, rolled: &[Rolled]) -> Option<u32> {
        let tier = rolled[self.revealed?].hero.tier;
        self.animation.step().checked_sub(STYLES[tier as usize].hidden_steps)
    }

    /// Returns the line that goes under the picture.
    pub fn caption(self, rolled: &[Rolled]) -> String {
        match self.revealed {
            Some(index) if self.steps_shown(rolled).is_some() => rolled[index].describe(),
            _ => String::new(),
        }
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect, rolled: &[Rolled]) {
        let step = self.animation.step();
        let mut picture = Picture::new(canvas, area, area.as_size(), false);
        picture.draw_backdrop(canvas, Scenery::Shrine);
        let feet = (picture.bounds().width / 2, picture.feet_y());
        let centre = (feet.0, feet.1 - picture.scale.length(16, 7));

        let tier = self.glow_tier(rolled);
        if let Some(tier) = tier {
            let RevealStyle { has_ring, rays, sparkles, .. } = STYLES[tier as usize];
            let glow = Glow { colours: &glow_colours(tier), has_ring, rays, sparkles };
            picture.draw_glow(&glow, centre, step);
        }

        if let Some(index) = self.revealed {
            let pose = match self.steps_shown(rolled) {
                Some(steps) => FLOURISH.get(steps as usize).copied().unwrap_or(Pose::Stand),
                None => Pose::Silhouette,
            };
            picture.draw_figure(Figure::new(&rolled[index].hero).with_pose(pose), feet);
        } else if let Some(&height) = BOUNCE.get(step as usize) {
            let y = centre.1 - picture.scale.length(2 * height, height);
            picture.draw_effect(
                "die",
                &(1 + step % TUMBLE_FRAMES).to_string(),
                (centre.0, y),
                false,
            );
        } else {
            let burst_step = step.checked_sub(first_burst_step(rolled));
            let frame = burst_step.and_then(|step| BURST_FRAMES.get(step as usize).copied());
            picture.draw_effect("die", frame.unwrap_or("rest"), centre, false);
        }
        picture.show(canvas);

        let (heading, colour) = match tier {
            Some(tier) => {
                let stars = "★".repeat(tier as usize + 1);
                (format!("{stars} {}", words::variant_name(tier)), tier_colour(tier))
            }
            None => ("Rolling".into(), Color::White),
        };
        draw_label(canvas, Rect { height: 1, ..area }, &heading, colour);
    }
}

/// Returns a tier's own colour, or for the rarest tier, the colours of them all.
fn glow_colours(tier: Tier) -> Vec<Color> {
    if tier == Tier::Divine {
        ROLL_ODDS.iter().rev().map(|odds| tier_colour(odds.tier)).collect()
    } else {
        vec![tier_colour(tier)]
    }
}
