//! The sign-ins that scenarios share in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use url::Url;

use crate::browser::{StorageState, locked};

pub type Session = Option<Arc<StorageState>>;
/// Locked by whoever is signing in, so that the person is asked once. Empty until the first has reached the application.
pub type Slot = Arc<tokio::sync::Mutex<Option<Session>>>;

/// The sign-ins of `SESSION=shared`, by the application's origin and `signs_in_as`. They are never written anywhere.
#[derive(Default)]
pub struct Sessions(Mutex<HashMap<(url::Origin, Option<String>), Slot>>);

impl Sessions {
    pub fn slot(&self, address: &Url, role: Option<String>) -> Slot {
        Arc::clone(locked(&self.0).entry((address.origin(), role)).or_default())
    }
}
