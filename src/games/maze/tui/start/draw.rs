//! Draws the start screen: the title picture, the form for a new game, and the Top 5.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::Span;

use super::{Command, StartScreen, describe};
use crate::games::maze::play::table_for_setup;
use crate::play::{GameInfo, capitalise};
use crate::tui::canvas::{centred, fit, take_bottom, take_left, take_top};
use crate::tui::frame::Frame;
use crate::tui::{art, scores};

// All these widths are in columns.
const FORM_WIDTH: u16 = 40;
/// The width of the form and the Top 5 together.
const BOTH_PANELS_WIDTH: u16 = 78;
/// A window that is narrower than this shows only the form.
const MIN_WIDTH_FOR_BOTH_PANELS: u16 = 80;
const LABEL_WIDTH: u16 = 11;
const DIFFICULTY_FIELD_WIDTH: u16 = 4;
const SEED_FIELD_WIDTH: u16 = 23;
/// The width of the `-` and `+` buttons.
const SMALL_BUTTON_WIDTH: u16 = 3;
/// The width of the Run button, and of the button that picks the rules.
const LARGE_BUTTON_WIDTH: u16 = 10;

const PROGRESS_BUTTONS: [Command; 3] = [Command::Levels, Command::Calendar, Command::Stats];

impl StartScreen {
    pub(super) fn draw_panels(&self, frame: &mut Frame<Command>) {
        let below_title = art::title_page(frame);
        let width = if below_title.width < MIN_WIDTH_FOR_BOTH_PANELS {
            FORM_WIDTH
        } else {
            BOTH_PANELS_WIDTH
        };
        let mut rest = centred(below_title, width, below_title.height);

        self.draw_form(frame, take_left(&mut rest, FORM_WIDTH));
        if rest.width > 0 {
            take_left(&mut rest, 1);
            self.draw_scores(frame, rest);
        }
    }

    fn draw_form(&self, frame: &mut Frame<Command>, area: Rect) {
        let theme = frame.theme;
        let mut rest = frame.panel(area, "New game");
        take_left(&mut rest, 1);

        let row = take_labelled_row(frame, &mut rest, "Difficulty");
        self.draw_difficulty(frame, row);

        let mut row = take_labelled_row(frame, &mut rest, "Seed");
        self.seed.draw(frame, take_left(&mut row, SEED_FIELD_WIDTH), Command::Seed);

        let mut row = take_labelled_row(frame, &mut rest, "Rules");
        frame.button(take_left(&mut row, LARGE_BUTTON_WIDTH), Command::NextRules);
        let summary = describe(self.selected_setup()).summary;
        frame.text(row, Span::styled(format!(" {summary}"), theme.dim));

        // The last row of buttons needs the full width. The rows above it have a right margin.
        let last_row = take_bottom(&mut rest, 1);
        rest.width = rest.width.saturating_sub(1);

        // An error takes two rows. Without one, there is a single blank row.
        let seed_error = self.chosen_seed().err().map(|error| error.to_string());
        let error = seed_error.or_else(|| self.rules_error.as_ref().map(ToString::to_string));
        let error_area = take_top(&mut rest, if error.is_some() { 2 } else { 1 });
        frame.paragraph(error_area, &capitalise(error.unwrap_or_default()), theme.bad);

        let streak = self.stored.get().map_or(0, |stored| stored.streak);
        if error_area.height == 1 && frame.area().width < MIN_WIDTH_FOR_BOTH_PANELS {
            frame.buttons(error_area, &PROGRESS_BUTTONS, Alignment::Right);
        } else if error_area.height == 1 && streak > 0 {
            let mut row = error_area;
            take_left(&mut row, LABEL_WIDTH);
            frame.text(row, Span::styled(format!(" Daily streak: {streak}"), theme.dim));
        }

        let mut row = take_top(&mut rest, 1);
        frame.button(take_left(&mut row, LARGE_BUTTON_WIDTH), Command::Run);
        take_left(&mut row, 1);
        frame.buttons(row, &[Command::Continue, Command::Daily, Command::Back], Alignment::Left);

        if let Some(kept) = self.autosaved_game()
            && let Ok(saved) = &kept.saved
        {
            let text = format!("Kept: {}", saved.game.progress());
            frame.text(rest, Span::styled(fit(&text, rest.width), theme.dim));
        }

        let buttons =
            [Command::Help, Command::Load, Command::Scores(None), Command::Arcade, Command::Quit];
        frame.buttons(last_row, &buttons, Alignment::Left);

        let top_border = Rect { height: 1, ..area.inner(Margin::new(2, 0)) };
        frame.buttons(top_border, &[Command::Featured], Alignment::Right);
    }

    /// Draws the difficulty field and its buttons, or a fixed number if the map is ready-made.
    fn draw_difficulty(&self, frame: &mut Frame<Command>, mut row: Rect) {
        let setup = self.selected_setup();
        if setup.given_map().is_some() {
            frame.text(row, format!("{}, set by the map", setup.mutants()));
            return;
        }

        self.difficulty.draw(
            frame,
            take_left(&mut row, DIFFICULTY_FIELD_WIDTH),
            Command::Difficulty,
        );
        frame.mouse_only_button(take_left(&mut row, SMALL_BUTTON_WIDTH), Command::Easier);
        frame.mouse_only_button(take_left(&mut row, SMALL_BUTTON_WIDTH), Command::Harder);

        let note = match self.chosen_difficulty() {
            Ok(_) => Span::styled(" mutants, 0-10", frame.theme.dim),
            Err(_) => Span::styled(" must be 0 to 10", frame.theme.bad),
        };
        frame.text(row, note);
    }

    /// Draws the Top 5 for the selected rules, and the buttons for what else the player can
    /// improve.
    fn draw_scores(&self, frame: &mut Frame<Command>, area: Rect) {
        let table = table_for_setup(self.selected_setup());
        let stored = self.stored.get();
        let mut rest = frame.panel(area, &table.title()).inner(Margin::new(1, 0));

        let buttons_row = take_bottom(&mut rest, 1);
        let scores = stored.map(|stored| &stored.scores);
        for (index, row) in
            scores::draw_table(frame, rest, scores, &table, None).into_iter().enumerate()
        {
            frame.click_area(row, Command::Scores(Some(index)));
        }
        frame.buttons(buttons_row, &PROGRESS_BUTTONS, Alignment::Left);
    }
}

/// Takes a row from the top of `rest` and draws its label. Returns the part after the label.
fn take_labelled_row(frame: &mut Frame<Command>, rest: &mut Rect, label: &str) -> Rect {
    let mut row = take_top(rest, 1);
    frame.text(take_left(&mut row, LABEL_WIDTH), label);
    row
}
