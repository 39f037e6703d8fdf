//! The test rig, which runs the whole app in place of a real host and terminal.

use super::*;
use crate::play::Sound;

/// The smallest window, in columns and rows, in which the app uses its full layout.
const FULL_SIZE: (u16, u16) = (80, 23);
/// The smallest window, in columns and rows, in which the app can be played at all.
const COMPACT_SIZE: (u16, u16) = (40, 16);

/// An app under test, with its own clock and a temporary data folder.
///
/// Jobs run as soon as the app asks for them, and time passes only when a test says so, so every
/// test is repeatable. Most methods return the rig, so that the steps of a test can be chained.
pub struct TestRig {
    pub app: App,
    /// The store that the app's jobs run against.
    pub store: PlayerStore,
    /// The data folder. It is also the player's home folder, so `~` in a path leads there.
    pub folder: Rc<TempDir>,
    /// The simulated time since the app started.
    pub elapsed: Duration,
    /// True once the app has asked to quit.
    pub has_quit: bool,
    /// Every sound effect that the app has played, oldest first.
    pub sounds_played: Vec<Sound>,
    /// The text that the app last copied.
    pub clipboard: String,
}

// Ways to start the app.
impl TestRig {
    /// Starts at the maze's start screen, without colour and with seed 1 filled in.
    pub fn new() -> Self {
        Self::with(monochrome(), Setup::default())
    }

    /// Like [`new`](Self::new), with the given preferences and maze setup.
    pub fn with(preferences: PreferenceSources, setup: Setup) -> Self {
        let request =
            StartRequest::New { setup, seed: Some(Seed::new(1)), is_difficulty_chosen: false };
        Self::local(new_data_folder(), preferences, |app| open_maze(app, request))
    }

    /// Starts in the maze of seed 1, before the first move.
    pub fn in_maze() -> Self {
        let mut rig = Self::new();
        rig.press(Key::Enter);
        rig
    }

    /// Starts at the arcade's home screen, with nobody logged in.
    pub fn at_arcade_home() -> Self {
        Self::local(new_data_folder(), monochrome(), open_arcade)
    }

    /// Starts at the game centre, logged in as Zoë. Her password is `pw`, and she is remembered, so
    /// the next run logs her in by itself.
    pub fn as_zoe() -> Self {
        let mut rig = Self::at_arcade_home();
        rig.type_keys("cZoë\npw\npw")
            .click("Remember me")
            .click("Create]")
            .assert_shows("Edit profile");
        rig
    }

    /// Starts another run of the arcade on the same data folder.
    pub fn next_run(&self) -> Self {
        Self::local(self.folder.clone(), monochrome(), open_arcade)
    }

    /// Starts the app for a local player named ann. `open` opens the first screen.
    pub fn local(
        folder: Rc<TempDir>,
        preferences: PreferenceSources,
        open: impl FnOnce(&mut App),
    ) -> Self {
        let files = Files::new(Some(folder.path().into()));
        let name = "ann".parse().unwrap();
        let store =
            PlayerStore::new(store_in(&folder), games::types(), name, clock).with_files(files);
        Self::start(folder, store, preferences, None, open)
    }

    /// Starts the app on any store, at the full size. Only a remote player has a `hub_handle`.
    pub fn start(
        folder: Rc<TempDir>,
        store: PlayerStore,
        preference_sources: PreferenceSources,
        hub_handle: Option<HubHandle>,
        open: impl FnOnce(&mut App),
    ) -> Self {
        store.try_auto_login();
        let init = AppInit {
            games: games::cards(),
            // Rigs that share a folder need different seeds, or their games would get the same ids.
            seeds: SeedSource::new(Rc::strong_count(&folder) as u64),
            preference_sources,
            account: store.account().unwrap(),
            storage_locations: vec!["Saves and replays: /data".into()],
            hub_handle,
        };
        let mut app = App::new(init, clock());
        open(&mut app);

        let mut rig = Self {
            app,
            store,
            folder,
            elapsed: Duration::ZERO,
            has_quit: false,
            sounds_played: Vec::new(),
            clipboard: String::new(),
        };
        rig.resize(FULL_SIZE.0, FULL_SIZE.1);
        rig
    }
}

// What a player can do.
impl TestRig {
    /// Gives the app one input, and then carries out the effects that it asks for.
    pub fn send(&mut self, input: Input) -> &mut Self {
        self.app.handle(input, Now { elapsed: self.elapsed, wall_clock: clock() });
        for effect in self.app.take_effects() {
            match effect {
                Effect::Run(job) => {
                    (job.work)(&self.store);
                    for notice in self.store.take_notices() {
                        self.send(Input::Notice(notice));
                    }
                    self.send(Input::Wake);
                }
                Effect::Quit => self.has_quit = true,
                Effect::Sound(sound) => self.sounds_played.push(sound),
                Effect::Copy(text) => self.clipboard = text,
                Effect::Repaint | Effect::Suspend => {}
            }
        }
        self
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send(Input::Key(key))
    }

    /// Types each character of `keys`. `\n` stands for Enter and `\t` for Tab.
    pub fn type_keys(&mut self, keys: &str) -> &mut Self {
        for character in keys.chars() {
            self.press(match character {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                other => Key::Char(other),
            });
        }
        self
    }

    /// Clicks `label` in the lowest row that shows it. Panics if it is not on the screen.
    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        let screen = self.assert_shows(label).screen();
        let mut lowest = None;
        for (y, row) in (0..).zip(screen.lines()) {
            if let Some(offset) = row.find(label) {
                let x = row[..offset].chars().count() as u16;
                lowest = Some(Position::new(x, y));
            }
        }
        self.send(Input::Click(lowest.unwrap())).send(Input::Drag(None))
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Input::Resize(Size::new(width, height)))
    }

    /// Lets time pass until the app no longer asks to be woken.
    pub fn run_until_idle(&mut self) -> &mut Self {
        while let Some(next_wake) = self.app.next_wake() {
            self.elapsed = next_wake;
            self.send(Input::Wake);
        }
        self
    }

    /// Lets `millis` milliseconds pass, and wakes the app at each moment that it asks for.
    pub fn run_for_millis(&mut self, millis: u64) -> &mut Self {
        let end = self.elapsed + Duration::from_millis(millis);
        while let Some(next_wake) = self.app.next_wake()
            && next_wake <= end
        {
            self.elapsed = next_wake;
            self.send(Input::Wake);
        }
        self.elapsed = end;
        self
    }

    /// From the game centre, opens the maze and starts seed 1.
    pub fn play_seed_1(&mut self) -> &mut Self {
        self.click("Helo ─").type_keys("\t1\n").assert_shows("Steps 0")
    }

    /// Writes a file that the app can open as `~/name`.
    pub fn write_file(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.folder.path().join(name), content).unwrap();
    }
}

// What a player can see.
impl TestRig {
    /// Returns the text on the screen, without spaces at the ends of its rows.
    pub fn screen(&mut self) -> String {
        let frame = self.app.frame().text;
        let mut screen = String::new();
        for row in frame.area.rows() {
            let text: String = row.positions().map(|position| frame[position].symbol()).collect();
            screen.push_str(text.trim_end());
            screen.push('\n');
        }
        screen
    }

    /// Waits until the app is idle, and returns the screen at the full size followed by the screen
    /// at the compact size. The window is left at the compact size.
    pub fn screens_at_both_sizes(&mut self) -> String {
        self.run_until_idle();
        let full = self.resize(FULL_SIZE.0, FULL_SIZE.1).screen();
        let compact = self.resize(COMPACT_SIZE.0, COMPACT_SIZE.1).screen();
        format!("{full}\n{compact}")
    }

    /// Asserts that `text` is on the screen.
    #[track_caller]
    pub fn assert_shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in:\n{screen}");
        self
    }

    /// Asserts that `text` is not on the screen.
    #[track_caller]
    pub fn assert_hides(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} in:\n{screen}");
        self
    }
}
