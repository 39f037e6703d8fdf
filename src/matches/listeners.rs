//! Wakes the apps that are showing a value when that value changes.

use std::sync::{Arc, Weak};

/// A callback that asks the host to wake one app. It must return at once.
pub type Notify = Arc<dyn Fn() + Send + Sync>;

/// The apps that have read a value since it last changed.
///
/// The references are weak, so that a value does not keep its readers alive.
#[derive(Default)]
pub struct Listeners(Vec<Weak<dyn Fn() + Send + Sync>>);

impl Listeners {
    /// Arranges for `notify` to be called once, on the next change.
    pub fn add(&mut self, notify: &Notify) {
        self.remove(notify);
        self.0.push(Arc::downgrade(notify));
    }

    pub fn remove(&mut self, notify: &Notify) {
        let reader = Arc::downgrade(notify);
        self.0.retain(|other| other.strong_count() > 0 && !other.ptr_eq(&reader));
    }

    /// Wakes every listener. Each has to be added again to hear of the change after this one.
    pub fn wake(&mut self) {
        for notify in self.0.drain(..).filter_map(|listener| listener.upgrade()) {
            notify();
        }
    }
}
