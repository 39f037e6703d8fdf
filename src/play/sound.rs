//! The sounds that a game can ask for. `assets/sounds.txt` has their notes, under the same names.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundId {
    Click,
    Treasure,
    Heal,
    Trap,
    Mutant,
    Won,
    Lost,
    Power,
    Hit,
    Kill,
    Hurt,
    Death,
    GameOver,
    Strike,
    Block,
    Charge,
    Roll,
    Reveal,
    Jump,
    Shot,
}

/// Music, which loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MusicId {
    Wasteland,
    MagicMenu,
    MagicArena,
    DestinyTheme,
    DestinyBattle,
    Runner,
    Jet,
    Hop,
}
