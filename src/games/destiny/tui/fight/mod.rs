//! A battle being fought.

mod controls;
mod planner;

use std::sync::Arc;
use std::time::Duration;

use controls::Command;
use planner::Planner;
use ratatui::layout::{Alignment, Margin, Offset};
use ratatui::text::{Line, Span};

use super::dialogue::Dialogue;
use super::options::{self, Options};
use super::results::{BattleRewards, ResultScreen};
use super::stage::{Marks, Stage};
use super::{card, pages};
use crate::games::destiny::engine::{Battle, Content, Order, Side, tactics};
use crate::games::destiny::play::{endless_table, progress_of};
use crate::games::destiny::sounds;
use crate::games::destiny::tui::view::BattleView;
use crate::model::Game;
use crate::play::{PlayerStore, Session, Sound, sentence};
use crate::store::Id;
use crate::tui::arcade::Menu;
use crate::tui::canvas::take_bottom;
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{Load, Save, confirm};
use crate::tui::scores::Tables;
use crate::tui::screen::{Context, Screen};
use crate::tui::widgets::Animation;

struct Fight {
    session: Session<Battle>,
    codex: Pending<Arc<Content>>,
    stage: Stage,
    planner: Planner,
    remark: String,
    /// A command that a popup has passed on.
    relayed: Pending<Command>,
    saved_as: Pending<String>,
    reckoning: Pending<BattleRewards>,
    ending: Ending,
}

/// How far the screen has got with a battle that is over.
enum Ending {
    NotYet,
    Fading(Animation),
    Told(Animation),
    Reckoned,
}

const MENU: [(&str, Command); 5] = [
    ("Save", Command::Save),
    ("Load", Command::Load),
    ("Rules", Command::Help),
    ("High scores", Command::Scores),
    ("Retreat", Command::AskToRetreat),
];

/// Fights a battle that has just been paid for.
pub fn begin(cx: &mut Context, session: Session<Battle>, codex: &Content) {
    let level = codex.level(&session.record().setup().level);
    resume(cx, session);
    level.into_iter().for_each(|it| Dialogue::open(cx, codex, &it.before));
}

pub fn resume(cx: &mut Context, mut session: Session<Battle>) {
    cx.begin_session(&mut session);
    let is_owed = progress_of(&cx.account.data).is_owed(session.ticket());
    let (relayed, saved_as, reckoning) = Default::default();
    let fight = Fight {
        codex: cx.run_job(PlayerStore::codex),
        stage: Stage::new(session.game().clone(), cx),
        planner: Planner::new(session.game()),
        remark: if is_owed { "" } else { "This battle has no reward left to pay" }.into(),
        session,
        relayed,
        saved_as,
        reckoning,
        ending: Ending::NotYet,
    };
    cx.switch_to(fight);
}

impl Fight {
    fn is_planning(&self) -> bool {
        !self.stage.is_busy() && !self.session.is_over()
    }

    fn give(&mut self, order: Order, cx: &mut Context) {
        let Ok(events) = self.session.act(order) else { return };
        self.stage.perform(&events, self.session.game().clone(), cx);
        self.planner = Planner::new(self.session.game());
        if self.session.is_over() {
            self.reckoning = BattleRewards::ask(cx, &self.session);
        } else {
            cx.autosave(&self.session);
        }
    }

    /// A defeat fades, a win has its dialogue, and both end in the verdict and the way back.
    fn end(&mut self, is_won: bool, cx: &mut Context) {
        let (Some(codex), level) = (self.codex.get(), &self.session.record().setup().level) else {
            return;
        };
        self.ending = match self.ending {
            Ending::NotYet => Ending::Fading(Animation::new(cx, 350, if is_won { 0 } else { 3 })),
            Ending::Fading(mut steps) if !steps.is_over() => {
                steps.wake(cx.now.elapsed);
                Ending::Fading(steps)
            }
            Ending::Told(_) => {
                ResultScreen::open(cx, &self.session, codex.clone(), self.reckoning.clone());
                Ending::Reckoned
            }
            Ending::Reckoned => return pages::go_back(cx, codex, level),
            Ending::Fading(steps) => Ending::Fading(steps),
        };
        if let Ending::Fading(steps) = self.ending
            && steps.is_over()
        {
            self.ending = Ending::Told(steps);
            match codex.level(level).filter(|it| is_won && !it.after.is_empty()) {
                Some(level) => Dialogue::open(cx, codex, &level.after),
                None => self.end(is_won, cx),
            }
        }
    }
}

impl Screen for Fight {
    type Command = Command;
    const IS_POPUP: bool = false;
    const RIPPLES: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        self.controls()
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (battle, theme, is_planning) = (self.session.game(), frame.theme, self.is_planning());
        let room = self
            .stage
            .draw(frame, &if is_planning { self.planner.marks(battle) } else { Marks::default() });
        if is_planning {
            room.actors.iter().for_each(|&(who, area)| frame.click_area(area, Command::Touch(who)));
            self.planner
                .draw(frame, room.panel, battle)
                .into_iter()
                .for_each(|(deed, row)| frame.click_area(row, Command::ListCommand(deed)));
        }
        frame.buttons(
            room.buttons,
            &[Command::Lock, Command::Skip, Command::Auto, Command::Speed],
            Alignment::Center,
        );
        frame.buttons(room.header, &[Command::Menu, Command::Options], Alignment::Right);
        let remark = if self.remark.is_empty() && self.planner.is_aiming() {
            "Choose a target"
        } else {
            &self.remark
        };
        if !remark.is_empty() {
            let row = if frame.is_compact() {
                room.buttons.offset(Offset::new(0, -1))
            } else {
                take_bottom(&mut room.panel.outer(Margin::new(0, 1)), 1)
            };
            frame.text(
                row,
                Line::from(Span::styled(format!(" {remark} "), theme.banner)).centered(),
            );
        }
        if let Ending::Fading(steps) | Ending::Told(steps) = self.ending {
            let window = frame.area();
            (0..steps.step()).for_each(|_| frame.darken(window));
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        let (battle, mut refusal) = (self.session.game(), Ok(()));
        match command {
            Command::Skip => self.stage.skip(cx),
            Command::Speed => self.stage.is_quick ^= true,
            Command::Options => cx.open(Options::default()),
            Command::Help => options::help(cx),
            _ if self.session.is_over() => {}
            Command::MoveKind(by) => self.planner.shift_deed(by),
            Command::Target(by) => self.planner.shift_target(by, battle),
            Command::Chooser(by) => self.planner.shift_chooser(by, battle),
            Command::Choose => refusal = self.planner.choose(battle),
            Command::ListCommand(deed) => refusal = self.planner.pick(deed, battle),
            Command::Touch(who) => refusal = self.planner.touch(who, battle),
            Command::Auto => self.planner = Planner::with(tactics::best(battle, Side::Team)),
            Command::Lock => {
                self.planner.plan(battle).into_iter().for_each(|plan| self.give(plan.into(), cx))
            }
            Command::Stats => self
                .inspect(Command::Touch(self.planner.chooser().unwrap_or(Side::Enemy.at(0))), cx),
            Command::Menu => self.relayed = Menu::open(cx, MENU.into()),
            Command::Save => {
                self.saved_as =
                    Save::open(cx, &self.session, &format!("level-{}", battle.setup().level))
            }
            Command::Load => Load::open(cx, resume),
            Command::Scores => Tables::<BattleView>::open(cx, endless_table(), None),
            Command::AskToRetreat => {
                self.relayed = confirm(
                    cx,
                    "Retreat",
                    "Give this battle up? Its energy is spent.".into(),
                    Command::Retreat,
                )
            }
            Command::Retreat => self.give(Order::Retreat, cx),
        }
        self.remark = refusal.err().map(|why| sentence(&why.to_string())).unwrap_or_default();
    }

    fn inspect(&mut self, command: Command, cx: &mut Context) {
        if let Command::Touch(who) = command {
            card::open(cx, self.session.game().character(who).clone());
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        if let Some(command) = self.relayed.take() {
            self.run(command, cx);
        }
        if self.saved_as.take().is_some() {
            self.remark = "Saved".into();
        }
        self.stage.wake(cx);
        if let Some(outcome) = self.session.game().outcome().filter(|_| !self.stage.is_busy()) {
            self.end(outcome.is_win(), cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.broadcast(&self.session);
    }

    fn leave(&mut self, cx: &mut Context) {
        if !self.session.is_over() {
            cx.autosave(&self.session);
        }
    }

    fn autosave_id(&self) -> Option<Id> {
        Some(self.session.autosave_id())
    }

    fn music(&self) -> Option<Sound> {
        matches!(self.ending, Ending::NotYet).then_some(sounds::BATTLE_MUSIC)
    }

    fn next_wake(&self) -> Option<Duration> {
        if let Ending::Fading(steps) = self.ending {
            steps.next_wake()
        } else {
            self.stage.next_wake()
        }
    }
}
