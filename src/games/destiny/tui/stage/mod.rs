//! Draws and animates a battle.
//!
//! The engine plays a whole turn at once, and returns its events. The stage then shows those events
//! one group at a time, where a group is one line of the log. This file keeps track of the
//! animation, and `motion.rs` says what each character looks like on each step of it. `draw.rs`
//! lays out the screen, `field.rs` draws the picture, and `fighters.rs` the text about each
//! character.

mod draw;
mod field;
mod fighters;
mod motion;

use std::collections::VecDeque;
use std::time::Duration;

pub use draw::{Areas, star_symbols};

use crate::games::destiny::engine::{
    Battle, Disable, Event, Matchup, MoveKind, Position, Side, Statuses, TEAM_SIZE,
};
use crate::games::destiny::play::battle_log;
use crate::games::destiny::sounds;
use crate::tui::screen::Context;
use crate::tui::widgets::Animation;

const MAX_LOG_LINES: usize = 12;

/// The length of one step of a group's animation, at each of the two speeds.
const NORMAL_STEP_MILLIS: u64 = 80;
const FAST_STEP_MILLIS: u64 = 35;
/// The number of the last step in an animation, which decides how long the animation lasts.
const LAST_STEP: u32 = 5;
const LAST_STEP_WITH_NUMBERS: u32 = 9;
const LAST_STEP_WITH_SPEECH: u32 = 24;
/// The step on which a group's events take effect. Before it, an attacker is still drawing back.
const IMPACT_STEP: u32 = 2;

/// Between turns the characters breathe for this many steps. The screen is then still, so that an
/// idle game needs no redrawing.
const IDLE_STEPS: u32 = 40;
const IDLE_STEP_MILLIS: u64 = 600;

/// A battle as it appears on screen, which lags behind the engine while a turn is animated.
pub struct Stage {
    /// The battle at the start of the turn that is being animated, or else the current battle.
    battle: Battle,
    /// The battle at the end of the turn that is being animated. It is `None` between turns.
    next_battle: Option<Battle>,
    fighters: Vec<Fighter>,
    /// The turn's groups of events that have not been shown yet.
    queued_groups: VecDeque<Vec<Event>>,
    /// The events that are being shown.
    current_group: Vec<Event>,
    /// Whether `current_group` has been applied to `fighters` and added to `log`.
    is_group_applied: bool,
    group_animation: Animation,
    idle_animation: Animation,
    /// The most recent lines of the log, oldest first.
    log: VecDeque<String>,
    /// What each enemy of the current wave did last, by slot. It helps in following a habit.
    last_moves: [Option<MoveKind>; TEAM_SIZE],
    is_fast: bool,
}

/// One character's state, as far as the animation has got.
struct Fighter {
    position: Position,
    health: u32,
    mana: u32,
    /// The status that makes the fighter miss a turn, such as being stunned.
    disable: Option<Disable>,
    statuses: Statuses,
    is_wound_up: bool,
    is_blocking: bool,
    is_dead: bool,
}

/// What the stage shows of a turn that the player is planning. The default shows nothing.
#[derive(Default)]
pub struct PlanOverlay {
    /// The member of the team for whom the player is choosing.
    pub chooser: Option<Position>,
    /// What the highlighted move would do to each of its targets.
    pub forecasts: Vec<Forecast>,
    /// The name of the move that each member of the team has chosen, or an empty string.
    pub chosen_moves: [String; TEAM_SIZE],
}

/// What a move is expected to do to one target.
pub struct Forecast {
    pub target: Position,
    /// The change in health, such as `-26`.
    pub change: String,
    pub matchup: Matchup,
}

impl Stage {
    pub fn new(battle: Battle, cx: &Context) -> Self {
        let mut stage = Self {
            battle,
            next_battle: None,
            fighters: Vec::new(),
            queued_groups: VecDeque::new(),
            current_group: Vec::new(),
            is_group_applied: true,
            group_animation: Animation::default(),
            idle_animation: Animation::default(),
            log: VecDeque::new(),
            last_moves: [None; TEAM_SIZE],
            is_fast: false,
        };
        stage.finish_turn(cx);
        stage
    }

    /// Returns true while a turn is being animated.
    pub fn is_animating(&self) -> bool {
        self.next_battle.is_some()
    }

    pub fn toggle_speed(&mut self) {
        self.is_fast = !self.is_fast;
    }

    /// Returns the label for the button that calls [`toggle_speed`](Self::toggle_speed).
    pub fn speed_button_label(&self) -> &'static str {
        if self.is_fast { "Slower" } else { "Faster" }
    }

    /// Starts to animate a turn, whose `events` lead to `next_battle`. If an earlier turn is still
    /// being animated, the rest of that one is skipped.
    pub fn animate_turn(&mut self, events: &[Event], next_battle: Battle, cx: &mut Context) {
        self.skip_animation(cx);
        self.queued_groups = battle_log::group_events(events).map(Vec::from).collect();
        self.next_battle = Some(next_battle);
        self.wake(cx);
    }

    /// Jumps to the end of the turn. The skipped events are logged, but make no sound.
    pub fn skip_animation(&mut self, cx: &Context) {
        self.apply_group();
        while self.take_next_group() {
            self.apply_group();
        }
        self.finish_turn(cx);
    }

    /// Advances the animations to the current time.
    pub fn wake(&mut self, cx: &mut Context) {
        self.idle_animation.update(cx.now.elapsed);
        self.group_animation.update(cx.now.elapsed);

        // With animation turned off, every group ends at once, and this loop runs the whole turn.
        while self.is_animating() {
            if self.group_animation.step() >= IMPACT_STEP && !self.is_group_applied {
                self.apply_group();
                for sound in self.current_group.iter().copied().filter_map(sounds::for_event) {
                    cx.play_sound(sound);
                }
            }
            if !self.group_animation.is_over() {
                break;
            }

            if self.take_next_group() {
                self.start_group_animation(cx);
            } else {
                self.finish_turn(cx);
            }
        }
    }

    pub fn next_wake(&self) -> Option<Duration> {
        if self.is_animating() {
            self.group_animation.next_wake()
        } else {
            self.idle_animation.next_wake()
        }
    }

    /// Makes the next queued group the current one. Returns false if there are none left.
    fn take_next_group(&mut self) -> bool {
        self.current_group = self.queued_groups.pop_front().unwrap_or_default();
        let has_group = !self.current_group.is_empty();
        self.is_group_applied = !has_group;
        has_group
    }

    /// A group that shows numbers or speech lasts longer, so that they can be read.
    fn start_group_animation(&mut self, cx: &Context) {
        let changes_health = self
            .current_group
            .iter()
            .any(|event| matches!(event, Event::Damaged(..) | Event::Healed(..)));
        let last_step = if matches!(self.current_group[..], [Event::BeganPhase(..), ..]) {
            LAST_STEP_WITH_SPEECH
        } else if changes_health {
            LAST_STEP_WITH_NUMBERS
        } else {
            LAST_STEP
        };
        let step_millis = if self.is_fast { FAST_STEP_MILLIS } else { NORMAL_STEP_MILLIS };
        self.group_animation = Animation::new(cx, step_millis, last_step);
    }

    /// Applies the current group to the fighters and logs it, unless that has been done already.
    fn apply_group(&mut self) {
        if self.is_group_applied {
            return;
        }
        self.is_group_applied = true;

        for fighter in &mut self.fighters {
            for &event in &self.current_group {
                fighter.apply(event);
            }
        }

        match self.current_group[..] {
            [Event::Acted(actor, kind), ..] if actor.side == Side::Enemy => {
                self.last_moves[self.battle.unit(actor).slot] = Some(kind);
            }
            [Event::WaveArrived(_), ..] => self.last_moves = [None; TEAM_SIZE],
            _ => {}
        }

        if let Some(line) = battle_log::describe_group(&self.current_group, &self.battle) {
            self.log.push_back(line);
            if self.log.len() > MAX_LOG_LINES {
                self.log.pop_front();
            }
        }
    }

    /// Catches up with the engine, and lines the characters up for the next turn.
    fn finish_turn(&mut self, cx: &Context) {
        if let Some(battle) = self.next_battle.take() {
            self.battle = battle;
        }
        let positions = self.battle.all_positions();
        self.fighters = positions.map(|position| Fighter::new(&self.battle, position)).collect();
        self.group_animation = Animation::default();
        self.idle_animation = Animation::new(cx, IDLE_STEP_MILLIS, IDLE_STEPS);
    }
}

impl Fighter {
    fn new(battle: &Battle, position: Position) -> Self {
        let unit = battle.unit(position);
        Self {
            position,
            health: unit.health,
            mana: unit.mana,
            disable: unit.disable,
            statuses: unit.statuses,
            is_wound_up: unit.is_wound_up,
            is_blocking: false,
            is_dead: false,
        }
    }

    /// Updates the fighter with an event, if the event is about them.
    fn apply(&mut self, event: Event) {
        let own = self.position;
        match event {
            Event::Acted(actor, MoveKind::Block) if actor == own => self.is_blocking = true,
            Event::Acted(actor, _) | Event::Interrupted(actor) if actor == own => {
                self.is_wound_up = false
            }
            Event::WoundUp(foe) if foe == own => self.is_wound_up = true,
            Event::GainedStatus(target, status) if target == own => self.statuses.set(status, 1),
            Event::LostStatus(target, status) if target == own => self.statuses.set(status, 0),
            Event::Damaged(target, damage) if target == own => self.health -= damage,
            Event::Healed(target, health) if target == own => self.health += health,
            Event::ManaChanged(target, mana) if target == own => self.mana = mana,
            Event::Disabled(target, disable) if target == own => self.disable = Some(disable),
            Event::Died(position) if position == own => self.is_dead = true,
            _ => {}
        }
    }
}
