//! The three scrollers, on the screens that real-time games share.

use insta::assert_snapshot;

use super::*;
use crate::games::hop::Hop;
use crate::games::jet::Jet;
use crate::games::runner::Runner;
use crate::model::Game;
use crate::model::realtime::Live;

impl Rig {
    fn at_menu_of<G: RealTimeGame>(preference_sources: PreferenceSources) -> Self {
        Self::local(Rc::new(tempfile::tempdir().unwrap()), preference_sources, open_real_time::<G>)
    }

    /// The game as it would be kept now, and its orders.
    fn as_kept<G: RealTimeGame>(&mut self) -> (G, String) {
        self.app.leave();
        let saved = self.give(Input::Wake).store.latest_kept::<G>().unwrap().saved.unwrap();
        let orders: Vec<_> = saved.record.actions().iter().map(ToString::to_string).collect();
        (saved.game.clone(), orders.join(" "))
    }
}

#[test]
fn menu_play_and_help_of_each() {
    fn tour<G: RealTimeGame>(keys: &str, millis: u64) -> String {
        let mut rig = Rig::at_menu_of::<G>(plain());
        let menu = rig.screen();
        let (play, small) = (rig.keys(keys).pass(millis).screen(), rig.resize(40, 16).screen());
        let help = rig.resize(80, 24).keys("?").screen();
        [menu, play, small, help].join("\n")
    }
    let tours = [tour::<Runner>("\nd", 2_400), tour::<Jet>("\n", 3_300), tour::<Hop>("\n", 400)];
    assert_snapshot!(tours.join("\n"));
}

#[test]
fn without_releases_a_jump_or_a_shot_does_not_stop_the_run() {
    let mut rig = Rig::at_menu_of::<Runner>(plain());
    rig.keys("\nd").pass(101).keys(" ").pass(100).keys("ff").pass(100).keys("s").pass(100);
    assert_eq!(rig.as_kept::<Runner>().1, "r +3 jump +3 fire +3 stop +3");
    assert!(
        rig.heard
            .ends_with(&[crate::kits::scroller::sounds::JUMP, crate::kits::scroller::sounds::SHOT])
    );
}

#[test]
fn thrust_lasts_while_its_key_or_the_mouse_is_held() {
    let mut rig = Rig::at_menu_of::<Jet>(plain());
    let up = Input::Release(Key::Char(' '));
    rig.keys("\n ").give(up.clone()).pass(101).keys(" ").pass(500).give(up).pass(100);
    rig.give(Input::Click(Position::new(60, 20))).pass(100).give(Input::Drag(None)).pass(100);
    assert_eq!(rig.as_kept::<Jet>().1, "jump +3 jump u +15 stop +3 jump u +3 stop +3");
}

#[test]
fn the_mouse_leads_the_runner_wherever_the_camera_is() {
    let mut rig = Rig::at_menu_of::<Runner>(plain());
    rig.keys("\n").give(Input::Click(Position::new(60, 18))).pass(3_000);
    let (game, _) = rig.as_kept::<Runner>();
    assert!(game.view().camera().x() > 0 && String::from(game.stick()) == "r");
}

#[test]
fn a_finished_game_ranks_pays_and_can_be_raced_and_replayed() {
    let mut rig = Rig::at_menu_of::<Jet>(plain());
    rig.keys("\n").wait().sees("Game Over").sees("Points").sees("Coins +1").sees("You are #1");
    rig.resize(40, 16).sees("Points").sees("Coins +1").resize(80, 24);
    let score = rig.app.outcome().unwrap().score();
    rig.keys("p").pass(1_000).sees("Replay of").keys("q\n").sees(&format!("Best score {score},"));
    rig.click("Race #1").keys(" ").pass(400).sees("(&)").sees("(@)");
}

#[test]
fn power_ups_are_switched_off_from_the_menu() {
    let mut rig = Rig::at_menu_of::<Hop>(plain());
    rig.keys("\nm").click("Edit the rules").sees("Power-ups").keys("\n").click("Done");
    assert_eq!(rig.keys("p").pass(101).as_kept::<Hop>().1, "power-ups=false +3");
}

#[test]
fn destiny_roll_links_to_each() {
    for title in ["Ruin Runner", "Scrap Jet", "Tower Hop"] {
        let mut rig = Rig::at_home();
        rig.keys("g3")
            .choose_starters()
            .click(&format!("[{title}]"))
            .sees("Best score")
            .sees(title);
    }
}

#[test]
fn a_spectator_sees_what_the_player_does() {
    let hall = visits::Hall::new();
    let mut player = hall.admit(plain(), open_real_time::<Runner>);
    let mut spectator = hall.admit(plain(), open_arcade);
    player.keys("\nd").pass(500);
    spectator.keys("gw\n").sees("Watching ~guest");
    let (played, watched) = (player.pass(2_000).screen(), spectator.give(Input::Wake).screen());
    assert!(played.lines().skip(1).eq(watched.lines().skip(1)));
}

#[test]
fn each_draws_in_every_look_at_every_kind_of_size() {
    fn sweep<G: RealTimeGame>() {
        for (number, route) in ["", "\nd ", "\n?", "\n ", "\nd", "\n"].into_iter().enumerate() {
            let mut rig = Rig::at_menu_of::<G>(robustness::look_number(number));
            rig.keys(route).pass(1_500);
            for (width, height) in [(40, 16), (41, 23), (79, 24), (80, 22), (158, 43), (500, 200)] {
                let screen = rig.resize(width, height).screen();
                let is_playing = !["", "\n?"].contains(&route);
                assert!(
                    !is_playing || ["Lives", "Score", "Gold"].iter().all(|it| screen.contains(it)),
                    "{screen}"
                );
            }
        }
    }
    sweep::<Runner>();
    sweep::<Jet>();
    sweep::<Hop>();
}
