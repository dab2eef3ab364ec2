//! The error of work whose failures are only ever shown.

/// A reason, in words for the user. Where a caller must tell causes apart, use an enum instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Reason(String);

impl Reason {
    pub(crate) fn new(words: impl ToString) -> Self {
        Self(words.to_string())
    }
}

impl From<String> for Reason {
    fn from(words: String) -> Self {
        Self(words)
    }
}

impl From<&str> for Reason {
    fn from(words: &str) -> Self {
        Self::new(words)
    }
}
