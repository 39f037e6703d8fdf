//! A snapshot of each screen, at the tightest full size and at the smallest compact one.

use insta::assert_snapshot;

use super::*;

impl Rig {
    pub fn at_both_sizes(&mut self) -> String {
        self.wait().resize(80, 23).screen() + "\n" + &self.resize(40, 16).screen()
    }

    fn after_a_win() -> Self {
        let mut rig = Self::playing();
        rig.keys(WIN_142);
        rig
    }
}

#[test]
fn start() {
    assert_snapshot!(Rig::after_a_win().keys("rwn").at_both_sizes());
}

#[test]
fn game() {
    assert_snapshot!(Rig::playing().keys("dddddd").at_both_sizes());
}

#[test]
fn game_in_pixels() {
    let mut rig = Rig::with(look(Colours::Indexed, true, "pixel"), Setup::default());
    assert_snapshot!(rig.resize(80, 24).keys("\ndddddd").wait().screen());
}

#[test]
fn game_in_fog_with_danger_and_a_hint() {
    assert_snapshot!(Rig::with(plain(), named("fog")).keys("\nxi\n").at_both_sizes());
}

#[test]
fn help() {
    assert_snapshot!(Rig::playing().keys("?").at_both_sizes());
}

#[test]
fn save() {
    assert_snapshot!(Rig::playing().keys("v").at_both_sizes());
}

#[test]
fn overwrite() {
    assert_snapshot!(Rig::playing().keys("v\nv\n").at_both_sizes());
}

#[test]
fn load() {
    assert_snapshot!(Rig::playing().keys("ddvfirst\no").at_both_sizes());
}

#[test]
fn chooser() {
    let mut rig = Rig::playing();
    rig.keys("v\noo~/saves\n");
    let is_the_folder = |line: &&str| line.contains(" In ");
    let screen = rig.at_both_sizes();
    assert_snapshot!(screen.lines().filter(|it| !is_the_folder(it)).collect::<Vec<_>>().join("\n"));
}

#[test]
fn won() {
    assert_snapshot!(Rig::after_a_win().at_both_sizes());
}

#[test]
fn lost() {
    assert_snapshot!(Rig::new().keys("0\n").keys(&"ws".repeat(50)).at_both_sizes());
}

#[test]
fn scores() {
    assert_snapshot!(Rig::after_a_win().press(Key::Esc).keys("t").at_both_sizes());
}

#[test]
fn replay() {
    assert_snapshot!(Rig::after_a_win().keys("pllll").at_both_sizes());
}

#[test]
fn home_login_and_profile() {
    let mut rig = Rig::at_home();
    let screens = [
        rig.at_both_sizes(),
        rig.keys("lann\tpw").at_both_sizes(),
        rig.press(Key::Esc).keys("c").at_both_sizes(),
    ];
    assert_snapshot!(screens.join("\n"));
}

#[test]
fn centre_and_preferences() {
    let mut rig = Rig::as_zoe();
    rig.play_seed_1().keys(WIN_142).keys("\nw").click("Arcade");
    assert_snapshot!([rig.at_both_sizes(), rig.keys("p").at_both_sizes()].join("\n"));
}

#[test]
fn menu_rules_levels_and_premium() {
    let screen = |entry| Rig::playing().keys("m").click(entry).at_both_sizes();
    assert_snapshot!(["Paused", "Edit the rules", "Levels", "Premium"].map(screen).join("\n"));
}
