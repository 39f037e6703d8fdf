//! The home page, which shows the player's team under the logo, and leads to all the other pages.

use ratatui::layout::{Alignment, Margin, Rect, Size};
use ratatui::text::Line;

use super::collection::Collection;
use super::modes::Modes;
use super::quests::Quests;
use super::roll::Roll;
use super::team::Team;
use crate::games::destiny::engine::progress::QuestStatus;
use crate::games::destiny::engine::{Battle, ProgressAction, TEAM_SIZE};
use crate::games::destiny::play::words::GUEST_WARNING;
use crate::games::destiny::tui::art::{Figure, Pose};
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{LARGE_PAGE, MenuPage, PageContext};
use crate::games::destiny::tui::{fight, title};
use crate::play::{PlayerStore, SaveEntry};
use crate::tui::Key::{self, Char};
use crate::tui::arcade::ProfileForm;
use crate::tui::canvas::{Canvas, take_bottom, take_top, wrap};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{self, LoadPopup};
use crate::tui::screen::Context;

/// The rows under the picture, for the buttons and the note below them.
const MENU_HEIGHT: u16 = 7;
const MAX_NOTE_WIDTH: u16 = 60;

const MAIN_BUTTONS: [PageCommand<Command>; 4] =
    [Own(Command::Play), Own(Command::Collection), Own(Command::Roll), PageCommand::Options];
const OTHER_BUTTONS: [PageCommand<Command>; 6] = [
    Own(Command::Continue),
    Own(Command::Quests),
    Own(Command::ClaimGift),
    Own(Command::Load),
    Own(Command::CreateProfile),
    Own(Command::LogIn),
];

/// The home page.
pub struct Home {
    /// The battle that the player last left unfinished, if there is one.
    autosaved_battle: Pending<Option<SaveEntry<Battle>>>,
}

/// A command on the home page.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Play,
    Collection,
    Roll,
    Quests,
    ClaimGift,
    /// Continues the kept battle.
    Continue,
    Load,
    CreateProfile,
    LogIn,
}

impl Home {
    pub fn new(cx: &mut Context) -> Self {
        Self { autosaved_battle: cx.run_job(PlayerStore::latest_autosave) }
    }

    fn autosaved_battle(&self) -> Option<&SaveEntry<Battle>> {
        self.autosaved_battle.get()?.as_ref()
    }
}

/// Draws the logo above the player's team, or above three silhouettes if they have no team yet.
fn draw_title(canvas: &mut Canvas, area: Rect, page_cx: &PageContext) {
    let team = page_cx.progress.upgraded_team(&page_cx.content);
    let figures: Vec<_> = if team.is_empty() {
        let starters = page_cx.content.starters().into_iter().take(TEAM_SIZE);
        starters.map(|hero| Some(Figure::new(hero).with_pose(Pose::Silhouette))).collect()
    } else {
        team.iter().rev().map(|hero| Some(Figure::new(hero))).collect()
    };
    title::draw(canvas, area, &figures);
}

/// Draws the player's level, or warns a guest that their progress is not stored.
fn draw_note(canvas: &mut Canvas, mut area: Rect, page_cx: &PageContext) {
    let progress = &page_cx.progress;
    let note = if page_cx.is_guest {
        GUEST_WARNING
    } else {
        &format!(
            "Your level is {}, with {} of {} experience.",
            progress.player_level(),
            progress.experience,
            progress.experience_for_next_level()
        )
    };
    for line in wrap(note, area.width.min(MAX_NOTE_WIDTH)) {
        canvas.text(take_top(&mut area, 1), Line::styled(line, canvas.theme.dim).centered());
    }
}

impl MenuPage for Home {
    type Command = Command;
    const TITLE: &'static str = "Home";

    const MAX_SIZE: Size = LARGE_PAGE;

    fn commands(&self, page_cx: &PageContext) -> Vec<Binding<Command>> {
        let quests = page_cx.progress.quest_statuses(&page_cx.content);
        let has_claimable_quest = quests.iter().any(QuestStatus::is_claimable);
        let quests_label = if has_claimable_quest { "Quests ●" } else { "Quests" };

        let mut commands = vec![bind(Command::Play, "Play", &[Key::Enter]).with_hint("play")];
        if self.autosaved_battle().is_some() {
            let keys = &[Char('n'), Key::F(4)];
            commands.push(bind(Command::Continue, "Continue", keys).with_hint("continue"));
        }
        commands.extend([
            bind(Command::Collection, "Collection", &[Char('c')]).with_hint("collection"),
            bind(Command::Roll, "Roll", &[Char('r')]).with_hint("roll"),
            bind(Command::Quests, quests_label, &[Char('u')]).with_hint("quests"),
        ]);
        if page_cx.progress.can_claim_gift() {
            commands.push(bind(Command::ClaimGift, "Daily gift", &[Char('g')]));
        }
        commands.push(bind(Command::Load, "Load", &[Char('o'), Key::F(3)]));
        if page_cx.is_guest {
            commands.push(bind(Command::CreateProfile, "Create a profile", &[Char('p')]));
            commands.push(bind(Command::LogIn, "Log in", &[Char('l')]));
        }
        commands
    }

    fn draw(
        &mut self,
        frame: &mut Frame<PageCommand<Command>>,
        mut area: Rect,
        page_cx: &PageContext,
    ) {
        let mut menu = take_bottom(&mut area, MENU_HEIGHT).inner(Margin::new(1, 0));
        draw_title(frame, area, page_cx);

        let button_rows: &[&[_]] = if frame.is_compact() {
            &[&MAIN_BUTTONS, &OTHER_BUTTONS[..3], &OTHER_BUTTONS[3..]]
        } else {
            &[&[], &MAIN_BUTTONS, &[], &OTHER_BUTTONS, &[]]
        };
        for buttons in button_rows {
            frame.buttons(take_top(&mut menu, 1), buttons, Alignment::Center);
        }
        draw_note(frame, menu, page_cx);
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        let content = &page_cx.content;
        match command {
            Command::Play | Command::Roll if !page_cx.progress.has_starters() => {
                Team::for_starters().open(cx, content);
            }
            Command::Play => Modes::new(cx).open(cx, content),
            Command::Collection => Collection::default().open(cx, content),
            Command::Roll => Roll::default().open(cx, content),
            Command::Quests => Quests::default().open(cx, content),
            Command::ClaimGift => page_cx.submit(ProgressAction::ClaimGift, cx),
            Command::Continue => {
                if let Some(entry) = self.autosaved_battle() {
                    popups::resume(cx, entry.clone(), fight::resume);
                }
            }
            Command::Load => LoadPopup::open(cx, fight::resume),
            Command::CreateProfile => ProfileForm::open(cx, Context::close),
            Command::LogIn => cx.go_to_arcade(),
        }
    }

    fn is_waiting(&self) -> bool {
        self.autosaved_battle.get().is_none()
    }
}
