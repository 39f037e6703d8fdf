//! The menu of a real-time game.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use super::view::RealTimeView;
use super::{help, playing};
use crate::kits::realtime::def::{RealTimeGame, ScoreUnit};
use crate::kits::realtime::ghost::GhostPath;
use crate::kits::realtime::info::{rule_set_for, table_for};
use crate::model::Seed;
use crate::play::{GameInfo, PlayResult, PlayerStore, SaveEntry, Session, Sound};
use crate::store::{Score, Scores};
use crate::tui::Key::{self, Char, F};
use crate::tui::arcade::Premium;
use crate::tui::canvas::{centred, fit, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{Load, alert};
use crate::tui::scores::{Tables, draw_table};
use crate::tui::screen::{Context, Screen};
use crate::tui::{art, popups};

pub struct Title<G: RealTimeGame> {
    /// The rules on offer, with the chosen ones first.
    offers: Vec<G::Setup>,
    seed: Option<Seed>,
    lobby: Pending<Lobby<G>>,
    race: Pending<PlayResult<Race<G>>>,
}

type Race<G> = (Session<G>, GhostPath);

struct Lobby<G: RealTimeGame> {
    scores: Scores,
    kept: Option<SaveEntry<G>>,
    own_best: i64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Start,
    Rules,
    Continue,
    Race,
    Help,
    Load,
    Scores(Option<usize>),
    Arcade,
    Exit,
}

impl<G: RealTimeGame> Lobby<G> {
    fn read(store: &PlayerStore) -> Self {
        let own_best = store.account().ok().and_then(|it| Some(it.data.totals.get(G::NAME)?.best));
        Self {
            scores: store.scores_or_none(),
            kept: store.latest_kept(),
            own_best: own_best.unwrap_or(0),
        }
    }
}

impl<G: RealTimeGame> Title<G> {
    fn new(cx: &mut Context, setup: Option<G::Setup>, seed: Option<Seed>) -> Self {
        let named = G::def()
            .rule_sets
            .iter()
            .map(|rule_set| (rule_set.setup)(G::RULES_VERSION))
            .filter(|it| Some(it) != setup.as_ref());
        Self {
            offers: setup.iter().cloned().chain(named).collect(),
            seed,
            lobby: cx.run_job(Lobby::read),
            race: Pending::default(),
        }
    }

    pub fn open(cx: &mut Context, setup: Option<G::Setup>, seed: Option<Seed>) {
        let title = Self::new(cx, setup, seed);
        cx.open(title);
    }

    pub fn switch_to(cx: &mut Context, setup: G::Setup) {
        let title = Self::new(cx, Some(setup), None);
        cx.switch_to(title);
    }

    fn leader(&self) -> Option<&Score> {
        table_for::<G>(&self.offers[0]).rows(&self.lobby.get()?.scores).first().copied()
    }

    fn is_locked(&self, is_premium: bool) -> bool {
        rule_set_for::<G>(&self.offers[0]).is_some_and(|it| it.is_premium) && !is_premium
    }

    fn draw_form(&self, frame: &mut Frame<Command>, area: Rect) {
        let (theme, lobby) = (frame.theme, self.lobby.get());
        let mut rest = frame.panel(area, G::def().title).inner(Margin::new(1, 0));
        let (best, own) =
            (self.leader().map_or(0, |it| it.score), lobby.map_or(0, |it| it.own_best));
        let bests = [
            Span::raw(if G::def().score_unit == ScoreUnit::Seconds {
                "Longest time "
            } else {
                "Best score "
            }),
            Span::styled((G::scoring().format)(best), theme.number),
            Span::styled(format!(", yours {}", (G::scoring().format)(own)), theme.dim),
        ];
        frame.text(take_top(&mut rest, 1), Line::from_iter(bests));

        let mut row = take_top(&mut rest, 1);
        frame.text(take_left(&mut row, 6), "Rules");
        frame.button(take_left(&mut row, 10), Command::Rules);
        let blurb =
            rule_set_for::<G>(&self.offers[0]).map_or("from your file", |it| it.description);
        let blurb =
            if self.is_locked(frame.account.data.premium) { "needs premium" } else { blurb };
        frame.text(row, Span::styled(format!(" {blurb}"), theme.dim));
        frame.text(
            take_top(&mut rest, 1),
            Span::styled(
                self.seed.map(|seed| format!("Seed  {seed}")).unwrap_or_default(),
                theme.dim,
            ),
        );

        let others = Rect { width: rest.width + 1, ..take_bottom(&mut rest, 1) };
        let mut row = take_top(&mut rest, 1);
        frame.button(take_left(&mut row, 10), Command::Start);
        take_left(&mut row, 1);
        frame.buttons(row, &[Command::Continue, Command::Race], Alignment::Left);
        if let Some(Ok(kept)) = lobby.and_then(|it| it.kept.as_ref()).map(|it| &it.saved) {
            frame.text(
                rest,
                Span::styled(
                    fit(&format!("Kept: {}", kept.game.progress()), rest.width),
                    theme.dim,
                ),
            );
        }
        frame.buttons(
            others,
            &[Command::Help, Command::Load, Command::Scores(None), Command::Arcade, Command::Exit],
            Alignment::Left,
        );
    }
}

impl<G: RealTimeGame> Screen for Title<G> {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        let has_kept = self.lobby.get().is_some_and(|it| it.kept.is_some());
        let mut commands = vec![bind(Command::Start, "Start", &[Key::Enter]).hinted("start")];
        commands.extend(
            has_kept.then(|| {
                bind(Command::Continue, "Continue", &[Char('c'), F(4)]).hinted("continue")
            }),
        );
        commands.extend([
            bind(
                Command::Rules,
                rule_set_for::<G>(&self.offers[0]).map_or("custom", |it| it.name),
                &[Char('r')],
            )
            .hinted("rules"),
            bind(Command::Help, "Help", &[Char('?'), F(1)]).hinted("help"),
            bind(Command::Exit, "Exit", &[Char('q')]).hinted("exit"),
            bind(Command::Load, "Load", &[Char('o'), F(3)]).hinted("load"),
            bind(Command::Scores(None), "Top 5", &[Char('t'), F(6)]),
            bind(Command::Arcade, "Arcade", &[F(7)]).hinted("arcade"),
        ]);
        commands.extend(self.leader().map(|_| bind(Command::Race, "Race #1", &[Char('g')])));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let ground = art::poster(frame, G::draw_backdrop, G::def().logos.each_ref());
        let mut panels = centred(ground, if ground.width < 80 { 40 } else { 78 }, ground.height);
        self.draw_form(frame, take_left(&mut panels, 40));
        if panels.width > 0 {
            take_left(&mut panels, 1);
            let table = table_for::<G>(&self.offers[0]);
            let area = frame.panel(panels, &table.title()).inner(Margin::new(1, 0));
            for (index, row) in
                draw_table(frame, area, self.lobby.get().map(|it| &it.scores), &table, None)
                    .into_iter()
                    .enumerate()
            {
                frame.click_area(row, Command::Scores(Some(index)));
            }
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Start | Command::Race if self.is_locked(cx.account.data.premium) => {
                Premium::open(cx)
            }
            Command::Start => {
                let session = Session::<G>::start(self.offers[0].clone(), self.seed, &mut cx.seeds);
                playing::start(cx, session, None);
            }
            Command::Continue => {
                let kept = self.lobby.get().and_then(|it| it.kept.clone());
                kept.into_iter().for_each(|kept| {
                    popups::resume(cx, kept, |cx, session| playing::wait(cx, session, None))
                });
            }
            Command::Race => {
                let (Some(row), mut seeds) = (self.leader().cloned(), cx.seeds.split()) else {
                    return;
                };
                self.race = cx.run_background(move |store| {
                    let record = store.replay_of::<G>(&row)?.record;
                    Ok((Session::like(&record, &mut seeds), GhostPath::of(&record)))
                });
            }
            Command::Rules => self.offers.rotate_left(1),
            Command::Help => help::open::<G>(cx),
            Command::Load => Load::<G>::open(cx, |cx, session| playing::wait(cx, session, None)),
            Command::Scores(row) => {
                Tables::<RealTimeView<G>>::open(cx, table_for::<G>(&self.offers[0]), row)
            }
            Command::Arcade => cx.close_tab(),
            Command::Exit => cx.close(),
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        match self.race.take() {
            Some(Ok((session, ghost))) => playing::wait(cx, session, Some(ghost)),
            Some(Err(why)) => alert(cx, "No ghost", &why),
            None => {}
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.lobby = cx.run_job(Lobby::read);
    }

    fn music(&self) -> Option<Sound> {
        G::def().menu_music
    }

    fn is_waiting(&self) -> bool {
        self.lobby.get().is_none() || self.race.is_asked()
    }
}
