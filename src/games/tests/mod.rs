//! The whole app, driven with no terminal and with its jobs run on the spot.

mod arcade;
mod definitions;
mod destiny;
mod example;
mod looks;
mod magic;
mod players;
mod playing;
mod preferences;
mod robustness;
mod rules_versions;
mod saves;
mod scroller_rules;
mod scrollers;
mod visits;

use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::{Position, Size};
use tempfile::TempDir;

use crate::games;
use crate::games::maze::engine::{Rules, Setup};
use crate::games::maze::play::StartRequest;
use crate::kits::realtime;
use crate::kits::realtime::def::RealTimeGame;
use crate::model::Seed;
use crate::play::{PlayerStore, SeedSource};
use crate::store::{Files, Store, Timestamp};
use crate::tui::screen::GameCard;
use crate::tui::*;

/// The keys that win seed 1 at difficulty 5 with 142.
const WIN_142: &str = "ddddddwwwwwwwwwddd";

fn clock() -> Timestamp {
    "2024-04-20T12:00:00+02:00".parse().unwrap()
}

struct Rig {
    app: App,
    store: PlayerStore,
    folder: Rc<TempDir>,
    elapsed: Duration,
    has_quit: bool,
    heard: Vec<crate::play::Sound>,
}

fn look(colours: Colours, has_unicode: bool, tiles: &str) -> PreferenceSources {
    PreferenceSources::new(Default::default(), GameCard::preferences(&games::cards()))
        .fitted(TerminalCaps { colours, has_unicode }, [("tiles".into(), tiles.into())].into())
}

fn plain() -> PreferenceSources {
    look(Colours::None, true, "ascii")
}

fn named(rules: &str) -> Setup {
    Setup::generated(Rules::named(rules).unwrap(), Default::default()).unwrap()
}

fn open_arcade(app: &mut App) {
    app.begin(|cx| cx.go_to_arcade());
}

fn open_maze(app: &mut App, request: StartRequest) {
    app.begin(|cx| {
        cx.new_tab(games::maze::tui::card());
        games::maze::tui::open(cx, request);
    });
}

/// Opens the menu of a real-time game, with its default rules and seed 1.
fn open_real_time<G: RealTimeGame>(app: &mut App) {
    let request = realtime::start::StartRequest::New {
        setup: rules_named::<G>(G::def().rule_sets[0].name),
        seed: Some(Seed::new(1)),
    };
    app.begin(|cx| {
        cx.new_tab(realtime::tui::card::<G>());
        realtime::tui::open::<G>(cx, request);
    });
}

/// The latest numbers of one of a real-time game's rule sets.
fn rules_named<G: RealTimeGame>(name: &str) -> G::Setup {
    let rule_set = G::def().rule_sets.iter().find(|rule_set| rule_set.name == name).unwrap();
    (rule_set.setup)(G::RULES_VERSION)
}

impl Rig {
    /// The start screen at 80 x 23 in monochrome, with seed 1 filled in.
    fn new() -> Self {
        Self::with(plain(), Setup::default())
    }

    fn with(preference_sources: PreferenceSources, setup: Setup) -> Self {
        let opening =
            StartRequest::Offer { setup, seed: Some(Seed::new(1)), is_difficulty_chosen: false };
        Self::local(Rc::new(tempfile::tempdir().unwrap()), preference_sources, |app| {
            open_maze(app, opening)
        })
    }

    /// The arcade's door.
    fn at_home() -> Self {
        Self::local(Rc::new(tempfile::tempdir().unwrap()), plain(), open_arcade)
    }

    /// The game centre, as Zoë, who is remembered.
    fn as_zoe() -> Self {
        let mut rig = Self::at_home();
        rig.keys("cZoë\npw\npw").click("Remember me").click("Create]").sees("Edit profile");
        rig
    }

    /// Another run of the arcade on the same data.
    fn again(&self) -> Self {
        Self::local(self.folder.clone(), plain(), open_arcade)
    }

    fn local(
        folder: Rc<TempDir>,
        preference_sources: PreferenceSources,
        open: impl FnOnce(&mut App),
    ) -> Self {
        let (store, files) =
            (Store::new(Some(folder.path().into()), None), Files::new(Some(folder.path().into())));
        let store = PlayerStore::new(store, games::types(), "ann".parse().unwrap(), clock)
            .with_files(files);
        Self::start(folder, store, (preference_sources, None), open)
    }

    fn start(
        folder: Rc<TempDir>,
        store: PlayerStore,
        (preference_sources, hub_handle): (PreferenceSources, Option<HubHandle>),
        open: impl FnOnce(&mut App),
    ) -> Self {
        store.recall();
        let (account, storage_locations) =
            (store.account().unwrap(), vec!["Saves and replays: /data".into()]);
        let seeds = SeedSource::new(Rc::strong_count(&folder) as u64);
        let mut app = App::new(
            AppInit {
                games: games::cards(),
                seeds,
                preference_sources,
                account,
                storage_locations,
                hub_handle,
            },
            clock(),
        );
        open(&mut app);
        let mut rig = Self {
            app,
            store,
            folder,
            elapsed: Duration::ZERO,
            has_quit: false,
            heard: Vec::new(),
        };
        rig.resize(80, 23);
        rig
    }

    fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.folder.path().join(file), content).unwrap();
    }

    /// Starts seed 1 from the game centre.
    fn play_seed_1(&mut self) -> &mut Self {
        self.click("Helo ─").keys("\t1\n").sees("Steps 0")
    }

    fn playing() -> Self {
        let mut rig = Self::new();
        rig.press(Key::Enter);
        rig
    }

    fn give(&mut self, input: Input) -> &mut Self {
        self.app.handle(input, Now { elapsed: self.elapsed, wall: clock() });
        for effect in self.app.take_effects() {
            match effect {
                Effect::Run(job) => {
                    (job.work)(&self.store);
                    self.give(Input::Wake);
                }
                Effect::Quit => self.has_quit = true,
                Effect::Sound(cue) => self.heard.push(cue),
                Effect::Repaint | Effect::Suspend => {}
            }
        }
        self
    }

    fn press(&mut self, key: Key) -> &mut Self {
        self.give(Input::Key(key))
    }

    /// Types `keys`, in which a line end is Enter and a tab is Tab.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.press(match key {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                other => Key::Char(other),
            });
        }
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.give(Input::Resize(Size::new(width, height)))
    }

    /// Lets time pass until the app is idle.
    fn wait(&mut self) -> &mut Self {
        while let Some(next_wake) = self.app.next_wake() {
            self.elapsed = next_wake;
            self.give(Input::Wake);
        }
        self
    }

    /// Lets time pass, a frame at a time.
    fn pass(&mut self, millis: u64) -> &mut Self {
        let end = self.elapsed + Duration::from_millis(millis);
        while let Some(next_wake) = self.app.next_wake().filter(|&next_wake| next_wake <= end) {
            self.elapsed = next_wake;
            self.give(Input::Wake);
        }
        self.elapsed = end;
        self
    }

    fn screen(&mut self) -> String {
        let frame = self.app.frame();
        let row = |row: ratatui::layout::Rect| {
            row.positions().map(|at| frame[at].symbol()).collect::<String>()
        };
        frame.area.rows().map(|it| row(it).trim_end().to_owned() + "\n").collect()
    }

    /// Clicks the lowest place that shows `label`.
    #[track_caller]
    fn click(&mut self, label: &str) -> &mut Self {
        let screen = self.sees(label).screen();
        let place = |(y, row): (u16, &str)| {
            Some(Position::new(row[..row.find(label)?].chars().count() as u16, y))
        };
        self.give(Input::Click((0..).zip(screen.lines()).filter_map(place).last().unwrap()))
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(words), "no {words:?} in:\n{screen}");
        self
    }

    #[track_caller]
    fn sees_no(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(words), "{words:?} in:\n{screen}");
        self
    }
}
