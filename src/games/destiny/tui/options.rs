//! The options popup, which Esc opens on the menu pages and in a battle, and the page of rules.

use ratatui::layout::Rect;

use super::view;
use crate::play::capitalise;
use crate::tui::Key::{self, Char};
use crate::tui::arcade::PreferencesPopup;
use crate::tui::canvas::{Canvas, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::popups::PagePopup;
use crate::tui::screen::{Context, Screen};
use crate::tui::widgets::help::draw_keys;
use crate::tui::widgets::{Stepper, StepperCommand, Steppers};

/// The keys of the preferences that can be changed in the popup.
const PREFERENCE_KEYS: [&str; 5] = ["volume", "sound", "music", "effects", "animation"];
const POPUP_WIDTH: u16 = 40;

/// The paragraphs of the page of rules.
const RULES: [&str; 8] = [
    "Choose one action for each member of your team, then press Fight. The enemy chooses without \
     seeing your choices.",
    "Blocks take effect first. Then all damage is dealt at once, the survivors heal, and mana is \
     gained or lost. The dead leave, and those behind them move forward. If both sides are wiped \
     out, you lose.",
    "A blocking character takes 35% of the damage, cannot be held or sapped, and gains 1 mana. \
     Charging gains more. Basic defence reduces the damage from basic moves, and special defence \
     reduces the rest.",
    "A stunned, petrified or frozen character is held, and misses their next turn. Petrified \
     characters take less damage, and frozen ones take more. After that, they cannot be held for \
     two turns.",
    "From level 21, a foe may fear one element and resist another, and has a habit: a few actions \
     that they usually repeat. Press e to read about them. A foe who winds up makes a very heavy \
     attack on the next turn, so block with those who are marked. Holding or sapping a foe in the \
     turn that they wind up can interrupt them.",
    "Some moves and abilities give a status for two turns: poisoned, weakened, exposed, boosted or \
     warded. A block keeps off those of an attack. Click and hold a fighter to see what theirs do.",
    "After turn 40 comes overtime. Nobody heals, and everyone loses a fifth of their health each \
     turn.",
    "A battle costs energy, but a defeat in the story gives it back. You regain it over time, and \
     by playing the arcade's other games well. Fewer turns earn more stars, and more stars earn \
     bigger rewards. A level with three stars can be swept, which pays its reward without a \
     battle. Nothing costs real money.",
];

/// The options popup.
pub struct Options {
    steppers: Steppers,
    /// The keys of the screen behind the popup, which the page of rules lists.
    screen_bindings: Vec<Binding<()>>,
}

/// A command in the options popup.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Selects a preference, or changes its value.
    Stepper(StepperCommand),
    Tutorial,
    Rules,
    /// Opens the screen that has all the preferences.
    Preferences,
    GoToArcade,
    Close,
}

/// Draws the rules that hold in a duel.
pub fn draw_duel_rules(canvas: &mut Canvas, rest: &mut Rect) {
    let [choosing, _order, blocking, holding, ..] = RULES;
    let ending = "If your time runs out, your team blocks. After turn 15 comes overtime: nobody heals, and \
                  everyone loses a fifth of their health each turn. If both teams fall together, it is a draw.";
    for paragraph in [choosing, blocking, holding, ending] {
        canvas.take_paragraph(rest, paragraph, canvas.theme.text);
        take_top(rest, 1);
    }
}

/// Opens a popup that explains the rules, and lists the keys in `bindings`.
pub fn open_rules<C>(cx: &mut Context, bindings: Vec<Binding<C>>) {
    let bindings: Vec<_> = bindings.into_iter().map(|binding| binding.map(|_| ())).collect();
    cx.open(PagePopup::new("Rules and keys", move |canvas, _| {
        let style = canvas.theme.text;
        let mut rest = canvas.area();
        for paragraph in RULES {
            canvas.take_paragraph(&mut rest, paragraph, style);
            take_top(&mut rest, 1);
        }
        draw_keys(canvas, &mut rest, bindings.clone());
        rest.y
    }));
}

impl Options {
    /// Opens the popup over a screen that has these `bindings`.
    pub fn open<C>(cx: &mut Context, bindings: Vec<Binding<C>>) {
        let screen_bindings = bindings.into_iter().map(|binding| binding.map(|_| ())).collect();
        cx.open(Self { steppers: Steppers::default(), screen_bindings });
    }
}

impl Screen for Options {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Steppers::commands(Command::Stepper);
        commands.extend([
            bind(Command::Close, "Close", &[Key::Esc, Char('q')]).with_hint("close"),
            bind(Command::Tutorial, "Tutorial", &[Char('t')]),
            bind(Command::Rules, "Rules", &[Char('?')]),
            bind(Command::Preferences, "Preferences", &[Char('p')]),
            bind(Command::GoToArcade, "Game centre", &[]),
        ]);
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let rows = PREFERENCE_KEYS.map(|key| Stepper {
            label: capitalise(key),
            value: frame.appearance.preference(key).into(),
            note: String::new(),
        });
        let buttons: [&[_]; 3] = [
            &[Command::Tutorial, Command::Rules, Command::Preferences],
            &[],
            &[Command::GoToArcade, Command::Close],
        ];

        let mut popup = frame.popup("Options", (POPUP_WIDTH, rows.len() as u16 + 1), &buttons);
        take_top(&mut popup.content, 1);
        self.steppers.draw(frame, popup.content, &rows, Command::Stepper);
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Stepper(command) => {
                if let Some((row, step)) = self.steppers.handle(command, PREFERENCE_KEYS.len()) {
                    cx.cycle_preference(PREFERENCE_KEYS[row], step);
                }
            }
            Command::Tutorial => view::open_tutorial(cx),
            Command::Rules => open_rules(cx, self.screen_bindings.clone()),
            Command::Preferences => PreferencesPopup::open(cx),
            Command::GoToArcade => {
                cx.close();
                cx.go_to_arcade();
            }
            Command::Close => cx.close(),
        }
    }
}
