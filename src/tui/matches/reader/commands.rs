//! The commands that the match screen has in every game.

use super::{MatchReader, SPEEDS};
use crate::matches::MatchSource;
use crate::tui::Key::{self, Char};
use crate::tui::commands::{Binding, bind};
use crate::tui::matches::view::SharedCommand;
use crate::tui::popups::{alert, confirm};
use crate::tui::screen::Context;
use crate::tui::wrap_index;

/// How far the left and right keys jump in a replay.
const SKIP_MILLIS: i32 = 5_000;

impl MatchReader {
    pub fn commands(&self, is_race: bool) -> Vec<Binding<SharedCommand>> {
        use SharedCommand::{ChangeSpeed, Follow, Help, Leave, PlayOrPause, Skip};

        let mut bindings = Vec::new();
        if let Some(speed) = self.replay_speed() {
            let (label, hint) = if speed > 0 { ("Pause", "pause") } else { ("Play", "play") };
            bindings.extend([
                bind(PlayOrPause, label, &[Char(' '), Key::Enter]).with_hint(hint),
                bind(Skip(-SKIP_MILLIS), "Back", &[Key::Left]).with_hint("skip"),
                bind(Skip(SKIP_MILLIS), "Forward", &[Key::Right]).with_hint("skip"),
                bind(ChangeSpeed(1), "Faster", &[Key::Up, Char('+')]).with_hint("speed"),
                bind(ChangeSpeed(-1), "Slower", &[Key::Down, Char('-')]).with_hint("speed"),
                bind(Skip(i32::MIN), "Restart", &[Key::Home]),
            ]);
        } else if self.own_seat.is_some() {
            bindings.extend(self.emotes.commands(SharedCommand::Emote));
        }
        let will_play = self.own_seat.is_some_and(|seat| !self.state.rows[seat].is_done);
        if is_race && !will_play {
            bindings.push(bind(Follow(1), "Next player", &[Key::Tab]).with_hint("next player"));
            bindings.push(bind(Follow(-1), "", &[Key::BackTab]));
        }
        let (label, hint) =
            if self.own_seat.is_some() { ("Leave", "leave") } else { ("Close", "close") };
        // A letter would be too easy to hit by accident while playing.
        let keys: &[Key] = if will_play { &[Key::Esc] } else { &[Key::Esc, Char('q')] };
        bindings.push(bind(Leave, label, keys).with_hint(hint));
        bindings.push(
            bind(Help, "Help", &[Char('?'), Key::F(1)]).rebindable_as("help").with_hint("help"),
        );
        bindings
    }

    /// Runs any command but `Help`, which needs the game's view too.
    pub fn run(&mut self, command: SharedCommand, cx: &mut Context) {
        match (command, &mut self.source) {
            (SharedCommand::Emote(command), MatchSource::Live(room)) => {
                self.emotes.run(command, room)
            }
            (SharedCommand::Follow(step), _) => {
                self.follow(wrap_index(self.followed, step, self.seats.len()));
            }
            (SharedCommand::PlayOrPause, MatchSource::Replay(replay)) if replay.is_at_end() => {
                self.is_paused = false;
                self.run(SharedCommand::Skip(i32::MIN), cx);
            }
            (SharedCommand::PlayOrPause, _) => {
                self.is_paused = !self.is_paused;
                self.read_at = cx.now.elapsed;
            }
            (SharedCommand::Skip(millis), MatchSource::Replay(replay)) => {
                self.has_jumped = true;
                if let Err(cause) = replay.seek(replay.now().saturating_add_signed(millis)) {
                    cx.close();
                    alert(cx, self.rules.title, cause);
                }
            }
            (SharedCommand::ChangeSpeed(step), _) => {
                self.speed_index =
                    self.speed_index.saturating_add_signed(step).min(SPEEDS.len() - 1);
            }
            (SharedCommand::Leave, _) if self.is_leaving_forfeit => {
                let question =
                    "If you leave now, you come last. The match goes on while you decide.";
                self.leave_confirmed = confirm(cx, "Forfeit", question.into(), ());
            }
            (SharedCommand::Leave, _) => self.leave(cx),
            _ => {}
        }
    }
}
