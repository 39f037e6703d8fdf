//! The rules panel: edits the rules of the game being played.

use std::path::PathBuf;

use super::game;
use crate::games::maze::engine::{Change, Maze, Rules, RulesDraft, Setup};
use crate::model::{Game, Seed};
use crate::play::{Session, sentence};
use crate::tui::Key;
use crate::tui::arcade::Premium;
use crate::tui::canvas::take_bottom;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{Chooser, alert};
use crate::tui::screen::{Context, Screen};
use crate::tui::widgets::{Stepper, StepperCommand, Steppers};

const NOTE: &str = "A change makes the game unranked.";

pub struct Panel {
    setup: Setup,
    seed: Seed,
    /// The rules in force.
    rules: Rules,
    draft: RulesDraft,
    steppers: Steppers,
    remark: String,
    save_to: Pending<PathBuf>,
    saved: Pending<Result<String, String>>,
    changes: Pending<Vec<Change>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Steppers(StepperCommand),
    Restart,
    Save,
    Done,
}

/// The rules that can change at once come first.
fn keys() -> Vec<&'static str> {
    let others =
        RulesDraft::KEYS.iter().map(|&(key, _)| key).filter(|key| !Change::KEYS.contains(key));
    Change::KEYS.into_iter().chain(others).collect()
}

impl Panel {
    /// Opens the panel. The answer is the changes to make to the game, which is paused till then.
    pub fn open(cx: &mut Context, session: &Session<Maze>) -> Pending<Vec<Change>> {
        let (record, rules, changes) =
            (session.record(), *session.game().view().rules(), Pending::asked());
        let (steppers, save_to, saved) = Default::default();
        let (setup, seed, draft, remark) =
            (record.setup().clone(), record.seed(), rules.into(), NOTE.into());
        cx.open(Self {
            setup,
            seed,
            rules,
            draft,
            steppers,
            remark,
            save_to,
            saved,
            changes: changes.clone(),
        });
        changes
    }

    fn is_waiting_for_restart(&self, key: &str) -> bool {
        !Change::KEYS.contains(&key) && self.draft.get(key) != RulesDraft::from(self.rules).get(key)
    }

    fn turn(&mut self, key: &str, by: isize) {
        let step = if key == "time_limit" { 10 } else { 1 };
        let value = match RulesDraft::is_switch(key) {
            true => self.draft.get(key) ^ 1,
            false => self.draft.get(key).saturating_add_signed(by as i32 * step),
        };
        self.draft = Rules::try_from(self.draft.with(key, value)).map_or(self.draft, Into::into);
    }

    /// The setup that the edited rules make, or why they cannot work.
    fn edited(&self) -> anyhow::Result<Setup> {
        let rules = self.draft.try_into()?;
        Ok(match self.setup.given_map() {
            Some(map) => Setup::with_map(rules, map.clone()),
            None => Setup::generated(rules, self.setup.difficulty().unwrap_or_default())?,
        })
    }
}

impl Screen for Panel {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Steppers::commands(Command::Steppers);
        commands.extend([
            bind(Command::Restart, "Restart", &[Key::Char('r')]).hinted("restart"),
            bind(Command::Save, "Save to file", &[]).needing_files(),
            bind(Command::Done, "Done", &[Key::Esc, Key::Char('q')]).hinted("done"),
        ]);
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (is_premium, style) = (frame.account.data.premium, frame.theme.title);
        let dial = |key: &str| Stepper {
            label: sentence(&key.trim_end_matches("_on").replace('_', " "))
                + if key.ends_with("_on") { " in play" } else { "" },
            value: match (self.draft.get(key), RulesDraft::is_switch(key)) {
                (0, true) => "off".into(),
                (_, true) => "on".into(),
                (number, false) => number.to_string(),
            },
            note: match key {
                "shields" if !is_premium => "needs premium",
                _ if Change::KEYS.contains(&key) => "at once",
                _ => "needs a restart",
            }
            .into(),
        };
        let steppers: Vec<_> = keys().into_iter().map(dial).collect();
        let mut popup = frame.popup(
            "Rules of this game",
            (60, 19),
            &[&[Command::Restart, Command::Save, Command::Done]],
        );
        frame.paragraph(take_bottom(&mut popup.content, 1), &self.remark, style);
        self.steppers.draw(frame, popup.content, &steppers, Command::Steppers);
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match (command, self.edited()) {
            (Command::Steppers(turn), _) => {
                match self.steppers.take(turn, keys().len()).map(|(row, by)| (keys()[row], by)) {
                    Some(("shields", _)) if !cx.account.data.premium => Premium::open(cx),
                    Some((key, by)) => self.turn(key, by),
                    None => {}
                }
                let needs_restart = keys().iter().any(|key| self.is_waiting_for_restart(key));
                self.remark =
                    if needs_restart { "That needs a Restart to take effect." } else { NOTE }
                        .into();
            }
            (Command::Restart | Command::Save, Err(why)) => {
                alert(cx, "These rules cannot work", &why.to_string())
            }
            (Command::Restart, Ok(setup)) => {
                let session = Session::start(setup, Some(self.seed), &mut cx.seeds);
                game::play(cx, session);
            }
            (Command::Save, Ok(_)) => {
                self.save_to = Chooser::to_save(cx, "Save rules", "rules.toml")
            }
            (Command::Done, _) => {
                let now: Vec<_> = Change::all_to_match(&self.rules).into();
                let wanted = Change::all_to_match(&self.draft.try_into().unwrap_or(self.rules));
                self.changes
                    .answer(wanted.into_iter().filter(|change| !now.contains(change)).collect());
                cx.close();
            }
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        if let (Some(path), Ok(rules)) = (self.save_to.take(), Rules::try_from(self.draft)) {
            self.saved = cx.run_job(move |store| {
                store.files()?.write_rules(&path, &rules).map_err(|why| why.to_string())?;
                Ok(format!("Saved as {}.", path.file_name().unwrap_or_default().display()))
            });
        }
        match self.saved.take() {
            Some(Ok(remark)) => self.remark = remark,
            Some(Err(why)) => alert(cx, "Not saved", &why),
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.saved.is_asked()
    }
}
