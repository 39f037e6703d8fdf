//! What the battle screen does once the last turn has been shown.
//!
//! After a defeat the screen fades, and after a win the level's closing dialogue is shown. The
//! results popup follows, and then the player returns to the menus.

use std::sync::Arc;

use super::Fight;
use crate::games::destiny::engine::Content;
use crate::games::destiny::tui::dialogue::Dialogue;
use crate::games::destiny::tui::pages;
use crate::games::destiny::tui::results::ResultScreen;
use crate::tui::screen::Context;
use crate::tui::widgets::Animation;

const FADE_STEP_MILLIS: u64 = 350;
/// The number of times that the screen darkens after a defeat.
const DEFEAT_FADE_STEPS: u32 = 3;

/// How far the end of the battle has got.
pub enum Ending {
    NotStarted,
    /// The screen darkens once for each step of the animation.
    Fading(Animation),
    ShowingDialogue,
    ShowingResults,
}

impl Fight {
    /// Moves on to the next phase of the ending, if the current one is over.
    ///
    /// The battle screen is not woken while a popup covers it. A call during a phase that has a
    /// popup therefore means that the player has closed the popup.
    pub(super) fn advance_ending(&mut self, cx: &mut Context) {
        let Some(content) = self.content.get().cloned() else { return };
        match self.ending {
            Ending::NotStarted => {
                let steps = if self.session.game().is_won() { 0 } else { DEFEAT_FADE_STEPS };
                self.continue_fade(Animation::new(cx, FADE_STEP_MILLIS, steps), content, cx);
            }
            Ending::Fading(mut fade) => {
                fade.update(cx.now.elapsed);
                self.continue_fade(fade, content, cx);
            }
            Ending::ShowingDialogue => self.show_results(content, cx),
            Ending::ShowingResults => {
                pages::return_from_battle(cx, &content, self.session.record().setup());
            }
        }
    }

    /// Keeps fading until `fade` is over, and then opens the dialogue or the results.
    fn continue_fade(&mut self, fade: Animation, content: Arc<Content>, cx: &mut Context) {
        if !fade.is_over() {
            self.ending = Ending::Fading(fade);
            return;
        }

        let battle = self.session.game();
        if battle.is_won()
            && let Some(level) = content.level_of(battle.setup())
            && !level.dialogue_after.is_empty()
        {
            self.ending = Ending::ShowingDialogue;
            Dialogue::open(cx, &content, &level.dialogue_after);
        } else {
            self.show_results(content, cx);
        }
    }

    fn show_results(&mut self, content: Arc<Content>, cx: &mut Context) {
        ResultScreen::open(cx, &self.session, content, self.rewards.clone());
        self.ending = Ending::ShowingResults;
    }
}
