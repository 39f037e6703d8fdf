//! The sprite sheets.
//!
//! Every picture is drawn at two sizes. `wick.idle1` is the large one, for images and for large
//! windows, and `wick.small.idle1` is the one for half blocks in an ordinary window.

use crate::gfx::{Sheet, sheet};

/// Makes one sheet from the named files in a folder of `assets/art/`.
macro_rules! sheet_from_folder {
    ($folder:literal: $($name:ident)+) => {
        sheet!($(concat!("../../assets/art/", $folder, "/", stringify!($name), ".txt")),+)
    };
}

pub static FIGHTERS: Sheet = sheet_from_folder! { "fighters":
    actuary archivist assessor astra augur bailiff blot bosun bram bramble burrow cairn censer
    cinder clerk colossus croupier dredger fang furnace fuse gardener gargoyle gull gunner hart
    hilde hornet hound inka jolt keel lockjaw lotus marrow meteor mirror moss nettle nocturne
    notary orrery pikeman pip puffcap pyre quill rat rime ringmaster sable soot spyglass stinger
    strongbox tock tollmaster vesper wick wraith zephyr
};

pub static SCENES: Sheet = sheet_from_folder! { "scenes":
    archive carnival foundry greenhouse harbour market observatory shrine spire vault
};

pub static EFFECTS: Sheet = sheet!("../../assets/art/effects.txt", "../../assets/art/roll.txt");
