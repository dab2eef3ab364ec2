//! The sign-ins that scenarios share in memory.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use url::Url;

use crate::browser::{StorageState, locked};

pub(crate) type Session = Option<Arc<StorageState>>;
/// Locked by whoever is signing in, so that the person is asked once. Empty until the first has reached the application.
pub(crate) type Slot = Arc<tokio::sync::Mutex<Option<Session>>>;

/// The sign-ins of `SESSION=shared`, by the application's origin and `signs_in_as`. They are never written anywhere.
#[derive(Default)]
pub(crate) struct Sessions {
    slots: Mutex<HashMap<(url::Origin, Option<String>), Slot>>,
    profiles: Mutex<HashMap<Option<String>, Arc<tokio::sync::Mutex<()>>>>,
    stay_in_their_window: AtomicBool,
}

impl Sessions {
    pub(crate) fn slot(&self, address: &Url, role: Option<String>) -> Slot {
        Arc::clone(locked(&self.slots).entry((address.origin(), role)).or_default())
    }

    /// Locked by whoever has the role's profile open.
    pub(crate) fn profile(&self, role: Option<&str>) -> Arc<tokio::sync::Mutex<()>> {
        Arc::clone(locked(&self.profiles).entry(role.map(str::to_lowercase)).or_default())
    }

    pub(crate) fn can_be_handed_over(&self) -> bool {
        !self.stay_in_their_window.load(Ordering::Relaxed)
    }

    /// A sign-in did not serve another window, so the person is not asked twice for each scenario.
    pub(crate) fn note_not_handed_over(&self) {
        self.stay_in_their_window.store(true, Ordering::Relaxed);
    }
}
