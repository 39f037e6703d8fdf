//! A reference to an entry of the content, such as a kind of enemy.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A type whose values are listed in a content file.
pub trait Entry: Sized + 'static {
    /// What a message calls one value.
    const NOUN: &str;

    /// Returns every value, in the order of the file.
    fn all() -> &'static [Self];

    /// Returns the name under which saves and scripts know this value. It must never change.
    fn id(&self) -> &str;
}

/// A reference to an [`Entry`]. It is cheap to copy and compare, and is stored as the entry's id.
pub struct Ref<T: 'static>(&'static T);

impl<T: Entry> Ref<T> {
    pub fn all() -> impl Iterator<Item = Self> {
        T::all().iter().map(Self)
    }

    /// Returns the entry at `index` in its file, or the last one if there are not that many.
    pub fn nth(index: usize) -> Self {
        let all = T::all();
        Self(&all[index.min(all.len() - 1)])
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|entry| entry.id() == id)
    }

    /// Unlike `*self`, the result can outlive this reference.
    #[inline]
    pub fn get(self) -> &'static T {
        self.0
    }
}

impl<T> Deref for Ref<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.0
    }
}

// Deriving these would require the same traits of `T`.
impl<T> Clone for Ref<T> {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Ref<T> {}

impl<T> PartialEq for Ref<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T: Entry> fmt::Debug for Ref<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl<T: Entry> Serialize for Ref<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de, T: Entry> Deserialize<'de> for Ref<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::named(&id).ok_or_else(|| de::Error::custom(format!("there is no {} {id:?}", T::NOUN)))
    }
}
