//! Spending coins on premium.

use ratatui::text::Line;

use crate::play::{Account, PREMIUM_PRICE, PlayResult};
use crate::tui::Key;
use crate::tui::canvas::{take_top, wrap};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::alert;
use crate::tui::screen::{Context, Screen};

const OFFER: &str = "Premium unlocks, for good: two more characters, two more backdrops, ten designed \
                     levels, shields in your own rules, and something more in each other game.";
const EARNING: &str = "Finished, unassisted games pay coins. It never costs money.";

pub struct Premium {
    news: Pending<PlayResult<Account>>,
    is_owned: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Buy,
    Close,
}

impl Premium {
    pub fn open(cx: &mut Context) {
        let (news, is_owned) = (cx.run_job(|store| store.account()), cx.account.data.premium);
        cx.open(Self { news, is_owned });
    }
}

impl Screen for Premium {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let buy = (!self.is_owned)
            .then(|| bind(Command::Buy, "Upgrade to Premium", &[Key::Enter]).hinted("upgrade"));
        buy.into_iter()
            .chain([bind(Command::Close, "Close", &[Key::Esc, Key::Char('q')]).hinted("close")])
            .collect()
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (theme, coins, width) =
            (frame.theme, frame.account.data.coins, frame.area().width.min(56));
        let price = match self.is_owned {
            true => format!("Premium is yours. You have {coins} coins."),
            false => format!("It costs {PREMIUM_PRICE} coins. You have {coins}."),
        };
        let paragraph = |(text, style): (&str, _)| {
            let lines = [String::new()].into_iter().chain(wrap(text, width - 4));
            lines.map(move |line| Line::styled(line, style))
        };
        let parts = [(OFFER, theme.text), (&price, theme.gold.bold()), (EARNING, theme.dim)];
        let lines: Vec<_> = parts.into_iter().flat_map(paragraph).collect();
        let mut popup =
            frame.popup("Premium", (width, lines.len() as u16), &[&[Command::Buy, Command::Close]]);
        lines.into_iter().for_each(|line| frame.text(take_top(&mut popup.content, 1), line));
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Buy => self.news = cx.run_job(|store| store.buy_premium()),
            Command::Close => cx.close(),
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        match self.news.take() {
            Some(Ok(account)) => {
                self.is_owned = account.data.premium;
                cx.adopt(account);
            }
            Some(Err(why)) => alert(cx, "Premium", &why),
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.news.is_asked()
    }
}
