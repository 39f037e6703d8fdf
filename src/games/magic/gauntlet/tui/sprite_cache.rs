//! Keeps the sprites that are worked out by code. Every player in the process shares them.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};
use std::sync::{LazyLock, Mutex};

use crate::gfx::Sprite;
use crate::store::lock;

/// Beyond this many pixels, the cache starts afresh. A whole run in one window needs fewer.
const MAX_PIXELS: i64 = 8_000_000;

static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);

#[derive(Default)]
struct Cache {
    /// By the hash of each sprite's description.
    sprites: HashMap<u64, Sprite>,
    pixel_count: i64,
}

/// Returns the sprite that `description` stands for. `draw` is called if it is not cached.
pub fn get_or_draw(description: &impl Hash, draw: impl FnOnce() -> Sprite) -> Sprite {
    let cache = lock(&CACHE);
    let key = cache.sprites.hasher().hash_one(description);
    if let Some(sprite) = cache.sprites.get(&key) {
        return sprite.clone();
    }
    // Other players need not wait while this is drawn.
    drop(cache);
    let sprite = draw();

    let mut cache = lock(&CACHE);
    if cache.pixel_count > MAX_PIXELS {
        cache.sprites.clear();
        cache.pixel_count = 0;
    }
    let (width, height) = sprite.size();
    cache.pixel_count += i64::from(width * height);
    cache.sprites.insert(key, sprite.clone());
    sprite
}
