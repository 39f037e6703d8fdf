//! Draws the title screen.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use super::{Command, Title};
use crate::kits::realtime::def::{RealTimeGame, ScoreUnit};
use crate::kits::realtime::tui::missions;
use crate::play::GameInfo;
use crate::tui::art;
use crate::tui::canvas::{centred, fit, take_bottom, take_left, take_top};
use crate::tui::frame::Frame;
use crate::tui::scores::draw_table;
use crate::tui::theme::Theme;

const MENU_WIDTH: u16 = 40;

/// The width of the menu and the Top 5 side by side.
const BOTH_PANELS_WIDTH: u16 = 78;

/// A window that is narrower than this shows only the menu.
const MIN_WIDTH_FOR_SCORES: u16 = 80;

/// The width of the Start button, and of the buttons that change the rules and the options.
const BUTTON_WIDTH: u16 = 11;
/// This leaves room for a Stats button in the same row.
const NARROW_START_WIDTH: u16 = 7;
const LABEL_WIDTH: u16 = 7;

/// The rows above the menu in which a game can show what has been chosen.
const PREVIEW_ROWS: u16 = 5;

impl<G: RealTimeGame> Title<G> {
    pub(super) fn draw_page(&self, frame: &mut Frame<Command>) {
        let below_logo = art::custom_title_page(frame, G::draw_backdrop, G::def().title_art);
        let is_narrow = below_logo.width < MIN_WIDTH_FOR_SCORES;
        let width = if is_narrow { MENU_WIDTH } else { BOTH_PANELS_WIDTH };
        let mut panels = centred(below_logo, width, below_logo.height);

        if !frame.is_compact() {
            let preview = Rect { y: panels.y - PREVIEW_ROWS, height: PREVIEW_ROWS, ..panels };
            G::draw_preview(frame, preview, self.chosen_setup());
            if let Some(list) = self.career.missions.as_ref().filter(|_| self.is_in_career()) {
                missions::draw_panel(frame, preview, list);
            }
        }
        self.draw_menu(frame, take_left(&mut panels, MENU_WIDTH));
        if !is_narrow {
            take_left(&mut panels, 1);
            self.draw_scores(frame, panels);
        }
    }

    fn draw_menu(&self, frame: &mut Frame<Command>, area: Rect) {
        let theme = frame.theme;
        let mut rest = frame.panel(area, G::def().title).inner(Margin::new(1, 0));
        let seed = self.seed.map(|seed| format!("Seed  {seed}")).unwrap_or_default();

        frame.text(take_top(&mut rest, 1), self.best_scores_line(theme));
        self.draw_rules_row(frame, take_top(&mut rest, 1));
        for (index, option) in G::OPTIONS.iter().enumerate() {
            let description = match self.unmet_goal(option) {
                Some(_) => Span::styled("not earned yet", theme.bad),
                None => Span::styled((option.description)(self.chosen_setup()), theme.dim),
            };
            let row = take_top(&mut rest, 1);
            draw_choice_row(frame, row, option.label, Command::NextOption(index), description);
        }
        let has_seed_row = G::OPTIONS.is_empty() && !self.is_in_career();
        if let Some(career) = G::CAREER.filter(|_| self.is_in_career()) {
            let buttons: Vec<_> =
                self.career_commands().iter().map(|binding| binding.command).collect();
            frame.buttons(take_top(&mut rest, 1), &buttons, Alignment::Left);
            let description = fit(&(career.describe)(self.chosen_setup()), rest.width);
            frame.text(take_top(&mut rest, 1), description);
        } else if has_seed_row {
            frame.text(take_top(&mut rest, 1), Span::styled(&seed, theme.dim));
        }

        // The bottom row of buttons is so long that it needs the right margin too.
        let mut bottom_row = take_bottom(&mut rest, 1);
        bottom_row.width += 1;

        let mut start_row = take_top(&mut rest, 1);
        let start_width = if G::PROGRESS.is_some() { NARROW_START_WIDTH } else { BUTTON_WIDTH };
        frame.button(take_left(&mut start_row, start_width), Command::Start);
        take_left(&mut start_row, 1);
        frame.buttons(
            start_row,
            &[Command::Continue, Command::Race, Command::Stats],
            Alignment::Left,
        );

        let note = match (self.first_unmet_goal(), self.kept_game()) {
            (Some(goal), _) => Span::styled(format!("To earn: {goal}"), theme.title),
            (None, Some(kept)) => Span::styled(format!("Kept: {}", kept.progress), theme.dim),
            _ if has_seed_row => Span::default(),
            _ => Span::styled(seed, theme.dim),
        };
        frame.text(rest, Span::styled(fit(&note.content, rest.width), note.style));

        let buttons =
            [Command::Help, Command::Load, Command::Scores(None), Command::Arcade, Command::Quit];
        frame.buttons(bottom_row, &buttons, Alignment::Left);
    }

    /// Returns a line such as `Best score 900, yours 450`.
    fn best_scores_line(&self, theme: &Theme) -> Line<'static> {
        let label = match G::def().score_unit {
            ScoreUnit::Points => "Best score ",
            ScoreUnit::Seconds => "Longest time ",
        };
        let format_score = G::scoring().format;
        let top_score = self.top_score().map_or(0, |row| row.score);
        let personal_best = self.stored.get().map_or(0, |stored| stored.personal_best);
        Line::from(vec![
            Span::raw(label),
            Span::styled(format_score(top_score), theme.number),
            Span::styled(format!(", yours {}", format_score(personal_best)), theme.dim),
        ])
    }

    fn draw_rules_row(&self, frame: &mut Frame<Command>, row: Rect) {
        let description = if self.is_locked(frame.account.data.premium) {
            "needs premium"
        } else {
            self.chosen_rule_set().map_or("from your file", |rule_set| rule_set.description)
        };
        let description = Span::styled(description, frame.theme.dim);
        draw_choice_row(frame, row, "Rules", Command::NextRules, description);
    }

    fn draw_scores(&self, frame: &mut Frame<Command>, area: Rect) {
        let table = self.score_table();
        let inside = frame.panel(area, &table.title()).inner(Margin::new(1, 0));
        let scores = self.stored.get().map(|stored| &stored.scores);
        let rows = draw_table(frame, inside, scores, &table, None);
        for (index, row) in rows.into_iter().enumerate() {
            frame.click_area(row, Command::Scores(Some(index)));
        }
    }
}

/// Draws a label, a button that shows what is chosen and changes it, and a description.
fn draw_choice_row(
    frame: &mut Frame<Command>,
    mut row: Rect,
    label: &str,
    command: Command,
    description: Span,
) {
    frame.text(take_left(&mut row, LABEL_WIDTH), label);
    frame.button(take_left(&mut row, BUTTON_WIDTH), command);
    take_left(&mut row, 1);
    frame.text(row, description);
}
