//! Home: the team under the logo, and the way to everything else.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::Line;

use super::collection::Collection;
use super::modes::Modes;
use super::quests::Quests;
use super::roll::Roll;
use super::team::Team;
use crate::games::destiny::engine::progress::QuestStatus;
use crate::games::destiny::engine::{Battle, ProgressAction, TEAM};
use crate::games::destiny::play::GUEST_WARNING;
use crate::games::destiny::tui::fight;
use crate::games::destiny::tui::figure::{Figure, Pose};
use crate::games::destiny::tui::intro::{line_up, poster};
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::play::{PlayerStore, SaveEntry};
use crate::tui::Key::{self, Char};
use crate::tui::arcade::Form;
use crate::tui::canvas::{take_bottom, take_top, wrap};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups;
use crate::tui::popups::Load;
use crate::tui::screen::Context;

pub struct Home {
    kept: Pending<Option<SaveEntry<Battle>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Play,
    Collection,
    Roll,
    Quests,
    Gift,
    Continue,
    Load,
    Profile,
    LogIn,
}

impl Home {
    pub fn new(cx: &mut Context) -> Self {
        Self { kept: cx.run_job(PlayerStore::latest_kept) }
    }
}

impl MenuPage for Home {
    type Command = Command;
    const TITLE: &'static str = "Home";
    const WAY_BACK: &'static str = "Exit";

    fn commands(&self, page_cx: &PageContext) -> Vec<Binding<Command>> {
        let is_due = page_cx.progress.board(&page_cx.codex).iter().any(QuestStatus::is_ready);
        let has_kept = self.kept.get().is_some_and(Option::is_some);
        [
            Some(bind(Command::Play, "Play", &[Key::Enter]).hinted("play")),
            has_kept.then(|| {
                bind(Command::Continue, "Continue", &[Char('n'), Key::F(4)]).hinted("continue")
            }),
            Some(bind(Command::Collection, "Collection", &[Char('c')]).hinted("collection")),
            Some(bind(Command::Roll, "Roll", &[Char('r')]).hinted("roll")),
            Some(
                bind(Command::Quests, if is_due { "Quests ●" } else { "Quests" }, &[Char('u')])
                    .hinted("quests"),
            ),
            page_cx
                .progress
                .has_gift_waiting()
                .then(|| bind(Command::Gift, "Daily gift", &[Char('g')])),
            Some(bind(Command::Load, "Load", &[Char('o'), Key::F(3)])),
            page_cx.is_guest.then(|| bind(Command::Profile, "Make a profile", &[Char('p')])),
            page_cx.is_guest.then(|| bind(Command::LogIn, "Log in", &[Char('l')])),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn draw(
        &mut self,
        frame: &mut Frame<PageCommand<Command>>,
        mut area: Rect,
        page_cx: &PageContext,
    ) {
        let (theme, progress, is_compact) = (frame.theme, &page_cx.progress, frame.is_compact());
        let mut rest = take_bottom(&mut area, 7).inner(Margin::new(1, 0));
        let line = poster(frame, area);
        let team: Vec<_> = progress
            .team
            .iter()
            .rev()
            .filter_map(|id| page_cx.codex.character(id))
            .map(|it| progress.outfitted(&page_cx.codex, it))
            .collect();
        let strangers = page_cx.codex.starters().into_iter().take(TEAM).filter(|_| team.is_empty());
        let figures = team
            .iter()
            .map(Figure::of)
            .chain(strangers.map(|it| Figure::of(it).posed(Pose::Silhouette)));
        line_up(frame, line, &Vec::from_iter(figures.map(Some)));

        let main = [
            Own(Command::Play),
            Own(Command::Collection),
            Own(Command::Roll),
            PageCommand::Options,
        ];
        let others = [
            Command::Continue,
            Command::Quests,
            Command::Gift,
            Command::Load,
            Command::Profile,
            Command::LogIn,
        ]
        .map(Own);
        let rows: &[&[_]] = if is_compact {
            &[&main, &others[..3], &others[3..]]
        } else {
            &[&[], &main, &[], &others, &[]]
        };
        rows.iter().for_each(|row| frame.buttons(take_top(&mut rest, 1), row, Alignment::Center));
        let standing = format!(
            "Your level is {}, with {} of {} experience.",
            progress.rank(),
            progress.experience,
            progress.next_rank()
        );
        for line in
            wrap(if page_cx.is_guest { GUEST_WARNING } else { &standing }, rest.width.min(60))
        {
            frame.text(take_top(&mut rest, 1), Line::styled(line, theme.dim).centered());
        }
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        match command {
            Command::Play | Command::Roll if !page_cx.progress.has_begun() => {
                Team::starters().open(cx, &page_cx.codex)
            }
            Command::Play => Modes::new(cx).open(cx, &page_cx.codex),
            Command::Collection => Collection::default().open(cx, &page_cx.codex),
            Command::Roll => Roll::default().open(cx, &page_cx.codex),
            Command::Quests => Quests::default().open(cx, &page_cx.codex),
            Command::Gift => page_cx.send(ProgressAction::Gift, cx),
            Command::Continue => self
                .kept
                .get()
                .cloned()
                .flatten()
                .into_iter()
                .for_each(|it| popups::resume(cx, it, fight::resume)),
            Command::Load => Load::open(cx, fight::resume),
            Command::Profile => Form::open(cx, Context::close),
            Command::LogIn => cx.go_to_arcade(),
        }
    }

    fn is_waiting(&self) -> bool {
        self.kept.get().is_none()
    }
}
