//! The page on which the player picks up to three heroes: their starters, or the team for a level.

use ratatui::layout::{Alignment, Rect, Size};
use ratatui::text::{Line, Span};

use super::gallery::{self, Portrait};
use super::hero::Hero;
use super::modes::Modes;
use crate::games::destiny::engine::{Battle, Character, Level, ProgressAction, Reward, TEAM_SIZE};
use crate::games::destiny::play::{ProgressError, words};
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::games::destiny::tui::{character_sheet, fight};
use crate::play::{Account, Session};
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{Canvas, take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::Context;
use crate::tui::widgets::{Grid, GridCommand};

const POSITION_NAMES: [&str; TEAM_SIZE] = ["Front", "Middle", "Back"];
/// The badge on the portrait of the hero in each position.
const POSITION_BADGES: [&str; TEAM_SIZE] = ["●front", "●mid", "●back"];

/// The page for picking a team.
#[derive(Default)]
pub struct Team {
    /// The level that the team will fight, or `None` if the player is choosing their starters.
    level_id: Option<String>,
    /// The ids of the heroes picked so far, from front to back.
    picked: Vec<String>,
    grid: Grid,
    /// Pays for the battle and creates it, once the team has been stored.
    battle_job: Pending<Result<(Account, Session<Battle>), ProgressError>>,
}

/// A command on the page for picking a team.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Grid(GridCommand),
    /// Adds the selected hero to the team, or removes them.
    Toggle,
    /// Takes everyone out of the team.
    Clear,
    Stats,
    /// Describes the level's enemies.
    Foes,
    /// Opens the selected hero's page.
    Upgrade,
    /// Accepts the team, and starts the battle if there is one.
    Confirm,
}

/// Returns the heroes that can be picked: those that the player owns, or else the starters.
fn candidates(page_cx: &PageContext) -> Vec<&Character> {
    let mut heroes = page_cx.content.heroes();
    heroes.retain(|hero| page_cx.progress.can_inspect(hero));
    heroes
}

impl Team {
    pub fn for_starters() -> Self {
        Self::default()
    }

    /// Starts with the team that the player used last.
    pub fn for_level(level_id: &str, page_cx: &PageContext) -> Self {
        let picked = page_cx.progress.team.clone();
        Self { level_id: Some(level_id.into()), picked, ..Self::default() }
    }

    fn level<'a>(&self, page_cx: &'a PageContext) -> Option<&'a Level> {
        page_cx.content.level(self.level_id.as_ref()?)
    }

    /// Returns a hero's index in the team, if they have been picked.
    fn index_in_team(&self, hero_id: &str) -> Option<usize> {
        self.picked.iter().position(|id| id == hero_id)
    }

    fn toggle(&mut self, hero_id: String, page_cx: &mut PageContext) {
        if let Some(index) = self.index_in_team(&hero_id) {
            self.picked.remove(index);
        } else if self.picked.len() < TEAM_SIZE {
            self.picked.push(hero_id);
        } else {
            page_cx.show_error("the team is full; take somebody out first");
        }
    }

    fn confirm(&self, page_cx: &mut PageContext, cx: &mut Context) {
        let heroes = self.picked.clone();
        let action = if self.level_id.is_some() {
            ProgressAction::SetTeam(heroes)
        } else {
            ProgressAction::ChooseStarters { starters: heroes, seed: cx.seeds.secret_seed() }
        };
        page_cx.submit(action, cx);
    }

    /// Draws one row for each position in the team, with the name and level of the hero there.
    fn draw_picked(&self, canvas: &mut Canvas, mut area: Rect, page_cx: &PageContext) {
        for (index, position_name) in POSITION_NAMES.iter().enumerate() {
            let id = self.picked.get(index);
            let hero = id.and_then(|id| page_cx.content.character(id));
            let mut spans = vec![
                Span::styled(format!("{position_name:<7}"), canvas.theme.dim),
                Span::styled(hero.map_or("·", |hero| &hero.name), canvas.theme.number),
            ];
            if let Some(owned) = id.and_then(|id| page_cx.progress.heroes.get(id)) {
                spans.push(Span::raw(format!(", {}", owned.level)));
            }
            canvas.text(take_top(&mut area, 1), spans);
        }
    }

    /// Draws the buttons at the bottom of `area`, with the battle's cost above them.
    fn draw_buttons(
        &self,
        frame: &mut Frame<PageCommand<Command>>,
        mut area: Rect,
        page_cx: &PageContext,
    ) {
        let buttons = [Command::Confirm, Command::Stats, Command::Upgrade, Command::Foes].map(Own);
        if frame.is_compact() {
            frame.buttons(take_bottom(&mut area, 1), &buttons, Alignment::Center);
        } else {
            frame.buttons(take_bottom(&mut area, 1), &buttons[1..3], Alignment::Center);
            take_bottom(&mut area, 1);
            frame.buttons(
                take_bottom(&mut area, 1),
                &[Command::Confirm, Command::Clear, Command::Foes].map(Own),
                Alignment::Center,
            );
            take_bottom(&mut area, 1);
        }

        let note = match self.level(page_cx) {
            Some(level) => format!("It costs {} energy.", level.energy),
            None => "Choose three starters.".into(),
        };
        let style = frame.theme.dim;
        frame.text(take_bottom(&mut area, 1), Span::styled(note, style));
    }
}

impl MenuPage for Team {
    type Command = Command;
    const TITLE: &'static str = "Choose three";
    const MAX_SIZE: Size = gallery::MAX_PAGE_SIZE;

    fn is_portrait(command: Command) -> bool {
        matches!(command, Command::Grid(GridCommand::Select(_)))
    }

    fn commands(&self, _: &PageContext) -> Vec<Binding<Command>> {
        // Enter picks heroes until the team is full, and then confirms it.
        let is_full = self.picked.len() == TEAM_SIZE;
        let toggle_keys: &[_] = if is_full { &[Char(' ')] } else { &[Char(' '), Key::Enter] };
        let confirm_keys: &[_] = if is_full { &[Key::Enter, Char('g')] } else { &[Char('g')] };
        let (confirm_label, confirm_hint) =
            if self.level_id.is_some() { ("Fight", "fight") } else { ("Begin", "begin") };

        let mut commands = Grid::commands(Command::Grid);
        commands.extend([
            bind(Command::Toggle, "", toggle_keys).with_hint("pick"),
            bind(Command::Confirm, confirm_label, confirm_keys).with_hint(confirm_hint),
            bind(Command::Stats, "Stats", &[Char('i')]).with_hint("stats"),
        ]);
        if self.level_id.is_some() {
            commands.extend([
                bind(Command::Upgrade, "Upgrade", &[Char('u')]).with_hint("upgrade"),
                bind(Command::Foes, "Foes", &[Char('e')]).with_hint("foes"),
                bind(Command::Clear, "Clear", &[Char('c')]).with_hint("clear"),
            ]);
        }
        commands
    }

    fn draw(
        &mut self,
        frame: &mut Frame<PageCommand<Command>>,
        mut area: Rect,
        page_cx: &PageContext,
    ) {
        let level = self.level(page_cx);
        let foes = level.map(|level| page_cx.content.enemies_of(level)).unwrap_or_default();
        let feared = words::feared_elements(&foes);
        if let Some(level) = level.filter(|level| !level.hint.is_empty() && !frame.is_compact()) {
            let hint = Line::styled(format!("▲ {}", level.hint), frame.theme.gold).centered();
            frame.text(take_top(&mut area, 1), hint);
        }

        let mut portraits = Vec::new();
        for hero in candidates(page_cx) {
            let mut portrait = Portrait::new(hero, page_cx);
            if let Some(index) = self.index_in_team(&hero.id) {
                portrait.badge = POSITION_BADGES[index].into();
            } else if hero.element.is_some_and(|element| feared.contains(&element)) {
                portrait.badge.insert(0, '▲');
            }
            portraits.push(portrait);
        }
        let to_command = |command| Own(Command::Grid(command));
        let mut rest = gallery::draw(frame, area, &mut self.grid, &portraits, to_command);

        self.draw_picked(frame, take_top(&mut rest, TEAM_SIZE as u16), page_cx);
        self.draw_buttons(frame, rest, page_cx);
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        let heroes = candidates(page_cx);
        if let Command::Grid(grid_command) = command {
            self.grid.handle(grid_command, heroes.len());
        }
        let Some(&hero) = heroes.get(self.grid.selected) else { return };

        match command {
            // A click selects a hero, and also adds or removes them.
            Command::Toggle | Command::Grid(GridCommand::Select(_)) => {
                self.toggle(hero.id.clone(), page_cx);
            }
            Command::Grid(_) => {}
            Command::Clear => self.picked.clear(),
            Command::Foes => {
                if let Some(level) = self.level(page_cx) {
                    character_sheet::open_foes_popup(
                        cx,
                        page_cx.content.enemies_of(level).into_iter().cloned().collect(),
                    );
                }
            }
            Command::Stats => {
                character_sheet::open_popup(
                    cx,
                    page_cx.progress.upgraded_hero(&page_cx.content, hero),
                );
            }
            Command::Upgrade => Hero::new(hero.clone()).open(cx, &page_cx.content),
            Command::Confirm => self.confirm(page_cx, cx),
        }
    }

    fn inspect(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        if let Command::Grid(GridCommand::Select(index)) = command {
            self.grid.selected = index;
            self.run(Command::Stats, page_cx, cx);
        }
    }

    /// Once the team has been stored, starts the battle. After the starters, opens the modes
    /// instead.
    fn on_action_done(&mut self, _: Vec<Reward>, page_cx: &mut PageContext, cx: &mut Context) {
        let content = page_cx.content.clone();
        let mut seeds = cx.seeds.split();
        if let Some(level_id) = self.level_id.clone() {
            self.battle_job =
                cx.run_job(move |store| store.start_battle(&content, &level_id, None, &mut seeds));
        } else {
            cx.close();
            Modes::new(cx).open(cx, &content);
        }
    }

    fn wake(&mut self, page_cx: &mut PageContext, cx: &mut Context) {
        match self.battle_job.take() {
            Some(Ok((account, session))) => {
                cx.set_account(account);
                fight::begin(cx, session, &page_cx.content);
            }
            Some(Err(error)) => page_cx.show_error(&error.to_string()),
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.battle_job.is_requested()
    }
}
