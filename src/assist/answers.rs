//! What the banner's scripts report.

use serde::Deserialize;

/// What came of pointing.
#[derive(Deserialize)]
#[serde(tag = "is", rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Pointed {
    Found {
        selector: String,
        text: String,
    },
    /// A spinner that has not gone yet.
    StillThere,
    NoMessage,
    Unmarked,
}
