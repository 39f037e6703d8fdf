//! Checks that the art is complete.

use super::backdrop::LAYERS;
use super::sheets::{EFFECTS, FIGHTERS, SCENES};
use super::*;
use crate::games::destiny::engine::{Character, Content, Scenery};
use crate::games::destiny::play::words;

const LARGE: ArtScale = ArtScale { is_small: false, factor: 1 };
const SMALL: ArtScale = ArtScale { is_small: true, factor: 1 };
const DRAWN_POSES: [Pose; 6] =
    [Pose::Stand, Pose::Breathe, Pose::Prepare, Pose::Strike, Pose::Recoil, Pose::Recover];

/// Counts the pixels that differ once `second` has been moved by `(right, down)`.
fn difference(first: &Sprite, second: &Sprite, (right, down): Pixel) -> usize {
    let (width, height) = first.size();
    let pixels = (-4..width + 4).flat_map(|x| (-4..height + 4).map(move |y| (x, y)));
    pixels.filter(|&(x, y)| first.pixel(x, y) != second.pixel(x - right, y - down)).count()
}

fn everyone(content: &Content) -> Vec<&Character> {
    let mut characters = content.heroes();
    for level in content.story_levels() {
        characters.extend(content.enemies_of(level));
    }
    characters.sort_by_key(|character| &character.id);
    characters.dedup();
    characters
}

#[test]
fn every_fighter_has_six_frames_at_both_sizes_and_none_is_another_one_shifted() {
    let content = Content::built_in();
    let characters = everyone(&content);
    assert_eq!(characters.len(), 61);

    for character in characters {
        let (large, small) = if character.tier == Tier::Boss { (48, 16) } else { (32, 12) };
        for (scale, side) in [(LARGE, large), (SMALL, small)] {
            let id = &character.id;
            let frames = DRAWN_POSES.map(|pose| scale.sprite(&FIGHTERS, id, pose.frame()).unwrap());
            assert!(frames.iter().all(|frame| frame.size() == (side, side)), "{id}");

            for (index, frame) in frames.iter().enumerate().skip(1) {
                let mut shifts = (-2..=2).flat_map(|x| (-1..=1).map(move |y| (x, y)));
                assert!(
                    shifts.all(|shift| difference(frames[0], frame, shift) > 0),
                    "{id} {index}"
                );
            }
        }
    }
}

#[test]
fn a_second_skin_changes_every_frame() {
    let content = Content::built_in();
    for hero in content.heroes().into_iter().filter(|hero| hero.skin.is_some()) {
        for scale in [LARGE, SMALL] {
            for frame in DRAWN_POSES.map(Pose::frame) {
                let first = scale.sprite(&FIGHTERS, &hero.id, frame).unwrap();
                let second = scale.sprite(&FIGHTERS, &format!("{}+", hero.id), frame).unwrap();
                assert!(difference(first, second, (0, 0)) > 0, "{} {frame}", hero.id);
            }
        }
    }
}

#[test]
fn every_scene_has_its_layers_and_every_effect_its_frames() {
    let content = Content::built_in();
    let levels = content.story_levels();
    for scale in [LARGE, SMALL] {
        for scenery in levels.iter().map(|level| level.scene).chain([Scenery::Shrine]) {
            for layer in LAYERS.into_iter().chain(["ground"]) {
                let name = words::variant_key(scenery);
                assert!(scale.sprite(&SCENES, &name, layer).is_some(), "{name} {layer}");
            }
        }
        for name in MoveEffect::ALL.map(words::variant_key) {
            for frame in ["1", "2", "3", "4"] {
                assert!(scale.sprite(&EFFECTS, &name, frame).is_some(), "{name} {frame}");
            }
        }
    }
}
