//! The title screen's part in a [`Career`](crate::kits::realtime::extras::Career).

use super::{Command, Title};
use crate::kits::realtime::def::RealTimeGame;
use crate::kits::realtime::extras::{MissionList, PageResult};
use crate::tui::Key::F;
use crate::tui::commands::{Binding, bind};
use crate::tui::jobs::Pending;
use crate::tui::screen::Context;

pub struct CareerState<Setup> {
    pub missions: Option<MissionList>,
    /// The job that reads the missions, and equips each of the screen's setups.
    job: Pending<(MissionList, Vec<Setup>)>,
    page_result: Pending<PageResult<Setup>>,
    /// True if a game is to start as soon as the job is done.
    is_starting: bool,
}

impl<Setup> Default for CareerState<Setup> {
    fn default() -> Self {
        Self {
            missions: None,
            job: Pending::default(),
            page_result: Pending::default(),
            is_starting: false,
        }
    }
}

impl<Setup> CareerState<Setup> {
    pub fn is_loading(&self) -> bool {
        self.job.is_requested()
    }
}

impl<G: RealTimeGame> Title<G> {
    /// Returns true if the chosen rules are part of a career.
    pub(super) fn is_in_career(&self) -> bool {
        G::CAREER.is_some_and(|career| (career.includes)(self.chosen_setup()))
    }

    pub(super) fn career_commands(&self) -> Vec<Binding<Command>> {
        let Some(career) = G::CAREER.filter(|_| self.is_in_career()) else { return Vec::new() };
        let mut commands = Vec::new();
        for (index, page) in career.pages.iter().enumerate() {
            if (page.is_offered)(self.chosen_setup()) {
                commands
                    .push(bind(Command::Page(index), page.label, page.keys).with_hint(page.hint));
            }
        }
        commands.push(bind(Command::Daily, "Daily", &[F(5)]).with_hint("daily"));
        commands
    }

    pub(super) fn read_career(&mut self, cx: &mut Context) {
        let Some(career) = G::CAREER else { return };
        let setups = self.setups.clone();
        self.career.job = cx.run_job(move |store| {
            let equipped = setups.into_iter().map(|setup| (career.equip)(store, setup));
            ((career.missions)(store), equipped.collect())
        });
    }

    pub(super) fn open_page(&mut self, index: usize, cx: &mut Context) {
        if let Some(career) = G::CAREER {
            self.career.page_result = (career.pages[index].open)(cx, self.chosen_setup());
        }
    }

    pub(super) fn update_career(&mut self, cx: &mut Context) {
        if let Some(result) = self.career.page_result.take() {
            if let PageResult::Start(setup) = result {
                self.setups[self.chosen_index] = setup;
                self.career.is_starting = true;
            }
            self.read_career(cx);
        }
        if let Some((missions, setups)) = self.career.job.take() {
            self.career.missions = Some(missions);
            self.setups = setups;
            if std::mem::take(&mut self.career.is_starting) {
                self.start(cx);
            }
        }
    }
}
