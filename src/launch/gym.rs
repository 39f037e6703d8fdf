//! `helo gym`: steps many games at once for a program that learns to play, such as the Python
//! package in `python/`. `docs/bots.md` describes the exchange, which is in binary arrays.

use std::io::{ErrorKind, Read, Write};

use anyhow::{Context as _, bail};
use rayon::prelude::*;
use serde::Serialize;

use super::arena::{ArenaGame, SetupFlags};
use crate::model::Seed;
use crate::store::Files;

/// The version of the exchange. It changes only if an older client would misread it.
const PROTOCOL: u32 = 1;

/// Fewer games than this are not worth handing to another thread.
const GAMES_PER_THREAD: usize = 512;

// The first byte of each request.
const STEP: u8 = b'S';
const RESET: u8 = b'R';
const TEXT: u8 = b'T';

/// A game that can be shown as arrays of numbers, and whose actions can be numbered.
pub trait GymGame: ArenaGame {
    fn spaces(&self) -> Spaces;

    /// Returns the actions in the order of their numbers, each with its text command.
    fn actions() -> Vec<(Self::Action, String)>;

    /// Writes what the player can see. Every value is 0 beforehand.
    fn observe(&self, observation: Observation);

    /// Returns the points so far, which are the score once the game is over. The reward for a step
    /// is how much they change, so the rewards of a game add up to its score.
    fn points(&self) -> i64;

    fn render(&self) -> Vec<String>;
}

/// The names and sizes of the parts of an observation.
#[derive(Serialize)]
pub struct Spaces {
    pub planes: Vec<&'static str>,
    pub height: usize,
    pub width: usize,
    pub stats: Vec<String>,
}

/// One game's part of the arrays.
pub struct Observation<'a> {
    /// Plane by plane, and each in reading order.
    pub grid: &'a mut [u8],
    pub stats: &'a mut [i32],
    /// 1 for each action that would be accepted.
    pub mask: &'a mut [u8],
}

/// How many games to run, and where the requests and the replies go.
pub struct GymRun<'a> {
    pub flags: &'a SetupFlags,
    pub files: &'a Files,
    pub count: usize,
    /// A game is cut short after this many actions, refused ones included.
    pub max_steps: u32,
    pub input: &'a mut dyn Read,
    pub output: &'a mut dyn Write,
}

pub type GymFn = fn(GymRun) -> anyhow::Result<()>;

/// The first line of the output.
#[derive(Serialize)]
struct Header {
    protocol: u32,
    actions: Vec<String>,
    #[serde(flatten)]
    spaces: Spaces,
}

/// The [`GymFn`] of the game `G`. It answers requests until the input ends.
pub fn serve<G: GymGame>(run: GymRun) -> anyhow::Result<()> {
    let setup = G::setup_from(run.flags, run.files)?;
    let spaces = G::start(&setup, Seed::new(0)).spaces();
    let (actions, names): (Vec<_>, Vec<_>) = G::actions().into_iter().unzip();
    let mut games = GameBatch::<G>::new(setup, &spaces, actions, &run)?;

    let GymRun { input, output, count, .. } = run;
    let header = serde_json::to_string(&Header { protocol: PROTOCOL, actions: names, spaces })?;
    writeln!(output, "{header}")?;
    loop {
        output.flush()?;
        let mut kind = [0];
        match input.read_exact(&mut kind) {
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(()),
            result => result?,
        }
        let mut read = |length: usize| {
            let mut bytes = vec![0; length];
            input.read_exact(&mut bytes).context("the request is cut short").map(|()| bytes)
        };

        match kind[0] {
            STEP => games.step(&read(count)?)?,
            RESET => games.reset(&read(count)?, &read(8 * count)?),
            TEXT => {
                let pictures: Vec<_> =
                    games.slots.iter().map(|slot| slot.game.render().join("\n")).collect();
                writeln!(output, "{}", serde_json::to_string(&pictures)?)?;
                continue;
            }
            other => bail!("a request must begin with S, R or T, and not with byte {other}"),
        }
        games.write_reply(output)?;
    }
}

/// One of the games, and how its last step went.
struct GameSlot<G> {
    game: G,
    seed: Seed,
    steps: u32,
    reward: f32,
    ending: Ending,
}

/// The numbers are those of the reply.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Playing = 0,
    Won = 1,
    Lost = 2,
    CutShort = 3,
}

impl<G: GymGame> GameSlot<G> {
    fn start(setup: &G::Setup, seed: Seed) -> Self {
        Self { game: G::start(setup, seed), seed, steps: 0, reward: 0.0, ending: Ending::Playing }
    }

    fn play(&mut self, action: G::Action, max_steps: u32) {
        let points_before = self.game.points();
        // A refused action changes nothing, and is only counted.
        _ = self.game.act(action);
        self.steps += 1;
        self.reward = (self.game.points() - points_before) as f32;
        self.ending = match self.game.outcome() {
            Some(outcome) if outcome.is_win() => Ending::Won,
            Some(_) => Ending::Lost,
            None if self.steps >= max_steps => Ending::CutShort,
            None => Ending::Playing,
        };
    }
}

/// All the games, and the arrays that are sent back. The arrays are kept, to save allocating them.
struct GameBatch<G: GymGame> {
    setup: G::Setup,
    actions: Vec<G::Action>,
    max_steps: u32,
    slots: Vec<GameSlot<G>>,
    stats: Vec<i32>,
    grids: Vec<u8>,
    masks: Vec<u8>,
}

impl<G: GymGame> GameBatch<G> {
    fn new(
        setup: G::Setup,
        spaces: &Spaces,
        actions: Vec<G::Action>,
        run: &GymRun,
    ) -> anyhow::Result<Self> {
        const MAX_GRID_BYTES: usize = 1 << 28;
        let count = run.count;
        let grid_bytes = count * spaces.planes.len() * spaces.height * spaces.width;
        if grid_bytes > MAX_GRID_BYTES {
            bail!(
                "{count} games of this size need more than {} MiB for each step",
                MAX_GRID_BYTES >> 20
            );
        }
        Ok(Self {
            slots: (0..count as u64).map(|seed| GameSlot::start(&setup, Seed::new(seed))).collect(),
            stats: vec![0; count * spaces.stats.len()],
            grids: vec![0; grid_bytes],
            masks: vec![0; count * actions.len()],

            max_steps: run.max_steps,
            setup,
            actions,
        })
    }

    /// Starts again each game whose byte in `wanted` is not 0, on its seed in `seeds`.
    fn reset(&mut self, wanted: &[u8], seeds: &[u8]) {
        let (seeds, _) = seeds.as_chunks::<8>();
        for ((slot, &is_wanted), &seed) in self.slots.iter_mut().zip(wanted).zip(seeds) {
            if is_wanted != 0 {
                *slot = GameSlot::start(&self.setup, Seed::new(u64::from_le_bytes(seed)));
            }
        }
    }

    /// Plays one action in each game. A game that ended on the last step ignores its action and
    /// starts again. Its seed goes up by the number of games, so that no two games share one.
    fn step(&mut self, action_numbers: &[u8]) -> anyhow::Result<()> {
        if let Some(number) =
            action_numbers.iter().find(|&&number| usize::from(number) >= self.actions.len())
        {
            bail!("an action must be from 0 to {}, and not {number}", self.actions.len() - 1);
        }
        let count = self.slots.len() as u64;
        let games = self.slots.par_iter_mut().zip(action_numbers);
        games.with_min_len(GAMES_PER_THREAD).for_each(|(slot, &number)| {
            if slot.ending == Ending::Playing {
                slot.play(self.actions[usize::from(number)], self.max_steps);
            } else {
                *slot =
                    GameSlot::start(&self.setup, Seed::new(slot.seed.get().wrapping_add(count)));
            }
        });
        Ok(())
    }

    fn write_reply(&mut self, output: &mut dyn Write) -> std::io::Result<()> {
        let count = self.slots.len();
        self.stats.fill(0);
        self.grids.fill(0);
        self.masks.fill(0);
        let grid_length = self.grids.len() / count;
        let stats_length = self.stats.len() / count;
        let games = (
            &self.slots,
            self.grids.par_chunks_exact_mut(grid_length),
            self.stats.par_chunks_exact_mut(stats_length),
            self.masks.par_chunks_exact_mut(self.actions.len()),
        );
        games.into_par_iter().with_min_len(GAMES_PER_THREAD).for_each(
            |(slot, grid, stats, mask)| {
                slot.game.observe(Observation { grid, stats, mask });
            },
        );

        let slots = &self.slots;
        write_array(output, slots.iter().map(|slot| slot.seed.get().to_le_bytes()))?;
        write_array(output, self.stats.iter().map(|stat| stat.to_le_bytes()))?;
        write_array(output, slots.iter().map(|slot| slot.reward.to_le_bytes()))?;
        write_array(output, slots.iter().map(|slot| [slot.ending as u8]))?;
        output.write_all(&self.masks)?;
        output.write_all(&self.grids)
    }
}

fn write_array<const N: usize>(
    output: &mut dyn Write,
    values: impl Iterator<Item = [u8; N]>,
) -> std::io::Result<()> {
    output.write_all(values.collect::<Vec<_>>().as_flattened())
}
