//! The popup in which the player spends coins on premium.

use ratatui::text::Line;

use crate::play::{Account, PREMIUM_PRICE, PlayResult, PlayerStore};
use crate::tui::Key;
use crate::tui::canvas::{take_top, wrap};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::{Frame, Popup};
use crate::tui::jobs::Pending;
use crate::tui::popups::alert;
use crate::tui::screen::{Context, Screen};

const WIDTH: u16 = 56;
const BENEFITS: &str = "Premium permanently unlocks two more characters, two more backdrops, the \
                        last ten levels of the maze, shields in your own rules, and something \
                        more in each \
                        other game.";
const HOW_TO_EARN: &str = "Finished, unassisted games pay coins. It never costs money.";

/// A popup that describes premium, and sells it to a player who does not have it yet.
pub struct PremiumPopup {
    /// The job that is reading the account, or buying premium for it.
    latest_account: Pending<PlayResult<Account>>,
    has_premium: bool,
}

/// The commands of the premium popup.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Buy,
    Close,
}

impl PremiumPopup {
    /// Opens the popup. It reads the account again, so that the number of coins is up to date.
    pub fn open(cx: &mut Context) {
        let latest_account = cx.run_job(PlayerStore::account);
        cx.open(Self { latest_account, has_premium: cx.account.data.premium });
    }
}

impl Screen for PremiumPopup {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Vec::new();
        if !self.has_premium {
            commands
                .push(bind(Command::Buy, "Upgrade to Premium", &[Key::Enter]).with_hint("upgrade"));
        }
        commands
            .push(bind(Command::Close, "Close", &[Key::Esc, Key::Char('q')]).with_hint("close"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let theme = frame.theme;
        let width = frame.area().width.min(WIDTH);
        let coins = frame.account.data.coins;
        let price = if self.has_premium {
            format!("Premium is yours. You have {coins} coins.")
        } else {
            format!("It costs {PREMIUM_PRICE} coins. You have {coins}.")
        };

        let paragraphs =
            [(BENEFITS, theme.text), (&price, theme.gold.bold()), (HOW_TO_EARN, theme.dim)];
        let mut lines = Vec::new();
        for (text, style) in paragraphs {
            lines.push(Line::styled("", style));
            for line in wrap(text, width - Popup::SIDE_COLUMNS) {
                lines.push(Line::styled(line, style));
            }
        }

        let size = (width, lines.len() as u16);
        let mut popup = frame.popup("Premium", size, &[&[Command::Buy, Command::Close]]);
        for line in lines {
            frame.text(take_top(&mut popup.content, 1), line);
        }
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Buy => self.latest_account = cx.run_job(PlayerStore::buy_premium),
            Command::Close => cx.close(),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        match self.latest_account.take() {
            Some(Ok(account)) => {
                self.has_premium = account.data.premium;
                cx.set_account(account);
            }
            Some(Err(error)) => alert(cx, "Premium", error),
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.latest_account.is_requested()
    }
}
