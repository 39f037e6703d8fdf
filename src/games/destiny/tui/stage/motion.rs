//! Says how each fighter looks on the current step of the animation.
//!
//! An attacker draws back, and strikes on the [`IMPACT_STEP`]. From that step, the move's effect
//! plays over each target, who recoils and then recovers.

use super::{Fighter, IMPACT_STEP, Stage};
use crate::games::destiny::engine::{Event, MoveKind, Position};
use crate::games::destiny::tui::art::{MoveEffect, Pose};

/// The number of steps for which each pose after the impact is shown.
const STEPS_PER_POSE: u32 = 2;
/// The frame of the shield that is shown for as long as a fighter blocks.
const RAISED_SHIELD_FRAME: u32 = 1;

impl Stage {
    pub(super) fn pose(&self, fighter: &Fighter) -> Pose {
        let own = fighter.position;
        let group = &self.current_group[..];
        let is_using_move =
            matches!(group, &[Event::Acted(actor, kind), ..] if actor == own && kind.has_target());
        let is_damaged =
            group.iter().any(|event| matches!(event, &Event::Damaged(target, _) if target == own));
        let poses_since_impact = self.steps_since_impact().map(|steps| steps / STEPS_PER_POSE);

        match poses_since_impact {
            _ if fighter.is_dead => Pose::Dead,
            None if is_using_move => Pose::Prepare,
            Some(0) if is_using_move => Pose::Strike,
            Some(0) if is_damaged && !fighter.is_blocking => Pose::Recoil,
            Some(0 | 1) if is_damaged => Pose::Recover,
            _ => self.resting_pose(fighter),
        }
    }

    fn resting_pose(&self, fighter: &Fighter) -> Pose {
        let is_still = self.is_animating() || self.idle_animation.is_over();
        // Adding the index makes neighbours breathe at different times.
        let phase = self.idle_animation.step() as usize + fighter.position.index;
        match fighter.disable {
            Some(disable) => Pose::Disabled(disable),
            None if fighter.is_wound_up => Pose::Prepare,
            None if !is_still && phase % 3 == 2 => Pose::Breathe,
            None => Pose::Stand,
        }
    }

    /// Returns the effect that is over a fighter, and its frame.
    pub(super) fn effect_over(&self, fighter: &Fighter) -> Option<(MoveEffect, u32)> {
        if let Some(frame) = self.steps_since_impact().filter(|&steps| steps < MoveEffect::FRAMES)
            && let Some(effect) = self.effect_of_group(fighter.position)
        {
            Some((effect, frame))
        } else if fighter.is_dead {
            None
        } else if fighter.is_blocking {
            Some((MoveEffect::Block, RAISED_SHIELD_FRAME))
        } else if fighter.is_wound_up {
            Some((MoveEffect::WindUp, self.idle_animation.step() % MoveEffect::FRAMES))
        } else {
            None
        }
    }

    fn steps_since_impact(&self) -> Option<u32> {
        self.group_animation.step().checked_sub(IMPACT_STEP)
    }

    /// Returns the effect for the first thing that the current group does to a fighter.
    fn effect_of_group(&self, own: Position) -> Option<MoveEffect> {
        let cause = match self.current_group[..] {
            [Event::Acted(actor, kind), ..] => {
                MoveEffect::of_move(self.battle.character(actor), kind)
            }
            [Event::SufferedPoison(_), ..] => Some(MoveEffect::Poison),
            _ => None,
        };
        // The damage that an attacker takes back from thorns is not the effect of their own move.
        let is_actor =
            matches!(self.current_group[..], [Event::Acted(actor, _), ..] if actor == own);

        self.current_group.iter().find_map(|&event| match event {
            Event::Acted(actor, MoveKind::Block) if actor == own => Some(MoveEffect::Block),
            Event::Acted(actor, MoveKind::Charge) if actor == own => Some(MoveEffect::Charge),
            Event::WoundUp(foe) if foe == own => Some(MoveEffect::WindUp),
            Event::BeganPhase(foe, _) if foe == own => Some(MoveEffect::Burst),
            Event::Damaged(target, _) if target == own && !is_actor => {
                cause.or(Some(MoveEffect::Strike))
            }
            Event::Healed(target, _) if target == own && cause == Some(MoveEffect::Rally) => cause,
            Event::Healed(target, _) if target == own => Some(MoveEffect::Heal),
            Event::GainedStatus(target, status) if target == own => {
                Some(MoveEffect::of_status(status))
            }
            _ => None,
        })
    }
}
