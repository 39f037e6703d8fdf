//! Encoded images, shared by every player in the process.
//!
//! On a server most players see the same backdrops and sprites, so each is encoded only once.

use std::sync::{Arc, LazyLock, Mutex};

use lru::LruCache;

use crate::store::lock;

/// Beyond this many bytes, the images that were used longest ago are dropped.
const MAX_BYTES: usize = 8 << 20;
/// What an image is counted as on top of its text, so that tiny ones are limited too.
const OVERHEAD_BYTES: usize = 128;

static SHARED: LazyLock<Mutex<Cache>> = LazyLock::new(|| Mutex::new(Cache::new()));

/// An image, ready to be put in an escape sequence.
pub struct Encoded {
    pub text: String,
    pub has_transparency: bool,
}

struct Cache {
    images: LruCache<u64, Arc<Encoded>>,
    bytes: usize,
}

impl Cache {
    fn new() -> Self {
        Self { images: LruCache::unbounded(), bytes: 0 }
    }

    fn insert(&mut self, key: u64, image: Arc<Encoded>) {
        let cost = |image: &Encoded| image.text.capacity() + OVERHEAD_BYTES;
        self.bytes += cost(&image);
        if let Some(replaced) = self.images.put(key, image) {
            self.bytes -= cost(&replaced);
        }
        while self.bytes > MAX_BYTES
            && let Some((_, oldest)) = self.images.pop_lru()
        {
            self.bytes -= cost(&oldest);
        }
    }
}

/// Returns the image whose content has the hash `key`. `encode` is called if it is not cached.
pub fn get_or_encode(key: u64, encode: impl FnOnce() -> Encoded) -> Arc<Encoded> {
    if let Some(image) = lock(&SHARED).images.get(&key) {
        return image.clone();
    }
    // The lock is not held while encoding, so that other players need not wait.
    let image = Arc::new(encode());
    lock(&SHARED).insert(key, image.clone());
    image
}

#[cfg(test)]
mod tests {
    use super::*;

    fn image(bytes: usize) -> Encoded {
        Encoded { text: "x".repeat(bytes), has_transparency: false }
    }

    #[test]
    fn a_second_player_gets_the_image_that_the_first_encoded() {
        let first = get_or_encode(1, || image(1));
        let second = get_or_encode(1, || image(2));
        assert!(Arc::ptr_eq(&first, &second));
    }

    #[test]
    fn the_oldest_images_are_dropped_at_the_limit() {
        let mut cache = Cache::new();
        for key in [1, 2, 2, 3, 4] {
            cache.insert(key, Arc::new(image(MAX_BYTES / 3)));
        }
        assert_eq!(cache.images.iter().map(|(&key, _)| key).collect::<Vec<_>>(), [4, 3]);
    }
}
