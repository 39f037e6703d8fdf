//! The part of the match screen that is the same in every game: reading a live match or a replay,
//! choosing whom to follow, and the commands for those.

mod commands;

use std::any::Any;
use std::time::Duration;

use super::emotes::EmoteMenu;
use super::podium::Podium;
use super::seconds_left;
use crate::matches::{
    MatchRules, MatchSource, MatchState, Phase, Presence, Replay, RoomHandle, SeatView, Stage,
};
use crate::play::sound;
use crate::store::Millis;
use crate::tui::jobs::Pending;
use crate::tui::popups::alert;
use crate::tui::screen::Context;

/// How long a finished game or match stays on the screen, before the screen moves on.
const LINGER_TIME: Duration = Duration::from_millis(2_500);
/// The speeds of a replay, in per cent.
const SPEEDS: [u32; 5] = [50, 100, 200, 400, 800];
const NORMAL_SPEED_INDEX: usize = 1;
/// A fast replay plays more in each frame, and does not draw more frames.
const MIN_REPLAY_FRAME: Duration = Duration::from_millis(30);
/// A replay that has not been updated for this long was hidden, and does not catch up.
const MAX_REPLAY_GAP: Duration = Duration::from_millis(1_500);

/// Reads a match that is being played or watched, and remembers what the screen is showing of it.
pub struct MatchReader {
    source: MatchSource,
    pub rules: MatchRules,
    pub seats: Vec<SeatView>,
    pub own_seat: Option<usize>,
    /// The match as it was last read. Its `round` has been taken out for the view.
    pub state: MatchState,
    /// The seat whose game is shown.
    pub followed: usize,
    pub emotes: EmoteMenu,
    /// True if the view has to start afresh, because it is to show another round, seat or moment.
    pub has_jumped: bool,
    /// False while the view is still animating the last move of a round.
    pub is_animation_done: bool,
    is_leaving_forfeit: bool,
    has_result: bool,
    /// When the followed game or the match was first seen to be over.
    done_since: Option<Duration>,
    read_at: Duration,
    speed_index: usize,
    is_paused: bool,
    leave_confirmed: Pending<()>,
}

impl MatchReader {
    /// Returns `None` if a live match is no longer being played.
    pub fn new(source: MatchSource, rules: MatchRules, cx: &Context) -> Option<Self> {
        let (seats, own_seat, state) = match &source {
            MatchSource::Live(room) => {
                let view = room.view();
                let Stage::Playing { state, .. } = view.stage else { return None };
                (view.seats, view.own_seat, state)
            }
            MatchSource::Replay(replay) => (replay_seats(replay), None, replay.state()),
        };
        Some(Self {
            source,
            rules,
            seats,
            own_seat,
            state,
            followed: own_seat.unwrap_or(0),
            emotes: EmoteMenu::default(),
            has_jumped: false,
            is_animation_done: true,
            is_leaving_forfeit: false,
            has_result: false,
            done_since: None,
            read_at: cx.now.elapsed,
            speed_index: NORMAL_SPEED_INDEX,
            is_paused: false,
            leave_confirmed: Pending::default(),
        })
    }

    /// Returns the room, if the player can make moves in it now.
    pub fn room_to_play_in(&self) -> Option<&RoomHandle> {
        let MatchSource::Live(room) = &self.source else { return None };
        let is_playing =
            self.state.phase == Phase::Playing && !self.state.rows[self.own_seat?].is_done;
        is_playing.then_some(room)
    }

    /// Takes the game's own part out of the state that was last read.
    pub fn take_round<T: Any>(&mut self) -> Option<T> {
        let round = std::mem::replace(&mut self.state.round, Box::new(()));
        Some(*round.downcast().ok()?)
    }

    /// Returns the speed in per cent if this is a replay. It is 0 while the replay is paused.
    pub fn replay_speed(&self) -> Option<u32> {
        let MatchSource::Replay(replay) = &self.source else { return None };
        Some(if self.is_paused || replay.is_at_end() { 0 } else { SPEEDS[self.speed_index] })
    }

    /// Reads the match again. If it cannot be shown any longer, this closes the screen.
    pub fn update(&mut self, is_race: bool, cx: &mut Context) {
        if self.leave_confirmed.take().is_some() {
            return self.leave(cx);
        }
        match self.read(cx.now.elapsed) {
            Ok(state) => self.set_state(state, cx),
            Err(reason) => {
                cx.close();
                return alert(cx, self.rules.title, reason);
            }
        }

        let is_done = self.state.phase == Phase::Over
            || (is_race
                && self.state.phase == Phase::Playing
                && self.state.rows[self.followed].is_done);
        self.done_since = is_done.then(|| self.done_since.unwrap_or(cx.now.elapsed));
        if self.state.phase == Phase::Playing && self.has_lingered() {
            let still_playing =
                (0..self.seats.len()).filter(|&seat| !self.state.rows[seat].is_done);
            if let Some(leader) = still_playing.min_by_key(|&seat| self.state.rows[seat].place) {
                self.follow(leader);
            }
        }
    }

    /// Goes on to the podium, once the end of a live match has been shown for long enough.
    pub fn open_podium_if_due(&self, cx: &mut Context) {
        if let MatchSource::Live(room) = &self.source
            && self.has_result
            && self.has_lingered()
        {
            cx.close();
            Podium::open(cx, room.clone());
        }
    }

    /// Returns when the picture next changes, unless another player changes it first.
    pub fn next_wake(&self) -> Option<Duration> {
        let millis = |time: Millis| Duration::from_millis(time.into());
        // The clock shows whole seconds.
        let next_second = self.state.time_left.checked_sub(1).map(|time| time % 1_000 + 1);
        let wait = match (&self.source, self.replay_speed()) {
            (_, Some(0)) => None,
            (MatchSource::Replay(replay), Some(speed)) => {
                let next_change =
                    replay.next_change().map(|time| time.saturating_sub(replay.now()));
                let time = next_change.into_iter().chain(next_second).min()?;
                Some(millis((time * 100).div_ceil(speed)).max(MIN_REPLAY_FRAME))
            }
            _ => next_second.map(millis),
        };
        let move_on =
            self.done_since.map(|time| time + LINGER_TIME).filter(|&time| time > self.read_at);
        wait.map(|wait| self.read_at + wait).into_iter().chain(move_on).min()
    }

    /// Returns the latest state, or the reason why there is none.
    fn read(&mut self, now: Duration) -> Result<MatchState, String> {
        let gap = now.saturating_sub(std::mem::replace(&mut self.read_at, now));
        let speed = self.replay_speed().unwrap_or(0);
        match &mut self.source {
            MatchSource::Live(room) => {
                let view = room.view();
                if self.own_seat.is_some() && view.own_seat.is_none() {
                    return Err("your seat has moved to another window".into());
                }
                self.seats = view.seats;

                match view.stage {
                    Stage::Playing { state, result, is_leaving_forfeit } => {
                        self.has_result = result.is_some();
                        self.is_leaving_forfeit = is_leaving_forfeit;
                        Ok(state)
                    }
                    Stage::Closed(reason) => Err(reason),
                    Stage::Waiting { .. } => Err("the match has not begun".into()),
                }
            }
            MatchSource::Replay(replay) => {
                let passed = gap.min(MAX_REPLAY_GAP).as_millis() as Millis * speed / 100;
                replay.seek(replay.now() + passed).map_err(|cause| cause.to_string())?;
                Ok(replay.state())
            }
        }
    }

    fn set_state(&mut self, state: MatchState, cx: &mut Context) {
        if state.round_number != self.state.round_number {
            self.follow(self.own_seat.unwrap_or(self.followed));
        }
        let has_ticked = seconds_left(state.time_left) != seconds_left(self.state.time_left);
        match (self.state.phase, state.phase) {
            (Phase::Countdown, Phase::Playing) => cx.play_sound(sound::POWER),
            (_, Phase::Countdown) if has_ticked => cx.play_sound(sound::CLICK),
            _ => {}
        }
        self.state = state;
    }

    fn follow(&mut self, seat: usize) {
        self.followed = seat;
        self.has_jumped = true;
        self.done_since = None;
    }

    fn has_lingered(&self) -> bool {
        self.done_since.is_some_and(|time| self.read_at >= time + LINGER_TIME)
    }

    fn leave(&self, cx: &mut Context) {
        if let MatchSource::Live(room) = &self.source {
            room.leave();
        }
        cx.close();
    }
}

fn replay_seats(replay: &Replay) -> Vec<SeatView> {
    let mut seats = Vec::new();
    for player in &replay.record.players {
        seats.push(SeatView {
            name: player.name.clone(),
            presence: if player.is_bot { Presence::Bot } else { Presence::Here },
            rating: None,
            is_ready: false,
            emote: None,
        });
    }
    seats
}
