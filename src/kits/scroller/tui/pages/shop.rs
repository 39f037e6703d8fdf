//! The shop, in which gold buys gear. A player can wear one piece of gear at a time.

use ratatui::text::{Line, Span};

use super::ProgressAccess;
use crate::kits::realtime::extras::PageResult;
use crate::kits::scroller::engine::{Gear, Rules};
use crate::kits::scroller::play::Progress;
use crate::play::{PlayerStore, capitalise, sound};
use crate::tui::Key;
use crate::tui::canvas::{fit, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::theme::Theme;
use crate::tui::widgets::{List, ListCommand};

const WIDTH: u16 = 52;
/// The rows besides the list: a heading, and the selected gear's description or an error.
const OTHER_ROWS: u16 = 5;

pub struct ShopPopup {
    /// The name and the definition of everything on sale, cheapest first.
    stock: Vec<(String, Gear)>,
    access: ProgressAccess,
    progress: Progress,
    /// Reads or changes the progress.
    job: Pending<Result<Progress, String>>,
    error: Option<String>,
    list: List,
    result: Pending<PageResult<Rules>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List(ListCommand),
    BuyOrWear,
    Close,
}

impl ShopPopup {
    pub fn open(
        cx: &mut Context,
        rules: &Rules,
        access: ProgressAccess,
    ) -> Pending<PageResult<Rules>> {
        let mut stock: Vec<_> = rules.shop().clone().into_iter().collect();
        stock.sort_by_key(|(_, gear)| gear.price);
        let result = Pending::requested();
        let job = cx.run_job(move |store| Ok((access.read)(store)));
        cx.open(Self {
            stock,
            access,
            progress: Progress::default(),
            job,
            error: None,
            list: List::default(),
            result: result.clone(),
        });
        result
    }
}

fn buy_or_wear(
    store: &PlayerStore,
    access: ProgressAccess,
    name: &str,
    price: u32,
) -> Result<Progress, String> {
    let mut outcome = Ok(Progress::default());
    let mut edit = |progress: &mut Progress| {
        outcome = progress.buy_or_wear(name, price).map(|()| progress.clone());
    };
    (access.update)(store, &mut edit).map_err(capitalise)?;
    outcome.map_err(capitalise)
}

fn gear_line(
    name: &str,
    gear: &Gear,
    progress: &Progress,
    width: u16,
    theme: &Theme,
) -> Line<'static> {
    let status = if progress.worn.as_deref() == Some(name) {
        Span::styled("worn ", theme.good)
    } else if progress.gear.contains(name) {
        Span::raw("owned ")
    } else {
        let style = if progress.gold >= gear.price.into() { theme.gold } else { theme.dim };
        Span::styled(format!("{} gold ", gear.price), style)
    };
    let name = fit(&format!(" {}", capitalise(name)), width.saturating_sub(status.width() as u16));
    Line::from(vec![Span::raw(name), status])
}

impl Screen for ShopPopup {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Vec::from(List::commands(Command::List));
        if let Some((name, _)) = self.stock.get(self.list.selected) {
            let (label, hint) = if self.progress.worn.as_ref() == Some(name) {
                ("Take off", "take off")
            } else if self.progress.gear.contains(name) {
                ("Wear", "wear")
            } else {
                ("Buy", "buy")
            };
            commands.push(bind(Command::BuyOrWear, label, &[Key::Enter]).with_hint(hint));
        }
        commands
            .push(bind(Command::Close, "Close", &[Key::Esc, Key::Char('q')]).with_hint("close"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let theme = frame.theme;
        let count = self.stock.len();
        let size = (WIDTH, count as u16 + OTHER_ROWS);
        let popup = frame.popup("Shop", size, &[&[Command::BuyOrWear, Command::Close]]);
        let mut rest = popup.content;

        let heading = format!("You have {} gold. Wear one at a time.", self.progress.gold);
        frame.paragraph(take_top(&mut rest, 2), &heading, theme.gold);
        let line = |index: usize, width| {
            let (name, gear) = &self.stock[index];
            gear_line(name, gear, &self.progress, width, theme)
        };
        self.list.draw(frame, take_top(&mut rest, count as u16), count, Command::List, line);
        take_top(&mut rest, 1);

        if let Some(error) = &self.error {
            frame.paragraph(rest, error, theme.bad);
        } else if let Some((_, gear)) = self.stock.get(self.list.selected) {
            frame.paragraph(rest, &gear.description, theme.text);
        }
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        self.error = None;
        match command {
            Command::List(command) => _ = self.list.handle(command, self.stock.len()),
            Command::BuyOrWear => {
                let Some((name, gear)) = self.stock.get(self.list.selected).cloned() else {
                    return;
                };
                let access = self.access;
                cx.play_sound(sound::CLICK);
                self.job =
                    cx.run_job(move |store| buy_or_wear(store, access, &name, gear.price.into()));
            }
            Command::Close => {
                self.result.set(PageResult::Closed);
                cx.close();
            }
        }
    }

    fn update(&mut self, _: &mut Context) {
        match self.job.take() {
            Some(Ok(progress)) => self.progress = progress,
            Some(Err(error)) => self.error = Some(error),
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.job.is_requested()
    }
}
